/* actions.h: everything that the user can do on the stage. One table gives the keys, the help and
 * the menu; the words are under "ui.actions.<id>". */
#ifndef ACTIONS_H
#define ACTIONS_H
#include "ui/stage.h"

struct action {
    const char *id;
    const char *label; /* its keys, as the help shows them */
    int key, other_key;
    void (*run)(struct stage *stage, int argument);
    int argument;
    /* A trace is a recording, so nothing that changes a run or starts another can work on it. */
    enum { ALL_RUNS, LIVE_RUNS } works_on;
};

extern const struct action actions[];
extern const int action_count;

/* moves.c */
void act_step(struct stage *stage, int by);
void act_over(struct stage *stage, int unused);
void act_out(struct stage *stage, int unused);
void act_end(struct stage *stage, int last);
void act_next(struct stage *stage, int kind);     /* an event kind */
void act_previous(struct stage *stage, int kind); /* EVENT_START: the engine's coarse steps */
void act_go_to(struct stage *stage, int unused);
void act_play(struct stage *stage, int unused);
void act_speed(struct stage *stage, int by);
void act_case(struct stage *stage, int by);
bool stage_within_stretch(const struct stage *stage);
/* Puts another lesson's stage in this one's place. Fails with a notice. */
struct stage *stage_swap_lesson(struct stage *stage, const char *id, int page);

/* pane_prunings.c */
void act_algorithm(struct stage *stage, int unused);
#endif
