/* findings.h: the searches for each kind of finding. Only this folder uses it. Each function adds
 * at most one finding of its kind. `start` is a recording of the program's first steps, in full. */
#pragma once
#include "base/messages.h"
#include "base/text.h"
#include "own/diagnosis/diagnosis.h"

struct own_finding *finding_add(struct diagnosis *diagnosis, enum finding_kind kind, int line,
                                uint64_t step);
/* Runs the program again as far as the step `last`, and records the calls that are open there. */
struct own_job *record_up_to(const struct diagnosis *diagnosis, uint64_t last);

void find_not_restored(struct diagnosis *diagnosis, const struct own_recording *start);
void find_repeats(struct diagnosis *diagnosis, const struct own_recording *start);
void find_crash(struct diagnosis *diagnosis);
void find_runaway(struct diagnosis *diagnosis);
void find_where_slow(struct diagnosis *diagnosis, const struct own_recording *start);
void find_no_bound(struct diagnosis *diagnosis);
