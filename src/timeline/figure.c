#include "timeline/figure.h"

#include "base/messages.h"
#include "engine/explain.h"

#include <stdio.h>
#include <string.h>

static const char *find(const struct problem *problem, const char *rule, const char *part)
{
    const char *const topics[] = {problem->id, problem->kin, "any"};
    const char *text = NULL;
    for (int i = 0; i < COUNT(topics) && !text && !problem->recording; i++)
        text = topics[i] ? message_find(FORMAT("figures.%s.%s.%s", topics[i], rule, part)) : NULL;
    return text;
}

/* A line that does not fit is left out, since part of a number would read as another. */
static struct figure filled(const char *template, const struct template_vars *vars)
{
    struct figure figure = {0};
    struct buf text = {0};
    template_fill(vars, template, false, &text);
    const char *line = buf_text(&text);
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

struct figure figure_of_node(const struct run *run, int depth)
{
    const struct problem *problem = run->setup->problem;
    const char *rule = "none";
    for (int i = 1; i < problem->rule_end; i++)
        if (rule_on(&run->ctx, i) && find(problem, problem->rules[i].id, "node"))
            rule = problem->rules[i].id;
    const char *template = find(problem, rule, "node");
    if (!template || !run->engine->figures)
        return (struct figure){0};
    struct arena arena = {0};
    struct template_vars vars = {0};
    struct scene scene = scene_at(run, depth, &arena);
    struct figures figures = run->engine->figures(run, scene.state, depth);
    vars_real(&vars, "g", figures.value);
    vars_int(&vars, "h", figures.estimate);
    vars_real(&vars, "f", figures.value + figures.estimate);
    if (problem->vars)
        problem->vars(&scene, &vars);
    struct figure figure = filled(template, &vars);
    figure.about = find(problem, rule, "about");
    vars_free(&vars);
    arena_free(&arena);
    return figure;
}

struct figure figure_of_cut(const struct scene *scene)
{
    const struct problem *problem = scene->run->setup->problem;
    const char *template = find(problem, problem->rules[scene->event.rule].id, "cut");
    if (!template)
        return (struct figure){0};
    struct template_vars vars = {0};
    explain(scene, &vars);
    struct figure figure = filled(template, &vars);
    vars_free(&vars);
    return figure;
}
