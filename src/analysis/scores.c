#include "analysis/scores.h"

#include "base/messages.h"
#include "model/request.h"
#include "model/setup_names.h"

#include <stdlib.h>

static void add(struct scores *scores, enum score_kind kind, const struct setup *setup, unsigned on,
                int which)
{
    RESERVE(scores->rows, scores->room, scores->count + 1);
    scores->rows[scores->count] = (struct score){kind, *setup, which, 0};
    scores->rows[scores->count++].setup.on = on;
}

/* With one or two rules, some of the kinds would only repeat the others. Some of a program's own
 * conditions are the rules of its puzzle, so there it means nothing to switch off more than one. */
void scores_add_rules(struct scores *scores, const struct setup *base, const int *rules, int count)
{
    unsigned all = base->on, none = base->on;
    for (int i = 0; i < count; i++) {
        all |= RULE(rules[i]);
        none &= ~RULE(rules[i]);
    }
    int first = scores->count;
    bool singly = base->problem->source;
    add(scores, SCORE_ALL, base, all, NO_RULE);
    if (count && !singly)
        add(scores, SCORE_NONE, base, none, NO_RULE);
    for (int i = 0; i < count && (count > 1 || singly); i++)
        add(scores, SCORE_WITHOUT, base, all & ~RULE(rules[i]), rules[i]);
    for (int i = 0; i < count && count > 1 && !singly; i++)
        add(scores, SCORE_ONLY, base, none | RULE(rules[i]), rules[i]);
    for (int i = 0; i < count && count > 2 && !singly; i++)
        add(scores, SCORE_ADDED, base, none |= RULE(rules[i]), rules[i]);
    for (int row = first; row < scores->count; row++)
        for (int i = 0; i < count; i++)
            if (scores->rows[row].which == rules[i])
                scores->rows[row].number = i + 1;
}

struct setup setup_under(const struct setup *base, const struct method *method, bool core)
{
    struct setup setup = setup_new(base->problem, method);
    if (core)
        setup_keep_to_core(&setup);
    setup.goal = base->goal;
    setup.seed = base->seed;
    setup.max_steps = base->max_steps;
    setup.max_memory = base->max_memory;
    return setup;
}

static void add_choices(struct scores *scores, const struct setup *usual)
{
    const struct param *params[MAX_PARAMS];
    for (int i = 0, count = setup_params(usual, params); i < count; i++)
        for (int value = 0; params[i]->choices && params[i]->choices[value]; value++) {
            struct setup setup = *usual;
            setup.values[i] = value;
            if (value != usual->values[i] && !params[i]->code_only)
                add(scores, SCORE_CHOICE, &setup, setup.on, i);
        }
}

void scores_add_methods(struct scores *scores, const struct setup *base, void *const *instances,
                        int count, unsigned flags)
{
    for (int m = 0; m < base->problem->method_count; m++) {
        const struct method *method = &base->problem->methods[m];
        bool suits = true;
        for (int i = 0; i < count; i++)
            suits &= method_suits(method, instances[i]);
        if (!suits)
            continue;
        struct setup setup = setup_under(base, method, flags & METHODS_CORE);
        add(scores, SCORE_METHOD, &setup, setup.on, NO_RULE);
        if (method == base->method || flags & METHODS_VARIANTS)
            add_choices(scores, &setup);
    }
}

void scores_free(struct scores *scores)
{
    free(scores->rows);
    *scores = (struct scores){0};
}

static void add_choice(const struct setup *setup, int index, struct buf *out)
{
    const struct param *params[MAX_PARAMS];
    if (index >= setup_params(setup, params))
        return;
    buf_printf(out, "%s=", params[index]->id);
    setup_describe_param(setup, index, out);
}

void score_label(const struct score *score, struct buf *out)
{
    static const char *const keys[] = {"lab.rows.all", "lab.rows.none", "lab.rows.without",
                                       "lab.rows.only", "lab.rows.added"};
    const struct setup *setup = &score->setup;
    if (score->kind < SCORE_METHOD) {
        SAY(out, keys[score->kind], "rule",
            score->which ? setup_rule_message(setup, score->which, "name") : "");
        return;
    }
    buf_add(out, setup->method->algorithm->id);
    if (score->kind == SCORE_CHOICE) {
        buf_add(out, " ");
        add_choice(setup, score->which, out);
    }
}

/* Begins the next item of the list that starts at `start`, and returns `out`. */
static struct buf *next_item(struct buf *out, size_t start)
{
    buf_add(out, out->length > start ? message("names.separator") : "");
    return out;
}

void describe_difference(const struct setup *base, const struct setup *changed, struct buf *out)
{
    size_t start = out->length;
    if (base->method != changed->method) {
        buf_add(out, setup_algorithm_name(changed));
        return;
    }
    unsigned flipped = base->on ^ changed->on;
    for (int on = 0; on < 2; on++) {
        unsigned rules = flipped & (on ? changed->on : ~changed->on);
        const char *name = rules & (rules - 1)
                               ? SAID("lab.switches", "count", NUM(__builtin_popcount(rules)))
                               : "";
        if (rules)
            SAY(next_item(out, start), on ? "lab.rows.with" : "lab.rows.without", "rule",
                *name ? name
                      : SAID("lab.rows.quoted", "rule",
                             setup_rule_message(changed, __builtin_ctz(rules), "name")));
    }
    struct arena arena = {0};
    struct request request = request_between(base, changed, &arena);
    for (int i = 0; i < request.count; i++)
        if (request.wishes[i].kind == WISH_SET)
            setup_describe_setting(changed, request.wishes[i].name, request.wishes[i].value,
                                   next_item(out, start));
    request_free(&request);
    arena_free(&arena);
    if (base->seed != changed->seed)
        setup_describe_setting(changed, "seed", FORMAT("%llu", (unsigned long long)changed->seed),
                               next_item(out, start));
}
