/* Practice and driving, as a student meets them. */
#include "support/command.h"
#include "support/folder.h"
#include "support/screen.h"

#include "lesson/course/course.h"
#include "lesson/games/practice.h"
#include "problems/registry.h"
#include "ui/games/games.h"

#include <stdlib.h>
#include <string.h>

static void answer(struct app *app, bool rightly)
{
    const struct quiz *quiz = &viewer_of(app)->lesson_run->quiz;
    int option = 0;
    while (quiz->options[option].right != rightly)
        option++;
    press(app, FORMAT("%c", quiz_key(quiz, option)));
    assert_contains(glimpse(app), rightly ? "Right." : "You ");
}

static void a_round_scores_only_first_answers(void **state)
{
    struct app *app = open_board("queens", "5", "--algorithm dfs");
    app->progress = progress_open(folder_path());
    press(app, "T");
    press(app, "NPage PPage"); /* shown, and then answered */
    answer(app, true);
    press(app, "NPage");
    answer(app, false);
    press(app, "BSpace");
    answer(app, true);
    for (int i = 2; i < PRACTICE_QUESTIONS; i++) {
        press(app, "NPage");
        answer(app, true);
    }
    press(app, "NPage");
    assert_contains(glimpse(app), "You got 8 of 10 right. 1 was not answered");
    assert_int_equal(progress_score(app->progress, GAME_PRACTICE, "queens").right, 8);
    assert_null(progress_resume(app->progress).task);
    press(app, "Enter");
    assert_contains(glimpse(app), "0/10 right");
    assert_contains(glimpse(app), "seed 1");
    press(app, "Escape");
    assert_contains(glimpse(app), "step 0/");
    app_free(app);
}

static void a_seed_gives_the_same_round_again(void **state)
{
    const char *line = "practice sticks --export text --page 4 --seed";
    char *first = xstrdup(command(FORMAT("%s 7", line), NULL).out);
    assert_contains(first, "page 4/10");
    assert_string_equal(command(FORMAT("%s 7", line), NULL).out, first);
    assert_string_not_equal(strchr(command(FORMAT("%s 8", line), NULL).out, '\n'),
                            strchr(first, '\n'));
    free(first);
    assert_contains(command("practice stick", NULL).err, "did you mean 'sticks'?");
    assert_contains(command("practice sticks --off nothing", NULL).err, "unknown switch");
    assert_contains(command("drive landscape --algorithm anneal", NULL).err, "can be driven");
}

static void yes_or_no_questions_come_out_both_ways(void **state)
{
    static const char *const cases[][3] = {
        {"queens", "dfs", "cut"},       {"grid", "bfs", "cut"},
        {"circuit", "zero-one", "end"}, {"hockey", "mitm", "pointer"},
        {"tsp", "anneal", "accepted"},  {"tsp", "climb", "climbs"}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct request request = {0};
        int asked = 0, first = 0;
        request_add(&request, (struct wish){WISH_ALGORITHM, .name = cases[i][1]});
        for (uint64_t seed = 0; seed < 3; seed++) {
            struct error err;
            struct lesson_run *lesson_run = lesson_run_new(
                practice_round(problem_find(cases[i][0], NOWHERE, &err), &request, seed, &err));
            for (int page = 0; page < lesson_run->lesson->page_count; page++) {
                lesson_run_turn(lesson_run, page);
                lesson_run_seek(lesson_run, INFINITY);
                bool counts = !strcmp(lesson_run_page(lesson_run)->ask->id, cases[i][2]);
                asked += counts;
                first += counts && lesson_run->quiz.options[0].right;
            }
            lesson_run_free(lesson_run);
        }
        if (!asked || first * 5 < asked || first * 5 > asked * 4)
            fail_msg("%s: the first option was right %d times in %d", cases[i][0], first, asked);
        request_free(&request);
    }
}

static void a_digit_picks_the_option_that_it_names(void **state)
{
    struct app *app = open_lesson("backtracking", "--page 6");
    assert_contains(glimpse(app), "[2] 2");
    struct quiz quiz = {.option_count = 2, .options = {{.text = "2"}, {.text = "3"}}};
    assert_int_equal(quiz_key(&quiz, 0), '2');
    strcpy(quiz.options[1].text, "30");
    assert_int_equal(quiz_key(&quiz, 0), '1');
    app_free(app);
}

/* Small numbers turn up on any screen by chance, and the page's own text is its author's choice. */
static void no_pane_shows_the_number_that_a_lesson_asks_for(void **state)
{
    struct buf own = {0};
    int checked = 0;
    for (int i = 0; i < course_get()->count; i++) {
        const char *id = course_get()->entries[i].id;
        struct lesson *lesson =
            lesson_open(id, &(struct request){0}, &(bool){0}, &(struct error){0});
        for (int page = 0; page < lesson->page_count; page++) {
            if (!lesson->pages[page].ask || lesson->pages[page].ask->choice_count)
                continue;
            struct app *app = open_lesson(id, FORMAT("--page %d", page + 1));
            const struct quiz *quiz = &viewer_of(app)->lesson_run->quiz;
            const char *screen = screen_of(app), *answer = GROUPED((uint64_t)fabs(quiz->number));
            buf_cut(&own, 0);
            buf_add(&own, buf_text(&viewer_of(app)->lesson_run->text));
            buf_add(&own, buf_text(&quiz->prompt));
            if (quiz->number >= 50 && !strstr(buf_text(&own), answer)) {
                assert_lacks(screen, FORMAT(" %s ", answer));
                checked++;
            }
            app_free(app);
        }
        lesson_free(lesson);
    }
    assert_true(checked > 0);
    buf_free(&own);
}

/* By hand, four queens in column order: root, 1, 13, 14, 142, 2, 24, 241, 2413. */
static void driving_counts_nodes_as_the_engine_does(void **state)
{
    struct app *app =
        open_board("queens", "4", "--algorithm dfs --off all --on column,diagonal,mirror");
    app->progress = progress_open(folder_path());
    press(app, "D");
    assert_contains(glimpse(app), "in 9 nodes or fewer");
    press(app, "1 1");
    assert_contains(glimpse(app), "[1] ✗ 1");
    assert_contains(glimpse(app), " 2 nodes");
    press(app, "3 Left 3 Left 4 2 Left*5 2 4 1 3");
    assert_contains(glimpse(app), "Level with the engine: 9 nodes");
    press(app, "Escape D 3 1 4 2"); /* the mirror image, which the engine never tries */
    assert_contains(glimpse(app), "You beat the engine: 5 nodes to its 9");
    press(app, "Enter 1 Escape D 1 3 Left 4 2 Left*3 4 Left 2 4 1 3");
    assert_contains(glimpse(app), "You got there in 10 nodes");
    struct grade score = progress_score(app->progress, GAME_DRIVE, "queens");
    assert_true(score.right == 2 && score.answered == 3);
    press(app, "NPage");
    assert_contains(glimpse(app), "Find a solution");
    press(app, "Escape");
    assert_contains(glimpse(app), "step 0/");
    app_free(app);
}

static void pop(struct app *app, const char *state)
{
    const char *line = strstr(glimpse(app), FORMAT("] ◦ %s", state));
    assert_non_null(line);
    press(app, FORMAT("%c", line[-1]));
}

static void popping_out_of_order_can_miss_the_shortest_way(void **state)
{
    struct app *app = open_board("grid", "S9G\n...\n", "--algorithm dijkstra");
    press(app, "D Enter");
    pop(app, "(0,1)");
    pop(app, "(0,2)");
    assert_contains(glimpse(app), "a cost of 10, but 4 is possible");
    press(app, "Escape D Enter");
    for (int x = 0; x < 3; x++)
        pop(app, FORMAT("(1,%d)", x));
    pop(app, "(0,2)");
    assert_contains(glimpse(app), "Level with the engine: 5 nodes");
    app_free(app);
}

static void a_board_too_large_to_drive_gives_way_to_a_small_one(void **state)
{
    struct app *app = open_board("queens", "30", "--algorithm dfs");
    press(app, "D");
    assert_contains(glimpse(app), "You drive");
    assert_lacks(glimpse(app), "30 queens");
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_round_scores_only_first_answers),
        cmocka_unit_test(a_seed_gives_the_same_round_again),
        cmocka_unit_test(yes_or_no_questions_come_out_both_ways),
        cmocka_unit_test(a_digit_picks_the_option_that_it_names),
        cmocka_unit_test(no_pane_shows_the_number_that_a_lesson_asks_for),
        folder_test(driving_counts_nodes_as_the_engine_does),
        cmocka_unit_test(popping_out_of_order_can_miss_the_shortest_way),
        cmocka_unit_test(a_board_too_large_to_drive_gives_way_to_a_small_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
