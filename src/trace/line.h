/* line.h: one line of a trace, as the keys and values of its JSON object. */
#pragma once
#include "base/error.h"
#include "base/mem.h"
#include "base/text.h"

#include <jansson.h>

enum { MAX_FIELDS = 32 };

struct field {
    struct span key;
    struct span text; /* a string's UTF-8, which may hold control characters; or else its JSON */
    bool is_string, is_number;
    double number;
};

/* Points into the text that was parsed, or into itself. A zeroed line is ready to use. */
struct line {
    struct field fields[MAX_FIELDS];
    int count;
    json_t *json;
    struct arena arena;
};

/* `text` is followed by a NUL. */
bool line_parse(struct line *line, struct span text, struct source_pos pos, struct error *err);
void line_free(struct line *line);

bool span_is(struct span span, const char *text);
