/* rewrite.c: the lines, calls and conditions of the instrumented copy. */
#include "own/c/rewrite.h"

#include <stdlib.h>

/* Whether the range holds a step, or a call of a function that leads to the search. */
static bool leads_to_step(const struct rewrite *r, struct range range)
{
    const struct search *search = r->search;
    for (int i = range.first; i <= range.last; i++)
        if (program_leads_to(r->tokens->list[i].callee, search->function))
            return true;
    return search_growth(search, range) ||
           (search->queue && range.first <= search->queue->loop->range.first &&
            search->queue->loop->range.first <= range.last);
}

/* Makes the statement note its line. `known` is the line that is already noted, or 0, and the same
 * is returned for the next statement. A loop without steps has one line, and so keeps its speed. */
static int note_lines(struct rewrite *r, const struct statement *s, int known)
{
    const struct tokens *t = r->tokens;
    int line = s ? token_at(t, s->range.first)->line : 0;
    if (!s || s->kind == LABEL || !line)
        return 0;
    if (s->kind == BLOCK) {
        for (s = s->body; s; s = s->next)
            known = note_lines(r, s, known);
        return known;
    }
    if (line != known && !token_is(t, s->range.first, "break continue ; catch using typedef"))
        wrap_statement(r, s, code(r, "SL_AT(%d);", line), "");
    if (s->kind == LOOP && !leads_to_step(r, s->range))
        return line;
    if (s->kind == LOOP && leads_to_step(r, s->condition))
        wrap(r, s->condition, code(r, "SL_AT(%d),", t->list[s->keyword].line), "");
    if (!s->body)
        return r->search->kind != SEARCH_CALLS && leads_to_step(r, s->range) ? 0 : line;
    int after_body = note_lines(r, s->body, s->kind == IF ? line : 0);
    int after_else = s->otherwise ? note_lines(r, s->otherwise, line) : line;
    return s->kind == IF && after_body == after_else ? after_body : 0;
}

/* The methods of a user's own queue are reported at the lines that call them. */
static bool has_lines(const struct rewrite *r, const struct function *function)
{
    const struct search *search = r->search;
    if (function->is_constexpr)
        return false;
    if (program_leads_to(function, search->function) ||
        token_is(r->tokens, function->name, "main") ||
        (search->loops && search->members[function->index]))
        return true;
    for (int i = 0; i < search->condition_count; i++)
        if (r->tokens->list[search->conditions[i].range.first].function == function &&
            !search->conditions[i].about.asker)
            return true;
    return search->members[function->index] &&
           loop_around(r->tokens->list[function->body->range.last - 1].statement);
}

static void note_results(struct rewrite *r, const struct function *function)
{
    const struct tokens *t = r->tokens;
    if (!r->with_values || !is_number_type(r->program, function->result))
        return;
    struct buf type = {0};
    for (int i = function->result.first; i <= function->result.last; i++)
        if (token_is(t, i, NUMBER_TYPES " ::") || token_is_name(t, i))
            buf_printf(&type, "%s ", t->list[i].text);
    const char *before = code(r, "({ %ssl_result = (", kept(r, &type));
    for (int i = function->body->range.first; i <= function->body->range.last; i++) {
        const struct statement *s = t->list[i].statement;
        if (token_is(t, i, "return") && t->list[i].function == function && s->kind == SIMPLE &&
            s->range.first == i && !token_is(t, i + 1, "; {"))
            wrap(r, (struct range){i + 1, s->range.last - 1}, before,
                 "); SL_RESULT(sl_result); sl_result; })");
    }
}

static void rewrite_calls(struct rewrite *r)
{
    const struct tokens *t = r->tokens;
    const struct c_program *program = r->program;
    for (int i = 0; i < program->function_count; i++) {
        const struct function *function = program->functions[i];
        if (!r->search->members[i])
            continue;
        append_to(r, function->body->range.first,
                  code(r, "%s SL_CALL(%d, %d, %s, %s)", hand_over(r, function),
                       search_number(program, r->search, i), t->list[function->first].line,
                       watches_at_entry(r, function), argument_items(r, function)));
        note_results(r, function);
    }
}

/* A turn is counted as a call that lasts as long as the loop's body. */
static void rewrite_turns(struct rewrite *r)
{
    for (int i = 0; i < r->search->loops->count; i++) {
        const struct statement *loop = r->search->loops->levels[i];
        int line = r->tokens->list[loop->range.first].line;
        wrap(r, loop->body->range,
             code(r, "{ SL_AT(%d); SL_CALL(%d, %d, , %s)", line, i, line, turn_items(r, loop)),
             "}");
    }
}

static void note_moves(struct rewrite *r)
{
    const struct tokens *t = r->tokens;
    for (int i = 0; i < t->count; i++) {
        const char *items = t->list[i].callee && search_growth(r->search, (struct range){i, i})
                                ? move_items(r, i)
                                : "";
        if (*items)
            wrap(r, (struct range){operand_first(t, i), t->list[call_open(t, i)].match},
                 code(r, "(SL_MOVE(%s),", items), ")");
    }
}

/* A condition that skips a turn of a loop usually fires on most turns. */
static bool skips_a_turn(const struct rewrite *r, const struct c_condition *condition)
{
    enum own_effect effect = condition->about.effect;
    return (effect == EFFECT_SKIPS || effect == EFFECT_CONTINUES) &&
           loop_around(r->tokens->list[condition->range.first].statement);
}

static bool asks_helper(const struct search *search, int condition)
{
    for (int i = 0; i < search->condition_count; i++)
        if (search->conditions[i].about.asker == condition + 1)
            return true;
    return false;
}

/* Returns the code that fires a condition, which is false if that is switched off. */
static const char *firing(const struct rewrite *r, int index)
{
    const struct c_condition *condition = &r->search->conditions[index];
    const char *looks, *operands = operand_items(r, condition, &looks);
    if (condition->about.asker)
        return code(r, "SL_ANSWERS(%d, %d, %s, %s)", condition->about.asker, index, looks,
                    operands);
    if (r->version != FOLLOWED_VERSION)
        return code(r, r->version == QUICK_VERSION ? "SL_QUICK_FIRES(%d)" : "SL_QUICK_COUNT(%d)",
                    index);
    return code(r, "SL_FIRES(%d, %s, %s%s)", index, looks,
                asks_helper(r->search, index) ? "" : move_items(r, condition->range.first),
                operands);
}

static void rewrite_conditions(struct rewrite *r)
{
    for (int i = 0; i < r->search->condition_count; i++) {
        const struct c_condition *condition = &r->search->conditions[i];
        bool fires_if_false = condition->about.fires_if_false,
             often = !condition->about.asker && skips_a_turn(r, condition);
        const char *negation = fires_if_false ? "!" : "";
        if (asks_helper(r->search, i))
            wrap(r, condition->range,
                 code(r, "%s({ SL_ASK(%d, %s) int sl_holds = !!%s(", negation, i,
                      move_items(r, condition->range.first), negation),
                 code(r, "); SL_ASKED(sl_holds, %s); })", firing(r, i)));
        else
            wrap(r, condition->range, often ? "(SL_EXPECT(!!(" : "((",
                 code(r, ")%s %s%s)", often ? code(r, ", %d SL_ODDS)", !fires_if_false) : "",
                      fires_if_false ? "|| !" : "&& ", firing(r, i)));
    }
}

/* Many programs declare `int dfs()` and return nothing. That works as their authors compile them,
 * but with -O2 the function runs on into whatever code comes next. The copy returns 0, and
 * reports it. */
static void add_missing_returns(struct rewrite *r)
{
    for (int i = 0; i < r->program->function_count && r->program->is_cpp; i++) {
        const struct function *function = r->program->functions[i];
        int close = function->body->range.last;
        int line = r->tokens->list[close].line;
        if (function->is_constexpr || !is_number_type(r->program, function->result))
            continue;
        const char *name = function_name(r->program, function);
        bool is_fault = line && !token_is(r->tokens, function->name, "main");
        wrap(r, (struct range){close, close},
             is_fault ? code(r, "SL_NO_RETURN(%d, \"%s\") return 0;", line, name) : "return 0;",
             "");
    }
}

static struct rewrite rewrite_new(struct c_program *program, const struct search *search,
                                  const struct buf *text)
{
    const struct tokens *t = &program->tokens;
    struct rewrite r = {.program = program, .tokens = t, .search = search, .text = text};
    r.replacements = arena_alloc(&program->arena, (size_t)t->count + 1, sizeof *r.replacements);
    return r;
}

static void rewrite_quickly(struct rewrite *r, enum c_version version)
{
    struct rewrite quick = rewrite_new(r->program, r->search, r->text);
    quick.version = version;
    share_statics(&quick, NULL);
    rewrite_conditions(&quick);
    add_missing_returns(&quick);
    redirect_library(&quick);
    add_quick_version(r, &quick);
    free(quick.insertions);
}

static void rewrite_search(struct rewrite *r)
{
    const struct search *search = r->search;
    if (search->loops)
        rewrite_turns(r);
    if (r->has_quick)
        rewrite_quickly(r, QUICK_VERSION);
    if (r->has_quick && wants_all_on_version(r))
        rewrite_quickly(r, ALL_ON_VERSION);
    for (int i = 0; i < r->program->function_count; i++)
        if (has_lines(r, r->program->functions[i]))
            note_lines(r, r->program->functions[i]->body, 0);
    rewrite_conditions(r);
    if (!search->loops)
        note_moves(r);
    watch_declarations(r);
    for (int i = 0; i < r->program->function_count && search->kind != SEARCH_CALLS; i++) {
        const struct function *function = r->program->functions[i];
        if (search->loops ? search->members[i] : function == search->function)
            append_to(r, function->body->range.first, watches_at_entry(r, function));
    }
    if (search->queue)
        rewrite_queue(r);
    if (search->kind == SEARCH_CALLS)
        rewrite_calls(r);
}

bool rewrite_program(struct c_program *program, const struct search *search, bool with_values,
                     const struct buf *text, struct buf *out)
{
    const struct tokens *t = &program->tokens;
    struct rewrite r = rewrite_new(program, search, text);
    r.with_values = with_values && search;
    r.has_quick = r.with_values && can_be_quick(program, search);
    if (search)
        rewrite_search(&r);
    if (r.has_quick)
        share_statics(&r, out);
    add_missing_returns(&r);
    redirect_library(&r);
    buf_printf(out,
               "#include \"sl_probe.h\"\nconst int sl_condition_count = %d, sl_is_queue = %d, "
               "sl_has_quick_version = %d, sl_can_mix = %d, sl_is_random = %d;\n",
               search ? search->condition_count : 0, search && search->queue, r.has_quick,
               r.has_quick && can_mix_versions(program, search),
               search && search->loops && search->loops->is_random);
    describe_records(&r, out);
    edits_apply(&r, (struct range){NO_TOKEN, t->count}, out);
    free(r.insertions);
    if (program->is_cpp &&
        tokens_find(t, (struct range){0, t->count - 1}, "sync_with_stdio") != NO_TOKEN &&
        tokens_find(t, (struct range){0, t->count - 1}, "cout") != NO_TOKEN)
        buf_add(out, "\nSL_FLUSH_AT_CRASH(std::cout)\n");
    return r.has_quick;
}
