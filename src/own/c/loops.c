/* loops.c: finding a search that is only loops: annealing, hill climbing, or an enumeration.
 *
 * A "trial loop" tries one candidate in each turn. The search's levels are the trial loops, and the
 * loops around them. A loop that reads the input is never one. */
#include "own/c/search.h"

enum { MOST_LOOPS = 128 };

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
        if (i == inner->range.first || t->list[i].callee == holder ||
            program_calls(t->list[i].callee, holder))
            return outer != inner;
    return false;
}

/* An `if` that only tosses a coin makes a candidate, and does not judge one. */
static bool judges(const struct tokens *t, int at, const void *program)
{
    return token_is(t, at, "exp expl") ||
           (token_is(t, at, "min max") && t->list[at].statement &&
            keeping_of(program, t->list[at].statement, t->list[at].statement->range) &
                KEEPS_BEST) ||
           (token_is(t, at, "if") && !draws_at_random(program, tokens_inside(t, at + 1)));
}

/* A generator of test data is random too, but it prints in every turn. */
static bool prints_every_turn(const struct tokens *t, const struct statement *s)
{
    if (s->kind == SIMPLE)
        return tokens_find(t, s->range, PRINTING) != NO_TOKEN;
    for (const struct statement *inner = s->body; inner && s->kind != IF; inner = inner->next)
        if (prints_every_turn(t, inner))
            return true;
    return false;
}

static bool is_random_trial(const struct survey *survey, const struct statement *loop)
{
    const struct c_program *program = survey->program;
    struct range body = loop->body->range;
    return draws_at_random(program, body) && reaches_token(program, body, judges, program) &&
           (!prints_every_turn(survey->tokens, loop) || reaches_word(program, body, "exp expl"));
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
    return tokens_find(t, loop->step, "&") != NO_TOKEN ||
           (tokens_find(t, loop->condition, "<<") > tokens_find(t, loop->condition, ORDERINGS) &&
            token_is(t, loop->keyword, "for"));
}

static struct loop loop_of(const struct survey *survey, struct statement *s)
{
    const struct c_program *program = survey->program;
    const struct statement *outermost = s;
    while (loop_around(outermost) && !reads_input(program, loop_around(outermost)->range))
        outermost = loop_around(outermost);
    unsigned kept = keeping_of(program, s->body, outermost->range);
    struct loop loop = {s, .is_random = is_random_trial(survey, s)};
    loop.enumerates =
        reaches_word(program, s->condition, "next_permutation prev_permutation") ||
        (walks_masks(survey->tokens, s) && !reaches_token(program, s->range, fills_table, NULL) &&
         (kept || reaches_word(program, s->range, PRINTING)));
    loop.is_trial = loop.enumerates || kept & (KEEPS_BEST | KEEPS_MARK) ||
                    (outermost != s && kept & (KEEPS_IF_RIGHT | KEEPS_LIST));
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

static void add_level(struct loops *loops, const struct c_program *program, struct statement *loop)
{
    loops->levels[loops->count++] = loop;
    for (int i = loop->body->range.first; i <= loop->body->range.last; i++) {
        const struct function *callee = program->tokens.list[i].callee;
        for (int k = 0; callee && k < program->function_count; k++)
            loops->reached[k] |= k == callee->index || callee->calls[k];
    }
}

struct loops *loops_find(struct c_program *program)
{
    const struct tokens *t = &program->tokens;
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
        if (is_level)
            add_level(loops, program, survey.list[i].statement);
    }
    return loops->count ? loops : NULL;
}
