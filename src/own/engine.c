#include "own/page.h"

#include <stdlib.h>

/* Every flipped switch is first tried for this long, all at the same time. Those that need longer
 * then take turns, since a program with a condition off may fill the memory. */
#define BRIEF_SECONDS 0.05
enum { POLLS_AT_ONCE = 2 };

struct own_run {
    struct run run;
    int32_t next;        /* the index of the first written step that it has not taken */
    int32_t open;        /* the innermost open call */
    uint32_t tried;      /* that call's children so far */
    struct own_job *job; /* of a run that only counts */
    bool brief;
};

static const struct own_step *written(const struct run *run, int32_t index)
{
    const struct own_recording *recording = own_recording(run);
    return index >= 0 && (size_t)index < recording->step_count ? &recording->steps[index] : NULL;
}

const struct own_step *own_step(const struct run *run)
{
    const struct own_step *last = written(run, ((const struct own_run *)run)->next - 1);
    return last && last->number == run->tally.steps - (run->event.kind == EVENT_DONE) ? last : NULL;
}

const struct own_step *own_call(const struct run *run, int depth)
{
    return written(run,
                   own_ancestor(own_recording(run), ((const struct own_run *)run)->open, depth));
}

static void count_firings(struct run *run, int condition, uint64_t times)
{
    bool is_goal = own_outline(own_program_of(run->setup))->conditions[condition].is_goal;
    *(is_goal ? &run->tally.solutions : &run->tally.cuts[condition + 1]) += times;
    run->outcome.count = run->tally.solutions;
}

/* No count may fall, even if the program does not repeat itself. */
static void raise_tally(struct run *run, const struct own_totals *totals)
{
    struct tally old = run->tally, *tally = &run->tally;
    *tally = (struct tally){old.steps, MAX(old.nodes, totals->nodes), .rounds = old.rounds};
    for (int i = 0; i + 1 < run->setup->problem->rule_end; i++) {
        count_firings(run, i, totals->fired[i]);
        tally->cuts[i + 1] = MAX(tally->cuts[i + 1], old.cuts[i + 1]);
    }
    run->outcome.count = tally->solutions = MAX(tally->solutions, old.solutions);
}

static void end_run(struct run *run, const struct own_job *job)
{
    static const enum run_status statuses[ENDINGS] = {
        [ENDING_FINISHED] = RUN_COMPLETE,   [ENDING_TIME] = RUN_OUT_OF_STEPS,
        [ENDING_STEPS] = RUN_OUT_OF_STEPS,  [ENDING_DEPTH] = RUN_OUT_OF_STEPS,
        [ENDING_OUTPUT] = RUN_OUT_OF_STEPS, [ENDING_STACK] = RUN_CRASHED,
        [ENDING_MEMORY] = RUN_OUT_OF_STEPS, [ENDING_CRASH] = RUN_CRASHED};
    raise_tally(run, &job->recording.latest);
    run_finish(run);
    run->status = statuses[job->recording.ending];
    run->outcome.found = true;
}

static void start_counting(struct own_run *own, bool brief)
{
    const struct run *run = &own->run;
    const struct own_input *input = run->ctx.in;
    own_job_free(own->job);
    own->brief = brief && input->program->seconds > BRIEF_SECONDS;
    own->job = own_job_start(
        input,
        &(struct own_plan){.off = page_rules_off(run),
                           .seconds = own->brief ? BRIEF_SECONDS : 0,
                           .last = run->setup->max_steps == UINT64_MAX ? 0 : run->setup->max_steps,
                           .marks = true,
                           .quick = run->setup->max_steps == UINT64_MAX ? QUICK_ALL : FOLLOW_ALL,
                           .low_priority = true});
}

/* The program cannot be held at a step, so this may go past `until`, or take no step. */
static void count_more(struct own_run *own)
{
    struct run *run = &own->run;
    if (!own->job || (own->brief && own->job->recording.ending == ENDING_TIME))
        start_counting(own, !own->job);
    own_job_work(own->job);
    const struct own_recording *recording = &own->job->recording;
    run->tally.steps = MAX(run->tally.steps, recording->latest.steps);
    raise_tally(run, &recording->latest);
    if (recording->ending && !(own->brief && recording->ending == ENDING_TIME))
        end_run(run, own->job);
}

static struct event event_of(const struct run *run, const struct own_step *step)
{
    const struct own_recording *recording = own_recording(run);
    struct event event = {.depth = step->depth, .move = (move_t)step->number};
    if (step->kind == 'e') {
        event.kind = step->depth ? EVENT_ENTER : EVENT_ROUND;
    } else if (step->kind == 'b') {
        event = (struct event){EVENT_BACK, .depth = step->depth + 1,
                               .move = (move_t)recording->steps[step->link].number};
    } else if (step->kind != 'c') {
        event.kind = step->kind == 'p' ? EVENT_PUSH : EVENT_POP;
    } else if (recording->outline->conditions[step->which].is_goal) {
        event.kind = EVENT_SOLUTION;
    } else {
        event.kind = EVENT_CUT;
        event.rule = step->which + 1;
        event.depth++;
    }
    return event;
}

static void take_step(struct own_run *own, const struct own_step *step)
{
    struct run *run = &own->run;
    own->next++;
    own->open = step->open;
    own->tried = step->tried;
    run->depth = step->depth;
    run->tally.steps = step->number;
    run->tally.nodes = MAX(run->tally.nodes, step->nodes);
    if (step->kind == 'c')
        count_firings(run, step->which, 1);
    run->event = event_of(run, step);
    run->tally.rounds += run->event.kind == EVENT_ROUND;
}

/* After a page's last step, only the census's marks tell which of the open calls have ended. */
static void leave_calls(struct own_run *own, int kept)
{
    if (own->run.depth < kept)
        return;
    const struct own_step *left = own_call(&own->run, kept);
    own->open = left->link;
    own->tried = left->index + 1;
    own->run.depth = kept - 1;
}

/* Goes over steps that were not written, as far as `until`, the next mark or the next written step.
 */
static void pass_steps(struct own_run *own, uint64_t until, const struct own_step *next)
{
    struct run *run = &own->run;
    const struct own_recording *census = &own_census(run)->recording;
    size_t ahead = (size_t)own_mark_before(census, run->tally.steps) + 1;
    const struct own_mark *mark = ahead < census->mark_count ? &census->marks[ahead] : NULL;
    until = MIN(until, next ? next->number - 1 : until);
    run->tally.steps = MIN(until, mark ? mark->totals.steps : until);
    run->event = (struct event){.kind = EVENT_START, .depth = run->depth};
    if (mark && run->tally.steps == mark->totals.steps) {
        raise_tally(run, &mark->totals);
        if (!next && page_of(run)->from)
            leave_calls(own, mark->kept);
    }
    if (next && run->tally.steps + 1 == next->number && next->totals >= 0) {
        raise_tally(run, &own_recording(run)->totals[next->totals]);
        own->tried = next->kind == 'e' || next->kind == 'c' ? next->index : own->tried;
    }
    if (!next && census->ending && run->tally.steps == census->latest.steps) {
        raise_tally(run, &census->latest);
        leave_calls(own, census->depth);
    }
}

/* The last step that is known so far. The totals before a written step arrive before that step
 * does, so until it has, the last step that they cover is held back. */
static uint64_t known_steps(const struct run *run)
{
    const struct own_job *census = own_census(run);
    const struct own_recording *page = own_recording(run);
    uint64_t counted = census->recording.latest.steps,
             last = page->step_count ? page->steps[page->step_count - 1].number : 0;
    return own_job_over(census) ? counted : MAX(last, counted - (counted > 0));
}

static void advance(struct run *run, uint64_t until, int floor)
{
    struct own_run *own = (struct own_run *)run;
    if (!run->shared->rewinds) {
        count_more(own);
        return;
    }
    struct own_page *page = page_of(run);
    for (int i = 0; i < POLLS_AT_ONCE && known_steps(run) < until; i++)
        own_job_poll(page->census->job);
    uint64_t known = known_steps(run), first = run->tally.steps;
    while (run->tally.steps < MIN(until, known) &&
           (run->tally.steps == first || run->depth >= floor)) {
        const struct own_step *next = written(run, own->next);
        if (next && next->number == run->tally.steps + 1)
            take_step(own, next);
        else
            pass_steps(own, MIN(until, known), next);
    }
    run->unrecorded =
        run->tally.steps && (run->tally.steps <= page->from || run->tally.steps > page->to);
    if (run->tally.steps == known && known < until && own_job_over(page->census->job) &&
        (run->tally.steps == first || run->depth >= floor))
        end_run(run, page->census->job);
}

static void start(struct run *run)
{
    struct own_input *input = run->shared->instance;
    ((struct own_run *)run)->open = NOT_RECORDED;
    run->ctx.limit = INT_MAX;
    if (run->shared->rewinds)
        run->shared->tables = input->page = input->page ? input->page : page_first(run);
}

static void release(struct run *run)
{
    own_job_free(((struct own_run *)run)->job);
}

static void fill_scene(const struct run *run, struct scene *scene, struct arena *arena)
{
    scene->state = run;
    scene->from = run->event.kind == EVENT_DONE ? NULL : own_step(run);
}

static struct level level(const struct run *run, int depth)
{
    const struct own_run *own = (const struct own_run *)run;
    uint64_t tried = depth == run->depth ? own->tried : own_call(run, depth + 1)->index + 1;
    uint64_t start = depth < 0 ? 0 : own_call(run, depth)->number;
    return (struct level){.start = start, .tried = tried, .move = (move_t)start};
}

/* A program does not say which moves it has still to try. */
static int pending(const struct run *run, int depth, move_t *moves, int room)
{
    return 0;
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    const struct own_input *input = ctx->in;
    const struct own_recording *recording = &input->page->job->recording;
    const struct own_step *step = own_step_numbered(recording, (uint64_t)move);
    if (step)
        own_write_label(recording, step, out);
    else
        buf_add(out, "…");
}

static void answer(const struct run *run, struct buf *out)
{
    const struct own_job *job =
        run->shared->rewinds ? own_census(run) : ((const struct own_run *)run)->job;
    own_write_output(&job->output, out);
}

static void parse(struct reader *in, struct input *input)
{
    READER_FAIL(in, "own.fixed");
}

#define RUNS_A_PROGRAM                                                                             \
    .id = "own", .size = sizeof(struct own_run), .is_external = true, .start = start,              \
    .advance = advance, .release = release, .release_tables = page_free,                           \
    .table_bytes = page_bytes, .scene = fill_scene, .explain = own_explain, .answer = answer
static const struct engine calls = {RUNS_A_PROGRAM, .level = level, .pending = pending},
                           queue = {RUNS_A_PROGRAM};
static const struct algorithm algorithms[] = {[SEARCH_CALLS] = {.id = "calls", .engine = &calls},
                                              [SEARCH_QUEUE] = {.id = "queue", .engine = &queue},
                                              [SEARCH_LOOPS] = {.id = "loops", .engine = &calls}};

struct problem own_problem(enum own_kind kind)
{
    static const struct method methods[] = {
        [SEARCH_NONE] = {.algorithm = &algorithms[SEARCH_CALLS]},
        [SEARCH_CALLS] = {.algorithm = &algorithms[SEARCH_CALLS]},
        [SEARCH_QUEUE] = {.algorithm = &algorithms[SEARCH_QUEUE]},
        [SEARCH_LOOPS] = {.algorithm = &algorithms[SEARCH_LOOPS]}};
    return (struct problem){.id = "own",
                            .goal = GOAL_ALL,
                            .instance_size = sizeof(struct own_input),
                            .parse = parse,
                            .label = label,
                            .methods = &methods[kind],
                            .method_count = 1};
}
