/* What the panes learn from a user's program, against what the program is known to do. */
#include "support/screen.h"

#include "own/usage.h"

#include <stdlib.h>

static int variable_named(const struct run *run, const char *name)
{
    const struct own_outline *outline = own_recording(run)->outline;
    for (int i = 0; i < outline->variable_count; i++)
        if (!strcmp(outline->variables[i].name, name))
            return i;
    fail_msg("%s is not watched", name);
    return 0;
}

static int place_of(const struct own_state *state, int variable, long row, long column)
{
    return own_cell_place(&state->variables->arrays[variable],
                          (int16_t[MAX_INDICES]){(int16_t)row, (int16_t)column});
}

static long number_at(const struct own_state *state, int variable, long row, long column)
{
    return strtol(
        own_cell_value(state->variables, variable, place_of(state, variable, row, column)), NULL,
        10);
}

static void go(struct app *app, uint64_t step)
{
    viewer_go_step(viewer_of(app), step);
    screen_of(app);
}

/* At dfs(x, y), every cell before (x, y) is filled, and only the givens after it are. The steps
 * jump back and forth, within a page and between pages. */
static void a_sudoku_is_right_in_any_order_of_steps(void **unused)
{
    static const char givens[] = "530070000600195000098000060800060003400803001700020006060000280"
                                 "000419005000080079";
    static const uint64_t steps[] = {900, 20, 5000, 4990, 45000, 44000, 44900, 300};
    struct app *app = open_program("sudoku.py", "");
    for (int i = 0; i < COUNT(steps); i++) {
        go(app, steps[i]);
        while (own_step(run_of(app))->kind != 'e')
            press(app, "Left");
        const struct run *run = run_of(app);
        struct own_state state = own_state(run);
        long at[MOST_NUMBERS];
        int a = variable_named(run, "a");
        assert_int_equal(own_node_numbers(own_recording(run), own_step_index(run), at), 2);
        for (int cell = 0; cell < 81; cell++) {
            bool written = givens[cell] == '0' && cell < at[0] * 9 + at[1];
            long digit = number_at(&state, a, cell / 9, cell % 9);
            assert_int_equal(own_was_written(&state, a, place_of(&state, a, cell / 9, cell % 9)),
                             written);
            assert_true(written ? digit > 0 : digit == givens[cell] - '0');
        }
    }
    app_free(app);
}

/* A node's depth in the tree is its distance. */
static void a_maze_has_its_queue_its_paths_and_its_walls(void **unused)
{
    struct app *app = open_program("maze.py", "");
    for (press(app, "Right"); run_of(app)->event.kind != EVENT_DONE; press(app, "Right")) {
        const struct run *run = run_of(app);
        const struct own_recording *recording = own_recording(run);
        struct own_state state = own_state(run);
        struct arena arena = {0};
        int count, dist = variable_named(run, "dist");
        const int32_t *waiting = own_waiting_pushes(recording, own_step_index(run), &count, &arena);
        assert_int_equal(count, own_step(run)->size);
        for (int i = 0; i < count; i++) {
            long at[MOST_NUMBERS], depth = 0;
            for (int32_t node = waiting[i]; (node = own_parent_node(run, node)) >= 0;)
                depth++;
            own_node_numbers(recording, waiting[i], at);
            assert_int_equal(number_at(&state, dist, at[0], at[1]), depth);
        }
        arena_free(&arena);
    }
    const struct own_use *uses = own_uses(run_of(app)),
                         *dist = &uses[variable_named(run_of(app), "dist")],
                         *grid = &uses[variable_named(run_of(app), "grid")];
    assert_true(dist->placed && dist->row_number == 0 && dist->column_number == 1);
    assert_int_equal(dist->filler, FILLER_MINUS_ONE);
    assert_string_equal(SHOWN_VALUE(grid->type, grid->wall), "#");
    app_free(app);
}

static void a_huge_array_is_cropped_to_its_input(void **unused)
{
    struct app *app = open_program("ponds.c", "");
    screen_of(app);
    const struct own_use *use = &own_uses(run_of(app))[variable_named(run_of(app), "g")];
    assert_true(use->low[0] == 1 && use->end[0] == 6 && use->low[1] == 1 && use->end[1] == 9);
    app_free(app);
}

static void only_the_usual_fillers_are_infinite(void **unused)
{
    static const char *const
        infinite[] = {"1061109567", "2147483647", "4557430888798830399", "1000000000000000000",
                      "1e+18",      "inf",        "9223372036854775807"},
        *const finite[] = {"0", "123456789", "1061109568000", "1234567890123456789", "1e-05"};
    for (int i = 0; i < COUNT(infinite); i++)
        assert_string_equal(SHOWN_VALUE('n', infinite[i]), "∞");
    for (int i = 0; i < COUNT(finite); i++)
        assert_string_equal(SHOWN_VALUE('n', finite[i]), finite[i]);
    assert_string_equal(SHOWN_VALUE('n', "-1061109568"), "-∞");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sudoku_is_right_in_any_order_of_steps),
        cmocka_unit_test(a_maze_has_its_queue_its_paths_and_its_walls),
        cmocka_unit_test(a_huge_array_is_cropped_to_its_input),
        cmocka_unit_test(only_the_usual_fillers_are_infinite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
