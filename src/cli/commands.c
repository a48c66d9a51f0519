#include "cli/commands.h"

#include "platform/clock.h"
#include "platform/file.h"
#include "problems/registry.h"
#include "report/open_command.h"
#include "timeline/background_runs.h"

#include <stdio.h>
#include <string.h>

enum status report(const struct error *err, enum status status)
{
    struct buf text = {0};
    error_format(err, &text);
    fflush(stdout);
    charset_print(stderr, "%s%s\n", err->file[0] ? "" : "searchlab: ", buf_text(&text));
    buf_free(&text);
    return status;
}

enum status report_message(enum status status, const char *const *key_and_pairs)
{
    struct error err;
    error_set(&err, NOWHERE, key_and_pairs);
    return report(&err, status);
}

void show_progress(const char *text)
{
    static char shown[SAID_SIZE];
    if (file_is_terminal(stderr) && strcmp(text, shown) != 0)
        charset_print(stderr, "\r%*s\r%s", text_width(shown), "", text);
    copy_into(shown, sizeof shown, text);
    if (*text)
        clock_sleep(background_pause(0.002));
}

void print_json(json_t *value)
{
    json_dumpf(value, stdout, JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(value);
}

json_t *printed_json(const struct buf *bytes)
{
    struct buf text = {0};
    charset_decode(buf_text(bytes), &text);
    json_t *string = json_string(buf_text(&text));
    buf_free(&text);
    return string ? string : json_string("");
}

bool find_problem(const struct options *options, const struct problem **problem,
                  const struct input_format **format)
{
    struct error err;
    if (own_language_of(options->words[0])) {
        REPORT(STATUS_BAD_USAGE, "why.needs-problem", "name", options->words[0]);
        return false;
    }
    if (options->function || options->seconds > 0) {
        REPORT(STATUS_BAD_USAGE, "own.errors.needs-source", "option",
               options->function ? "function" : "seconds");
        return false;
    }
    *problem = problem_find(options->words[0], NOWHERE, &err);
    *format = *problem && options->format ? format_find(*problem, options->format, &err) : NULL;
    if (*problem && (*format || !options->format))
        return true;
    report(&err, STATUS_BAD_USAGE);
    return false;
}

static void print_remark(const struct input *input)
{
    if (input->remark.text[0])
        report(&input->remark, STATUS_OK);
}

bool load_input(struct input *input, const struct problem *problem,
                const struct input_format *format, const char *path, struct error *err)
{
    struct buf text = {0};
    *input = (struct input){0};
    bool ok = file_read(path, READER_MAX_BYTES, &text, err) &&
              input_parse_as(input, problem, format, buf_text(&text), text.length,
                             (struct source_pos){file_name(path), 1, 1}, err);
    buf_free(&text);
    if (ok)
        print_remark(input);
    return ok;
}

static bool has_chosen_case(const struct options *options, const struct input *input,
                            struct error *err)
{
    return options->instance <= (uint64_t)input->count ||
           FAIL(err, NOWHERE, "lesson.case", "count", NUM(input->count));
}

bool keep_chosen_case(const struct options *options, struct input *input, struct error *err)
{
    if (!has_chosen_case(options, input, err))
        return false;
    if (options->instance) {
        input->instances[0] = input->instances[options->instance - 1];
        input->count = 1;
    }
    return true;
}

void warn_of_unused_switches(const struct options *options, const struct setup *setup)
{
    for (int i = 0; i < options->request.count; i++) {
        const struct wish *wish = &options->request.wishes[i];
        for (int rule = 1; rule < setup->problem->rule_end; rule++)
            if ((wish->kind == WISH_ON || wish->kind == WISH_OFF) &&
                !(setup_rules(setup) & RULE(rule)) &&
                !strcmp(wish->name, setup->problem->rules[rule].id))
                REPORT(STATUS_OK, "cli.idle-switch", "algorithm", setup->method->algorithm->id,
                       "name", wish->name);
    }
}

static bool read_board_text(const struct options *options, const struct problem *problem,
                            struct buf *text, struct source_pos *origin, struct error *err)
{
    if (options->board) {
        *origin = (struct source_pos){"--board", 1, 1};
        open_command_read_board(options->board, text);
        return true;
    }
    const char *path = options->word_count > 1 ? options->words[1]
                       : !options->ignore_piped_input && file_is_redirected(stdin) ? "-"
                                                                                   : NULL;
    *origin = (struct source_pos){path ? file_name(path) : problem->id, 1, 1};
    if (path && !file_read(path, READER_MAX_BYTES, text, err))
        return false;
    if (options->word_count > 1 || text->length)
        return true;
    buf_add(text, input_example(problem));
    return !options->format || FAIL(err, NOWHERE, "cli.format-usage");
}

enum status load_input_and_setup(const struct options *options, struct input *input,
                                 struct setup *setup)
{
    struct error err;
    struct buf text = {0};
    struct source_pos origin;
    const struct problem *problem;
    const struct input_format *format;
    *input = (struct input){0};
    if (!find_problem(options, &problem, &format))
        return STATUS_BAD_USAGE;
    bool read = read_board_text(options, problem, &text, &origin, &err) &&
                input_parse_as(input, problem, format, buf_text(&text), text.length, origin, &err);
    buf_free(&text);
    if (!read)
        return report(&err, STATUS_BAD_INPUT);
    print_remark(input);
    bool resolved = has_chosen_case(options, input, &err);
    for (int i = 0; resolved && i < input->count; i++)
        if (!i || !method_suits(setup->method, input->instances[i]))
            resolved =
                request_resolve(&options->request, problem, input->instances[i], setup, &err);
    return resolved ? STATUS_OK : report(&err, STATUS_BAD_USAGE);
}

struct lesson *load_board(const struct options *options, bool *stdin_used, enum status *status)
{
    const struct problem *problem;
    const struct input_format *format;
    *stdin_used = false;
    *status = STATUS_BAD_USAGE;
    if (!find_problem(options, &problem, &format))
        return NULL;
    struct error err;
    struct buf text = {0};
    struct source_pos origin;
    struct input converted = {0}; /* a lesson holds a board only in the problem's own format */
    const struct buf *own = format ? &converted.own_text : &text;
    struct lesson *lesson = NULL;
    bool usage = false;
    if (read_board_text(options, problem, &text, &origin, &err) &&
        (!format ||
         input_parse_as(&converted, problem, format, buf_text(&text), text.length, origin, &err)))
        lesson = lesson_of_board(problem, buf_text(own), own->length, origin,
                                 options->instance ? (int)MIN(options->instance, INT_MAX) - 1 : 0,
                                 &options->request, &usage, &err);
    if (lesson && format)
        lesson->boards->input.remark = converted.remark;
    if (lesson)
        print_remark(&lesson->boards->input);
    input_free(&converted);
    buf_free(&text);
    *stdin_used = lesson && !strcmp(origin.file, file_name("-"));
    *status = lesson ? STATUS_OK : report(&err, usage ? STATUS_BAD_USAGE : STATUS_BAD_INPUT);
    return lesson;
}
