#include "ui/viewer/reload/reload.h"

#include "lesson/course/course.h"
#include "lesson/faults.h"
#include "lesson/own_board.h"
#include "lesson/programs/stand_in.h"
#include "own/compiler_error.h"
#include "platform/file.h"
#include "platform/path.h"
#include "ui/viewer/private.h"
#include "ui/viewer/reload/consent_dialog.h"
#include "ui/widgets.h"

#include <string.h>

#define BUILD_POLL_SECONDS 0.01

/* A lesson with no file is watched only if it shows the user's program. */
static bool is_watched(const struct lesson *lesson)
{
    return lesson->file ? lesson->on_disk : lesson->programs != NULL;
}

static void watch(struct reload *reload, const struct lesson *lesson)
{
    if (!is_watched(lesson))
        return;
    if (lesson->file)
        watched_file(&reload->files, lesson->file);
    for (const struct lesson_program *at = lesson->programs; at; at = at->next)
        watched_file(&reload->files, at->path);
    for (const struct board *board = lesson->boards; board; board = board->next)
        if (board->file && file_is_plain(board->file))
            watched_file(&reload->files, board->file);
}

void reload_start(struct viewer *viewer)
{
    watch(&viewer->lesson.reload, viewer->lesson_run->lesson);
}

static void drop_next(struct reload *reload)
{
    lesson_free(reload->next);
    reload->next = NULL;
}

void reload_release(struct reload *reload)
{
    drop_next(reload);
    watched_files_free(&reload->files);
    buf_free(&reload->details);
}

static void say_on_stand_in(struct viewer *viewer, const char *key)
{
    if (viewer->lesson_run->lesson->is_stand_in)
        stand_in_say(viewer->lesson_run->lesson, key);
}

/* Gives up the next version, whose error is in `err`. */
static void fail(struct viewer *viewer)
{
    struct reload *reload = &viewer->lesson.reload;
    const struct lesson *shown = viewer->lesson_run->lesson;
    const struct own_build *build = reload->next ? programs_failed_build(reload->next) : NULL;
    const char *needs = build ? stand_in_for_tools(reload->next) : NULL;
    reload->broken = !needs || !shown->is_stand_in;
    say_on_stand_in(viewer, needs ? needs : "programs.slides.broken");
    if (build)
        own_write_first_error(build, &reload->details);
    /* The error may be in a file that only the broken version names, so watch that too. */
    if (*reload->err.file && is_watched(shown))
        watched_file(&reload->files, reload->err.file);
    drop_next(reload);
}

/* Takes the version that has just been begun, which is NULL if that failed. */
static void set_next(struct viewer *viewer, struct lesson *next)
{
    struct reload *reload = &viewer->lesson.reload;
    drop_next(reload);
    reload->next = next;
    reload->broken = false;
    buf_cut(&reload->details, 0);
    buf_cut(&viewer->notice, 0);
    if (!next) {
        fail(viewer);
        return;
    }
    watch(reload, next);
    for (struct lesson_program *at = next->programs; at; at = at->next) {
        at->allowed |= viewer->screen.app->runs_programs;
        if (!at->allowed && watched_file(&reload->files, at->path)->trusted)
            program_allow(at);
    }
    say_on_stand_in(viewer, programs_unallowed(next) ? "programs.slides.not-allowed"
                                                     : "programs.slides.compiling");
}

void reload_await(struct viewer *viewer, struct lesson *begun, int page)
{
    viewer->lesson.reload.page = page;
    set_next(viewer, begun);
    if (!programs_unallowed(begun))
        reload_work(viewer);
}

static void consent_answered(void *data, bool yes)
{
    struct viewer *viewer = data;
    struct reload *reload = &viewer->lesson.reload;
    if (!yes) {
        drop_next(reload);
        if (!viewer->lesson_run->lesson->is_stand_in)
            NOTIFY(viewer, "programs.not-run");
        return;
    }
    struct lesson_program *program = programs_unallowed(reload->next);
    program_allow(program);
    watched_file(&reload->files, program->path)->trusted = true;
    if (!programs_unallowed(reload->next))
        say_on_stand_in(viewer, "programs.slides.compiling");
}

/* The stand-in's viewer keeps the history and the bookmarks that were handed on to it. */
static void leave_stand_in(struct viewer *viewer, struct lesson *lesson)
{
    const struct reload *reload = &viewer->lesson.reload;
    struct page_navigation navigation = viewer->lesson.navigation;
    viewer->lesson.navigation = (struct page_navigation){0};
    viewer_replace_lesson(viewer, lesson, reload->page);
    viewer->lesson.navigation = navigation;
    if (reload->has_step)
        viewer_open_at_step(viewer, reload->step, reload->step_seconds);
}

static void show_next(struct viewer *viewer)
{
    struct reload *reload = &viewer->lesson.reload;
    struct lesson *next = reload->next;
    const struct lesson *old = viewer->lesson_run->lesson;
    bool ready = next->file ? lesson_finish(next, &reload->err)
                            : lesson_of_program_finish(next, old, &reload->err);
    watch(reload, next);
    if (!ready || !viewer_accepts(next, &reload->err)) {
        fail(viewer);
        return;
    }
    reload->next = NULL;
    if (old->is_stand_in) {
        leave_stand_in(viewer, next);
    } else if (!reload->text_changed && rerun_suits(viewer, next)) {
        rerun_show(viewer, next);
    } else {
        viewer_replace_lesson(viewer, next, viewer->lesson_run->page);
        NOTIFY(viewer, "author.reloaded");
    }
    reload->text_changed = false;
}

struct work_status reload_work(struct viewer *viewer)
{
    struct reload *reload = &viewer->lesson.reload;
    struct app *app = viewer->screen.app;
    /* A dialog may point into the lesson, so the lesson stays until the dialog has closed. */
    if (!reload->next || app->top != &viewer->screen)
        return AT_REST;
    if (programs_unallowed(reload->next)) {
        consent_dialog_open(app, programs_unallowed(reload->next), consent_answered, viewer);
        return (struct work_status){.changed = true, .urgent = true};
    }
    bool measured = reload->text_changed || rerun_measure_old(viewer);
    enum own_progress progress = programs_poll(reload->next, &reload->err);
    if (progress == BUILD_GOING || (progress == BUILD_DONE && !measured))
        return (struct work_status){.wait = BUILD_POLL_SECONDS, .arriving = true};
    buf_cut(&viewer->notice, 0);
    (progress == BUILD_DONE ? show_next : fail)(viewer);
    return (struct work_status){.changed = true, .urgent = true, .arriving = true};
}

bool reload_poll_files(struct screen *screen)
{
    struct viewer *viewer = (struct viewer *)screen;
    struct reload *reload = &viewer->lesson.reload;
    const struct lesson *old = viewer->lesson_run->lesson;
    if (!watched_files_poll(&reload->files))
        return false;
    reload->text_changed |= old->file && watched_file(&reload->files, old->file)->changed;
    set_next(viewer, old->file ? lesson_begin_file(old->file, &old->overrides, &reload->err)
                               : lesson_of_program_again(old, &reload->err));
    reload_work(viewer);
    if (reload_compiling(viewer) && slide_shows(viewer) && !viewer->lesson_run->lesson->is_stand_in)
        NOTIFY(viewer, "own.compiling", "name", EXCERPT(reload_compiling(viewer)));
    return true;
}

const char *reload_compiling(const struct viewer *viewer)
{
    const struct lesson *next = viewer->lesson.reload.next;
    return next ? programs_compiling(next) : NULL;
}

static const char *error_title(const struct viewer *viewer)
{
    const struct lesson *lesson = viewer->lesson_run->lesson;
    return message(!viewer->lesson.reload.broken ? "author.faulty"
                   : lesson->is_stand_in         ? "programs.cannot-open"
                   : lesson->file                ? "author.broken"
                                                 : "programs.old-run");
}

void reload_draw(const struct viewer *viewer, struct area area)
{
    const struct reload *reload = &viewer->lesson.reload;
    struct error err = reload->err;
    if (!reload->broken && (!viewer->lesson_run->lesson->on_disk || !viewer->lesson_run->anchor ||
                            lesson_run_check(viewer->lesson_run, &err)))
        return;
    struct buf text = {0};
    const char *name = path_base_name(err.file), *details = buf_text(&reload->details);
    memmove(err.file, name, strlen(name) + 1);
    error_format(&err, &text);
    int width = area.width - 4, first = text_wrap(buf_text(&text), width, NULL, 0),
        lines = MIN(first + (*details ? text_wrap(details, width, NULL, 0) : 0), area.height - 2);
    struct area box = draw_dialog(area_part(area, 0, 0, area.width, lines + 2),
                                  (struct size){area.width, lines}, error_title(viewer));
    draw_wrapped(box, 0, INK_CUT | BOLD, buf_text(&text));
    draw_wrapped(area_part(box, 0, first, box.width, box.height - first), 0, INK_PLAIN, details);
    buf_free(&text);
}
