#include "own/variables.h"

#include <string.h>

void own_variables_start(struct own_variables *variables, const struct own_recording *recording,
                         struct arena *arena)
{
    *variables = (struct own_variables){.recording = recording, .arena = arena};
}

static void declare(struct own_variables *variables, const struct own_change *change)
{
    static const int corner[MAX_INDICES + 1] = {1, 2048, 128, 32};
    struct own_array *array = &variables->arrays[change->cell.variable];
    size_t used = (size_t)array->sizes[0] * (size_t)array->sizes[1] * (size_t)array->sizes[2];
    uint32_t *cells = array->set_by
                          ? memset(array->set_by, 0, used * sizeof *cells)
                          : arena_alloc(variables->arena, MOST_CELLS, sizeof *array->set_by);
    *array =
        (struct own_array){change->type, change->partial, true, change->rank, {1, 1, 1}, cells};
    for (int i = 0; i < change->rank; i++) {
        int size = change->cell.at[i];
        array->fixed &= size > 0;
        array->sizes[i] = size ? MIN(size, corner[change->rank]) : corner[change->rank];
    }
}

int own_cell_place(const struct own_array *array, const int16_t at[MAX_INDICES])
{
    int place = 0;
    for (int i = 0; i < MAX_INDICES; i++) {
        if (at[i] >= array->sizes[i])
            return -1;
        place = place * array->sizes[i] + at[i];
    }
    return place;
}

void own_variables_reach(struct own_variables *variables, size_t count)
{
    while (variables->applied < count) {
        const struct own_change *change = &variables->recording->changes[variables->applied++];
        struct own_array *array = &variables->arrays[change->cell.variable];
        int place = own_cell_place(array, change->cell.at);
        if (change->declares)
            declare(variables, change);
        else if (place >= 0)
            array->set_by[place] = (uint32_t)variables->applied;
    }
}

const char *own_cell_value(const struct own_variables *variables, int variable, int place)
{
    const struct own_recording *recording = variables->recording;
    const struct own_array *array = &variables->arrays[variable];
    uint32_t change = array->set_by[place];
    if (!change)
        return array->fixed && array->type != 't' ? "0" : "";
    return recording->text.data + recording->changes[change - 1].value;
}
