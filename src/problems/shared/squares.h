/* squares.h: a rectangle of squares, and the walks on it. Squares are numbered from 0 in reading
 * order, and a move is the number of the square that it enters. A problem's instance is a struct
 * squares, and its state starts with an int: the square that the walk stands on. */
#pragma once
#include "model/frontier_model.h"
#include "shapes/map.h"

enum { NO_SQUARE = -1 }; /* from here a walk may start on any square that is not blocked */

enum gait { FOUR_WAYS, EIGHT_WAYS, KNIGHT_JUMPS };

struct squares {
    int rows, columns, count;
    enum gait gait;
    int start, goal; /* either may be NO_SQUARE */
    bool *blocked;
    int *numbers; /* for the problem's own use */
};

/* Reads the numbers of rows and columns, and adds an instance in which nothing is blocked. */
struct squares *squares_read(struct reader *in, struct input *input, int most, enum gait gait);
int squares_read_square(struct reader *in, const struct squares *squares); /* a row and a column */

/* These are callbacks of a model or a problem. */
void squares_root(const struct context *ctx, void *state);
bool squares_next(const struct context *ctx, const void *state, void *cursor, move_t *move);
uint64_t squares_key(const struct context *ctx, const void *state);
uint64_t squares_key_range(const struct context *ctx);
void squares_name(const struct context *ctx, const void *state, struct buf *out);
void squares_label(const struct context *ctx, const void *from, move_t move, struct buf *out);

/* Returns the arrow that points from a square to one that touches it. */
const char *squares_arrow(const struct squares *squares, int from, int to);

/* Adds a map of the squares, with its rows and columns numbered from 1. */
struct map *squares_map(const struct scene *scene, struct picture *picture,
                        void (*describe)(const struct map *, int, int, struct plot *));
struct pin *squares_pin(struct map *map, int square, enum wave wave);
/* Pins the path of a depth-first search as arrows, and the square that this step is about. */
void squares_pin_path(struct map *map);
