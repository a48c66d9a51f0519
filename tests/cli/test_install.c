/* What is installed beside the program, and what a static binary does differently. */
#include "support/command.h"

#include "base/breaks.h"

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

static void lines_break_alike_without_the_library(void **state)
{
    static const char *const texts[] = {
        "Cut by 1 (feasibility): 3 is over the limit, so stop.",
        "这一步（第 3 层）被剪掉了：“上界”不超过 12，所以回溯。",
        "先搜DFS再搜BFS、A星；哪个快？快了50%！",
    };
    for (int i = 0; i < COUNT(texts); i++) {
        bool *found = breaks_find(texts[i]), *guessed = breaks_guess(texts[i]);
        assert_memory_equal(found, guessed, strlen(texts[i]));
        free(found);
        free(guessed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shell_is_told_what_may_come_next),
        cmocka_unit_test(the_help_and_so_the_man_page_has_every_option),
        cmocka_unit_test(lines_break_alike_without_the_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
