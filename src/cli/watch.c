/* watch.c: the commands that open the screen, or print it. */
#include "base/file.h"
#include "cli/commands.h"
#include "lesson/course.h"
#include "ui/menu.h"
#include "ui/stage.h"
#include "ui/terminal.h"

#include <stdio.h>
#include <string.h>

#define EXPORT_SECONDS 1.0 /* of counting, for the totals that a frame shows */

static enum status print_frame(struct app *app, const struct options *options)
{
    struct names names = {.given = options->export};
    struct error err;
    if (!names_offer(&names, "text")) {
        names_fail(&names, "errors.kinds.format", NOWHERE, &err);
        return report(&err, STATUS_BAD_USAGE);
    }
    struct buf text = {0};
    canvas_text(app_settle(app, options->size, EXPORT_SECONDS), &text);
    fputs(buf_text(&text), stdout);
    buf_free(&text);
    return STATUS_OK;
}

/* Takes `lesson`; with none, opens the menu. */
static enum status watch(const struct options *options, struct lesson *lesson, bool stdin_used)
{
    struct error err;
    if (lesson && options->page > (uint64_t)lesson->page_count) {
        (void)FAIL(&err, NOWHERE, "cli.no-page", "count", NUM(lesson->page_count));
        lesson_free(lesson);
        return report(&err, STATUS_BAD_USAGE);
    }
    struct app *app = app_new(options->theme);
    struct stage *stage =
        lesson ? stage_open(app, lesson, options->page ? (int)options->page - 1 : 0, &err) : NULL;
    enum status status = STATUS_OK;
    app->overrides.max_memory = options->request.max_memory;
    if (!lesson)
        menu_open(app, NULL);
    if (stage && options->has_step) {
        tour_pursue(stage->tour, EXPORT_SECONDS);
        stage_go_step(stage, options->step);
    }
    if (lesson && !stage)
        status = report(&err, STATUS_BAD_INPUT);
    else if (options->export)
        status = print_frame(app, options);
    else if (!terminal_run(app, stdin_used, &err))
        status = report(&err, STATUS_BAD_USAGE);
    fputs(buf_text(&app->farewell), stdout);
    app_free(app);
    return status;
}

enum status command_menu(const struct options *options)
{
    return watch(options, NULL, false);
}

enum status command_lesson(const struct options *options)
{
    struct error err;
    bool usage;
    struct lesson *lesson = lesson_open(options->words[0], &options->request, &usage, &err);
    return lesson ? watch(options, lesson, false)
                  : report(&err, usage ? STATUS_BAD_USAGE : STATUS_BAD_INPUT);
}

enum status command_open(const struct options *options)
{
    enum status status;
    bool stdin_used;
    struct lesson *lesson = load_board(options, &stdin_used, &status);
    return lesson ? watch(options, lesson, stdin_used) : status;
}
