/* complete.c: `searchlab complete -- WORD...`, which the shell completion scripts call. It prints
 * what the last word could be, so the scripts need no lists of lessons or switches. */
#include "cli/cli.h"
#include "cli/commands.h"
#include "export/export.h"
#include "lesson/course/playlist.h"
#include "platform/file.h"
#include "problems/registry.h"

#include <stdio.h>
#include <string.h>

/* Prints `name` if it completes the part of `typed` after its last comma. */
static void offer(const char *typed, const char *name)
{
    const char *comma = strrchr(typed, ','), *last = comma ? comma + 1 : typed;
    if (!strncmp(name, last, strlen(last)))
        printf("%.*s%s\n", (int)(last - typed), typed, name);
}

static void offer_of_problem(const char *typed, const char *option, const struct problem *problem)
{
    if (!strcmp(option, "--algorithm"))
        for (int i = 0; i < problem->method_count; i++)
            offer(typed, problem->methods[i].algorithm->id);
    if (!strcmp(option, "--format"))
        for (const struct input_format *format = problem->formats; format && format->id; format++)
            offer(typed, format->id);
    if (strcmp(option, "--on") != 0 && strcmp(option, "--off") != 0)
        return;
    offer(typed, "all");
    for (int i = 0; i <= MISTAKE; i++)
        offer(typed, family_ids[i]);
    for (int i = 1; i < problem->rule_end; i++)
        offer(typed, problem->rules[i].id);
}

static void offer_sources(const char *typed)
{
    struct arena arena = {0};
    for (const char **names = file_list(".", &arena); names && *names; names++)
        if (own_language_of(*names))
            offer(typed, *names);
    arena_free(&arena);
}

/* With no choice at all the shell offers files by itself, in any folder. */
static void offer_problems(const char *typed, bool or_sources)
{
    bool any = false;
    for (int i = 0; i < problem_count; i++) {
        any |= !strncmp(problems[i]->id, typed, strlen(typed));
        offer(typed, problems[i]->id);
    }
    if (any && or_sources)
        offer_sources(typed);
}

static void offer_values(const char *typed, const char *option, const char *problem_id)
{
    const struct problem *problem = problem_find(problem_id, NOWHERE, &(struct error){0});
    if (!strcmp(option, "--against"))
        offer_problems(typed, true);
    if (problem)
        offer_of_problem(typed, option, problem);
    for (int i = 0; !strcmp(option, "--lang") && i < LANGUAGES; i++)
        offer(typed, language_ids[i]);
    for (int i = 0; !strcmp(option, "--arrows") && i < 2; i++)
        offer(typed, i ? "steps" : "pages");
    for (int i = 0; !strcmp(option, "--theme") && i < theme_count; i++)
        offer(typed, themes[i].id);
    for (int i = 0; !strcmp(option, "--export") && export_format(i); i++)
        offer(typed, export_format(i));
}

static void offer_lessons(const char *typed)
{
    for (int i = 0; i < course_get()->count; i++)
        offer(typed, course_get()->entries[i].id);
    for (int i = 0; playlist_shipped(i); i++)
        offer(typed, playlist_shipped(i));
}

static bool takes_value(const char *word)
{
    for (const struct option *option = options_known(); option->name; option++)
        if (!strcmp(word, FORMAT("--%s", option->name)))
            return option->has_arg;
    return false;
}

/* The usage line says what a command takes. */
static bool takes(const char *command, const char *word)
{
    language_set(ENGLISH);
    const char *usage = message_find(FORMAT("cli.usages.%s", command));
    return usage && strstr(usage, word);
}

enum status command_complete(const struct options *options)
{
    const char *typed = options->words[options->word_count - 1], *plain[2] = {"", ""};
    const char *option = NULL; /* an option that is waiting for its value */
    int count = 0;
    for (int i = 0; i < options->word_count - 1; i++) {
        const char *word = options->words[i];
        if (!option && *word != '-' && count++ < COUNT(plain))
            plain[count - 1] = word;
        option = !option && takes_value(word) ? word : NULL;
    }
    if (option) {
        offer_values(typed, option, plain[1]);
    } else if (*typed == '-') {
        for (const struct option *known = options_known(); known->name; known++)
            offer(typed, FORMAT("--%s", known->name));
    } else if (!count || !strcmp(plain[0], "check")) {
        for (int i = 0; !count && cli_command(i); i++)
            offer(typed, cli_command(i));
        offer_lessons(typed);
    } else if (count == 2 && !strcmp(plain[0], "hand-in")) {
        for (int i = 0; *typed && playlist_shipped(i); i++)
            offer(typed, playlist_shipped(i));
    } else if (count == 1 && takes(plain[0], FORMAT("%s PROBLEM", plain[0]))) {
        offer_problems(typed, takes(plain[0], "SOURCE"));
    }
    return STATUS_OK;
}
