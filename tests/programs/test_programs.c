/* Compiles the programs that `searchlab code` prints, and checks their answers on small inputs.
 *
 * Compiling is what takes the time, and most of that goes on the standard library. So all the
 * variants that belong to one engine go into one file, each in its own namespace. The programs do
 * not depend on how searchlab was built, so CI runs this suite in its first build only. */
#include "problems/registry.h"
#include "report/program.h"
#include "support/folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { INPUTS = 5, BUDGET = 20000 };

#define COMPILE "c++ -std=c++14 -w -fno-exceptions"

static struct variant {
    struct setup setup;
    const char *code;
} * variants;
static int variant_count, answer_count;
static size_t variant_room;
static struct arena arena;

/* Adds the setup's program, unless its method already has a variant with the same code. */
static void add_variant(struct setup setup)
{
    struct arena scratch = {0};
    struct program program = program_read(&setup, &scratch);
    struct buf code = {0};
    for (int i = 0; i < program.count; i++)
        if (!program.lines[i].is_comment && *program.lines[i].text != '#')
            buf_printf(&code, "%s\n", program.lines[i].text);
    bool is_new = true;
    for (int i = 0; i < variant_count; i++)
        is_new &= variants[i].setup.method != setup.method ||
                  strcmp(variants[i].code, buf_text(&code)) != 0;
    if (is_new) {
        RESERVE(variants, variant_room, variant_count + 1);
        variants[variant_count++] = (struct variant){setup, arena_text(&arena, buf_text(&code))};
    }
    buf_free(&code);
    arena_free(&scratch);
}

/* The usual setup; every pruning off; each switch flipped; and each value of a named parameter. */
static void add_variants_of(struct setup usual)
{
    struct setup setup = usual;
    add_variant(usual);
    setup.on = 0;
    add_variant(setup);
    for (int rule = 1; rule < usual.problem->rule_end; rule++) {
        setup.on = usual.on ^ (RULE(rule) & setup_rules(&usual));
        add_variant(setup);
    }
    const struct param *params[MAX_PARAMS];
    for (int i = setup_params(&usual, params); i--;)
        for (int choice = 0; choice < param_choices(params[i]); choice++) {
            setup = usual;
            setup.values[i] = choice;
            add_variant(setup);
        }
}

/* A program with a mistake switched on need only compile. */
static bool has_mistake(const struct setup *setup)
{
    return setup->on & setup_family(setup, MISTAKE);
}

static bool succeeds(const char *script)
{
    return system(script) == 0; // NOLINT(cert-env33-c): the scripts are the test's own
}

/* Builds a file named after the engine, which runs the variant whose number is its argument. */
static void compile_once(const char *engine)
{
    if (folder_count(FORMAT("%s.cpp", engine)))
        return;
    struct buf source = {0}, calls = {0};
    for (int i = 0; i < variant_count; i++) {
        const char *code = variants[i].code;
        if (strcmp(setup_engine_id(&variants[i].setup), engine) != 0)
            continue;
        /* Only the real main() may leave out its return value. */
        buf_printf(&source, "namespace v%d {\n%.*s  return 0;\n}\n}\n", i,
                   (int)(strrchr(code, '}') - code), code);
        if (!has_mistake(&variants[i].setup))
            buf_printf(&calls, "case %d: return v%d::main();\n", i, i);
    }
    buf_printf(&source, "int main(int, char **argv) { switch (atoi(argv[1])) { %s } }\n",
               buf_text(&calls));
    folder_write(FORMAT("%s.cpp", engine), buf_text(&source));
    buf_free(&source);
    buf_free(&calls);
    assert_true(succeeds("grep -ho '#include <.*>' \"$SOURCE_ROOT\"/programs/*/* >all.h"));
    assert_true(succeeds(FORMAT(COMPILE " -include all.h %s.cpp -o %s", engine, engine)));
}

/* The answer is valid until the next call. */
static const char *run_variant(int number, const char *input)
{
    folder_write("in", input);
    bool ran = succeeds(FORMAT("ulimit -t 20; exec ./%s %d <in >out",
                               setup_engine_id(&variants[number].setup), number));
    return ran ? folder_read("out") : "nothing, for it crashed or took too long\n";
}

/* Returns false if the engine does not finish soon, for then the program may not either. */
static bool engine_answers(struct setup setup, const struct input *input, struct buf *answer)
{
    struct solved solved = {.status = RUN_COMPLETE};
    setup.max_steps = setup_exact(&setup) ? BUDGET : UINT64_MAX;
    for (int i = 0; i < input->count && solved.status == RUN_COMPLETE; i++)
        solve_instance(&solved, &setup, input->instances[i]);
    buf_add(answer, buf_text(&solved.answer));
    bool finished = solved.status == RUN_COMPLETE;
    solved_free(&solved);
    return finished;
}

/* An inexact algorithm may miss, but it should mostly hit, or else miss as the engine does. */
static void check_variant(const struct subject *subject, int number)
{
    const struct setup *setup = &variants[number].setup;
    int tried = 0, right = 0;
    for (int trial = 0; tried < INPUTS && trial < 10 * INPUTS; trial++) {
        struct input input;
        struct buf text = {0}, expected = {0};
        random_trial(subject, trial, &input, &text);
        if (engine_answers(*setup, &input, &expected)) {
            const char *answer = run_variant(number, buf_text(&text));
            bool agrees = !strcmp(answer, buf_text(&expected)) ||
                          oracle_accepts(subject->problem, buf_text(&text), answer);
            if (!agrees && setup_exact(setup)) {
                program_write_command(setup, &expected);
                fail_msg("for\n%sthe program printed\n%sand not\n%s", buf_text(&text), answer,
                         buf_text(&expected));
            }
            tried++;
            right += agrees;
        }
        input_free(&input);
        buf_free(&text);
        buf_free(&expected);
    }
    assert_true(tried && 2 * right >= tried);
    answer_count += tried;
}

static void every_variant_is_right(void **state)
{
    const struct subject *subject = *state;
    for (int i = 0; i < variant_count; i++) {
        const struct setup *setup = &variants[i].setup;
        if (setup->method != subject->method)
            continue;
        compile_once(setup_engine_id(setup));
        if (!has_mistake(setup))
            check_variant(subject, i);
    }
}

int main(int argc, char **argv)
{
    static const struct duty duties[] = {{"every variant is right", every_variant_is_right}};
    for (int p = 0; p < problem_count; p++)
        for (int m = 0; m < problems[p]->method_count; m++)
            if (argc < 2 || !strcmp(argv[1], problems[p]->id))
                add_variants_of(setup_new(problems[p], &problems[p]->methods[m]));
    if (folder_enter(NULL))
        return 1;
    int failed = run_on_every_subject(duties, COUNT(duties), argc, argv);
    printf("%d variants compiled, %d answers checked\n", variant_count, answer_count);
    free(variants);
    arena_free(&arena);
    return folder_leave(NULL) || failed;
}
