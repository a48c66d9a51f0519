/* compass.h: the eight directions on a map. They run clockwise from north, so the diagonals are the
 * odd ones. */
#pragma once

enum { COMPASS_WAYS = 8 };
static const int compass_dx[COMPASS_WAYS] = {0, 1, 1, 1, 0, -1, -1, -1};
static const int compass_dy[COMPASS_WAYS] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const char *const compass_arrows[COMPASS_WAYS] = {"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
