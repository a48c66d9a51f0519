/* Traces: the header that writes them, the reader, and replays against the runs that they record.
 */
#include "support/command.h"
#include "support/screen.h"

#include "trace/dump.h"
#include "trace/replay.h"

#include <stdlib.h>
#include <string.h>

#define HEAD "{\"trace\": 1}\n"
#define ENTER "{\"event\": \"enter\", \"move\": \"a\"}\n"
#define LEAVE "{\"event\": \"leave\"}\n"
#define EXAMPLE "tests/trace/example/lesson.yaml"
#define LAST "replay @ --export text --step 999999"

static struct run *start_replay(FILE *file, struct trace **trace)
{
    struct error err;
    rewind(file);
    *trace = trace_read(file, "test", UINT64_MAX, &err);
    fclose(file);
    if (!*trace)
        fail_msg("%d: %s", err.line, err.text);
    const struct problem *problem = &(*trace)->problem;
    struct setup setup = setup_new(problem, method_usual(problem, trace));
    return run_start(&setup, trace, true);
}

static int count_ancestors(const struct run *replay)
{
    int count = -1;
    for (uint64_t pop = replay_last_pop(replay); pop != NO_PLACE; count++)
        pop = trace_pedigree(replay_trace(replay->setup), pop).parent;
    return count;
}

static void assert_same_step(const struct run *live, const struct run *replay)
{
    assert_int_equal(replay->event.kind, live->event.kind);
    assert_int_equal(replay->depth, live->depth);
    assert_int_equal(replay->tally.nodes, live->tally.nodes);
    assert_int_equal(replay->tally.solutions, live->tally.solutions);
    assert_int_equal(tally_cuts(&replay->tally), tally_cuts(&live->tally));
    if (live->event.kind == EVENT_CUT)
        assert_string_equal(replay->setup->problem->rules[replay->event.rule].id,
                            live->setup->problem->rules[live->event.rule].id);
    if (live->event.kind == EVENT_POP)
        assert_int_equal(count_ancestors(replay), live->event.depth);
    if (live->depth >= 0)
        assert_int_equal(replay->engine->level(replay, live->depth).tried,
                         live->engine->level(live, live->depth).tried);
}

static void a_replay_follows_the_run_step_by_step(void **state)
{
    for (int trial = 0; trial < 2; trial++) {
        struct input input;
        struct buf text = {0};
        struct trace *trace;
        struct setup setup = random_trial(*state, trial, &input, &text);
        FILE *file = tmpfile();
        setup.max_steps = 300;
        enum run_status status = trace_dump(&setup, input.instances[0], file);
        struct run *live = run_start(&setup, input.instances[0], true),
                   *replay = start_replay(file, &trace);
        while (run_step(live)) {
            assert_true(run_step(replay));
            assert_same_step(live, replay);
        }
        assert_int_equal(trace->cut_short, status != RUN_COMPLETE);
        run_free(live);
        run_free(replay);
        trace_free(trace);
        input_free(&input);
        buf_free(&text);
    }
}

static void eight_queens_keep_their_known_counts(void **state)
{
    char *trace =
        xstrdup(command("trace queens @ --algorithm dfs --off redundancy,ordering", "8").out);
    const char *screen = command(LAST, trace).out;
    assert_contains(screen, "whole run 2,057 nodes");
    assert_contains(screen, "92");
    free(trace);
    assert_int_equal(command("trace queens @ --max-steps 9", "8").status, 3);
}

static void the_example_compiles_as_c_and_as_cpp(void **state)
{
    static const char *const compilers[] = {"cc -x c -std=c99 -pedantic", "c++ -std=c++98",
                                            "c++ -std=c++17 -O2"};
    for (int i = 0; i < COUNT(compilers); i++) {
        struct buf script = {0};
        /* First as the judge would, with no header in sight. */
        buf_printf(
            &script,
            "cp \"$SOURCE_ROOT\"/tests/trace/example/sack.* . && CC='%s -Wall -Wextra -Werror' && "
            "$CC sack.cpp -o sack && ./sack < sack.in && test ! -e trace.jsonl && "
            "\"$SEARCHLAB\" header > searchlab.h && $CC -DSEARCHLAB sack.cpp -o sack && "
            "./sack < sack.in && cat trace.jsonl",
            compilers[i]);
        const char *out = shell(buf_text(&script), "");
        assert_memory_equal(out, "25\n25\n", 6);
        assert_string_equal(out + 6, read_file(FORMAT("%s/tests/trace/example/trace.jsonl",
                                                      getenv("SOURCE_ROOT"))));
        buf_free(&script);
    }
}

static void the_header_survives_odd_text_a_crash_and_no_end(void **state)
{
    static const char program[] =
        "#include <searchlab.h>\n#include <math.h>\n"
        "int main(int argc, char **argv) {\n"
        "  TRACE(enter());\n"
        "  for (int i = 0; i < 9; i++) { TRACE(scope(\"%125s搜索\", \"\")); if (i) continue; }\n"
        "  TRACE(value(\"best\", INFINITY));\n"
        "  TRACE(cut(\"a\\\"b\\\\\", \"x\\n\\033y\"));\n"
        "  TRACE(cut(\"bare\"));\n"
        "  _Exit(0);\n"
        "}\n";
    const char *build = "cc -x c -DSEARCHLAB -I\"$SOURCE_ROOT/assets/include\" in";
    const char *replay = "./a.out && \"$SEARCHLAB\" replay trace.jsonl --export text --step";
    struct buf script = {0};
    buf_printf(&script, "%s && %s 20 && %s 99 && %s -DSEARCHLAB_LIMIT=4 && %s 99", build, replay,
               replay, build, replay);
    const char *out = shell(buf_text(&script), program);
    assert_contains(out, "(a\"b\\): x  y. best = inf");
    assert_contains(out, "cut short here, with 1 node not yet left");
    assert_contains(out, "step 5/5");
    buf_free(&script);
}

/* Builds a traced C program as mine.c, runs it, and returns the screen at the last step. */
static const char *last_screen_of(const char *program)
{
    return shell("mv in mine.c && cc -DSEARCHLAB -I\"$SOURCE_ROOT/assets/include\" mine.c && "
                 "{ ./a.out; true; } 2>/dev/null && "
                 "\"$SEARCHLAB\" replay trace.jsonl --export text --size 160x50 --step 99999999",
                 program);
}

static void a_pop_takes_the_push_of_its_name(void **state)
{
    const char *screen = last_screen_of("#include <searchlab.h>\n"
                                        "int main(void) {\n"
                                        "TRACE(push(\"S\")); TRACE(pop(\"S\"));\n"
                                        "TRACE(push(\"A\")); TRACE(push(\"%c\", 'B'));\n"
                                        "TRACE(pop(\"B\")); TRACE(push(\"A\"));\n"
                                        "TRACE(pop(\"never pushed\")); TRACE(pop(\"A\"));\n"
                                        "TRACE(push(\"B\")); TRACE(pop(\"A\")); }\n");
    static const char *const rows[] = {"● S ", "├─○ A ", "└─● B ", "  └─● A "};
    for (int i = 0; i < COUNT(rows); i++) {
        assert_contains(screen, rows[i]);
        screen = strstr(screen, rows[i]);
    }
}

static void runaway_recursion_opens_as_far_as_it_can(void **state)
{
    struct buf deep = {0};
    buf_add(&deep, HEAD);
    for (int i = 0; i < TRACE_MAX_DEPTH + 2; i++)
        buf_add(&deep, ENTER);
    assert_contains(command(LAST, buf_text(&deep)).out, "100,000 nodes are open at once");
    buf_free(&deep);
}

static void after_a_crash_the_source_stays_on_the_last_line(void **state)
{
    assert_contains(last_screen_of("#include <searchlab.h>\n"
                                   "static int dfs(int k) {\n"
                                   "  TRACE(enter(\"%d\", k));\n"
                                   "  return dfs(k + 1) + 1;\n"
                                   "}\n"
                                   "int main(void) { return dfs(0); }\n"),
                    GLYPH_HERE "3 ");
}

static void a_trace_opens_wherever_it_is_cut(void **state)
{
    static const char whole[] =
        HEAD ENTER "{\"event\":\"cut\",\"rule\":\"太重\",\"g\":1.5}\r\n" LEAVE;
    for (size_t length = strlen(HEAD); length < sizeof whole; length++) {
        struct trace *trace;
        FILE *file = tmpfile();
        uint64_t objects = 0;
        fwrite(whole, 1, length, file);
        for (size_t i = strlen(HEAD); i < length; i++)
            objects += whole[i] == '}';
        run_free(start_replay(file, &trace));
        assert_int_equal(trace->events, objects);
        assert_int_equal(trace->cut_short, objects < 3 && length > strlen(HEAD));
        trace_free(trace);
    }
    assert_contains(command(LAST " --max-steps 2", HEAD ENTER ENTER LEAVE LEAVE).out,
                    "with 2 nodes not yet left");
    assert_contains(command(LAST, HEAD ENTER LEAVE).out, "The trace ends: 1 node, 0 cuts");
}

static void a_bad_trace_gets_a_line_and_a_remedy(void **state)
{
    static const char *const cases[][2] = {
        {"", ":1:1: a trace starts with"},
        {ENTER, ":1:1: a trace starts with"},
        {"{\"trace\": 2}\n", ":1:1: this trace is in format 2"},
        {HEAD "\n" LEAVE, ":3:1: this leave has no enter"},
        {HEAD "{\"event\": \"entr\"}\n", ":2:1: unknown event 'entr'; did you mean 'enter'?"},
        {HEAD "{\"event\": \"cut\"}\n", ":2:1: 'rule' is missing"},
        {HEAD "{\"move\": 1}\n", ":2:1: 'event' is missing"},
        {HEAD "{'event': 'enter'}\n", ":2:2: bad JSON"},
        {HEAD "{\"event\": \"enter\"\n" LEAVE, ":2:17: bad JSON"},
        {HEAD "42\n", ":2:1: this line is not a JSON object"},
        {HEAD "{\"event\": \"\xb3\xa4\"}\n", ":2:1: this is not UTF-8"},
        {HEAD "{\"event\": \"pop\", \"push\": 1}\n", ":2:1: 'push' should be"},
        {HEAD HEAD, ":2:1: a second trace"},
        {HEAD "{\"event\": \"done\"}\n" ENTER, ":3:1: an event follows done"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct result result = command(LAST, cases[i][0]);
        assert_contains(result.err, cases[i][1]);
        assert_int_equal(result.status, 1);
    }
    assert_contains(command("replay /nowhere/t.jsonl", NULL).err, "cannot read");
    assert_int_equal(command(LAST " --off all", HEAD).status, 2);
}

static void control_characters_never_get_out(void **state)
{
    static const char *const formats[] = {"text", "svg", "dot", "html"};
#define ODD "\"a\\u001b[2J\\u0001\\u009b\\u0000\\u007f\\rz\""
    for (int i = 0; i < COUNT(formats); i++) {
        const char *out =
            command(FORMAT("replay @ --step 2 --export %s", formats[i]),
                    "{\"trace\": 1, \"title\": " ODD "}\n" ENTER
                    "{\"event\": \"cut\", \"rule\": " ODD ", \"move\": " ODD ", \"x\": " ODD "}\n")
                .out;
        assert_contains(out, "a [2J");
        for (uint32_t c; (c = text_next(&out));)
            assert_true(c == '\n' || !text_is_control(c));
    }
    assert_lacks(command(LAST, HEAD "{\"event\": " ODD "}\n").err, "\033");
    assert_lacks(command(LAST, HEAD "{\033[2J}\n").err, "\033");
}

static void rules_past_the_fifteenth_share_a_count(void **state)
{
    struct buf text = {0};
    buf_add(&text, HEAD ENTER);
    for (int i = 1; i <= 20; i++)
        buf_printf(&text, "{\"event\": \"cut\", \"rule\": \"r%d\"}\n", i);
    assert_contains(command("replay @ --export text --step 21", buf_text(&text)).out,
                    "Cut by 15 (…). rule = r20");
    buf_free(&text);
}

static void a_queue_gets_its_tree_from_its_pops(void **state)
{
#define PUSH(name) "{\"event\": \"push\", \"move\": \"" name "\"}\n"
#define POP(name, push) "{\"event\": \"pop\", \"move\": \"" name "\", \"push\": " #push "}\n"
    const char *screen = command(LAST, HEAD PUSH("S") POP("S", 1) PUSH("A") PUSH("B") PUSH("C")
                                           POP("A", 2) PUSH("D") POP("B", 3) PUSH("E"))
                             .out;
    static const char *const rows[] = {"│● S ", "│├─○ A ", "│├─● B ", "││ └─○ E ", "│└─○ C "};
    for (int i = 0; i < COUNT(rows); i++) {
        assert_contains(screen, rows[i]);
        screen = strstr(screen, rows[i]);
    }
}

static void a_spool_reads_across_its_file_and_its_tail(void **state)
{
    enum { BLOCK = 1000, BLOCKS = 9000 };
    struct spool spool = {0};
    uint32_t numbers[BLOCK];
    for (uint32_t next = 0; next < BLOCK * BLOCKS; next += BLOCK) {
        for (uint32_t i = 0; i < BLOCK; i++)
            numbers[i] = next + i;
        assert_true(spool_add(&spool, numbers, sizeof numbers));
    }
    assert_non_null(spool.file);
    uint64_t firsts[] = {0, spool.filed / 4 - 7, BLOCK * BLOCKS - 7};
    for (int k = 0; k < COUNT(firsts); k++) {
        spool_read(&spool, firsts[k] * 4, numbers, sizeof numbers);
        for (uint64_t i = 0; i < BLOCK; i++)
            assert_int_equal(numbers[i],
                             firsts[k] + i < (uint64_t)BLOCK * BLOCKS ? firsts[k] + i : 0);
    }
    spool_free(&spool);
}

static void a_replay_rewinds_and_cannot_be_changed(void **state)
{
    struct app *app = open_lesson(EXAMPLE, "--page 3");
    press(app, "Home Right*6");
    char *before = xstrdup(screen_of(app));
    assert_contains(before, "Cut by 1 (full): #2. w = 12");
    press(app, "End Home c");
    assert_string_equal(screen_of(app), before);
    press(app, "1");
    assert_contains(screen_of(app), "a trace is a recording");
    assert_int_equal(run_of(app)->setup->on, RULE(1));
    free(before);
    app_free(app);
}

static void every_key_is_safe_in_a_replay(void **state)
{
    for (int key = ' '; key <= '~'; key++) {
        struct app *app = open_lesson(EXAMPLE, "--page 2");
        for (const char *keys = FORMAT("%c\n\n", key); *keys && app->top; keys++) {
            app_key(app, *keys);
            assert_lacks(glimpse(app), MESSAGE_MISSING);
        }
        app_free(app);
    }
}

int main(int argc, char **argv)
{
    static const struct duty duties[] = {{"replay", a_replay_follows_the_run_step_by_step}};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_queens_keep_their_known_counts),
        cmocka_unit_test(the_example_compiles_as_c_and_as_cpp),
        cmocka_unit_test(the_header_survives_odd_text_a_crash_and_no_end),
        cmocka_unit_test(a_pop_takes_the_push_of_its_name),
        cmocka_unit_test(runaway_recursion_opens_as_far_as_it_can),
        cmocka_unit_test(after_a_crash_the_source_stays_on_the_last_line),
        cmocka_unit_test(a_trace_opens_wherever_it_is_cut),
        cmocka_unit_test(a_bad_trace_gets_a_line_and_a_remedy),
        cmocka_unit_test(control_characters_never_get_out),
        cmocka_unit_test(rules_past_the_fifteenth_share_a_count),
        cmocka_unit_test(a_queue_gets_its_tree_from_its_pops),
        cmocka_unit_test(a_spool_reads_across_its_file_and_its_tail),
        cmocka_unit_test(a_replay_rewinds_and_cannot_be_changed),
        cmocka_unit_test(every_key_is_safe_in_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) |
           run_on_every_subject(duties, COUNT(duties), argc, argv);
}
