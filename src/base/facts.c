#include "base/facts.h"

#include <string.h>

void facts_set(struct facts *facts, const char *name, const char *value)
{
    buf_add_bytes(&facts->pairs, name, strlen(name) + 1);
    buf_add_bytes(&facts->pairs, value, strlen(value) + 1);
}

void facts_int(struct facts *facts, const char *name, long long value)
{
    facts_set(facts, name, NUM(value));
}

void facts_real(struct facts *facts, const char *name, double value)
{
    facts_set(facts, name, REAL(value));
}

const char *facts_get(const struct facts *facts, const char *name)
{
    const char *found = NULL, *at = buf_text(&facts->pairs), *end = at + facts->pairs.length;
    while (at < end) {
        const char *value = at + strlen(at) + 1;
        if (!strcmp(at, name))
            found = value;
        at = value + strlen(value) + 1;
    }
    return found;
}

const char *facts_each(const struct facts *facts, const char *name)
{
    const char *at = name ? name : buf_text(&facts->pairs);
    for (int i = 0; name && i < 2; i++)
        at += strlen(at) + 1;
    return at < buf_text(&facts->pairs) + facts->pairs.length ? at : NULL;
}

void facts_free(struct facts *facts)
{
    buf_free(&facts->pairs);
}

/* The length of the name after a brace, or 0 if the brace is ordinary text, as in {1, 2}. */
static size_t name_length(const char *text)
{
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-.:");
    bool closed = text[length] == '}' || (text[length] == '|' && strchr(text, '}'));
    return closed && *text >= 'a' ? length : 0;
}

static void add_plural(const char *forms, const char *value, struct buf *out)
{
    if (strcmp(value, "1") != 0) {
        forms += strcspn(forms, "|}");
        forms += *forms == '|';
    }
    buf_add_bytes(out, forms, strcspn(forms, "|}"));
}

bool facts_fill(const struct facts *facts, const char *template, bool stress, struct buf *out)
{
    bool complete = true, quoted = false;
    for (const char *at = template; *at; at++) {
        size_t length = *at == '{' ? name_length(at + 1) : 0;
        const char *value = length ? facts_get(facts, FORMAT("%.*s", (int)length, at + 1)) : NULL;
        complete &= !length || value;
        if (value) {
            if (at[length + 1] == '|')
                add_plural(at + length + 2, value, out);
            else
                buf_printf(out, stress && !quoted ? STRESS_ON "%s" STRESS_OFF : "%s", value);
            at += strcspn(at, "}");
        } else if (*at == '`' && stress && (quoted || strchr(at + 1, '`'))) {
            quoted = !quoted;
            buf_add(out, quoted ? STRESS_ON : STRESS_OFF);
        } else {
            buf_add_bytes(out, at, 1);
        }
    }
    return complete;
}

bool facts_next_name(const char **template, char name[static FORMAT_SIZE])
{
    for (const char *at = *template; (at = strchr(at, '{'));) {
        size_t length = name_length(++at);
        if (length) {
            format_into(name, "%.*s", (int)length, at);
            *template = at;
            return true;
        }
    }
    return false;
}
