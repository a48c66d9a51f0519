/* growth_plot.h: plots nodes against input size, for the growth pane and `compare --growth`. */
#pragma once
#include "analysis/growth.h"
#include "canvas/canvas.h"

void draw_growth(const struct growth *growth, struct area area);
