#include "problems/shared/squares.h"

#include "problems/shared/compass.h"

struct squares *squares_read(struct reader *in, struct input *input, int most, enum gait gait)
{
    struct squares *squares = input_add(input);
    *squares = (struct squares){.gait = gait, .start = NO_SQUARE, .goal = NO_SQUARE};
    squares->rows = read_int(in, "rows", 1, most);
    squares->columns = read_int(in, "columns", 1, most);
    squares->count = squares->rows * squares->columns;
    squares->blocked = arena_alloc(&input->arena, (size_t)squares->count, sizeof(bool));
    return squares;
}

int squares_read_square(struct reader *in, const struct squares *squares)
{
    int row = read_int(in, "row", 1, squares->rows) - 1;
    return row * squares->columns + read_int(in, "column", 1, squares->columns) - 1;
}

void squares_root(const struct context *ctx, void *state)
{
    *(int *)state = ((const struct squares *)ctx->in)->start;
}

/* Returns NO_SQUARE if that way leads off the board. */
static int neighbour(const struct squares *squares, int square, int way)
{
    static const int jump_dx[COMPASS_WAYS] = {1, 2, 2, 1, -1, -2, -2, -1};
    static const int jump_dy[COMPASS_WAYS] = {-2, -1, 1, 2, 2, 1, -1, -2};
    bool jumps = squares->gait == KNIGHT_JUMPS;
    int row = square / squares->columns + (jumps ? jump_dy : compass_dy)[way];
    int column = square % squares->columns + (jumps ? jump_dx : compass_dx)[way];
    bool inside = row >= 0 && row < squares->rows && column >= 0 && column < squares->columns;
    return inside ? row * squares->columns + column : NO_SQUARE;
}

bool squares_next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    const struct squares *squares = ctx->in;
    int at = *(const int *)state, turn = squares->gait == FOUR_WAYS ? 2 : 1;
    while (next_below(cursor, at == NO_SQUARE ? squares->count : COMPASS_WAYS / turn, move)) {
        if (at != NO_SQUARE)
            *move = neighbour(squares, at, (int)*move * turn);
        if (*move != NO_SQUARE && !squares->blocked[*move])
            return true;
    }
    return false;
}

enum verdict squares_classify(const struct context *ctx, const void *state)
{
    const struct squares *squares = ctx->in;
    const struct spot *spot = state;
    if (spot->illegal)
        return FAILED;
    if (spot->at != NO_SQUARE && spot->at == squares->goal && !squares->blocked[spot->at])
        return SOLVED;
    return spot->first ? SOLVED_SO_FAR : UNFINISHED;
}

static void move_freely(const struct context *ctx, const void *parent, move_t move, void *child)
{
    *(struct spot *)child = spot_after(parent, move, false);
}

const struct model squares_free_moves = {
    SQUARES_MOVES,
    .state_size = sizeof(struct spot),
    .apply = move_freely,
    .classify = squares_classify,
};

uint64_t squares_key(const struct context *ctx, const void *state)
{
    return (uint64_t) * (const int *)state;
}

uint64_t squares_key_range(const struct context *ctx)
{
    return (uint64_t)((const struct squares *)ctx->in)->count;
}

void squares_name(const struct context *ctx, const void *state, struct buf *out)
{
    squares_label(ctx, NULL, *(const int *)state, out);
}

void squares_label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    int columns = ((const struct squares *)ctx->in)->columns;
    buf_printf(out, "(%d,%d)", (int)move / columns + 1, (int)move % columns + 1);
}

struct ripple squares_ripple(const struct scene *scene, int square)
{
    if (((const struct squares *)scene->ctx->in)->blocked[square])
        return (struct ripple){.wave = WAVE_WALL};
    if (setup_uses(scene->ctx->setup, &engine_frontier))
        return wave_at(scene, &(struct spot){.at = square});
    return (struct ripple){.wave = WAVE_BLANK};
}

const char *squares_arrow(const struct squares *squares, int from, int to)
{
    int way = 0;
    while (way < COMPASS_WAYS - 1 && neighbour(squares, from, way) != to)
        way++;
    return compass_arrows[way];
}

struct map *squares_map(const struct scene *scene, struct picture *picture,
                        void (*describe)(const struct map *, int, int, struct plot *))
{
    const struct squares *squares = scene->ctx->in;
    struct map *map = picture_map(picture, scene, squares->rows, squares->columns);
    map->describe = describe;
    map->first_number = 1;
    return map;
}

struct pin *squares_pin(struct map *map, int square, enum wave wave)
{
    return map_pin(map, square / map->columns, square % map->columns, wave);
}

void squares_pin_path(struct map *map)
{
    const struct scene *scene = map->scene;
    int at = ((const struct squares *)scene->ctx->in)->start;
    map->thumbnail = true;
    map->styles[WAVE_TRAIL] = INK_PATH | REVERSE | BOLD; /* the colour of the path in the tree */
    for (int i = 0; i < scene->length; at = (int)scene->path[i++])
        if (at != NO_SQUARE)
            squares_pin(map, at, WAVE_TRAIL)->text =
                squares_arrow(scene->ctx->in, at, (int)scene->path[i]);
    if (at != NO_SQUARE) {
        struct pin *now = squares_pin(map, at, WAVE_NOW);
        now->wave = WAVE_NOW; /* a root too is a square that the walk stands on */
        now->text = wave_glyph(scene, WAVE_NOW);
        if (scene->event.kind == EVENT_FAIL || scene_is_solved(scene))
            now->text = scene_is_solved(scene) ? GLYPH_SOLUTION : GLYPH_CUT;
    }
}

void squares_key_path(struct map *map, const char *meaning)
{
    map_key(map, (struct plot){{.wave = WAVE_TRAIL}, "→", 0, 0}, meaning);
}
