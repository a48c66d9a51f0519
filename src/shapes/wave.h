/* wave.h: how a state looks as a frontier search reaches it. Every picture uses the same look. */
#pragma once
#include "shapes/picture.h"

/* When a map is zoomed out, a later value in this list hides an earlier one. */
enum wave { WAVE_BLANK, WAVE_WALL, WAVE_CLOSED, WAVE_OPEN, WAVE_TRAIL, WAVE_NOW };

struct ripple {
    enum wave wave;
    bool backward; /* reached from the goal's side only */
    bool has_g;
    double g, h;
};

/* Whether `state` is unseen, open or closed in this scene, which must be of a frontier search. */
struct ripple wave_at(const struct scene *scene, const void *state);
style_t wave_style(const struct scene *scene, struct ripple ripple);
const char *wave_glyph(const struct scene *scene, enum wave wave);
enum { WAVE_LAYER_GROUNDS = 3 };         /* the layers take this many grounds in turn */
style_t wave_layer_ground(double layer); /* a pale ground that tells it from the layers beside it */
