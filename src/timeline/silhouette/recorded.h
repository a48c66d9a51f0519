/* recorded.h: the silhouette of a user's own program, laid out from its census.
 *
 * A program does not say what lies below a cut, so its unpruned tree is not known. Here a call
 * shares its interval equally among the calls and the cuts that it really made. A cut is drawn as a
 * mass down to the deepest level, and has no size. In a long run, the census has only the top of
 * the tree in full. The levels below follow the rates of cuts in the part that was recorded. */
#pragma once
#include "timeline/silhouette/silhouette.h"

struct recorded_map {
    struct silhouette_map map; /* its counts have only the searched nodes */
    bool estimated;            /* some of its curtain comes from those rates */
    bool has_main;             /* there are several roots, so level 0 stands for their caller */
    uint64_t *steps;           /* for each column, a step that is drawn there; 0 if none is */
};

bool recorded_serves(const struct setup *setup);
/* NULL until the program has made a call. With `hides_future`, a call that the search has not yet
 * reached shows nothing of what will happen in it. */
struct recorded_map *recorded_map(const struct run *now, int room, bool hides_future,
                                  struct arena *arena);
