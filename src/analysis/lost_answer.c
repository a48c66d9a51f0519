#include "analysis/lost_answer.h"

#include "platform/clock.h"

struct setup setup_corrected(const struct setup *setup)
{
    struct setup right = *setup;
    right.on &= ~setup_family(setup, MISTAKE);
    return right;
}

static void look_for_divergence(struct lost_answer *lost)
{
    divergence_start(&lost->divergence, timeline_origin(lost->right->timeline),
                     timeline_origin(lost->wrong->timeline));
    lost->phase = LOST_ANSWER_COMPARING;
}

void lost_answer_start(struct lost_answer *lost, const struct setup *mistaken, const void *instance)
{
    struct setup right = setup_corrected(mistaken);
    struct target solution = {.kind = TO_EVENT,
                              .events = EVENT_BIT(EVENT_SOLUTION) | EVENT_BIT(EVENT_BETTER)};
    lost_answer_stop(lost);
    lost->right = player_new(run_start(&right, instance, true), NO_FLOOR);
    lost->wrong = player_new(run_start(mistaken, instance, true), NO_FLOOR);
    lost->phase = LOST_ANSWER_SOLVING;
    if (!lost->right->tree) {
        look_for_divergence(lost);
        return;
    }
    if (right.goal == GOAL_BEST) { /* the last improvement, not the first */
        player_add_target(lost->right, (struct target){.kind = TO_END});
        solution =
            (struct target){.kind = TO_EVENT, .events = EVENT_BIT(EVENT_BETTER), .backwards = true};
    }
    player_add_target(lost->right, solution);
}

static void follow_solution(struct lost_answer *lost)
{
    if (lost->right->missed) {
        look_for_divergence(lost);
        return;
    }
    lost->path = tree_path_of(lost->right->now);
    lost->phase = LOST_ANSWER_FOLLOWING;
    player_add_target(lost->wrong, (struct target){.kind = TO_PATH, .path = lost->path});
}

bool lost_answer_work(struct lost_answer *lost, double seconds)
{
    double deadline = clock_seconds() + seconds;
    if (lost->phase == LOST_ANSWER_SOLVING && player_seek(lost->right, seconds)) {
        follow_solution(lost);
    } else if (lost->phase == LOST_ANSWER_FOLLOWING && player_seek(lost->wrong, seconds)) {
        lost->step = lost->wrong->now->tally.steps;
        lost->phase = LOST_ANSWER_CUT;
        if (lost->wrong->now->event.kind != EVENT_CUT)
            look_for_divergence(lost);
    }
    while (lost->phase == LOST_ANSWER_COMPARING && clock_seconds() < deadline)
        if (!divergence_work(&lost->divergence)) {
            lost->step = lost->divergence.step;
            lost->phase = lost->step ? LOST_ANSWER_DIVERGED : LOST_ANSWER_NONE;
        }
    return lost->phase > LOST_ANSWER_IDLE && lost->phase < LOST_ANSWER_CUT;
}

void lost_answer_stop(struct lost_answer *lost)
{
    divergence_stop(&lost->divergence);
    player_free(lost->right);
    player_free(lost->wrong);
    tree_path_free(lost->path);
    *lost = (struct lost_answer){0};
}
