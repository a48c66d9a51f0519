/* learn.c: the commands that open a playlist, a round of practice, or a board to drive. */
#include "cli/commands.h"
#include "problems/registry.h"
#include "ui/games/games.h"
#include "ui/menu/menu.h"
#include "ui/viewer/viewer.h"

enum status command_playlist(const struct options *options)
{
    if (options->export && text_equal(options->export, "html"))
        return print_playlist_handout(options);
    struct error err;
    struct app *app = watch_begin(options);
    if (menu_open_playlist(app, options->words[0], &err))
        return watch_end(app, options, false);
    app_free(app);
    return report(&err, STATUS_BAD_INPUT);
}

static enum status play(const struct options *options, enum game game)
{
    struct error err;
    const struct problem *problem = problem_find(options->words[0], NOWHERE, &err);
    if (!problem)
        return report(&err, STATUS_BAD_USAGE);
    struct app *app = watch_begin(options);
    if (!games_open(app, game, problem, &options->request, &err)) {
        app_free(app);
        return report(&err, STATUS_BAD_USAGE);
    }
    if (game == GAME_PRACTICE && options->page) {
        struct viewer *viewer = screen_as_viewer(app->top);
        viewer_turn(
            viewer,
            (int)MIN(options->page, (uint64_t)viewer_lesson_run(viewer)->lesson->page_count) - 1);
    }
    return watch_end(app, options, false);
}

enum status command_practice(const struct options *options)
{
    return play(options, GAME_PRACTICE);
}

enum status command_drive(const struct options *options)
{
    return play(options, GAME_DRIVE);
}
