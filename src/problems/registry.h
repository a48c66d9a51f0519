/* registry.h: every problem that the program knows. */
#ifndef REGISTRY_H
#define REGISTRY_H
#include "search/problem.h"

#define PROBLEM(name) extern const struct problem problem_##name;
#include "problems/list.h"
#undef PROBLEM

extern const struct problem *const problems[];
extern const int problem_count;

const struct problem *problem_find(const char *id, struct spot spot, struct error *err);
#endif
