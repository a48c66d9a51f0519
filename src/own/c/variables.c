/* variables.c: choosing the variables whose values a run reports. */
#include "own/c/search.h"

enum { BEFORE_A_CALL = 1, AFTER_A_CALL = 2 };

struct chooser {
    struct c_program *program;
    const struct tokens *tokens;
    struct search *search;
    int when[MAX_WATCHED]; /* where each is written */
};

int search_watches(const struct search *search, const struct variable *variable)
{
    for (int i = 0; i < search->watched_count && variable; i++)
        if (search->watched[i].variable == variable)
            return i;
    return -1;
}

bool parameter_is_passed_on(const struct c_program *program, const struct variable *parameter)
{
    const struct tokens *t = &program->tokens;
    const struct function *function = parameter->function;
    int position = 0;
    while (position < function->parameter_count && function->parameter[position] != parameter)
        position++;
    for (int i = 0; i < t->count; i++) {
        if (t->list[i].callee != function || !program_calls(function, t->list[i].function))
            continue;
        int open = call_open(t, i);
        /* A lambda that a wrapper calls is not given itself as an argument. */
        bool lacks_self =
            function->is_lambda && call_argument(t, open, function->parameter_count - 1).last < 0;
        struct range argument = call_argument(t, open, position - lacks_self);
        if (argument.first != argument.last || !tokens_same(t, argument.first, parameter->name))
            return false;
    }
    return true;
}

/* An array that is passed as a pointer has a size only where it is declared, so this finds what the
 * first call passes for it. */
static struct variable *argument_for(const struct chooser *c, const struct variable *parameter)
{
    const struct tokens *t = c->tokens;
    const struct function *function = parameter->function;
    for (int i = 0; i < t->count && parameter_is_passed_on(c->program, parameter); i++) {
        if (t->list[i].callee != function || program_calls(function, t->list[i].function))
            continue;
        for (int k = 0; k < function->parameter_count; k++) {
            struct range argument = call_argument(t, call_open(t, i), k);
            argument.first += token_is(t, argument.first, "&");
            if (function->parameter[k] == parameter && argument.first == argument.last)
                return t->list[argument.first].variable;
        }
        break;
    }
    return NULL;
}

/* Whether a local is declared before one of the search's loops, in whose turns it then lives on. */
static bool outlives_turn(const struct chooser *c, const struct variable *v)
{
    return search_growth(
        c->search, (struct range){v->name, MIN(v->scope.last, v->function->body->range.last)});
}

/* Whether the variable outlives a node, and the runtime can be told where it is. */
static bool is_shared(const struct chooser *c, const struct variable *v)
{
    const struct search *search = c->search;
    const struct function *function = search->function;
    if (v->is_pointer || v->is_register || v->lambda || v->rank > 3 ||
        !c->tokens->list[v->name].line)
        return false;
    if (search->queue &&
        queue_is_mentioned(c->program, search->queue, (struct range){v->name, v->name}))
        return false;
    for (const struct variable *field = c->program->variables; field && search->queue && v->record;
         field = field->next)
        if (field->owner == v->record && tokens_same(c->tokens, field->name, search->queue->head))
            return false; /* It is the queue itself. */
    if (v->kind == GLOBAL)
        return v->end != NO_TOKEN;
    if (v->kind == MEMBER)
        return variable_is_visible(c->program, v, function->body->range.first);
    if (v->kind == PARAMETER && v->rank && !v->is_reference)
        return false;
    if (search->loops)
        return search->members[v->function->index] &&
               (v->kind == PARAMETER || v->end != NO_TOKEN) && outlives_turn(c, v);
    if (search->queue && v->function == function)
        return v->name < search->queue->loop->range.first &&
               (v->kind == PARAMETER || v->end != NO_TOKEN);
    if (v->function == function)
        return v->kind == PARAMETER && v->is_reference;
    bool is_outside = v->function && !search->members[v->function->index] &&
                      (program_calls(v->function, function) ||
                       statement_holds(v->function->body, function->first));
    return is_outside && (v->kind == PARAMETER || v->end != NO_TOKEN);
}

static int watch(struct chooser *c, struct variable *v)
{
    struct search *search = c->search;
    v = variable_behind(v);
    for (int i = 0;
         i < 3 && v && v->kind == PARAMETER && !v->is_reference && (v->is_pointer || v->rank); i++)
        v = search->members[v->function->index] || i ? argument_for(c, v) : NULL;
    int index = search_watches(search, v);
    if (index >= 0 || !v || search->watched_count == MAX_WATCHED || !is_shared(c, v))
        return index;
    search->watched[search->watched_count] =
        (struct watched){{.name = c->tokens->list[v->name].text}, v};
    return search->watched_count++;
}

/* A loop's counter may be a global, or be declared at the top of its function. */
static bool is_counter(const struct tokens *t, int name)
{
    const struct statement *s = t->list[name].statement;
    return s && s->kind == LOOP && !token_is(t, name + 1, "[");
}

/* A queue's loop often keeps its entry, or a neighbour, in a variable that is declared outside it.
 * Such a variable is assigned before it is read. */
static bool is_temporary(const struct chooser *c, const struct variable *v)
{
    const struct tokens *t = c->tokens;
    struct range loop = c->search->queue->loop->body->range;
    int first = loop.first;
    while (first <= loop.last && t->list[first].variable != v)
        first++;
    int equals = first + (token_is(t, first + 1, ".") ? 3 : 1);
    if (first > loop.last || !token_is(t, equals, "=") ||
        token_at(t, equals + 1)->kind != TOKEN_NAME)
        return false;
    for (int i = equals; i <= loop.last; i++)
        if (t->list[i].variable == v)
            return i > t->list[first].statement->range.last;
    return false;
}

/* Where a write is, among the calls of the nearest statement that has any. A write between two
 * calls is before one and after the other. One in a leaf's branch, such as a new best, is neither.
 */
static int position_of(const struct chooser *c, int at)
{
    const struct statement *s = c->tokens->list[at].statement;
    for (; s && !search_growth(c->search, s->range); s = s->parent)
        if (token_is(c->tokens, last_statement(s)->range.first, "return") &&
            !search_growth(c->search,
                           (struct range){c->tokens->list[at].function->body->range.first, at}))
            return 0;
    if (!s)
        return 0;
    return (search_growth(c->search, (struct range){at, s->range.last}) ? BEFORE_A_CALL : 0) |
           (search_growth(c->search, (struct range){s->range.first, at}) ? AFTER_A_CALL : 0);
}

/* Notes a write at the token `name`, which the search makes or causes at the token `at`. */
static void note_write(struct chooser *c, int name, int at)
{
    const struct tokens *t = c->tokens;
    const struct token *token = &t->list[name];
    const struct variable *v = variable_behind(token->variable);
    if (!token->is_written || is_counter(t, name) || (v->kind == PARAMETER && !v->is_written) ||
        (c->search->queue && is_temporary(c, v)))
        return;
    int index = watch(c, token->variable);
    if (index < 0)
        return;
    struct own_variable *about = &c->search->watched[index].about;
    about->changes = true;
    if (!about->line)
        about->line = t->list[at].line;
    if (c->search->kind == SEARCH_CALLS)
        c->when[index] |= position_of(c, at);
    about->undone = c->when[index] == (BEFORE_A_CALL | AFTER_A_CALL);
}

static bool has_short_value(const struct variable *v)
{
    enum { LONGEST_TABLE = 70 };
    return v->value.first <= v->value.last && v->value.last - v->value.first <= LONGEST_TABLE;
}

/* A table of directions is short, and is written out in the source. */
static bool is_table(const struct tokens *t, const struct variable *v)
{
    if (!has_short_value(v))
        return v->is_constant && v->rank == 1;
    return token_is(t, v->value.first, "{")
               ? v->value.last - v->value.first > 4 &&
                     (v->rank < 2 || tokens_find(t, v->value, "-") != NO_TOKEN)
               : t->list[v->value.first].kind == TOKEN_LITERAL;
}

static void note_read(struct chooser *c, int name, int at)
{
    const struct variable *v = variable_behind(c->tokens->list[name].variable);
    if (v && token_is(c->tokens, name + 1, "[") && !c->tokens->list[name].declares &&
        !is_table(c->tokens, v))
        watch(c, c->tokens->list[name].variable);
}

/* Outside the conditions, only a grid is worth its room, and not one such as {{0, 1}, {1, 0}}. */
static void note_grid(struct chooser *c, int name, int at)
{
    const struct tokens *t = c->tokens;
    const struct variable *v = variable_behind(t->list[name].variable);
    if (v && token_is(t, name + 1, "[") && token_is(t, token_after(t, name + 1), "[") &&
        !(has_short_value(v) && token_is(t, v->value.first + 1, "{")))
        note_read(c, name, at);
}

/* Notes the token `at` of the search, and the tokens of the helpers that it calls. */
static void visit(struct chooser *c, int at, void (*note)(struct chooser *, int, int))
{
    const struct function *callee = c->tokens->list[at].callee;
    note(c, at, at);
    if (!callee || c->search->members[callee->index])
        return;
    for (int k = 0; k < c->program->function_count; k++) {
        const struct function *helper = c->program->functions[k];
        if ((helper == callee || callee->calls[k]) && !c->search->members[k])
            for (int i = helper->body->range.first; i <= helper->body->range.last; i++)
                note(c, i, at);
    }
}

static void visit_search(struct chooser *c, bool only_ifs, void (*note)(struct chooser *, int, int))
{
    enum { MOST_CALLS = 400 };
    const struct tokens *t = c->tokens;
    for (int i = 0, calls = 0; i < t->count && calls < MOST_CALLS; i++) {
        const struct statement *s = t->list[i].statement;
        if ((!only_ifs || (s && s->kind == IF)) && search_holds(c->program, c->search, i)) {
            calls += t->list[i].callee != NULL;
            visit(c, i, note);
        }
    }
}

void search_find_variables(struct c_program *program, struct search *search)
{
    struct chooser c = {.program = program, .tokens = &program->tokens, .search = search};
    visit_search(&c, false, note_write);
    visit_search(&c, true, note_read);
    visit_search(&c, false, note_grid);
}
