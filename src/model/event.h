/* event.h: one step of any engine, as ids and numbers. Text is made from it only for the screen. */
#pragma once
#include <stdint.h>

/* A problem's own code for a move. */
typedef int64_t move_t;

/* Each kind of event has an id, by which lessons, traces and messages refer to it. */
#define EVENT_KINDS(X)                                                                             \
    X(START, "start")       /* step 0, or a step of a program that was not recorded */             \
    X(ROUND, "iteration")   /* a root is entered, or a new phase begins */                         \
    X(ENTER, "enter")       /* a child becomes a node */                                           \
    X(CUT, "cut")           /* a rule cuts a child, or at depth 0 a round */                       \
    X(SOLUTION, "solution") /* the node is a solution */                                           \
    X(BETTER, "better")     /* the node is a solution, and the best so far */                      \
    X(FAIL, "fail")         /* a leaf fails a test that a rule could have made sooner */           \
    X(BACK, "back")         /* a node is left */                                                   \
    X(PUSH, "push")                                                                                \
    X(POP, "pop")                                                                                  \
    X(MEET, "meet")                                                                                \
    X(COLLECT, "collect")                                                                          \
    X(SORT, "sort")                                                                                \
    X(PAIR, "pair")                                                                                \
    X(BRANCH, "branch") /* the column to branch on is chosen */                                    \
    X(COVER, "cover")                                                                              \
    X(UNCOVER, "uncover")                                                                          \
    X(UNLINK, "unlink")                                                                            \
    X(RELINK, "relink")                                                                            \
    X(PROPOSE, "propose")                                                                          \
    X(ACCEPT, "accept")                                                                            \
    X(UPHILL, "uphill") /* a move is accepted although it makes things worse */                    \
    X(PLACE, "place")   /* a greedy choice, never undone */                                        \
    X(REJECT, "reject")                                                                            \
    X(DONE, "done") /* the last step of a run that finishes */

#define EVENT_ENUM(name, id) EVENT_##name,
enum event_kind { EVENT_KINDS(EVENT_ENUM) EVENT_KIND_COUNT };
extern const char *const event_ids[EVENT_KIND_COUNT];

struct event {
    enum event_kind kind;
    int rule;        /* for a CUT, the rule that made it */
    int depth;       /* the depth of the node entered, cut or left; a root has depth 0 */
    move_t move;     /* the move that leads to that node; for a root, the round's limit */
    double value;    /* for BETTER, the previous best; for a memo's CUT, the stored value */
    uint64_t source; /* an earlier step that this one points to, or 0 */
};
