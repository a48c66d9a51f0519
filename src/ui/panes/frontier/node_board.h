/* node_board.h: a node of a frontier search as a little board, from its problem's thumbnail. */
#pragma once
#include "engine/frontier/view.h"
#include "ui/panes/pane.h"

/* The size is zero if this run's nodes are better shown by name. */
struct size node_board_size(const struct view *view);
/* Fills the area with the style's ground, and draws the board on it. */
void draw_node_board(const struct view *view, enum side side, uint32_t id, struct area area,
                     style_t style);
