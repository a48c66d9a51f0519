/* arguments.c: why a rule's cut is safe, and why a rule did not cut. Questions use both. */
#include "base/messages.h"
#include "engine/dfs/dfs.h"
#include "engine/dfs/view.h"
#include "engine/memo.h"

#include <math.h>

static const struct model *model_of(const struct scene *scene)
{
    return ((const struct dfs *)scene->run)->model;
}

/* What the rule assumes that the rest of a solution adds; NAN if it is not that kind of rule. */
static double bound_of(const struct scene *scene, int rule)
{
    const struct model *model = model_of(scene);
    return model->bound ? model->bound(scene->ctx, scene->state, rule) : (double)NAN;
}

/* Returns NULL if the rule's family does not settle which argument it rests on. */
static const char *argument_of(const struct scene *scene, int rule)
{
    const struct model *model = model_of(scene);
    enum family family = scene->run->setup->problem->rules[rule].family;
    if (family == FEASIBILITY)
        return "invalid";
    if (family == REDUNDANCY || rule == model->memo_rule || rule == model->dominance_rule)
        return "repeated";
    bool compares = family == OPTIMALITY || (family == BOUNDS && !isnan(bound_of(scene, rule)));
    return compares && scene->run->outcome.found && !((const struct dfs *)scene->run)->deepening
               ? "worse"
               : NULL;
}

void dfs_add_argument(const struct scene *scene, struct template_vars *vars)
{
    int rule = scene->event.rule;
    const char *id = scene->event.kind == EVENT_CUT ? argument_of(scene, rule) : NULL;
    if (!id)
        return;
    vars_set(vars, "cutting-rule", setup_rule_message(scene->run->setup, rule, "name"));
    vars_set(vars, "arguments",
             FORMAT("%s|%s|%s", message("arguments.invalid.short"),
                    message("arguments.worse.short"), message("arguments.repeated.short")));
    vars_set(vars, "argument", message(FORMAT("arguments.%s.short", id)));
    vars_set(vars, "whole-argument", message(FORMAT("arguments.%s.whole", id)));
}

static void explain_memo(const struct scene *scene, int rule, double value, struct buf *out)
{
    const struct run *run = scene->run;
    const struct model *model = model_of(scene);
    uint64_t key[MEMO_KEY_WORDS];
    struct memo_note note;
    if (!run->shared->tables || (model->has_key && !model->has_key(scene->ctx, scene->state)))
        return;
    dfs_memo_key(run, rule, scene->state, key);
    if (!memo_get(run->shared->tables, key, run->tally.steps - 1, &note))
        SAY(out, rule == model->memo_rule ? "arguments.spared.unsolved" : "arguments.spared.new");
    else if (rule == model->dominance_rule && note.value != value)
        SAY(out, "arguments.spared.better", "stored", REAL(note.value), "g", REAL(value));
}

void dfs_explain_spared(const struct scene *scene, int rule, struct buf *out)
{
    const struct model *model = model_of(scene);
    const struct run *run = scene->run;
    struct figures figures = dfs_figures(run, scene->state, scene->length);
    double bound = bound_of(scene, rule);
    if (rule == model->memo_rule || rule == model->dominance_rule)
        explain_memo(scene, rule, figures.value, out);
    else if (rule == model->limit_rule && figures.has_estimate)
        SAY(out, "arguments.spared.within-limit", "g", REAL(figures.value), "h",
            NUM(figures.estimate), "f", REAL(figures.value + figures.estimate), "limit",
            NUM(scene->ctx->limit));
    else if (!isnan(bound) && isinf(scene->ctx->best))
        SAY(out, "arguments.spared.no-best");
    else if (!isnan(bound) && run->outcome.found)
        SAY(out, "arguments.spared.promising", "g", REAL(figures.value), "rest", REAL(bound), "sum",
            REAL(figures.value + bound), "best", REAL(run->outcome.value));
}
