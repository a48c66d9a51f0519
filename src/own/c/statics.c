/* statics.c: making the versions of a search share its static variables.
 *
 * Each version declares such a variable again. The first one to be reached is the real one, and a
 * macro makes the name stand for that in every version. */
#include "own/c/rewrite.h"

static bool is_repeated(const struct c_program *program, const struct search *search, int token)
{
    for (int i = 0; i < program->function_count && !search->loops; i++)
        if (search->members[i] && statement_holds(program->functions[i]->body, token))
            return true;
    return search->loops && search_holds(program, search, token);
}

#define ARITHMETIC "+ - * / % == != " ORDERINGS

/* Whether every use is like `x + dx[i]`. Any other might lead to a write that is hard to see. */
static bool is_only_read(const struct tokens *t, const struct variable *v)
{
    for (int i = v->name + 1; i <= v->scope.last; i++) {
        if (t->list[i].variable != v)
            continue;
        int after = i + 1, rank = 0;
        for (; token_is(t, after, "["); rank++)
            after = token_after(t, after);
        if (rank != v->rank || token_is(t, i - 1, "&") ||
            !(token_is(t, i - 1, ARITHMETIC) || token_is(t, after, ARITHMETIC)))
            return false;
    }
    return v->is_number && !v->is_written && v->value.last >= v->value.first;
}

static bool has_call(const struct tokens *t, struct range range)
{
    for (int i = range.first; i <= range.last; i++)
        if (token_is_name(t, i) && token_is(t, i + 1, "("))
            return true;
    return false;
}

/* Whether it has the same value in every version, whenever that version first reaches it. */
static bool is_fixed(const struct tokens *t, const struct variable *v)
{
    for (int i = v->value.first; i <= v->value.last; i++) {
        const struct variable *used = t->list[i].variable;
        if (used && !(used->is_constant && (used->kind == GLOBAL || used->is_static)))
            return false;
    }
    return !has_call(t, v->value) && !v->is_pointer && (v->is_constant || is_only_read(t, v));
}

static bool needs_sharing(const struct c_program *program, const struct search *search,
                          const struct variable *v)
{
    return v->kind == LOCAL && v->is_static && is_repeated(program, search, v->name) &&
           !is_fixed(&program->tokens, v);
}

/* Each instance of a template has its own static variables, and a method or a lambda may be in one.
 * The first value is worked out once for each version, so that must call nothing. */
static bool can_share(const struct tokens *t, const struct variable *v)
{
    const struct function *function = v->function;
    if (function->owner || function->is_lambda || token_is(t, function->first - 1, ">") ||
        tokens_find(t, function->parameters, "auto") != NO_TOKEN || has_call(t, v->value))
        return false;
    for (int i = v->end; i <= v->scope.last; i++)
        if (tokens_same(t, i, v->name) &&
            (t->list[i].variable != v || token_is(t, i - 1, ". -> ::")))
            return false;
    return v->end != NO_TOKEN;
}

/* Whether the parser has found a static variable for each name that the statement declares. */
static bool is_understood(const struct tokens *t, const struct statement *s)
{
    int names = 0;
    for (int i = s->range.first; i <= s->range.last; i = token_after(t, i)) {
        const struct variable *v = t->list[i].variable;
        if (t->list[i].declares && !(v && v->name == i && v->is_static))
            return false;
        names += t->list[i].declares;
    }
    return names;
}

bool can_mix_versions(const struct c_program *program, const struct search *search)
{
    const struct tokens *t = &program->tokens;
    for (int i = 0; i < t->count; i++)
        if (token_is(t, i, "static thread_local _Thread_local __thread") &&
            is_repeated(program, search, i) &&
            !(t->list[i].statement && is_understood(t, t->list[i].statement)))
            return false;
    for (const struct variable *v = program->variables; v; v = v->next)
        if (needs_sharing(program, search, v) && !can_share(t, v))
            return false;
    return !reaches_from_search(program, search, "longjmp _longjmp siglongjmp");
}

void share_statics(struct rewrite *r, struct buf *globals)
{
    for (const struct variable *v = r->program->variables; v; v = v->next) {
        if (!needs_sharing(r->program, r->search, v) || !can_share(r->tokens, v))
            continue;
        const char *name = r->tokens->list[v->name].text;
        if (globals)
            buf_printf(globals, "static void *sl_shared_%d;\n", v->name);
        append_to(
            r, v->end,
            code(r, "SL_SHARE(%d, %s)\n#define %s SL_SHARED(%d)\n", v->name, name, name, v->name));
        wrap(r, (struct range){v->scope.last, v->scope.last}, "", code(r, "\n#undef %s\n", name));
    }
}
