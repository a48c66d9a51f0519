/* watch.c: the commands that open the screen in the terminal, or export it. */
#include "cli/commands.h"
#include "export/export.h"
#include "export/handout/handout.h"
#include "lesson/course/course.h"
#include "lesson/recording.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/path.h"
#include "trace/trace.h"
#include "ui/main_loop.h"
#include "ui/menu/menu.h"
#include "ui/viewer/viewer.h"

#include <stdio.h>
#include <string.h>

#define EXPORT_SEEK_SECONDS 5.0

/* A user who names a step or a number of steps is ready to wait longer. */
static void limit_waiting(struct app *app, struct viewer *viewer, const struct options *options)
{
    app->seek_seconds = options->request.max_steps ? INFINITY
                        : options->has_step        ? app->seek_seconds
                                                   : EXPORT_SEEK_SECONDS;
    if (viewer)
        viewer_lesson_run(viewer)->totals.seconds = app->seek_seconds;
}

static enum status report_unfinished(const struct app *app, const struct viewer *viewer,
                                     const struct options *options, const char *file)
{
    struct error err;
    (void)FAIL(&err, ((struct source_pos){.file = file}),
               isfinite(app->seek_seconds) ? "handout.unfinished" : "cli.out-of-steps", "page",
               NUM(viewer_lesson_run(viewer)->page + 1), "seconds", REAL(app->seek_seconds),
               "steps", GROUPED(options->request.max_steps), "best", "");
    return report(&err, STATUS_OUT_OF_BUDGET);
}

static enum status print_export(struct app *app, const struct options *options)
{
    struct viewer *viewer = screen_as_viewer(app->top);
    struct export_job job = {app, viewer, options->size, options->has_step,
                             options->nodes ? (int)MIN(options->nodes, MOST_DOT_NODES)
                                            : USUAL_DOT_NODES};
    struct buf text = {0};
    struct error err;
    limit_waiting(app, viewer, options);
    bool written = export_write(&job, options->export, &text, &err);
    if (strcmp(options->export, "text") != 0) /* the other formats are UTF-8 everywhere */
        fputs(buf_text(&text), stdout);
    else
        PRINT("%s", buf_text(&text));
    buf_free(&text);
    if (!written)
        return report(&err, STATUS_BAD_USAGE);
    return export_gave_up(&job) ? report_unfinished(app, viewer, options, NULL) : STATUS_OK;
}

/* Takes ownership of `lesson`. */
static enum status add_to_handout(struct handout *handout, struct lesson *lesson,
                                  const struct options *options)
{
    struct error err;
    enum status status = STATUS_OK;
    struct app *app = watch_begin(options);
    struct viewer *viewer = viewer_open(app, lesson, 0, &err);
    limit_waiting(app, viewer, options);
    if (!viewer)
        status = report(&err, STATUS_BAD_INPUT);
    else if (!handout_add(handout, viewer, false))
        status = report_unfinished(app, viewer, options, lesson->file);
    app_free(app);
    return status;
}

static enum status add_slot(struct handout *handout, const struct slot *slot,
                            const struct options *options)
{
    struct error err;
    enum status status;
    struct request limits = {.max_memory = options->request.max_memory};
    struct lesson *lesson = lesson_begin_named(slot->lesson, &limits, &err);
    if (!lesson)
        return report(&err, STATUS_BAD_INPUT);
    lesson = complete_lesson(lesson, options, &status);
    return lesson ? add_to_handout(handout, lesson, options) : status;
}

static enum status add_round(struct handout *handout, const struct set_round *round,
                             const struct options *options)
{
    struct error err;
    struct lesson *lesson = playlist_make_round(round, &err);
    return lesson ? add_to_handout(handout, lesson, options) : report(&err, STATUS_BAD_INPUT);
}

/* A handout that silently lacked a lesson might be printed, so a bad lesson gives none at all. */
enum status print_playlist_handout(const struct options *options)
{
    struct error err;
    struct playlist *playlist = playlist_open(options->words[0], &err);
    if (!playlist)
        return report(&err, STATUS_BAD_INPUT);
    struct handout *handout = handout_new(playlist);
    enum status status = STATUS_OK;
    for (int i = 0; i < playlist->count && status == STATUS_OK; i++)
        status = add_slot(handout, &playlist->slots[i], options);
    handout_add_homework(handout);
    /* A playlist that is only homework plays the lessons that it sets. */
    for (int i = 0; !playlist->count && i < playlist->homework_count && status == STATUS_OK; i++)
        status = add_slot(handout, &playlist->slots[i], options);
    for (int i = 0; i < playlist->round_count && status == STATUS_OK; i++)
        status = add_round(handout, &playlist->rounds[i], options);
    struct buf text = {0};
    handout_finish(handout, status == STATUS_OK || status == STATUS_OUT_OF_BUDGET ? &text : NULL);
    fputs(buf_text(&text), stdout);
    buf_free(&text);
    playlist_free(playlist);
    return status;
}

static bool is_live(const struct options *options)
{
    return !options->export && file_is_terminal(stdout);
}

struct app *watch_begin(const struct options *options)
{
    enum { SEEDS = 100000 }; /* a seed is short enough to read out to a class */
    struct app *app = app_new(options->theme);
    struct buf folder = {0};
    bool live = is_live(options);
    app->runs_programs = options->runs_programs;
    app->arrows = options->arrows;
    app->overrides.max_memory = options->request.max_memory;
    app->seed = options->request.seeded ? options->request.seed
                : live                  ? rng_mix((uint64_t)(clock_seconds() * 1e6)) % SEEDS
                                        : 1;
    if (live && path_state_folder(&folder))
        app->progress = progress_open(buf_text(&folder));
    buf_free(&folder);
    return app;
}

enum status watch_end(struct app *app, const struct options *options, bool stdin_used)
{
    struct error err;
    enum status status = STATUS_OK;
    if (options->export)
        status = print_export(app, options);
    else if (!main_loop_run(app, stdin_used, &err))
        status = report(&err, STATUS_BAD_USAGE);
    PRINT("%s", buf_text(&app->exit_message));
    app_free(app);
    return status;
}

/* Takes ownership of `lesson`. If it has only been begun, the viewer finishes it. */
static enum status watch(const struct options *options, struct lesson *lesson, bool stdin_used)
{
    struct error err;
    if (options->page > (uint64_t)lesson_pages(lesson) && !lesson->is_stand_in) {
        (void)FAIL(&err, NOWHERE, "cli.no-page", "count", NUM(lesson_pages(lesson)));
        lesson_free(lesson);
        return report(&err, STATUS_BAD_USAGE);
    }
    struct app *app = watch_begin(options);
    int page = options->page && !lesson->is_stand_in ? (int)options->page - 1 : 0;
    struct viewer *viewer =
        (lesson->pages ? viewer_open : viewer_open_begun)(app, lesson, page, &err);
    if (!viewer) {
        app_free(app);
        return report(&err, STATUS_BAD_INPUT);
    }
    if (options->has_step)
        viewer_open_at_step(viewer, options->step, EXPORT_SECONDS);
    return watch_end(app, options, stdin_used);
}

enum status command_menu(const struct options *options)
{
    struct app *app = watch_begin(options);
    menu_open(app);
    return watch_end(app, options, false);
}

enum status command_lesson(const struct options *options)
{
    struct error err;
    enum status status = STATUS_OK;
    struct lesson *lesson = lesson_begin_named(options->words[0], &options->request, &err);
    if (!lesson)
        return report(&err, err.file[0] ? STATUS_BAD_INPUT : STATUS_BAD_USAGE);
    /* The screen asks for consent itself, and stays live while the compiler works. */
    if (!lesson->programs || !is_live(options))
        lesson = complete_lesson(lesson, options, &status);
    return lesson ? watch(options, lesson, false) : status;
}

enum status command_open(const struct options *options)
{
    enum status status;
    bool stdin_used;
    struct lesson *lesson = (own_language_of(options->words[0]) ? load_program : load_board)(
        options, &stdin_used, &status);
    return lesson ? watch(options, lesson, stdin_used) : status;
}

enum status command_replay(const struct options *options)
{
    struct error err;
    const struct request *request = &options->request;
    if (request->count)
        return REPORT(STATUS_BAD_USAGE, "replay.fixed");
    struct lesson *lesson = lesson_of_trace(
        options->words[0], request->max_steps ? request->max_steps : TRACE_USUAL_EVENTS, &err);
    return lesson ? watch(options, lesson, !strcmp(options->words[0], "-"))
                  : report(&err, STATUS_BAD_INPUT);
}
