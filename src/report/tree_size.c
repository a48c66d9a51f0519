#include "report/tree_size.h"

#include "base/messages.h"
#include "report/score_table.h"

#include <string.h>

/* The screen names the rules. A command gives their ids, ready to follow --off. */
static void list_switches(const struct setup *setup, unsigned rules, bool names, struct buf *out)
{
    for (int rule = 1; rule < setup->problem->rule_end; rule++) {
        if (!(rules & RULE(rule)))
            continue;
        buf_add(out, !out->length ? "" : names ? message("names.separator") : ",");
        if (names)
            SAY(out, "names.quoted", "name", setup_rule_message(setup, rule, "name"));
        else
            buf_add(out, setup->problem->rules[rule].id);
    }
}

static const char *verdict_key(const struct tree_size *estimate, const struct run *counted,
                               double high)
{
    static const char *const obstacles[] = {[OBSTACLE_FIRST] = "lab.estimate.stops-early",
                                            [OBSTACLE_ROUNDS] = "lab.estimate.rounds",
                                            [OBSTACLE_LEARNING] = "lab.estimate.learns"};
    if (tree_size_obstacle(counted))
        return obstacles[tree_size_obstacle(counted)];
    if (estimate->probes <= 1)
        return "lab.estimate.one";
    bool missed = (double)counted->tally.nodes > 2 * high;
    return missed || tree_size_is_rough(estimate) ? "lab.estimate.rough" : "lab.estimate.mean";
}

void tree_size_verdict(const struct tree_size *estimate, const struct run *counted, double speed,
                       bool on_screen, struct buf *out)
{
    struct template_vars vars = {0};
    struct buf rules = {0};
    double low, high;
    tree_size_interval(estimate, &low, &high);
    list_switches(counted->setup, tree_size_learning_rules(counted->setup), on_screen, &rules);
    vars_set(&vars, "algorithm",
             on_screen ? setup_algorithm_name(counted->setup)
                       : counted->setup->method->algorithm->id);
    vars_set(&vars, "rules", buf_text(&rules));
    vars_set(&vars, "probes", GROUPED(estimate->probes));
    vars_set(&vars, "mean", SHORT_COUNT(estimate->mean));
    vars_set(&vars, "low", SHORT_COUNT(low));
    vars_set(&vars, "high", SHORT_COUNT(high));
    vars_set(&vars, "time", speed > 0 ? DURATION(estimate->mean / speed) : "");
    const char *key = verdict_key(estimate, counted, high);
    template_fill(&vars, message(key), on_screen, out);
    if (!strcmp(key, "lab.estimate.mean") && speed > 0)
        template_fill(&vars, message("lab.estimate.time"), on_screen, out);
    vars_free(&vars);
    buf_free(&rules);
}
