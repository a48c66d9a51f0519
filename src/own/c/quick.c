/* quick.c: a second version of the search, which only counts its nodes and its firings.
 *
 * To know the depth and the step of every call costs a few nanoseconds, which is more than a bare
 * recursion takes itself. So a run hands over to this version whatever it need not follow: the
 * whole search, or some of its subtrees. */
#include "own/c/rewrite.h"

static const char *quick_name(const struct rewrite *r, int name, enum version version)
{
    return code(r, "sl_%s_%s", version == ALL_ON_VERSION ? "all_on" : "quick",
                r->tokens->list[name].text);
}

static void rename_token(struct rewrite *quick, int name)
{
    quick->replacements[name] = quick_name(quick, name, quick->version);
}

/* The text that defines a function. For a lambda, that is the declaration of its variable. */
static struct range definition_of(const struct tokens *t, const struct function *function)
{
    return function->is_lambda ? t->list[function->name].statement->range
                               : (struct range){function->first, function->body->range.last};
}

/* Whether it is alone in the likes of `auto dfs = [&](...) {...};`, and so can see its quick
 * version. */
static bool is_plain_lambda(const struct tokens *t, const struct function *lambda)
{
    const struct token *name = &t->list[lambda->name];
    return name->declares && name->statement && name->statement->kind == DECLARATION &&
           lambda->name + 2 == lambda->first && token_is(t, lambda->name + 1, "=") &&
           !token_is(t, lambda->name - 1, ",") && token_is(t, lambda->first + 1, "&") &&
           token_is(t, lambda->first + 2, "]") &&
           name->statement->range.last == lambda->body->range.last + 1;
}

/* For a method that is defined outside its class, returns its name in the class, and sets
 * `*prototype`. Returns NO_TOKEN if that is not plain to see, as with an overloaded name. */
static int find_prototype(const struct tokens *t, const struct function *method,
                          struct range *prototype)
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
static bool can_repeat(const struct tokens *t, const struct function *function)
{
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
           !token_is(t, function->first - 1, ">") &&
           tokens_find(t, head, "operator virtual override final try this ...") == NO_TOKEN;
}

/* Whether the quick version of `caller` can be given a sight of that of `callee`. A default value
 * would keep the callee's head from being written twice. */
static bool calls_directly(const struct rewrite *r, const struct function *caller,
                           const struct function *callee)
{
    return callee == caller || (callee && r->search->members[callee->index] && !caller->is_lambda &&
                                !callee->is_lambda && caller->owner == callee->owner &&
                                tokens_find(r->tokens, callee->parameters, "=") == NO_TOKEN);
}

/* Any other call goes to the first version, which passes it on. A call that leaves out an argument
 * must do so, since the default value may be in a prototype. Sets `is_called`, by index. */
static void rename_calls(struct rewrite *quick, const struct function *function, bool *is_called)
{
    const struct tokens *t = quick->tokens;
    for (int i = function->body->range.first; i <= function->body->range.last; i++) {
        const struct function *callee = t->list[i].callee;
        if (!calls_directly(quick, function, callee) || token_is(t, i - 1, ". -> ::") ||
            (t->list[i].variable && parameter_is_self(t, t->list[i].variable)) ||
            (callee->parameter_count &&
             call_argument(t, call_open(t, i), callee->parameter_count - 1).last < 0))
            continue;
        rename_token(quick, i);
        is_called[callee->index] = true;
    }
}

bool can_be_quick(const struct c_program *program, const struct search *search)
{
    const struct tokens *t = &program->tokens;
    for (int i = 0; i < program->function_count && !search->loops; i++)
        if (search->members[i] && !can_repeat(t, program->functions[i]))
            return false;
    for (int i = 0; i < t->count && search->loops; i++) /* A label cannot be written twice. */
        if (token_is_name(t, i) && t->list[i].statement && t->list[i].statement->kind == LABEL &&
            search_holds(program, search, i))
            return false;
    return !search->queue;
}

/* Whether the search, or a function that it calls, uses one of these words of the library. */
static bool reaches_from_search(const struct c_program *program, const struct search *search,
                                const char *words)
{
    for (int i = 0; search->loops && i < search->loops->count; i++)
        if (reaches_word(program, search->loops->levels[i]->range, words))
            return true;
    return !search->loops && reaches_word(program, search->function->body->range, words);
}

/* Each version has its own static variables, so a run that changes one must keep to one version. */
bool can_mix_versions(const struct c_program *program, const struct search *search)
{
    for (const struct variable *v = program->variables; v; v = v->next) {
        bool is_fixed =
            v->is_constant || (v->is_number && !v->is_written && v->value.last >= v->value.first);
        if (v->kind == LOCAL && v->is_static && (!is_fixed || v->is_pointer) &&
            search_holds(program, search, v->name))
            return false;
    }
    return !reaches_from_search(program, search, "longjmp _longjmp siglongjmp");
}

static const char *quick_text(struct rewrite *quick, struct range range)
{
    struct buf text = {0};
    edits_apply(quick, range, &text);
    return kept(quick, &text);
}

/* To count the open calls slows the quick version, but exit() would leave them unknown. */
static const char *depth_counter(const struct rewrite *r)
{
    return reaches_from_search(r->program, r->search, "exit _exit _Exit quick_exit")
               ? "SL_QUICK_DEPTH"
               : "";
}

/* Inner loops come first, so that a loop's text lacks the counting of the turn around it. */
static void repeat_loops(struct rewrite *r, struct rewrite *quick)
{
    const char *depth = depth_counter(r);
    for (int i = r->search->loops->count; i--;) {
        const struct statement *loop = r->search->loops->levels[i];
        bool is_outer = search_growth(r->search, loop->body->range);
        wrap(quick, loop->body->range,
             code(r, "{ %s %s", is_outer ? "SL_QUICK_OUTER_TURN" : "SL_QUICK_NODE", depth), "}");
        wrap(r, loop->range,
             code(r, "{ if (SL_IS_QUICK) { SL_HAND_OVER %s } else {",
                  quick_text(quick, loop->range)),
             "} }");
    }
}

/* The counting makes a function longer. Unless it is marked inline, the compiler may then stop
 * copying it into itself, as it does with the plain program. */
static const char *inline_words(const struct tokens *t, const struct function *function)
{
    struct range head = {function->first, function->name};
    if (function->is_lambda || function->owner ||
        tokens_find(t, head, "inline __inline __inline__ extern friend [") != NO_TOKEN)
        return "";
    return tokens_find(t, head, "static") == NO_TOKEN ? "static __inline__" : "__inline__";
}

static void repeat_prototype(struct rewrite *r, struct rewrite *quick,
                             const struct function *method)
{
    struct range prototype = {0};
    int name = find_prototype(r->tokens, method, &prototype);
    rename_token(quick, name);
    wrap(r, prototype,
         code(r, "%s %s", tokens_find(r->tokens, prototype, "inline") == NO_TOKEN ? "inline" : "",
              quick_text(quick, prototype)),
         "");
}

static void repeat_function(struct rewrite *r, struct rewrite *quick,
                            const struct function *function)
{
    const struct tokens *t = r->tokens;
    struct range whole = definition_of(t, function);
    bool is_called[MOST_FUNCTIONS] = {false};
    rename_calls(quick, function, is_called);
    if (token_is(t, function->name - 1, "::"))
        repeat_prototype(r, quick, function);
    for (int i = 0; i < r->program->function_count && !function->owner; i++) {
        const struct function *later = r->program->functions[i];
        if (is_called[i] && later->first > function->first)
            wrap(
                r, whole,
                code(r, "%s %s;", inline_words(t, later),
                     quick_text(quick, (struct range){later->first, later->body->range.first - 1})),
                "");
    }
    append_to(quick, function->body->range.first, code(r, "SL_QUICK_NODE %s", depth_counter(r)));
    wrap(r, whole, code(r, "%s %s", inline_words(t, function), quick_text(quick, whole)), "");
}

void add_quick_version(struct rewrite *r, struct rewrite *quick)
{
    if (r->search->loops) {
        repeat_loops(r, quick);
        return;
    }
    for (int i = 0; i < r->program->function_count; i++)
        if (r->search->members[i])
            rename_token(quick, r->program->functions[i]->name);
    for (int i = 0; i < r->program->function_count; i++)
        if (r->search->members[i])
            repeat_function(r, quick, r->program->functions[i]);
}

/* Even the test of a switch shows in the time of a very short function. So such a search has one
 * more version, for the usual run with every condition on. */
bool wants_all_on_version(const struct rewrite *r)
{
    enum { MOST_TOKENS = 300 };
    int tokens = 0;
    for (int i = 0; i < r->program->function_count; i++) {
        struct range body = r->program->functions[i]->body->range;
        tokens += r->search->members[i] ? body.last - body.first : 0;
    }
    return !r->search->loops && r->search->condition_count && tokens <= MOST_TOKENS;
}

static const char *returning_from(const struct rewrite *r, const struct function *function,
                                  enum version version)
{
    struct buf arguments = {0};
    const char *name = quick_name(r, function->name, version);
    for (int i = 0; i < function->parameter_count && function->parameter[i]; i++) {
        const struct variable *v = function->parameter[i];
        buf_printf(&arguments, "%s%s", i ? ", " : "",
                   parameter_is_self(r->tokens, v) ? name : r->tokens->list[v->name].text);
    }
    return code(r, "return %s(%s);", name, kept(r, &arguments));
}

const char *hand_over(const struct rewrite *r, const struct function *function)
{
    if (!r->has_quick)
        return "";
    const char *all_on = wants_all_on_version(r) ? code(r, "if (!sl_run.off) %s",
                                                        returning_from(r, function, ALL_ON_VERSION))
                                                 : "";
    return code(r, "if (SL_IS_QUICK) { SL_HAND_OVER %s %s }", all_on,
                returning_from(r, function, QUICK_VERSION));
}
