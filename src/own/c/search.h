/* search.h: a program's search, with its conditions and its variables. All that these point to is
 * kept in the program's arena. */
#pragma once
#include "own/c/program.h"
#include "own/outline.h"

enum { MOST_COLUMNS = 8, MOST_SITES = 128, MOST_LEVELS = 24 };

/* A place where the queue is pushed to or popped from. */
struct site {
    bool is_push;
    int name;           /* the container, or the index that moves */
    int method;         /* such as push_back; NO_TOKEN for an index */
    struct range range; /* the expression that does it */
};

/* A queue is a container with methods, or else arrays with a head and a tail. */
struct queue {
    struct statement *loop;
    bool is_tested; /* the loop's condition asks whether the queue is empty */
    bool *reached;  /* by index: the functions that the loop calls */
    /* One entry may be spread over several arrays or containers, such as qx and qy. */
    int columns[MOST_COLUMNS], column_count;
    int head, tail;      /* either is NO_TOKEN if methods do its work */
    bool tail_is_inside; /* the loop tests `head <= tail` */
    enum own_order order;
    struct site sites[MOST_SITES]; /* in the source's order */
    int site_count;
};

/* The loops of a search that has neither recursion nor a queue. Each turn of one is a node. */
struct loops {
    struct statement *levels[MOST_LEVELS]; /* in the source's order */
    int count;
    bool *reached;   /* by index: the functions that the loops call */
    bool is_random;  /* as in annealing */
    bool enumerates; /* a loop goes through permutations, bit masks or half of the choices */
};

struct c_condition {
    struct own_condition about;
    struct range range;
};

struct watched {
    struct own_variable about;
    struct variable *variable;
};

struct search {
    enum own_kind kind;
    struct function *function; /* the first to be called, or the one with the queue's loop */
    const char *name;
    struct queue *queue;
    struct loops *loops;
    int score;
    /* By index: the functions whose calls are nodes, or that hold a loop or a push. */
    bool *members;
    /* For each token, how many calls or pushes come before it. */
    int *growth;
    struct c_condition conditions[MAX_CONDITIONS];
    int condition_count;
    struct watched watched[MAX_WATCHED];
    int watched_count;
    struct search *next;
};

/* search.c. Returns the program's searches, the likeliest first. */
struct search *searches_find(struct c_program *program);
bool can_be_search(const struct c_program *program, const struct function *function);
bool search_is_named(const struct c_program *program, const struct search *search,
                     const char *name);
bool search_is_likely(const struct search *search);                 /* false for the likes of gcd */
int search_growth(const struct search *search, struct range range); /* its calls or pushes */
/* Whether the token is in the search proper: a member, or the queue's loop. */
bool search_holds(const struct c_program *program, const struct search *search, int token);
/* The number by which the report knows a member. */
int search_number(const struct c_program *program, const struct search *search, int index);
bool search_has_level(const struct search *search, const struct statement *loop);

/* loops.c */
struct loops *loops_find(struct c_program *program); /* or NULL */

/* keeping.c: what a statement does with the candidate in hand. Inner loops are not looked into. */
enum {
    KEEPS_BEST = 1,
    KEEPS_MARK = 2, /* of something that is used or seen */
    KEEPS_COUNT = 4,
    KEEPS_LIST = 8,
    KEEPS_IF_RIGHT = 16, /* it counts, lists or prints the candidates that pass a test */
    KEEPS_SUM = 32,      /* a running total, so one turn depends on the last */
};
/* A variable that is declared within `scope` keeps nothing. */
unsigned keeping_of(const struct c_program *program, const struct statement *s, struct range scope);
/* Whether a branch assigns to a number that the test of its `if` compares. */
bool keeps_best(const struct c_program *program, const struct statement *branch,
                struct range scope);
/* Whether an `if` is the like of `if (change < 0) accept();`. */
bool tests_change(const struct c_program *program, const struct statement *s);
void find_tables(struct c_program *program); /* sets `is_table` and `worked_out` */
bool fills_table(const struct tokens *tokens, int at, const void *unused); /* as dp[i] = dp[j] */
bool draws_at_random(const struct c_program *program, struct range range);

/* queue.c */
struct queue *queue_of_loop(struct c_program *program, struct statement *loop,
                            bool is_tested); /* or NULL */
bool queue_is_mentioned(const struct c_program *program, const struct queue *queue,
                        struct range range);
/* If `name` is that of an array which the index `index` subscripts, returns the `[`. */
int subscript_by(const struct tokens *tokens, int name, int index);

/* conditions.c. `original` is the user's text before preprocessing, for the labels. */
void search_find_conditions(struct c_program *program, struct search *search,
                            const struct tokens *original);
/* variables.c */
void search_find_variables(struct c_program *program, struct search *search);
int search_watches(const struct search *search, const struct variable *variable); /* or -1 */
/* Whether every recursive call passes the parameter on as it is. */
bool parameter_is_passed_on(const struct c_program *program, const struct variable *parameter);
