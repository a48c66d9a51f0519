/* zones.h: the areas of the screen that react to the mouse. Drawing code adds them as it draws. */
#pragma once
#include "canvas/canvas.h"

#include <stddef.h>

struct app;
struct screen;

/* Both functions are optional. If one is NULL, its events go to the zones beneath this one. */
struct zone {
    void (*click)(struct screen *screen, uint64_t value);
    void (*wheel)(struct screen *screen, uint64_t value, int by); /* down is 1, and up -1 */
    uint64_t value;
};

/* The zones of the last frame. */
struct zones {
    struct placed_zone {
        struct zone zone;
        struct area area;
    } * at;
    int count;
    size_t room;
};

/* Does nothing unless `screen` is on top and `area` is on the app's own canvas. */
void zone_add(const struct screen *screen, struct area area, struct zone zone);
void zone_add_key(const struct screen *screen, struct area area, int key); /* a click presses it */

/* If no zone handles the wheel, it acts as the key Up or Down. */
void zones_click(struct app *app, int x, int y);
void zones_wheel(struct app *app, int x, int y, int by);
