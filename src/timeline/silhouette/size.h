/* size.h: how many nodes a whole tree has, and how many it would have with all rules off. */
#pragma once
#include "timeline/silhouette/silhouette.h"

#define MOST_COUNTING_SECONDS 3.0 /* an exact count that takes longer is given up */

/* An estimate of the size of a walker's tree, which may take several surveys. It starts zeroed. */
struct estimate {
    struct profile *profile; /* the latest; its owner frees it */
    int surveys;
    bool done;
};
/* Goes on with the estimate, and returns false if the time ran out first. Unless `survey` is under
 * way, the walker must be at the root. */
bool estimate_size(struct estimate *estimate, struct survey *survey, struct walker *walker,
                   double deadline);

/* An ordering or a rule that `reshapes` cuts nothing, but it may give the search another tree. So
 * the tree that is drawn may not be the one with all rules off. A baseline measures that one, and
 * then the tree after each of these rules in turn. Mistakes stay as they are. */
struct baseline;
struct baseline *baseline_new(const struct run *origin, int limit); /* borrows `origin` */
void baseline_free(struct baseline *baseline);                      /* accepts NULL */
/* Estimates the trees, and then counts them if none has over `most` nodes. Returns false if the
 * time ran out first. */
bool baseline_work(struct baseline *baseline, double most, double deadline);
bool baseline_can_count(const struct baseline *baseline, double most);
/* Given the `total` of the tree that is drawn, this fills in `whole` and what goes with it. */
void baseline_settle(const struct baseline *baseline, struct silhouette_counts *counts);
