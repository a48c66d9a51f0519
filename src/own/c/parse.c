/* parse.c: finding a program's structs, functions and statements. */
#include "own/c/program.h"

enum { DEEPEST_NESTING = 250, LONGEST_PROGRAM = 200000, MOST_PARAMETERS = 32, LONGEST_HEAD = 64 };

static struct statement *parse_statement(struct c_program *program, int first, int limit,
                                         struct statement *parent, struct function *function);
static void parse_scope(struct c_program *program, struct range range, const struct c_place *place);

static const struct range nothing = {0, -1};

const char *function_name(const struct c_program *program, const struct function *function)
{
    return function->name == NO_TOKEN ? "lambda" : program->tokens.list[function->name].text;
}

bool statement_holds(const struct statement *statement, int token)
{
    return statement && statement->range.first <= token && token <= statement->range.last;
}

struct statement *loop_around(const struct statement *statement)
{
    struct statement *around = statement ? statement->parent : NULL;
    while (around && around->kind != LOOP)
        around = around->parent;
    return around;
}

const struct statement *last_statement(const struct statement *s)
{
    while (s && s->kind == BLOCK && s->body) {
        const struct statement *last = s->body;
        for (s = s->body; s; s = s->next)
            if (s->range.first < s->range.last) /* not a stray `;` */
                last = s;
        s = last;
    }
    return s;
}

static void parse_parameters(struct c_program *program, struct function *function, int last)
{
    const struct tokens *t = &program->tokens;
    struct c_place place = {.kind = PARAMETER, .scope = {0, last}, .function = function};
    struct range all = function->parameters;
    function->parameter = arena_alloc(&program->arena, MOST_PARAMETERS, sizeof(struct variable *));
    for (int at = all.first; at <= all.last && function->parameter_count < MOST_PARAMETERS;) {
        at += token_is(t, at, "this");
        int comma = tokens_find_outer(t, (struct range){skip_type(program, at), all.last}, ",");
        struct range one = {at, comma == NO_TOKEN ? all.last : comma - 1};
        const struct variable *before = program->last_variable;
        declare_variables(program, one, &place);
        function->parameter[function->parameter_count++] =
            program->last_variable == before ? NULL : program->last_variable;
        at = one.last + 2;
    }
}

static struct function *add_function(struct c_program *program, struct function function, int open)
{
    const struct tokens *t = &program->tokens;
    if (program->function_count == MOST_FUNCTIONS)
        return NULL;
    struct function *added = arena_alloc(&program->arena, 1, sizeof *added);
    int close = t->list[open].match;
    *added = function;
    added->index = program->function_count;
    added->is_constexpr =
        tokens_find(t, (struct range){function.first, open}, "constexpr consteval") != NO_TOKEN;
    program->functions[program->function_count++] = added;
    int arrow = tokens_find_outer(t, (struct range){function.parameters.last + 2, open}, "->");
    if (arrow != NO_TOKEN && function.parameters.first)
        added->result = (struct range){arrow + 1, open - 1};
    for (int i = open; i <= close; i++)
        program->tokens.list[i].function = added;
    parse_parameters(program, added, close);
    added->body = parse_statement(program, open, close, NULL, added);
    return added;
}

/* Returns the `{` of the lambda whose `[` is at `first`, or NO_TOKEN if that is a subscript. */
static int lambda_body(const struct tokens *t, int first)
{
    if (!token_is(t, first, "[") || !token_is(t, first - 1, "= ( , { return ; }"))
        return NO_TOKEN;
    int at = token_after(t, first);
    if (!token_is(t, at, "( {"))
        return NO_TOKEN;
    for (int i = 0; i < LONGEST_HEAD && !token_is(t, at, "{ ; ) } ="); i++)
        at = token_after(t, at);
    return token_is(t, at, "{") ? at : NO_TOKEN;
}

/* A lambda is named in `f = [&]...`, in `f([&]...)` as a declaration, and in `f = fix([&]...)`. */
static int lambda_name(const struct tokens *t, int first)
{
    if (token_is(t, first - 1, "( {") && token_at(t, first - 2)->declares)
        return first - 2;
    int equals = token_is(t, first - 1, "( {") ? operand_first(t, first - 2) - 1 : first - 1;
    return token_is(t, equals, "=") && token_is_name(t, equals - 1) ? equals - 1 : NO_TOKEN;
}

static void parse_lambdas(struct c_program *program, struct range range, struct function *outer)
{
    const struct tokens *t = &program->tokens;
    for (int i = range.first; i <= range.last && program->is_cpp; i++) {
        int open = lambda_body(t, i), after = token_after(t, i);
        if (open == NO_TOKEN)
            continue;
        struct function lambda = {.name = lambda_name(t, i),
                                  .first = i,
                                  .result = nothing,
                                  .parameters = after == open ? nothing : tokens_inside(t, after),
                                  .outer = outer,
                                  .is_lambda = true};
        struct variable *holder = variable_named(program, token_at(t, lambda.name)->text, i);
        int type_open = holder ? tokens_find(t, holder->type, "<") : NO_TOKEN;
        if (type_open != NO_TOKEN) /* as in function<int(int)> */
            lambda.result = (struct range){type_open + 1, tokens_find(t, holder->type, "(") - 1};
        struct function *added = add_function(program, lambda, open);
        if (holder)
            holder->lambda = added;
        i = t->list[open].match;
    }
}

/* If the range starts by defining a struct, reads that, and returns the token after its `}`. */
static int parse_record(struct c_program *program, struct range range)
{
    const struct tokens *t = &program->tokens;
    int at = range.first;
    while (token_is(t, at, "typedef static const"))
        at++;
    if (!token_is(t, at, "struct class union"))
        return range.first;
    int name = token_is_name(t, at + 1) ? at + 1 : NO_TOKEN;
    int open = tokens_skip_template(t, at + 1 + (name != NO_TOKEN));
    if (token_is(t, open, ": final"))
        open = tokens_find_outer(t, (struct range){open, range.last}, "{ ;");
    if (!token_is(t, open, "{"))
        return range.first;
    struct c_record *record = arena_alloc(&program->arena, 1, sizeof *record);
    *record = (struct c_record){name, NO_TOKEN, {open, t->list[open].match}, program->records};
    program->records = record;
    parse_scope(program, tokens_inside(t, open),
                &(struct c_place){.kind = MEMBER, .scope = record->body, .owner = record});
    return record->body.last + 1;
}

/* Reads a declaration or an expression. True if it is a declaration. */
static bool parse_simple(struct c_program *program, struct range range, const struct c_place *place)
{
    int rest = parse_record(program, range);
    bool declares = declare_variables(program, range, place) || rest > range.first;
    parse_lambdas(program, (struct range){rest, range.last}, place->function);
    return declares;
}

static void parse_header(struct c_program *program, struct statement *s,
                         const struct c_place *place)
{
    const struct tokens *t = &program->tokens;
    int open = s->keyword + 1 + token_is(t, s->keyword + 1, "constexpr");
    struct range rest = tokens_inside(t, open);
    int semicolon = tokens_find_outer(t, rest, ";");
    bool is_for = token_is(t, s->keyword, "for");
    if (semicolon != NO_TOKEN || is_for) {
        s->start = (struct range){rest.first, semicolon == NO_TOKEN ? rest.last : semicolon - 1};
        rest.first = s->start.last + 2;
        parse_simple(program, s->start, place);
    }
    semicolon = tokens_find_outer(t, rest, ";");
    if (semicolon != NO_TOKEN) {
        s->step = (struct range){semicolon + 1, rest.last};
        rest.last = semicolon - 1;
    }
    int after_type = skip_type(program, rest.first);
    bool declares = after_type > rest.first && token_is_name(t, after_type);
    if (declares)
        declare_variables(program, rest, place);
    else if (open == s->keyword + 1)
        s->condition = rest;
    parse_lambdas(program, rest, place->function);
}

static void parse_block(struct c_program *program, struct statement *s, struct function *function)
{
    struct range inside = tokens_inside(&program->tokens, s->range.first);
    s->kind = BLOCK;
    s->range.last = inside.last + 1;
    struct statement **link = &s->body;
    for (int at = inside.first; at <= inside.last; link = &(*link)->next) {
        *link = parse_statement(program, at, inside.last, s, function);
        at = (*link)->range.last + 1;
    }
}

static void parse_control(struct c_program *program, struct statement *s, int limit,
                          const struct c_place *place)
{
    const struct tokens *t = &program->tokens;
    int first = s->range.first;
    struct variable *before = program->last_variable;
    s->kind = token_is(t, first, "if") ? IF : token_is(t, first, "switch catch") ? SWITCH : LOOP;
    if (token_is(t, first, "do")) {
        s->body = parse_statement(program, first + 1, limit, s, place->function);
        s->range.last = s->body->range.last;
        s->keyword = s->range.last + 1;
        if (token_is(t, s->keyword, "while") && token_is(t, s->keyword + 1, "(")) {
            parse_header(program, s, place);
            s->range.last = MIN(token_after(t, s->keyword + 1), limit);
        }
        return;
    }
    s->keyword = first;
    parse_header(program, s, place);
    int body = token_after(t, first + 1 + token_is(t, first + 1, "constexpr"));
    s->body = parse_statement(program, body, limit, s, place->function);
    s->range.last = s->body->range.last;
    if (s->kind == IF && token_is(t, s->range.last + 1, "else")) {
        s->otherwise = parse_statement(program, s->range.last + 2, limit, s, place->function);
        s->range.last = s->otherwise->range.last;
    }
    /* What the statement declares ends with it. */
    for (struct variable *v = before ? before->next : program->variables; v; v = v->next) {
        if (v->function)
            v->scope.last = MIN(v->scope.last, s->range.last);
        if (v->name < body)
            v->end = NO_TOKEN;
    }
}

/* Returns the last token of the label or the `try` at `first`, or NO_TOKEN. */
static int label_end(const struct tokens *t, int first, int limit)
{
    if (token_is(t, first, "try"))
        return first;
    if (token_is(t, first, "case default") ||
        (token_is_name(t, first) && token_is(t, first + 1, ":")))
        return tokens_find_outer(t, (struct range){first, MIN(limit, first + LONGEST_HEAD)}, ":");
    return NO_TOKEN;
}

static struct statement *parse_statement(struct c_program *program, int first, int limit,
                                         struct statement *parent, struct function *function)
{
    const struct tokens *t = &program->tokens;
    struct statement *s = arena_alloc(&program->arena, 1, sizeof *s);
    *s = (struct statement){.range = {first, limit},
                            .start = nothing,
                            .condition = nothing,
                            .step = nothing,
                            .keyword = NO_TOKEN,
                            .parent = parent};
    struct c_place place = {.kind = LOCAL, .scope = {first, limit}, .function = function};
    int label = label_end(t, first, limit);
    if (++program->nesting > DEEPEST_NESTING || first > limit) {
        s->kind = LABEL; /* The rest of the block is left unread, and nothing is inserted in it. */
    } else if (label != NO_TOKEN) {
        s->kind = LABEL;
        s->range.last = label;
        if (parent && parent->kind != BLOCK) {
            s->body = parse_statement(program, label + 1, limit, s, function);
            s->range.last = s->body->range.last;
        }
    } else if (token_is(t, first, "{")) {
        parse_block(program, s, function);
    } else if (token_is(t, first, "do") || (token_is(t, first, "if for while switch catch") &&
                                            token_is(t, first + 1, "( constexpr"))) {
        parse_control(program, s, limit, &place);
    } else {
        int end = tokens_find_outer(t, s->range, ";");
        s->range.last = end == NO_TOKEN ? limit : end;
        if (parse_simple(program, (struct range){first, s->range.last - 1}, &place))
            s->kind = DECLARATION;
    }
    program->nesting--;
    for (int i = first; i <= s->range.last; i++)
        if (!t->list[i].statement)
            program->tokens.list[i].statement = s;
    return s;
}

/* If a function is defined at `first`, returns the `{` of its body, and sets `*open` to the `(`
 * of its parameters. Otherwise it returns the `;` that ends the declaration. */
static int find_body(const struct tokens *t, int first, int limit, int *open)
{
    bool has_value = false, in_initialisers = false;
    int at = first;
    *open = NO_TOKEN;
    for (; at <= limit && !token_is(t, at, ";"); at = token_after(t, at)) {
        if (token_is(t, at, "operator")) {
            at += token_is(t, at + 1, "(") ? 2 : 1;
        } else if (token_is(t, at, "=")) {
            has_value = true;
        } else if (token_is(t, at, "<") && *open == NO_TOKEN) {
            at = MAX(at, tokens_skip_template(t, at) - 1);
        } else if (token_is(t, at, "(") && *open == NO_TOKEN) {
            *open = token_is(t, at - 1, "__attribute__ decltype alignas") ? NO_TOKEN : at;
        } else if (token_is(t, at, ":")) {
            in_initialisers = true;
        } else if (token_is(t, at, "{") && *open != NO_TOKEN && !has_value &&
                   !((in_initialisers && token_is_name(t, at - 1)) ||
                     token_is(t, token_after(t, at), ","))) {
            return at;
        }
    }
    return MIN(at, limit + 1);
}

static void parse_function(struct c_program *program, int first, int open, int body,
                           const struct c_place *place)
{
    const struct tokens *t = &program->tokens;
    int is_operator = tokens_find(t, (struct range){first, open}, "operator");
    int name = is_operator == NO_TOKEN ? open - 1 : is_operator;
    if (name < first)
        return;
    struct function function = {.name = name,
                                .first = first,
                                .result = {first, operand_first(t, name) - 1},
                                .parameters = tokens_inside(t, open),
                                .owner = place->owner};
    if (token_is(t, name - 1, "::"))
        function.owner = record_named(program, name - 2);
    program->tokens.list[name].declares = true;
    add_function(program, function, body);
}

/* Reads the inside of a file, a namespace or a struct. */
static void parse_scope(struct c_program *program, struct range range, const struct c_place *place)
{
    const struct tokens *t = &program->tokens;
    program->nesting++;
    for (int at = range.first; at <= range.last && program->nesting <= DEEPEST_NESTING;) {
        int open = at + 1 + (token_at(t, at + 1)->kind != TOKEN_SYMBOL);
        if (token_is(t, at, "namespace extern") && token_is(t, open, "{")) {
            struct range inside = tokens_inside(t, open);
            parse_scope(program, inside, &(struct c_place){.kind = GLOBAL, .scope = inside});
            at = inside.last + 2;
        } else if (token_is(t, at, "public private protected") && token_is(t, at + 1, ":")) {
            at += 2;
        } else if (token_is(t, at, "template")) {
            at = tokens_skip_template(t, at + 1);
        } else {
            int end = find_body(t, at, range.last, &open);
            if (end <= range.last && token_is(t, end, "{"))
                parse_function(program, at, open, end, place);
            else
                parse_simple(program, (struct range){at, end - 1}, place);
            at = token_after(t, end);
        }
    }
    program->nesting--;
}

void program_parse(struct c_program *program)
{
    struct range all = {0, program->tokens.count - 1};
    if (!program->tokens.balanced || all.last > LONGEST_PROGRAM)
        return;
    parse_scope(program, all, &(struct c_place){.kind = GLOBAL, .scope = all});
    program_find_uses(program);
}

void program_free(struct c_program *program)
{
    tokens_free(&program->tokens);
    arena_free(&program->arena);
}
