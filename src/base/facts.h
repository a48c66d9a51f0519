/* facts.h: named values, and the templates that they fill.
 *
 *   {name}           the value
 *   {name|one|many}  one word if the value is 1, the other if not
 *   `text`           stressed text
 */
#ifndef FACTS_H
#define FACTS_H
#include "base/buf.h"
#include "base/text.h"

#include <stdbool.h>

/* A zeroed set is empty. */
struct facts {
    struct buf pairs; /* name, NUL, value, NUL, ...; a later pair hides an earlier one */
};

void facts_set(struct facts *facts, const char *name, const char *value);
void facts_int(struct facts *facts, const char *name, long long value);
void facts_real(struct facts *facts, const char *name, double value);
const char *facts_get(const struct facts *facts, const char *name); /* NULL if unset */
/* The name after one that this returned, or after NULL the first. NULL at the end. */
const char *facts_each(const struct facts *facts, const char *name);
void facts_free(struct facts *facts);

/* Appends the filled template. A name without a value stays as written, and the result is false.
 * `stress` marks the values and the backquoted text for the canvas; plain text keeps its quotes. */
bool facts_fill(const struct facts *facts, const char *template, bool stress, struct buf *out);

/* Copies the next name that a template asks for, and moves past it. False if there is none. */
bool facts_next_name(const char **template, char name[static FORMAT_SIZE]);
#endif
