/* reader.h: the one reader behind every problem's input format.
 *
 * It takes text as people paste it: a byte-order mark, CRLF, tabs, and no-break or full-width
 * characters read like their plain forms. Between numbers, commas and brackets count as spaces. A
 * Markdown fence around the input is skipped, and so is the Ctrl-Z that ends a DOS file.
 *
 * Only the first error is kept. After it, every read returns its least allowed value, so a parser
 * can read to the end without checking, and never indexes out of range.
 *
 * `what` names the value in messages: "n" stands for the message "<topic>.input.n". */
#pragma once
#include "base/error.h"

#include <stdint.h>

enum { READER_MAX_BYTES = 64 << 20 };
#define READER_PUNCTUATION ",;|()[]{}" /* may stand between numbers */

struct reader {
    struct buf text;   /* a copy in plain forms, one character for each of the original's */
    const char *at;    /* next to be read; a parser may save and restore it to look ahead */
    const char *token; /* where the last read began; READER_FAIL reports this position */
    struct buf word;
    const char *topic;
    struct source_pos origin; /* of the first character */
    struct error *err;
    struct error *remark; /* may be NULL; set it after opening */
    bool failed;
};

void reader_open(struct reader *in, const char *bytes, size_t length, struct source_pos origin,
                 const char *topic, struct error *err);
/* Frees the reader's memory. Returns false if a read has failed, or if anything is left unread. */
bool reader_close(struct reader *in);

/* Appends the text in plain forms, with U+FFFD for each control character. A NUL must follow it. */
void reader_plain(const char *bytes, size_t length, struct buf *out);

int read_int(struct reader *in, const char *what, int least, int most);
int64_t read_long(struct reader *in, const char *what, int64_t least, int64_t most);
double read_real(struct reader *in, const char *what, double least, double most);

/* Reads up to white space. The string lasts until the next read, and is empty after an error. */
const char *read_word(struct reader *in, const char *what);
/* Reads the next character after white space, which must be in `allowed`. Returns its index. */
int read_char(struct reader *in, const char *what, const char *allowed);

void reader_skip(struct reader *in, const char *also); /* white space, and these characters */
bool reader_more(struct reader *in);                   /* is a word left? False after an error */
int reader_numbers_left(struct reader *in);            /* counts them without reading */

/* These two are for formats in which lines matter. Neither passes the end of the present line. */
int reader_numbers_on_line(struct reader *in); /* counts those left, without reading */
void reader_skip_line(struct reader *in);

/* Reads the next word only if it is this one. */
bool reader_take(struct reader *in, const char *word);

/* Reports an error at the last read, like FAIL, unless one has been reported already. */
#define READER_FAIL(in, ...) reader_fail(in, (const char *const[]){__VA_ARGS__, NULL})
void reader_fail(struct reader *in, const char *const *key_and_pairs);

/* Notes, at the last read, that a good input may not mean what its author thinks. The first remark
 * is the one that is kept. */
#define READER_REMARK(in, ...) reader_remark(in, (const char *const[]){__VA_ARGS__, NULL})
void reader_remark(struct reader *in, const char *const *key_and_pairs);
