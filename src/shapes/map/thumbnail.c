/* thumbnail.c: draws a small map in a few cells, for the nodes of a small tree. */
#include "shapes/map/private.h"

#include "shapes/thumbnail.h"

enum { MOST_ROWS = 4, MOST_COLUMNS = 5, CELL_WIDTH = 2 };

struct size map_thumbnail(const void *data, struct area area, style_t style)
{
    const struct map *map = data;
    if (!map->thumbnail || map->rows > MOST_ROWS || map->columns > MOST_COLUMNS)
        return (struct size){0, 0};
    for (int row = 0; row < map->rows; row++)
        for (int column = 0; column < map->columns; column++) {
            struct plot plot = map_plot(map, row, column, WAVE_BLANK);
            bool wall = plot.ripple.wave == WAVE_WALL, marked = plot.ripple.wave > WAVE_WALL;
            draw_text(area, column * CELL_WIDTH, row, thumbnail_ground(style) | INK_DIM,
                      wall     ? "██"
                      : marked ? GLYPH_LEFT " "
                               : "· ");
        }
    for (const struct pin *pin = map->first; pin; pin = pin->next)
        if (pin->wave >= WAVE_TRAIL)
            draw_text(area, pin->column * CELL_WIDTH, pin->row,
                      thumbnail_ink(style) | thumbnail_ground(style) | BOLD,
                      pin->wave == WAVE_TRAIL && pin->text ? pin->text : GLYPH_NODE);
    return (struct size){map->columns * CELL_WIDTH, map->rows};
}
