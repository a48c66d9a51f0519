/* map.h: a map of any size under a spreading search. It asks only for the cells in view.
 * One that does not fit is shown twice: scrolled to the action, and whole, zoomed out. */
#pragma once
#include "shapes/wave.h"

struct plot {
    struct ripple ripple;
    char text[8];  /* in place of the wave's glyph and g */
    style_t style; /* in place of the wave's ink, if not 0 */
    bool landmark; /* its text shows even when zoomed out */
};

struct map {
    const struct scene *scene;
    int rows, columns;
    /* Fills in a zeroed plot. */
    void (*describe)(const struct map *map, int row, int column, struct plot *plot);
    bool narrow; /* cells stay two columns wide and one row tall, and still show a short g */
    struct pin {
        int row, column;
        enum wave wave;
        const char *text; /* in place of the plot's, if set */
        struct pin *next;
    } * first, **last;
    int focus_row, focus_column;
    struct arena *arena;
};

struct map *picture_map(struct picture *picture, const struct scene *scene, int rows, int columns);
/* Draws a cell at every zoom, as at least `wave`. WAVE_NOW also keeps it in view. */
struct pin *map_pin(struct map *map, int row, int column, enum wave wave);
