/* magic_board.c: turn a 2 by 4 board into a target in the fewest moves. Ties go to the first in
 * alphabetical order. State: the cells, clockwise from the top left. Move: A, B or C.
 * Check: 8 7 6 5 4 3 2 1 takes A, and no board takes over 22 moves. */
#include "model/inline_dfs.h"
#include "problems/shared/callbacks.h"
#include "problems/tiles/keys.h"
#include "shapes/cells.h"

enum { COLUMNS = 4, CELLS = 2 * COLUMNS, ORDERS = 40320 };
enum { A, B, C, MOVES };
enum { SEEN = 1, F_LIMIT, FULL_CIRCLE, COMMUTE, C_FIRST, BY_ROWS };

static const struct rule rules[] = {
    [SEEN] = {.id = "seen", .family = MEMO},
    [F_LIMIT] = {.id = "f-limit", .family = OPTIMALITY},
    [FULL_CIRCLE] = {.id = "full-circle", .family = REDUNDANCY, .extra = true},
    [COMMUTE] = {.id = "commute", .family = REDUNDANCY, .extra = true},
    [C_FIRST] = {.id = "c-first", .family = MISTAKE},
    [BY_ROWS] = {.id = "read-by-rows", .family = MISTAKE},
};

/* For each move, the cell from which each cell takes its new number. */
static const uint8_t sources[MOVES][CELLS] = {
    {7, 6, 5, 4, 3, 2, 1, 0}, {3, 0, 1, 2, 5, 6, 7, 4}, {0, 6, 1, 3, 4, 2, 5, 7}};
static const uint8_t periods[MOVES] = {2, 4, 4};

struct magic {
    uint8_t targets[2][CELLS]; /* the true target, and the one that BY_ROWS misreads */
};

struct state {
    uint8_t cell[CELLS];
    uint8_t last, repeats; /* the last move, and how many times in a row it was made */
};

/* Converts a position counted row by row to one counted clockwise, or the other way. */
static int clockwise(int place)
{
    return place < COLUMNS ? place : CELLS + COLUMNS - 1 - place;
}

static void parse(struct reader *in, struct input *input)
{
    struct magic *magic = input_add(input);
    read_permutation(in, "number", magic->targets[false], CELLS, 1);
    for (int i = 0; i < CELLS; i++)
        magic->targets[true][clockwise(i)] = magic->targets[false][i];
}

static const uint8_t *target_of(const struct context *ctx)
{
    return ((const struct magic *)ctx->in)->targets[rule_on(ctx, BY_ROWS)];
}

static void root(const struct context *ctx, void *state)
{
    for (int i = 0; i < CELLS; i++)
        ((struct state *)state)->cell[i] = (uint8_t)(i + 1);
}

static bool next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    if (!next_below(cursor, MOVES, move))
        return false;
    *move = rule_on(ctx, C_FIRST) ? C - *move : *move;
    return true;
}

/* AA, BBBB and CCCC change nothing. BA has the same effect as AB, which comes first in order. */
static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    const struct state *s = state;
    if (rule_on(ctx, FULL_CIRCLE) && move == s->last && s->repeats + 1 == periods[move])
        return FULL_CIRCLE;
    return rule_on(ctx, COMMUTE) && s->last == B && move == A ? COMMUTE : NO_RULE;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct state *s = parent;
    struct state moved = {.last = (uint8_t)move, .repeats = move == s->last ? s->repeats + 1 : 1};
#pragma GCC unroll 8
    for (int i = 0; i < CELLS; i++)
        moved.cell[i] = s->cell[sources[move][i]];
    *(struct state *)child = moved;
}

/* One move can shift all 8 cells, so h = misplaced cells / 8, rounded up, which is 0 or 1. */
static int heuristic(const struct context *ctx, const void *state)
{
    return memcmp(((const struct state *)state)->cell, target_of(ctx), CELLS) != 0;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    return heuristic(ctx, state) ? UNFINISHED : SOLVED;
}

static uint64_t key(const struct context *ctx, const void *state)
{
    return cantor_rank(((const struct state *)state)->cell, CELLS);
}

static uint64_t key_range(const struct context *ctx)
{
    return ORDERS;
}

static void name(const struct context *ctx, const void *state, struct buf *out)
{
    for (int i = 0; i < CELLS; i++)
        buf_printf(out, "%d", ((const struct state *)state)->cell[i]);
}

static void working(const struct context *ctx, const void *state, struct working *working)
{
    tiles_rank_working(((const struct state *)state)->cell, CELLS, working);
}

static const struct model model;
DFS_SPECIALISE(fast_loop, model)
static const struct model model = {
    .state_size = sizeof(struct state),
    .root = root,
    .next = next,
    .prune_move = prune_move,
    .apply = apply,
    .heuristic = heuristic,
    .classify = classify,
    .limit_rule = F_LIMIT,
    .fast_loop = fast_loop,
    .mistakes = RULE(C_FIRST) | RULE(BY_ROWS),
};

static const struct frontier_model bfs_model = {
    .moves = &model,
    .key = key,
    .key_range = key_range,
    .identity = CELLS,
    .seen_rule = SEEN,
    .name = name,
    .working = working,
};

static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    buf_printf(out, "%d\n", outcome->length);
    write_path(label_letter, NULL, outcome->path, outcome->length, "", out);
    buf_add(out, "\n");
}

static void random_target(struct rng *rng, int size, struct buf *out)
{
    struct state s = {0};
    root(NULL, &s);
    for (int i = 0; i < size; i++)
        apply(NULL, &s, rng_between(rng, s.last == A ? B : A, C), &s);
    for (int i = 0; i < CELLS; i++)
        buf_printf(out, "%d%c", s.cell[i], i + 1 < CELLS ? ' ' : '\n');
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    move_t move = scene->from ? scene->event.move : A;
    vars_set(vars, "word", WRITTEN(write_path, label_letter, NULL, scene->path, scene->length, ""));
    vars_int(vars, "period", periods[move]);
    vars_set(vars, "effect", message(FORMAT("magic-board.moves.%c", (char)('A' + move))));
}

static struct cells *draw_board(struct picture *picture, const uint8_t *board, style_t style)
{
    struct cells *cells = picture_cells(picture, 2, COLUMNS);
    for (int place = 0; place < CELLS; place++)
        cells_set(cells, place / COLUMNS, place % COLUMNS, style, NUM(board[clockwise(place)]));
    return cells;
}

static void draw(const struct scene *scene, struct picture *picture)
{
    /* For each move, the direction in which the number now in each cell has moved. */
    static const char *const arrows[MOVES][CELLS] = {{"↑", "↑", "↑", "↑", "↓", "↓", "↓", "↓"},
                                                     {"↩", "▸", "▸", "▸", "↩", "▸", "▸", "▸"},
                                                     {0, "↑", "▸", 0, 0, "◂", "↓", 0}};
    const struct state *s = scene->state;
    bool moved = scene_just_moved(scene);
    struct cells *cells = draw_board(picture, s->cell, ON_LIGHT | BOLD);
    cells->ruled = 1;
    cells->text_width = 2;
    for (int place = 0; place < CELLS; place++) {
        const char *arrow = moved ? arrows[scene->event.move][place] : NULL;
        if (arrow || scene_is_solved(scene))
            cells_set(cells, place / COLUMNS, place % COLUMNS, style_of_move(scene),
                      FORMAT("%s%d", arrow ? arrow : "", s->cell[clockwise(place)]));
    }
    draw_board(picture, target_of(scene->ctx), INK_PLAIN)->thumbnail = true;
    picture_caption(picture, message("magic-board.target"));

    picture_note(picture, scene_is_solved(scene) ? INK_GOOD | BOLD : INK_PATH | BOLD,
                 SAID("magic-board.word", "word",
                      WRITTEN(write_path, label_letter, NULL, scene->path, scene->length, "")));
    picture_note(picture, INK_DIM, message("magic-board.legend"));
}

const struct problem problem_magic_board = {
    .id = "magic-board",
    RULES(rules),
    METHODS({
        {BFS(&bfs_model), .omits = RULE(F_LIMIT)},
        {IDASTAR(&model), .omits = RULE(SEEN)},
    }),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct magic),
    .parse = parse,
    .answer = answer,
    .random = random_target,
    .sizes = {0, 8, 200},
    .label = label_letter,
    .vars = vars,
    .draw = draw,
};
