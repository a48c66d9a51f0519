/* replay.h: a trace as one more problem with one more engine, so that the timeline and the panes
 * serve it as they do any search. A move is the place of its record in the trace. */
#pragma once
#include "engine/run.h"
#include "trace/trace.h"

extern const struct problem problem_replay; /* each trace has a copy, with its own rules */

const struct trace *replay_trace(const struct setup *setup); /* NULL if it is a live search */
/* Returns the record of the run's last step. It is blank at step 0 and after the last event,
 * except that a trace which was cut short ends on the last line that it reached. */
struct record replay_record(const struct run *run);
/* The places of that record, and of the last pop up to it. They are NO_PLACE if there is none. */
uint64_t replay_place(const struct run *run);
uint64_t replay_last_pop(const struct run *run);
