/* viewer.h: the main screen, which shows a lesson's page or a board of the user's own. This is the
 * only header of this folder that the rest of the program may include. */
#pragma once
#include "lesson/lesson_run.h"
#include "ui/app.h"
#include "ui/panes/pane.h"

struct viewer;

/* Pushes a viewer onto the app, and takes `lesson`. Returns NULL, with the lesson freed, if the
 * lesson names a pane that does not exist. */
struct viewer *viewer_open(struct app *app, struct lesson *lesson, int page, struct error *err);
/* The same for a lesson from lesson_begin(). A page past the end means the last page. If it has
 * programs, the viewer asks for consent, builds them, and shows any error itself. */
struct viewer *viewer_open_begun(struct app *app, struct lesson *begun, int page,
                                 struct error *err);
/* The same for a lesson given by its id or path. */
struct viewer *viewer_open_named(struct app *app, const char *name, int page, struct error *err);
/* Returns NULL if `screen` is NULL or is another kind of screen. */
struct viewer *screen_as_viewer(struct screen *screen);

struct lesson_run *viewer_lesson_run(const struct viewer *viewer);
struct player *viewer_player(const struct viewer *viewer); /* the player of the run on show */
bool viewer_is_lesson(const struct viewer *viewer);
void viewer_title(const struct viewer *viewer, struct buf *out);

void viewer_turn(struct viewer *viewer, int page);
/* Turns to the first page of a round whose question has no reply, if there is one. */
void viewer_skip_replied(struct viewer *viewer);
void viewer_go_step(struct viewer *viewer, uint64_t step);
/* The same for a viewer that has just opened, once it has had `seconds` to reach its page. */
void viewer_open_at_step(struct viewer *viewer, uint64_t step, double seconds);

/* Writes one line of shell that reopens what is on show. Fails if the line would be too long. */
bool share_command(const struct viewer *viewer, struct buf *out, struct error *err);
bool share_is_ready(const struct viewer *viewer); /* false while it is still seeking its step */
/* Writes the options that name the place in a lesson: the page, and then whatever the user has
 * changed on it. Fails unless the viewer is ready. */
bool share_place(const struct viewer *viewer, struct buf *out, struct error *err);
/* Makes those changes on the present page. `instance` counts from 1, and is 0 for the page's own.
 * `step` may be NULL. */
bool share_restore(struct viewer *viewer, const struct request *changes, uint64_t instance,
                   const uint64_t *step, struct error *err);

/* The page's longer text; NULL if it has none, or while its question is open. */
const struct document *viewer_more(const struct viewer *viewer);

/* For exports. In a lesson this does what PageDown does, except that it jumps through a long
 * stretch of steps in LONGEST_STRETCH moves. Elsewhere it takes one step. False at the end. */
bool viewer_advance(struct viewer *viewer);
/* PageDown steps through a page's `play` stretch of up to this many steps, and plays others. */
enum { LONGEST_STRETCH = 12 };

/* Whether a step, or a total that the page quotes, took longer than an export may wait. */
bool viewer_gave_up(const struct viewer *viewer);
/* Goes to a target. False if there is no such step, or if it is not reached within `seconds`. */
bool viewer_reach(struct viewer *viewer, struct target target, double seconds);
/* Makes the page's next toggle, of which it must have one. False if the new run does not reach the
 * same node within `seconds`. */
bool viewer_make_toggle(struct viewer *viewer, double seconds);

/* still.c: one pane alone, for a handout. The viewer must be the top screen. */

/* Set `pane` and `second`, and leave the rest zero. */
struct still {
    const struct pane *pane;
    bool second; /* it shows the run that the page puts beside the main one */
    struct canvas canvas;
    int hidden; /* the lines that had no room */
    uint64_t step;
    struct buf title, sentence; /* the second explains the step */
    struct buf warning;         /* what a mistake that is on does to the result; else empty */
};

/* Waits until the step that was asked for is on show, and the page's texts have their values. */
void viewer_arrive(struct viewer *viewer);
/* The panes that the page is about. With a second run, there is one for each run. */
int viewer_page_panes(const struct viewer *viewer, const struct pane *listed[static MAX_PANES]);
struct wants viewer_still_wants(const struct viewer *viewer, const struct still *still,
                                struct size screen);
/* Waits for the counts that the pane shows, and then for up to `seconds` for any other work. */
void viewer_draw_still(struct viewer *viewer, struct still *still, struct size size,
                       double seconds);
void still_free(struct still *still);

/* The rest is for `check`, which looks at each page as a student would see it. */

/* What the last frame had room for. The pointers last until the next key or frame. */
struct frame_report {
    bool text_clipped, why_clipped;
    bool slide_too_long, slide_too_wide;
    bool shared; /* the panes shared the screen: none was zoomed, and there was no second run */
    const struct pane *panes[MAX_PANES]; /* the `shown` panes that had room */
    const struct rect *frames;
    int shown;
    struct rect prose; /* where the page's text and the step's sentence are */
    /* The first of the page's panes that had no room, unless it gave way to the silhouette. */
    const struct pane *left_out;
};
struct frame_report viewer_last_frame(const struct viewer *viewer);

bool viewer_reveal(struct viewer *viewer); /* answers an open question; false if there is none */
void viewer_choose(struct viewer *viewer, int option); /* answers it, even for a second time */
/* Jumps to `step`, with the page's question open or answered, and its last part of text on show. */
void viewer_pose(struct viewer *viewer, uint64_t step, bool asking);
void viewer_draw_pane(const struct viewer *viewer, const struct pane *pane, struct area area);
