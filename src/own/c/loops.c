/* loops.c: finding a search that is only loops: annealing, hill climbing, or an enumeration.
 *
 * A "trial loop" tries one candidate in each turn. The search's levels are the trial loops, and the
 * loops around them. A loop that reads the input is never one. */
#include "own/c/search.h"

/* The signs take more than linear time to find. A contest program has a few thousand tokens. */
enum { MOST_LOOPS = 128, MOST_TOKENS = 12000 };

struct loop {
    struct statement *statement;
    bool is_random, enumerates, is_trial;
};

struct survey {
    struct c_program *program;
    const struct tokens *tokens;
    struct loop list[MOST_LOOPS];
    int count;
};

static const struct function *function_of(const struct tokens *t, const struct statement *s)
{
    return t->list[s->range.first].function;
}

/* Whether running `outer` may run `inner`, which is another loop. */
static bool encloses(const struct tokens *t, const struct statement *outer,
                     const struct statement *inner)
{
    const struct function *holder = function_of(t, inner);
    for (int i = outer->body->range.first; i <= outer->body->range.last; i++)
        if (i == inner->range.first || program_leads_to(t->list[i].callee, holder))
            return outer != inner;
    return false;
}

struct trial {
    const struct c_program *program;
    const struct statement *loop;
};

/* Whether the statement that starts here judges a try: it keeps the best, it tests a change of
 * cost, or it prints an answer and stops. A generator of test data is random too, and does none of
 * these. */
static bool judges(const struct tokens *t, int at, const void *context)
{
    const struct trial *trial = context;
    const struct statement *s = t->list[at].statement;
    if (token_is(t, at, "exp expl"))
        return token_is(t, at + 1, "(");
    if (!s || s->range.first != at || (s->kind != IF && s->kind != SIMPLE))
        return false;
    bool is_inside = statement_holds(trial->loop, at);
    if (keeping_of(trial->program, s,
                   is_inside ? trial->loop->range : t->list[at].function->body->range) &
        KEEPS_BEST)
        return true;
    return s->kind == IF && is_inside && !draws_at_random(trial->program, s->condition) &&
           (tests_change(trial->program, s) ||
            (tokens_find(t, s->body->range, "return exit break") != NO_TOKEN &&
             reaches_word(trial->program, s->body->range, PRINTING)));
}

static bool is_random_trial(const struct c_program *program, const struct statement *loop)
{
    return draws_at_random(program, loop->body->range) &&
           reaches_token(program, loop->body->range, judges, &(struct trial){program, loop});
}

/* Whether the loop's own variable is used as a set of bits. `i & 1` and `i >> 1` are arithmetic. */
static bool walks_masks(const struct tokens *t, const struct statement *loop)
{
    struct range header = {loop->keyword, loop->body->range.first - 1};
    const struct variable *mask = NULL;
    for (int i = header.first; i <= header.last && !mask; i++)
        mask = t->list[i].is_written ? t->list[i].variable : NULL;
    mask = mask ? mask : first_variable(t, loop->condition);
    for (int i = loop->range.first; i <= loop->range.last && mask; i++)
        if (t->list[i].variable == mask &&
            ((token_is(t, i + 1, "& >>") && !token_is(t, i + 2, "1")) ||
             (token_is(t, i - 1, "&") && token_is(t, i - 2, ")"))))
            return true;
    int shift = tokens_find(t, loop->condition, "<<");
    return tokens_find(t, loop->step, "&") != NO_TOKEN ||
           (token_is(t, shift - 1, "1 1u 1U 1l 1L 1ll 1LL") &&
            shift > tokens_find(t, loop->condition, ORDERINGS));
}

/* The best cell of an array that was worked out earlier is no search: the work is already done. */
static bool reads_worked_out_cell(const struct tokens *t, int at, const void *loop)
{
    const struct variable *v = t->list[at].variable;
    return v && v->worked_out.last && token_is(t, operand_last(t, at), "]") &&
           !(statement_holds(loop, v->worked_out.first) &&
             statement_holds(loop, v->worked_out.last));
}

static bool permutes(const struct tokens *t, const struct statement *loop)
{
    for (int i = loop->range.first; i <= loop->range.last; i++) {
        const struct statement *s = t->list[i].statement;
        if (token_is(t, i, "next_permutation prev_permutation") &&
            (s->kind == LOOP ? s : loop_around(s)) == loop)
            return true;
    }
    return false;
}

/* Meeting in the middle lists each half with one function. */
static bool is_called_twice(const struct tokens *t, const struct function *function)
{
    int calls = 0;
    for (int i = 0; i < t->count; i++)
        calls += t->list[i].callee == function;
    return calls == 2;
}

static struct loop loop_of(const struct survey *survey, struct statement *s)
{
    const struct c_program *program = survey->program;
    const struct statement *outermost = s;
    while (loop_around(outermost) && !reads_input(program, loop_around(outermost)->range))
        outermost = loop_around(outermost);
    unsigned kept = keeping_of(program, s->body, outermost->range);
    struct loop loop = {s, .is_random = is_random_trial(program, s)};
    bool is_permuting = permutes(survey->tokens, s);
    if (!is_permuting && reaches_token(program, s->range, fills_table, NULL))
        return loop;
    /* A `while` loop that counts is rather taking a number apart, or moving a pointer. */
    if (!token_is(survey->tokens, s->keyword, "for"))
        kept &= KEEPS_LIST;
    loop.enumerates = is_permuting ||
                      (walks_masks(survey->tokens, s) &&
                       (kept & ~(unsigned)KEEPS_SUM || reaches_word(program, s->range, PRINTING)));
    bool is_nested = outermost != s;
    loop.enumerates |= is_nested && kept & KEEPS_LIST &&
                       is_called_twice(survey->tokens, function_of(survey->tokens, s));
    /* A greedy choice or a sliding window keeps a best too, but its turns build on each other. */
    bool stands_alone =
        !(kept & KEEPS_SUM) && tokens_find(survey->tokens, outermost->range, "while") == NO_TOKEN;
    bool has_best =
        kept & KEEPS_BEST && !reaches_token(program, s->range, reads_worked_out_cell, outermost);
    loop.is_trial = loop.enumerates || kept & KEEPS_MARK ||
                    (stands_alone && (has_best || (is_nested && kept & KEEPS_IF_RIGHT)));
    return loop;
}

/* A loop within a trial may only work out that trial's cost. */
static bool evaluates(const struct survey *survey, const struct loop *loop)
{
    const struct tokens *t = survey->tokens;
    for (const struct loop *outer = survey->list; outer < survey->list + survey->count; outer++)
        if (outer->is_trial && !loop->enumerates &&
            encloses(t, outer->statement, loop->statement) &&
            (outer->enumerates ||
             function_of(t, outer->statement) != function_of(t, loop->statement)))
            return true;
    return false;
}

/* Random greedy search is `for (...) build();`, and the loops of build() make the try. */
static bool builds_try(const struct survey *survey, const struct loop *loop)
{
    const struct tokens *t = survey->tokens;
    const struct function *builder = function_of(t, loop->statement);
    bool is_called = false;
    for (const struct loop *other = survey->list; other < survey->list + survey->count; other++) {
        const struct statement *body = other->statement->body;
        body = body->kind == BLOCK && body->body && !body->body->next ? body->body : body;
        if (other->is_random && function_of(t, other->statement) == builder)
            return false;
        is_called |= other->is_random && body->kind == SIMPLE &&
                     t->list[body->range.first].callee == builder;
    }
    return is_called && !loop_around(loop->statement);
}

/* Many programs have one small loop that looks like a trial. It is their search only if such loops
 * hold at least half of the code that is in loops, apart from those that read or print. */
static bool is_main_work(const struct survey *survey, const struct loops *loops)
{
    const struct tokens *t = survey->tokens;
    int balance = 0;
    for (const struct loop *loop = survey->list; loop < survey->list + survey->count; loop++) {
        const struct statement *s = loop->statement, *outer = loop_around(s);
        bool is_in_search = loops->reached[function_of(t, s)->index];
        for (int i = 0; i < loops->count; i++)
            is_in_search |= loops->levels[i] == s;
        if ((!outer || reads_input(survey->program, outer->range)) &&
            (is_in_search || !reaches_word(survey->program, s->range, PRINTING)))
            balance += (is_in_search ? 1 : -1) * (s->range.last - s->range.first);
    }
    return balance >= 0;
}

struct loops *loops_find(struct c_program *program)
{
    const struct tokens *t = &program->tokens;
    if (t->count > MOST_TOKENS)
        return NULL;
    find_tables(program);
    struct survey survey = {.program = program, .tokens = t};
    struct loops *loops = arena_alloc(&program->arena, 1, sizeof *loops);
    loops->reached = arena_alloc(&program->arena, (size_t)program->function_count, sizeof(bool));
    for (int i = 0, seen = 0; i < t->count && seen < MOST_LOOPS; i++) {
        struct statement *s = t->list[i].statement;
        if (!s || s->kind != LOOP || s->range.first != i ||
            !can_be_search(program, t->list[i].function))
            continue;
        seen++;
        if (reads_input(program, s->range))
            continue;
        survey.list[survey.count] = loop_of(&survey, s);
        loops->is_random |= survey.list[survey.count].is_random;
        loops->enumerates |= survey.list[survey.count++].enumerates;
    }
    bool counts[MOST_LOOPS];
    for (int i = 0; i < survey.count; i++)
        counts[i] = loops->is_random
                        ? survey.list[i].is_random || builds_try(&survey, &survey.list[i])
                        : survey.list[i].is_trial && !evaluates(&survey, &survey.list[i]);
    for (int i = 0; i < survey.count && loops->count < MOST_LEVELS; i++) {
        bool is_level = counts[i];
        for (int k = 0; k < survey.count && !is_level; k++)
            is_level = counts[k] && encloses(t, survey.list[i].statement, survey.list[k].statement);
        if (!is_level)
            continue;
        loops->levels[loops->count++] = survey.list[i].statement;
        mark_called(program, survey.list[i].statement->body->range, loops->reached);
    }
    return loops->count && (loops->is_random || loops->enumerates || is_main_work(&survey, loops))
               ? loops
               : NULL;
}
