/* C and C++ programs: what is found in them, and what their instrumented copies report. */
#include "front.h"

#include "base/rng.h"
#include "own/c/instrument.h"
#include "platform/cache.h"
#include "platform/file.h"

#define QUEENS                                                                                     \
    "#include <stdio.h>\n"                                                                         \
    "#define FOR(i, n) for (int i = 0; i < (n); i++)\n"                                            \
    "#define TAKEN col[c]\n"                                                                       \
    "int n, found, col[12], diagonal[2][24];\n"                                                    \
    "int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }\n"                                    \
    "int place(int r) {\n"                                                                         \
    "  if (r == n) return found += gcd(1, r);\n"                                                   \
    "  FOR(c, n) {\n"                                                                              \
    "    if (TAKEN || diagonal[0][r + c] + diagonal[1][r - c + n]) continue;\n"                    \
    "    col[c] = diagonal[0][r + c] = diagonal[1][r - c + n] = 1;\n"                              \
    "    place(r + 1);\n"                                                                          \
    "    col[c] = diagonal[0][r + c] = diagonal[1][r - c + n] = 0;\n"                              \
    "  }\n"                                                                                        \
    "  return -1;\n"                                                                               \
    "}\n"                                                                                          \
    "int main() { scanf(\"%d\", &n); place(0); printf(\"%d\\n\", found); }\n"

/* Each search visits the numbers from 1 to 7 as a binary tree. */
#define CHILDREN "for (int y = 2 * x; y < 2 * x + 2; y++) if (y < 8) "
#define ARRAY_QUEUES                                                                               \
    "struct node { int x, up; } nodes[9]; int q[9], up[9], h, t;\n"                                \
    "typedef struct { int at[5], front, rear; } Ring;\n"                                           \
    "void put(Ring *r, int x) { r->at[r->rear] = x; r->rear = (r->rear + 1) % 5; }\n"              \
    "int get(Ring *r) { int x = r->at[r->front]; r->front = (r->front + 1) % 5; return x; }\n"     \
    "int is_empty(Ring *r) { return r->front == r->rear; }\n"                                      \
    "void a() { int h = 0, t = -1; q[++t] = 1; while (h <= t) { int x = q[h++];" CHILDREN          \
    "q[++t] = y; } }\n"                                                                            \
    "void b() { int h = 0, t = 1; q[1] = 1; do { h++; int x = q[h];" CHILDREN                      \
    "{ t++; q[t] = y; up[t] = x; } } while (h < t); }\n"                                           \
    "void c() { nodes[t].x = 1; t++; while (h < t) { int x = nodes[h].x;" CHILDREN                 \
    "{ nodes[t].x = y; nodes[t].up = x; t++; } h++; } }\n"                                         \
    "void d() { Ring r = {{0}}; put(&r, 1); while (!is_empty(&r)) { int x = get(&r);" CHILDREN     \
    "put(&r, y); } }\n"                                                                            \
    "int main() { a(); b(); c(); d(); }\n"
#define LIBRARY_QUEUES                                                                             \
    "#include <queue>\nusing namespace std;\nint next[2], two = next[0] + 2;\n"                    \
    "void a() { struct N { int x; }; queue<N> q; q.push({1}); while (q.size()) {"                  \
    "int x = q.front().x;" CHILDREN "q.push({y}); q.pop(); } }\n"                                  \
    "void b() { priority_queue<pair<int, int>> q; q.push({-1, 1}); while (!q.empty()) {"           \
    "auto [key, x] = q.top(); q.pop();" CHILDREN "q.emplace(-y, y); } }\n"                         \
    "void c() { queue<int> q, up; q.push(1); up.push(0); for (int left = 7; left--;) {"            \
    "int x = q.front(); q.pop(); up.pop();" CHILDREN "{ q.push(y); up.push(x); } } }\n"            \
    "int main() { a(); b(); c(); }\n"

static void queens_are_counted_and_switched(void **state)
{
    for (int cpp = 0; cpp < 2; cpp++) {
        source_path = cpp ? "mine.cpp" : "mine.c";
        const struct own_outline *outline = build(QUEENS);
        assert_string_equal(outline->others[0].name, "gcd");
        assert_string_equal(switches(),
                            "7 r == n: returns, goal; 9 TAKEN: continues; "
                            "9 diagonal[0][r + c] + diagonal[1][r - c + n]: continues; ");
        assert_true(outline->variables[0].changes && !outline->variables[0].undone);
        assert_true(outline->variables[1].undone);

        /* Knuth gives this size for the tree of 8 queens. Without the diagonals, the nodes are the
         * partial permutations. */
        assert_int_equal(run("8", (struct own_plan){0})->latest.nodes, 2057);
        assert_output("92\n");
        assert_int_equal(run("4", (struct own_plan){.off = RULE(3)})->latest.nodes,
                         1 + 4 + 12 + 24 + 24);

        run("4", (struct own_plan){.to = 4, .last = 4, .flip = 4, .flipped_rule = 3});
        assert_string_equal(steps(), "e(r=0||) e(r=1|c=0|) c(|c=0|col[c]=1, c=0) e(r=2|c=1|) ");
        assert_contains(cells(1), "0,0=1 1,0=1 2,0=0");
        assert_int_equal(job->recording.steps[2].looked_at.variable, 1);
    }
    assert_parts_match_whole("9", 2 * (uint64_t)ALL_STEPS);
}

static void assert_queue(const char *source, const char *name, const char *first_steps)
{
    assert_string_equal(build_error(source, (struct own_choices){.function = name}), "");
    const struct own_recording *recording = run("", (struct own_plan){.to = ALL_STEPS});
    assert_output("");
    assert_contains(steps(), first_steps);
    assert_int_equal(recording->latest.nodes, 7);
    assert_int_equal(recording->latest.fired[0], 8);
    uint32_t size = 0;
    for (const struct own_step *step = recording->steps;
         step < recording->steps + recording->step_count; step++) {
        size = size + (step->kind == 'p') - (step->kind == 'o');
        assert_true(step->kind == 'c' || step->size == size);
        assert_true(step->kind != 'o' || step->link >= 0);
    }
    assert_int_equal(size, 0);
}

static void every_kind_of_queue_is_counted(void **state)
{
    source_path = "mine.c";
    assert_queue(ARRAY_QUEUES, "a", "p(1||) o(1||) p(2|y=2|)");
    assert_queue(ARRAY_QUEUES, "b", "o(q=1, up=0||) p(q=2, up=1|y=2|)");
    assert_queue(ARRAY_QUEUES, "c", "o(x=1, up=0||) p(x=2, up=1|y=2|)");
    assert_queue(ARRAY_QUEUES, "d", "p(1||) o(1||) p(2|y=2|)");
    source_path = "mine.cpp";
    assert_queue(LIBRARY_QUEUES, "a", "p(x=1||) o(x=1||) p(x=2|y=2|)");
    assert_queue(LIBRARY_QUEUES, "b", "p(-2, 2|y=2|)");
    assert_int_equal(own_outline(program)->order, ORDER_PRIORITY);
    assert_queue(LIBRARY_QUEUES, "c", "o(q=1, up=0||) p(q=2, up=1|y=2|)");
}

static void a_lambda_reports_its_captures_and_its_endings(void **state)
{
    source_path = "really-cpp.c";
    build("#include <cstdio>\n#include <cstdlib>\n#include <vector>\n"
          "int main() {\n"
          "  int how = getchar();\n"
          "  std::vector<int> path;\n"
          "  auto dfs = [&](auto &self, int k, std::pair<char, bool> tag) -> double {\n"
          "    if (k < 2) { path.push_back(k + 5); self(self, k + 1, tag); path.pop_back(); return "
          "0.5; }\n"
          "    if (how == 'd') return self(self, k + 1, tag);\n"
          "    printf(\"so far\");\n"
          "    if (how == 'x') exit(3);\n"
          "    if (how == 'm') path.resize(1ul << 50);\n"
          "    while (how == 'l') rand();\n"
          "    return how == 't' ? path.at(9) : how == 's' ? *(volatile int *)8 : 1;\n"
          "  };\n"
          "  dfs(dfs, 0, {'a', true});\n"
          "}\n");
    run("x", (struct own_plan){.to = ALL_STEPS});
    assert_output("so far");
    assert_contains(steps(), "e(k=2, tag=('a', true)||)");
    assert_string_equal(cells(0), "0,0=5 1,0=6 ");
    run("", (struct own_plan){.to = ALL_STEPS});
    assert_string_equal(cells(0), "");
    uint32_t at = job->recording.steps[job->recording.step_count - 1].items;
    assert_string_equal(own_next_item(&job->recording, &at, 'r').value, "0.5");

    assert_string_equal(run("t", (struct own_plan){0})->cause, "std::out_of_range");
    assert_string_equal(run("s", (struct own_plan){0})->cause, "SIGSEGV");
    assert_int_equal(job->recording.last_line, 14);
    assert_int_equal(job->recording.depth, 3);
    assert_string_equal(buf_text(&job->output), "so far");
    assert_int_equal(run("m", (struct own_plan){0})->ending, ENDING_MEMORY);
    assert_int_equal(run("l", (struct own_plan){.seconds = 0.05})->ending, ENDING_TIME);
    assert_int_equal(job->recording.last_line, 13);
    assert_int_equal(run("d", (struct own_plan){.deepest = 40})->depth, 40);
    assert_int_equal(run("d", (struct own_plan){0})->ending, ENDING_STACK);
}

static void files_clocks_and_the_shell_are_replaced(void **state)
{
    struct buf text = {0};
    buf_printf(&text,
               "\xEF\xBB\xBF#include <chrono>\r\n#include <cstdlib>\r\n#include "
               "<ctime>\r\n#include <fstream>\r\n"
               "#define F \"%s\" // \xD6\xD0\xCE\xC4\r\n"
               "int signal, read, write;\r\n"
               "int main() {\r\n"
               "  std::ifstream in(F \"/a\"); std::ofstream out; out.open(F \"/b\");\r\n"
               "  in >> read; out << read << ' ' << std::flush; system(\"mkdir \" F \"/c\");\r\n"
               "  while (clock() < CLOCKS_PER_SEC / 100) {}\r\n"
               "  auto now = std::chrono::system_clock::now();\r\n"
               "  fprintf(fopen(F \"/d\", \"w\"), \"%%d\", "
               "(int)(std::chrono::system_clock::to_time_t(now) - std::time(0)));\r\n"
               "  freopen(F \"/e\", \"w\", stderr); fputs(\"log\", stderr);\r\n"
               "  out << time(0) %% 1000 << ' ';\r\n"
               "}\r\n",
               folder_path());
    source_path = "mine.cpp";
    assert_string_equal(build_error(text.data, (struct own_choices){.plain = true}), "");
    run("42", (struct own_plan){.seed = 7});
    assert_output("42 7 0");
    assert_int_equal(folder_count("*"), 0);
    buf_free(&text);
}

static void faults_are_explained(void **state)
{
    const struct own_choices usual = {0};
    source_path = "mine.c";
    assert_contains(build_error("int f(int k) { return f(k); }\nint main() { f(; }\n", usual),
                    "does not compile");
    assert_int_equal(program->build->error.line, 2);
    assert_contains(buf_text(&program->build->log), "mine.c:2:");
    assert_contains(build_error("int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }\n"
                                "int main() { return gcd(4, 6); }\n",
                                usual),
                    "no search was found");
    assert_contains(build_error(QUEENS, (struct own_choices){.function = "dfs"}), "place, gcd");
}

static void a_quick_run_counts_the_same(void **state)
{
    source_path = "mine.c";
    assert_true(build(QUEENS)->has_quick_version);
    assert_quick_agrees("6", RULE(2) | RULE(3));

    /* It has two functions, a default in a prototype, a static, a look at the clock and an exit. */
    source_path = "mine.cpp";
    assert_true(
        build(
            "#include <cstdio>\n#include <cstdlib>\n#include <ctime>\n"
            "void even(int k, int sum = 0);\n"
            "static void odd(int k, int &sum) { if (sum % 3) even(k + 1, sum + k); even(k + 1); }\n"
            "void even(int k, int sum) {\n"
            "  static int leaves;\n"
            "  if (k > 30) { if (++leaves > 5000) printf(\"%ld\", (long)clock()), exit(0); return; "
            "}\n"
            "  even(k + 2); odd(k + 1, ++sum);\n"
            "}\n"
            "int main() { even(0); }\n")
            ->has_quick_version);
    assert_quick_agrees("", RULE(1));

    assert_true(build("class Paths { int n = 9; public: int count(int k = 0) const; };\n"
                      "int Paths::count(int k) const { if (k > n) return 1; return count(k + 1) + "
                      "count(k + 2); }\n"
                      "int main() { return Paths().count() != 144; }\n")
                    ->has_quick_version);
    assert_quick_agrees("", 0);

    /* The first function calls one that is defined after it, and whose type comes in between. */
    assert_true(build("struct Step; int odd(int k, Step *step);\n"
                      "int even(int k, Step *step) { if (k > 9) return 1; return odd(k + 1, step) "
                      "+ even(k + 2, step); }\n"
                      "struct Step { int size; } one = {1};\n"
                      "int odd(int k, Step *step) { if (k > 9) return 1; return even(k + "
                      "step->size, step) + odd(k + 2, step); }\n"
                      "int main() { return even(0, &one) != 144; }\n")
                    ->has_quick_version);
    assert_quick_agrees("", 0);
    assert_int_equal(job->recording.latest.nodes, 2 * 144 - 1);

    static const char *const lambdas[] = {
        "auto f = [&](auto &&f, int k) -> int { if (k > n) return 1; return f(f, k + 1) + f(f, k + "
        "2); }; n = f(f, 0);",
        "std::function<void(int)> f = [&](int k) { if (k > n) return; f(k + 1); f(k + 2); }; "
        "f(0);"};
    for (int i = 0; i < COUNT(lambdas); i++) {
        struct buf source = {0};
        buf_printf(&source, "#include <functional>\nint main() { int n = 9; %s }", lambdas[i]);
        assert_true(build(source.data)->has_quick_version);
        buf_free(&source);
        assert_quick_agrees("", 0);
        assert_int_equal(job->recording.latest.nodes, 2 * 144 - 1); /* 144 is a Fibonacci number */
    }

    /* The timer reports the progress of a run that does not end. */
    build("int f(int k) { if (k > 99) return 1; return f(k + 1) + f(k + 2); }\n"
          "int main() { return f(0); }\n");
    const struct own_recording *recording =
        run("", (struct own_plan){.seconds = 0.2, .marks = true, .quick = QUICK_ALL});
    assert_int_equal(recording->ending, ENDING_TIME);
    assert_true(recording->totals_count > 1 &&
                recording->totals[0].nodes < recording->latest.nodes);
}

static void a_second_opening_does_not_compile(void **state)
{
    /* Only the second dialect of C takes these names, so the first attempt fails. */
    const char *source = "int restrict, export;\n"
                         "int f(int k) { return k < 2 ? 1 : f(k - 1) + f(k - 2); }\n"
                         "int main() { return f(5); }\n";
    char *usual = getenv("XDG_CACHE_HOME") ? xstrdup(getenv("XDG_CACHE_HOME")) : NULL;
    source_path = "mine.c";
    setenv("XDG_CACHE_HOME", folder_path(), 1);
    for (int i = 0; i < 2; i++) {
        build(source);
        assert_int_equal(file_exists(own_build_path(program->build, "copy.c")), !i);
        assert_int_equal(run("", (struct own_plan){0})->latest.nodes, 15);
    }

    struct buf bytes = {0};
    for (int i = 0; i < CACHE_ENTRIES + 5; i++)
        cache_put(FORMAT("n-%d", i), "abc", 3);
    assert_int_equal(folder_count("searchlab/n-*"), CACHE_ENTRIES);
    assert_false(cache_get("n-0", &bytes));
    assert_true(cache_get("n-9", &bytes));
    assert_string_equal(bytes.data, "abc");
    buf_free(&bytes);
    folder_write("searchlab/n-9", "damaged, and long enough to hold a hash");
    assert_false(cache_get("n-9", &bytes));
    buf_free(&bytes);

    setenv("XDG_CACHE_HOME", IN_FOLDER("searchlab/n-9"), 1); /* It is no folder. */
    build(source);
    if (usual)
        setenv("XDG_CACHE_HOME", usual, 1);
    else
        unsetenv("XDG_CACHE_HOME");
    free(usual);
}

/* Reads a text that needs no preprocessing, and lists its switches. Nothing is compiled. */
static const char *read_only(const char *text, struct buf *out)
{
    struct own_source source = {.path = "mine.cpp", .bytes = text, .text = text};
    struct buf preprocessed = {0}, copy = {0};
    struct own_outline outline;
    struct arena arena = {0};
    struct error err;
    buf_add(&preprocessed, text);
    buf_cut(out, 0);
    if (instrument(&(struct instrument_request){&source, &preprocessed, true, true}, &outline,
                   &arena, &copy, &err))
        buf_printf(out, "%s:", outline.functions[0].name);
    for (int i = 0; i < outline.condition_count; i++)
        buf_printf(out, " %s%s%s;", outline.conditions[i].fires_if_false ? "not " : "",
                   outline.conditions[i].text, outline.conditions[i].is_goal ? ", goal" : "");
    buf_free(&preprocessed);
    buf_free(&copy);
    arena_free(&arena);
    return buf_text(out);
}

static void only_conditions_that_skip_a_call_are_switches(void **state)
{
    static const char *const cases[][2] = {
        {"if (a && f(1) && b) return 1;", "f: not a;"},
        {"if (a) f(1); else f(2);", "f:"},
        {"if (a) return f(1); f(2);", "f:"},
        {"if (a) b++; else if (c) f(1);", "f: a, goal; not c;"},
        {"f(1); if (a) return 0;", "f:"},
        {"if (a) { if (b) return 0; return 1; } f(1);", "f: a, goal;"},
        {"for (;a && b;) { f(1); if (c) continue; if (x) break; }", "f: not b; x;"},
        {"for (;;) { switch (a) { case 1: if (b) break; } f(1); }", "f:"},
        {"if (x < 0 || y < 0 || x >= a || y >= b || c) return 0; f(1);",
         "f: x < 0 || y < 0 || x >= a || y >= b; c;"},
        {"if (a && b || c) f(1);", "f: not a && b || c;"},
    };
    struct buf text = {0};
    for (int i = 0; i < COUNT(cases); i++) {
        buf_cut(&text, 0);
        buf_printf(&text, "int a, b, c, x, y; int f(int k) { %s } int main() { f(0); }",
                   cases[i][0]);
        assert_string_equal(read_only(text.data, &digest), cases[i][1]);
    }
    buf_cut(&text, 0);
    buf_add(&text, "void f(int k) {");
    for (int i = 0; i < MAX_CONDITIONS; i++)
        buf_printf(&text, "if (k == %d || k == -1) return;", i);
    buf_add(&text, "f(k + 1); } int main() { f(0); }");
    assert_contains(read_only(text.data, &digest),
                    FORMAT("k == %d || k == -1;", MAX_CONDITIONS - 1));
    buf_free(&text);
}

static void a_grid_that_is_only_read_is_watched_last(void **state)
{
    source_path = "mine.c";
    const struct own_outline *outline =
        build("int cost[9][9], turn[2][2] = {{0, 1}, {1, 0}}, list[9], best;\n"
              "void f(int k, int sum) {\n"
              "    sum += cost[k][turn[k & 1][0]] + list[k];\n"
              "    if (k == 3) { best = sum; return; }\n"
              "    f(k + 1, sum); f(k + 1, 0);\n"
              "}\n"
              "int main(void) { f(0, 0); }\n");
    assert_int_equal(outline->variable_count, 2);
    assert_string_equal(outline->variables[1].name, "cost");
    assert_false(outline->variables[1].changes);
}

static void a_pruning_that_counts_itself_is_no_goal(void **state)
{
    static const char *const cases[][2] = {
        {"if (k == n) { total++; return; }", "f: k == n, goal;"},
        {"if (k > n) { total++; return; }", "f: k > n, goal;"},
        {"if (k >= best) { total++; return; }", "f: k >= best;"},
        {"if (k < best) { best = k; return; }", "f: k < best, goal;"},
        {"if (k > n && k <= best) { total++; return; }", "f: k > n && k <= best, goal;"},
        {"if (seen[k]) { total++; return; } seen[k] = 1;", "f: seen[k];"},
        {"if (seen[k] >= n) { total++; return; } seen[k + 1] = k;", "f: seen[k] >= n, goal;"},
        {"if (memo.count(k)) { total++; return; } memo[k] = 1;", "f: memo.count(k);"},
        {"if (k > n) { total++; return; } if (k >= best) { total++; return; }",
         "f: k > n; k >= best;"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct buf text = {0};
        buf_printf(&text,
                   "int n, total, best, seen[9]; map<int, int> memo;"
                   "void f(int k) { %s best = k; f(k + 1); } int main() { f(0); }",
                   cases[i][0]);
        assert_string_equal(read_only(text.data, &digest), cases[i][1]);
        buf_free(&text);
    }
}

/* The reader sees a source before the compiler has checked it. */
static void damaged_sources_are_survived(void **state)
{
    const char *const sources[] = {QUEENS, ARRAY_QUEUES, LIBRARY_QUEUES};
    struct rng rng = {1};
    for (int i = 0; i < 600; i++) {
        char *text = xstrdup(sources[i % COUNT(sources)]);
        int length = (int)strlen(text);
        for (int k = 0; k < 4; k++) {
            char *at = &text[rng_between(&rng, 0, length - 1)],
                 byte = text[rng_between(&rng, 0, length - 1)];
            if (!strchr("()[]{}", *at) && !strchr("()[]{}", byte))
                *at = byte;
        }
        read_only(text, &digest);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(queens_are_counted_and_switched),
        cmocka_unit_test(every_kind_of_queue_is_counted),
        cmocka_unit_test(a_lambda_reports_its_captures_and_its_endings),
        folder_test(files_clocks_and_the_shell_are_replaced),
        cmocka_unit_test(faults_are_explained),
        cmocka_unit_test(a_quick_run_counts_the_same),
        folder_test(a_second_opening_does_not_compile),
        cmocka_unit_test(only_conditions_that_skip_a_call_are_switches),
        cmocka_unit_test(a_grid_that_is_only_read_is_watched_last),
        cmocka_unit_test(a_pruning_that_counts_itself_is_no_goal),
        cmocka_unit_test(damaged_sources_are_survived),
    };
    return cmocka_run_group_tests(tests, NULL, release);
}
