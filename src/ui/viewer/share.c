/* share.c: one line of shell that reopens what is on the screen, on any machine. */
#include "lesson/course/course.h"
#include "problems/registry.h"
#include "report/open_command.h"
#include "ui/viewer/actions.h"
#include "ui/widgets.h"

#include <inttypes.h>
#include <string.h>

enum { LONGEST_COMMAND = 100000 }; /* Linux takes no argument over 128 KB */

/* Whether the position is on a built-in lesson's page, with that page's own board and setup. */
static bool is_shipped_page(const struct viewer *viewer, const struct saved_position *position)
{
    if (!position->lesson || !course_ships(position->lesson))
        return false;
    const struct lesson *open = viewer->lesson_run->lesson;
    if (open->programs) /* a second copy would have to be compiled */
        return !open->overrides.count && !open->overrides.seeded &&
               setup_equal(&open->pages[position->page].setup, &position->setup) &&
               open->pages[position->page].instance == position->instance;
    struct lesson *lesson =
        lesson_open(position->lesson, &(struct request){0}, &(bool){false}, &(struct error){0});
    const struct page *page =
        lesson && position->page < lesson->page_count ? &lesson->pages[position->page] : NULL;
    bool same = page && page->instance == position->instance &&
                setup_equal(&page->setup, &position->setup) &&
                !strcmp(page->board->text, lesson_run_page(viewer->lesson_run)->board->text);
    lesson_free(lesson);
    return same;
}

bool share_command(const struct viewer *viewer, struct buf *out, struct error *err)
{
    const struct lesson_run *lesson_run = viewer->lesson_run;
    struct saved_position position = saved_position_of(viewer);
    if (!position.has_step)
        return FAIL(err, NOWHERE, "classroom.not-there");
    const struct board *board = lesson_run_page(lesson_run)->board;
    if (!position.setup.problem->source &&
        problem_find(position.setup.problem->id, NOWHERE, err) != position.setup.problem)
        return FAIL(err, NOWHERE, "classroom.no-board");
    if (is_shipped_page(viewer, &position)) {
        buf_printf(out, "searchlab %s --page %d", position.lesson, position.page + 1);
        if (question_open(viewer) && position.step == lesson_run->marks[lesson_run->page].start)
            return true; /* naming a step would reveal the answer */
    } else if (!position.setup.problem->source) {
        open_command_write(&position.setup, board->text, position.instance, out);
    } else if (lesson_run->lesson->built_in) {
        return FAIL(err, NOWHERE, "programs.share-built-in");
    } else {
        open_command_write_program(&position.setup, board->file, board->text, out);
    }
    buf_printf(out, " --step %" PRIu64, position.step);
    return out->length <= LONGEST_COMMAND || FAIL(err, NOWHERE, "classroom.too-large");
}

bool share_is_ready(const struct viewer *viewer)
{
    return !viewer->lesson.navigation.returning && !player_seeking(viewer->lesson_run->player);
}

bool share_place(const struct viewer *viewer, struct buf *out, struct error *err)
{
    const struct lesson_run *lesson_run = viewer->lesson_run;
    const struct page *page = lesson_run_page(lesson_run);
    struct saved_position position = saved_position_of(viewer);
    if (!share_is_ready(viewer))
        return FAIL(err, NOWHERE, "classroom.not-there");
    buf_printf(out, " --page %d", position.page + 1);
    size_t unchanged = out->length;
    if (position.instance != page->instance)
        buf_printf(out, " --case %d", position.instance + 1);
    open_command_write_changes(&page->setup, &position.setup, out);
    if (out->length > unchanged || question_has_verdict(viewer) ||
        (!question_open(viewer) && position.step != lesson_run->marks[lesson_run->page].start))
        buf_printf(out, " --step %" PRIu64, position.step);
    return true;
}

bool share_restore(struct viewer *viewer, const struct request *changes, uint64_t instance,
                   const uint64_t *step, struct error *err)
{
    const struct lesson_run *lesson_run = viewer->lesson_run;
    const struct page *page = lesson_run_page(lesson_run);
    const struct input *input = &page->board->input;
    if (!changes->count && !changes->seeded && !instance && !step)
        return true;
    if (instance > (uint64_t)input->count)
        return FAIL(err, NOWHERE, "lesson.case", "count", NUM(input->count));
    struct saved_position position = {.lesson = lesson_run->lesson->name,
                                      .page = lesson_run->page,
                                      .setup = page->setup,
                                      .instance = instance ? (int)instance - 1 : page->instance,
                                      .has_step = step,
                                      .step = step ? *step : 0,
                                      .asking_state = REVEALED,
                                      .choice = NO_CHOICE};
    if (request_algorithm(changes)
            ? !request_resolve(changes, input->problem, input->instances[position.instance],
                               &position.setup, err)
            : !request_apply(changes, &position.setup, err))
        return false;
    viewer->lesson.navigation.returning = true;
    viewer->lesson.navigation.return_to = position;
    saved_position_resume(viewer);
    return true;
}

void share_at_exit(struct app *app, const char *heading, const char *command)
{
    buf_printf(&app->exit_message, "%s\n%s\n", heading, command);
}

struct sharing {
    struct screen screen;
    struct buf command;
    const char *topic; /* the file of messages that describes it */
};

/* The box has no sides, so that the mouse can select just the command. */
static void draw(const struct screen *screen, struct area area)
{
    const struct sharing *sharing = (const struct sharing *)screen;
    int needed =
            draw_verbatim(area_part(area, 0, 0, area.width, 0), 0, BOLD, sharing->command.data),
        lines = MIN(needed, area.height - 7);
    struct area band = area_part(area, 0, (area.height - lines - 7) / 2, area.width, lines + 7);
    draw_fill(band, INK_PLAIN, ' ');
    draw_across(band, 0, band.width - 1, 0, INK_NOW);
    draw_across(band, 0, band.width - 1, band.height - 1, INK_NOW);
    draw_text(band, 2, 0, INK_NOW | BOLD | REVERSE,
              FORMAT(" %s ", message(FORMAT("%s.share-title", sharing->topic))));
    draw_verbatim(area_part(band, 0, 2, band.width, lines), 0, BOLD, sharing->command.data);
    draw_text(band, 0, lines + 2, INK_WARN, needed > lines ? "…" : "");
    draw_wrapped(area_part(band, 1, lines + 3, band.width - 2, 2), 0, INK_DIM,
                 message(FORMAT("%s.share-note", sharing->topic)));
    draw_hints(area_part(band, 1, lines + 5, band.width - 2, 1), message("classroom.share-hints"));
}

static void key(struct screen *screen, int key)
{
    screen_close(screen);
}

static void release(struct screen *screen)
{
    buf_free(&((struct sharing *)screen)->command);
}

void act_share(struct viewer *viewer, int unused)
{
    static const struct screen_kind kind = {
        .overlay = true, .selectable = true, .draw = draw, .key = key, .release = release};
    struct app *app = viewer->screen.app;
    struct buf command = {0};
    struct error err;
    if (app->host) {
        app->host->show_link();
        return;
    }
    if (!share_command(viewer, &command, &err)) {
        buf_add(&viewer->notice, err.text);
        buf_free(&command);
        return;
    }
    const struct lesson_run *lesson_run = viewer->lesson_run;
    struct sharing *sharing = app_push(app, &kind, sizeof *sharing);
    sharing->command = command;
    sharing->topic = lesson_run->setup.problem->source && !lesson_run->lesson->built_in
                         ? "programs"
                         : "classroom";
    share_at_exit(app, message(FORMAT("%s.share-heading", sharing->topic)), buf_text(&command));
}
