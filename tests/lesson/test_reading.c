/* Slides, the longer text, verdicts, and what follows a class or a round of practice. */
#include "support/command.h"
#include "support/folder.h"
#include "support/monkey.h"
#include "support/screen.h"

#include "lesson/games/practice.h"
#include "problems/registry.h"
#include "ui/menu/menu.h"

#include <stdlib.h>
#include <string.h>

#define HEAD "format: 1\ntitle: T\nproblem: queens\nboard: 4\npages:\n"
#define TEN_ITEMS "- a\\n- b\\n- c\\n- d\\n- e\\n- f\\n- g\\n- h\\n- i\\n- j\\n"
#define ASK                                                                                        \
    "  - goto: 5\n    more: The secret is {step}.\n    ask:\n      question: Which one?\n"         \
    "      choices: [{text: red, because: \"Red fails at {step}.\"}, blue]\n"                      \
    "      answer: 2\n      because: Blue holds.\n"
#define RICH                                                                                       \
    "\"# 标题\\n一\\n二 `x`\\n1. a\\n  - b\\n\\n|名|n|\\n|:-:|-|\\n|甲乙|{nodes}|\\n"       \
    "```\\n\\tif (a < b) {nodes} // 很长很长很长很长很长很长很长很长很长很长\\n```\""

static struct app *open_text(const char *pages, const char *options)
{
    struct buf text = {0};
    buf_printf(&text, HEAD "%s", pages);
    write_file("my.yaml", buf_text(&text));
    buf_free(&text);
    return open_lesson("my.yaml", options);
}

static void markdown_is_read_into_blocks(void **state)
{
    struct document document = {0};
    document_parse(&document, "one\ntwo\n\n第一\n第二，\nA\n12. item\n    goes on\n"
                              "| `a|b` | {n|x|y} | c\\|d |\n|--:|\n| 1\n```c\n  # kept\n");
    const struct block *block = document.first;
    assert_string_equal(block->texts[0], "one two");
    assert_string_equal((block = block->next)->texts[0], "第一第二，A");
    assert_string_equal((block = block->next)->texts[0], "item goes on");
    assert_int_equal(block->number, 12);
    const char *const cells[] = {"`a|b`", "{n|x|y}", "c|d", "1", "", ""};
    assert_int_equal((block = block->next)->count, COUNT(cells));
    for (int i = 0; i < COUNT(cells); i++)
        assert_string_equal(block->texts[i], cells[i]);
    assert_string_equal((block = block->next)->texts[0], "  # kept");
    assert_null(block->next);
    document_free(&document);
}

static void any_text_can_be_drawn_at_any_width(void **state)
{
    static const char *const pieces[] = {"\n", "\n", "|", "|",  "# ", "- ", "1. ",  "```", "`",
                                         " ",  "\t", "-", "{a", "}",  "中", "word", "//",  "12"};
    struct rng rng = {1};
    struct document document = {0};
    struct canvas canvas = {0};
    for (int i = 0; i < 1000 * monkey_effort(); i++) {
        struct buf text = {0};
        for (int left = rng_between(&rng, 0, 80); left; left--)
            buf_add(&text, pieces[rng_between(&rng, 0, COUNT(pieces) - 1)]);
        document_parse(&document, buf_text(&text));
        enum document_look look = (enum document_look)(i % 3);
        struct area area = canvas_reset(&canvas, rng_between(&rng, 1, 40), 8);
        assert_int_equal(document_draw(&document, look, area, i % 5).lines,
                         document_measure(&document, look, area.width).lines);
        monkey_inspect(&canvas);
        buf_free(&text);
    }
    canvas_free(&canvas);
    document_free(&document);
}

static void a_slide_leaves_the_run_where_it_was(void **state)
{
    struct app *app = open_text("  - goto: 6\n  - slide: At {step}.\n  - say: on\n", "--page 2");
    assert_contains(screen_of(app), "At 6.");
    press(app, "End 1 c Right");
    assert_contains(screen_of(app), "page 3/3   step 6/");
    app_free(app);
}

static void a_long_slide_scrolls_and_fails_the_check(void **state)
{
    struct app *app = open_text("  - slide: \"" TEN_ITEMS TEN_ITEMS TEN_ITEMS "- last\"\n", "");
    assert_lacks(screen_of(app), "last");
    press(app, "NPage");
    assert_contains(screen_of(app), "last");
    press(app, "PPage");
    assert_lacks(screen_of(app), "last");
    app_free(app);
    assert_contains(command("check my.yaml", NULL).err, "does not fit at 80x24");
}

static void check_finds_what_is_wrong_with_the_new_keys(void **state)
{
    assert_contains(command("check @", HEAD "  - {slide: a, play: end}\n").err, "this 'play'");
    assert_contains(command("check @", HEAD "  - more: \"{nodez}\"\n").err, "mean 'nodes'");
    assert_contains(command("check @", HEAD "  - slide: {en: a}\n").err, "translation");
    assert_contains(command("check @", FORMAT(HEAD "  - slide: \"```\\n%069d\"\n", 0)).err,
                    "too wide");
    assert_int_equal(command("check @", FORMAT(HEAD "  - slide: \"```\\n%068d\"\n", 0)).status, 0);
    assert_int_equal(command("check @", HEAD "  - slide: " RICH "\n" ASK).status, 0);
}

static void the_longer_text_waits_for_the_answer(void **state)
{
    struct app *app = open_text(ASK, "");
    assert_lacks(screen_of(app), "explain more");
    press(app, "h");
    assert_lacks(screen_of(app), "secret");
    set_size(160, 45);
    assert_lacks(screen_of(app), "secret");
    press(app, "2");
    assert_contains(screen_of(app), "The secret is 5.");
    press(app, "P Escape");
    assert_lacks(screen_of(app), "secret");
    assert_contains(screen_of(app), "h explain more");
    press(app, "h");
    assert_contains(screen_of(app), "The secret is 5.");
    app_free(app);
}

static void the_handout_has_the_longer_text(void **state)
{
    const char *html = command("@ --export html", HEAD "  - more: " RICH "\n" ASK).out;
    assert_contains(html, "<p>一二 <b>x</b></p>");
    assert_contains(html, "if (a &lt; b) {nodes}");
    assert_contains(html, "<p>The secret is <b>5</b>.</p>");
}

static void the_reader_may_look_back_and_then_answer(void **state)
{
    struct app *app = open_text(ASK, "");
    press(app, "Enter Left*3");
    assert_contains(screen_of(app), "step 2/?");
    press(app, "Right NPage");
    assert_contains(screen_of(app), "step 5/?");
    press(app, "Down Enter");
    assert_contains(screen_of(app), "Which one?");
    assert_contains(screen_of(app), "You chose “red”. Red fails at 5.");
    assert_int_equal(viewer_of(app)->lesson.record.score.answered, 1);
    app_free(app);
}

static void the_new_pages_survive_random_keys(void **state)
{
    struct rng rng = {2};
    for (int i = 0; i < 6 * monkey_effort(); i++) {
        struct app *app = open_text("  - {slide: " RICH ", more: " RICH ", say: a}\n" ASK,
                                    FORMAT("--page %d", 1 + i % 2));
        monkey_look(&rng);
        monkey_play(app, &rng, 60);
    }
    language_set(ENGLISH);
    text_use_ascii(false);
}

static void a_class_lists_its_deeper_lessons_and_does_not_play_them(void **state)
{
    write_file("one.yaml", HEAD "  - slide: a\n");
    write_file(PLAYLIST_FILE, "format: 1\ntitle: C\nlessons: [one.yaml]\ndeeper: [cake]\n");
    struct app *app = app_new(&themes[0]);
    assert_true(menu_open_playlist(app, ".", &(struct error){0}));
    assert_contains(glimpse(app), "To go deeper");
    press(app, "Enter NPage");
    assert_contains(glimpse(app), "That is the end");
    assert_contains(glimpse(app), FORMAT("· %s", prose_text(&course_blurb("cake")->title)));
    app_free(app);
    assert_contains(command("list --json", NULL).out, "{\"id\": \"class-1\", \"lessons\": [\"");
}

static void a_judges_id_names_its_problem(void **state)
{
    assert_contains(command("new P1219", NULL).out, "problem: queens");
    assert_contains(command("list poj-3074", NULL).out, "sudoku:");
    assert_contains(command("list P121", NULL).err, "unknown problem");
}

static void a_round_repeats_nothing_and_asks_why_a_cut_is_safe(void **state)
{
    struct error err;
    for (uint64_t seed = 0; seed < 5; seed++) {
        struct lesson_run *run = lesson_run_new(practice_round(
            problem_find("queens", NOWHERE, &err), &(struct request){0}, seed, &err));
        const struct page *pages = run->lesson->pages;
        uint64_t steps[PRACTICE_QUESTIONS];
        int safe = 0;
        for (int i = 0; i < run->lesson->page_count; i++) {
            lesson_run_turn(run, i);
            lesson_run_seek(run, INFINITY);
            steps[i] = run->quiz.revealed_at;
            safe += !strcmp(pages[i].ask->id, "safe");
            for (int j = 0; j < i; j++)
                assert_true(steps[i] != steps[j] ||
                            strcmp(pages[i].board->text, pages[j].board->text) != 0);
        }
        assert_in_range(safe, 1, PRACTICE_QUESTIONS / 2);
        lesson_run_free(run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markdown_is_read_into_blocks),
        cmocka_unit_test(any_text_can_be_drawn_at_any_width),
        in_folder(a_slide_leaves_the_run_where_it_was),
        in_folder(a_long_slide_scrolls_and_fails_the_check),
        in_folder(check_finds_what_is_wrong_with_the_new_keys),
        in_folder(the_longer_text_waits_for_the_answer),
        in_folder(the_handout_has_the_longer_text),
        in_folder(the_reader_may_look_back_and_then_answer),
        in_folder(a_class_lists_its_deeper_lessons_and_does_not_play_them),
        cmocka_unit_test(a_judges_id_names_its_problem),
        cmocka_unit_test(a_round_repeats_nothing_and_asks_why_a_cut_is_safe),
        in_folder(the_new_pages_survive_random_keys),
    };
    if (monkey_confine())
        return 1;
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    monkey_release();
    return failed;
}
