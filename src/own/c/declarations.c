/* declarations.c: reading declarations of variables, and looking names up. */
#include "own/c/program.h"

enum { MOST_VARIABLES = 8192 };

#define QUALIFIERS                                                                                 \
    "const volatile static extern inline register typedef constexpr consteval mutable typename "   \
    "friend virtual explicit thread_local __extension__ __inline __inline__ __restrict"

static unsigned bucket_of(const char *text)
{
    unsigned hash = 0;
    while (*text)
        hash = (hash * 31 + (unsigned char)*text++) % NAME_BUCKETS;
    return hash;
}

static struct c_record *owner_at(const struct c_program *program, int at)
{
    const struct function *function = token_at(&program->tokens, at)->function;
    while (function && !function->owner)
        function = function->outer;
    return function ? function->owner : NULL;
}

/* A local hides a member, which hides a global. A global of another namespace comes last. */
static int closeness(const struct variable *variable, const struct c_record *owner, int at)
{
    bool inside = variable->scope.first <= at && at <= variable->scope.last;
    if (variable->kind == MEMBER)
        return variable->owner == owner ? 4 : inside ? 3 : 0;
    if (variable->function)
        return inside ? 5 : 0;
    return inside ? 2 : variable->name < at;
}

struct variable *variable_named(const struct c_program *program, const char *text, int at)
{
    const struct c_record *owner = owner_at(program, at);
    struct variable *best = NULL;
    int closest = 0;
    for (struct variable *v = program->buckets[bucket_of(text)]; v; v = v->next_in_bucket) {
        int close = closeness(v, owner, at); /* The latest comes first, so it wins a tie. */
        if (close > closest && text_equal(program->tokens.list[v->name].text, text)) {
            best = v;
            closest = close;
        }
    }
    return best;
}

bool variable_is_visible(const struct c_program *program, const struct variable *variable, int at)
{
    return variable_named(program, program->tokens.list[variable->name].text, at) == variable;
}

struct c_record *record_named(const struct c_program *program, int name)
{
    const struct tokens *t = &program->tokens;
    if (!token_is_name(t, name))
        return NULL;
    for (struct c_record *record = program->records; record; record = record->next)
        if (tokens_same(t, record->name, name) || tokens_same(t, record->other_name, name))
            return record;
    return NULL;
}

static const struct variable *type_named(const struct c_program *program, int name)
{
    if (!token_is_name(&program->tokens, name))
        return NULL;
    const struct variable *found = variable_named(program, program->tokens.list[name].text, name);
    return found && found->kind == TYPE_NAME ? found : NULL;
}

static int skip_qualified_name(const struct tokens *t, int at)
{
    at += token_is(t, at, "::");
    while (token_is_name(t, at)) {
        at = tokens_skip_template(t, at + 1);
        if (!token_is(t, at, "::") || !token_is_name(t, at + 1))
            break;
        at++;
    }
    return at;
}

int skip_type(const struct c_program *program, int first)
{
    const struct tokens *t = &program->tokens;
    bool named = false;
    for (int at = first;;) {
        if (token_is(t, at, QUALIFIERS)) {
            at++;
        } else if (token_is(t, at, NUMBER_TYPES " void auto __int128")) {
            named = true;
            at++;
        } else if (token_is(t, at, "__attribute__ decltype __typeof__")) {
            named |= !token_is(t, at, "__attribute__");
            at = token_after(t, at + 1);
        } else if (!named && token_is(t, at, "struct class union enum")) {
            named = true;
            at = skip_qualified_name(t, at + 1 + token_is(t, at + 1, "class"));
            if (token_is(t, at, "{"))
                at = token_after(t, at);
        } else if (!named && token_is_name(t, at + token_is(t, at, "::"))) {
            const struct variable *known = variable_named(program, token_at(t, at)->text, at);
            if (known && known->kind != TYPE_NAME && !token_is_name(t, at + 1))
                return first;
            named = true;
            at = skip_qualified_name(t, at);
        } else {
            return named ? at : first;
        }
    }
}

bool is_number_type(const struct c_program *program, struct range type)
{
    const struct tokens *t = &program->tokens;
    bool number = false;
    for (int i = type.first; i <= type.last; i++) {
        const struct variable *alias = type_named(program, i);
        if (token_is(t, i, NUMBER_TYPES " size_t int64_t uint64_t int32_t uint32_t uint8_t") ||
            (alias && alias->is_number && !alias->is_pointer && !alias->rank))
            number = true;
        else if (!token_is(t, i, QUALIFIERS " std ::"))
            return false;
    }
    return number;
}

/* Returns a variable with all that follows from its type. */
static struct variable of_type(const struct c_program *program, struct range type)
{
    const struct tokens *t = &program->tokens;
    struct variable v = {
        .type = type,
        .is_constant = tokens_find_outer(t, type, "const constexpr") != NO_TOKEN,
        .is_static = tokens_find_outer(t, type, "static") != NO_TOKEN,
        .is_register = tokens_find_outer(t, type, "register") != NO_TOKEN,
        .is_number = is_number_type(program, type),
    };
    int last = type.last - token_is(t, type.last, "const");
    const struct variable *alias = type_named(program, last);
    if (alias) {
        v.rank = alias->rank;
        v.is_pointer = alias->is_pointer;
        v.is_number = alias->is_number;
    }
    v.record = alias ? alias->record : record_named(program, last);
    for (struct c_record *record = program->records; record; record = record->next)
        if (record->body.last == last)
            v.record = record;
    return v;
}

static void add_variable(struct c_program *program, struct variable v, int name)
{
    if (program->variable_count == MOST_VARIABLES)
        return;
    struct variable *added = arena_alloc(&program->arena, 1, sizeof *added);
    struct token *token = &program->tokens.list[name];
    struct variable **bucket = &program->buckets[bucket_of(token->text)];
    *added = v;
    added->name = name;
    if (v.kind != MEMBER)
        added->scope.first = name;
    added->next_in_bucket = *bucket;
    *bucket = added;
    *(program->last_variable ? &program->last_variable->next : &program->variables) = added;
    program->last_variable = added;
    program->variable_count++;
    token->declares = true;
    token->variable = added;
    if (v.kind == TYPE_NAME && v.record && !v.is_pointer && !v.rank)
        v.record->other_name = name;
}

static bool mentions_non_constant(const struct c_program *program, struct range range)
{
    for (int i = range.first; i <= range.last; i++) {
        const struct variable *v = variable_named(program, program->tokens.list[i].text, i);
        if (v && v->kind != TYPE_NAME && (v->function || !v->is_constant))
            return true;
    }
    return false;
}

/* Returns the comma before the next declarator. One in `pair<int, int>(1, 2)` is not that. */
static int end_of_value(const struct tokens *t, int at, int last)
{
    for (; at <= last; at = token_after(t, at)) {
        if (!token_is(t, at, ","))
            continue;
        int name = at + 1;
        while (token_is(t, name, "* & &&"))
            name++;
        if (token_is_name(t, name) && (name == last || token_is(t, name + 1, "= , [ ( {")))
            break;
    }
    return MIN(at, last + 1);
}

/* Reads one declarator, such as `*a[5] = {0}`. Returns the token after it, or NO_TOKEN. */
static int read_declarator(struct c_program *program, struct variable v, int at, int last)
{
    const struct tokens *t = &program->tokens;
    for (; token_is(t, at, "* & && const __restrict"); at++) {
        v.is_pointer |= token_is(t, at, "*");
        v.is_reference |= token_is(t, at, "& &&");
    }
    struct range names = {at, at};
    if (token_is(t, at, "[") && tokens_find(t, v.type, "auto") != NO_TOKEN) {
        names = tokens_inside(t, at);
    } else if (token_is(t, at, "(") && token_is(t, at + 1, "* &") && token_is(t, at + 3, ")") &&
               token_is(t, at + 4, "[") && v.is_number) {
        names = (struct range){at + 2, at + 2};
        v.is_pointer = token_is(t, at + 1, "*");
        v.is_reference = !v.is_pointer;
    } else if (!token_is_name(t, at) || at > last) {
        return NO_TOKEN;
    }
    for (at = token_after(t, at); at <= last && token_is(t, at, "["); at = token_after(t, at)) {
        v.rank++;
        v.varies_in_length |=
            v.kind == LOCAL && mentions_non_constant(program, tokens_inside(t, at));
    }
    if (at <= last && !token_is(t, at, "= , ( { : __attribute__"))
        return NO_TOKEN;
    int end = end_of_value(t, at, last);
    v.value = (struct range){at + token_is(t, at, "= :"), end - 1};
    bool is_prototype =
        token_is(t, at, "(") &&
        (v.kind == MEMBER || token_is(t, at + 1, ")") ||
         (skip_type(program, at + 1) > at + 1 && !token_is(t, skip_type(program, at + 1), "( {")));
    for (int name = names.first; name <= names.last; name++) {
        if (token_is_name(t, name) && !is_prototype)
            add_variable(program, v, name);
        program->tokens.list[name].declares = true;
    }
    return end;
}

static bool declare_type_name(struct c_program *program, struct range range,
                              const struct c_place *place)
{
    const struct tokens *t = &program->tokens;
    if (!token_is_name(t, range.first + 1) || !token_is(t, range.first + 2, "="))
        return true;
    struct variable v = of_type(program, (struct range){range.first + 3, range.last});
    v.kind = TYPE_NAME;
    v.scope = place->scope;
    v.function = place->function;
    add_variable(program, v, range.first + 1);
    return true;
}

bool declare_variables(struct c_program *program, struct range range, const struct c_place *place)
{
    const struct tokens *t = &program->tokens;
    if (token_is(t, range.first, "using"))
        return declare_type_name(program, range, place);
    int at = skip_type(program, range.first);
    if (at == range.first || at > range.last + 1)
        return false;
    struct variable v = of_type(program, (struct range){range.first, at - 1});
    v.kind = tokens_find_outer(t, v.type, "typedef") == NO_TOKEN ? place->kind : TYPE_NAME;
    v.scope = place->scope;
    v.owner = place->owner;
    v.function = place->function;
    v.end = token_is(t, range.last + 1, ";") ? range.last + 1 : NO_TOKEN;
    if (token_is(t, range.first, "extern"))
        return true;
    bool any = token_is(t, at - 1, "}");
    while (at <= range.last && (at = read_declarator(program, v, at, range.last)) != NO_TOKEN) {
        any = true;
        at++;
    }
    return any;
}
