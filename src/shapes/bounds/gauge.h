/* gauge.h: two bars that compare a node of a depth-first search with the best solution so far. The
 * node's bar is its value, and then what a bound adds. A sentence beneath gives the verdict. */
#pragma once
#include "model/model.h"
#include "shapes/picture.h"

/* Adds the bars. All their numbers come from the model's `value` and `bound`. */
void picture_gauge(struct picture *picture, const struct scene *scene);

/* The rule whose bound is shown for `state`: the one that made this step's cut, or else the
 * tightest one that is on. Returns NO_RULE if there is none. */
int gauge_rule(const struct scene *scene, const void *state);
