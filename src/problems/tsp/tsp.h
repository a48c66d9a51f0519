/* tsp.h: what the files of `tsp` share. */
#pragma once
#include "model/local_model.h"
#include "problems/tsp/cities.h"

enum {
    TOLL_BOUND = ROUTE_RULE_END,
    NEW_TOLLS,
    GOOD_TOUR_FIRST,
    EXACT_RULE_END,
    NEAREST_START = EXACT_RULE_END,
    NEIGHBOURS,
    CHAINS,
    CHANGED_ONLY,
    NEAR_KICKS,
    COLD_START
};

void tsp_parse(struct reader *in, struct input *input);

/* The exact search (exact.c). */
extern const struct model exact_model;
void exact_prepare(void *instance, const struct setup *setup, struct arena *arena);
void exact_vars(const struct scene *scene, struct template_vars *vars);
void exact_draw(const struct scene *scene, struct picture *picture);

/* Local search (tour.c, iterated.c and tour_view.c). */
extern const struct local_model tour_model, iterated_model;
void tour_vars(const struct scene *scene, struct template_vars *vars);
void tour_draw(const struct scene *scene, struct picture *picture);
