/* mayan.c: empty a board of coloured blocks in exactly n drags. Lines of three or more vanish.
 * State: the columns, with four bits per block from the bottom up, and the number of drags.
 * Move: a drag, as (x * HEIGHT + y) * 2 + (1 if leftwards). The judge breaks ties in that order. */
#include "model/inline_dfs.h"
#include "model/memo_layout.h"
#include "shapes/cells.h"
#include "shapes/chips.h"

enum { WIDTH = 5, HEIGHT = 7, COLOURS = 10, MOST_DRAGS = 8, GUESSED_CAP = 5 };
enum { LEFT_SWAP = 1, SCARCE, LAST, SEEN, RIGHT_ONLY, SKIP_EQUAL, CAP, GONE, EARLY, SHORT_KEY };

static const struct rule rules[] = {
    [LEFT_SWAP] = {.id = "left-swap", .family = REDUNDANCY},
    [SCARCE] = {.id = "one-or-two", .family = FEASIBILITY},
    [LAST] = {.id = "last-drag", .family = FEASIBILITY, .extra = true},
    [SEEN] = {.id = "seen-board", .family = MEMO, .extra = true},
    [RIGHT_ONLY] = {.id = "right-only", .family = MISTAKE},
    [SKIP_EQUAL] = {.id = "skip-equal", .family = MISTAKE},
    [CAP] = {.id = "cap-per-drag", .family = MISTAKE},
    [GONE] = {.id = "under-three", .family = MISTAKE},
    [EARLY] = {.id = "finish-early", .family = MISTAKE},
    [SHORT_KEY] = {.id = "forget-drags", .family = MISTAKE},
};

struct state {
    uint32_t column[WIDTH];
    uint8_t count[COLOURS + 1]; /* the blocks of each colour; entry 0 is the total */
    uint8_t drags, waves;       /* `waves` is how many times blocks vanished after the last drag */
};

struct mayan {
    int drags, height; /* no column ever grows past the tallest at the start */
    struct state start;
};

struct drag {
    int x, y, to;
};

static struct drag drag_of(move_t move)
{
    int x = (int)move / 2 / HEIGHT;
    return (struct drag){x, (int)move / 2 % HEIGHT, move % 2 ? x - 1 : x + 1};
}

static unsigned block(const struct state *s, int x, int y)
{
    return s->column[x] >> 4 * y & 15;
}

static void parse(struct reader *in, struct input *input)
{
    struct mayan *mayan = input_add(input);
    mayan->drags = read_int(in, "n", 1, MOST_DRAGS);
    for (int x = 0; x < WIDTH; x++)
        for (int y = 0, colour; (colour = read_int(in, "colour", 0, COLOURS)); y++) {
            if (y == HEIGHT) {
                READER_FAIL(in, "mayan.too-tall", "most", NUM(HEIGHT));
                return;
            }
            mayan->start.column[x] |= (uint32_t)colour << 4 * y;
            mayan->start.count[colour]++;
            mayan->start.count[0]++;
            mayan->height = MAX(mayan->height, y + 1);
        }
}

static void root(const struct context *ctx, void *state)
{
    *(struct state *)state = ((const struct mayan *)ctx->in)->start;
}

static bool next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    while (next_below(cursor, (move_t)2 * WIDTH * HEIGHT, move)) {
        struct drag drag = drag_of(*move);
        if (drag.to >= 0 && drag.to < WIDTH && block(state, drag.x, drag.y))
            return true;
    }
    return false;
}

static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    struct drag drag = drag_of(move);
    unsigned other = block(state, drag.to, drag.y);
    if (drag.to < drag.x && other && rule_on(ctx, LEFT_SWAP))
        return LEFT_SWAP; /* dragging the other block right is the same swap, and comes first */
    if (drag.to < drag.x && rule_on(ctx, RIGHT_ONLY))
        return RIGHT_ONLY;
    return rule_on(ctx, SKIP_EQUAL) && other == block(state, drag.x, drag.y) ? SKIP_EQUAL : NO_RULE;
}

/* Sets the lowest bit of each four-bit cell that holds a block. */
static uint32_t filled(uint32_t cells)
{
    return (cells | cells >> 1 | cells >> 2 | cells >> 3) & 0x11111111;
}

static uint32_t alike(uint32_t a, uint32_t b, uint32_t c)
{
    return filled(a) & ~filled((a ^ b) | (a ^ c));
}

static uint32_t fallen(uint32_t column)
{
    uint32_t packed = 0;
    for (int at = 0; column; column >>= 4) {
        packed |= (column & 15) << at;
        at += column & 15 ? 4 : 0;
    }
    return packed;
}

/* Removes all lines. They may cross, so all are marked first. Returns false if there was none. */
static bool vanish(struct state *s)
{
    uint32_t *column = s->column, marked[WIDTH] = {0}, any = 0;
    for (int x = 0; x < WIDTH; x++) {
        uint32_t vertical = alike(column[x], column[x] >> 4, column[x] >> 8);
        uint32_t horizontal = x + 2 < WIDTH ? alike(column[x], column[x + 1], column[x + 2]) : 0;
        marked[x] |= vertical | vertical << 4 | vertical << 8;
        for (int i = 0; horizontal && i < 3; i++)
            marked[x + i] |= horizontal;
        any |= marked[x];
    }
    for (int x = 0; any && x < WIDTH; x++) {
        for (uint32_t left = marked[x]; left; left &= left - 1) {
            s->count[column[x] >> bits_first(left) & 15]--;
            s->count[0]--;
        }
        column[x] = fallen(column[x] & ~(marked[x] * 15));
    }
    return any;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    struct state *s = child;
    struct drag drag = drag_of(move);
    *s = *(const struct state *)parent;
    uint32_t change = (block(s, drag.x, drag.y) ^ block(s, drag.to, drag.y)) << 4 * drag.y;
    s->column[drag.x] = fallen(s->column[drag.x] ^ change);
    s->column[drag.to] = fallen(s->column[drag.to] ^ change);
    s->drags++;
    for (s->waves = 0; vanish(s);)
        s->waves++;
}

/* The first colour of the starting board that now has from `least` to 2 blocks, or else 0. */
static int scarce_colour(const struct mayan *mayan, const struct state *s, int least)
{
    for (int colour = 1; colour <= COLOURS; colour++)
        if (s->count[colour] >= least && s->count[colour] < 3 && mayan->start.count[colour])
            return colour;
    return 0;
}

static int prune_child(const struct context *ctx, const void *child)
{
    const struct mayan *mayan = ctx->in;
    const struct state *s = child;
    if (rule_on(ctx, LAST) && s->drags == mayan->drags && s->count[0])
        return LAST;
    if (rule_on(ctx, SCARCE) && scarce_colour(mayan, s, 1))
        return SCARCE; /* one or two blocks of a colour can never vanish */
    if (rule_on(ctx, GONE) && s->count[0] && scarce_colour(mayan, s, 0))
        return GONE;
    return rule_on(ctx, CAP) && s->count[0] > (mayan->drags - s->drags) * GUESSED_CAP ? CAP
                                                                                      : NO_RULE;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct state *s = state;
    bool no_drags_left = s->drags == ((const struct mayan *)ctx->in)->drags;
    if (!s->count[0])
        return no_drags_left || rule_on(ctx, EARLY) ? SOLVED : FAILED;
    return no_drags_left ? FAILED : UNFINISHED;
}

static void key(const struct context *ctx, const void *state, uint64_t *key)
{
    const struct state *s = state;
    for (int x = 0; x < WIDTH; x++)
        key[x / 2] = key[x / 2] << 32 | s->column[x];
    key[2] = key[2] << 32 | (rule_on(ctx, SHORT_KEY) ? 0 : s->drags);
}

/* Names each column's blocks from the bottom up. */
static void name_key(const struct context *ctx, const uint64_t *key, struct buf *out)
{
    for (int x = 0; x < WIDTH; x++) {
        buf_add(out, x ? "|" : "");
        for (uint32_t column = (uint32_t)(key[x / 2] >> (x % 2 ? 0 : 32)); column; column >>= 4)
            buf_printf(out, "%c", 'a' + (int)(column & 15) - 1);
    }
}

static const struct memo_layout memo_layout = {.name = name_key};

static const struct model model;
DFS_SPECIALISE(fast_loop, model)
static const struct model model = {
    .state_size = sizeof(struct state),
    .root = root,
    .next = next,
    .prune_move = prune_move,
    .apply = apply,
    .prune_child = prune_child,
    .classify = classify,
    .more_key_words = 2,
    .key = key,
    .memo_layout = &memo_layout,
    .dominance_rule = SEEN,
    .fast_loop = fast_loop,
};

static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    for (int i = 0; i < outcome->length; i++) {
        struct drag drag = drag_of(outcome->path[i]);
        buf_printf(out, "%d %d %d\n", drag.x, drag.y, drag.to - drag.x);
    }
}

/* Makes boards with three blocks of a colour at a time, until one has no line that would vanish. */
static void random_input(struct rng *rng, int size, struct buf *out)
{
    struct state s;
    int height[WIDTH], blocks = 3 * (size < 3    ? size
                                     : size == 3 ? rng_between(rng, 2, 3)
                                                 : 2 * size);
    do {
        s = (struct state){0};
        memset(height, 0, sizeof height);
        for (int i = 0, x; i < blocks; i++) {
            do
                x = rng_between(rng, 0, WIDTH - 1);
            while (height[x] == HEIGHT);
            int colour = i / 3 % size + 1, below = 4 * rng_between(rng, 0, height[x]++);
            uint32_t low = s.column[x] & (uint32_t)bits_below(below);
            s.column[x] = (s.column[x] ^ low) << 4 | (uint32_t)colour << below | low;
        }
    } while (vanish(&s));
    buf_printf(out, "%d\n", size);
    for (int x = 0; x < WIDTH; x++)
        for (int y = 0; y <= height[x]; y++)
            buf_printf(out, "%u%c", block(&s, x, y), y < height[x] ? ' ' : '\n');
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    struct drag drag = drag_of(move);
    buf_printf(out, drag.to < drag.x ? "◂%d,%d" : "%d,%d▸", drag.y, drag.x);
}

static int blamed_colour(const struct scene *scene)
{
    int rule = scene_cut_rule(scene);
    return rule == SCARCE || rule == GONE
               ? scarce_colour(scene->ctx->in, scene->state, rule == SCARCE)
               : 0;
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct mayan *mayan = scene->ctx->in;
    const struct state *s = scene->state, *from = scene->from ? scene->from : s;
    struct drag drag = drag_of(scene->from ? scene->event.move : 0);
    int colour = blamed_colour(scene), gone = from->count[0] - s->count[0];
    vars_int(vars, "n", mayan->drags);
    vars_int(vars, "x", drag.x);
    vars_int(vars, "y", drag.y);
    vars_int(vars, "to", drag.to);
    vars_set(vars, "way", message(drag.to < drag.x ? "mayan.left" : "mayan.right"));
    vars_int(vars, "blocks", s->count[0]);
    vars_int(vars, "made", s->drags);
    vars_int(vars, "left", mayan->drags - s->drags);
    vars_int(vars, "cap", GUESSED_CAP);
    vars_set(vars, "colour", FORMAT("%c", 'a' + MAX(colour, 1) - 1));
    vars_int(vars, "count", s->count[colour]);
    vars_set(
        vars, "effect",
        SAID(gone ? "mayan.vanish" : "mayan.still", "gone", NUM(gone), "waves", NUM(s->waves)));
}

/* Row 0 of the board is at the bottom. The axes count from 0, as the judge's moves do. */
static struct cells *draw_board(const struct scene *scene, const struct state *s, int blamed,
                                struct picture *picture)
{
    int height = MAX(((const struct mayan *)scene->ctx->in)->height, 2);
    struct cells *cells = picture_cells(picture, height + 1, WIDTH + 1);
    for (int x = 0; x < WIDTH; x++) {
        cells_set(cells, height, x + 1, INK_DIM, NUM(x));
        for (int y = 0; y < height; y++) {
            int colour = (int)block(s, x, y);
            style_t style = colour == blamed ? INK_CUT | ON_CUT : ink_series(colour - 1) | REVERSE;
            cells_set(cells, height - 1 - y, 0, INK_DIM, NUM(y));
            cells_set(cells, height - 1 - y, x + 1, colour ? style | BOLD : INK_DIM,
                      colour ? FORMAT("%c", 'a' + colour - 1) : "·");
        }
    }
    cells->focus_row = height;
    return cells;
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct mayan *mayan = scene->ctx->in;
    const struct state *s = scene->state, *from = scene->from ? scene->from : &mayan->start;
    int blamed = blamed_colour(scene), colours = 0;
    struct cells *before = draw_board(scene, from, 0, picture);
    picture_caption(picture, message(scene->from ? "mayan.before" : "mayan.start"));
    if (scene->from) {
        struct drag drag = drag_of(scene->event.move);
        int name = 'a' + (int)block(from, drag.x, drag.y) - 1;
        cells_set(before, before->rows - 2 - drag.y, drag.x + 1, style_of_move(scene),
                  FORMAT(drag.to < drag.x ? "◂%c" : "%c▸", name));
    }
    draw_board(scene, s, blamed, picture)->thumbnail = true;
    picture_aside(picture, message("mayan.now"));

    struct chips *counts = picture_chips(picture, COLOURS, 4);
    for (int colour = 1; colour <= COLOURS; colour++)
        if (mayan->start.count[colour])
            chips_set(counts, colours++,
                      colour == blamed ? INK_CUT | ON_CUT | BOLD : ink_series(colour - 1),
                      FORMAT("%c×%d", 'a' + colour - 1, s->count[colour]));
    counts->count = MAX(colours, 1);
    picture_note(picture, INK_PLAIN,
                 SAID("mayan.totals", "made", NUM(s->drags), "n", NUM(mayan->drags), "blocks",
                      NUM(s->count[0])));
}

const struct problem problem_mayan = {
    .id = "mayan",
    RULES(rules),
    METHODS({{DFS(&model)}}),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct mayan),
    .parse = parse,
    .answer = answer,
    .no_answer = "-1",
    .random = random_input,
    .sizes = {1, 3, 5},
    .label = label,
    .vars = vars,
    .draw = draw,
};
