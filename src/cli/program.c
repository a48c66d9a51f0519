/* program.c: what the commands that take a user's source file have in common. */
#include "cli/commands.h"
#include "lesson/course/course.h"
#include "lesson/own_board.h"
#include "lesson/programs/programs.h"
#include "own/engine.h"
#include "platform/file.h"
#include "platform/path.h"
#include "report/open_command.h"

#include <stdlib.h>

static void print_log(const struct own_build *build)
{
    struct buf log = {0};
    if (build)
        own_write_output(&build->log, &log);
    charset_print(stderr, "%s", buf_text(&log));
    buf_free(&log);
}

struct own_program *build_program(const char *path, struct own_choices choices)
{
    struct error err;
    struct own_program *program = own_program_open(path, choices, &err);
    while (program && own_program_poll(program) == BUILD_GOING)
        show_progress(SAID("own.compiling", "name", EXCERPT(path_base_name(path))));
    show_progress("");
    if (program && own_program_wait(program, &err))
        return program;
    print_log(program ? program->build : NULL);
    report(&err, STATUS_BAD_INPUT);
    own_program_free(program);
    return NULL;
}

struct lesson *load_program(const struct options *options, bool *stdin_used, enum status *status)
{
    const char *idle = options->format     ? "format"
                       : options->instance ? "case"
                       : options->growth   ? "growth"
                                           : NULL,
               *path =
                   options->word_count > 1 ? options->words[1]
                   : !options->board && !options->ignore_piped_input && file_is_redirected(stdin)
                       ? "-"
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
    if (options->board)
        open_command_read_board(options->board, &input);
    if (path && !file_read(path, READER_MAX_BYTES, &input, &err))
        report(&err, STATUS_BAD_INPUT);
    else
        program =
            build_program(options->words[0], (struct own_choices){.function = options->function,
                                                                  .seconds = options->seconds});
    if (program) {
        lesson = lesson_of_program(program, buf_text(&input), input.length,
                                   path && !*stdin_used && file_is_plain(path) ? path : NULL,
                                   &options->request, &err);
        *status = lesson ? STATUS_OK : report(&err, STATUS_BAD_USAGE);
    }
    buf_free(&input);
    return lesson;
}

static bool ask_consent(const struct lesson_program *program, struct error *err)
{
    if (!file_is_terminal(stdin) || !file_is_terminal(stderr))
        return program_refuse(program, err);
    struct buf question = {0};
    char answer[FORMAT_SIZE], *rest = answer;
    program_write_question(program, &question);
    fflush(stdout);
    charset_print(stderr, "%s\n%s", buf_text(&question), message("programs.consent.prompt"));
    buf_free(&question);
    const char *word = fgets(answer, sizeof answer, stdin) ? text_split(&rest, " \r\n") : NULL;
    return (word && (text_equal(word, "y") || text_equal(word, "Y") || text_equal(word, "yes"))) ||
           FAIL(err, program->pos, "programs.declined", "file", program->path);
}

static bool get_consent(struct lesson *lesson, const struct options *options, struct error *err)
{
    for (struct lesson_program *program; (program = programs_unallowed(lesson));) {
        if (options->runs_programs)
            program->allowed = true;
        else if (ask_consent(program, err))
            program_allow(program);
        else
            return false;
    }
    return true;
}

struct lesson *complete_lesson(struct lesson *begun, const struct options *options,
                               enum status *status)
{
    struct error err;
    if (!get_consent(begun, options, &err)) {
        lesson_free(begun);
        *status = report(&err, STATUS_BAD_USAGE);
        return NULL;
    }
    while (programs_poll(begun, &err) == BUILD_GOING)
        show_progress(SAID("own.compiling", "name", EXCERPT(programs_compiling(begun))));
    show_progress("");
    print_log(programs_failed_build(begun));
    struct lesson *lesson = lesson_complete(begun, &err);
    *status = lesson ? STATUS_OK : report(&err, err.file[0] ? STATUS_BAD_INPUT : STATUS_BAD_USAGE);
    return lesson;
}
