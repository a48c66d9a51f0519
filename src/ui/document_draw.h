/* document_draw.h: draws a slide or a longer text. */
#pragma once
#include "base/document.h"
#include "canvas/canvas.h"

/* An airy slide is a slide with taller headings, padded code, and gaps between a list's items. */
enum document_look { LOOK_ARTICLE, LOOK_SLIDE, LOOK_AIRY_SLIDE };

struct document_extent {
    int lines;
    bool too_wide; /* a line of code had to be wrapped, or a word in a table broken */
};

/* Draws the document from its line `first`, which may be negative to leave a gap above it. */
struct document_extent document_draw(const struct document *document, enum document_look look,
                                     struct area area, int first);
struct document_extent document_measure(const struct document *document, enum document_look look,
                                        int width);
