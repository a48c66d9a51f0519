/* compare.c: `searchlab compare`, the scoreboard as text or JSON. */
#include "cli/commands.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "report/growth_plot.h"
#include "report/score_summary.h"
#include "report/score_table.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Without --max-steps, the first row may take FIRST_ROW_SECONDS. The others share SHARED_SECONDS,
 * but each gets at least the time that the first took. A row that only flips switches also gets
 * more steps than the first took, so that a rule which changes nothing never seems to be needed. */
#define FIRST_ROW_SECONDS 2.5
#define SHARED_SECONDS 1.8

static void print_canvas(struct canvas *canvas)
{
    struct buf text = {0};
    canvas_text(canvas, &text);
    PRINT("%s", buf_text(&text));
    buf_free(&text);
    canvas_free(canvas);
}

static json_t *settings_json(const struct setup *setup)
{
    const struct param *params[MAX_PARAMS];
    json_t *settings = json_object();
    for (int i = 0, count = setup_params(setup, params); i < count; i++) {
        if (params[i]->code_only)
            continue;
        struct buf value = {0};
        setup_describe_param(setup, i, &value);
        json_object_set_new(settings, params[i]->id, json_string(buf_text(&value)));
        buf_free(&value);
    }
    if (setup->goal != setup->problem->goal)
        json_object_set_new(settings, "goal", json_string(goal_ids[setup->goal]));
    return settings;
}

static json_t *switches_json(const struct setup *setup, unsigned rules)
{
    json_t *ids = json_array();
    for (int rule = 1; rule < setup->problem->rule_end; rule++)
        if (rules & RULE(rule))
            json_array_append_new(ids, json_string(setup->problem->rules[rule].id));
    return ids;
}

static json_t *value_json(const struct solved *solved)
{
    if (solved->status != RUN_COMPLETE || !solved->found || !isfinite(solved->value))
        return json_null();
    if (solved->setup.goal >= GOAL_ALL)
        return json_integer((json_int_t)solved->count);
    /* Sums taken in another order differ in their last bits. */
    double value = round(solved->value * 1e6) / 1e6;
    return value == floor(value) && fabs(value) < 0x1p62 ? json_integer((json_int_t)value)
                                                         : json_real(value);
}

static json_t *row_json(const struct score *score, const struct solved *solved)
{
    const struct setup *setup = &score->setup;
    struct buf label = {0};
    score_label(score, &label);
    json_t *row = json_pack(
        "{ss ss so so so sI sI sb sb so ss sf sI}", "label", buf_text(&label), "algorithm",
        setup->method->algorithm->id, "off",
        switches_json(setup, setup_prunings(setup) & ~setup->on), "on",
        switches_json(setup, setup->on & ~setup_new(setup->problem, setup->method).on), "set",
        settings_json(setup), "seed", (json_int_t)setup->seed, "nodes",
        (json_int_t)solved->tally.nodes, "complete", solved->status == RUN_COMPLETE, "exact",
        solved_exact(solved), "value", value_json(solved), "answer", buf_text(&solved->answer),
        "seconds", solved->seconds, "bytes", (json_int_t)solved->peak_bytes);
    buf_free(&label);
    return row;
}

static json_t *program_row_json(const struct scores *scores,
                                const struct background_result *results, int index)
{
    const struct score *score = &scores->rows[index];
    const struct solved *solved = results[index].solved;
    const struct own_outline *outline = own_outline(own_program_of(&score->setup));
    enum worth worth = score_worth(scores, results, index);
    bool complete = solved->status == RUN_COMPLETE;
    struct buf label = {0};
    score_name(score, true, &label);
    json_t *row = json_pack(
        "{ss so so sI sb sb so ss}", "label", buf_text(&label), "off",
        switches_json(&score->setup, setup_prunings(&score->setup) & ~score->setup.on), "line",
        score->which ? json_integer(outline->conditions[score->which - 1].line) : json_null(),
        "nodes", (json_int_t)solved->tally.nodes, "complete", complete, "crashed",
        solved->status == RUN_CRASHED, "same_output",
        complete && worth != WORTH_UNPRICED ? json_boolean(worth != WORTH_CHANGES) : json_null(),
        "answer", buf_text(&solved->answer));
    buf_free(&label);
    return row;
}

static void print_scores(const struct options *options, struct scores *scores,
                         struct background_result *results, double seconds)
{
    const struct own_program *program = own_program_of(&scores->rows[0].setup);
    if (options->json) {
        json_t *rows = json_array();
        for (int i = 0; i < scores->count; i++)
            json_array_append_new(rows, program ? program_row_json(scores, results, i)
                                                : row_json(&scores->rows[i], results[i].solved));
        print_json(json_pack("{so}", "rows", rows));
        return;
    }
    struct canvas canvas = {0};
    scores_rank(scores, results);
    struct score_table table = {.scores = scores,
                                .background = results,
                                .cursor = -1,
                                .own = -1,
                                .memory = true,
                                .in_full = true};
    int width = MAX(options->size.width, 72),
        height = score_conclusion_height(&table, width) + 1 + score_table_height(scores);
    draw_score_table(&table, canvas_reset(&canvas, width, height));
    print_canvas(&canvas);
    bool timed_out = false;
    for (int i = 0; i < scores->count; i++)
        timed_out |= results[i].solved->status == RUN_OUT_OF_STEPS && isfinite(seconds);
    if (timed_out)
        PRINT("\n%s\n", SAID(program ? "lab.program.time-allowed" : "cli.time-allowed", "time",
                             DURATION(program ? program->seconds : seconds)));
}

static void compare(const struct options *options, const struct input *input,
                    const struct setup *base, const int *rules, int count)
{
    struct scores scores = {0};
    struct background_runs *background = background_new();
    scores_add_rules(&scores, base, rules, count);
    if (!own_program_of(base))
        scores_add_methods(&scores, base, input->instances, input->count, METHODS_VARIANTS);
    struct background_result *results = xcalloc((size_t)scores.count, sizeof *results);
    bool timed = !options->request.max_steps;
    struct background_result first;
    while (
        !(first = background_ask(background, BACKGROUND_COMMAND, base, input->instances,
                                 input->count, FOR_SECONDS(timed ? FIRST_ROW_SECONDS : INFINITY)))
             .over)
        background_wait(background);
    double share =
               timed ? MIN(SHARED_SECONDS * background_threads() / scores.count, FIRST_ROW_SECONDS)
                     : INFINITY,
           took = result_complete(first) ? first.solved->seconds : 0;
    for (int over = 0; over < scores.count; background_poll(background)) {
        over = 0;
        for (int i = 0; i < scores.count; i++) {
            const struct score *row = &scores.rows[i];
            struct patience patience = FOR_SECONDS(MAX(share, took));
            if (row->kind < SCORE_METHOD && result_complete(first))
                patience.steps = first.solved->tally.steps + first.solved->tally.steps / 2;
            results[i] = setup_equal(&row->setup, base)
                             ? first
                             : background_ask(background, BACKGROUND_COMMAND, &row->setup,
                                              input->instances, input->count, patience);
            over += results[i].over;
        }
        show_progress(over < scores.count
                          ? SAID("cli.progress", "done", NUM(over), "count", NUM(scores.count))
                          : "");
    }
    print_scores(options, &scores, results, MAX(share, took));
    free(results);
    background_free(background);
    scores_free(&scores);
}

static void plot_growth(const struct options *options, const struct setup *base, const int *rules,
                        int count)
{
    struct growth *growth = growth_new(base, rules, count, BACKGROUND_COMMAND, 1);
    struct canvas canvas = {0};
    while (growth_update(growth))
        show_progress(SAID("cli.growing", "count", NUM(background_poll(growth->background))));
    show_progress("");
    PRINT("%s\n", message("lab.growth-axes"));
    draw_growth(growth, canvas_reset(&canvas, MAX(options->size.width, 60),
                                     MAX(options->size.height - 3, growth->curve_count + 1)));
    print_canvas(&canvas);
    growth_free(growth);
}

static void compare_or_plot(const struct options *options, const struct input *input,
                            const struct setup *base)
{
    int rules[MAX_RULES], count = 0;
    for (int rule = 1; rule < base->problem->rule_end; rule++)
        if (base->on & setup_prunings(base) & RULE(rule))
            rules[count++] = rule;
    if (options->growth)
        plot_growth(options, base, rules, count);
    else
        compare(options, input, base, rules, count);
}

static enum status compare_program(const struct options *options)
{
    enum status status;
    struct lesson *lesson = load_program(options, &(bool){false}, &status);
    if (lesson)
        compare_or_plot(options, &lesson->boards->input, &lesson->pages->setup);
    lesson_free(lesson);
    return status;
}

enum status command_compare(const struct options *options)
{
    if (own_language_of(options->words[0]))
        return compare_program(options);
    struct input input;
    struct setup base;
    enum status status = load_input_and_setup(options, &input, &base);
    if (status == STATUS_OK) {
        keep_chosen_case(options, &input, &(struct error){0});
        warn_of_unused_switches(options, &base);
        compare_or_plot(options, &input, &base);
    }
    input_free(&input);
    return status;
}
