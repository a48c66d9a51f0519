/* outline.h: what reading a user's source tells us about its search. A run's report refers to
 * these lists by index. Every text is valid UTF-8 on one line, without control characters. */
#pragma once
#include "model/problem.h"

enum { MAX_CONDITIONS = MAX_RULES - 1, MAX_WATCHED = 24 };

/* One of the program's conditions, which is a switch. It "fires" when it stops a call or a push. */
struct own_condition {
    int line;
    const char *text; /* as the user wrote it, such as "a[i] == fail" */
    /* What happens when it fires. SKIPS is for `if (ok) dfs();`, which fires when it is false.
     * SKIPS_SEARCH is for any test that comes before the search. */
    enum own_effect {
        EFFECT_SKIPS,
        EFFECT_CONTINUES,
        EFFECT_BREAKS,
        EFFECT_RETURNS,
        EFFECT_SKIPS_SEARCH
    } effect;
    bool fires_if_false;
    bool is_goal; /* its branch records or prints a solution, so firing is no cut */
    /* What one firing takes away: one call, every later call of this node, or something between. */
    enum own_reach { REACH_ONE_CHILD, REACH_REST, REACH_SEVERAL } reach;
    /* For a test in a helper such as check(): the rule of the condition that calls the helper, and
     * otherwise NO_RULE. The test then fires in place of that condition, and has its effect. */
    int asker;
};

/* A variable whose value a run reports. */
struct own_variable {
    const char *name;
    bool changes; /* the search writes to it; otherwise it is a map or a list that it only reads */
    bool undone;  /* the search writes to it both before a recursive call and after one */
    int line;     /* of the first statement of the search that writes to it, or 0 */
};

/* A function of the search, or a search that was not chosen. */
struct own_function {
    const char *name;
    int first_line, last_line;
};

struct own_outline {
    /* A node is a call of one of `functions`, or a pop of the queue in the first of them. In a
     * search by loops, each of `functions` is a loop, a node is a turn of one, and a turn counts as
     * a call. */
    enum own_kind { SEARCH_NONE, SEARCH_CALLS, SEARCH_QUEUE, SEARCH_LOOPS } kind;
    struct own_function *functions, *others;
    int function_count, other_count;
    const char *queue; /* its name */
    enum own_order { ORDER_FIFO, ORDER_DEQUE, ORDER_PRIORITY, ORDER_STACK } order;
    struct own_condition conditions[MAX_CONDITIONS]; /* in the source's order; rule i + 1 is [i] */
    int condition_count;
    struct own_variable variables[MAX_WATCHED];
    int variable_count;
    bool has_quick_version; /* a quick plan then runs faster */
};

/* Adds up a condition's count and those of the tests in its helper. `counts` has one for each. */
static inline uint64_t own_firings(const struct own_outline *outline, const uint64_t *counts,
                                   int condition)
{
    uint64_t sum = counts[condition];
    for (int i = 0; i < outline->condition_count; i++)
        sum += outline->conditions[i].asker == condition + 1 ? counts[i] : 0;
    return sum;
}

/* The condition in the search itself: this one, or the one that calls the helper which it is in. */
static inline int own_asking(const struct own_outline *outline, int condition)
{
    int asker = outline->conditions[condition].asker;
    return asker ? asker - 1 : condition;
}
