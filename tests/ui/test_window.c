/* Which panes a window of each size shows, and that they stand still. */
#include "support/screen.h"

#include "base/rng.h"

#include <stdio.h>
#include <string.h>

static const struct size LAPTOPS[] = {{160, 45}, {200, 55}, {240, 60}};

static struct app *open_pages(const char *pages, const char *theme, struct size size)
{
    char text[2 * FORMAT_SIZE];
    snprintf(text, sizeof text,
             "format: 1\ntitle: T\nproblem: queens\nalgorithm: dfs\nboard: 4\n"
             "panes: [board, tree]\npages: [%s]\n",
             pages);
    struct app *app = open_lesson_text(text, theme);
    set_size(size.width, size.height);
    screen_of(app);
    return app;
}

/* The pane's frame, which is all zeros if the pane is not shown. */
static struct rect frame_of(struct app *app, const struct pane *pane)
{
    screen_of(app);
    struct frame_report report = viewer_last_frame(viewer_of(app));
    for (int i = 0; i < report.shown; i++)
        if (report.panes[i] == pane)
            return report.frames[i];
    return (struct rect){0};
}

static void assert_frame(struct app *app, const struct pane *pane, struct rect frame)
{
    struct rect found = frame_of(app, pane);
    assert_memory_equal(&found, &frame, sizeof frame);
}

static void a_laptop_shows_everything_and_it_stands_still(void **state)
{
    const struct pane *wanted[] = {&pane_board, &pane_tree, &pane_silhouette, &pane_code,
                                   &pane_prunings};
    for (int i = 0; i < 2 * COUNT(LAPTOPS); i++) {
        struct size size = LAPTOPS[i / 2];
        struct app *app =
            i % 2 ? open_pages("{say: Look here.}", "dark", size) : open_board("queens", "6", "");
        set_size(size.width, size.height);
        struct rect frames[COUNT(wanted)];
        for (int k = 0; k < COUNT(wanted); k++) {
            frames[k] = frame_of(app, wanted[k]);
            assert_true(frames[k].width >= 30);
        }
        assert_true(frame_of(app, &pane_silhouette).width >= 60);
        assert_int_equal(viewer_of(app)->places.box.y, frames[0].y + frames[0].height);
        press(app, "Right*9 1 End");
        for (int tab = 0; tab < MAX_PANES; tab++, press(app, "Tab"))
            for (int k = 0; k < COUNT(wanted); k++)
                assert_frame(app, wanted[k], frames[k]);
        app_free(app);
    }
}

static void a_toggle_brings_the_silhouette_until_the_next_page(void **state)
{
    for (int i = 0; i < 2; i++) {
        struct app *app = open_pages("{say: a}, {say: b}, {say: c, toggles: [column]}, {say: d}",
                                     i ? "projector" : "dark", (struct size){80, 24});
        assert_int_equal(frame_of(app, &pane_silhouette).width, 0);
        press(app, "1");
        assert_true(frame_of(app, &pane_silhouette).width >= 44);
        assert_int_equal(frame_of(app, &pane_tree).width, 0);
        press(app, "NPage");
        assert_int_equal(frame_of(app, &pane_silhouette).width, 0);
        assert_true(frame_of(app, &pane_tree).width);
        press(app, "NPage");
        struct rect before = frame_of(app, &pane_silhouette);
        assert_true(before.width >= 44);
        press(app, "NPage");
        assert_contains(screen_of(app), "same answer");
        assert_frame(app, &pane_silhouette, before);
        press(app, "Enter"); /* inspecting needs the detailed tree */
        assert_true(frame_of(app, &pane_tree).width);
        press(app, "Escape NPage");
        assert_int_equal(frame_of(app, &pane_silhouette).width, 0);
        app_free(app);
    }
}

static void a_silhouette_in_first_place_gets_the_full_width(void **state)
{
    struct app *app = open_pages("{panes: [silhouette, board]}, {panes: [silhouette, prunings]}",
                                 "dark", (struct size){80, 24});
    assert_int_equal(frame_of(app, &pane_silhouette).width, 80);
    press(app, "NPage");
    assert_int_equal(frame_of(app, &pane_silhouette).width, 80);
    assert_int_equal(frame_of(app, &pane_prunings).width, 80);
    app_free(app);
}

static void an_added_pane_keeps_secrets(void **state)
{
    struct app *app = open_pages("{goto: end, ask: {question: How many cuts, answer: '{cuts}'}}",
                                 "dark", LAPTOPS[1]);
    struct rect board = frame_of(app, &pane_board);
    assert_contains(screen_of(app), "hidden until you answer");
    assert_lacks(screen_of(app), "[x]");
    assert_lacks(screen_of(app), "dfs(");
    press(app, "NPage");
    assert_contains(screen_of(app), "[x] column taken");
    assert_lacks(screen_of(app), "turned image"); /* an extra switch, which the page hides */
    assert_frame(app, &pane_board, board);
    app_free(app);
}

static void added_switches_wait_for_the_lesson(void **state)
{
    struct app *app = open_pages("{off: [all]}, {on: [diagonal]}, {on: [column], off: [diagonal]}, "
                                 "{panes: [board, prunings]}",
                                 "dark", LAPTOPS[1]);
    assert_int_equal(frame_of(app, &pane_prunings).width, 0);
    press(app, "NPage");
    assert_contains(screen_of(app), "2 [x] diagonal"); /* it keeps the number of its key */
    assert_lacks(screen_of(app), "column taken");
    press(app, "NPage");
    assert_contains(screen_of(app), "2 [ ] diagonal");
    assert_lacks(screen_of(app), "mirror");
    press(app, "3");
    assert_contains(screen_of(app), "3 [x] mirror");
    press(app, "3 NPage");
    assert_contains(screen_of(app), "3 [ ] mirror");
    app_free(app);
}

static void added_code_waits_for_the_lesson(void **state)
{
    static const bool shown[] = {false, true, true, false};
    struct app *app = open_pages("{say: a}, {panes: [board, code]}, {panes: [board]}, "
                                 "{problem: knapsack, panes: [board]}",
                                 "dark", LAPTOPS[1]);
    for (int page = 0; page < COUNT(shown); page++, press(app, "NPage"))
        assert_int_equal(frame_of(app, &pane_code).width > 0, shown[page]);
    app_free(app);
}

static void the_mistakes_bring_their_pane(void **state)
{
    struct app *app = open_pages("{say: a}", "projector", (struct size){80, 24});
    assert_int_equal(frame_of(app, &pane_prunings).width, 0);
    press(app, "!");
    assert_true(frame_of(app, &pane_prunings).width);
    press(app, "Tab*2 Enter"); /* a toggle made in that pane leaves it in view */
    assert_true(frame_of(app, &pane_prunings).width);
    assert_true(frame_of(app, &pane_silhouette).width);
    app_free(app);
}

static void a_pane_says_how_many_lines_it_hides(void **state)
{
    struct app *app =
        open_pages("{board: 13, goto: solution, panes: [stack]}", "dark", (struct size){60, 18});
    int rows = frame_of(app, &pane_stack).height - FRAME_CELLS - 1;
    assert_contains(screen_of(app), FORMAT("↑%d more line", 14 - rows));
    set_size(80, 24);
    assert_lacks(screen_of(app), "more line");
    app_free(app);
}

/* Whatever the panes want, the frames cover the room exactly once, and they are large enough
 * whenever layout_fits() says that they can be. */
static void the_frames_tile_the_room(void **state)
{
    struct rng rng = {13};
    for (int trial = 0; trial < 300; trial++) {
        struct size room = {rng_between(&rng, 60, 240), rng_between(&rng, 12, 60)};
        struct wants wants[MAX_FRAMES] = {0};
        struct rect frames[MAX_FRAMES];
        int count = rng_between(&rng, 1, MAX_FRAMES), cells = 0;
        for (int i = 0; i < count; i++) {
            wants[i].least = (struct size){rng_between(&rng, 10, 60), rng_between(&rng, 3, 15)};
            wants[i].ideal = (struct size){rng_between(&rng, 10, 90), rng_between(&rng, 3, 30)};
            wants[i].grows = rng_between(&rng, 0, 1);
        }
        if (!layout_fits(wants, count, room))
            continue;
        layout_panes(&(struct layout){0}, wants, count, room, frames);
        for (int i = 0; i < count; i++) {
            struct rect a = frames[i];
            cells += a.width * a.height;
            assert_in_range(a.width, wants[i].least.width + FRAME_CELLS, room.width - a.x);
            assert_in_range(a.height, wants[i].least.height + FRAME_CELLS, room.height - a.y);
            for (const struct rect *b = frames; b < frames + i; b++)
                assert_true(a.x >= b->x + b->width || b->x >= a.x + a.width ||
                            a.y >= b->y + b->height || b->y >= a.y + a.height);
        }
        assert_int_equal(cells, room.width * room.height);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_laptop_shows_everything_and_it_stands_still),
        cmocka_unit_test(a_toggle_brings_the_silhouette_until_the_next_page),
        cmocka_unit_test(a_silhouette_in_first_place_gets_the_full_width),
        cmocka_unit_test(an_added_pane_keeps_secrets),
        cmocka_unit_test(added_switches_wait_for_the_lesson),
        cmocka_unit_test(added_code_waits_for_the_lesson),
        cmocka_unit_test(the_mistakes_bring_their_pane),
        cmocka_unit_test(a_pane_says_how_many_lines_it_hides),
        cmocka_unit_test(the_frames_tile_the_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
