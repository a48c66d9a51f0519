/* actions.h: everything that the user can do on the stage. One table gives the keys, the help and
 * the menu; the words are under "ui.actions.<id>". */
#pragma once
#include "ui/viewer/viewer.h"

struct action {
    const char *id;
    const char *label; /* its keys, as the help shows them */
    int key, other_key;
    void (*run)(struct viewer *viewer, int argument);
    int argument;
    /* A trace is a recording, so nothing that changes a run or starts another can work on it. */
    enum { ALL_RUNS, LIVE_RUNS } works_on;
};

extern const struct action actions[];
extern const int action_count;

/* moves.c */
void act_step(struct viewer *viewer, int by);
void act_over(struct viewer *viewer, int unused);
void act_out(struct viewer *viewer, int unused);
void act_end(struct viewer *viewer, int last);
void act_next(struct viewer *viewer, int kind);     /* an event kind */
void act_previous(struct viewer *viewer, int kind); /* EVENT_START: the engine's coarse steps */
void act_go_to(struct viewer *viewer, int unused);
void act_play(struct viewer *viewer, int unused);
void act_speed(struct viewer *viewer, int by);
void act_case(struct viewer *viewer, int by);
bool viewer_within_stretch(const struct viewer *viewer);
/* Puts another lesson's stage in this one's place. Fails with a notice. */
struct viewer *viewer_swap_lesson(struct viewer *viewer, const char *id, int page);

/* pane_prunings.c */
void act_algorithm(struct viewer *viewer, int unused);
