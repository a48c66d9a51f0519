/* template_vars.h: named values, and the templates that they fill.
 *
 *   {name}           the value
 *   {name|one|many}  one word if the value is 1, the other if not
 *   `text`           stressed text
 */
#pragma once
#include "base/buf.h"
#include "base/text.h"

#include <stdbool.h>

/* A set owns copies of its names and values. A zeroed set is empty. Each lookup scans all of it. */
struct template_vars {
    struct buf pairs; /* name, NUL, value, NUL, ...; a later pair hides an earlier one */
};

void vars_set(struct template_vars *vars, const char *name, const char *value);
void vars_int(struct template_vars *vars, const char *name, long long value);
void vars_real(struct template_vars *vars, const char *name, double value);
const char *vars_get(const struct template_vars *vars, const char *name); /* NULL if unset */
/* Returns the first name if `name` is NULL, or else the one after it. Returns NULL at the end. */
const char *vars_each(const struct template_vars *vars, const char *name);
struct template_vars vars_copy(const struct template_vars *vars);
void vars_free(struct template_vars *vars);

/* Appends the filled template. A name without a value stays as written, and the result is false.
 * `stress` marks the values and the backquoted text for the canvas; plain text keeps its quotes. */
bool template_fill(const struct template_vars *vars, const char *template, bool stress,
                   struct buf *out);

/* Copies the next name that a template asks for, and moves past it. False if there is none. */
bool template_next_name(const char **template, char name[static FORMAT_SIZE]);
