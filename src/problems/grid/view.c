/* view.c: the map in pictures and words. */
#include "problems/grid/grid.h"

#include "model/frontier_model.h"
#include "shapes/map.h"

void grid_name(const struct context *ctx, const void *state, struct buf *out)
{
    const struct grid_state *s = state;
    buf_printf(out, "(%d,%d)", s->x - 1, s->y - 1);
}

void grid_label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    static const char *const arrows[GRID_WAYS] = {"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    buf_add(out, arrows[move]);
}

void grid_vars(const struct scene *scene, struct template_vars *vars)
{
    vars_int(vars, "length", ((const struct grid_state *)scene->state)->length);
}

enum { STARTS_SHOWN = 64 };

static void describe(const struct map *map, int row, int column, struct plot *plot)
{
    const struct grid *grid = map->scene->ctx->in;
    struct grid_state s = {.x = (int16_t)(column + 1), .y = (int16_t)(row + 1)};
    int weight = grid->weight[grid_cell(grid, s.x, s.y)];
    if (!weight) {
        plot->ripple.wave = WAVE_WALL;
        if (s.x == grid->goal.x && s.y == grid->goal.y) /* across the shore */
            *plot = (struct plot){plot->ripple, "G", INK_TITLE | BOLD, true};
        else if (grid->water && grid->water[grid_cell(grid, s.x, s.y)])
            *plot = (struct plot){plot->ripple, "~~", INK_OTHER, false};
        return;
    }
    plot->ripple = wave_at(map->scene, &s);
    for (int i = -1; i < MIN(grid->start_count, STARTS_SHOWN); i++) {
        const struct grid_state *end = i < 0 ? &grid->goal : &grid->starts[i];
        if (end->x == s.x && end->y == s.y)
            *plot = (struct plot){plot->ripple, {i < 0 ? 'G' : 'S'}, INK_TITLE | BOLD, true};
    }
    if (weight > 1) {
        plot->style = INK_WARN | (plot->ripple.wave == WAVE_OPEN ? BOLD : 0);
        if (!plot->ripple.has_g)
            memcpy(plot->text, (char[]){'+', (char)('0' + weight)}, 2);
    }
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
    for (int i = 0; i < trail.count; i++) {
        const struct grid_state *s = trail.states[i];
        int way = s->way % GRID_WAYS;
        for (int back = 0; back < MAX(s->length, 1); back++)
            map_pin(map, s->y - 1 - back * grid_dy[way], s->x - 1 - back * grid_dx[way],
                    WAVE_TRAIL);
    }
    map_pin(map, now->y - 1, now->x - 1, WAVE_NOW);
    picture_note(picture, INK_DIM, message("frontier.legend"));
}
