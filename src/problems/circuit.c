/* circuit.c: turn the fewest tiles so that their diagonal wires join two opposite corners.
 * State: a corner of a tile. Move: cross a tile, at cost 0 along its wire, or 1 if it must turn.
 * Check: one tile `\` takes 0 turns, one tile `/` takes 1, and 1 by 2 tiles cannot be done. */
#include "model/frontier_model.h"
#include "shapes/map.h"

enum { MOST_SIDE = 1000, WAYS = 4 };
enum { SEEN = 1, PARITY, MARK_ON_PUSH };

static const struct rule rules[] = {
    [SEEN] = {.id = "seen", .family = MEMO},
    [PARITY] = {.id = "parity", .family = FEASIBILITY},
    [MARK_ON_PUSH] = {.id = "mark-on-push", .family = MISTAKE},
};

static const int down[WAYS] = {1, 1, -1, -1}, right[WAYS] = {1, -1, 1, -1};

struct circuit {
    int rows, columns;
    const bool *rises; /* for each tile, true if its wire is `/` */
};

struct state {
    int16_t row, column;
};

static void parse(struct reader *in, struct input *input)
{
    struct circuit *circuit = input_add(input);
    circuit->rows = read_int(in, "rows", 1, MOST_SIDE);
    circuit->columns = read_int(in, "columns", 1, MOST_SIDE);
    bool *rises = arena_alloc(&input->arena, (size_t)circuit->rows, (size_t)circuit->columns);
    for (int i = 0; i < circuit->rows * circuit->columns && !in->failed; i++)
        rises[i] = read_char(in, "tile", "\\/");
    circuit->rises = rises;
}

/* A diagonal step keeps the parity of row + column, so a goal with an odd sum is unreachable. */
static int skip_round(const struct context *ctx, const void *root)
{
    const struct circuit *circuit = ctx->in;
    return rule_on(ctx, PARITY) && (circuit->rows + circuit->columns) % 2 ? PARITY : NO_RULE;
}

static void open_corner(const struct context *ctx, const void *state, struct move_mask *mask)
{
    const struct circuit *circuit = ctx->in;
    const struct state *s = state;
    unsigned vertical = (s->row < circuit->rows ? 0x3U : 0) | (s->row > 0 ? 0xCU : 0);
    unsigned horizontal = (s->column < circuit->columns ? 0x5U : 0) | (s->column > 0 ? 0xAU : 0);
    mask->word[0].todo = vertical & horizontal;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct state *s = parent;
    *(struct state *)child =
        (struct state){(int16_t)(s->row + down[move]), (int16_t)(s->column + right[move])};
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct circuit *circuit = ctx->in;
    const struct state *s = state;
    return s->row == circuit->rows && s->column == circuit->columns ? SOLVED : UNFINISHED;
}

static cost_t cost(const struct context *ctx, const void *from, move_t move, const void *to)
{
    const struct circuit *circuit = ctx->in;
    const struct state *a = from, *b = to;
    int tile = MIN(a->row, b->row) * circuit->columns + MIN(a->column, b->column);
    return circuit->rises[tile] != (b->row - a->row != b->column - a->column);
}

static uint64_t key(const struct context *ctx, const void *state)
{
    const struct state *s = state;
    int index = s->row * (((const struct circuit *)ctx->in)->columns + 1) + s->column;
    return (uint64_t)index;
}

static uint64_t key_range(const struct context *ctx)
{
    const struct circuit *circuit = ctx->in;
    return ((uint64_t)circuit->rows + 1) * ((uint64_t)circuit->columns + 1);
}

static void name(const struct context *ctx, const void *state, struct buf *out)
{
    const struct state *s = state;
    buf_printf(out, "(%d,%d)", s->row, s->column);
}

static void working(const struct context *ctx, const void *state, struct working *working)
{
    const struct state *s = state;
    format_into(working->result, "r × (M+1) + c = %d × %d + %d = %d", s->row,
                ((const struct circuit *)ctx->in)->columns + 1, s->column, (int)key(ctx, state));
}

static const struct model moves = {
    .state_size = sizeof(struct state),
    .skip_round = skip_round,
    .open_mask = open_corner,
    .apply = apply,
    .classify = classify,
};

static const struct frontier_model model = {
    .moves = &moves,
    .cost = cost,
    .key = key,
    .key_range = key_range,
    .seen_rule = SEEN,
    .mark_on_push_rule = MARK_ON_PUSH,
    .name = name,
    .working = working,
};

static void random_plate(struct rng *rng, int size, struct buf *out)
{
    int shortfall = rng_between(rng, 0, 7) ? 2 * rng_between(rng, 0, size / 4) : 1;
    int rows = MAX(1, size - shortfall);
    buf_printf(out, "%d %d\n", rows, size);
    for (int i = 1; i <= rows * size; i++)
        buf_add_bytes(out, rng_between(rng, 0, 1) ? "/\n" : "\\\n", i % size ? 1 : 2);
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    static const char *const arrows[WAYS] = {"↘", "↙", "↗", "↖"};
    buf_add(out, arrows[move]);
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct circuit *circuit = scene->ctx->in;
    vars_int(vars, "rows", circuit->rows);
    vars_int(vars, "columns", circuit->columns);
}

/* Corners are at even rows and columns of the map, and tiles at odd ones. */
static void describe(const struct map *map, int row, int column, struct plot *plot)
{
    const struct circuit *circuit = map->scene->ctx->in;
    if (row % 2 && column % 2) {
        const char *wire = circuit->rises[row / 2 * circuit->columns + column / 2] ? "╱" : "╲";
        memcpy(plot->text, wire, strlen(wire));
    } else if (row % 2 == 0 && column % 2 == 0) {
        struct state s = {(int16_t)(row / 2), (int16_t)(column / 2)};
        plot->ripple = wave_at(map->scene, &s);
        bool lamp = classify(map->scene->ctx, &s) == SOLVED;
        if (!plot->ripple.has_g && (lamp || (s.row + s.column) % 2 == 0)) {
            plot->text[0] = lamp ? 'G' : '+';
            plot->style = lamp ? INK_TITLE | BOLD : INK_GHOST;
        }
    }
}

static int corner_number(const struct map *map, bool is_row, int index)
{
    return index % 2 ? MAP_NO_NUMBER : index / 2;
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct circuit *circuit = scene->ctx->in;
    struct map *map = picture_map(picture, scene, 2 * circuit->rows + 1, 2 * circuit->columns + 1);
    struct trail trail = frontier_trail(scene, picture->arena);
    map->describe = describe;
    map->lattice = corner_number;
    map_show_frontier(map, false);
    map_key(map, (struct plot){.text = "╲*"}, message("circuit.turned"));
    for (int i = 0; i < trail.count; i++) {
        const struct state *s = trail.states[i], *from = trail.states[MAX(i - 1, 0)];
        struct pin *tile = map_pin(map, s->row + from->row, s->column + from->column, WAVE_TRAIL);
        if (i && cost(scene->ctx, from, 0, s))
            tile->text = s->row - from->row == s->column - from->column ? "╲*" : "╱*";
        map_pin(map, 2 * s->row, 2 * s->column, WAVE_TRAIL);
    }
    const struct state *now = scene->state;
    map_pin(map, 2 * now->row, 2 * now->column, WAVE_NOW);
}

const struct problem problem_circuit = {
    .id = "circuit",
    RULES(rules),
    METHODS({{ZERO_ONE(&model)}}),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct circuit),
    .parse = parse,
    .no_answer = "NO SOLUTION",
    .random = random_plate,
    .sizes = {1, 4, 500},
    .label = label,
    .vars = vars,
    .draw = draw,
};
