/* zones.h: what the mouse can do where. Whatever draws a thing says what a click on it means. */
#pragma once
#include "canvas/canvas.h"

#include <stddef.h>

struct app;
struct screen;

/* Each part is optional. What a zone lacks is left to those drawn before it. */
struct zone {
    void (*click)(struct screen *screen, uint64_t value);
    void (*wheel)(struct screen *screen, uint64_t value, int by); /* down is 1, and up -1 */
    uint64_t value;
};

/* Those of the last frame. */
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

/* Where no zone takes the wheel, it presses Up or Down. */
void zones_click(struct app *app, int x, int y);
void zones_wheel(struct app *app, int x, int y, int by);
