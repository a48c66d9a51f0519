/* problem.h: what a problem tells the rest of the program. Its words are in
 * assets/problems/<id>.yaml. docs/architecture.md walks through adding one.
 *
 * A problem includes the header of its model, such as frontier_model.h, and those of its shapes.
 * They bring in this one, the reader, the catalogue of messages and tools.h. */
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

enum family { FEASIBILITY, OPTIMALITY, REDUNDANCY, ORDERING, MEMO, BOUNDS, MISTAKE, FAMILIES };
extern const char *const family_ids[FAMILIES];

/* A switch. Each, except a mistake, must leave the answer right alone and in any company. */
struct rule {
    const char *id;
    enum family family;
    bool extra;  /* beyond the core course: a lesson starts with it off and hidden */
    bool sweeps; /* one cut may stand for a range of moves, so it saves at least its own subtree */
    bool costly; /* not worth its time, so off by default */
};

/* A number, or one of several names, that --set changes. Arrays end with a zeroed entry. */
struct param {
    const char *id;
    const char *const *choices; /* ends with NULL; the value is an index. NULL for a number */
    double usual, least, most;
    bool whole;
    bool automatic;   /* the value 0, written "auto", leaves the choice to the algorithm */
    bool restarts;    /* it sets when to start again, which a search that counts cannot do */
    const char *core; /* what a lesson starts with, if `usual` is beyond the core course */
};

enum goal { GOAL_FIRST, GOAL_BEST, GOAL_ALL, GOAL_COUNT /* ALL, but prints only the count */ };

extern const char *const goal_ids[GOAL_COUNT + 1];

struct algorithm {
    const char *id;
    const struct engine *engine;
    bool inexact;   /* its answer is only the best that it found */
    bool estimates; /* it is guided by an h */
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
    bool (*suits)(const void *instance); /* NULL: every input */
    /* Optional. When `solve` chose this method itself, it gives it so many steps, and then turns to
     * the next method in the list. */
    uint64_t (*trial_steps)(const void *instance);
};

/* What a problem's callbacks may know of the run that calls them. */
struct context {
    const struct setup *setup;
    const void *in; /* the instance, as `prepare` left it */
    unsigned on;    /* the RULE()s that are switched on */
    double best;    /* the best value so far; the worst infinity before there is one */
    int limit;      /* of this round */
    bool backward;  /* the frontier engine is searching from the goal */
};

/* False for NO_RULE, so a model may leave any of its rules unset. */
static inline bool rule_on(const struct context *ctx, int rule)
{
    return rule && ctx->on & RULE(rule);
}

/* What a problem makes of a solution. */
struct solution_weight {
    uint64_t weight; /* how many solutions it stands for */
    bool wins_tie;   /* keep it, though its value only equals the best */
};

/* What a run has found so far. */
struct outcome {
    bool found;
    bool first_only; /* the run stops at its first solution, so `count` is no total */
    double value;    /* of the best solution, or of the first; moves, if the problem has no value */
    uint64_t count;  /* solutions, each with its weight */
    move_t *path;    /* the moves to that solution */
    int length;
    int limit;   /* of the round that found it: over `length` only if h overestimates */
    void *state; /* that solution */
    size_t state_size;
    void *kept; /* the problem's own record: `kept_size` bytes, zeroed at first */
};

/* One step, laid out for drawing and explaining. */
struct scene {
    const struct run *run; /* a problem reads it only through the functions of its model's header */
    const struct context *ctx;
    struct event event;
    /* The state to show. After a CUT it is the child that was refused; after BACK, the node
     * returned to; at DONE, the solution if there is one. */
    const void *state;
    const move_t *path; /* the moves from the root to `state` */
    int length;
    const void *from; /* the state that event.move is made from; NULL if the event has no move */
    const struct outcome *outcome;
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

/* A public layout that could be mistaken for the judge's, and so is read only under --format. Its
 * words are "formats.ID.name" and ".about". Arrays end with a zeroed entry. */
struct input_format {
    const char *id;
    /* Like the problem's own `parse`, and also writes the input's `own_text`. */
    void (*parse)(struct reader *in, struct input *input);
};

/* Writes a few cells that name a move in the tree. */
typedef void label_fn(const struct context *ctx, const void *from, move_t move, struct buf *out);

struct problem {
    const char *id;
    const char *kin;          /* another problem whose words fill the gaps in this one's */
    const char *recording;    /* a trace's title. Nothing can change such a run, or add to it */
    const struct rule *rules; /* RULES(array), with entry 0 left empty */
    int rule_end;
    const struct method *methods; /* METHODS({{...}, {...}}); the default is the first that suits */
    int method_count;
    enum goal goal;
    bool maximises;
    bool countable; /* no rule drops a solution without counting it, so goal=count is right */
    size_t instance_size, kept_size;

    /* Reads one input, with input_add() for each instance in it. */
    void (*parse)(struct reader *in, struct input *input);
    const struct input_format *formats; /* NULL if it has no others */
    /* Optional. Fills in the tables of a run's own copy of the instance. Only parameters and
     * ordering rules may shape them: other switches can change in mid-run. */
    void (*prepare)(void *instance, const struct setup *setup, struct arena *arena);
    /* The judge's output, ending in a newline. May run on any thread, so it uses no message().
     * Default: the value as a whole number, or -1 if there is no solution. */
    void (*answer)(const void *instance, const struct outcome *outcome, struct buf *out);
    const char *no_answer; /* Optional. The line to print, in place of that, if there is none. */

    /* Writes a random input. `sizes` are the least, one that brute force can check, and the
     * judge's largest. */
    void (*random)(struct rng *rng, int size, struct buf *out);
    struct {
        int least, small, most;
    } sizes;

    label_fn *label;
    /* Optional. The values that this problem's templates use. */
    void (*vars)(const struct scene *scene, struct template_vars *vars);
    /* Must give the same parts and as many notes at every step, so that the layout stands still. */
    void (*draw)(const struct scene *scene, struct picture *picture);
    /* Optional. The choice that an ordering rule faces at `state`. */
    void (*rank)(const struct context *ctx, const void *state, struct ranking *ranking);
};

/* The labels of a path's moves, for a `label` that needs no state, with `between` between them. */
void write_path(label_fn *label, const struct context *ctx, const move_t *path, int length,
                const char *between, struct buf *out);

/* An `answer` for deepening: the limit of the round that found a solution. */
void answer_with_limit(const void *instance, const struct outcome *outcome, struct buf *out);

/* Calls `fill` unless `*done` says that it has been called. It is for a static table that all runs
 * share, since `prepare` may be called on several threads at once. */
void prepare_once(bool *done, void (*fill)(void));

#define RULES(array) .rules = (array), .rule_end = COUNT(array)
#define METHODS(...)                                                                               \
    .methods = (const struct method[])__VA_ARGS__,                                                 \
    .method_count = COUNT(((const struct method[])__VA_ARGS__))
