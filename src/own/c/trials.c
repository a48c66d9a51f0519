/* trials.c: the tests by which a loop accepts or rejects the candidate of one turn. */
#include "own/c/finder.h"

enum verdict { NO_VERDICT, REJECTS_IF_TRUE, REJECTS_IF_FALSE, FINDS };

/* In annealing, a move is accepted if exp(...) is greater than a random number. */
static enum verdict verdict_by_chance(const struct tokens *t, struct range test, int chance)
{
    for (int i = test.first; i <= test.last; i++) {
        if (!token_is(t, i, ORDERINGS))
            continue;
        struct range between = {MIN(i, chance), MAX(i, chance)};
        bool is_argument = i > chance && i < t->list[chance + 1].match;
        if (!is_argument && tokens_find(t, between, "&& || and or") == NO_TOKEN)
            return token_is(t, i, "> >=") == (chance < i) ? REJECTS_IF_FALSE : REJECTS_IF_TRUE;
    }
    return NO_VERDICT;
}

/* Whether the branch repeats an earlier statement of the turn, as a second swap undoes the first.
 */
static bool undoes(const struct tokens *t, const struct statement *branch)
{
    const struct statement *last = last_statement(branch);
    for (const struct statement *s = loop_around(branch)->body->body;
         s && s->range.last < branch->range.first; s = s->next)
        if (tokens_same_text(t, s->range, last->range))
            return true;
    return false;
}

static enum verdict verdict_on_move(const struct finder *f, const struct statement *s)
{
    const struct tokens *t = f->tokens;
    struct range turn = loop_around(s)->range;
    if (s->otherwise && s->otherwise->kind == IF) /* That `if` has the last word. */
        return NO_VERDICT;
    if (keeps_best(f->program, s->body, turn))
        return s->otherwise ? REJECTS_IF_FALSE : FINDS;
    if (undoes(t, s->body) || (s->otherwise && keeps_best(f->program, s->otherwise, turn)))
        return REJECTS_IF_TRUE;
    return tests_change(f->program, s) ? REJECTS_IF_FALSE : NO_VERDICT;
}

static enum verdict verdict_on_candidate(const struct finder *f, const struct statement *s)
{
    struct range turn = loop_around(s)->range;
    if (keeps_best(f->program, s->body, turn))
        return FINDS;
    unsigned kept = keeping_of(f->program, s->body, turn);
    if (!kept && !reaches_word(f->program, s->body->range, PRINTING))
        return NO_VERDICT;
    return last_statement(s->body)->kind == IF && !s->otherwise ? REJECTS_IF_FALSE : FINDS;
}

static bool follows_goal(const struct finder *f, const struct statement *s)
{
    const struct found *last = f->count ? &f->list[f->count - 1] : NULL;
    return last && last->about.is_goal && statement_holds(last->statement->body, s->range.first);
}

void consider_trial(struct finder *f, const struct statement *s)
{
    const struct tokens *t = f->tokens;
    int chance = tokens_find(t, s->condition, "exp expl");
    enum own_effect effect = branch_ending(t, s->body);
    bool only_skips =
        effect == EFFECT_CONTINUES && !keeps_best(f->program, s->body, loop_around(s)->range);
    enum verdict verdict = follows_goal(f, s) ? NO_VERDICT
                           : only_skips       ? REJECTS_IF_TRUE
                           : chance != NO_TOKEN && token_is(t, chance + 1, "(")
                               ? verdict_by_chance(t, s->condition, chance)
                           : f->search->loops->is_random ? verdict_on_move(f, s)
                                                         : verdict_on_candidate(f, s);
    if (verdict)
        add_parts(
            f, s,
            (struct own_condition){.effect = verdict == REJECTS_IF_TRUE ? effect : EFFECT_SKIPS,
                                   .fires_if_false = verdict == REJECTS_IF_FALSE,
                                   .is_goal = verdict == FINDS,
                                   .reach = REACH_SEVERAL},
            0);
}
