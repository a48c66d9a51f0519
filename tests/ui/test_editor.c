/* A board of the user's own: typed, pasted, edited, drawn, opened and saved. */
#include "support/command.h"
#include "support/folder.h"
#include "support/screen.h"

#include "platform/file.h"
#include "problems/registry.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define TILES "1 2 3\n4 5 6\n7 0 8\n"

static const char *board_of(const struct app *app)
{
    return lesson_run_page(viewer_of(app)->lesson_run)->board->text;
}

static void typing_a_board_keeps_the_lesson_to_come_back_to(void **state)
{
    struct app *app = open_lesson("backtracking", "--page 2");
    press(app, "2");
    struct setup setup = viewer_of(app)->lesson_run->setup;
    char *before = xstrdup(screen_of(app));
    press(app, "F4");
    assert_contains(screen_of(app), "n, from 1 to 32");
    press(app, "F5 ５ F4");
    assert_string_equal(board_of(app), "5");
    assert_true(setup_equal(&setup, &viewer_of(app)->lesson_run->setup));
    press(app, "End");
    assert_int_equal(run_of(app)->outcome.count, 10);
    press(app, "F4 F5 6 F4 PPage Escape");
    assert_string_equal(screen_of(app), before);
    press(app, "F4 F3 F4");
    assert_string_equal(board_of(app), "6");
    free(before);
    app_free(app);
}

static void a_paste_is_never_taken_for_commands(void **state)
{
    struct app *app = open_board("sticks", NULL, "");
    paste(app, "\xef\xbb\xbf"
               "4\r\n１，2\t3 4\r\n");
    assert_string_equal(board_of(app), "4\n1,2 3 4\n");
    press(app, "F1");
    paste(app, "q\nq\n");
    assert_contains(screen_of(app), "Keys and actions");
    press(app, "Escape g");
    paste(app, "3\nq");
    press(app, "Enter");
    assert_int_equal(run_of(app)->tally.steps, 3);
    paste(app, "q\033[2J\xff\n");
    assert_contains(screen_of(app), "Line 1, column 1");
    assert_null(strchr(screen_of(app), '\033'));
    press(app, "Escape");
    assert_int_equal(run_of(app)->tally.steps, 3);
    app_free(app);
}

static void an_error_points_at_the_spot_and_keeps_the_text(void **state)
{
    struct app *app = open_board("sticks", NULL, "");
    paste(app, "3\n7 x 2");
    assert_contains(screen_of(app), "2✗ 7 x 2");
    assert_contains(screen_of(app), "Line 2, column 3");
    press(app, "DC 5");
    assert_contains(screen_of(app), "A good input");
    press(app, "End");
    paste(app, " 9");
    press(app, "Home F4");
    assert_contains(screen_of(app), "'9' is left over");
    press(app, "F3 F4");
    assert_string_equal(board_of(app), "3\n7 5 2");
    app_free(app);
}

static void grids_are_edited_in_place(void **state)
{
    static const char *const cases[][4] = {
        {"tiles", TILES, "Space Down Right Space", "5 2 3\n4 1 6\n7 0 8\n"},
        {"tiles", "1 2 3 4 5 6 7 0 8", "Down*2 Space Up Space", "1 2 3 7 5 6 4 0 8"},
        {"tiles", "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0\n", "1 2 Down*2 End 1",
         "12 2 3 4\n5 6 7 8\n9 10 11 1\n13 14 15 0\n"},
        {"tiles", "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0\n",
         "Down*2 Right Space Up Space Space Left Space",
         "1 2 3 4\n10 5 7 8\n9 6 11 12\n13 14 15 0\n"},
        {"eight-puzzle", "123804765", "Down Space Right Space", "123084765"},
        {"sudoku", "1...\n....\n....\n....\n", "Down 3 4 1 Down*9 2", "1...\n341.\n....\n...2\n"},
        {"grid", "S...\n....\n...G\n", "Right # # Down 9 F3", "S##.\n....\n...G\n"},
        {"circuit", "3 3\n///\n///\n///\n", "、 Down \\", "3 3\n\\//\n/\\/\n///\n"},
        {"exact-cover", "3 3\n1 0 0\n0 1 0\n0 0 1\n", "0 Space 1 Space 1",
         "3 3\n0 1 1\n0 1 0\n0 0 1\n"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct app *app = open_board(cases[i][0], cases[i][1], "");
        press(app, "F4");
        press(app, cases[i][2]);
        press(app, "Enter");
        assert_string_equal(board_of(app), cases[i][3]);
        app_free(app);
    }
}

static void the_picture_follows_the_text(void **state)
{
    struct app *app = open_board("tiles", TILES, "");
    press(app, "F4");
    assert_contains(screen_of(app), "│   1   │   2   │   3   │");
    press(app, "2");
    assert_contains(screen_of(app), "The last good board");
    press(app, "Right 1");
    assert_contains(screen_of(app), "│  2  │  1  │  3  │");
    app_free(app);
}

static void a_random_board_comes_from_its_size_and_seed(void **state)
{
    struct buf wanted = {0};
    problem_sticks.random(&(struct rng){42}, 12, &wanted);
    struct app *app = open_board("sticks", NULL, "");
    press(app, "F6 9 9 9 Enter");
    assert_contains(screen_of(app), "Type a size from");
    press(app, "BSpace*3 1 2 Space 4 2 Enter");
    assert_string_equal(board_of(app), wanted.data);
    press(app, "F6 1 2 Enter");
    assert_contains(screen_of(app), "size 12, from seed 43");
    press(app, "F6 Escape Right");
    assert_int_equal(run_of(app)->tally.steps, 1);
    buf_free(&wanted);
    app_free(app);
}

static void a_file_opens_or_says_why_not(void **state)
{
    struct app *app = open_board("queens", NULL, "");
    write_file("good.in", "7\n");
    write_file("bad.in", "\n 77\n");
    press(app, "F7 . Enter");
    assert_contains(screen_of(app), "no such file");
    paste(app, "/good.in");
    press(app, "Enter");
    assert_string_equal(board_of(app), "7\n");
    press(app, "F7");
    paste(app, "'bad.in' ");
    press(app, "Enter");
    assert_contains(screen_of(app), "Line 2, column 2");
    app_free(app);
}

static void saving_asks_before_it_overwrites(void **state)
{
    struct app *app = open_board("queens", "5", "");
    write_file("a.yaml", "precious");
    press(app, "F8 a Enter");
    assert_contains(screen_of(app), "a.yaml exists");
    press(app, "Enter Enter Escape");
    assert_string_equal(read_file("a.yaml"), "precious");
    press(app, "F8 x / y Enter");
    assert_contains(screen_of(app), "cannot write");
    press(app, "Escape F8 a Enter Down Enter");
    assert_contains(read_file("a.yaml"), "problem: queens");
    app_free(app);
}

static void a_save_that_fails_leaves_the_old_file(void **state)
{
    struct app *app = open_board("queens", "5", "");
    struct rlimit usual;
    write_file("a.yaml", "precious");
    press(app, "F8 a Enter Down");
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max}); /* like a full disk */
    press(app, "Enter");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_contains(screen_of(app), "cannot write");
    assert_string_equal(read_file("a.yaml"), "precious");
    assert_int_equal(folder_count(".searchlab*"), 0);
    app_free(app);
}

static void files_are_replaced_together_and_through_links(void **state)
{
    struct file_text files[] = {{"link", "new"}, {"no-folder/b", "new"}};
    struct stat info;
    write_file("real", "old");
    assert_false(chmod("real", 0640) || symlink("real", "link"));
    assert_false(file_write(files, 2, true, &(struct error){0}));
    assert_false(file_write(files, 1, false, &(struct error){0}));
    assert_string_equal(read_file("real"), "old");
    assert_true(file_write(files, 1, true, &(struct error){0}));
    assert_string_equal(read_file("real"), "new");
    assert_false(stat("real", &info));
    assert_int_equal(info.st_mode & 0777, 0640);
    assert_int_equal(folder_count(".searchlab*"), 0);
}

/* Saves, checks the file, and opens it. */
static struct app *save_and_reopen(struct app *app)
{
    unlink("s.yaml");
    press(app, "F8 s Enter");
    assert_string_equal(command("check s.yaml", NULL).err, "");
    struct app *again = open_lesson("s.yaml", "");
    assert_true(setup_equal(run_of(app)->setup, run_of(again)->setup));
    assert_int_equal(run_of(app)->tally.steps, run_of(again)->tally.steps);
    assert_int_equal(run_of(app)->tally.nodes, run_of(again)->tally.nodes);
    assert_ptr_equal(viewer_of(app)->panes.at[0], viewer_of(again)->panes.at[0]);
    return again;
}

static void what_is_saved_passes_check_and_opens_the_same(void **state)
{
    for (int i = 0; i < problem_count; i++)
        for (int m = 0; m < problems[i]->method_count; m++) {
            struct input input;
            struct buf text = {0};
            struct setup setup = random_trial(
                &(struct subject){problems[i], &problems[i]->methods[m]}, 1, &input, &text);
            setup.max_steps = UINT64_MAX; /* a lesson has no budgets */
            setup.max_memory = USUAL_MAX_MEMORY;
            struct app *app = open_trial(&setup, text.data);
            press(app, FORMAT("g %d Enter", (i + m) % 10));
            app_free(save_and_reopen(app));
            app_free(app);
            input_free(&input);
            buf_free(&text);
        }
}

static void a_case_a_second_run_and_an_indented_board_are_saved(void **state)
{
    struct app *app = open_board("coins", "  2\n2 1 1\n\n4 1 2 3 9\n", "--seed 5");
    press(app, "> Right*3");
    struct setup other = viewer_of(app)->lesson_run->setup;
    other.on = 0;
    other.seed = 1;
    viewer_pair(viewer_of(app), &other);
    struct app *again = save_and_reopen(app);
    assert_string_equal(board_of(again), board_of(app));
    assert_int_equal(lesson_run_page(viewer_of(again)->lesson_run)->instance, 1);
    assert_true(setup_equal(viewer_of(again)->runs.second->now->setup, &other));
    app_free(again);
    app_free(app);
}

static void a_huge_board_is_saved_beside_its_lesson(void **state)
{
    struct buf text = {0};
    buf_printf(&text, "%*s4\n", 5 << 20, "");
    struct app *app = open_board("queens", NULL, "");
    paste(app, text.data);
    app_free(save_and_reopen(app));
    assert_string_equal(read_file("s.yaml.in"), text.data);
    buf_free(&text);
    app_free(app);
}

static void every_editor_survives_any_keys(void **state)
{
    static const char *const keys[] = {
        "Left",   "Right", "Up", "Down", "Home", "End", "NPage", "PPage", "Tab", "Space", "Space",
        "BSpace", "DC",    "F3", "0",    "1",    "2",   "#",     "-",     "中",  ",",     "F2"};
    struct rng rng = {1};
    for (int i = 0; i < problem_count; i++) {
        struct app *app = open_board(problems[i]->id, NULL, "");
        set_size(i % 2 ? 60 : 100, i % 2 ? 18 : 30);
        press(app, "F4");
        for (int press_count = 0; press_count < 60; press_count++) {
            press(app, keys[rng_next(&rng) % COUNT(keys)]);
            assert_lacks(glimpse(app), MESSAGE_MISSING);
        }
        press(app, "F3*60 F4");
        assert_ptr_equal(app->top, &viewer_of(app)->screen);
        assert_string_equal(board_of(app), input_example(problems[i]));
        app_free(app);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typing_a_board_keeps_the_lesson_to_come_back_to),
        cmocka_unit_test(a_paste_is_never_taken_for_commands),
        cmocka_unit_test(an_error_points_at_the_spot_and_keeps_the_text),
        cmocka_unit_test(grids_are_edited_in_place),
        cmocka_unit_test(the_picture_follows_the_text),
        cmocka_unit_test(a_random_board_comes_from_its_size_and_seed),
        cmocka_unit_test(a_file_opens_or_says_why_not),
        cmocka_unit_test(saving_asks_before_it_overwrites),
        cmocka_unit_test(a_save_that_fails_leaves_the_old_file),
        cmocka_unit_test(files_are_replaced_together_and_through_links),
        cmocka_unit_test(what_is_saved_passes_check_and_opens_the_same),
        cmocka_unit_test(a_case_a_second_run_and_an_indented_board_are_saved),
        cmocka_unit_test(a_huge_board_is_saved_beside_its_lesson),
        cmocka_unit_test(every_editor_survives_any_keys),
    };
    return cmocka_run_group_tests(tests, folder_enter, folder_leave);
}
