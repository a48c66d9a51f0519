/* Python programs: what is found in them, and what their instrumented copies report. */
#include "front.h"

#define QUEENS                                                                                     \
    "n = int(input())\n"                                                                           \
    "col, found = [False] * n, 0\n"                                                                \
    "def gcd(a, b): return gcd(b, a % b) if b else a\n"                                            \
    "def place(r, rows):\n"                                                                        \
    "    global found\n"                                                                           \
    "    if r == n:\n"                                                                             \
    "        found += gcd(1, r)\n"                                                                 \
    "        return\n"                                                                             \
    "    for c in range(n):\n"                                                                     \
    "        if col[c] or any(abs(c - q) == r - i for i, q in enumerate(rows)): continue\n"        \
    "        col[c] = True\n"                                                                      \
    "        place(r + 1, rows + [c])\n"                                                           \
    "        col[c] = False\n"                                                                     \
    "place(0, [])\n"                                                                               \
    "print(found)\n"

static void queens_are_counted_and_switched(void **state)
{
    (void)state;
    const struct own_outline *outline = build(QUEENS);
    assert_string_equal(outline->functions[0].name, "place");
    assert_string_equal(outline->others[0].name, "gcd");
    assert_string_equal(switches(),
                        "6 r == n: returns, goal; 10 col[c]: continues; "
                        "10 any(abs(c - q) == r - i for i, q in enumerate(rows)): continues; ");
    assert_string_equal(outline->variables[1].name, "col");
    assert_true(outline->variables[1].undone);
    assert_false(outline->variables[0].undone);

    /* The tree of 8 queens has 2,057 nodes (Knuth, TAOCP 7.2.2). */
    assert_int_equal(run("8\n", (struct own_plan){0})->latest.nodes, 2057);
    assert_output("92\n");
    /* Without the diagonals, the nodes are the partial permutations of 5. */
    assert_int_equal(run("5\n", (struct own_plan){.off = RULE(3)})->latest.nodes,
                     1 + 5 + 20 + 60 + 120 + 120);
    assert_output("120\n");

    assert_int_equal(run("4\n", (struct own_plan){.to = 3, .last = 3})->ending, ENDING_STEPS);
    assert_string_equal(steps(), "e(r=0, rows=[]||) e(r=1, rows=[0]|c=0|) c(|c=0|col[c]=true) ");
    assert_string_equal(cells(1), "0,0=1 1,0=0 2,0=0 3,0=0 ");
    assert_int_equal(job->recording.steps[2].looked_at.variable, 1);

    /* Step 4 would be the first cut on a diagonal. */
    run("4\n", (struct own_plan){.to = 4, .last = 4, .flip = 4, .flipped_rule = 3});
    assert_contains(steps(), "e(r=2, rows=[0, 1]|c=1|)");
}

static void a_late_window_matches_the_whole_run(void **state)
{
    (void)state;
    build(QUEENS);
    assert_parts_match_whole("8\n", ALL_STEPS);
}

static void a_maze_has_pushes_pops_and_grids(void **state)
{
    (void)state;
    const struct own_outline *outline =
        build("from collections import deque\n"
              "maze, dx, dy = ['.#', '..'], [0, 1, -1], [1, 0, 0]\n"
              "q, seen = deque([(0, 0)]), {(0, 0)}\n"
              "while q:\n"
              "    x, y = q.popleft()\n"
              "    if (x, y) == (1, 1): break\n"
              "    for d in range(2):\n"
              "        a, b = x + dx[d], y + dy[d]\n"
              "        if 0 <= a < 2 and 0 <= y + dy[d] < 2 and maze[a][b] != '#':\n"
              "            seen.add((a, b))\n"
              "            q.append((a, b))\n");
    assert_int_equal(outline->kind, SEARCH_QUEUE);
    assert_string_equal(switches(), "6 (x, y) == (1, 1): breaks, goal; "
                                    "9 0 <= a < 2 and 0 <= y + dy[d] < 2: skips; "
                                    "9 maze[a][b] != '#': skips; ");
    assert_int_equal(outline->variable_count, 2);
    assert_int_equal(run("", (struct own_plan){.to = ALL_STEPS})->latest.nodes, 3);
    assert_contains(steps(), "p(x=0, y=0||) o(x=0, y=0||) c(|d=0|maze[a][b]='#') p(x=1, y=0|d=1|)");
    assert_string_equal(cells(0), "0,0=1 1,0=1 1,1=1 ");
    assert_string_equal(cells(1), "0,0=46 0,1=35 1,0=46 1,1=46 ");
}

/* Each program visits the numbers from 1 to 7 as a binary tree. */
static void every_kind_of_queue_is_counted(void **state)
{
    (void)state;
#define CHILDREN "for y in (2 * x, 2 * x + 1):\n   if y < 8: "
    static const struct {
        enum own_order order;
        const char *source;
    } kinds[] = {
        {ORDER_STACK, "q = [1]\nwhile q:\n x = q.pop()\n " CHILDREN "q.append(y)\n"},
        {ORDER_FIFO, "q = [1]\nfor x in q:\n " CHILDREN "q.append(y)\n"},
        {ORDER_FIFO, "q = [1] * 9; h = 0; t = 1\nwhile h < t:\n x = q[h]; h += 1\n " CHILDREN
                     "q[t] = y; t += 1\n"},
        {ORDER_FIFO,
         "q = [1]\nwhile q:\n new = []\n for x in q:\n  " CHILDREN "new.append(y)\n q = new\n"},
        {ORDER_FIFO, "q = [1]\nwhile q:\n x = q[0]; del q[0]\n"
                     " q.extend(y for y in (2 * x, 2 * x + 1) if y < 8)\n"},
        {ORDER_PRIORITY, "from heapq import *\ndef add(h, y):\n if y < 8: heappush(h, y)\n"
                         "q = []; add(q, 1)\nwhile q:\n x = heappop(q)\n"
                         " add(q, 2 * x); add(q, 2 * x + 1)\n"},
        {ORDER_FIFO, "import queue\nq = queue.Queue(); q.put(1)\nwhile not q.empty():\n"
                     " x = q.get()\n " CHILDREN "q.put(y)\n"},
    };
    for (int i = 0; i < COUNT(kinds); i++) {
        assert_int_equal(build(kinds[i].source)->order, kinds[i].order);
        const struct own_recording *recording = run("", (struct own_plan){.to = ALL_STEPS});
        assert_output("");
        assert_int_equal(recording->latest.nodes, 7);
        assert_int_equal(recording->latest.fired[0], 8);
        assert_int_equal(recording->latest.steps, 7 + 7 + 8);
        for (size_t s = 0; s < recording->step_count; s++)
            assert_true(recording->steps[s].kind != 'o' || recording->steps[s].link >= 0);
    }
}

static void caches_generators_and_exceptions_keep_the_count(void **state)
{
    (void)state;
    build("from functools import lru_cache\n"
          "@lru_cache(None)\n"
          "def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\n"
          "print(fib(30))\n");
    assert_int_equal(run("", (struct own_plan){0})->latest.nodes, 31);
    assert_output("832040\n");

    build("class Tree:\n"
          "    def leaves(self, k):\n"
          "        if k == 3:\n"
          "            yield k\n"
          "        else:\n"
          "            yield from self.leaves(k + 1)\n"
          "            yield from self.leaves(k + 1)\n"
          "print(next(Tree().leaves(0)), len(list(Tree().leaves(0))))\n");
    assert_string_equal(switches(), "3 k == 3: returns, goal; ");
    assert_int_equal(run("", (struct own_plan){0})->latest.nodes, 4 + 15);
    assert_int_equal(job->recording.depth, 0);
    assert_output("3 8\n");

    build("def down(k):\n"
          "    if k == 0: raise KeyError\n"
          "    down(k - 1)\n"
          "try: down(1)\n"
          "except KeyError: pass\n");
    run("", (struct own_plan){.to = ALL_STEPS});
    assert_string_equal(steps(), "e(k=1||) e(k=0||) c(||k=0) b(||) b(||) ");
}

static void every_ending_is_reported(void **state)
{
    (void)state;
    build("import os, sys, threading\n"
          "how = input()\n"
          "def dfs(k):\n"
          "    if k < 5 or how == 'deep': return dfs(k + 1)\n"
          "    if how == 'exit': print(k, flush=True); os._exit(3)\n"
          "    while how == 'loop':\n"
          "        try: sum(range(99))\n"
          "        except BaseException: pass\n"
          "    return [][k]\n"
          "if how == 'thread':\n"
          "    sys.setrecursionlimit(10 ** 5)\n"
          "    threading.Thread(target=lambda: dfs(-3000)).start()\n"
          "else: dfs(1)\n");
    const struct own_recording *recording = run("thread\n", (struct own_plan){0});
    assert_int_equal(recording->ending, ENDING_CRASH);
    assert_string_equal(recording->cause, "IndexError: list index out of range");
    assert_int_equal(recording->last_line, 9);
    assert_int_equal(recording->depth, 3006);

    run("exit\n", (struct own_plan){0});
    assert_output("5\n");
    recording = run("loop\n", (struct own_plan){.seconds = 0.05});
    assert_int_equal(recording->ending, ENDING_TIME);
    assert_in_range(recording->last_line, 6, 8);
    recording = run("deep\n", (struct own_plan){.deepest = 40});
    assert_int_equal(recording->ending, ENDING_DEPTH);
    assert_int_equal(recording->depth, 40);

    /* Python's limit of 1,000 frames includes the top level, whichever steps are written. */
    for (uint64_t to = 0; to <= ALL_STEPS; to += ALL_STEPS) {
        recording = run("deep\n", (struct own_plan){.to = to});
        assert_int_equal(recording->ending, ENDING_STACK);
        assert_int_equal(recording->depth, 999);
        assert_int_equal(recording->last_line, 4);
    }
}

static void files_time_and_randomness_are_pinned(void **state)
{
    (void)state;
    struct buf text = {0}, first = {0};
    buf_printf(&text,
               "import sys, os, random, time\n"
               "sys.stdin, out = open('x.in'), open('%s', 'w')\n"
               "start = time.time()\n"
               "while time.time() < start + 0.01: pass\n"
               "print(input(), sys.argv[1], random.random(), os.urandom(4), time.time(), file=out)",
               IN_FOLDER("x.out"));
    assert_string_equal(build_error(text.data, (struct own_choices){.plain = true}), "");
    run("in\n", (struct own_plan){.argument = "7"});
    buf_add(&first, buf_text(&job->output));
    assert_contains(first.data, "in 7 0.");
    run("in\n", (struct own_plan){.argument = "7"});
    assert_output(first.data);
    run("in\n", (struct own_plan){.argument = "7", .seed = 1});
    assert_true(strncmp(buf_text(&job->output), first.data, 16) != 0);
    assert_int_equal(folder_count("*"), 0);
    buf_free(&text);
    buf_free(&first);
}

static void a_neighbouring_module_is_imported(void **state)
{
    (void)state;
    struct error err;
    folder_write("size.py", "N = 3\n");
    folder_write("mine.py", "\xEF\xBB\xBF"
                            "from size import N\r\ndef f(k): return k and f(k - 1) + 2\r\n"
                            "print(f(N))\r\n");
    release(NULL);
    program = own_program_open(IN_FOLDER("mine.py"), (struct own_choices){0}, &err);
    assert_true(own_program_wait(program, &err));
    run("", (struct own_plan){0});
    assert_output("6\n");
    assert_int_equal(folder_count("*"), 2);
}

static void parts_are_merged_before_a_condition_is_dropped(void **state)
{
    (void)state;
    struct buf source = {0};
    buf_add(&source, "def f(k):\n");
    for (int i = 0; i < MAX_CONDITIONS; i++)
        buf_printf(&source, "    if k == %d or k == %d: return\n", 10 + i, 50 + i);
    buf_add(&source, "    f(k + 1)\nf(0)\n");
    assert_int_equal(build(source.data)->condition_count, MAX_CONDITIONS);
    assert_contains(switches(), "2 k == 10 or k == 50: returns; 3 k == 11 or k == 51");
    assert_int_equal(run("", (struct own_plan){.off = RULE(1)})->latest.nodes, 12);
    buf_free(&source);
}

static void faults_are_explained(void **state)
{
    (void)state;
    const struct own_choices usual = {0};
    assert_contains(build_error("x = 1\nif x\n  pass\n", usual), "syntax error");
    assert_int_equal(program->build->error.line, 2);
    assert_contains(buf_text(&program->build->log), "SyntaxError");
    assert_contains(build_error("print 'a'\n", usual), "Python 2");
    assert_contains(build_error("s = []\nfor x in (2, 1):\n while s and s[-1] > x: s.pop()\n"
                                " s.append(x)\n",
                                usual),
                    "no search was found");
    assert_contains(build_error(QUEENS, (struct own_choices){.function = "dfs"}), "place, gcd");
    assert_string_equal(build_error(QUEENS, (struct own_choices){.function = "gcd"}), "");
    assert_string_equal(own_outline(program)->functions[0].name, "gcd");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(queens_are_counted_and_switched),
        cmocka_unit_test(a_late_window_matches_the_whole_run),
        cmocka_unit_test(a_maze_has_pushes_pops_and_grids),
        cmocka_unit_test(every_kind_of_queue_is_counted),
        cmocka_unit_test(caches_generators_and_exceptions_keep_the_count),
        cmocka_unit_test(every_ending_is_reported),
        folder_test(files_time_and_randomness_are_pinned),
        folder_test(a_neighbouring_module_is_imported),
        cmocka_unit_test(parts_are_merged_before_a_condition_is_dropped),
        cmocka_unit_test(faults_are_explained),
    };
    source_path = "mine.py";
    return cmocka_run_group_tests(tests, NULL, release);
}
