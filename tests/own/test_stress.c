/* `stress`: the input that it shows, whom it blames, and when it refuses to judge. */
#include "support/command.h"
#include "support/folder.h"

#include "own/stress/stress.h"
#include "problems/registry.h"

#include <string.h>

/* Its line 6 gives up on the later items too, which is right only if they are sorted. */
static const char knapsack[] = "#include <stdio.h>\n"
                               "int room, n, w[999], v[999], best;\n"
                               "void pick(int i, int left, int value) {\n"
                               "    if (value > best) best = value;\n"
                               "    if (i == n) return;\n"
                               "    if (w[i] > left) return;\n"
                               "    if (w[i] <= left) pick(i + 1, left - w[i], value + v[i]);\n"
                               "    pick(i + 1, left, value);\n"
                               "}\n"
                               "int main(void) {\n"
                               "    scanf(\"%d %d\", &room, &n);\n"
                               "    for (int i = 0; i < n; i++) scanf(\"%d %d\", w + i, v + i);\n"
                               "    pick(0, room, 0);\n"
                               "    printf(\"%d\\n\", best);\n"
                               "}\n";

static const char generator[] =
    "#include <stdio.h>\n"
    "#include <stdlib.h>\n"
    "#include <time.h>\n"
    "int main(void) { srand(time(0)); printf(\"%d\\n\", 1 + rand() % 9); }\n";

/* Writes a program that reads a number n, and prints an expression. */
static void write_printer(const char *name, const char *expression)
{
    folder_write(name,
                 FORMAT("#include <stdio.h>\n"
                        "int main(void) { int n; scanf(\"%%d\", &n); printf(\"%%d\", %s); }\n",
                        expression));
}

static void an_unsound_pruning_is_blamed_on_a_least_input(void **state)
{
    folder_write("mine.c", knapsack);
    struct result result = command("stress mine.c --against knapsack", NULL);
    assert_int_equal(result.status, 4);
    assert_contains(result.out, "    1 2\n    2 1\n    1 1\nThe right answer is:\n    1\n");
    assert_contains(result.out, "Line 6   w[i] > left   is a suspect");
    assert_null(strstr(result.out, "Line 7"));
    assert_contains(result.out, "searchlab open mine.c --board \"1 2\\n2 1\\n1 1\" --step 2\n");
    assert_int_equal(folder_count("*"), 1);
}

static void two_programs_are_compared_on_a_generators_inputs(void **state)
{
    const char *line = "stress mine.c --against right.c --generator gen.c --json";
    folder_write("gen.c", generator);
    write_printer("right.c", "n * n");
    write_printer("mine.c", "n < 4 ? n * n : n + n");
    assert_contains(command(line, NULL).out,
                    "{\"input\": \"4\\n\", \"expected\": \"16\", \"got\": \"8\", \"lines\": []");
    write_printer("mine.c", "n == 7 ? *(volatile int *)0 : n * n");
    assert_contains(command(line, NULL).out, "\"outcome\": \"crashed\"");
    struct result result = command("stress right.c --against right.c --generator gen.c", NULL);
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "is right on 9 different inputs");
}

static void a_faulty_generator_or_reference_accuses_nobody(void **state)
{
    write_printer("mine.c", "n");
    folder_write("gen.py", "print(3)\nprint(2, 2, 1)\n");
    struct result result = command("stress mine.c --against pancakes --generator gen.py", NULL);
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "breaks the problem's rules");
    folder_write("bad.py", "print(1 // 0)\n");
    assert_contains(command("stress mine.c --against queens --generator bad.py", NULL).err,
                    "with the seed 1, the generator crashes (ZeroDivisionError");
    assert_contains(command("stress mine.c --against bad.py --generator sticks", NULL).err,
                    "no input can be judged, because bad.py crashes");
    assert_contains(command("stress mine.c", NULL).err, "--against");
    assert_contains(command("stress mine.c --against bad.py", NULL).err, "--generator");
    assert_contains(command("stress mine.c --against stick", NULL).err, "did you mean 'sticks'?");
}

static enum trial_verdict verdict_on(const char *input, const char *output)
{
    struct error err;
    const char *source = FORMAT("print('%s')\n", output);
    struct own_program *program = own_program_of_text("mine.py", source, strlen(source),
                                                      (struct own_choices){.plain = true}, &err);
    assert_true(own_program_wait(program, &err));
    struct trial trial = {0};
    buf_add(&trial.input, input);
    trials_run(&(struct duel){.mine = program, .solver = &problem_sudoku}, &trial, 1);
    enum trial_verdict verdict = trial.verdict;
    trial_free(&trial);
    own_program_free(program);
    return verdict;
}

static void another_solution_is_not_called_wrong(void **state)
{
    const char *open = "1...............\n", *forced = ".234341221434321\n";
    assert_int_equal(verdict_on(open, "1432321423414123"), VERDICT_MAY_BE_RIGHT);
    assert_int_equal(verdict_on(open, "No Solution!"), VERDICT_WRONG);
    assert_int_equal(verdict_on(forced, "1432321423414123"), VERDICT_WRONG);
    assert_int_equal(verdict_on(forced, "1234341221434321"), VERDICT_PASSED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_folder(an_unsound_pruning_is_blamed_on_a_least_input),
        in_folder(two_programs_are_compared_on_a_generators_inputs),
        in_folder(a_faulty_generator_or_reference_accuses_nobody),
        cmocka_unit_test(another_solution_is_not_called_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
