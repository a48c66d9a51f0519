/* screen.h: drives the app in memory: real keys in, readable screen out. */
#pragma once
#include "support/support.h"

#include "ui/viewer/actions.h"

/* A board of a problem (NULL for its example), or a lesson, under command-line options. A lesson
 * whose path starts with "tests/" is in the source tree. */
struct app *open_board(const char *problem, const char *board, const char *options);
struct app *open_lesson(const char *name, const char *options);
/* A lesson from its text, in a theme, at its first page. */
struct app *open_lesson_text(const char *text, const char *theme);
/* A program of tests/own/programs/, on the input that has its name with the ending ".in". */
struct app *open_program(const char *name, const char *options);
struct app *open_trial(const struct setup *setup, const char *board);

void set_size(int width, int height); /* 80x24 whenever an app is opened */
struct viewer *viewer_of(const struct app *app);
const struct run *run_of(const struct app *app);

/* Keys by tmux's names, each with an optional *COUNT. Waits for each to take effect. */
void press(struct app *app, const char *keys);
void paste(struct app *app, const char *text);
/* The screen once all its counts are in. Valid until the next call. */
const char *screen_of(struct app *app);
/* The screen as it is at once. */
const char *glimpse(struct app *app);
