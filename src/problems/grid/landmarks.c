#include "problems/grid/landmarks.h"

#include "problems/grid/jumps.h"

enum { MOST_OPEN_CELLS = 1 << 20 }; /* their distances take 32 MB */
enum { FEW_OPEN_CELLS = 1000 };     /* their distances are found too quickly to notice */

/* The tables are only allocated here. Memory that is never touched costs nothing. */
void landmarks_share(struct grid *map, struct grid *query, struct arena *arena)
{
    if (!map->landmarks && map->open_cells <= MOST_OPEN_CELLS) {
        struct landmarks *new = map->landmarks = arena_alloc(arena, 1, sizeof *new);
        new->first_query = query;
        new->rows = arena_alloc(arena, grid_cell_count(map), sizeof *new->rows);
        new->distances = arena_alloc(arena, (size_t)map->open_cells + 1, sizeof *new->distances);
    }
    if (map->landmarks)
        map->landmarks->query_count++;
    query->landmarks = map->landmarks;
}

/* The cells whose distance has the same whole part. Each is cell * GRID_WAYS + its way of entry. */
struct layer {
    unsigned *entries;
    size_t count, room;
};

/* Returns the distance to the nearest landmark, of those up to number `last`. */
static inline cost_t nearest(const cost_t *distances, int last)
{
    cost_t least = distances[0];
    for (int i = 1; i <= last; i++)
        least = MIN(least, distances[i]);
    return least;
}

/* Finds the distances from a landmark at `from`. Returns the cell that is farthest from the
 * landmarks so far.
 *
 * This is Dijkstra's algorithm on the routes that go diagonally first. A step costs at least 1, so
 * no cell improves another of its own layer, and a layer needs no sorting. A step costs less than
 * 2, so only the next two layers can have entries. */
static int measure(const struct grid *grid, int landmark, int from)
{
    enum { LAYERS = 4 };
    cost_t(*distances)[GRID_LANDMARKS] = grid->landmarks->distances, most = 0;
    const uint32_t *rows = grid->landmarks->rows;
    const uint8_t *exits = grid->exits;
    struct layer layers[LAYERS] = {0};
    int offsets[GRID_WAYS], farthest = from;
    for (int way = 0; way < GRID_WAYS; way++)
        offsets[way] = grid_offset(grid, way);
    for (int row = 0; row <= grid->open_cells; row++)
        distances[row][landmark] = NO_COST;
    distances[rows[from]][landmark] = 0;
    RESERVE(layers[0].entries, layers[0].room, 1);
    layers[0].entries[layers[0].count++] = (unsigned)from * GRID_WAYS;
    for (unsigned at = 0; layers[at % LAYERS].count + layers[(at + 1) % LAYERS].count; at++) {
        struct layer *layer = &layers[at % LAYERS];
        for (unsigned ahead = 1; ahead <= 2; ahead++) {
            struct layer *later = &layers[(at + ahead) % LAYERS];
            RESERVE(later->entries, later->room, later->count + GRID_WAYS * layer->count);
        }
        for (size_t i = 0; i < layer->count; i++) {
            int cell = (int)(layer->entries[i] / GRID_WAYS);
            unsigned ways = exits[cell];
            if (at)
                ways &= grid_canonical_ways(ways, (int)(layer->entries[i] % GRID_WAYS));
            const cost_t *own = distances[rows[cell]];
            if (nearest(own, landmark) > most) {
                most = nearest(own, landmark);
                farthest = cell;
            }
            for (cost_t here = own[landmark]; ways; ways &= ways - 1) {
                int way = bits_first(ways), next = cell + offsets[way];
                cost_t there = here + grid_step_cost(way),
                       *known = &distances[rows[next]][landmark];
                if (there >= *known)
                    continue;
                *known = there;
                struct layer *later = &layers[(uint64_t)there / GRID_STRAIGHT % LAYERS];
                later->entries[later->count++] = (unsigned)(next * GRID_WAYS + way);
            }
        }
        layer->count = 0;
    }
    for (int i = 0; i < LAYERS; i++)
        free(layers[i].entries);
    return farthest;
}

/* A landmark helps most when it lies beyond the start or the goal, so they are spread far apart.
 * The first is the farthest cell from the first query's start. */
static void fill(void *data)
{
    struct landmarks *landmarks = data;
    const struct grid *grid = landmarks->first_query;
    uint32_t row = 0; /* row 0 is for any cell that has no exit */
    for (size_t cell = 0, end = grid_cell_count(grid); cell < end; cell++)
        if (grid->exits[cell])
            landmarks->rows[cell] = ++row;
    int cell = measure(grid, 0, grid_cell(grid, grid->starts->x, grid->starts->y));
    for (int i = 0; i < GRID_LANDMARKS; i++) {
        landmarks->places[i] = grid_place_of(grid, cell);
        cell = measure(grid, i, cell);
    }
}

/* On generated mazes, rooms and random maps, the tables take from 25 to 650 queries to repay their
 * cost. Where corners are rare, jumps are so quick that it takes far more. */
static bool pay_off(const struct grid *grid)
{
    enum { LEAST_QUERIES = 500, CORNERS_PER_CELL = 4 }; /* summed over the queries */
    int64_t queries = grid->landmarks->query_count;
    return grid->open_cells <= FEW_OPEN_CELLS ||
           (queries >= LEAST_QUERIES &&
            queries * grid->corners >= (int64_t)CORNERS_PER_CELL * grid->open_cells);
}

void landmarks_prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    struct grid *grid = instance;
    if (!grid->landmarks || !landmarks_wanted(setup->on))
        return;
    int count = (int)setup_param(setup, "landmark-count", 0);
    if (!count && !pay_off(grid))
        return;
    prepare_shared(&grid->landmarks->ready, fill, grid->landmarks);
    grid->goal_distances = landmark_distances(grid, &grid->goal);
    if (*grid->goal_distances != NO_COST && *landmark_distances(grid, grid->starts) != NO_COST)
        grid->landmark_count = count ? count : GRID_LANDMARKS;
}
