/* Runs that hand some subtrees to the quick version of the search. Their counts, their endings and
 * their steps must be those of a run that follows every call. */
#include "front.h"

#include "own/engine.h"
#include "timeline/player.h"

#include <math.h>

enum { SPACING = 1 << 16, WINDOW = 3 * SPACING };

/* After many small searches, the run hands over calls near the root. The large searches then
 * leave gaps between the marks. */
enum { SMALL = 8, SMALL_TIMES = 2000, LARGE = 27, ROUNDS = 2 };
#define LOPSIDED(late)                                                                             \
    "#include <setjmp.h>\n#include <stdio.h>\n#include <stdlib.h>\n"                               \
    "int leaves; jmp_buf out;\n"                                                                   \
    "void walk(int k) {\n"                                                                         \
    "    if (k < 2) {\n"                                                                           \
    "        if (++leaves == 700000) { " late " }\n"                                               \
    "        return;\n"                                                                            \
    "    }\n"                                                                                      \
    "    if (k > 99) { if (k < 150000) walk(k + 1); leaves++; return; }\n"                         \
    "    walk(k - 1);\n"                                                                           \
    "    walk(k - 2);\n"                                                                           \
    "}\n"                                                                                          \
    "int main(void) {\n"                                                                           \
    "    for (int round = 0; round < 2 && !setjmp(out); round++) {\n"                              \
    "        for (int i = 0; i < 2000; i++) walk(8);\n"                                            \
    "        walk(27);\n"                                                                          \
    "    }\n"                                                                                      \
    "    printf(\"%d\", leaves);\n"                                                                \
    "}\n"

static struct own_plan census_plan(enum own_quick quick)
{
    return (struct own_plan){
        .marks = true, .to = WINDOW, .outline = 400, .deepest = DEEPEST_MARKED, .quick = quick};
}

/* Returns whether any subtree was handed over, which moves the marks. */
static bool assert_mixed_agrees(const char *source)
{
    build(source);
    const struct own_recording *followed = run("", census_plan(FOLLOW_ALL));
    struct own_job *kept = job;
    job = NULL;
    const struct own_recording *mixed = run("", census_plan(QUICK_AFTER_WINDOW));
    assert_true(followed->latest.steps > 2 * (uint64_t)WINDOW);
    assert_int_equal(mixed->ending, followed->ending);
    assert_memory_equal(&mixed->latest, &followed->latest, sizeof mixed->latest);
    assert_int_equal(mixed->depth, followed->depth);
    assert_int_equal(mixed->step_count, followed->step_count);
    assert_string_equal(buf_text(&job->output), buf_text(&kept->output));
    if (mixed->ending != ENDING_FINISHED)
        assert_int_equal(mixed->last_line, followed->last_line);
    own_job_free(kept);

    /* A run that skips to the last mark finds there the counts and the calls that the mark gave. */
    int32_t last = (int32_t)mixed->mark_count - 1;
    struct own_mark mark = mixed->marks[last];
    struct own_plan plan = {.from = mark.totals.steps, .last = mark.totals.steps, .marks = true};
    uint64_t *calls = own_mark_calls(mixed, last, &plan.ancestor_count);
    plan.ancestors = calls;
    for (int skips = 0; skips < 2; skips++) {
        plan.quick = skips ? QUICK_BEFORE_WINDOW : FOLLOW_ALL;
        const struct own_recording *again = run("", plan);
        assert_memory_equal(&again->latest, &mark.totals, sizeof mark.totals);
        assert_int_equal(again->depth, mark.depth);
        assert_int_equal(again->step_count, mark.depth); /* so no ancestor has ended */
    }
    free(calls);
    return mark.totals.steps % SPACING;
}

static void every_ending_is_exact(void **state)
{
    source_path = "mine.c";
    assert_true(assert_mixed_agrees(LOPSIDED("printf(\"found\"); exit(0);")));
    assert_true(assert_mixed_agrees(LOPSIDED("void (*stop)(int) = 0; stop(0);")));

    /* A loop that never ends is found at its line. */
    build(LOPSIDED("for (volatile int i = 0; !i;) {}"));
    struct own_plan plan = census_plan(QUICK_AFTER_WINDOW);
    plan.seconds = 0.6;
    const struct own_recording *recording = run("", plan);
    assert_int_equal(recording->ending, ENDING_TIME);
    assert_int_equal(recording->latest.fired[0], 700000);
    assert_int_equal(recording->last_line, 7);
}

static void some_searches_keep_to_one_version(void **state)
{
    source_path = "mine.c";
    assert_false(assert_mixed_agrees(LOPSIDED("longjmp(out, 1);")));
    source_path = "mine.cpp";
    assert_false(assert_mixed_agrees(LOPSIDED("static int add = rand() % 9; leaves = add++;")));
    assert_false(assert_mixed_agrees(LOPSIDED("static void (*next[9])(int); next[k] = walk;")));
}

static void statics_templates_and_lambdas_are_mixed(void **state)
{
    source_path = "mine.c";
    assert_true(assert_mixed_agrees("int printf(const char *, ...);\n"
                                    "int f(int k) {\n"
                                    "  static int calls, seen[30];\n"
                                    "  if (k < 2) return ++calls % 3 + seen[k]++ % 2;\n"
                                    "  return f(k - 1) + f(k - 2);\n"
                                    "}\n"
                                    "int calls;\n"
                                    "int main(void) { calls = f(26); printf(\"%d\", calls); }\n"));
    static const char *const searches[] = {
        "int f(int k) {\n"
        "  static std::vector<int> seen(2), sums(2 * k);\n"
        "  if (k < 2) return (sums[k] += ++seen[k] % 3) % 5;\n"
        "  return f(k - 1) + f(k - 2);\n"
        "}\n"
        "int main() { printf(\"%d\", f(26)); }\n",
        "int f(int k) {\n"
        "  static int seen[] = {0, 0};\n"
        "  static const int first = k;\n"
        "  if (k < 2) { *(seen + k) += 1; return seen[k] % first; }\n"
        "  return f(k - 1) + f(k - 2);\n"
        "}\n"
        "int main() { printf(\"%d\", f(26)); }\n",
        "template <int Least, class T> T f(T k) {\n"
        "  static int worth[] = {3, 5};\n"
        "  if (k < Least) return k + worth[k];\n"
        "  return f<Least>(k - 1) + f<Least, T>(k - 2);\n"
        "}\n"
        "int main() { printf(\"%ld\", f<2>(26L)); }\n",
        "int main() {\n"
        "  auto f = [](auto &&f, int k) -> int { if (k < 2) "
        "return k; return f(f, k - 1) + f(f, k - 2); };\n"
        "  printf(\"%d\", f(f, 26));\n"
        "}\n",
        "int main() {\n"
        "  int least = 2;\n"
        "  std::function<int(int)> f = [=, &f](int k) { if (k < "
        "least) return k; return f(k - 1) + f(k - 2); };\n"
        "  least = 9;\n"
        "  printf(\"%d\", f(26));\n"
        "}\n"};
    source_path = "mine.cpp";
    for (int i = 0; i < COUNT(searches); i++) {
        struct buf source = {0};
        buf_printf(&source, "#include <cstdio>\n#include <functional>\n#include <vector>\n%s",
                   searches[i]);
        assert_true(assert_mixed_agrees(source.data));
        buf_free(&source);
    }
}

static void helpers_exceptions_and_loops_are_mixed(void **state)
{
    source_path = "mine.cpp";
    assert_true(assert_mixed_agrees(
        "#include <cstdio>\n"
        "int n = 10, q[20], found;\n"
        "bool safe(int r, int c) {\n"
        "  for (int i = 0; i < r; i++)\n"
        "    if (q[i] == c || q[i] + i == c + r || q[i] - i == c - r) return false;\n"
        "  return true;\n"
        "}\n"
        "void place(int r) {\n"
        "  if (r == n) { if (++found % 300 == 0) throw 1; return; }\n"
        "  for (int c = 0; c < n; c++) if (safe(r, c)) q[r] = c, place(r + 1);\n"
        "}\n"
        "int main() {\n"
        "  for (int i = 0; i < 6; i++) try { place(0); } catch (int) { printf(\"%d \", q[0]); }\n"
        "}\n"));
    assert_true(assert_mixed_agrees(
        "#include <cstdio>\n#include <cstdlib>\n"
        "int main() {\n"
        "  int found = 0;\n"
        "  for (int a = 1; a < 200; a++) for (int b = a; b < 200; b++) {\n"
        "    if (a % 2 && b % 2) continue;\n"
        "    for (int c = b; c < 200; c++)\n"
        "      if (a * a + b * b == c * c && ++found == 120) printf(\"%d %d\", a, b), exit(0);\n"
        "  }\n"
        "}\n"));
}

/* The lopsided search, written out: the state after each step. */
static struct {
    struct truth {
        uint32_t call, nodes, leaves;
        int depth;
    } * steps, last;
    size_t count, room;
    struct input input;
    struct player *player;
} t;

static void note(uint32_t call, int depth)
{
    t.last.call = call;
    t.last.depth = depth;
    RESERVE(t.steps, t.room, t.count + 1);
    t.steps[t.count++] = t.last;
}

static void walk(int k, uint32_t parent, int depth)
{
    uint32_t call = (uint32_t)t.count;
    t.last.nodes++;
    note(call, depth);
    t.last.leaves += k < 2;
    if (k < 2)
        note(call, depth);
    for (int less = 1; less <= 2 && k >= 2; less++)
        walk(k - less, call, depth + 1);
    note(parent, depth - 1);
}

static void start_player(const char *source)
{
    source_path = "mine.c";
    build(source);
    own_program_input(program, "", 0, &t.input);
    struct setup setup = setup_new(&program->problem, program->problem.methods);
    t.player = player_new(run_start(&setup, t.input.instances[0], true), NO_FLOOR);
}

static int stop_player(void **state)
{
    player_free(t.player);
    input_free(&t.input);
    free(t.steps);
    memset(&t, 0, sizeof t);
    return release(state);
}

static const struct run *go(struct target target)
{
    player_add_target(t.player, target);
    player_seek(t.player, INFINITY);
    return t.player->now;
}

static const struct run *go_to_leaf(uint64_t leaf)
{
    bool is_goal = own_outline(program)->conditions[0].is_goal;
    go((struct target){.kind = TO_STEP, .step = 0});
    return go((struct target){.kind = TO_EVENT,
                              .events = EVENT_BIT(is_goal ? EVENT_SOLUTION : EVENT_CUT),
                              .rule = !is_goal,
                              .skip = leaf - 1});
}

static void assert_is_true(const struct run *run)
{
    const struct truth *truth = &t.steps[run->tally.steps];
    assert_false(run->unrecorded);
    assert_int_equal(run->tally.nodes, truth->nodes);
    assert_int_equal(run->tally.solutions + tally_cuts(&run->tally), truth->leaves);
    assert_int_equal(run->depth, truth->depth);
    for (uint32_t call = truth->call; call; call = t.steps[call - 1].call)
        assert_int_equal(own_call(run, t.steps[call].depth)->number, call);
}

static void steps_within_a_gap_are_the_real_ones(void **state)
{
    note(0, -1);
    for (int i = 0; i < ROUNDS * (SMALL_TIMES + 1); i++)
        walk(i % (SMALL_TIMES + 1) < SMALL_TIMES ? SMALL : LARGE, 0, 0);
    start_player(LOPSIDED(""));
    const struct own_recording *census = &own_census(t.player->now)->recording;
    go((struct target){.kind = TO_END});
    assert_int_equal(census->latest.steps, t.count - 1);

    /* A leaf within the first long gap is found by its count. */
    enum { TRIES = 8, LONG_GAP = 4 * SPACING };
    const struct own_mark *gap = census->marks;
    while (gap[1].totals.steps - gap->totals.steps < LONG_GAP)
        assert_true(++gap + 1 < census->marks + census->mark_count);
    uint32_t leaf = t.steps[gap->totals.steps + LONG_GAP / 2].leaves;
    const struct run *run = go_to_leaf(leaf);
    assert_is_true(run);
    assert_int_equal(t.steps[run->tally.steps].leaves, leaf);
    assert_int_equal(t.steps[run->tally.steps - 1].leaves, leaf - 1);

    struct rng rng = {1};
    for (int i = 0; i < TRIES; i++) {
        uint64_t step = i ? 1 + rng_next(&rng) % (t.count - 1) : t.count - 1;
        run = go((struct target){.kind = TO_STEP, .step = step});
        assert_int_equal(run->tally.steps, step);
        assert_is_true(run);
    }
    assert_true(own_repeats(run));

    /* Every mark, whichever run left it, has the calls that were open, and says which it kept. */
    for (int32_t i = 1; (size_t)i < census->mark_count; i++) {
        size_t count;
        uint64_t *calls = own_mark_calls(census, i, &count);
        const struct own_mark *mark = &census->marks[i];
        for (uint32_t call = t.steps[mark->totals.steps].call; call;
             call = t.steps[call - 1].call) {
            assert_int_equal(calls[--count], call);
            assert_int_equal((int)count < mark->kept, call <= mark[-1].totals.steps);
        }
        assert_int_equal(count, 0);
        free(calls);
    }
}

static void a_gap_that_is_too_deep_ends_the_run(void **state)
{
    start_player(LOPSIDED("walk(100);"));
    assert_int_equal(go((struct target){.kind = TO_END})->status, RUN_COMPLETE);
    go_to_leaf(700001);
    assert_true(t.player->missed);
    const struct run *run = go((struct target){.kind = TO_END});
    assert_int_equal(own_census(run)->recording.ending, ENDING_DEPTH);
    assert_int_equal(run->status, RUN_OUT_OF_STEPS);
    assert_int_equal(run->depth, DEEPEST_MARKED - 1);
    assert_true(own_repeats(run));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(every_ending_is_exact, release),
        cmocka_unit_test_teardown(some_searches_keep_to_one_version, release),
        cmocka_unit_test_teardown(statics_templates_and_lambdas_are_mixed, release),
        cmocka_unit_test_teardown(helpers_exceptions_and_loops_are_mixed, release),
        cmocka_unit_test_teardown(steps_within_a_gap_are_the_real_ones, stop_player),
        cmocka_unit_test_teardown(a_gap_that_is_too_deep_ends_the_run, stop_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
