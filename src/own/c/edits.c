/* edits.c: collecting insertions, and making them in the order that nests them properly. */
#include "own/c/rewrite.h"

#include <stdlib.h>

struct insertion {
    int token, span; /* `span` is the length of the range that it wraps */
    size_t order;
    bool is_after;
    const char *text;
};

static void insert(struct rewrite *r, int token, int span, bool is_after, const char *text)
{
    if (!*text || token < 0 || token >= r->tokens->count)
        return;
    RESERVE(r->insertions, r->insertion_room, r->insertion_count + 1);
    r->insertions[r->insertion_count] =
        (struct insertion){token, span, r->insertion_count, is_after, text};
    r->insertion_count++;
}

void wrap(struct rewrite *r, struct range range, const char *before, const char *after)
{
    insert(r, range.first, range.last - range.first, false, before);
    insert(r, range.last, range.last - range.first, true, after);
}

void wrap_statement(struct rewrite *r, const struct statement *s, const char *before,
                    const char *after)
{
    if (s->parent && s->parent->kind == BLOCK)
        wrap(r, s->range, before, after);
    else
        wrap(r, s->range, code(r, "{ %s", before), code(r, "%s }", after));
}

void append_to(struct rewrite *r, int token, const char *text)
{
    insert(r, token, -1, true, text);
}

static int by_place(const void *first, const void *second)
{
    const struct insertion *a = first, *b = second;
    if (a->token != b->token)
        return a->token < b->token ? -1 : 1;
    if (a->is_after != b->is_after)
        return a->is_after ? 1 : -1;
    bool is_outside = a->span != b->span ? a->span > b->span : a->order < b->order;
    return is_outside == a->is_after ? 1 : -1;
}

/* An end of the range that is outside the tokens stands for that end of the text. */
void edits_apply(struct rewrite *r, struct range range, struct buf *out)
{
    const struct buf *text = r->text;
    size_t done = token_at(r->tokens, range.first)->start, next = 0;
    if (r->insertion_count)
        qsort(r->insertions, r->insertion_count, sizeof *r->insertions, by_place);
    while (next < r->insertion_count && r->insertions[next].token < range.first)
        next++;
    for (int i = MAX(range.first, 0); i <= MIN(range.last, r->tokens->count - 1); i++) {
        const struct token *token = &r->tokens->list[i];
        buf_add_bytes(out, text->data + done, token->start - done);
        for (; next < r->insertion_count && r->insertions[next].token == i &&
               !r->insertions[next].is_after;
             next++)
            buf_printf(out, " %s ", r->insertions[next].text);
        if (r->replacements[i])
            buf_printf(out, " %s ", r->replacements[i]);
        else
            buf_add_bytes(out, text->data + token->start, token->end - token->start);
        for (; next < r->insertion_count && r->insertions[next].token == i; next++)
            buf_printf(out, " %s ", r->insertions[next].text);
        done = token->end;
    }
    if (range.last >= r->tokens->count)
        buf_add_bytes(out, buf_text(text) + done, text->length - done);
}

const char *kept(const struct rewrite *r, struct buf *text)
{
    const char *copy = arena_text(&r->program->arena, buf_text(text));
    buf_free(text);
    return copy;
}

const char *code(const struct rewrite *r, const char *format, ...)
{
    struct buf text = {0};
    va_list args;
    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    return kept(r, &text);
}

const char *spelled(const struct rewrite *r, struct range range)
{
    struct buf text = {0};
    tokens_spell(r->tokens, range, &text);
    return kept(r, &text);
}
