/* moves.c: the actions that move through steps, pages and lessons. */
#include "base/number.h"
#include "lesson/course.h"
#include "ui/actions.h"
#include "ui/dialogs.h"

#include <string.h>

static uint64_t step_now(const struct stage *stage)
{
    return stage_player(stage)->now->tally.steps;
}

void act_step(struct stage *stage, int by)
{
    uint64_t step = step_now(stage),
             first = timeline_origin(stage_player(stage)->timeline)->tally.steps;
    stage_go_step(stage, by > 0 ? step + 1 : step - (step > first + (stage->ghost != NULL)));
}

static void go_to_event(struct stage *stage, int kind, bool backwards)
{
    const char *coarse = setup_words(&stage->tour->setup, "coarse-steps");
    uint64_t events = kind == EVENT_START ? events_named(coarse ? coarse : "iteration enter done")
                                          : EVENT_BIT(kind);
    events |= kind == EVENT_SOLUTION ? EVENT_BIT(EVENT_BETTER) : 0;
    stage_go(stage, (struct target){.kind = TO_EVENT, .events = events, .backwards = backwards});
}

void act_next(struct stage *stage, int kind)
{
    go_to_event(stage, kind, false);
}

void act_previous(struct stage *stage, int kind)
{
    go_to_event(stage, kind, true);
}

/* Where there is no subtree to go over or out of, these take a coarse step. */
void act_over(struct stage *stage, int unused)
{
    if (stage_player(stage)->tree && (stage_player(stage)->now->depth >= 0 || !step_now(stage)))
        stage_go(stage, (struct target){.kind = TO_OVER});
    else
        act_next(stage, EVENT_START);
}

void act_out(struct stage *stage, int unused)
{
    if (stage_player(stage)->tree && stage_player(stage)->now->depth >= 0)
        stage_go(stage, (struct target){.kind = TO_OUT});
    else
        act_previous(stage, EVENT_START);
}

void act_end(struct stage *stage, int last)
{
    stage_go(stage, (struct target){.kind = last ? TO_END : TO_STEP});
}

static bool go_to_typed(void *data, const char *text, struct error *err)
{
    struct stage *stage = data;
    stage_drop_preview(stage);
    uint64_t step, first = timeline_origin(stage_player(stage)->timeline)->tally.steps;
    if (!number_whole(text, &step))
        return FAIL(err, NOWHERE, "ui.want-step");
    stage_go_step(stage, first + MIN(step, UINT64_MAX - first));
    return true;
}

void act_go_to(struct stage *stage, int unused)
{
    dialog_prompt(
        stage->screen.app,
        (struct prompt){.title = words("ui.actions.go-to"), .entered = go_to_typed, .data = stage});
}

bool stage_within_stretch(const struct stage *stage)
{
    const struct tour *tour = stage->tour;
    return tour_page(tour)->has_play && tour->phase == TOUR_ARRIVED && !stage->ghost &&
           !tour_strayed(tour);
}

void act_play(struct stage *stage, int unused)
{
    uint64_t end = stage->tour->marks[stage->tour->page].end;
    if (stage->playing)
        stage->playing = false;
    else
        stage_play(stage, stage_within_stretch(stage) && step_now(stage) < end ? end : UINT64_MAX);
}

void act_speed(struct stage *stage, int by)
{
    stage_change_speed(stage, by);
    NOTIFY(stage, "ui.speed-now", "speed", stage_speed_text(stage, (char[FORMAT_SIZE]){0}));
}

struct stage *stage_swap_lesson(struct stage *stage, const char *id, int page)
{
    struct app *app = stage->screen.app;
    struct error err;
    struct lesson *lesson = lesson_open(id, &app->overrides, &(bool){false}, &err);
    struct stage *next =
        lesson ? stage_open(app, lesson, MIN(page, lesson->page_count - 1), &err) : NULL;
    if (!next) {
        error_format(&err, &stage->notice);
        return NULL;
    }
    next->remote = stage->remote;
    next->remote.toggles = 0;
    next->remote.returning = false;
    stage->remote = (struct remote){0};
    screen_close(&stage->screen);
    return next;
}

void act_case(struct stage *stage, int by)
{
    const struct input *input = &tour_page(stage->tour)->board->input;
    ptrdiff_t at = (stage->tour->instance - input->instances + by + input->count) % input->count;
    struct setup setup = stage->tour->setup;
    if (!method_suits(setup.method, input->instances[at]))
        setup = setup_under(&setup, method_usual(setup.problem, input->instances[at]), false);
    if (input->count > 1)
        stage_retune(stage, &setup, &input->instances[at]);
}
