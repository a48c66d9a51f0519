/* A lesson under a presentation remote; bookmarks; the command that reopens a step. */
#include "support/command.h"
#include "support/screen.h"

#include "ui/menu/menu.h"
#include "ui/menu/rows.h"

#include "cli/options.h"
#include "lesson/course/course.h"
#include "report/open_command.h"

#include <stdlib.h>
#include <string.h>

static struct app *open_projected(const char *lesson, const char *options)
{
    struct app *app = open_lesson(lesson, options);
    press(app, "P");
    set_size(60, 18);
    press(app, "F5");
    return app;
}

static void page_up_undoes_every_press(void **state)
{
    enum { MOST_PRESSES = 200 };
    static const char *const lessons[] = {"backtracking", "bfs", "dancing-links"};
    for (int i = 0; i < COUNT(lessons); i++) {
        struct app *app = open_projected(lessons[i], "");
        struct saved_position before[MOST_PRESSES];
        int presses = 0;
        for (; !strcmp(viewer_of(app)->lesson_run->lesson->id, lessons[i]); presses++) {
            assert_true(presses < MOST_PRESSES);
            before[presses] = saved_position_of(viewer_of(app));
            press(app, "NPage");
        }
        assert_true(presses > viewer_of(app)->lesson_run->lesson->page_count);
        while (presses--) {
            press(app, "PPage");
            struct saved_position now = saved_position_of(viewer_of(app));
            assert_true(saved_position_equal(&now, &before[presses]));
            assert_int_equal(now.part, before[presses].part);
            assert_int_equal(now.toggles, before[presses].toggles);
            assert_int_equal(now.asking_state, before[presses].asking_state);
        }
        app_free(app);
    }
}

static void page_down_makes_the_toggle_that_the_text_asks_for(void **state)
{
    struct app *app = open_lesson("tour", "--page 6");
    unsigned on = viewer_of(app)->lesson_run->setup.on;
    char *before = xstrdup(screen_of(app));
    assert_contains(before, "PgDn or 2 switch it");
    press(app, "NPage");
    assert_contains(screen_of(app), "without “diagonal taken”");
    press(app, "PPage");
    assert_string_equal(screen_of(app), before);
    assert_int_equal(viewer_of(app)->lesson_run->setup.on, on);
    press(app, "2 NPage"); /* a reader who has made it is not shown it again */
    assert_contains(screen_of(app), "page 7/");
    press(app, "PPage");
    assert_contains(screen_of(app), "without “diagonal taken”");
    free(before);
    app_free(app);
}

static void a_question_is_posed_and_then_revealed(void **state)
{
    struct app *app = open_projected("idastar", "--page 6");
    struct viewer *viewer = viewer_of(app);
    press(app, "NPage");
    assert_int_equal(viewer->lesson.question.state, REVEALED);
    press(app, "PPage");
    assert_true(question_open(viewer));
    app_free(app);
}

static void the_other_buttons_do_no_harm(void **state)
{
    struct app *app = open_lesson("tour", "--page 2");
    char *before = xstrdup(screen_of(app));
    press(app, "F5 Escape F5 Escape");
    assert_string_equal(screen_of(app), before);
    static const char *const blanks[] = {".", "b", "。"};
    for (int i = 0; i < COUNT(blanks); i++) {
        press(app, blanks[i]);
        assert_int_equal(strspn(screen_of(app), "\n"), 24);
        press(app, i ? "NPage" : "."); /* any key brings it back, and does nothing else */
        assert_string_equal(screen_of(app), before);
    }
    free(before);
    app_free(app);
}

static void the_menu_blanks_unless_it_is_searching(void **state)
{
    struct app *app = open_lesson("tour", "");
    press(app, "m b");
    assert_true(app->blank);
    press(app, "b / b f s");
    assert_contains(screen_of(app), "bfs_");
    app_free(app);
}

static void a_point_in_a_typed_answer_does_not_blank(void **state)
{
    struct app *app = open_lesson("idastar", "--page 4");
    press(app, "7 . 5");
    assert_contains(screen_of(app), "7.5");
    app_free(app);
}

static void bookmarks_keep_page_switches_and_step(void **state)
{
    struct app *app = open_lesson("tour", "--page 2");
    press(app, ")");
    assert_contains(screen_of(app), "no bookmarks");
    press(app, "Right*3 * NPage 2 Right*5 *");
    struct saved_position second = saved_position_of(viewer_of(app));
    press(app, "NPage )");
    assert_contains(screen_of(app), "★1  page 2/8   step 4/");
    press(app, ")");
    struct saved_position now = saved_position_of(viewer_of(app));
    assert_true(saved_position_equal(&now, &second));
    press(app, "Right (");
    assert_contains(screen_of(app), "★2");
    press(app, "( * q");
    assert_lacks(buf_text(&app->exit_message), "Bookmark 2");
    assert_contains(buf_text(&app->exit_message),
                    "searchlab open queens --board \"4\" --algorithm dfs --off ");
    app_free(app);
}

static void a_shipped_page_is_shared_by_name(void **state)
{
    struct app *app = open_lesson("tour", "--page 2");
    press(app, "Right #");
    assert_contains(screen_of(app), "searchlab tour --page 2 --step 2");
    app_free(app);
    app = open_lesson("tour", "--page 4");
    press(app, "# Escape q");
    assert_contains(buf_text(&app->exit_message), "\nsearchlab tour --page 4\n");
    app_free(app);
    app = open_lesson("tour", "--off column"); /* a student's copy would not have this */
    press(app, "#");
    assert_contains(screen_of(app), "searchlab open queens");
    app_free(app);
}

static void the_command_reopens_the_same_run(void **state)
{
    for (int trial = 0; trial < 3; trial++) {
        struct input input;
        struct buf text = {0}, command = {0}, board = {0};
        struct setup setup = random_trial(*state, trial, &input, &text);
        struct app *app = open_trial(&setup, buf_text(&text));
        press(app, "Right*2");
        assert_true(share_command(viewer_of(app), &command, &(struct error){0}));
        assert_null(strchr(command.data, '\n'));
        char *start = strchr(command.data, '"') + 1, *end = strchr(start, '"');
        *end = '\0';
        open_command_read_board(start, &board);
        assert_string_equal(buf_text(&board), buf_text(&text));
        struct app *copy = open_board(setup.problem->id, buf_text(&board), end + 1);
        assert_true(setup_equal(&viewer_of(copy)->lesson_run->setup, &setup));
        assert_contains(end + 1, FORMAT("--step %s", NUM(run_of(app)->tally.steps)));
        app_free(copy);
        app_free(app);
        input_free(&input);
        buf_free(&text);
        buf_free(&command);
        buf_free(&board);
    }
}

static void a_remote_with_only_left_and_right_plays_the_tour_and_a_class(void **state)
{
    enum { MOST_PRESSES = 3000 };
    struct app *app = app_new(&themes[0]);
    language_set(ENGLISH);
    text_use_ascii(false);
    set_size(80, 24);
    app->what_if_seconds = 0;
    menu_open(app);
    press(app, "Right");
    assert_contains(screen_of(app), "for a remote");
    press(app, "Right");
    char *first = xstrdup(screen_of(app));
    assert_contains(first, "Shift ←→ step");
    press(app, "Right*3 Left*3");
    assert_string_equal(screen_of(app), first);
    for (int i = 0; i < MOST_PRESSES && !strstr(glimpse(app), "Where to go next"); i++)
        press(app, "Right");
    press(app, "Right");
    assert_string_equal(viewer_of(app)->lesson_run->lesson->id, course_get()->entries[1].id);
    press(app, "m");
    assert_true(menu_push_playlist(app, "class-1", &(struct error){0}));
    for (int i = 0; i < MOST_PRESSES && !strstr(glimpse(app), "That is the end of"); i++)
        press(app, "Right");
    assert_contains(glimpse(app), "That is the end of");
    press(app, "Right");
    assert_contains(screen_of(app), "Classes");
    free(first);
    app_free(app);
}

static void only_the_toggles_key_flips_a_switch(void **state)
{
#define LESSON "format: 1\ntitle: t\nproblem: queens\npages:\n  - say: The answer is `2`.\n"
    const char *line = "@ --export cast";
    assert_lacks(command(line, LESSON).out, "same answer");
    assert_contains(command(line, LESSON "    toggles: [diagonal]\n").out, "same answer");
    assert_contains(command(line, LESSON "    toggles: [diagonl]\n").err, "mean 'diagonal'");
}

static void the_arrows_can_be_given_back_to_the_search(void **state)
{
    struct app *app = open_lesson("tour", "--page 2");
    press(app, "Left A S-Right S-Right S-Left");
    assert_int_equal(run_of(app)->tally.steps, 1);
    press(app, "A Right");
    assert_int_equal(run_of(app)->tally.steps, 2);
    assert_int_equal(viewer_of(app)->lesson_run->page, 1);
    app_free(app);
    assert_contains(command("tour --arrows pages --export text", NULL).out, "Shift ←→ step");
}

int main(int argc, char **argv)
{
    static const struct duty duties[] = {{"command", the_command_reopens_the_same_run}};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(page_up_undoes_every_press),
        cmocka_unit_test(page_down_makes_the_toggle_that_the_text_asks_for),
        cmocka_unit_test(a_question_is_posed_and_then_revealed),
        cmocka_unit_test(the_other_buttons_do_no_harm),
        cmocka_unit_test(the_menu_blanks_unless_it_is_searching),
        cmocka_unit_test(a_point_in_a_typed_answer_does_not_blank),
        cmocka_unit_test(bookmarks_keep_page_switches_and_step),
        cmocka_unit_test(a_shipped_page_is_shared_by_name),
        cmocka_unit_test(a_remote_with_only_left_and_right_plays_the_tour_and_a_class),
        cmocka_unit_test(only_the_toggles_key_flips_a_switch),
        cmocka_unit_test(the_arrows_can_be_given_back_to_the_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) +
           run_on_every_subject(duties, COUNT(duties), argc, argv);
}
