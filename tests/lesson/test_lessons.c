/* The lessons that ship, and what an author is told about one that is wrong. */
#include "support/command.h"
#include "support/screen.h"

#include <stdlib.h>
#include <string.h>

#define HEAD "format: 1\ntitle: T\nproblem: queens\nboard: 4\noff: redundancy\n"

static void every_shipped_lesson_passes_its_check(void **state)
{
    struct result result = command("check", NULL);
    assert_string_equal(result.err, "");
    assert_contains(result.out, "backtracking: ok");
}

static void a_wrong_lesson_gets_a_place_and_a_remedy(void **state)
{
    static const char *const cases[][2] = {
        {HEAD "pages:\n  - sya: x\n", ":7:5: unknown key 'sya'; did you mean 'say'?"},
        {HEAD "pages:\n  - off: [colum]\n",
         ":7:11: unknown switch 'colum'; did you mean 'column'?"},
        {HEAD "pages:\n  - panes: [bord]\n", ":7:13: unknown pane 'bord'; did you mean 'board'?"},
        {HEAD "pages:\n  - board: |\n      \n      4 4\n", ":9:9: '4' is left over"},
        {HEAD "pages:\n  - goto: {cut: mirror}\n",
         ":7:11: what this 'goto' waits for never happens"},
        {HEAD "pages:\n  - say: \"{nodez}\"\n", ":7:10: 'nodez' has no value"},
        {HEAD "pages:\n  - say: {en: x}\n", ":7:10: a translation is missing"},
        {HEAD "pages:\n  - say: \"a\\nb\\nc\\nd\\ne\\nf\\ng\\nh\\ni\\nj\\nk\\nl\\nm\\nn\"\n",
         ":7:5: this page's text (en) does not fit"},
        {HEAD "pages: [{say: x}]\nexpect: {nodes: 18}\n",
         ":7:17: nodes is '17', not the '18' expected"},
        {HEAD "pages:\n\t- say: x\n", "indent with spaces"},
        {HEAD "pages：[x]\n", ":7:1: bad YAML"},
        {HEAD "pages: [{say: {zh: 为何？, en: 'Why'?}}]\n", "any text that contains '?'"},
        {"\xef\xbb\xbf# 注\r\ntitle: ['Why'?]\r\n", "any text that contains '?'"},
        {HEAD "pages: [{say: 'Why?'\n", "close the bracket"},
        {HEAD "title: U\n", ":6:1: the key 'title' appears twice"},
        {HEAD "pages: &a [*a]\n", "aliases"},
        {HEAD "pages: [{say: \"\\e[2J\"}]\n", "control character"},
        {"format: 2\nnew-key: 1\n", ":1:9: format 2 is from a newer searchlab"},
        {"title: T\n", "'format' is missing"},
        {"", "the file is empty"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct result result = command("check @", cases[i][0]);
        assert_contains(result.err, cases[i][1]);
        assert_int_equal(result.status, 1);
    }
}

static void a_lesson_saved_on_windows_reads_the_same(void **state)
{
    char *clean =
        xstrdup(command("@ --export text", HEAD "pages:\n  - say: 第一行\n      第二行 {n}\n").out);
    assert_contains(clean, "第一行第二行 4");
    assert_string_equal(
        command("@ --export text",
                "\xef\xbb\xbf"
                "format: 1\r\ntitle: T\r\nproblem: queens\r\nboard: ４\r\n"
                "off: redundancy\r\npages:\r\n  - say: 第一行\r\n      第二行 {n}\r\n")
            .out,
        clean);
    free(clean);
}

static void a_condition_on_a_word_holds_in_both_languages(void **state)
{
    static const char *const lesson =
        "format: 1\ntitle: T\nproblem: eight-puzzle\nalgorithm: bidirectional\n"
        "board: \"283104765\"\npages:\n"
        "  - goto: {event: push, where: {side: goal, depth: 1}}\n    say: at depth {depth}\n";
    assert_contains(command("@ --export text --lang zh", lesson).out, "at depth 1");
    assert_contains(command("@ --export text --lang en", lesson).out, "at depth 1");
}

static void a_page_is_the_same_however_it_is_reached(void **state)
{
    struct app *app = open_lesson("backtracking", "");
    /* The last two pages have 13 queens, whose search would not end with the rules off. */
    for (int page = 1; page < viewer_of(app)->lesson_run->lesson->page_count - 2; page++) {
        if (!page_is_slide(lesson_run_page(viewer_of(app)->lesson_run)))
            press(app, "End 1 Left");
        viewer_turn(viewer_of(app), page);
        char *strayed = xstrdup(screen_of(app));
        struct app *direct = open_lesson("backtracking", FORMAT("--page %d", page + 1));
        assert_string_equal(screen_of(direct), strayed);
        press(direct, "End Home 0");
        if (!page_is_slide(lesson_run_page(viewer_of(direct)->lesson_run)))
            assert_contains(screen_of(direct), "r restore page");
        press(direct, "r");
        assert_string_equal(screen_of(direct), strayed);
        app_free(direct);
        free(strayed);
    }
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_lesson_passes_its_check),
        cmocka_unit_test(a_wrong_lesson_gets_a_place_and_a_remedy),
        cmocka_unit_test(a_lesson_saved_on_windows_reads_the_same),
        cmocka_unit_test(a_condition_on_a_word_holds_in_both_languages),
        cmocka_unit_test(a_page_is_the_same_however_it_is_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
