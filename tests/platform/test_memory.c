/* When memory runs out, only the run that wanted more stops. */
#include "support/command.h"
#include "support/monkey.h"
#include "support/wire.h"

#include "problems/registry.h"

/* A sanitizer reserves far more address space than any limit would allow. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define CAN_LIMIT false
#else
#define CAN_LIMIT true
#endif

static void the_screen_outlives_a_limit_on_memory(void **state)
{
    if (!CAN_LIMIT)
        skip();
    wire_start("ulimit -v 250000; exec \"$SEARCHLAB\" open grid");
    wire_expect("0/");
    wire_send("l\n");
    wire_expect_screen("out of memory");
    wire_send("z0\033[F");
    wire_expect_screen("spare");
    wire_send("0\033[F"); /* the run that filled its share is still held, for comparing */
    wire_expect_screen("Finished");
    wire_send("q");
    assert_int_equal(wire_finish(), 0);
}

static void a_command_stops_before_the_limit(void **state)
{
    if (!CAN_LIMIT)
        skip();
    const char *out =
        shell("ulimit -v 200000; \"$SEARCHLAB\" solve grid in --off all 2>&1; echo $?",
              input_example(&problem_grid));
    assert_contains(out, "no more memory to spare");
    assert_contains(out, "\n3\n");
}

/* Each run needs several allowances in turn, and no two of them fit in the budget together. */
static void runs_that_do_not_fit_together_take_turns(void **state)
{
    enum { RUNS = 4, BUDGET = 12 << 20 };
    struct input input;
    parse_or_fail(&input, &problem_eight_puzzle, "213804765"); /* it has no solution */
    struct setup setup = setup_new(&problem_eight_puzzle, method_find(&problem_eight_puzzle, "bfs",
                                                                      NOWHERE, &(struct error){0}));
    struct background_runs *sets[RUNS];
    setup.on = setup_family(&setup, MEMO);
    setup.max_memory = BUDGET;
    for (int i = 0; i < RUNS; i++) {
        sets[i] = background_new();
        background_ask(sets[i], BACKGROUND_WHAT_IF, &setup, input.instances, 1,
                       FOR_SECONDS(INFINITY));
    }
    for (int i = 0; i < RUNS; i++) {
        background_wait(sets[i]);
        struct background_result result = background_ask(sets[i], BACKGROUND_WHAT_IF, &setup,
                                                         input.instances, 1, FOR_SECONDS(INFINITY));
        assert_true(result_complete(result));
        assert_int_equal(result.nodes, 181440); /* 9! / 2 */
        assert_true(result.solved->peak_bytes > BUDGET / 2 && result.solved->peak_bytes <= BUDGET);
        background_free(sets[i]);
    }
    input_free(&input);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_outlives_a_limit_on_memory),
        cmocka_unit_test(a_command_stops_before_the_limit),
        cmocka_unit_test(runs_that_do_not_fit_together_take_turns),
    };
    int failed = monkey_confine() || cmocka_run_group_tests(tests, NULL, NULL);
    monkey_release();
    return failed;
}
