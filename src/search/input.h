/* input.h: one input in a judge's format, as the instances that it holds. */
#ifndef INPUT_H
#define INPUT_H
#include "search/problem.h"

struct input {
    const struct problem *problem;
    void **instances;
    int count;
    size_t room;
    struct arena arena; /* the instances, and anything that they point to */
};

/* `origin` is the place of the first character. Free `input` whether or not this succeeds. */
bool input_parse(struct input *input, const struct problem *problem, const char *text,
                 size_t length, struct spot origin, struct error *err);
void input_free(struct input *input);

/* For parsers: a new zeroed instance. */
void *input_add(struct input *input);

/* For parsers: `count` numbers that must be `least`, `least` + 1, ... in some order. After a
 * fault they are still such an order. */
void read_permutation(struct reader *in, const char *what, int *values, int count, int least);

/* The input that `open PROBLEM` shows. */
const char *input_example(const struct problem *problem);
#endif
