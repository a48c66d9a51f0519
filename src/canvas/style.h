/* style.h: what a cell means, which a theme turns into colours. An ink is a foreground colour, and
 * a ground is a background colour. Each ink and glyph means the same everywhere, and colour is
 * never the only sign of anything. */
#pragma once
#include <stdbool.h>

/* A style is an ink, a ground and any flags, joined with |. */
typedef unsigned style_t;

enum {
    INK_PLAIN,
    INK_DIM,   /* frames, labels, what is still to come */
    INK_GHOST, /* nodes that a rule has pruned */
    INK_TITLE, /* headings and keys */
    INK_PATH,  /* the present path; what is placed or open */
    INK_NOW,   /* what this step changed */
    INK_CUT,   /* a cut, and its cause */
    INK_GOOD,  /* solutions */
    INK_OTHER, /* the other side or half of a search; an earlier equal state */
    INK_WARN,
    INK_FAINT,  /* the lines of what was not searched; on a SERIES ground it takes that hue */
    INK_SQUARE, /* on a little board's dark square, the colour of its light squares */
    INK_SERIES, /* the first of SERIES inks that only tell things apart: rules, pieces */
    SERIES = 6,
    INKS = INK_SERIES + SERIES,
    INK_MASK = 0x1F,

    GROUND_SHIFT = 5,
    ON_LIGHT = 1 << GROUND_SHIFT, /* the two colours of a chequered board; tiles and bars */
    ON_DARK = 2 << GROUND_SHIFT,
    ON_PATH = 3 << GROUND_SHIFT, /* pale grounds that go with the inks of the same names */
    ON_NOW = 4 << GROUND_SHIFT,
    ON_CUT = 5 << GROUND_SHIFT,
    ON_GOOD = 6 << GROUND_SHIFT,
    ON_OTHER = 7 << GROUND_SHIFT,
    ON_FAINT = 8 << GROUND_SHIFT, /* what the search has not reached */
    ON_BOARD = 9 << GROUND_SHIFT, /* the first of the little boards' grounds; see board_ground() */
    ON_SERIES = 15 << GROUND_SHIFT, /* the first of the pale grounds that go with the SERIES inks */
    GROUNDS = 15 + SERIES,
    GROUND_MASK = 0x1F << GROUND_SHIFT,

    BOLD = 1 << 10,
    UNDERLINE = 1 << 11,
    REVERSE = 1 << 12,
};

/* How grounds are shown. A dark theme has no colours that are dark enough for the SERIES grounds,
 * so it shows them as coloured dots on grey. */
enum ground_look { GROUNDS_UNSEEN, GROUNDS_SOLID, GROUNDS_DOTTED };

static inline style_t ink_series(int index)
{
    return INK_SERIES + (unsigned)index % SERIES;
}

/* The pale ground that goes with one of the SERIES inks. */
static inline style_t ground_of_series(style_t ink)
{
    return ON_SERIES + (((ink & INK_MASK) - INK_SERIES) << GROUND_SHIFT);
}

/* A little chessboard is dark in every theme, and its pieces are bright whatever their ink. */
enum board_colour { BOARD_PLAIN, BOARD_ON_PATH, BOARD_SOLVED };
static inline style_t board_ground(enum board_colour colour, bool light_square)
{
    return ON_BOARD + ((2 * (unsigned)colour + light_square) << GROUND_SHIFT);
}

static inline bool style_on_board(style_t style)
{
    return (style & GROUND_MASK) >= ON_BOARD && (style & GROUND_MASK) < ON_SERIES;
}

/* Whether the style marks what the present step has changed or cut. */
static inline bool style_marks_step(style_t style)
{
    return (style & GROUND_MASK) == ON_NOW || (style & GROUND_MASK) == ON_CUT;
}

#define GLYPH_NODE "●"    /* on the present path */
#define GLYPH_LEFT "○"    /* searched and left */
#define GLYPH_PENDING "◦" /* still to be tried */
#define GLYPH_FOLDED "▸"
#define GLYPH_CUT "✗"
#define GLYPH_SOLUTION "✓"
#define GLYPH_GHOST "░"
#define GLYPH_SOURCE "◆" /* what a memo hit points to */
#define GLYPH_HERE "▸"
