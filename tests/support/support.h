/* support.h: cmocka, and what several suites need. */
#pragma once
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "engine/solve.h"

/* cmocka 2 deprecates assert_in_range, and cmocka 1 lacks the names that replace it. The signed
 * one is used, since the unsigned one causes a conversion warning in cmocka 2.0.1. */
#ifdef assert_int_in_range
#undef assert_in_range
#define assert_in_range assert_int_in_range
#endif

/* Fails the test if the text is not a good input. */
void parse_or_fail(struct input *input, const struct problem *problem, const char *text);

/* Solves `text` under command-line options, such as "--algorithm dfs --off mirror". */
struct solved solve_text(const char *problem, const char *text, const char *options);

/* Step 0 of the same. The caller frees `input` after the run. */
struct run *start_run(const char *problem, const char *text, const char *options, bool rewinds,
                      struct input *input);

/* Just its answer, if that is short, as a string that lives until the end of the block. */
#define ANSWER(...) answer_of((char[FORMAT_SIZE]){0}, __VA_ARGS__)
const char *answer_of(char *out, const char *problem, const char *input, const char *options);

/* Returns the nodes that it took. */
uint64_t assert_answer(const char *problem, const char *text, const char *options,
                       const char *answer);
/* Under two sets of options, both exact. */
void assert_same_answer(const char *problem, const char *text, const char *a, const char *b);

/* Splits `line`, which it changes, at spaces, after a first word "searchlab". Returns argc. */
enum { MAX_WORDS = 32 };
int split_words(char *line, char *argv[static MAX_WORDS]);

void write_file(const char *path, const char *text);
const char *read_file(const char *path); /* valid until the next call */

void assert_contains(const char *text, const char *part);
void assert_lacks(const char *text, const char *part);

/* One problem under one of its algorithms. */
struct subject {
    const struct problem *problem;
    const struct method *method;
};

struct duty {
    const char *name;
    CMUnitTestFunction test; /* its state is a struct subject */
};

/* Runs each duty on every registered subject, or only on the problem named by argv[1]. */
int run_on_every_subject(const struct duty *duties, int count, int argc, char **argv);

/* Asks the problem's oracle whether the answer is right. The input must be small. */
bool oracle_accepts(const struct problem *problem, const char *input, const char *answer);

bool suits_all(const struct method *method, const struct input *input);

/* A small seeded input that the subject's algorithm suits, with its text in `text`; and a setup
 * with random prunings and random named parameters. Trial 0 keeps every default. */
struct setup random_trial(const struct subject *subject, int trial, struct input *input,
                          struct buf *text);
/* The options that would give this setup, for messages. */
void describe_setup(const struct setup *setup, struct buf *out);
