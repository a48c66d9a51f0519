/* input.c: reads the maps and scenarios of the Moving AI benchmarks, and makes random maps. */
#include "problems/grid/landmarks.h"

#include <limits.h>

enum { MOST_QUERIES = 100000 };

/* A route may stay on land or on water, but cannot cross between them. So each has a grid of its
 * own, in which the other counts as wall. */
struct benchmark_map {
    struct grid land, water;
};

static void expect(struct reader *in, const char *word)
{
    if (reader_take(in, word))
        return;
    if (reader_more(in))
        read_word(in, "keyword");
    READER_FAIL(in, "grid.input.expected", "word", word);
}

/* Returns the row's marks, or NULL if it is wrong. */
static const char *read_row(struct reader *in, const struct grid *grid)
{
    static const char marks[] = ".GSW@OT";
    const char *row = read_word(in, "cell");
    size_t length = strlen(row), known = strspn(row, marks);
    if (length != (size_t)grid->width)
        READER_FAIL(in, "grid.input.ragged", "length", NUM(length), "width", NUM(grid->width));
    if (known < length && !in->failed) {
        in->at = in->token + known;
        read_char(in, "cell", marks); /* reports that character */
    }
    return in->failed ? NULL : row;
}

static void read_map(struct reader *in, struct benchmark_map *map, struct arena *arena)
{
    struct grid *land = &map->land;
    *land = (struct grid){.diagonal = true, .start_count = 1};
    expect(in, "type");
    expect(in, "octile");
    expect(in, "height");
    land->height = read_int(in, "height", 1, GRID_MOST_SIDE);
    expect(in, "width");
    land->width = read_int(in, "width", 1, GRID_MOST_SIDE);
    expect(in, "map");
    map->water = *land;
    uint8_t *dry = grid_new_weights(land, arena);
    uint8_t *wet = strchr(in->at, 'W') ? grid_new_weights(&map->water, arena) : NULL;
    land->water = wet;
    const char *row;
    for (int y = 1; y <= land->height && (row = read_row(in, land)); y++) {
        const int first = grid_cell(land, 1, y), width = land->width;
        for (int x = 0; x < width; x++)
            dry[first + x] = (row[x] == '.') + (row[x] == 'G') + (row[x] == 'S') > 0;
        for (int x = 0; wet && x < width; x++)
            wet[first + x] = row[x] == 'W';
    }
}

static bool is_water(const struct benchmark_map *map, struct grid_state place)
{
    return map->land.water && map->land.water[grid_cell(&map->land, place.x, place.y)];
}

static struct grid_state read_place(struct reader *in, const struct benchmark_map *map)
{
    const struct grid *land = &map->land;
    int x = read_int(in, "x", 0, land->width - 1), y = read_int(in, "y", 0, land->height - 1);
    struct grid_state place = grid_place(x, y);
    if (!land->weight[grid_cell(land, place.x, place.y)] && !is_water(map, place))
        READER_FAIL(in, "grid.input.blocked", "x", NUM(x), "y", NUM(y));
    return place;
}

static void add_query(struct reader *in, struct input *input, struct benchmark_map *map,
                      const struct grid_state ends[static 2])
{
    if (input->count == MOST_QUERIES)
        READER_FAIL(in, "grid.input.many", "most", GROUPED(MOST_QUERIES));
    if (in->failed)
        return;
    struct grid *shared = is_water(map, ends[0]) ? &map->water : &map->land;
    if (!shared->exits)
        grid_make_tables(shared, &input->arena);
    struct grid *grid = input_add(input);
    *grid = *shared;
    grid->starts = memcpy(arena_alloc(&input->arena, 1, sizeof *ends), ends, sizeof *ends);
    grid->goal = ends[1];
    landmarks_share(shared, grid, &input->arena);
}

#define QUERY_TEXT(ends)                                                                           \
    FORMAT("start %d %d goal %d %d", (ends)[0].x - 1, (ends)[0].y - 1, (ends)[1].x - 1,            \
           (ends)[1].y - 1)

/* Appends the text of the map, from `top` up to the reader's position, to `own_text`. */
static void write_map(const struct reader *in, const char *top, struct input *input)
{
    buf_add_bytes(&input->own_text, top, (size_t)(in->at - top));
    buf_add(&input->own_text, "\n");
}

static void choose_query(struct reader *in, struct input *input, struct benchmark_map *map)
{
    struct grid_state ends[2];
    if (!grid_far_apart(&map->land, ends) &&
        !(map->land.water && grid_far_apart(&map->water, ends)))
        READER_FAIL(in, "grid.input.solid");
    READER_REMARK(in, "grid.input.chosen", "query", QUERY_TEXT(ends));
    add_query(in, input, map, ends);
    buf_printf(&input->own_text, "%s\n", QUERY_TEXT(ends));
}

static void parse_map(struct reader *in, struct input *input)
{
    struct benchmark_map map;
    const char *top = in->at;
    read_map(in, &map, &input->arena);
    if (!in->failed && !reader_more(in)) {
        write_map(in, top, input);
        choose_query(in, input, &map);
    }
    while (reader_more(in)) {
        struct grid_state ends[2];
        for (int i = 0; i < 2; i++) {
            expect(in, i ? "goal" : "start");
            ends[i] = read_place(in, &map);
        }
        add_query(in, input, &map, ends);
    }
}

/* An error in the map is reported at the scenario's line, since that is the text the user gave. */
static bool load_map(struct reader *in, const char *name, struct input *input,
                     struct benchmark_map *map)
{
    struct named_file file;
    struct buf fault = {0};
    struct error err;
    bool ok = read_named_file(in, name, ".scen", &file, &err);
    if (ok) {
        struct reader own;
        reader_open(&own, buf_text(&file.text), file.text.length,
                    (struct source_pos){buf_text(&file.path), 1, 1}, "grid", &err);
        const char *top = own.at;
        read_map(&own, map, &input->arena);
        write_map(&own, top, input);
        ok = reader_close(&own);
    }
    if (!ok && file.path.length)
        error_format(&err, &fault);
    if (!ok)
        READER_FAIL(in, file.path.length ? "grid.input.bad-map" : "grid.input.no-map", "name",
                    file.base_name, "fault", buf_text(&fault));
    buf_free(&file.path);
    buf_free(&file.text);
    buf_free(&fault);
    return ok;
}

/* Each line has a bucket, the map's name, width and height, the two ends, and the known cost. */
static void parse_scenario(struct reader *in, struct input *input)
{
    struct benchmark_map map;
    read_real(in, "version", 1, 1);
    read_int(in, "bucket", 0, INT_MAX);
    const char *name = arena_text(&input->arena, read_word(in, "map"));
    if (!load_map(in, name, input, &map))
        return;
    while (true) {
        int width = read_int(in, "width", 1, INT_MAX), height = read_int(in, "height", 1, INT_MAX);
        if (width != map.land.width || height != map.land.height)
            READER_FAIL(in, "grid.input.other-size", "width", NUM(map.land.width), "height",
                        NUM(map.land.height));
        struct grid_state ends[2];
        for (int i = 0; i < 2; i++)
            ends[i] = read_place(in, &map);
        add_query(in, input, &map, ends);
        buf_printf(&input->own_text, "%s\n", QUERY_TEXT(ends));
        reader_skip_line(in);
        if (!reader_more(in))
            return;
        read_int(in, "bucket", 0, INT_MAX);
        if (strcmp(read_word(in, "map"), name) != 0)
            READER_FAIL(in, "grid.input.other-map");
    }
}

void grid_parse(struct reader *in, struct input *input)
{
    if (reader_take(in, "version"))
        parse_scenario(in, input);
    else if (in->at[strspn(in->at, " \n")] == 't')
        parse_map(in, input);
    else
        grid_parse_maze(in, input);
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
