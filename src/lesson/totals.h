/* totals.h: the facts that a page may quote about whole runs, which are solved in the background.
 *
 *   {total.X}     of this page's run          X: nodes, steps, cuts, cuts.RULE, iterations,
 *   {page3.X}     of page 3's run                solutions, value or answer
 *   {off.RULE}    nodes, with a switch or family off
 *   {on.RULE}     nodes, with it on
 */
#ifndef TOTALS_H
#define TOTALS_H
#include "lesson/lesson.h"
#include "timeline/trials.h"

/* Adds those that `template` names. One that is still being counted reads "…". Returns false while
 * any is. A name that means nothing, or whose run does not end, stays unset. */
bool totals_add(struct facts *facts, const char *template, const struct lesson *lesson,
                const struct page *page, struct trials *trials);

/* Sets every such name, with no value, for suggestions. `prefix` stands in for "total.". */
void totals_name_all(const struct page *page, const char *prefix, struct facts *names);

/* The run behind such a fact. */
struct trial totals_trial(const struct setup *setup, const struct page *page,
                          struct trials *trials);
#endif
