#include "model/setup.h"

#include "base/number.h"
#include "base/yaml.h"

#include <assert.h>
#include <math.h>

static unsigned rules_where(const struct setup *setup, unsigned families, bool extra, bool costly)
{
    unsigned found = 0;
    for (int i = 1; i < setup->problem->rule_end; i++) {
        const struct rule *rule = &setup->problem->rules[i];
        if (families >> rule->family & 1 || (extra && rule->extra) || (costly && rule->costly))
            found |= RULE(i);
    }
    return found & ~setup->method->omits;
}

unsigned setup_rules(const struct setup *setup)
{
    return rules_where(setup, ~0U, false, false);
}

unsigned setup_family(const struct setup *setup, enum family family)
{
    return rules_where(setup, 1U << family, false, false);
}

unsigned setup_prunings(const struct setup *setup)
{
    return setup_rules(setup) & ~setup_family(setup, MISTAKE);
}

unsigned setup_extras(const struct setup *setup)
{
    return rules_where(setup, 0, true, false);
}

unsigned setup_shaping_rules(const struct setup *setup)
{
    unsigned rules = setup_family(setup, ORDERING) | setup_family(setup, MISTAKE);
    for (int i = 1; i < setup->problem->rule_end; i++)
        rules |= setup->problem->rules[i].reshapes ? RULE(i) : 0;
    return rules & setup->on;
}

struct setup setup_new(const struct problem *problem, const struct method *method)
{
    assert(problem->rule_end <= MAX_RULES);
    struct setup setup = {.problem = problem,
                          .method = method,
                          .goal = problem->goal,
                          .seed = 1,
                          .max_steps = UINT64_MAX,
                          .max_memory = USUAL_MAX_MEMORY};
    setup.on = setup_prunings(&setup) & ~rules_where(&setup, 0, false, true);
    const struct param *params[MAX_PARAMS];
    for (int i = setup_params(&setup, params); i--;)
        setup.values[i] = params[i]->usual;
    return setup;
}

bool method_suits(const struct method *method, const void *instance)
{
    return !method->suits || method->suits(instance);
}

const struct method *method_usual(const struct problem *problem, const void *instance)
{
    int i = 0;
    while (i < problem->method_count - 1 && !method_suits(&problem->methods[i], instance))
        i++;
    return &problem->methods[i];
}

const struct method *method_find(const struct problem *problem, const char *id,
                                 struct source_pos pos, struct error *err)
{
    struct names names = {.given = id};
    for (int i = 0; i < problem->method_count; i++)
        if (names_offer(&names, problem->methods[i].algorithm->id))
            return &problem->methods[i];
    names_fail(&names, "errors.kinds.algorithm", pos, err);
    return NULL;
}

bool setup_rules_named(const struct setup *setup, const char *name, unsigned *rules,
                       struct source_pos pos, struct error *err)
{
    struct names names = {.given = name};
    bool known = names_offer(&names, "all");
    *rules = known ? setup_prunings(setup) : 0;
    /* A rule that only the problem's other algorithms use is accepted, and has no effect. */
    for (int i = 1; i < setup->problem->rule_end; i++)
        if (names_offer(&names, setup->problem->rules[i].id)) {
            *rules |= RULE(i) & setup_rules(setup);
            known = true;
        }
    for (enum family family = 0; family < FAMILIES; family++)
        if (names_offer(&names, family_ids[family])) {
            *rules |= setup_family(setup, family);
            known = true;
        }
    return known || names_fail(&names, "errors.kinds.switch", pos, err);
}

int setup_params(const struct setup *setup, const struct param *params[static MAX_PARAMS])
{
    const struct param *lists[] = {setup->method->algorithm->params, setup->method->params};
    int count = 0;
    for (int i = 0; i < COUNT(lists); i++)
        for (const struct param *param = lists[i]; param && param->id; param++) {
            int at = 0; /* a method's parameter replaces the algorithm's of the same id */
            while (at < count && strcmp(params[at]->id, param->id) != 0)
                at++;
            assert(at < MAX_PARAMS);
            params[at] = param;
            count = MAX(count, at + 1);
        }
    return count;
}

int param_choices(const struct param *param)
{
    int count = 0;
    while (param->choices && param->choices[count])
        count++;
    return count;
}

double setup_param(const struct setup *setup, const char *id, double absent)
{
    const struct param *params[MAX_PARAMS];
    for (int i = setup_params(setup, params); i--;)
        if (!strcmp(params[i]->id, id))
            return setup->values[i];
    return absent;
}

void setup_describe_param(const struct setup *setup, int index, struct buf *out)
{
    const struct param *params[MAX_PARAMS];
    if (index >= setup_params(setup, params))
        return;
    if (params[index]->choices)
        buf_add(out, params[index]->choices[(int)setup->values[index]]);
    else if (params[index]->automatic && setup->values[index] == 0)
        buf_add(out, "auto");
    else
        buf_printf(out, "%.12g", setup->values[index]);
}

static bool set_goal(struct setup *setup, const char *text, struct source_pos pos,
                     struct error *err)
{
    struct names names = {.given = text};
    for (enum goal goal = GOAL_FIRST; goal <= GOAL_COUNT; goal++) {
        bool offered = goal == GOAL_FIRST || goal == setup->problem->goal ||
                       (goal == GOAL_COUNT && setup->problem->countable);
        if (offered && names_offer(&names, goal_ids[goal])) {
            setup->goal = goal;
            return true;
        }
    }
    return names_fail(&names, "errors.kinds.value", pos, err);
}

static bool read_value(const struct param *param, const char *text, double *value,
                       struct source_pos pos, struct error *err)
{
    if (param->choices) {
        struct names names = {.given = text};
        for (int i = 0; param->choices[i]; i++)
            if (names_offer(&names, param->choices[i])) {
                *value = i;
                return true;
            }
        return names_fail(&names, "errors.kinds.value", pos, err);
    }
    double number = 0;
    bool automatic = param->automatic && !strcmp(text, "auto");
    if (!automatic && (!number_real(text, &number) || number < param->least ||
                       number > param->most || (param->whole && number != floor(number))))
        return FAIL(err, pos, param->whole ? "errors.param-whole" : "errors.param-range", "name",
                    param->id, "text", text, "least", FORMAT("%.12g", param->least), "most",
                    FORMAT("%.12g", param->most));
    *value = number;
    return true;
}

/* A search that starts again would count some solutions twice, so it can only look for one. */
static bool restarts_fit_goal(const struct setup *setup, struct source_pos pos, struct error *err)
{
    const struct param *params[MAX_PARAMS];
    for (int i = setup_params(setup, params); i--;)
        if (params[i]->restarts && setup->values[i] > 0 && setup->goal >= GOAL_ALL)
            return FAIL(err, pos, "errors.restarts", "name", params[i]->id, "goal",
                        goal_ids[setup->goal]);
    return true;
}

bool setup_set(struct setup *setup, const char *key, const char *text, struct source_pos pos,
               struct error *err)
{
    struct names names = {.given = key};
    if (names_offer(&names, "goal"))
        return set_goal(setup, text, pos, err) && restarts_fit_goal(setup, pos, err);
    const struct param *params[MAX_PARAMS];
    int count = setup_params(setup, params), i = 0;
    while (i < count && !names_offer(&names, params[i]->id))
        i++;
    if (i == count)
        return names_fail(&names, "errors.kinds.parameter", pos, err);
    if (!read_value(params[i], text, &setup->values[i], pos, err))
        return false;
    if (params[i]->restarts && setup->values[i] > 0 && setup->goal == GOAL_ALL)
        setup->goal = GOAL_FIRST;
    return restarts_fit_goal(setup, pos, err);
}

void setup_keep_to_core(struct setup *setup)
{
    setup->on = setup_prunings(setup) & ~setup_extras(setup);
    const struct param *params[MAX_PARAMS];
    struct error err;
    for (int i = setup_params(setup, params); i--;)
        if (params[i]->core)
            read_value(params[i], params[i]->core, &setup->values[i], (struct source_pos){0}, &err);
}

bool setup_exact(const struct setup *setup)
{
    bool stops_early = setup->goal == GOAL_FIRST && setup->problem->goal == GOAL_BEST;
    return !setup->method->algorithm->inexact && !stops_early &&
           !(setup->on & setup_family(setup, MISTAKE));
}

bool setup_equal(const struct setup *a, const struct setup *b)
{
    for (int i = 0; i < MAX_PARAMS; i++)
        if (a->values[i] != b->values[i])
            return false;
    return a->method == b->method && a->problem == b->problem && a->on == b->on &&
           a->goal == b->goal && a->seed == b->seed && a->max_steps == b->max_steps &&
           a->max_memory == b->max_memory;
}

enum { TOPICS = 4 };

static const char *topic(const struct setup *setup, int index)
{
    const char *topics[TOPICS] = {setup->problem->id, setup->problem->kin, setup_engine_id(setup),
                                  "search"};
    return topics[index] ? topics[index] : "";
}

const char *setup_message(const struct setup *setup, const char *key)
{
    const char *text = NULL;
    for (int i = 0; i < TOPICS && !text; i++)
        text = message_find(FORMAT("%s.%s", topic(setup, i), key));
    return text;
}

int setup_asks(const struct setup *setup, const char *ids[static MAX_ASKS])
{
    int count = 0;
    for (int i = 0; i < TOPICS; i++) {
        const struct yaml *asks = message_node(FORMAT("%s.asks", topic(setup, i)));
        for (const struct yaml *ask = asks ? asks->first : NULL; ask; ask = ask->next) {
            int at = 0;
            while (at < count && strcmp(ids[at], ask->key->text) != 0)
                at++;
            if (at == count && count < MAX_ASKS)
                ids[count++] = ask->key->text;
        }
    }
    return count;
}

const char *setup_algorithm_name(const struct setup *setup)
{
    const char *id = setup->method->algorithm->id;
    const char *name = setup_message(setup, FORMAT("algorithms.%s", id));
    return name ? name : id;
}

const char *setup_rule_message(const struct setup *setup, int rule, const char *field)
{
    if (setup->problem->rules[rule].name)
        return setup->problem->rules[rule].name;
    const char *text =
        setup_message(setup, FORMAT("rules.%s.%s", setup->problem->rules[rule].id, field));
    return text ? text : MESSAGE_MISSING;
}
