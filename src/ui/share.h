/* share.h: one line of shell that reopens what is on the stage, on any machine. */
#ifndef SHARE_H
#define SHARE_H
#include "ui/stage.h"

/* It names no file: a board travels in --board. Fails if that is too large for a command line. */
bool share_command(const struct stage *stage, struct buf *out, struct error *err);
void share_at_exit(struct app *app, const char *heading, const char *command);
void act_share(struct stage *stage, int unused);

/* The text of --board: \n is a new line, \\ a backslash, and \xHH any byte. */
void share_decode(const char *line, struct buf *board);
#endif
