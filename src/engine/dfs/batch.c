/* batch.c: counts a whole subtree with vector instructions; model/batch.h says when it can. */
#include "model/batch.h"

#include "engine/dfs/dfs.h"

#include <stdlib.h>

#ifdef __x86_64__
#include <immintrin.h>

enum { LANES = 8, MOVE_BITS = 5, MOVES_PER_WORD = 6, PATH_WORDS = 2 };
enum { MOST_LEVELS = PATH_WORDS * MOVES_PER_WORD };
/* A waiting node is its words, then the moves that led to it, then the moves that it has left. */
enum { PATH = BATCH_WORDS, UNTRIED = PATH + PATH_WORDS, FIELDS };

typedef uint32_t lanes __attribute__((vector_size(LANES * sizeof(uint32_t))));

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

/* Entry m lists the members of the set m in rising order, four bits each. */
#define PREPEND(m, i, rest) ((rest) * (1 + 15 * ((m) >> (i)&1U)) + (i) * ((m) >> (i)&1U))
#define LOW_FOUR(m, rest) PREPEND(m, 0, PREPEND(m, 1, PREPEND(m, 2, PREPEND(m, 3, rest))))
#define MEMBERS(m) LOW_FOUR(m, PREPEND(m, 4, PREPEND(m, 5, PREPEND(m, 6, PREPEND(m, 7, 0)))))
#define FOUR(m) MEMBERS(m), MEMBERS((m) + 1), MEMBERS((m) + 2), MEMBERS((m) + 3)
#define SIXTEEN(m) FOUR(m), FOUR((m) + 4), FOUR((m) + 8), FOUR((m) + 12)
#define SIXTY_FOUR(m) SIXTEEN(m), SIXTEEN((m) + 16), SIXTEEN((m) + 32), SIXTEEN((m) + 48)
static const uint32_t members[256] = {SIXTY_FOUR(0U), SIXTY_FOUR(64U), SIXTY_FOUR(128U),
                                      SIXTY_FOUR(192U)};

static BATCH_CODE ALWAYS_INLINE lanes load(const uint32_t *from)
{
    return (lanes)_mm256_loadu_si256((const void *)from);
}

static BATCH_CODE ALWAYS_INLINE void store(uint32_t *to, lanes value)
{
    _mm256_storeu_si256((void *)to, (__m256i)value);
}

/* Counts the bits of each byte, by looking up its two halves. */
static BATCH_CODE ALWAYS_INLINE lanes count_bits(lanes sets)
{
    const __m256i counts =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    return (lanes)_mm256_shuffle_epi8(counts, (__m256i)(sets & 0x0f0f0f0f)) +
           (lanes)_mm256_shuffle_epi8(counts, (__m256i)(sets >> 4 & 0x0f0f0f0f));
}

static BATCH_CODE ALWAYS_INLINE uint64_t sum_of_bytes(lanes bytes)
{
    lanes sums = (lanes)_mm256_sad_epu8((__m256i)bytes, _mm256_setzero_si256());
    return sums[0] + sums[2] + sums[4] + sums[6];
}

/* The member of each set of one. A float's exponent is the place of its highest bit, plus 127. */
static BATCH_CODE ALWAYS_INLINE lanes only_member(lanes sets)
{
    return (((lanes)_mm256_cvtepi32_ps((__m256i)sets) >> 23) - 127) & 31;
}

/* Stores, from index `at`, those of eight nodes that have a move left. Returns the next index. */
static BATCH_CODE ALWAYS_INLINE int keep_unfinished(struct waiting *to, int at, const lanes *nodes)
{
    unsigned kept = 255U ^ (unsigned)_mm256_movemask_ps((__m256)(nodes[UNTRIED] == 0));
    lanes order = members[kept] >> (lanes){0, 4, 8, 12, 16, 20, 24, 28};
    for (int field = 0; field < FIELDS; field++)
        store(&to->fields[field][at],
              (lanes)_mm256_permutevar8x32_epi32((__m256i)nodes[field], (__m256i)order));
    return at + __builtin_popcount(kept);
}

/* Takes the next move of the last `count` nodes of a level into the batch. */
static BATCH_CODE void take_moves(struct subtree *tree, int level, int count)
{
    struct waiting *from = &tree->waiting[level];
    int first = from->count - count, kept = first;
    store(&from->fields[UNTRIED][from->count], (lanes){0});
    for (int i = 0; i < count; i += LANES) {
        lanes nodes[FIELDS];
        for (int field = 0; field < FIELDS; field++)
            nodes[field] = load(&from->fields[field][first + i]);
        lanes move = nodes[UNTRIED] & -nodes[UNTRIED];
        lanes digit = only_member(move) << (uint32_t)(level % MOVES_PER_WORD * MOVE_BITS);
        store(&tree->batch.move[i], move);
        for (int word = 0; word < BATCH_WORDS; word++)
            store(&tree->batch.words[word][i], nodes[word]);
        for (int word = 0; word < PATH_WORDS; word++)
            store(&tree->paths[word][i],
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
        store(&untried[i], (lanes)(load(&untried[i]) != 0) & tree->todo);
    for (int k = 0; k < MASK_RULES; k++) {
        if (!rule_on(&tree->dfs->run.ctx, rules[k]))
            continue;
        _Static_assert(BATCH_SIZE / LANES * 8 <= UINT8_MAX, "a byte holds a batch's count");
        lanes cuts = {0};
        for (int i = 0; i < count; i += LANES) {
            lanes open = load(&untried[i]), barred = open & load(&tree->batch.barred[k][i]);
            cuts += count_bits(barred);
            store(&untried[i], open ^ barred);
        }
        tree->cuts[k] += sum_of_bytes(cuts);
        tree->steps += sum_of_bytes(cuts);
    }
    int kept = to->count;
    for (int i = 0; i < count; i += LANES) {
        lanes nodes[FIELDS];
        for (int word = 0; word < BATCH_WORDS; word++)
            nodes[word] = load(&tree->batch.words[word][i]);
        for (int word = 0; word < PATH_WORDS; word++)
            nodes[PATH + word] = load(&tree->paths[word][i]);
        nodes[UNTRIED] = load(&untried[i]);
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
    run->tally.steps += tree->steps;
    run->tally.nodes += tree->nodes;
    run->tally.solutions += tree->solutions;
    run->outcome.count += tree->weight;
    for (int k = 0; k < MASK_RULES; k++)
        run->tally.cuts[tree->dfs->model->mask.rules[k]] += tree->cuts[k];
    tree->dfs->stage = STAGE_LEAVING;
}

bool dfs_has_batches(const struct dfs *dfs)
{
    return dfs->model->batch && !dfs->deepening && !dfs->random.on &&
           dfs->model->batch->suits(&dfs->run.ctx) && __builtin_cpu_supports("avx2");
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
