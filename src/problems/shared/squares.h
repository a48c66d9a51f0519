/* squares.h: a rectangle of squares, and the walks on it. Squares are numbered from 0 in reading
 * order, and a move is the number of the square that it enters. A problem's instance is a struct
 * squares, and its state is a struct spot, or starts with one. */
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
    int *numbers;     /* for the problem's own use */
    int mistake_rule; /* for marks.h: it keeps the marks that should go, or the reverse */
};

struct spot {
    int at;       /* the square that the walk stands on */
    bool illegal; /* the move here broke a rule that is switched off */
    bool first;   /* the walk began here, from NO_SQUARE */
};

static inline struct spot spot_after(const struct spot *from, move_t move, bool illegal)
{
    return (struct spot){(int)move, illegal, from->at == NO_SQUARE};
}

/* Reads the numbers of rows and columns, and adds an instance in which nothing is blocked. */
struct squares *squares_read(struct reader *in, struct input *input, int most, enum gait gait);
int squares_read_square(struct reader *in, const struct squares *squares); /* a row and a column */

/* These are callbacks of a model or a problem. */
void squares_root(const struct context *ctx, void *state);
bool squares_next(const struct context *ctx, const void *state, void *cursor, move_t *move);
/* The goal is a solution. So is the first square of a walk, if the walk may start anywhere. */
enum verdict squares_classify(const struct context *ctx, const void *state);
uint64_t squares_key(const struct context *ctx, const void *state);
uint64_t squares_key_range(const struct context *ctx);
void squares_name(const struct context *ctx, const void *state, struct buf *out);
void squares_label(const struct context *ctx, const void *from, move_t move, struct buf *out);

/* The fields of a model whose moves go to the squares that are not blocked. */
#define SQUARES_MOVES .root = squares_root, .next = squares_next
/* The fields of a frontier model that visits every square that it can reach. */
#define SQUARES_FLOOD                                                                              \
    .moves = &squares_free_moves, .floods = true, .key = squares_key,                              \
    .key_range = squares_key_range, .identity = sizeof(int), .name = squares_name
extern const struct model squares_free_moves;
/* The fields that every problem on squares has. */
#define SQUARES_PROBLEM .instance_size = sizeof(struct squares), .label = squares_label

/* Says whether a square is blocked, or else how far a frontier search has got with it. */
struct ripple squares_ripple(const struct scene *scene, int square);
/* Returns the arrow that points from a square to one that touches it. */
const char *squares_arrow(const struct squares *squares, int from, int to);

/* Adds a map of the squares, with its rows and columns numbered from 1. */
struct map *squares_map(const struct scene *scene, struct picture *picture,
                        void (*describe)(const struct map *, int, int, struct plot *));
struct pin *squares_pin(struct map *map, int square, enum wave wave);
/* Pins the path of a depth-first search as arrows, and the square that this step is about. */
void squares_pin_path(struct map *map);
void squares_key_path(struct map *map, const char *meaning); /* adds the arrows to the legend */
