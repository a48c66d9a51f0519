/* tour.h: a reader's way through a lesson: the open page, its run, and its question. */
#ifndef TOUR_H
#define TOUR_H
#include "lesson/quiz.h"
#include "lesson/totals.h"
#include "timeline/player.h"

/* Where a page turned out to begin and end, once its targets had been found. */
struct mark {
    bool known, goto_missed, play_missed, ask_missed;
    uint64_t start, end;
    struct place *place; /* of the end */
};

struct tour {
    struct lesson *lesson;
    int page;
    struct player *player;
    struct setup setup; /* the player's, which the reader may have changed */
    void *const *instance;
    struct trials *trials;

    struct mark *marks;
    enum { TOUR_ARRIVED, TOUR_GOING, TOUR_MEASURING, TOUR_LOST } phase;
    int locating;       /* the page whose targets are being hunted: the open one, or one before */
    struct run *anchor; /* the step that the page's words are about */
    struct quiz quiz;
    bool has_quiz;
    struct totals totals; /* the counts that the page quotes, as of when it was last said */
    enum language quiz_language;
    struct place *place; /* that the player is looking for after a change of setup */
};

struct tour *tour_new(struct lesson *lesson); /* takes it; open a page next */
void tour_free(struct tour *tour);
const struct page *tour_page(const struct tour *tour);

/* Opens a page as its author left it. Getting to its step may take some tour_pursue() calls. */
void tour_turn(struct tour *tour, int page);
bool tour_pursue(struct tour *tour, double seconds); /* true once there is nowhere left to go */
void tour_stop(struct tour *tour);                   /* gives up going anywhere */

/* Swaps in a run with other choices, or of another instance, and aims at the place where `from`
 * stands. Returns the old player, for the caller to free. */
struct player *tour_retune(struct tour *tour, const struct setup *setup, void *const *instance,
                           const struct run *from);
void tour_follow(struct tour *tour, const struct run *run); /* aims at its place instead */
bool tour_strayed(const struct tour *tour);                 /* from the page's own run and steps */

/* Fills the page's text, and refreshes its question. Counts not in yet read "…". False if the
 * text or the question names something that has no value. */
bool tour_say(struct tour *tour, struct buf *out);
#endif
