/* frame_sequence.h: the frames of a whole lesson, or the steps of a run, one after another. */
#pragma once
#include "ui/viewer/viewer.h"

#define EXPORT_SECONDS 1.0 /* of counting, for the totals that a frame shows */

/* Set the first three fields, and leave the rest zero. */
struct frame_sequence {
    struct app *app;
    struct viewer *viewer;
    struct size size;
    int count;
    const struct canvas *canvas; /* the latest frame; the app owns it */
    bool new_page;
    double seconds;  /* that a reader needs for it */
    struct buf text; /* of that frame */
};

/* A lesson goes as PageDown takes it, with a long stretch thinned to a dozen frames. A run goes a
 * step at a time, for 200 frames at most. False, with the reel freed, after the last. */
bool frame_sequence_next(struct frame_sequence *sequence);
