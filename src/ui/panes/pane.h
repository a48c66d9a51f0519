/* pane.h: one framed picture of a run. A pane reads a view and returns commands, and it never asks
 * which problem it has. Its title is the message "ui.panes.<id>", unless the engine or the problem
 * has a message "pane-names.<id>" or "pane-names.<algorithm>.<id>". */
#pragma once
#include "ui/keys.h"
#include "ui/layout.h"
#include "ui/panes/view.h"
#include "ui/work_status.h"

/* What a pane asks the viewer to do after a key or a click. */
struct command {
    enum {
        COMMAND_UNUSED_KEY, /* the key means nothing to this pane */
        COMMAND_NOTHING,
        COMMAND_SELECT,      /* make `index` the view's `selected` */
        COMMAND_POINT_AT,    /* put the tree's cursor on the node entered or cut at `step` */
        COMMAND_GO,          /* go to `step` of the run on show */
        COMMAND_GO_IN_MAIN,  /* go to `step` of the main run */
        COMMAND_ENTER_GHOST, /* walk the subtree that rule number `index` cut at `step` */
        COMMAND_RETUNE,      /* run `setup`, and keep the panes */
        COMMAND_OPEN_SETUP,  /* run `setup`, with its usual panes */
        COMMAND_ASK_SETTING, /* ask for parameter number `index`; one past the last is the seed */
    } kind;
    int index;
    uint64_t step;
    struct setup setup;
};
#define COMMAND(name, ...) ((struct command){.kind = COMMAND_##name, __VA_ARGS__})
#define UNUSED_KEY ((struct command){.kind = COMMAND_UNUSED_KEY})
#define USED_KEY ((struct command){.kind = COMMAND_NOTHING})

/* The data that a pane keeps between frames. It starts zeroed, and it is zeroed again when the run
 * that it describes is replaced. Panes that point to the same record share their data. */
struct pane_state {
    size_t size;
    bool of_shown_run;            /* it describes the run on show, and not the main run */
    void (*release)(void *state); /* optional */
};

struct pane {
    const char *id;
    const char
        *other_id; /* optional: it also opens for this id, ahead of a later pane that has it */
    bool (*suits)(const struct setup *setup); /* NULL if it suits every run */
    bool shows_traces;                        /* it needs no board, and starts no other run */
    bool shows_programs;                      /* it needs no more than a user's own program gives */
    bool whole_run;                           /* it is about the whole run, and not about a step */
    /* The viewer calls this with the view of step 0, so that the layout stands still. */
    struct wants (*wants)(const struct view *view);
    void (*draw)(const struct view *view, struct area area);

    /* The rest are optional. */
    void (*subtitle)(const struct view *view, struct buf *out);
    const struct pane_state *state;
    /* Runs before each frame, to work out quickly what that frame needs. */
    void (*prepare)(const struct view *view);
    /* Gets each key first while the pane has the focus. The message "ui.hints.<id>" or
     * "pane-hints.<id>" tells the user about the keys. */
    struct command (*key)(const struct view *view, void *state, int key);
    struct command (*click)(const struct view *view, uint64_t value); /* see view_on_click() */
    /* Works for about this long. It is called between keys, while the pane is in view. */
    struct work_status (*work)(const struct view_context *context, void *state, double seconds);
};

#define PANE(name) extern const struct pane pane_##name;
#include "ui/panes/list.h"
#undef PANE

#define PANE(name) PANE_NUMBER_##name,
enum {
#include "ui/panes/list.h"
    PANE_COUNT
};
#undef PANE
extern const struct pane *const panes[PANE_COUNT];

bool pane_suits(const struct pane *pane, const struct setup *setup);
const struct pane *pane_find(const char *id, const struct setup *setup, struct source_pos pos,
                             struct error *err);
const char *pane_name(const struct pane *pane, const struct setup *setup);

/* The panes that the engine or the problem prefers, most important first. Returns how many. */
int usual_panes(const struct setup *setup, const struct pane *usual[static MAX_PANES]);
/* While drawing, a pane tells its frame of the lines that it has no room for, and the frame's lower
 * edge says so. Several calls add up. pane_scroll() is scroll_to() for a list of lines, and does
 * the telling. */
void pane_hides(const struct view *view, struct hidden_lines lines);
int pane_scroll(const struct view *view, int focus, int count, int room);
/* Draws a frame that is faint if the pane was only added, and returns the area inside it. */
struct area draw_pane_frame(const struct view *view, struct area area, const char *title);
/* Draws the view's pane, with its frame and its title. */
void draw_pane(const struct view *view, struct area area);
/* Draws it with no frame, and appends its title to `title`. Returns what it had no room for. */
struct hidden_lines draw_pane_inside(const struct view *view, struct area area, struct buf *title);

/* How many probes the estimate pane has been asked for. `state` is that pane's. */
uint64_t pane_estimate_probes(const void *state);
