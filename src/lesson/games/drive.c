#include "lesson/games/drive.h"

#include "engine/choice.h"
#include "lesson/games/practice.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_STEPS = 300000, MOST_BOARDS = 40, LEAST_NODES = 5, MOST_NODES = 300 };

static const struct driver *driver_for(const struct setup *setup)
{
    static const struct driver *const drivers[] = {&driver_tree, &driver_frontier};
    for (int i = 0; i < COUNT(drivers); i++)
        if (setup_exact(setup) && drivers[i]->suits(setup))
            return drivers[i];
    return NULL;
}

bool drive_possible(const struct setup *setup)
{
    return driver_for(setup);
}

bool drive_meets_target(const struct drive *drive, const struct run *run)
{
    /* Costs that are added in another order may differ in their last bits. */
    return run->outcome.found && (!drive->wants_best || fabs(run->outcome.value - drive->target) <=
                                                            1e-9 * fabs(drive->target));
}

/* Runs the engine to get its answer, and then again to count the nodes that it needs to reach it.
 * Returns a run at the start of the iteration that finds the answer. */
static struct run *measure_engine(struct drive *drive, struct error *err)
{
    const struct page *page = &drive->board->pages[0];
    struct run *round = run_start(&page->setup, *page_instance(page), true);
    struct run *run = run_clone(round);
    drive->wants_best = page->setup.goal == GOAL_BEST || !drive->driver->has_rounds;
    run_to(run, MOST_STEPS);
    bool over = run->status == RUN_COMPLETE || (run->outcome.found && !drive->wants_best);
    drive->target = run->outcome.value;
    if (!over || !run->outcome.found) {
        (void)FAIL(err, NOWHERE, over ? "games.no-solution" : "games.too-long");
        run_free(round);
        run_free(run);
        return NULL;
    }
    run_free(run);
    run = run_clone(round);
    while (!drive_meets_target(drive, run) && run_step(run))
        if (drive->driver->has_rounds && run->event.kind == EVENT_ROUND)
            run_to(round, run->tally.steps);
    drive->engine_nodes = run->tally.nodes - round->tally.nodes + drive->driver->has_rounds;
    drive->engine_end = run->tally.steps;
    drive->fewest = (uint64_t)run->outcome.length + 1;
    run_free(run);
    return round;
}

/* A player of the iteration that `round` starts, or of the whole run if it has no iterations. */
static struct player *engine_player(const struct drive *drive, const struct run *round)
{
    const struct page *page = &drive->board->pages[0];
    struct run *origin = run_start(&page->setup, *page_instance(page), true);
    if (round->tally.steps <= 1)
        return player_new(origin, NO_FLOOR);
    run_to(origin, round->tally.steps - 1);
    return player_new(origin, 0);
}

uint64_t drive_engine_nodes_shown(const struct drive *drive)
{
    return drive->engine->now->tally.nodes - timeline_origin(drive->engine->timeline)->tally.nodes;
}

/* A frontier search also takes the pushes that follow a pop, as the student's does. */
void drive_keep_pace(struct drive *drive)
{
    struct player *engine = drive->engine;
    while (timeline_lead(engine->timeline)->tally.steps < drive->engine_end &&
           timeline_count(engine->timeline))
        continue;
    if (drive->state != DRIVING)
        player_jump(engine, drive->engine_end);
    while (engine->now->tally.steps < drive->engine_end &&
           (drive_engine_nodes_shown(drive) < drive->nodes ||
            (!engine->tree && !frontier_awaits_pop(engine->now))) &&
           run_step(engine->now))
        continue;
}

struct drive *drive_new(struct lesson *board, struct error *err)
{
    struct drive *drive = xcalloc(1, sizeof *drive);
    drive->board = board;
    drive->driver = driver_for(&board->pages[0].setup);
    struct run *round =
        drive->driver || FAIL(err, NOWHERE, "games.no-driver") ? measure_engine(drive, err) : NULL;
    if (!round) {
        drive_free(drive);
        return NULL;
    }
    drive->engine = engine_player(drive, round);
    drive->driver->begin(drive, round);
    run_free(round);
    return drive;
}

static const char *first_driven(const struct problem *problem)
{
    for (int i = 0; i < problem->method_count; i++) {
        struct setup setup = setup_new(problem, &problem->methods[i]);
        if (drive_possible(&setup))
            return setup.method->algorithm->id;
    }
    return problem->methods[0].algorithm->id;
}

/* Lower is better. It is 0 if the search is neither tiny nor long, and the engine can be beaten. */
static uint64_t board_penalty(const struct drive *drive)
{
    uint64_t nodes = drive->engine_nodes;
    if (nodes < LEAST_NODES)
        return (LEAST_NODES - nodes) * MOST_STEPS;
    return nodes <= drive->fewest ? MOST_NODES : nodes - MIN(nodes, MOST_NODES);
}

struct drive *drive_random(const struct problem *problem, const struct request *request,
                           uint64_t seed, struct error *err)
{
    struct rng rng = {seed};
    struct request driven = {0};
    struct drive *best = NULL;
    request_add(&driven, (struct wish){WISH_ALGORITHM, .name = first_driven(problem)});
    request_append(&driven, request);
    for (int i = 0; i < MOST_BOARDS && (!best || board_penalty(best)); i++) {
        struct lesson *board = practice_board(problem, &driven, &rng, err);
        struct drive *drive = board ? drive_new(board, err) : NULL;
        bool better = drive && (!best || board_penalty(drive) < board_penalty(best));
        drive_free(better ? best : drive);
        best = better ? drive : best;
    }
    request_free(&driven);
    return best;
}

void drive_free(struct drive *drive)
{
    if (!drive)
        return;
    if (drive->own)
        drive->driver->release(drive);
    player_free(drive->engine);
    lesson_free(drive->board);
    buf_free(&drive->trail);
    free(drive->choices);
    free(drive);
}

bool drive_won(const struct drive *drive)
{
    return drive->state == DRIVE_ARRIVED && drive->nodes <= drive->engine_nodes;
}

void drive_offer(struct drive *drive, const char *label, enum choice_mark mark)
{
    RESERVE(drive->choices, drive->room, drive->count + 1);
    struct choice *choice = &drive->choices[drive->count++];
    snprintf(choice->label, sizeof choice->label, "%s", label);
    choice->mark = mark;
    drive->widest = MAX(drive->widest, text_width(choice->label));
}
