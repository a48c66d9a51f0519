/* No id or other English word is left on a Chinese screen. */
#include "support/screen.h"

#include "model/input.h"
#include "problems/registry.h"
#include "trace/trace.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* What is rightly in Latin letters: keys, proper names, and names from mathematics and code. */
static const char rightly_latin[] = " PgDn PgUp Tab Esc Enter Home End Shift Ctrl Space"
                                    " Dijkstra Knuth Zobrist Haywire Mayan English"
                                    " exp gcd col key vis used fail ";

static struct buf strays; /* each word once, with the first place where it was seen */

/* Short words, capitals and the letters a to f are symbols, names of items or hexadecimal digits. A
 * word may also come from the user's `board`, or belong to a command to type. */
static void note_strays(const char *screen, const char *board, const char *place)
{
    for (const char *at = screen; *at;) {
        if (!strncmp(at, "searchlab ", 10) || !strncmp(at, "--", 2))
            at += strspn(at, "abcdefghijklmnopqrstuvwxyz -=");
        int length = 0;
        bool symbolic = true;
        for (; isalpha((unsigned char)at[length]); length++)
            symbolic &= at[length] <= 'f';
        const char *word = FORMAT("%.*s", length, at);
        if (length > 2 && !symbolic && !strstr(rightly_latin, FORMAT(" %s ", word)) &&
            !strstr(board, word) && !strstr(buf_text(&strays), FORMAT("\n%s:", word)))
            buf_printf(&strays, "\n%s: %s", word, place);
        at += MAX(length, 1);
    }
}

static void look(struct app *app, const char *what)
{
    const struct setup *setup = run_of(app)->setup;
    note_strays(screen_of(app), input_example(setup->problem),
                FORMAT("%s, %s, %s", setup->problem->id, setup->method->algorithm->id, what));
}

/* The code and the assignments are program text. Every problem has the same words in its growth
 * plot, which is slow to make. */
static void look_at_panes(struct app *app, bool whole_run_too)
{
    for (int i = 0; i < PANE_COUNT; i++)
        if (panes[i] != &pane_code && panes[i] != &pane_undo &&
            pane_suits(panes[i], run_of(app)->setup) && (whole_run_too || !panes[i]->whole_run) &&
            (panes[i] != &pane_growth || run_of(app)->setup->problem == problems[0])) {
            pane_set_show_temporary(&viewer_of(app)->panes, panes[i]);
            look(app, panes[i]->id);
        }
}

static void look_at_dialogs(struct app *app)
{
    static const char *const keys[] = {"a", "l", "p", "v", "g", "?"};
    for (int i = 0; i < COUNT(keys); i++) {
        pane_set_show_temporary(&viewer_of(app)->panes, &pane_prunings);
        press(app, keys[i]);
        look(app, keys[i]);
        press(app, "Escape");
    }
}

static void assert_no_strays(void)
{
    if (strays.length)
        fprintf(stderr, "English on Chinese screens:%s\n", buf_text(&strays));
    size_t length = strays.length;
    buf_free(&strays);
    assert_int_equal(length, 0);
}

static void look_at_method(const struct problem *problem, const struct method *method)
{
    struct app *app =
        open_board(problem->id, NULL,
                   FORMAT("--algorithm %s --max-steps 400 --lang zh", method->algorithm->id));
    set_size(120, 30);
    press(app, "X !");
    look_at_dialogs(app);
    look_at_panes(app, false);
    viewer_go_step(viewer_of(app), 9);
    look_at_panes(app, false);
    press(app, "End");
    look_at_panes(app, true);
    app_free(app);
}

static void every_problem_algorithm_pane_and_dialog_is_in_chinese(void **state)
{
    for (int p = 0; p < problem_count; p++) {
        struct input input;
        parse_or_fail(&input, problems[p], input_example(problems[p]));
        for (int m = 0; m < problems[p]->method_count; m++)
            if (suits_all(&problems[p]->methods[m], &input))
                look_at_method(problems[p], &problems[p]->methods[m]);
        input_free(&input);
    }
    assert_no_strays();
}

static void themes_and_changes_of_setup_are_named_in_chinese(void **state)
{
    struct app *app = open_board("tiles", NULL, "--algorithm astar --lang zh");
    pane_set_show_temporary(&viewer_of(app)->panes, &pane_prunings);
    for (int i = 0; i < theme_count; i++) {
        press(app, "t");
        look(app, "theme");
    }
    static const char *const changes[] = {
        "Down*9 Right", "a Down Enter", "p Enter", "D", "Escape T", "m"};
    for (int i = 0; i < COUNT(changes); i++) {
        press(app, changes[i]);
        note_strays(screen_of(app), "", changes[i]);
    }
    app_free(app);
    assert_no_strays();
}

static void every_event_of_a_trace_has_a_name(void **state)
{
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        assert_non_null(
            message_find(FORMAT("names.events.%s", trace_event_id((enum event_kind)kind))));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_problem_algorithm_pane_and_dialog_is_in_chinese),
        cmocka_unit_test(themes_and_changes_of_setup_are_named_in_chinese),
        cmocka_unit_test(every_event_of_a_trace_has_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
