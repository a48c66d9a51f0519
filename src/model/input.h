/* input.h: one input in a judge's format, as the instances that it holds. */
#pragma once
#include "model/problem.h"

struct input {
    const struct problem *problem;
    void **instances;
    int count;
    size_t room;
    struct arena arena; /* the instances, and anything that they point to */
    /* If the text was in some other layout, the same input in the problem's own; otherwise empty.
     * The screen edits, saves and shares this, so it needs no option and no second file. */
    struct buf own_text;
    struct error remark; /* from READER_REMARK; its text is empty if there is none */
};

/* `origin` is the place of the first character. Free `input` whether or not this succeeds. */
bool input_parse(struct input *input, const struct problem *problem, const char *text,
                 size_t length, struct source_pos origin, struct error *err);
/* The same, in one of the problem's `formats`. NULL stands for its own. */
bool input_parse_as(struct input *input, const struct problem *problem,
                    const struct input_format *format, const char *text, size_t length,
                    struct source_pos origin, struct error *err);
const struct input_format *format_find(const struct problem *problem, const char *id,
                                       struct error *err);
const char *format_words(const struct problem *problem, const struct input_format *format,
                         const char *key);
void input_free(struct input *input);

/* For parsers: a new zeroed instance. */
void *input_add(struct input *input);

/* For parsers: `count` numbers that must be `least`, `least` + 1, ... in some order. After a
 * fault they are still such an order. */
void read_permutation(struct reader *in, const char *what, uint8_t *values, int count, int least);

/* For parsers: a second file that the text names, such as a scenario's map. */
struct named_file {
    const char *base_name;
    struct buf path, text; /* the caller frees both; `path` is empty if no such file was found */
};
/* The name may be a path on its author's machine. So this tries its last part beside the input,
 * then the whole name, and then the input's own name without `ending`. */
bool read_named_file(const struct reader *in, const char *name, const char *ending,
                     struct named_file *file, struct error *err);

/* The input that `open PROBLEM` shows. */
const char *input_example(const struct problem *problem);
