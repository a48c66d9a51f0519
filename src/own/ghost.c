#include "own/ghost.h"

#include "own/page.h"

#include <stdlib.h>

/* In spaces between two marks: how far into a run a cut may be, and how far its ghost is followed.
 */
enum { FURTHEST_CUT = 512, FOLLOWED = 16, OUTLINE_STEPS = 1 << 18 };
#define GHOST_SECONDS 5.0

bool own_ghost_possible(const struct run *run, uint64_t step)
{
    return own_outline(own_program_of(run->setup))->kind == SEARCH_CALLS &&
           step <= FURTHEST_CUT * page_spacing(run);
}

void own_ghost_start(struct own_ghost *ghost, const struct run *at_cut)
{
    size_t count = (size_t)at_cut->depth + 1;
    uint64_t *ancestors = xcalloc(count + 1, sizeof *ancestors), step = at_cut->tally.steps;
    for (int depth = 0; depth <= at_cut->depth; depth++)
        ancestors[depth] = own_call(at_cut, depth)->number;
    int rule = at_cut->event.rule;
    *ghost = (struct own_ghost){
        .job = own_job_start(at_cut->shared->source,
                             &(struct own_plan){.off = page_rules_off(at_cut),
                                                .seconds = GHOST_SECONDS,
                                                .last = step + FOLLOWED * page_spacing(at_cut),
                                                .deepest = DEEPEST_MARKED,
                                                .marks = true,
                                                .quick = QUICK_BEFORE_WINDOW,
                                                .from = step - 1,
                                                .to = step - 1,
                                                .outline = OUTLINE_STEPS,
                                                .flip = step,
                                                .flipped_rule = rule,
                                                .ancestors = ancestors,
                                                .ancestor_count = count,
                                                .low_priority = true}),
        .step = step,
        .nodes_before = at_cut->tally.nodes,
        .call = count ? ancestors[count - 1] : 0,
        .reach = own_recording(at_cut)->outline->conditions[rule - 1].reach};
    free(ancestors);
}

/* Returns the step at which the ghost ends, or NULL if that has not been written yet. */
static const struct own_step *find_end(const struct own_ghost *ghost)
{
    const struct own_recording *recording = &ghost->job->recording;
    const struct own_step *first = own_step_numbered(recording, ghost->step);
    if (!first || (first->kind != 'e' && ghost->reach != REACH_REST))
        return first;
    uint64_t call = ghost->reach == REACH_REST ? ghost->call : first->number;
    for (const struct own_step *step = first; step < recording->steps + recording->step_count;
         step++)
        if (step->kind == 'b' && recording->steps[step->link].number == call)
            return step;
    return NULL;
}

bool own_ghost_work(struct own_ghost *ghost)
{
    const struct own_recording *recording = &ghost->job->recording;
    bool is_over = own_job_work(ghost->job);
    const struct own_step *end = find_end(ghost);
    if (!end && !is_over)
        return false;
    bool followed = end || own_step_numbered(recording, ghost->step);
    uint64_t nodes = end ? end->nodes : recording->latest.nodes;
    ghost->nodes = followed && nodes > ghost->nodes_before ? nodes - ghost->nodes_before : 0;
    /* A program that finishes within the ghost has left it by exit(). */
    ghost->exact =
        ghost->reach != REACH_SEVERAL && followed && (end || recording->ending == ENDING_FINISHED);
    if (end && end->kind == 'c' && ghost->exact &&
        !recording->outline->conditions[end->which].is_goal)
        ghost->also = end->which + 1;
    return true;
}

void own_ghost_stop(struct own_ghost *ghost)
{
    own_job_free(ghost->job);
    *ghost = (struct own_ghost){0};
}
