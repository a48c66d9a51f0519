/* The stage's keys and panes, on searches small enough to follow by hand. */
#include "support/screen.h"

#include <stdlib.h>
#include <string.h>

#define PLAIN_QUEENS "--algorithm dfs --off redundancy"

static void assert_step(const struct app *app, enum event_kind kind, int depth)
{
    assert_string_equal(event_ids[run_of(app)->event.kind], event_ids[kind]);
    assert_int_equal(run_of(app)->event.depth, depth);
}

static void keys_move_through_the_tree(void **state)
{
    struct app *app = open_board("queens", "4", PLAIN_QUEENS);
    press(app, "Right*2 Down");
    assert_step(app, EVENT_BACK, 1);
    assert_int_equal(run_of(app)->tally.nodes, 5); /* the root, and the four under column 1 */
    press(app, "Up");
    assert_step(app, EVENT_ROUND, 0);
    press(app, "s");
    assert_step(app, EVENT_SOLUTION, 4);
    assert_int_equal(run_of(app)->tally.nodes, 9);
    press(app, "s s");
    assert_int_equal(run_of(app)->outcome.count, 2);
    assert_contains(glimpse(app), "no such step");
    press(app, "S C");
    assert_step(app, EVENT_CUT, 4);
    press(app, "g 3 Enter");
    assert_contains(screen_of(app), "step 3/81");
    press(app, "End");
    assert_contains(screen_of(app), "2 solutions, in 17 nodes");
    press(app, "Home Left");
    assert_step(app, EVENT_START, 0);
    app_free(app);
}

static void playing_follows_the_clock(void **state)
{
    struct app *app = open_board("queens", "4", PLAIN_QUEENS);
    press(app, "- - - Space");
    for (int second = 1; second <= 5; second++)
        app_work(app, second);
    assert_int_equal(run_of(app)->tally.steps, 6);
    press(app, "+*20");
    for (int second = 6; second <= 8; second++)
        app_work(app, second);
    assert_step(app, EVENT_DONE, -1);
    assert_true(isinf(app_work(app, 9).wait));
    app_free(app);
}

static void the_cursor_inspects_any_node_and_jumps_to_it(void **state)
{
    struct app *app = open_board("queens", "4", PLAIN_QUEENS);
    press(app, "End Enter Down Down Right");
    assert_contains(screen_of(app), "(2,2) is on a diagonal with the queen at (1,1)");
    assert_contains(screen_of(app), "step 81/81");
    press(app, "Enter");
    assert_contains(screen_of(app), "step 4/81");
    app_free(app);
}

static void a_cut_opens_as_a_ghost(void **state)
{
    struct app *app = open_board("queens", "4", PLAIN_QUEENS " --off diagonal");
    press(app, "c");
    assert_contains(screen_of(app), "21 more"); /* 1 + 4 + 16 */
    press(app, "Enter Down End");
    assert_contains(screen_of(app), "Ghost");
    assert_int_equal(run_of(app)->tally.nodes, 2 + 21);
    press(app, "Escape");
    assert_step(app, EVENT_CUT, 2);
    app_free(app);
}

/* B is refused by way of A. Let in, it would be popped, and so would a second C, before T. */
static void a_refused_duplicate_has_a_ghost_too(void **state)
{
    struct app *app = open_board(
        "graph", "S T\nS > B 1\nS > A 1\nA > B 1\nB > C 1\nC > D 1\nD > T 1\n", "--algorithm bfs");
    press(app, "c");
    assert_contains(screen_of(app), "off: 2");
    uint64_t step = run_of(app)->tally.steps;
    press(app, "Enter");
    assert_contains(screen_of(app), "Ghost");
    assert_int_equal(run_of(app)->event.kind, EVENT_PUSH);
    assert_int_equal(run_of(app)->tally.steps, step);
    app_free(app);
}

static void a_huge_ghost_is_not_passed_off_as_a_count(void **state)
{
    struct app *app =
        open_board("queens", "12", PLAIN_QUEENS " --off diagonal --max-steps 2000000");
    app->what_if_seconds = 0;
    press(app, "c");
    assert_contains(screen_of(app), "estimated");
    app_free(app);
    /* A search that stops at its first solution has no fixed tree to estimate. */
    app = open_board("queens", "12",
                     PLAIN_QUEENS " --off diagonal --set goal=first --max-steps 2000000");
    app->what_if_seconds = 0;
    press(app, "c");
    assert_contains(screen_of(app), "at least");
    app_free(app);
}

static void a_toggle_keeps_the_place_and_says_what_it_did(void **state)
{
    struct app *app = open_board("queens", "4", PLAIN_QUEENS);
    set_size(160, 45); /* a small window would give the tree's place to the silhouette */
    press(app, "Right*4 2");
    assert_step(app, EVENT_ENTER, 2);
    assert_contains(screen_of(app), "17 → 65 nodes (×3.8), same answer");
    assert_contains(screen_of(app), "●▲");
    press(app, "Right*3 2");
    assert_step(app, EVENT_CUT, 2);
    assert_contains(screen_of(app), "Your node is gone");
    assert_contains(screen_of(app), "#▼");
    app_free(app);
}

/* With the diagonal test off, the place lies beyond any count; the shortcut shows it anyway. */
static void a_far_place_is_shown_before_it_is_counted(void **state)
{
    struct app *app = open_board("queens", "16", PLAIN_QUEENS);
    app->what_if_seconds = 0;
    press(app, "s");
    struct tree_path *before = tree_path_of(run_of(app));
    app_key(app, '2');
    assert_contains(glimpse(app), "step ?/");
    struct tree_path *after = tree_path_of(run_of(app));
    assert_int_equal(after->length, 17);
    for (int depth = 0; depth < after->length; depth++)
        assert_int_equal(after->turns[depth].move, before->turns[depth].move);
    tree_path_free(before);
    tree_path_free(after);
    app_free(app);
}

static void idastar_shows_its_limits_and_iterations(void **state)
{
    struct app *app =
        open_board("eight-puzzle", "813724650", "--algorithm idastar --set heuristic=none");
    set_size(200, 55);
    press(app, "i i i Down");
    assert_contains(screen_of(app), "limit 2");
    assert_contains(screen_of(app), "limit 1           3"); /* a blank in a corner has two moves */
    app_free(app);
}

static void a_memo_hit_points_to_its_source(void **state)
{
    struct app *app = open_board("knapsack", "9 3 2 5 2 4 1 1", "--off all --on known-value");
    set_size(140, 40);
    press(app, "c");
    uint64_t source = run_of(app)->event.source;
    assert_contains(screen_of(app), GLYPH_SOURCE);
    press(app, "Enter @ Enter");
    assert_int_equal(run_of(app)->tally.steps, source);
    assert_step(app, EVENT_ENTER, 2);
    app_free(app);
}

static void every_action_is_in_a_menu_that_needs_no_letters(void **state)
{
    struct app *app = open_board("queens", "4", PLAIN_QUEENS);
    press(app, "F1 Enter");
    assert_step(app, EVENT_ROUND, 0);
    press(app, "？");
    assert_contains(screen_of(app), "Legend");
    assert_lacks(screen_of(app), "Next cut");
    press(app, "End Enter");
    assert_contains(screen_of(app), "Over this subtree");
    press(app, "End");
    assert_contains(screen_of(app), "Quit");
    press(app, "Escape Escape Escape １");
    assert_contains(screen_of(app), "[ ] column");
    app_free(app);
}

static void ascii_draws_nothing_else(void **state)
{
    struct app *app = open_board("queens", "6", "--ascii");
    set_size(140, 40);
    press(app, "Right*30 2");
    for (const char *at = screen_of(app); *at; at++)
        assert_in_range((unsigned char)*at, '\n', '~');
    app_free(app);
}

static void drawing_starts_no_background_run(void **state)
{
    struct app *app = open_board("queens", "16", "");
    struct background_runs *background = viewer_of(app)->lesson_run->background;
    app_draw(app, (struct size){140, 40});
    assert_int_equal(background_poll(background), 0);
    app_work(app, 0);
    assert_true(background_poll(background) > 0);
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_move_through_the_tree),
        cmocka_unit_test(playing_follows_the_clock),
        cmocka_unit_test(the_cursor_inspects_any_node_and_jumps_to_it),
        cmocka_unit_test(a_cut_opens_as_a_ghost),
        cmocka_unit_test(a_refused_duplicate_has_a_ghost_too),
        cmocka_unit_test(a_huge_ghost_is_not_passed_off_as_a_count),
        cmocka_unit_test(a_toggle_keeps_the_place_and_says_what_it_did),
        cmocka_unit_test(a_far_place_is_shown_before_it_is_counted),
        cmocka_unit_test(idastar_shows_its_limits_and_iterations),
        cmocka_unit_test(a_memo_hit_points_to_its_source),
        cmocka_unit_test(every_action_is_in_a_menu_that_needs_no_letters),
        cmocka_unit_test(ascii_draws_nothing_else),
        cmocka_unit_test(drawing_starts_no_background_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
