/* lesson_run.h: a reader's way through a lesson: the open page, its run, and its question. */
#pragma once
#include "lesson/quiz.h"
#include "lesson/totals.h"
#include "timeline/player.h"

/* Where a page turned out to begin and end, once its targets had been found. */
struct mark {
    bool known, goto_missed, play_missed, ask_missed;
    uint64_t start, end;
    struct tree_path *path; /* of the end */
};

struct lesson_run {
    struct lesson *lesson;
    int page;
    struct player *player;
    struct setup setup; /* the player's, which the reader may have changed */
    void *const *instance;
    struct background_runs *background;

    struct mark *marks;
    enum { LESSON_RUN_ARRIVED, LESSON_RUN_GOING, LESSON_RUN_MEASURING, LESSON_RUN_LOST } phase;
    int locating;       /* the page whose targets are being hunted: the open one, or one before */
    struct run *anchor; /* the step that the page's words are about */
    struct quiz quiz;
    bool has_quiz;
    struct totals totals; /* the counts that the page quotes, as of when it was last said */
    struct buf text;      /* the page's text, with its values filled in */
    bool text_broken;     /* the text or the question names something that has no value */
    enum language quiz_language;
    struct tree_path *path; /* that the player is looking for after a change of setup */
};

struct lesson_run *lesson_run_new(struct lesson *lesson); /* takes it; open a page next */
void lesson_run_free(struct lesson_run *lesson_run);
const struct page *lesson_run_page(const struct lesson_run *lesson_run);
int lesson_run_case(const struct lesson_run *lesson_run); /* the index of `instance` in its board */

/* Opens a page as its author left it. Getting to its step may take some lesson_run_seek() calls. */
void lesson_run_turn(struct lesson_run *lesson_run, int page);
bool lesson_run_seek(struct lesson_run *lesson_run,
                     double seconds);                /* true once there is nowhere left to go */
void lesson_run_stop(struct lesson_run *lesson_run); /* gives up going anywhere */

/* Swaps in a run with other choices, or of another instance, and aims at the place where `from`
 * stands. Returns the old player, for the caller to free. */
struct player *lesson_run_retune(struct lesson_run *lesson_run, const struct setup *setup,
                                 void *const *instance, const struct run *from);
void lesson_run_follow(struct lesson_run *lesson_run,
                       const struct run *run); /* aims at its place instead */
bool lesson_run_strayed(
    const struct lesson_run *lesson_run); /* from the page's own run and steps */

/* Fills in the page's text, and refreshes its question. A count that is not in yet reads "…". */
void lesson_run_say(struct lesson_run *lesson_run);
