/* Files as people keep them: other courses' layouts, --format, and what is refused by name. */
#include "support/command.h"
#include "support/folder.h"
#include "support/screen.h"

#include "problems/registry.h"
#include "report/open_command.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* `said` is part of what goes to stderr; NULL if nothing may. With no answer, it is a refusal. */
struct trial_file {
    const char *text, *answer, *said;
};

static void assert_samples(const char *problem, const struct trial_file *samples, int count)
{
    for (const struct trial_file *sample = samples; sample < samples + count; sample++) {
        struct result result = command(FORMAT("solve %s @ --lang zh", problem), sample->text);
        assert_lacks(result.err, MESSAGE_MISSING);
        result = command(FORMAT("solve %s @ --lang en", problem), sample->text);
        if (strcmp(result.out, sample->answer ? sample->answer : "") != 0 ||
            result.status != !sample->answer ||
            (sample->said ? !strstr(result.err, sample->said) : *result.err))
            fail_msg("%s on:\n%s\ngives:\n%s%s", problem, sample->text, result.out, result.err);
    }
}
#define ASSERT_SAMPLES(problem, ...)                                                               \
    assert_samples(problem, (const struct trial_file[]){__VA_ARGS__},                              \
                   COUNT(((const struct trial_file[]){__VA_ARGS__})))

static void a_fence_or_a_final_control_z_changes_no_answer(void **state)
{
    static const char *const wraps[][2] = {{"```\n", "```\n"},
                                           {"\n```text\r\n", "\n```"},
                                           {"~~~\n", "~~~\n\n"},
                                           {"", "\x1a"},
                                           {"", "\x1a\x1a\r\n"}};
    for (int p = 0; p < problem_count; p++) {
        const char *solve = FORMAT("solve %s @ --max-steps 3000", problems[p]->id);
        struct result clean = command(solve, input_example(problems[p]));
        char *answer = xstrdup(clean.out);
        for (int i = 0; i < COUNT(wraps); i++) {
            struct buf text = {0};
            buf_printf(&text, "%s%s%s", wraps[i][0], input_example(problems[p]), wraps[i][1]);
            struct result result = command(solve, buf_text(&text));
            assert_int_equal(result.status, clean.status);
            assert_string_equal(result.out, answer);
            buf_free(&text);
        }
        free(answer);
    }
    ASSERT_SAMPLES("rewrite", {"Input:\n```\nab b\na b\n```\nThanks\n", NULL, ":2:1: ```"},
                   {"``` b\n``` b\n", "1\n", NULL});
    ASSERT_SAMPLES("queens", {"```\n\n 99\n```\n", NULL, ":3:2:"}, {"4\x1a 5", NULL, "control"});
}

static void mazes_are_read_in_other_marks(void **state)
{
    ASSERT_SAMPLES("grid", {"#####\n#A#B#\n#   #\n#####\n", "4\n", NULL},
                   {"  ####\n  #B#\n  # ##\n     A\n", "4\n", NULL}, {"A#B\n #\n", "-1\n", NULL},
                   {"A#B\n   \n###\n", "4\n", NULL}, {"S#E\n\n...\n\n", "4\n", NULL},
                   {"S # G\n. 3 .\n", "6\n", NULL}, {"S#G\n   121\n", "5\n", NULL},
                   {"%%%%%\n%P%.%\n%oG %\n%%%%%\n", "4\n", NULL},
                   {"%%%%%\n%P..%\n%%%%%\n", NULL, ":2:4: a Pacman maze needs exactly one dot"},
                   {"S.G\n.E.\n", NULL, ":2:2: a maze needs"},
                   {"S1G\n11\n", NULL, ":2:1: this row has 2"},
                   {"A B#\n# x#\n", NULL, ":2:3: a cell"});
}

#define LAKE "type octile\nheight 3\nwidth 5\nmap\n.WWW.\n.W@W.\n.....\n"

static void water_is_crossed_only_from_water(void **state)
{
    ASSERT_SAMPLES(
        "grid",
        {LAKE "start 0 0 goal 4 0\nstart 1 1 goal 3 1\nstart 0 0 goal 1 0\nstart 1 0 goal 0 0\n",
         "8.0000\n4.0000\n-1\n-1\n", NULL},
        {LAKE "start 2 1 goal 0 0\n", NULL, "blocked"});
}

static void a_bare_map_gets_far_apart_ends(void **state)
{
    ASSERT_SAMPLES("grid", {LAKE, "8.0000\n", "start 0 0 goal 4 0"},
                   {"type octile\nheight 1\nwidth 7\nmap\n.@....@\n", "3.0000\n", "chosen"},
                   {"type octile\nheight 1\nwidth 1\nmap\n@\n", NULL, "no open cell"});
}

#define QUERY "0\tmaps/x/lake.map\t5\t3\t0\t0\t4\t0\t8\n"
#define SCENARIO "version 1\n" QUERY "1\tmaps/x/lake.map\t5\t3\t0\t2\t1\t2\t1\n"

static void a_scenario_finds_its_map_beside_it(void **state)
{
    assert_int_equal(mkdir("sub", 0700), 0);
    write_file("sub/a.scen", SCENARIO);
    assert_contains(command("solve grid sub/a.scen", NULL).err, "a.scen:2:3: cannot find");
    write_file("sub/lake.map", "type octile\nheight 1\nwidth 1\nmap\n?\n");
    assert_contains(command("solve grid sub/a.scen", NULL).err, "sub/lake.map:5:1: a cell");
    write_file("sub/lake.map", LAKE);
    assert_string_equal(command("solve grid sub/a.scen", NULL).out, "8.0000\n1.0000\n");

    struct app *app = open_board("grid", NULL, "");
    press(app, "F7 s u b / a . s c e n Enter");
    assert_string_equal(lesson_run_page(viewer_of(app)->lesson_run)->board->text,
                        LAKE "start 0 0 goal 4 0\nstart 0 2 goal 1 2\n");
    app_free(app);

    write_file("sub/a.scen", "version 1\n" QUERY "0 other.map 5 3 0 0 4 0 8\n");
    assert_contains(command("solve grid sub/a.scen", NULL).err,
                    ":3:3: this line names a second map");
    write_file("sub/a.scen", "version 1\n0 lake.map 50 30 0 0 4 0 8\n");
    assert_contains(command("solve grid sub/a.scen", NULL).err, "3 rows and 5 columns");
}

#define ROADS "Northgate Mill 4\nMill Old_Harbour 5\nNorthgate Old_Harbour 12\nEND OF INPUT"

static void a_graph_may_be_a_plain_list_of_edges(void **state)
{
    ASSERT_SAMPLES("graph", {"Old_Harbour Northgate\n" ROADS, "9\n", NULL},
                   {"# towns\n1,3\n1,2,4\n2, 3, 5 # ferry\n", "9\n", NULL},
                   {"A C\nA > B 1\nB C 2\nA = 1\n", "3\n", NULL},
                   {ROADS, NULL, ":1:1: the edges start at once"},
                   {"Northgate Old_Harbor\n" ROADS, "-1\n", "did you mean 'Old_Harbour'"},
                   {"Mill 4\nNorthgate 9\nEND OF INPUT\n", NULL, "estimates, with no edges"},
                   {"A B\nA New York 3\n", NULL, ":2:1: write this line"},
                   {"1 2\n1 2\n", NULL, ":2:1: write this line"},
                   {"A B\nA C 1\nC-B 3\n", NULL, ":3:1:"}, {"A B\nA>B 3\n", NULL, "spaces round"});
    struct app *app =
        open_board("graph", "Northgate Old_Harbour\n" ROADS "Northgate 8\nMill 5\n", "");
    assert_contains(screen_of(app), "h=8");
    app_free(app);
}

#define ROWS "1.34\n34.2\n2.43\n432.\n"
#define SOLVED "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n"
#define LINE "1.3434.22.43432."
#define SOLVED_LINE "1234341221434321"

static void sudokus_come_with_titles_counts_and_notes(void **state)
{
    ASSERT_SAMPLES("sudoku", {"Grid 01\n" ROWS "Grid 02\n" ROWS, SOLVED SOLVED, NULL},
                   {"第 1 题\n" ROWS "\n=== Puzzle 2 ===\n" ROWS, SOLVED SOLVED, NULL},
                   {"2\n" ROWS "\n" ROWS, SOLVED SOLVED, NULL}, {"4\n" ROWS, SOLVED, NULL},
                   {"3\n" ROWS ROWS, NULL, ":1:1: the count is 3, but 2"},
                   {"#A me, 2024\n[Puzzle]\n" ROWS "[State]\n" SOLVED, SOLVED, NULL},
                   {"1.34 # 1st\n34.2\n# 22\n2.43\n432.\n", SOLVED, NULL},
                   {"quiz,answer\n" LINE "," SOLVED_LINE "\n" LINE " 7.2 hard\nend\n",
                    SOLVED_LINE "\n" SOLVED_LINE "\n", NULL},
                   {LINE " " LINE "\n", SOLVED_LINE "\n" SOLVED_LINE "\n", NULL},
                   {ROWS "3\n", NULL, ":5:1: '3' is left over"},
                   {"Grid 01\n1.34\n34.2\n2.43\nGrid 02\n" ROWS, NULL, ":5:1: a cell"});
}

/* A full grid with one cell in seven blank, which leaves one solution. `symbols` may be NULL. */
static void write_sixteen(const char *symbols, const char *blank, const char *gap, struct buf *out)
{
    for (int cell = 0; cell < 256; cell++) {
        int row = cell / 16, digit = (row % 4 * 4 + row / 4 + cell) % 16;
        buf_add(out, blank && cell % 7 == 0 ? blank
                     : symbols              ? FORMAT("%c", symbols[digit])
                                            : NUM(digit + 1));
        buf_add(out, cell % 16 == 15 ? "\n" : gap);
    }
}

static void a_sudoku_of_sixteen_is_answered_in_its_own_symbols(void **state)
{
    static const char *const styles[][3] = {{"ABCDEFGHIJKLMNOP", "-", ""},
                                            {"0123456789abcdef", ".", " "},
                                            {"123456789ABCDEFG", "0", ""},
                                            {NULL, "0", " "}};
    for (int i = 0; i < COUNT(styles); i++) {
        struct buf puzzle = {0}, solution = {0};
        for (int copy = 0; copy < 2; copy++) {
            buf_add(&puzzle, "Grid\n");
            write_sixteen(styles[i][0], styles[i][1], styles[i][2], &puzzle);
            write_sixteen(styles[i][0], NULL, styles[i][2], &solution);
        }
        assert_answer("sudoku", buf_text(&puzzle), "", buf_text(&solution));
        struct app *app = open_board("sudoku", buf_text(&puzzle), "");
        press(app, "Right*9");
        assert_lacks(screen_of(app), MESSAGE_MISSING);
        app_free(app);
        assert_answer("sudoku", buf_text(&puzzle), "--algorithm dlx", buf_text(&solution));
        buf_cut(&puzzle, puzzle.length - 3);
        assert_contains(command("solve sudoku @", buf_text(&puzzle)).err, ":34:1: this row has");
        buf_free(&puzzle);
        buf_free(&solution);
    }
}

static void sticks_take_several_cases_only_before_a_zero(void **state)
{
    ASSERT_SAMPLES("sticks", {"3\n1 2 3\n2\n4 5\n0\n", "3\n9\n", NULL}, {"1 7 0", "7\n", NULL},
                   {"3\n1 2 3\n1 10\n", NULL, "left over"}, {"3\n1 2 0\n", NULL, ":2:5:"});
}

#define BLANK_FIRST "1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15\n"
#define BLANK_LAST "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15\n"
#define KORF_LIST " 1  " BLANK_FIRST "2. 1 2 0 3 4 5 6 7 8 9 10 11 12 13 14 15 2 2 3\n"

static void tiles_say_when_another_goal_was_meant(void **state)
{
    ASSERT_SAMPLES("tiles", {"123450786\n", "1\n", NULL},
                   {"123\n450\n786\n\n123 405 786\n", "1\n", NULL}, {"213456780\n", "-1\n", NULL},
                   {BLANK_LAST, "1\n", NULL}, {BLANK_FIRST, "-1\n", "--format korf"},
                   {BLANK_FIRST BLANK_FIRST, "0\n", "--format korf"},
                   {KORF_LIST, NULL, "--format korf"},
                   {"start 1 2 3 goal 1 2 3\n", NULL, ":1:1: write this line"});
    ASSERT_SAMPLES("tiles --format korf", {KORF_LIST, "1\n2\n", NULL},
                   {"1 0 2\n3 4 5\n6 7 8\n", "1\n", NULL}, {BLANK_LAST, "-1\n", "blank first"},
                   {KORF_LIST "3 1 2\n", NULL, ":3:1: there are 3"});
}

#define PISINGER "3 10\n9 6\n5 5\n6 5\n"
#define OR_LIBRARY "3 4\n1 1 1 1\n2 1 2\n2 2 3\n1 4\n"

static void a_layout_that_could_be_mistaken_needs_its_name(void **state)
{
    ASSERT_SAMPLES("knapsack --format pisinger", {PISINGER, "11\n", NULL},
                   {PISINGER "0 1 1\n", "11\n", NULL},
                   {"2 10\n9 6\n5 0\n", NULL, ":3:3: an item's weight"});
    ASSERT_SAMPLES("knapsack", {PISINGER, NULL, "--format pisinger"},
                   {"2 2\n1 5\n2 1\n", "5\n", "--format pisinger"});
    ASSERT_SAMPLES("set-cover --format or-library", {OR_LIBRARY, "2\n", NULL},
                   {"1 2\n1 7\n1 2\n", "1\n", ":2:3: the costs are not all equal"},
                   {"1 2\n1 1\n1 3\n", NULL, ":3:3: a set's number"},
                   {"10000 100000\n", NULL, ":1:7:"});
    ASSERT_SAMPLES("set-cover", {OR_LIBRARY, NULL, "--format or-library"});
}

static void every_command_that_reads_a_board_takes_a_format(void **state)
{
    static const char *const commands[] = {"open --export text", "compare", "estimate --probes 5",
                                           "trace", "new"};
    for (int i = 0; i < COUNT(commands); i++) {
        assert_int_equal(
            command(FORMAT("%s knapsack @ --format pisinger", commands[i]), PISINGER).status, 0);
        assert_int_equal(command(FORMAT("%s knapsack @", commands[i]), PISINGER).status, 1);
    }
    assert_contains(command("solve knapsack @ --format pisnger", PISINGER).err, "'pisinger'?");
    assert_int_equal(command("solve queens @ --format korf", "4").status, 2);
    assert_int_equal(command("tour --format korf --export text", NULL).status, 2);
    assert_string_equal(command("complete -- solve tiles --format k", NULL).out, "korf\n");
    for (int p = 0; p < problem_count; p++)
        for (const struct input_format *format = problems[p]->formats; format && format->id;
             format++) {
            const char *listed = command(FORMAT("list %s", problems[p]->id), NULL).out;
            assert_contains(listed, FORMAT("--format %s", format->id));
            assert_lacks(listed, MESSAGE_MISSING);
            assert_contains(command("--help", NULL).out,
                            FORMAT("%s (%s)", format->id, problems[p]->id));
        }
}

/* The board that `new` writes is the one that the editor, F8 and the shared command use. */
static void a_foreign_board_is_kept_in_the_problems_own_format(void **state)
{
    static const char *const boards[][4] = {{"knapsack", "--format pisinger", PISINGER, "11"},
                                            {"set-cover", "--format or-library", OR_LIBRARY, "2"},
                                            {"tiles", "--format korf --case 2", KORF_LIST, "2"},
                                            {"tiles", "--format korf", BLANK_FIRST, "1"},
                                            {"grid", "", "%%%%\n%P.%\n%%%%\n\x1a", "1"},
                                            {"grid", "", LAKE, "8.0000"}};
    for (int i = 0; i < COUNT(boards); i++) {
        write_file("saved.yaml",
                   command(FORMAT("new %s @ %s", boards[i][0], boards[i][1]), boards[i][2]).out);
        struct app *app = open_lesson("saved.yaml", "--page 2"); /* the first is a slide */
        struct buf answer = {0};
        press(app, "F4 F4 End");
        run_answer(run_of(app), &answer);
        assert_string_equal(buf_text(&answer), FORMAT("%s\n", boards[i][3]));
        buf_free(&answer);
        app_free(app);
    }
}

static void a_pasted_layout_runs_and_its_remark_is_shown(void **state)
{
    struct app *app = open_board("grid", NULL, "");
    struct buf shared = {0};
    paste(app, "```\n####\n A B\n```\n");
    assert_true(share_command(viewer_of(app), &shared, &(struct error){0}));
    assert_contains(buf_text(&shared), "\"####\\n.S.G\"");
    paste(app, LAKE);
    assert_contains(screen_of(app), "start 0 0 goal 4 0");
    buf_free(&shared);
    app_free(app);
}

static void cities_may_be_bare_coordinates(void **state)
{
    ASSERT_SAMPLES(
        "tsp", {"0 0\n0 3\n4 0\n", "12\n", "EUC_2D"},
        {"3\n0,0,0\n1,0,3\n2,4.0,0\n", "12\n", "EUC_2D"},
        {"EDGE_WEIGHT_TYPE: CEIL_2D\nNODE_COORD_SECTION\n1 0 0\n2 0 1\n3 1 0\nEOF\n", "4\n", NULL},
        {"4\n0 0\n0 3\n4 0\n", NULL, "the count is 4, but 3"}, {"0 0\n0 3 1\n4 0\n", NULL, ":2:1:"},
        {"DIMENSION: 3\nFIXED_EDGES_SECTION\n1 2\n-1\n", NULL, ":2:1: fixed edges are not"},
        {"DIMENSION: 5001\nEDGE_WEIGHT_FORMAT: UPPER_ROW\nEDGE_WEIGHT_SECTION\n", NULL,
         "at most 5,000"},
        {"DIMENSION: 3\nDEMAND_SECTION\n", NULL, "DEMAND_SECTION is not supported"});
}

static void two_numerals_may_name_two_items(void **state)
{
    ASSERT_SAMPLES(
        "exact-cover", {"1 2\n1\n2\n", "1 2\n", NULL}, {"0 1\n0 1\n", "1\n", NULL},
        {"1 2\n1 1\n", "1\n", NULL}, {"1 2\n1\n1\n", "No Solution!\n", "read as column names"},
        {"2 1\n1\n1\n", "1\n", "read as a matrix's size"}, {"3 4\n", NULL, "ends too soon"},
        {"a | x\na x:red\n", NULL, ":2:3: 'x:red' has a colour"});
}

static void spacing_is_no_part_of_a_polyomino(void **state)
{
    char *answer = xstrdup(command("solve polyomino @", "2 3\nAA  B\nA  BB\n").out);
    assert_memory_equal(answer, "1\n4\n", 4);
    ASSERT_SAMPLES("polyomino", {"2 3\n\nAA  B\n\nA  BB\n\n", answer, NULL},
                   {"...\r\r\n...\r\r\n\r\r\nAA  B\r\r\nA  BB\r\r\n", answer, NULL},
                   {"...\n\n...\n\nAA  B\n\nA  BB\n", answer, NULL},
                   {". . .\n. . .\n\nA A . . B\nA . . B B\n", answer, NULL},
                   {"1 3\nABA\n", "1\n1\nABA\n", "piece A is in parts"});
    free(answer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fence_or_a_final_control_z_changes_no_answer),
        cmocka_unit_test(mazes_are_read_in_other_marks),
        cmocka_unit_test(water_is_crossed_only_from_water),
        cmocka_unit_test(a_bare_map_gets_far_apart_ends),
        in_folder(a_scenario_finds_its_map_beside_it),
        cmocka_unit_test(a_graph_may_be_a_plain_list_of_edges),
        cmocka_unit_test(sudokus_come_with_titles_counts_and_notes),
        cmocka_unit_test(a_sudoku_of_sixteen_is_answered_in_its_own_symbols),
        cmocka_unit_test(sticks_take_several_cases_only_before_a_zero),
        cmocka_unit_test(tiles_say_when_another_goal_was_meant),
        cmocka_unit_test(a_layout_that_could_be_mistaken_needs_its_name),
        cmocka_unit_test(every_command_that_reads_a_board_takes_a_format),
        in_folder(a_foreign_board_is_kept_in_the_problems_own_format),
        cmocka_unit_test(a_pasted_layout_runs_and_its_remark_is_shown),
        cmocka_unit_test(cities_may_be_bare_coordinates),
        cmocka_unit_test(two_numerals_may_name_two_items),
        cmocka_unit_test(spacing_is_no_part_of_a_polyomino),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
