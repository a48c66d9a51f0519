/* picture.h: a problem's drawing of a state, made of a few shapes with notes beneath them. The
 * problem says what is where; the shapes choose their scale to fit the pane. */
#pragma once
#include "canvas/canvas.h"
#include "model/problem.h"

enum { SCALES = 4, MAX_PARTS = 6, MAX_NOTES = 8 };

/* One kind of drawing. Scale 0 is the smallest. If even that does not fit, `draw` gets a smaller
 * area than it asked for, and should keep what matters in view. An aside whose width is 0 at some
 * scale is left out at that scale. */
struct shape {
    struct size (*measure)(const void *data, int scale);
    void (*draw)(const void *data, struct area area, int scale);
    /* Optional. Draws the state in a few cells, on the ground of `style` if it has one. Returns the
     * size that this takes, which is zero if the state is too large for it. */
    struct size (*thumbnail)(const void *data, struct area area, style_t style);
};

struct part {
    struct shape shape;
    const void *data;
    const char *caption;
    bool aside; /* beside the part before it, not under it, and left out if there is no room */
};

struct picture {
    struct arena *arena; /* lasts until the picture has been drawn */
    struct part parts[MAX_PARTS];
    int part_count;
    bool elastic;      /* it has one part, which takes all the room that there is */
    bool large;        /* it is shown on a projector */
    bool needs_asides; /* its asides are its point, so its pane always asks room for them */
    int tallest;       /* if not 0, no scale that needs more rows than this is used */
    struct note {
        const char *text;
        style_t style;
    } notes[MAX_NOTES];
    int note_count;
};

/* For shapes: adds a part with `size` zeroed bytes of data, and returns the data. */
void *picture_add(struct picture *picture, struct shape shape, size_t size);

/* The caption and the aside apply to the part that was added last. All strings are copied. */
void picture_caption(struct picture *picture, const char *caption);
void picture_aside(struct picture *picture, const char *caption);
void picture_note(struct picture *picture, style_t style, const char *text);

struct size picture_measure(const struct picture *picture, int scale, bool asides);
int picture_largest_scale(const struct picture *picture); /* the largest that `tallest` allows */
/* Returns how many of the picture's lines had no room. */
int picture_draw(const struct picture *picture, struct area area);
/* The thumbnail of the picture's first part; see struct shape. An empty area only measures it. */
struct size picture_thumbnail(const struct picture *picture, struct area area, style_t style);

/* The style for whatever this step's move touched: cut, undone, solved or just placed. */
style_t style_of_move(const struct scene *scene);
bool scene_is_solved(const struct scene *scene);
bool scene_just_moved(const struct scene *scene); /* this step's move led to the state shown */
int scene_cut_rule(const struct scene *scene);    /* NO_RULE unless this step is a cut */
