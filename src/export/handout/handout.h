/* handout.h: lessons as one HTML document, to be read on a phone or printed. docs/handouts.md says
 * what it holds. */
#pragma once
#include "lesson/course/playlist.h"
#include "ui/viewer/viewer.h"

struct handout;

/* With a playlist, which is borrowed, each lesson that is added is a chapter. With NULL, the
 * handout takes one lesson, and has that lesson's title. */
struct handout *handout_new(const struct playlist *playlist);

/* Adds the viewer's lesson from its open page on, or its round of practice, or its run. The viewer
 * must be the top screen, and is moved on. With `at_step`, a run is shown at its present step.
 * Returns false if it had to stop at a page whose run took too long. */
bool handout_add(struct handout *handout, struct viewer *viewer, bool at_step);
void handout_add_homework(struct handout *handout); /* that of the playlist, if it sets any */

/* Appends the whole file, and frees the handout. With NULL for `out`, it only frees it. */
void handout_finish(struct handout *handout, struct buf *out);
