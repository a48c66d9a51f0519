/* wave.h: how a place looks as a frontier search passes over it, the same on every board. */
#pragma once
#include "shapes/picture.h"

/* Later ones hide earlier ones when a map is zoomed out. */
enum wave { WAVE_BLANK, WAVE_WALL, WAVE_CLOSED, WAVE_OPEN, WAVE_TRAIL, WAVE_NOW };

struct ripple {
    enum wave wave;
    bool backward; /* reached from the goal's side only */
    bool has_g;
    double g;
};

/* Blank, closed or open, under the frontier engine's run of this scene. */
struct ripple wave_at(const struct scene *scene, const void *state);
style_t wave_style(const struct scene *scene, struct ripple ripple);
const char *wave_glyph(const struct scene *scene, enum wave wave);
