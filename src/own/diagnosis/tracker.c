#include "own/diagnosis/tracker.h"

#include "base/rng.h"

#include <string.h>

void tracker_start(struct tracker *tracker, const struct own_recording *recording,
                   uint64_t (*key)(const char *value), struct arena *arena)
{
    *tracker = (struct tracker){.key = key};
    own_variables_start(&tracker->variables, recording, arena);
}

uint64_t text_key(const char *value)
{
    uint64_t key = 0;
    if (strcmp(value, "0") != 0)
        for (; *value; value++)
            key = rng_mix(key + (unsigned char)*value);
    return key;
}

/* A variable's hash is the sum of these, so a cell that is zero adds nothing to it. */
static uint64_t cell_hash(const struct tracker *tracker, int place, const char *value)
{
    uint64_t key = tracker->key(value);
    return key ? rng_mix(key + rng_mix((uint64_t)place)) : 0;
}

bool tracker_next(struct tracker *tracker, const struct own_step *step, struct tracked *tracked)
{
    struct own_variables *variables = &tracker->variables;
    while (variables->applied < step->changes) {
        const struct own_change *change = &variables->recording->changes[variables->applied];
        int variable = change->cell.variable,
            place = change->declares
                        ? -1
                        : own_cell_place(&variables->arrays[variable], change->cell.at);
        *tracked = (struct tracked){change, place, "", ""};
        if (place >= 0)
            tracked->before = own_cell_value(variables, variable, place);
        own_variables_reach(variables, variables->applied + 1);
        if (change->declares) {
            tracker->hashes[variable] = 0;
            return true;
        }
        if (place < 0)
            continue;
        tracked->after = own_cell_value(variables, variable, place);
        uint64_t rise =
            cell_hash(tracker, place, tracked->after) - cell_hash(tracker, place, tracked->before);
        tracker->hashes[variable] += rise;
        if (rise)
            return true;
    }
    return false;
}
