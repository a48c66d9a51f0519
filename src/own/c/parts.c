/* parts.c: splitting a condition into the parts that can be switches. */
#include "own/c/finder.h"

enum { RANGE_TEST_PARTS = 4 };

struct parts parts_of(const struct tokens *t, struct range range, bool at_and)
{
    struct parts parts = {0};
    while (token_is(t, range.first, "(") && token_at(t, range.first)->match == range.last &&
           !token_is(t, range.first + 1, "{"))
        range = tokens_inside(t, range.first);
    bool is_whole = tokens_find_outer(t, range, "? , " ASSIGNMENTS) != NO_TOKEN ||
                    (at_and && tokens_find_outer(t, range, "|| or") != NO_TOKEN);
    while (!is_whole && parts.count < MOST_PARTS - 1) {
        int at = tokens_find_outer(t, range, at_and ? "&& and" : "|| or");
        if (at == NO_TOKEN)
            break;
        parts.list[parts.count++] = (struct range){range.first, at - 1};
        range.first = at + 1;
    }
    parts.list[parts.count++] = range;
    return parts;
}

/* Returns the name that a part such as `x < n` or `0 <= p.x` bounds, taking the side given. */
static struct range bounded(const struct tokens *t, struct range part, bool right)
{
    int at =
        tokens_find_outer(t, part, token_is(t, part.last, "0") ? ORDERINGS " == !=" : ORDERINGS);
    if (at == NO_TOKEN)
        return part.first == part.last - token_is(t, part.first, "!")
                   ? (struct range){part.last, part.last}
                   : (struct range){0, -1};
    return right ? (struct range){at + 1, part.last} : (struct range){part.first, at - 1};
}

static bool same_operand(const struct tokens *t, struct range a, struct range b)
{
    return token_is_name(t, a.first + token_is(t, a.first, "(")) && tokens_same_text(t, a, b);
}

int range_test_length(const struct tokens *t, const struct parts *parts, int first)
{
    for (int count = MIN(parts->count - first, 2 * RANGE_TEST_PARTS); count >= RANGE_TEST_PARTS;
         count--) {
        int paired = 0;
        for (int i = first; i < first + count; i++) {
            bool has_partner = false;
            for (int k = first; k < first + count; k++)
                for (int sides = 0; sides < 4 && k != i; sides++)
                    has_partner |= same_operand(t, bounded(t, parts->list[i], sides & 1),
                                                bounded(t, parts->list[k], sides & 2));
            paired += has_partner;
        }
        if (paired == count && count % 2 == 0)
            return count;
    }
    return 1;
}
