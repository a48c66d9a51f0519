/* branches.c: how a branch ends, and how many calls or pushes it keeps from being made. */
#include "own/c/finder.h"

enum own_effect branch_ending(const struct tokens *t, const struct statement *branch)
{
    const struct statement *last = last_statement(branch);
    if (last && last->kind == IF && last->otherwise && branch_ending(t, last->body) != EFFECT_SKIPS)
        return branch_ending(t, last->otherwise);
    if (!last || last->kind != SIMPLE)
        return EFFECT_SKIPS;
    int exit = tokens_find_outer(t, last->range, "exit _Exit _exit longjmp");
    if (token_is(t, last->range.first, "return throw") || token_is(t, exit + 1, "("))
        return EFFECT_RETURNS;
    if (token_is(t, last->range.first, "continue"))
        return EFFECT_CONTINUES;
    const struct statement *around = last->parent;
    while (around && around->kind != LOOP && around->kind != SWITCH)
        around = around->parent;
    return token_is(t, last->range.first, "break") && around && around->kind == LOOP ? EFFECT_BREAKS
                                                                                     : EFFECT_SKIPS;
}

int children_in(const struct search *search, const struct statement *s)
{
    if (!s || !search_growth(search, s->range))
        return 0;
    if (s->kind == LOOP)
        return 2;
    if (s->kind == IF)
        return search_growth(search, s->condition) +
               MAX(children_in(search, s->body), children_in(search, s->otherwise));
    if (s->kind != BLOCK)
        return search_growth(search, s->range);
    int count = 0;
    for (s = s->body; s; s = s->next)
        count += children_in(search, s);
    return count;
}

int children_skipped(const struct finder *f, const struct statement *s, enum own_effect jump)
{
    const struct statement *top = f->search->queue ? f->search->queue->loop : NULL;
    int count = 0;
    for (; s->parent && s != top; s = s->parent) {
        if (s->parent->kind == BLOCK) {
            for (const struct statement *later = s->next; later; later = later->next)
                count += children_in(f->search, later);
            if (s->next && branch_ending(f->tokens, s->parent) >= jump)
                break;
        } else if (s->parent->kind == LOOP) {
            if (jump != EFFECT_CONTINUES)
                count += children_in(f->search, s->parent);
            if (jump != EFFECT_RETURNS)
                break;
        }
    }
    return count;
}

static bool is_last_loop(const struct finder *f, const struct statement *loop)
{
    const struct queue *queue = f->search->queue;
    if (queue)
        return loop == queue->loop || loop_around(loop) == queue->loop;
    return loop && !children_skipped(f, loop, EFFECT_RETURNS);
}

enum own_reach reach_of(const struct finder *f, const struct statement *s, enum own_effect effect,
                        int children)
{
    const struct queue *queue = f->search->queue;
    if (f->search->loops)
        return REACH_SEVERAL;
    bool in_helper = queue && !statement_holds(queue->loop, s->range.first);
    if ((effect == EFFECT_RETURNS && !in_helper) ||
        (effect == EFFECT_BREAKS && is_last_loop(f, s->kind == LOOP ? s : loop_around(s))))
        return REACH_REST;
    if (children == 1 && effect != EFFECT_BREAKS)
        return REACH_ONE_CHILD;
    bool is_outermost = queue ? loop_around(s) == queue->loop : !loop_around(s);
    return is_outermost && (effect == EFFECT_CONTINUES ||
                            !children_skipped(f, s, queue ? EFFECT_CONTINUES : EFFECT_RETURNS))
               ? REACH_REST
               : REACH_SEVERAL;
}
