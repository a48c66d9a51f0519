/* batch.c: counts a whole subtree with vector instructions; model/batch.h says when it can. */
#include "engine/dfs/dfs.h"
#include "engine/dfs/lanes.h"

#include <stdlib.h>

#ifdef HAS_LANES

enum { MOVE_BITS = 5, MOVES_PER_WORD = 6, PATH_WORDS = 2 };
enum { MOST_LEVELS = PATH_WORDS * MOVES_PER_WORD };
/* A waiting node is its words, then the moves that led to it, then the moves that it has left. */
enum { PATH = BATCH_WORDS, UNTRIED = PATH + PATH_WORDS, FIELDS };

/* The waiting nodes of one depth. The deepest full batch always goes first, so a level never holds
 * two. The last vector is written whole, which takes the spare room. */
struct waiting {
    uint32_t fields[FIELDS][2 * BATCH_SIZE + 2 * LANES];
    int count;
};

struct subtree {
    struct dfs *dfs;
    const void *root;
    move_t base, *path; /* the root's first move; the path to the root, with room for the rest */
    uint32_t todo;
    int levels;
    uint64_t nodes, solutions, weight, cuts[MASK_RULES];
    uint64_t steps;
    struct batch batch;
    uint32_t paths[PATH_WORDS][BATCH_SIZE]; /* of the children in `batch` */
    struct waiting waiting[MOST_LEVELS];
};

/* Stores, from index `at`, those of a vector of nodes that have a move left. Returns their end. */
LANES_INLINE int keep_unfinished(struct waiting *to, int at, const lanes *nodes)
{
    unsigned kept = ((1U << LANES) - 1) ^ lanes_zeros(nodes[UNTRIED]);
    for (int field = 0; field < FIELDS; field++)
        lanes_store(&to->fields[field][at], lanes_pack(nodes[field], kept));
    return at + __builtin_popcount(kept);
}

/* Takes the next move of the last `count` nodes of a level into the batch. */
static BATCH_CODE void take_moves(struct subtree *tree, int level, int count)
{
    struct waiting *from = &tree->waiting[level];
    int first = from->count - count, kept = first;
    lanes_store(&from->fields[UNTRIED][from->count], (lanes){0});
    for (int i = 0; i < count; i += LANES) {
        lanes nodes[FIELDS];
        for (int field = 0; field < FIELDS; field++)
            nodes[field] = lanes_load(&from->fields[field][first + i]);
        lanes move = nodes[UNTRIED] & -nodes[UNTRIED];
        lanes digit = lanes_only_member(move) << (uint32_t)(level % MOVES_PER_WORD * MOVE_BITS);
        lanes_store(&tree->batch.move[i], move);
        for (int word = 0; word < BATCH_WORDS; word++)
            lanes_store(&tree->batch.words[word][i], nodes[word]);
        for (int word = 0; word < PATH_WORDS; word++)
            lanes_store(&tree->paths[word][i],
                        nodes[PATH + word] | (digit & -(uint32_t)(word == level / MOVES_PER_WORD)));
        nodes[UNTRIED] ^= move;
        kept = keep_unfinished(from, kept, nodes);
    }
    from->count = kept;
}

/* Counts the cuts of the children in the batch, and adds to a level those that have a move. */
static BATCH_CODE void list_moves(struct subtree *tree, int level, int count)
{
    const int *rules = tree->dfs->model->mask.rules;
    struct waiting *to = &tree->waiting[level];
    uint32_t *untried = tree->batch.move;
    for (int i = 0; i < count; i += LANES)
        lanes_store(&untried[i], (lanes)(lanes_load(&untried[i]) != 0) & tree->todo);
    for (int k = 0; k < MASK_RULES; k++) {
        if (!rule_on(&tree->dfs->run.ctx, rules[k]))
            continue;
        _Static_assert(BATCH_SIZE / LANES * 8 <= UINT8_MAX, "a byte holds a batch's count");
        lanes cuts = {0};
        for (int i = 0; i < count; i += LANES) {
            lanes open = lanes_load(&untried[i]),
                  barred = open & lanes_load(&tree->batch.barred[k][i]);
            cuts += lanes_count_bits(barred);
            lanes_store(&untried[i], open ^ barred);
        }
        tree->cuts[k] += lanes_sum_bytes(cuts);
        tree->steps += lanes_sum_bytes(cuts);
    }
    int kept = to->count;
    for (int i = 0; i < count; i += LANES) {
        lanes nodes[FIELDS];
        for (int word = 0; word < BATCH_WORDS; word++)
            nodes[word] = lanes_load(&tree->batch.words[word][i]);
        for (int word = 0; word < PATH_WORDS; word++)
            nodes[PATH + word] = lanes_load(&tree->paths[word][i]);
        nodes[UNTRIED] = lanes_load(&untried[i]);
        kept = keep_unfinished(to, kept, nodes);
    }
    to->count = kept;
}

/* Counts the children in the batch as solutions. */
static void count_solutions(struct subtree *tree, int count)
{
    const struct model *model = tree->dfs->model;
    struct run *run = &tree->dfs->run;
    for (int i = 0; i < count; i++) {
        uint64_t digits = tree->paths[0][i] | (uint64_t)tree->paths[1][i]
                                                  << MOVES_PER_WORD * MOVE_BITS;
        for (int level = 0; level < tree->levels; level++, digits >>= MOVE_BITS)
            tree->path[run->depth + level] =
                tree->base + level * model->batch->base_step + (move_t)(digits % BIT(MOVE_BITS));
        int length = run->depth + tree->levels;
        tree->weight +=
            model->on_solution(&run->ctx, NULL, tree->path, length, &run->outcome).weight;
    }
    tree->solutions += (uint64_t)count;
    tree->steps += (uint64_t)count;
}

/* The deepest level that has a full batch, or else the highest that has any node, or else -1. */
static int next_level(const struct subtree *tree)
{
    int highest = -1;
    for (int level = tree->levels; level--;) {
        if (tree->waiting[level].count >= BATCH_SIZE)
            return level;
        highest = tree->waiting[level].count ? level : highest;
    }
    return highest;
}

/* Returns false as soon as the subtree takes `room` steps, or holds the run's first solution. */
static bool count_all(struct subtree *tree, uint64_t room)
{
    const struct run *run = &tree->dfs->run;
    for (int level; tree->steps < room && (level = next_level(tree)) >= 0;) {
        int count = MIN(tree->waiting[level].count, BATCH_SIZE);
        take_moves(tree, level, count);
        tree->nodes += (uint64_t)count;
        tree->steps += 2 * (uint64_t)count; /* each node is entered and left */
        if (level + 1 < tree->levels) {
            tree->dfs->model->batch->expand(&run->ctx, tree->root, level + 1, &tree->batch,
                                            (count + LANES - 1) / LANES * LANES);
            list_moves(tree, level + 1, count);
        } else if (run->outcome.found) {
            count_solutions(tree, count);
        } else {
            return false;
        }
    }
    return tree->steps < room;
}

static void add_root(struct subtree *tree)
{
    const struct model *model = tree->dfs->model;
    const struct context *ctx = &tree->dfs->run.ctx;
    struct waiting *top = &tree->waiting[0];
    struct move_mask mask;
    model_open(model, ctx, tree->root, &mask);
    tree->base = mask.base;
    tree->todo = (uint32_t)mask.word[0].todo;
    tree->nodes = tree->solutions = tree->weight = tree->steps = 0;
    memset(tree->cuts, 0, sizeof tree->cuts);
    for (int level = 0; level < tree->levels; level++)
        tree->waiting[level].count = 0;
    for (int field = 0; field < UNTRIED; field++)
        top->fields[field][0] = field < PATH ? ((const uint32_t *)tree->root)[field] : 0;
    top->fields[UNTRIED][0] =
        (uint32_t)mask_unbarred(&model->mask, ctx, &mask, tree->cuts, &tree->steps);
    top->count = top->fields[UNTRIED][0] != 0;
}

static void add_to_run(const struct subtree *tree)
{
    struct run *run = &tree->dfs->run;
    dfs_add_counts(tree->dfs, tree->steps, tree->nodes, tree->cuts);
    run->tally.solutions += tree->solutions;
    run->outcome.count += tree->weight;
    tree->dfs->stage = STAGE_LEAVING;
}

bool dfs_has_batches(const struct dfs *dfs)
{
    return dfs->model->batch && !dfs->deepening && !dfs->random.on &&
           dfs->model->batch->suits(&dfs->run.ctx) && HAS_LANES;
}

void dfs_count_subtree(struct dfs *dfs, uint64_t until)
{
    struct run *run = &dfs->run;
    const void *root = dfs_state(dfs_frame(dfs->model, dfs, run->depth));
    int levels = dfs->model->batch->levels(&run->ctx, root);
    if (!levels || levels > MOST_LEVELS)
        return;
    /* It is not cleared, since that would take longer than counting a small subtree. */
    struct subtree tree;
    tree.dfs = dfs;
    tree.root = root;
    tree.levels = levels;
    tree.path = xcalloc((size_t)run->depth + MOST_LEVELS, sizeof *tree.path);
    dfs_path(dfs, run->depth, tree.path);
    add_root(&tree);

    size_t kept_size = run->setup->problem->kept_size;
    void *kept = memcpy(xcalloc(kept_size, 1), run->outcome.kept, kept_size);
    if (count_all(&tree, until - run->tally.steps))
        add_to_run(&tree);
    else
        memcpy(run->outcome.kept, kept, kept_size);
    free(kept);
    free(tree.path);
}

#else

bool dfs_has_batches(const struct dfs *dfs)
{
    return false;
}

void dfs_count_subtree(struct dfs *dfs, uint64_t until)
{
}

#endif
