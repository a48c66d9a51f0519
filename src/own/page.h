/* page.h: the recordings behind the runs that rewind. Only the engine uses this; see engine.h. */
#pragma once
#include "own/engine.h"

struct own_census {
    int users;
    struct own_job *job;
    bool differs; /* a page has disagreed with it */
    /* A run that finds the marks which the census lacks, after its mark `gap`; or NULL. */
    struct own_job *filler;
    int32_t gap;
    struct own_usage *usage;
};

struct own_page {
    struct own_census *census;
    struct own_job *job;     /* the census's own, for the first page */
    uint64_t from, to;       /* the window */
    struct own_page *next;   /* a page that is being recorded to replace this one, or NULL */
    struct own_usage *usage; /* NULL until a pane asks; the first page has the census's */
};

struct own_page *page_first(const struct run *run);
void page_free(void *page); /* accepts NULL */
size_t page_bytes(const void *page);
uint64_t page_spacing(const struct run *run); /* the steps between two marks */
unsigned page_rules_off(const struct run *run);
/* Starts a run that goes quickly to a mark of the census. `plan` says what it does from there. */
struct own_job *page_job_from(const struct run *run, int32_t mark, struct own_plan plan);
void page_compare(struct own_census *census, const struct own_job *job); /* may set `differs` */

/* gaps.c. The census leaves no mark within a subtree that it hands to the quick version. */
bool census_has_gap(const struct run *run, uint64_t step);  /* where that step's page needs marks */
void census_fill_gap(const struct run *run, uint64_t step); /* works a little on it */

static inline struct own_page *page_of(const struct run *run)
{
    return run->shared->tables;
}
