/* uses.c: what each name stands for, which functions call which, and what they write to. */
#include "own/c/program.h"

enum { MOST_ARGUMENTS = 32, WRITE_PASSES = 4, LONGEST_ALIAS = 8 };

static const char changing_methods[] =
    "push push_back push_front pop pop_back pop_front emplace emplace_back emplace_front insert "
    "erase clear resize assign append replace swap set reset flip splice";
/* The library's functions that write to their first argument, or to their first two. */
static const char writes_first[] =
    "memset memcpy memmove strcpy strncpy strcat sprintf fill fill_n sort stable_sort reverse "
    "rotate next_permutation prev_permutation shuffle random_shuffle iota qsort";
static const char writes_two[] = "swap iter_swap tie";
static const char input_and_output[] =
    PRINTING " scanf cin getchar rand clock time exit throw new malloc";

int call_open(const struct tokens *tokens, int name)
{
    int open = token_at(tokens, name)->variable ? name + 1 : tokens_skip_template(tokens, name + 1);
    return token_is_name(tokens, name) && token_is(tokens, open, "(") ? open : NO_TOKEN;
}

struct range call_argument(const struct tokens *tokens, int open, int index)
{
    struct range rest = tokens_inside(tokens, open);
    for (int at = rest.first; at <= rest.last; at = token_after(tokens, at)) {
        int after = tokens_skip_template(tokens, at + 1);
        if (token_is_name(tokens, at) && !token_at(tokens, at)->variable &&
            token_is(tokens, after, "( { ::")) {
            at = after - 1;
        } else if (token_is(tokens, at, ",")) {
            if (!index--)
                return (struct range){rest.first, at - 1};
            rest.first = at + 1;
        }
    }
    return index ? (struct range){0, -1} : rest;
}

static int argument_count(const struct tokens *tokens, int open)
{
    for (int count = 0;; count++) {
        struct range argument = call_argument(tokens, open, count);
        if (argument.last < argument.first || count == MOST_ARGUMENTS)
            return count;
    }
}

static int first_variable_token(const struct tokens *tokens, struct range range)
{
    for (int i = range.first; i <= range.last; i++)
        if (token_at(tokens, i)->variable && tokens->list[i].variable->kind != TYPE_NAME)
            return i;
    return NO_TOKEN;
}

struct variable *first_variable(const struct tokens *tokens, struct range range)
{
    return token_at(tokens, first_variable_token(tokens, range))->variable;
}

int find_use(const struct tokens *t, struct range range, const struct variable *v, bool is_written)
{
    for (int i = range.first; i <= range.last; i++)
        if (t->list[i].variable == v && t->list[i].is_written == is_written)
            return i;
    return NO_TOKEN;
}

struct variable *variable_behind(struct variable *variable)
{
    for (int i = 0; i < LONGEST_ALIAS && variable && variable->alias; i++)
        variable = variable->alias;
    return variable;
}

static bool takes(const struct c_program *program, const struct function *function, int arguments)
{
    const struct tokens *t = &program->tokens;
    int count = function->parameter_count - token_is(t, function->parameters.first, "void");
    if (arguments == count || arguments == function->parameter_count)
        return true;
    /* C lets `f()` take anything. */
    return tokens_find(t, function->parameters, arguments < count ? "= ..." : "...") != NO_TOKEN ||
           (!program->is_cpp && !count);
}

/* Whether `object.name(...)` may call a method of `owner`. The object's type is seldom certain. */
static bool may_be_instance(const struct tokens *t, int name, const struct c_record *owner)
{
    int object = name_before_subscripts(t, name - 2);
    const struct variable *v = token_at(t, object)->variable;
    if (!v)
        return token_is(t, object, "this") || !token_is(t, name, changing_methods);
    if (v->record)
        return v->record == owner;
    for (int i = v->type.first; i <= v->type.last; i++)
        if (token_is(t, i, "auto") ||
            (tokens_same(t, i, owner->name) && (object != name - 2 || token_is(t, name - 1, "->"))))
            return true;
    return false;
}

bool parameter_is_self(const struct tokens *t, const struct variable *v)
{
    return v->kind == PARAMETER && v->function->is_lambda && v->function->parameter[0] == v &&
           tokens_find(t, v->type, "auto") != NO_TOKEN;
}

static struct function *function_called(const struct c_program *program, int name, int open)
{
    const struct tokens *t = &program->tokens;
    const struct token *token = &t->list[name];
    const struct variable *v = token->variable;
    if (v && parameter_is_self(t, v))
        return v->function;
    if (v && v->lambda)
        return v->lambda;
    if ((v && v->function) || (token_is(t, name - 1, "::") && token_is(t, name - 2, "std")))
        return NULL;
    const struct c_record *inside = token->function ? token->function->owner : NULL;
    struct function *best = NULL;
    int arguments = -1, best_fit = 0;
    for (int i = 0; i < program->function_count; i++) {
        struct function *f = program->functions[i];
        if (f->is_lambda || !tokens_same(t, f->name, name))
            continue;
        if (token_is(t, name - 1, ". ->") && (!f->owner || !may_be_instance(t, name, f->owner)))
            continue;
        if (arguments < 0)
            arguments = argument_count(t, open);
        /* Of several with one name, it is the latest so far in the same struct. */
        int fit = 1 + 2 * (f->owner == inside) + (f->name < name);
        if (fit >= best_fit && takes(program, f, arguments)) {
            best = f;
            best_fit = fit;
        }
    }
    return best;
}

static void resolve_names(struct c_program *program)
{
    const struct tokens *t = &program->tokens;
    for (int i = 0; i < t->count; i++) {
        struct token *token = &program->tokens.list[i];
        bool is_part = token_is(t, i - 1, ". ->") && !token_is(t, i - 2, "this");
        if (token->kind == TOKEN_NAME && !token->declares && !is_part &&
            !(token_is(t, i - 1, "::") && token_is(t, i - 2, "std")))
            token->variable = variable_named(program, token->text, i);
    }
    for (int i = 0; i < t->count; i++) {
        int open = t->list[i].declares || !t->list[i].function ? NO_TOKEN : call_open(t, i);
        if (open != NO_TOKEN)
            program->tokens.list[i].callee = function_called(program, i, open);
    }
    for (struct variable *v = program->variables; v; v = v->next)
        if (v->kind == LOCAL && v->is_reference)
            v->alias = first_variable(t, v->value);
}

bool program_calls(const struct function *from, const struct function *to)
{
    return from && to && from->calls[to->index];
}

bool program_leads_to(const struct function *from, const struct function *to)
{
    return from && (from == to || program_calls(from, to));
}

static void find_calls(struct c_program *program)
{
    int count = program->function_count;
    struct function **functions = program->functions;
    for (int i = 0; i < count; i++) {
        functions[i]->calls = arena_alloc(&program->arena, (size_t)count, sizeof(bool));
        if (functions[i]->name == NO_TOKEN && functions[i]->outer)
            functions[i]->outer->calls[i] = true;
    }
    for (int i = 0; i < program->tokens.count; i++) {
        const struct token *token = &program->tokens.list[i];
        if (token->callee)
            token->function->calls[token->callee->index] = true;
    }
    for (int via = 0; via < count; via++) /* Warshall's algorithm */
        for (int from = 0; from < count; from++)
            for (int to = 0; to < count && functions[from]->calls[via]; to++)
                functions[from]->calls[to] |= functions[via]->calls[to];
}

/* Any mention of a function's name counts, since it may be a constructor or a callback. */
static void reach(struct c_program *program, struct function *function)
{
    const struct tokens *t = &program->tokens;
    function->is_reachable = true;
    for (int i = function->body->range.first; i <= function->body->range.last; i++)
        for (int k = 0; k < program->function_count && token_is_name(t, i); k++) {
            struct function *other = program->functions[k];
            if (!other->is_reachable && tokens_same(t, other->name, i) &&
                (!t->list[i].variable || other->is_lambda) && !t->list[i].declares)
                reach(program, other);
        }
}

static void find_reachable(struct c_program *program)
{
    const struct tokens *t = &program->tokens;
    for (int i = 0; i < program->function_count; i++) {
        struct function *f = program->functions[i];
        bool constructs = f->owner && tokens_same(t, f->name, f->owner->name);
        if (!f->is_reachable &&
            (f->name == NO_TOKEN || constructs || token_is(t, f->name, "main operator")))
            reach(program, f);
    }
}

static void mark_written(struct c_program *program, int at)
{
    if (at == NO_TOKEN || !program->tokens.list[at].variable)
        return;
    struct token *token = &program->tokens.list[at];
    struct variable *behind = variable_behind(token->variable);
    const struct tokens *t = &program->tokens;
    token->is_written = true;
    /* `p = p->next` moves a pointer, and leaves what it points to as it was. */
    if (behind->kind != PARAMETER || !(behind->is_pointer || behind->rank) ||
        !token_is(t, at + 1, ASSIGNMENTS " ++ --") || token_is(t, at - 1, "*"))
        behind->is_written = true;
    if (behind->kind == MEMBER && token->function)
        token->function->writes_members = true;
}

static bool is_changed_here(const struct tokens *t, int name)
{
    int first = operand_first(t, name), last = operand_last(t, name);
    const struct function *method = t->list[last].callee;
    last +=
        token_is(t, first - 1, "*") && token_is(t, first - 2, "(") && token_is(t, last + 1, ")");
    first -= token_is(t, first - 1, "*") && token_is(t, first - 2, "++ --");
    if (last > name && token_is(t, last + 1, "("))
        return method ? method->writes_members : token_is(t, last, changing_methods);
    return token_is(t, last + 1, ASSIGNMENTS " ++ --") || token_is(t, first - 1, "++ --");
}

static bool writes_through(const struct variable *parameter)
{
    return parameter && parameter->is_written && !parameter->is_constant &&
           (parameter->is_reference || parameter->is_pointer || parameter->rank);
}

static void find_writes(struct c_program *program)
{
    const struct tokens *t = &program->tokens;
    for (int i = 0; i < t->count; i++) {
        const struct token *token = &t->list[i];
        if (token->kind != TOKEN_NAME || token->declares || !token->function)
            continue;
        if (token->variable && is_changed_here(t, i))
            mark_written(program, i);
        const struct function *callee = token->callee;
        if (callee && callee->writes_members && callee->owner == token->function->owner)
            token->function->writes_members = true;
        int open = call_open(t, i),
            count = token_is(t, i, writes_two) ? 2 : token_is(t, i, writes_first);
        for (int k = 0; open != NO_TOKEN && k < (callee ? callee->parameter_count : count); k++)
            if (!callee || writes_through(callee->parameter[k]))
                mark_written(program, first_variable_token(t, call_argument(t, open, k)));
    }
}

void program_find_uses(struct c_program *program)
{
    resolve_names(program);
    find_calls(program);
    find_reachable(program);
    for (int pass = 0; pass < WRITE_PASSES; pass++) /* Each follows a write one call further. */
        find_writes(program);
}

static bool has_token(const struct tokens *t, struct range range, token_test *test,
                      const void *context)
{
    for (int i = range.first; i <= range.last; i++)
        if (test(t, i, context))
            return true;
    return false;
}

void mark_called(const struct c_program *program, struct range range, bool *called)
{
    for (int i = range.first; i <= range.last; i++) {
        const struct function *callee = program->tokens.list[i].callee;
        for (int k = 0; callee && k < program->function_count; k++)
            called[k] |= k == callee->index || callee->calls[k];
    }
}

bool reaches_token(const struct c_program *program, struct range range, token_test *test,
                   const void *context)
{
    const struct tokens *t = &program->tokens;
    bool called[MOST_FUNCTIONS] = {false};
    mark_called(program, range, called);
    for (int k = 0; k < program->function_count; k++)
        if (called[k] && has_token(t, program->functions[k]->body->range, test, context))
            return true;
    return has_token(t, range, test, context);
}

static bool is_library_word(const struct tokens *t, int at, const void *words)
{
    return !t->list[at].variable && token_is(t, at, words);
}

bool reaches_word(const struct c_program *program, struct range range, const char *words)
{
    return reaches_token(program, range, is_library_word, words);
}

bool reads_input(const struct c_program *program, struct range range)
{
    return reaches_word(program, range,
                        "cin scanf fscanf getchar getc fgetc gets fgets getline fread");
}

static bool has_effect(const struct tokens *t, int at, const void *context)
{
    const struct token *token = &t->list[at];
    const struct variable *v = variable_behind(token->variable);
    return !v ? token_is(t, at, input_and_output)
              : token->is_written && (v->function != token->function || v->is_static ||
                                      (v->kind == PARAMETER && writes_through(v)));
}

bool has_effects(const struct c_program *program, struct range range)
{
    return reaches_token(program, range, has_effect, NULL);
}
