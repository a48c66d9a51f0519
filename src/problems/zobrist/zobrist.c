/* zobrist.c: the XORs that make each key, and the look-up that follows the last of them.
 * Check: going three times round a square of four cells visits 12 boards and ends at the first. */
#include "problems/zobrist/zobrist.h"

#include "model/model.h"

enum { SIDE = ZOBRIST_SIDE, CELLS = ZOBRIST_CELLS, WAYS = 4 };
static const char way_letters[] = "RUDL";

static const struct rule rules[] = {
    [ZOBRIST_UPDATE] = {.id = "update", .family = MEMO},
    [ZOBRIST_TRUST] = {.id = "trust-key", .family = MISTAKE},
};

static const struct param params[] = {
    {.id = "bits", .usual = 8, .least = 1, .most = 32, .whole = true}, {0}};

static int blank_of(const uint8_t *board)
{
    return (int)((const uint8_t *)memchr(board, 0, CELLS) - board);
}

/* The cell that the blank goes to, or -1 if that is off the board. */
static int neighbour(int blank, int way)
{
    static const int down[WAYS] = {0, -1, 1, 0}, right[WAYS] = {1, 0, 0, -1};
    int row = blank / SIDE + down[way], column = blank % SIDE + right[way];
    return row < 0 || row >= SIDE || column < 0 || column >= SIDE ? -1 : row * SIDE + column;
}

static void parse(struct reader *in, struct input *input)
{
    struct zobrist *walk = input_add(input);
    int tiles[CELLS];
    read_permutation(in, "tile", tiles, CELLS, 0);
    for (int cell = 0; cell < CELLS; cell++)
        walk->boards[0][cell] = (uint8_t)tiles[cell];
    while (reader_more(in)) {
        int blank = blank_of(walk->boards[walk->slides]);
        int cell = neighbour(blank, read_char(in, "way", way_letters));
        if (cell < 0 || walk->slides == ZOBRIST_SLIDES) {
            READER_FAIL(in, cell < 0 ? "zobrist.off-board" : "zobrist.too-long", "most",
                        NUM(ZOBRIST_SLIDES));
            return;
        }
        uint8_t *board = memcpy(walk->boards[walk->slides + 1], walk->boards[walk->slides], CELLS);
        board[blank] = board[cell];
        board[cell] = 0;
        walk->slides++;
    }
}

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    struct zobrist *walk = instance;
    struct rng rng = {setup->seed};
    walk->bits = (int)setup_param(setup, "bits", params[0].usual);
    for (int tile = 1; tile < CELLS; tile++)
        for (int cell = 0; cell < CELLS; cell++)
            walk->numbers[tile][cell] = (uint32_t)(rng_next(&rng) & bits_below(walk->bits));
}

static bool starts_afresh(const struct context *ctx, const struct zobrist_state *s)
{
    return s->todo ? s->afresh : !s->keyed || !rule_on(ctx, ZOBRIST_UPDATE);
}

/* Every tile's cell; or for an update, the cell that a tile leaves and the one that it enters. */
static uint64_t cells_left(const struct context *ctx, const struct zobrist_state *s)
{
    const struct zobrist *walk = ctx->in;
    uint64_t blank = BIT(blank_of(walk->boards[s->keyed]));
    if (s->todo)
        return s->todo;
    return starts_afresh(ctx, s) ? bits_below(CELLS) ^ blank
                                 : blank | BIT(blank_of(walk->boards[s->keyed - 1]));
}

static void root(const struct context *ctx, void *state)
{
    ((struct zobrist_state *)state)->finding = ZOBRIST_PARTIAL;
}

/* A tile is taken out before it is put in. */
static bool next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    const struct zobrist_state *s = state;
    uint64_t cells = cells_left(ctx, s);
    int vacated = blank_of(((const struct zobrist *)ctx->in)->boards[s->keyed]);
    if (!next_below(cursor, 1, move))
        return false;
    *move = cells >> vacated & 1 ? vacated : bits_first(cells);
    return true;
}

static void look_up(const struct context *ctx, struct zobrist_state *s)
{
    const struct zobrist *walk = ctx->in;
    s->finding = ZOBRIST_NEW;
    for (int i = 0; i < s->keyed && s->finding != ZOBRIST_REPEAT; i++) {
        if (s->keys[i] != s->key)
            continue;
        s->twin = i;
        s->finding = !memcmp(walk->boards[i], walk->boards[s->keyed], CELLS) ? ZOBRIST_REPEAT
                     : rule_on(ctx, ZOBRIST_TRUST)                           ? ZOBRIST_FOOLED
                                                                             : ZOBRIST_COLLISION;
    }
    s->distinct += s->finding == ZOBRIST_NEW || s->finding == ZOBRIST_COLLISION;
    s->collisions += s->finding == ZOBRIST_COLLISION || s->finding == ZOBRIST_FOOLED;
    s->keys[s->keyed++] = s->key;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct zobrist *walk = ctx->in;
    const struct zobrist_state *from = parent;
    struct zobrist_state *s = child;
    int tile = walk->boards[from->keyed][move];
    *s = *from;
    s->afresh = starts_afresh(ctx, from);
    s->todo = (uint16_t)(cells_left(ctx, from) ^ BIT(move));
    s->cell = (uint8_t)move;
    s->tile = (uint8_t)(tile ? tile : walk->boards[from->keyed - 1][move]);
    s->before = s->afresh && !from->todo ? 0 : from->key;
    s->key = s->before ^ walk->numbers[s->tile][move];
    s->finding = ZOBRIST_PARTIAL;
    if (!s->todo)
        look_up(ctx, s);
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    int slides = ((const struct zobrist *)ctx->in)->slides;
    return ((const struct zobrist_state *)state)->keyed > slides ? SOLVED : UNFINISHED;
}

static double value(const struct context *ctx, const void *state)
{
    return ((const struct zobrist_state *)state)->distinct;
}

static const struct model model = {
    .state_size = sizeof(struct zobrist_state),
    .root = root,
    .next = next,
    .apply = apply,
    .classify = classify,
    .value = value,
};

static void random_walk(struct rng *rng, int size, struct buf *out)
{
    int tiles[CELLS] = {0, 1, 2, 3, 4, 5, 6, 7, 8}, blank = 0;
    rng_shuffle(rng, tiles, CELLS);
    for (int cell = 0; cell < CELLS; cell++) {
        buf_printf(out, "%d%c", tiles[cell], cell % SIDE == SIDE - 1 ? '\n' : ' ');
        blank = tiles[cell] ? blank : cell;
    }
    for (int left = MIN(size, ZOBRIST_SLIDES); left;) {
        int way = rng_between(rng, 0, WAYS - 1), cell = neighbour(blank, way);
        if (cell < 0)
            continue;
        blank = cell;
        buf_printf(out, "%c%s", way_letters[way], --left ? "" : "\n");
    }
}

static const struct method methods[] = {{DFS(&model), .params = params}};

const struct problem problem_zobrist = {
    .id = "zobrist",
    RULES(rules),
    METHODS(methods),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct zobrist),
    .parse = parse,
    .prepare = prepare,
    .random = random_walk,
    .sizes = {0, 24, ZOBRIST_SLIDES},
    .label = zobrist_label,
    .vars = zobrist_vars,
    .draw = zobrist_draw,
};
