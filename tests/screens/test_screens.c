/* Golden screens for every pane and every shape, and golden counts for every algorithm. */
#include "support/folder.h"
#include "support/golden.h"
#include "support/screen.h"

#include "platform/file.h"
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

enum { MOST_GOLDENS = 200 };

/* A golden file starts with a description of its screen, which ends at a blank line. */
static struct golden {
    char *name, *description;
} goldens[MOST_GOLDENS];
static int golden_count;

static void read_descriptions(struct arena *arena)
{
    const char *folder = arena_text(arena, FORMAT("%s/tests/screens", getenv("SOURCE_ROOT")));
    for (const char **name = file_list(folder, arena); *name && golden_count < MOST_GOLDENS;
         name++) {
        if (!strstr(*name, ".txt") || !strcmp(*name, "counts.txt"))
            continue;
        struct golden *golden = &goldens[golden_count++];
        golden->name = arena_text(arena, *name);
        *strstr(golden->name, ".txt") = 0;
        golden->description = arena_text(arena, read_file(FORMAT("%s/%s", folder, *name)));
        char *end = strstr(golden->description, "\n\n");
        if (end)
            end[1] = 0;
    }
}

/* The value of the description's line "KEY: value", or "". */
static const char *field(const struct golden *golden, const char *key, struct arena *arena)
{
    size_t skip = strlen(key) + 2;
    for (const char *line = golden->description; *line; line += strcspn(line, "\n") + 1)
        if (!strncmp(line, FORMAT("%s: ", key), skip)) {
            char *value = arena_text(arena, line + skip);
            value[strcspn(value, "\n")] = 0;
            return value;
        }
    return "";
}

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
    struct arena arena = {0};
    struct buf text = {0};
    buf_printf(&text, "format: 1\ntitle: %s\nproblem: queens\npages:\n  - {%s}\n", golden->name,
               field(golden, "page", &arena));
    write_file("page.yaml", buf_text(&text));
    write_dense_graph();
    write_file("queue.jsonl", QUEUE_TRACE);
    const char *lesson = field(golden, "lesson", &arena), *size = field(golden, "size", &arena);
    const char *problem = field(golden, "open", &arena),
               *options = field(golden, "options", &arena),
               *program = field(golden, "program", &arena);
    struct app *app = *problem   ? open_board(problem, NULL, options)
                      : *program ? open_program(program, options)
                                 : open_lesson(*lesson ? lesson : "page.yaml", options);
    char *height;
    int width = (int)strtol(size, &height, 10);
    if (width)
        set_size(width, (int)strtol(height + 1, NULL, 10));
    press(app, field(golden, "keys", &arena));
    screen_of(app);
    buf_free(&text);
    arena_free(&arena);
    return app;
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

static bool was_shown[PANE_COUNT];

static void looks_as_it_did(void **state)
{
    const struct golden *golden = *state;
    struct app *app = open_golden(golden);
    blank_measurements(&app->canvas);
    assert_golden_screen(golden->name, golden->description, &app->canvas);
    const struct pane *shown[MAX_PANES];
    const struct viewer *viewer = screen_as_viewer(app->top);
    for (int i = viewer ? viewer_panes_on_show(viewer, shown) : 0; i--;)
        for (int p = 0; p < PANE_COUNT; p++)
            was_shown[p] |= shown[i] == panes[p];
    app_free(app);
}

static void every_pane_has_a_golden_screen(void **state)
{
    for (int p = 0; p < PANE_COUNT; p++)
        if (!was_shown[p])
            fail_msg("no golden screen shows the pane '%s'", panes[p]->id);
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
    struct arena arena = {0};
    struct CMUnitTest tests[MOST_GOLDENS + 2];
    read_descriptions(&arena);
    int count = golden_count;
    for (int i = 0; i < count; i++)
        tests[i] = (struct CMUnitTest){
            .name = goldens[i].name, .test_func = looks_as_it_did, .initial_state = &goldens[i]};
    tests[count++] = (struct CMUnitTest)cmocka_unit_test(every_pane_has_a_golden_screen);
    tests[count++] = (struct CMUnitTest)cmocka_unit_test(every_algorithm_counts_as_it_did);
    int failed =
        _cmocka_run_group_tests("screens", tests, (size_t)count, folder_enter, folder_leave);
    arena_free(&arena);
    return failed;
}
