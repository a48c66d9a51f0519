/* growth_plot.h: nodes against size, as both the screen and `compare --growth` draw them. */
#ifndef GROWTH_PLOT_H
#define GROWTH_PLOT_H
#include "canvas/canvas.h"
#include "lab/growth.h"

void draw_growth(const struct growth *growth, struct area area);
#endif
