/* frame_sequence.h: the frames of a whole lesson, or the steps of a run, one after another. */
#pragma once
#include "ui/viewer/viewer.h"

#define EXPORT_SECONDS 1.0 /* how long to wait for the totals that a frame shows */

/* Set the first three fields, and leave the rest zero. */
struct frame_sequence {
    struct app *app;
    struct viewer *viewer;
    struct size size;
    int count;
    const struct canvas *canvas; /* the latest frame; the app owns it */
    bool new_page;
    double seconds;   /* the time that a reader needs for that frame */
    struct buf prose; /* the text of that frame that is to be read, without the panes */
};

/* Draws the next frame. A lesson advances as with PageDown, but a long stretch is thinned to 12
 * frames. A plain run advances one step at a time, for at most 200 frames. After the last frame it
 * frees the sequence's memory and returns false. */
bool frame_sequence_next(struct frame_sequence *sequence);
