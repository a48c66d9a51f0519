/* replay.h: a trace as one more problem with one more engine, so that the timeline and the panes
 * serve it as they do any search. A move is the place of its record in the trace. */
#pragma once
#include "engine/run.h"
#include "trace/trace.h"

extern const struct problem problem_replay; /* each trace has a copy, with its own rules */

const struct trace *replay_trace(const struct setup *setup); /* NULL if it is a live search */
/* The record of the run's last step. Blank before the first and after the last. */
struct record replay_record(const struct run *run);
/* Where in the trace that record is, and the last pop up to it; NO_PLACE if there is none. */
uint64_t replay_place(const struct run *run);
uint64_t replay_last_pop(const struct run *run);
