/* repeatable.c: whether a search can be written a second time, for its quick version. */
#include "own/c/rewrite.h"

/* Whether it is alone in the likes of `auto dfs = [&](...) {...};`, keeps no state of its own, and
 * uses its name only to call itself. Its quick version comes before that name is declared. */
static bool is_plain_lambda(const struct tokens *t, const struct function *lambda)
{
    const struct token *name = &t->list[lambda->name];
    struct range captures = tokens_inside(t, lambda->first);
    for (int i = lambda->body->range.first; i <= lambda->body->range.last; i++)
        if (name->variable && t->list[i].variable == name->variable && t->list[i].callee != lambda)
            return false;
    captures.first += token_is(t, captures.first, "=");
    return name->declares && name->statement && name->statement->kind == DECLARATION &&
           lambda->name + 2 == lambda->first && token_is(t, lambda->name + 1, "=") &&
           !token_is(t, lambda->name - 1, ",") && tokens_find(t, captures, "= ( {") == NO_TOKEN &&
           name->statement->range.last == lambda->body->range.last + 1;
}

struct range template_head(const struct tokens *t, const struct function *function)
{
    int first = function->first - 1;
    while (token_is_name(t, first) || token_is(t, first, "< > , typename class " NUMBER_TYPES))
        first--;
    bool is_plain =
        !function->is_lambda && token_is(t, first, "template") && !token_is(t, first + 2, ">");
    return (struct range){is_plain ? first : function->first, function->first - 1};
}

/* The quick version would lack any specialisation or overload. */
static bool is_plain_template(const struct c_program *program, const struct function *function)
{
    const struct tokens *t = &program->tokens;
    for (int i = 0; i < t->count; i++)
        if (token_is(t, i, "template") && token_is(t, i + 2, ">"))
            return false;
    for (int i = 0; i < program->function_count; i++)
        if (i != function->index && tokens_same(t, program->functions[i]->name, function->name))
            return false;
    return template_head(t, function).first < function->first &&
           !token_is(t, function->name - 1, "::");
}

int find_prototype(const struct tokens *t, const struct function *method, struct range *prototype)
{
    struct range body =
        method->owner ? tokens_inside(t, method->owner->body.first) : (struct range){0, -1};
    int name = NO_TOKEN;
    for (int at = body.first, first = at; at <= body.last; at = token_after(t, at)) {
        if (token_is(t, at, "; : {"))
            first = token_after(t, at);
        if (!tokens_same(t, at, method->name) || !token_is(t, at + 1, "("))
            continue;
        if (name != NO_TOKEN)
            return NO_TOKEN;
        name = at;
        *prototype =
            (struct range){first, tokens_find_outer(t, (struct range){at, body.last}, ";")};
    }
    return name == NO_TOKEN ||
                   tokens_find_outer(t, *prototype, ", virtual override final template") != NO_TOKEN
               ? NO_TOKEN
               : name;
}

/* Whether the function's text can be written twice, and its arguments be passed on by name. */
static bool can_repeat(const struct c_program *program, const struct function *function)
{
    const struct tokens *t = &program->tokens;
    struct range head = {function->first, function->body->range.first}, prototype;
    if (token_is(t, function->name - 1, "::") &&
        find_prototype(t, function, &prototype) == NO_TOKEN)
        return false;
    for (int i = 0; i < function->parameter_count; i++) {
        const struct variable *v = function->parameter[i];
        if (v ? !parameter_is_self(t, v) &&
                    tokens_find(t, (struct range){v->type.first, v->name}, "&&") != NO_TOKEN
              : !token_is(t, function->parameters.first, "void"))
            return false;
    }
    return (!function->is_lambda || is_plain_lambda(t, function)) &&
           (!token_is(t, function->first - 1, ">") || is_plain_template(program, function)) &&
           tokens_find(t, head, "operator virtual override final mutable try this ...") == NO_TOKEN;
}

bool can_be_quick(const struct c_program *program, const struct search *search)
{
    const struct tokens *t = &program->tokens;
    for (int i = 0; i < program->function_count && !search->loops; i++)
        if (search->members[i] && !can_repeat(program, program->functions[i]))
            return false;
    for (int i = 0; i < t->count && search->loops; i++) /* A label cannot be written twice. */
        if (token_is_name(t, i) && t->list[i].statement && t->list[i].statement->kind == LABEL &&
            search_holds(program, search, i))
            return false;
    return !search->queue;
}

bool reaches_from_search(const struct c_program *program, const struct search *search,
                         const char *words)
{
    for (int i = 0; search->loops && i < search->loops->count; i++)
        if (reaches_word(program, search->loops->levels[i]->range, words))
            return true;
    return !search->loops && reaches_word(program, search->function->body->range, words);
}
