/* grid_input.c: the two formats of a map, read and made at random, and the tables that its
 * queries share. */
#include "problems/grid.h"

#include "base/text.h"

#include <string.h>

enum { MOST_SIDE = 2048, MOST_QUERIES = 100000 };

static size_t cell_count(const struct grid *grid)
{
    return (size_t)grid->stride * ((size_t)grid->height + 2);
}

static uint8_t *new_weights(struct grid *grid, struct arena *arena)
{
    grid->stride = grid->width + 2;
    uint8_t *weight = arena_alloc(arena, cell_count(grid), 1);
    grid->weight = weight;
    return weight;
}

/* A diagonal step needs both cells beside it open. Walls fall at random, so nothing branches. */
static void find_exits(struct grid *grid, struct arena *arena)
{
    uint8_t *exits = arena_alloc(arena, cell_count(grid), 1);
    const uint8_t *weight = grid->weight;
    const int stride = grid->stride, end = (int)cell_count(grid) - stride - 1;
    const int allowed = grid->diagonal ? 0xAA : 0;
    for (int cell = stride + 1; cell < end; cell++) {
        const uint8_t *above = weight + cell - stride, *here = above + stride,
                      *below = here + stride;
        int open = (above[0] != 0) | !!above[1] << 1 | !!here[1] << 2 | !!below[1] << 3 |
                   !!below[0] << 4 | !!below[-1] << 5 | !!here[-1] << 6 | !!above[-1] << 7;
        int diagonals = open & open << 1 & (open >> 1 | open << 7) & allowed;
        exits[cell] = (uint8_t)(((open & 0x55) | diagonals) * !!*here);
    }
    grid->exits = exits;
}

/* A cell's reach follows from the next one's. */
static inline void extend_reach(const struct grid *grid, int16_t (*reach)[GRID_WAYS / 2], int cell,
                                int way)
{
    int next = cell + grid_offset(grid, way), beyond = reach[next][way / 2];
    int stop = grid_forced(grid, next, way, 2) + grid_forced(grid, next, way, 6) > 0;
    int further = beyond + 2 * (beyond > 0) - 1;
    reach[cell][way / 2] = (int16_t)((stop | further * !stop) * (grid->exits[cell] >> way & 1));
}

/* Each way is swept from its far end. */
static void find_reach(struct grid *grid, struct arena *arena)
{
    enum { NORTH = 0, EAST = 2, SOUTH = 4, WEST = 6 };
    int first = grid->stride + 1, last = (int)cell_count(grid) - 1 - first;
    int16_t(*reach)[GRID_WAYS / 2] = arena_alloc(arena, cell_count(grid), sizeof *reach);
    for (int cell = first; cell <= last; cell++) {
        extend_reach(grid, reach, cell, NORTH);
        extend_reach(grid, reach, cell, WEST);
    }
    for (int cell = last; cell >= first; cell--) {
        extend_reach(grid, reach, cell, SOUTH);
        extend_reach(grid, reach, cell, EAST);
    }
    grid->reach = (const int16_t(*)[GRID_WAYS / 2]) reach;
}

static void expect(struct reader *in, const char *word)
{
    if (!reader_more(in) || strcmp(read_word(in, "keyword"), word) != 0)
        READER_FAIL(in, "grid.input.expected", "word", word);
}

static struct grid_state place(int x, int y)
{
    return (struct grid_state){.x = (int16_t)(x + 1), .y = (int16_t)(y + 1), .way = GRID_NO_WAY};
}

static struct grid_state read_end(struct reader *in, const struct grid *grid, const char *word)
{
    expect(in, word);
    int x = read_int(in, "x", 0, grid->width - 1), y = read_int(in, "y", 0, grid->height - 1);
    if (!grid->weight[grid_cell(grid, x + 1, y + 1)])
        READER_FAIL(in, "grid.input.blocked", "x", NUM(x), "y", NUM(y));
    return place(x, y);
}

/* A row must be one word, of just the map's width. */
static void check_row(struct reader *in, const struct grid *grid)
{
    const char *start = in->at;
    size_t length = strlen(read_word(in, "cell"));
    if (length != (size_t)grid->width)
        READER_FAIL(in, "grid.input.ragged", "length", NUM(length), "width", NUM(grid->width));
    in->at = start;
}

static void parse_benchmark(struct reader *in, struct input *input)
{
    enum { OPEN_KINDS = 3 };
    struct grid map = {.diagonal = true, .start_count = 1};
    expect(in, "type");
    expect(in, "octile");
    expect(in, "height");
    map.height = read_int(in, "height", 1, MOST_SIDE);
    expect(in, "width");
    map.width = read_int(in, "width", 1, MOST_SIDE);
    expect(in, "map");
    uint8_t *weight = new_weights(&map, &input->arena);
    for (int y = 1; y <= map.height && !in->failed; y++) {
        check_row(in, &map);
        for (int x = 1; x <= map.width; x++)
            weight[grid_cell(&map, x, y)] = read_char(in, "cell", ".GS@OTW") < OPEN_KINDS;
    }
    find_exits(&map, &input->arena);
    find_reach(&map, &input->arena);
    do {
        struct grid *grid = input_add(input);
        struct grid_state *start = arena_alloc(&input->arena, 1, sizeof *start);
        *grid = map;
        *start = read_end(in, grid, "start");
        grid->starts = start;
        grid->goal = read_end(in, grid, "goal");
    } while (reader_more(in) && input->count < MOST_QUERIES);
}

static void parse_maze(struct reader *in, struct input *input)
{
    enum { WALL, START = 10, GOAL, FLOOR };
    struct grid *grid = input_add(input);
    const char *top = in->at;
    size_t starts = 0, width = strlen(read_word(in, "cell"));
    for (grid->height = 1; reader_more(in) && grid->height <= MOST_SIDE; grid->height++)
        read_word(in, "cell");
    if (width > MOST_SIDE || grid->height > MOST_SIDE)
        READER_FAIL(in, "grid.input.too-big", "most", NUM(MOST_SIDE));
    if (in->failed)
        return;
    for (const char *at = in->at = top; *at; at++)
        starts += *at == 'S';
    struct grid_state *start = arena_alloc(&input->arena, starts, sizeof *start);
    grid->starts = start;
    grid->width = (int)width;
    uint8_t *weight = new_weights(grid, &input->arena);
    for (int y = 0; y < grid->height && !in->failed; y++) {
        check_row(in, grid);
        for (int x = 0; x < grid->width; x++) {
            int kind = read_char(in, "cell", "#123456789SG.");
            weight[grid_cell(grid, x + 1, y + 1)] = (uint8_t)(kind < START ? kind : 1);
            if (kind == START)
                start[grid->start_count++] = place(x, y);
            if (kind == GOAL && grid->goal.x)
                READER_FAIL(in, "grid.input.ends");
            if (kind == GOAL)
                grid->goal = place(x, y);
        }
    }
    if (!grid->start_count || !grid->goal.x)
        READER_FAIL(in, "grid.input.ends");
    find_exits(grid, &input->arena);
}

void grid_parse(struct reader *in, struct input *input)
{
    reader_skip(in, "");
    if (*in->at == 't')
        parse_benchmark(in, input);
    else
        parse_maze(in, input);
}

/* The start is on the left edge and the goal on the right, and both edges are clear. */
void grid_random(struct rng *rng, int size, struct buf *out)
{
    enum { BENCHMARK, PLAIN, WEIGHTED };
    int kind = rng_between(rng, BENCHMARK, WEIGHTED);
    int start = rng_between(rng, 0, size - 1), goal = rng_between(rng, 0, size - 1);
    if (kind == BENCHMARK)
        buf_printf(out, "type octile\nheight %d\nwidth %d\nmap\n", size, size);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            int roll = x && x < size - 1 ? rng_between(rng, 0, 7) : 7, c = '.';
            if (roll < 2)
                c = kind == BENCHMARK ? '@' : '#';
            else if (roll < 4 && kind == WEIGHTED)
                c = '0' + rng_between(rng, 2, 4);
            else if (kind != BENCHMARK && (x ? x == size - 1 && y == goal : y == start))
                c = x ? 'G' : 'S';
            buf_add_bytes(out, &(char){(char)c}, 1);
        }
        buf_add(out, "\n");
    }
    if (kind == BENCHMARK)
        buf_printf(out, "start 0 %d goal %d %d\n", start, size - 1, goal);
}
