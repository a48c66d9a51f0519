/* The first problems at sizes that their oracles cannot reach. */
#include "support/support.h"

#include "problems/registry.h"

enum { SIDE = 100 };

/* Each start square is higher than the one before it in even rows, so the best run keeps growing.
 */
static void the_whole_of_a_long_slope_is_kept(void **state)
{
    struct buf text = {0};
    struct input input;
    buf_printf(&text, "%d %d\n", SIDE, SIDE);
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            buf_printf(&text, "%d ", row * SIDE + (row % 2 ? SIDE - 1 - column : column));
    parse_or_fail(&input, &problem_skiing, buf_text(&text));
    struct setup setup = setup_new(&problem_skiing, problem_skiing.methods);
    struct run *run = run_start(&setup, input.instances[0], false);
    run_to(run, UINT64_MAX);
    assert_true(run->outcome.value == SIDE * SIDE);
    assert_int_equal(run->outcome.length, SIDE * SIDE);
    assert_int_equal(run->outcome.path[SIDE * SIDE - 1], 0);
    run_free(run);
    input_free(&input);
    buf_free(&text);
}

static void a_ragged_field_is_refused_although_its_squares_add_up(void **state)
{
    static const char text[] = "2 3\nW.\nW..W\n";
    struct input input;
    struct error err;
    assert_false(input_parse(&input, &problem_lakes, text, sizeof text - 1,
                             (struct source_pos){"f", 1, 1}, &err));
    assert_contains(err.text, "each row needs 3 squares");
    input_free(&input);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_whole_of_a_long_slope_is_kept),
        cmocka_unit_test(a_ragged_field_is_refused_although_its_squares_add_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
