/* grid.c: the cheapest route across a map: a benchmark map with 8 directions, or a weighted maze
 * with 4. State: a cell. Move: one step in some direction, or one jump of jump point search.
 * Check: across an empty 3 by 3 map, corner to corner costs 2.8284; in a maze, 4. */
#include "problems/grid/grid.h"

#include "model/inline_frontier.h"
#include "shapes/map.h"

#include <stdlib.h>

#define STRAIGHT (INT64_C(1) << 32)
#define DIAGONAL INT64_C(6074001000) /* STRAIGHT times the square root of 2 */

static const struct rule rules[] = {
    [GRID_SEEN] = {.id = "seen", .family = MEMO},
    [GRID_ESTIMATE] = {.id = "estimate", .family = ORDERING},
    [GRID_CANONICAL] = {.id = "diagonal-first", .family = REDUNDANCY, .extra = true},
    [GRID_JUMP] = {.id = "jump-points", .family = REDUNDANCY, .extra = true},
};

static const char *const tables[] = {"array", "hash", NULL};
static const struct param bfs_params[] = {{.id = "visited", .choices = tables}, {0}};
static const struct param params[] = {
    {.id = "visited", .choices = tables},
    {.id = "queue", .choices = frontier_queues, .usual = QUEUE_BUCKETS},
    {.id = "ties", .choices = frontier_ties, .usual = TIES_NEWEST},
    {0}};

static bool source(const struct context *ctx, int index, void *state)
{
    const struct grid *grid = ctx->in;
    if (index < grid->start_count)
        memcpy(state, &grid->starts[index], sizeof *grid->starts);
    return index < grid->start_count;
}

/* Many routes are equally short. It is enough to follow those that go diagonally first. */
static ALWAYS_INLINE unsigned canonical_ways(const struct grid *grid, const struct grid_state *s)
{
    int cell = grid_cell(grid, s->x, s->y);
    unsigned ways = s->way % 2 ? 0x83 : 1; /* bit n allows a turn of n * 45 degrees clockwise */
    if (s->way % 2 == 0)
        ways |= (grid_forced(grid, cell, s->way, 2) ? 0x06 : 0) |
                (grid_forced(grid, cell, s->way, 6) ? 0xC0 : 0);
    return ways << s->way | ways >> (GRID_WAYS - s->way);
}

static void open_cell(const struct context *ctx, const void *state, struct move_mask *mask)
{
    const struct grid *grid = ctx->in;
    const struct grid_state *s = state;
    bool prunes = rule_on(ctx, GRID_CANONICAL) && grid->diagonal && s->way != GRID_NO_WAY;
    mask->word[0].todo = grid->exits[grid_cell(grid, s->x, s->y)];
    mask->word[0].barred[0] = prunes ? ~canonical_ways(grid, s) : 0;
}

/* The length of a straight jump to the goal or a jump point. It is negative if it hits a wall. */
static int straight_jump(const struct grid *grid, int x, int y, int way)
{
    int jumps = grid->jumps[grid_cell(grid, x, y)][way / 2];
    int dx = grid->goal.x - x, dy = grid->goal.y - y,
        ahead = dx * compass_dx[way] + dy * compass_dy[way];
    bool in_line = dx * compass_dy[way] == dy * compass_dx[way];
    return in_line && ahead > 0 && ahead <= abs(jumps) ? ahead : jumps;
}

/* A diagonal jump stops where a straight jump would find the goal or a jump point. */
static int diagonal_jump(const struct grid *grid, int x, int y, int way)
{
    int length = 0;
    while (grid->exits[grid_cell(grid, x, y)] >> way & 1) {
        x += compass_dx[way];
        y += compass_dy[way];
        length++;
        if ((x == grid->goal.x && y == grid->goal.y) || straight_jump(grid, x, y, way - 1) > 0 ||
            straight_jump(grid, x, y, (way + 1) % GRID_WAYS) > 0)
            return length;
    }
    return -length;
}

static bool is_plain(const struct context *ctx)
{
    return !(rule_on(ctx, GRID_JUMP) && ((const struct grid *)ctx->in)->diagonal);
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct grid *grid = ctx->in;
    const struct grid_state *s = parent;
    int way = (int)move, jump = 1;
    if (!is_plain(ctx))
        jump =
            way % 2 ? diagonal_jump(grid, s->x, s->y, way) : straight_jump(grid, s->x, s->y, way);
    *(struct grid_state *)child = (struct grid_state){(int16_t)(s->x + abs(jump) * compass_dx[way]),
                                                      (int16_t)(s->y + abs(jump) * compass_dy[way]),
                                                      (uint8_t)way, jump < 0, (uint16_t)abs(jump)};
}

static int prune_child(const struct context *ctx, const void *child)
{
    return ((const struct grid_state *)child)->hit_wall ? GRID_JUMP : NO_RULE;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct grid_state *s = state, *goal = &((const struct grid *)ctx->in)->goal;
    return s->x == goal->x && s->y == goal->y ? SOLVED : UNFINISHED;
}

static cost_t cost(const struct context *ctx, const void *from, move_t move, const void *to)
{
    const struct grid *grid = ctx->in;
    const struct grid_state *s = to;
    if (grid->diagonal)
        return s->length * (STRAIGHT + (move & 1) * (DIAGONAL - STRAIGHT));
    return grid->weight[grid_cell(grid, s->x, s->y)] * STRAIGHT;
}

/* The cost if there were no walls and no weights: the octile or the Manhattan distance. */
static cost_t heuristic(const struct context *ctx, const void *state)
{
    const struct grid *grid = ctx->in;
    const struct grid_state *s = state;
    int dx = abs(s->x - grid->goal.x), dy = abs(s->y - grid->goal.y);
    return (dx + dy) * STRAIGHT - (grid->diagonal ? MIN(dx, dy) * (2 * STRAIGHT - DIAGONAL) : 0);
}

static uint64_t key(const struct context *ctx, const void *state)
{
    const struct grid_state *s = state;
    int index = (s->y - 1) * ((const struct grid *)ctx->in)->width + s->x - 1;
    return (uint64_t)index;
}

static uint64_t key_range(const struct context *ctx)
{
    const struct grid *grid = ctx->in;
    bool hashed = setup_param(ctx->setup, "visited", 0) != 0;
    return hashed ? 0 : (uint64_t)grid->width * (uint64_t)grid->height;
}

static void working(const struct context *ctx, const void *state, struct working *working)
{
    const struct grid_state *s = state;
    format_into(working->result, "r × W + c = %d × %d + %d = %d", s->y - 1,
                ((const struct grid *)ctx->in)->width, s->x - 1, (int)key(ctx, state));
}

static const struct model moves = {
    .state_size = sizeof(struct grid_state),
    .open_mask = open_cell,
    .mask = {.rules = {GRID_CANONICAL}},
    .apply = apply,
    .prune_child = prune_child,
    .classify = classify,
};

static const struct frontier_model model;
FRONTIER_SPECIALISE(any_fast_loop, model)

/* For speed, the two usual settings of A* on a benchmark map each get a loop of their own. */
static FRONTIER_FLATTEN void fast_loop(struct frontier *f, uint64_t until)
{
    enum {
        PLAIN = RULE(GRID_SEEN) | RULE(GRID_ESTIMATE),
        JUMPING = PLAIN | RULE(GRID_CANONICAL) | RULE(GRID_JUMP),
    };
    struct grid grid = *(const struct grid *)f->run.ctx.in;
    if (grid.diagonal && f->run.ctx.on == PLAIN)
        frontier_run(&model, f, (struct context){.in = &grid, .on = PLAIN}, FORWARD,
                     CONTAINER_PRIORITY, until, false);
    else if (grid.diagonal && f->run.ctx.on == JUMPING)
        frontier_run(&model, f, (struct context){.in = &grid, .on = JUMPING}, FORWARD,
                     CONTAINER_PRIORITY, until, false);
    else
        any_fast_loop(f, until);
}

static void name(const struct context *ctx, const void *state, struct buf *out)
{
    const struct grid_state *s = state;
    buf_printf(out, "(%d,%d)", s->y - 1, s->x - 1);
}

static const struct frontier_model model = {
    .moves = &moves,
    .source = source,
    .cost = cost,
    .heuristic = heuristic,
    .unit = STRAIGHT,
    .bucket_shift = 28, /* a sixteenth of a step */
    .key = key,
    .key_range = key_range,
    .identity = offsetof(struct grid_state, way),
    .seen_rule = GRID_SEEN,
    .heuristic_rule = GRID_ESTIMATE,
    .name = name,
    .working = working,
    .ways = GRID_WAYS,
    .plain = is_plain,
    .fast_loop = fast_loop,
};

static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    int decimals = outcome->found && ((const struct grid *)instance)->diagonal ? 4 : 0;
    buf_printf(out, "%.*f\n", decimals, outcome->found ? outcome->value : -1);
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_add(out, compass_arrows[move]);
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    vars_int(vars, "length", ((const struct grid_state *)scene->state)->length);
}

enum { STARTS_SHOWN = 64 };

static const struct plot water = {{.wave = WAVE_WALL}, "~~", INK_OTHER, 0};

static void describe(const struct map *map, int row, int column, struct plot *plot)
{
    const struct grid *grid = map->scene->ctx->in;
    struct grid_state s = grid_place(column, row);
    int cell = grid_cell(grid, s.x, s.y);
    plot->weight = grid->weight[cell];
    if (plot->weight)
        plot->ripple = wave_at(map->scene, &s);
    else if (grid->water && grid->water[cell])
        *plot = water;
    else
        plot->ripple.wave = WAVE_WALL;
    for (int i = -1; i < MIN(grid->start_count, STARTS_SHOWN); i++) {
        const struct grid_state *end = i < 0 ? &grid->goal : &grid->starts[i];
        if (end->x == s.x && end->y == s.y)
            *plot = (struct plot){plot->ripple, {i < 0 ? 'G' : 'S'}, REVERSE | BOLD | ON_FAINT, 0};
    }
}

/* The legend names only what this map has. */
static void add_legend(const struct grid *grid, struct map *map)
{
    unsigned heavy = grid->weights & ~3U;
    map_show_frontier(map, !grid->diagonal && !heavy);
    if (heavy) {
        int least = bits_first(heavy), most = bits_last(heavy);
        map_key(map, (struct plot){.weight = least},
                SAID("map.terrain", "weight",
                     least == most ? NUM(least) : FORMAT("%d–%d", least, most)));
    }
    if (grid->diagonal || grid->weights & 1)
        map_key(map, (struct plot){.ripple.wave = WAVE_WALL}, message("map.wall"));
    if (grid->water)
        map_key(map, water, message("map.water"));
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct grid *grid = scene->ctx->in;
    struct map *map = picture_map(picture, scene, grid->height, grid->width);
    struct trail trail = frontier_trail(scene, picture->arena);
    const struct grid_state *now = scene->state;
    map->describe = describe;
    for (int i = 0; i < MIN(grid->start_count, STARTS_SHOWN); i++)
        map_pin(map, grid->starts[i].y - 1, grid->starts[i].x - 1, WAVE_BLANK);
    map_pin(map, grid->goal.y - 1, grid->goal.x - 1, WAVE_BLANK);
    for (int i = 0; i < trail.count; i++) {
        const struct grid_state *s = trail.states[i];
        int way = s->way % GRID_WAYS;
        for (int back = 0; back < MAX(s->length, 1); back++)
            map_pin(map, s->y - 1 - back * compass_dy[way], s->x - 1 - back * compass_dx[way],
                    WAVE_TRAIL);
    }
    map_pin(map, now->y - 1, now->x - 1, WAVE_NOW);
    add_legend(grid, map);
}

const struct problem problem_grid = {
    .id = "grid",
    RULES(rules),
    METHODS({
        {ASTAR(&model), .params = params},
        {DIJKSTRA(&model), .omits = RULE(GRID_ESTIMATE), .params = params},
        {BFS_INEXACT(&model), .omits = RULE(GRID_ESTIMATE) | RULE(GRID_CANONICAL) | RULE(GRID_JUMP),
         .params = bfs_params},
    }),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct grid),
    .parse = grid_parse,
    .answer = answer,
    .random = grid_random,
    .sizes = {2, 6, 512},
    .label = label,
    .vars = vars,
    .draw = draw,
};
