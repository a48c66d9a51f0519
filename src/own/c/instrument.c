#include "own/c/instrument.h"

#include "own/c/rewrite.h"

#include <stdlib.h>

enum { LONGEST_NAME = 64 };

/* gcc writes a letter outside ASCII as \U and eight digits. */
static const char *shown_name(struct arena *arena, const char *name)
{
    struct buf text = {0}, printable = {0};
    while (*name) {
        char digits[9] = "";
        if (name[0] == '\\' && name[1] == 'U' && strlen(strncpy(digits, name + 2, 8)) == 8) {
            text_add_char(&text, (uint32_t)CLAMP(strtol(digits, NULL, 16), '?', 0x10FFFF));
            name += 10;
        } else {
            buf_add_bytes(&text, name++, 1);
        }
    }
    text_add_printable(&printable, buf_text(&text));
    const char *shown =
        copy_into(arena_alloc(arena, LONGEST_NAME, 1), LONGEST_NAME, buf_text(&printable));
    buf_free(&text);
    buf_free(&printable);
    return shown;
}

static struct own_function describe(const struct c_program *program,
                                    const struct function *function, const char *name,
                                    struct arena *arena)
{
    const struct token *list = program->tokens.list;
    return (struct own_function){shown_name(arena, name), list[function->first].line,
                                 list[function->body->range.last].line};
}

static void list_functions(const struct c_program *program, const struct search *search,
                           struct own_outline *outline, struct arena *arena)
{
    outline->functions =
        arena_alloc(arena, (size_t)program->function_count, sizeof *outline->functions);
    for (int i = 0; i < program->function_count; i++) {
        const struct function *function = program->functions[i];
        if (!search->members[i])
            continue;
        outline->functions[search_number(program, search, i)] =
            describe(program, function, function_name(program, function), arena);
        outline->function_count++;
    }
}

static void list_loops(const struct c_program *program, const struct loops *loops,
                       struct own_outline *outline, struct arena *arena)
{
    const struct token *list = program->tokens.list;
    outline->functions = arena_alloc(arena, (size_t)loops->count, sizeof *outline->functions);
    outline->function_count = loops->count;
    for (int i = 0; i < loops->count; i++) {
        struct range range = loops->levels[i]->range;
        outline->functions[i] = (struct own_function){
            shown_name(arena, function_name(program, list[range.first].function)),
            list[range.first].line, list[range.last].line};
    }
}

static void fill_outline(const struct c_program *program, const struct search *all,
                         const struct search *search, bool with_values, struct own_outline *outline,
                         struct arena *arena)
{
    size_t count = 0;
    for (const struct search *other = all; other; other = other->next)
        count++;
    outline->others = arena_alloc(arena, count, sizeof *outline->others);
    for (const struct search *other = all; other; other = other->next)
        if (other != search && (!other->loops || other->loops->is_random))
            outline->others[outline->other_count++] =
                describe(program, other->function, other->name, arena);
    outline->kind = search->kind;
    if (search->loops)
        list_loops(program, search->loops, outline, arena);
    else
        list_functions(program, search, outline, arena);
    if (search->queue) {
        outline->queue = shown_name(arena, program->tokens.list[search->queue->columns[0]].text);
        outline->order = search->queue->order;
    }
    for (int i = 0; i < search->condition_count; i++) {
        outline->conditions[i] = search->conditions[i].about;
        outline->conditions[i].text = arena_text(arena, outline->conditions[i].text);
        outline->condition_count++;
    }
    for (int i = 0; i < search->watched_count && with_values; i++) {
        outline->variables[i] = search->watched[i].about;
        outline->variables[i].name = shown_name(arena, outline->variables[i].name);
        outline->variable_count++;
    }
}

static bool choose(struct c_program *program, const struct own_source *source, struct search *all,
                   struct search **chosen, struct error *err)
{
    struct source_pos file = {source->path, 0, 0};
    struct buf names = {0};
    for (*chosen = all;
         *chosen && source->function && !search_is_named(program, *chosen, source->function);
         *chosen = (*chosen)->next)
        buf_printf(&names, "%s%s", names.length ? ", " : "",
                   shown_name(&program->arena, (*chosen)->name));
    bool found = *chosen && (source->function || search_is_likely(*chosen));
    if (!found && all && source->function)
        (void)FAIL(err, file, "own.errors.no-such-function", "name", EXCERPT(source->function),
                   "names", buf_text(&names));
    else if (!found)
        (void)FAIL(err, file, "own.errors.no-search");
    buf_free(&names);
    return found;
}

bool instrument(const struct instrument_request *request, struct own_outline *outline,
                struct arena *arena, struct buf *out, struct error *err)
{
    const struct own_source *source = request->source;
    struct c_program *program = xcalloc(1, sizeof *program);
    struct search *search = NULL;
    struct tokens original = {0};
    *outline = (struct own_outline){0};
    program->is_cpp = request->is_cpp;
    bool ok = tokens_read(&program->tokens, buf_text(request->preprocessed),
                          request->preprocessed->length, true, &program->arena) ||
              FAIL(err, ((struct source_pos){source->path, 0, 0}), "own.errors.compiler-limit");
    if (ok)
        program_parse(program);
    struct search *all = ok && !source->plain ? searches_find(program) : NULL;
    ok = ok && (source->plain || choose(program, source, all, &search, err));
    if (ok && search) {
        tokens_read(&original, source->text, strlen(source->text), false, &program->arena);
        search_find_variables(program, search);
        search_find_conditions(program, search, &original);
        fill_outline(program, all, search, request->with_values, outline, arena);
    }
    if (ok)
        outline->has_quick_version =
            rewrite_program(program, search, request->with_values, request->preprocessed, out);
    tokens_free(&original);
    program_free(program);
    free(program);
    return ok;
}
