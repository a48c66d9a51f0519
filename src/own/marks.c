/* marks.c: the marks of a recording, from which a later run finds its way to a step. */
#include "own/recording.h"

int32_t own_mark_before(const struct own_recording *recording, uint64_t step)
{
    size_t low = 0, high = recording->mark_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (recording->marks[middle].totals.steps <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return (int32_t)low - 1;
}

uint64_t own_mark_step(const struct own_recording *recording, int32_t mark)
{
    return mark < 0 ? 0 : recording->marks[mark].totals.steps;
}

uint64_t *own_mark_calls(const struct own_recording *recording, int32_t mark, size_t *count)
{
    size_t missing = *count =
        mark < 0 ? 0 : (size_t)MIN(recording->marks[mark].depth, DEEPEST_MARKED);
    uint64_t *calls = xcalloc(missing + 1, sizeof *calls);
    for (; missing; mark--) {
        const struct own_mark *at = &recording->marks[mark];
        for (; missing > (size_t)at->kept; missing--)
            calls[missing - 1] = recording->starts[at->first + missing - 1 - (size_t)at->kept];
    }
    return calls;
}

static int listed_calls(const struct own_mark *mark)
{
    return MIN(mark->depth, DEEPEST_MARKED) - mark->kept;
}

static struct own_mark copy_mark(struct own_recording *recording, const struct own_recording *other,
                                 const struct own_mark *mark)
{
    struct own_mark copy = *mark;
    copy.first = recording->start_count;
    RESERVE(recording->starts, recording->start_room, copy.first + (size_t)listed_calls(mark));
    for (size_t i = 0; i < (size_t)listed_calls(mark); i++)
        recording->starts[recording->start_count++] = other->starts[mark->first + i];
    return copy;
}

void own_add_marks(struct own_recording *recording, int32_t after, uint64_t before,
                   const struct own_recording *other)
{
    uint64_t from = recording->marks[after].totals.steps;
    int32_t first = own_mark_before(other, from), last = own_mark_before(other, before - 1);
    if (first < 0 || last <= first || other->marks[first].depth != recording->marks[after].depth)
        return;
    size_t count = (size_t)(last - first), later = recording->mark_count - (size_t)after - 1;
    recording->mark_count += count;
    RESERVE(recording->marks, recording->mark_room, recording->mark_count);
    struct own_mark *added = &recording->marks[after + 1], *next = added + count;
    memmove(next, added, later * sizeof *next);
    for (size_t i = 0; i < count; i++)
        added[i] = copy_mark(recording, other, &other->marks[(size_t)first + 1 + i]);
    /* The next mark now has another before it, so it may keep more of its calls. */
    while (later && listed_calls(next) && next->kept < next[-1].depth &&
           recording->starts[next->first] <= next[-1].totals.steps) {
        next->kept++;
        next->first++;
    }
}
