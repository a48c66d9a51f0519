/* points.h: a map of points in the plane, with straight lines between them, such as a route. */
#pragma once
#include "shapes/picture.h"

struct place {
    double x, y; /* y grows upwards */
};

static inline double squared_distance(struct place a, struct place b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

enum pen { PEN_SOLID, PEN_DOTTED };

struct points {
    struct place low, high;     /* the corners of what is in view */
    const struct place *places; /* borrowed until the map is drawn */
    int count;                  /* how many places are in view */
    struct place focus;         /* what a close-up shows */
    bool fills;                 /* it takes the whole pane, and may show a close-up */
    bool thumbnail; /* drawn small, and left out if it has too many points for that size */
    bool labelled;  /* its lines have labels, so it needs more room */
    bool detailed;  /* its lines are hard to follow unless it has more room still */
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
/* These add many marks at once, and cost little for those that are out of view. The first numbers
 * all the map's places. The second joins some of them in a ring; it borrows `order`. */
void points_number_all(struct points *points, style_t style, int first_number);
void points_ring(struct points *points, const uint16_t *order, int count, style_t style);
/* If the map has too many places for any fixed size, gives it the whole pane and returns true. It
 * must then be the picture's only part. A pane that is still too small shows a close-up of `focus`,
 * which this sets to the middle, and where that lies on the whole map. */
bool points_fill_picture(struct points *points, struct picture *picture);
/* Writes a text, such as a length, on the line that was added last. It is left out if it would
 * touch another text. Later lines have the first choice of places. */
void points_label_line(struct points *points, const char *text);
