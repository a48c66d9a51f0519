/* front.h: what the tests of the languages share, to build a source, run it and read its report. */
#pragma once
#include "support/folder.h"

#include "base/text.h"
#include "own/job.h"
#include "own/variables.h"

#include <stdlib.h>

enum { ALL_STEPS = 1 << 16 };

/* The program and the job of the test in hand. Each replaces the one before. */
static struct own_program *program;
static struct own_job *job;
static struct buf digest;
static const char *source_path; /* its ending gives the language */

static int release(void **state)
{
    (void)state;
    own_job_free(job);
    own_program_free(program);
    buf_free(&digest);
    job = NULL;
    program = NULL;
    return 0;
}

static const char *build_error(const char *source, struct own_choices choices)
{
    static struct error err;
    release(NULL);
    choices.seconds = 20;
    program = own_program_of_text(source_path, source, strlen(source), choices, &err);
    return own_program_wait(program, &err) ? "" : err.text;
}

static const struct own_outline *build(const char *source)
{
    assert_string_equal(build_error(source, (struct own_choices){0}), "");
    return own_outline(program);
}

static const struct own_recording *run(const char *input, struct own_plan plan)
{
    own_job_free(job);
    job = own_job_start(&(struct own_input){program, input, strlen(input), NULL}, &plan);
    own_job_wait(job);
    return &job->recording;
}

static void assert_output(const char *output)
{
    assert_string_equal(own_ending_ids[job->recording.ending], "finished");
    assert_string_equal(buf_text(&job->output), output);
}

/* Lists the switches, as in "6 r == n: returns, goal; ". */
static inline const char *switches(void)
{
    static const char *const effects[] = {"skips", "continues", "breaks", "returns", "no search"};
    const struct own_outline *outline = own_outline(program);
    buf_cut(&digest, 0);
    for (int i = 0; i < outline->condition_count; i++) {
        const struct own_condition *condition = &outline->conditions[i];
        buf_printf(&digest, "%d %s: %s%s%s; ", condition->line, condition->text,
                   effects[condition->effect], condition->is_goal ? ", goal" : "",
                   condition->asker ? FORMAT(", for %d", condition->asker) : "");
    }
    return buf_text(&digest);
}

static void describe_step(const struct own_recording *recording, const struct own_step *step,
                          struct buf *out)
{
    buf_printf(out, "%c", step->kind);
    for (const char *letter = "amw"; *letter; letter++) {
        buf_add(out, *letter == 'a' ? "(" : "|");
        own_write_items(recording, step, *letter, true, out);
    }
    buf_add(out, ") ");
}

/* Lists the written steps, as in "e(arguments|move|operands) ". */
static inline const char *steps(void)
{
    buf_cut(&digest, 0);
    for (size_t i = 0; i < job->recording.step_count; i++)
        describe_step(&job->recording, &job->recording.steps[i], &digest);
    return buf_text(&digest);
}

/* Lists the cells of a variable at the last written step, as in "0,1=5 ". */
static inline const char *cells(int variable)
{
    struct arena arena = {0};
    struct own_variables variables;
    own_variables_start(&variables, &job->recording, &arena);
    own_variables_reach(&variables, job->recording.change_count);
    const struct own_array *array = &variables.arrays[variable];
    buf_cut(&digest, 0);
    for (int place = 0; place < array->sizes[0] * array->sizes[1]; place++) {
        const char *value = own_cell_value(&variables, variable, place);
        if (*value)
            buf_printf(&digest, "%d,%d=%s ", place / array->sizes[1], place % array->sizes[1],
                       value);
    }
    arena_free(&arena);
    return buf_text(&digest);
}

/* Checks a window after the first mark, and an outline, against the same steps of a whole run. */
static inline void assert_parts_match_whole(const char *input, uint64_t steps)
{
    run(input, (struct own_plan){.to = steps, .marks = true});
    struct own_job *whole = job;
    job = NULL;
    size_t count;
    uint64_t *calls = own_mark_calls(&whole->recording, 0, &count),
             from = whole->recording.marks[0].totals.steps;
    const struct own_plan plans[] = {{.from = from,
                                      .to = from + 100,
                                      .outline = 10,
                                      .ancestors = calls,
                                      .ancestor_count = count},
                                     {.to = 100, .outline = 400}};
    for (int i = 0; i < COUNT(plans); i++) {
        const struct own_recording *part = run(input, plans[i]);
        assert_in_range(part->step_count, 101, 1000);
        assert_memory_equal(&part->latest, &whole->recording.latest, sizeof part->latest);
        for (const struct own_step *step = part->steps; step < part->steps + part->step_count;
             step++) {
            const struct own_step *same = own_step_numbered(&whole->recording, step->number);
            struct buf expected = {0};
            buf_cut(&digest, 0);
            describe_step(part, step, &digest);
            describe_step(&whole->recording, same, &expected);
            assert_string_equal(digest.data, expected.data);
            assert_int_equal(step->nodes, same->nodes);
            assert_int_equal(step->depth, same->depth);
            buf_free(&expected);
        }
    }
    free(calls);
    own_job_free(whole);
}

/* Checks that a quick run gives the counts and the output of an ordinary one, with no condition off
 * and with each of `rules` off. */
static inline void assert_quick_agrees(const char *input, unsigned rules)
{
    for (int rule = 0; rule < MAX_RULES; rule++) {
        struct own_plan plan = {.off = rules & RULE(rule)};
        if (rule && !plan.off)
            continue;
        struct own_totals totals = run(input, plan)->latest;
        char *output = xstrdup(buf_text(&job->output));
        plan.quick = QUICK_ALL;
        assert_memory_equal(&run(input, plan)->latest, &totals, sizeof totals);
        assert_output(output);
        free(output);
    }
}

/* For a test that has its program in C and then in Python. */
enum { IN_C, IN_PYTHON, BOTH_LANGUAGES };

static inline const struct own_outline *build_in(int language, const char *const *sources)
{
    source_path = language == IN_C ? "mine.c" : "mine.py";
    return build(sources[language]);
}
