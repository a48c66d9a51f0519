/* messages.h: the catalogue of everything the program says, in English and Chinese.
 *
 * The key "queens.rules.column.name" is a path into the asset called queens.yaml. It ends at a
 * string for both languages, or at {en: ..., zh: ...}. Files load on first use, so only the
 * main thread may ask. */
#pragma once
#include "base/buf.h"

enum language { ENGLISH, CHINESE, LANGUAGES };
extern const char *const language_ids[LANGUAGES];

void language_set(enum language language);
enum language language_current(void);

struct yaml;
const struct yaml *message_node(const char *key); /* NULL if there is none */

/* From now on, an entry of this map replaces the message that has its whole key. */
void messages_prefer(const char *map);

/* The strings live as long as the program. */
const char *message_find(const char *key); /* NULL if there is none */
const char *message(const char *key);      /* "???" if there is none, which the tests look for */
#define MESSAGE_MISSING "???"

/* Fills a template from pairs of name and value: SAY(&out, "ui.step", "step", NUM(7)). */
#define SAY(out, ...) message_say(out, (const char *const[]){__VA_ARGS__, NULL})
void message_say(struct buf *out, const char *const *key_and_pairs);

/* The same, as a string that lives until the end of the enclosing block. It is cut like
 * FORMAT(). */
#define SAID(...) message_said((char[SAID_SIZE]){0}, (const char *const[]){__VA_ARGS__, NULL})
enum { SAID_SIZE = 512 };
const char *message_said(char out[static SAID_SIZE], const char *const *key_and_pairs);
