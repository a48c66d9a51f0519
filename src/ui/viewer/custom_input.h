/* custom_input.h: a board of the user's own, reached from any stage. It gets a stage to itself,
 * with the same algorithm, switches and panes, over the lesson that it was reached from. */
#pragma once
#include "lesson/lesson.h"

struct screen;
struct viewer;

struct custom_input {
    bool over_lesson; /* the screen beneath this stage is that lesson's */
    uint64_t seed;    /* of the last random board */
    struct buf kept;  /* the last text that was left behind, for the editor's undo */
    const struct problem *kept_for;
};

/* Takes `board`, from lesson_of_board(). A stage that was itself only a board is closed. */
struct viewer *custom_input_open(struct viewer *from, struct lesson *board);
bool custom_input_has_board(const struct viewer *viewer); /* a trace has none */
bool custom_input_leave(
    struct viewer *viewer); /* back to the lesson; false if there is none beneath */
int custom_input_instance(const struct viewer *from,
                          const struct board *board); /* the case to open at */

void custom_input_keep(struct viewer *viewer, const char *text);
const char *
custom_input_kept(const struct viewer *viewer); /* NULL if there is none for this problem */

void viewer_paste(struct screen *screen, const char *text, size_t length);

/* Actions. */
void act_edit(struct viewer *viewer, int unused);
void act_random(struct viewer *viewer, int unused);
void act_open_file(struct viewer *viewer, int unused);
void act_save(struct viewer *viewer, int unused);  /* save.c */
bool custom_input_possible(struct viewer *viewer); /* if not, the user is told */
