/* queens.c: place n queens on an n by n board, so that none attacks another.
 * State: queens in the first rows, kept as masks of the columns that they attack in the next row.
 * Move: row * MOST + column. Check: 8 queens have 92 solutions, in 2,057 nodes without symmetry. */
#include "problems/queens/queens.h"

#include "model/inline_dfs.h"

#include <inttypes.h>

enum { MOST = QUEENS_MOST };
enum {
    COLUMN = 1,
    DIAGONAL,
    MIRROR,   /* the first queen stays in the left half, and mirror images are counted */
    ROTATION, /* see images.c */
    NO_UNDO,
    LATE_TEST,
    UNMASKED,
    FEWEST,
    FULL_DIAGONALS
};

static const struct rule rules[] = {
    [COLUMN] = {.id = "column", .family = FEASIBILITY},
    [DIAGONAL] = {.id = "diagonal", .family = FEASIBILITY},
    [MIRROR] = {.id = "mirror", .family = REDUNDANCY},
    [ROTATION] = {.id = "rotation", .family = REDUNDANCY, .extra = true},
    [NO_UNDO] = {.id = "m1-no-undo", .family = MISTAKE},
    [LATE_TEST] = {.id = "m2-late-test", .family = MISTAKE},
    [UNMASKED] = {.id = "m12-unmasked", .family = MISTAKE},
    [FEWEST] = {.id = "fewest-first", .family = ORDERING},
    [FULL_DIAGONALS] = {.id = "primary-diagonals", .family = MISTAKE},
};

struct state {
    uint32_t columns, rising, falling; /* the attacked columns; `rising` shifts left each row */
    int row;
    int plan;       /* for ROTATION: which of `plans` applies */
    uint32_t clash; /* not 0 if some queen is attacked */
    uint64_t stale; /* for NO_UNDO: diagonals never freed, at bit column - row + MOST - 1 */
};

static void parse(struct reader *in, struct input *input)
{
    struct queens *queens = input_add(input);
    queens->n = read_int(in, "n", 1, MOST);
    queens->full = (uint32_t)bits_below(queens->n);
    queens->right_half = queens->full & ~(uint32_t)bits_below((queens->n + 1) / 2);
}

static uint32_t diagonals(const struct context *ctx, const struct state *s)
{
    uint32_t stale = rule_on(ctx, NO_UNDO) ? (uint32_t)(s->stale >> (MOST - 1 - s->row % MOST)) : 0;
    return s->rising | s->falling | stale;
}

static void open_row(const struct context *ctx, const void *state, struct move_mask *mask)
{
    const struct queens *queens = ctx->in;
    const struct state *s = state;
    uint32_t tested = rule_on(ctx, LATE_TEST) ? 0 : UINT32_MAX;
    mask->base = (move_t)s->row * MOST;
    mask->word[0].todo = queens->full;
    if (rule_on(ctx, UNMASKED)) { /* the mistake: bits past the board's edge become moves */
        mask->word[0].todo |= s->columns | s->rising | s->falling;
        tested &= queens->full;
    }
    mask->word[0].barred[0] = s->columns & tested;
    mask->word[0].barred[1] = diagonals(ctx, s) & tested;
    mask->word[0].barred[2] = rule_on(ctx, ROTATION) ? queens_barred(&queens->plans[s->plan],
                                                                     s->row, s->columns, queens->n)
                                                     : 0;
}

static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    const struct queens *queens = ctx->in;
    return move < MOST && rule_on(ctx, MIRROR) && queens->right_half >> move & 1 ? MIRROR : NO_RULE;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct queens *queens = ctx->in;
    const struct state *s = parent;
    struct state *next = child;
    uint32_t bit = 1U << (uint64_t)move % MOST;
    uint32_t tested = rule_on(ctx, UNMASKED) ? bit & queens->full : bit;
    next->clash = s->clash | ((s->columns | s->rising | s->falling) & tested);
    next->columns = s->columns | bit;
    next->rising = (s->rising | bit) << 1;
    next->falling = (s->falling | bit) >> 1;
    next->row = s->row + 1;
    if (rule_on(ctx, ROTATION))
        next->plan = LIKELY(s->row > 1) ? s->plan : queens_plan_after(s->plan, move, queens->n);
    if (rule_on(ctx, NO_UNDO))
        next->stale = s->stale;
}

static void back(const struct context *ctx, void *state, void *cursor, move_t move,
                 const void *child)
{
    struct state *s = state;
    if (rule_on(ctx, NO_UNDO)) {
        s->stale |= ((const struct state *)child)->stale | BIT(move % MOST - s->row + MOST - 1);
        ((struct move_mask *)cursor)->word[0].barred[1] =
            rule_on(ctx, LATE_TEST) ? 0 : diagonals(ctx, s);
    }
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct state *s = state;
    if (s->row == ((const struct queens *)ctx->in)->n)
        return s->clash ? FAILED : SOLVED;
    return rule_on(ctx, LATE_TEST) && s->clash ? FAILED : UNFINISHED;
}

static struct solution_weight on_solution(const struct context *ctx, const void *state,
                                          const move_t *path, int length,
                                          const struct outcome *best)
{
    struct queens_board board = {0};
    for (int i = 0; i < length; i++)
        board.column[(uint64_t)path[i] / MOST] = (uint8_t)((uint64_t)path[i] % MOST);
    return (struct solution_weight){.weight = queens_count_images(best->kept, &board, length,
                                                                  rule_on(ctx, MIRROR),
                                                                  rule_on(ctx, ROTATION))};
}

static const struct model model;
enum { PLAIN = RULE(COLUMN) | RULE(DIAGONAL), USUAL = PLAIN | RULE(MIRROR) | RULE(ROTATION) };
DFS_SPECIALISE(any_loop, model)
DFS_SPECIALISE_FOR(plain_loop, model, PLAIN, any_loop)
DFS_SPECIALISE_FOR(fast_loop, model, USUAL, plain_loop)
static const struct model model = {
    .state_size = sizeof(struct state),
    .open_mask = open_row,
    .mask = {.rules = {COLUMN, DIAGONAL, ROTATION}, .stateless = true},
    .prune_move = prune_move,
    .apply = apply,
    .back = back,
    .classify = classify,
    .on_solution = on_solution,
    .fast_loop = fast_loop,
    .mistakes = RULE(NO_UNDO) | RULE(LATE_TEST) | RULE(UNMASKED),
};

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    struct queens *queens = instance;
    queens->plans = queens_plans(queens->n, arena);
    if (setup->method->algorithm == &algorithm_dlx)
        queens_cover_build(queens, setup->on & RULE(FULL_DIAGONALS), arena);
}

static const struct dlx_model links = {
    .matrix = queens_cover_matrix,
    .name = queens_cover_name,
    .meaning = queens_cover_meaning,
    .prune_move = prune_move,
    .on_solution = on_solution,
    .fewest_rule = FEWEST,
};

static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    const struct queens_listed *listed = outcome->kept;
    int n = ((const struct queens *)instance)->n;
    for (int i = 0; i < (outcome->first_only ? MIN(listed->count, 1) : listed->count); i++)
        for (int row = 0; row < n; row++)
            buf_printf(out, "%d%c", listed->boards[i].column[row] + 1, row + 1 < n ? ' ' : '\n');
    if (!outcome->first_only || !outcome->found)
        buf_printf(out, "%" PRIu64 "\n", outcome->count);
}

static void random_input(struct rng *rng, int size, struct buf *out)
{
    buf_printf(out, "%d\n", size);
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    if (queens_cover_matrix(ctx)) /* dancing links fill the rows in any order */
        buf_printf(out, "(%d,%d)", (int)(move / MOST) + 1, (int)(move % MOST) + 1);
    else
        buf_add(out, NUM(move % MOST + 1));
}

static bool attacks(move_t queen, move_t square, int by)
{
    move_t rows = queen / MOST - square / MOST, columns = queen % MOST - square % MOST;
    return (by != DIAGONAL && !columns) ||
           (by != COLUMN && rows && (rows == columns || rows == -columns));
}

/* The first of the scene's first `count` queens that attacks `square`, or -1. */
static move_t attacker(const struct scene *scene, int count, move_t square, int by)
{
    for (int i = 0; i < count; i++)
        if (attacks(scene->path[i], square, by))
            return scene->path[i];
    return -1;
}

/* Returns the attacker that caused this step's cut or failure, or -1. Sets the square attacked. */
static move_t find_attack(const struct scene *scene, move_t *target)
{
    const struct event *event = &scene->event;
    *target = event->move;
    if (event->kind == EVENT_CUT && event->rule != MIRROR && event->rule != ROTATION)
        return attacker(scene, scene->length - 1, event->move, event->rule);
    for (int i = 1; event->kind == EVENT_FAIL && i < scene->length; i++) {
        *target = scene->path[i];
        if (attacker(scene, i, *target, NO_RULE) >= 0)
            return attacker(scene, i, *target, NO_RULE);
    }
    return -1;
}

static const char *why_rotation_cuts(const struct scene *scene, move_t *source)
{
    const struct state *from = scene->from;
    return queens_why_barred(from->plan, scene->event.move, from->columns,
                             ((const struct queens *)scene->ctx->in)->n, source);
}

static void add_images(const struct scene *scene, struct template_vars *vars)
{
    vars_set(vars, "images", "");
    if (scene->event.kind != EVENT_SOLUTION || !rule_on(scene->ctx, ROTATION))
        return;
    struct outcome scratch = {.kept = &(struct queens_listed){0}};
    uint64_t count = on_solution(scene->ctx, NULL, scene->path, scene->length, &scratch).weight;
    vars_set(vars, "images",
             SAID(count ? "queens.images" : "queens.counted", "count", GROUPED(count)));
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    int n = ((const struct queens *)scene->ctx->in)->n;
    move_t target, other = find_attack(scene, &target);
    vars_int(vars, "n", n);
    vars_int(vars, "row", target / MOST + 1);
    vars_int(vars, "column", target % MOST + 1);
    add_images(scene, vars);
    move_t image = n - 1 - target % MOST;
    const char *turned =
        scene_cut_rule(scene) == ROTATION ? why_rotation_cuts(scene, &image) : NULL;
    vars_int(vars, "image", image % MOST + 1);
    vars_set(vars, "turned",
             !turned ? ""
                     : SAID(FORMAT("queens.turned.%s", turned), "square",
                            FORMAT("(%d,%d)", (int)(target / MOST) + 1, (int)(target % MOST) + 1),
                            "image", NUM(image % MOST + 1)));
    vars_set(vars, "other",
             other < 0 ? message("queens.stale")
                       : SAID("queens.queen", "row", NUM(other / MOST + 1), "column",
                              NUM(other % MOST + 1)));
}

static void note_mask(struct picture *picture, const char *key, uint32_t mask, int n, style_t style)
{
    picture_note(picture, style, FORMAT("%s %s", message(key), BITS_IN_ORDER(mask, n)));
}

static void put_queen(struct cells *cells, move_t square, style_t style)
{
    static const char *const crown[FIGURE_LINES] = {"▙ █ ▟", "▐███▌", "▝▀▀▀▘"};
    int row = (int)(square / MOST), column = (int)(square % MOST);
    cells_set(cells, row, column, style, "♛");
    if (column < cells->columns) /* UNMASKED puts queens off the board */
        cells_at(cells, row, column)->figure = crown;
}

/* Depth-first search shades only the rows below. Dancing links may fill any row, so shade all. */
static bool is_ruled_out(const struct scene *scene, int standing, move_t square)
{
    if (scene->state && square / MOST < standing)
        return false;
    for (int i = 0; i < standing; i++)
        if (scene->path[i] / MOST == square / MOST)
            return true;
    return attacker(scene, standing, square, NO_RULE) >= 0;
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct queens *queens = scene->ctx->in;
    const struct event *event = &scene->event;
    int n = queens->n, rule = event->kind == EVENT_CUT ? event->rule : NO_RULE;
    int standing = scene->length - (rule != NO_RULE);
    bool solved = scene_is_solved(scene);
    struct cells *cells = picture_cells(picture, n, n);
    cells->chequered = cells->numbered = true;
    cells->blocky = picture->large;
    cells->focus_row = (int)(event->move / MOST);
    cells->focus_column = (int)(event->move % MOST);
    move_t target, other = find_attack(scene, &target);
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++) {
            move_t square = (move_t)row * MOST + column;
            bool between = other >= 0 && square > other && square < target &&
                           attacks(other, square, NO_RULE) && attacks(square, target, NO_RULE) &&
                           (other % MOST == column) == (other % MOST == target % MOST) &&
                           (other % MOST == column) == (column == target % MOST);
            if (between)
                cells_set(cells, row, column, INK_CUT | ON_CUT, "·");
            else if (is_ruled_out(scene, standing, square))
                *cells_at(cells, row, column) = (struct square){.style = INK_DIM, .shaded = true};
            else if (!scene->state) /* this square's row is still in the matrix */
                cells_set(cells, row, column, INK_PLAIN | BOLD, GLYPH_PENDING);
        }
    for (int i = 0; i < standing; i++) {
        move_t queen = scene->path[i];
        style_t style = queen == other ? INK_CUT | ON_CUT : solved ? INK_GOOD | ON_GOOD : INK_PATH;
        put_queen(cells, queen, style | BOLD);
    }
    if (scene->from && (rule || event->kind == EVENT_BACK))
        cells_set(cells, (int)(target / MOST), (int)(target % MOST), style_of_move(scene),
                  rule ? GLYPH_CUT : GLYPH_LEFT);
    else if (scene->from)
        put_queen(cells, target, style_of_move(scene));
    move_t source = n - 1 - event->move;
    if (rule == ROTATION)
        why_rotation_cuts(scene, &source);
    if (rule == MIRROR || rule == ROTATION)
        cells_set(cells, (int)(source / MOST), (int)(source % MOST), INK_OTHER | ON_OTHER,
                  GLYPH_SOURCE);
    if (queens->matrix) {
        queens_cover_mark(scene, cells);
        return;
    }

    const struct state *s = rule ? scene->from : scene->state;
    uint32_t diagonal = diagonals(scene->ctx, s);
    note_mask(picture, "queens.masks.columns", s->columns, n, rule == COLUMN ? INK_CUT : INK_DIM);
    note_mask(picture, "queens.masks.diagonals", diagonal, n, rule == DIAGONAL ? INK_CUT : INK_DIM);
    note_mask(picture, "queens.masks.free", ~(s->columns | diagonal), n, INK_PLAIN);
}

#define LINKS_ONLY (RULE(FEWEST) | RULE(FULL_DIAGONALS))

const struct problem problem_queens = {
    .id = "queens",
    RULES(rules),
    METHODS({
        {DFS(&model), .omits = LINKS_ONLY},
        {RANDOM_DFS(&model), .omits = LINKS_ONLY | RULE(NO_UNDO) | RULE(ROTATION)},
        {DLX(&links), .omits = ~(LINKS_ONLY | RULE(MIRROR))},
    }),
    .goal = GOAL_ALL,
    .countable = true,
    .instance_size = sizeof(struct queens),
    .kept_size = sizeof(struct queens_listed),
    .parse = parse,
    .prepare = prepare,
    .answer = answer,
    .random = random_input,
    .sizes = {1, 6, 13},
    .label = label,
    .vars = vars,
    .draw = draw,
};
