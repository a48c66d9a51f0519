/* finder.h: what the files that find a search's conditions share. */
#pragma once
#include "own/c/search.h"

enum { MOST_PARTS = 32, MOST_FOUND = 256 };

/* A condition, split at its outermost || or &&. */
struct parts {
    struct range list[MOST_PARTS];
    int count;
};

/* The parts from `first` to `last` of one statement's test. */
struct found {
    const struct statement *statement;
    int first, last;
    struct range range;
    struct own_condition about;
    bool looks_back; /* it compares with the best answer so far, or looks in a memo */
    int asked_at;    /* for a test in a helper, the first token of the condition that calls it */
};

struct finder {
    struct c_program *program;
    const struct tokens *tokens;
    const struct search *search;
    struct found list[MOST_FOUND];
    int count;
};

/* conditions.c */
struct range test_of(const struct statement *s); /* of an `if` or a loop, or what `return` gives */
/* Adds the parts of the statement's test from `first` on, up to the first that holds a call. */
void add_parts(struct finder *f, const struct statement *s, struct own_condition about, int first);
bool consider_if(struct finder *f, const struct statement *s); /* false if it stops nothing */

/* Each of these has a file of its own, and adds conditions. */
void consider_trial(struct finder *f, const struct statement *s); /* an `if` in a loop's turn */
void find_early_tests(struct finder *f);
void find_helper_tests(struct finder *f);

/* parts.c */
struct parts parts_of(const struct tokens *t, struct range range, bool at_and);
/* Returns how many parts from `first` on are a test of coordinates, each bounded on both sides. */
int range_test_length(const struct tokens *t, const struct parts *parts, int first);

/* branches.c */
/* How a branch ends. EFFECT_SKIPS means that it does not jump. */
enum own_effect branch_ending(const struct tokens *t, const struct statement *branch);
/* Counts the calls or pushes in a statement. One in a loop counts as several. */
int children_in(const struct search *search, const struct statement *s);
/* Counts the calls or pushes that a jump from inside `s` skips. */
int children_skipped(const struct finder *f, const struct statement *s, enum own_effect jump);
enum own_reach reach_of(const struct finder *f, const struct statement *s, enum own_effect effect,
                        int children);

/* goals.c */
bool is_goal(const struct finder *f, const struct statement *s, const struct statement *branch,
             enum own_effect effect);
/* Whether everything that `range` joins with && looks at the best answer so far, or in a memo. */
bool looks_back(const struct finder *f, const struct statement *s, struct range range);
void unmark_prunings(struct finder *f);
void unmark_shortcuts(struct finder *f);

/* labels.c. `original` is the user's text before preprocessing. */
struct c_condition condition_of(const struct finder *f, const struct found *found,
                                const struct tokens *original);
