/* solve.h: runs to the end, unwatched. */
#pragma once
#include "engine/run.h"
#include "model/input.h"
#include "model/request.h"

/* The sum over one or more instances. Start from a zeroed one. */
struct solved {
    struct setup setup; /* of the last instance */
    enum run_status status;
    bool inexact;
    bool best_so_far;       /* the answer ends with what an unfinished search had found */
    uint64_t gave_up_after; /* steps, if the usual method gave way to its fallback */
    bool out_of_restarts;
    bool found;
    uint64_t count;
    double value; /* the count of solutions, or the best value */
    struct tally tally;
    struct buf answer;
    double seconds;
    size_t peak_bytes, allowance; /* the second is what the last instance's tables could take */
};

/* Adds a run to `solved`, all but its time. One that is still going counts as out of steps. */
void solved_add(struct solved *solved, const struct run *run);
/* Runs one instance to its end, and adds it. */
void solve_instance(struct solved *solved, const struct setup *setup, const void *instance);
/* Solves the instances in turn, until one runs out of budget. False if the request is bad. */
bool solve_input(struct solved *solved, const struct input *input, const struct request *request,
                 struct error *err);

bool solved_exact(const struct solved *solved);
void solved_free(struct solved *solved);
