/* reading.h: a page's slide, and its longer text. */
#pragma once
#include "ui/document_draw.h"

struct viewer;

/* A document in a place that may be too short for it. */
struct scrolled {
    int first; /* the first line in view */
    /* Arranging sets these. */
    int room, last_first;
};

struct reading {
    struct scrolled slide, more;
    enum document_look slide_look;
    bool slide_too_wide;
};

/* slide.c */
bool slide_shows(const struct viewer *viewer);
void slide_arrange(struct viewer *viewer, struct size size); /* sets all the viewer's places */
void slide_draw(const struct viewer *viewer, struct area area);
/* Returns the key that `key` stands for on a slide, or 0 if it only scrolled the slide. */
int slide_key(struct viewer *viewer, int key);
bool slide_goes_on(const struct viewer *viewer); /* some of it is below the window */
void slide_scroll(struct viewer *viewer, int screens);

/* more.c. The width of the column for the longer text in a window of this size, or 0 for none. */
int more_column_width(const struct viewer *viewer, struct size size);
int more_height(const struct viewer *viewer); /* that it needs in `places.more`, with its frame */
void more_arrange(struct viewer *viewer);     /* call it once `places.more` is set */
void more_draw(const struct viewer *viewer, struct area area);
bool more_needs_key(const struct viewer *viewer); /* it may be read, and is not all in view */

/* scrolled.c */
void scrolled_fit(struct scrolled *scrolled, int lines, int room);
void scrolled_move(struct scrolled *scrolled, int by);
/* Marks the top or the bottom of a column one cell wide, where there is more to see. */
void scrolled_draw_marks(const struct scrolled *scrolled, struct area column);
