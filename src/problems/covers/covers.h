/* covers.h: the matrix that `exact-cover` and `set-cover` read. Move: a row's number, from 0. */
#pragma once
#include "problems/shared/cover.h"

struct covers {
    struct cover cover;
    const char **names; /* of the columns; NULL if the input gave none */
};

/* input.c */
extern const struct input_format covers_set_formats[];
void covers_parse_matrix(struct reader *in, struct input *input);
void covers_parse_either(struct reader *in, struct input *input); /* a matrix, or named items */
void covers_random_exact(struct rng *rng, int size, struct buf *out);
void covers_random_set(struct rng *rng, int size, struct buf *out);
