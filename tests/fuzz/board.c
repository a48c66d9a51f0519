/* The first byte picks a problem, and the rest is its input. */
#include "fuzz.h"

#include "engine/solve.h"
#include "problems/registry.h"

#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

/* Now and then starts again from a good input, so that no corpus has to be kept. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    struct rng rng = {seed};
    if (rng_between(&rng, 0, 99))
        return LLVMFuzzerMutate(data, size, room);
    data[0] = (uint8_t)rng_between(&rng, 0, problem_count - 1);
    const struct problem *problem = problems[data[0]];
    struct buf text = {0};
    if (seed % 2)
        buf_add(&text, input_example(problem));
    else
        problem->random(&rng, rng_between(&rng, problem->sizes.least, problem->sizes.small), &text);
    size = MIN(text.length, room - 1);
    memcpy(data + 1, buf_text(&text), size);
    buf_free(&text);
    return size + 1;
}

static void try_every_algorithm(const struct input *input)
{
    for (int i = 0; i < input->problem->method_count; i++) {
        struct setup setup = setup_new(input->problem, &input->problem->methods[i]);
        struct solved solved = {.status = RUN_COMPLETE};
        setup.max_steps = fuzz_budget.max_steps;
        setup.max_memory = fuzz_budget.max_memory;
        if (input->count && method_suits(setup.method, input->instances[0]))
            solve_instance(&solved, &setup, input->instances[0]);
        solved_free(&solved);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!size)
        return 0;
    struct error err;
    struct lesson *lesson =
        lesson_of_board(problems[data[0] % problem_count], (const char *)data + 1, size - 1,
                        (struct source_pos){"board", 1, 1}, 0, &fuzz_budget, &(bool){false}, &err);
    if (lesson)
        try_every_algorithm(&lesson->pages[0].board->input);
    fuzz_show(lesson, &err);
    return 0;
}
