/* The programs that `searchlab code` prints, read as if they were a user's own. They use no macros,
 * so nothing is preprocessed or compiled. */
#include "own/c/instrument.h"
#include "report/program.h"
#include "support/support.h"

static bool read_outline(const struct program *program, struct own_outline *outline,
                         struct arena *arena)
{
    struct buf text = {0}, copy = {0};
    struct error err;
    for (int i = 0; i < program->count; i++) {
        const struct program_line *line = &program->lines[i];
        buf_printf(&text, "%s\n", line->is_comment || *line->text == '#' ? "" : line->text);
    }
    struct own_source source = {.path = "main.cpp", .bytes = text.data, .text = text.data};
    bool found = instrument(&(struct instrument_request){&source, &text, true, true}, outline,
                            arena, &copy, &err);
    buf_free(&text);
    buf_free(&copy);
    return found;
}

/* Whether the rule has an `if`, and none of its lines has a switch that cuts. */
static bool is_missed(const struct program *program, const struct own_outline *outline, int rule)
{
    for (int i = 0; i < outline->condition_count; i++)
        if (!outline->conditions[i].is_goal &&
            program->lines[outline->conditions[i].line - 1].rules & RULE(rule))
            return false;
    for (int i = 0; i < program->count; i++)
        if (program->lines[i].rules & RULE(rule) && strstr(program->lines[i].text, " if ("))
            return true;
    return false;
}

static void it_opens_and_its_prunings_are_switches(void **state)
{
    const struct subject *subject = *state;
    struct setup setup = setup_new(subject->problem, subject->method);
    struct arena arena = {0};
    struct program program = program_read(&setup, &arena);
    struct own_outline outline;
    assert_true(read_outline(&program, &outline, &arena));
    for (int i = 1; i < subject->problem->rule_end; i++) {
        const struct rule *rule = &subject->problem->rules[i];
        if (rule->family != ORDERING && is_missed(&program, &outline, i))
            fail_msg("the rule %s is not a switch that cuts", rule->id);
    }
    arena_free(&arena);
}

int main(int argc, char **argv)
{
    static const struct duty duties[] = {
        {"it opens, and its prunings are switches", it_opens_and_its_prunings_are_switches}};
    return run_on_every_subject(duties, COUNT(duties), argc, argv);
}
