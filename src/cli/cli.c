#include "cli/cli.h"

#include "base/bits.h"
#include "cli/commands.h"
#include "lesson/course/playlist.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

/* Groups of options for the table below. Every command accepts those of ANY_COMMAND. */
#define ANY_COMMAND " lang theme ascii help version"
#define BUDGETS " max-steps max-memory"
#define SEARCH " algorithm off on set seed" BUDGETS
#define INPUT " board format"
#define PROGRAM " function seconds"
#define LESSONS " run-programs"
#define SCREEN " export size nodes arrows"

static const struct command {
    const char *name;
    enum status (*run)(const struct options *options);
    int least, most; /* how many arguments it takes */
    const char *options;
} commands[] =
    {
        {"open", command_open, 1, 2, SEARCH INPUT PROGRAM SCREEN " case page step"},
        {"check", command_check, 0, INT_MAX, SEARCH LESSONS},
        {"compare", command_compare, 1, 2, SEARCH INPUT PROGRAM " case growth size json"},
        {"estimate", command_estimate, 1, 2, SEARCH INPUT " case probes json"},
        {"solve", command_solve, 1, INT_MAX, SEARCH " format case json"},
        {"code", command_code, 1, 1, " algorithm off on set"},
        {"list", command_list, 0, 1, " json"},
        {"new", command_new, 1, 2, SEARCH INPUT PROGRAM " case"},
        {"schema", command_schema, 0, 0, ""},
        {"practice", command_practice, 1, 1, SEARCH SCREEN " page"},
        {"drive", command_drive, 1, 1, SEARCH SCREEN},
        {"hand-in", command_hand_in, 1, 2, ""},
        {"report", command_report, 1, INT_MAX, " csv"},
        {"why", command_why, 1, 2, PROGRAM " board json"},
        {"stress", command_stress, 1, 1, PROGRAM " against generator seed json"},
        {"trace", command_trace, 1, 2, SEARCH INPUT " case"},
        {"replay", command_replay, 1, 1, SEARCH SCREEN " page step"},
        {"header", command_header, 0, 0, ""},
        {"complete", command_complete, 1, INT_MAX, ""},
},
  lesson = {"", command_lesson, .options = SEARCH SCREEN LESSONS " page step"},
  playlist = {"", command_playlist, .options = SCREEN LESSONS " seed max-memory"},
  menu = {"", command_menu, .options = SCREEN " seed max-memory"};

const char *cli_command(int index)
{
    return index < COUNT(commands) ? commands[index].name : NULL;
}

/* An option that would be ignored is an error, because its user would misread the result. */
static bool check_options(const struct command *command, const struct options *options,
                          struct error *err)
{
    const struct option *known = options_known();
    for (int i = 0; known[i].name; i++)
        if (options->given & BIT(i) &&
            !strstr(FORMAT(ANY_COMMAND "%s ", command->options), FORMAT(" %s ", known[i].name)))
            return FAIL(err, NOWHERE, "cli.idle-option", "option", known[i].name);
    if (options->nodes && (!options->export || strcmp(options->export, "dot") != 0))
        return FAIL(err, NOWHERE, "cli.needs-export", "option", "nodes", "export", "--export dot");
    return true;
}

static enum status check_and_run(const struct command *command, const struct options *options)
{
    struct error err;
    return check_options(command, options, &err) ? command->run(options)
                                                 : report(&err, STATUS_BAD_USAGE);
}

static enum status run_command(const struct command *command, struct options options)
{
    options.words++;
    options.word_count--;
    if (options.word_count >= command->least && options.word_count <= command->most)
        return check_and_run(command, &options);
    return REPORT(STATUS_BAD_USAGE, "cli.usage", "usage",
                  message(FORMAT("cli.usages.%s", command->name)));
}

/* These commands read one board: from a file, or if they are given none, from --board. */
static bool takes_board(const struct options *options)
{
    static const char *const names[] = {"open", "compare", "estimate", "trace", "new", "why"};
    for (int i = 0; i < COUNT(names) && options->word_count; i++)
        if (!strcmp(options->words[0], names[i]))
            return true;
    return false;
}

static bool takes_format(const struct options *options)
{
    return takes_board(options) || (options->word_count && !strcmp(options->words[0], "solve"));
}

static enum status dispatch(const struct options *options);

/* `searchlab mine.cpp in.txt` is short for `searchlab open mine.cpp in.txt`. */
static enum status open_source(struct options options)
{
    char name[] = "open", *words[4] = {name};
    options.word_count = MIN(options.word_count + 1, COUNT(words));
    memcpy(words + 1, options.words, (size_t)(options.word_count - 1) * sizeof *words);
    options.words = words;
    return dispatch(&options);
}

static enum status dispatch(const struct options *options)
{
    if (options->help || options->version) {
        PRINT("%s", options->help ? message("cli.help") : "searchlab " SEARCHLAB_VERSION "\n");
        return STATUS_OK;
    }
    if (options->word_count && own_language_of(options->words[0]))
        return open_source(*options);
    if (options->format && !takes_format(options))
        return REPORT(STATUS_BAD_USAGE, "cli.format-usage");
    if (options->board && (!takes_board(options) || options->word_count != 2))
        return REPORT(STATUS_BAD_USAGE, "classroom.board-usage");
    for (int i = 0; i < COUNT(commands) && options->word_count; i++)
        if (!strcmp(options->words[0], commands[i].name))
            return run_command(&commands[i], *options);
    if (options->word_count <= 1)
        return check_and_run(!options->word_count                ? &menu
                             : playlist_named(options->words[0]) ? &playlist
                                                                 : &lesson,
                             options);
    struct error err;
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
    bool plain_text = !options.export || !strcmp(options.export, "text");
    text_use_ascii((charset_is_foreign() && plain_text) || options.ascii);
    enum status status = parsed ? dispatch(&options) : report(&err, STATUS_BAD_USAGE);
    options_free(&options);
    if (fflush(stdout) || ferror(stdout))
        status = REPORT(STATUS_BAD_INPUT, "cli.unwritable", "reason", strerror(errno));
    return (int)status;
}
