/* map.h: a map of square cells, of any size, on which a search spreads. It has a border, numbered
 * rows and columns, and a legend. The cells are as large as the pane allows, and only those in view
 * are asked for. A map that does not fit is zoomed out, with a close-up of this step's cell.
 *
 * The shape works under any engine. Only map_show_frontier() needs a frontier search. */
#pragma once
#include "shapes/wave.h"

enum { MAP_MOST_KEYS = 9, MAP_NO_NUMBER = -1 };

/* What one cell of the map looks like. */
struct plot {
    struct ripple ripple;
    char text[8];  /* shown in place of the cell's numbers, or with them if there is room */
    style_t style; /* the style of that text, if not 0, until the path covers the cell */
    int weight;    /* the cost of entering it; above 1 the cell is hatched */
};

/* What the numbers on the cells mean. */
enum map_numbers {
    MAP_NO_NUMBERS,
    MAP_DISTANCES, /* g is a number of moves, and each layer gets a colour */
    MAP_COSTS,     /* g */
    MAP_ESTIMATES, /* f, with g + h if there is room */
};

struct map {
    const struct scene *scene;
    int rows, columns;
    /* Says what one cell looks like, by filling in a zeroed plot. */
    void (*describe)(const struct map *map, int row, int column, struct plot *plot);
    const void *data; /* for `describe` to use */
    enum map_numbers numbers;
    style_t styles[WAVE_NOW]; /* any that is not 0 replaces the usual style of its wave */
    bool thumbnail;           /* a small map may stand for a node of the tree */
    int widest_text;          /* if the texts are numbers, which need a gap between them */
    int first_number;         /* the number of the first row and of the first column */
    /* Set this if only every second row and column holds places, with walls or wires between them.
     * It returns the number of a row or a column, or MAP_NO_NUMBER. Such a map has cells of the
     * smallest size, and no floor. */
    int (*lattice)(const struct map *map, bool is_row, int index);

    /* The functions below set the rest. */
    struct pin {
        int row, column;
        enum wave wave;
        const char *text; /* if set, shown in place of the plot's text */
        struct pin *next;
    } * first, **last;
    struct map_key {
        struct plot sample;
        const char *text;
    } keys[MAP_MOST_KEYS];
    int key_count;
    int focus_row, focus_column;
    bool large;
    struct arena *arena;
};

/* Makes the picture elastic, so that the map gets the whole pane. */
struct map *picture_map(struct picture *picture, const struct scene *scene, int rows, int columns);
/* Makes a cell visible at every zoom, as `wave` or higher. WAVE_NOW also keeps it in view, and
 * WAVE_BLANK keeps its text in view, as for a start or a goal. */
struct pin *map_pin(struct map *map, int row, int column, enum wave wave);
/* Adds a sample cell and its meaning to the legend. The last ones are left out of a small pane. */
void map_key(struct map *map, struct plot sample, const char *text);
/* Sets the numbers and the legend that suit the scene's frontier search. */
void map_show_frontier(struct map *map, bool every_move_costs_one);
