/* The engines' questions: what the panes keep back while one is open, and what a wrong answer is
 * told. The expected numbers were worked out from the inputs, and not read from a run. */
#include "support/screen.h"

#include "lesson/quiz.h"
#include "ui/viewer/viewer.h"

#include <string.h>

static struct app *open_page(const char *page)
{
    struct buf text = {0};
    buf_printf(&text, "format: 1\ntitle: T\nproblem: queens\npages: [{%s}]\n", page);
    struct app *app = open_lesson_text(buf_text(&text), "dark");
    buf_free(&text);
    set_size(200, 55);
    screen_of(app);
    return app;
}

/* The only walks cost 13 + 14 = 27 and 38 + 39 = 77. */
static void the_queue_does_not_show_the_next_price(void **state)
{
    static const char *const algorithms[] = {"astar", "dijkstra"};
    for (int i = 0; i < COUNT(algorithms); i++) {
        struct app *app = open_page(FORMAT(
            "problem: path-budget, algorithm: %s, board: 4 4 200 1 2 13 2 4 14 1 3 38 3 4 39, "
            "panes: [board, queue, spread], goto: solution, ask: price",
            algorithms[i]));
        assert_lacks(screen_of(app), "77");
        assert_lacks(screen_of(app), "38+39");
        assert_lacks(screen_of(app), "38 + 39");
        press(app, "7 7 Enter");
        assert_int_equal(viewer_of(app)->lesson.question.state, ANSWERED_RIGHT);
        app_free(app);
    }
}

/* The swamp beside the start has g = 9 and h = 2, so f = 11. The floor has g = 1 and h = 4. */
static void no_picture_shows_f_while_the_next_pop_is_asked(void **state)
{
    static const struct pane *const shown[] = {&pane_board, &pane_queue, &pane_spread};
    struct app *app = open_page("problem: grid, algorithm: astar, board: \".S9.G\", "
                                "goto: {event: pop, nth: 1}, ask: next-pop");
    for (int answered = 0; answered < 2; answered++, press(app, "NPage"))
        for (int i = 0; i < COUNT(shown); i++) {
            struct canvas canvas = {0};
            struct buf text = {0};
            viewer_draw_pane(viewer_of(app), shown[i], canvas_reset(&canvas, 70, 24));
            canvas_text(&canvas, &text);
            assert_contains(buf_text(&text), shown[i] == &pane_queue ? "9 + 2" : "9+2");
            (answered ? assert_contains : assert_lacks)(buf_text(&text), "11");
            canvas_free(&canvas);
            buf_free(&text);
        }
    app_free(app);
}

/* Asks the question at every step of a run, and returns the verdicts on all the wrong answers. The
 * result is valid until the next call. */
static const char *verdicts(const char *id, const char *problem, const char *board,
                            const char *options)
{
    static struct buf all;
    struct input input;
    struct run *run = start_run(problem, board, options, true, &input);
    buf_cut(&all, 0);
    do {
        struct quiz quiz = {0};
        bool asked = quiz_from_engine(&quiz, id, run);
        for (int i = 0; asked && i < quiz.option_count; i++)
            if (!quiz.options[i].right)
                quiz_verdict(&quiz, i, "", &all);
        quiz_free(&quiz);
    } while (run_step(run));
    run_free(run);
    input_free(&input);
    /* The marks that stress a value would come between the words. */
    char *kept = all.data;
    for (const char *at = buf_text(&all); *at; at++)
        if (*at != *STRESS_ON && *at != *STRESS_OFF)
            *kept++ = *at;
    buf_cut(&all, (size_t)(kept - all.data));
    return buf_text(&all);
}

/* A sack of 3, and items (weight, value) A (2, 3), B (2, 5) and C (1, 1). */
#define SACK "knapsack", "3 3\n2 3\n2 5\n1 1\n"

/* Taking only A and taking only B both leave a weight of 2 with C to decide. */
static void a_verdict_says_why_the_memo_did_not_cut(void **state)
{
    const char *told = verdicts("cut", SACK, "--off all --on too-heavy,dominated");
    assert_contains(told, "The memo has no record of this state");
    assert_contains(told, "but with 3, and now we have 5.");
    assert_contains(verdicts("cut", SACK, "--off all --on too-heavy,known-value"),
                    "The memo has no answer for this state yet");
}

/* The first solution is A and C, worth 4. Without A, B and C could still add 6. */
static void a_verdict_says_why_the_bound_did_not_cut(void **state)
{
    const char *told = verdicts("cut", SACK, "--off all --on too-heavy,take-all-bound");
    assert_contains(told, "we have none yet");
    assert_contains(told, "0 + 6 = 6, which may still beat the best, 4.");
}

/* Tiles 1 and 2 are each one move from their places. */
static void a_verdict_says_why_the_limit_did_not_cut(void **state)
{
    assert_contains(verdicts("cut", "eight-puzzle", "013824765",
                             "--algorithm idastar --set heuristic=manhattan"),
                    "g + h = 1 + 1 = 2, which is within the limit 2");
}

static void a_verdict_gives_the_sizes_of_both_columns(void **state)
{
    static const char matrix[] = "3 2\n1 0\n1 0\n1 1\n";
    assert_contains(verdicts("column", "exact-cover", matrix, "--algorithm dlx --off same-row"),
                    "It has 3 rows left, but B has only 1,");
    assert_contains(verdicts("column", "exact-cover", matrix, "--algorithm dlx --off fewest-first"),
                    "the first column that is left, which is A.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_queue_does_not_show_the_next_price),
        cmocka_unit_test(no_picture_shows_f_while_the_next_pop_is_asked),
        cmocka_unit_test(a_verdict_says_why_the_memo_did_not_cut),
        cmocka_unit_test(a_verdict_says_why_the_bound_did_not_cut),
        cmocka_unit_test(a_verdict_says_why_the_limit_did_not_cut),
        cmocka_unit_test(a_verdict_gives_the_sizes_of_both_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
