/* tsp.h: what the files of `tsp` share. The exact search is in shared/route.c. */
#pragma once
#include "model/local_model.h"
#include "problems/shared/route.h"

enum { MOST_CITIES = 1000 };
enum { COLD_START = ROUTE_RULE_END };

/* The state of local search. Under randomised greedy, it is a tour of only some of the cities. */
struct tour {
    int count;
    uint16_t city[MOST_CITIES];
};

void tsp_parse(struct reader *in, struct input *input);

extern const struct local_model tour_model;
void tour_vars(const struct scene *scene, struct template_vars *vars);
void tour_draw(const struct scene *scene, struct picture *picture);
