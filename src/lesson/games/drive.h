/* drive.h: a search in which the student makes the choices, and the engine does the rest.
 *
 * In a tree the choice is which child to enter; in a frontier search, which state to pop. The aim
 * is an answer as good as the engine's, in no more nodes than it took to reach that answer. */
#pragma once
#include "lesson/lesson.h"

struct choice {
    char label[64];
    enum choice_mark { CHOICE_NEW, CHOICE_SEEN, CHOICE_CUT, CHOICE_SPENT } mark;
};

struct drive {
    struct lesson *board; /* its one page has the setup */
    const struct driver *driver;
    void *own; /* the driver's */

    uint64_t nodes, engine_nodes;
    uint64_t fewest;      /* the nodes on the way to the engine's answer */
    double target, value; /* of the engine's answer, and of the student's */
    bool wants_best;      /* otherwise any solution will do */
    enum { DRIVING, DRIVE_ARRIVED, DRIVE_MISSED /* it ended on a worse answer */ } state;

    const struct run *shown; /* the step to draw */
    bool explains;           /* its sentence is about what the student has just done */
    struct buf trail;        /* the moves that lead here */
    struct choice *choices;
    int count, at;
    size_t room;
};

/* What differs between the kinds of engine. */
struct driver {
    const char *id; /* names its words, under "games.drivers" */
    bool (*suits)(const struct setup *setup);
    /* `round` is the engine's run where the round that finds its answer begins. */
    void (*begin)(struct drive *drive, const struct run *round);
    void (*take)(struct drive *drive); /* the choice `at` */
    void (*back)(struct drive *drive); /* optional */
    void (*look)(struct drive *drive); /* optional: `at` has moved */
    void (*release)(struct drive *drive);
    bool has_rounds; /* only the last of which is driven, and counted for the engine */
};
extern const struct driver driver_tree, driver_frontier;

bool drive_possible(const struct setup *setup);
/* Takes `board`. NULL if its search is too long, or finds nothing. */
struct drive *drive_new(struct lesson *board, struct error *err);
/* On a fresh board, which is not over at once if that can be helped. With no algorithm in
 * `request`, under the first that can be driven. */
struct drive *drive_random(const struct problem *problem, const struct request *request,
                           uint64_t seed, struct error *err);
void drive_free(struct drive *drive);
bool drive_won(const struct drive *drive);

/* For drivers. */
void drive_offer(struct drive *drive, const char *label, enum choice_mark mark);
bool drive_meets_target(const struct drive *drive, const struct run *run);
