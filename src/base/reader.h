/* reader.h: the one reader behind every problem's input format.
 *
 * It takes text as people paste it: a byte-order mark, CRLF, tabs, and no-break or full-width
 * characters read like their plain forms. Between numbers, commas and brackets count as spaces. A
 * Markdown fence round the input is skipped, and so is the Ctrl-Z that ends a DOS file.
 *
 * The first fault sticks. After it every read returns its least allowed value, so a parser reads
 * straight through without checking, and never indexes out of range.
 *
 * `what` names the value in messages: "n" is the catalogue key "<topic>.input.n". */
#pragma once
#include "base/error.h"

#include <stdint.h>

enum { READER_MAX_BYTES = 64 << 20 };
#define READER_PUNCTUATION ",;|()[]{}" /* may stand between numbers */

struct reader {
    struct buf text;   /* folded to plain forms, one character for each of the original's */
    const char *at;    /* next to be read; a parser may save and restore it to look ahead */
    const char *token; /* where the last read began: the place of READER_FAIL */
    struct buf word;
    const char *topic;
    struct source_pos origin; /* of the first character */
    struct error *err;
    struct error *remark; /* may be NULL; set it after opening */
    bool failed;
};

void reader_open(struct reader *in, const char *bytes, size_t length, struct source_pos origin,
                 const char *topic, struct error *err);
/* Fails if anything is left unread. True if nothing failed. */
bool reader_close(struct reader *in);

/* Appends the text as a reader sees it. What it would refuse becomes U+FFFD. A NUL must follow. */
void reader_plain(const char *bytes, size_t length, struct buf *out);

int read_int(struct reader *in, const char *what, int least, int most);
int64_t read_long(struct reader *in, const char *what, int64_t least, int64_t most);
double read_real(struct reader *in, const char *what, double least, double most);

/* Up to white space. The string lasts until the next read, and is empty after a fault. */
const char *read_word(struct reader *in, const char *what);
/* The next character that is not white space, which must be one of `allowed`. Returns its index. */
int read_char(struct reader *in, const char *what, const char *allowed);

void reader_skip(struct reader *in, const char *also); /* white space, and these characters */
bool reader_more(struct reader *in);                   /* is a word left? False after a fault */
int reader_numbers_left(struct reader *in);            /* counts them without reading */

/* For formats that go by lines. None of these passes the end of the present line. */
int reader_numbers_on_line(struct reader *in); /* counts those left, without reading */
void reader_skip_line(struct reader *in);

/* Reads the next word only if it is this one. */
bool reader_take(struct reader *in, const char *word);

/* Reports a fault at the last read, like FAIL, unless one has been reported. */
#define READER_FAIL(in, ...) reader_fail(in, (const char *const[]){__VA_ARGS__, NULL})
void reader_fail(struct reader *in, const char *const *key_and_pairs);

/* Notes, at the last read, that a good input may not mean what its author thinks. The first remark
 * is the one that is kept. */
#define READER_REMARK(in, ...) reader_remark(in, (const char *const[]){__VA_ARGS__, NULL})
void reader_remark(struct reader *in, const char *const *key_and_pairs);
