/* target.h: somewhere to go on a timeline, and the hunt for it. A hunt may need steps that have
 * not been counted yet, so it goes on a little at a time. */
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
enum { MAX_CONDITIONS = 4 };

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
        const char *fact, *value;
    } where[MAX_CONDITIONS]; /* ends early at a NULL fact */
};

enum seek_result { SEEK_GOING, SEEK_FOUND, SEEK_NEVER };

struct seek {
    struct target target;
    struct run *run; /* how far it has got; the caller's to free */
    uint64_t passed; /* TO_EVENT: matches so far */
    int matched;     /* TO_PATH: turns of the path followed so far */
    uint64_t matched_step;
    bool begun;
    int leaving_depth; /* while `leaving` is not 0: the node that must end before going on */
    uint64_t leaving;
};

/* Does a little of the work, counting further if it must. */
enum seek_result seek_continue(struct seek *seek, struct timeline *timeline);

/* Kinds named by their ids, with spaces between. Unknown ids are passed over. */
uint64_t events_named(const char *ids);
