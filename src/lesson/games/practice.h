/* practice.h: fresh boards from a seed, and rounds of the engine's questions about them. */
#pragma once
#include "lesson/lesson.h"

enum { PRACTICE_QUESTIONS = 10 };

/* One page around a small random board. NULL if `request` does not fit this board. */
struct lesson *practice_board(const struct problem *problem, const struct request *request,
                              struct rng *rng, struct error *err);

bool practice_possible(const struct setup *setup); /* its engine has questions about it */

/* A lesson whose every page is a question on a board of its own. The kinds of question, and the
 * answers to each kind, are spread as evenly as the boards allow. NULL if `request` is wrong, or
 * there is nothing to ask. */
struct lesson *practice_round(const struct problem *problem, const struct request *request,
                              uint64_t seed, struct error *err);

/* Asks for the same algorithm, prunings and named parameters on another board. Free it. */
struct request request_like(const struct setup *setup);
