/* counting.c: the time of a user's program while it is counted, against its time with plain -O2. */
#include "bench.h"
#include "child.h"
#include "own/batch.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/process.h"
#include "timeline/player.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { RATIO_GOAL = 2, TRIES = 5, PATIENCE_SECONDS = 60 };

/* Their nodes do very little work, so the counting weighs most. */
static const struct {
    const char *name, *source;
} programs[] = {
    {"subsets", "int n = 27, w[40]; long long found;\n"
                "void add(int i, int sum) {\n"
                "  if (sum > 900) return;\n"
                "  if (i == n) { found++; return; }\n"
                "  add(i + 1, sum); add(i + 1, sum + w[i]);\n"
                "}\n"
                "int main() { for (int i = 0; i < n; i++) w[i] = i * i % 89; add(0, 0); "
                "printf(\"%lld\", found); }\n"},
    {"fibonacci", "int n = 42;\n"
                  "long long f(int k) { if (k < 2) return 1; return f(k - 1) + f(k - 2); }\n"
                  "int main() { printf(\"%lld\", f(n)); }\n"},
    {"triangle", "int n = 27, a[40][40];\n"
                 "int most(int i, int j) {\n"
                 "  if (i == n) return 0;\n"
                 "  int left = most(i + 1, j), right = most(i + 1, j + 1);\n"
                 "  return a[i][j] + (left > right ? left : right);\n"
                 "}\n"
                 "int main() { for (int i = 0; i < 1600; i++) a[i / 40][i % 40] = i * i % 97; "
                 "printf(\"%d\", most(0, 0)); }\n"},
    {"pair",
     "int n = 28; long long odd;\n"
     "void b(int k, int s);\n"
     "void a(int k, int s) { if (k == n) { odd += s & 1; return; } b(k + 1, s + k); b(k + 1, s); "
     "}\n"
     "void b(int k, int s) { if (k == n) { odd++; return; } a(k + 1, s * 3); a(k + 1, s + 1); }\n"
     "int main() { a(0, 0); printf(\"%lld\", odd); }\n"},
    {"tiny", "int n = 800;\n"
             "int f(int x) { if (x < 10) return x; return f(x / 100) + f(x / 1000); }\n"
             "int main() { long long sum = 0; for (int i = 0; i < n * 100000; i++) sum += f(i % "
             "100000); printf(\"%lld\", sum); }\n"},
    {"boxes", "int n = 25, w[40], load[40], best = 40;\n"
              "void put(int i, int boxes) {\n"
              "  if (boxes >= best) return;\n"
              "  if (i == n) { best = boxes; return; }\n"
              "  for (int b = 0; b <= boxes; b++) {\n"
              "    if (load[b] + w[i] > 100) continue;\n"
              "    load[b] += w[i]; put(i + 1, boxes + (b == boxes)); load[b] -= w[i];\n"
              "  }\n"
              "}\n"
              "int main() { for (int i = 0; i < n; i++) w[i] = 45 - i; put(0, 0); printf(\"%d\", "
              "best); }\n"},
    {"queens", "int n = 13, q[20], found;\n"
               "bool safe(int r, int c) {\n"
               "  for (int i = 0; i < r; i++)\n"
               "    if (q[i] == c || q[i] + i == c + r || q[i] - i == c - r) return false;\n"
               "  return true;\n"
               "}\n"
               "void place(int r) {\n"
               "  if (r == n) { found++; return; }\n"
               "  for (int c = 0; c < n; c++) if (safe(r, c)) q[r] = c, place(r + 1);\n"
               "}\n"
               "int main() { place(0); printf(\"%d\", found); }\n"},
    {"triples",
     "int n = 1300;\n"
     "int main() {\n"
     "  int found = 0;\n"
     "  for (int a = 1; a < n; a++) for (int b = a; b < n; b++) for (int c = b; c < n; c++)\n"
     "    if (a * a + b * b == c * c) found++;\n"
     "  printf(\"%d\", found);\n"
     "}\n"},
    {"annealing", "int main() {\n"
                  "  double x = 9, best = 99;\n"
                  "  for (double t = 9; t > 1e-3; t *= 0.9999993) {\n"
                  "    double y = x + t * (rand() * 2.0 / RAND_MAX - 1), d = y * y - x * x;\n"
                  "    if (d < 0 || exp(-d / t) * RAND_MAX > rand()) x = y;\n"
                  "    best = fmin(best, x * x);\n"
                  "  }\n"
                  "  printf(\"%f\", best);\n"
                  "}\n"},
};

static double seconds_of_command(const char *folder, const char *const *argv)
{
    double start = clock_seconds();
    struct process *process =
        process_start(&(struct process_request){.argv = argv, .folder = folder});
    while (process && process_poll(process).state == PROCESS_RUNNING)
        own_job_pause();
    if (!process || process_poll(process).code)
        give_up(argv[0]);
    process_free(process);
    return clock_seconds() - start;
}

static double seconds_of_count(const struct own_program *program)
{
    const struct own_plan plan = {.marks = true, .quick = QUICK_ALL};
    struct own_job *job = own_job_run(&(struct own_input){program, "", 0, NULL}, plan);
    double seconds = job->seconds;
    if (!own_job_finished(job))
        give_up("a program did not finish");
    own_job_free(job);
    return seconds;
}

/* The run on the screen, until it has been counted to its end. */
static double seconds_of_census(struct own_program *program)
{
    struct input input;
    own_program_input(program, "", 0, &input);
    struct setup setup = setup_new(&program->problem, program->problem.methods);
    double start = clock_seconds();
    struct player *player = player_new(run_start(&setup, input.instances[0], true), NO_FLOOR);
    while (timeline_count(player->timeline))
        continue;
    double seconds = clock_seconds() - start;
    if (timeline_lead(player->timeline)->status != RUN_COMPLETE)
        give_up("a program did not finish");
    player_free(player);
    input_free(&input);
    return seconds;
}

static void time_program(const char *folder, const char *compiler, const struct buf *source)
{
    struct error err;
    struct own_program *program =
        own_program_of_text("plain.cpp", source->data, source->length,
                            (struct own_choices){.seconds = PATIENCE_SECONDS}, &err);
    if (!own_program_wait(program, &err) ||
        !file_put(FORMAT("%s/plain.cpp", folder), source->data, source->length))
        give_up("a program could not be built");
    seconds_of_command(folder, (const char *[]){compiler, "-O2", "plain.cpp", "-o", "plain", NULL});
    double plain = INFINITY, quick = INFINITY, screen = INFINITY;
    for (int i = 0; i < TRIES; i++) {
        plain = fmin(
            plain, seconds_of_command(folder, (const char *[]){FORMAT("%s/plain", folder), NULL}));
        quick = fmin(quick, seconds_of_count(program));
        screen = fmin(screen, seconds_of_census(program));
    }
    print_figure(plain * 1000, INFINITY);
    print_figure(quick / plain, RATIO_GOAL);
    print_figure(screen / plain, RATIO_GOAL);
    own_program_free(program);
}

void bench_counting(const char *only)
{
    struct buf folder = {0}, compiler = {0}, source = {0};
    if (!scratch_new(&folder) || !process_find("g++", &compiler))
        give_up("no scratch folder, or no g++");
    setenv("XDG_CACHE_HOME", folder.data, true);
    printf("%-10s%8s %8s %8s\n", "", "plain ms", "counted", "screen");
    for (int i = 0; i < COUNT(programs); i++) {
        if (!is_wanted(programs[i].name, only))
            continue;
        buf_cut(&source, 0);
        buf_printf(&source, "#include <cmath>\n#include <cstdio>\n#include <cstdlib>\n%s",
                   programs[i].source);
        printf("%-10s", programs[i].name);
        time_program(folder.data, compiler.data, &source);
        putchar('\n');
    }
    scratch_free(folder.data);
    buf_free(&folder);
    buf_free(&compiler);
    buf_free(&source);
}
