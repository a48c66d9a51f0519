/* drive.h: the game "you drive", where the student makes a search's choices.
 *
 * In a tree the student chooses which child to enter, and in a frontier search, which state to pop.
 * The aim is an answer as good as the engine's, in no more nodes than the engine needed. */
#pragma once
#include "lesson/lesson.h"
#include "timeline/tree_view.h"

struct choice {
    char label[64];
    enum choice_mark { CHOICE_NEW, CHOICE_SEEN, CHOICE_CUT, CHOICE_SPENT } mark;
};

struct drive {
    struct lesson *board; /* a lesson of one page, which has the setup */
    const struct driver *driver;
    void *own; /* the driver's private data */

    uint64_t nodes, engine_nodes;
    uint64_t fewest;      /* the nodes on the path to the engine's answer */
    double target, value; /* the values of the engine's answer and of the student's */
    bool wants_best;      /* otherwise any solution will do */
    enum { DRIVING, DRIVE_ARRIVED, DRIVE_MISSED } state; /* MISSED: it ended on a worse answer */

    struct player *engine; /* the engine's search; see drive_keep_pace() */
    uint64_t engine_end;   /* the step at which the engine reaches its answer */

    const struct run *shown; /* the run at the step to draw */
    bool explains;           /* that step's sentence describes what the student just did */
    struct buf trail;        /* the moves from the root, as text */
    struct choice *choices;
    int count, at;
    int widest; /* the width of the widest label that has been offered */
    size_t room;
};

/* What differs between the kinds of engine. */
struct driver {
    const char *id; /* its messages are under "games.drivers.<id>" */
    bool (*suits)(const struct setup *setup);
    /* `round` is the engine's run, at the start of the iteration that finds its answer. */
    void (*begin)(struct drive *drive, const struct run *round);
    void (*take)(struct drive *drive); /* takes choice number `at` */
    void (*back)(struct drive *drive); /* optional: goes back to the parent */
    void (*look)(struct drive *drive); /* optional: called when `at` has changed */
    /* Optional. The student's tree, if the run on show does not hold it. It lives in `arena`. */
    struct tree_source *(*tree)(const struct drive *drive, struct arena *arena);
    void (*release)(struct drive *drive);
    bool has_rounds; /* the engine may iterate; only its last iteration is played and counted */
};
extern const struct driver driver_tree, driver_frontier;

bool drive_possible(const struct setup *setup);
/* Takes ownership of `board`. Returns NULL if its search is too long, or finds nothing. */
struct drive *drive_new(struct lesson *board, struct error *err);
/* Starts a game on a random board, and tries several to find a good one. If `request` names no
 * algorithm, it uses the first that can be driven. */
struct drive *drive_random(const struct problem *problem, const struct request *request,
                           uint64_t seed, struct error *err);
void drive_free(struct drive *drive);
bool drive_won(const struct drive *drive);
/* Moves the engine on until it has as many nodes as the student, so that its tree cannot be copied.
 * When the game is over, moves it on to its answer. */
void drive_keep_pace(struct drive *drive);
uint64_t drive_engine_nodes_shown(const struct drive *drive);

/* For drivers. */
void drive_offer(struct drive *drive, const char *label, enum choice_mark mark);
bool drive_meets_target(const struct drive *drive, const struct run *run);
