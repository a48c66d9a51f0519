#include "support/support.h"

#include "cli/options.h"
#include "oracles/oracle.h"
#include "platform/file.h"
#include "problems/registry.h"

#include <stdlib.h>
#include <string.h>

void parse_or_fail(struct input *input, const struct problem *problem, const char *text)
{
    struct error err;
    if (!input_parse(input, problem, text, strlen(text), (struct source_pos){"input", 1, 1}, &err))
        fail_msg("%s:%d:%d: %s\n%s", problem->id, err.line, err.column, err.text, text);
}

struct run *start_run(const char *problem, const char *text, const char *options, bool rewinds,
                      struct input *input)
{
    struct solved solved = solve_text(problem, text, FORMAT("%s --max-steps 1", options));
    solved.setup.max_steps = UINT64_MAX;
    parse_or_fail(input, solved.setup.problem, text);
    solved_free(&solved);
    return run_start(&solved.setup, input->instances[0], rewinds);
}

int split_words(char *line, char *argv[static MAX_WORDS])
{
    static char program[] = "searchlab";
    char *rest = NULL;
    int argc = 0;
    argv[argc++] = program;
    for (char *word = strtok_r(line, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        argv[argc++] = word;
    argv[argc] = NULL;
    return argc;
}

struct solved solve_text(const char *problem, const char *text, const char *options)
{
    char *line = xstrdup(options), *argv[MAX_WORDS];
    struct options parsed;
    struct error err;
    struct input input;
    struct solved solved = {0};
    if (!options_parse(&parsed, split_words(line, argv), argv, &err))
        fail_msg("%s", err.text);
    parse_or_fail(&input, problem_find(problem, NOWHERE, &err), text);
    if (!solve_input(&solved, &input, &parsed.request, &err))
        fail_msg("%s", err.text);
    input_free(&input);
    options_free(&parsed);
    free(line);
    return solved;
}

const char *answer_of(char *out, const char *problem, const char *input, const char *options)
{
    struct solved solved = solve_text(problem, input, options);
    format_into(out, "%s", buf_text(&solved.answer));
    solved_free(&solved);
    return out;
}

uint64_t assert_answer(const char *problem, const char *text, const char *options,
                       const char *answer)
{
    struct solved solved = solve_text(problem, text, options);
    assert_string_equal(buf_text(&solved.answer), answer);
    solved_free(&solved);
    return solved.tally.nodes;
}

void assert_same_answer(const char *problem, const char *text, const char *a, const char *b)
{
    struct solved first = solve_text(problem, text, a), second = solve_text(problem, text, b);
    assert_true(solved_exact(&first) && solved_exact(&second));
    assert_string_equal(buf_text(&first.answer), buf_text(&second.answer));
    solved_free(&first);
    solved_free(&second);
}

void write_file(const char *path, const char *text)
{
    assert_true(file_write(&(struct file_text){path, text}, 1, true, &(struct error){0}));
}

const char *read_file(const char *path)
{
    static struct buf text;
    buf_cut(&text, 0);
    assert_true(file_read(path, READER_MAX_BYTES, &text, &(struct error){0}));
    return buf_text(&text);
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("'%s' is missing from:\n%s", part, text);
}

void assert_lacks(const char *text, const char *part)
{
    if (strstr(text, part))
        fail_msg("'%s' should not be in:\n%s", part, text);
}

int run_on_every_subject(const struct duty *duties, int count, int argc, char **argv)
{
    struct arena arena = {0};
    struct CMUnitTest *tests = NULL;
    size_t room = 0, used = 0;
    for (int p = 0; p < problem_count; p++) {
        if (argc > 1 && strcmp(argv[1], problems[p]->id) != 0)
            continue;
        for (int m = 0; m < problems[p]->method_count; m++) {
            struct subject *subject = arena_alloc(&arena, 1, sizeof *subject);
            *subject = (struct subject){problems[p], &problems[p]->methods[m]};
            RESERVE(tests, room, used + (size_t)count);
            for (int d = 0; d < count; d++)
                tests[used++] = (struct CMUnitTest){
                    .name =
                        arena_text(&arena, FORMAT("%s/%s: %s", problems[p]->id,
                                                  subject->method->algorithm->id, duties[d].name)),
                    .test_func = duties[d].test,
                    .initial_state = subject};
        }
    }
    int failed = used ? _cmocka_run_group_tests("subjects", tests, used, NULL, NULL) : 1;
    free(tests);
    arena_free(&arena);
    return failed != 0;
}

bool suits_all(const struct method *method, const struct input *input)
{
    for (int i = 0; i < input->count; i++)
        if (!method_suits(method, input->instances[i]))
            return false;
    return true;
}

struct setup random_trial(const struct subject *subject, int trial, struct input *input,
                          struct buf *text)
{
    const struct problem *problem = subject->problem;
    struct rng rng = {(uint64_t)trial};
    for (int attempt = 0;; attempt++) {
        /* Mostly the largest size that brute force can check: tiny inputs seldom show a fault. */
        int size = rng_between(&rng, problem->sizes.least, 2 * problem->sizes.small);
        assert_true(attempt < 100);
        buf_cut(text, 0);
        problem->random(&rng, attempt < 50 ? MIN(size, problem->sizes.small) : problem->sizes.least,
                        text);
        parse_or_fail(input, problem, buf_text(text));
        if (suits_all(subject->method, input))
            break;
        input_free(input);
    }
    struct setup setup = setup_new(problem, subject->method);
    if (!trial)
        return setup;
    setup.on = setup_prunings(&setup) & (unsigned)rng_next(&rng);
    setup.seed = (uint64_t)trial;
    const struct param *params[MAX_PARAMS];
    for (int i = setup_params(&setup, params); i--;) {
        int choices = param_choices(params[i]);
        if (choices)
            setup.values[i] = rng_between(&rng, 0, choices - 1);
    }
    return setup;
}

void describe_setup(const struct setup *setup, struct buf *out)
{
    buf_printf(out, "--algorithm %s --seed %d --off all", setup->method->algorithm->id,
               (int)setup->seed);
    for (int rule = 1; rule < setup->problem->rule_end; rule++)
        if (setup->on & RULE(rule))
            buf_printf(out, " --on %s", setup->problem->rules[rule].id);
    const struct param *params[MAX_PARAMS];
    for (int i = setup_params(setup, params); i--;) {
        buf_printf(out, " --set %s=", params[i]->id);
        setup_describe_param(setup, i, out);
    }
}

bool oracle_accepts(const struct problem *problem, const char *input, const char *answer)
{
#define PROBLEM(name)                                                                              \
    if (problem == &problem_##name)                                                                \
        return oracle_##name(input, answer);
#include "problems/list.h"
    return false;
}
