/* scene.c: reads a step of local search for the screen: its state, variables and sentence. */
#include "engine/local/loop.h"

#include <math.h>

const char *local_figure(char out[static FORMAT_SIZE], double x)
{
    double size = fabs(x);
    if (size < 1e15 && (size >= 1000 || x == floor(x)))
        return format_into(out, "%.0f", x + 0.0);
    return format_into(out, size < 1e-3 ? "%.1e" : size < 10 ? "%.3g" : "%.4g", x);
}

double local_chance(const struct local *local)
{
    double delta = local->proposal.delta;
    if (!local->anneals)
        return delta < 0;
    return delta <= 0 ? 1 : local_exp(-delta / local->heat);
}

double local_warmth(const struct scene *scene)
{
    return local_of(scene->run)->heat / local_of(scene->run)->usual_hot;
}

void local_scene(const struct run *run, struct scene *scene, struct arena *arena)
{
    const struct local *local = local_of(run);
    enum event_kind kind = run->event.kind;
    bool moves = kind != EVENT_START && kind != EVENT_ROUND && kind != EVENT_DONE;
    scene->state = local->state;
    if (moves && (!local->greedy || kind == EVENT_PLACE))
        scene->from = local->before;
}

static const char *key_of_kicks(const struct local *local, const struct event *event)
{
    switch (event->kind) {
    case EVENT_ROUND:
        return "unrepaired";
    case EVENT_UPHILL:
        return "kick";
    case EVENT_RELINK:
        return "repair";
    case EVENT_FAIL:
        return "no-repair";
    case EVENT_REJECT:
        return "kick-undone";
    case EVENT_ACCEPT:
    case EVENT_BETTER:
        return !local->kicked ? "repaired" : local->since_kick == 0 ? "kick-level" : "kick-kept";
    default:
        return "settled";
    }
}

static const char *key_of(const struct local *local, const struct event *event)
{
    double delta = local->proposal.delta;
    switch (event->kind) {
    case EVENT_ROUND:
        return local->greedy ? "shuffle" : local->anneals ? "heat" : "climb";
    case EVENT_PROPOSE:
        return delta < 0 ? "downhill" : delta == 0 ? "level" : local->anneals ? "gamble" : "worse";
    case EVENT_ACCEPT:
        return delta < 0 ? "go-down" : "go-level";
    case EVENT_REJECT:
        return local->anneals ? "unlucky" : "stay";
    case EVENT_BETTER:
        return !local->greedy ? "record" : isinf(event->value) ? "built-first" : "built-better";
    case EVENT_SOLUTION:
        return "built";
    case EVENT_DONE:
        return "settled";
    default:
        return NULL;
    }
}

const char *local_explain(const struct scene *scene, struct template_vars *vars)
{
    const struct local *local = local_of(scene->run);
    double delta = local->proposal.delta, cost = local_cost(local), chance = local_chance(local);
    bool unmade = local_unmade(scene);
    vars_set(vars, "cost", FIGURE(cost));
    vars_set(vars, "old-cost", FIGURE(unmade ? cost : cost - delta));
    vars_set(vars, "new-cost", FIGURE(unmade ? cost + delta : cost));
    if (scene->outcome->found)
        vars_set(vars, "best", FIGURE(scene->outcome->value));
    vars_set(vars, "delta", FORMAT("%s%s", delta > 0 ? "+" : "", FIGURE(delta)));
    vars_set(vars, "rise", FIGURE(fabs(delta)));
    vars_set(vars, "temperature", FIGURE(local->heat));
    vars_set(vars, "first-temperature", FIGURE(local->hot));
    vars_set(vars, "cooling", FORMAT(local->cooling < 0.999 ? "%.4g" : "%.8g", local->cooling));
    vars_set(vars, "chance", FORMAT("%.3f", chance));
    vars_set(vars, "draw",
             local->anneals && delta > 0 && scene->event.kind != EVENT_PROPOSE
                 ? FORMAT("%.3f", local->draw)
                 : "?");
    vars_int(vars, "percent", lround(100 * chance));
    vars_set(vars, "worsens", local->anneals && delta > 0 ? "yes" : "");
    vars_set(vars, "climbing",
             !local->anneals && local_tries_moves(scene->ctx->setup) && scene->from ? "yes" : "");
    vars_set(vars, "kicks", GROUPED(local->kicked));
    vars_set(vars, "verdict", message(unmade ? "local.refused" : "local.taken"));
    vars_set(vars, "verdicts", FORMAT("%s|%s", message("local.taken"), message("local.refused")));
    vars_set(vars, "moves", GROUPED(local->moves));
    vars_set(vars, "made", GROUPED(local->made));
    vars_set(vars, "accepted", GROUPED(local->accepted));
    vars_set(vars, "uphill", GROUPED(local->uphill));
    return (local->kicks ? key_of_kicks : key_of)(local, &scene->event);
}
