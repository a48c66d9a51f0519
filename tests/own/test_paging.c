/* A user's program on a timeline, against the same search written out here. The runs are many
 * windows long, so most steps are reached by running the program again. */
#include "support/folder.h"

#include "own/engine.h"
#include "timeline/player.h"
#include "timeline/silhouette/recorded.h"

#include <math.h>
#include <stdlib.h>

static const char queens_in_python[] = "n = int(input())\n"
                                       "col, a, b = [0] * n, [0] * 2 * n, [0] * 2 * n\n"
                                       "total = 0\n"
                                       "def place(r):\n"
                                       "    global total\n"
                                       "    if r == n:\n"
                                       "        total += 1\n"
                                       "        return\n"
                                       "    for c in range(n):\n"
                                       "        if col[c]: continue\n"
                                       "        if a[r + c] + b[r - c + n]: continue\n"
                                       "        col[c] += 1; a[r + c] += 1; b[r - c + n] += 1\n"
                                       "        place(r + 1)\n"
                                       "        col[c] -= 1; a[r + c] -= 1; b[r - c + n] -= 1\n"
                                       "place(0)\n"
                                       "print(total)\n";
static const char queens_in_c[] =
    "#include <stdio.h>\n"
    "int n, total, col[16], a[32], b[32];\n"
    "void place(int r) {\n"
    "    if (r == n) { total++; return; }\n"
    "    for (int c = 0; c < n; c++) {\n"
    "        if (col[c]) continue;\n"
    "        if (a[r + c] + b[r - c + n]) continue;\n"
    "        col[c]++, a[r + c]++, b[r - c + n]++;\n"
    "        place(r + 1);\n"
    "        col[c]--, a[r + c]--, b[r - c + n]--;\n"
    "    }\n"
    "}\n"
    "int main(void) { scanf(\"%d\", &n); place(0); printf(\"%d\\n\", total); }\n";
enum { GOAL = 1, COLUMN, DIAGONAL, LARGEST = 16 };

struct truth_step {
    uint8_t kind, rule, column;
    int8_t depth;  /* of the open call, after the step */
    uint32_t call; /* the step that began that call */
    uint32_t nodes, solutions, cuts;
    uint32_t saved; /* by a cut near the leaves */
};

static struct {
    int n, col[LARGEST], a[2 * LARGEST], b[2 * LARGEST];
    struct truth_step *steps, last;
    size_t count, room;
    struct own_program *program;
    struct input input;
    struct player *player;
} t;

static uint32_t note(enum event_kind kind, int rule, int column, int depth, uint32_t call)
{
    t.last = (struct truth_step){(uint8_t)kind,
                                 (uint8_t)rule,
                                 (uint8_t)column,
                                 (int8_t)depth,
                                 call ? call : (uint32_t)t.count,
                                 t.last.nodes + (kind == EVENT_ENTER || kind == EVENT_ROUND),
                                 t.last.solutions + (kind == EVENT_SOLUTION),
                                 t.last.cuts + (kind == EVENT_CUT),
                                 0};
    RESERVE(t.steps, t.room, t.count + 1);
    t.steps[t.count] = t.last;
    return (uint32_t)t.count++;
}

static void mark(int r, int c, int by)
{
    t.col[c] += by;
    t.a[r + c] += by;
    t.b[r - c + t.n] += by;
}

static int rule_against(int r, int c, int off)
{
    return off != COLUMN && t.col[c]                          ? COLUMN
           : off != DIAGONAL && t.a[r + c] + t.b[r - c + t.n] ? DIAGONAL
                                                              : NO_RULE;
}

static uint32_t nodes_of_move(int r, int c, int off)
{
    if (rule_against(r, c, off))
        return 0;
    uint32_t nodes = 1;
    mark(r, c, 1);
    for (int next = 0; next < t.n && r + 1 < t.n; next++)
        nodes += nodes_of_move(r + 1, next, off);
    mark(r, c, -1);
    return nodes;
}

static void search(int r, int move, uint32_t parent)
{
    uint32_t call = note(r ? EVENT_ENTER : EVENT_ROUND, NO_RULE, move, r, 0);
    if (r == t.n)
        note(EVENT_SOLUTION, NO_RULE, 0, r, call);
    for (int c = 0; c < t.n && r < t.n; c++) {
        int rule = rule_against(r, c, NO_RULE);
        if (rule) {
            uint32_t cut = note(EVENT_CUT, rule, c, r, call);
            t.steps[cut].saved = r + 3 >= t.n ? nodes_of_move(r, c, rule) : 0;
            continue;
        }
        mark(r, c, 1);
        search(r + 1, c, call);
        mark(r, c, -1);
    }
    note(EVENT_BACK, NO_RULE, move, r - 1, parent);
}

static int start(const char *name, const char *source, int n)
{
    struct error err;
    memset(&t, 0, sizeof t);
    t.n = n;
    note(EVENT_START, NO_RULE, 0, -1, 0);
    search(0, 0, 0);
    t.program = own_program_of_text(name, source, strlen(source), (struct own_choices){0}, &err);
    if (!own_program_wait(t.program, &err))
        fail_msg("%s", err.text);
    own_program_input(t.program, NUM(n), strlen(NUM(n)), &t.input);
    struct setup setup = setup_new(&t.program->problem, t.program->problem.methods);
    t.player = player_new(run_start(&setup, t.input.instances[0], true), NO_FLOOR);
    return 0;
}

static int start_python(void **state)
{
    return folder_make(state) || start("queens.py", queens_in_python, 9);
}

static int start_c(void **state)
{
    return folder_make(state) || start("queens.c", queens_in_c, 11);
}

static int close_fixture(void **state)
{
    player_free(t.player);
    input_free(&t.input);
    own_program_free(t.program);
    free(t.steps);
    return folder_remove(state);
}

static uint64_t go(struct target target)
{
    player_add_target(t.player, target);
    player_seek(t.player, INFINITY);
    return t.player->now->tally.steps;
}

static void assert_is_step(uint64_t step)
{
    const struct run *run = t.player->now;
    const struct truth_step *truth = &t.steps[step];
    assert_int_equal(run->tally.steps, step);
    assert_false(run->unrecorded);
    assert_int_equal(run->event.kind, truth->kind);
    assert_int_equal(run->event.rule, truth->rule);
    assert_int_equal(run->depth, truth->depth);
    assert_int_equal(run->tally.nodes, truth->nodes);
    assert_int_equal(run->tally.solutions, truth->solutions);
    assert_int_equal(tally_cuts(&run->tally), truth->cuts);
    for (uint32_t call = truth->call, depth = (uint32_t)truth->depth; (int)depth > 0; depth--) {
        struct tree_node node = tree_along(t.player->tree, run, run, (int)depth);
        assert_int_equal(node.id, call);
        assert_int_equal(node.index, t.steps[call].column);
        assert_string_equal(node.label, NUM(t.steps[call].column));
        call = t.steps[call - 1].call;
    }
}

static void any_step_is_the_real_one(void **state)
{
    struct rng rng = {1};
    uint64_t spacing = t.program->build->language->spacing;
    uint64_t edges[] = {3 * spacing, 3 * spacing + 1, 7 * spacing, 4 * spacing + 1, t.count - 1, 1};
    for (int i = 0; i < COUNT(edges) + 1; i++) {
        uint64_t step = i < COUNT(edges) ? edges[i] : 1 + rng_next(&rng) % (t.count - 1);
        go((struct target){.kind = TO_STEP, .step = step});
        assert_is_step(step);
    }
    go((struct target){.kind = TO_END});
    assert_int_equal(t.player->now->tally.steps, t.count);
    assert_int_equal(t.player->now->status, RUN_COMPLETE);
    assert_string_equal(WRITTEN(run_answer, t.player->now), FORMAT("%u\n", t.last.solutions));
    assert_true(own_repeats(t.player->now));
}

/* The subtrees before the path are outside the window, and still have their sizes. */
static void earlier_subtrees_have_their_sizes(void **state)
{
    go((struct target){.kind = TO_STEP, .step = t.count - 100});
    struct tree_node root = tree_along(t.player->tree, t.player->now, t.player->now, 0);
    for (int c = 0; c < t.n - 1; c++)
        assert_int_equal(tree_child(t.player->tree, t.player->now, &root, (uint64_t)c).nodes,
                         nodes_of_move(0, c, NO_RULE));
}

static uint64_t nth_solution(uint32_t n)
{
    uint64_t step = 0;
    while (t.steps[step].solutions < n)
        step++;
    return step;
}

static void seeks_cross_what_was_not_recorded(void **state)
{
    struct target solution = {
        .kind = TO_EVENT, .events = EVENT_BIT(EVENT_SOLUTION), .skip = t.last.solutions / 2};
    go((struct target){.kind = TO_STEP, .step = 0});
    go(solution);
    assert_is_step(nth_solution(t.last.solutions / 2 + 1));
    solution.skip = 0;
    solution.backwards = true;
    go((struct target){.kind = TO_END});
    go(solution);
    assert_is_step(nth_solution(t.last.solutions));

    go((struct target){.kind = TO_STEP, .step = 1});
    go((struct target){.kind = TO_OVER});
    assert_is_step(t.count - 1);
    go((struct target){.kind = TO_STEP, .step = t.count / 2});
    while (t.player->now->depth > 0)
        assert_is_step(go((struct target){.kind = TO_OUT}));
}

static void a_ghost_is_what_the_cut_saved(void **state)
{
    enum { TRIES = 4 };
    struct rng rng = {2};
    for (int tried = 0; tried < TRIES;) {
        /* The last cut is a far one. The others are near the start, which is quicker. */
        uint64_t step = 1 + rng_next(&rng) % (tried + 1 < TRIES ? t.count / 10 : t.count - 1);
        const struct truth_step *cut = &t.steps[step];
        if (cut->kind != EVENT_CUT || cut->depth + 3 < t.n || !cut->saved != !(tried % 3))
            continue;
        tried++;
        go((struct target){.kind = TO_STEP, .step = step});
        savings_ask(t.player->savings, step);
        while (savings_work(t.player->savings))
            continue;
        struct saving saving = savings_peek(t.player->savings, step);
        assert_int_equal(saving.kind, SAVING_EXACT);
        assert_int_equal((int)saving.nodes, cut->saved);
        assert_int_equal(saving.also, cut->saved ? NO_RULE : DIAGONAL);
    }
}

static void the_silhouette_marks_the_cuts_of_the_first_row(void **state)
{
    struct arena arena = {0};
    go((struct target){.kind = TO_END});
    const struct silhouette_map *map = &recorded_map(t.player->now, t.n * t.n, false, &arena)->map;
    int forks = 0;
    for (const struct silhouette_fork *fork = map->forks; fork < map->forks + map->fork_count;
         fork++) {
        int first = (int)lround(fork->left) / t.n, second = (int)lround(fork->left) % t.n;
        if (fork->depth != 2)
            continue;
        forks++;
        assert_int_equal(fork->fate, first == second            ? COLUMN
                                     : abs(first - second) == 1 ? DIAGONAL
                                                                : FATE_SEARCHED);
    }
    assert_int_equal(forks, t.n * t.n);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_step_is_the_real_one),
        cmocka_unit_test(earlier_subtrees_have_their_sizes),
        cmocka_unit_test(seeks_cross_what_was_not_recorded),
        cmocka_unit_test(a_ghost_is_what_the_cut_saved),
        cmocka_unit_test(the_silhouette_marks_the_cuts_of_the_first_row),
    };
    return cmocka_run_group_tests_name("python", tests, start_python, close_fixture) +
           cmocka_run_group_tests_name("c", tests, start_c, close_fixture);
}
