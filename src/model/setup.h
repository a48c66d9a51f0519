/* setup.h: the choices that, with an instance, decide every step of a run. It owns no memory. */
#pragma once
#include "model/problem.h"

enum { MAX_PARAMS = 12 };
#define USUAL_MAX_MEMORY ((size_t)2 << 30)

struct setup {
    const struct problem *problem;
    const struct method *method;
    unsigned on; /* the RULE()s that are switched on */
    enum goal goal;
    double values[MAX_PARAMS]; /* the parameters, in the order of setup_params() */
    uint64_t seed;
    uint64_t max_steps; /* UINT64_MAX means no limit */
    size_t max_memory;
};

/* Returns a setup in which everything has its default. */
struct setup setup_new(const struct problem *problem, const struct method *method);
/* Switches on only the core prunings and sets each parameter's core value, as a lesson does. */
void setup_keep_to_core(struct setup *setup);

bool method_suits(const struct method *method, const void *instance);
const struct method *method_usual(const struct problem *problem, const void *instance);
const struct method *method_find(const struct problem *problem, const char *id,
                                 struct source_pos pos, struct error *err);

static inline bool setup_uses(const struct setup *setup, const struct engine *engine)
{
    return setup->method->algorithm->engine == engine;
}

const char *setup_engine_id(const struct setup *setup);

/* These return sets of RULE()s, without those that the setup's method omits. */
unsigned setup_rules(const struct setup *setup);
unsigned setup_family(const struct setup *setup, enum family family);
unsigned setup_prunings(const struct setup *setup); /* all but the mistakes */
unsigned setup_extras(const struct setup *setup);
/* The switches that are on and that may change the tree itself, and not only cut parts off it. */
unsigned setup_shaping_rules(const struct setup *setup);

/* Finds the set of rules that `name` stands for: a rule's id, a family or "all". */
bool setup_rules_named(const struct setup *setup, const char *name, unsigned *rules,
                       struct source_pos pos, struct error *err);

/* Lists the algorithm's parameters and then the method's, and returns how many there are. */
int setup_params(const struct setup *setup, const struct param *params[static MAX_PARAMS]);
int param_choices(const struct param *param); /* how many names it has; 0 for a number */
/* Returns the value of a parameter, or `absent` if this algorithm has none of that name. */
double setup_param(const struct setup *setup, const char *id, double absent);
void setup_describe_param(const struct setup *setup, int index, struct buf *out);

/* Sets "goal" or a parameter from the user's text. */
bool setup_set(struct setup *setup, const char *key, const char *text, struct source_pos pos,
               struct error *err);

bool setup_equal(const struct setup *a, const struct setup *b);

/* Returns true if a complete run is sure to give the right answer. */
bool setup_exact(const struct setup *setup);

/* Looks a key up in the messages of the problem, its `kin`, the algorithm's engine and "search", in
 * that order. Returns NULL if none has it. */
const char *setup_message(const struct setup *setup, const char *key);
const char *setup_algorithm_name(const struct setup *setup);
const char *setup_rule_message(const struct setup *setup, int rule, const char *field);

/* Lists the ids of the questions under "asks" in those messages, and returns how many there are. */
enum { MAX_ASKS = 24 };
int setup_asks(const struct setup *setup, const char *ids[static MAX_ASKS]);
