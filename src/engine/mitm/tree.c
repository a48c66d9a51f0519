/* tree.c: builds a half's list of sums by walking its tree and collecting the leaves. */
#include "engine/mitm/stages.h"

static int height(const struct mitm *mitm)
{
    return mitm->bounds[mitm->half + 1] - mitm->bounds[mitm->half];
}

/* Returns the item that the children of a node at `depth` decide. */
static int item_at(const struct mitm *mitm, int depth)
{
    return mitm->bounds[mitm->half] + depth;
}

/* Returns the move that leads to the latest node at `depth`. A root's move is its half, from 1. */
static move_t move_to(const struct mitm *mitm, int depth)
{
    if (!depth)
        return mitm->half + 1;
    return pick_of(item_at(mitm, depth - 1), mitm->frames[depth - 1].tried - 1);
}

static void place_event(struct mitm *mitm, int depth)
{
    mitm->run.event.depth = depth;
    mitm->run.event.move = move_to(mitm, depth);
}

static void enter(struct mitm *mitm, int64_t sum)
{
    struct run *run = &mitm->run;
    mitm->frames[++run->depth] = (struct half_frame){.start = run->tally.steps, .sum = sum};
    run->tally.nodes++;
    mitm->levels[mitm->half][run->depth].nodes++;
    place_event(mitm, run->depth);
}

/* Allocates an empty list for the leaves beneath a node at `depth`. */
static void open_list(struct mitm *mitm, int depth)
{
    double leaves = sums_ways(mitm->sums, item_at(mitm, depth), mitm->bounds[mitm->half + 1]);
    struct sum_range range = sums_range(mitm->sums, item_at(mitm, 0), mitm->bounds[mitm->half + 1]);
    struct sum_list list = {.narrow = range.least >= INT32_MIN && range.most <= INT32_MAX};
    /* One entry is spare, so that a full list always means that memory has run out. */
    list.data = mitm_alloc(mitm, (size_t)MIN(leaves + 1, (double)UINT32_MAX), sum_size(list), false,
                           &mitm->room);
    mitm->lists[mitm->half] = list;
}

/* A fork is used only to walk the subtree that a cut saved. So it collects only the sums beneath
 * the present node, into a list of its own. Outside a tree it takes no steps. */
void mitm_fork(struct run *run)
{
    struct mitm *mitm = (struct mitm *)run;
    run->shared->tables = xcalloc(1, sizeof(struct mitm_tables));
    mitm->blocks = 0;
    if (run->depth < 0)
        run->status = RUN_OUT_OF_STEPS;
    else
        open_list(mitm, run->depth);
}

void mitm_tree_begin(struct mitm *mitm)
{
    open_list(mitm, 0);
    mitm_step(mitm, EVENT_ROUND, STEP_ROOT);
    enter(mitm, 0);
}

static void collect(struct mitm *mitm, int64_t sum)
{
    struct sum_list *list = &mitm->lists[mitm->half];
    sum_put(*list, list->count++, sum);
    mitm_step(mitm, EVENT_COLLECT, STEP_COLLECT);
    place_event(mitm, mitm->run.depth);
    if (list->count == mitm->room)
        mitm->run.status = RUN_OUT_OF_MEMORY;
}

bool mitm_tree_step(struct mitm *mitm)
{
    struct run *run = &mitm->run;
    const struct sums *sums = mitm->sums;
    if (run->depth < 0) {
        mitm_trim(mitm, &mitm->lists[mitm->half]);
        return false;
    }
    struct half_frame *top = &mitm->frames[run->depth];
    bool leaf = run->depth == height(mitm);
    if (leaf && run->tally.steps == top->start) {
        collect(mitm, top->sum);
    } else if (leaf || top->tried == sums->items[item_at(mitm, run->depth)].options) {
        mitm_step(mitm, EVENT_BACK, run->depth ? STEP_LEAVE : STEP_WALKED);
        place_event(mitm, run->depth--);
    } else {
        int64_t sum = top->sum + sums->items[item_at(mitm, run->depth)].adds[top->tried++];
        if (sum > sums->high && rule_on(&run->ctx, sums->over_rule)) {
            mitm_cut(mitm, sums->over_rule, 1, STEP_PLAIN);
            mitm->levels[mitm->half][run->depth + 1].over++;
            place_event(mitm, run->depth + 1);
        } else {
            mitm_step(mitm, EVENT_ENTER, STEP_PLAIN);
            enter(mitm, sum);
        }
    }
    return true;
}

/* Collects the leaves of one parent at once, if no rule can cut them. */
void mitm_tree_quiet(struct mitm *mitm, uint64_t most)
{
    enum { STEPS_PER_LEAF = 3 }; /* enter, collect, back */
    struct run *run = &mitm->run;
    if (run->depth < 0 || run->depth != height(mitm) - 1 ||
        rule_on(&run->ctx, mitm->sums->over_rule))
        return;
    struct half_frame *top = &mitm->frames[run->depth];
    struct sum_list *list = &mitm->lists[mitm->half];
    const struct sum_item *item = &mitm->sums->items[item_at(mitm, run->depth)];
    size_t leaves = MIN((size_t)(item->options - top->tried), mitm->room - list->count - 1);
    leaves = (size_t)MIN(leaves, most / STEPS_PER_LEAF);
    const struct sum_list out = sums_part(*list, list->count, list->count + leaves);
    const int64_t *adds = item->adds + top->tried, sum = top->sum;
    for (size_t i = 0; i < leaves; i++)
        sum_put(out, i, sum + adds[i]);
    list->count += leaves;
    top->tried += (int)leaves;
    run->tally.nodes += leaves;
    mitm->levels[mitm->half][run->depth + 1].nodes += leaves;
    run->tally.steps += leaves * STEPS_PER_LEAF;
}

struct level mitm_level(const struct run *run, int depth)
{
    const struct mitm *mitm = mitm_of(run);
    bool started = mitm->build == BUILD_TREE && run->tally.steps;
    if (depth < 0)
        return (struct level){.tried = started ? (uint64_t)mitm->half + 1 : 0};
    const struct half_frame *frame = &mitm->frames[depth];
    return (struct level){frame->start, (uint64_t)frame->tried, move_to(mitm, depth), NULL};
}

int mitm_pending(const struct run *run, int depth, move_t *moves, int room)
{
    const struct mitm *mitm = mitm_of(run);
    int count = 0, tried = (int)mitm_level(run, depth).tried;
    if (depth < 0) {
        for (int half = tried; mitm->build == BUILD_TREE && half <= RIGHT && count < room; half++)
            moves[count++] = half + 1;
    } else if (depth < height(mitm)) {
        int item = item_at(mitm, depth);
        for (int option = tried; option < mitm->sums->items[item].options && count < room; option++)
            moves[count++] = pick_of(item, option);
    }
    return count;
}
