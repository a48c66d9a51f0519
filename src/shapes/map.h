/* map.h: a grid map of any size, on which a frontier search spreads. Only the cells in view are
 * asked for. A large map is shown twice: scrolled to this step's cell, and zoomed out. */
#pragma once
#include "shapes/wave.h"

struct plot {
    struct ripple ripple;
    char text[8];  /* shown in place of the wave's glyph and g */
    style_t style; /* used in place of the wave's ink, if not 0 */
    bool landmark; /* its text shows even when zoomed out */
};

struct map {
    const struct scene *scene;
    int rows, columns;
    /* Says what one cell looks like, by filling in a zeroed plot. */
    void (*describe)(const struct map *map, int row, int column, struct plot *plot);
    bool narrow; /* cells stay two columns wide and one row tall, and still show a short g */
    struct pin {
        int row, column;
        enum wave wave;
        const char *text; /* if set, shown in place of the plot's text */
        struct pin *next;
    } * first, **last;
    int focus_row, focus_column;
    struct arena *arena;
};

struct map *picture_map(struct picture *picture, const struct scene *scene, int rows, int columns);
/* Makes a cell visible at every zoom, as `wave` or higher. WAVE_NOW also keeps it in view. */
struct pin *map_pin(struct map *map, int row, int column, enum wave wave);
