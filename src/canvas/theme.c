#include "canvas/theme.h"

#include "base/mem.h"

const struct theme themes[] = {
    {.id = "dark",
     .inks = {OWN_COLOUR, 245, 241, 111, 45, 220, 203, 78, 177, 214, 209, 213, 75, 186, 141, 73},
     .grounds = {OWN_COLOUR, 239, 236, 24, 58, 52, 22, 53}},
    {.id = "light",
     .inks = {OWN_COLOUR, 242, 246, 25, 26, 130, 160, 28, 91, 166, 166, 127, 25, 94, 56, 30},
     .grounds = {OWN_COLOUR, 255, 252, 153, 229, 224, 194, 225}},
    {.id = "mono", .colourless = true},
};
const int theme_count = COUNT(themes);

const struct theme *theme_find(const char *id, struct error *err)
{
    struct names names = {.given = id};
    for (int i = 0; i < theme_count; i++)
        if (names_offer(&names, themes[i].id))
            return &themes[i];
    names_fail(&names, "errors.kinds.theme", NOWHERE, err);
    return NULL;
}

struct look theme_look(const struct theme *theme, style_t style, int colours)
{
    enum { RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN };
    static const short basic[INKS] = {OWN_COLOUR, OWN_COLOUR, OWN_COLOUR, CYAN,   CYAN, YELLOW,
                                      RED,        GREEN,      MAGENTA,    YELLOW, RED,  MAGENTA,
                                      CYAN,       YELLOW,     MAGENTA,    GREEN};
    unsigned ink = style & INK_MASK, ground = style & GROUND_MASK;
    struct look look = {.ink = OWN_COLOUR,
                        .ground = OWN_COLOUR,
                        .bold = style & BOLD,
                        .underline = style & UNDERLINE,
                        .reverse = style & REVERSE};
    if (colours >= 256 && !theme->colourless) {
        look.ink = theme->inks[ink];
        look.ground = theme->grounds[ground >> GROUND_SHIFT];
        return look;
    }
    if (colours >= 8 && !theme->colourless)
        look.ink = basic[ink];
    look.dim = !look.bold && (ink == INK_DIM || ink == INK_GHOST);
    look.bold |= ink == INK_NOW || ink == INK_PATH || ink == INK_WARN;
    look.reverse |= ground == ON_NOW;
    return look;
}

unsigned theme_rgb(int colour)
{
    static const unsigned levels[] = {0, 95, 135, 175, 215, 255};
    if (colour >= 232)
        return (unsigned)(8 + 10 * (colour - 232)) * 0x010101;
    int cube = MAX(colour - 16, 0);
    return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
}
