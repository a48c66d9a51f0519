/* What the screen shows of the dancing links, read back and compared with the real pointers. */
#include "support/support.h"

#include "base/messages.h"
#include "engine/dlx/view.h"
#include "problems/registry.h"
#include "ui/panes/pane.h"

#include <stdlib.h>

enum { COLUMNS = 7, NOTHING = -1 };

struct sheet {
    struct canvas canvas;
    int ring, sizes;    /* the lines of the headers and of the sizes */
    int x[COLUMNS + 1]; /* of each header's line */
};

static uint32_t char_at(const struct sheet *sheet, int x, int y)
{
    return sheet->canvas.cells[y * sheet->canvas.width + x].c;
}

static bool is_digit(uint32_t c)
{
    return c >= '0' && c <= '9';
}

/* The header, or the number, whose text ends at this cell. */
static int read_node(const struct sheet *sheet, int x, int y)
{
    uint32_t c = char_at(sheet, x, y), before = char_at(sheet, x - 1, y);
    if (c >= 'A' && c < 'A' + COLUMNS)
        return (int)c - 'A' + 1;
    if (!is_digit(c) || is_digit(char_at(sheet, x + 1, y)) || before == 'r')
        return NOTHING;
    return (int)(c - '0' + (is_digit(before) ? 10 * (before - '0') : 0));
}

static void draw_alone(const struct pane *pane, const struct run *run, struct canvas *canvas,
                       int height)
{
    struct view view = {0};
    view_open(&view, run);
    pane->draw(&view, canvas_reset(canvas, 50, height));
    view_close(&view);
}

static void read_sheet(struct sheet *sheet, const struct run *run, int height)
{
    draw_alone(&pane_links, run, &sheet->canvas, height);
    for (int y = height - 1; y >= 0; y--)
        for (int x = 1; x + 1 < sheet->canvas.width; x++) {
            int node = read_node(sheet, x, y);
            if (char_at(sheet, x, y) == 'z')
                sheet->sizes = y;
            if (y != sheet->sizes && node == LINKS_ROOT)
                sheet->ring = y;
            if (y != sheet->sizes && node >= 0 && node <= COLUMNS)
                sheet->x[node] = x;
        }
}

/* Down the column's line there is nothing but line, and the nodes of its list in their order. */
static void assert_column(const struct sheet *sheet, const struct links *links, int head)
{
    int at = head, count = 0;
    for (int y = sheet->ring + 1; y < sheet->sizes; y++) {
        uint32_t c = char_at(sheet, sheet->x[head], y);
        if (c == U'│' || c == U'─') /* an arrow that wraps round crosses the line */
            continue;
        int next = read_node(sheet, sheet->x[head], y);
        assert_int_equal(next, links->node[at].down);
        assert_int_equal(links->node[next].up, at);
        at = next;
        count++;
    }
    assert_int_equal(links->node[at].down, head);
    assert_int_equal(links->node[head].up, at);
    assert_int_equal(read_node(sheet, sheet->x[head], sheet->sizes), count);
    assert_int_equal(links->size[head], count);
}

/* The nodes written along a line form one ring. */
static void assert_ring(const struct sheet *sheet, const struct links *links, int y)
{
    int first = NOTHING, at = NOTHING;
    for (int x = 1; x + 1 < sheet->canvas.width; x++) {
        int next = read_node(sheet, x, y);
        if (next != NOTHING && at != NOTHING) {
            assert_int_equal(links->right[at], next);
            assert_int_equal(links->left[next], at);
        }
        first = first == NOTHING ? next : first;
        at = next == NOTHING ? at : next;
    }
    if (first != NOTHING)
        assert_int_equal(links->right[at], first);
}

/* The two arrows of the node just unlinked. One that wraps round ends on the header's left, or for
 * a header, on the root's name at the right edge. */
static void assert_arrows(const struct sheet *sheet, const struct links *links, int moved)
{
    int ends[2] = {NOTHING, NOTHING}, count = 0, head = links->seat[moved].head;
    for (int y = sheet->ring; moved != head && y <= sheet->sizes; y++)
        if (char_at(sheet, sheet->x[head] + 1, y) == U'◂')
            ends[count++ % 2] = read_node(sheet, sheet->x[head], y);
    if (char_at(sheet, sheet->x[head] - 1, sheet->ring) == U'▸')
        ends[count++ % 2] = read_node(sheet, sheet->x[head], sheet->ring);
    for (int x = sheet->x[LINKS_ROOT]; moved == head && x + 1 < sheet->canvas.width; x++)
        if (char_at(sheet, x, sheet->ring - 1) == U'▾')
            ends[count++ % 2] = read_node(sheet, x, sheet->ring);
        else if (char_at(sheet, x, sheet->ring - 1) == U'▸')
            ends[count++ % 2] = read_node(sheet, x + 1, sheet->ring - 1);
    assert_int_equal(count, 2);
    assert_int_equal(ends[0], moved == head ? links->left[moved] : links->node[moved].up);
    assert_int_equal(ends[1], moved == head ? links->right[moved] : links->node[moved].down);
}

static void assert_assignments(const struct run *run, int moved)
{
    const struct links *links = dlx_links(run);
    struct canvas canvas = {0};
    struct buf text = {0};
    bool header = moved <= COLUMNS;
    int before = header ? links->left[moved] : links->node[moved].up;
    int next = header ? links->right[before] : links->node[before].down;
    draw_alone(&pane_undo, run, &canvas, 12);
    canvas_text(&canvas, &text);
    assert_contains(buf_text(&text),
                    FORMAT("%s points %s to %s\n", WRITTEN(dlx_full_name, run, before),
                           header ? "right" : "down", WRITTEN(dlx_full_name, run, next)));
    buf_free(&text);
    canvas_free(&canvas);
}

/* Read clockwise, the nodes on the ring's two sides are the list in its order. The node just
 * unlinked is on neither side, and an arrowhead points at each of its neighbours. */
static void assert_one_ring(struct sheet *sheet, const struct run *run, int moved)
{
    enum { TOP = 2, HEIGHT = 7 };
    const struct links *links = dlx_links(run);
    bool header = moved <= COLUMNS;
    int start = header ? LINKS_ROOT : links->seat[moved].head, at = start, count = 0, arrows = 0;
    int before, after, bottom = TOP + 2, width = 50;
    links_neighbours(links, moved, &before, &after);
    draw_alone(&pane_ring, run, &sheet->canvas, HEIGHT);
    for (int i = 0; i < 2 * (width - 2); i++) {
        bool top = i < width - 2;
        int x = top ? 1 + i : 2 * (width - 2) - i, y = top ? TOP : bottom;
        int node = read_node(sheet, x, y);
        if (node == NOTHING || !(sheet->canvas.cells[y * width + x].style & GROUND_MASK))
            continue;
        assert_int_equal(node, at);
        at = header ? links->right[at] : links->node[at].down;
        count++;
        for (int near = x - 1; near <= x + 1; near++)
            if (char_at(sheet, near, top ? y - 1 : y + 1) == (top ? U'▼' : U'▲')) {
                assert_true(dlx_relinked(run) ? node == moved : node == before || node == after);
                arrows++;
            }
    }
    assert_true(count && at == start);
    assert_int_equal(arrows, dlx_relinked(run) ? 1 : 2);
}

static void drawn_links_are_the_real_pointers(void **state)
{
    const struct problem *problem = &problem_exact_cover;
    struct input input;
    struct sheet sheet = {0};
    parse_or_fail(&input, problem, input_example(problem));
    struct setup setup = setup_new(problem, method_find(problem, "dlx", NOWHERE, NULL));
    setup.goal = GOAL_COUNT;
    struct run *run = run_start(&setup, input.instances[0], false);
    int out[64], depth = 0, relinks = 0;
    while (run_step(run)) {
        if (!dlx_danced(run))
            continue;
        const struct links *links = dlx_links(run);
        bool leaves = run->event.kind == EVENT_COVER || run->event.kind == EVENT_UNLINK;
        int moved = dlx_node_at_hand(run);
        for (int height = 9; height <= 16; height += 7) {
            read_sheet(&sheet, run, height);
            for (int head = 1; head <= COLUMNS; head++)
                assert_column(&sheet, links, head);
            for (int y = sheet.ring; y < sheet.sizes; y++)
                assert_ring(&sheet, links, y);
            if (leaves)
                assert_arrows(&sheet, links, moved);
        }
        assert_assignments(run, moved);
        assert_one_ring(&sheet, run, moved);
        if (leaves)
            out[depth++] = moved;
        else
            assert_true(depth && out[--depth] == moved); /* in exact reverse */
        relinks += !leaves;
    }
    assert_int_equal(depth, 0);
    assert_true(relinks > 20);
    canvas_free(&sheet.canvas);
    run_free(run);
    input_free(&input);
}

/* However large the matrix, the node that moves is in view with both of its neighbours. */
static void the_window_follows_the_node(void **state)
{
    struct input input;
    struct canvas canvas = {0};
    parse_or_fail(&input, &problem_sudoku, FORMAT("%081d", 0));
    struct setup setup =
        setup_new(&problem_sudoku, method_find(&problem_sudoku, "dlx", NOWHERE, NULL));
    struct run *run = run_start(&setup, input.instances[0], false);
    for (; run->status == RUN_GOING; run_to(run, run->tally.steps + 17)) {
        if (run->event.kind != EVENT_UNLINK)
            continue;
        struct buf text = {0};
        draw_alone(&pane_links, run, &canvas, 9);
        canvas_text(&canvas, &text);
        assert_contains(buf_text(&text), NUM(dlx_node_at_hand(run)));
        assert_contains(buf_text(&text), "◂╮");
        assert_true(strstr(buf_text(&text), "◂╯") || strstr(buf_text(&text), "╭▸"));
        buf_free(&text);
    }
    canvas_free(&canvas);
    run_free(run);
    input_free(&input);
}

/* When a digit has been written and its four columns are covered, the struck rows are exactly the
 * candidates that the rules of sudoku remove: the cell's other digits, and that digit in the same
 * row, column or box. */
static void a_choice_strikes_out_what_the_rules_forbid(void **state)
{
    struct input input;
    struct canvas canvas = {0};
    struct buf text = {0};
    parse_or_fail(&input, &problem_sudoku, FORMAT("%081d", 0));
    struct setup setup =
        setup_new(&problem_sudoku, method_find(&problem_sudoku, "dlx", NOWHERE, NULL));
    struct run *run = run_start(&setup, input.instances[0], false);
    while (run_step(run) && !(run->depth == 1 && run->event.kind == EVENT_BRANCH)) {
        buf_cut(&text, 0);
        draw_alone(&pane_choice, run, &canvas, 60);
        canvas_text(&canvas, &text);
        assert_contains(buf_text(&text), "row 1    column 1   box 1");
    }
    for (int cell = 0; cell < 81; cell++)
        for (int digit = 1, row = cell / 9, column = cell % 9; digit <= 9; digit++) {
            bool peer = !row || !column || (row < 3 && column < 3);
            const char *name = FORMAT(GLYPH_CUT " (%d,%d)=%d", row + 1, column + 1, digit);
            assert_int_equal(strstr(buf_text(&text), name) != NULL,
                             cell ? peer && digit == 1 : digit != 1);
        }
    buf_free(&text);
    canvas_free(&canvas);
    run_free(run);
    input_free(&input);
}

/* Every loop that follows links must end, even on those that a mistake has spoilt. */
static void assert_drawn_at_any_step(const struct subject *subject, int trial)
{
    static const struct pane *const drawn[] = {&pane_links, &pane_undo, &pane_matrix, &pane_order,
                                               &pane_board, &pane_ring, &pane_choice};
    struct buf text = {0};
    struct input input;
    struct canvas canvas = {0};
    struct setup setup = random_trial(subject, trial, &input, &text);
    setup.goal = GOAL_COUNT;
    setup.on |= setup_family(&setup, MISTAKE);
    setup.max_steps = 600;
    struct run *run = run_start(&setup, input.instances[0], true);
    for (int frame = 0; run->status == RUN_GOING; frame++, run_to(run, run->tally.steps + 5)) {
        const struct pane *pane = drawn[frame % COUNT(drawn)];
        buf_cut(&text, 0);
        draw_alone(pane, run, &canvas, 1 + frame % 17);
        canvas_text(&canvas, &text);
        assert_lacks(buf_text(&text), MESSAGE_MISSING);
    }
    canvas_free(&canvas);
    run_free(run);
    input_free(&input);
    buf_free(&text);
}

static void spoilt_links_can_be_drawn(void **state)
{
    for (int p = 0; p < problem_count; p++)
        for (int m = 0; m < problems[p]->method_count; m++)
            for (int trial = 0; problems[p]->methods[m].algorithm == &algorithm_dlx && trial < 12;
                 trial++)
                assert_drawn_at_any_step(&(struct subject){problems[p], &problems[p]->methods[m]},
                                         trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawn_links_are_the_real_pointers),
        cmocka_unit_test(a_choice_strikes_out_what_the_rules_forbid),
        cmocka_unit_test(spoilt_links_can_be_drawn),
        cmocka_unit_test(the_window_follows_the_node),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
