/* commands.h: the subcommands, and what they share. Each gets its own arguments in `words`. */
#pragma once
#include "cli/options.h"
#include "lesson/lesson.h"
#include "platform/charset.h"

#include <jansson.h>

enum status command_menu(const struct options *options);
enum status command_lesson(const struct options *options);
enum status command_open(const struct options *options);
enum status command_check(const struct options *options);
enum status command_compare(const struct options *options);
enum status command_estimate(const struct options *options);
enum status command_solve(const struct options *options);
enum status command_new(const struct options *options);
enum status command_schema(const struct options *options);
enum status command_complete(const struct options *options);
enum status command_list(const struct options *options);
enum status command_playlist(const struct options *options);
enum status command_practice(const struct options *options);
enum status command_drive(const struct options *options);
enum status command_trace(const struct options *options);
enum status command_header(const struct options *options);
enum status command_replay(const struct options *options);

/* An app with no screen yet, which keeps progress only if a student is at the terminal. */
struct app *watch_begin(const struct options *options);
/* Runs it in the terminal, or exports it, and frees it. */
enum status watch_end(struct app *app, const struct options *options, bool stdin_used);

/* Prints the error, and returns `status`. */
enum status report(const struct error *err, enum status status);
void print_json(json_t *value); /* on one line; takes the reference */

/* The problem that the first word names, and its --format or NULL. False after a fault, which is
 * reported. */
bool find_problem(const struct options *options, const struct problem **problem,
                  const struct input_format **format);

/* Reads and parses a file, or standard input for "-", and prints any remark on it. Free `input`
 * whatever happens. */
bool load_input(struct input *input, const struct problem *problem,
                const struct input_format *format, const char *path, struct error *err);

/* Drops every instance but the one that --case names, if it names one. */
bool keep_chosen_case(const struct options *options, struct input *input, struct error *err);
/* Says on stderr which of the switches named belong only to the problem's other algorithms. */
void note_idle_switches(const struct options *options, const struct setup *setup);

/* The board of `COMMAND PROBLEM [FILE]` is the file, or else what is piped in, or else the example.
 * This parses it and makes its setup; a fault is reported. Free `input` whatever happens. */
enum status load_subject(const struct options *options, struct input *input, struct setup *setup);
/* That board as a lesson of one page. NULL after a fault, which is reported. */
struct lesson *load_board(const struct options *options, bool *stdin_used, enum status *status);
