#include "web/page.h"

#include "cli/commands.h"
#include "export/export.h"
#include "lesson/recording.h"
#include "platform/clock.h"
#include "platform/path.h"
#include "platform/terminal.h"
#include "platform/web/browser.h"
#include "report/program.h"
#include "trace/trace.h"
#include "ui/main_loop.h"
#include "ui/menu/menu.h"
#include "ui/viewer/viewer.h"
#include "web/address.h"

#include <string.h>

#define EXPORT_SEEK_SECONDS 5.0 /* the page answers no key meanwhile */

static const struct host host = {browser_pick_file, browser_download, browser_show_link};
static struct main_loop loop;
static struct buf returned;

static bool fail(const struct error *err)
{
    report(err, STATUS_BAD_INPUT);
    return false;
}

/* `old` was the top screen before some more were pushed. Keeps the new screens, or else the old. */
static bool replace_screens(struct screen *old, bool keep_new)
{
    bool is_new = true;
    for (struct screen *screen = loop.app->top; screen; screen = screen->below) {
        is_new &= screen != old;
        if (is_new != keep_new)
            screen_close(screen);
    }
    app_free_closed(loop.app);
    loop.app->blank = false;
    loop.urgent = true;
    return keep_new;
}

void page_start(unsigned seed, const char *settings)
{
    messages_prefer("web.instead");
    language_set(charset_user_language());
    loop.app = watch_begin(
        &(struct options){.theme = &themes[0], .request = {.seeded = true, .seed = seed}});
    loop.app->host = &host;
    if (!page_follow(settings))
        page_follow("");
}

const char *page_settings(void)
{
    buf_cut(&returned, 0);
    buf_printf(&returned, "theme=%s", loop.app->theme->id);
    if (loop.app->arrows)
        buf_printf(&returned, "&arrows=%s", loop.app->arrows == ARROWS_PAGE ? "pages" : "steps");
    if (language_current() != charset_user_language())
        buf_printf(&returned, "&lang=%s", language_ids[language_current()]);
    return buf_text(&returned);
}

const char *page_message(const char *key)
{
    return message(key);
}

double page_turn(double seconds)
{
    struct app *app = loop.app;
    double wait, end = clock_seconds() + seconds;
    do {
        if (!main_loop_listen(&loop, 0)) /* a page cannot quit */
            page_follow("");
        buf_cut(&app->exit_message, 0);
        browser_mode(app->top->kind->takes_text, app->top->kind->has_undo, app->theme->projects,
                     app->blank);
        wait = main_loop_work(&loop);
    } while (wait <= 0 && clock_seconds() < end);
    return wait;
}

bool page_follow(const char *address)
{
    struct screen *old = loop.app->top;
    return replace_screens(old, address_open(loop.app, address));
}

const char *page_link(void)
{
    struct error err;
    buf_cut(&returned, 0);
    return address_write(loop.app, &returned, &err) || fail(&err) ? buf_text(&returned) : NULL;
}

/* An address cannot hold a game under way, so the address that began it stays. */
const char *page_address(void)
{
    const struct viewer *viewer = topmost_viewer(loop.app);
    if (viewer ? viewer_lesson_run(viewer)->lesson->is_practice || !share_is_ready(viewer)
               : !menu_is_open(loop.app))
        return NULL;
    buf_cut(&returned, 0);
    address_write(loop.app, &returned, &(struct error){0});
    return buf_text(&returned);
}

bool page_open_lesson(const char *path)
{
    struct error err;
    struct screen *old = loop.app->top;
    if (playlist_named(path))
        return replace_screens(old, menu_open_playlist(loop.app, path, &err) || fail(&err));
    menu_open(loop.app);
    return replace_screens(old, viewer_open_named(loop.app, path, 0, &err) || fail(&err));
}

static struct viewer *open_trace(struct app *app, const char *path, struct error *err)
{
    struct lesson *lesson = lesson_of_trace(path, TRACE_USUAL_EVENTS, err);
    return lesson ? viewer_open(app, lesson, 0, err) : NULL;
}

bool page_open_trace(const char *path)
{
    struct error err;
    struct screen *old = loop.app->top;
    menu_open(loop.app);
    return replace_screens(old, open_trace(loop.app, path, &err) || fail(&err));
}

bool page_open_board(const char *path)
{
    struct error err;
    struct screen *screen = loop.app->top;
    while (screen->kind->overlay && screen->below)
        screen = screen->below;
    if (!screen->kind->take_file) {
        REPORT(STATUS_BAD_INPUT, "web.no-problem");
        return false;
    }
    for (struct screen *overlay = loop.app->top; overlay != screen; overlay = overlay->below)
        screen_close(overlay);
    app_free_closed(loop.app);
    bool ok = loop.app->top->kind->take_file(loop.app->top, path, &err) || fail(&err);
    app_free_closed(loop.app);
    loop.urgent = true;
    return ok;
}

/* Opens in `app` what the page shows: all of its lesson if `whole`, and otherwise its run. */
static bool open_copy(struct app *app, const struct viewer *viewer, bool whole)
{
    struct error err;
    const struct lesson_run *lesson_run = viewer_lesson_run(viewer);
    const struct board *board = lesson_run_page(lesson_run)->board;
    if (whole && lesson_run->lesson->name)
        return viewer_open_named(app, lesson_run->lesson->name, 0, &err) || fail(&err);
    if (!board->trace)
        return page_link() && address_open(app, buf_text(&returned));
    struct viewer *copy =
        lesson_run->lesson->name
            ? viewer_open_named(app, lesson_run->lesson->name, lesson_run->page, &err)
            : open_trace(app, board->file, &err);
    return (copy && share_restore(copy, &(struct request){0}, 0,
                                  &lesson_run->player->now->tally.steps, &err)) ||
           fail(&err);
}

/* The formats that move the viewer on are made from a second app. */
static bool write_export(const struct viewer *viewer, const char *format, struct buf *out)
{
    struct error err;
    struct app *app = loop.app;
    bool moves = viewer && strcmp(format, "text") != 0 && strcmp(format, "svg") != 0;
    if (moves) {
        app = app_new(loop.app->theme);
        app->seek_seconds = EXPORT_SEEK_SECONDS;
    }
    bool ok = !moves || open_copy(app, viewer, strcmp(format, "dot") != 0);
    struct export_job job = {app, topmost_viewer(app), terminal_size(), .nodes = USUAL_DOT_NODES};
    if (ok && moves)
        viewer_lesson_run(job.viewer)->totals.seconds = app->seek_seconds;
    ok = ok && (export_write(&job, format, out, &err) || fail(&err));
    if (ok && moves && export_gave_up(&job)) {
        REPORT(STATUS_OUT_OF_BUDGET, "web.unfinished", "page",
               NUM(viewer_lesson_run(job.viewer)->page + 1), "seconds", REAL(app->seek_seconds));
        ok = false;
    }
    if (moves)
        app_free(app);
    return ok;
}

static bool write_program(const struct viewer *viewer, struct buf *out)
{
    const struct setup *setup = viewer ? &viewer_lesson_run(viewer)->setup : NULL;
    if (!setup)
        REPORT(STATUS_BAD_USAGE, "web.no-problem");
    else if (!program_exists(setup))
        REPORT(STATUS_BAD_USAGE, "program.none", "problem", setup->problem->id, "algorithm",
               setup->method->algorithm->id);
    else
        program_write(setup, out);
    return out->length;
}

bool page_export(const char *format)
{
    const struct viewer *viewer = topmost_viewer(loop.app);
    const struct lesson_run *lesson_run = viewer ? viewer_lesson_run(viewer) : NULL;
    const char *name = !lesson_run              ? "searchlab"
                       : lesson_run->lesson->id ? lesson_run->lesson->id
                                                : lesson_run->setup.problem->id;
    struct buf text = {0};
    bool ok =
        strcmp(format, "cpp") ? write_export(viewer, format, &text) : write_program(viewer, &text);
    if (text.length) /* an export that stops early is still of use */
        browser_download(FORMAT("%s.%s", name, strcmp(format, "text") ? format : "txt"), text.data);
    buf_free(&text);
    loop.urgent = true;
    return ok;
}
