/* The projector's colours, its large boards, its text in parts, and what `check` says of it. */
#include "support/screen.h"

#include "check/check.h"

#include <string.h>

static void linear_rgb(int colour, double out[static 3])
{
    assert_in_range(colour, 16, 255); /* the first sixteen are the terminal's to choose */
    for (int i = 0; i < 3; i++) {
        double part = (theme_rgb(colour) >> (16 - 8 * i) & 255) / 255.0;
        out[i] = part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4);
    }
}

static double dot(const double *a, const double *b)
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static const double to_xyz[3][3] = {
    {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};

/* The ratio of WCAG 2. */
static double contrast(struct look look)
{
    double ink[3], ground[3];
    linear_rgb(look.ink, ink);
    linear_rgb(look.ground, ground);
    double ratio = (dot(ink, to_xyz[1]) + 0.05) / (dot(ground, to_xyz[1]) + 0.05);
    return MAX(ratio, 1 / ratio);
}

/* Full colour vision; then protanopia, deuteranopia and tritanopia, after Machado and others. */
static const double visions[][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
    {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}};

static void lab_of(int colour, int vision, double out[static 3])
{
    double rgb[3], seen[3], root[3];
    linear_rgb(colour, rgb);
    for (int i = 0; i < 3; i++)
        seen[i] = CLAMP(dot(visions[vision][i], rgb), 0, 1);
    for (int i = 0; i < 3; i++)
        root[i] = dot(to_xyz[i], seen) > 0.008856 ? cbrt(dot(to_xyz[i], seen))
                                                  : 7.787 * dot(to_xyz[i], seen) + 16.0 / 116;
    out[0] = 116 * root[1];
    out[1] = 500 * (root[0] - root[1]);
    out[2] = 200 * (root[1] - root[2]);
}

/* About 2 is the least difference that can be seen at all. */
static void assert_told_apart(int first, int second)
{
    for (int vision = 0; vision < COUNT(visions); vision++) {
        double a[3], b[3];
        lab_of(first, vision, a);
        lab_of(second, vision, b);
        double difference = hypot(hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2]);
        if (difference < 12)
            fail_msg("%d and %d differ by %.1f under vision %d", first, second, difference, vision);
    }
}

static void colours_carry_to_every_viewer(void **state)
{
    static const style_t inks[] = {INK_PLAIN, INK_PATH, INK_NOW, INK_CUT, INK_GOOD, INK_OTHER};
    static const style_t grounds[] = {0, ON_PATH, ON_NOW, ON_CUT, ON_GOOD, ON_OTHER};
    static const char *const ids[] = {"projector", "projector-dark"};
    for (int t = 0; t < COUNT(ids); t++) {
        const struct theme *theme = theme_find(ids[t], &(struct error){0});
        for (style_t ink = 0; ink < INKS; ink++)
            for (style_t ground = 0; ground < GROUNDS * ON_LIGHT; ground += ON_LIGHT) {
                if (ink == INK_FAINT || ink == INK_SQUARE) /* no text is written in these */
                    continue;
                if (ground >= ON_SERIES && ink != INK_PLAIN &&
                    (ink < INK_SERIES || ground != ground_of_series(ink)))
                    continue; /* a rule's ground takes only plain text and the rule's own ink */
                double ratio = contrast(theme_look(theme, ink | ground, 256));
                bool pale = ground == ON_LIGHT || ground == ON_DARK || ground == ON_FAINT;
                if (ratio < (pale || style_on_board(ground) ? 3 : 4.5))
                    fail_msg("%s: ink %u on ground %u has %.1f", ids[t], ink,
                             ground >> GROUND_SHIFT, ratio);
                struct look basic = theme_look(theme, ink | ground, 8);
                assert_true(basic.ink >= 0 && basic.ground >= 0 && basic.ink != basic.ground);
            }
        for (int i = 0; i < COUNT(inks); i++)
            for (int k = 0; k < i; k++) {
                assert_told_apart(theme_look(theme, inks[i], 256).ink,
                                  theme_look(theme, inks[k], 256).ink);
                assert_told_apart(theme_look(theme, grounds[i], 256).ground,
                                  theme_look(theme, grounds[k], 256).ground);
            }
    }
}

static void the_key_goes_round_to_the_theme_before(void **state)
{
    struct app *app = open_board("queens", "4", "");
    press(app, "t P");
    assert_string_equal(app->theme->id, "projector");
    press(app, "F9");
    assert_string_equal(app->theme->id, "projector-dark");
    press(app, "P");
    assert_string_equal(app->theme->id, "light");
    app_free(app);
}

static void boards_have_block_digits_and_two_panes(void **state)
{
    struct app *app = open_board("eight-puzzle", "130864752", "--algorithm idastar");
    assert_lacks(screen_of(app), "█▀█");
    assert_true(viewer_of(app)->panes.shown > 2);
    press(app, "P");
    assert_contains(screen_of(app), "█▀█"); /* the 8 */
    assert_int_equal(viewer_of(app)->panes.shown, 2);
    const char *third = pane_name(viewer_of(app)->panes.at[2], run_of(app)->setup);
    assert_lacks(screen_of(app), third);
    press(app, "Tab*3");
    assert_contains(screen_of(app), third);
    app_free(app);
}

static struct lesson *lesson_with(const char *page)
{
    struct buf text = {0};
    struct error err;
    buf_printf(&text,
               "format: 1\ntitle: T\nproblem: queens\nalgorithm: dfs\nboard: 6\npanes: [board, "
               "tree]\npages:\n%s\n",
               page);
    struct lesson *lesson =
        lesson_parse("t.yaml", buf_text(&text), text.length, &(struct request){0}, &err);
    buf_free(&text);
    if (!lesson)
        fail_msg("%s", err.text);
    return lesson;
}

static void text_comes_in_parts_and_then_the_question(void **state)
{
    struct app *app = app_new(theme_find("projector", &(struct error){0}));
    struct viewer *viewer =
        viewer_open(app,
                    lesson_with("- ask: next-move\n  goto: 2\n  say: The first sentence is long "
                                "enough to run on past the end of its line. The "
                                "second does not fit beside it, since it too goes on for a good "
                                "deal longer than any sentence needs to, "
                                "and then for a while more."),
                    0, &(struct error){0});
    set_size(60, 18);
    assert_contains(screen_of(app), "line.\n");
    assert_lacks(screen_of(app), "The second");
    press(app, "NPage");
    assert_contains(screen_of(app), "▌ The second");
    assert_contains(screen_of(app), "while more.");
    assert_lacks(screen_of(app), "[1]");
    press(app, "NPage");
    assert_contains(screen_of(app), "[1]");
    press(app, "PPage 1"); /* a question out of view is shown, not answered */
    assert_contains(screen_of(app), "[1]");
    assert_true(question_open(viewer));
    press(app, "NPage");
    assert_int_equal(viewer->lesson.question.state, REVEALED);
    app_free(app);
}

static void check_finds_a_page_that_crowds_its_panes_out(void **state)
{
    struct buf page = {0};
    struct error err;
    buf_add(&page, "- goto: 3\n  ask:\n    question: Which?\n    answer: 1\n    choices:\n");
    for (int i = 0; i < MAX_CHOICES; i++) /* two to a line at 80 columns, and one at 60 */
        buf_printf(&page, "    - the answer whose number is %d\n", i);
    assert_false(check_lesson(lesson_with(buf_text(&page)), &err));
    assert_contains(err.text, "60x18");
    assert_int_equal(err.line, 8);
    assert_true(check_lesson(lesson_with("- goto: 3\n  say: Here."), &err));
    buf_free(&page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colours_carry_to_every_viewer),
        cmocka_unit_test(the_key_goes_round_to_the_theme_before),
        cmocka_unit_test(boards_have_block_digits_and_two_panes),
        cmocka_unit_test(text_comes_in_parts_and_then_the_question),
        cmocka_unit_test(check_finds_a_page_that_crowds_its_panes_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
