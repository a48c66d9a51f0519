/* listing.h: a user's source text with numbered lines, for a trace and for a program alike. */
#pragma once
#include "ui/panes/pane.h"

struct source_lines {
    const char **lines; /* from 1, with spaces for tabs, and with no control characters */
    int count;
};

struct source_lines listing_read(const char *text, struct arena *arena);
int listing_margin(const struct source_lines *listing); /* the room that the numbers take */
/* Draws a line's number. The present line also gets a mark and a ground, which suit the step.
 * Returns the style for the line's text. */
style_t listing_draw_number(const struct view *view, const struct source_lines *listing,
                            struct area row, int line, bool present);
