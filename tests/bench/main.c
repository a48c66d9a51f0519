/* main.c: bench PROGRAM screen|steps|lessons|wide|worst|own|counting|features [ROW] */
#include "bench.h"
#include "child.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char scratch[] = "/tmp/searchlab-bench-XXXXXX";
static int misses;

void print_figure(double figure, double goal)
{
    misses += figure > goal;
    printf("%8.1f%c", figure, figure > goal ? '!' : ' ');
}

bool is_wanted(const char *name, const char *only)
{
    return !only || strstr(name, only);
}

const char *write_input(const char *text)
{
    FILE *file = fopen(scratch, "w");
    if (!file || fputs(text, file) < 0 || fclose(file))
        give_up(scratch);
    return scratch;
}

const char *write_random_input(const struct problem *problem, int size, uint64_t seed)
{
    struct buf text = {0};
    struct rng rng = {seed};
    problem->random(&rng, size, &text);
    write_input(buf_text(&text));
    buf_free(&text);
    return scratch;
}

static void remove_scratch(void)
{
    unlink(scratch);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(const char *only);
    } parts[] = {{"screen", bench_screen},     {"steps", bench_steps},
                 {"lessons", bench_lessons},   {"wide", bench_wide},
                 {"worst", bench_worst},       {"own", bench_own},
                 {"counting", bench_counting}, {"features", bench_features}};
    for (int i = 0; argc >= 3 && i < COUNT(parts); i++) {
        if (strcmp(argv[2], parts[i].name) != 0)
            continue;
        if (close(mkstemp(scratch)))
            give_up(scratch);
        atexit(remove_scratch);
        setvbuf(stdout, NULL, _IOLBF, 0);
        char *program = realpath(argv[1], NULL); /* a part may change the working folder */
        child_use_program(program ? program : argv[1]);
        parts[i].run(argv[3]);
        free(program);
        printf("Figures over their goal (!): %d\n", misses);
        return misses > 0;
    }
    fputs("usage: bench PROGRAM screen|steps|lessons|wide|worst|own|features [ROW]\n", stderr);
    return 2;
}
