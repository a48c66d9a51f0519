#include "ui/moment.h"

#include "ui/actions.h"

#include <string.h>

static bool same_lesson(const char *a, const char *b)
{
    return a == b || (a && b && !strcmp(a, b));
}

struct moment moment_of(const struct stage *stage)
{
    const struct tour *tour = stage->tour;
    if (stage->remote.returning)
        return stage->remote.return_to;
    return (struct moment){.lesson = tour->lesson->name,
                           .page = tour->page,
                           .part = stage->speech.part,
                           .toggles = stage->remote.toggles,
                           .setup = tour->setup,
                           .instance =
                               (int)(tour->instance - tour_page(tour)->board->input.instances),
                           .has_step = !player_hunting(tour->player),
                           .step = tour->player->now->tally.steps,
                           .asking_state = stage->asking.state,
                           .choice = stage->asking.choice};
}

bool moment_equal(const struct moment *a, const struct moment *b)
{
    return same_lesson(a->lesson, b->lesson) && a->page == b->page && a->instance == b->instance &&
           a->step == b->step && setup_equal(&a->setup, &b->setup);
}

/* NULL if the page's board is no longer the one that the moment was taken on. */
static void *const *instance_of(const struct stage *stage, const struct moment *moment)
{
    const struct input *input = &tour_page(stage->tour)->board->input;
    bool suits = input->problem == moment->setup.problem && moment->instance < input->count &&
                 method_suits(moment->setup.method, input->instances[moment->instance]);
    return suits ? &input->instances[moment->instance] : NULL;
}

static bool on_its_run(const struct stage *stage, const struct moment *moment)
{
    return stage->tour->instance == instance_of(stage, moment) &&
           setup_equal(&stage->tour->setup, &moment->setup);
}

void moment_resume(struct stage *stage)
{
    const struct moment *moment = &stage->remote.return_to;
    struct tour *tour = stage->tour;
    if (!stage->remote.returning || tour->phase == TOUR_GOING || tour->phase == TOUR_MEASURING)
        return;
    stage->remote.returning = false;
    if (tour->phase == TOUR_LOST || !instance_of(stage, moment))
        return;
    if (!on_its_run(stage, moment))
        stage_retune(stage, &moment->setup, instance_of(stage, moment));
    if (moment->has_step) {
        stage_drop_preview(stage);
        stage_go_step(stage, moment->step);
    }
    stage->speech.part = moment->part;
    stage->remote.toggles = moment->toggles;
    if (tour->has_quiz) {
        stage->asking.state = moment->asking_state;
        stage->asking.choice = moment->choice;
    }
}

void moment_return(struct stage *stage, struct moment moment)
{
    if (!same_lesson(moment.lesson, stage->tour->lesson->name)) {
        if (!moment.lesson || !(stage = stage_swap_lesson(stage, moment.lesson, moment.page)))
            return;
    } else if (moment.page != stage->tour->page || !on_its_run(stage, &moment) || stage->ghost ||
               stage->tour->phase != TOUR_ARRIVED) {
        stage_turn(stage, MIN(moment.page, stage->tour->lesson->page_count - 1));
    }
    stage->remote.returning = true;
    stage->remote.return_to = moment;
    moment_resume(stage);
}
