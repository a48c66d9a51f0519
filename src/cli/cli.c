#include "cli/cli.h"

#include "base/words.h"
#include "cli/commands.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

static const struct command {
    const char *name;
    enum status (*run)(const struct options *options);
    int least, most; /* arguments */
} commands[] = {
    {"open", command_open, 1, 2},         {"check", command_check, 0, INT_MAX},
    {"compare", command_compare, 1, 2},   {"estimate", command_estimate, 1, 2},
    {"solve", command_solve, 1, INT_MAX}, {"list", command_list, 0, 1},
    {"new", command_new, 1, 2},           {"schema", command_schema, 0, 0},
    {"practice", command_practice, 1, 1}, {"drive", command_drive, 1, 1},
    {"trace", command_trace, 1, 2},       {"replay", command_replay, 1, 1},
    {"header", command_header, 0, 0},     {"complete", command_complete, 1, INT_MAX},
};

const char *cli_command(int index)
{
    return index < COUNT(commands) ? commands[index].name : NULL;
}

static enum status run_command(const struct command *command, struct options options)
{
    struct error err;
    options.words++;
    options.word_count--;
    if (options.word_count >= command->least && options.word_count <= command->most)
        return command->run(&options);
    (void)FAIL(&err, NOWHERE, "cli.usage", "usage", words(FORMAT("cli.usages.%s", command->name)));
    return report(&err, STATUS_BAD_USAGE);
}

/* These commands read one board: from a file, or if they are given none, from --board. */
static bool takes_board(const struct options *options)
{
    static const char *const names[] = {"open", "compare", "estimate", "trace", "new"};
    for (int i = 0; i < COUNT(names) && options->word_count; i++)
        if (!strcmp(options->words[0], names[i]))
            return true;
    return false;
}

static bool takes_format(const struct options *options)
{
    return takes_board(options) || (options->word_count && !strcmp(options->words[0], "solve"));
}

static enum status dispatch(const struct options *options)
{
    if (options->help || options->version) {
        fputs(options->help ? words("cli.help") : "searchlab " SEARCHLAB_VERSION "\n", stdout);
        return STATUS_OK;
    }
    struct error err;
    if (options->format && !takes_format(options)) {
        (void)FAIL(&err, NOWHERE, "cli.format-usage");
        return report(&err, STATUS_BAD_USAGE);
    }
    if (options->board && (!takes_board(options) || options->word_count != 2)) {
        (void)FAIL(&err, NOWHERE, "classroom.board-usage");
        return report(&err, STATUS_BAD_USAGE);
    }
    for (int i = 0; i < COUNT(commands) && options->word_count; i++)
        if (!strcmp(options->words[0], commands[i].name))
            return run_command(&commands[i], *options);
    if (options->word_count <= 1)
        return options->word_count ? command_lesson(options) : command_menu(options);
    struct names names = {.given = options->words[0]};
    for (int i = 0; i < COUNT(commands); i++)
        names_offer(&names, commands[i].name);
    names_fail(&names, "errors.kinds.command", NOWHERE, &err);
    return report(&err, STATUS_BAD_USAGE);
}

int cli_main(int argc, char **argv)
{
    struct options options;
    struct error err;
    bool parsed = options_parse(&options, argc, argv, &err);
    text_use_ascii(options.ascii);
    enum status status = parsed ? dispatch(&options) : report(&err, STATUS_BAD_USAGE);
    options_free(&options);
    if (fflush(stdout) || ferror(stdout)) {
        (void)FAIL(&err, NOWHERE, "cli.unwritable", "reason", strerror(errno));
        status = report(&err, STATUS_BAD_INPUT);
    }
    return (int)status;
}
