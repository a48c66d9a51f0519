/* program_text.c: a whole program as text, with its rules named in comments. */
#include "base/bits.h"
#include "base/messages.h"
#include "report/open_command.h"
#include "report/program.h"

enum { COMMENT_COLUMN = 44 };

static void write_heading(const struct setup *setup, struct buf *out)
{
    const char *id = setup->problem->id, *judge = message_find(FORMAT("%s.judge", id));
    buf_printf(out, "// %s\n",
               SAID(judge ? "program.judged" : "program.heading", "problem",
                    message(FORMAT("%s.name", id)), "judge", judge ? judge : "", "algorithm",
                    setup_algorithm_name(setup)));
}

static void write_lacking_setting(const char *key, const char *value, struct buf *out)
{
    buf_printf(out, "// %s\n", SAID("program.lacks-setting", "key", key, "value", value));
}

static void write_what_it_lacks(const struct setup *setup, const struct program *program,
                                struct buf *out)
{
    const struct param *params[MAX_PARAMS];
    for (int i = 0, count = setup_params(setup, params); i < count; i++) {
        struct buf value = {0};
        setup_describe_param(setup, i, &value);
        if (!(program->params >> i & 1) && (params[i]->choices || setup->values[i] != 0))
            write_lacking_setting(params[i]->id, buf_text(&value), out);
        buf_free(&value);
    }
    if (setup->goal != setup->problem->goal && !program->has_goal)
        write_lacking_setting("goal", goal_ids[setup->goal], out);
}

static void write_line(const struct setup *setup, const struct program_line *line, struct buf *out)
{
    unsigned mistakes = line->rules & setup_family(setup, MISTAKE);
    const char *note =
        line->rules
            ? setup_rule_message(setup, bits_first(mistakes ? mistakes : line->rules), "name")
        : line->role ? message(line->role)
                     : NULL;
    if (note)
        buf_printf(out, "%-*s  // %s\n", COMMENT_COLUMN, line->text,
                   mistakes ? SAID("program.mistake", "name", note) : note);
    else
        buf_printf(out, "%s\n", line->text);
}

bool program_setup(const struct problem *problem, const struct request *request,
                   struct setup *setup, struct error *err)
{
    const struct wish *named = request_algorithm(request);
    const struct method *method =
        named ? method_find(problem, named->name, named->pos, err) : problem->methods;
    if (!method)
        return false;
    *setup = setup_new(problem, method);
    return request_apply(request, setup, err) &&
           (program_exists(setup) || FAIL(err, NOWHERE, "program.none", "problem", problem->id,
                                          "algorithm", method->algorithm->id));
}

void program_write(const struct setup *setup, struct buf *out)
{
    struct arena arena = {0};
    struct program program = program_read(setup, &arena);
    write_heading(setup, out);
    int i = 0;
    while (program.lines[i].is_comment)
        write_line(setup, &program.lines[i++], out);
    write_what_it_lacks(setup, &program, out);
    for (; i < program.count; i++)
        if (*program.lines[i].text || *program.lines[i - 1].text)
            write_line(setup, &program.lines[i], out);
    arena_free(&arena);
}

void program_write_command(const struct setup *setup, struct buf *out)
{
    buf_printf(out, "searchlab code %s", setup->problem->id);
    open_command_write_choices(setup, out);
}
