/* Exports, as the programs that they are meant for read them. */
#include "support/command.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define ODD "</svg><script>&amp;\"\\N]]>"
#define LESSON                                                                                     \
    "format: 1\ntitle: '" ODD                                                                      \
    "'\nproblem: queens\nalgorithm: dfs\nboard: 4\noff: redundancy\npages:\n"                      \
    "  - say: '中文x " ODD " {frames}'\n  - play: +3\n  - ask: next-move\n  - play: +30\n"
#define QUEENS "open queens @ --algorithm dfs --off redundancy,ordering --export dot"

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void svg_is_xml_that_keeps_the_text(void **state)
{
    const char *text =
        shell("xmllint --xpath 'string(/*)' in", command("@ --export svg", LESSON).out);
    assert_int_equal(count_of(text, ODD), 2);
    assert_contains(
        shell("xmllint --noout in && echo fine", command("--export svg --theme mono", NULL).out),
        "fine");
}

/* The page's text starts in column 3, and a cell is 10 wide. */
static void chinese_takes_two_cells_in_svg(void **state)
{
    const char *svg = command("@ --export svg", LESSON).out;
    assert_contains(svg, "x=\"40 60\" font-size=\"18\">中文</text>");
    int cells = (int)strlen("x " ODD " {frames}");
    assert_contains(svg,
                    FORMAT("x=\"%d\" textLength=\"%d\">x &lt;/svg", 70 + 5 * cells, 10 * cells));
}

static void a_cast_is_timed_json(void **state)
{
    char *cast = xstrdup(command("@ --export cast --size 90x30", LESSON).out), *rest = NULL;
    json_t *header = json_loads(strtok_r(cast, "\n", &rest), 0, NULL);
    int version, width, height, markers = 0, odd = 0;
    const char *title, *kind, *data;
    assert_false(json_unpack(header, "{si si si ss}", "version", &version, "width", &width,
                             "height", &height, "title", &title));
    assert_true(version == 2 && width == 90 && height == 30);
    assert_string_equal(title, ODD);
    double last = 0, seconds;
    for (char *line; (line = strtok_r(NULL, "\n", &rest));) {
        json_t *event = json_loads(line, 0, NULL);
        assert_false(json_unpack(event, "[Fss!]", &seconds, &kind, &data));
        assert_true(seconds >= last);
        last = seconds;
        markers += *kind == 'm';
        odd += count_of(data, "中文x " ODD);
        json_decref(event);
    }
    assert_int_equal(markers, 4);
    assert_int_equal(odd, 1);
    json_decref(header);
    free(cast);
}

/* 4 queens has 17 nodes, 2 of them solutions; the other 15 try 4 squares each. */
static void dot_has_the_whole_tree_if_it_fits(void **state)
{
    const char *plain = shell("dot -Tplain in", command(QUEENS, "4").out);
    assert_int_equal(count_of(plain, "\nnode "), 1 + 15 * 4);
    assert_int_equal(count_of(plain, "\nedge "), 15 * 4);
    assert_int_equal(count_of(plain, "✗"), 15 * 4 - 16);
    assert_int_equal(count_of(plain, "✓"), 2);
    assert_int_equal(count_of(command(QUEENS " --step 3", "4").out, " -> "), 2);
}

static void folding_loses_no_node(void **state)
{
    for (int most = 1; most < 300; most *= 3) {
        const char *dot = command(FORMAT(QUEENS " --nodes %d", most), "7").out;
        int boxes = count_of(dot, " label=\"") - 1, nodes = boxes - count_of(dot, "✗");
        assert_in_range(boxes, 1, most);
        for (const char *at = dot; (at = strstr(at, "▸ ")); at++) {
            char *end;
            long folded = strtol(at + strlen("▸ "), &end, 10);
            nodes += strncmp(end, " nodes", 6) ? 0 : (int)folded - 1;
        }
        assert_int_equal(nodes, 552);
    }
}

static void dot_draws_every_engine_that_has_a_tree(void **state)
{
    static const char *const runs[] = {
        "grid --algorithm astar", "eight-puzzle --algorithm bidirectional",
        "eight-puzzle --algorithm idastar", "exact-cover --algorithm dlx",
        "gifts --algorithm mitm --set build=tree"};
    for (int i = 0; i < COUNT(runs); i++) {
        const char *dot = command(FORMAT("open %s --export dot --nodes 30", runs[i]), NULL).out;
        int boxes = count_of(dot, " label=\"") - 1;
        assert_in_range(boxes, 3, 30);
        assert_int_equal(count_of(shell("dot -Tplain in", dot), "\nnode "), boxes);
    }
}

static void dot_keeps_the_text(void **state)
{
    assert_contains(shell("dot -Tsvg in | xmllint --nonet --xpath 'string(/*)' -",
                          command("@ --export dot", LESSON).out),
                    ODD);
}

static void what_cannot_be_exported_is_refused(void **state)
{
    static const char *const cases[][2] = {
        {"open tsp --algorithm anneal --export dot", "no search tree"},
        {"--export html", "needs a lesson"},
        {"tour --export htm", "did you mean 'html'?"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct result result = command(cases[i][0], NULL);
        assert_contains(result.err, cases[i][1]);
        assert_string_equal(result.out, "");
        assert_int_equal(result.status, 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(svg_is_xml_that_keeps_the_text),
        cmocka_unit_test(chinese_takes_two_cells_in_svg),
        cmocka_unit_test(a_cast_is_timed_json),
        cmocka_unit_test(dot_has_the_whole_tree_if_it_fits),
        cmocka_unit_test(folding_loses_no_node),
        cmocka_unit_test(dot_draws_every_engine_that_has_a_tree),
        cmocka_unit_test(dot_keeps_the_text),
        cmocka_unit_test(what_cannot_be_exported_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
