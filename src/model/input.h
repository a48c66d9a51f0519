/* input.h: one input in an online judge's format, parsed into its instances (test cases). */
#pragma once
#include "model/problem.h"

struct input {
    const struct problem *problem;
    void **instances;
    int count;
    size_t room;
    struct arena arena; /* the instances, and anything that they point to */
    /* If the text was in another format, this is the same input in the problem's own format;
     * otherwise it is empty. The screen edits, saves and shares this text. */
    struct buf own_text;
    struct error remark; /* a warning from READER_REMARK; its text is empty if there is none */
};

/* `origin` is the position of the first character. Free `input` whether or not this succeeds. */
bool input_parse(struct input *input, const struct problem *problem, const char *text,
                 size_t length, struct source_pos origin, struct error *err);
/* Does the same in one of the problem's `formats`. NULL stands for the problem's own format. */
bool input_parse_as(struct input *input, const struct problem *problem,
                    const struct input_format *format, const char *text, size_t length,
                    struct source_pos origin, struct error *err);
const struct input_format *format_find(const struct problem *problem, const char *id,
                                       struct error *err);
const char *format_words(const struct problem *problem, const struct input_format *format,
                         const char *key);
void input_free(struct input *input);

/* For parsers: adds a zeroed instance to the input, and returns it. */
void *input_add(struct input *input);

/* For parsers: reads `count` numbers, which must be `least`, `least` + 1, ... in some order. Even
 * after an error, `values` holds such a permutation. */
void read_permutation(struct reader *in, const char *what, uint8_t *values, int count, int least);

/* For parsers: a second file that the text names, such as a scenario's map. */
struct named_file {
    const char *base_name;
    struct buf path, text; /* the caller frees both; `path` is empty if no such file was found */
};
/* The name may be a path on someone else's machine. So this looks beside the input for the name's
 * last part, then for the whole name, and then for the input's own name without `ending`. */
bool read_named_file(const struct reader *in, const char *name, const char *ending,
                     struct named_file *file, struct error *err);

/* Returns the input that `searchlab open PROBLEM` shows. */
const char *input_example(const struct problem *problem);
