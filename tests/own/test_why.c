/* `why` and `compare` on small programs: the faults that are found, and the right programs that
 * look like them. */
#include "support/command.h"
#include "support/folder.h"

#include <jansson.h>
#include <string.h>

static const char walks[] = "seen, count = [[False] * 3 for _ in range(3)], 0\n"
                            "def walk(r, c):\n"
                            "    global count\n"
                            "    seen[r][c] = True\n"
                            "    if (r, c) == (2, 2):\n"
                            "        count += 1\n"
                            "        UNDO\n"
                            "        return\n"
                            "    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):\n"
                            "        if 0 <= y < 3 and 0 <= x < 3 and not seen[y][x]: walk(y, x)\n"
                            "    seen[r][c] = False\n"
                            "walk(0, 0)\n"
                            "print(count)\n";

static const char queens[] =
    "#include <stdio.h>\n"
    "int n, count, col[9], up[20], down[20];\n"
    "void place(int r) {\n"
    "    if (r == n) { count++; return; }\n"
    "    for (int c = 0; c < n; c++) {\n"
    "        if (col[c] || up[r + c]) continue;\n"
    "        col[c] = 1;\n"
    "        if (down[r - c + n]) continue;\n"
    "        up[r + c] = down[r - c + n] = 1;\n"
    "        place(r + 1);\n"
    "        col[c] = up[r + c] = down[r - c + n] = 0;\n"
    "    }\n"
    "}\n"
    "int main(void) { scanf(\"%d\", &n); place(0); printf(\"%d\\n\", count); }\n";

static const char no_memo[] = "def ways(r, c):\n"
                              "    if not r or not c: return 1\n"
                              "    return ways(r - 1, c) + ways(r, c - 1)\n"
                              "print(ways(6, 6))\n";

static const char late_marks[] = "from collections import deque\n"
                                 "seen, q = [[False] * 7 for _ in range(7)], deque([(0, 0)])\n"
                                 "while q:\n"
                                 "    r, c = q.popleft()\n"
                                 "    seen[r][c] = True\n"
                                 "    for y, x in (r + 1, c), (r, c + 1):\n"
                                 "        if y < 6 and x < 6 and not seen[y][x]:\n"
                                 "            q.append((y, x))\n"
                                 "print(r, c)\n";

static const char recursion[] = "def go(n, depth):\n"
                                "    if n == 0: return depth\n"
                                "    return go(NEXT, depth + 1)\n"
                                "print(go(3001, 0))\n";

static const char bad_index[] = "a = [3, 1, 2]\n"
                                "def total(i):\n"
                                "    if i > len(a): return 0\n"
                                "    return a[i] + total(i + 1)\n"
                                "print(total(0))\n";

static const char unbounded[] = "used, best = [False] * 14, 10 ** 9\n"
                                "def assign(k, cost):\n"
                                "    global best\n"
                                "    if k == 14: best = min(best, cost)\n"
                                "    for j in range(14):\n"
                                "        if used[j]: continue\n"
                                "        used[j] = True\n"
                                "        assign(k + 1, cost + (j + 2) ** k)\n"
                                "        used[j] = False\n"
                                "assign(0, 0)\n";

static const char subsets[] = "a, count = [1, 2, 3, 4, 5, 6], 0\n"
                              "def pick(i, total):\n"
                              "    global count\n"
                              "    if total > 6: return\n"
                              "    if total > 99: return\n"
                              "    if i == len(a):\n"
                              "        count += total == 6\n"
                              "        return\n"
                              "    if a[i] != 5: pick(i + 1, total + a[i])\n"
                              "    pick(i + 1, total)\n"
                              "pick(0, 0)\n"
                              "print(count)\n";

static const char overwritten_path[] = "s, count = ['.'] * 8, 0\n"
                                       "def put(left, right):\n"
                                       "    global count\n"
                                       "    count += right == 4\n"
                                       "    if left < 4:\n"
                                       "        s[left + right] = '('\n"
                                       "        put(left + 1, right)\n"
                                       "    if right < left:\n"
                                       "        s[left + right] = ')'\n"
                                       "        put(left, right + 1)\n"
                                       "put(0, 0)\n"
                                       "print(count)\n";

static const char needless_undo[] =
    "q, count = [0] * 5, 0\n"
    "def place(r):\n"
    "    global count\n"
    "    count += r == 5\n"
    "    for c in range(1, 6 if r < 5 else 0):\n"
    "        q[r] = c\n"
    "        if all(q[i] != c and abs(q[i] - c) != r - i for i in range(r)):\n"
    "            place(r + 1)\n"
    "            q[r] = 0\n"
    "place(0)\n"
    "print(count)\n";

static const char solution_left_in_place[] =
    "def fill(k):\n"
    "    if k == 16: return True\n"
    "    r, c = divmod(k, 4)\n"
    "    if g[r][c]: return fill(k + 1)\n"
    "    for v in range(1, 5):\n"
    "        if v in g[r] or any(row[c] == v for row in g): continue\n"
    "        g[r][c] = v\n"
    "        if fill(k + 1): return True\n"
    "        g[r][c] = 0\n"
    "    return False\n"
    "for case in range(1, 4):\n"
    "    g = [[0] * 4, [0] * 4, [0, case, 0, 0], [0, 0, 0, 4]]\n"
    "    print(fill(0))\n";

static const char caller_cleans_up[] =
    "edges = [[1, 4], [2, 5], [0, 3], [], [6], [], [7, 8], [], []]\n"
    "order, low, stack, groups = {}, [0] * 9, [], 0\n"
    "def visit(u):\n"
    "    global groups\n"
    "    order[u] = low[u] = len(order)\n"
    "    stack.append(u)\n"
    "    for v in edges[u]:\n"
    "        if v not in order: visit(v)\n"
    "        if v in stack: low[u] = min(low[u], low[v])\n"
    "    if low[u] == order[u]:\n"
    "        groups += 1\n"
    "        while stack.pop() != u: pass\n"
    "visit(0)\n"
    "print(groups)\n";

static const char dead_ends_stay_marked[] =
    "edges = [[1, 2, 3], [4, 5], [4, 5], [6, 5], [7], [], [7, 5], []]\n"
    "closed = [False] * 8\n"
    "def paths(u):\n"
    "    if u == 7: return 1\n"
    "    closed[u] = True\n"
    "    total = sum(paths(v) for v in edges[u] if not closed[v])\n"
    "    if total: closed[u] = False\n"
    "    return total\n"
    "print(paths(0))\n";

static const char memo[] = "memo = [[-1] * 21 for _ in range(21)]\n"
                           "def ways(r, c):\n"
                           "    if memo[r][c] >= 0: return memo[r][c]\n"
                           "    memo[r][c] = 0\n"
                           "    memo[r][c] = ways(r - 1, c) + ways(r, c - 1) if r and c else 1\n"
                           "    return memo[r][c]\n"
                           "print(ways(20, 20))\n";

static const char repeats_that_print[] = "def move(n, a, b, c):\n"
                                         "    if not n: return\n"
                                         "    move(n - 1, a, c, b)\n"
                                         "    print(a, c)\n"
                                         "    move(n - 1, b, a, c)\n"
                                         "move(9, 'A', 'B', 'C')\n";

static const char many_searches[] = "from collections import deque\n"
                                    "for source in range(6):\n"
                                    "    seen, q = [False] * 60, deque([source])\n"
                                    "    while q:\n"
                                    "        u = q.popleft()\n"
                                    "        if seen[u]: continue\n"
                                    "        seen[u] = True\n"
                                    "        for v in u + 1, u + 2: q.append(v % 60)\n"
                                    "print(sum(seen))\n";

static json_t *answer; /* of the latest `why --json` */

/* Writes a source with its first `word` replaced. */
static void write_with(const char *name, const char *source, const char *word, const char *text)
{
    struct buf whole = {0};
    const char *at = strstr(source, word);
    buf_printf(&whole, "%.*s%s%s", (int)(at - source), source, text, at + strlen(word));
    folder_write(name, whole.data);
    buf_free(&whole);
}

static const char *text_of(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static json_int_t number_of(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

static const json_t *findings_of(const char *words)
{
    struct result result = command(FORMAT("why %s --json --seconds 0.3", words), NULL);
    assert_string_equal(result.err, "");
    json_decref(answer);
    answer = json_loads(result.out, 0, NULL);
    assert_non_null(answer);
    return json_object_get(answer, "findings");
}

static void assert_finds(const char *words, const char *kind, int line, const char *text)
{
    const json_t *findings = findings_of(words), *first = json_array_get(findings, 0);
    assert_int_equal(json_array_size(findings), 1);
    assert_string_equal(text_of(first, "kind"), kind);
    assert_int_equal(number_of(first, "line"), line);
    assert_contains(text_of(first, "text"), text);
}

static void a_forgotten_undo_is_named_with_both_its_lines(void **state)
{
    write_with("mine.py", walks, "UNDO", "pass");
    assert_finds("mine.py", "not-restored", 4, "seen[2][2] is not put back");
    assert_contains(text_of(json_array_get(json_object_get(answer, "findings"), 0), "text"),
                    "from false to true, and then the condition on line 5");
    folder_write("mine.c", queens);
    assert_finds("mine.c --board 6", "not-restored", 7, "the condition on line 8");
}

static void right_programs_raise_no_alarm(void **state)
{
    static const char *const sources[] = {
        overwritten_path,      needless_undo, solution_left_in_place, caller_cleans_up,
        dead_ends_stay_marked, memo,          repeats_that_print,     many_searches};
    write_with("mine.py", walks, "UNDO", "seen[r][c] = False");
    assert_int_equal(json_array_size(findings_of("mine.py")), 0);
    assert_string_equal(text_of(answer, "output"), "12\n");
    for (int i = 0; i < COUNT(sources); i++) {
        folder_write("mine.py", sources[i]);
        const json_t *first = json_array_get(findings_of("mine.py"), 0);
        assert_string_equal(first ? text_of(first, "text") : "", "");
        assert_string_equal(text_of(answer, "outcome"), "finished");
    }
}

static void repeated_states_get_the_advice_that_fits(void **state)
{
    folder_write("mine.py", no_memo);
    assert_finds("mine.py", "repeated-states", 1, "in a memo");
    folder_write("mine.py", late_marks);
    assert_finds("mine.py", "repeated-states", 8, "Line 5 sets seen only when a state is popped");
}

static void each_kind_of_runaway_is_told_apart(void **state)
{
    static const char *const cases[][2] = {{"n % 3 + 1", "the same n come back every 3 calls"},
                                           {"n - 2", "n runs on from 3001 to "},
                                           {"n - 1", "sys.setrecursionlimit"}};
    for (int i = 0; i < COUNT(cases); i++) {
        write_with("mine.py", recursion, "NEXT", cases[i][0]);
        assert_finds("mine.py", "runaway-recursion", 3, cases[i][1]);
    }
    folder_write("mine.py", "def f(n):\n    return f(max(n - 1, 2)) if n else 0\nf(5)\n");
    assert_finds("mine.py", "runaway-recursion", 2, "From depth 4 on, the arguments stop changing");
}

static void a_crash_has_its_calls_and_a_command_that_works(void **state)
{
    folder_write("mine.py", bad_index);
    assert_finds("mine.py", "crash", 4, "IndexError");
    const char *out = command("why mine.py --board 7", NULL).out;
    assert_contains(out, "    total(i=3), called from line 4\n    total(i=2),");
    assert_contains(out, "    searchlab open mine.py --board \"7\" --step 4\n");
    assert_contains(command("mine.py --board 7 --step 4 --export text", NULL).out, "total(i=3)");
    assert_contains(command("why mine.py --lang zh", NULL).out, "调用栈");
}

static void a_missing_return_is_named_only_if_it_is_reached(void **state)
{
    static const char source[] = "bool halves(int n) {\n"
                                 "    if (n == 1) return true;\n"
                                 "    if (n % 2 == 0) return halves(n / 2) && halves(n / 2);\n"
                                 "}\n"
                                 "int main() { halves(START); }\n";
    write_with("mine.cpp", source, "START", "12");
    for (int opening = 0; opening < 2; opening++) {
        findings_of("mine.cpp");
        const json_t *remark = json_array_get(json_object_get(answer, "remarks"), 0);
        assert_string_equal(text_of(remark, "kind"), "no-return");
        assert_contains(text_of(remark, "text"), "Line 4: halves should return a value");
    }
    write_with("mine.cpp", source, "START", "4");
    findings_of("mine.cpp");
    assert_int_equal(json_array_size(json_object_get(answer, "remarks")), 0);
}

static void a_stopped_run_says_where_its_time_goes(void **state)
{
    folder_write("mine.py", unbounded);
    assert_int_equal(json_array_size(findings_of("mine.py")), 0);
    assert_string_equal(text_of(answer, "outcome"), "stopped");
    const json_t *remarks = json_object_get(answer, "remarks");
    assert_contains(text_of(json_array_get(remarks, 0), "text"), "never got out of assign(k=");
    assert_contains(text_of(json_array_get(remarks, 1), "text"), "Line 4 keeps the best so far");
    write_with("mine.py", unbounded, "    for j", "    if cost > 99 + best: return\n    for j");
    findings_of("mine.py");
    assert_int_equal(json_array_size(json_object_get(answer, "remarks")), 1);
}

/* Without its pruning, the tree has 1 + 2 + 4 + 8 + 16 + 16 + 32 nodes, as the 5 is never taken. */
static void conditions_are_priced_alike_by_why_and_compare(void **state)
{
    folder_write("mine.py", subsets);
    findings_of("mine.py");
    const json_t *pruning = json_array_get(json_object_get(answer, "switches"), 0);
    assert_int_equal(number_of(pruning, "nodes_if_off"), 79);
    assert_true(json_is_true(json_object_get(pruning, "same_output")));
    const char *out = command("why mine.py", NULL).out;
    assert_contains(out, "Line 5   total > 99   never fires");
    assert_contains(out, "Line 9   a[i] != 5    is part of the rules");
    out = command("compare mine.py", NULL).out;
    assert_contains(out, "“total > 6” saves the most");
    assert_contains(out, "changes the answer to 4");
    assert_contains(out, "crashes");
    assert_contains(command("compare mine.py --json", NULL).out, "\"line\": 4, \"nodes\": 79,");
}

static void other_commands_say_what_to_type(void **state)
{
    assert_contains(command("solve mine.cpp", NULL).err, "searchlab why mine.cpp");
    assert_contains(command("why sticks", NULL).err, "takes your own program");
    assert_contains(command("why absent.py", NULL).err, "cannot read");
}

static int forget_answer(void **state)
{
    json_decref(answer);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_folder(a_forgotten_undo_is_named_with_both_its_lines),
        in_folder(right_programs_raise_no_alarm),
        in_folder(repeated_states_get_the_advice_that_fits),
        in_folder(each_kind_of_runaway_is_told_apart),
        in_folder(a_crash_has_its_calls_and_a_command_that_works),
        in_folder(a_missing_return_is_named_only_if_it_is_reached),
        in_folder(a_stopped_run_says_where_its_time_goes),
        in_folder(conditions_are_priced_alike_by_why_and_compare),
        in_folder(other_commands_say_what_to_type),
    };
    return cmocka_run_group_tests(tests, NULL, forget_answer);
}
