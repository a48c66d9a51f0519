/* engine.h: a user's program as one more engine, so that the timeline and the panes serve it as
 * they do any search. A move is the number of the step that made it.
 *
 * A run that rewinds reads a "page": a recording with a window of steps in full. The first page is
 * also the "census", which goes on to count the whole program and leaves marks. Outside its window
 * a run is `unrecorded`: it has the right step, but counts only as of the last mark. The player
 * then asks for a page around that step. A run that does not rewind only counts, on any thread. */
#pragma once
#include "engine/run.h"
#include "own/job.h"

struct problem own_problem(enum own_kind kind); /* the program then adds its name and its rules */

/* The rest is for runs that rewind. */
const struct own_recording *own_recording(const struct run *run); /* of its page */
const struct own_job *own_census(const struct run *run);
/* The run's last step, or NULL if it was not written. At the end it is the program's last step. */
const struct own_step *own_step(const struct run *run);
const struct own_step *own_call(const struct run *run, int depth); /* an open call's first step */
bool own_repeats(const struct run *run); /* false once two runs of the program have disagreed */

/* Whether the run is outside its window or near an edge, and so should get another page. */
bool own_wants_page(const struct run *run);
/* Works a little on the page around the run's step. Once that is ready, returns a new run of it at
 * step 0, and otherwise NULL. */
struct run *own_next_page(const struct run *run);
/* The last step before the run's own at which its counts were known exactly. */
uint64_t own_exact_before(const struct run *run);

/* The label of a step's node, and the step itself as a call, such as "dfs(k=2)". */
void own_write_label(const struct own_recording *recording, const struct own_step *step,
                     struct buf *out);
bool own_labelled_by_arguments(const struct own_recording *recording, const struct own_step *step);
void own_write_call(const struct own_recording *recording, const struct own_step *step,
                    struct buf *out);
/* The same, with or without the arguments' names. A turn of a loop reads "L12 i=3". */
void own_write_node(const struct own_recording *recording, const struct own_step *step, bool names,
                    struct buf *out);
void own_write_loops(const struct own_outline *outline,
                     struct buf *out); /* "the loop on line 12" */
/* Writes what a program printed as text that is safe to show, with its line ends. */
void own_write_output(const struct buf *output, struct buf *out);
const char *own_explain(const struct scene *scene, struct template_vars *vars);
