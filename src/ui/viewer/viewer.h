/* viewer.h: the main screen: a lesson's page, or a board of the user's own, with its panes. */
#pragma once
#include "lesson/lesson_run.h"
#include "ui/app.h"
#include "ui/panes/pane.h"
#include "ui/viewer/custom_input.h"
#include "ui/viewer/lab.h"
#include "ui/viewer/page_navigation.h"
#include "ui/viewer/page_text.h"
#include "ui/viewer/reload.h"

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

struct viewer {
    struct screen screen;
    struct lesson_run *lesson_run;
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
    struct page_text page_text;
    struct page_navigation navigation;
    struct custom_input custom_input;
    struct reload reload;

    bool playing;
    int speed;
    double next_tick;
    uint64_t play_until;

    struct buf notice; /* shown in place of the key hints until the next key */
    bool text_clipped, why_clipped, text_broken; /* in the last frame; `check` looks at these */
};

/* Takes `lesson`. NULL, with the lesson freed, if it names a pane that does not exist. */
struct viewer *viewer_open(struct app *app, struct lesson *lesson, int page, struct error *err);
/* The same for a new version of the stage's lesson, which opens at the same page if it can. */
bool viewer_replace_lesson(struct viewer *viewer, struct lesson *lesson, struct error *err);

struct player *
viewer_player(const struct viewer *viewer); /* the ghost's or preview's, if there is one */
bool viewer_is_lesson(const struct viewer *viewer);
#define NOTIFY(viewer, ...) (buf_cut(&(viewer)->notice, 0), SAY(&(viewer)->notice, __VA_ARGS__))

void viewer_turn(struct viewer *viewer, int page);
void viewer_go(struct viewer *viewer, struct target target);
void viewer_go_step(struct viewer *viewer, uint64_t step);
void viewer_retune(struct viewer *viewer, const struct setup *setup, void *const *instance);
/* What the key 0 flips: the listed prunings that are on, or if none is, all of those listed. */
unsigned viewer_all_rules(const struct viewer *viewer, const struct setup *setup);
void viewer_toggle(struct viewer *viewer, unsigned rules);
void viewer_focus(struct viewer *viewer, int focus);
void viewer_visit(struct viewer *viewer,
                  const struct pane *pane); /* on the whole screen, until Esc */
void viewer_use_usual_panes(struct viewer *viewer);
void viewer_drop_preview(struct viewer *viewer);
void viewer_relocate(struct viewer *viewer,
                     double seconds); /* works towards the place that was kept */
bool viewer_marks_changes(const struct viewer *viewer);
void viewer_enter_ghost(struct viewer *viewer, uint64_t step, int rule);
void viewer_leave_ghost(struct viewer *viewer);

/* The switches in the order listed; returns how many. A rule's number is its place, from 1. */
int viewer_rules(const struct viewer *viewer, int rules[static MAX_RULES]);
int viewer_rule_number(const struct viewer *viewer, int rule); /* 0 if it is not listed */
style_t viewer_rule_ink(const struct viewer *viewer, int rule);

/* viewer_play.c */
void viewer_play(struct viewer *viewer, uint64_t until);
void viewer_change_speed(struct viewer *viewer, int by);
const char *viewer_speed_text(const struct viewer *viewer, char out[static FORMAT_SIZE]);
struct work_status viewer_work(struct screen *screen, double now);

/* viewer_draw.c, actions.c */
void viewer_title(const struct viewer *viewer, struct buf *out);
void viewer_draw(struct screen *screen, struct area area);
void viewer_key(struct screen *screen, int key);
