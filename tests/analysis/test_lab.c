/* The lab's views of a whole run. */
#include "support/screen.h"

#include "analysis/growth.h"
#include "analysis/heuristic.h"
#include "analysis/run_overview.h"
#include "engine/tree_size.h"
#include "problems/registry.h"
#include "report/axes.h"

#include <stdlib.h>
#include <string.h>

#define PLAIN_QUEENS "--algorithm dfs --off redundancy"

static void the_estimate_for_eight_queens_closes_on_the_true_size(void **state)
{
    struct input input;
    parse_or_fail(&input, &problem_queens, "8");
    struct setup setup = setup_new(
        &problem_queens, method_find(&problem_queens, "dfs", NOWHERE, &(struct error){0}));
    setup.on = setup_family(&setup, FEASIBILITY);
    struct run *origin = run_start(&setup, input.instances[0], true),
               *root = tree_size_root(origin);
    struct tree_size estimate = {.rng = {7}};
    while (estimate.probes < 4000)
        tree_size_probe(&estimate, root, NULL);
    double low, high;
    tree_size_interval(&estimate, &low, &high);
    assert_in_range(estimate.mean, 2057 - 60, 2057 + 60);
    assert_in_range(high - low, 60, 73); /* one probe's standard deviation is 1,071 */
    assert_true(tree_size_applies(&setup));
    run_free(root);
    run_free(origin);
    input_free(&input);
}

static void a_scoreboard_row_opens_its_run(void **state)
{
    struct app *app = open_board("queens", "4", PLAIN_QUEENS " --off ordering");
    pane_set_show_temporary(&viewer_of(app)->panes, &pane_scoreboard);
    assert_contains(screen_of(app), " 341 "); /* 1 + 4 + 16 + 64 + 256 */
    press(app, "Down Enter End");
    assert_int_equal(run_of(app)->tally.nodes, 341);
    assert_contains(screen_of(app), "341 nodes with all rules off · searched 341");
    app_free(app);
}

static void assert_in_order(const char *screen, const char *const *parts)
{
    for (; *parts; parts++) {
        assert_contains(screen, *parts);
        screen = strstr(screen, *parts);
    }
}

static void the_scoreboard_is_ranked_and_opens_the_row_that_is_shown(void **state)
{
    struct app *app = open_board("queens", "4", PLAIN_QUEENS);
    pane_set_show_temporary(&viewer_of(app)->panes, &pane_scoreboard);
    set_size(140, 40);
    assert_in_order(screen_of(app),
                    (const char *const[]){"“diagonal taken” matters most", "without diagonal taken",
                                          "without column taken", NULL});
    press(app, "Down Down Enter");
    assert_contains(screen_of(app), "[ ] diagonal taken");
    app_free(app);
}

static void the_scoreboard_says_why_a_rule_saves_nothing(void **state)
{
    struct app *app = open_board("knapsack", NULL, "");
    pane_set_show_temporary(&viewer_of(app)->panes, &pane_scoreboard);
    assert_contains(screen_of(app), " 15 other rules make the same cuts");
    app_free(app);
}

/* Whatever the range and the height, a value is plotted in the row that has its label. */
static void a_label_is_beside_its_value(void **state)
{
    struct rng rng = {3};
    struct canvas canvas = {0};
    for (int trial = 0; trial < 500; trial++) {
        struct axis y = {.title = "y", .log = trial % 2, .low = rng_between(&rng, 1, 900) / 100.0};
        y.high = y.low + rng_between(&rng, 0, 900) / 10.0;
        struct axes plot =
            draw_axes(canvas_reset(&canvas, 30, rng_between(&rng, 3, 30)), (struct axis){0}, y, 0);
        assert_true(plot.y.low <= y.low + 1e-6 && plot.y.high >= y.high - 1e-6);
        struct buf text = {0};
        canvas_text(&canvas, &text);
        assert_int_equal(strstr(buf_text(&text), "log scale") != NULL, y.log);
        int labels = 0, row = 0;
        for (const char *line = strchr(buf_text(&text), '\n') + 1; *line; row++) {
            char *end;
            double value = strtod(line, &end);
            if (!strncmp(end, "┤", strlen("┤"))) {
                assert_int_equal(axes_row(&plot, value), row);
                labels++;
            }
            line = strchr(line, '\n') + 1;
        }
        assert_true(labels >= 2 || plot.y.high >= 1e4);
        buf_free(&text);
    }
    canvas_free(&canvas);
}

static void two_runs_step_together_and_part(void **state)
{
    struct app *app = open_board("queens", "4", PLAIN_QUEENS);
    press(app, "2 p Enter d");
    assert_int_equal(run_of(app)->tally.steps, 4); /* (2,2) is the first square on a diagonal */
    assert_int_equal(run_of(app)->event.kind, EVENT_ENTER);
    assert_int_equal(viewer_of(app)->runs.second->now->event.kind, EVENT_CUT);
    press(app, "End");
    assert_contains(screen_of(app), "65/65");
    assert_contains(screen_of(app), "17/17");
    app_free(app);
}

static void the_overview_counts_each_depth_and_jumps(void **state)
{
    static const int nodes[] = {1, 8, 42, 140, 344, 568, 550, 312, 92};
    struct app *app = open_board("queens", "8", PLAIN_QUEENS);
    pane_set_show_temporary(&viewer_of(app)->panes, &pane_overview);
    screen_of(app);
    struct timeline *timeline = viewer_player(viewer_of(app))->timeline;
    struct run_overview *overview = run_overview_new(timeline);
    while (run_overview_work(overview, timeline))
        continue;
    assert_true(overview->exact);
    for (int depth = 0; depth < COUNT(nodes); depth++)
        assert_int_equal(overview->strata[depth].nodes, nodes[depth]);
    press(app, "Down*4 Enter");
    assert_in_range(run_of(app)->tally.steps, overview->last / 2,
                    overview->last / 2 + overview->last / 100);
    run_overview_free(overview);
    app_free(app);
}

static void growth_has_the_published_counts(void **state)
{
    struct setup setup = setup_new(
        &problem_queens, method_find(&problem_queens, "dfs", NOWHERE, &(struct error){0}));
    setup.on = setup_family(&setup, FEASIBILITY);
    setup.max_steps = 100000;
    struct growth *growth = growth_new(&setup, NULL, 0, BACKGROUND_WHAT_IF, INFINITY);
    while (growth_update(growth))
        background_wait(growth->background);
    const struct curve *curve = &growth->curves[0];
    assert_int_equal(growth->sizes[curve->passed - 1], 9);
    assert_int_equal(curve->nodes[curve->passed - 1], 8394);
    growth_free(growth);
}

static void a_mistake_shows_both_results_and_where_it_went_wrong(void **state)
{
    struct app *app = open_board("sticks", "6 3 3 2 2 2 2", "--on m11-any-fails");
    assert_contains(screen_of(app), "MISTAKE  right: 7  with it: 14");
    press(app, "w");
    assert_string_equal(problem_sticks.rules[run_of(app)->event.rule].id, "m11-any-fails");
    assert_int_equal(run_of(app)->ctx.limit, 7);
    app_free(app);

    app = open_board("queens", "4", PLAIN_QUEENS " --on m2-late-test");
    assert_contains(screen_of(app), "right: 17 nodes  with it: 61 nodes, same answer");
    app_free(app);
}

static struct finding audit(const char *problem, const char *board, const char *options)
{
    struct app *app = open_board(problem, board, options);
    pane_set_show_temporary(&viewer_of(app)->panes, &pane_heuristic);
    assert_lacks(screen_of(app), MESSAGE_MISSING);
    struct heuristic_check *check = heuristic_check_new(run_of(app));
    while (heuristic_check_work(check))
        continue;
    struct finding finding = heuristic_check_finding(check);
    const struct scatter *scatter = heuristic_check_scatter(check);
    bool plotted_over = false;
    for (int h = 0; h < SCATTER_SIDE; h++)
        for (int distance = 0; distance < SCATTER_SIDE; distance++)
            plotted_over |= scatter->at[h][distance] && h > distance;
    assert_int_equal(plotted_over, finding.overestimates > 0);
    heuristic_check_free(check);
    app_free(app);
    return finding;
}

static void the_audit_tells_admissible_from_consistent(void **state)
{
    struct finding found = audit("pancakes", "5 3 1 5 2 4", "--algorithm idastar");
    assert_true(found.whole && !found.overestimates && !found.inconsistencies);
    found = audit("eight-puzzle", "216408753", "--algorithm idastar");
    assert_true(found.whole && found.states == 181440 && !found.overestimates);
    found = audit("tiles", "2 1 3 4 0 6 7 8 5", "--set heuristic=patterns-max");
    assert_true(found.whole && !found.overestimates && !found.inconsistencies);
    found = audit("graph", "S T\nS > A 1\nS > B 3\nA > B 1\nB > T 3\nA = 4\n", "--algorithm astar");
    assert_true(found.measured && !found.overestimates && found.inconsistencies == 1);
    found = audit("tiles", "1 2 3 4 5 6 0 7 8",
                  "--algorithm idastar --set heuristic=manhattan --on m3-overestimate");
    assert_true(found.overestimates && found.h == 2 && found.distance == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_estimate_for_eight_queens_closes_on_the_true_size),
        cmocka_unit_test(a_scoreboard_row_opens_its_run),
        cmocka_unit_test(the_scoreboard_is_ranked_and_opens_the_row_that_is_shown),
        cmocka_unit_test(the_scoreboard_says_why_a_rule_saves_nothing),
        cmocka_unit_test(a_label_is_beside_its_value),
        cmocka_unit_test(two_runs_step_together_and_part),
        cmocka_unit_test(the_overview_counts_each_depth_and_jumps),
        cmocka_unit_test(growth_has_the_published_counts),
        cmocka_unit_test(a_mistake_shows_both_results_and_where_it_went_wrong),
        cmocka_unit_test(the_audit_tells_admissible_from_consistent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
