/* reel.h: the frames of a whole lesson, or the steps of a run, one after another. */
#ifndef REEL_H
#define REEL_H
#include "ui/stage.h"

#define EXPORT_SECONDS 1.0 /* of counting, for the totals that a frame shows */

/* Start from {.stage, .size}. */
struct reel {
    struct stage *stage;
    struct size size;
    int count;
    const struct canvas *canvas; /* the latest frame; the app owns it */
    bool new_page;
    double seconds;  /* that a reader needs for it */
    struct buf text; /* of that frame */
};

/* A lesson goes as PageDown takes it, with a long stretch thinned to a dozen frames. A run goes a
 * step at a time, for 200 frames at most. False, with the reel freed, after the last. */
bool reel_next(struct reel *reel);
#endif
