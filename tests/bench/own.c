/* own.c: a user's program of 10^8 nodes on the screen. */
#include "bench.h"
#include "child.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/process.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { START_GOAL = 1000, STEP_GOAL = 16, JUMP_GOAL = 3000, MEGABYTES_GOAL = 200 };
enum { STEPS = 100, JUMPS = 6, PATIENCE_SECONDS = 120 };

/* Eleven jobs for eleven people, with no bound: 108,505,112 calls. */
#define TOTAL_STEPS UINT64_C(902893345)
static const char source[] =
    "#include <cstdio>\n"
    "#include <algorithm>\n"
    "int n, cost[20][20], best = 1e9;\n"
    "bool taken[20];\n"
    "void give(int job, int sum) {\n"
    "    if (job == n) { best = std::min(best, sum); return; }\n"
    "    for (int i = 0; i < n; i++) {\n"
    "        if (taken[i]) continue;\n"
    "        taken[i] = true;\n"
    "        give(job + 1, sum + cost[job][i]);\n"
    "        taken[i] = false;\n"
    "    }\n"
    "}\n"
    "int main() {\n"
    "    scanf(\"%d\", &n);\n"
    "    for (int i = 0; i < n * n; i++) cost[i / n][i % n] = i * i % 97;\n"
    "    give(0, 0);\n"
    "    printf(\"%d\\n\", best);\n"
    "}\n";

static double megabytes_under(const char *path)
{
    struct arena arena = {0};
    struct stat status;
    double sum = stat(path, &status) ? 0 : (double)status.st_size / (1 << 20);
    for (const char **name = file_list(path, &arena); name && *name; name++)
        if (**name != '.')
            sum += megabytes_under(FORMAT("%s/%s", path, *name));
    arena_free(&arena);
    return sum;
}

struct worst {
    double jump, key, step, disk;
};

/* A jump has ended when the frames stop. A key that changes little is pressed while it goes on. */
static void time_jump(struct child *child, const char *keys, const char *folder,
                      struct worst *worst)
{
    double start = clock_seconds();
    worst->key = fmax(worst->key, child_press(child, keys));
    worst->key = fmax(worst->key, child_press(child, "x"));
    while (!child_rests(child, 0.05))
        worst->disk = fmax(worst->disk, megabytes_under(folder));
    worst->jump = fmax(worst->jump, (clock_seconds() - start) * 1000 - REST_MILLISECONDS);
    for (int i = 0; i < STEPS; i++)
        worst->step = fmax(worst->step, child_press(child, i % 3 == 2 ? LEFT : RIGHT));
    child_rests(child, PATIENCE_SECONDS);
}

void bench_own(const char *only)
{
    struct buf folder = {0};
    if (!scratch_new(&folder) ||
        !file_put(FORMAT("%s/jobs.cpp", folder.data), source, strlen(source)))
        give_up("no scratch folder");
    setenv("TMPDIR", folder.data, true);
    setenv("XDG_CACHE_HOME", folder.data, true);
    const char *open = FORMAT("open %s/jobs.cpp %s", folder.data, write_input("11\n"));
    struct child child;
    struct worst worst = {0};
    struct rng rng = {1};
    printf("%8s %8s %8s %8s %8s %8s %8s\n", "compile", "start", "jump", "key", "step", "MB",
           "disk MB");
    print_figure(child_open(&child, open), INFINITY);
    child_close(&child);
    print_figure(child_open(&child, open), START_GOAL);
    child_rests(&child, PATIENCE_SECONDS);
    time_jump(&child, END, folder.data, &worst);
    for (int i = 0; i < JUMPS; i++) {
        child_press(&child, "g");
        child_press(&child, NUM(rng_next(&rng) % TOTAL_STEPS));
        time_jump(&child, "\r", folder.data, &worst);
    }
    print_figure(worst.jump, JUMP_GOAL);
    print_figure(worst.key, STEP_GOAL);
    print_figure(worst.step, STEP_GOAL);
    print_figure(child_close(&child).megabytes, MEGABYTES_GOAL - worst.disk);
    print_figure(worst.disk, MEGABYTES_GOAL);
    putchar('\n');
    scratch_free(folder.data);
    buf_free(&folder);
}
