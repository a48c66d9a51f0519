/* pane_set.h: the viewer's panes, with their order, their frames, their data and the focus. */
#pragma once
#include "ui/panes/pane.h"

enum { NO_FOCUS = -1 };

struct pane_set {
    const struct pane *at[MAX_PANES + 1]; /* most important first; one more for a temporary pane */
    int count;
    void *states[PANE_COUNT];

    int focus;          /* an index into `at`, or NO_FOCUS */
    int selected;       /* the focused pane's row */
    struct run *cursor; /* a run at the node under the tree's cursor; NULL if there is no cursor */
    bool zoomed;        /* the focused pane fills the screen */
    bool temporary;     /* the last pane is temporary, and is removed when it loses the focus */

    /* pane_set_arrange() sets these. The last panes may have no room. */
    int shown, in_frame[MAX_PANES];
    struct rect frames[MAX_PANES];
    struct layout layout;
};

void pane_set_init(struct pane_set *set);
void pane_set_free(struct pane_set *set);
/* Drops the cursor and the panes' data about the run on show, and if asked, about the main run. */
void pane_set_forget(struct pane_set *set, bool main_run_too);
void pane_set_drop_cursor(struct pane_set *set);

void *pane_set_state(const struct pane_set *set, const struct pane *pane);
/* A copy of `view` for one pane, with its data and its focus. Close the original, not the copy. */
struct view pane_set_view(const struct pane_set *set, const struct view *view,
                          const struct pane *pane);

int pane_set_find(const struct pane_set *set, const struct pane *pane); /* or else NO_FOCUS */
bool pane_set_shows(const struct pane_set *set, const struct pane *pane);
const struct pane *pane_set_focused(const struct pane_set *set); /* or else NULL */

void pane_set_focus(struct pane_set *set, int focus);
void pane_set_use_usual(struct pane_set *set, const struct setup *setup);
void pane_set_show_temporary(struct pane_set *set, const struct pane *pane); /* zoomed */
int pane_set_bring(struct pane_set *set, const struct pane *pane); /* shows it; returns its index */
void pane_set_remove(struct pane_set *set, const struct pane *pane);

/* Shares `room` out among the first `most` panes. `opening` is the view of step 0. */
void pane_set_arrange(struct pane_set *set, const struct view *opening, struct rect room, int most);
