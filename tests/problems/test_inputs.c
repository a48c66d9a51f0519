/* Every problem's input as people save it and get it wrong, and every engine short of memory. */
#include "support/command.h"
#include "support/monkey.h"

#include "problems/registry.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_accepted(const struct problem *problem, const char *text)
{
    struct input input;
    bool ok = input_parse(&input, problem, text, strlen(text), NOWHERE, &(struct error){0});
    input_free(&input);
    return ok;
}

static char *answer_to(const struct problem *problem, const char *text)
{
    struct solved solved = solve_text(problem->id, text, "--max-steps 5000");
    char *answer = xstrdup(
        FORMAT("%llu %s", (unsigned long long)solved.tally.steps, buf_text(&solved.answer)));
    solved_free(&solved);
    return answer;
}

static void pasted_text_reads_like_clean_text(void **state)
{
    static const char *const spaces[] = {"\t", "\xc2\xa0", "　"};
    for (int p = 0; p < problem_count; p++) {
        struct buf text = {0};
        buf_add(&text, "\xef\xbb\xbf\r\n");
        for (const char *at = input_example(problems[p]); *at; at++)
            if (*at == ' ' || *at == '\n')
                buf_add(&text, *at == '\n' ? " \r\n" : spaces[text.length % 3]);
            else
                text_add_char(&text, isdigit((unsigned char)*at) ? U'０' + (uint32_t)(*at - '0')
                                                                 : (uint32_t)*at);
        char *clean = answer_to(problems[p], input_example(problems[p]));
        char *pasted = answer_to(problems[p], buf_text(&text));
        assert_string_equal(pasted, clean);
        free(clean);
        free(pasted);
        buf_free(&text);
    }
}

/* In place of each number of each example in turn. */
static void no_huge_number_or_grouped_one_is_misread(void **state)
{
    static const char *const wrong[] = {"18446744073709551617", "-9223372036854775809", "1,000"};
    for (int p = 0; p < problem_count; p++) {
        const char *example = input_example(problems[p]);
        for (const char *at = example; *(at += strcspn(at, "0123456789"));) {
            size_t length = strspn(at, "0123456789");
            bool alone = (at == example || isspace((unsigned char)at[-1])) &&
                         isspace((unsigned char)at[length]);
            for (int i = 0; alone && i < COUNT(wrong); i++) {
                struct buf text = {0};
                buf_printf(&text, "%.*s%s%s", (int)(at - example), example, wrong[i], at + length);
                if (is_accepted(problems[p], buf_text(&text)))
                    fail_msg("%s accepts:\n%s", problems[p]->id, buf_text(&text));
                buf_free(&text);
            }
            at += length;
        }
    }
}

static void a_wrong_board_is_told_its_cause(void **state)
{
    static const char *const cases[][3] = {
        {"knapsack", "1,000 1\n2 3\n", ":1:1: write '1,000' without the comma"},
        {"knapsack", "9 1\n2 3,500\n", "write 1500 for 1,500"},
        {"cheese", "1\n2,5 3,5\n", "1.5 for 1,5"},
        {"queens", "\xb0\xcb\n", "UTF-8"},
        {"queens", "8\033[2J\n", "control character"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct result result = command(FORMAT("solve %s @", cases[i][0]), cases[i][1]);
        assert_contains(result.err, cases[i][2]);
        assert_int_equal(result.status, 1);
    }
}

#define NO_BREAK "\xc2\xa0"
#define HEAD "format: 1\ntitle: T\nproblem: queens\n"

static void a_lesson_from_a_web_page_and_in_chinese_files_opens(void **state)
{
    write_file("棋盘　一.txt", "５\n");
    write_file("第一课.yaml", HEAD "board-file:" NO_BREAK "棋盘　一.txt\npages:\n" NO_BREAK NO_BREAK
                                   "-" NO_BREAK "say: n is {n}\n　　goto:　１２\n");
    struct result result = command("第一课.yaml --export text", NULL);
    assert_string_equal(result.err, "");
    assert_contains(result.out, "n is 5");
    assert_contains(result.out, "step 12/");
    assert_contains(command("solve sticks 棋盘　一.txt", NULL).err, "棋盘　一.txt:1:");
}

static void a_lesson_cannot_wait_on_a_device(void **state)
{
    static const char *const lessons[] = {
        HEAD "board-file: /dev/zero\npages: [{say: x}]\n",
        "format: 1\ntitle: T\ntrace: /dev/zero\npages: [{say: x}]\n"};
    for (int i = 0; i < COUNT(lessons); i++)
        assert_contains(command("check @", lessons[i]).err, "not an ordinary file");
}

/* Either the run needs no more than it was given, or it stops and says how to give it more. */
static void a_memory_budget_stops_a_run_cleanly(void **state)
{
    const struct subject *subject = *state;
    struct buf text = {0};
    struct input input;
    struct setup setup = random_trial(subject, 0, &input, &text);
    input_free(&input);
    const char *solve = FORMAT("solve %s @ --max-steps 3000 --algorithm %s", subject->problem->id,
                               subject->method->algorithm->id);
    char *answer = xstrdup(command(solve, buf_text(&text)).out);
    for (size_t bytes = 1; bytes < 1 << 20; bytes <<= 6) {
        struct result result =
            command(FORMAT("%s --max-memory %zu", solve, bytes), buf_text(&text));
        if (result.status == 0)
            assert_string_equal(result.out, answer);
        else
            assert_contains(result.err, "raise");
        setup.max_memory = bytes;
        setup.max_steps = 3000;
        struct app *app = open_trial(&setup, buf_text(&text));
        press(app, "End");
        if (run_of(app)->status == RUN_OUT_OF_MEMORY)
            assert_contains(glimpse(app), "--max-memory");
        press(app, "Left Home");
        assert_int_equal(run_of(app)->tally.steps, 0);
        app_free(app);
    }
    free(answer);
    buf_free(&text);
}

int main(int argc, char **argv)
{
    static const struct duty duty = {"a memory budget stops a run cleanly",
                                     a_memory_budget_stops_a_run_cleanly};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pasted_text_reads_like_clean_text),
        cmocka_unit_test(no_huge_number_or_grouped_one_is_misread),
        cmocka_unit_test(a_wrong_board_is_told_its_cause),
        cmocka_unit_test(a_lesson_from_a_web_page_and_in_chinese_files_opens),
        cmocka_unit_test(a_lesson_cannot_wait_on_a_device),
    };
    if (monkey_confine())
        return 1;
    int failed =
        cmocka_run_group_tests(tests, NULL, NULL) + run_on_every_subject(&duty, 1, argc, argv);
    monkey_release();
    return failed != 0;
}
