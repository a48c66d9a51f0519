/* Users' searches that are only loops: enumerations and annealing. */
#include "front.h"

/* It counts the triples a < b < c of numbers below n that add up to n. */
static const char *const triples[] = {"#include <stdio.h>\n"
                                      "int main() {\n"
                                      "  int n, found = 0; scanf(\"%d\", &n);\n"
                                      "  for (int a = 0; a < n; a++)\n"
                                      "    for (int b = 0; b < n; b++) {\n"
                                      "      if (b <= a) continue;\n"
                                      "      for (int c = b + 1; c < n; c++) {\n"
                                      "        if (a + b + c > n) break;\n"
                                      "        if (a + b + c == n) found++;\n"
                                      "      }\n"
                                      "    }\n"
                                      "  printf(\"%d\\n\", found);\n"
                                      "}\n",

                                      "import sys\n"
                                      "n = int(sys.stdin.read())\n"
                                      "found = 0\n"
                                      "for a in range(n):\n"
                                      "  for b in range(n):\n"
                                      "    if b <= a: continue\n"
                                      "    for c in range(b + 1, n):\n"
                                      "      if a + b + c > n: break\n"
                                      "      if a + b + c == n: found += 1\n"
                                      "print(found)\n"};

static void nested_loops_are_a_tree(void **state)
{
    for (int language = 0; language < BOTH_LANGUAGES; language++) {
        const struct own_outline *outline = build_in(language, triples);
        assert_int_equal(outline->kind, SEARCH_LOOPS);
        assert_int_equal(outline->function_count, 3);
        assert_string_equal(
            switches(),
            "6 b <= a: continues; 8 a + b + c > n: breaks; 9 a + b + c == n: skips, goal; ");
        assert_string_equal(outline->variables[0].name, "found");

        /* Without its `break`, the innermost loop has a turn for each 3 of the 6 numbers. */
        assert_int_equal(run("6", (struct own_plan){.off = RULE(2)})->latest.nodes, 6 + 36 + 20);
        assert_output("3\n"); /* 0 1 5, 0 2 4 and 1 2 3 */
        run("3", (struct own_plan){.to = ALL_STEPS});
        assert_contains(steps(), "e(a=0||) e(b=0||) c(||b=0, a=0) b(||) e(b=1||) e(c=2||) c(");
        assert_contains(cells(0), "0,0=1");
        assert_parts_match_whole(language == IN_C ? "130" : "70", 4 * (uint64_t)ALL_STEPS);
        assert_quick_agrees("9", RULE(1) | RULE(2) | RULE(3));
    }
}

/* It anneals until its clock says stop, and prints how many moves it has made and rejected. */
static const char *const annealing[] = {
    "#include <math.h>\n"
    "#include <stdio.h>\n"
    "#include <stdlib.h>\n"
    "#include <time.h>\n"
    "int x = 40, moves, taken;\n"
    "int cost(int y) { int sum = 0; for (int i = 0; i < 3; i++) sum += abs(y - i); return sum; }\n"
    "void anneal(void) {\n"
    "  for (double t = 8; t > 1; t /= 2) {\n"
    "    int y = x + 1;\n"
    "    if (rand() % 2) y = x - 1;\n"
    "    int d = cost(y) - cost(x); moves++;\n"
    "    if (d < 0) x = y, taken++;\n"
    "    else if (exp(-d / t) * RAND_MAX > rand()) x = y, taken++;\n"
    "  }\n"
    "}\n"
    "int main() {\n"
    "  srand(time(0));\n"
    "  while (clock() < CLOCKS_PER_SEC / 20) anneal();\n"
    "  printf(\"%d %d\\n\", moves, moves - taken);\n"
    "}\n",

    "import math, random, time\n"
    "x, moves, taken = 40, 0, 0\n"
    "def cost(y):\n"
    "  return sum(abs(y - i) for i in range(3))\n"
    "def anneal():\n"
    "  global x, moves, taken\n"
    "  t = 8\n"
    "  while t > 1:\n"
    "    y = x + 1\n"
    "    if random.randrange(2): y = x - 1\n"
    "    d = cost(y) - cost(x); moves += 1\n"
    "    if d < 0: x = y; taken += 1\n"
    "    elif math.exp(-d / t) > random.random(): x = y; taken += 1\n"
    "    t /= 2\n"
    "while time.process_time() < 0.05: anneal()\n"
    "print(moves, moves - taken)\n"};

static void annealing_has_a_node_for_each_move(void **state)
{
    for (int language = 0; language < BOTH_LANGUAGES; language++) {
        const struct own_outline *outline = build_in(language, annealing);
        assert_int_equal(outline->function_count, 2);
        assert_int_equal(outline->condition_count, 1);
        assert_int_equal(outline->conditions[0].line, 13);

        /* Each restart is a node with three moves below it. */
        struct own_totals totals = run("", (struct own_plan){.to = 2})->latest;
        assert_contains(steps(), "e(||) e(t=8||) ");
        assert_true(totals.nodes % 4 == 0 && totals.fired[0] > 0);
        assert_output(FORMAT("%s %s\n", NUM(totals.nodes / 4 * 3), NUM(totals.fired[0])));
        run("", (struct own_plan){.off = RULE(1)});
        assert_output(FORMAT("%s 0\n", NUM(totals.nodes / 4 * 3)));
        assert_quick_agrees("", RULE(1));
    }
}

static const char *const masks[] = {
    "#include <stdio.h>\n"
    "int main() {\n"
    "  int best = 0;\n"
    "  for (int s = 0; s < 1 << 5; s++) {\n"
    "    int sum = 0;\n"
    "    for (int i = 0; i < 5; i++) if (s >> i & 1) sum += 3 * i;\n"
    "    if (sum > 20) continue;\n"
    "    if (sum > best) best = sum;\n"
    "  }\n"
    "  printf(\"%d\\n\", best);\n"
    "}\n",

    "def main():\n"
    "  'The greatest sum up to 20.'\n"
    "  best = 0\n"
    "  for s in range(1 << 5):\n"
    "    total = 0\n"
    "    for i in range(5): total += 3 * i * (s >> i & 1)\n"
    "    if total > 20: continue\n"
    "    if total > best: best = total\n"
    "  print(best)\n"
    "main()\n"};

static void a_loop_that_only_evaluates_has_no_nodes(void **state)
{
    for (int language = 0; language < BOTH_LANGUAGES; language++) {
        build_in(language, masks);
        assert_contains(switches(), " > 20: continues; 8 ");
        assert_contains(switches(), " > best: skips, goal; ");
        assert_int_equal(run("", (struct own_plan){0})->latest.nodes, 32);
        assert_output("18\n");
    }
}

static void other_loops_are_no_search(void **state)
{
    static const char *const bodies[][BOTH_LANGUAGES] = {
        /* a sum, the greatest number read, a knapsack's table, a sieve, and a generator of data */
        {"for (i = 0; i < n; i++) r += a[i];", "for i in range(n): r += a[i]"},
        {"for (i = 0; i < n; i++) { scanf(\"%d\", &j); if (j > r) r = j; }",
         "for i in range(n): r = max(r, int(input()))"},
        {"for (i = 0; i < n; i++) for (j = n; j >= i; j--) { if (a[j - i] + i > a[j]) a[j] = a[j - "
         "i] + i; if (a[j] > r) r = a[j]; }",
         "for i in range(n):\n for j in range(i, n): a[j] = max(a[j], a[j - i] + i); r = max(r, "
         "a[j])"},
        {"for (i = 2; i < n; i++) if (!a[i]) for (j = i * i; j < n; j += i) a[j] = 1;",
         "for i in range(2, n):\n for j in range(i * i, n, i): a[j] = 1"},
        {"for (i = 0; i < n; i++) { j = rand() % 9; if (j == i) continue; printf(\"%d\", j); }",
         "for i in range(n):\n j = random.randrange(9)\n if j != i: print(j)"}};
    for (int i = 0; i < COUNT(bodies) * BOTH_LANGUAGES; i++) {
        bool is_c = i % BOTH_LANGUAGES == IN_C;
        struct buf source = {0};
        buf_printf(&source,
                   is_c ? "#include <stdio.h>\n#include <stdlib.h>\nint a[99], n = 9, r, i, "
                          "j;\nint main() { %s }\n"
                        : "import random\na, n, r = [0] * 99, 9, 0\n%s\n",
                   bodies[i / BOTH_LANGUAGES][i % BOTH_LANGUAGES]);
        source_path = is_c ? "mine.c" : "mine.py";
        assert_contains(build_error(source.data, (struct own_choices){0}), "no search was found");
        buf_free(&source);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nested_loops_are_a_tree),
        cmocka_unit_test(annealing_has_a_node_for_each_move),
        cmocka_unit_test(a_loop_that_only_evaluates_has_no_nodes),
        cmocka_unit_test(other_loops_are_no_search),
    };
    return cmocka_run_group_tests(tests, NULL, release);
}
