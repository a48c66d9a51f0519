/* What a handout holds. tests/web/handout.test.js checks how it looks. */
#include "support/command.h"
#include "support/folder.h"

#include <stdlib.h>
#include <string.h>

#define ODD "</svg></pre><script>&amp;\""
#define HEAD                                                                                       \
    "format: 1\ntitle: Mine\nproblem: queens\nalgorithm: dfs\nboard: 4\noff: redundancy\n"         \
    "panes: [board, tree]\npages:\n"
#define ASK                                                                                        \
    "  - ask: {question: How many?, answer: 4711, because: A REASON}\n    more: THE LONGER TEXT\n"

/* The text or the number that an XPath finds, as a parser of HTML sees it. */
static const char *found(const char *html, const char *path)
{
    struct buf script = {0};
    buf_printf(&script, "printf %%s \"$(xmllint --html --xpath '%s' in 2>/dev/null)\"", path);
    const char *text = shell(buf_text(&script), html);
    buf_free(&script);
    return text;
}

static int count(const char *html, const char *path)
{
    return (int)strtol(found(html, FORMAT("count(%s)", path)), NULL, 10);
}

static const char *handout(const char *line, const char *file)
{
    struct result result = command(FORMAT("%s --export html", line), file);
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    return result.out;
}

static void a_users_text_stays_text(void **state)
{
    folder_write("a \"<b>.yaml", "format: 1\ntitle: '" ODD "'\nproblem: queens\npages:\n"
                                 "  - say: '" ODD "'\n  - slide: '# " ODD "'\n"
                                 "    ask: {question: q, choices: ['" ODD "', b], answer: 1}\n");
    const char *html = handout(".", NULL);
    assert_int_equal(count(html, "//script"), 0);
    assert_lacks(html, "http");
    static const char *const places[] = {"//article/h2", "//p[@class=\"say\"]", "//nav//a",
                                         "//div[@class=\"slide\"]/h3",
                                         "//ul[@class=\"options\"]/li"};
    for (int i = 0; i < COUNT(places); i++)
        assert_string_equal(found(html, FORMAT("string(%s)", places[i])), ODD);
    assert_string_equal(found(html, "string(//article/@id)"), "lesson-a---b-");
}

static void an_answer_is_only_where_it_is_hidden(void **state)
{
    const char *html = handout("@", HEAD ASK "  - say: THE NEXT PAGE\n  - say: a\n");
    static const char *const secrets[] = {"4711", "A REASON", "THE LONGER TEXT"};
    for (int i = 0; i < COUNT(secrets); i++) {
        const char *text = FORMAT("//p//text()[contains(., \"%s\")]", secrets[i]);
        assert_int_equal(count(html, text), 2);
        assert_int_equal(count(html, FORMAT("%s[ancestor::details[not(@open)]]", text)), 1);
        assert_int_equal(count(html, FORMAT("%s[ancestor::*[@class=\"answers\"]]", text)), 1);
    }
    assert_true(strstr(html, "THE NEXT PAGE") < strstr(html, "How many?"));
}

/* The queen in (1,1) leaves (2,3) as the next move. */
static void a_question_is_pictured_before_its_answer(void **state)
{
    const char *html =
        handout("@", HEAD "  - {goto: 2, ask: next-move}\n  - {goto: 11, ask: next-move}\n");
    assert_contains(found(html, "string(//*[@class=\"asked\"])"), "queen in row 1, column 1");
    assert_lacks(found(html, "string(//*[@class=\"asked\"])"), "row 2");
    assert_contains(found(html, "string(//details)"), "The answer: 3.");
    assert_contains(found(html, "string((//*[@class=\"asked\"])[1])"), "Tree");
    assert_lacks(found(html, "string((//*[@class=\"asked\"])[2])"), "Tree"); /* it has that move */
}

static void among_exercises_the_next_page_is_part_of_the_answer(void **state)
{
    const char *html = handout("@", HEAD ASK "  - say: WORKED OUT\n" ASK);
    assert_contains(found(html, "string(//details)"), "WORKED OUT");
    assert_int_equal(count(html, "//section[@class=\"page\"][contains(., \"WORKED OUT\")]"), 0);
}

static void a_picture_is_not_repeated(void **state)
{
    const char *html =
        handout("@", HEAD "  - {goto: 5, say: a}\n  - say: b\n  - {goto: solution, say: c}\n");
    static const int figures[] = {2, 0, 2};
    for (int i = 0; i < COUNT(figures); i++)
        assert_int_equal(count(html, FORMAT("//section[%d]//figure[figcaption]", i + 1)),
                         figures[i]);
}

/* With the column test alone, 4 queens has 1 + 4 + 12 + 24 + 24 nodes. */
static void a_toggle_is_shown_before_and_after(void **state)
{
    const char *html = handout("@", HEAD "  - toggles: [diagonal]\n");
    const char *before = found(html, "string(//figcaption[span/b = \"Before\"])");
    assert_contains(before, "in 17 nodes");
    const char *after = found(html, "string(//figcaption[contains(., \"After\")])");
    assert_contains(after, "without “diagonal taken”");
    assert_contains(after, "in 65 nodes");
}

static void the_program_takes_the_place_of_its_command(void **state)
{
    char *program = xstrdup(command("code queens --off mirror --set attacks=masks", NULL).out);
    program[strlen(program) - 1] = '\0';
    const char *html = handout("@", HEAD "  - more: |\n      KEPT. Run this:\n\n      ```\n"
                                         "      searchlab code queens --off mirror --set "
                                         "attacks=masks\n      ```\n");
    assert_contains(found(html, "string(//pre[@class=\"program\"])"), program);
    assert_contains(html, "KEPT.");
    assert_lacks(html, "Run this");
    assert_lacks(html, "searchlab code");
    assert_contains(handout("@", HEAD "  - say: a\n"), "int main()");
    free(program);
}

static void no_key_is_to_be_pressed(void **state)
{
    const char *lesson = HEAD "  - say:\n"
                              "      en: One. Press `2` to get {off.all}. We press `both` ends. "
                              "{screen|`K` it|Read it}.\n"
                              "      zh: 一。再按 `2` 看看。按 `f` 排序。按 {n} 分组。\n";
    const char *say = "string(//p[@class=\"say\"])";
    assert_string_equal(found(handout("@", lesson), say), "One. We press both ends. Read it.");
    assert_contains(handout("@ --lang zh", lesson), ">一。按 <b>f</b> 排序。按 <b>4</b> 分组。<");
    assert_contains(command("@ --export text", lesson).out, "ends. K it.");
    static const char *const words[] = {"PgDn", "Press", "Esc", "Shift", "按 ", "数字键", "菜单"};
    for (int language = 0; language < 2; language++) {
        const char *html = handout(language ? "tour --lang zh" : "tour", NULL);
        for (int i = 0; i < COUNT(words); i++)
            assert_lacks(html, words[i]);
    }
}

static void a_worksheet_has_the_round_of_its_seed(void **state)
{
    char *html = xstrdup(handout("practice sticks --seed 7", NULL));
    assert_contains(found(html, "string(//*[@class=\"name-line\"])"), "Name");
    assert_int_equal(count(html, "//section[@class=\"question\"]"), 10);
    assert_int_equal(count(html, "//section[@class=\"answers\"]/ol/li"), 10);
    for (int page = 1; page <= 10; page += 3)
        assert_contains(
            command(FORMAT("practice sticks --seed 7 --page %d --export text", page), NULL).out,
            found(html, FORMAT("string((//p[@class=\"prompt\"])[%d])", page)));
    free(html);
}

static void a_playlist_has_only_the_lessons_that_it_plays(void **state)
{
    folder_write("a.yaml", HEAD "  - say: PLAYED\n" ASK "  - say: b\n");
    folder_write("playlist.yaml", "format: 1\ntitle: Ours\nnotes: FOR THE TEACHER\n"
                                  "lessons: [a.yaml, a.yaml]\nhomework: {lessons: [cake]}\n"
                                  "deeper: [memo]\n");
    const char *html = handout(".", NULL);
    assert_string_equal(found(html, "string(//h1)"), "Ours");
    assert_int_equal(count(html, "//article[contains(., \"PLAYED\")]"), 2);
    assert_int_equal(count(html, "//article"), 2);
    assert_contains(found(html, "string(//*[@class=\"homework\"])"), "The cake");
    assert_lacks(html, "FOR THE TEACHER");
    assert_true(count(html, "//a") > 10);
    assert_int_equal(count(html, "//a[not(substring(@href, 2) = //@id)]"), 0);
    assert_int_equal(count(html, "//*[@id = preceding::*/@id]"), 0);
}

static void homework_has_its_lessons_and_worksheets(void **state)
{
    folder_write("a.yaml", HEAD "  - say: SET\n");
    folder_write("playlist.yaml",
                 "format: 1\ntitle: Ours\nhomework:\n  lessons: [a.yaml]\n"
                 "  practice: [{problem: sticks, seed: 7}, {problem: sticks, seed: 8}]\n");
    char *alone = xstrdup(
        found(handout("practice sticks --seed 8", NULL), "string(//*[@class=\"answers\"]/ol)"));
    const char *html = handout(".", NULL);
    assert_contains(found(html, "string(//article)"), "SET");
    assert_int_equal(count(html, "//article[@class=\"worksheet\"]//details"), 2 * 10);
    assert_string_equal(found(html, "string(//*[@class=\"answers\"]/ol[2])"), alone);
    free(alone);
}

static void a_bad_lesson_gives_no_handout(void **state)
{
    folder_write("a.yaml", HEAD "  - say: a\n");
    folder_write("b.yaml", HEAD "  - sayy: a\n");
    struct result result = command(". --export html", NULL);
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "b.yaml:9");
    assert_string_equal(result.out, "");
}

static void a_run_without_a_lesson_has_its_main_steps(void **state)
{
    const char *html = handout("open queens @ --off redundancy,ordering", "4");
    assert_contains(html, "The first cut, at step 3");
    assert_contains(found(html, "string(//article)"), "2 solutions, in 17 nodes");
    html = handout("open queens @ --off redundancy,ordering --step 5", "4");
    assert_contains(found(html, "string(//article)"), "queen in row 2, column 3");
    assert_lacks(html, "The first cut");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_folder(a_users_text_stays_text),
        cmocka_unit_test(an_answer_is_only_where_it_is_hidden),
        cmocka_unit_test(a_question_is_pictured_before_its_answer),
        cmocka_unit_test(among_exercises_the_next_page_is_part_of_the_answer),
        cmocka_unit_test(a_picture_is_not_repeated),
        cmocka_unit_test(a_toggle_is_shown_before_and_after),
        cmocka_unit_test(the_program_takes_the_place_of_its_command),
        cmocka_unit_test(no_key_is_to_be_pressed),
        cmocka_unit_test(a_worksheet_has_the_round_of_its_seed),
        in_folder(a_playlist_has_only_the_lessons_that_it_plays),
        in_folder(homework_has_its_lessons_and_worksheets),
        in_folder(a_bad_lesson_gives_no_handout),
        cmocka_unit_test(a_run_without_a_lesson_has_its_main_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
