/* goals.c: telling a condition that finds a solution from one that prunes. */
#include "own/c/finder.h"

/* Whether the branch prints or records something. Putting a variable back does neither. */
static bool records(const struct finder *f, const struct statement *branch)
{
    if (branch->kind == BLOCK) {
        for (const struct statement *s = branch->body; s; s = s->next)
            if (records(f, s))
                return true;
        return false;
    }
    int watched =
        search_watches(f->search, variable_behind(first_variable(f->tokens, branch->range)));
    if (branch->kind == SIMPLE && watched >= 0 && f->search->watched[watched].about.undone &&
        f->tokens->list[branch->range.first].is_written &&
        token_is(f->tokens, branch->range.first + 1, "[ ."))
        return false;
    for (int i = branch->range.first; i <= branch->range.last && f->search->queue; i++)
        if (f->tokens->list[i].is_written &&
            f->tokens->list[i].variable->name < f->search->queue->loop->range.first &&
            !queue_is_mentioned(f->program, f->search->queue, (struct range){i, i}))
            return true;
    return has_effects(f->program, branch->range) &&
           !(f->search->queue && branch->kind == SIMPLE &&
             tokens_find(f->tokens, branch->range, "pop pop_front") != NO_TOKEN);
}

bool is_goal(const struct finder *f, const struct statement *s, const struct statement *branch,
             enum own_effect effect)
{
    const struct tokens *t = f->tokens;
    const struct queue *queue = f->search->queue;
    const struct statement *last = last_statement(branch);
    int value = last && token_is(t, last->range.first, "return") ? last->range.last - 1 : NO_TOKEN;
    bool answers = token_is_name(t, value) || token_is(t, value, "] )");
    if (queue && statement_holds(queue->loop, s->range.first)) {
        bool leaves =
            effect == EFFECT_RETURNS || (effect == EFFECT_BREAKS && loop_around(s) == queue->loop);
        bool fails =
            token_is(t, value, "false") || (token_is(t, value - 1, "-") && token_is(t, value, "1"));
        return !fails && (leaves + answers + records(f, branch) +
                              (tokens_find(t, s->condition, "==") != NO_TOKEN) >=
                          2);
    }
    if (f->search->kind == SEARCH_LOOPS)
        return effect != EFFECT_CONTINUES && effect != EFFECT_SKIPS &&
               (answers || records(f, branch));
    if (last && token_is(t, value, "false 0") &&
        !has_effects(f->program, (struct range){branch->range.first, last->range.first - 1}))
        return false;
    if (token_is(t, value, "true 1") && token_is(t, value - 1, "return"))
        return true;
    return (!token_is(t, value, "false") || tokens_find(t, s->condition, "==") != NO_TOKEN) &&
           (effect == EFFECT_RETURNS || !loop_around(s)) && records(f, branch);
}

/* Whether the range assigns to the operand, which is a name with its subscripts. */
static bool assigns(const struct tokens *t, struct range range, struct range operand)
{
    for (int i = range.first, length = operand.last - operand.first; i + length < range.last; i++)
        if (t->list[i].is_written && token_is(t, i + length + 1, "=") &&
            tokens_same_text(t, (struct range){i, i + length}, operand))
            return true;
    return false;
}

/* Whether the name, in a part of the condition of `s`, is the best answer so far or a memo. The
 * search changes both and never puts them back, and a branch that stores in them is no pruning. */
static bool is_best_or_memo(const struct finder *f, const struct statement *s, struct range part,
                            int name)
{
    const struct tokens *t = f->tokens;
    int watched = search_watches(f->search, variable_behind(t->list[name].variable));
    if (watched < 0 || !f->search->watched[watched].about.changes ||
        f->search->watched[watched].about.undone)
        return false;
    if (token_is(t, name + 1, ".") && token_is(t, name + 2, "count find contains insert"))
        return true;
    struct range operand = {name, operand_last(t, name)};
    if (assigns(t, s->body->range, operand))
        return false;
    if (operand.last > name)
        return assigns(t, (struct range){s->range.last, t->list[name].function->body->range.last},
                       operand);
    return tokens_find_outer(t, part, ORDERINGS) != NO_TOKEN &&
           assigns(t, (struct range){0, t->count - 1}, operand);
}

bool looks_back(const struct finder *f, const struct statement *s, struct range range)
{
    if (f->search->kind != SEARCH_CALLS || tokens_find(f->tokens, range, "==") != NO_TOKEN)
        return false;
    struct parts parts = parts_of(f->tokens, range, true);
    for (int i = 0; i < parts.count; i++) {
        int at = parts.list[i].first;
        while (at <= parts.list[i].last && !is_best_or_memo(f, s, parts.list[i], at))
            at++;
        if (at > parts.list[i].last)
            return false;
    }
    return true;
}

/* Whether the branch calls a helper that tries candidates in a loop, and skips some. */
static bool solves_the_rest(const struct finder *f, const struct statement *branch)
{
    const struct tokens *t = f->tokens;
    for (int i = branch->range.first; i <= branch->range.last; i++) {
        const struct function *helper = t->list[i].callee;
        for (int k = helper ? helper->first : 0; helper && k <= helper->body->range.last; k++)
            if (token_is(t, k, "continue") && loop_around(t->list[k].statement))
                return true;
    }
    return false;
}

/* A search that has its goal may also hand its last levels to a helper, which is a pruning. */
void unmark_shortcuts(struct finder *f)
{
    const struct statement *goal = NULL;
    for (struct found *found = f->list; found < f->list + f->count; found++) {
        const struct statement *s = found->statement;
        if (found->about.is_goal && goal && s != goal && solves_the_rest(f, s->body))
            found->about.is_goal = false;
        goal = found->about.is_goal ? s : goal;
    }
}

/* A pruning may record something too, as in `if (g >= best) { cuts++; return; }`. So a condition
 * that looks back is no goal, and nor is another test without == that has the very same branch. */
void unmark_prunings(struct finder *f)
{
    for (const struct found *cut = f->list; cut < f->list + f->count; cut++)
        for (struct found *other = f->list; cut->looks_back && other < f->list + f->count; other++)
            if (other == cut ||
                (other->about.is_goal && other->statement != cut->statement &&
                 tokens_find(f->tokens, other->statement->condition, "==") == NO_TOKEN &&
                 tokens_same_text(f->tokens, other->statement->body->range,
                                  cut->statement->body->range)))
                other->about.is_goal = false;
}
