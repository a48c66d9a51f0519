/* moves.c: the actions that move through steps, pages and lessons. */
#include "analysis/scores.h"
#include "base/number.h"
#include "ui/dialogs.h"
#include "ui/viewer/actions.h"

static uint64_t step_now(const struct viewer *viewer)
{
    return viewer_player(viewer)->now->tally.steps;
}

void act_step(struct viewer *viewer, int by)
{
    uint64_t step = step_now(viewer),
             first = timeline_origin(viewer_player(viewer)->timeline)->tally.steps;
    viewer_go_step(viewer,
                   by > 0 ? step + 1 : step - (step > first + (viewer->runs.ghost != NULL)));
}

static void go_to_event(struct viewer *viewer, int kind, bool backwards)
{
    const char *coarse = setup_message(&viewer->lesson_run->setup, "coarse-steps");
    uint64_t events = kind == EVENT_START ? events_named(coarse ? coarse : "iteration enter done")
                                          : EVENT_BIT(kind);
    events |= kind == EVENT_SOLUTION ? EVENT_BIT(EVENT_BETTER) : 0;
    viewer_go(viewer, (struct target){.kind = TO_EVENT, .events = events, .backwards = backwards});
}

void act_next(struct viewer *viewer, int kind)
{
    go_to_event(viewer, kind, false);
}

void act_previous(struct viewer *viewer, int kind)
{
    go_to_event(viewer, kind, true);
}

/* Where there is no subtree to step over or out of, act_over and act_out take a coarse step. */
void act_over(struct viewer *viewer, int unused)
{
    if (viewer_player(viewer)->tree &&
        (viewer_player(viewer)->now->depth >= 0 || !step_now(viewer)))
        viewer_go(viewer, (struct target){.kind = TO_OVER});
    else
        act_next(viewer, EVENT_START);
}

void act_out(struct viewer *viewer, int unused)
{
    if (viewer_player(viewer)->tree && viewer_player(viewer)->now->depth >= 0)
        viewer_go(viewer, (struct target){.kind = TO_OUT});
    else
        act_previous(viewer, EVENT_START);
}

void act_end(struct viewer *viewer, int last)
{
    viewer_go(viewer, (struct target){.kind = last ? TO_END : TO_STEP});
}

static bool go_to_typed(void *data, const char *text, struct error *err)
{
    struct viewer *viewer = data;
    viewer_drop_preview(viewer);
    uint64_t step, first = timeline_origin(viewer_player(viewer)->timeline)->tally.steps;
    if (!number_whole(text, &step))
        return FAIL(err, NOWHERE, "ui.want-step");
    viewer_go_step(viewer, first + MIN(step, UINT64_MAX - first));
    return true;
}

void act_go_to(struct viewer *viewer, int unused)
{
    dialog_prompt(viewer->screen.app, (struct prompt){.title = message("ui.actions.go-to"),
                                                      .entered = go_to_typed,
                                                      .data = viewer});
}

bool viewer_within_stretch(const struct viewer *viewer)
{
    const struct lesson_run *lesson_run = viewer->lesson_run;
    return lesson_run_page(lesson_run)->has_play && lesson_run->phase == LESSON_RUN_ARRIVED &&
           !viewer->runs.ghost && !lesson_run_strayed(lesson_run);
}

void act_play(struct viewer *viewer, int unused)
{
    uint64_t end = viewer->lesson_run->marks[viewer->lesson_run->page].end;
    if (viewer->playback.playing)
        viewer->playback.playing = false;
    else
        viewer_play(viewer,
                    viewer_within_stretch(viewer) && step_now(viewer) < end ? end : UINT64_MAX);
}

void act_speed(struct viewer *viewer, int by)
{
    playback_change_speed(&viewer->playback, by);
    NOTIFY(viewer, "ui.speed-now", "speed",
           playback_speed_text(&viewer->playback, (char[FORMAT_SIZE]){0}));
}

void act_case(struct viewer *viewer, int by)
{
    const struct input *input = &lesson_run_page(viewer->lesson_run)->board->input;
    int at = (lesson_run_case(viewer->lesson_run) + by + input->count) % input->count;
    struct setup setup = viewer->lesson_run->setup;
    if (!method_suits(setup.method, input->instances[at]))
        setup = setup_under(&setup, method_usual(setup.problem, input->instances[at]), false);
    if (input->count > 1)
        viewer_retune(viewer, &setup, &input->instances[at]);
}
