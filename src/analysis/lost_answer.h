/* lost_answer.h: the step at which a run with a mistake loses the right answer.
 *
 * That is where it cuts the path to the correct run's solution. If it never does, as when it
 * invents a solution or only wastes work, it is the first step at which the two runs differ. */
#pragma once
#include "analysis/divergence.h"
#include "timeline/player.h"

/* It owns two players, and borrows the instance. A zeroed one is not searching. */
struct lost_answer {
    enum {
        LOST_ANSWER_IDLE,
        LOST_ANSWER_SOLVING,
        LOST_ANSWER_FOLLOWING,
        LOST_ANSWER_COMPARING,
        LOST_ANSWER_CUT,
        LOST_ANSWER_DIVERGED,
        LOST_ANSWER_NONE
    } phase;
    struct player *right, *wrong;
    struct tree_path *path; /* of the right solution */
    struct divergence divergence;
    uint64_t step; /* under LOST_ANSWER_CUT and LOST_ANSWER_DIVERGED */
};

void lost_answer_start(struct lost_answer *lost, const struct setup *mistaken,
                       const void *instance);
bool lost_answer_work(struct lost_answer *lost, double seconds); /* false once it is over */
void lost_answer_stop(struct lost_answer *lost);

struct setup setup_corrected(const struct setup *setup); /* with no mistake on */
