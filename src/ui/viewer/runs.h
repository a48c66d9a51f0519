/* runs.h: the runs that the viewer holds besides the main one, and the moves between them. */
#pragma once
#include "analysis/lost_answer.h"
#include "ui/panes/view.h"
#include "ui/work_status.h"

struct viewer;

/* How long a key may seek before its frame is drawn. The seek then goes on in the background. */
#define KEY_SECONDS 0.006

struct runs {
    /* While the user walks the subtree that a cut saved, this run is shown. */
    struct player *ghost;
    int ghost_rule;

    /* After a toggle, the main run starts again and seeks the node that was on show. That may take
     * long, so a preview, which skips straight to the node, is shown until the main run arrives. */
    bool relocating;
    struct player *preview;
    uint64_t previewed; /* the step of the preview that the main run is heading for */

    struct player *before;          /* the main run before the last change of setup on this page */
    struct player *second;          /* the run that is shown beside the main one */
    struct divergence divergence;   /* a search for the step where those two differ */
    struct lost_answer lost_answer; /* a search for the cut where a mistake loses the answer */

    unsigned listed_rules; /* the switches that are listed and numbered */
    enum ghost_labels ghost_labels;
    bool said_it_differs; /* the user has been told that their program does not repeat itself */
    int asked_setting;    /* the parameter that an open prompt asks for */
};

void runs_open_page(struct viewer *viewer); /* starts the runs that the open page shows */
struct switch_list viewer_switches(const struct viewer *viewer);
/* What the key 0 flips: the listed prunings that are on, or if none is on, all that are listed. */
unsigned viewer_all_rules(const struct viewer *viewer, const struct setup *setup);

void viewer_go(struct viewer *viewer, struct target target);
bool viewer_is_seeking(const struct viewer *viewer);
void viewer_stop_seeking(struct viewer *viewer);

/* Replaces the main run with one of another setup or instance, and seeks the same node in it. */
void viewer_retune(struct viewer *viewer, const struct setup *setup, void *const *instance);
void viewer_toggle(struct viewer *viewer, unsigned rules);
void viewer_relocate(struct viewer *viewer, double seconds); /* continues that seek */
void viewer_drop_preview(struct viewer *viewer);
/* The run before the last change, if its tree can be compared with the one on show; else NULL. */
const struct player *viewer_run_before(const struct viewer *viewer);

void viewer_enter_ghost(struct viewer *viewer, uint64_t step, int rule);
void viewer_leave_ghost(struct viewer *viewer);
void viewer_pair(struct viewer *viewer, const struct setup *other); /* NULL ends the second run */

/* lab.c: the searches that compare two runs. */
bool lab_seeking(const struct runs *runs);
void lab_stop(struct runs *runs);
struct work_status lab_work(struct viewer *viewer, double seconds);
