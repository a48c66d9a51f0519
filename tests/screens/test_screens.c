/* Golden screens for every pane and every shape, and golden counts for every algorithm. */
#include "support/folder.h"
#include "support/golden.h"
#include "support/screen.h"

#include "problems/registry.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define QUEUE_TRACE                                                                                \
    "{\"trace\":1,\"title\":\"a queue\"}\n{\"event\":\"push\",\"move\":\"a\",\"g\":0}\n"           \
    "{\"event\":\"pop\",\"push\":1,\"move\":\"a\",\"g\":0}\n"                                      \
    "{\"event\":\"push\",\"move\":\"b\",\"g\":1}\n{\"event\":\"push\",\"move\":\"c\",\"g\":2}\n"   \
    "{\"event\":\"pop\",\"push\":2,\"move\":\"b\",\"g\":1}\n"                                      \
    "{\"event\":\"cut\",\"rule\":\"seen\",\"move\":\"a\"}\n"                                       \
    "{\"event\":\"push\",\"move\":\"d\",\"g\":3}\n"
#define TOWNS                                                                                      \
    "Ash Holly\\nAsh Birch 4\\nBirch Cedar 3\\nAsh Elm 6\\nElm Fir 2\\nCedar Fir 5\\n"             \
    "Cedar Maple 7\\nFir Oak 4\\nMaple Holly 2\\nOak Holly 9\\n"

/* Each is a page of a lesson, as the inside of a YAML map, or else a lesson that ships. */
static const struct golden {
    const char *name, *page, *lesson, *options, *keys;
} goldens[] = {
    {"queens-tree",
     .page = "problem: queens, board: 4, panes: [board, tree], show: ghosts, goto: 24"},
    {"queens-code",
     .page = "problem: queens, panes: [code, stack, prunings], goto: {cut: diagonal}"},
    {"queens-toggled", .page = "problem: queens, board: 4, panes: [board, tree], goto: 14",
     .keys = "2"},
    {"queens-two-runs", .page = "problem: queens, board: 4, versus: {off: [diagonal]}, goto: 14"},
    {"queens-mistake",
     .page = "problem: queens, board: 4, on: [m1-no-undo], panes: [tree], goto: end"},
    {"sticks-outline", .page = "problem: sticks, panes: [board, outline], goto: 30"},
    {"sudoku-order", .page = "problem: sudoku, panes: [board, order], goto: 6"},
    {"tiles-rounds", .page = "problem: eight-puzzle, panes: [board, rounds], goto: solution"},
    {"pancakes-tree",
     .page = "problem: pancakes, panes: [board, tree], goto: {cut: f-limit, nth: 4}"},
    {"cheese-memo", .page = "problem: cheese, panes: [board, tree], goto: {cut: any, nth: 3}"},
    {"booksort-stack", .page = "problem: booksort, panes: [board, stack], goto: solution"},
    {"egyptian", .page = "problem: egyptian, panes: [board], goto: better"},
    {"cantor", .page = "problem: cantor, panes: [board], goto: 6"},
    {"subsets", .page = "problem: subsets, panes: [board], goto: 6"},
    {"grid-queue", .page = "problem: grid, panes: [board, queue], goto: {event: pop, nth: 12}"},
    {"graph-spread", .page = "problem: graph, panes: [board, spread], goto: {event: pop, nth: 4}"},
    {"graph-map", .page = "problem: graph, board: \"" TOWNS "\", panes: [board, queue], goto: 12"},
    {"graph-list", .page = "problem: graph, board-file: dense.in, panes: [board], goto: 4"},
    {"tiles-two-way",
     .page = "problem: eight-puzzle, algorithm: bidirectional, panes: [spread], goto: 20"},
    {"tiles-visited",
     .page = "problem: eight-puzzle, algorithm: bfs, panes: [board, visited], goto: 12"},
    {"mechanism", .page = "problem: mechanism, panes: [board], goto: 5"},
    {"superstring", .page = "problem: superstring, panes: [board], goto: solution"},
    {"hockey-sums", .page = "problem: hockey, panes: [board, sums], goto: {event: pair, nth: 3}"},
    {"hockey-pairs", .page = "problem: hockey, panes: [pairs, work], goto: {event: pair, nth: 3}"},
    {"cover-links", .page = "problem: exact-cover, algorithm: dlx, panes: [links, undo], goto: 9"},
    {"cover-matrix",
     .page = "problem: exact-cover, algorithm: dlx, panes: [board, matrix], goto: 9"},
    {"landscape",
     .page = "problem: landscape, algorithm: anneal, panes: [board, decision], goto: uphill"},
    {"haywire-plots",
     .page = "problem: haywire, algorithm: anneal, panes: [board, plots], goto: 400"},
    {"tsp-restarts", .page = "problem: tsp, algorithm: climb, set: {moves: 20, restarts: 5},"
                             "panes: [board, restarts], goto: end"},
    {"lab-scoreboard", .page = "problem: queens, board: 5, panes: [scoreboard]",
     .options = "--max-steps 5000"},
    {"lab-algorithms", .page = "problem: jugs, panes: [algorithms]"},
    {"lab-growth", .page = "problem: queens, panes: [growth]", .options = "--max-steps 5000"},
    {"lab-overview", .page = "problem: queens, panes: [overview, depths], goto: 100"},
    {"lab-estimate", .page = "problem: queens, board: 8, panes: [estimate], probes: 12"},
    {"lab-heuristic", .page = "problem: pancakes, panes: [heuristic]"},
    {"trace-queue", .page = "trace: queue.jsonl, panes: [branches, events, cuts], goto: 7"},
    {"trace-source", .lesson = "own-code", .options = "--page 3"},
    {"question", .page = "problem: queens, board: 4, panes: [board, tree], goto: 3, ask: cut"},
    {"editor", .page = "problem: tiles", .keys = "F4"},
    {"driving", .page = "problem: queens, board: 4", .keys = "D Enter"},
    {"menu", .page = "problem: queens", .keys = "m"},
    {"zh-lesson", .lesson = "backtracking", .options = "--page 3 --lang zh"},
    {"zh-projector", .lesson = "idastar", .options = "--page 3 --lang zh", .keys = "P Right"},
    {"zh-help", .lesson = "astar", .options = "--lang zh", .keys = "F1"},
};

/* Too many edges to draw as lines. */
static void write_dense_graph(void)
{
    struct buf text = {0};
    buf_add(&text, "A M\n");
    for (int from = 'A'; from <= 'M'; from++)
        for (int to = from + 1; to <= 'M'; to++)
            buf_printf(&text, "%c - %c %d\n", from, to, 1 + from * to % 9);
    write_file("dense.in", buf_text(&text));
    buf_free(&text);
}

static struct app *open_golden(const struct golden *golden)
{
    const char *options = golden->options ? golden->options : "";
    if (golden->lesson)
        return open_lesson(golden->lesson, options);
    struct buf lesson = {0};
    buf_printf(&lesson, "format: 1\ntitle: %s\nproblem: queens\npages:\n  - {%s}\n", golden->name,
               golden->page);
    write_file("page.yaml", buf_text(&lesson));
    write_dense_graph();
    write_file("queue.jsonl", QUEUE_TRACE);
    buf_free(&lesson);
    return open_lesson("page.yaml", options);
}

/* Times differ from run to run, and sizes in memory from machine to machine. */
static void blank_measurements(struct canvas *canvas)
{
    struct cell *cells = canvas->cells;
    for (int at = 1; at + 2 < canvas->width * canvas->height; at++)
        if (cells[at].c == ' ' && ((cells[at + 1].c == 'm' && cells[at + 2].c == 's') ||
                                   (cells[at + 1].c == 'K' && cells[at + 2].c == 'B')))
            for (int i = at - 5; i < at; i++)
                cells[i] = (struct cell){.c = ' '};
}

static void looks_as_it_did(void **state)
{
    const struct golden *golden = *state;
    struct app *app = open_golden(golden);
    press(app, golden->keys ? golden->keys : "");
    screen_of(app);
    blank_measurements(&app->canvas);
    assert_golden_screen(golden->name, &app->canvas);
    app_free(app);
}

static void every_pane_has_a_golden_screen(void **state)
{
    for (int p = 0; p < PANE_COUNT; p++) {
        bool found = false;
        for (int i = 0; i < COUNT(goldens) && !found; i++) {
            struct app *app = open_golden(&goldens[i]);
            const struct viewer *viewer = viewer_of(app);
            for (int shown = 0; shown < viewer->panes.shown; shown++)
                found |= viewer->panes.at[shown] == panes[p];
            app_free(app);
        }
        if (!found)
            fail_msg("no golden screen shows the pane '%s'", panes[p]->id);
    }
}

/* Lessons and shared commands quote step numbers, so these must not change by accident. */
static void every_algorithm_counts_as_it_did(void **state)
{
    const char *golden = read_file(FORMAT("%s/tests/screens/counts.txt", getenv("SOURCE_ROOT")));
    struct buf text = {0};
    char *names = xstrdup(golden);
    for (int p = 0; p < problem_count; p++) {
        const struct problem *problem = problems[p];
        if (!getenv("SEARCHLAB_UPDATE") && !strstr(names, FORMAT("\n%s ", problem->id)))
            continue; /* a new problem is pinned at the next update */
        struct input input;
        parse_or_fail(&input, problem, input_example(problem));
        for (int m = 0; m < problem->method_count; m++) {
            if (!suits_all(&problem->methods[m], &input))
                continue;
            const char *id = problem->methods[m].algorithm->id;
            struct solved solved = solve_text(problem->id, input_example(problem),
                                              FORMAT("--algorithm %s --max-steps 200000", id));
            buf_printf(&text, "\n%s %s: %" PRIu64 " nodes, %" PRIu64 " steps, %" PRIu64 " cuts",
                       problem->id, id, solved.tally.nodes, solved.tally.steps,
                       tally_cuts(&solved.tally));
            solved_free(&solved);
        }
        input_free(&input);
    }
    buf_add(&text, "\n");
    assert_golden("counts", buf_text(&text));
    buf_free(&text);
    free(names);
}

int main(void)
{
    struct CMUnitTest tests[COUNT(goldens) + 2] = {
        cmocka_unit_test(every_pane_has_a_golden_screen),
        cmocka_unit_test(every_algorithm_counts_as_it_did)};
    for (int i = 0; i < COUNT(goldens); i++)
        tests[i + 2] = (struct CMUnitTest){.name = goldens[i].name,
                                           .test_func = looks_as_it_did,
                                           .initial_state = (void *)&goldens[i]};
    return cmocka_run_group_tests(tests, folder_enter, folder_leave);
}
