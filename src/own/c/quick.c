/* quick.c: a second version of the search, which only counts its nodes and its firings.
 *
 * To know the depth and the step of every call costs a few nanoseconds, which is more than a bare
 * recursion takes itself. So a run hands over to this version whatever it need not follow: the
 * whole search, or some of its subtrees. */
#include "own/c/rewrite.h"

static const char *quick_name(const struct rewrite *r, int name, enum c_version version)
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

/* Whether the quick version of `caller` may call that of `callee`, which may need a prototype. A
 * default value cannot be written both there and in the definition. */
static bool calls_directly(const struct rewrite *r, const struct function *caller,
                           const struct function *callee)
{
    return callee == caller || (callee && r->search->members[callee->index] && !caller->is_lambda &&
                                !callee->is_lambda && caller->owner == callee->owner &&
                                !token_is(r->tokens, callee->first - 1, ">") &&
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

/* A lambda that lists its captures must list its quick version too. */
static void capture_quick_version(struct rewrite *r, struct rewrite *quick,
                                  const struct function *lambda)
{
    const struct tokens *t = r->tokens;
    struct range captures = tokens_inside(t, lambda->first);
    for (int i = captures.first; i <= captures.last; i++)
        if (tokens_same(t, i, lambda->name))
            rename_token(quick, i);
    if (token_is(t, captures.first, "& =") && !token_is_name(t, captures.first + 1))
        return;
    bool is_first = captures.last < captures.first && quick->version == QUICK_VERSION;
    wrap(r, (struct range){captures.last + 1, captures.last + 1},
         code(r, "%s %s", is_first ? "" : ",", quick_name(r, lambda->name, quick->version)), "");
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
    if (function->is_lambda)
        capture_quick_version(r, quick, function);
    /* A template's head comes before the quick version, and so is written again after it. */
    wrap(r, whole,
         code(r, "%s %s %s", inline_words(t, function), quick_text(quick, whole),
              spelled(r, template_head(t, function))),
         "");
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

static const char *template_arguments(const struct rewrite *r, const struct function *function)
{
    struct range head = template_head(r->tokens, function);
    struct buf list = {0};
    for (int i = head.first; i <= head.last; i++)
        if (token_is(r->tokens, i, ", >"))
            buf_printf(&list, "%s%s%s", list.length ? "" : "<", r->tokens->list[i - 1].text,
                       r->tokens->list[i].text);
    return kept(r, &list);
}

static const char *returning_from(const struct rewrite *r, const struct function *function,
                                  enum c_version version)
{
    struct buf arguments = {0};
    const char *name = quick_name(r, function->name, version);
    for (int i = 0; i < function->parameter_count && function->parameter[i]; i++) {
        const struct variable *v = function->parameter[i];
        buf_printf(&arguments, "%s%s", i ? ", " : "",
                   parameter_is_self(r->tokens, v) ? name : r->tokens->list[v->name].text);
    }
    return code(r, "return %s%s(%s);", name, template_arguments(r, function), kept(r, &arguments));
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
