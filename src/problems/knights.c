/* knights.c: 24 knights and one gap on a 5 by 5 board must reach the goal in at most 15 jumps.
 * State: the black knights' squares, and the gap. Move: the square that jumps into the gap. */
#include "model/model.h"
#include "shapes/cells.h"

#include <stdlib.h>

enum { SIDE = 5, SQUARES = SIDE * SIDE, CENTRE = SQUARES / 2, EACH = 12, MOST_JUMPS = 15 };
enum { F_LIMIT = 1, NO_UNDO, COLOUR, COUNT_GAP };

static const struct rule rules[] = {
    [F_LIMIT] = {.id = "f-limit", .family = OPTIMALITY},
    [NO_UNDO] = {.id = "no-undo", .family = REDUNDANCY},
    [COLOUR] = {.id = "square-colour", .family = BOUNDS, .extra = true},
    [COUNT_GAP] = {.id = "count-gap", .family = MISTAKE},
};

struct state {
    uint32_t black;
    uint32_t undo; /* the square that the gap has just left, as a bit */
    int gap;
};

/* The goal, row by row, is 11111, 01111, 00*11, 00001, 00000. */
static const struct state goal = {.black = 0x1FU | 0x1EU << 5 | 0x18U << 10 | 0x10U << 15,
                                  .gap = CENTRE};

struct knights {
    struct state start;
    uint32_t jumps[SQUARES];
};

static void parse_board(struct reader *in, struct state *s)
{
    int count[3] = {0};
    for (int square = 0; square < SQUARES; square++) {
        reader_skip(in, READER_PUNCTUATION);
        int kind = read_char(in, "square", "01*");
        if (++count[kind] > (kind == 2 ? 1 : EACH))
            READER_FAIL(in, "knights.input.too-many", "piece", FORMAT("%c", "01*"[kind]));
        s->black |= (uint32_t)(kind == 1) << square;
        s->gap = kind == 2 ? square : s->gap;
    }
}

static void parse(struct reader *in, struct input *input)
{
    for (int boards = read_int(in, "boards", 1, 1000); boards--;)
        parse_board(in, &((struct knights *)input_add(input))->start);
}

static bool is_jump(int from, int to)
{
    return abs((from / SIDE - to / SIDE) * (from % SIDE - to % SIDE)) == 2;
}

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    for (int from = 0; from < SQUARES; from++)
        for (int to = 0; to < SQUARES; to++)
            ((struct knights *)instance)->jumps[from] |= (uint32_t)is_jump(from, to) << to;
}

/* The squares of the misplaced knights. A knight in the centre is always misplaced. */
static uint32_t misplaced(const struct state *s)
{
    return ((s->black ^ goal.black) | 1U << CENTRE) & ~(1U << s->gap);
}

static bool gap_counts(const struct context *ctx, const struct state *s)
{
    return rule_on(ctx, COUNT_GAP) && s->gap != CENTRE;
}

/* A jump puts at most one knight right, so h is admissible. Each jump also changes the colour of
 * the gap's square. That fixes whether the jumps left are odd or even, so COLOUR rounds h up. */
static int heuristic(const struct context *ctx, const void *state)
{
    const struct state *s = state;
    int h = bits_count(misplaced(s)) + gap_counts(ctx, s);
    return h + (rule_on(ctx, COLOUR) && (h + s->gap) % 2);
}

static void rounds(const struct context *ctx, int *first, int *last)
{
    *last = MOST_JUMPS;
}

static void root(const struct context *ctx, void *state)
{
    *(struct state *)state = ((const struct knights *)ctx->in)->start;
}

static void open_gap(const struct context *ctx, const void *state, struct move_mask *mask)
{
    const struct state *s = state;
    mask->word[0].todo = ((const struct knights *)ctx->in)->jumps[s->gap];
    mask->word[0].barred[0] = s->undo;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct state *s = parent;
    uint32_t black = s->black >> move & 1;
    *(struct state *)child =
        (struct state){s->black ^ black << move ^ black << s->gap, 1U << s->gap, (int)move};
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    return misplaced(state) ? UNFINISHED : SOLVED;
}

static const struct model model = {
    .state_size = sizeof(struct state),
    .rounds = rounds,
    .root = root,
    .open_mask = open_gap,
    .mask = {.rules = {NO_UNDO}},
    .apply = apply,
    .heuristic = heuristic,
    .classify = classify,
    .limit_rule = F_LIMIT,
};

static void random_input(struct rng *rng, int size, struct buf *out)
{
    struct state s = goal;
    while (size) {
        int square = rng_between(rng, 0, SQUARES - 1);
        if (is_jump(s.gap, square) && !(s.undo >> square & 1)) {
            apply(NULL, &s, square, &s);
            size--;
        }
    }
    buf_add(out, "1\n");
    for (int square = 0; square < SQUARES; square++)
        buf_printf(out, square % SIDE < SIDE - 1 ? "%c" : "%c\n",
                   square == s.gap ? '*' : "01"[s.black >> square & 1]);
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_printf(out, "%d,%d", (int)move / SIDE + 1, (int)move % SIDE + 1);
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    vars_int(vars, "misplaced", bits_count(misplaced(scene->state)));
}

static const char *piece_at(const struct state *s, int square)
{
    return square == s->gap ? " " : s->black >> square & 1 ? "♞" : "♘";
}

static struct cells *draw_board(struct picture *picture, const struct state *s)
{
    struct cells *cells = picture_cells(picture, SIDE, SIDE);
    for (int square = 0; square < SQUARES; square++)
        cells_set(cells, square / SIDE, square % SIDE,
                  s->black >> square & 1 ? INK_OTHER | BOLD : BOLD, piece_at(s, square));
    return cells;
}

static void note_heuristic(const struct scene *scene, struct picture *picture)
{
    const struct state *s = scene->state;
    int count = bits_count(misplaced(s)), h = heuristic(scene->ctx, s);
    bool gap = gap_counts(scene->ctx, s);
    picture_note(picture, INK_WARN, SAID("knights.misplaced", "count", NUM(count)));
    const char *key = gap ? "knights.with-gap" : h > count ? "knights.with-colour" : "knights.h";
    picture_note(picture, INK_PLAIN, rule_on(scene->ctx, F_LIMIT) ? SAID(key, "h", NUM(h)) : "");
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct state *s = scene->state, *from = scene->from;
    struct cells *cells = draw_board(picture, s);
    cells->chequered = cells->numbered = true;
    cells->blocky = picture->large;
    cells->text_width = 2;
    for (int square = 0; square < SQUARES; square++)
        if (misplaced(s) >> square & 1)
            cells_set(cells, square / SIDE, square % SIDE, cells->squares[square].style,
                      FORMAT("[%s]", piece_at(s, square)));
    cells_set(cells, s->gap / SIDE, s->gap % SIDE, INK_PATH | BOLD, "*");
    if (from) {
        int jumper = scene->event.kind == EVENT_BACK ? (int)scene->event.move : from->gap;
        cells->squares[jumper].style = style_of_move(scene);
        cells_set(cells, s->gap / SIDE, s->gap % SIDE, style_of_move(scene), "*");
    }
    draw_board(picture, &goal)->thumbnail = true;
    picture_aside(picture, message("knights.goal"));
    note_heuristic(scene, picture);
}

const struct problem problem_knights = {
    .id = "knights",
    RULES(rules),
    METHODS({
        {IDASTAR(&model)},
        {IDDFS(&model), .omits = RULE(F_LIMIT) | RULE(COLOUR) | RULE(COUNT_GAP)},
    }),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct knights),
    .parse = parse,
    .prepare = prepare,
    .answer = answer_with_limit,
    .no_answer = "-1",
    .random = random_input,
    .sizes = {0, 6, 20},
    .label = label,
    .vars = vars,
    .draw = draw,
};
