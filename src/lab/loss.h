/* loss.h: the step at which a run with a mistake loses the right answer.
 *
 * That is where it cuts the way to the right run's solution. If it never does, as when it invents
 * a solution or only wastes work, it is the first step at which the two runs part. */
#ifndef LOSS_H
#define LOSS_H
#include "lab/parting.h"
#include "timeline/player.h"

/* Zeroed, it is not looking. */
struct loss {
    enum {
        LOSS_IDLE,
        LOSS_SOLVING,
        LOSS_FOLLOWING,
        LOSS_PARTING,
        LOSS_CUT,
        LOSS_PARTED,
        LOSS_NONE
    } phase;
    struct player *right, *wrong;
    struct place *place; /* of the right solution */
    struct parting parting;
    uint64_t step; /* under LOSS_CUT and LOSS_PARTED */
};

void loss_start(struct loss *loss, const struct setup *mistaken, const void *instance);
bool loss_work(struct loss *loss, double seconds); /* false once the phase is the answer */
void loss_stop(struct loss *loss);

struct setup setup_corrected(const struct setup *setup); /* with no mistake on */
#endif
