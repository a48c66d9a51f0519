/* lost_answer.h: the step at which a run with a mistake loses the right answer.
 *
 * That is where it cuts the way to the right run's solution. If it never does, as when it invents
 * a solution or only wastes work, it is the first step at which the two runs part. */
#pragma once
#include "analysis/divergence.h"
#include "timeline/player.h"

/* Zeroed, it is not looking. */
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

void lost_answer_start(struct lost_answer *lost_answer, const struct setup *mistaken,
                       const void *instance);
bool lost_answer_work(struct lost_answer *lost_answer,
                      double seconds); /* false once the phase is the answer */
void lost_answer_stop(struct lost_answer *lost_answer);

struct setup setup_corrected(const struct setup *setup); /* with no mistake on */
