/* picture.c: draws a step of `grid` on its map. */
#include "problems/grid/landmarks.h"

#include "shapes/map.h"

enum { STARTS_SHOWN = 64 };

static const struct plot water = {{.wave = WAVE_WALL}, "~~", INK_OTHER, 0};

/* The start, the goal and each landmark, from A on, are shown as a letter. */
static struct plot lettered(int letter, struct ripple ripple)
{
    return (struct plot){ripple, {(char)letter}, REVERSE | BOLD | ON_FAINT, 0};
}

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
    for (int i = grid->landmark_count; i--;)
        if (grid->landmarks->places[i].x == s.x && grid->landmarks->places[i].y == s.y)
            *plot = lettered('A' + i, plot->ripple);
    for (int i = -1; i < MIN(grid->start_count, STARTS_SHOWN); i++) {
        const struct grid_state *end = i < 0 ? &grid->goal : &grid->starts[i];
        if (end->x == s.x && end->y == s.y)
            *plot = lettered(i < 0 ? 'G' : 'S', plot->ripple);
    }
}

/* The legend names only what this map has. */
static void add_legend(const struct grid *grid, struct map *map)
{
    unsigned heavy = grid->weights & ~3U;
    map_show_frontier(map, !grid->diagonal && !heavy);
    if (grid->landmark_count)
        map_key(map, lettered('A', (struct ripple){0}), message("grid.landmark.key"));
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

/* Shows how the best landmark estimates the cost from this step's cell. */
static void note_landmark(const struct scene *scene, struct picture *picture)
{
    const struct grid *grid = scene->ctx->in;
    const struct grid_state *s = scene->state;
    if (!grid->landmark_count) {
        picture_note(picture, INK_DIM,
                     message(grid->goal_distances ? "grid.landmark.apart"
                             : grid->landmarks    ? "grid.landmark.unpaid"
                                                  : "grid.landmark.too-big"));
        return;
    }
    const cost_t *distances = landmark_distances(grid, s);
    int best = 0;
    for (int i = 1; i < grid->landmark_count; i++)
        if (landmark_bound(grid, distances, i) > landmark_bound(grid, distances, best))
            best = i;
    cost_t bound = landmark_bound(grid, distances, best), unwalled = grid_unwalled_cost(grid, s);
    const char *key = scene->asking || !unwalled ? "grid.landmark.rule"
                      : bound > unwalled         ? "grid.landmark.bound"
                                                 : "grid.landmark.no-better";
    picture_note(picture, bound > unwalled && !scene->asking ? INK_WARN : INK_DIM,
                 SAID(key, "name", FORMAT("%c", 'A' + best), "goal",
                      REAL(shown_cost(scene, grid->goal_distances[best])), "here",
                      REAL(shown_cost(scene, distances[best])), "bound",
                      REAL(shown_cost(scene, bound)), "unwalled",
                      REAL(shown_cost(scene, unwalled))));
}

void grid_draw(const struct scene *scene, struct picture *picture)
{
    const struct grid *grid = scene->ctx->in;
    struct map *map = picture_map(picture, scene, grid->height, grid->width);
    struct trail trail = frontier_trail(scene, picture->arena);
    const struct grid_state *now = scene->state;
    map->describe = describe;
    for (int i = 0; i < MIN(grid->start_count, STARTS_SHOWN); i++)
        map_pin(map, grid->starts[i].y - 1, grid->starts[i].x - 1, WAVE_BLANK);
    map_pin(map, grid->goal.y - 1, grid->goal.x - 1, WAVE_BLANK);
    for (int i = 0; i < grid->landmark_count; i++)
        map_pin(map, grid->landmarks->places[i].y - 1, grid->landmarks->places[i].x - 1,
                WAVE_BLANK);
    for (int i = 0; i < trail.count; i++) {
        const struct grid_state *s = trail.states[i];
        int way = s->way % GRID_WAYS;
        for (int back = 0; back < MAX(s->length, 1); back++)
            map_pin(map, s->y - 1 - back * compass_dy[way], s->x - 1 - back * compass_dx[way],
                    WAVE_TRAIL);
    }
    map_pin(map, now->y - 1, now->x - 1, WAVE_NOW);
    add_legend(grid, map);
    if (grid->diagonal && landmarks_wanted(scene->ctx->on))
        note_landmark(scene, picture);
}
