/* jansson decides what is JSON. It allocates for every value, though, and a trace has millions of
 * lines, so those that are plainly right (flat, with no escapes) are only scanned. */
#include "trace/line.h"

#include <stdlib.h>
#include <string.h>

enum { EXACT_DIGITS = 15 };

bool span_is(struct span span, const char *text)
{
    return strlen(text) == span.length && !memcmp(span.start, text, span.length);
}

/* Each of the scanners returns where it stopped, or NULL to leave the line to jansson. */
static const char *scan_mark(const char *at, char mark)
{
    while (at && *at == ' ')
        at++;
    if (!at || *at != mark)
        return NULL;
    while (mark != '"' && at[1] == ' ')
        at++;
    return at + 1;
}

static const char *scan_string(const char *at, struct span *text)
{
    const char *start = at = scan_mark(at, '"');
    if (!start)
        return NULL;
    while ((unsigned char)*at >= ' ' && *at != '"' && *at != '\\')
        at++;
    *text = (struct span){start, (size_t)(at - start)};
    return *at == '"' && text_valid_length(start, text->length) == text->length ? at + 1 : NULL;
}

static const char *scan_digits(const char *at)
{
    const char *start = at;
    while (*at >= '0' && *at <= '9')
        at++;
    return at > start ? at : NULL;
}

static const char *scan_number(const char *start, struct field *field)
{
    const char *digits = start + (*start == '-'), *end = scan_digits(digits);
    if (!end || end - digits > EXACT_DIGITS || (*digits == '0' && end - digits > 1))
        return NULL;
    bool whole = *end != '.';
    if (!whole && !(end = scan_digits(end + 1)))
        return NULL;
    field->is_number = true;
    field->number = whole ? (double)strtoll(start, NULL, 10) : strtod(start, NULL);
    field->text = (struct span){start, (size_t)(end - start)};
    return end;
}

static bool scan(struct line *line, struct span text)
{
    const char *at = scan_mark(text.start, '{');
    for (line->count = 0; at && line->count < MAX_FIELDS; at = scan_mark(at, ',')) {
        struct field *field = &line->fields[line->count++];
        *field = (struct field){0};
        if (!(at = scan_mark(scan_string(at, &field->key), ':')))
            return false;
        field->is_string = *at == '"';
        at = field->is_string ? scan_string(at, &field->text) : scan_number(at, field);
        if (scan_mark(at, '}') == text.start + text.length)
            return true;
    }
    return false;
}

static struct field field_of(const char *key, const json_t *value, struct arena *arena)
{
    struct field field = {.key = {key, strlen(key)},
                          .text = {json_string_value(value), json_string_length(value)},
                          .is_string = json_is_string(value),
                          .is_number = json_is_number(value),
                          .number = json_number_value(value)};
    if (!field.is_string) {
        char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(EXACT_DIGITS));
        field.text.start = arena_text(arena, text ? text : "");
        field.text.length = strlen(field.text.start);
        free(text);
    }
    return field;
}

bool line_parse(struct line *line, struct span text, struct source_pos pos, struct error *err)
{
    line_free(line);
    if (scan(line, text))
        return true;
    json_error_t fault;
    line->count = 0;
    line->json = json_loadb(text.start, text.length, JSON_ALLOW_NUL, &fault);
    if (!line->json && json_error_code(&fault) == json_error_numeric_overflow) /* a long hash */
        line->json =
            json_loadb(text.start, text.length, JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, &fault);
    if (!line->json && json_error_code(&fault) == json_error_invalid_utf8)
        return FAIL(err, pos, "errors.not-utf8");
    if (text.start[strspn(text.start, " \t")] != '{')
        return FAIL(err, pos, "replay.errors.stray");
    if (!line->json) {
        pos.column = MAX(fault.column, 1);
        const char *rest = text.start + MIN((size_t)fault.position, text.length);
        if (strstr(fault.text, "'Infinity'") || strstr(fault.text, "'NaN'") ||
            !strncmp(rest, "Infinity", strlen("Infinity"))) /* after a minus sign */
            return FAIL(err, pos, "replay.errors.infinite");
        return FAIL(err, pos, "replay.errors.json", "reason", fault.text);
    }
    if (json_object_size(line->json) > MAX_FIELDS)
        return FAIL(err, pos, "errors.yaml.keys", "most", NUM(MAX_FIELDS));
    for (void *at = json_object_iter(line->json); at; at = json_object_iter_next(line->json, at))
        line->fields[line->count++] =
            field_of(json_object_iter_key(at), json_object_iter_value(at), &line->arena);
    return true;
}

void line_free(struct line *line)
{
    json_decref(line->json);
    line->json = NULL;
    arena_free(&line->arena);
}
