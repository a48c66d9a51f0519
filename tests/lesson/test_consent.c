/* A lesson's program is not compiled or run before the user allows it, by any route. */
#include "support/command.h"
#include "support/own_program.h"
#include "support/tmux.h"

#include "ui/menu/menu.h"

#include <stdio.h>
#include <sys/stat.h>

#define LESSON                                                                                     \
    "format: 1\ntitle: Theirs\nprogram: p.py\nboard: 3\npages:\n  - say: \"{total.nodes} "         \
    "nodes\"\n"
#define PLAIN "format: 1\ntitle: Plain\nproblem: queens\npages:\n  - slide: One\n"
#define QUESTION "wants to compile and run"

static void write_lesson(void)
{
    write_permutations(folder_path(), "p.py", "");
    write_file("a.yaml", LESSON);
}

static struct app *open_on_screen(const char *name)
{
    struct error err;
    struct app *app = app_new(&themes[0]);
    set_size(80, 24);
    assert_non_null(viewer_open_named(app, name, 0, &err));
    return app;
}

static void commands_refuse_and_name_the_option(void **state)
{
    static const char *const lines[] = {"check a.yaml",         "check .",
                                        "check class",          "a.yaml",
                                        "a.yaml --export text", "a.yaml --export svg",
                                        "a.yaml --export html", "a.yaml --export cast",
                                        "a.yaml --export dot",  "check late.yaml",
                                        ". --export html",      "class --export html"};
    write_lesson();
    write_file("late.yaml", PLAIN "  - program: p.py\n");
    assert_int_equal(mkdir("class", 0700), 0);
    write_file("class/playlist.yaml", "format: 1\ntitle: C\nlessons: [../a.yaml]\n");
    for (int i = 0; i < COUNT(lines); i++) {
        struct result result = command(lines[i], NULL);
        assert_int_not_equal(result.status, 0);
        assert_contains(result.err, "p.py, which you have not allowed");
        assert_contains(result.err, "--run-programs");
        assert_false(take_marks());
    }
    /* Neither a piped yes nor a lesson on standard input gets round it. */
    shell(FORMAT("cd %s && ! yes | \"$SEARCHLAB\" check a.yaml 2>&1", folder_path()), "");
    shell(FORMAT("cd %s && ! \"$SEARCHLAB\" check /dev/stdin < a.yaml 2>&1", folder_path()), "");
    assert_false(take_marks());

    assert_contains(command("a.yaml --export text --run-programs", NULL).out, "16 nodes");
    assert_true(take_marks());
    assert_contains(command("class --export html --run-programs", NULL).out,
                    "<pre class=\"program\">");
    assert_true(take_marks());
    assert_contains(command("check . --run-programs", NULL).out, "a.yaml: ok");
    assert_int_equal(command("check a.yaml", NULL).status, 1); /* the option is not remembered */
}

static void lists_and_completions_start_nothing(void **state)
{
    static const char *const lines[] = {
        ". --export text", "--export text",           "list",
        "list --json",     "complete a.yaml --off l", "complete check a"};
    write_lesson();
    for (int i = 0; i < COUNT(lines); i++) {
        command(lines[i], NULL);
        assert_false(take_marks());
    }
}

static void a_file_named_like_a_built_in_lesson_is_not_one(void **state)
{
    assert_int_equal(mkdir("lessons", 0700), 0);
    write_permutations(folder_path(), "lessons/p.py", "");
    write_file("lessons/own-code.yaml", LESSON);
    assert_contains(command("check lessons/own-code.yaml", NULL).err, "have not allowed");
    assert_false(take_marks());
}

static void a_lesson_that_is_pasted_or_opened_as_a_board_is_only_text(void **state)
{
    write_lesson();
    struct app *app = open_board("queens", NULL, "");
    paste(app, LESSON);
    press(app, "Escape F7");
    paste(app, "a.yaml");
    press(app, "Enter");
    assert_false(take_marks());
    app_free(app);
}

static void the_screen_asks_and_only_a_yes_is_a_yes(void **state)
{
    write_lesson();
    static const char *const noes[] = {"Escape", "n", "Enter", "NPage Space Right NPage Enter"};
    for (int i = 0; i < COUNT(noes); i++) {
        struct app *app = open_on_screen("a.yaml");
        assert_contains(screen_of(app), QUESTION);
        assert_contains(screen_of(app), "p.py");
        assert_contains(screen_of(app), "import os");
        paste(app, "y");
        press(app, noes[i]);
        assert_contains(screen_of(app), "Nothing has been compiled or run");
        press(app, "y End r 1 Enter # Escape");
        app_free(app);
        assert_false(take_marks());
    }
    struct app *app = open_on_screen("a.yaml");
    screen_of(app);
    press(app, "Down Enter");
    assert_contains(screen_of(app), "16 nodes");
    assert_true(take_marks());
    app_free(app);
}

static void consent_is_for_one_lesson_and_one_text(void **state)
{
    write_lesson();
    struct app *app = open_on_screen("a.yaml");
    screen_of(app);
    press(app, "y");
    app_free(app);
    assert_int_equal(command("check a.yaml", NULL).status, 0);

    assert_int_equal(mkdir("copy", 0700), 0);
    write_permutations(folder_path(), "copy/p.py", "");
    write_file("copy/a.yaml", LESSON);
    write_file("other.yaml", LESSON);
    take_marks();
    assert_contains(command("check other.yaml", NULL).err, "have not allowed");
    assert_contains(command("check copy/a.yaml", NULL).err, "have not allowed");
    write_permutations(folder_path(), "p.py", NO_FIXED_POINT);
    assert_contains(command("check a.yaml", NULL).err, "have not allowed");
    assert_false(take_marks());
}

static void the_text_that_was_shown_is_the_text_that_runs(void **state)
{
    write_lesson();
    struct app *app = open_on_screen("a.yaml");
    screen_of(app);
    write_permutations(folder_path(), "p.py", NO_FIXED_POINT);
    press(app, "y");
    assert_contains(screen_of(app), "16 nodes");
    app_free(app);
    assert_contains(command("check a.yaml", NULL).err, "have not allowed");
}

static void an_author_is_asked_once_and_a_reader_again(void **state)
{
    write_lesson();
    struct app *app = open_on_screen("a.yaml");
    screen_of(app);
    press(app, "y");
    write_permutations(folder_path(), "p.py", NO_FIXED_POINT);
    assert_contains(screen_after_save(app), "8 nodes");
    app_free(app);

    app = open_on_screen("a.yaml");
    assert_contains(screen_of(app), "8 nodes");
    write_permutations(folder_path(), "p.py", "");
    assert_contains(screen_after_save(app), QUESTION);
    press(app, "n");
    assert_contains(screen_of(app), "8 nodes");
    app_free(app);
}

static void a_reload_that_brings_a_program_asks(void **state)
{
    write_lesson();
    write_file("a.yaml", PLAIN);
    struct app *app = open_on_screen("a.yaml");
    write_file("a.yaml", LESSON);
    assert_contains(screen_after_save(app), QUESTION);
    assert_false(take_marks());
    press(app, "y");
    assert_contains(screen_of(app), "16 nodes");

    write_permutations(folder_path(), "q.py", NO_FIXED_POINT);
    write_file("a.yaml", LESSON "  - program: q.py\n");
    assert_contains(screen_after_save(app), "q.py");
    assert_contains(screen_of(app), QUESTION);
    app_free(app);
}

static void a_class_asks_when_it_gets_there_and_can_go_past(void **state)
{
    struct error err;
    write_lesson();
    write_file("1.yaml", PLAIN);
    write_file("z.yaml", "format: 1\ntitle: Last\nproblem: queens\npages: [slide: Two]\n");
    struct app *app = app_new(&themes[0]);
    set_size(80, 24);
    assert_true(menu_open_playlist(app, ".", &err));
    assert_contains(screen_of(app), "Theirs");
    press(app, "Enter NPage");
    assert_contains(screen_of(app), QUESTION);
    press(app, "Escape NPage");
    assert_contains(screen_of(app), "Two");
    press(app, "PPage");
    assert_contains(screen_of(app), QUESTION);
    assert_false(take_marks());
    app_free(app);
}

static void a_command_asks_on_a_terminal(void **state)
{
    write_permutations(tmux_folder(), "p.py", "");
    write_file(FORMAT("%s/a.yaml", tmux_folder()), LESSON);
    tmux_shell("\"$SEARCHLAB\" check a.yaml; ls");
    tmux_expect("[y/N]");
    tmux_press("Enter");
    tmux_expect("a.yaml  p.py");
    assert_contains(tmux_screen(), "was not run");
    assert_lacks(tmux_screen(), "p.py  ran");
    tmux_shell("clear; \"$SEARCHLAB\" check a.yaml; ls");
    tmux_shell("y");
    tmux_expect("p.py  ran");
    assert_contains(tmux_screen(), "a.yaml: ok");
    tmux_shell("\"$SEARCHLAB\" a.yaml --step 2");
    tmux_expect("step 2/");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        own_program_test(commands_refuse_and_name_the_option),
        own_program_test(lists_and_completions_start_nothing),
        own_program_test(a_file_named_like_a_built_in_lesson_is_not_one),
        own_program_test(a_lesson_that_is_pasted_or_opened_as_a_board_is_only_text),
        own_program_test(the_screen_asks_and_only_a_yes_is_a_yes),
        own_program_test(consent_is_for_one_lesson_and_one_text),
        own_program_test(the_text_that_was_shown_is_the_text_that_runs),
        own_program_test(an_author_is_asked_once_and_a_reader_again),
        own_program_test(a_reload_that_brings_a_program_asks),
        own_program_test(a_class_asks_when_it_gets_there_and_can_go_past),
        tmux_test(a_command_asks_on_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
