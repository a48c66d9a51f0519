/* rescue.c: cross a maze of walls and locked doors in the fewest steps, picking up keys.
 * State: a cell and the set of keys held; each set is one layer of the maze. Move: one step.
 * Check: in a 1 by 3 maze with a door after the second cell and its key in the first, 2 steps. */
#include "model/frontier_model.h"
#include "shapes/map.h"

enum { SIDE = 10, TYPES = 10, MOST_BARRIERS = 180, MOST_KEYS = 100, WAYS = 4 };
enum { SEEN = 1, LOCKED, FORGET_KEYS };

static const struct rule rules[] = {
    [SEEN] = {.id = "seen", .family = MEMO},
    [LOCKED] = {.id = "locked", .family = FEASIBILITY},
    [FORGET_KEYS] = {.id = "forget-keys", .family = MISTAKE},
};

/* The numbers of two opposite directions add up to 3. */
enum { RIGHT, DOWN };
static const int down[WAYS] = {0, 1, -1, 0}, right[WAYS] = {1, 0, 0, -1};

enum { WALL = -1, OPENING }; /* a door is stored as its type, from 1 */

struct rescue {
    int rows, columns, types;
    int8_t barrier[SIDE][SIDE][WAYS];
    uint16_t keys[SIDE][SIDE];
    unsigned all_keys;
};

struct state {
    uint8_t row, column;
    uint16_t keys;    /* bit t-1 for type t */
    uint16_t cheated; /* 1 if the path went through a locked door, with LOCKED off */
};

static struct state read_cell(struct reader *in, const struct rescue *maze)
{
    int row = read_int(in, "row", 1, maze->rows), column = read_int(in, "column", 1, maze->columns);
    return (struct state){.row = (uint8_t)(row - 1), .column = (uint8_t)(column - 1)};
}

static void read_barrier(struct reader *in, struct rescue *maze)
{
    struct state a = read_cell(in, maze), b = read_cell(in, maze);
    int way = 0;
    while (way < WAYS && (a.row + down[way] != b.row || a.column + right[way] != b.column))
        way++;
    if (way == WAYS) {
        READER_FAIL(in, "rescue.input.apart");
        return;
    }
    int type = read_int(in, "door", 0, maze->types);
    maze->barrier[a.row][a.column][way] = maze->barrier[b.row][b.column][WAYS - 1 - way] =
        (int8_t)(type ? type : WALL);
}

static void parse(struct reader *in, struct input *input)
{
    struct rescue *maze = input_add(input);
    maze->rows = read_int(in, "rows", 1, SIDE);
    maze->columns = read_int(in, "columns", 1, SIDE);
    maze->types = read_int(in, "types", 0, TYPES);
    for (int left = read_int(in, "barriers", 0, MOST_BARRIERS); left--;)
        read_barrier(in, maze);
    for (int left = read_int(in, "keys", 0, MOST_KEYS); left--;) {
        struct state at = read_cell(in, maze);
        uint16_t key = (uint16_t)BIT(read_int(in, "key", 1, maze->types) - 1);
        maze->keys[at.row][at.column] |= key;
        maze->all_keys |= key;
    }
}

static int barrier_of(const struct rescue *maze, int row, int column, int way)
{
    int to_row = row + down[way], to_column = column + right[way];
    bool inside = to_row >= 0 && to_row < maze->rows && to_column >= 0 && to_column < maze->columns;
    return inside ? maze->barrier[row][column][way] : WALL;
}

static bool is_locked(const struct rescue *maze, const struct state *s, int way)
{
    int door = barrier_of(maze, s->row, s->column, way);
    return door > OPENING && !(s->keys >> (door - 1) & 1);
}

static void root(const struct context *ctx, void *state)
{
    ((struct state *)state)->keys = ((const struct rescue *)ctx->in)->keys[0][0];
}

static void open_cell(const struct context *ctx, const void *state, struct move_mask *mask)
{
    const struct state *s = state;
    *mask = (struct move_mask){0};
    for (int way = 0; way < WAYS; way++) {
        mask->word[0].todo |= barrier_of(ctx->in, s->row, s->column, way) != WALL ? BIT(way) : 0;
        mask->word[0].barred[0] |= is_locked(ctx->in, s, way) ? BIT(way) : 0;
    }
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct rescue *maze = ctx->in;
    const struct state *s = parent;
    int row = s->row + down[move], column = s->column + right[move];
    *(struct state *)child =
        (struct state){(uint8_t)row, (uint8_t)column, s->keys | maze->keys[row][column],
                       s->cheated || is_locked(maze, s, (int)move)};
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct rescue *maze = ctx->in;
    const struct state *s = state;
    if (s->row != maze->rows - 1 || s->column != maze->columns - 1)
        return UNFINISHED;
    return s->cheated ? FAILED : SOLVED;
}

static int layer_of(const struct context *ctx, const struct state *s)
{
    int keys = rule_on(ctx, FORGET_KEYS) ? 0 : s->keys;
    return s->cheated << ((const struct rescue *)ctx->in)->types | keys;
}

static uint64_t key(const struct context *ctx, const void *state)
{
    const struct rescue *maze = ctx->in;
    const struct state *s = state;
    int index = (layer_of(ctx, s) * maze->rows + s->row) * maze->columns + s->column;
    return (uint64_t)index;
}

static uint64_t key_range(const struct context *ctx)
{
    const struct rescue *maze = ctx->in;
    return (uint64_t)maze->rows * (uint64_t)maze->columns << (maze->types + 1);
}

/* A key is written as a small letter, and its door as the capital letter. */
static void add_keys(unsigned keys, struct buf *out)
{
    for (int type = 0; type < TYPES; type++)
        if (keys >> type & 1)
            buf_printf(out, "%c", 'a' + type);
}

static void name(const struct context *ctx, const void *state, struct buf *out)
{
    const struct state *s = state;
    buf_printf(out, "(%d,%d)", s->row + 1, s->column + 1);
    add_keys(s->keys, out);
    buf_add(out, s->cheated && !rule_on(ctx, LOCKED) ? "!" : "");
}

static void working(const struct context *ctx, const void *state, struct working *working)
{
    const struct rescue *maze = ctx->in;
    const struct state *s = state;
    for (int type = maze->types; type--;) {
        working_add(working, 0, message("rescue.key"), FORMAT("%c", 'a' + type));
        working_add(working, 1, message("rescue.held"), NUM(layer_of(ctx, s) >> type & 1));
    }
    format_into(working->result, "vis[%d][%d][%d] → [%d]", layer_of(ctx, s), s->row + 1,
                s->column + 1, (int)key(ctx, state));
}

static const struct model moves = {
    .state_size = sizeof(struct state),
    .root = root,
    .open_mask = open_cell,
    .mask = {.rules = {LOCKED}},
    .apply = apply,
    .classify = classify,
};

static const struct frontier_model model = {.moves = &moves,
                                            .key = key,
                                            .key_range = key_range,
                                            .seen_rule = SEEN,
                                            .name = name,
                                            .working = working};

static void random_maze(struct rng *rng, int size, struct buf *out)
{
    struct buf lines = {0};
    int types = size < SIDE ? (size + 1) / 2 : TYPES, barriers = 0;
    for (int i = 0; i < 2 * size * size; i++) {
        int row = i / 2 / size + 1, column = i / 2 % size + 1, way = i % 2,
            roll = rng_between(rng, 0, 9);
        if (roll > 3 || row + down[way] > size || column + right[way] > size)
            continue;
        buf_printf(&lines, "%d %d %d %d %d\n", row, column, row + down[way], column + right[way],
                   roll < 1 ? 0 : rng_between(rng, 1, types));
        barriers++;
    }
    buf_printf(out, "%d %d %d\n%d\n%s%d\n", size, size, types, barriers, buf_text(&lines), types);
    for (int type = 1; type <= types; type++) {
        int row = rng_between(rng, 1, size);
        buf_printf(out, "%d %d %d\n", row, rng_between(rng, 1, size), type);
    }
    buf_free(&lines);
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    static const char *const arrows[WAYS] = {"→", "↓", "↑", "←"};
    buf_add(out, arrows[move]);
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct state *s = scene->from;
    int door = s ? barrier_of(scene->ctx->in, s->row, s->column, (int)scene->event.move) : 0;
    vars_set(vars, "door", FORMAT("%c", 'A' + MAX(door, 1) - 1));
    vars_set(vars, "door-key", FORMAT("%c", 'a' + MAX(door, 1) - 1));
}

/* With few keys every layer is drawn, side by side; otherwise only the present one. */
static int layer_count(const struct rescue *maze)
{
    return maze->all_keys < 4 ? (int)BIT(maze->all_keys > 1 ? 2 : maze->all_keys) : 1;
}

/* Whether any wall or door touches the corner below and to the right of a cell. */
static bool has_corner_wall(const struct rescue *maze, int row, int column)
{
    return barrier_of(maze, row, column, RIGHT) || barrier_of(maze, row, column, DOWN) ||
           barrier_of(maze, row + 1, column, RIGHT) || barrier_of(maze, row, column + 1, DOWN);
}

/* Each layer has a heading. Its cells are at odd positions, with walls and doors between them. */
static void describe(const struct map *map, int row, int column, struct plot *plot)
{
    const struct rescue *maze = map->scene->ctx->in;
    int pitch = 2 * maze->columns + 1, y = row - 1, x = column % pitch;
    struct state s = *(const struct state *)map->scene->state;
    s = (struct state){(uint8_t)(MAX(y - 1, 0) / 2), (uint8_t)(MAX(x - 1, 0) / 2),
                       (uint16_t)(layer_count(maze) > 1 ? column / pitch : s.keys), 0};
    if (y < 0) {
        const char *heading = FORMAT("  {%s}", WRITTEN(add_keys, s.keys));
        if (2 * (size_t)x < strlen(heading))
            memcpy(plot->text, heading + 2 * (size_t)x, 2);
        plot->style = INK_TITLE | BOLD;
    } else if (y % 2 && x % 2) {
        unsigned lying = maze->keys[s.row][s.column] & ~(unsigned)s.keys;
        plot->ripple = wave_at(map->scene, &s);
        if (lying || (!plot->ripple.has_g && classify(map->scene->ctx, &s) == SOLVED))
            *plot = (struct plot){plot->ripple,
                                  {(char)(lying ? 'a' + bits_first(lying) : '@')},
                                  (lying ? INK_WARN : INK_TITLE) | BOLD,
                                  0};
    } else if (!x || !y || (x + y) % 2 == 0) {
        plot->ripple.wave =
            !x || !y || has_corner_wall(maze, s.row, s.column) ? WAVE_WALL : WAVE_BLANK;
    } else {
        int way = y % 2 ? RIGHT : DOWN, door = barrier_of(maze, s.row, s.column, way);
        plot->ripple.wave = door == WALL ? WAVE_WALL : WAVE_BLANK;
        if (door > OPENING) {
            plot->text[0] = (char)('A' + door - 1);
            plot->style = is_locked(maze, &s, way) ? INK_WARN | BOLD | REVERSE : INK_DIM;
        }
    }
}

static int cell_number(const struct map *map, bool is_row, int index)
{
    const struct rescue *maze = map->scene->ctx->in;
    int at = is_row ? index - 1 : index % (2 * maze->columns + 1);
    return at % 2 == 1 ? at / 2 + 1 : MAP_NO_NUMBER;
}

static void add_legend(struct map *map)
{
    map_key(map, (struct plot){.text = "a", .style = INK_WARN | BOLD}, message("rescue.key"));
    map_key(map, (struct plot){.text = "A", .style = INK_WARN | BOLD | REVERSE},
            message("rescue.legend.door"));
    map_key(map, (struct plot){.text = "@", .style = INK_TITLE | BOLD},
            message("rescue.legend.goal"));
    map_key(map, (struct plot){.text = "{}", .style = INK_TITLE | BOLD},
            message("rescue.legend.held"));
    map_show_frontier(map, true);
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct rescue *maze = scene->ctx->in;
    const struct state *now = scene->state;
    int pitch = 2 * maze->columns + 1, layers = layer_count(maze);
    struct map *map = picture_map(picture, scene, 2 * maze->rows + 2, layers * pitch);
    struct trail trail = frontier_trail(scene, picture->arena);
    map->describe = describe;
    map->lattice = cell_number;
    add_legend(map);
    for (int i = 0; i < trail.count; i++) {
        const struct state *s = trail.states[i], *from = trail.states[MAX(i - 1, 0)];
        if (layers > 1 || from->keys == now->keys)
            map_pin(map, s->row + from->row + 2,
                    from->keys % layers * pitch + s->column + from->column + 1, WAVE_TRAIL);
        if (layers > 1 || s->keys == now->keys)
            map_pin(map, 2 * s->row + 2, s->keys % layers * pitch + 2 * s->column + 1, WAVE_TRAIL);
    }
    map_pin(map, 2 * now->row + 2, now->keys % layers * pitch + 2 * now->column + 1, WAVE_NOW);
}

const struct problem problem_rescue = {
    .id = "rescue",
    RULES(rules),
    METHODS({{BFS(&model)}}),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct rescue),
    .parse = parse,
    .random = random_maze,
    .sizes = {1, 4, SIDE},
    .label = label,
    .vars = vars,
    .draw = draw,
};
