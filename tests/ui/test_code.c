/* The marks in programs/, the code pane, and `searchlab code`. test_programs runs the programs. */
#include "base/assets.h"
#include "base/messages.h"
#include "engine/explain.h"
#include "problems/registry.h"
#include "report/program.h"
#include "support/command.h"
#include "support/screen.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { TRIALS = 12, STEPS = 600, WIDEST = 45 };

static bool has_word(const char *text, const char *word)
{
    for (const char *at = text; (at = strstr(at, word)); at++) {
        int before = at > text ? (unsigned char)at[-1] : ' ',
            after = (unsigned char)at[strlen(word)];
        if (!isalnum(before) && !strchr("_.", before) && !isalnum(after) && after != '_')
            return true;
    }
    return false;
}

/* Returns the name of the function whose definition starts on this line, or "". */
static const char *defined_name(char out[static FORMAT_SIZE], const char *text)
{
    const char *end = strchr(text, '('), *start = end;
    if (!isalpha((unsigned char)*text) || !end || text[strlen(text) - 1] == ';')
        return "";
    while (start > text && start[-1] != ' ')
        start--;
    return format_into(out, "%.*s", (int)(end - start), start);
}

static void check_excerpt(const struct setup *setup)
{
    struct arena arena = {0};
    struct program program = program_read(setup, &arena);
    struct buf shown = {0};
    for (int i = 0; i < program.count; i++) {
        const struct program_line *line = &program.lines[i];
        if (!line->shown_if || line->is_comment)
            continue;
        if (text_width(line->text) > WIDEST)
            fail_msg("too wide for the pane: %s", line->text);
        buf_printf(&shown, "%s\n", line->text);
    }
    for (int i = 0; i < program.count; i++) {
        const char *name = defined_name((char[FORMAT_SIZE]){0}, program.lines[i].text);
        if (*name && !program.lines[i].shown_if && has_word(buf_text(&shown), name))
            fail_msg("the excerpt uses %s(), and does not show it", name);
    }
    buf_free(&shown);
    arena_free(&arena);
}

static void the_excerpt_is_narrow_and_shows_its_helpers(void **state)
{
    const struct subject *subject = *state;
    struct buf text = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        struct input input;
        struct setup setup = random_trial(subject, trial, &input, &text);
        assert_true(program_exists(&setup));
        check_excerpt(&setup);
        setup.on |= setup_family(&setup, MISTAKE);
        check_excerpt(&setup);
        input_free(&input);
    }
    buf_free(&text);
}

static void it_has_every_pruning_and_every_mistake(void **state)
{
    const struct subject *subject = *state;
    struct setup usual = setup_new(subject->problem, subject->method);
    struct arena arena = {0};
    for (int rule = 1; rule < subject->problem->rule_end; rule++) {
        struct setup setup = usual;
        setup.on |= RULE(rule);
        if (setup_rules(&setup) & RULE(rule) && !(program_read(&setup, &arena).rules & RULE(rule)))
            fail_msg("no line has the tag %s", subject->problem->rules[rule].id);
    }
    arena_free(&arena);
}

/* Checks the live text of each line that this step marks, and returns how many there are. */
static int count_marked(const struct program *program, const struct run *run)
{
    struct view view = {0};
    view_open(&view, run);
    int count = 0;
    for (int i = 0; i < program->count; i++) {
        const struct program_line *line = &program->lines[i];
        bool cuts = run->event.kind == EVENT_CUT && line->rules & RULE(run->event.rule);
        if (!line->shown_if || !(cuts || line->events >> run->event.kind & 1))
            continue;
        struct buf live = {0};
        if (!template_fill(&view.vars, line->live, false, &live))
            fail_msg("a name has no value in %s", line->live);
        buf_free(&live);
        count++;
    }
    view_close(&view);
    return count;
}

static void the_steps_of_a_run_mark_lines(void **state)
{
    const struct subject *subject = *state;
    const unsigned must_mark = 1U << EVENT_ENTER | 1U << EVENT_CUT | 1U << EVENT_SOLUTION |
                               1U << EVENT_BETTER | 1U << EVENT_PUSH | 1U << EVENT_POP;
    struct buf text = {0};
    for (int trial = 0; trial < 3; trial++) {
        struct input input;
        struct arena arena = {0};
        struct setup setup = random_trial(subject, trial, &input, &text);
        struct program program = program_read(&setup, &arena);
        struct run *run = run_start(&setup, input.instances[0], true);
        for (uint64_t step = 1; step <= STEPS && run->status == RUN_GOING; step++) {
            run_to(run, step);
            const struct event *event = &run->event;
            bool lacks = event->kind == EVENT_CUT && !(program.rules & RULE(event->rule));
            if (!count_marked(&program, run) && must_mark >> event->kind & 1 && !lacks)
                fail_msg("no line for %s, rule %d", event_ids[event->kind], event->rule);
        }
        run_free(run);
        arena_free(&arena);
        input_free(&input);
    }
    buf_free(&text);
}

static bool is_known_tag(const char *tag)
{
    bool known = strchr(tag, '=') || strchr("?$", *tag) ||
                 strstr(" choose recurse undo ", FORMAT(" %s ", tag));
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        known |= !strcmp(tag, event_ids[kind]);
    for (int p = 0; p < problem_count; p++)
        for (int rule = 1; rule < problems[p]->rule_end; rule++)
            known |= !strcmp(tag + strspn(tag, "+!"), problems[p]->rules[rule].id);
    return known;
}

static void check_stored_file(const struct asset *file)
{
    char *copy = xstrdup(file->text), *rest = copy;
    bool after_english = false;
    for (char *line; (line = text_split(&rest, "\n"));) {
        line += strspn(line, " ");
        bool english = !strncmp(line, "// ", 3);
        if (after_english && !english && strncmp(line, "//zh ", 5) != 0)
            fail_msg("%s: a comment has no Chinese, above %s", file->path, line);
        after_english = english;
        const char *sign = strncmp(line, "//@ if ", 7) ? " //@ " : "//@ if ";
        char *mark = strstr(line, sign), *words = mark ? mark + strlen(sign) : NULL;
        for (char *tags = mark ? text_split(&words, " ") : NULL, *tag;
             tags && (tag = text_split(&tags, ",|"));)
            if (!is_known_tag(tag))
                fail_msg("%s: unknown tag %s", file->path, tag);
    }
    free(copy);
}

static void tags_are_known_and_comments_are_in_both_languages(void **state)
{
    for (int i = 0; i < asset_count; i++)
        if (!strncmp(assets[i].path, "programs/", strlen("programs/")))
            check_stored_file(&assets[i]);
}

static void the_command_prints_only_the_rules_that_are_on(void **state)
{
    const char *out = command("code queens --off redundancy", "").out;
    assert_contains(out, "// column taken");
    assert_contains(out, "int main() {");
    assert_lacks(out, "mirror");
    assert_lacks(out, "//@");
    assert_lacks(out, "//~");
    assert_lacks(out, "//zh");
    assert_contains(command("code queens --on m1-no-undo", "").out, "// WRONG: ");
    out = command("code queens --lang zh", "").out;
    assert_contains(out, "// 递归");
    assert_lacks(out, "Reads");
    language_set(ENGLISH);
    assert_int_equal(command("code queens --off nonsense", "").status, 2);
    assert_int_equal(command("code queens --algorithm bfs", "").status, 2);
}

static void the_command_sets_parameters_or_says_that_it_cannot(void **state)
{
    assert_contains(command("code tsp --algorithm anneal --set temperature=12.5", "").out,
                    "double T = 12.5;");
    assert_contains(command("code tsp", "").out, "choose_tolls();");
    assert_lacks(command("code tsp --off toll-bound,new-tolls", "").out, "toll");
    assert_contains(command("code sudoku --set goal=count", "").out, "matches goal=count");
    assert_contains(command("code grid", "").out, "matches queue=buckets");
    assert_lacks(command("code tiles --set heuristic=misplaced", "").out, "heuristic=");
}

static void a_key_shows_the_program_of_the_run(void **state)
{
    struct app *app = open_board("queens", NULL, "--off redundancy");
    press(app, "K");
    assert_contains(screen_of(app), "searchlab code queens --algorithm dfs --off mirror,rotation");
    assert_contains(screen_of(app), "#include <iostream>");
    app_free(app);
}

static void the_pane_hides_the_rules_that_are_off(void **state)
{
    struct app *app = open_lesson("test-early", "");
    assert_contains(screen_of(app), "dfs(r + 1);");
    assert_lacks(screen_of(app), "2*c > n+1");
    app_free(app);
}

static void the_arrows_scroll_the_pane_to_its_helpers(void **state)
{
    struct app *app = open_board("eight-puzzle", NULL, "");
    struct pane_set *set = &viewer_of(app)->panes;
    pane_set_focus(set, pane_set_bring(set, &pane_code));
    assert_lacks(screen_of(app), "int parity(State b) {");
    press(app, "Up*80");
    assert_contains(screen_of(app), "int parity(State b) {");
    app_free(app);
}

int main(int argc, char **argv)
{
    static const struct duty duties[] = {
        {"the excerpt is narrow and shows its helpers",
         the_excerpt_is_narrow_and_shows_its_helpers},
        {"it has every pruning and every mistake", it_has_every_pruning_and_every_mistake},
        {"the steps of a run mark lines", the_steps_of_a_run_mark_lines}};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tags_are_known_and_comments_are_in_both_languages),
        cmocka_unit_test(the_command_prints_only_the_rules_that_are_on),
        cmocka_unit_test(the_command_sets_parameters_or_says_that_it_cannot),
        cmocka_unit_test(a_key_shows_the_program_of_the_run),
        cmocka_unit_test(the_pane_hides_the_rules_that_are_off),
        cmocka_unit_test(the_arrows_scroll_the_pane_to_its_helpers),
    };
    int failed = run_on_every_subject(duties, COUNT(duties), argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL) || failed;
}
