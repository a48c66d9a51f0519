/* redirect.c: giving the program stand-ins for files, the shell, clocks and random devices, and
 * keeping its names apart from the library's. */
#include "own/c/rewrite.h"

static const struct {
    const char *names, *stand_in;
} functions[] =
    {
        {"fopen fopen64", "(FILE *)sl_fopen"},
        {"freopen freopen64", "(FILE *)sl_freopen"},
        {"system", "sl_system"},
        {"time", "sl_time"},
        {"clock", "sl_clock"},
        {"gettimeofday", "sl_gettimeofday"},
        {"clock_gettime", "sl_clock_gettime"},
        {"getpid", "sl_getpid"},
        {"_exit _Exit quick_exit", "sl_exit"},
},
  types[] = {
      {"ifstream", "sl_cpp::file<std::ifstream, 1, 0>"},
      {"ofstream", "sl_cpp::file<std::ofstream, 0, 1>"},
      {"fstream", "sl_cpp::file<std::fstream, 1, 1>"},
      {"random_device", "sl_cpp::random_device"},
};

/* Replaces the name with any `std::` before it, unless it is the user's own or is being imported.
 */
static void replace(struct rewrite *r, int name, const char *stand_in)
{
    const struct tokens *t = r->tokens;
    const struct token *token = &t->list[name];
    int first = name - (token_is(t, name - 1, "::") ? 1 + token_is(t, name - 2, "std") : 0);
    if (token->declares || token->variable || token->callee ||
        token_is(t, first - 1, ". -> using") || token_is_name(t, first - 1))
        return;
    for (int i = first; i < name; i++)
        r->replacements[i] = "";
    r->replacements[name] = stand_in;
}

/* Older programs have globals such as `next`, which C++11 made ambiguous under `using namespace
 * std`. They are renamed, from the end of the last system header on. */
static void rename_old_globals(struct rewrite *r)
{
    enum { SHORTEST_HEADER = 2000 };
    const struct tokens *t = r->tokens;
    int first = 0;
    for (int i = 1; i < t->count; i++)
        if (t->list[i].start - t->list[i - 1].end >= SHORTEST_HEADER)
            first = i;
    for (const struct variable *v = r->program->variables; v; v = v->next) {
        bool renames = v->kind == GLOBAL && v->name >= first &&
                       token_is(t, v->name, "next prev hash rank array move ref begin end");
        for (int i = 0; i < t->count && renames; i++)
            renames = !tokens_same(t, i, v->name) ||
                      (i >= first && !token_is(t, i - 1, "::") && !token_is(t, i + 1, "( <"));
        const char *name = t->list[v->name].text;
        if (renames)
            wrap(r, (struct range){first, t->count},
                 code(r, "\n#define %s sl_own_%s\n", name, name), "");
    }
}

void redirect_library(struct rewrite *r)
{
    const struct tokens *t = r->tokens;
    if (r->program->is_cpp)
        rename_old_globals(r);
    for (int i = 0; i < t->count; i++) {
        if (!token_is_name(t, i))
            continue;
        for (int k = 0; k < COUNT(functions) && token_is(t, i + 1, "("); k++)
            if (token_is(t, i, functions[k].names))
                replace(r, i, functions[k].stand_in);
        for (int k = 0; k < COUNT(types) && r->program->is_cpp; k++)
            if (token_is(t, i, types[k].names))
                replace(r, i, types[k].stand_in);
        if (token_is(t, i, "now") && token_is(t, i - 1, "::") && token_is_name(t, i - 2) &&
            token_is(t, i + 1, "(") && token_is(t, i + 2, ")") && !t->list[i].callee &&
            !t->list[i].declares)
            wrap(r, (struct range){operand_first(t, i), i + 2}, "sl_cpp::pinned(", ")");
    }
}
