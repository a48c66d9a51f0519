#include "timeline/savings.h"

#include "base/bits.h"
#include "engine/tree_size.h"
#include "own/ghost.h"
#include "platform/clock.h"

#include <stdlib.h>
#include <string.h>

enum { CACHED = 2048, MAX_ASKED = 256, BUDGET = 1 << 20 /* steps */, PROBES = 100 };

/* An engine that cannot fork is run again from its start, which must be quick. */
enum { REPLAY_STEPS = 20000, REPLAY_BYTES = 8 << 20 };
/* Each step of such a run walks its whole path, which on a large map is thousands of nodes. */
enum { DESCENDANTS_SLICE = 128 };

/* The subtree under one node of a frontier search. Its pops are mixed with those of other nodes. */
struct descendants {
    bool *has; /* indexed by node */
    size_t room;
    uint64_t waiting, popped;
};

struct savings {
    struct timeline *timeline;
    struct {
        uint64_t step;
        struct saving saving;
    } cache[CACHED];
    uint64_t asked[MAX_ASKED];
    int asked_count, answered;

    /* The rest is about the cut that is being counted. */
    uint64_t step, slice;
    struct run *root, *run; /* at the ghost's root, and somewhere within it */
    bool sweeping;          /* the cut may stand for a range of moves */
    struct tree_size estimate;
    struct descendants descendants;
    struct own_ghost own; /* in place of the runs, for a user's own program */
};

struct savings *savings_new(struct timeline *timeline)
{
    struct savings *savings = xcalloc(1, sizeof *savings);
    savings->timeline = timeline;
    return savings;
}

static void drop_work(struct savings *savings)
{
    run_free(savings->root);
    run_free(savings->run);
    savings->root = savings->run = NULL;
    free(savings->descendants.has);
    savings->descendants = (struct descendants){0};
    own_ghost_stop(&savings->own);
}

void savings_free(struct savings *savings)
{
    drop_work(savings);
    free(savings);
}

struct run *ghost_origin(struct timeline *timeline, uint64_t step)
{
    struct run *before = NULL;
    timeline_seek(timeline, &before, step - 1);
    struct run *cut = run_clone(before);
    run_step(cut);
    struct run *origin = (before->engine->fork ? run_fork : run_refork)(
        before, before->ctx.on & ~RULE(cut->event.rule));
    run_free(before);
    run_free(cut);
    return origin;
}

static bool is_known(const struct savings *savings, uint64_t step)
{
    return savings->cache[step % CACHED].step == step;
}

bool savings_reach(const struct savings *savings, uint64_t step)
{
    const struct run *origin = timeline_origin(savings->timeline);
    if (origin->engine->is_external)
        return own_ghost_possible(origin, step);
    return origin->engine->fork || (!origin->tally.steps && step <= REPLAY_STEPS &&
                                    run_table_bytes(origin) <= REPLAY_BYTES);
}

struct saving savings_peek(const struct savings *savings, uint64_t step)
{
    return is_known(savings, step) ? savings->cache[step % CACHED].saving : (struct saving){0};
}

void savings_ask(struct savings *savings, uint64_t step)
{
    if (!is_known(savings, step) && savings->asked_count < MAX_ASKED &&
        savings_reach(savings, step))
        savings->asked[savings->asked_count++] = step;
}

void savings_forget_questions(struct savings *savings)
{
    savings->asked_count = savings->answered = 0;
}

static void conclude(struct savings *savings, struct saving saving)
{
    if (savings->sweeping && !saving.also)
        saving.kind = saving.kind == SAVING_EXACT ? SAVING_AT_LEAST : saving.kind;
    savings->cache[savings->step % CACHED].step = savings->step;
    savings->cache[savings->step % CACHED].saving = saving;
    drop_work(savings);
}

static void add_descendant(struct descendants *descendants, size_t node)
{
    size_t had = descendants->room;
    RESERVE(descendants->has, descendants->room, node + 1);
    memset(descendants->has + had, 0, descendants->room - had);
    descendants->has[node] = true;
}

static bool is_descendant(const struct descendants *descendants, size_t node)
{
    return node < descendants->room && descendants->has[node];
}

/* Starts from the node that `run` has just pushed or popped. If the step was about no single node,
 * as when a whole search was cut, that is node 0, which is the parent of every source. */
static void descendants_start(struct descendants *descendants, const struct run *run)
{
    struct lineage lineage = run->engine->lineage(run);
    add_descendant(descendants, lineage.node);
    if (!lineage.parent && run->tally.steps == 1)
        add_descendant(descendants, 0);
    descendants->waiting = run->event.kind == EVENT_PUSH;
    descendants->popped = run->event.kind == EVENT_POP;
}

/* Takes a slice of steps. Returns true once the subtree can grow no more. */
static bool descendants_follow(struct descendants *descendants, struct run *run)
{
    for (int steps = 0; steps < DESCENDANTS_SLICE && run_step(run); steps++) {
        struct lineage lineage = run->engine->lineage(run);
        enum event_kind kind = run->event.kind;
        bool taken =
            lineage.node && (kind == EVENT_POP || kind == EVENT_CUT || kind == EVENT_REJECT);
        if (kind == EVENT_PUSH && is_descendant(descendants, lineage.parent)) {
            add_descendant(descendants, lineage.node);
            descendants->waiting++;
        } else if (taken && is_descendant(descendants, lineage.node)) {
            descendants->waiting--;
            descendants->popped += kind == EVENT_POP;
        } else if (taken && !descendants->waiting) {
            return true;
        }
    }
    return run->status == RUN_COMPLETE;
}

static void begin(struct savings *savings, uint64_t step)
{
    drop_work(savings);
    savings->step = step;
    savings->slice = 64;
    savings->estimate = (struct tree_size){.rng = {step}};
    savings->root = ghost_origin(savings->timeline, step);
    unsigned off = timeline_origin(savings->timeline)->ctx.on & ~savings->root->ctx.on;
    savings->sweeping = off && savings->root->setup->problem->rules[bits_first(off)].sweeps;
    run_step(savings->root);
    if (savings->root->event.kind == EVENT_CUT)
        conclude(savings, (struct saving){SAVING_EXACT, 0, savings->root->event.rule});
    else
        savings->run = run_clone(savings->root);
    if (savings->run && savings->run->engine->lineage)
        descendants_start(&savings->descendants, savings->run);
}

/* A cut that ends the whole search saved the rounds after this one too. */
static bool spared_more_rounds(struct savings *savings)
{
    if (savings->root->depth > 0 || !run_step(savings->run) || savings->run->status != RUN_GOING)
        return false;
    struct run *real = NULL;
    timeline_seek(savings->timeline, &real, savings->step);
    run_step(real);
    bool ends = real->status == RUN_COMPLETE;
    run_free(real);
    return ends;
}

static void count_descendants(struct savings *savings)
{
    struct run *run = savings->run;
    bool over = descendants_follow(&savings->descendants, run);
    if (over || run->status != RUN_GOING || run->tally.steps - savings->step > BUDGET / 16)
        conclude(savings, (struct saving){over ? SAVING_EXACT : SAVING_AT_LEAST,
                                          (double)savings->descendants.popped, NO_RULE});
}

static void count_subtree(struct savings *savings)
{
    struct run *run = savings->run, *root = savings->root;
    uint64_t last = root->tally.steps + BUDGET;
    double start = clock_seconds();
    run_until(run, MIN(last, run->tally.steps + savings->slice), root->depth);
    savings->slice *= clock_seconds() - start < 0.0002 ? 2 : 1;
    double nodes = (double)(run->tally.nodes - root->tally.nodes + 1);
    if (run->depth < root->depth || run->status == RUN_COMPLETE)
        conclude(savings,
                 (struct saving){spared_more_rounds(savings) ? SAVING_AT_LEAST : SAVING_EXACT,
                                 nodes, NO_RULE});
    else if (run->tally.steps < last && run->status == RUN_GOING)
        return;
    else if (!tree_size_applies(run->setup) || run->status != RUN_GOING)
        conclude(savings, (struct saving){SAVING_AT_LEAST, nodes, NO_RULE});
    else if (savings->estimate.probes < PROBES)
        tree_size_probe(&savings->estimate, root, NULL);
    else
        conclude(savings,
                 (struct saving){SAVING_ESTIMATE, MAX(nodes, savings->estimate.mean), NO_RULE});
}

static void count_own(struct savings *savings, uint64_t step)
{
    const struct own_ghost *own = &savings->own;
    if (own->step != step) {
        drop_work(savings);
        savings->step = step;
        timeline_seek(savings->timeline, &savings->root, step);
        own_ghost_start(&savings->own, savings->root);
    } else if (own_ghost_work(&savings->own)) {
        conclude(savings, (struct saving){own->exact ? SAVING_EXACT : SAVING_AT_LEAST,
                                          (double)own->nodes, own->also});
    }
}

bool savings_work(struct savings *savings)
{
    while (savings->answered < savings->asked_count &&
           is_known(savings, savings->asked[savings->answered]))
        savings->answered++;
    if (savings->answered == savings->asked_count)
        return false;
    uint64_t step = savings->asked[savings->answered];
    if (timeline_origin(savings->timeline)->engine->is_external)
        count_own(savings, step);
    else if (!savings->run || savings->step != step)
        begin(savings, step);
    else if (savings->run->engine->lineage)
        count_descendants(savings);
    else
        count_subtree(savings);
    return true;
}
