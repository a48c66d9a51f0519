/* pane.h: one framed view of a run. Its title is "ui.panes.<id>", or "pane-names.<id>" in the
 * words of the engine or problem. A pane never asks which problem it has. */
#pragma once
#include "timeline/player.h"
#include "ui/app.h"
#include "ui/layout.h"

struct viewer;

/* What a frame is drawn from. What a pane draws must depend only on this, not on earlier frames. */
struct view {
    struct viewer *viewer;
    struct player *player;
    const struct run *run; /* the step to show: the player's, or the one under the tree's cursor */
    const struct setup *setup;
    struct scene scene;
    struct template_vars vars;
    const char *why;    /* the template of this step's sentence */
    struct arena arena; /* freed after the frame */
    struct size screen; /* the room for all the panes */
    bool asking;        /* a question is open: show nothing of what comes next */
    bool paired;        /* it is one of two runs side by side */
    bool provisional;   /* the place is right, but not the counts: those are still being made */
    bool large;         /* on a projector */
    bool focused;       /* this pane has the keys */
};

struct pane {
    const char *id;
    bool (*suits)(const struct setup *setup); /* NULL: always */
    /* Asked with the view of step 0, so that the layout stands still. */
    struct wants (*wants)(struct view *view);
    void (*draw)(struct view *view, struct area area);
    void (*subtitle)(struct view *view, struct buf *out); /* optional */
    /* Optional. Gets each key first while the pane has the focus; true if it used it. The keys
     * are hinted by "ui.hints.<id>" or "pane-hints.<id>". */
    bool (*key)(struct viewer *viewer, int key);
    /* Optional. Background work for about this long, while the pane is in view. */
    struct work_status (*work)(struct viewer *viewer, double seconds);
};

#define PANE(name) extern const struct pane pane_##name;
#include "ui/panes/list.h"
#undef PANE

extern const struct pane *const panes[];
extern const int pane_count;

bool pane_suits(const struct pane *pane, const struct setup *setup);
const struct pane *pane_find(const char *id, const struct setup *setup, struct source_pos pos,
                             struct error *err);
const char *pane_name(const struct pane *pane, const struct setup *setup);

/* The engine's or the problem's own choice, most important first; returns how many. */
int usual_panes(const struct setup *setup, const struct pane *usual[static MAX_PANES]);
void draw_pane(struct view *view, const struct pane *pane, struct area area, bool focused);

void view_open(struct view *view, struct viewer *viewer, struct player *player,
               const struct run *run);
void view_close(struct view *view);
void view_fill(const struct view *view, const char *template, struct buf *out); /* unstressed */
