/* scene.c: reads a step of the depth-first engine for the screen: its state, tree and sentence. */
#include "engine/dfs/loop.h"

#include <math.h>
#include <stdlib.h>

void dfs_path(const struct dfs *dfs, int length, move_t *path)
{
    struct dfs_frame *frame = dfs_frame(dfs->model, dfs, 0);
    for (int i = 0; i < length; i++) {
        frame = dfs_shift(dfs->model, frame, 1);
        path[i] = frame->move;
    }
}

void dfs_scene(const struct run *run, struct scene *scene, struct arena *arena)
{
    const struct dfs *dfs = (const struct dfs *)run;
    const struct event *event = &run->event;
    int depth = MAX(run->depth, 0);
    move_t *path = arena_alloc(arena, (size_t)depth + 1, sizeof *path);
    dfs_path(dfs, depth, path);
    scene->state = dfs_state(dfs_frame(dfs->model, dfs, depth));
    scene->path = path;
    scene->length = depth;
    if (event->depth <= 0 || event->kind == EVENT_DONE)
        return;
    scene->from = dfs_state(dfs_frame(dfs->model, dfs, event->depth - 1));
    if (event->kind == EVENT_CUT) {
        void *child = arena_alloc(arena, 1, dfs->model->state_size);
        dfs->model->apply(&run->ctx, scene->from, event->move, child);
        scene->state = child;
        path[scene->length++] = event->move;
    }
}

struct figures dfs_figures(const struct run *run, const void *state, int depth)
{
    const struct model *model = ((const struct dfs *)run)->model;
    bool estimates = rule_on(&run->ctx, model->limit_rule);
    return (struct figures){.has_value = model->value && run->setup->problem->goal == GOAL_BEST,
                            .has_estimate = estimates,
                            .value = dfs_value(model, &run->ctx, state, depth),
                            .estimate = estimates ? model->heuristic(&run->ctx, state) : 0};
}

static double heuristic_of(const struct run *run, const void *state)
{
    return dfs_figures(run, state, 0).estimate;
}

struct space dfs_space(const struct run *run)
{
    const struct model *model = ((const struct dfs *)run)->model;
    bool estimates = rule_on(&run->ctx, model->limit_rule);
    return (struct space){model, model->state_size, estimates ? heuristic_of : NULL, NULL};
}

static const char *explain_back(const struct scene *scene)
{
    const struct dfs *dfs = (const struct dfs *)scene->run;
    if (dfs->random.gave_up)
        return "gives-up";
    if (scene->event.depth == 0) {
        bool again = dfs_has_next_round(dfs);
        return again && dfs->deepening ? "deeper" : again ? "next-round" : "exhausted";
    }
    return dfs->at_limit ? "at-limit" : NULL;
}

const char *dfs_explain(const struct scene *scene, struct template_vars *vars)
{
    const struct dfs *dfs = (const struct dfs *)scene->run;
    const struct event *event = &scene->event;
    struct figures figures = dfs_figures(scene->run, scene->state, scene->length);
    vars_real(vars, "g", figures.value);
    vars_int(vars, "h", figures.estimate);
    vars_real(vars, "f", figures.value + figures.estimate);
    vars_int(vars, "limit", scene->ctx->limit);
    vars_set(vars, "next-limit", dfs->next_limit == INT_MAX ? "?" : NUM(dfs->next_limit));
    vars_set(vars, "patience", GROUPED(dfs->random.max_nodes));
    vars_set(vars, "estimated", figures.has_estimate && event->depth > 0 ? "yes" : "");
    vars_set(vars, "deeper",
             event->kind == EVENT_BACK && event->depth == 0 && dfs->deepening &&
                     dfs->next_limit != INT_MAX
                 ? "yes"
                 : "");
    vars_real(vars, "stored", event->value);
    vars_real(vars, "recalled", figures.value + event->value);
    dfs_add_argument(scene, vars);
    switch (event->kind) {
    case EVENT_DONE:
        return dfs->random.gave_up ? "gave-up" : NULL;
    case EVENT_ROUND:
        if (dfs->random.on)
            return "shuffled";
        if (figures.has_estimate)
            return scene->run->tally.rounds == 1 ? "first-estimate" : "limit";
        return dfs->deepening ? "depth-limit" : NULL;
    case EVENT_ENTER:
        return figures.has_estimate ? "within-limit" : NULL;
    case EVENT_SOLUTION:
        return scene->run->setup->goal == GOAL_BEST ? "no-better" : NULL;
    case EVENT_BETTER:
        return isinf(event->value) ? "first-best" : NULL;
    case EVENT_BACK:
        return explain_back(scene);
    default:
        return NULL;
    }
}

struct level dfs_level(const struct run *run, int depth)
{
    const struct dfs *dfs = (const struct dfs *)run;
    if (depth < 0)
        return (struct level){.tried = dfs->rounds_tried};
    struct dfs_frame *frame = dfs_frame(dfs->model, dfs, depth);
    return (struct level){frame->start, frame->tried, frame->move, dfs_state(frame)};
}

/* Returns true if the deepest node, whose moves are not listed yet, is going to be expanded. */
static bool will_open(const struct dfs *dfs, const void *state)
{
    if (dfs->deepening && dfs->run.depth >= dfs->run.ctx.limit)
        return false;
    if (dfs->stage != STAGE_ENTERED)
        return dfs->stage == STAGE_READY;
    enum verdict verdict = dfs->model->classify(&dfs->run.ctx, state);
    return verdict == UNFINISHED || verdict == SOLVED_SO_FAR;
}

int dfs_pending(const struct run *run, int depth, move_t *moves, int room)
{
    const struct dfs *dfs = (const struct dfs *)run;
    const struct model *model = dfs->model;
    if (depth < 0) {
        moves[0] = run->ctx.limit;
        return run->event.kind == EVENT_START;
    }
    struct dfs_frame *frame = dfs_frame(model, dfs, depth);
    bool open = depth < run->depth || dfs->stage == STAGE_OPEN;
    if (!open && !will_open(dfs, dfs_state(frame)))
        return 0;
    void *cursor = xmemdup(dfs_cursor(model, frame), model_cursor_size(model));
    if (!open)
        model_open(model, &run->ctx, dfs_state(frame), cursor);
    int count = 0, rule;
    if (dfs->random.on)
        count = dfs_shuffled(dfs, frame, cursor, moves, NULL, room);
    while (!dfs->random.on && count < room &&
           model_next(model, &run->ctx, dfs_state(frame), cursor, &moves[count], &rule))
        count++;
    free(cursor);
    return count;
}
