/* keeping.c: the signs that a loop tries candidates, and keeps what it finds. */
#include "own/c/search.h"

enum { DEEPEST_HELPER = 2 };

struct keeper {
    const struct c_program *program;
    const struct tokens *tokens;
    struct range scope;
    bool is_tested; /* the statement is in the branch of an `if` */
    int helpers;    /* how many calls deep it is */
};

static bool is_random(const struct tokens *t, int at, const void *context)
{
    const struct token *token = &t->list[at];
    if (token->variable)
        return tokens_find(t, token->variable->type,
                           "mt19937 mt19937_64 default_random_engine minstd_rand minstd_rand0 "
                           "random_device") != NO_TOKEN;
    return token_is(t, at, "rand random rand_r drand48 lrand48 shuffle random_shuffle") ||
           (token->callee && token_is(t, at, "Rand rnd Rnd rng xorshift"));
}

bool draws_at_random(const struct c_program *program, struct range range)
{
    return reaches_token(program, range, is_random, NULL);
}

/* Whether an `if` around a cell looks at another cell of its array, as in `if (dp[i]) dp[j] = 1`.
 */
static bool depends_on_other_cell(const struct tokens *t, struct range cell)
{
    for (const struct statement *s = t->list[cell.first].statement; s; s = s->parent)
        for (int i = s->condition.first; i <= s->condition.last && s->kind == IF; i++)
            if (t->list[i].variable == t->list[cell.first].variable &&
                !tokens_same_text(t, cell, (struct range){i, operand_last(t, i)}))
                return true;
    return false;
}

bool fills_table(const struct tokens *t, int at, const void *unused)
{
    const struct token *token = &t->list[at];
    if (!token->is_written || !token->statement || !token_is(t, at + 1, "["))
        return false;
    int after = operand_last(t, at) + 1;
    return depends_on_other_cell(t, (struct range){at, after - 1}) ||
           (token_is(t, after, ASSIGNMENTS) &&
            find_use(t, (struct range){after, token->statement->range.last}, token->variable,
                     false) != NO_TOKEN);
}

void find_tables(struct c_program *program)
{
    const struct tokens *t = &program->tokens;
    const struct statement *last_loop = NULL;
    bool works = false;
    for (int i = 0; i < t->count; i++) {
        struct variable *v = t->list[i].is_written ? t->list[i].variable : NULL;
        const struct statement *loop = v ? loop_around(t->list[i].statement) : NULL;
        if (!loop)
            continue;
        works = loop == last_loop ? works : !reads_input(program, loop->range);
        last_loop = loop;
        v->is_table |= fills_table(t, i, NULL);
        if (works)
            v->worked_out = (struct range){v->worked_out.last ? v->worked_out.first : i, i};
    }
}

/* To pick the best cell of a table that was filled from its own cells is dynamic programming. */
static bool reads_table(const struct tokens *t, struct range range)
{
    for (int i = range.first; i <= range.last; i++)
        if (t->list[i].variable && t->list[i].variable->is_table)
            return true;
    return false;
}

/* A variable that is declared in the scope, or set to a constant there, begins afresh in it. */
static bool is_kept(const struct tokens *t, int at, struct range scope)
{
    const struct variable *v = t->list[at].variable;
    if (!t->list[at].is_written || (v->name >= scope.first && v->name <= scope.last))
        return false;
    for (int i = scope.first; i <= scope.last; i++)
        if (t->list[i].variable == v && token_is(t, i + 1, "=") &&
            token_at(t, i + 2)->kind == TOKEN_LITERAL && token_is(t, i + 3, "; ,"))
            return false;
    return true;
}

bool keeps_best(const struct c_program *program, const struct statement *branch, struct range scope)
{
    const struct tokens *t = &program->tokens;
    struct range test = branch->parent->condition;
    if (tokens_find(t, test, ORDERINGS) == NO_TOKEN)
        return false;
    for (int i = branch->range.first; i <= branch->range.last; i++)
        if (is_kept(t, i, scope) && token_is(t, i + 1, "=") &&
            find_use(t, test, t->list[i].variable, false) != NO_TOKEN)
            return !reads_table(t, test);
    return false;
}

bool tests_change(const struct c_program *program, const struct statement *s)
{
    const struct tokens *t = &program->tokens;
    return s->condition.last == s->condition.first + 2 &&
           token_is(t, s->condition.first + 1, ORDERINGS) && token_is(t, s->condition.last, "0") &&
           has_effects(program, s->body->range);
}

static unsigned keeping_by_write(const struct keeper *k, int name, struct range rest)
{
    const struct tokens *t = k->tokens;
    const struct variable *v = t->list[name].variable;
    int last = operand_last(t, name);
    unsigned tested = k->is_tested ? KEEPS_IF_RIGHT : 0;
    if (token_is(t, name + 1, "=") && find_use(t, rest, v, false) != NO_TOKEN &&
        tokens_find(t, rest, "min max fmin fmax ?") != NO_TOKEN)
        return reads_table(t, rest) ? 0 : KEEPS_BEST;
    if (token_is(t, last, "push_back emplace_back"))
        return KEEPS_LIST | tested;
    if (token_is(t, last, "insert") && token_is(t, token_after(t, last + 1) + 1, "second"))
        return KEEPS_MARK;
    /* A mark that depends on a test, or on a product, is rather that of a sieve. */
    if (last > name)
        return !k->is_tested && tokens_find(t, (struct range){name, last}, "*") == NO_TOKEN &&
                       token_is(t, last + 1, "=") && token_is(t, last + 2, "true 1") &&
                       token_is(t, last + 3, ", ;") && find_use(t, k->scope, v, false) != NO_TOKEN
                   ? KEEPS_MARK
                   : 0;
    const struct statement *loop = loop_around(t->list[name].statement);
    if (loop && find_use(t, loop->condition, v, false) != NO_TOKEN) /* It moves the loop on. */
        return 0;
    if (token_is(t, name + 1, "+=") && tokens_find(t, rest, "==") != NO_TOKEN)
        return KEEPS_COUNT | KEEPS_IF_RIGHT;
    if (token_is(t, name + 1, "+= -= *=") && !token_is(t, name + 2, "1"))
        return k->is_tested ? tested : KEEPS_SUM;
    return token_is(t, name + 1, "++ +=") || token_is(t, name - 1, "++") ? KEEPS_COUNT | tested : 0;
}

/* A printed candidate is a number of the loops themselves, and not a cell that they only show. */
static bool prints_candidate(const struct keeper *k, struct range range)
{
    const struct tokens *t = k->tokens;
    if (tokens_find(t, range, PRINTING) == NO_TOKEN)
        return false;
    for (int i = range.first; i <= range.last; i++) {
        if (token_is(t, i, "["))
            i = t->list[i].match;
        else if (t->list[i].variable && !token_is(t, i + 1, "[") &&
                 find_use(t, k->scope, t->list[i].variable, true) != NO_TOKEN)
            return true;
    }
    return false;
}

static unsigned keeping_in(struct keeper k, const struct statement *s);

static unsigned keeping_by_tokens(const struct keeper *k, struct range range)
{
    unsigned kept = k->is_tested && prints_candidate(k, range) ? KEEPS_IF_RIGHT : 0;
    for (int i = range.first; i <= range.last; i++) {
        const struct function *helper = k->tokens->list[i].callee;
        if (is_kept(k->tokens, i, k->scope))
            kept |= keeping_by_write(k, i, (struct range){i + 1, range.last});
        if (helper && k->helpers < DEEPEST_HELPER)
            kept |= keeping_in((struct keeper){k->program,
                                               k->tokens,
                                               {helper->first, helper->body->range.last},
                                               k->is_tested,
                                               k->helpers + 1},
                               helper->body);
    }
    return kept;
}

static unsigned keeping_in(struct keeper k, const struct statement *s)
{
    if (!s || s->kind == LOOP)
        return 0;
    if (!s->body)
        return keeping_by_tokens(&k, s->range);
    unsigned kept = keeping_by_tokens(&k, s->condition);
    k.is_tested |= s->kind == IF;
    for (const struct statement *inner = s->body; inner; inner = inner->next)
        kept |= keeping_in(k, inner);
    if (s->kind == IF && (keeps_best(k.program, s->body, k.scope) ||
                          (s->otherwise && keeps_best(k.program, s->otherwise, k.scope))))
        kept |= KEEPS_BEST;
    return kept | keeping_in(k, s->otherwise);
}

unsigned keeping_of(const struct c_program *program, const struct statement *s, struct range scope)
{
    bool is_branch = s->parent && s->parent->kind == IF;
    return keeping_in((struct keeper){program, &program->tokens, scope, .is_tested = is_branch}, s);
}
