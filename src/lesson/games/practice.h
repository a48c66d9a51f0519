/* practice.h: random boards, and practice rounds of the engine's questions about them. */
#pragma once
#include "lesson/lesson.h"

enum { PRACTICE_QUESTIONS = 10 };

/* A lesson of one page with a small random board. NULL if `request` does not suit the board. */
struct lesson *practice_board(const struct problem *problem, const struct request *request,
                              struct rng *rng, struct error *err);

bool practice_possible(const struct setup *setup); /* there are questions for its algorithm */

/* A lesson with a question on each page, each about a different board. It varies the kinds of
 * question and their answers. Returns NULL if `request` is wrong or nothing can be asked. */
struct lesson *practice_round(const struct problem *problem, const struct request *request,
                              uint64_t seed, struct error *err);

/* A request for the setup's algorithm, prunings and multiple-choice parameters. Free it. */
struct request request_like(const struct setup *setup);
