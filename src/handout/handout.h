/* handout.h: what is on the screen, as a file. docs/handouts.md describes the formats. */
#ifndef HANDOUT_H
#define HANDOUT_H
#include "handout/reel.h"

enum { USUAL_DOT_NODES = 100, MOST_DOT_NODES = 100000 };

struct handout {
    struct app *app;
    struct stage *stage; /* NULL if another screen is open */
    struct size size;
    bool at_step; /* the user chose this very step */
    int nodes;    /* for dot */
};

/* False if there is no such format, or it has nothing to show here. May move the stage on. */
bool handout_write(const struct handout *handout, const char *format, struct buf *out,
                   struct error *err);
const char *handout_format(int index); /* its name; NULL past the last */
#endif
