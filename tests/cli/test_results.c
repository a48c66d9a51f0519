/* What searchlab prints must not mislead: unfinished runs, estimates, and ignored settings. */
#include "support/command.h"
#include "support/screen.h"

#include "model/model.h"
#include "problems/registry.h"

#include <string.h>

#define SCRAMBLED "4 5 8 6  1 11 14 0  13 7 10 3  12 9 15 2"

static const char *line_with(const char *text, const char *part)
{
    static char line[FORMAT_SIZE];
    assert_contains(text, part);
    const char *start = strstr(text, part);
    return format_into(line, "%.*s", (int)strcspn(start, "\n"), start);
}

static void an_estimate_names_its_algorithm(void **state)
{
    struct result result = command("estimate hockey @ --probes 100", "4 100\n1 2 3 4");
    assert_contains(result.out, "solves this with mitm");
    assert_contains(result.out, "dfs takes about 31 nodes"); /* every subset fits: 2^5 - 1 */
    assert_contains(command("estimate queens --json", NULL).out, "\"algorithm\": \"dfs\"");
}

static void there_is_no_estimate_where_probes_cannot_give_one(void **state)
{
    static const char *const lines[] = {"tiles",  "egyptian --off all",      "set-cover --off all",
                                        "sticks", "queens --set goal=first", "knapsack"};
    for (int i = 0; i < COUNT(lines); i++) {
        assert_contains(command(FORMAT("estimate %s", lines[i]), NULL).out, "There is no estimate");
        assert_contains(command(FORMAT("estimate %s --json", lines[i]), NULL).out,
                        "\"nodes\": null");
    }
    struct app *app = open_board("tiles", SCRAMBLED, "");
    pane_set_show_temporary(&viewer_of(app)->panes, &pane_estimate);
    assert_contains(screen_of(app), "There is no estimate for IDA*");
    app_free(app);
}

static void a_few_probes_give_no_interval(void **state)
{
    const char *out = command("estimate queens --board 20 --probes 5", NULL).out;
    assert_contains(out, "may be far off");
    assert_lacks(out, "interval");
}

static void an_unfinished_row_has_no_bar_and_no_smaller_count(void **state)
{
    const char *out = command("compare tiles @ --max-steps 500000", SCRAMBLED).out;
    assert_contains(line_with(out, "all rules"), "▆");
    assert_contains(line_with(out, "without parity"), "no change");
    assert_contains(line_with(out, "no rules"), "? gave up");
    assert_lacks(line_with(out, "no rules"), "▆");
    out = command("compare tiles @ --max-steps 1000", SCRAMBLED).out;
    assert_lacks(out, "▆");
    assert_lacks(out, ": over");

    struct app *app = open_board("queens", "12", "--max-steps 1000");
    press(app, "2");
    assert_contains(screen_of(app), "too long to compare");
    app_free(app);
}

static void a_row_gets_as_many_steps_as_it_is_promised(void **state)
{
    struct input input;
    parse_or_fail(&input, &problem_queens, "8");
    struct setup setup = setup_new(&problem_queens, &problem_queens.methods[0]);
    struct background_runs *background = background_new();
    struct patience patience = {.seconds = 0, .steps = 100000};
    background_ask(background, BACKGROUND_COMMAND, &setup, input.instances, 1, patience);
    background_wait(background);
    assert_true(result_complete(
        background_ask(background, BACKGROUND_COMMAND, &setup, input.instances, 1, patience)));
    background_free(background);
    input_free(&input);
}

enum { CHAIN_LENGTH = 1200 };

static void walk(const struct context *ctx, const void *parent, move_t move, void *child)
{
    *(int *)child = *(const int *)parent + 1;
}

static enum verdict at_end(const struct context *ctx, const void *state)
{
    return *(const int *)state == CHAIN_LENGTH ? SOLVED : UNFINISHED;
}

static bool one_move(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    return next_below(cursor, 1, move);
}

static void deepening_does_not_give_up_at_a_fixed_depth(void **state)
{
    const struct model model = {
        .state_size = sizeof(int), .apply = walk, .classify = at_end, .next = one_move};
    const struct method method = {IDDFS(&model)};
    const struct problem chain = {.id = "chain", .instance_size = 1};
    struct setup setup = setup_new(&chain, &method);
    struct solved solved = {0};
    solve_instance(&solved, &setup, "");
    assert_true(solved.found && solved.value == CHAIN_LENGTH);
    solved_free(&solved);
}

static void a_trace_that_was_cut_short_is_no_whole_run(void **state)
{
#define EVENTS "{\"trace\":1}\n{\"event\":\"enter\"}\n{\"event\":\"leave\"}\n"
    const char *line = "replay @ --export text --size 160x50";
    const char *out = command(line, EVENTS "{\"event\":\"done\",\"complete\":false}\n").out;
    assert_contains(out, "cut short");
    assert_lacks(out, "whole run");
    assert_lacks(out, "all 3 steps");
    assert_contains(command(line, EVENTS).out, "whole run");
}

static void restart_settings_take_effect_or_are_refused(void **state)
{
#define SHUFFLED "solve queens @ --algorithm random-dfs --set moves=5 --set restarts=2"
    struct result result = command(SHUFFLED, "12");
    assert_int_equal(result.status, 3); /* five nodes cannot place twelve queens */
    assert_contains(result.err, "no restart found");
    assert_contains(command(SHUFFLED " --set goal=count", "12").err, "cannot count");
}

static void an_option_that_would_be_ignored_is_refused(void **state)
{
    static const char *const lines[] = {"tour --export html --size 50x30",
                                        "tour --export text --nodes 5",
                                        "solve queens --step 3",
                                        "open queens --json",
                                        "class-1 --off all",
                                        "list --seed 2"};
    for (int i = 0; i < COUNT(lines); i++) {
        struct result result = command(lines[i], NULL);
        assert_int_equal(result.status, 2);
        assert_string_equal(result.out, "");
        assert_lacks(result.err, "needs a terminal");
    }
    assert_string_equal(command("solve coins @ --case 2", "2\n2\n1 9\n2\n3 4\n").out, "1\n");
    assert_contains(command("solve jugs @ --algorithm iddfs --off seen", "3 5 4").err,
                    "iddfs has no switch 'seen'");
}

static void an_export_does_not_wait_for_an_endless_run(void **state)
{
#define ENDLESS "format: 1\ntitle: t\nproblem: queens\nboard: 30\npages:\n  - say: a "
    struct result result = command("@ --export html", ENDLESS "{total.nodes}\n  - say: b\n");
    assert_int_equal(result.status, 3);
    assert_contains(result.out, "</html>");
    assert_contains(result.err, "stops at page 1");
    assert_contains(command("check @ --max-steps 100", ENDLESS "{total.nodes}\n").err,
                    "too long to finish");
}

static void commands_print_in_the_locales_encoding(void **state)
{
    const char *out = shell("localedef -c -f GBK -i POSIX ./zh.GBK 2>/dev/null;"
                            "export LOCPATH=\"$PWD\" LC_ALL=zh.GBK; locale charmap;"
                            "\"$SEARCHLAB\" solve nothing 2>&1; \"$SEARCHLAB\" new queens",
                            "");
    if (strncmp(out, "GBK", 3) != 0) /* only glibc can make a locale this way */
        skip();
    assert_contains(out, "\xce\xb4\xd6\xaa"); /* 未知 */
    assert_contains(out, "皇后");             /* a lesson file is UTF-8 everywhere */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_estimate_names_its_algorithm),
        cmocka_unit_test(there_is_no_estimate_where_probes_cannot_give_one),
        cmocka_unit_test(a_few_probes_give_no_interval),
        cmocka_unit_test(an_unfinished_row_has_no_bar_and_no_smaller_count),
        cmocka_unit_test(a_row_gets_as_many_steps_as_it_is_promised),
        cmocka_unit_test(deepening_does_not_give_up_at_a_fixed_depth),
        cmocka_unit_test(a_trace_that_was_cut_short_is_no_whole_run),
        cmocka_unit_test(restart_settings_take_effect_or_are_refused),
        cmocka_unit_test(an_option_that_would_be_ignored_is_refused),
        cmocka_unit_test(an_export_does_not_wait_for_an_endless_run),
        cmocka_unit_test(commands_print_in_the_locales_encoding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
