/* Clicks and the wheel, aimed at what the screen shows. */
#include "support/screen.h"

#include <string.h>

/* At the cell `right` of where `text` first shows. */
static void mouse_at(struct app *app, const char *text, int right, int wheel)
{
    const char *screen = screen_of(app), *line = screen;
    assert_contains(screen, text);
    const char *at = strstr(screen, text);
    int y = 0;
    for (const char *c = screen; c < at; c++)
        if (*c == '\n') {
            line = c + 1;
            y++;
        }
    struct buf before = {0};
    buf_add_bytes(&before, line, (size_t)(at - line));
    app_mouse(app, text_width(buf_text(&before)) + right, y, wheel);
    buf_free(&before);
    screen_of(app);
}

static void a_node_is_looked_at_and_then_jumped_to(void **state)
{
    struct app *app = open_board("queens", "4", "--algorithm dfs --off mirror");
    press(app, "Right*5");
    mouse_at(app, "#", 0, 0);
    assert_contains(screen_of(app), "looking at step 4");
    assert_int_equal(run_of(app)->tally.steps, 5);
    mouse_at(app, "#", 0, 0);
    assert_int_equal(run_of(app)->tally.steps, 4);
    app_free(app);
}

static void a_node_of_a_frontier_leads_to_its_push(void **state)
{
    struct app *app = open_board("eight-puzzle", "130864752", "--algorithm bfs");
    pane_set_show_temporary(&viewer_of(app)->panes, &pane_spread);
    viewer_go_step(viewer_of(app), 12);
    mouse_at(app, "◦", 0, 0);
    assert_int_equal(run_of(app)->event.kind, EVENT_PUSH);
    assert_in_range(run_of(app)->tally.steps, 1, 11);
    app_free(app);
}

static void the_silhouette_leads_to_a_cut(void **state)
{
    struct app *app = open_board("queens", "4", "--algorithm dfs --off rotation");
    pane_set_show_temporary(&viewer_of(app)->panes, &pane_silhouette);
    press(app, "End");
    mouse_at(app, "−85", 0, 0); /* the mass of the first queen in column 3 */
    assert_string_equal(run_of(app)->setup->problem->rules[run_of(app)->event.rule].id, "mirror");
    assert_int_equal(run_of(app)->event.depth, 1);
    press(app, "Enter"); /* its cursor starts at the left, above the first cut of all */
    assert_int_equal(run_of(app)->tally.steps, 3);
    app_free(app);
}

static void a_switch_is_toggled(void **state)
{
    struct app *app = open_board("queens", "4", "--algorithm dfs");
    mouse_at(app, "2 [x]", 8, 0);
    assert_contains(screen_of(app), "2 [ ]");
    mouse_at(app, "2 [ ]", 3, 0);
    assert_contains(screen_of(app), "2 [x]");
    app_free(app);
}

static void the_timeline_spans_the_run(void **state)
{
    struct app *app = open_board("queens", "6", "--algorithm dfs");
    mouse_at(app, "■", 77, 0);
    assert_int_equal(run_of(app)->event.kind, EVENT_DONE);
    uint64_t last = run_of(app)->tally.steps;
    mouse_at(app, "■", -39, 0);
    assert_in_range(run_of(app)->tally.steps, last * 48 / 100, last * 52 / 100);
    mouse_at(app, "■", -38, 0);
    assert_int_equal(run_of(app)->tally.steps, 0);
    app_free(app);
}

static void the_wheel_steps_and_scrolls(void **state)
{
    struct app *app = open_board("queens", "4", "--algorithm dfs");
    for (int i = 0; i < 4; i++)
        mouse_at(app, "Board", 0, i < 3 ? 1 : -1);
    assert_int_equal(run_of(app)->tally.steps, 2);
    set_size(100, 30);
    press(app, "?");
    mouse_at(app, "One step forward", 0, 1);
    assert_contains(screen_of(app), "▸ ←");
    mouse_at(app, "Board", 0, 0); /* the stage beneath a dialog takes no clicks */
    assert_false(viewer_of(app)->panes.zoomed);
    mouse_at(app, "Last step", 0, 0);
    assert_int_equal(run_of(app)->event.kind, EVENT_DONE);
    mouse_at(app, "Tree", 0, 0);
    assert_lacks(screen_of(app), "Board");
    app_free(app);
}

static void a_question_takes_a_click_but_no_wheel(void **state)
{
    struct app *app = open_lesson("tour", "--page 4");
    mouse_at(app, "Board", 0, 1);
    assert_int_equal(viewer_of(app)->lesson.question.state, ASKING);
    assert_lacks(screen_of(app), "■");
    mouse_at(app, "[2]", 1, 0);
    assert_int_equal(viewer_of(app)->lesson.question.state,
                     viewer_of(app)->lesson_run->quiz.options[1].right ? ANSWERED_RIGHT
                                                                       : ANSWERED_WRONG);
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_node_is_looked_at_and_then_jumped_to),
        cmocka_unit_test(a_node_of_a_frontier_leads_to_its_push),
        cmocka_unit_test(the_silhouette_leads_to_a_cut),
        cmocka_unit_test(a_switch_is_toggled),
        cmocka_unit_test(the_timeline_spans_the_run),
        cmocka_unit_test(the_wheel_steps_and_scrolls),
        cmocka_unit_test(a_question_takes_a_click_but_no_wheel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
