/* screen.c: the screen, from key to finished frame. */
#include "bench.h"
#include "child.h"
#include "lesson/course/course.h"
#include "platform/clock.h"
#include "problems/registry.h"

#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { START_GOAL = 30, STEP_GOAL = 16, JUMP_GOAL = 50, TOGGLE_GOAL = 50, BYTES_GOAL = 4096 };
enum {
    SILHOUETTE_SECONDS = 4
}; /* it may count its nodes for this long, and draws nothing meanwhile */
enum { STEPS = 300, JUMPS = 30, SWITCHES = 9, PATIENCE_SECONDS = 120 };

static const struct workload {
    const char *name, *problem, *options;
    const char *text; /* NULL for a random input of `size` */
    int size;
    bool tables; /* its memory grows with the search */
} workloads[] = {
    {"queens 14", "queens", "--algorithm dfs --off redundancy", .text = "14"},
    {"queens 16", "queens", "--algorithm dfs --off redundancy", .text = "16"},
    {"tiles IDA*", "tiles", "--algorithm idastar --set heuristic=manhattan", .size = 60},
    {"tiles patterns", "tiles", "", .text = "13 6 8 12 15 14 0 10 11 7 4 5 9 1 3 2"},
    {"cheese memo", "cheese", "--off optimality,bounds,dominated", .size = 15, .tables = true},
    {"cheese dominance", "cheese", "--off optimality,bounds", .size = 15, .tables = true},
    {"8-puzzle BFS", "eight-puzzle", "--algorithm bfs --off parity", "123456780", .tables = true},
    {"tiles two-way", "tiles", "--algorithm bidirectional --max-steps 20000000", .size = 60,
     .tables = true},
    {"grid A*", "grid", "--algorithm astar --off redundancy", .size = 512, .tables = true},
    {"circuit 0-1", "circuit", "", .size = 500, .tables = true},
    {"hockey halves", "hockey", "--algorithm mitm", .size = 40, .tables = true},
    {"four-sum halves", "four-sum", "", .size = 4000, .tables = true},
    {"queens links", "queens", "--algorithm dlx", .text = "13"},
    {"tsp annealing", "tsp", "--algorithm anneal", .size = 100},
};

struct samples {
    double values[STEPS];
    int count;
};

static int compare_values(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double percentile(struct samples *samples, int percent)
{
    qsort(samples->values, (size_t)samples->count, sizeof(double), compare_values);
    return samples->values[(samples->count - 1) * percent / 100];
}

static double jump_to(struct child *child, uint64_t step)
{
    child_press(child, "g");
    child_press(child, FORMAT("%llu", (unsigned long long)step));
    return child_press(child, "\r");
}

/* Two steps on and one back, and then the same with the cursor of a pane. */
static void time_steps(struct child *child, struct samples *times, struct samples *bytes)
{
    for (int i = 0; i < STEPS; i++) {
        bool cursor = i >= STEPS * 5 / 6;
        if (i == STEPS * 5 / 6)
            child_press(child, "\t\t");
        times->values[times->count++] = child_press(child, i % 3 == 2        ? LEFT
                                                           : cursor && i % 3 ? DOWN
                                                                             : RIGHT);
        if (!cursor)
            bytes->values[bytes->count++] = (double)child->bytes;
    }
    child_press(child, "\033");
}

static double slowest_jump(struct child *child, uint64_t steps)
{
    struct rng rng = {1};
    double worst = child_press(child, END);
    worst = fmax(worst, child_press(child, LEFT));
    for (int i = 0; i < JUMPS; i++)
        worst = fmax(worst, jump_to(child, rng_next(&rng) % steps));
    return fmax(worst, child_press(child, HOME));
}

static double slowest_toggle(struct child *child)
{
    double worst = 0;
    for (int i = 0; i < 2 * SWITCHES; i++) /* each one there and back */
        worst = fmax(worst, child_press(child, FORMAT("%d", i / 2 + 1)));
    return worst;
}

static struct cost solve(const char *subject, uint64_t *steps)
{
    struct buf out = {0};
    struct cost cost = child_run(FORMAT("solve %s --json", subject), PATIENCE_SECONDS, &out);
    json_t *result = json_loads(buf_text(&out), 0, NULL);
    *steps = (uint64_t)json_integer_value(json_object_get(result, "steps"));
    if (!*steps)
        give_up(subject);
    json_decref(result);
    buf_free(&out);
    return cost;
}

/* Writes the workload's input, and returns the arguments that name it. */
static const char *prepare(const struct workload *load, char subject[static FORMAT_SIZE])
{
    const struct problem *problem = problem_find(load->problem, NOWHERE, &(struct error){0});
    const char *path =
        load->text ? write_input(load->text) : write_random_input(problem, load->size, 1);
    return format_into(subject, "%s %s %s", load->problem, path, load->options);
}

static void measure(const struct workload *load)
{
    const char *subject = prepare(load, (char[FORMAT_SIZE]){0});
    struct child child;
    uint64_t steps;
    struct cost quiet = solve(subject, &steps);
    printf("%-16s%9s", load->name, BRIEF(steps));

    print_figure(child_open(&child, FORMAT("open %s", subject)), START_GOAL);
    child_press(&child, END);
    if (!child_rests(&child, PATIENCE_SECONDS))
        give_up("the counting does not end");
    clock_sleep(SILHOUETTE_SECONDS);
    child_rests(&child, 1); /* takes the frame with its exact counts */
    double busy = child_cpu_time(&child);
    child_rests(&child, 1);
    print_figure(child_cpu_time(&child) - busy, 1);
    print_figure(slowest_jump(&child, steps), JUMP_GOAL);
    double megabytes = child_close(&child).megabytes;

    /* A toggle starts another search, whose memory is not this one's. */
    child_open(&child, FORMAT("open %s --step %llu", subject, (unsigned long long)steps / 16));
    child_rests(&child, 0.3 + quiet.time / 8000);
    print_figure(slowest_toggle(&child), TOGGLE_GOAL);
    child_close(&child);
    print_figure(megabytes, load->tables ? 1.5 * quiet.megabytes + 32 : 64);
    printf("%8.1f\n", quiet.megabytes);
}

void bench_screen(const char *only)
{
    printf("%-16s%9s%8s %8s %8s %8s %8s %8s\n", "", "steps", "start", "idle CPU", "jump", "toggle",
           "MB", "solve MB");
    for (int i = 0; i < COUNT(workloads); i++)
        if (is_wanted(workloads[i].name, only))
            measure(&workloads[i]);
}

static void measure_steps(const struct workload *load, const char *terminal)
{
    struct samples times = {0}, bytes = {0};
    struct child child;
    child_use_terminal(terminal);
    child_open(&child, FORMAT("open %s", prepare(load, (char[FORMAT_SIZE]){0})));
    time_steps(&child, &times, &bytes);
    child_close(&child);
    print_figure(percentile(&times, 99), STEP_GOAL);
    print_figure(percentile(&bytes, 50), BYTES_GOAL);
    print_figure(percentile(&bytes, 100), INFINITY);
}

void bench_steps(const char *only)
{
    static const char *const terminals[] = {"xterm-256color", "xterm", "vt100"};
    printf("Milliseconds (99%%), median bytes and most bytes\n%-16s", "");
    for (int t = 0; t < COUNT(terminals); t++)
        printf("%26s ", terminals[t]);
    putchar('\n');
    for (int i = 0; i < COUNT(workloads); i++) {
        if (!is_wanted(workloads[i].name, only))
            continue;
        printf("%-16s", workloads[i].name);
        for (int t = 0; t < COUNT(terminals); t++)
            measure_steps(&workloads[i], terminals[t]);
        putchar('\n');
    }
}

static void measure_lesson(const char *id)
{
    struct lesson *lesson = lesson_open(id, &(struct request){0}, &(bool){0}, &(struct error){0});
    double start = 0, turn = 0, toggle = 0;
    for (int page = 0; page < lesson->page_count; page++) {
        struct child child;
        start = fmax(start, child_open(&child, FORMAT("%s --page %d", id, page + 1)));
        if (lesson->pages[page].ask) /* an open question would take the digits */
            child_press(&child, PAGE_DOWN);
        toggle = fmax(toggle, slowest_toggle(&child));
        turn = fmax(turn, child_press(&child, PAGE_DOWN));
        child_close(&child);
    }
    printf("%-24s", id);
    print_figure(start, START_GOAL);
    print_figure(turn, JUMP_GOAL);
    print_figure(toggle, TOGGLE_GOAL);
    putchar('\n');
    lesson_free(lesson);
}

void bench_lessons(const char *only)
{
    const struct course *course = course_get();
    printf("%-24s%8s %8s %8s\n", "", "start", "page", "toggle");
    for (int i = 0; i < course->count; i++)
        if (is_wanted(course->entries[i].id, only))
            measure_lesson(course->entries[i].id);
}
