/* points.h: a map of points in the plane, with straight lines between them, such as a route. */
#pragma once
#include "shapes/picture.h"

struct place {
    double x, y; /* y grows upwards */
};

enum pen { PEN_SOLID, PEN_DOTTED };

struct points {
    struct place low, high; /* the corners of what is in view */
    int count;              /* how many places are in view */
    bool thumbnail;         /* drawn small, and left out if it has too many points for that size */
    bool labelled;          /* its lines have labels, so it needs more room */
    struct point_mark *first, *last;
    struct arena *arena;
};

/* Adds a map, drawn to scale, that has all of `places` in view. */
struct points *picture_points(struct picture *picture, const struct place *places, int count);

/* Later marks cover earlier ones, and points cover lines. On a crowded map, a point that is not
 * BOLD shrinks to a dot. The text is copied. */
void points_add(struct points *points, struct place at, style_t style, const char *text);
void points_join(struct points *points, struct place from, struct place to, style_t style,
                 enum pen pen);
/* Writes a text, such as a length, on the line that was added last. It is left out if it would
 * touch another text. Later lines have the first choice of places. */
void points_label_line(struct points *points, const char *text);
