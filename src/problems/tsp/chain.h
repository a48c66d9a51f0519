/* chain.h: Lin and Kernighan's search for a chain of 2-opt moves that shortens a tour.
 *
 * Taking out the edge from `base` to `loose` leaves a path. Each link of the chain joins the loose
 * end to another city and takes out an edge there, which leaves a path with a new loose end. Closed
 * with an edge back to `base`, that is a 2-opt move. A link may make the tour longer, so long as
 * the path stays shorter than the tour was. */
#pragma once
#include "problems/tsp/tour.h"

enum { MOST_LINKS = 12 };

struct chain {
    int base, loose;
    int count;                  /* of links; 0 if no chain was found */
    uint16_t joins[MOST_LINKS]; /* the city that each link joins the loose end to */
};

/* Looks for a chain from either edge of `base`. Returns how many links it considered. */
uint64_t chain_find(const struct context *ctx, const struct tour *tour, int base,
                    struct chain *chain);
