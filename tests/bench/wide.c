/* wide.c: every problem through solve, compare, export and the screen, on random inputs. */
#include "bench.h"
#include "child.h"
#include "problems/registry.h"

#include <math.h>
#include <stdio.h>

enum { INPUTS = 3, PATIENCE_SECONDS = 10, BAD_INPUT = 1 };
/* `compare` and an export stop counting by the clock, after about four seconds and one. */
enum { SOLVE_GOAL = 1000, COMPARE_GOAL = 6000, EXPORT_GOAL = 2000, START_GOAL = 100 };

/* Ten times the judge's input, or the most that is accepted. The other problems refuse much more
 * than the judge's, or grow exponentially with it. */
static const struct {
    const struct problem *problem;
    int size;
} enlarged[] = {{&problem_knapsack, 1000},      {&problem_grid, 1620},
                {&problem_circuit, 1000},       {&problem_exact_cover, 1580},
                {&problem_landscape, 10000},    {&problem_tsp, 1000},
                {&problem_balance_point, 10000}};

static void print_time(struct cost cost, double goal)
{
    print_figure(cost.status < 0 ? INFINITY : cost.time, goal);
}

static void measure(const struct problem *problem, int size)
{
    struct cost worst = {0};
    uint64_t hardest = 1;
    for (uint64_t seed = 1; seed <= INPUTS; seed++) {
        const char *path = write_random_input(problem, size, seed);
        struct cost cost =
            child_run(FORMAT("solve %s %s", problem->id, path), PATIENCE_SECONDS, NULL);
        if (cost.status == BAD_INPUT)
            give_up(problem->id);
        if (cost.time > worst.time) {
            worst = cost;
            hardest = seed;
        }
    }
    const char *subject = FORMAT("%s %s", problem->id, write_random_input(problem, size, hardest));
    struct child child;
    printf("%-18s%6d", problem->id, size);
    print_time(worst, size > problem->sizes.most ? 10 * SOLVE_GOAL : SOLVE_GOAL);
    print_time(child_run(FORMAT("compare %s", subject), PATIENCE_SECONDS, NULL), COMPARE_GOAL);
    print_time(
        child_run(FORMAT("open %s --export text --step 1000", subject), PATIENCE_SECONDS, NULL),
        EXPORT_GOAL);
    print_figure(child_open(&child, FORMAT("open %s", subject)), START_GOAL);
    child_close(&child);
    putchar('\n');
}

void bench_wide(const char *only)
{
    printf("%-18s%6s%8s %8s %8s %8s\n", "", "size", "solve", "compare", "export", "start");
    for (int i = 0; i < problem_count; i++)
        if (is_wanted(problems[i]->id, only))
            measure(problems[i], problems[i]->sizes.most);
    for (int i = 0; i < COUNT(enlarged); i++)
        if (is_wanted(enlarged[i].problem->id, only))
            measure(enlarged[i].problem, enlarged[i].size);
}
