/* features.c: printed programs, a user's program, handouts and homework, through the commands. */
#include "bench.h"
#include "child.h"
#include "platform/file.h"
#include "platform/process.h"

#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 60, FEW_STUDENTS = 30, MANY_STUDENTS = 300 };

/* They run in a scratch folder, in this order. The first use of a program compiles it. */
static const struct {
    const char *arguments;
    double goal;
    const char *saved_as;
} commands[] = {
    {"code queens --off rotation", 50, "queens.cpp"},
    {"code queens --off rotation --on m1-no-undo", 50, "wrong.cpp"},
    {"why queens.cpp 8.in", 5000, NULL},
    {"why queens.cpp 8.in", 1000, NULL},
    {"why queens.cpp 16.in", 10000, NULL},
    {"compare queens.cpp 8.in", 6000, NULL},
    {"open queens.cpp 8.in --export svg --step 1000", 2000, NULL},
    {"stress wrong.cpp --against queens", 10000, NULL},
    {"backtracking --export html", 1000, NULL},
    {"class-0 --export html", 5000, NULL},
    {"class-1 --export html", 5000, NULL},
    {"class-2 --export html", 5000, NULL},
    {"class-3 --export html", 5000, NULL},
    {"class-4 --export html", 5000, NULL},
    {"practice sticks --seed 7 --export html", 1000, NULL},
    {"hand-in Ann week.yaml", 100, NULL},
    {"report few", 1000, NULL},
    {"report many", 1000, NULL},
    {"report many --csv", 1000, NULL},
};

static void put(const char *path, const char *text)
{
    if (!file_put(path, text, strlen(text)))
        give_up(path);
}

static void answer_at_random(json_t *hand_in, struct rng *rng)
{
    json_t *tasks = json_object_get(hand_in, "tasks");
    for (size_t i = 0; i < json_array_size(tasks); i++) {
        json_t *questions = json_object_get(json_array_get(tasks, i), "questions");
        for (size_t k = 0; k < json_array_size(questions); k++) {
            json_t *question = json_array_get(questions, k);
            const char *mark = rng_between(rng, 0, 2) ? "right" : "wrong";
            json_object_set_new(question, "mark", json_string(mark));
            json_object_set_new(question, "answer", json_string(NUM(rng_between(rng, 1, 4))));
            json_object_set(question, "at", json_object_get(hand_in, "at"));
        }
    }
}

static void write_hand_ins(const char *blank, const char *folder, int students)
{
    struct rng rng = {1};
    json_t *hand_in = json_loads(blank, 0, NULL);
    if (!hand_in || mkdir(folder, S_IRWXU))
        give_up(folder);
    for (int i = 0; i < students; i++) {
        json_object_set_new(hand_in, "name", json_string(FORMAT("Student %d", i)));
        json_object_set_new(hand_in, "id", json_string(FORMAT("%016x", (unsigned)i + 1)));
        answer_at_random(hand_in, &rng);
        if (json_dump_file(hand_in, FORMAT("%s/%d.txt", folder, i), JSON_ENSURE_ASCII))
            give_up(folder);
    }
    json_decref(hand_in);
}

void bench_features(const char *only)
{
    struct buf folder = {0}, out = {0};
    if (!scratch_new(&folder) || chdir(folder.data))
        give_up("no scratch folder");
    setenv("XDG_CACHE_HOME", folder.data, true);
    setenv("XDG_STATE_HOME", folder.data, true);
    put("8.in", "8\n");
    put("16.in", "16\n");
    put("week.yaml", "format: 1\ntitle: Week\nhomework:\n  lessons: [test-early, exercises]\n"
                     "  practice: [{problem: queens, seed: 7}, {problem: sticks, seed: 7}]\n");
    struct child student; /* there must be some work to hand in */
    child_open(&student, "test-early");
    child_press(&student, PAGE_DOWN);
    child_close(&student);
    child_run("hand-in Ann week.yaml", PATIENCE_SECONDS, &out);
    write_hand_ins(buf_text(&out), "few", FEW_STUDENTS);
    write_hand_ins(buf_text(&out), "many", MANY_STUDENTS);

    printf("%-48s%8s %8s\n", "", "ms", "KB");
    for (int i = 0; i < COUNT(commands); i++) {
        if (!is_wanted(commands[i].arguments, only) && !commands[i].saved_as)
            continue;
        buf_cut(&out, 0);
        struct cost cost = child_run(commands[i].arguments, PATIENCE_SECONDS, &out);
        if (cost.status < 0 || !out.length)
            give_up(commands[i].arguments);
        if (commands[i].saved_as)
            put(commands[i].saved_as, out.data);
        printf("%-48s", commands[i].arguments);
        print_figure(cost.time, commands[i].goal);
        print_figure((double)out.length / 1024, INFINITY);
        putchar('\n');
    }
    scratch_free(folder.data);
    buf_free(&folder);
    buf_free(&out);
}
