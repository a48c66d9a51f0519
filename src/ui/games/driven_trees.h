/* driven_trees.h: in "you drive", the tree that the student has built and the engine's. */
#pragma once
#include "canvas/canvas.h"
#include "lesson/games/drive.h"

enum { DRIVEN_TREE_WIDTH = 30 }; /* the least width that is worth giving to one tree */

/* Draws both trees with their frames, or only the student's if two have no room. */
void draw_driven_trees(const struct drive *drive, struct area area);
