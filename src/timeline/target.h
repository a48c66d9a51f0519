/* target.h: a place to go to on a timeline, and the seek that finds it.
 *
 * A target such as "the next solution" may lie past the lead, or may not exist. So a seek is a
 * state machine: each call does a little work, moving the lead on if it must, and the screen can
 * take keys between calls. The seek moves a run of its own, so it can be given up at any time. */
#pragma once
#include "timeline/timeline.h"
#include "timeline/tree_path.h"

enum target_kind {
    TO_STEP,
    TO_AHEAD, /* `step` steps further on */
    TO_END,
    TO_EVENT, /* the nth such event from here */
    TO_OVER,  /* the end of this subtree, or of the next child's */
    TO_OUT,   /* back to where the parent was entered */
    TO_PATH,  /* the same node as in another run, or its nearest ancestor */
};

#define EVENT_BIT(kind) (UINT64_C(1) << (kind))
enum { MAX_WHERE = 4 };

/* The pointers are borrowed. */
struct target {
    enum target_kind kind;
    uint64_t step;
    const struct tree_path *path;

    uint64_t events; /* EVENT_BIT()s */
    int rule;        /* of a cut; NO_RULE for any */
    uint64_t skip;   /* how many matches to pass over */
    bool backwards;
    bool wraps; /* if there is none ahead, look again from the start */
    struct condition {
        const char *name, *value;
    } where[MAX_WHERE]; /* variables and their values, up to a NULL name */
};

enum seek_result { SEEK_GOING, SEEK_FOUND, SEEK_NEVER };

struct seek {
    struct target target;
    struct run *run; /* how far it has got; the caller frees it */
    uint64_t passed; /* TO_EVENT: matches so far */
    int matched;     /* TO_PATH: turns of the path followed so far */
    uint64_t matched_step;
    bool begun;
    bool gave_up; /* TO_PATH: the rest of the path lies among steps that were not recorded */
    bool paging;  /* the player has set it aside until the step that it has reached is recorded */
    int leaving_depth; /* while `leaving` is not 0: the node that must end before going on */
    uint64_t leaving;
};

/* Does a little of the work. Call it again while it returns SEEK_GOING. */
enum seek_result seek_continue(struct seek *seek, struct timeline *timeline);

/* Returns the EVENT_BIT()s for a list of ids with spaces between. Unknown ids are ignored. */
uint64_t events_named(const char *ids);
