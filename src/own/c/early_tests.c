/* early_tests.c: the tests that keep a search from starting, such as one of parity. */
#include "own/c/finder.h"

/* Returns the way to the search as if it were a search itself. Its "calls" are those that lead to
 * the real one. */
static struct search approach_to(struct c_program *program, const struct search *search)
{
    const struct tokens *t = &program->tokens;
    struct search approach = {.kind = SEARCH_CALLS, .function = search->function};
    approach.growth = arena_alloc(&program->arena, (size_t)t->count + 1, sizeof(int));
    for (int i = 0; i < t->count; i++)
        approach.growth[i + 1] =
            approach.growth[i] + (program_leads_to(t->list[i].callee, search->function) ||
                                  (search->queue && i == search->queue->loop->range.first));
    return approach;
}

/* A plain look at a value, as in `n == 0` or `map[i][j] == '#'`, finds the end of the input or a
 * place to start from. A pruning works something out. */
static bool works_something_out(const struct tokens *t, struct range range)
{
    for (int i = range.first; i <= range.last; i = token_after(t, i)) {
        bool is_binary = token_is_name(t, i - 1) || token_is(t, i - 1, "] )");
        if (t->list[i].callee ||
            (is_binary && i > range.first && token_is(t, i, "% & ^ + - * /")) ||
            (is_binary && token_is(t, i, "== != " ORDERINGS) && token_at(t, i + 1)->variable &&
             !token_at(t, i + 1)->variable->is_constant) ||
            (token_is(t, i, "(") && works_something_out(t, tokens_inside(t, i))))
            return true;
    }
    return false;
}

static bool is_changed_by_search(const struct tokens *t, int at, const void *context)
{
    const struct search *search = context;
    int watched = search_watches(search, variable_behind(t->list[at].variable));
    return watched >= 0 && search->watched[watched].about.changes;
}

/* In a loop that starts the search many times, a test of what it has changed only asks whether
 * there is more to do. */
static bool is_pruning(const struct finder *f, const struct found *found)
{
    const struct statement *loop = loop_around(found->statement);
    return works_something_out(f->tokens, found->range) && !reads_input(f->program, found->range) &&
           !(loop && !reads_input(f->program, loop->range) &&
             reaches_token(f->program, found->range, is_changed_by_search, f->search));
}

void find_early_tests(struct finder *f)
{
    const struct tokens *t = f->tokens;
    const struct search *search = f->search;
    if (search->kind == SEARCH_LOOPS)
        return;
    struct search approach = approach_to(f->program, search);
    struct finder early = {.program = f->program, .tokens = t, .search = &approach};
    for (int i = 0; i < t->count; i++) {
        const struct token *token = &t->list[i];
        if (token_is(t, i, "if") && token->line && token->statement &&
            token->statement->kind == IF &&
            token->statement->condition.first <= token->statement->condition.last &&
            program_leads_to(token->function, search->function) && token->function->is_reachable &&
            !search_holds(f->program, search, i) &&
            !search_growth(&approach, (struct range){token->function->body->range.first, i}))
            consider_if(&early, token->statement);
    }
    for (struct found *found = early.list; found < early.list + early.count; found++) {
        found->about.is_goal = false;
        found->about.effect = EFFECT_SKIPS_SEARCH;
        found->about.reach = REACH_SEVERAL;
        if (f->count < MAX_CONDITIONS && is_pruning(f, found))
            f->list[f->count++] = *found;
    }
}
