/* labels.c: the text of a condition, as the user wrote it. */
#include "own/c/finder.h"

enum { LONGEST_LABEL = 120 };

/* Counts the tokens on the keyword's line that have its text. `*nth` is set to the one that has
 * `before` others before it. */
static int count_on_line(const struct tokens *t, const struct token *keyword, int before, int *nth)
{
    int count = 0;
    for (int i = 0; i < t->count; i++)
        if (t->list[i].line == keyword->line && text_equal(t->list[i].text, keyword->text) &&
            count++ == before)
            *nth = i;
    return count;
}

/* Returns the condition as the user wrote it. It is empty if a macro made the statement. */
static struct range original_condition(const struct tokens *t, const struct tokens *original,
                                       int keyword)
{
    struct tokens earlier = {.list = t->list, .count = keyword};
    int unused, found = NO_TOKEN, before = count_on_line(&earlier, &t->list[keyword], -1, &unused);
    if (count_on_line(original, &t->list[keyword], before, &found) !=
        count_on_line(t, &t->list[keyword], -1, &unused))
        return (struct range){0, -1};
    if (token_is(original, found, "return"))
        return (struct range){
            found + 1,
            tokens_find_outer(original, (struct range){found, original->count - 1}, ";") - 1};
    if (!token_is(original, found + 1, "("))
        return (struct range){0, -1};
    struct range range = tokens_inside(original, found + 1);
    int semicolon = tokens_find_outer(original, range, ";");
    if (semicolon != NO_TOKEN)
        range.first = semicolon + 1;
    semicolon = tokens_find_outer(original, range, ";");
    if (semicolon != NO_TOKEN)
        range.last = semicolon - 1;
    return range;
}

struct c_condition condition_of(const struct finder *f, const struct found *found,
                                const struct tokens *original)
{
    bool at_and = found->about.fires_if_false;
    const struct statement *s = found->statement;
    struct parts parts = parts_of(f->tokens, test_of(s), at_and);
    struct c_condition condition = {found->about, found->range};
    struct range whole =
        original_condition(f->tokens, original, s->kind == SIMPLE ? s->range.first : s->keyword);
    struct parts written = parts_of(original, whole, at_and);
    struct buf text = {0}, printable = {0};
    if (whole.first <= whole.last && written.count == parts.count)
        tokens_spell(
            original,
            (struct range){written.list[found->first].first, written.list[found->last].last},
            &text);
    else if (whole.first <= whole.last && found->last - found->first + 1 == parts.count)
        tokens_spell(original, whole, &text);
    else
        tokens_spell(f->tokens, condition.range, &text);
    text_add_printable(&printable, buf_text(&text));
    condition.about.text = copy_into(arena_alloc(&f->program->arena, LONGEST_LABEL, 1),
                                     LONGEST_LABEL, buf_text(&printable));
    condition.about.line = f->tokens->list[condition.range.first].line;
    buf_free(&text);
    buf_free(&printable);
    return condition;
}
