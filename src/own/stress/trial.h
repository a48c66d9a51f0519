/* trial.h: one input, given to a user's program and to a reference that knows the answer. */
#pragma once
#include "own/batch.h"

/* The reference and the source of inputs are each a program, or else one of our problems. */
struct duel {
    const struct own_program *mine, *reference, *generator;
    const struct problem *solver, *maker;
    uint64_t seed; /* of the first input */
};

enum trial_verdict {
    VERDICT_PASSED,
    VERDICT_WRONG,
    VERDICT_CRASHED,
    VERDICT_TOO_SLOW,
    VERDICT_MAY_BE_RIGHT, /* the outputs differ, but the problem has several right ones */
    VERDICT_NO_ANSWER,    /* the reference did not finish, or cannot prove its answer */
    VERDICT_ILLEGAL,      /* our problem's reader refuses the input */
    VERDICTS
};

/* Start from a zeroed one, with an input. */
struct trial {
    struct buf input;
    uint64_t seed;
    int size; /* of one of our random inputs */

    enum trial_verdict verdict;
    struct buf expected, got;
    struct buf reason;        /* why it crashed, had no answer, or is illegal */
    struct own_totals totals; /* of the user's program */
    double seconds;
    int last_line; /* that the user's program reached */
    /* These two are known only from our own solver. */
    bool solvable, has_other_answers;
};

enum { MOST_TRIALS_AT_ONCE = 32 };
void trials_run(const struct duel *duel, struct trial *trials, int count);
/* Judges any run of the user's program on the input of a trial that has been run. */
enum trial_verdict trial_judge(const struct duel *duel, const struct trial *trial,
                               const struct own_job *job);
/* Wrong answers and crashes come before time-outs, and then the smaller input comes first. */
bool trial_is_better(const struct trial *a, const struct trial *b);
bool input_is_smaller(const struct buf *a, const struct buf *b);
void trial_free(struct trial *trial); /* leaves it zeroed */
/* Writes how a run ended without finishing, such as "crashes (SIGSEGV)". */
void write_ending(const struct own_job *job, struct buf *out);

static inline bool trial_failed(const struct trial *trial)
{
    return trial->verdict >= VERDICT_WRONG && trial->verdict <= VERDICT_TOO_SLOW;
}

static inline struct own_input trial_input(const struct trial *trial,
                                           const struct own_program *program)
{
    return (struct own_input){
        .program = program, .bytes = buf_text(&trial->input), .length = trial->input.length};
}
