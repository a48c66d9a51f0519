/* Compiles the programs that `searchlab code` prints, and checks their answers on small inputs.
 *
 * Compiling is what takes the time. So the standard headers are compiled once, and all the variants
 * of one method go into one file, each in its own namespace. The programs do not depend on how
 * searchlab was built, so CI runs this suite in its first build only. */
#include "report/program.h"
#include "support/command.h"
#include "support/folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_VARIANTS = 48, INPUTS = 6, BUDGET = 20000 };

#define COMPILE "c++ -std=c++14 -O0 -D_GLIBCXX_ASSERTIONS -w"

struct variants {
    struct variant {
        struct setup setup;
        char *text;
    } all[MOST_VARIANTS];
    int count;
};

static int variant_total, answer_total;

/* Adds the setup's program, unless the list has one with the same code. */
static void add_variant(struct variants *variants, struct setup setup)
{
    struct arena arena = {0};
    struct program program = program_read(&setup, &arena);
    struct buf text = {0};
    for (int i = 0; i < program.count; i++)
        if (!program.lines[i].is_comment && *program.lines[i].text != '#')
            buf_printf(&text, "%s\n", program.lines[i].text);
    arena_free(&arena);
    for (int i = 0; i < variants->count; i++)
        if (!strcmp(variants->all[i].text, buf_text(&text))) {
            buf_free(&text);
            return;
        }
    assert_true(variants->count < MOST_VARIANTS);
    variants->all[variants->count++] = (struct variant){setup, text.data};
}

/* The usual setup; every pruning off; each switch flipped; and each value of a named parameter. */
static void list_variants(const struct subject *subject, struct variants *variants)
{
    struct setup usual = setup_new(subject->problem, subject->method), setup = usual;
    add_variant(variants, usual);
    setup.on = 0;
    add_variant(variants, setup);
    for (int rule = 1; rule < subject->problem->rule_end; rule++) {
        setup.on = usual.on ^ (RULE(rule) & setup_rules(&usual));
        add_variant(variants, setup);
    }
    const struct param *params[MAX_PARAMS];
    for (int i = setup_params(&usual, params); i--;)
        for (int choice = 0; choice < param_choices(params[i]); choice++) {
            setup = usual;
            setup.values[i] = choice;
            add_variant(variants, setup);
        }
}

/* Builds the file "variants", which runs the variant whose number is its argument. */
static void compile(const struct variants *variants)
{
    struct buf source = {0}, calls = {0};
    for (int i = 0; i < variants->count; i++) {
        /* Only the real main() may leave out its return value. */
        const char *text = variants->all[i].text;
        buf_printf(&source, "namespace v%d {\n%.*s  return 0;\n}\n}\n", i,
                   (int)(strrchr(text, '}') - text), text);
        buf_printf(&calls, "v%d::main, ", i);
    }
    buf_printf(&source,
               "int (*mains[])() = {%s};\n"
               "int main(int, char **argv) { return mains[atoi(argv[1])](); }\n",
               buf_text(&calls));
    folder_write("variants.cpp", buf_text(&source));
    shell(FORMAT("cd %s && " COMPILE " -include all.h variants.cpp -o variants", folder_path()),
          "");
    buf_free(&source);
    buf_free(&calls);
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
static void check_variant(const struct subject *subject, const struct setup *setup, int number)
{
    int tried = 0, right = 0;
    for (int trial = 0; tried < INPUTS && trial < 10 * INPUTS; trial++) {
        struct input input;
        struct buf text = {0}, expected = {0};
        random_trial(subject, trial, &input, &text);
        if (engine_answers(*setup, &input, &expected)) {
            const char *answer = shell(
                FORMAT("ulimit -t 20; %s/variants %d <in || echo failed", folder_path(), number),
                buf_text(&text));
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
    answer_total += tried;
}

/* A program with a mistake switched on need only compile. */
static void every_variant_is_right(void **state)
{
    const struct subject *subject = *state;
    struct variants variants = {0};
    list_variants(subject, &variants);
    compile(&variants);
    for (int i = 0; i < variants.count; i++) {
        const struct setup *setup = &variants.all[i].setup;
        if (!(setup->on & setup_family(setup, MISTAKE)))
            check_variant(subject, setup, i);
        free(variants.all[i].text);
    }
    variant_total += variants.count;
}

int main(int argc, char **argv)
{
    static const struct duty duties[] = {{"every variant is right", every_variant_is_right}};
    folder_make(NULL);
    shell(FORMAT("cd %s && grep -h '^#include <' \"$SOURCE_ROOT\"/programs/*/* | sort -u >all.h",
                 folder_path()),
          "");
    shell(FORMAT("cd %s && " COMPILE " -x c++-header all.h -o all.h.gch", folder_path()), "");
    int failed = run_on_every_subject(duties, COUNT(duties), argc, argv);
    printf("%d variants compiled, %d answers checked\n", variant_total, answer_total);
    folder_remove(NULL);
    return failed;
}
