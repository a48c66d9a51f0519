/* bench.h: the parts of the benchmark. Each prints a table; `only`, if not NULL, picks its rows. */
#pragma once
#include "model/problem.h"

void bench_screen(const char *only);   /* contest-size runs on every engine, in a terminal */
void bench_steps(const char *only);    /* the time and bytes of their steps, in three terminals */
void bench_lessons(const char *only);  /* the switches of every page of every lesson */
void bench_wide(const char *only);     /* every problem through the commands */
void bench_worst(const char *only);    /* the families of input that are hardest to solve */
void bench_own(const char *only);      /* a user's program of 10^8 nodes */
void bench_counting(const char *only); /* how much counting slows a user's program down */
void bench_features(const char *only); /* `code`, `why`, `stress`, handouts and homework */

/* Prints a column, with a mark if it is over its goal. Any such makes the benchmark fail. */
void print_figure(double figure, double goal);
bool is_wanted(const char *name, const char *only);

/* These fill the one scratch file, and return its path. */
const char *write_input(const char *text);
const char *write_random_input(const struct problem *problem, int size, uint64_t seed);
