/* registry.h: every problem that the program knows. */
#pragma once
#include "model/problem.h"

#define PROBLEM(name) extern const struct problem problem_##name;
#include "problems/list.h"
#undef PROBLEM

extern const struct problem *const problems[];
extern const int problem_count;

/* `id` may also be a judge's id for the problem, such as P1219 or POJ3074. */
const struct problem *problem_find(const char *id, struct source_pos pos, struct error *err);
