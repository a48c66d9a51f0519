/* own.h: a board of the user's own, reached from any stage. It gets a stage to itself, with the
 * same algorithm, switches and panes, over the lesson that it was reached from. */
#ifndef OWN_H
#define OWN_H
#include "lesson/lesson.h"

struct screen;
struct stage;

struct own {
    bool over_lesson; /* the screen beneath this stage is that lesson's */
    uint64_t seed;    /* of the last random board */
    struct buf kept;  /* the last text that was left behind, for the editor's undo */
    const struct problem *kept_for;
};

/* Takes `board`, from lesson_of_board(). A stage that was itself only a board is closed. */
struct stage *own_open(struct stage *from, struct lesson *board);
bool own_has_board(const struct stage *stage); /* a trace has none */
bool own_leave(struct stage *stage); /* back to the lesson; false if there is none beneath */
int own_instance(const struct stage *from, const struct board *board); /* the case to open at */

void own_keep(struct stage *stage, const char *text);
const char *own_kept(const struct stage *stage); /* NULL if there is none for this problem */

void stage_paste(struct screen *screen, const char *text, size_t length);

/* Actions. */
void act_edit(struct stage *stage, int unused);
void act_random(struct stage *stage, int unused);
void act_open_file(struct stage *stage, int unused);
void act_save(struct stage *stage, int unused); /* save.c */
bool own_possible(struct stage *stage);         /* if not, the user is told */
#endif
