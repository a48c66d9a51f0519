/* Background runs on a system that refuses to start a thread, as a web page does. */
#include "support/command.h"
#include "support/screen.h"

#include <errno.h>
#include <pthread.h>

#define LESSON                                                                                     \
    "format: 1\ntitle: t\nproblem: queens\nboard: 8\npages:\n"                                     \
    "  - say: There are {total.solutions} ways.\n    expect: {solutions: 92}\n"

static int refusals;

/* The linker gives the program this function in place of the C library's. */
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*work)(void *),
                   void *data)
{
    refusals++;
    return EAGAIN;
}

static int assert_refused(void **state)
{
    bool asked = refusals;
    refusals = 0;
    return asked ? 0 : -1;
}

static void the_screen_counts_what_each_switch_would_do(void **state)
{
    struct app *app = open_board("queens", "6", "");
    set_size(120, 35);
    assert_contains(screen_of(app), "505");
    press(app, "F3");
    assert_contains(screen_of(app), "Scoreboard");
    assert_lacks(screen_of(app), "…  ");
    app_free(app);
}

/* Each call must return to the keys while the runs are far from over. */
static void a_long_run_is_worked_on_in_slices(void **state)
{
    struct input input;
    struct run *run = start_run("queens", "20", "--algorithm dfs", false, &input);
    struct background_runs *background = background_new();
    for (uint64_t nodes = 0; nodes < 100000; assert_int_equal(background_poll(background), 1))
        nodes = background_ask(background, BACKGROUND_WHAT_IF, run->setup, input.instances, 1,
                               FOR_SECONDS(INFINITY))
                    .nodes;
    assert_true(background_pause(1) == 0);
    background_free(background);
    run_free(run);
    input_free(&input);
}

static void compare_fills_in_every_row(void **state)
{
    const char *out = command("compare queens @ --json", "6").out;
    assert_contains(out, "\"nodes\": 505");
    assert_lacks(out, "\"complete\": false");
}

static void check_runs_a_lesson(void **state)
{
    assert_contains(command("check @", LESSON).out, "ok");
}

static void an_export_waits_for_its_totals(void **state)
{
    assert_contains(command("@ --export text", LESSON).out, "There are 92 ways.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_screen_counts_what_each_switch_would_do, assert_refused),
        cmocka_unit_test_teardown(a_long_run_is_worked_on_in_slices, assert_refused),
        cmocka_unit_test_teardown(compare_fills_in_every_row, assert_refused),
        cmocka_unit_test_teardown(check_runs_a_lesson, assert_refused),
        cmocka_unit_test_teardown(an_export_waits_for_its_totals, assert_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
