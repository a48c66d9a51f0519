/* The tree pane: what stands still, what is folded, and what its legend and figures say. */
#include "support/screen.h"

#include "base/yaml.h"
#include "problems/registry.h"
#include "ui/panes/pane.h"
#include "ui/viewer/viewer.h"

#include <stdlib.h>
#include <string.h>

#define FOUR_QUEENS "queens", "4", "--algorithm dfs --off all --on column,diagonal"

static struct canvas canvas;

/* Draws the pane alone, and returns its text with the frame. */
static const char *draw_tree(struct app *app, int width, int height)
{
    static struct buf text;
    viewer_draw_pane(viewer_of(app), &pane_tree, canvas_reset(&canvas, width, height));
    buf_cut(&text, 0);
    canvas_text(&canvas, &text);
    return buf_text(&text);
}

static uint32_t char_at(int x, int y)
{
    return canvas.cells[y * canvas.width + x].c;
}

static int count_in_rows(uint32_t c, int first, int end)
{
    int count = 0;
    for (int at = first * canvas.width; at < end * canvas.width; at++)
        count += canvas.cells[at].c == c;
    return count;
}

static bool step(struct app *app)
{
    uint64_t before = run_of(app)->tally.steps;
    press(app, "Right");
    return run_of(app)->tally.steps > before;
}

static int root_column(void)
{
    int x = 0;
    while (char_at(x, 1) != U'●' && char_at(x, 1) != U'○')
        assert_true(++x < canvas.width);
    return x;
}

static void the_root_never_moves(void **state)
{
    static const char *const cases[][3] = {{FOUR_QUEENS},
                                           {"queens", "8", "--algorithm dfs"},
                                           {"knapsack", NULL, "--off all --on too-heavy"},
                                           {"cheese", NULL, "--algorithm dfs"}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct app *app = open_board(cases[i][0], cases[i][1], cases[i][2]);
        int columns[2] = {0};
        for (int steps = 0; steps < 150 && step(app); steps++)
            for (int large = 0; large < 2; large++) {
                draw_tree(app, large ? 130 : 48, large ? 40 : 19);
                columns[large] = steps ? columns[large] : root_column();
                assert_int_equal(root_column(), columns[large]);
            }
        app_free(app);
    }
}

static void no_node_of_a_small_tree_moves(void **state)
{
    enum { WIDTH = 80, HEIGHT = 20 };
    uint32_t labels[HEIGHT][WIDTH] = {0};
    struct app *app = open_board(FOUR_QUEENS);
    while (step(app)) {
        draw_tree(app, WIDTH, HEIGHT);
        for (int y = 1; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++) {
                assert_true(!labels[y][x] || labels[y][x] == char_at(x, y));
                labels[y][x] = char_at(x, y) >= '1' && char_at(x, y) <= '4' ? char_at(x, y) : 0;
            }
    }
    app_free(app);
}

/* With n queens, each of the nodes above the last row has n children, which are nodes or cuts. */
static void a_tree_that_has_room_is_drawn_whole(void **state)
{
    static const struct {
        const char *board;
        int width, nodes, solutions, cuts;
    } cases[] = {{"4", 64, 17, 2, 15 * 4 - 16}, {"5", 200, 54, 10, 44 * 5 - 53}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct app *app =
            open_board("queens", cases[i].board, "--algorithm dfs --off all --on column,diagonal");
        press(app, "End");
        assert_lacks(draw_tree(app, cases[i].width, 22), GLYPH_FOLDED);
        assert_int_equal(count_in_rows(U'○', 1, 20), cases[i].nodes - cases[i].solutions);
        assert_int_equal(count_in_rows(U'✓', 1, 20), cases[i].solutions);
        assert_int_equal(count_in_rows(U'✗', 1, 20), cases[i].cuts);
        app_free(app);
    }
}

/* A frame may lack nodes for want of time, but the one that it settles on has all that fit. */
static void a_long_run_fills_its_pane_however_it_is_reached(void **state)
{
    static const char lesson[] = "format: 1\ntitle: T\nproblem: queens\nalgorithm: dfs\nboard: 12\n"
                                 "off: [mirror]\npanes: [tree]\npages: [{goto: 9000000}]\n";
    struct app *app = open_lesson_text(lesson, "projector"),
               *other = open_lesson_text(lesson, "projector");
    set_size(200, 55);
    char *settled = xstrdup(screen_of(app));
    assert_string_equal(glimpse(app), settled);
    screen_of(other);
    viewer_go_step(viewer_of(other), 100000);
    glimpse(other);
    viewer_go_step(viewer_of(other), 9000000);
    assert_string_equal(screen_of(other), settled);
    free(settled);

    /* Every level of the path shows all 12 columns, even if that takes long replays. */
    assert_lacks(draw_tree(app, 400, 60), "+");
    assert_true(count_in_rows(U'○', 1, 58) > 6);
    press(app, "End"); /* now the only subtrees to open are large ones */
    draw_tree(app, 400, 60);
    assert_true(count_in_rows(U'○', 1, 58) > 2);
    app_free(app);
    app_free(other);
}

static void the_legend_has_just_the_marks_on_screen(void **state)
{
    enum { HEIGHT = 25, LEGEND = HEIGHT - 2 };
    struct app *app = open_board("queens", "6", "--algorithm dfs --off all --on column,diagonal");
    for (int steps = 0; steps < 400 && step(app); steps++) {
        draw_tree(app, 124, HEIGHT);
        for (const uint32_t *mark = U"●○◦✓✗▸"; *mark; mark++)
            assert_int_equal(count_in_rows(*mark, 1, LEGEND) > 0,
                             count_in_rows(*mark, LEGEND, HEIGHT) > 0);
    }
    app_free(app);
}

static void a_memo_hit_shows_its_twin(void **state)
{
    struct app *app = open_board("knapsack", NULL, "--off all --on too-heavy,known-value");
    int hits = 0;
    while (step(app))
        if (run_of(app)->event.kind == EVENT_CUT && run_of(app)->event.source) {
            assert_contains(draw_tree(app, 80, 32), "◆ the same state as now");
            hits++;
        }
    assert_true(hits > 10);
    app_free(app);
}

/* Each template must be filled at some step of its problem's example, with only its rule on. */
static void assert_figures_fill(const char *problem, const char *rule)
{
    struct input input;
    bool none = !strcmp(rule, "none");
    struct run *run =
        start_run(problem, message(FORMAT("%s.example", problem)),
                  FORMAT("--algorithm dfs --off all%s%s", none ? "" : " --on ", none ? "" : rule),
                  true, &input);
    const char *about = message_find(FORMAT("figures.%s.%s.about", problem, rule));
    bool node = !message_find(FORMAT("figures.%s.%s.node", problem, rule)),
         cut = !message_find(FORMAT("figures.%s.%s.cut", problem, rule));
    while (!(node && cut) && run_step(run))
        if (run->event.kind == EVENT_ENTER || run->event.kind == EVENT_CUT) {
            struct tree_node made = tree_node_of_step(run);
            cut |= made.rule && *made.figure.lines[0];
            node |= !made.rule && *made.figure.lines[0] && about && made.figure.about == about;
        }
    if (!node || !cut)
        fail_msg("%s: no %s shows the figure of %s", problem, node ? "cut" : "node", rule);
    run_free(run);
    input_free(&input);
}

static void every_figure_can_be_filled(void **state)
{
    for (int i = 0; i < problem_count; i++) {
        const struct yaml *rules = message_node(FORMAT("figures.%s", problems[i]->id));
        for (const struct yaml *rule = rules ? rules->first : NULL; rule; rule = rule->next)
            assert_figures_fill(problems[i]->id, rule->key->text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_root_never_moves),
        cmocka_unit_test(no_node_of_a_small_tree_moves),
        cmocka_unit_test(a_tree_that_has_room_is_drawn_whole),
        cmocka_unit_test(a_long_run_fills_its_pane_however_it_is_reached),
        cmocka_unit_test(the_legend_has_just_the_marks_on_screen),
        cmocka_unit_test(a_memo_hit_shows_its_twin),
        cmocka_unit_test(every_figure_can_be_filled),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    canvas_free(&canvas);
    return failed;
}
