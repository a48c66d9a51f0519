/* growth_plot.h: nodes against size, as both the screen and `compare --growth` draw them. */
#pragma once
#include "analysis/growth.h"
#include "canvas/canvas.h"

void draw_growth(const struct growth *growth, struct area area);
