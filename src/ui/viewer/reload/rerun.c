#include "ui/viewer/reload/rerun.h"

#include "lesson/programs/switches.h"
#include "ui/viewer/private.h"

#include <string.h>

bool rerun_suits(const struct viewer *viewer, const struct lesson *next)
{
    int page = viewer->lesson_run->page;
    return viewer->lesson_run->setup.problem->source && page < next->page_count &&
           next->pages[page].setup.problem->source;
}

static struct background_result whole_run(const struct lesson_run *lesson_run)
{
    /* A program's run has a time limit of its own. */
    return background_ask(lesson_run->background, BACKGROUND_WHAT_IF, &lesson_run->setup,
                          lesson_run->instance, 1, FOR_SECONDS(TOTALS_SECONDS));
}

bool rerun_measure_old(struct viewer *viewer)
{
    return !viewer->lesson_run->setup.problem->source || whole_run(viewer->lesson_run).over;
}

/* The setup of the page in `next`, with the switches that the reader has flipped. */
static struct setup carried_setup(const struct lesson_run *old, const struct lesson *next)
{
    struct setup setup = next->pages[old->page].setup;
    unsigned usual = next->file ? lesson_run_page(old)->setup.on : setup_rules(&old->setup),
             flipped = usual ^ old->setup.on;
    setup.on |= switches_matching(old->setup.problem, flipped & old->setup.on, setup.problem);
    setup.on &= ~switches_matching(old->setup.problem, flipped & ~old->setup.on, setup.problem);
    return setup;
}

/* A pane that the new version has no use for is left out. */
static void restore_panes(struct pane_set *set, const struct pane_set *old,
                          const struct setup *setup)
{
    memcpy(set->at, old->at, sizeof set->at);
    set->count = old->count;
    set->listed = old->listed;
    set->needed = old->needed;
    set->wants_silhouette = old->wants_silhouette;
    set->silhouette_leads = old->silhouette_leads;
    set->focus = old->focus;
    set->zoomed = old->zoomed;
    set->temporary = old->temporary;
    for (int i = 0; i < old->count; i++)
        if (!pane_suits(old->at[i], setup)) {
            pane_set_focus(set, NO_FOCUS);
            if (pane_set_find(set, old->at[i]) != NO_FOCUS)
                pane_set_remove(set, old->at[i]);
        }
    if (!set->count)
        pane_set_use_usual(set, setup);
}

void rerun_show(struct viewer *viewer, struct lesson *next)
{
    const struct lesson_run *old = viewer->lesson_run;
    const struct solved *whole = whole_run(old).solved;
    struct solved before = {.status = whole->status, .tally = whole->tally};
    buf_add_bytes(&before.answer, buf_text(&whole->answer), whole->answer.length);
    struct setup setup = carried_setup(old, next);
    const struct run *now = old->player->now;
    struct target place = {.kind = now->event.kind == EVENT_DONE ? TO_END : TO_STEP,
                           .step = now->tally.steps};
    struct pane_set old_panes = viewer->panes;
    enum ghost_labels ghost_labels = viewer->runs.ghost_labels;
    bool same_kind = setup.method == old->setup.method;

    struct saved_position position = saved_position_of(viewer);

    if (!next->file)
        next->pages->setup = setup;
    viewer_replace_lesson(viewer, next, position.page);
    /* A lesson's page finds its own step, which may have moved. */
    position.setup = setup;
    position.has_step = false;
    if (!next->file) {
        viewer_go(viewer, place);
    } else if (!setup_equal(&setup, &next->pages[position.page].setup)) {
        viewer->lesson.navigation.returning = true;
        viewer->lesson.navigation.return_to = position;
        saved_position_resume(viewer);
    }
    if (same_kind)
        restore_panes(&viewer->panes, &old_panes, &setup);
    viewer->runs.ghost_labels = ghost_labels;
    viewer->lesson.reload.rerun = (struct rerun){setup, before};
}

void rerun_forget(struct rerun *rerun)
{
    solved_free(&rerun->before);
    *rerun = (struct rerun){0};
}
