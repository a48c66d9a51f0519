/* new.c: `searchlab new`, a starter lesson made to fit its problem. */
#include "check/check.h"
#include "cli/commands.h"
#include "lesson/programs/programs.h"
#include "lesson/programs/switches.h"
#include "lesson/writer.h"
#include "platform/file.h"
#include "ui/panes/pane.h"

#include <stdio.h>
#include <string.h>

#include "paths.h"

#define SCHEMA SEARCHLAB_DATA "/lesson.schema.json"

enum { QUICK_STEPS = 200000, LINE_WIDTH = 96 };

/* Returns false if the run is too long for the starter lesson to quote its counts. */
static bool try_run(const struct setup *setup, const void *instance, struct tally *tally)
{
    struct run *run = run_start(setup, instance, false);
    do /* a user's program is counted a little at a time */
        run_to(run, QUICK_STEPS);
    while (run->status == RUN_GOING && run->tally.steps < QUICK_STEPS);
    bool ends = run->status == RUN_COMPLETE;
    *tally = run->tally;
    run_free(run);
    return ends;
}

/* Finds a rule that cuts, and without which the search visits more nodes. */
static int useful_rule(const struct setup *setup, const void *instance, const struct tally *tally)
{
    for (int rule = 1; rule < setup->problem->rule_end; rule++) {
        struct setup without = *setup;
        struct tally other;
        without.on &= ~RULE(rule);
        if (tally->cuts[rule] && without.on != setup->on && try_run(&without, instance, &other) &&
            other.nodes > tally->nodes)
            return rule;
    }
    return NO_RULE;
}

/* Adds a word to the YAML comment at the end of `out`, and starts a new line if it is full. */
static void add_word(struct buf *out, const char *word)
{
    if (text_width(strrchr(out->data, '\n')) + text_width(word) >= LINE_WIDTH)
        buf_add(out, "\n#  ");
    buf_printf(out, " %s", word);
}

static void add_comment(struct buf *out, const char *text)
{
    struct span lines[40];
    for (int i = 0, count = text_wrap(text, LINE_WIDTH, lines, COUNT(lines));
         i < MIN(count, COUNT(lines)); i++)
        buf_printf(out, "# %.*s\n", (int)lines[i].length, lines[i].start);
}

static void list_panes(const struct setup *setup, struct buf *out)
{
    buf_add(out, message("starter.panes"));
    for (int i = 0; i < PANE_COUNT; i++)
        if (pane_suits(panes[i], setup))
            add_word(out, panes[i]->id);
}

static void list_choices(const struct setup *setup, struct buf *out)
{
    const struct problem *problem = setup->problem;
    const struct param *params[MAX_PARAMS];
    const char *asks[MAX_ASKS];
    buf_add(out, message("starter.algorithms"));
    for (int i = 0; i < problem->method_count; i++)
        add_word(out, problem->methods[i].algorithm->id);
    list_panes(setup, out);
    buf_add(out, message("starter.questions"));
    for (int i = 0, count = setup_asks(setup, asks); i < count; i++)
        add_word(out, asks[i]);
    buf_add(out, message("starter.parameters"));
    add_word(out, FORMAT("goal=%s", goal_ids[setup->goal]));
    for (int i = 0, count = setup_params(setup, params); i < count; i++) {
        struct buf value = {0};
        setup_describe_param(setup, i, &value);
        add_word(out, FORMAT("%s=%s", params[i]->id, buf_text(&value)));
        buf_free(&value);
    }
    buf_add(out, setup_rules(setup) ? message("starter.switches") : "\n");
    for (int rule = 1; rule < problem->rule_end; rule++)
        if (setup_rules(setup) & RULE(rule))
            buf_printf(out, "#   [%c] %-20s %s\n", setup->on & RULE(rule) ? 'x' : ' ',
                       problem->rules[rule].id, setup_rule_message(setup, rule, "name"));
}

static void add_pages(const struct setup *setup, const void *instance, struct buf *out)
{
    struct tally tally;
    bool ends = try_run(setup, instance, &tally);
    int rule = ends ? useful_rule(setup, instance, &tally) : NO_RULE;
    const char *id = rule ? setup->problem->rules[rule].id : "";
    SAY(out, "starter.opening", "steps", NUM(MIN(tally.steps, 3)));
    if (rule)
        SAY(out, "starter.cut", "rule", id);
    if (ends)
        SAY(out, "starter.ending", "count", NUM(tally.nodes));
    if (rule)
        SAY(out, "starter.without", "rule", id, "on", FORMAT("{on.%s}", id));
}

static void write_top(const char *title, struct buf *out)
{
    if (file_is_plain(SCHEMA))
        buf_add(out, "# yaml-language-server: $schema=" SCHEMA "\n");
    buf_printf(out, "%sformat: %d\ntitle: ", message("starter.heading"), LESSON_FORMAT);
    write_quoted(title, out);
    buf_printf(out, "\n%s", message("starter.about"));
}

static void write_text_key(const char *key, const char *text, struct buf *out)
{
    buf_printf(out, "%s: ", key);
    write_quoted(text, out);
    buf_add(out, "\n");
}

/* Gives each condition an id that does not depend on its line, unless its text occurs twice. */
static void name_switches(struct lesson *lesson, struct buf *out)
{
    struct own_program *program = lesson->programs->program;
    for (int rule = 1, count = 0; rule < program->problem.rule_end; rule++) {
        struct rule *named = &program->rules[rule];
        if (switches_with_text(&program->problem, named->name) > 1)
            continue;
        buf_add(out, count++ ? "" : message("starter.conditions"));
        named->id = arena_text(&lesson->arena, FORMAT("rule%d", rule));
        write_text_key(FORMAT("  %s", named->id), named->name, out);
    }
}

static void write_program_starter(struct lesson *lesson, struct buf *out)
{
    const struct page *page = lesson->pages;
    const struct setup *setup = &page->setup;
    const struct lesson_program *program = lesson->programs;
    write_top(setup->problem->source, out);
    buf_add(out, message("starter.program"));
    write_text_key("program", program->path, out);
    if (program->choices.function)
        write_text_key("function", program->choices.function, out);
    if (program->choices.seconds > USUAL_RUN_SECONDS)
        buf_printf(out, "seconds: %.0f\n", MIN(ceil(program->choices.seconds), MOST_RUN_SECONDS));
    name_switches(lesson, out);
    for (int rule = 1, count = 0; rule < setup->problem->rule_end; rule++)
        if (!(setup->on & RULE(rule)))
            buf_printf(out, "%s  - %s\n", count++ ? "" : "off:\n", setup->problem->rules[rule].id);
    if (page->board->file)
        write_text_key("board-file", page->board->file, out);
    else if (*page->board->text)
        write_board(page->board->text, out);
    const struct pane *usual[MAX_PANES];
    usual_panes(setup, usual);
    buf_printf(out, "panes: [%s]", usual[0]->id);
    list_panes(setup, out);
    buf_add(out, "\n");
    add_pages(setup, *page_instance(page), out);
}

static void write_starter(const struct page *page, int pane_room, struct buf *out)
{
    const struct setup *setup = &page->setup;
    write_top(message(FORMAT("%s.name", setup->problem->id)), out);
    buf_printf(out, "problem: %s\n", setup->problem->id);
    write_setup(setup, "", out);
    buf_add(out, "\n");
    add_comment(out, setup_message(setup, "format"));
    write_board(page->board->text, out);
    if (page->instance)
        buf_printf(out, "case: %d\n", page->instance + 1);
    const struct pane *usual[MAX_PANES];
    for (int i = 0, count = MIN(usual_panes(setup, usual), pane_room); i < count; i++)
        buf_printf(out, "%s%s%s", i ? ", " : "panes: [", usual[i]->id, i + 1 == count ? "]\n" : "");
    list_choices(setup, out);
    add_pages(setup, *page_instance(page), out);
}

enum status command_new(const struct options *options)
{
    struct options own = *options;
    enum status status;
    own.request.core_only = true;
    own.ignore_piped_input = true;
    struct lesson *lesson =
        (own_language_of(own.words[0]) ? load_program : load_board)(&own, &(bool){false}, &status);
    struct buf text = {0};
    if (lesson && lesson->programs)
        write_program_starter(lesson, &text);
    /* Some boards leave no room for a second pane. */
    for (int room = 2; lesson && !lesson->programs && room; room--) {
        buf_cut(&text, 0);
        write_starter(lesson->pages, room, &text);
        if (room == 1 || check_text(&text, &(struct error){0}))
            break;
    }
    if (file_is_terminal(stdout)) /* a lesson's file is UTF-8, but a terminal may not be */
        PRINT("%s", buf_text(&text));
    else
        fputs(buf_text(&text), stdout);
    buf_free(&text);
    lesson_free(lesson);
    return status;
}
