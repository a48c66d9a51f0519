/* problem.h: what a problem tells the rest of the program. Its messages are in
 * assets/problems/<id>.yaml. docs/architecture.md walks through adding one.
 *
 * A problem includes the header of its model, such as frontier_model.h, and those of its shapes.
 * They include this header, the input reader, the messages and tools.h. */
#pragma once
#include "base/mem.h"
#include "base/reader.h"
#include "base/template_vars.h"
#include "model/event.h"
#include "model/tools.h"

struct input;
struct picture;

/* Rules are numbered from 1, so that 0 can mean that none applies. */
enum { NO_RULE, MAX_RULES = 16 };
#define RULE(number) (1U << (number))

/* The kinds of rule. One that prunes by the best value so far must be OPTIMALITY or BOUNDS, so that
 * the memo knows not to store the value of a subtree in which that rule made a cut. */
enum family { FEASIBILITY, OPTIMALITY, REDUNDANCY, ORDERING, MEMO, BOUNDS, MISTAKE, FAMILIES };
extern const char *const family_ids[FAMILIES];

/* A rule is a pruning or an ordering that the user can switch on and off. The answer must be right
 * under every combination of rules, except those of the family MISTAKE, which show common bugs. */
struct rule {
    const char *id;
    const char *name; /* only for a rule that has no messages, such as a user's own condition */
    enum family family;
    bool extra;    /* it is beyond the core course, so a lesson starts with it off and hidden */
    bool sweeps;   /* one cut may remove a range of moves, and so save more than one subtree */
    bool costly;   /* it costs more time than it saves, so it is off by default */
    bool reshapes; /* like an ordering, it changes which moves a node has */
};

/* A parameter that --set changes: a number, or one of several names, in which case its value is the
 * name's index. `usual` is its default. An array of parameters ends with {0}. */
struct param {
    const char *id;
    const char *const *choices; /* the names, ending with NULL; or NULL for a number */
    double usual, least, most;
    bool whole;
    bool automatic;   /* the value 0, written "auto", leaves the choice to the algorithm */
    bool restarts;    /* it controls restarts, so it cannot be used when counting solutions */
    bool code_only;   /* it changes the printed program and not the run; list it last */
    const char *core; /* the value that a lesson starts with, if that is not `usual` */
};

enum goal { GOAL_FIRST, GOAL_BEST, GOAL_ALL, GOAL_COUNT /* like ALL, but prints a count */ };

extern const char *const goal_ids[GOAL_COUNT + 1];

struct algorithm {
    const char *id;
    const struct engine *engine;
    bool inexact;   /* its answer is only the best that it found */
    bool estimates; /* it is guided by a heuristic */
    const struct param *params;
};

/* One algorithm as one problem offers it. Fill in the first two fields with the algorithm's macro,
 * as in {BFS(&model), .omits = ...}. A model of the wrong kind then fails to compile. */
struct method {
    const struct algorithm *algorithm;
    union {
        const struct model *dfs;
        const struct frontier_model *frontier;
        const struct dlx_model *dlx;
        const struct local_model *local;
    } model;
    unsigned omits; /* the RULE()s that mean nothing under this algorithm */
    const struct param *params;
    bool (*suits)(const void *instance); /* NULL means that it suits every input */
    /* Optional. If the user named no algorithm, `solve` runs this method for at most this many
     * steps. If it has not finished by then, `solve` tries the next method in the list. With 0
     * steps, `solve` passes over this method, which remains the default on the screen. */
    uint64_t (*trial_steps)(const void *instance);
};

/* What a problem's callbacks may know of the run that calls them. */
struct context {
    const struct setup *setup;
    const void *in; /* the instance, as `prepare` left it */
    unsigned on;    /* the RULE()s that are switched on */
    double best;    /* the best value so far; at first infinity, or minus infinity if maximising */
    int limit;      /* the limit of this round; see `rounds` in model.h */
    bool backward;  /* the frontier engine is searching from the goal */
};

/* Returns false for NO_RULE, so a model may leave any of its rules unset. */
static inline bool rule_on(const struct context *ctx, int rule)
{
    return rule && ctx->on & RULE(rule);
}

/* How a solution counts. A model's `on_solution` returns this. */
struct solution_weight {
    uint64_t weight; /* how many solutions it stands for */
    bool wins_tie;   /* keep this solution even if its value only equals the best */
};

/* Weights must not take a count past this. A count that reaches it is printed as a lower bound. */
#define MOST_COUNTED ((uint64_t)INT64_MAX)

/* What a run has found so far. */
struct outcome {
    bool found;
    bool first_only; /* the run stops at its first solution, so `count` is not the total */
    double value;    /* the value of the best solution, or of the first if the run stops there */
    uint64_t count;  /* the sum of the solutions' weights */
    move_t *path;    /* the moves to that solution */
    int length;
    int limit;   /* its round's limit, which is over `length` only if h overestimates */
    void *state; /* that solution's state */
    size_t state_size;
    void *kept; /* `kept_size` bytes for the problem's own use, zeroed at first */
};

/* One step, with all that is needed to draw it and explain it. */
struct scene {
    const struct run *run; /* a problem reads it only through the functions of its model's header */
    const struct context *ctx;
    struct event event;
    /* The state to show. After a CUT it is the child that was cut. After BACK it is the node that
     * the search has returned to. At DONE it is the solution, if there is one. */
    const void *state;
    const move_t *path; /* the moves from the root to `state` */
    int length;
    const void *from; /* the state that event.move is made from; NULL if the event has no move */
    const struct outcome *outcome;
    bool asking;      /* a question is open, so the picture must not show what comes next */
    bool asking_pop;  /* that question is which state will be popped next */
    bool shows_masks; /* the picture is to include the bit masks; see `has_masks` */
};

/* The candidates that an ordering rule chooses among, in the order that it gives them. */
enum { MAX_RANKED = 128 };
struct ranking {
    int count;
    struct ranked {
        char label[40];
        double score;
        bool chosen;
    } items[MAX_RANKED];
};
void ranking_add(struct ranking *ranking, const char *label, double score, bool chosen);

/* Another input format, which is read only under --format since it could be mistaken for the
 * problem's own. Its messages are "formats.ID.name" and ".about". Arrays end with {0}. */
struct input_format {
    const char *id;
    /* Works like the problem's own `parse`, and also writes the input's `own_text`. */
    void (*parse)(struct reader *in, struct input *input);
};

/* Writes the short label that names a move in the tree. `from` is the state before the move. */
typedef void label_fn(const struct context *ctx, const void *from, move_t move, struct buf *out);

struct problem {
    const char *id;
    const char *kin;          /* another problem, whose messages are used where this one has none */
    const char *recording;    /* set only for a trace, to its title; such a run cannot be changed */
    const char *source;       /* set only for a user's own program, to its file's name */
    const struct rule *rules; /* set with RULES(array); entry 0 is left empty */
    int rule_end;
    const struct method *methods; /* set with METHODS(); the first that suits is the default */
    int method_count;
    enum goal goal;
    bool maximises;
    bool countable; /* goal=count is offered, since no rule loses a solution from the count */
    bool has_masks; /* under depth-first search, `draw` can add the state's bit masks */
    size_t instance_size, kept_size;

    /* Reads one input, and calls input_add() for each instance in it. */
    void (*parse)(struct reader *in, struct input *input);
    const struct input_format *formats; /* NULL if it has no others */
    /* Optional. Precomputes tables in a run's own copy of the instance. They may depend on
     * parameters and ordering rules, but not on other rules, which can change during a run. */
    void (*prepare)(void *instance, const struct setup *setup, struct arena *arena);
    /* Writes the output for the online judge, ending in a newline. It may run on any thread, so it
     * must not call message(). Default: the value as a whole number, or -1 if there is none. */
    void (*answer)(const void *instance, const struct outcome *outcome, struct buf *out);
    const char *no_answer; /* optional: the line to print instead when there is no solution */

    /* Writes a random input of the given size. `sizes` holds the least size, one that brute force
     * can check, and the largest that the online judge allows. */
    void (*random)(struct rng *rng, int size, struct buf *out);
    struct {
        int least, small, most;
    } sizes;

    label_fn *label;
    /* Optional. Sets the variables that this problem's message templates use. */
    void (*vars)(const struct scene *scene, struct template_vars *vars);
    /* Draws a step. Every step must have the same parts and as many notes, to keep the layout. */
    void (*draw)(const struct scene *scene, struct picture *picture);
    /* Optional. Lists the candidates that an ordering rule chooses among at `state`. */
    void (*rank)(const struct context *ctx, const void *state, struct ranking *ranking);
};

/* Writes the labels of a path's moves, separated by `between`. `label` gets NULL as its state. */
void write_path(label_fn *label, const struct context *ctx, const move_t *path, int length,
                const char *between, struct buf *out);

/* An `answer` for iterative deepening. It writes the limit of the round that found a solution. */
void answer_with_limit(const void *instance, const struct outcome *outcome, struct buf *out);

/* Calls `fill` unless `*done` says that it has been called. It is for a static table that all runs
 * share, since `prepare` may be called on several threads at once. */
void prepare_once(bool *done, void (*fill)(void));
/* The same for a table, `data`, that the instances of one input share. */
void prepare_shared(bool *done, void (*fill)(void *data), void *data);

#define RULES(array) .rules = (array), .rule_end = COUNT(array)
#define METHODS(...)                                                                               \
    .methods = (const struct method[])__VA_ARGS__,                                                 \
    .method_count = COUNT(((const struct method[])__VA_ARGS__))
