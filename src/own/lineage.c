#include "own/lineage.h"

#include <stdlib.h>

enum { SEEDS_EXAMINED = 64 };

int32_t own_step_index(const struct run *run)
{
    const struct own_step *step = run->unrecorded ? NULL : own_step(run);
    return step ? (int32_t)(step - own_recording(run)->steps) : NOT_RECORDED;
}

int32_t own_node_at(const struct own_recording *recording, int32_t index)
{
    if (index >= 0 && recording->steps[index].kind == 'c')
        index = recording->steps[index].open;
    if (index < 0)
        return NOT_RECORDED;
    const struct own_step *step = &recording->steps[index];
    return step->kind == 'b' || (step->kind == 'o' && step->link >= 0) ? step->link : index;
}

/* A report does not say whether a push is inside the loop. We take it to be outside if its line
 * also pushed before the first pop of all, unless the loop's first push is on that line too. */
bool own_is_seed(const struct run *run, const struct own_step *step)
{
    const struct own_recording *census = &own_census(run)->recording;
    bool popped = false, seeding = false;
    for (size_t i = 0; step->kind == 'p' && i < MIN(census->step_count, SEEDS_EXAMINED); i++) {
        const struct own_step *early = &census->steps[i];
        popped |= early->kind == 'o';
        if (early->kind == 'p' && popped)
            return step->open < 0 || (seeding && early->line != step->line);
        seeding |= early->kind == 'p' && early->line == step->line;
    }
    return step->kind == 'p' && (step->open < 0 || seeding);
}

int32_t own_parent_node(const struct run *run, int32_t node)
{
    const struct own_recording *recording = own_recording(run);
    const struct own_step *step = &recording->steps[node];
    return step->kind == 'e'                             ? step->link
           : step->kind == 'o' || own_is_seed(run, step) ? NOT_RECORDED
                                                         : own_node_at(recording, step->open);
}

int32_t *own_waiting_pushes(const struct own_recording *recording, int32_t index, int *count,
                            struct arena *arena)
{
    int size = index < 0 ? 0 : MIN((int)recording->steps[index].size, index + 1);
    int32_t *pushes = arena_alloc(arena, (size_t)size + 1, sizeof *pushes);
    *count = 0;
    for (int32_t i = index; i >= 0 && *count < size; i--) {
        const struct own_step *step = &recording->steps[i];
        if (step->kind == 'p' && (step->link < 0 || step->link > index))
            pushes[(*count)++] = i;
    }
    return pushes;
}

int own_node_numbers(const struct own_recording *recording, int32_t node,
                     long numbers[static MOST_NUMBERS])
{
    int count = 0;
    uint32_t at = node < 0 ? 0 : recording->steps[node].items;
    for (struct own_item item; (item = own_next_item(recording, &at, 'a')).letter;)
        for (const char *text = item.value; count < MOST_NUMBERS;) {
            char *end;
            text += strspn(text, "([,]) ");
            numbers[count] = strtol(text, &end, 10);
            if (end == text)
                break;
            text = end;
            count++;
        }
    return count;
}

bool own_is_goal(const struct own_recording *recording, const struct own_step *step)
{
    return step->kind == 'c' && recording->outline->conditions[step->which].is_goal;
}
