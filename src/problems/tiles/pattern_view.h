/* pattern_view.h: how the screen shows the pattern databases. Each group has a colour and a letter.
 * Of two splits, the one that gives h is drawn. */
#pragma once
#include "problems/tiles/patterns.h"
#include "shapes/cells.h"

/* Sets `table-a`, `manhattan-a` and so on for each group, and `other-split`. */
void tiles_patterns_vars(const struct tiles *tiles, const uint8_t *board,
                         struct template_vars *vars);
/* Colours the picture's board by group, apart from the tile that this step moved. Beside it, adds
 * the goal, and a small board for each table with only the tiles that the table knows. */
void tiles_patterns_draw(const struct tiles *tiles, const uint8_t *board, int moved_tile,
                         struct picture *picture);
/* Adds the tables' sum, which is called `name`, and the Manhattan distance, group by group. */
void tiles_patterns_note(const struct tiles *tiles, const uint8_t *board, const char *name,
                         struct picture *picture);
