#include "canvas/theme.h"

#include "base/mem.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, BLACK_256 = 16, WHITE_256 = 231 };
enum { OLIVE = 58, PIECE_YELLOW = 226 };

/* The dark and the light squares of each enum board_colour. */
#define BOARDS_ON_WHITE 235, 240, 18, 26, 22, 28
#define BOARDS_ON_BLACK 238, 242, 19, 26, 22, 28

const struct theme themes[] = {
    {.id = "dark",
     .inks = {OWN_COLOUR, 245, 241, 111, 45, 220, 203, 78, 177, 214, 239, OWN_COLOUR, 209, 213, 75,
              186, 141, 73},
     .grounds = {OWN_COLOUR, 239, 236, 24, 58, 52, 22, 53, 236, BOARDS_ON_BLACK, 234, 234, 234, 234,
                 234, 234},
     .dotted = true,
     .tints = {130, 133, 32, 101, 98, 30}},
    {.id = "light",
     .inks = {OWN_COLOUR, 242, 246, 25, 26, 130, 160, 28, 91, 166, 250, OWN_COLOUR, 130, 127, 25,
              94, 56, 23},
     .grounds = {OWN_COLOUR, 255, 252, 153, 229, 224, 194, 225, 255, BOARDS_ON_WHITE, 223, 225, 153,
                 187, 189, 152},
     .tints = {215, 213, 75, 143, 141, 73}},
    {.id = "mono", .colourless = true},
    /* For colour-blind readers, meanings differ in lightness or in blue, not only red or green. */
    {.id = "projector",
     .projects = true,
     .inks = {BLACK_256, 238, 241, 18, 21, 130, 88, 23, 127, 94, 249, BLACK_256, 124, 127, 20, 58,
              54, 23},
     .grounds = {WHITE_256, 255, 252, 111, 220, 210, 157, 225, 254, BOARDS_ON_WHITE, 223, 225, 153,
                 187, 189, 152},
     .tints = {215, 213, 75, 143, 141, 73}},
    {.id = "projector-dark",
     .projects = true,
     .inks = {WHITE_256, 251, 246, 153, 75, 220, 203, 121, 211, 214, 240, WHITE_256, 209, 213, 81,
              229, 147, 50},
     .grounds = {BLACK_256, 238, 234, 111, 220, 210, 157, 225, 236, BOARDS_ON_BLACK, 233, 233, 233,
                 233, 233, 233},
     .dotted = true,
     .tints = {166, 170, 33, 142, 99, 37}},
};
const int theme_count = COUNT(themes);
const struct theme *const theme_black = &themes[COUNT(themes) - 1];

static const struct theme print = {.id = "print",
                                   .inks = {OWN_COLOUR, 240, 243, 25, 26, 130, 160, 28, 91, 166,
                                            248, OWN_COLOUR, 130, 127, 25, 94, 56, 23},
                                   .grounds = {OWN_COLOUR, 255, 253, 153, 229, 224, 194,
                                               225,        255, 251, 255, 111, 153, 114,
                                               194,        223, 225, 153, 187, 189, 152},
                                   .tints = {215, 213, 75, 143, 141, 73}};
const struct theme *const theme_print = &print;

const struct theme *theme_find(const char *id, struct error *err)
{
    struct names names = {.given = id};
    for (int i = 0; i < theme_count; i++)
        if (names_offer(&names, themes[i].id))
            return &themes[i];
    names_fail(&names, "errors.kinds.theme", NOWHERE, err);
    return NULL;
}

enum ground_look theme_grounds(const struct theme *theme, int colours)
{
    if (colours < 256 || theme->colourless)
        return GROUNDS_UNSEEN;
    return theme->dotted ? GROUNDS_DOTTED : GROUNDS_SOLID;
}

struct look theme_look(const struct theme *theme, style_t style, int colours)
{
    static const short basic[INKS] = {
        OWN_COLOUR, OWN_COLOUR, OWN_COLOUR, CYAN, CYAN,    YELLOW, RED,    GREEN,   MAGENTA,
        YELLOW,     OWN_COLOUR, OWN_COLOUR, RED,  MAGENTA, CYAN,   YELLOW, MAGENTA, GREEN};
    unsigned ink = style & INK_MASK, ground = style & GROUND_MASK;
    struct look look = {.ink = OWN_COLOUR,
                        .ground = OWN_COLOUR,
                        .bold = style & BOLD,
                        .underline = style & UNDERLINE,
                        .reverse = style & REVERSE};
    int series =
        ink == INK_FAINT && ground >= ON_SERIES ? (int)(ground - ON_SERIES) >> GROUND_SHIFT : -1;
    if (theme_grounds(theme, colours) != GROUNDS_UNSEEN) {
        look.ink = series < 0 ? theme->inks[ink] : theme->tints[series];
        look.ground = theme->grounds[ground >> GROUND_SHIFT];
        bool grey = ink == INK_DIM || ink == INK_GHOST || ink == INK_FAINT;
        if (grey && look.ground == OLIVE) /* no grey can be read on it */
            look.ink = WHITE_256;
        /* A projector's grounds for the path and the step are bright, so their text is black. */
        if (theme->projects && ground >= ON_PATH && ground <= ON_OTHER)
            look.ink = BLACK_256;
        if (style_on_board(style))
            look.ink = ink == INK_SQUARE      ? theme->grounds[(ground >> GROUND_SHIFT) + 1]
                       : theme == theme_print ? BLACK_256
                                              : PIECE_YELLOW;
        return look;
    }
    if (colours >= 8 && !theme->colourless)
        look.ink = basic[series < 0 ? ink : ink_series(series)];
    if (colours >= 8 && theme->projects) {
        bool light = theme->grounds[0] == WHITE_256;
        look.ground = light ? WHITE : BLACK;
        if (look.ink == OWN_COLOUR || look.ink == GREEN || (light && look.ink == YELLOW))
            look.ink = light ? BLACK : WHITE;
        else if (light && look.ink == CYAN)
            look.ink = BLUE;
    }
    look.dim =
        !theme->projects && !look.bold && (ink == INK_DIM || ink == INK_GHOST || ink == INK_FAINT);
    look.bold |= ink == INK_NOW || ink == INK_PATH || ink == INK_WARN;
    look.reverse |= ground == ON_NOW;
    look.underline |= ground == ON_CUT && (style & BOLD);
    return look;
}

struct look theme_paper(const struct theme *theme)
{
    enum { CHARCOAL = 233, SILVER = 253, PALEST = 255 };
    if (theme->projects)
        return theme_look(theme, INK_PLAIN, 256);
    bool light = theme->colourless || theme->grounds[ON_LIGHT >> GROUND_SHIFT] == PALEST;
    return (struct look){.ink = light ? BLACK_256 : SILVER, .ground = light ? WHITE_256 : CHARCOAL};
}

unsigned theme_rgb(int colour)
{
    static const unsigned levels[] = {0, 95, 135, 175, 215, 255};
    if (colour >= 232)
        return (unsigned)(8 + 10 * (colour - 232)) * 0x010101;
    int cube = MAX(colour - 16, 0);
    return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
}
