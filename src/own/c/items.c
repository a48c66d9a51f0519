/* items.c: the code that reports arguments, moves, operands and watched variables. In C++ the
 * runtime's templates know how to show any value. In C that follows from its declaration. */
#include "own/c/rewrite.h"

enum { MOST_MOVES = 6, MOST_OPERANDS = 6, MOST_FIELDS = 12, LONGEST_NAME = 40, DEEPEST_RECORD = 3 };
enum { MOST_RECORDS = 40 }; /* as in sl_templates.h */

static const char *name_of(const struct rewrite *r, const struct variable *v)
{
    return r->tokens->list[v->name].text;
}

static const char *quoted(const struct rewrite *r, const char *text)
{
    struct buf out = {0};
    for (; *text; text++)
        buf_printf(&out, "%s%c", strchr("\"\\", *text) ? "\\" : "", *text);
    return code(r, "\"%s\"", kept(r, &out));
}

static int fields_of(const struct rewrite *r, const struct c_record *record,
                     const struct variable **fields)
{
    int count = 0;
    for (const struct variable *v = r->program->variables; v && count < MOST_FIELDS; v = v->next)
        if (v->kind == MEMBER && v->owner == record && !v->is_static)
            fields[count++] = v;
    return count;
}

static const char *first_cell(const struct rewrite *r, const char *array, int rank)
{
    return code(r, "(%s)%.*s", array, 3 * MIN(rank, 4), "[0][0][0][0]");
}

/* Appends C code that shows `value`, which is the variable `v` after some subscripts. */
static void show_in_c(const struct rewrite *r, const char *value, const struct variable *v,
                      int subscripts, int depth, struct buf *out)
{
    int rank = v && v->kind != PARAMETER ? v->rank - subscripts : 0;
    const struct variable *fields[MOST_FIELDS];
    bool is_record =
        v && v->record && !v->is_pointer && v->rank == subscripts && depth < DEEPEST_RECORD;
    int count = is_record ? fields_of(r, v->record, fields) : 0;
    for (int i = 0; i < count; i++) {
        buf_printf(out, "sl_text(\"%s\"); ", i ? ", " : "(");
        show_in_c(r, code(r, "(%s).%s", value, name_of(r, fields[i])), fields[i], 0, depth + 1,
                  out);
    }
    if (count)
        buf_add(out, "sl_text(\")\"); ");
    else if (rank > 0)
        buf_printf(out, "SL_VALUES(%s, %s) ", value, first_cell(r, value, rank));
    else
        buf_printf(out, "SL_VALUE(%s) ", value);
}

static void add_item(const struct rewrite *r, char letter, const char *name, const char *value,
                     const struct variable *v, int subscripts, struct buf *out)
{
    if (!r->with_values)
        return;
    buf_printf(out, "sl_item('%c', %s); ", letter, quoted(r, name));
    if (r->program->is_cpp && !(v && v->varies_in_length))
        buf_printf(out, "SL_VALUE(%s) ", value);
    else if (!r->program->is_cpp)
        show_in_c(r, value, v, subscripts, 0, out);
    else
        buf_printf(out, "SL_VALUE(%s) ",
                   subscripts < v->rank ? first_cell(r, value, v->rank - subscripts) : value);
}

/* A reference parameter of one function may stand for a variable that another has by that name. */
static int watch_number(const struct rewrite *r, const struct variable *v)
{
    int number = search_watches(r->search, v);
    for (int i = 0;
         i < r->search->watched_count && number < 0 && v && v->kind == PARAMETER && v->is_reference;
         i++) {
        const struct variable *other = r->search->watched[i].variable;
        if (other->kind == PARAMETER && tokens_same(r->tokens, other->name, v->name))
            number = i;
    }
    return number;
}

const char *argument_items(const struct rewrite *r, const struct function *function)
{
    struct buf out = {0};
    for (int i = 0; i < function->parameter_count; i++) {
        const struct variable *v = function->parameter[i];
        if (!v || watch_number(r, v) >= 0)
            continue;
        bool is_shared = v->is_reference || v->is_pointer || v->rank;
        if (!parameter_is_self(r->tokens, v) &&
            !(is_shared && parameter_is_passed_on(r->program, v)))
            add_item(r, 'a', name_of(r, v), name_of(r, v), v, 0, &out);
    }
    return kept(r, &out);
}

/* Adds up to `room` of the variables that a loop's header declares or steps on. */
static void add_counters(const struct rewrite *r, const struct statement *loop, int token,
                         char letter, int room, struct buf *out)
{
    const struct tokens *t = r->tokens;
    bool has_step = loop->step.first <= loop->step.last;
    struct range names = has_step ? loop->step : loop->start;
    for (int i = names.first; i <= names.last && token > names.last && room; i++) {
        const struct variable *v = t->list[i].variable;
        if (!v || !(has_step ? t->list[i].is_written : t->list[i].declares) || v->rank ||
            v->is_pointer || !variable_is_visible(r->program, v, token) ||
            (has_step && tokens_find(t, loop->start, "begin rbegin") != NO_TOKEN))
            continue;
        add_item(r, letter, name_of(r, v), name_of(r, v), v, 0, out);
        room -= has_step;
    }
}

const char *turn_items(const struct rewrite *r, const struct statement *loop)
{
    const struct tokens *t = r->tokens;
    struct buf out = {0};
    add_counters(r, loop, loop->body->range.first, 'a', MOST_MOVES, &out);
    /* A `while` loop goes by the variable of its test that it changes. */
    for (int i = loop->condition.first; i <= loop->condition.last && !out.length; i++) {
        const struct variable *v = t->list[i].variable;
        if (v && !v->is_pointer && find_use(t, loop->range, v, true) != NO_TOKEN)
            add_item(r, 'a', name_of(r, v), name_of(r, v), v, 0, &out);
    }
    return kept(r, &out);
}

static void add_moves(const struct rewrite *r, const struct statement *loop, int token, int room,
                      struct buf *out)
{
    if (!loop || !room || (r->search->queue && loop == r->search->queue->loop) ||
        search_has_level(r->search, loop))
        return;
    add_moves(r, loop_around(loop), token, room - 1, out);
    add_counters(r, loop, token, 'm', 1, out);
}

const char *move_items(const struct rewrite *r, int token)
{
    struct buf out = {0};
    const struct statement *s = r->tokens->list[token].statement;
    bool in_header =
        s && s->kind == LOOP && token >= s->condition.first && s->condition.first > s->range.first;
    add_moves(r, in_header ? s : loop_around(s), token, MOST_MOVES, &out);
    return kept(r, &out);
}

/* Whether the range can be evaluated once more, and change nothing. */
static bool is_pure(const struct rewrite *r, struct range range)
{
    const struct tokens *t = r->tokens;
    for (int i = range.first; i <= range.last; i++)
        if (token_is(t, i, "++ -- { " ASSIGNMENTS) ||
            (call_open(t, i) != NO_TOKEN && !t->list[i].callee &&
             !token_is(t, i, "abs min max size length count empty back front top test at")))
            return false;
    return !has_effects(r->program, range);
}

static void add_look(const struct rewrite *r, struct range operand, struct buf *out)
{
    const struct tokens *t = r->tokens;
    const struct variable *v = t->list[operand.first].variable;
    int number = watch_number(r, v), rank = 0;
    const char *index[] = {"0", "0", "0"};
    for (int at = operand.first + 1;
         at <= operand.last && token_is(t, at, "[") && rank < COUNT(index); at = token_after(t, at))
        index[rank++] = spelled(r, tokens_inside(t, at));
    if (number >= 0 && rank && r->with_values)
        buf_printf(out, "sl_look(%d, %d, SL_INDEX(%s), SL_INDEX(%s), SL_INDEX(%s)); ", number, rank,
                   index[0], index[1], index[2]);
}

/* Returns the last token of the condition that was surely evaluated when it fired. */
static int surely_evaluated(const struct tokens *t, const struct c_condition *condition)
{
    struct range range = condition->range;
    while (token_is(t, range.first, "(") && t->list[range.first].match == range.last)
        range = tokens_inside(t, range.first);
    const char *harmless = condition->about.fires_if_false ? "|| or" : "&& and";
    bool is_mixed =
        tokens_find_outer(t, range, condition->about.fires_if_false ? "&& and ?" : "|| or ?") !=
        NO_TOKEN;
    for (int i = range.first, depth = 0; i <= range.last; i++) {
        depth += token_is(t, i, "( [") - token_is(t, i, ") ]");
        if (token_is(t, i, "&& || and or ? sizeof") &&
            (depth || is_mixed || !token_is(t, i, harmless)))
            return i;
    }
    return range.last;
}

const char *operand_items(const struct rewrite *r, const struct c_condition *condition,
                          const char **looks)
{
    const struct tokens *t = r->tokens;
    struct buf out = {0}, looked = {0};
    const char *seen[MOST_OPERANDS];
    int count = 0, sure = is_pure(r, condition->range) ? surely_evaluated(t, condition) : NO_TOKEN;
    for (int i = condition->range.first; i <= condition->range.last && count < MOST_OPERANDS; i++) {
        const struct variable *v = t->list[i].variable;
        if (token_is(t, i, "{"))
            i = t->list[i].match;
        if ((!v && !t->list[i].callee) || token_is(t, i - 1, ". -> ::") ||
            (v && (v->kind == TYPE_NAME || v->lambda)))
            continue;
        struct range operand = {i, operand_last(t, i)};
        if (token_is(t, operand.last + 1, "("))
            operand.last = t->list[operand.last + 1].match;
        bool is_plain = tokens_find(t, operand, "[ ( ->") == NO_TOKEN;
        const char *text = spelled(r, operand);
        bool is_new =
            strlen(text) <= LONGEST_NAME && (is_plain ? !v || !v->rank : operand.last <= sure);
        for (int k = 0; k < count; k++)
            is_new &= !text_equal(seen[k], text);
        if (!is_new)
            continue;
        seen[count++] = text;
        add_item(r, 'w', text, text, NULL, 0, &out);
        add_look(r, operand, &looked);
    }
    *looks = kept(r, &looked);
    return kept(r, &out);
}

const char *entry_items(const struct rewrite *r, const char *name, const char *value,
                        const struct variable *variable)
{
    struct buf out = {0};
    const struct variable *fields[MOST_FIELDS];
    bool is_record =
        !*name && variable && variable->record && variable->rank + variable->is_pointer == 1;
    int count = is_record && !r->program->is_cpp ? fields_of(r, variable->record, fields) : 0;
    for (int i = 0; i < count; i++)
        add_item(r, 'a', name_of(r, fields[i]), code(r, "%s.%s", value, name_of(r, fields[i])),
                 fields[i], 0, &out);
    if (r->program->is_cpp && r->with_values && !*name && !(variable && variable->varies_in_length))
        buf_printf(&out, "SL_ENTRY(%s) ", value);
    else if (!count)
        add_item(r, 'a', name, value, variable, 1, &out);
    return kept(r, &out);
}

static const char *shape_of(const struct rewrite *r, const struct variable *v, int number,
                            const char *show)
{
    bool changes = r->search->watched[number].about.changes;
    if (r->program->is_cpp && !v->varies_in_length)
        return code(r, "SL_OBJECT(%s, %d)", name_of(r, v), changes);
    return code(r, "SL_ARRAY%d(%s, %d, %s)", v->rank, name_of(r, v), changes, show);
}

const char *watches_at_entry(const struct rewrite *r, const struct function *function)
{
    struct buf out = {0};
    for (const struct variable *v = r->program->variables; v && r->with_values; v = v->next) {
        int number = watch_number(r, v);
        bool is_own = v->kind == MEMBER || (v->kind == PARAMETER && v->function == function);
        if (number >= 0 && is_own &&
            variable_is_visible(r->program, v, function->body->range.first))
            buf_printf(&out, "%s(%d, %s) ",
                       r->search->kind != SEARCH_CALLS || !r->search->members[function->index]
                           ? "SL_WATCH_LOCAL"
                           : "SL_WATCH_IN_CALL",
                       number, shape_of(r, v, number, "0"));
    }
    return kept(r, &out);
}

void watch_declarations(struct rewrite *r)
{
    for (int i = 0; i < r->search->watched_count && r->with_values; i++) {
        const struct variable *v = r->search->watched[i].variable;
        struct buf out = {0};
        if (v->kind == GLOBAL && v->record && !r->program->is_cpp) {
            buf_printf(&out,
                       "static void sl_show_%d(const void *sl_at) { const __typeof__(%s) *sl_cell "
                       "= sl_at; ",
                       i, first_cell(r, name_of(r, v), v->rank));
            show_in_c(r, "*sl_cell", v, v->rank, 0, &out);
            buf_printf(&out, "} SL_WATCH_GLOBAL(%d, %s)", i,
                       shape_of(r, v, i, code(r, "sl_show_%d", i)));
        } else if (v->kind == GLOBAL || v->kind == LOCAL) {
            buf_printf(&out, "SL_WATCH_%s(%d, %s)", v->kind == GLOBAL ? "GLOBAL" : "LOCAL", i,
                       shape_of(r, v, i, "0"));
        }
        if (v->kind == PARAMETER && !r->search->members[v->function->index])
            append_to(r, v->function->body->range.first,
                      code(r, "SL_WATCH_LOCAL(%d, %s)", i, shape_of(r, v, i, "0")));
        append_to(r, v->end, kept(r, &out));
    }
}

/* A struct is shown by the longest list of fields that it has, so the lists go shortest first. */
void describe_records(const struct rewrite *r, struct buf *out)
{
    const struct variable *fields[MOST_FIELDS];
    for (int length = 1, order = 0; length <= MOST_FIELDS && r->with_values && r->program->is_cpp;
         length++) {
        int seen = 0;
        for (const struct c_record *record = r->program->records; record && seen++ < MOST_RECORDS;
             record = record->next) {
            if (fields_of(r, record, fields) != length)
                continue;
            buf_printf(out, "SL_RECORD(%d, (", ++order);
            for (int i = 0; i < length; i++)
                buf_printf(out, "%sSL_HAS(%s)", i ? ", " : "", name_of(r, fields[i]));
            buf_add(out, ")");
            for (int i = 0; i < length; i++)
                buf_printf(out, ", SL_FIELD(%s)", name_of(r, fields[i]));
            buf_add(out, ")\n");
        }
    }
}
