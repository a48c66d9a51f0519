/* outline.h: what reading a user's source tells us about its search. A run's report refers to
 * these lists by index. Every text is valid UTF-8 on one line, without control characters. */
#pragma once
#include "model/problem.h"

enum { MAX_CONDITIONS = MAX_RULES - 1, MAX_WATCHED = 24 };

/* One of the program's conditions, which is a switch. It "fires" when it stops a call or a push. */
struct own_condition {
    int line;
    const char *text; /* as the user wrote it, such as "a[i] == fail" */
    /* What happens when it fires. SKIPS is for `if (ok) dfs();`, which fires when it is false. */
    enum own_effect { EFFECT_SKIPS, EFFECT_CONTINUES, EFFECT_BREAKS, EFFECT_RETURNS } effect;
    bool fires_if_false;
    bool is_goal; /* its branch records or prints a solution, so firing is no cut */
    /* What one firing takes away: one call, every later call of this node, or something between. */
    enum own_reach { REACH_ONE_CHILD, REACH_REST, REACH_SEVERAL } reach;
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
    /* A node is a call of one of `functions`, or a pop of the queue in the first of them. */
    enum own_kind { SEARCH_NONE, SEARCH_CALLS, SEARCH_QUEUE } kind;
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
