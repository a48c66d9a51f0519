#include "cli/commands.h"

#include "base/file.h"
#include "problems/registry.h"
#include "ui/share.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum status report(const struct error *err, enum status status)
{
    struct buf text = {0};
    error_format(err, &text);
    fflush(stdout);
    fprintf(stderr, "%s%s\n", err->file[0] ? "" : "searchlab: ", buf_text(&text));
    buf_free(&text);
    return status;
}

void print_json(json_t *value)
{
    json_dumpf(value, stdout, JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(value);
}

bool load_input(struct input *input, const struct problem *problem, const char *path,
                struct error *err)
{
    struct buf text = {0};
    *input = (struct input){0};
    bool ok = file_read(path, READER_MAX_BYTES, &text, err) &&
              input_parse(input, problem, buf_text(&text), text.length,
                          (struct spot){file_name(path), 1, 1}, err);
    buf_free(&text);
    return ok;
}

static bool stdin_is_redirected(void)
{
    struct stat info;
    return !fstat(STDIN_FILENO, &info) && (S_ISREG(info.st_mode) || S_ISFIFO(info.st_mode));
}

static bool read_board_text(const struct options *options, const struct problem *problem,
                            struct buf *text, struct spot *origin, struct error *err)
{
    if (options->board) {
        *origin = (struct spot){"--board", 1, 1};
        share_decode(options->board, text);
        return true;
    }
    const char *path = options->word_count > 1                                   ? options->words[1]
                       : !options->example_unless_named && stdin_is_redirected() ? "-"
                                                                                 : NULL;
    *origin = (struct spot){path ? file_name(path) : problem->id, 1, 1};
    if (path && !file_read(path, READER_MAX_BYTES, text, err))
        return false;
    if (options->word_count == 1 && !text->length)
        buf_add(text, input_example(problem));
    return true;
}

enum status load_subject(const struct options *options, struct input *input, struct setup *setup)
{
    struct error err;
    struct buf text = {0};
    struct spot origin;
    const struct problem *problem = problem_find(options->words[0], NOWHERE, &err);
    *input = (struct input){0};
    if (!problem)
        return report(&err, STATUS_BAD_USAGE);
    bool read = read_board_text(options, problem, &text, &origin, &err) &&
                input_parse(input, problem, buf_text(&text), text.length, origin, &err);
    buf_free(&text);
    if (!read)
        return report(&err, STATUS_BAD_INPUT);
    bool resolved = options->instance <= (uint64_t)input->count ||
                    FAIL(&err, NOWHERE, "lesson.case", "count", NUM(input->count));
    for (int i = 0; resolved && i < input->count; i++)
        if (!i || !method_suits(setup->method, input->instances[i]))
            resolved =
                request_resolve(&options->request, problem, input->instances[i], setup, &err);
    return resolved ? STATUS_OK : report(&err, STATUS_BAD_USAGE);
}

struct lesson *load_board(const struct options *options, bool *stdin_used, enum status *status)
{
    struct error err;
    const struct problem *problem = problem_find(options->words[0], NOWHERE, &err);
    struct buf text = {0};
    struct spot origin;
    struct lesson *lesson = NULL;
    bool usage = !problem;
    if (problem && read_board_text(options, problem, &text, &origin, &err))
        lesson = lesson_of_board(problem, buf_text(&text), text.length, origin,
                                 options->instance ? (int)MIN(options->instance, INT_MAX) - 1 : 0,
                                 &options->request, &usage, &err);
    buf_free(&text);
    *stdin_used = lesson && !strcmp(origin.file, file_name("-"));
    *status = lesson ? STATUS_OK : report(&err, usage ? STATUS_BAD_USAGE : STATUS_BAD_INPUT);
    return lesson;
}
