#include "lab/loss.h"

#include "base/clock.h"

struct setup setup_corrected(const struct setup *setup)
{
    struct setup right = *setup;
    right.on &= ~setup_family(setup, MISTAKE);
    return right;
}

static void look_for_parting(struct loss *loss)
{
    parting_start(&loss->parting, timeline_origin(loss->right->timeline),
                  timeline_origin(loss->wrong->timeline));
    loss->phase = LOSS_PARTING;
}

void loss_start(struct loss *loss, const struct setup *mistaken, const void *instance)
{
    struct setup right = setup_corrected(mistaken);
    struct target solution = {.kind = TO_EVENT,
                              .events = EVENT_BIT(EVENT_SOLUTION) | EVENT_BIT(EVENT_BETTER)};
    loss_stop(loss);
    loss->right = player_new(run_start(&right, instance, true), NO_FLOOR);
    loss->wrong = player_new(run_start(mistaken, instance, true), NO_FLOOR);
    loss->phase = LOSS_SOLVING;
    if (!loss->right->tree) {
        look_for_parting(loss);
        return;
    }
    if (right.goal == GOAL_BEST) { /* the last improvement, not the first */
        player_aim(loss->right, (struct target){.kind = TO_END});
        solution =
            (struct target){.kind = TO_EVENT, .events = EVENT_BIT(EVENT_BETTER), .backwards = true};
    }
    player_aim(loss->right, solution);
}

static void follow_solution(struct loss *loss)
{
    if (loss->right->missed) {
        look_for_parting(loss);
        return;
    }
    loss->place = place_of(loss->right->now);
    loss->phase = LOSS_FOLLOWING;
    player_aim(loss->wrong, (struct target){.kind = TO_PLACE, .place = loss->place});
}

bool loss_work(struct loss *loss, double seconds)
{
    double deadline = clock_seconds() + seconds;
    if (loss->phase == LOSS_SOLVING && player_pursue(loss->right, seconds)) {
        follow_solution(loss);
    } else if (loss->phase == LOSS_FOLLOWING && player_pursue(loss->wrong, seconds)) {
        loss->step = loss->wrong->now->tally.steps;
        loss->phase = LOSS_CUT;
        if (loss->wrong->now->event.kind != EVENT_CUT)
            look_for_parting(loss);
    }
    while (loss->phase == LOSS_PARTING && clock_seconds() < deadline)
        if (!parting_work(&loss->parting)) {
            loss->step = loss->parting.step;
            loss->phase = loss->step ? LOSS_PARTED : LOSS_NONE;
        }
    return loss->phase > LOSS_IDLE && loss->phase < LOSS_CUT;
}

void loss_stop(struct loss *loss)
{
    parting_stop(&loss->parting);
    player_free(loss->right);
    player_free(loss->wrong);
    place_free(loss->place);
    *loss = (struct loss){0};
}
