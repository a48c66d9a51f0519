/* theme.h: turns styles into colours and attributes. Themes are constants, and are never freed. */
#pragma once
#include "base/error.h"
#include "canvas/style.h"

enum { OWN_COLOUR = -1 }; /* the terminal's own ink or ground */

/* Colours are numbers in xterm's palette of 256. */
struct theme {
    const char *id;
    bool colourless;
    bool projects; /* for a projector: it sets the ground too, and the screen shows less, larger */
    bool dotted;   /* see enum ground_look */
    short inks[INKS], grounds[GROUNDS];
    short tints[SERIES]; /* INK_FAINT on each of the SERIES grounds */
};

extern const struct theme themes[];
extern const int theme_count;
extern const struct theme *const theme_black; /* the one in which an empty canvas is all black */
extern const struct theme *const theme_print; /* for handouts: no ground in it is dark */
const struct theme *theme_find(const char *id, struct error *err);

struct look {
    int ink, ground;
    bool bold, dim, underline, reverse;
};

enum ground_look theme_grounds(const struct theme *theme, int colours);
/* `colours` is how many the terminal has. With 8 or none, attributes stand in for the rest. */
struct look theme_look(const struct theme *theme, style_t style, int colours);
struct look theme_paper(const struct theme *theme); /* OWN_COLOUR in an exported file */
unsigned theme_rgb(int colour);                     /* 0xRRGGBB */
