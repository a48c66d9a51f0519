#include "ui/games/games.h"

#include "lesson/games/practice.h"
#include "ui/viewer/viewer.h"

bool games_open(struct app *app, enum game game, const struct problem *problem,
                const struct request *request, struct error *err)
{
    uint64_t seed = app->seed++;
    if (game == GAME_PRACTICE) {
        struct lesson *lesson = practice_round(problem, request, seed, err);
        return lesson && viewer_open(app, lesson, 0, err);
    }
    struct drive *drive = drive_random(problem, request, seed, err);
    if (drive)
        driving_open(app, drive);
    return drive;
}

bool games_open_like(struct app *app, enum game game, const struct setup *setup, struct error *err)
{
    /* If the user cannot drive this algorithm, an empty request picks one that can be driven. */
    struct request request =
        game == GAME_DRIVE && !drive_possible(setup) ? (struct request){0} : request_like(setup);
    bool ok = games_open(app, game, setup->problem, &request, err);
    request_free(&request);
    return ok;
}
