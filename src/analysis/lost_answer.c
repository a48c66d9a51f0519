#include "analysis/lost_answer.h"

#include "platform/clock.h"

struct setup setup_corrected(const struct setup *setup)
{
    struct setup right = *setup;
    right.on &= ~setup_family(setup, MISTAKE);
    return right;
}

static void look_for_divergence(struct lost_answer *lost_answer)
{
    divergence_start(&lost_answer->divergence, timeline_origin(lost_answer->right->timeline),
                     timeline_origin(lost_answer->wrong->timeline));
    lost_answer->phase = LOST_ANSWER_COMPARING;
}

void lost_answer_start(struct lost_answer *lost_answer, const struct setup *mistaken,
                       const void *instance)
{
    struct setup right = setup_corrected(mistaken);
    struct target solution = {.kind = TO_EVENT,
                              .events = EVENT_BIT(EVENT_SOLUTION) | EVENT_BIT(EVENT_BETTER)};
    lost_answer_stop(lost_answer);
    lost_answer->right = player_new(run_start(&right, instance, true), NO_FLOOR);
    lost_answer->wrong = player_new(run_start(mistaken, instance, true), NO_FLOOR);
    lost_answer->phase = LOST_ANSWER_SOLVING;
    if (!lost_answer->right->tree) {
        look_for_divergence(lost_answer);
        return;
    }
    if (right.goal == GOAL_BEST) { /* the last improvement, not the first */
        player_add_target(lost_answer->right, (struct target){.kind = TO_END});
        solution =
            (struct target){.kind = TO_EVENT, .events = EVENT_BIT(EVENT_BETTER), .backwards = true};
    }
    player_add_target(lost_answer->right, solution);
}

static void follow_solution(struct lost_answer *lost_answer)
{
    if (lost_answer->right->missed) {
        look_for_divergence(lost_answer);
        return;
    }
    lost_answer->path = tree_path_of(lost_answer->right->now);
    lost_answer->phase = LOST_ANSWER_FOLLOWING;
    player_add_target(lost_answer->wrong,
                      (struct target){.kind = TO_PATH, .path = lost_answer->path});
}

bool lost_answer_work(struct lost_answer *lost_answer, double seconds)
{
    double deadline = clock_seconds() + seconds;
    if (lost_answer->phase == LOST_ANSWER_SOLVING && player_seek(lost_answer->right, seconds)) {
        follow_solution(lost_answer);
    } else if (lost_answer->phase == LOST_ANSWER_FOLLOWING &&
               player_seek(lost_answer->wrong, seconds)) {
        lost_answer->step = lost_answer->wrong->now->tally.steps;
        lost_answer->phase = LOST_ANSWER_CUT;
        if (lost_answer->wrong->now->event.kind != EVENT_CUT)
            look_for_divergence(lost_answer);
    }
    while (lost_answer->phase == LOST_ANSWER_COMPARING && clock_seconds() < deadline)
        if (!divergence_work(&lost_answer->divergence)) {
            lost_answer->step = lost_answer->divergence.step;
            lost_answer->phase = lost_answer->step ? LOST_ANSWER_DIVERGED : LOST_ANSWER_NONE;
        }
    return lost_answer->phase > LOST_ANSWER_IDLE && lost_answer->phase < LOST_ANSWER_CUT;
}

void lost_answer_stop(struct lost_answer *lost_answer)
{
    divergence_stop(&lost_answer->divergence);
    player_free(lost_answer->right);
    player_free(lost_answer->wrong);
    tree_path_free(lost_answer->path);
    *lost_answer = (struct lost_answer){0};
}
