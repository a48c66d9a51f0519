/* heuristic.h: tests an estimate against true distances, on as much of the space as fits.
 *
 * A fault that it finds is proved even if the space was cut short, since every distance that it
 * knows is that of a real path. Only a clean verdict needs the whole space. */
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

bool heuristic_check_possible(const struct run *run);
struct heuristic_check *heuristic_check_new(const struct run *origin);
void heuristic_check_free(struct heuristic_check *check); /* accepts NULL */
bool heuristic_check_work(struct heuristic_check *check); /* a little; false once it is over */

struct finding heuristic_check_finding(const struct heuristic_check *check);
/* The example's state, or the start if there is none. Valid until `arena` is freed. */
struct scene heuristic_check_scene(const struct heuristic_check *check, struct arena *arena);
