/* pane_set.h: the viewer's panes, with their order, their frames, their data and the focus. */
#pragma once
#include "ui/panes/pane.h"

enum { NO_FOCUS = -1 };

struct pane_set {
    const struct pane *at[PANE_COUNT + 1]; /* most important first; one more for a temporary pane */
    int count;
    /* The first `listed` panes are the page's, and the rest only fill spare room. In a roomy window
     * only the first `needed` must be shown. That is fewer if the page did not name its panes. */
    int listed, needed;
    bool
        wants_silhouette; /* a switch is being toggled, so other panes give way to the silhouette */
    bool silhouette_leads; /* the page lists it first, so it never gives up its width */
    void *states[PANE_COUNT];

    int focus;          /* an index into `at`, or NO_FOCUS */
    int selected;       /* the focused pane's row */
    struct run *cursor; /* a run at the node under the tree's cursor; NULL if there is no cursor */
    bool zoomed;        /* the focused pane fills the screen */
    bool temporary;     /* the last pane is temporary, and is removed when it loses the focus */

    /* viewer_place_parts() sets these. `in_frame` holds indices into `at`. */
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
int pane_set_first_shown(const struct pane_set *set);            /* an index into `at` */

void pane_set_focus(struct pane_set *set, int focus);
/* Lists the `count` panes that a page names, and offers the run's other panes the spare room. */
void pane_set_use(struct pane_set *set, const struct setup *setup, const struct pane *const *named,
                  int count);
void pane_set_use_usual(struct pane_set *set, const struct setup *setup);
void pane_set_show_temporary(struct pane_set *set, const struct pane *pane); /* zoomed */
int pane_set_bring(struct pane_set *set, const struct pane *pane); /* shows it; returns its index */
void pane_set_remove(struct pane_set *set, const struct pane *pane);
