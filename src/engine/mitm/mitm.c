/* mitm.c: takes a meet-in-the-middle run from stage to stage. */
#include "engine/mitm/stages.h"

const struct mitm *mitm_of(const struct run *run)
{
    return run->engine == &engine_mitm ? (const struct mitm *)run : NULL;
}

bool mitm_serves(const struct setup *setup)
{
    return setup_uses(setup, &engine_mitm);
}

static bool has_tree(const struct setup *setup)
{
    return setup_param(setup, "build", 0) == BUILD_TREE;
}

static void start(struct run *run)
{
    struct mitm *mitm = (struct mitm *)run;
    const struct sums *sums = mitm->sums = run->ctx.in;
    int split = (int)setup_param(run->setup, "split", 0);
    mitm->build = (enum build)setup_param(run->setup, "build", 0);
    mitm->pairing = (enum pairing)setup_param(run->setup, "pairing", 0);
    mitm->bounds[1] = split ? CLAMP(split, sums->n - HALF_MOST, sums->n) : sums->n / 2;
    mitm->bounds[2] = sums->n;
    mitm->pair.left = mitm->pair.right = mitm->pair.slot = NO_INDEX;
    run->shared->tables = xcalloc(1, sizeof(struct mitm_tables));
}

static void drop_empty_set(struct mitm *mitm)
{
    struct sum_list *list = &mitm->lists[mitm->half];
    *list = sums_part(*list, 1, list->count);
    mitm_cut(mitm, mitm->sums->no_empty_rule, 1, STEP_PLAIN);
}

static const struct stage_code {
    void (*begin)(struct mitm *mitm);
    bool (*step)(struct mitm *mitm);
    void (*quiet)(struct mitm *mitm, uint64_t most);
} stages[] = {
    [MITM_TREE] = {mitm_tree_begin, mitm_tree_step, mitm_tree_quiet},
    [MITM_MERGE] = {mitm_merge_begin, mitm_merge_step, mitm_merge_quiet},
    [MITM_DROP] = {drop_empty_set, NULL, NULL},
    [MITM_SORT] = {mitm_sort_begin, mitm_sort_step, mitm_sort_quiet},
    [MITM_THIN] = {mitm_thin_begin, mitm_merge_step, NULL},
    [MITM_FILL] = {mitm_fill_begin, mitm_fill_step, NULL},
    [MITM_PAIR] = {mitm_pair_begin, mitm_pair_step, mitm_pair_quiet},
};

static bool is_needed(const struct mitm *mitm)
{
    bool walked = mitm->build == BUILD_TREE;
    bool in_order =
        mitm->pairing == PAIR_POINTERS || (mitm->pairing == PAIR_SEARCH && mitm->half == RIGHT);
    switch (mitm->stage) {
    case MITM_TREE:
        return walked;
    case MITM_MERGE:
        return !walked;
    case MITM_DROP:
        return rule_on(&mitm->run.ctx, mitm->sums->no_empty_rule);
    case MITM_SORT:
        return walked && (in_order || mitm_drops_equals(mitm));
    case MITM_THIN:
        return walked && mitm_drops_equals(mitm);
    case MITM_FILL:
        return mitm->pairing == PAIR_HASH;
    default:
        return true;
    }
}

static void finish(struct mitm *mitm)
{
    struct run *run = &mitm->run;
    if (run->outcome.found) {
        move_t path[SUMS_MOST];
        struct partial state = {mitm->sums->n, mitm_kept(mitm, LEFT) + mitm_kept(mitm, RIGHT)};
        int length = 0;
        for (int half = LEFT; half <= RIGHT; half++)
            length += sums_trace(mitm->sums, mitm->bounds[half], mitm->bounds[half + 1],
                                 mitm_kept(mitm, half), 0, path + length);
        run_keep(run, run->outcome.value, &state, sizeof state, path, length);
    }
    mitm->step_kind = STEP_PLAIN;
    mitm->pair.left = mitm->pair.right = mitm->pair.slot = NO_INDEX;
    run_finish(run);
}

static void next_stage(struct mitm *mitm)
{
    if (mitm->stage == MITM_PAIR) {
        finish(mitm);
        return;
    }
    do {
        if (mitm->stage == MITM_THIN && mitm->half == LEFT) {
            mitm->half = RIGHT;
            mitm->stage = MITM_START;
        }
        mitm->stage++;
    } while (!is_needed(mitm));
    stages[mitm->stage].begin(mitm);
}

/* The last step is always a watched one, so that the event is set. */
static void advance(struct run *run, uint64_t until, int floor)
{
    struct mitm *mitm = (struct mitm *)run;
    do {
        const struct stage_code *stage = &stages[mitm->stage];
        if (stage->quiet && run->depth >= floor)
            stage->quiet(mitm, until - run->tally.steps - 1);
        if (!stage->step || !stage->step(mitm))
            next_stage(mitm);
    } while (run->status == RUN_GOING && run->tally.steps < until && run->depth >= floor);
}

const struct engine engine_mitm = {
    .id = "mitm",
    .size = sizeof(struct mitm),
    .start = start,
    .advance = advance,
    .release_tables = mitm_release_tables,
    .table_bytes = mitm_table_bytes,
    .scene = mitm_scene,
    .explain = mitm_explain,
    .level = mitm_level,
    .pending = mitm_pending,
    .has_tree = has_tree,
    .fork = mitm_fork,
};

static const char *const builds[] = {"tree", "merge", NULL};
static const char *const tree_only[] = {"tree", NULL};
static const char *const by_order[] = {"pointers", "search", NULL};
static const char *const by_order_or_hash[] = {"pointers", "search", "hash", NULL};

static const struct param params[] = {
    {.id = "split", .most = HALF_MOST, .whole = true}, /* items on the left; 0 for half of them */
    {.id = "build", .choices = builds, .usual = BUILD_MERGE},
    {.id = "pairing", .choices = by_order},
    {0},
};

const struct param mitm_with_hash[] = {{.id = "pairing", .choices = by_order_or_hash}, {0}};
const struct param mitm_with_hash_without_merge[] = {
    {.id = "build", .choices = tree_only}, {.id = "pairing", .choices = by_order_or_hash}, {0}};

const struct algorithm algorithm_mitm = {.id = "mitm", .engine = &engine_mitm, .params = params};
