/* view.h: all that a pane may know. The viewer makes a view for each frame, and a pane only reads
 * it. What a pane draws must depend on the view alone, and never on earlier frames. */
#pragma once
#include "base/messages.h"
#include "canvas/canvas.h"
#include "timeline/background_runs.h"
#include "timeline/player.h"

struct pane;

/* The switches that the user sees, in order. A switch's number is its place in the list, from 1. */
struct switch_list {
    int count, rules[MAX_RULES];
};
int switch_number(const struct switch_list *list, int rule); /* 0 if it is not listed */
/* The listed switches that are not mistakes. The scoreboard and the growth plot vary these. */
struct switch_list switch_prunings(const struct switch_list *list, const struct setup *setup);

enum ghost_labels { GHOSTS_IF_ROOM, GHOSTS_SHOWN, GHOSTS_HIDDEN };

/* The part of a view that is the same at every step. */
struct view_context {
    /* The main run. The step on show may belong to another: a ghost, or a second run beside it. */
    const struct player *player;
    const struct setup *setup;
    const struct setup *page_setup; /* as the page gave it, before any toggle */
    void *const *instance;
    const struct player *second; /* the run that is shown beside it, or NULL */
    const struct player *before; /* the run before the last toggle, if changes are to be marked */
    struct switch_list switches;
    unsigned reached_rules; /* the RULE()s that the lesson has introduced by this page */
    enum ghost_labels ghost_labels;
    bool in_lesson, in_ghost;
    enum event_kind asked_about; /* the event that the open question asks the user to predict */
    uint64_t probes;             /* how many probes the page asks of the estimate pane */
    const struct background_runs *background;
    double what_if_seconds; /* how long a background run may take */
};

/* What a frame lacked, and where it can be clicked. Drawing only writes these down. The viewer
 * starts the work after the frame, and draws again when there is a result. */
struct view_requests {
    struct wanted_run {
        enum background_kind kind;
        struct setup setup;
    } * runs;
    uint64_t *cuts; /* the steps of the cuts whose savings are wanted */
    struct click {
        const struct pane *pane;
        struct area area;
        uint64_t value;
    } * clicks;
    int run_count, cut_count, click_count;
    size_t run_room, cut_room, click_room;
    bool essential; /* a pane is about nothing but those runs, so an export should wait for them */
};

struct hidden_lines {
    int above, below, within; /* `within` counts those whose place is not known */
    bool or_more;             /* they were too many to count to the end */
};

struct view {
    struct view_context context;
    struct view_requests *requests; /* NULL if this view may ask for nothing */
    bool *unfinished; /* a pane sets this to be drawn again; if NULL, it must finish at once */
    const struct player *player; /* of the run on show */
    struct size screen;          /* the room for all the panes */
    int steady_height;           /* its height even if a question or a banner came; 0 if unknown */
    bool asking;                 /* a question is open, so nothing may show what comes next */
    bool paired;                 /* it is one of two runs side by side */
    bool provisional;            /* the node is right, but the counts are still being made */
    bool large;                  /* it is on a projector */

    /* view_open() sets these. */
    const struct run *run; /* at the player's step, or at the node under the tree's cursor */
    const struct setup *setup;
    struct scene scene;
    struct template_vars vars;
    const char *why;     /* the template of this step's sentence */
    struct arena *arena; /* scratch memory, which lasts until view_close() */

    /* These differ from pane to pane. */
    const struct pane *pane;
    const void *state;           /* of the type that the pane's `state` describes */
    struct hidden_lines *hidden; /* set while the pane is drawn; see pane_hides() */
    struct buf *subtitle;        /* likewise, for a pane that only finds its subtitle by drawing */
    bool focused;                /* the pane has the keys */
    bool added;                  /* the page does not list it; it only fills spare room */
    int selected; /* the row that it last chose with COMMAND_SELECT; 0 when it gets the keys */
};

void view_open(struct view *view, const struct run *run);
void view_close(struct view *view);
/* Appends a template filled with the step's values, as plain text. It accepts a NULL template. */
void view_fill(const struct view *view, const char *template, struct buf *out);

/* Whether the open question is about the next walk to be found. The costs in a queue would answer
 * it. */
bool view_hides_costs(const struct view *view);

int view_rule_number(const struct view *view, int rule);
style_t view_rule_ink(const struct view *view, int rule);

/* The whole run of the main input under another setup, as far as it has been counted. */
struct background_result view_result(const struct view *view, enum background_kind kind,
                                     const struct setup *setup);
/* What the cut at `step` saved. Its kind is SAVING_UNKNOWN until it has been counted. */
struct saving view_saving(const struct view *view, uint64_t step);
/* A click in `area` will call the pane's `click` with `value`. */
void view_on_click(const struct view *view, struct area area, uint64_t value);
