/* covers.h: the matrix that `exact-cover` and `set-cover` read. Move: a row's number, from 0. */
#pragma once
#include "problems/shared/cover.h"

struct covers {
    struct cover cover;
    const char **names; /* of the columns; NULL if the input gave none */
    /* These are set only if covers_drop_copies() has found equal rows. */
    const struct matrix *given; /* the matrix as it was read */
    const int *original;        /* for each row, the first row that is equal to it */
    const int *copies;          /* for each original, how many rows it stands for */
};

/* copies.c */
/* Replaces the matrix by one in which each row that repeats an earlier row has no 1s. */
void covers_drop_copies(struct covers *covers, struct arena *arena);
/* An `on_solution` that counts the covers which use the dropped rows too. */
struct solution_weight covers_weight(const struct context *ctx, const void *state,
                                     const move_t *path, int length, const struct outcome *best);
void covers_show_copies(const struct covers *covers, struct cover_view *view);

/* input.c */
extern const struct input_format covers_set_formats[];
void covers_parse_matrix(struct reader *in, struct input *input);
void covers_parse_either(struct reader *in, struct input *input); /* a matrix, or named items */
void covers_random_exact(struct rng *rng, int size, struct buf *out);
void covers_random_set(struct rng *rng, int size, struct buf *out);
