#include "search/input.h"

#include "base/words.h"

#include <stdlib.h>

bool input_parse(struct input *input, const struct problem *problem, const char *text,
                 size_t length, struct spot origin, struct error *err)
{
    struct reader in;
    *input = (struct input){.problem = problem};
    reader_open(&in, text, length, origin, problem->id, err);
    problem->parse(&in, input);
    return reader_close(&in);
}

void input_free(struct input *input)
{
    free(input->instances);
    arena_free(&input->arena);
    *input = (struct input){0};
}

void *input_add(struct input *input)
{
    RESERVE(input->instances, input->room, input->count + 1);
    void *instance = arena_alloc(&input->arena, 1, input->problem->instance_size);
    input->instances[input->count++] = instance;
    return instance;
}

void read_permutation(struct reader *in, const char *what, int *values, int count, int least)
{
    for (int i = 0; i < count; i++) {
        values[i] = read_int(in, what, least, least + count - 1);
        for (int j = 0; j < i; j++)
            if (values[j] == values[i])
                READER_FAIL(in, "errors.input.repeated", "value", NUM(values[i]));
    }
    for (int i = 0; in->failed && i < count; i++)
        values[i] = least + i;
}

const char *input_example(const struct problem *problem)
{
    return words(FORMAT("%s.example", problem->id));
}
