/* mouse.h: the stage under the mouse: its panes, its nodes and its timeline. */
#pragma once
#include "ui/viewer/viewer.h"

/* A click on the frame's title zooms. The wheel moves down a list, and elsewhere through steps. */
void mouse_pane(struct viewer *viewer, int index, struct area frame);

/* For panes. Nothing is clickable in a view of another run than the stage's own. */
void mouse_zone(const struct view *view, struct area area, struct zone zone);
/* The node entered or cut at `step`: a click puts the cursor on it, and a second jumps there. */
void mouse_node(const struct view *view, struct area area, uint64_t step);

/* How far the run has got, over the line of frames in `row`. A click goes to that step. */
void draw_timeline(struct viewer *viewer, struct area row);
