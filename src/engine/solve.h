/* solve.h: runs searches to their end without showing them, and adds up the results. */
#pragma once
#include "engine/run.h"
#include "model/input.h"
#include "model/request.h"

/* The total result of one or more instances. Start from a zeroed struct. */
struct solved {
    struct setup setup; /* the setup of the last instance */
    enum run_status status;
    bool inexact;
    bool best_so_far;       /* the answer ends with what an unfinished search had found */
    uint64_t gave_up_after; /* the steps after which the next method took over, or 0 */
    bool out_of_restarts;
    bool found;
    uint64_t count;
    double value; /* the count of solutions, or the best value */
    struct tally tally;
    struct buf answer;
    double seconds;
    size_t peak_bytes, allowance; /* `allowance` is the memory limit of the last instance */
};

/* Adds a run, but not its time, to `solved`. A run that is still going counts as out of steps. */
void solved_add(struct solved *solved, const struct run *run);
/* Runs one instance to its end, and adds it to `solved`. */
void solve_instance(struct solved *solved, const struct setup *setup, const void *instance);
/* Solves the instances in turn, until one does not finish. Returns false if the request is bad. */
bool solve_input(struct solved *solved, const struct input *input, const struct request *request,
                 struct error *err);

bool solved_exact(const struct solved *solved);
void solved_free(struct solved *solved);
