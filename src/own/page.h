/* page.h: the recordings behind the runs that rewind. Only the engine uses this; see engine.h. */
#pragma once
#include "own/engine.h"

struct own_census {
    int users;
    struct own_job *job;
    bool differs; /* a page has disagreed with it */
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
unsigned page_rules_off(const struct run *run);

static inline struct own_page *page_of(const struct run *run)
{
    return run->shared->tables;
}
