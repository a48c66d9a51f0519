/* The limits on a user's program, and what a garbled report can do. */
#include "support/command.h"
#include "support/folder.h"

#include "own/job.h"
#include "own/variables.h"

#include <stdlib.h>

static struct {
    struct own_program *program;
    struct own_job *job;
    struct arena arena;
} t;

static enum own_ending run_python(const char *source, const char *input, double seconds)
{
    struct error err;
    t.program = own_program_of_text("a.py", source, strlen(source),
                                    (struct own_choices){.seconds = seconds, .plain = true}, &err);
    assert_true(own_program_wait(t.program, &err));
    struct own_input instance = own_input_new(t.program, input, strlen(input), &t.arena);
    t.job = own_job_start(&instance, &(struct own_plan){0});
    own_job_wait(t.job);
    return t.job->recording.ending;
}

static int clean_up(void **state)
{
    own_job_free(t.job);
    own_program_free(t.program);
    arena_free(&t.arena);
    memset(&t, 0, sizeof t);
    return 0;
}

static void an_input_from_windows_reads_as_a_clean_one(void **state)
{
    assert_int_equal(run_python("import sys\nprint(sys.stdin.buffer.read())",
                                "\xEF\xBB\xBF"
                                "1 2\r\n3\r\n",
                                5),
                     ENDING_FINISHED);
    assert_string_equal(t.job->output.data, "b'1 2\\n3\\n'\n");
}

static void an_endless_loop_is_stopped(void **state)
{
    assert_int_equal(run_python("while True: pass", "", 0.1), ENDING_TIME);
}

static void endless_output_is_stopped(void **state)
{
    assert_int_equal(run_python("while True: print('x' * 1000000)", "", 20), ENDING_OUTPUT);
}

static void a_greedy_program_runs_out_of_memory(void **state)
{
    assert_int_equal(run_python("a = bytearray(3 << 30)", "", 20), ENDING_MEMORY);
}

/* The program holds a pipe open, and so does a child that it starts. The reader at the other end
 * finishes only when both are gone. */
static void nothing_outlives_searchlab(void **state)
{
    static const char script[] =
        "mkdir tmp; mkfifo pipe\n"
        "sed \"s|PIPE|$PWD/pipe|\" in > a.py\n"
        "TMPDIR=$PWD/tmp \"$SEARCHLAB\" open a.py --seconds 100 --step 5 --export text "
        "< /dev/null > /dev/null &\n"
        "exec 3< pipe; read -r word <&3; kill -9 $!\n"
        "cat <&3; echo \"$word\"\n"
        "until rmdir tmp 2> /dev/null; do sleep 0.05; done; ls\n";
    static const char program[] = "import os, posix\n"
                                  "pipe = posix.open('PIPE', os.O_WRONLY)\n"
                                  "if not os.fork(): os.write(pipe, b'started\\n')\n"
                                  "def dfs(k):\n"
                                  "    while True: pass\n"
                                  "    for i in range(2): dfs(k + 1)\n"
                                  "dfs(0)\n";
    assert_string_equal(shell(script, program), "started\na.py\nin\npipe\n");
}

static void outputs_are_compared_by_words(void **state)
{
    static const struct {
        const char *a, *b;
        bool same;
    } pairs[] = {{"1 2\n", " 1\r\n2", true}, {"", "\n", true},     {"12", "1 2", false},
                 {"1 2", "1 2 3", false},    {"12", "123", false}, {"1 ", "", false}};
    for (int i = 0; i < COUNT(pairs); i++) {
        struct buf a = {0}, b = {0};
        buf_add(&a, pairs[i].a);
        buf_add(&b, pairs[i].b);
        assert_int_equal(own_same_output(&a, &b), pairs[i].same);
        assert_int_equal(own_same_output(&b, &a), pairs[i].same);
        buf_free(&a);
        buf_free(&b);
    }
}

static void write_random_record(struct rng *rng, struct buf *out)
{
    static const char *const items[] = {"", "\tak=1", "\tmi=\x1b[2J\xff", "\t", "\t=", "\ta"};
    buf_printf(out, "%c", "eeebbccpotmvssl"[rng_next(rng) % 15]);
    if (out->data[out->length - 1] == 'v')
        buf_add(out, " 0 n");
    for (uint64_t i = rng_next(rng) % 9; i--;)
        buf_printf(out, " %llu",
                   (unsigned long long)(rng_next(rng) % 50 ? rng_next(rng) % 3 : rng_next(rng)));
    buf_printf(out, "%s\n", items[rng_next(rng) % COUNT(items)]);
}

static void assert_sound(const struct own_recording *recording)
{
    for (int32_t i = 0; (size_t)i < recording->step_count; i++) {
        const struct own_step *step = &recording->steps[i];
        assert_true(!i || (step->number > step[-1].number && step->nodes >= step[-1].nodes));
        assert_true(step->open <= i && step->link < (int32_t)recording->step_count);
        if (step->kind == 'e')
            assert_int_equal(recording->steps[own_ancestor(recording, i, step->depth / 2)].depth,
                             step->depth / 2);
        assert_null(strchr(WRITTEN(own_write_items, recording, step, 'm', true), '\x1b'));
    }
    for (int32_t i = 0; (size_t)i < recording->mark_count; i++)
        free(own_mark_calls(recording, i, &(size_t){0}));
    struct own_variables variables;
    own_variables_start(&variables, recording, &t.arena);
    own_variables_reach(&variables, recording->change_count);
}

static void a_garbled_report_gives_a_sound_recording(void **state)
{
    size_t steps = 0;
    for (uint64_t seed = 1; seed <= 100; seed++) {
        struct own_outline outline = {.kind = seed % 2 ? SEARCH_CALLS : SEARCH_QUEUE,
                                      .function_count = 2,
                                      .condition_count = 2,
                                      .variable_count = 2};
        struct own_recording recording;
        struct buf report = {0};
        struct rng rng = {seed};
        for (int i = 0; i < 500; i++)
            write_random_record(&rng, &report);
        own_recording_start(&recording, &outline);
        for (size_t at = 0; at < report.length; at += 7)
            own_recording_add(&recording, report.data + at, MIN(7, report.length - at));
        assert_sound(&recording);
        steps += recording.step_count;
        own_recording_free(&recording);
        buf_free(&report);
    }
    assert_true(steps > 5000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(an_input_from_windows_reads_as_a_clean_one, clean_up),
        cmocka_unit_test_teardown(an_endless_loop_is_stopped, clean_up),
        cmocka_unit_test_teardown(endless_output_is_stopped, clean_up),
        cmocka_unit_test_teardown(a_greedy_program_runs_out_of_memory, clean_up),
        cmocka_unit_test(nothing_outlives_searchlab),
        cmocka_unit_test(outputs_are_compared_by_words),
        cmocka_unit_test_teardown(a_garbled_report_gives_a_sound_recording, clean_up),
    };
    return cmocka_run_group_tests(tests, folder_make, folder_remove);
}
