/* save.c: saves what is on the screen as a lesson file. */
#include "check/check.h"
#include "lesson/writer.h"
#include "platform/file.h"
#include "platform/path.h"
#include "ui/dialogs.h"
#include "ui/viewer/actions.h"
#include "ui/widgets.h"

#include <string.h>

enum { LARGEST_INLINE = YAML_MAX_BYTES / 4 }; /* a larger board goes in a file beside the lesson */

struct save_job {
    struct screen screen; /* used only while asking whether to replace a file */
    struct viewer *viewer;
    struct buf path, board_path; /* the second is empty if the board is in the lesson */
    bool replace;
};

static unsigned show_flags(const struct viewer *viewer)
{
    const struct setup *setup = &viewer->lesson_run->setup;
    unsigned idle = viewer->runs.listed_rules & ~setup->on;
    return (viewer->runs.ghost_labels == GHOSTS_SHOWN ? SHOW_GHOSTS : 0) |
           (idle & setup_extras(setup) & setup_prunings(setup) ? SHOW_EXTRAS : 0) |
           (idle & setup_family(setup, MISTAKE) ? SHOW_MISTAKES : 0);
}

static bool passes_check(struct snapshot snapshot, struct error *err)
{
    struct buf text = {0};
    snapshot.board_file = NULL;
    /* The layout is the same at every step, and a late step takes long to reach. */
    snapshot.step = 0;
    write_snapshot(&snapshot, &text);
    bool passes = check_text(&text, err);
    buf_free(&text);
    return passes;
}

/* Writes the lesson to `text`. It must fit the smallest screen, so it may drop the last panes. */
static void write_lesson(const struct save_job *job, struct buf *text, struct buf *remark)
{
    const struct viewer *viewer = job->viewer;
    const struct lesson_run *lesson_run = viewer->lesson_run;
    const struct board *board = lesson_run_page(lesson_run)->board;
    const char *ids[PANE_COUNT];
    struct snapshot snapshot = {
        .title = message(FORMAT("%s.name", lesson_run->setup.problem->id)),
        .board = board->text,
        .board_file = job->board_path.length ? path_base_name(job->board_path.data) : NULL,
        .instance = lesson_run_case(lesson_run),
        .setup = &lesson_run->setup,
        .rival = viewer->runs.second ? viewer->runs.second->now->setup : NULL,
        .panes = ids,
        .show = show_flags(viewer),
        .step = lesson_run->player->now->tally.steps,
        .probes = pane_estimate_probes(pane_set_state(&viewer->panes, &pane_estimate))};
    const struct pane_set *set = &viewer->panes;
    for (int i = 0; i < set->count; i++)
        if (set->zoomed ? i == set->focus : i < set->listed && pane_set_shows(set, set->at[i]))
            ids[snapshot.pane_count++] = set->at[i]->id;
    if (!snapshot.pane_count) /* they all gave way to the silhouette */
        ids[snapshot.pane_count++] = pane_silhouette.id;
    int all = snapshot.pane_count;
    struct error err;
    bool passes;
    while (!(passes = passes_check(snapshot, &err)) && snapshot.pane_count > 1)
        snapshot.pane_count--;
    const char *name = path_base_name(job->path.data);
    if (!passes) {
        snapshot.pane_count = all;
        SAY(remark, "author.saved-failing", "file", name, "text", err.text);
    } else {
        SAY(remark, snapshot.pane_count < all ? "author.saved-fewer" : "author.saved", "file", name,
            "count", NUM(snapshot.pane_count));
    }
    write_snapshot(&snapshot, text);
}

static bool save(const struct save_job *job, struct error *err)
{
    struct viewer *viewer = job->viewer;
    struct buf text = {0}, remark = {0};
    write_lesson(job, &text, &remark);
    struct file_text files[] = {
        {job->path.data, text.data},
        {job->board_path.data, lesson_run_page(viewer->lesson_run)->board->text}};
    int count = job->board_path.length ? 2 : 1;
    const struct host *host = viewer->screen.app->host;
    for (int i = 0; host && i < count; i++)
        host->download(path_base_name(files[i].path), files[i].text);
    bool ok = host || file_write(files, count, job->replace, err);
    buf_cut(&viewer->notice, 0);
    text_add_printable(&viewer->notice, ok ? remark.data : err->text);
    buf_free(&text);
    buf_free(&remark);
    return ok;
}

static void release(struct screen *screen)
{
    buf_free(&((struct save_job *)screen)->path);
    buf_free(&((struct save_job *)screen)->board_path);
}

static const char *existing_file(const struct save_job *job)
{
    if (file_exists(job->path.data))
        return job->path.data;
    return job->board_path.length && file_exists(job->board_path.data) ? job->board_path.data
                                                                       : NULL;
}

static void draw_replace(const struct screen *screen, struct area area)
{
    enum { WIDTH = 52, LINES = 2 };
    const struct save_job *job = (const struct save_job *)screen;
    const char *path = existing_file(job);
    struct area box =
        draw_dialog(area, (struct size){WIDTH, LINES + 3}, message("ui.actions.save"));
    draw_wrapped(area_part(box, 0, 0, WIDTH, LINES), 0, INK_WARN,
                 SAID("author.exists", "file", path_base_name(path ? path : job->path.data)));
    for (int replace = 0; replace < 2; replace++) {
        struct area row = area_row(box, LINES + replace);
        draw_text(row, 0, 0, INK_NOW, replace == job->replace ? GLYPH_HERE : "");
        draw_text(row, 2, 0, INK_PLAIN, message(replace ? "author.replace" : "author.rename"));
        draw_flags(row, replace == job->replace ? ON_NOW : 0);
    }
    draw_hints(area_row(box, LINES + 2), message("ui.hints.list"));
}

static void ask_name(struct viewer *viewer, const char *initial);

static void replace_key(struct screen *screen, int key)
{
    struct save_job *job = (struct save_job *)screen;
    job->replace ^= key == PRESS_UP || key == PRESS_DOWN;
    if (key == PRESS_ENTER || key == PRESS_ESCAPE)
        screen_close(screen);
    if (key == PRESS_ENTER && job->replace)
        save(job, &(struct error){0});
    else if (key == PRESS_ENTER)
        ask_name(job->viewer, job->path.data);
}

static bool name_typed(void *data, const char *typed, struct error *err)
{
    static const struct screen_kind kind = {
        .overlay = true, .draw = draw_replace, .key = replace_key, .release = release};
    struct save_job job = {.viewer = data};
    path_typed(typed, &job.path);
    const char *name = path_base_name(buf_text(&job.path));
    bool ok = name[strspn(name, ".")] || FAIL(err, NOWHERE, "author.want-name");
    if (!strchr(name, '.'))
        buf_add(&job.path, ".yaml");
    if (strlen(lesson_run_page(job.viewer->lesson_run)->board->text) > LARGEST_INLINE)
        buf_printf(&job.board_path, "%s.in", job.path.data);
    if (ok && existing_file(&job)) {
        struct save_job *asking = app_push(job.viewer->screen.app, &kind, sizeof *asking);
        job.screen = asking->screen;
        *asking = job;
        return true;
    }
    ok = ok && save(&job, err);
    release(&job.screen);
    return ok;
}

static void ask_name(struct viewer *viewer, const char *initial)
{
    dialog_prompt(viewer->screen.app, (struct prompt){.title = message("author.save-title"),
                                                      .entered = name_typed,
                                                      .data = viewer,
                                                      .initial = initial});
}

void act_save(struct viewer *viewer, int unused)
{
    const char *id = viewer->lesson_run->setup.problem->id;
    char name[FORMAT_SIZE];
    if (!custom_input_possible(viewer))
        return;
    if (viewer->runs.relocating || viewer->runs.ghost ||
        player_seeking(viewer->lesson_run->player)) {
        NOTIFY(viewer, viewer->runs.ghost ? "author.in-ghost" : "author.not-there");
        return;
    }
    viewer->playback.playing = false;
    for (int number = 1; file_exists(format_into(name, "%s-%d.yaml", id, number));)
        number++;
    ask_name(viewer, name);
}
