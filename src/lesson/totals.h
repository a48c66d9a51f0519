/* totals.h: the counts of whole runs that a page may quote. They are counted in the background.
 *
 *   {total.X}     of this page's run          X: nodes, steps, cuts, cuts.RULE, iterations,
 *   {page3.X}     of page 3's run                solutions, value or answer
 *   {off.RULE}    nodes, with a switch or family off
 *   {on.RULE}     nodes, with it on */
#pragma once
#include "lesson/lesson.h"
#include "timeline/background_runs.h"

#define TOTALS_SECONDS 60.0

/* The state of the background runs that count a lesson's totals. */
struct totals {
    struct background_runs *background;
    double seconds;             /* a run is given up after this long */
    bool waiting;               /* some runs are still going */
    char given_up[FORMAT_SIZE]; /* the name of a total whose run was given up, or "" */
};

/* Adds the totals that `template` names to `vars`, and updates `waiting` and `given_up`. A total is
 * "…" while it is being counted, and "?" if it was given up. An unknown name stays unset. */
void totals_add(struct totals *totals, struct template_vars *vars, const char *template,
                const struct lesson *lesson, const struct page *page);

/* Adds the name of every total to `names`, for spelling suggestions. `prefix` replaces "total.". */
void totals_name_all(const struct page *page, const char *prefix, struct template_vars *names);

/* The background run that counts the totals of this setup on the page's instance. */
struct background_result totals_result(const struct totals *totals, const struct setup *setup,
                                       const struct page *page);
