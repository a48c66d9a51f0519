/* A lesson of the user's own: its starter, reloading, and the schema. */
#include "support/command.h"
#include "support/folder.h"
#include "support/screen.h"

#include "problems/registry.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define HEAD "format: 1\ntitle: T\nproblem: queens\n"
#define PAGES(second) HEAD "pages:\n  - say: one\n  - " second "\n"

static void starter_passes(const char *line, const char *board)
{
    struct result result = command(line, board);
    assert_int_equal(result.status, 0);
    assert_lacks(result.out, MESSAGE_MISSING);
    write_file("new.yaml", result.out);
    result = command("check new.yaml", NULL);
    if (result.status)
        fail_msg("%s: %s", line, result.err);
}

static void every_starter_passes_check(void **state)
{
    for (int i = 0; i < problem_count; i++)
        for (enum language language = 0; language < LANGUAGES; language++)
            starter_passes(FORMAT("new %s --lang %s", problems[i]->id, language_ids[language]),
                           NULL);
}

static void a_starter_takes_a_board_and_options(void **state)
{
    starter_passes("new tiles @ --algorithm bfs --off parity", "1 2 3 4 5 6 0 7 8");
    assert_contains(read_file("new.yaml"), "algorithm: bfs\noff: [parity]\n");
    assert_contains(read_file("new.yaml"), "  1 2 3 4 5 6 0 7 8\n");
    starter_passes("new queens @", "30"); /* no page may wait for the end of this */
    assert_contains(command("new stiks", NULL).err, "did you mean 'sticks'?");
}

/* The terminal looks again and again. */
static const char *after_a_while(struct app *app)
{
    for (int i = 0; i < 3; i++)
        app_poll_files(app);
    return screen_of(app);
}

static void a_saved_lesson_reloads_on_its_page(void **state)
{
    write_file("a.yaml", PAGES("say: old"));
    struct app *app = open_lesson("a.yaml", "--off column");
    unsigned on = run_of(app)->setup->on;
    press(app, "NPage");
    assert_false(app_poll_files(app) || app_poll_files(app));
    write_file("a.yaml", PAGES("say: newer"));
    assert_contains(after_a_while(app), "newer");
    assert_int_equal(run_of(app)->setup->on, on);
    assert_false(app_poll_files(app) || app_poll_files(app));

    write_file("b.yaml", PAGES("say: moved"));
    assert_int_equal(rename("b.yaml", "a.yaml"), 0);
    assert_contains(after_a_while(app), "moved");

    press(app, "* F1");
    write_file("a.yaml", HEAD "pages: [{say: alone}]\n");
    after_a_while(app);
    press(app, "Escape");
    assert_contains(after_a_while(app), "page 1/1");
    press(app, ") PPage");
    assert_contains(screen_of(app), "alone");
    app_free(app);
}

static void a_broken_save_keeps_the_last_good_version(void **state)
{
    static const char *const cases[][2] = {
        {PAGES("sya: x"), "a.yaml:6:5: unknown key 'sya'; did you mean 'say'?"},
        {PAGES("panes: [bord]"), "a.yaml:6:13: unknown pane 'bord'"},
        {"", "the file is empty"},
        {NULL, "cannot read"},
    };
    write_file("a.yaml", PAGES("say: sound"));
    struct app *app = open_lesson("a.yaml", "--page 2");
    for (int i = 0; i < COUNT(cases); i++) {
        if (cases[i][0])
            write_file("a.yaml", cases[i][0]);
        else
            unlink("a.yaml");
        assert_contains(after_a_while(app), cases[i][1]);
        press(app, "Right");
        assert_contains(screen_of(app), cases[i][1]);
        assert_contains(screen_of(app), "sound");
        assert_int_equal(run_of(app)->tally.steps, i + 1);
    }
    write_file("a.yaml", PAGES("say: mended"));
    assert_contains(after_a_while(app), "mended");
    assert_lacks(screen_of(app), "a.yaml");
    app_free(app);
}

static void a_page_that_cannot_work_says_so_on_screen(void **state)
{
    write_file("a.yaml", PAGES("say: \"{nodse}\""));
    struct app *app = open_lesson("a.yaml", "--page 2");
    assert_contains(screen_of(app),
                    "a.yaml:6:10: 'nodse' has no value here; did you mean 'nodes'?");
    write_file("a.yaml", PAGES("goto: pop"));
    assert_contains(after_a_while(app), "never happens");
    press(app, "PPage");
    assert_lacks(screen_of(app), "never happens");
    app_free(app);
}

static void misspelt_values_get_the_nearest_name(void **state)
{
    static const char *const cases[][2] = {
        {PAGES("say: \"{total.nodez}\""), "did you mean 'total.nodes'?"},
        {PAGES("say: \"{off.colum}\""), "did you mean 'off.column'?"},
        {PAGES("say: \"{page1.step}\""), "did you mean 'page1.steps'?"},
        {PAGES("ask: {question: x, answer: \"{total.node}\"}"), "did you mean 'total.nodes'?"},
        {PAGES("goto: {event: enter, where: {rwo: 2}}"), "did you mean 'row'?"},
        {PAGES("say: \"{unknown}\""), "or one of: step, nodes"},
        {PAGES("board:\n      #..\n      S.G"), ":6:5: write 'board: |'"},
        {PAGES("expect: {anwser: 1}"), ":6:14: 'anwser' has no value here; did you mean 'answer'?"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_contains(command("check @", cases[i][0]).err, cases[i][1]);
}

static void a_board_file_reloads_too(void **state)
{
    write_file("n.in", "4");
    write_file("a.yaml", HEAD "board-file: n.in\npages: [{say: \"{n} queens\"}]\n");
    struct app *app = open_lesson("a.yaml", "");
    write_file("n.in", " 55");
    assert_contains(after_a_while(app), "n.in:1:2:");
    write_file("n.in", "5");
    assert_contains(after_a_while(app), "▌ 5 queens");
    app_free(app);
}

/* By a path with slashes. */
static json_t *part(json_t *json, const char *path)
{
    for (int length; *path; path += length + (path[length] == '/')) {
        length = (int)strcspn(path, "/");
        json = json_object_get(json, FORMAT("%.*s", length, path));
    }
    assert_non_null(json);
    return json;
}

/* The keys of an object, or the strings of an array, must be just these. Some may repeat. */
static void assert_lists(json_t *schema, const char *path, const char *const *names)
{
    json_t *listed = json_object(), *wanted = json_object(), *json = part(schema, path), *value;
    const char *key;
    for (size_t i = 0; i < json_array_size(json); i++)
        json_object_set(listed, json_string_value(json_array_get(json, i)), json_true());
    json_object_update(listed, json);
    for (; *names; names++) {
        json_object_set(wanted, *names, json_true());
        if (!json_object_get(listed, *names))
            fail_msg("add '%s' to %s in assets/lesson.schema.json", *names, path);
    }
    json_object_foreach(listed, key, value)
    {
        if (!json_object_get(wanted, key))
            fail_msg("take '%s' out of %s in assets/lesson.schema.json", key, path);
    }
    json_decref(listed);
    json_decref(wanted);
}

static void the_schema_has_the_readers_keys_names_and_limits(void **state)
{
    enum { ROOM = 1000 };
    const char *ids[ROOM] = {0}, *algorithms[ROOM] = {0}, *pane_ids[ROOM] = {0},
               *events[ROOM] = {0};
    for (int i = 0, count = 0; i < problem_count; i++) {
        ids[i] = problems[i]->id;
        for (int m = 0; m < problems[i]->method_count; m++)
            algorithms[count++] = problems[i]->methods[m].algorithm->id;
    }
    for (int i = 0; i < PANE_COUNT; i++)
        pane_ids[i] = panes[i]->id;
    memcpy(events, event_ids + 1, (EVENT_KIND_COUNT - 1) * sizeof *events);

    json_t *schema = json_loads(command("schema", NULL).out, JSON_REJECT_DUPLICATES, NULL);
    assert_lists(schema, "properties", lesson_keys);
    assert_int_equal(json_integer_value(part(schema, "properties/format/const")), LESSON_FORMAT);
    assert_int_equal(json_integer_value(part(schema, "properties/pages/maxItems")), MAX_PAGES);
    json_t *kinds = part(schema, "definitions");
    assert_lists(kinds, "page/properties", page_keys);
    assert_lists(kinds, "versus/properties", rival_keys);
    assert_lists(kinds, "question/properties", ask_keys);
    assert_lists(kinds, "choice/properties", choice_keys);
    assert_lists(kinds, "event-target/properties", target_keys);
    assert_lists(kinds, "shown/enum", show_ids);
    assert_lists(kinds, "problem/enum", ids);
    assert_lists(kinds, "algorithm/enum", algorithms);
    assert_lists(kinds, "panes/items/enum", pane_ids);
    assert_lists(kinds, "event/enum", events);
    assert_int_equal(json_integer_value(part(kinds, "panes/maxItems")), MAX_PANES);
    assert_int_equal(json_integer_value(part(kinds, "page/properties/probes/maximum")), MAX_PROBES);
    assert_int_equal(json_integer_value(part(kinds, "question/properties/choices/maxItems")),
                     MAX_CHOICES);
    assert_int_equal(json_integer_value(part(kinds, "event-target/properties/where/maxProperties")),
                     MAX_WHERE);
    json_decref(schema);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_starter_passes_check),
        cmocka_unit_test(a_starter_takes_a_board_and_options),
        cmocka_unit_test(a_saved_lesson_reloads_on_its_page),
        cmocka_unit_test(a_broken_save_keeps_the_last_good_version),
        cmocka_unit_test(a_page_that_cannot_work_says_so_on_screen),
        cmocka_unit_test(misspelt_values_get_the_nearest_name),
        cmocka_unit_test(a_board_file_reloads_too),
        cmocka_unit_test(the_schema_has_the_readers_keys_names_and_limits),
    };
    return cmocka_run_group_tests(tests, folder_enter, folder_leave);
}
