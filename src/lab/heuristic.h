/* heuristic.h: tests an estimate against true distances, on as much of the space as fits.
 *
 * A fault that it finds is proved even if the space was cut short, since every distance that it
 * knows is that of a real path. Only a clean verdict needs the whole space. */
#ifndef HEURISTIC_H
#define HEURISTIC_H
#include "search/run.h"

struct examination;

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

bool examination_possible(const struct run *run);
struct examination *examination_new(const struct run *origin);
void examination_free(struct examination *examination); /* accepts NULL */
bool examination_work(struct examination *examination); /* a little; false once it is over */

struct finding examination_finding(const struct examination *examination);
/* The example's state, or the start if there is none. Valid until `arena` is freed. */
struct scene examination_scene(const struct examination *examination, struct arena *arena);
#endif
