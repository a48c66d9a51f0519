/* Lessons on a program, and running a program again when it is saved. */
#include "support/command.h"
#include "support/own_program.h"

#include "lesson/own_board.h"
#include "platform/clock.h"

#include <stdlib.h>
#include <unistd.h>

#define HEAD "format: 1\ntitle: T\nprogram: p.py\nboard: 3\n"
#define CHECK "check a.yaml --run-programs"

static struct app *open_source(const char *name)
{
    struct error err;
    struct app *app = app_new(&themes[0]);
    struct own_program *program = own_program_open(name, (struct own_choices){0}, &err);
    assert_true(own_program_wait(program, &err));
    write_file("in.txt", "3\n");
    viewer_open(app, lesson_of_program(program, "3\n", 2, "in.txt", &(struct request){0}, &err), 0,
                &err);
    set_size(100, 30);
    screen_of(app);
    return app;
}

static struct app *open_own_lesson(const char *text)
{
    struct error err;
    struct app *app = app_new(&themes[0]);
    write_file("a.yaml", text);
    app->runs_programs = true;
    assert_non_null(viewer_open_named(app, "a.yaml", 0, &err));
    set_size(100, 30);
    screen_of(app);
    return app;
}

/* The banner's second count is made in the background, which may be slow on a busy machine. */
static void assert_banner(struct app *app, const char *text)
{
    for (double end = clock_seconds() + 30;
         !strstr(screen_after_save(app), text) && clock_seconds() < end;)
        clock_sleep(0.01);
    assert_contains(screen_of(app), text);
}

static void a_lesson_has_the_usual_pages(void **state)
{
    write_permutations(folder_path(), "p.py", NO_FIXED_POINT);
    write_file("four.in", "4\n");
    write_file("a.yaml",
               HEAD "switches: {own-place: i==k}\n"
                    "panes: [tree]\n"
                    "expect: {nodes: 8, answer: 2, off.own-place: 16, off.line14: 15}\n"
                    "pages:\n"
                    "  - {goto: {cut: 'used[ i ]'}, play: solution, say: 'Line {line}'}\n"
                    "  - {toggles: [i == k, line14], versus: {off: own-place}}\n"
                    "  - ask: {question: How many, answer: '{off.own-place}'}\n"
                    "  - {off: [i == k], goto: same, expect: {answer: 6, cuts.own-place: 0}}\n"
                    "  - {board-file: four.in, goto: end, expect: {nodes: 65, page1.nodes: 8}}\n"
                    "  - {problem: queens, board: 4, expect: {solutions: 2}}\n");
    struct result result = command(CHECK, NULL);
    assert_string_equal(result.err, "");
    assert_contains(command("a.yaml --run-programs --export text", NULL).out, "Line 14");
}

static void what_cannot_work_is_refused_at_its_line(void **state)
{
    static const char *const cases[][2] = {
        {"ask: next-move", "a.yaml:6:10: searchlab cannot set a question"},
        {"board-random: 5", "a.yaml:6:5: 'board-random' does not work with a program"},
        {"versus: {algorithm: bfs}", "'algorithm' does not work with a program"},
        {"function: dfs", "'function' goes with 'program'"},
        {"{program: p.py, problem: queens}", "give one of 'problem' and 'program'"},
        {"{program: p.py, function: bfs}", "no search called bfs"},
        {"{program: p.py, switches: {a: 'usd[i]'}}", "did you mean 'used[i]'?"},
        {"{program: p.py, switches: {all: 'used[i]'}}", "'all' cannot be a switch's id"},
        {"off: i == k", "several conditions have this text"},
        {"program: none.py", "a.yaml:6:14: ./none.py: cannot read"},
        {"program: a.yaml", "C, C++ and Python"},
        {"program: bad.py", "bad.py:1"},
    };
    write_permutations(folder_path(), "p.py", NO_FIXED_POINT NO_FIXED_POINT);
    write_file("bad.py", "def (\n");
    for (int i = 0; i < COUNT(cases); i++) {
        write_file("a.yaml", FORMAT(HEAD "pages:\n  - %s\n", cases[i][0]));
        struct result result = command(CHECK, NULL);
        assert_contains(result.err, cases[i][1]);
        assert_int_equal(result.status, 1);
    }
}

static void the_starter_of_a_program_passes_check(void **state)
{
    static const char *const lines[] = {"new p.py in.txt", "new p.py --board 3 --lang zh",
                                        "new p.py in.txt --off line12 --function dfs --seconds 2"};
    write_file("in.txt", "3\n");
    for (int i = 0; i < COUNT(lines); i++) {
        write_permutations(folder_path(), "p.py", NO_FIXED_POINT);
        write_file("a.yaml", command(lines[i], NULL).out);
        write_permutations(folder_path(), "p.py", "        # the lines move\n" NO_FIXED_POINT);
        assert_string_equal(command(CHECK, NULL).err, "");
    }
}

static void a_save_runs_it_again_and_compares(void **state)
{
    write_permutations(folder_path(), "p.py", "");
    struct app *app = open_source("p.py");
    press(app, "End");
    write_permutations(folder_path(), "p.py", NO_FIXED_POINT);
    app_poll_files(app);
    app_poll_files(app);
    assert_contains(glimpse(app), "Compiling p.py");
    assert_banner(app, "16 → 8 nodes (÷2.0), and the output changed");
    assert_contains(screen_of(app), "It printed: 2");
    write_permutations(folder_path(), "p.py", "        pass\n" NO_FIXED_POINT);
    assert_banner(app, "8 → 8 nodes, the same output");
    write_file("in.txt", "1\n");
    assert_banner(app, "8 → 1 nodes");
    write_permutations(folder_path(), "p.py", "        used[5] = 1\n");
    assert_banner(app, "and it crashes");
    app_free(app);
}

static int rule_with_text(struct app *app, const char *text)
{
    const struct problem *problem = run_of(app)->setup->problem;
    int rule = problem->rule_end - 1;
    while (rule && strcmp(problem->rules[rule].name, text) != 0)
        rule--;
    assert_int_not_equal(rule, 0);
    return rule;
}

static void switches_panes_and_step_stay(void **state)
{
    for (int in_lesson = 0; in_lesson < 2; in_lesson++) {
        write_permutations(folder_path(), "p.py", "");
        struct app *app =
            in_lesson ? open_own_lesson(HEAD "pages: [goto: 3]\n") : open_source("p.py");
        viewer_toggle(viewer_of(app), RULE(rule_with_text(app, "used[i]")));
        press(app, "Home Right*3 Tab Tab z");
        const struct pane *zoomed = pane_set_focused(&viewer_of(app)->panes);
        write_permutations(folder_path(), "p.py", NO_FIXED_POINT);
        assert_banner(app, "40 → 15 nodes"); /* 1 + 3 + 9 + 27, and then 1 + 2 + 4 + 8 */
        assert_int_equal(run_of(app)->setup->on ^ setup_rules(run_of(app)->setup),
                         RULE(rule_with_text(app, "used[i]")));
        assert_true(in_lesson || run_of(app)->tally.steps == 3);
        assert_true(viewer_of(app)->panes.zoomed);
        assert_ptr_equal(pane_set_focused(&viewer_of(app)->panes), zoomed);
        app_free(app);
    }
}

static void a_broken_save_keeps_the_old_run(void **state)
{
    write_permutations(folder_path(), "p.py", "");
    struct app *app = open_source("p.py");
    write_permutations(folder_path(), "p.py", "        if i == k\n");
    const char *screen = screen_after_save(app);
    assert_contains(screen, "p.py:12");
    assert_contains(screen, "SyntaxError");
    assert_contains(screen, "12 │ if i == k");
    press(app, "End");
    assert_contains(screen_of(app), "It printed: 6");
    remove("p.py");
    assert_contains(screen_after_save(app), "cannot read");
    write_permutations(folder_path(), "p.py", NO_FIXED_POINT);
    assert_banner(app, "16 → 8 nodes");
    assert_lacks(screen_of(app), "Not run again");
    app_free(app);
}

static void a_lesson_opens_once_its_program_is_mended(void **state)
{
    write_permutations(folder_path(), "p.py", "        if i == k\n");
    struct app *app = open_own_lesson(HEAD "pages: [say: '{total.nodes} in all']\n");
    assert_contains(screen_of(app), "12 │ if i == k");
    write_permutations(folder_path(), "p.py", NO_FIXED_POINT);
    assert_contains(screen_after_save(app), "8 in all");
    app_free(app);
}

static void the_shared_command_opens_the_same_step(void **state)
{
    static const char *const names[] = {"p.py", "我的 p.py", "it's $p.py", NULL};
    for (int i = 0; i < COUNT(names); i++) {
        write_permutations(folder_path(), names[i] ? names[i] : "p.py", NO_FIXED_POINT);
        struct app *app = names[i] ? open_source(names[i])
                                   : open_own_lesson(HEAD "switches: {a: i == k}\npages: [say: x]");
        viewer_toggle(viewer_of(app), RULE(rule_with_text(app, "i == k")));
        press(app, "End #");
        assert_contains(screen_of(app), "--off line12 --step");
        const char *line = strstr(buf_text(&app->exit_message), "searchlab open ");
        struct buf script = {0};
        buf_printf(&script, "cd %s && \"$SEARCHLAB\" %.*s --export text", folder_path(),
                   (int)strcspn(strchr(line, ' '), "\n"), strchr(line, ' '));
        assert_contains(shell(script.data, ""), "after 16 nodes");
        buf_free(&script);
        app_free(app);
    }
}

/* Everything that searchlab could compile with is out of reach. */
static void without_a_compiler_the_course_still_works(void **state)
{
    struct error err;
    assert_int_equal(setenv("PATH", folder_path(), 1) | unsetenv("CXX"), 0);
    struct result result = command("check own-code", NULL);
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "own-code: skipped");
    assert_contains(command("own-code --page 3 --export text", NULL).out, "needs a compiler");

    struct app *app = app_new(&themes[0]);
    app->progress = progress_open(folder_path());
    assert_non_null(viewer_open_named(app, "own-code", 4, &err));
    set_size(80, 24);
    assert_contains(screen_of(app), "Install g++");
    press(app, "F2");
    assert_contains(screen_of(app), "这一课需要编译器");
    press(app, "F2 NPage");
    assert_string_not_equal(viewer_lesson_run(viewer_of(app))->lesson->id, "own-code");
    press(app, "PPage");
    assert_contains(screen_of(app), "needs a compiler");
    app_free(app);
    assert_lacks(folder_read("progress*"), "own-code");

    write_permutations(folder_path(), "p.py", "");
    write_file("a.yaml", HEAD "pages: [say: x]\n");
    assert_contains(command(CHECK, NULL).err, "Python is not installed");
}

static void listing_the_course_compiles_nothing(void **state)
{
    assert_int_equal(setenv("CXX", IN_FOLDER("bin/python3"), 1), 0); /* it leaves a mark */
    assert_contains(command("list --json", NULL).out, "\"own-code\"");
    command("list", NULL);
    command("--export text", NULL);
    command("complete own-code --off l", NULL);
    assert_false(take_marks());
    command("check own-code", NULL);
    assert_true(take_marks());
    assert_int_equal(unsetenv("CXX"), 0);
}

/* The lesson's slides quote these commands, which `check` cannot run. */
static void why_and_stress_say_what_the_lesson_quotes(void **state)
{
    assert_int_equal(chdir(FORMAT("%s/lessons/own-code", getenv("SOURCE_ROOT"))), 0);
    const char *out = command("why other.cpp sack.in", NULL).out;
    assert_contains(out, "Line 8: v is not put back");
    assert_contains(out, "searchlab open other.cpp sack.in --step 6");
    assert_contains(command("stress sack.cpp --against knapsack --json", NULL).out,
                    "\"lines\": [9]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        own_program_test(a_lesson_has_the_usual_pages),
        own_program_test(what_cannot_work_is_refused_at_its_line),
        own_program_test(the_starter_of_a_program_passes_check),
        own_program_test(a_save_runs_it_again_and_compares),
        own_program_test(switches_panes_and_step_stay),
        own_program_test(a_broken_save_keeps_the_old_run),
        own_program_test(a_lesson_opens_once_its_program_is_mended),
        own_program_test(the_shared_command_opens_the_same_step),
        own_program_test(without_a_compiler_the_course_still_works),
        own_program_test(listing_the_course_compiles_nothing),
        own_program_test(why_and_stress_say_what_the_lesson_quotes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
