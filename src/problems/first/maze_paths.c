/* maze_paths.c: count the walks from start to goal that enter no square twice.
 * State: the square, and the marks. Check: an empty 3 by 3 maze has 12, corner to corner. */
#include "problems/shared/marks.h"

enum { MOST_SIDE = 6, JUDGE_SIDE = 5, MOST_WALLS = 100 };
enum { NO_UNDO = MARKS_TEST + 1 };

static const struct rule rules[] = {
    [MARKS_TEST] = {.id = "marked", .family = FEASIBILITY},
    [NO_UNDO] = {.id = "no-undo", .family = MISTAKE},
};

static void parse(struct reader *in, struct input *input)
{
    struct squares *maze = squares_read(in, input, MOST_SIDE, FOUR_WAYS);
    int walls = read_int(in, "walls", 0, MOST_WALLS);
    maze->start = squares_read_square(in, maze);
    maze->goal = squares_read_square(in, maze);
    maze->mistake_rule = NO_UNDO;
    while (walls--)
        maze->blocked[squares_read_square(in, maze)] = true;
}

static const struct model model = {MARKS_MODEL(MOST_SIDE * MOST_SIDE)};

static void random_input(struct rng *rng, int size, struct buf *out)
{
    int walls = rng_between(rng, 0, size - 1);
    buf_printf(out, "%d %d %d\n1 1 %d %d\n", size, size, walls, size, rng_between(rng, 1, size));
    while (walls--) {
        int row = rng_between(rng, 2, size);
        buf_printf(out, "%d %d\n", row, rng_between(rng, 1, size));
    }
}

static const struct plot stale = {{.wave = WAVE_CLOSED}, GLYPH_LEFT, ON_OTHER | BOLD, 0};

static void describe(const struct map *map, int row, int column, struct plot *plot)
{
    const struct squares *maze = map->scene->ctx->in;
    int square = row * maze->columns + column;
    if (maze->blocked[square])
        plot->ripple.wave = WAVE_WALL;
    else if (is_marked(map->scene->state, square))
        *plot = stale;
    if (square == maze->goal)
        *plot = (struct plot){plot->ripple, "G", INK_GOOD | ON_GOOD | BOLD, 0};
}

static void draw(const struct scene *scene, struct picture *picture)
{
    struct map *map = squares_map(scene, picture, describe);
    squares_pin_path(map);
    squares_key_path(map, message("maze-paths.marked"));
    if (rule_on(scene->ctx, NO_UNDO))
        map_key(map, stale, message("maze-paths.stale"));
    map_key(map, (struct plot){.ripple.wave = WAVE_WALL}, message("map.wall"));
    picture_note(picture, INK_GOOD | BOLD,
                 SAID("maze-paths.found", "count", GROUPED(scene->outcome->count)));
}

const struct problem problem_maze_paths = {
    .id = "maze-paths",
    RULES(rules),
    METHODS({{DFS(&model)}}),
    .goal = GOAL_COUNT,
    .countable = true,
    SQUARES_PROBLEM,
    .parse = parse,
    .random = random_input,
    .sizes = {2, 4, JUDGE_SIDE},
    .vars = marks_vars,
    .draw = draw,
};
