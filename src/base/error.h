/* error.h: what is wrong with the user's input, and where. Only the outermost layer prints it. */
#pragma once
#include "base/buf.h"

#include <stdbool.h>

struct source_pos {
    const char *file; /* NULL if the fault is not in a file */
    int line, column; /* from 1; 0 if unknown */
};

struct error {
    char file[1024];
    int line, column;
    char text[1024]; /* in the user's language, free of control characters */
};

/* Sets the message from a key of messages.h and pairs of name and value. It is always false, as in
 * `return FAIL(err, pos, "errors.too-big", "most", NUM(most));` */
#define FAIL(err, pos, ...) (error_set(err, pos, (const char *const[]){__VA_ARGS__, NULL}), false)
#define NOWHERE ((struct source_pos){0})
void error_set(struct error *err, struct source_pos pos, const char *const *key_and_pairs);

/* Appends "file:line:column: text". */
void error_format(const struct error *err, struct buf *out);

/* This collects the names that were allowed where an unknown one was given, to suggest the nearest.
 * Start from {.given = name}. */
struct names {
    const char *given, *nearest;
    int distance;
    char list[512];
};

/* Adds one allowed name, which must outlive `names`. Returns true if it is the given one. */
bool names_offer(struct names *names, const char *name);
bool names_near(const struct names *names); /* whether the nearest is worth suggesting */
/* Fails with "unknown KIND", and the nearest name or the whole list. `kind` is a message's key. */
bool names_fail(const struct names *names, const char *kind, struct source_pos pos,
                struct error *err);
