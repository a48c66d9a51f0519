/* words.h: the catalogue of everything the program says, in English and Chinese.
 *
 * The key "queens.rules.column.name" is a path into the asset called queens.yaml. It ends at a
 * string for both languages, or at {en: ..., zh: ...}. Files load on first use, so only the
 * main thread may ask. */
#ifndef WORDS_H
#define WORDS_H
#include "base/buf.h"

enum language { ENGLISH, CHINESE, LANGUAGES };
extern const char *const language_ids[LANGUAGES];

void words_set_language(enum language language);
enum language words_language(void);

struct yaml;
const struct yaml *words_node(const char *key); /* NULL if there is none */

/* The strings live as long as the program. */
const char *words_find(const char *key); /* NULL if there is none */
const char *words(const char *key);      /* "???" if there is none, which the tests look for */
#define WORDS_MISSING "???"

/* Fills a template from pairs of name and value: SAY(&out, "ui.step", "step", NUM(7)). */
#define SAY(out, ...) words_say(out, (const char *const[]){__VA_ARGS__, NULL})
void words_say(struct buf *out, const char *const *key_and_pairs);

/* The same, for a short string that lives until the end of the enclosing block. */
#define SAID(...) words_said((char[SAID_SIZE]){0}, (const char *const[]){__VA_ARGS__, NULL})
enum { SAID_SIZE = 512 };
const char *words_said(char out[static SAID_SIZE], const char *const *key_and_pairs);
#endif
