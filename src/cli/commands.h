/* commands.h: the subcommands, and the code they share. `options->words` has their arguments. */
#pragma once
#include "cli/options.h"
#include "lesson/lesson.h"
#include "own/program.h"
#include "platform/charset.h"

#include <jansson.h>

enum status command_menu(const struct options *options);
enum status command_lesson(const struct options *options);
enum status command_open(const struct options *options);
enum status command_check(const struct options *options);
enum status command_compare(const struct options *options);
enum status command_why(const struct options *options);
enum status command_stress(const struct options *options);
enum status command_estimate(const struct options *options);
enum status command_solve(const struct options *options);
enum status command_code(const struct options *options);
enum status command_new(const struct options *options);
enum status command_schema(const struct options *options);
enum status command_complete(const struct options *options);
enum status command_list(const struct options *options);
enum status command_playlist(const struct options *options);
enum status command_practice(const struct options *options);
enum status command_drive(const struct options *options);
enum status command_hand_in(const struct options *options);
enum status command_report(const struct options *options);
enum status command_trace(const struct options *options);
enum status command_header(const struct options *options);
enum status command_replay(const struct options *options);

/* Makes an app with no screen yet. It records progress only if it will run on a terminal. */
struct app *watch_begin(const struct options *options);
/* Runs the app in the terminal, or exports it, and then frees it. */
enum status watch_end(struct app *app, const struct options *options, bool stdin_used);
/* Prints the handout of the class or folder that the first word names. */
enum status print_playlist_handout(const struct options *options);

/* Prints the error, and returns `status`. */
enum status report(const struct error *err, enum status status);
/* The same for a new error, given as a message key with its pairs of name and value. */
#define REPORT(status, ...) report_message(status, (const char *const[]){__VA_ARGS__, NULL})
enum status report_message(enum status status, const char *const *key_and_pairs);
void print_json(json_t *value);                /* prints one line, and releases `value` */
json_t *printed_json(const struct buf *bytes); /* what a program read or printed, as a string */

/* Finds the problem that the first word names, and its --format or NULL. On an error, it reports
 * the error and returns false. */
bool find_problem(const struct options *options, const struct problem **problem,
                  const struct input_format **format);

/* Reads and parses a file, or standard input for "-", and prints any warning about it. The caller
 * must free `input`, even after a failure. */
bool load_input(struct input *input, const struct problem *problem,
                const struct input_format *format, const char *path, struct error *err);

/* Drops every instance but the one that --case names, if it names one. */
bool keep_chosen_case(const struct options *options, struct input *input, struct error *err);
/* Warns about each switch in the options that belongs only to the problem's other algorithms. */
void warn_of_unused_switches(const struct options *options, const struct setup *setup);

/* Parses the board of `COMMAND PROBLEM [FILE]` and makes its setup. The board is the file, or
 * else piped input, or else the example. It reports any error. Always free `input` afterwards. */
enum status load_input_and_setup(const struct options *options, struct input *input,
                                 struct setup *setup);
/* Loads the same board as a lesson of one page. On an error, it reports it and returns NULL. */
struct lesson *load_board(const struct options *options, bool *stdin_used, enum status *status);

/* program.c. These report any error, and then return NULL. */
/* Builds a user's source file. A terminal is told while the compiler is at work. */
struct own_program *build_program(const char *path, struct own_choices choices);
/* Loads `COMMAND SOURCE [FILE]` as a lesson of one page. The input is the file, or else piped
 * input, or else empty. */
struct lesson *load_program(const struct options *options, bool *stdin_used, enum status *status);
/* Takes a lesson from lesson_begin(), and finishes it. It asks on the terminal before it builds a
 * program that has not been allowed. Without a terminal, it refuses. */
struct lesson *complete_lesson(struct lesson *begun, const struct options *options,
                               enum status *status);
void show_progress(const char *text); /* on one line of a terminal; "" clears that line */
