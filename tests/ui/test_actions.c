/* Every action, on every kind of screen, with every row of the lists that it opens. */
#include "support/monkey.h"

#include "lesson/recording.h"
#include "ui/games/games.h"
#include "ui/menu/menu.h"
#include "ui/viewer/actions.h"

#include <string.h>

enum { ROWS_TRIED = 9, RANDOM_KEYS = 100 };

#define NESTED_TRACE                                                                               \
    "{\"trace\":1}\n{\"event\":\"enter\"}\n{\"event\":\"cut\",\"rule\":\"r\",\"move\":1}\n"        \
    "{\"event\":\"enter\",\"move\":2,\"g\":1}\n{\"event\":\"solution\"}\n{\"event\":\"leave\"}\n"
#define FLAT_TRACE                                                                                 \
    "{\"trace\":1}\n{\"event\":\"push\",\"move\":\"a\"}\n{\"event\":\"pop\",\"push\":1}\n"         \
    "{\"event\":\"cut\",\"rule\":\"seen\"}\n"

static const struct situation {
    const char *name;
    const char *problem, *lesson, *trace; /* what is opened; with none of them, the menu */
    const char *options, *keys;
} situations[] = {
    {"a nested trace", .trace = NESTED_TRACE, .keys = "Right*2"},
    {"a flat trace", .trace = FLAT_TRACE, .keys = "Right*2"},
    {"an empty trace", .trace = "{\"trace\":1}\n"},
    {"a trace in the lab", .trace = NESTED_TRACE, .keys = "l Enter"},
    {"a lesson's trace", .lesson = "tests/trace/example/lesson.yaml"},
    {"a lesson's program", .lesson = "own-code", .options = "--page 3"},
    {"a lesson", .lesson = "tour"},
    {"a question", .lesson = "tour", .keys = "?"},
    {"a board over a lesson", .lesson = "tour", .keys = "F4 F5 5 F4"},
    {"a tree", "queens", .options = "--off redundancy", .keys = "Right*5"},
    {"the tree's cursor", "queens", .keys = "Right*5 Enter"},
    {"a ghost", "queens", .keys = "c Enter Down"},
    {"two runs", "queens", .keys = "p Enter Right*3"},
    {"a mistake", "queens", .options = "--on m1-no-undo", .keys = "End"},
    {"the lab", "queens", .keys = "l Enter"},
    {"a queue", "jugs", .keys = "Right*5"},
    {"two halves", "hockey", .keys = "Right*5"},
    {"dancing links", "exact-cover", .options = "--algorithm dlx", .keys = "Right*5"},
    {"annealing", "landscape", .options = "--algorithm anneal", .keys = "Right*5"},
    {"a run out of memory", "hockey", .options = "--max-memory 1", .keys = "End"},
    {"practice", "jugs", .keys = "T"},
    {"driving", "queens", .keys = "D"},
    {"the editor", "queens", .keys = "F4"},
    {.name = "the menu"},
};

static struct app *open_start(const struct situation *situation)
{
    const char *options = situation->options ? situation->options : "";
    if (situation->problem)
        return open_board(situation->problem, NULL, options);
    if (situation->lesson)
        return open_lesson(situation->lesson, options);
    struct app *app = app_new(&themes[0]);
    struct error err;
    set_size(80, 24);
    if (situation->trace) {
        write_file("trace.jsonl", situation->trace);
        assert_non_null(viewer_open(app, lesson_of_trace("trace.jsonl", 1000, &err), 0, &err));
    } else {
        menu_open(app);
    }
    return app;
}

static struct app *open_situation(const struct situation *situation)
{
    struct app *app = open_start(situation);
    app->what_if_seconds = 0.001;
    if (situation->keys && !strcmp(situation->keys, "?"))
        while (!viewer_of(app)->lesson_run->has_quiz)
            press(app, "NPage");
    else if (situation->keys)
        press(app, situation->keys);
    return app;
}

/* It does not wait for the work that the key starts. */
static void tap(struct app *app, int key)
{
    app_key(app, key);
    monkey_inspect(app_draw(app, (struct size){80, 24}));
    app_work(app, 0);
}

static bool shows_list(struct app *app)
{
    return app->top && app->top->kind->overlay && !app->top->kind->takes_text;
}

static void try_action(const struct situation *situation, int key)
{
    bool listed = true;
    for (int row = 0; row < ROWS_TRIED && listed; row++) {
        struct app *app = open_situation(situation);
        tap(app, key);
        listed = shows_list(app);
        for (int i = 0; listed && i < row; i++)
            tap(app, PRESS_DOWN);
        for (int depth = 0; depth < 3 && shows_list(app); depth++)
            tap(app, PRESS_ENTER);
        tap(app, PRESS_RIGHT);
        app_free(app);
    }
}

static void survives_every_action(void **state)
{
    const struct situation *situation = *state;
    language_set(ENGLISH);
    for (int i = 0; i < action_count; i++)
        try_action(situation, actions[i].key ? actions[i].key : '1');
    struct rng rng = {(uint64_t)(situation - situations + 100 * (ptrdiff_t)monkey_effort())};
    for (int visit = 0; visit < monkey_effort(); visit++)
        monkey_play(open_situation(situation), &rng, RANDOM_KEYS);
}

static void a_trace_is_offered_only_what_it_can_do(void **state)
{
    language_set(ENGLISH);
    struct app *app = open_situation(&situations[0]);
    press(app, "l");
    assert_lacks(screen_of(app), "Side by side");
    set_size(80, 70);
    press(app, "Escape F1 Tab");
    assert_contains(screen_of(app), "Next cut");
    assert_lacks(screen_of(app), "second run");
    app_free(app);
}

int main(void)
{
    struct CMUnitTest tests[COUNT(situations) + 1] = {
        cmocka_unit_test(a_trace_is_offered_only_what_it_can_do)};
    for (int i = 0; i < COUNT(situations); i++)
        tests[i + 1] = (struct CMUnitTest){.name = situations[i].name,
                                           .test_func = survives_every_action,
                                           .initial_state = (void *)&situations[i]};
    int failed = monkey_confine() || cmocka_run_group_tests(tests, NULL, NULL);
    monkey_release();
    return failed;
}
