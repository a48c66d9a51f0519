/* What is installed beside the program, and what a static binary does differently. */
#include "support/command.h"

#include <stdlib.h>
#include <string.h>

static void the_shell_is_told_what_may_come_next(void **state)
{
    static const char *const cases[][2] = {
        {"sol", "solve\n"},
        {"backt", "backtracking\n"},
        {"check tour backt", "backtracking\n"},
        {"--lang zh solve knap", "knapsack\n"},
        {"solve knapsack knap", ""}, /* a file */
        {"stress mine.cpp --against knap", "knapsack\n"},
        {"stress knap", ""}, /* a source file */
        {"--max-m", "--max-memory\n"},
        {"open queens --algorithm dl", "dlx\n"},
        {"open queens --off ordering,mirr", "ordering,mirror\n"},
        {"open nothing --off a", ""},
        {"--theme mo", "mono\n"},
        {"tour --export sv", "svg\n"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_string_equal(command(FORMAT("complete -- %s", cases[i][0]), NULL).out, cases[i][1]);
}

static void the_help_and_so_the_man_page_has_every_option(void **state)
{
    char *options = xstrdup(command("complete -- --", NULL).out), *rest = NULL;
    const char *help = command("--help", NULL).out;
    assert_contains(options, "--seed");
    for (char *name = strtok_r(options, "\n", &rest); name; name = strtok_r(NULL, "\n", &rest))
        assert_contains(help, name);
    free(options);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shell_is_told_what_may_come_next),
        cmocka_unit_test(the_help_and_so_the_man_page_has_every_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
