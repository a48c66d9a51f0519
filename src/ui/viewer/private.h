/* private.h: the viewer's state, in parts. Only the files of this folder may include it. */
#pragma once
#include "ui/viewer/custom_input.h"
#include "ui/viewer/page_navigation.h"
#include "ui/viewer/page_text.h"
#include "ui/viewer/pane_set.h"
#include "ui/viewer/playback.h"
#include "ui/viewer/progress/record.h"
#include "ui/viewer/question.h"
#include "ui/viewer/reading/reading.h"
#include "ui/viewer/reload/reload.h"
#include "ui/viewer/runs.h"
#include "ui/viewer/viewer.h"

/* What drawing produces besides the picture. */
struct frame_output {
    struct view_requests requests;
    bool why_clipped;
    bool unfinished; /* a pane ran out of time, and will show more in the next frame */
};

/* Where the parts of the screen go. A part that is not shown has no height. */
struct places {
    struct rect panes, why, text, more; /* a slide takes the place of the panes */
    struct rect box;   /* the frame among the panes that holds the text and the step's sentence */
    int steady_height; /* see struct view */
};

struct viewer {
    struct screen screen;
    struct lesson_run *lesson_run; /* the lesson, its open page, and the main run */
    struct runs runs;
    struct pane_set panes;
    struct playback playback;
    struct {
        struct question question;
        struct viewer_record record;
        struct page_text text;
        struct reading reading;
        struct page_navigation navigation;
        struct custom_input custom_input;
        struct reload reload;
    } lesson;

    struct buf notice; /* it is shown in place of the key hints, until the next key */
    struct places places;
    struct frame_output *output; /* what the last frame produced */
};

#define NOTIFY(viewer, ...) (buf_cut(&(viewer)->notice, 0), SAY(&(viewer)->notice, __VA_ARGS__))

bool viewer_accepts(const struct lesson *lesson, struct error *err); /* its panes all exist */
/* Takes a new version of the viewer's lesson, and opens it at this page, or else at its last. */
void viewer_replace_lesson(struct viewer *viewer, struct lesson *lesson, int page);

/* Each of these forgets the state that a change makes meaningless. The second calls the first. */
void viewer_forget_shown_run(struct viewer *viewer); /* another run is about to be shown */
void viewer_forget_main_run(struct viewer *viewer);  /* the main run is about to be replaced */

/* arrange.c: sets the viewer's places and the panes' frames for a window of this size. */
void viewer_place_parts(struct viewer *viewer, struct size size);

/* draw.c */
/* Before a frame, these fill in the page's text, and work out what the runs or one pane need. */
void viewer_prepare_runs(struct viewer *viewer);
void viewer_prepare_pane(const struct viewer *viewer, const struct pane *pane, bool second);
void viewer_arrange(struct screen *screen, struct size size);
void viewer_draw(const struct screen *screen, struct area area);
struct view_context viewer_context(const struct viewer *viewer);
/* Opens the view of what is on show. The caller closes it. */
struct view viewer_view(const struct viewer *viewer);
/* The panes that are drawn for the main run. Returns how many. */
int viewer_panes_on_show(const struct viewer *viewer, const struct pane *shown[static MAX_PANES]);
bool viewer_is_paired(const struct viewer *viewer); /* two runs are shown side by side */

/* banner.c: the line under the heading, about the last change of setup or about a mistake. */
bool banner_shows(const struct viewer *viewer);
void draw_banner(const struct viewer *viewer, const struct view *view, struct area row);
void banner_write_warning(const struct view *view, struct buf *out); /* if a mistake is on */

/* why.c: the sentence that explains the step. */
void why_prepare(const struct player *player, const struct run *run);
/* Fills an empty `out`. Returns its length without the part that says what a cut saved. */
size_t why_write(const struct view *view, struct buf *out);
bool draw_why(const struct view *view, struct area area); /* false if it does not fit */

/* side_by_side.c: two runs at the same step, each with its own sentence. */
const struct pane *side_by_side_pane(const struct viewer *viewer, const struct setup *setup);
struct view side_by_side_view(const struct viewer *viewer); /* of the second run; close it */
void draw_side_by_side(const struct viewer *viewer, const struct view *view, struct area area);

/* mouse.c */
void mouse_add_frame(const struct viewer *viewer, int index, struct area frame);
void mouse_add_clicks(const struct viewer *viewer); /* the clicks that the panes asked for */
/* Draws how far the run has got, over the lower edge of the frames. A click goes to that step. */
void draw_timeline(const struct viewer *viewer, struct area row);

/* commands.c: gives a key or a click to a pane, and carries out the command that it returns. */
bool pane_gets_key(struct viewer *viewer, int key); /* false if no focused pane used it */
void pane_gets_click(struct viewer *viewer, const struct pane *pane, uint64_t value);
