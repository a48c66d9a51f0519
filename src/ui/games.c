#include "ui/games.h"

#include "lesson/practice.h"
#include "ui/sheet.h"

#include <string.h>

bool games_open(struct app *app, enum game game, const struct problem *problem,
                const struct request *request, struct error *err)
{
    uint64_t seed = app->seed++;
    if (game == GAME_PRACTICE) {
        struct lesson *lesson = practice_round(problem, request, seed, err);
        return lesson && stage_open(app, lesson, 0, err);
    }
    struct drive *drive = drive_random(problem, request, seed, err);
    if (drive)
        driving_open(app, drive);
    return drive;
}

bool games_open_like(struct app *app, enum game game, const struct setup *setup, struct error *err)
{
    /* A search that cannot be driven gives way to one of the problem's that can. */
    struct request request =
        game == GAME_DRIVE && !drive_possible(setup) ? (struct request){0} : request_like(setup);
    bool ok = games_open(app, game, setup->problem, &request, err);
    request_free(&request);
    return ok;
}

void act_practice(struct stage *stage, int unused)
{
    struct error err;
    if (!games_open_like(stage->screen.app, GAME_PRACTICE, &stage->tour->setup, &err))
        error_format(&err, &stage->notice);
    else if (stage->tour->lesson->is_practice)
        screen_close(&stage->screen);
}

/* NULL if the stage's own board cannot be driven. */
static struct drive *drive_this_board(const struct tour *tour)
{
    if (!drive_possible(&tour->setup))
        return NULL;
    const struct board *board = tour_page(tour)->board;
    struct request request = request_like(&tour->setup);
    struct error err;
    struct lesson *copy = lesson_of_board(tour->setup.problem, board->text, strlen(board->text),
                                          NOWHERE, (int)(tour->instance - board->input.instances),
                                          &request, &(bool){false}, &err);
    request_free(&request);
    return copy ? drive_new(copy, &err) : NULL;
}

void act_drive(struct stage *stage, int unused)
{
    struct drive *drive = drive_this_board(stage->tour);
    struct error err;
    /* Driving would show the answer to an open question. */
    stage->asking.given_away[stage->tour->page] |= drive != NULL;
    if (drive)
        driving_open(stage->screen.app, drive);
    else if (!games_open_like(stage->screen.app, GAME_DRIVE, &stage->tour->setup, &err))
        error_format(&err, &stage->notice);
}

static void write_score(void *data, struct buf *out)
{
    const struct stage *stage = data;
    const struct lesson *lesson = stage->tour->lesson;
    struct grade score = stage->asking.score;
    struct grade all =
        logbook_score(stage->screen.app->logbook, GAME_PRACTICE, stage->tour->setup.problem->id);
    SAY(out, "games.round", "right", NUM(score.right), "asked", NUM(score.asked));
    if (score.asked < lesson->page_count)
        SAY(out, "games.unscored", "count", NUM(lesson->page_count - score.asked));
    if (all.asked > score.asked)
        SAY(out, "games.all-rounds", "right", NUM(all.right), "asked", NUM(all.asked));
}

static void another_round(void *data)
{
    act_practice(data, 0);
}

void games_end_round(struct stage *stage)
{
    sheet_open(stage->screen.app, (struct sheet){"games.practice", "games.hints.round", write_score,
                                                 another_round, stage});
}
