#include "trace/dump.h"

#include "base/messages.h"
#include "base/number.h"
#include "engine/explain.h"
#include "engine/frontier/view.h"
#include "trace/trace.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>

/* Only the first steps get a note, since a sentence costs more than all the rest of a line. */
enum { NOTED_STEPS = 10000 };

static void set_text(json_t *line, const char *key, const char *text)
{
    if (*text)
        json_object_set_new(line, key, json_string(text));
}

static void set_number(json_t *line, const char *key, double x)
{
    bool whole = x == floor(x) && fabs(x) < 1e15;
    if (isfinite(x))
        json_object_set_new(line, key, whole ? json_integer((json_int_t)x) : json_real(x));
}

static void print_line(json_t *line, FILE *out)
{
    json_dumpf(line, out, JSON_COMPACT | JSON_REAL_PRECISION(15));
    fputc('\n', out);
    json_decref(line);
}

static json_t *header(const struct setup *setup)
{
    const struct problem *problem = setup->problem;
    const char *algorithm = setup->method->algorithm->id;
    json_t *rules = json_array();
    for (int rule = 1; rule < problem->rule_end; rule++)
        if (setup->on & RULE(rule) && problem->rules[rule].family != ORDERING)
            json_array_append_new(rules, json_string(problem->rules[rule].id));
    return json_pack("{si ss ss ss so}", "trace", TRACE_FORMAT, "title",
                     FORMAT("%s (%s)", message(FORMAT("%s.name", problem->id)), algorithm),
                     "problem", problem->id, "algorithm", algorithm, "rules", rules);
}

static void add_figures(json_t *line, const struct scene *scene)
{
    const struct run *run = scene->run;
    struct figures figures = run->engine->figures(run, scene->state, scene->event.depth);
    if (figures.has_value || figures.has_estimate)
        set_number(line, "g", figures.value);
    if (figures.has_estimate)
        set_number(line, "h", figures.estimate);
    if (figures.has_estimate && !scene->event.depth)
        set_number(line, "limit", run->ctx.limit);
}

/* An engine with no figures of its own may still have a g and an h among its template variables. */
static void add_note(json_t *line, const struct scene *scene, bool noted)
{
    struct template_vars vars = {0};
    struct buf note = {0};
    const char *why = explain(scene, &vars);
    for (int i = FIGURE_G; i <= FIGURE_H && !scene->run->engine->level; i++) {
        const char *text = vars_get(&vars, trace_number_keys[i]);
        double x;
        if (text && number_real(text, &x))
            set_number(line, trace_number_keys[i], x);
    }
    if (noted)
        template_fill(&vars, why, false, &note);
    set_text(line, "note", buf_text(&note));
    buf_free(&note);
    vars_free(&vars);
}

static void add_step(json_t *line, const struct run *run, bool entered)
{
    const struct event *event = &run->event;
    struct arena arena = {0};
    struct buf move = {0};
    struct scene scene = run_scene(run, &arena);
    bool child = entered || event->kind == EVENT_CUT, in_tree = run->depth >= 0;
    if (event->kind == EVENT_CUT)
        set_text(line, "rule", run->setup->problem->rules[event->rule].id);
    if (in_tree && child)
        explain_move(run, run->engine->level(run, event->depth - 1).state, event->move,
                     event->depth, &move);
    set_text(line, "move", buf_text(&move));
    if (!in_tree)
        set_number(line, "depth", event->depth);
    if (in_tree && child && run->engine->figures && scene.state)
        add_figures(line, &scene);
    if (event->kind == EVENT_BETTER)
        set_number(line, "best", run->outcome.value);
    bool noted = run->tally.steps <= NOTED_STEPS && !entered;
    if (noted || !run->engine->level)
        add_note(line, &scene, noted);
    buf_free(&move);
    arena_free(&arena);
}

/* A trace numbers the pushes of both sides of a bidirectional search in one sequence. */
struct pushes {
    uint32_t *numbers[2], count; /* by side and node */
    size_t room[2];
};

/* In a frontier search, a node is named after its state, and a pop says which push it takes. */
static void add_queued(json_t *line, const struct frontier *f, struct pushes *pushes)
{
    const struct subject_of_step *last = &f->last;
    enum event_kind kind = f->run.event.kind;
    if (kind == EVENT_ROUND || kind == EVENT_DONE)
        return;
    struct arena arena = {0};
    struct buf name = {0};
    frontier_name(f, run_scene(&f->run, &arena).state, &name);
    set_text(line, "move", buf_text(&name));
    buf_free(&name);
    arena_free(&arena);
    if (!f->estimates)
        json_object_del(line, "h");
    if (!last->node)
        return;
    RESERVE(pushes->numbers[last->side], pushes->room[last->side], last->node + 1);
    if (kind == EVENT_PUSH)
        pushes->numbers[last->side][last->node] = ++pushes->count;
    else
        set_number(line, "push", pushes->numbers[last->side][last->node]);
}

static void add_counts(json_t *line, enum event_kind kind, const struct tally *before,
                       const struct tally *after)
{
    uint64_t counts[COUNTS] = {after->nodes - before->nodes, tally_cuts(after) - tally_cuts(before),
                               after->solutions - before->solutions};
    for (int i = 0; i < COUNTS; i++)
        if (counts[i] != trace_usual_count(kind, i))
            set_number(line, trace_count_keys[i], (double)counts[i]);
}

static void add_answer(json_t *line, const struct run *run)
{
    struct buf answer = {0};
    run_answer(run, &answer);
    buf_cut(&answer, answer.length - (answer.length > 0));
    set_text(line, "answer", buf_text(&answer));
    buf_free(&answer);
}

enum run_status trace_dump(const struct setup *setup, const void *instance, FILE *out)
{
    struct run *run = run_start(setup, instance, true);
    print_line(header(setup), out);
    struct tally before = {0};
    struct pushes pushes = {0};
    for (int depth = -1; !ferror(out) && run_step(run); depth = run->depth) {
        bool entered = run->depth > depth;
        enum event_kind kind = entered ? EVENT_ENTER : run->event.kind;
        json_t *line = json_pack("{ss}", "event", trace_event_id(kind));
        if (kind == EVENT_DONE)
            add_answer(line, run);
        else if (kind != EVENT_BACK)
            add_step(line, run, entered);
        if (frontier_of(run))
            add_queued(line, frontier_of(run), &pushes);
        add_counts(line, kind, &before, &run->tally);
        before = run->tally;
        print_line(line, out);
    }
    enum run_status status = run->status;
    if (status != RUN_COMPLETE && run->event.kind != EVENT_DONE)
        print_line(json_pack("{ss sb}", "event", "done", "complete", false), out);
    free(pushes.numbers[FORWARD]);
    free(pushes.numbers[BACKWARD]);
    run_free(run);
    return status;
}
