/* custom_input.h: a board of the user's own. It gets a viewer to itself, with the same algorithm,
 * switches and panes. The lesson that the user came from stays open beneath it. */
#pragma once
#include "lesson/lesson.h"

struct screen;
struct viewer;

struct custom_input {
    bool over_lesson; /* the screen beneath this viewer shows the lesson that the user came from */
    uint64_t seed;    /* the seed of the last random board */
    struct buf kept;  /* the last text that the user left behind, for the editor's undo */
    const struct problem *kept_for;
};

bool custom_input_has_board(const struct viewer *viewer); /* a trace has none */
bool custom_input_possible(struct viewer *viewer);        /* the same, but tells the user if not */
/* Goes back to the lesson beneath. Returns false if there is none. */
bool custom_input_leave(struct viewer *viewer);
void viewer_paste(struct screen *screen, const char *text, size_t length);
bool viewer_take_file(struct screen *screen, const char *path, struct error *err);
