/* Users' text stays whole, on the screen and in every export. */
#include "base/messages.h"
#include "support/command.h"

#include <stdio.h>
#include <string.h>

#define LESSON "format: 1\ntitle: t\nproblem: queens\npages:\n  - say: "
#define TRACE "{\"trace\":1}\n{\"event\":\"enter\","

static void a_character_that_libraries_refuse_is_replaced(void **state)
{
    assert_int_equal(command("check @", LESSON "\"a\\uFFFFb\"\n").status, 0);
    struct result result =
        command("replay @ --step 1 --export text", TRACE "\"move\":\"a\\uffffb\"}\n");
    assert_contains(result.out, "a\uFFFDb");
    assert_int_equal(text_wrap("a \xEF\xBF\xBF b", 3, NULL, 0), 2);
}

static void a_word_that_yaml_would_drop_is_refused(void **state)
{
    assert_contains(command("check @", LESSON "&mask keeps bits\n").err, ":5:10: YAML takes");
    assert_contains(command("check @", LESSON "!done means no\n").err, "starts with !");
    assert_contains(command("@ --export text", LESSON "\"&mask keeps\"\n").out, "&mask keeps");
    assert_contains(command("@ --export text", LESSON "!!str keeps\n").out, "▌ keeps");
}

static void combining_accents_are_kept(void **state)
{
    static const char *const formats[] = {"text", "svg", "html"};
    for (int i = 0; i < COUNT(formats); i++) {
        struct result result =
            command(FORMAT("@ --export %s", formats[i]), LESSON "cafe\u0301 u\u0308\u0304 x\n");
        assert_contains(result.out, "e\u0301");
        assert_contains(result.out, "u\u0308\u0304");
    }
    assert_contains(command("@ --export text", LESSON "中\u0301文\n").out, "中\u0301文");
}

static void a_very_long_text_is_shown_in_parts(void **state)
{
    struct buf lesson = {0};
    buf_add(&lesson, LESSON);
    for (int i = 0; i < 20000; i++)
        buf_printf(&lesson, "Sentence %d has `stress`. ", i);
    struct result result = command("@ --export text", buf_text(&lesson));
    assert_contains(result.out, "Sentence 0 has stress.");
    assert_contains(result.out, "read on");
    buf_free(&lesson);
}

static void assert_cut_visibly(const char *text, size_t size)
{
    size_t length = strlen(text);
    assert_in_range(length, size - 4, size - 1);
    assert_int_equal(text_valid_length(text, length), length);
    assert_string_equal(text + length - strlen("…"), "…");
}

static void a_text_that_does_not_fit_says_so(void **state)
{
    struct buf text = {0};
    for (int i = 0; i < SAID_SIZE; i++)
        buf_add(&text, "搜");
    for (int shift = 0; shift < 3; shift++) {
        assert_cut_visibly(FORMAT("%*s%s", shift, "", text.data), FORMAT_SIZE);
        assert_cut_visibly(SAID("errors.unreadable", "reason", text.data), SAID_SIZE);
    }
    assert_cut_visibly(EXCERPT(text.data), EXCERPT_SIZE);
    assert_lacks(FORMAT("%*s", FORMAT_SIZE - 1, "fits"), "…");
    assert_contains(command("solve queens @", text.data).err, "搜…");
    buf_free(&text);
}

static void large_numbers_take_the_units_of_the_language(void **state)
{
    static const struct {
        double n;
        const char *forms[LANGUAGES];
    } cases[] = {{9999, {"9999", "9999"}},
                 {12345, {"12k", "1.2万"}},
                 {99600, {"100k", "10万"}},
                 {27358553, {"27M", "2736万"}},
                 {99996000, {"100M", "1.0亿"}},
                 {1141190303, {"1.1G", "11亿"}},
                 {1099511627776, {"1.1T", "1.1万亿"}},
                 {9.99e14, {"999T", "999万亿"}},
                 {2.4e18, {"2e18", "2e18"}}};
    for (int language = LANGUAGES; language--;) {
        language_set((enum language)language);
        for (int i = 0; i < COUNT(cases); i++)
            assert_string_equal(BRIEF(cases[i].n), cases[i].forms[language]);
    }
}

/* Some of these take a quicker way than printf, which must give the same text. */
static void formatting_agrees_with_printf(void **state)
{
    char word[2 * FORMAT_SIZE] = "", expected[5 * FORMAT_SIZE];
    for (size_t i = 0; i + 1 < sizeof word; i++) {
        word[i] = (char)('a' + i % 26);
        bool fits = snprintf(expected, sizeof expected, "<%s.%s>", word, "end") < FORMAT_SIZE;
        const char *joined = FORMAT("<%s.%s>", word, "end");
        assert_true(fits ? !strcmp(joined, expected) : strstr(joined, "…") != NULL);
        struct buf text = {0};
        buf_printf(&text, "<%s.%s>", word, "end");
        assert_string_equal(buf_text(&text), expected);
        buf_free(&text);
    }
    assert_string_equal(FORMAT("%s is %d%% of %s", "1", 50, "2"), "1 is 50% of 2");
    assert_string_equal(GROUPED(0), "0");
    assert_string_equal(GROUPED(999), "999");
    assert_string_equal(GROUPED(1000), "1,000");
    assert_string_equal(GROUPED(UINT64_MAX), "18,446,744,073,709,551,615");
    assert_string_equal(REAL(-0.0), "0");
    assert_string_equal(REAL(1000), "1000");
}

static void infinity_in_a_trace_is_named(void **state)
{
    static const char *const values[] = {"Infinity", "-Infinity", "NaN"};
    for (int i = 0; i < COUNT(values); i++)
        assert_contains(command("replay @", FORMAT(TRACE "\"g\": %s}\n", values[i])).err,
                        "JSON has no Infinity");
}

static void a_chessboard_has_squares_without_colour(void **state)
{
    assert_contains(command("open queens --board 4 --off redundancy --export text", NULL).out,
                    "┌───┐┌───┐");
    assert_contains(command("open queens --board 8 --off redundancy --export text", NULL).out,
                    " ·  ·  ·  · ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_character_that_libraries_refuse_is_replaced),
        cmocka_unit_test(a_word_that_yaml_would_drop_is_refused),
        cmocka_unit_test(combining_accents_are_kept),
        cmocka_unit_test(a_very_long_text_is_shown_in_parts),
        cmocka_unit_test(a_text_that_does_not_fit_says_so),
        cmocka_unit_test(large_numbers_take_the_units_of_the_language),
        cmocka_unit_test(formatting_agrees_with_printf),
        cmocka_unit_test(infinity_in_a_trace_is_named),
        cmocka_unit_test(a_chessboard_has_squares_without_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
