#include "timeline/figure.h"

#include "base/messages.h"
#include "engine/explain.h"
#include "model/memo_layout.h"
#include "model/model.h"
#include "own/engine.h"

#include <stdio.h>
#include <string.h>

static const char *find(const struct problem *problem, const char *rule, const char *part)
{
    const char *const topics[] = {problem->id, problem->kin, "any"};
    const char *text = NULL;
    for (int i = 0; i < COUNT(topics) && !text && !problem->recording && !problem->source; i++)
        text = topics[i] ? message_find(FORMAT("figures.%s.%s.%s", topics[i], rule, part)) : NULL;
    return text;
}

/* It is empty if a value is missing. A line that does not fit is left out, since part of a number
 * would read as another. */
static struct figure filled(const char *template, const struct template_vars *vars)
{
    struct figure figure = {0};
    struct buf text = {0};
    const char *line = template_fill(vars, template, false, &text) ? buf_text(&text) : "";
    for (int i = 0; i < COUNT(figure.lines); i++) {
        size_t length = strcspn(line, "\n");
        if (length < sizeof figure.lines[i])
            memcpy(figure.lines[i], line, length);
        line += length + (line[length] != '\0');
    }
    buf_free(&text);
    return figure;
}

/* The scene of the step that entered the node at `depth`, as far as the path tells it. */
static struct scene scene_at(const struct run *run, int depth, struct arena *arena)
{
    struct scene scene = run_scene(run, arena);
    struct level level = run->engine->level(run, depth);
    move_t *path = arena_alloc(arena, (size_t)depth + 1, sizeof *path);
    for (int i = 0; i < depth; i++)
        path[i] = run->engine->level(run, i + 1).move;
    scene.event = (struct event){
        .kind = depth ? EVENT_ENTER : EVENT_ROUND, .depth = depth, .move = level.move};
    scene.state = level.state;
    scene.from = depth ? run->engine->level(run, depth - 1).state : NULL;
    scene.path = path;
    scene.length = depth;
    return scene;
}

/* Sets {row} and {column}, the headings of the state's cell in the memo's table, if it has one. */
static void add_memo_cell(const struct scene *scene, struct template_vars *vars)
{
    static const char *const names[MEMO_AXES] = {[MEMO_ROW] = "row", [MEMO_COLUMN] = "column"};
    const struct memo_layout *layout = scene->run->engine == &engine_dfs
                                           ? scene->run->setup->method->model.dfs->memo_layout
                                           : NULL;
    int64_t index[MEMO_AXES];
    if (!layout || !layout->size || !layout->size(scene->ctx, index))
        return;
    layout->locate(scene->ctx, scene->state, index);
    for (int axis = 0; axis < MEMO_AXES; axis++) {
        struct buf heading = {0};
        layout->heading(scene->ctx, (enum memo_axis)axis, index[axis], &heading);
        if (heading.length)
            vars_set(vars, names[axis], buf_text(&heading));
        buf_free(&heading);
    }
}

static void add_node_vars(const struct run *run, int depth, struct template_vars *vars)
{
    struct arena arena = {0};
    struct scene scene = scene_at(run, depth, &arena);
    struct figures figures = run->engine->figures(run, scene.state, depth);
    vars_real(vars, "g", figures.value);
    vars_int(vars, "h", figures.estimate);
    vars_real(vars, "f", figures.value + figures.estimate);
    add_memo_cell(&scene, vars);
    if (run->setup->problem->vars)
        run->setup->problem->vars(&scene, vars);
    arena_free(&arena);
}

/* A call in a user's program has its arguments, unless its label already gives them. */
static struct figure figure_of_call(const struct run *run, int depth)
{
    const struct own_recording *recording = own_recording(run);
    const struct own_step *call = own_call(run, depth);
    struct figure figure = {.optional = true};
    struct buf text = {0};
    if (!own_labelled_by_arguments(recording, call))
        own_write_items(recording, call, 'a', true, &text);
    if (text.length < sizeof figure.lines[0])
        memcpy(figure.lines[0], buf_text(&text), text.length);
    buf_free(&text);
    return figure;
}

struct figure figure_of_node(const struct run *run, int depth)
{
    const struct problem *problem = run->setup->problem;
    if (problem->source)
        return figure_of_call(run, depth);
    struct template_vars vars = {0};
    struct figure figure = {0};
    for (int i = problem->rule_end; i-- && !*figure.lines[0] && run->engine->figures;) {
        const char *rule = i ? problem->rules[i].id : "none";
        const char *template = !i || rule_on(&run->ctx, i) ? find(problem, rule, "node") : NULL;
        if (!template)
            continue;
        if (!vars.pairs.length)
            add_node_vars(run, depth, &vars);
        figure = filled(template, &vars);
        figure.about = *figure.lines[0] ? find(problem, rule, "about") : NULL;
    }
    vars_free(&vars);
    return figure;
}

struct figure figure_of_cut(const struct scene *scene)
{
    const struct problem *problem = scene->run->setup->problem;
    const char *template = find(problem, problem->rules[scene->event.rule].id, "cut");
    if (!template)
        return (struct figure){0};
    struct template_vars vars = {0};
    add_memo_cell(scene, &vars);
    explain(scene, &vars);
    struct figure figure = filled(template, &vars);
    vars_free(&vars);
    return figure;
}
