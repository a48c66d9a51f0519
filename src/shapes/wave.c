#include "shapes/wave.h"

#include "model/frontier_model.h"

struct ripple wave_at(const struct scene *scene, const void *state)
{
    for (int side = FORWARD; side < SIDES; side++) {
        struct standing standing = frontier_standing(scene, (enum side)side, state);
        if (standing.status != UNSEEN)
            return (struct ripple){standing.status == OPEN ? WAVE_OPEN : WAVE_CLOSED,
                                   side == BACKWARD, true, standing.g, standing.h};
    }
    return (struct ripple){.wave = WAVE_BLANK};
}

style_t wave_style(const struct scene *scene, struct ripple ripple)
{
    switch (ripple.wave) {
    case WAVE_WALL:
        return INK_DIM;
    case WAVE_CLOSED:
        return (ripple.backward ? INK_OTHER : INK_DIM) | ON_DARK;
    case WAVE_OPEN:
        return (ripple.backward ? INK_OTHER | ON_OTHER : INK_PATH | ON_PATH) | BOLD;
    case WAVE_TRAIL:
        if (scene_is_solved(scene) || scene->outcome->found)
            return INK_GOOD | ON_GOOD | BOLD;
        return INK_PATH | ON_DARK | BOLD;
    case WAVE_NOW:
        return style_of_move(scene);
    default:
        return INK_PLAIN;
    }
}

const char *wave_glyph(const struct scene *scene, enum wave wave)
{
    static const char *const glyphs[] = {" ", "█", "·", GLYPH_PENDING, GLYPH_NODE, GLYPH_NODE};
    bool cut = scene->event.kind == EVENT_CUT || scene->event.kind == EVENT_REJECT;
    return wave == WAVE_NOW && cut ? GLYPH_CUT : glyphs[wave];
}

/* Layers take three colours in turn. With two, the layers of a maze would look like a chessboard.
 */
style_t wave_layer_ground(double layer)
{
    static const style_t grounds[WAVE_LAYER_GROUNDS] = {ON_PATH, ON_OTHER, ON_GOOD};
    return grounds[(int64_t)layer % COUNT(grounds)];
}
