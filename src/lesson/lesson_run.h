/* lesson_run.h: a lesson while it is being read: the open page, its run, and its question. */
#pragma once
#include "base/document.h"
#include "lesson/quiz.h"
#include "lesson/totals.h"
#include "timeline/player.h"

/* The steps where a page starts and ends. They are known once its targets have been found. */
struct mark {
    bool known, goto_missed, play_missed, ask_missed;
    uint64_t start, end;
    struct tree_path *path; /* the path to the node at step `end` */
};

struct lesson_run {
    struct lesson *lesson;
    int page;
    struct player *player;
    struct setup setup; /* the player's setup, which the reader may have changed */
    void *const *instance;
    struct background_runs *background;

    struct mark *marks;
    /* GOING seeks the page's start, and MEASURING its end. LOST means that seeking was stopped. */
    enum { LESSON_RUN_ARRIVED, LESSON_RUN_GOING, LESSON_RUN_MEASURING, LESSON_RUN_LOST } phase;
    int locating; /* the page whose targets are being sought: the open one, or an earlier one */
    struct run *anchor; /* the run at the step that the page's text is about; NULL until found */
    struct quiz quiz;
    bool has_quiz;
    struct totals totals;        /* the state of the totals that the page quotes */
    struct buf text;             /* the page's text, with its values filled in */
    struct document slide, more; /* the same for its slide and its longer text */
    bool text_broken;            /* the text or the question names something that has no value */
    bool on_paper;               /* the texts are for a handout; see paper.h */
    enum language quiz_language;
    struct tree_path *path; /* the node that the player is seeking after a change of setup */
};

struct lesson_run *lesson_run_new(struct lesson *lesson); /* owns it; call lesson_run_turn() next */
void lesson_run_free(struct lesson_run *lesson_run);
const struct page *lesson_run_page(const struct lesson_run *lesson_run);
int lesson_run_case(const struct lesson_run *lesson_run); /* the index of `instance` in its board */

/* Opens a page with its own setup. Reaching its step may take several lesson_run_seek() calls. */
void lesson_run_turn(struct lesson_run *lesson_run, int page);
/* Seeks for about this long. Returns true once there is nothing left to seek. */
bool lesson_run_seek(struct lesson_run *lesson_run, double seconds);
void lesson_run_stop(struct lesson_run *lesson_run); /* stops seeking */

/* Replaces the run with one of another setup or instance, which seeks the node where `from` stands.
 * Returns the old player, for the caller to free. */
struct player *lesson_run_retune(struct lesson_run *lesson_run, const struct setup *setup,
                                 void *const *instance, const struct run *from);
/* Makes the player seek the node where `run` stands, in place of any earlier target. */
void lesson_run_follow(struct lesson_run *lesson_run, const struct run *run);
/* Whether the reader has left the page's own run, or its range of steps. */
bool lesson_run_strayed(const struct lesson_run *lesson_run);

/* Fills in the page's text, and refreshes its question. An unfinished count is written "…". */
void lesson_run_say(struct lesson_run *lesson_run);
