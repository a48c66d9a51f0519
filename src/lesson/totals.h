/* totals.h: the facts that a page may quote about whole runs, which are solved in the background.
 *
 *   {total.X}     of this page's run          X: nodes, steps, cuts, cuts.RULE, iterations,
 *   {page3.X}     of page 3's run                solutions, value or answer
 *   {off.RULE}    nodes, with a switch or family off
 *   {on.RULE}     nodes, with it on
 */
#pragma once
#include "lesson/lesson.h"
#include "timeline/background_runs.h"

#define TOTALS_SECONDS 60.0

/* The runs behind a lesson's totals. */
struct totals {
    struct background_runs *background;
    double seconds;             /* after which one is given up */
    bool waiting;               /* some are still being counted */
    char given_up[FORMAT_SIZE]; /* the name of one whose run did not end, or "" */
};

/* Adds those that `template` names, and sets `waiting` or `given_up` if need be. One that is still
 * being counted reads "…", and one that was given up "?". A name that means nothing stays unset. */
void totals_add(struct totals *totals, struct template_vars *vars, const char *template,
                const struct lesson *lesson, const struct page *page);

/* Sets every such name, with no value, for suggestions. `prefix` stands in for "total.". */
void totals_name_all(const struct page *page, const char *prefix, struct template_vars *names);

/* The run behind such a fact. */
struct background_result totals_result(const struct totals *totals, const struct setup *setup,
                                       const struct page *page);
