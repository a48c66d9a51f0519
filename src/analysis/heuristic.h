/* heuristic.h: checks that a heuristic is admissible and consistent.
 *
 * It builds the graph of up to 500,000 states, and finds their distances to a goal by relaxing
 * edges backwards. Each distance is that of a real path, so an overestimate is proved even if the
 * graph is incomplete. Only the verdict "no fault" needs the whole graph. */
#pragma once
#include "engine/run.h"

struct heuristic_check;

struct finding {
    size_t states;
    bool over, whole;
    bool measured; /* a goal is among the states, so some distances are known */
    size_t overestimates, inconsistencies; /* states; moves */
    /* The worst example: an overestimate if there is one, else an inconsistent move. */
    double h, distance;
    double cost, next_h; /* of the move and the state after it */
    move_t move;
};

/* Which pairs of true distance and h occur among the states, each rounded to a whole `unit`. */
enum { SCATTER_SIDE = 128 };
struct scatter {
    double unit, most; /* `most` is the largest distance or h */
    enum { NO_STATE, ADMISSIBLE, OVERESTIMATE } at[SCATTER_SIDE][SCATTER_SIDE]; /* [h][distance] */
};

bool heuristic_check_possible(const struct run *run);
struct heuristic_check *heuristic_check_new(const struct run *origin);
void heuristic_check_free(struct heuristic_check *check); /* accepts NULL */
bool heuristic_check_work(struct heuristic_check *check); /* a little; false once it is over */

struct finding heuristic_check_finding(const struct heuristic_check *check);
/* It is complete once the check is over, and lasts as long as `check`. */
const struct scatter *heuristic_check_scatter(const struct heuristic_check *check);
/* Returns the example's state, or the start if there is none. It is valid until `arena` is
 * freed. */
struct scene heuristic_check_scene(const struct heuristic_check *check, struct arena *arena);
