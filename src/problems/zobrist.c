/* zobrist.c: count the different boards on a walk of the eight puzzle, by their Zobrist keys.
 * State: the keys so far. Move: XOR in the number for one cell. Each node has only one child.
 * Check: going three times round a square of four cells visits 12 boards and ends at the first. */
#include "model/model.h"
#include "shapes/binary.h"
#include "shapes/cells.h"
#include "shapes/chips.h"

enum { SIDE = 3, CELLS = 9, MOST_SLIDES = 40, WAYS = 4 };
enum { UPDATE = 1, TRUST };

struct zobrist {
    int slides, bits;
    uint8_t boards[MOST_SLIDES + 1][CELLS]; /* the start, and the board after each slide */
    uint32_t numbers[CELLS][CELLS];         /* the random number for [tile][cell] */
};

enum finding {
    PARTIAL, /* the key is not finished */
    NEW,
    REPEAT,
    COLLISION,   /* another board has this key */
    FALSE_MATCH, /* a collision that the mistake TRUST took for a repeat */
};

struct state {
    uint32_t keys[MOST_SLIDES + 1];
    uint32_t key, before; /* after and before the last XOR */
    int keyed;            /* how many boards have a finished key */
    int distinct, collisions;
    uint16_t todo;      /* the cells whose XORs are still to come for this board */
    uint8_t tile, cell; /* of the last XOR */
    bool from_zero;     /* this key is built from 0, and not from the last key */
    enum finding finding;
    int match; /* the earlier board with the same key */
};

static const char way_letters[] = "RUDL";

static const struct rule rules[] = {
    [UPDATE] = {.id = "update", .family = MEMO, .reshapes = true},
    [TRUST] = {.id = "trust-key", .family = MISTAKE},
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
    read_permutation(in, "tile", walk->boards[0], CELLS, 0);
    while (reader_more(in)) {
        int blank = blank_of(walk->boards[walk->slides]);
        int cell = neighbour(blank, read_char(in, "way", way_letters));
        if (cell < 0 || walk->slides == MOST_SLIDES) {
            READER_FAIL(in, cell < 0 ? "zobrist.off-board" : "zobrist.too-long", "most",
                        NUM(MOST_SLIDES));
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

static bool starts_from_zero(const struct context *ctx, const struct state *s)
{
    return s->todo ? s->from_zero : !s->keyed || !rule_on(ctx, UPDATE);
}

/* The cells still to XOR: those of all tiles, or for an update, the two that the slide changed. */
static uint64_t cells_left(const struct context *ctx, const struct state *s)
{
    const struct zobrist *walk = ctx->in;
    uint64_t blank = BIT(blank_of(walk->boards[s->keyed]));
    if (s->todo)
        return s->todo;
    return starts_from_zero(ctx, s) ? bits_below(CELLS) ^ blank
                                    : blank | BIT(blank_of(walk->boards[s->keyed - 1]));
}

/* In an update, the tile's old cell is XORed out before its new cell is XORed in. */
static bool next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    const struct state *s = state;
    uint64_t cells = cells_left(ctx, s);
    int vacated = blank_of(((const struct zobrist *)ctx->in)->boards[s->keyed]);
    if (!next_below(cursor, 1, move))
        return false;
    *move = cells >> vacated & 1 ? vacated : bits_first(cells);
    return true;
}

static void look_up(const struct context *ctx, struct state *s)
{
    const struct zobrist *walk = ctx->in;
    s->finding = NEW;
    for (int i = 0; i < s->keyed && s->finding != REPEAT; i++) {
        if (s->keys[i] != s->key)
            continue;
        s->match = i;
        s->finding = !memcmp(walk->boards[i], walk->boards[s->keyed], CELLS) ? REPEAT
                     : rule_on(ctx, TRUST)                                   ? FALSE_MATCH
                                                                             : COLLISION;
    }
    s->distinct += s->finding == NEW || s->finding == COLLISION;
    s->collisions += s->finding == COLLISION || s->finding == FALSE_MATCH;
    s->keys[s->keyed++] = s->key;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct zobrist *walk = ctx->in;
    const struct state *from = parent;
    struct state *s = child;
    int tile = walk->boards[from->keyed][move];
    *s = *from;
    s->from_zero = starts_from_zero(ctx, from);
    s->todo = (uint16_t)(cells_left(ctx, from) ^ BIT(move));
    s->cell = (uint8_t)move;
    s->tile = (uint8_t)(tile ? tile : walk->boards[from->keyed - 1][move]);
    s->before = s->from_zero && !from->todo ? 0 : from->key;
    s->key = s->before ^ walk->numbers[s->tile][move];
    s->finding = PARTIAL;
    if (!s->todo)
        look_up(ctx, s);
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    int slides = ((const struct zobrist *)ctx->in)->slides;
    return ((const struct state *)state)->keyed > slides ? SOLVED : UNFINISHED;
}

static double value(const struct context *ctx, const void *state)
{
    return ((const struct state *)state)->distinct;
}

static const struct model model = {
    .state_size = sizeof(struct state),
    .next = next,
    .apply = apply,
    .classify = classify,
    .value = value,
};

static void random_walk(struct rng *rng, int size, struct buf *out)
{
    int tiles[CELLS], blank = 0;
    random_order(rng, tiles, CELLS);
    for (int cell = 0; cell < CELLS; cell++) {
        buf_printf(out, "%d%c", tiles[cell], cell % SIDE == SIDE - 1 ? '\n' : ' ');
        blank = tiles[cell] ? blank : cell;
    }
    for (int left = MIN(size, MOST_SLIDES); left;) {
        int way = rng_between(rng, 0, WAYS - 1), cell = neighbour(blank, way);
        if (cell < 0)
            continue;
        blank = cell;
        buf_printf(out, "%c%s", way_letters[way], --left ? "" : "\n");
    }
}

enum { KEYS_SHOWN = 12 };

/* The board whose key the last XOR was for. */
static int board_at(const struct state *s)
{
    return s->todo ? s->keyed : MAX(s->keyed - 1, 0);
}

static bool takes_out(const struct state *s)
{
    return s->todo && !s->from_zero;
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    SAY(out, "zobrist.cell", "cell", NUM(move));
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    static const char *const findings[] = {"partial", "new", "repeat", "collision", "fooled"};
    const struct zobrist *walk = scene->ctx->in;
    const struct state *s = scene->state;
    const char *role = s->from_zero ? "add" : takes_out(s) ? "out" : "in";
    uint32_t number = walk->numbers[s->tile][s->cell];
    vars_set(vars, "role", role);
    vars_set(vars, "finding", findings[s->finding]);
    vars_set(vars, "action",
             SAID(FORMAT("zobrist.actions.%s", role), "tile", NUM(s->tile), "cell", NUM(s->cell)));
    vars_set(vars, "verdict", message(FORMAT("zobrist.findings.%s", findings[s->finding])));
    vars_int(vars, "before", s->before);
    vars_int(vars, "number", number);
    vars_int(vars, "key", s->key);
    vars_int(vars, "bits", walk->bits);
    vars_int(vars, "board", board_at(s));
    vars_int(vars, "distinct", s->distinct);
    vars_int(vars, "collisions", s->collisions);
}

static struct cells *draw_tiles(struct picture *picture, const uint8_t *board, style_t style)
{
    struct cells *cells = picture_cells(picture, SIDE, SIDE);
    for (int cell = 0; cell < CELLS && board; cell++)
        cells_set(cells, cell / SIDE, cell % SIDE, board[cell] ? style : INK_DIM,
                  board[cell] ? NUM(board[cell]) : "·");
    return cells;
}

/* A tile in brackets is not in the key at this step. */
static void draw_board(const struct scene *scene, struct picture *picture)
{
    const struct zobrist *walk = scene->ctx->in;
    const struct state *s = scene->state;
    const uint8_t *board = walk->boards[board_at(s) - takes_out(s)];
    struct cells *cells = draw_tiles(picture, board, ON_LIGHT | BOLD);
    cells->ruled = 1;
    for (int cell = 0; cell < CELLS; cell++) {
        bool now = scene->length && cell == s->cell;
        bool absent = !scene->length || (takes_out(s) ? now : s->todo >> cell & 1);
        if (board[cell] && (now || absent))
            cells_set(cells, cell / SIDE, cell % SIDE, now ? style_of_move(scene) : INK_DIM,
                      FORMAT(absent ? "(%d)" : "%d", board[cell]));
    }
}

static void draw_xor(const struct scene *scene, struct picture *picture)
{
    const struct zobrist *walk = scene->ctx->in;
    const struct state *s = scene->state;
    uint32_t number = s->key ^ s->before;
    bool blank = !scene->length;
    const char *name = blank ? "⊕ z[ ][ ]" : FORMAT("⊕ z[%d][%d]", s->tile, s->cell);
    struct binary *binary = picture_binary(picture, walk->bits);
    binary_add(binary, (struct binary_row){"key", s->before, 0, 0, false});
    binary_add(binary, (struct binary_row){arena_text(picture->arena, name), number, number,
                                           INK_PATH | ON_PATH | BOLD, blank});
    binary_add(binary, (struct binary_row){"= key", s->key, number, style_of_move(scene), blank});
    picture_caption(picture, message("zobrist.table"));
}

/* Draws the latest keys, and marks the earlier one that the newest key matches. */
static void draw_keys(const struct scene *scene, struct picture *picture, style_t match)
{
    const struct zobrist *walk = scene->ctx->in;
    const struct state *s = scene->state;
    int count = MIN(walk->slides + 1, KEYS_SHOWN), first = MAX(0, board_at(s) + 1 - count);
    struct chips *keys = picture_chips(picture, count, 1 + text_width(NUM(bits_below(walk->bits))));
    keys->focus = board_at(s) - first;
    for (int i = first; i < first + count; i++) {
        const char *key = NUM(s->keys[i]);
        if (i >= s->keyed)
            chips_set(keys, i - first, INK_DIM, "·");
        else if (s->finding >= REPEAT && i == s->match)
            chips_set(keys, i - first, match, FORMAT(GLYPH_SOURCE "%s", key));
        else if (i == board_at(s))
            chips_set(keys, i - first, style_of_move(scene), FORMAT(GLYPH_HERE "%s", key));
        else
            chips_set(keys, i - first, INK_PLAIN, key);
    }
    picture_caption(picture, SAID("zobrist.keys", "count", NUM(s->distinct)));
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct zobrist *walk = scene->ctx->in;
    const struct state *s = scene->state;
    bool matched = s->finding >= REPEAT, clash = s->finding >= COLLISION;
    style_t match = clash ? INK_CUT | ON_CUT | BOLD : INK_OTHER | ON_OTHER | BOLD;
    draw_board(scene, picture);
    draw_tiles(picture, matched ? walk->boards[s->match] : NULL, match)->thumbnail = true;
    picture_aside(picture, FORMAT("%*s", matched ? 0 : text_width(message("zobrist.twin")),
                                  matched ? message("zobrist.twin") : ""));
    draw_xor(scene, picture);
    draw_keys(scene, picture, match);
}

const struct problem problem_zobrist = {
    .id = "zobrist",
    RULES(rules),
    METHODS({{DFS(&model), .params = params}}),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct zobrist),
    .parse = parse,
    .prepare = prepare,
    .random = random_walk,
    .sizes = {0, 24, MOST_SLIDES},
    .label = label,
    .vars = vars,
    .draw = draw,
};
