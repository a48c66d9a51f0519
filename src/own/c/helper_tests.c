/* helper_tests.c: the tests inside a helper such as check(), when its call is a switch. */
#include "own/c/finder.h"

enum { NO_TRUTH = -1 };

static int truth_at(const struct tokens *t, int at)
{
    return token_is(t, at, "true 1") ? 1 : token_is(t, at, "false 0") ? 0 : NO_TRUTH;
}

/* The value that a branch ends by returning, if that is plainly true or false. */
static int truth_returned(const struct tokens *t, const struct statement *branch)
{
    const struct statement *last = last_statement(branch);
    return last && token_is(t, last->range.first, "return") &&
                   last->range.last == last->range.first + 2
               ? truth_at(t, last->range.first + 1)
               : NO_TRUTH;
}

/* If the condition is `f(...)`, `!f(...)` or the like of `f(...) == 0`, returns f, and sets
 * `*refusal` to the value of f at which the condition fires. */
static const struct function *helper_of(const struct tokens *t, const struct found *found,
                                        bool *refusal)
{
    struct range range = found->range;
    bool is_negated = token_is(t, range.first, "! not");
    int name = range.first + is_negated;
    if (!t->list[name].callee)
        return NULL;
    int close = t->list[call_open(t, name)].match;
    if (close + 2 == range.last && token_is(t, close + 1, "== !=") && !is_negated &&
        truth_at(t, range.last) != NO_TRUTH)
        is_negated = token_is(t, close + 1, "==") != truth_at(t, range.last);
    else if (close != range.last)
        return NULL;
    *refusal = found->about.fires_if_false == is_negated;
    return t->list[name].callee;
}

/* A test's cuts are counted for one condition, so no other condition may call its helper. */
static bool can_split(const struct finder *f, const struct function *helper)
{
    int askers = 0;
    for (const struct found *found = f->list; found < f->list + f->count; found++)
        for (int i = found->range.first; i <= found->range.last; i++)
            askers += f->tokens->list[i].callee == helper;
    return askers == 1 && f->tokens->list[helper->first].line && !helper->is_constexpr &&
           !f->search->members[helper->index] && !program_calls(helper, helper) &&
           !program_calls(helper, f->search->function);
}

static void consider_test(struct finder *f, const struct statement *s, struct own_condition about,
                          bool refusal, bool is_last)
{
    const struct tokens *t = f->tokens;
    int inside = s->kind == IF ? truth_returned(t, s->body) : NO_TRUTH;
    if (inside == refusal) /* if (taken[c]) return false; */
        about.fires_if_false = false;
    else if (inside != NO_TRUTH &&
             truth_returned(t, s->otherwise ? s->otherwise : s->next) == refusal)
        about.fires_if_false = true; /* if (is_free[c]) return true; return false; */
    else if (is_last && token_is(t, s->range.first, "return") &&
             parts_of(t, test_of(s), !refusal).count > 1)
        about.fires_if_false = !refusal; /* return !column[c] && !diagonal[r + c]; */
    else
        return;
    add_parts(f, s, about, 0);
}

void find_helper_tests(struct finder *f)
{
    const struct tokens *t = f->tokens;
    for (int asker = 0, count = f->count; asker < count; asker++) {
        const struct found *found = &f->list[asker];
        bool refusal;
        const struct function *helper = found->about.is_goal ? NULL : helper_of(t, found, &refusal);
        if (!helper || !can_split(f, helper))
            continue;
        int first = f->count;
        for (int i = helper->body->range.first; i <= helper->body->range.last; i++) {
            const struct statement *s = t->list[i].statement;
            if (s->range.first == i && t->list[i].function == helper)
                consider_test(f, s, found->about, refusal, s == last_statement(helper->body));
        }
        for (int i = first; i < f->count; i++)
            f->list[i].asked_at = found->range.first;
        /* A lone test would only repeat the condition that calls it. */
        if (f->count - first < 2 || f->count > MAX_CONDITIONS)
            f->count = first;
    }
}
