/* grid.c: the cheapest route across a map: a benchmark map with 8 directions, or a weighted maze
 * with 4. State: a cell. Move: one step in some direction, or one jump of jump point search.
 * Check: across an empty 3 by 3 map, corner to corner costs 2.8284; in a maze, 4. */
#include "model/inline_frontier.h"
#include "problems/grid/jumps.h"
#include "problems/grid/landmarks.h"

static const struct rule rules[] = {
    [GRID_SEEN] = {.id = "seen", .family = MEMO},
    [GRID_ESTIMATE] = {.id = "estimate", .family = ORDERING},
    [GRID_CANONICAL] = {.id = "diagonal-first", .family = REDUNDANCY, .extra = true},
    [GRID_JUMP] = {.id = "jump-points", .family = REDUNDANCY, .extra = true},
    [GRID_LANDMARK] = {.id = "landmarks", .family = ORDERING, .extra = true},
};

static const char *const tables[] = {"array", "hash", NULL};
#define PRIORITY_PARAMS                                                                            \
    {.id = "visited", .choices = tables},                                                          \
        {.id = "queue", .choices = frontier_queues, .usual = QUEUE_BUCKETS},                       \
    {                                                                                              \
        .id = "ties", .choices = frontier_ties, .usual = TIES_NEWEST                               \
    }
static const struct param bfs_params[] = {{.id = "visited", .choices = tables}, {0}};
static const struct param dijkstra_params[] = {PRIORITY_PARAMS, {0}};
static const struct param astar_params[] = {
    PRIORITY_PARAMS,
    {.id = "landmark-count", .least = 1, .most = GRID_LANDMARKS, .whole = true, .automatic = true},
    {0}};

static bool source(const struct context *ctx, int index, void *state)
{
    const struct grid *grid = ctx->in;
    if (index < grid->start_count)
        memcpy(state, &grid->starts[index], sizeof *grid->starts);
    return index < grid->start_count;
}

static void open_cell(const struct context *ctx, const void *state, struct move_mask *mask)
{
    const struct grid *grid = ctx->in;
    const struct grid_state *s = state;
    bool prunes = rule_on(ctx, GRID_CANONICAL) && grid->diagonal && s->way != GRID_NO_WAY;
    unsigned exits = grid->exits[grid_cell(grid, s->x, s->y)];
    mask->word[0].todo = exits;
    mask->word[0].barred[0] = prunes ? ~grid_canonical_ways(exits, s->way) : 0;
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
        jump = way % 2 ? grid_diagonal_jump(grid, s->x, s->y, way)
                       : grid_straight_jump(grid, s->x, s->y, way);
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
        return s->length * grid_step_cost((int)move);
    return grid->weight[grid_cell(grid, s->x, s->y)] * GRID_STRAIGHT;
}

/* Each of these estimates is consistent, so the greatest of them is too. */
static cost_t heuristic(const struct context *ctx, const void *state)
{
    const struct grid *grid = ctx->in;
    const struct grid_state *s = state;
    cost_t h = grid_unwalled_cost(grid, s);
    for (int i = 0; i < grid->landmark_count; i++)
        h = MAX(h, landmark_bound(grid, landmark_distances(grid, s), i));
    return h;
}

static uint64_t key(const struct context *ctx, const void *state)
{
    const struct grid_state *s = state;
    int64_t index = ((int64_t)s->y - 1) * ((const struct grid *)ctx->in)->width + s->x - 1;
    return (uint64_t)index;
}

static ptrdiff_t key_step(const struct context *ctx, int way)
{
    return (ptrdiff_t)compass_dy[way] * ((const struct grid *)ctx->in)->width + compass_dx[way];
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

/* The compiler sees that this copy of the map has eight directions, and knows the switches. */
static ALWAYS_INLINE void run_astar(struct frontier *f, uint64_t until, unsigned on, int landmarks)
{
    struct grid grid = *(const struct grid *)f->run.ctx.in;
    grid.diagonal = true;
    grid.landmark_count = landmarks;
    frontier_run(&model, f, (struct context){.in = &grid, .on = on}, FORWARD, CONTAINER_PRIORITY,
                 until, false);
}

/* For speed, the two usual settings of A* on a benchmark map each get a loop of their own. */
static FRONTIER_FLATTEN void fast_loop(struct frontier *f, uint64_t until)
{
    enum {
        PLAIN = RULE(GRID_SEEN) | RULE(GRID_ESTIMATE),
        JUMPING = PLAIN | RULE(GRID_CANONICAL) | RULE(GRID_JUMP),
    };
    const struct grid *grid = f->run.ctx.in;
    unsigned on = grid->diagonal ? f->run.ctx.on & ~RULE(GRID_LANDMARK) : 0;
    if (on == PLAIN && !grid->landmark_count)
        run_astar(f, until, PLAIN, 0);
    else if (on == JUMPING)
        run_astar(f, until, JUMPING, grid->landmark_count);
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
    .unit = GRID_STRAIGHT,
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
    .key_step = key_step,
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

enum { INFORMED = RULE(GRID_ESTIMATE) | RULE(GRID_LANDMARK) };

const struct problem problem_grid = {
    .id = "grid",
    RULES(rules),
    METHODS({
        {ASTAR(&model), .params = astar_params},
        {DIJKSTRA(&model), .omits = INFORMED, .params = dijkstra_params},
        {BFS_INEXACT(&model), .omits = INFORMED | RULE(GRID_CANONICAL) | RULE(GRID_JUMP),
         .params = bfs_params},
    }),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct grid),
    .parse = grid_parse,
    .prepare = landmarks_prepare,
    .answer = answer,
    .random = grid_random,
    .sizes = {2, 6, 512},
    .label = label,
    .vars = vars,
    .draw = grid_draw,
};
