#include "base/template_vars.h"

#include <string.h>

void vars_set(struct template_vars *vars, const char *name, const char *value)
{
    buf_add_bytes(&vars->pairs, name, strlen(name) + 1);
    buf_add_bytes(&vars->pairs, value, strlen(value) + 1);
}

void vars_int(struct template_vars *vars, const char *name, long long value)
{
    vars_set(vars, name, NUM(value));
}

void vars_real(struct template_vars *vars, const char *name, double value)
{
    vars_set(vars, name, REAL(value));
}

const char *vars_get(const struct template_vars *vars, const char *name)
{
    const char *found = NULL, *at = buf_text(&vars->pairs), *end = at + vars->pairs.length;
    while (at < end) {
        const char *value = at + strlen(at) + 1;
        if (text_equal(at, name))
            found = value;
        at = value + strlen(value) + 1;
    }
    return found;
}

const char *vars_each(const struct template_vars *vars, const char *name)
{
    const char *at = name ? name : buf_text(&vars->pairs);
    for (int i = 0; name && i < 2; i++)
        at += strlen(at) + 1;
    return at < buf_text(&vars->pairs) + vars->pairs.length ? at : NULL;
}

struct template_vars vars_copy(const struct template_vars *vars)
{
    struct template_vars copy = {0};
    buf_add_bytes(&copy.pairs, buf_text(&vars->pairs), vars->pairs.length);
    return copy;
}

void vars_free(struct template_vars *vars)
{
    buf_free(&vars->pairs);
}

/* Returns the length of the name after a brace, or 0 if the brace is plain text, as in {1, 2}. */
static size_t name_length(const char *text)
{
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-.:");
    bool closed = text[length] == '}' || (text[length] == '|' && strchr(text, '}'));
    return closed && *text >= 'a' ? length : 0;
}

static void add_form(const char *forms, const char *value, bool stress, struct buf *out)
{
    struct buf form = {0};
    if (strcmp(value, "1") != 0) {
        forms += strcspn(forms, "|}");
        forms += *forms == '|';
    }
    buf_add_bytes(&form, forms, strcspn(forms, "|}"));
    template_fill(&(struct template_vars){0}, buf_text(&form), stress, out);
    buf_free(&form);
}

bool template_fill(const struct template_vars *vars, const char *template, bool stress,
                   struct buf *out)
{
    bool complete = true, quoted = false;
    for (const char *at = template; *at; at++) {
        size_t length = *at == '{' ? name_length(at + 1) : 0;
        const char *value = length ? vars_get(vars, FORMAT("%.*s", (int)length, at + 1)) : NULL;
        complete &= !length || value;
        if (value) {
            if (at[length + 1] == '|')
                add_form(at + length + 2, value, stress && !quoted, out);
            else if (stress && !quoted)
                buf_printf(out, STRESS_ON "%s" STRESS_OFF, value);
            else
                buf_add(out, value);
            at += strcspn(at, "}");
        } else if (*at == '`' && stress && (quoted || strchr(at + 1, '`'))) {
            quoted = !quoted;
            buf_add(out, quoted ? STRESS_ON : STRESS_OFF);
        } else {
            size_t more = strcspn(at + 1, "{`");
            buf_add_bytes(out, at, 1 + more);
            at += more;
        }
    }
    return complete;
}

bool template_next_name(const char **template, char name[static FORMAT_SIZE])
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
