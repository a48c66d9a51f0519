/* explain.c: the template variables of a frontier search's step, and the choice of its sentence. */
#include "engine/frontier/push.h"

void working_add(struct working *working, int row, const char *head, const char *text)
{
    struct working_row *line = &working->rows[row];
    line->head = head;
    if (line->count < WORKING_COLUMNS)
        snprintf(line->cells[line->count++], sizeof line->cells[0], "%s", text);
}

void frontier_name(const struct frontier *f, const void *state, struct buf *out)
{
    if (f->model->name)
        f->model->name(&f->run.ctx, state, out);
    else
        buf_printf(out, "#%llx", (unsigned long long)f->model->key(&f->run.ctx, state));
}

const char *frontier_node_name(char out[static FORMAT_SIZE], const struct frontier *f,
                               enum side side, uint32_t id)
{
    return format_into(out, "%s", WRITTEN(frontier_name, f, frontier_state(f, side, id)));
}

static void add_cost(const struct frontier *f, const char *fact, cost_t cost,
                     struct template_vars *vars)
{
    vars_set(vars, fact, cost == NO_COST ? "∞" : REAL(frontier_shown(f, cost)));
}

static cost_t g_of(const struct frontier *f, enum side side, uint32_t id)
{
    return id ? frontier_node(f, side, id)->g : 0;
}

static void add_walks(const struct frontier *f, const struct scene *scene,
                      struct template_vars *vars)
{
    cost_t remaining = frontier_remaining(f->model, f, scene->state);
    add_cost(f, "remaining", remaining, vars);
    add_cost(f, "walk", remaining == NO_COST ? NO_COST : f->last.g + remaining, vars);
    add_cost(f, "bound", f->bound, vars);
    add_cost(f, "spent", f->spent, vars);
    add_cost(f, "budget", f->quota.budget, vars);
    vars_set(vars, "wanted", GROUPED(f->quota.walks));
}

/* Adds why the node with this key was not the one popped to a list that is joined by |. */
static void add_rival_reason(const struct frontier *f, cost_t theirs, struct buf *list)
{
    const struct subject_of_step *last = &f->last;
    cost_t ours = frontier_queued(f, last->side, last->node).f;
    const char *key = theirs <= ours                       ? "behind"
                      : f->container == CONTAINER_PRIORITY ? "costlier"
                                                           : "deeper";
    bool by_depth = f->container == CONTAINER_QUEUE && f->model->cost; /* see frontier_queued() */
    buf_add(list, list->length ? "|" : "");
    SAY(list, FORMAT("arguments.pop.%s", key), "theirs",
        REAL(by_depth ? (double)theirs : frontier_shown(f, theirs)), "ours",
        REAL(by_depth ? (double)ours : frontier_shown(f, ours)), "state",
        NODE_NAME(f, last->side, last->node));
}

/* Sets the choices for the question "which node is popped next?". "firsts" has the node just popped
 * and some that tied with it, and "rivals" has some that did not. Both are empty unless this step
 * is a pop and the search is small. A plain queue's order is hidden during the question, so the
 * answer must follow from the layers: its rivals are of a later layer, and near enough to be seen.
 */
static void add_contenders(const struct frontier *f, struct template_vars *vars)
{
    enum { LOOKED_AT = 24, LOOKED_AT_IN_QUEUE = 5, EACH = 3, MOST_NODES = 10000 };
    const struct subject_of_step *last = &f->last;
    struct queued lineup[LOOKED_AT];
    struct buf lists[2] = {0}, reasons = {0};
    int counts[2] = {0}, count = 0;
    if (f->run.event.kind == EVENT_POP && f->at[last->side].pushes <= MOST_NODES) {
        count = frontier_lineup(f, last->side, lineup,
                                f->container == CONTAINER_QUEUE ? LOOKED_AT_IN_QUEUE : LOOKED_AT);
        buf_add(&lists[true], NODE_NAME(f, last->side, last->node));
    }
    for (int i = 0; i < count; i++) {
        bool equal = lineup[i].f == frontier_queued(f, last->side, last->node).f;
        bool ties = equal && f->container == CONTAINER_PRIORITY;
        if (equal && f->container == CONTAINER_QUEUE)
            continue;
        if (frontier_stale(f, last->side, lineup[i].id) || counts[ties]++ >= EACH)
            continue;
        buf_printf(&lists[ties], "%s%s", lists[ties].length ? "|" : "",
                   NODE_NAME(f, last->side, lineup[i].id));
        if (!ties)
            add_rival_reason(f, lineup[i].f, &reasons);
    }
    vars_set(vars, "firsts", buf_text(&lists[true]));
    vars_set(vars, "rivals", buf_text(&lists[false]));
    vars_set(vars, "rival-reasons", buf_text(&reasons));
    buf_free(&reasons);
    buf_free(&lists[true]);
    buf_free(&lists[false]);
}

/* Sets the variables that questions ask about. Each is empty if its question does not apply. */
static void add_answers(const struct frontier *f, struct template_vars *vars)
{
    const struct subject_of_step *last = &f->last;
    bool child = last->parent && last->node,
         front = child && frontier_queued(f, last->side, last->node).front;
    const char *end = message(front ? "frontier.ends.front" : "frontier.ends.back");
    bool uneven = frontier_waiting(f, FORWARD) != frontier_waiting(f, BACKWARD);
    bool pushed = f->run.event.kind == EVENT_PUSH;
    const char *fate = message(pushed ? "frontier.fates.pushed" : "frontier.fates.refused");
    vars_set(vars, "fate", last->parent && (pushed || !last->node) ? fate : "");
    vars_set(vars, "end", child && f->container == CONTAINER_DEQUE ? end : "");
    vars_set(vars, "informed", child && f->estimates && last->side == FORWARD ? "h" : "");
    vars_set(vars, "uneven", f->two_way && uneven ? "≠" : "");
    vars_set(vars, "indexed", child && f->tables->stores[last->side].array ? "[]" : "");
    add_contenders(f, vars);
}

static void add_vars(const struct frontier *f, const struct scene *scene,
                     struct template_vars *vars)
{
    const struct subject_of_step *last = &f->last;
    cost_t h = frontier_h(f->model, f, &f->run.ctx, last->side, scene->state);
    vars_set(vars, "state", WRITTEN(frontier_name, f, scene->state));
    vars_set(vars, "parent", scene->from ? WRITTEN(frontier_name, f, scene->from) : "");
    add_cost(f, "g", last->g, vars);
    add_cost(f, "h", h, vars);
    add_cost(f, "f", last->g + h, vars);
    add_cost(f, "parent-g", g_of(f, last->side, last->parent), vars);
    add_cost(f, "cost", last->g - g_of(f, last->side, last->parent), vars);
    add_cost(f, "old-g", g_of(f, last->side, last->twin), vars);
    add_cost(f, "forward-g", g_of(f, FORWARD, f->ends[FORWARD]), vars);
    add_cost(f, "backward-g", g_of(f, BACKWARD, f->ends[BACKWARD]), vars);
    vars_set(vars, "key",
             FORMAT("%llu", (unsigned long long)f->model->key(scene->ctx, scene->state)));
    vars_set(vars, "waiting", GROUPED(frontier_waiting(f, last->side)));
    vars_set(vars, "other-waiting", GROUPED(frontier_waiting(f, !last->side)));
    vars_set(vars, "pushes", GROUPED((uint64_t)f->at[FORWARD].pushes + f->at[BACKWARD].pushes));
    vars_set(vars, "side",
             message(last->side ? "frontier.sides.backward" : "frontier.sides.forward"));
    vars_set(vars, "states", GROUPED((uint64_t)f->at[FORWARD].states + f->at[BACKWARD].states));
    add_answers(f, vars);
    if (f->model->quota)
        add_walks(f, scene, vars);
}

static const char *explain_round(const struct frontier *f)
{
    if (f->model->quota)
        return f->side == BACKWARD ? "measure" : f->model->backward ? "list-walks" : "list-goals";
    if (!f->two_way)
        return "layer";
    if (rule_on(&f->run.ctx, f->model->alternate_rule))
        return "one-node";
    if (frontier_waiting(f, FORWARD) == frontier_waiting(f, BACKWARD))
        return "equal-sides";
    return rule_on(&f->run.ctx, f->model->larger_rule) ? "larger-side" : "smaller-side";
}

static const char *explain_push(const struct frontier *f)
{
    const struct subject_of_step *last = &f->last;
    if (!last->parent)
        return last->side == BACKWARD ? "push-goal" : "push-source";
    if (last->twin && !frontier_lists_walks(f->model, last->side)) {
        const struct frontier_node *twin = frontier_node(f, last->side, last->twin);
        if (f->container == CONTAINER_QUEUE || twin->g <= last->g)
            return "push-again";
        if (frontier_popped(f, last->side, twin))
            return "reopen";
        if (f->container == CONTAINER_PRIORITY)
            return "improve";
    }
    if (f->container == CONTAINER_DEQUE)
        return frontier_queued(f, last->side, last->node).front ? "push-front" : "push-back";
    return f->container == CONTAINER_QUEUE ? "push"
           : f->estimates && !last->side   ? "push-f"
                                           : "push-g";
}

static const char *explain_pop(const struct frontier *f)
{
    if (f->container != CONTAINER_PRIORITY)
        return f->container == CONTAINER_QUEUE ? "pop" : "pop-deque";
    return f->estimates && f->last.side == FORWARD ? "pop-f" : "pop-g";
}

const char *frontier_explain(const struct scene *scene, struct template_vars *vars)
{
    const struct frontier *f = frontier_of(scene->run);
    add_vars(f, scene, vars);
    switch (scene->event.kind) {
    case EVENT_ROUND:
        return explain_round(f);
    case EVENT_PUSH:
        return explain_push(f);
    case EVENT_POP:
        return explain_pop(f);
    case EVENT_CUT:
    case EVENT_REJECT:
        if (f->last.node && f->last.twin)
            return "stale";
        if (scene->event.kind == EVENT_REJECT && !f->model->quota)
            return "circle";
        return f->container == CONTAINER_QUEUE && scene->event.rule == f->model->seen_rule
                   ? "visited"
                   : NULL;
    case EVENT_SOLUTION:
        return f->model->quota ? "walk" : NULL;
    default:
        return NULL;
    }
}
