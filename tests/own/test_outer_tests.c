/* The switches outside a user's search: the tests in its helpers, and those that come before it. */
#include "front.h"

/* main() calls the helper too, where the first of its tests holds. */
static const char *const queens[] = {
    "#include <stdio.h>\n"
    "int n, found, q[12];\n"
    "int safe(int r, int c) {\n"
    "  for (int i = 0; i < r; i++)\n"
    "    if (q[i] == c || i + q[i] == r + c || i - q[i] == r - c) return 0;\n"
    "  return 1;\n"
    "}\n"
    "void place(int r) {\n"
    "  if (r == n) { found++; return; }\n"
    "  for (int c = 0; c < n; c++)\n"
    "    if (safe(r, c)) q[r] = c, place(r + 1);\n"
    "}\n"
    "int main() { scanf(\"%d\", &n); int s = safe(1, 0); place(0); printf(\"%d %d\\n\", s, found); "
    "}\n",

    "n = int(input())\n"
    "found, q = 0, [0] * n\n"
    "def safe(r, c):\n"
    "  for i in range(r):\n"
    "    if q[i] == c or i + q[i] == r + c or i - q[i] == r - c: return 0\n"
    "  return 1\n"
    "def place(r):\n"
    "  global found\n"
    "  if r == n: found += 1; return\n"
    "  for c in range(n):\n"
    "    if safe(r, c): q[r] = c; place(r + 1)\n"
    "s = safe(1, 0); place(0); print(s, found)\n"};

static void the_tests_of_a_helper_are_switches(void **state)
{
    for (int language = 0; language < BOTH_LANGUAGES; language++) {
        const struct own_outline *outline = build_in(language, queens);
        assert_string_equal(
            switches(),
            "5 q[i] == c: skips, for 5; 5 i + q[i] == r + c: skips, for 5; "
            "5 i - q[i] == r - c: skips, for 5; 9 r == n: returns, goal; 11 safe(r, c): skips; ");

        /* Knuth's tree of 8 queens has 2,057 nodes, and all but the 92 solutions try 8 columns. */
        const struct own_totals *totals = &run("8", (struct own_plan){0})->latest;
        assert_output("0 92\n");
        assert_int_equal(totals->nodes, 2057);
        assert_int_equal(own_firings(outline, totals->fired, 4), 8 * (2057 - 92) - 2056);
        assert_int_equal(totals->fired[4], 0);

        /* A test that is off is off for every caller. */
        assert_int_equal(run("4", (struct own_plan){.off = RULE(2) | RULE(3)})->latest.nodes,
                         1 + 4 + 12 + 24 + 24);
        run("4", (struct own_plan){.off = RULE(1) | RULE(2) | RULE(3)});
        assert_output("1 256\n");
        totals = &run("4", (struct own_plan){.off = RULE(5)})->latest;
        assert_output("0 256\n");
        assert_int_equal(own_firings(outline, totals->fired, 4), 0);

        /* A cut has the move of the search, and the operands of the helper. */
        run("4", (struct own_plan){.to = 5, .last = 5});
        assert_contains(steps(), "e(r=0||) e(r=1|c=0|) c(|c=0|q[i]=0, ");
        assert_contains(steps(), "e(r=2|c=2|) ");
        assert_parts_match_whole(language == IN_C ? "9" : "8", 2 * (uint64_t)ALL_STEPS);
        assert_quick_agrees("5", RULE(1) | RULE(3) | RULE(5));
    }
}

static const char *const walk[] = {"#include <stdio.h>\n"
                                   "int seen[9], ways;\n"
                                   "int blocked(int x) { return x > 8 || seen[x]; }\n"
                                   "int fits(int x) { if (x % 4 && x != 5) return 1; return 0; }\n"
                                   "void go(int x) {\n"
                                   "  ways++; seen[x] = 1;\n"
                                   "  for (int y = x + 1; y < x + 3; y++) {\n"
                                   "    if (blocked(y) || !fits(y)) continue;\n"
                                   "    go(y);\n"
                                   "  }\n"
                                   "}\n"
                                   "int main() { go(0); printf(\"%d\\n\", ways); }\n",

                                   "seen = [0] * 9\n"
                                   "def blocked(x):\n"
                                   "  return x > 8 or seen[x]\n"
                                   "def fits(x):\n"
                                   "  if x % 4 and x != 5: return True\n"
                                   "  return False\n"
                                   "def go(x):\n"
                                   "  seen[x] = 1\n"
                                   "  for y in (x + 1, x + 2):\n"
                                   "    if blocked(y) or not fits(y): continue\n"
                                   "    go(y)\n"
                                   "go(0); print(sum(seen))\n"};

static void a_helper_may_return_its_tests_either_way_round(void **state)
{
    for (int language = 0; language < BOTH_LANGUAGES; language++) {
        build_in(language, walk);
        assert_contains(switches(), "3 x > 8: continues, for 5; 3 seen[x]: continues, for 5; ");
        assert_contains(switches(), " x != 5: continues, for 6; ");
        /* It reaches 0, 1, 2 and 3. If 5 is allowed, it also reaches 5, 6 and 7. */
        assert_int_equal(run("", (struct own_plan){0})->latest.nodes, 4);
        assert_int_equal(run("", (struct own_plan){.off = RULE(4)})->latest.nodes, 7);
        assert_output("7\n");
    }
}

static const char *const lengths[] = {
    "#include <stdio.h>\n"
    "int n, done[9];\n"
    "void fill(int k) { if (k == 0) return; done[k]++; fill(k - 1); fill(k - 1); }\n"
    "int main() {\n"
    "  while (scanf(\"%d\", &n) == 1) {\n"
    "    if (n == 0) break;\n"
    "    for (int length = 1; length <= n; length++) {\n"
    "      if (n % length) continue;\n"
    "      if (done[length] > n) continue;\n"
    "      fill(1);\n"
    "    }\n"
    "  }\n"
    "}\n",

    "done = [0] * 9\n"
    "def fill(k):\n"
    "  if k == 0: return\n"
    "  done[k] += 1; fill(k - 1); fill(k - 1)\n"
    "while n := int(input()):\n"
    "  if n == 0: break\n"
    "  for length in range(1, n + 1):\n"
    "    if n % length: continue\n"
    "    if done[length] > n: continue\n"
    "    fill(1)\n"};

static void a_test_before_the_search_is_a_switch_if_it_prunes(void **state)
{
    for (int language = 0; language < BOTH_LANGUAGES; language++) {
        build_in(language, lengths);
        assert_string_equal(switches(), "3 k == 0: returns; 8 n % length: no search; ");
        /* 6 has four divisors, and each search has three nodes. */
        assert_int_equal(run("6\n0\n", (struct own_plan){.to = ALL_STEPS})->latest.nodes, 4 * 3);
        assert_contains(steps(), "b(||) c(|length=4|n=6, length=4) c(|length=5|n=6, length=5) e(");
        assert_int_equal(run("6\n0\n", (struct own_plan){.off = RULE(2)})->latest.nodes, 6 * 3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tests_of_a_helper_are_switches),
        cmocka_unit_test(a_helper_may_return_its_tests_either_way_round),
        cmocka_unit_test(a_test_before_the_search_is_a_switch_if_it_prunes),
    };
    return cmocka_run_group_tests(tests, NULL, release);
}
