/* The commands: what they print, and their exit status. */
#include "support/command.h"

#include "problems/registry.h"

#include <jansson.h>
#include <string.h>

static void expect(const char *line, const char *file, int status, const char *text)
{
    struct result result = command(line, file);
    assert_contains(status ? result.err : result.out, text);
    assert_int_equal(result.status, status);
}

static void commands_answer(void **state)
{
    expect("solve queens @", "6", 0, "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n4\n");
    expect("solve queens @ @ --set goal=count", "5", 0, "10\n10\n");
    expect("solve queens @ --json --algorithm dfs --off redundancy,ordering", "8", 0,
           "\"nodes\": 2057");
    expect("open queens @ --algorithm dfs --off redundancy --step 3 --export text", "4", 0,
           "step 3/81");
    expect("backtracking --page 2 --export text --lang zh", NULL, 0, "回溯");
    expect("--export text", NULL, 0, "Backtracking");
    expect("estimate queens @ --algorithm dfs --off all --probes 2", "4", 0, "exactly 341 nodes");
    expect("compare queens @", "4", 0, "no rules");
    expect("list", NULL, 0, "skip-equal");
    expect("list jugs", NULL, 0, "Example input\n3 5 4\n");
    expect("list jugs --json", NULL, 0, "{\"id\": \"jugs\", \"algorithms\": [{\"id\": \"bfs\"");
    expect("list jug", NULL, 2, "jugs");
    expect("list --json", NULL, 0,
           "{\"id\": \"mirror\", \"family\": \"redundancy\", \"default\": true}");
    expect("--help", NULL, 0, "searchlab solve");
    expect("--version", NULL, 0, "searchlab 0.");
}

static void faults_say_what_to_change(void **state)
{
    expect("solve sticks @", "3\n1 x 2\n", 1, ":2:3: a piece's length should be a whole number");
    expect("solve sticks @", "3\n1 2\n", 1, ":2:4: the input ends too soon");
    expect("solve sticks @", "1\n1 2\n", 1, ":2:3: '2' is left over");
    expect("solve sticks @", "1\n\xb3\xa4\n", 1, ":2:1: this is not UTF-8");
    expect("solve sticks @ --lang zh", "0", 1, ":1:1: 段数");
    expect("solve sticks /nowhere/in.txt", NULL, 1, "/nowhere/in.txt: cannot read");
    expect("solve stick @", "1 1", 2, "did you mean 'sticks'?");
    expect("solve sticks @ --off skip-equals", "1 1", 2, "did you mean 'skip-equal'?");
    expect("solve sticks @ --seed x", "1 1", 2, "--seed takes a whole number");
    expect("solve sticks --jsno", NULL, 2, "did you mean 'json'?");
    expect("solve", NULL, 2, "usage: searchlab solve");
    expect("backtraking", NULL, 2, "did you mean 'backtracking'?");
    expect("backtracking", NULL, 2, "--export text");
    expect("solve queens @ --max-steps 100", "20", 3, "raise --max-steps");
}

static void pasted_input_reads_like_clean_input(void **state)
{
    static const char *const forms[] = {"\xef\xbb\xbf"
                                        "4\r\n2 3 7 10\r\n",
                                        "４\n２，３，７，１０", "4\n[2, 3, 7, 10]",
                                        "\n4\t2\xc2\xa0"
                                        "3　7、10\r"};
    for (int i = 0; i < COUNT(forms); i++)
        expect("solve sticks @", forms[i], 0, "22\n");
}

static void add_options(const json_t *row, struct buf *line)
{
    size_t i;
    const char *key;
    json_t *value;
    buf_printf(line, " --algorithm %s --seed %d",
               json_string_value(json_object_get(row, "algorithm")),
               (int)json_integer_value(json_object_get(row, "seed")));
    buf_add(line, " --off ,");
    json_array_foreach(json_object_get(row, "off"), i, value)
        buf_printf(line, "%s,", json_string_value(value));
    json_object_foreach(json_object_get(row, "set"), key, value)
        buf_printf(line, " --set=%s=%s", key, json_string_value(value));
}

static void assert_row_is_a_solve(const struct problem *problem, const char *input,
                                  const json_t *row)
{
    static const char *const shared[] = {"nodes", "answer", "exact", "complete", "algorithm"};
    struct buf line = {0};
    buf_printf(&line, "solve %s @ --json", problem->id);
    add_options(row, &line);
    json_t *solved = json_loads(command(buf_text(&line), input).out, 0, NULL);
    for (int i = 0; i < COUNT(shared); i++)
        if (!json_equal(json_object_get(row, shared[i]), json_object_get(solved, shared[i])))
            fail_msg("%s differs under %s", shared[i], buf_text(&line));
    json_decref(solved);
    buf_free(&line);
}

static void compare_agrees_with_solve_and_with_itself(void **state)
{
    for (int p = 0; p < problem_count; p++) {
        struct buf input = {0};
        problems[p]->random(&(struct rng){5}, problems[p]->sizes.small, &input);
        struct result result = command(
            FORMAT("compare %s @ --json --max-steps 20000", problems[p]->id), buf_text(&input));
        json_t *table = json_loads(result.out, 0, NULL), *row, *value = NULL;
        size_t i, complete = 0;
        json_array_foreach(json_object_get(table, "rows"), i, row)
        {
            if (!json_is_true(json_object_get(row, "complete")))
                continue;
            complete++;
            assert_row_is_a_solve(problems[p], buf_text(&input), row);
            if (!json_is_true(json_object_get(row, "exact")))
                continue;
            value = value ? value : json_object_get(row, "value");
            if (!json_equal(value, json_object_get(row, "value")))
                fail_msg("%s: the value of '%s' differs", problems[p]->id,
                         json_string_value(json_object_get(row, "label")));
        }
        if (!complete)
            fail_msg("%s: no row finished", problems[p]->id);
        json_decref(table);
        buf_free(&input);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_answer),
        cmocka_unit_test(faults_say_what_to_change),
        cmocka_unit_test(pasted_input_reads_like_clean_input),
        cmocka_unit_test(compare_agrees_with_solve_and_with_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
