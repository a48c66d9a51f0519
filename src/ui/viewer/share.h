/* share.h: one line of shell that reopens what is on the stage, on any machine. */
#pragma once
#include "ui/viewer/viewer.h"

/* It names no file: a board travels in --board. Fails if that is too large for a command line. */
bool share_command(const struct viewer *viewer, struct buf *out, struct error *err);
void share_at_exit(struct app *app, const char *heading, const char *command);
void act_share(struct viewer *viewer, int unused);

/* The text of --board: \n is a new line, \\ a backslash, and \xHH any byte. */
void share_decode(const char *line, struct buf *board);
