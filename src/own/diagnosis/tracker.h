/* tracker.h: goes through a recording's changes one at a time, and keeps a hash of each variable.
 */
#pragma once
#include "own/variables.h"

struct tracker {
    struct own_variables variables;
    /* Returns a number for a cell's value. Values that count as equal must have the same one. */
    uint64_t (*key)(const char *value);
    uint64_t hashes[MAX_WATCHED];
};

/* One change. Its texts point into the recording. */
struct tracked {
    const struct own_change *change;
    int place; /* of the cell; -1 for a declaration */
    const char *before, *after;
};

void tracker_start(struct tracker *tracker, const struct own_recording *recording,
                   uint64_t (*key)(const char *value), struct arena *arena);
/* Applies the next change that comes before `step`, or returns false if there is none. */
bool tracker_next(struct tracker *tracker, const struct own_step *step, struct tracked *tracked);
/* A key that tells all texts apart, except that a cell which is absent counts as zero. */
uint64_t text_key(const char *value);
