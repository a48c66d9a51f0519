/* stage.h: the main screen: a lesson's page, or a board of the user's own, with its panes. */
#ifndef STAGE_H
#define STAGE_H
#include "lesson/tour.h"
#include "ui/app.h"
#include "ui/lab.h"
#include "ui/own.h"
#include "ui/pane.h"
#include "ui/reload.h"
#include "ui/remote.h"
#include "ui/speech.h"

enum { MAX_FOLDS = 64, NO_FOCUS = -1, PANE_NOTES = 4 };

/* The tree's cursor, and the subtrees that the user has opened or shut. */
struct browsing {
    struct run *run; /* at the node under the cursor; NULL if there is no cursor */
    struct fold {
        uint64_t step;
        bool open;
    } folds[MAX_FOLDS];
    int fold_count;
};

struct asking {
    enum { NOT_ASKING, ASKING, ANSWERED_RIGHT, ANSWERED_WRONG, REVEALED } state;
    int choice;
    struct buf typed;
    bool given_away[MAX_PAGES]; /* its answer has been seen, so it no longer scores */
    struct grade score;
};

struct stage {
    struct screen screen;
    struct tour *tour;
    struct player *ghost; /* while walking what a cut saved */
    int ghost_rule;
    /* After a toggle, a shortcut to the same place, shown until the real run has got there. */
    struct player *preview;
    uint64_t previewed; /* its step that the real run is heading for */
    bool relocating;    /* the user has yet to be told how the search for that place ended */
    struct lab lab;

    const struct pane *panes[MAX_PANES + 1]; /* with room for a visitor */
    int pane_count, panes_shown;             /* the last few may have had no room */
    struct rect frames[MAX_PANES];           /* of those shown, on the screen */
    struct layout layout;
    int focus;
    int pane_notes[PANE_NOTES]; /* the focused pane's own, such as a row; zeroed as focus moves */
    bool zoomed;
    bool visiting;        /* the last pane is only there until it loses the focus */
    unsigned shown_rules; /* the switches that are listed and numbered */
    enum { GHOSTS_IF_ROOM, GHOSTS_SHOWN, GHOSTS_HIDDEN } ghosts;
    struct browsing browsing;
    struct asking asking;
    struct speech speech;
    struct remote remote;
    struct own own;
    struct reload reload;

    bool playing;
    int speed;
    double next_beat;
    uint64_t play_until;

    struct buf notice; /* shown in place of the key hints until the next key */
    bool text_clipped, why_clipped, text_broken; /* in the last frame; `check` looks at these */
};

/* Takes `lesson`. NULL, with the lesson freed, if it names a pane that does not exist. */
struct stage *stage_open(struct app *app, struct lesson *lesson, int page, struct error *err);
/* The same for a new version of the stage's lesson, which opens at the same page if it can. */
bool stage_replace_lesson(struct stage *stage, struct lesson *lesson, struct error *err);

struct player *
stage_player(const struct stage *stage); /* the ghost's or preview's, if there is one */
bool stage_is_lesson(const struct stage *stage);
#define NOTIFY(stage, ...) (buf_cut(&(stage)->notice, 0), SAY(&(stage)->notice, __VA_ARGS__))

void stage_turn(struct stage *stage, int page);
void stage_go(struct stage *stage, struct target target);
void stage_go_step(struct stage *stage, uint64_t step);
void stage_retune(struct stage *stage, const struct setup *setup, void *const *instance);
void stage_toggle(struct stage *stage, unsigned rules);
void stage_focus(struct stage *stage, int focus);
void stage_visit(struct stage *stage, const struct pane *pane); /* on the whole screen, until Esc */
void stage_use_usual_panes(struct stage *stage);
void stage_drop_preview(struct stage *stage);
void stage_relocate(struct stage *stage,
                    double seconds); /* works towards the place that was kept */
bool stage_marks_changes(const struct stage *stage);
void stage_enter_ghost(struct stage *stage, uint64_t step, int rule);
void stage_leave_ghost(struct stage *stage);

/* The switches in the order listed; returns how many. A rule's number is its place, from 1. */
int stage_rules(const struct stage *stage, int rules[static MAX_RULES]);
int stage_rule_number(const struct stage *stage, int rule); /* 0 if it is not listed */
style_t stage_rule_ink(const struct stage *stage, int rule);

/* stage_play.c */
void stage_play(struct stage *stage, uint64_t until);
void stage_change_speed(struct stage *stage, int by);
const char *stage_speed_text(const struct stage *stage, char out[static FORMAT_SIZE]);
struct pulse stage_work(struct screen *screen, double now);

/* stage_draw.c, actions.c */
void stage_title(const struct stage *stage, struct buf *out);
void stage_draw(struct screen *screen, struct area area);
void stage_key(struct screen *screen, int key);
#endif
