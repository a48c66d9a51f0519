#include "ui/viewer/saved_position.h"

#include "ui/viewer/course_navigation.h"

#include <string.h>

static bool same_lesson(const char *a, const char *b)
{
    return a == b || (a && b && !strcmp(a, b));
}

struct saved_position saved_position_of(const struct viewer *viewer)
{
    const struct lesson_run *lesson_run = viewer->lesson_run;
    if (viewer->lesson.navigation.returning)
        return viewer->lesson.navigation.return_to;
    return (struct saved_position){.lesson = lesson_run->lesson->name,
                                   .page = lesson_run->page,
                                   .part = viewer->lesson.text.part,
                                   .scroll = viewer->lesson.reading.slide.first,
                                   .toggles = viewer->lesson.navigation.toggles,
                                   .setup = lesson_run->setup,
                                   .instance = lesson_run_case(lesson_run),
                                   .has_step = !player_seeking(lesson_run->player),
                                   .step = lesson_run->player->now->tally.steps,
                                   .asking_state = viewer->lesson.question.state,
                                   .choice = viewer->lesson.question.choice};
}

bool saved_position_equal(const struct saved_position *a, const struct saved_position *b)
{
    return same_lesson(a->lesson, b->lesson) && a->page == b->page && a->instance == b->instance &&
           a->step == b->step && setup_equal(&a->setup, &b->setup);
}

/* Returns NULL if the page's board no longer suits the saved position. */
static void *const *instance_of(const struct viewer *viewer, const struct saved_position *position)
{
    const struct input *input = &lesson_run_page(viewer->lesson_run)->board->input;
    bool suits = input->problem == position->setup.problem && position->instance < input->count &&
                 method_suits(position->setup.method, input->instances[position->instance]);
    return suits ? &input->instances[position->instance] : NULL;
}

static bool on_its_run(const struct viewer *viewer, const struct saved_position *position)
{
    return viewer->lesson_run->instance == instance_of(viewer, position) &&
           setup_equal(&viewer->lesson_run->setup, &position->setup);
}

void saved_position_resume(struct viewer *viewer)
{
    const struct saved_position *position = &viewer->lesson.navigation.return_to;
    struct lesson_run *lesson_run = viewer->lesson_run;
    if (!viewer->lesson.navigation.returning || lesson_run->phase == LESSON_RUN_GOING ||
        lesson_run->phase == LESSON_RUN_MEASURING)
        return;
    viewer->lesson.navigation.returning = false;
    if (lesson_run->phase == LESSON_RUN_LOST || !instance_of(viewer, position))
        return;
    if (!on_its_run(viewer, position))
        viewer_retune(viewer, &position->setup, instance_of(viewer, position));
    if (position->has_step) {
        viewer_drop_preview(viewer);
        viewer_go_step(viewer, position->step);
    }
    viewer->lesson.text.part = position->part;
    viewer->lesson.reading.slide.first = position->scroll;
    viewer->lesson.navigation.toggles = position->toggles;
    if (lesson_run->has_quiz) {
        viewer->lesson.question.state = position->asking_state;
        viewer->lesson.question.choice = position->choice;
    }
}

void saved_position_return(struct viewer *viewer, struct saved_position position)
{
    if (!same_lesson(position.lesson, viewer->lesson_run->lesson->name)) {
        if (!position.lesson ||
            !(viewer = course_swap_lesson(viewer, position.lesson, position.page)))
            return;
    } else if (position.page != viewer->lesson_run->page || !on_its_run(viewer, &position) ||
               viewer->runs.ghost || viewer->lesson_run->phase != LESSON_RUN_ARRIVED) {
        viewer_turn(viewer, MIN(position.page, viewer->lesson_run->lesson->page_count - 1));
    }
    viewer->lesson.navigation.returning = true;
    viewer->lesson.navigation.return_to = position;
    saved_position_resume(viewer);
}
