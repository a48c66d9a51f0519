/* recording.c: looking things up in a recording. report.c fills it. */
#include "own/recording.h"

#include "base/text.h"

#include <math.h>
#include <stdlib.h>

#define LARGEST_ROUNDED 1e5 /* beyond this, six digits would lose the fraction */

const char *const own_ending_ids[ENDINGS] = {"running", "finished", "time",  "steps",  "depth",
                                             "stack",   "memory",   "crash", "output", "lost"};

/* The nodes are left out. A loop that pops at the end of its turn has that pop written at the
 * turn's start, so a run that writes its steps is one node ahead of a run that only counts them. */
bool own_totals_agree(const struct own_totals *a, const struct own_totals *b)
{
    return a->steps == b->steps && !memcmp(a->fired, b->fired, sizeof a->fired);
}

const struct own_step *own_step_numbered(const struct own_recording *recording, uint64_t number)
{
    size_t low = 0, high = recording->step_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (recording->steps[middle].number < number)
            low = middle + 1;
        else
            high = middle;
    }
    bool found = low < recording->step_count && recording->steps[low].number == number;
    return found ? &recording->steps[low] : NULL;
}

int32_t own_ancestor(const struct own_recording *recording, int32_t call, int depth)
{
    const struct own_step *steps = recording->steps;
    while (steps[call].depth > depth)
        call = steps[steps[call].jump].depth >= depth ? steps[call].jump : steps[call].link;
    return call;
}

bool own_ends_in_gap(const struct own_recording *recording, int32_t call)
{
    const struct own_step *last = &recording->steps[recording->step_count - 1];
    return last->open == call && last->number < recording->latest.steps;
}

/* An item is stored as its letter, its name and a NUL, then its value and a NUL. */
struct own_item own_next_item(const struct own_recording *recording, uint32_t *at, char letter)
{
    for (const char *text; *(text = recording->text.data + *at);) {
        struct own_item item = {*text, text + 1, text + strlen(text) + 1};
        *at = (uint32_t)(item.value + strlen(item.value) + 1 - recording->text.data);
        if (item.letter == letter)
            return item;
    }
    return (struct own_item){0};
}

void own_write_value(const char *value, struct buf *out)
{
    const char *hash = strstr(value, "…#");
    char *end;
    double real = strtod(value, &end);
    if (!*end && strchr(value, '.') && fabs(real) < LARGEST_ROUNDED)
        buf_printf(out, "%g", real);
    else
        buf_add_bytes(out, value, hash ? (size_t)(hash - value) + strlen("…") : strlen(value));
}

void own_write_items(const struct own_recording *recording, const struct own_step *step,
                     char letter, bool names, struct buf *out)
{
    uint32_t at = step->items;
    const char *between = "";
    for (struct own_item item; (item = own_next_item(recording, &at, letter)).letter;) {
        buf_add(out, between);
        if (names && *item.name)
            buf_printf(out, "%s=", item.name);
        own_write_value(item.value, out);
        between = names ? ", " : ",";
    }
}

/* This is the FNV-1a hash. */
uint64_t own_arguments_hash(const struct own_recording *recording, const struct own_step *step)
{
    uint64_t hash = UINT64_C(14695981039346656037);
    uint32_t at = step->items;
    for (struct own_item item; (item = own_next_item(recording, &at, 'a')).letter;)
        for (size_t i = 0, length = strlen(item.value); i <= length; i++)
            hash = (hash ^ (unsigned char)item.value[i]) * UINT64_C(1099511628211);
    return hash;
}
