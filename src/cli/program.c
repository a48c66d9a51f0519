/* program.c: what the commands that take a user's source file have in common. */
#include "cli/commands.h"
#include "lesson/own_board.h"
#include "own/engine.h"
#include "platform/file.h"
#include "platform/path.h"

struct own_program *build_program(const char *path, struct own_choices choices)
{
    struct error err;
    struct own_program *program = own_program_open(path, choices, &err);
    while (program && own_program_poll(program) == BUILD_GOING)
        show_progress(SAID("own.compiling", "name", EXCERPT(path_base_name(path))));
    show_progress("");
    if (program && own_program_wait(program, &err))
        return program;
    struct buf log = {0};
    if (program)
        own_write_output(&program->build->log, &log);
    charset_print(stderr, "%s", buf_text(&log));
    buf_free(&log);
    report(&err, STATUS_BAD_INPUT);
    own_program_free(program);
    return NULL;
}

struct lesson *load_program(const struct options *options, bool *stdin_used, enum status *status)
{
    const char *idle = options->board      ? "board"
                       : options->format   ? "format"
                       : options->instance ? "case"
                       : options->growth   ? "growth"
                                           : NULL,
               *path = options->word_count > 1 ? options->words[1]
                       : !options->ignore_piped_input && file_is_redirected(stdin) ? "-"
                                                                                   : NULL;
    *stdin_used = path && !strcmp(path, "-");
    *status = STATUS_BAD_INPUT;
    if (idle) {
        *status = REPORT(STATUS_BAD_USAGE, "own.errors.needs-problem", "option", idle);
        return NULL;
    }
    struct error err;
    struct buf input = {0};
    struct own_program *program = NULL;
    struct lesson *lesson = NULL;
    if (path && !file_read(path, READER_MAX_BYTES, &input, &err))
        report(&err, STATUS_BAD_INPUT);
    else
        program =
            build_program(options->words[0], (struct own_choices){.function = options->function,
                                                                  .seconds = options->seconds});
    if (program) {
        lesson = lesson_of_program(program, buf_text(&input), input.length,
                                   *stdin_used ? NULL : path, &options->request, &err);
        *status = lesson ? STATUS_OK : report(&err, STATUS_BAD_USAGE);
    }
    buf_free(&input);
    return lesson;
}
