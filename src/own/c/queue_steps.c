/* queue_steps.c: making a step of each push and each pop. */
#include "own/c/rewrite.h"

static const char *step(const struct rewrite *r, const struct site *site, const char *size,
                        bool counts, const char *items)
{
    return code(r, "SL_QUEUE_STEP('%c', %s, %d, %s%s)", site->is_push ? 'p' : 'o', size, counts,
                items, site->is_push ? move_items(r, site->name) : "");
}

static const struct statement *statement_of(const struct rewrite *r, const struct site *site)
{
    return r->tokens->list[site->name].statement;
}

/* Some loops pop an entry only after they have tested it and pushed its successors. The step is
 * then shown at the top of the loop's body. Returns that loop, or NULL. */
static const struct statement *loop_that_pops_late(const struct rewrite *r,
                                                   const struct site **last_pop)
{
    const struct search *search = r->search;
    const struct site *first = NULL;
    for (int i = 0; i < search->queue->site_count; i++) {
        if (search->queue->sites[i].is_push)
            continue;
        *last_pop = &search->queue->sites[i];
        first = first ? first : *last_pop;
    }
    const struct statement *s = first ? statement_of(r, *last_pop) : NULL;
    if (!s || s->kind == LOOP)
        return s;
    const struct statement *loop = loop_around(s);
    if (!loop || (s->parent != loop->body && s != loop->body) ||
        loop_around(statement_of(r, first)) != loop ||
        !statement_holds(search->queue->loop, loop->range.first))
        return NULL;
    struct range before = {loop->body->range.first, first->name};
    bool is_late = search_growth(search, before);
    for (int i = 0; i < search->condition_count; i++)
        is_late |= search->conditions[i].range.first > before.first &&
                   search->conditions[i].range.first < before.last;
    return is_late ? loop : NULL;
}

/* Containers with methods. */

static const char *container_at(const struct rewrite *r, const struct site *site)
{
    const char *text = spelled(r, (struct range){site->range.first, site->method - 2});
    return token_is(r->tokens, site->method - 1, "->") ? code(r, "(*%s)", text) : text;
}

static const char *column_items(const struct rewrite *r, const char *method)
{
    const struct queue *queue = r->search->queue;
    struct buf out = {0};
    for (int i = 0; i < queue->column_count; i++) {
        const char *name = r->tokens->list[queue->columns[i]].text;
        buf_add(&out, entry_items(r, name, code(r, "%s.%s()", name, method), NULL));
    }
    return kept(r, &out);
}

static const char *method_pop_step(const struct rewrite *r, const struct site *site, bool counts)
{
    const char *q = container_at(r, site);
    const char *entry = token_is(r->tokens, site->method, "pop_back") ? code(r, "%s.back()", q)
                                                                      : code(r, "SL_NEXT(%s)", q);
    bool has_columns = r->search->queue->column_count > 1 && r->search->queue->order == ORDER_FIFO;
    return step(r, site, code(r, "SL_SIZE(%s) - 1", q), counts,
                has_columns ? column_items(r, "front") : entry_items(r, "", entry, NULL));
}

static const char *index_at(const struct rewrite *r, int index, const struct site *site);

static void rewrite_method_push(struct rewrite *r, const struct site *site, int unpopped)
{
    const struct tokens *t = r->tokens;
    const struct queue *queue = r->search->queue;
    const struct statement *s = statement_of(r, site);
    const char *q = container_at(r, site),
               *head = queue->head == NO_TOKEN ? NULL : index_at(r, queue->head, site);
    const char *size = code(r, "SL_SIZE(%s) - %d - %s", q, unpopped, head ? head : "0");
    if (queue->column_count > 1 && queue->order == ORDER_FIFO) {
        const struct statement *last = s;
        for (const struct statement *later = s->next; later && later->kind == SIMPLE;
             later = later->next)
            for (int i = later->range.first; i <= later->range.last && last != NULL; i++)
                if (tokens_same(t, i, queue->columns[queue->column_count - 1]) && last == s)
                    last = later;
        wrap_statement(r, last, "",
                       code(r, "%s;", step(r, site, size, false, column_items(r, "back"))));
    } else if (!r->with_values || !token_is(t, site->method, "push emplace insert") ||
               (queue->order == ORDER_FIFO &&
                tokens_find(t, t->list[site->name].variable->type, "queue") != NO_TOKEN)) {
        const char *end = token_is(t, site->method, "push_front emplace_front") ? "front" : "back";
        wrap(
            r, site->range, "(",
            code(r, ", %s)",
                 step(r, site, size, false, entry_items(r, "", code(r, "%s.%s()", q, end), NULL))));
    } else {
        /* A heap cannot say which entry came last, so the entry is made first, and kept. */
        const char *method = t->list[site->method].text;
        bool emplaces = token_is(t, site->method, "emplace");
        for (int i = site->range.first; i <= site->method; i++)
            r->replacements[i] = "";
        wrap(r, site->range,
             code(r, "({ auto sl_entry = SL_MAKE(%s)::%s", q, emplaces ? "emplace" : "push"),
             code(r, "; %s.%s(sl_entry); %s; })", q, method,
                  step(r, site, size, false, entry_items(r, "", "sl_entry", NULL))));
    }
}

/* Arrays with a head and a tail. */

/* What comes before the index's name at a site, such as `q->`. */
static const char *prefix_at(const struct rewrite *r, const struct site *site)
{
    return site->method == NO_TOKEN
               ? spelled(r, (struct range){operand_first(r->tokens, site->name), site->name - 1})
               : "";
}

/* Returns how the head or the tail is written at a site, or NULL if it cannot be seen there. */
static const char *index_at(const struct rewrite *r, int index, const struct site *site)
{
    const struct token *token = &r->tokens->list[index];
    const char *prefix = prefix_at(r, site);
    if (!*prefix && token->variable &&
        !variable_is_visible(r->program, token->variable, site->name))
        return NULL;
    return code(r, "%s%s", prefix, token->text);
}

static const char *size_at(const struct rewrite *r, const struct site *site, int change)
{
    const struct queue *queue = r->search->queue;
    const char *head = index_at(r, queue->head, site);
    const char *tail = queue->tail == NO_TOKEN
                           ? code(r, "%s.size()", r->tokens->list[queue->columns[0]].text)
                           : index_at(r, queue->tail, site);
    return head && tail
               ? code(r, "(long)%s - (long)%s + %d", tail, head, queue->tail_is_inside + change)
               : "-1";
}

static const struct variable *column_variable(const struct rewrite *r, int column)
{
    const struct variable *v = r->tokens->list[column].variable;
    for (const struct variable *member = r->program->variables; member && !v; member = member->next)
        if (member->kind == MEMBER && tokens_same(r->tokens, member->name, column))
            v = member;
    return v;
}

/* The items of the entry that is `offset` past the index of the site. */
static const char *cell_items(const struct rewrite *r, const struct site *site, int offset)
{
    const struct tokens *t = r->tokens;
    const struct queue *queue = r->search->queue;
    const char *index = code(r, "%s + %d", index_at(r, site->name, site), offset);
    struct buf out = {0};
    for (int i = 0; i < queue->column_count; i++) {
        int column = queue->columns[i], open = subscript_by(t, column, queue->tail);
        const struct variable *v = column_variable(r, column);
        bool is_member = v && v->kind == MEMBER;
        if (v && !is_member && !variable_is_visible(r->program, v, site->name))
            continue;
        const char *name = t->list[column].text,
                   *array = code(r, "%s%s", is_member ? prefix_at(r, site) : "", name);
        /* In `q[0][tail]`, the rows are the columns. */
        for (int row = 0; open > column + 1 && row < 2; row++)
            buf_add(&out, entry_items(r, code(r, "%s[%d]", name, row),
                                      code(r, "%s[%d][%s]", array, row, index), NULL));
        if (open <= column + 1)
            buf_add(&out, entry_items(r, queue->column_count > 1 ? name : "",
                                      code(r, "%s[%s]", array, index), v));
    }
    return kept(r, &out);
}

/* Returns the first token of the range that is a column subscripted by the index, or NO_TOKEN. */
static int find_cell(const struct rewrite *r, struct range range, int index)
{
    const struct queue *queue = r->search->queue;
    for (int i = range.first; i <= range.last; i++)
        for (int k = 0; k < queue->column_count; k++)
            if (tokens_same(r->tokens, i, queue->columns[k]) &&
                subscript_by(r->tokens, i, index) != NO_TOKEN)
                return i;
    return NO_TOKEN;
}

static bool is_subscript(const struct tokens *t, const struct site *site)
{
    return token_is(t, site->range.first - 1, "[") ||
           (token_is(t, site->range.first - 1, "(") && token_is(t, site->range.first - 2, "["));
}

/* Whether the head moves before the entry is read, as in `q[++head]` or `head++; x = q[head];`. */
static bool pops_before_reading(const struct rewrite *r, const struct site *site)
{
    const struct tokens *t = r->tokens;
    const struct statement *s = statement_of(r, site), *loop = loop_around(s);
    if (is_subscript(t, site))
        return token_is(t, site->range.first, "++");
    if (s->kind == LOOP)
        return s->keyword == s->range.first && site->name <= s->condition.last;
    struct range body = (loop ? loop->body : t->list[site->name].function->body)->range;
    return find_cell(r, body, site->name) > site->name;
}

static void rewrite_index_pop(struct rewrite *r, const struct site *site)
{
    if (pops_before_reading(r, site) && !is_subscript(r->tokens, site))
        wrap(r, site->range, "({ __typeof__(1 + 1) sl_old = ",
             code(r, "; %s; sl_old; })",
                  step(r, site, size_at(r, site, 0), true, cell_items(r, site, 0))));
    else
        wrap(r, site->range,
             code(r, "(%s,",
                  step(r, site, size_at(r, site, -1), true,
                       cell_items(r, site, pops_before_reading(r, site)))),
             ")");
}

/* The step comes when the whole entry has been stored. `*done` is the last token of the previous
 * push, and is set to that of this one. */
static void rewrite_index_push(struct rewrite *r, const struct site *site, int unpopped, int *done)
{
    const struct tokens *t = r->tokens;
    const struct statement *s = statement_of(r, site), *last = s;
    int first = s->parent && s->parent->kind == BLOCK ? s->parent->range.first : s->range.first;
    bool stored_before = is_subscript(t, site)
                             ? !token_is(t, site->range.first, "++")
                             : find_cell(r, (struct range){MAX(first, *done + 1), site->name - 1},
                                         site->name) != NO_TOKEN;
    bool stored_after =
        is_subscript(t, site) ||
        find_cell(r, (struct range){site->range.last, s->range.last}, site->name) != NO_TOKEN;
    for (const struct statement *later = s->next;
         later && !search_growth(r->search, later->range) &&
         (is_subscript(t, site) || !stored_before);
         later = later->next) {
        int cell = find_cell(r, later->range, site->name);
        bool stores = cell != NO_TOKEN &&
                      (t->list[cell].is_written || token_is(t, operand_last(t, cell) + 1, "="));
        if (tokens_find(t, later->range, "return break continue goto exit") != NO_TOKEN)
            break;
        last = stores ? later : last;
        stored_after |= stores;
    }
    *done = last->range.last;
    if (s->kind == LOOP || s->kind == IF ||
        (!is_subscript(t, site) && (stored_before || !stored_after))) {
        if (!is_subscript(t, site))
            wrap(r, site->range,
                 code(r, "(%s,",
                      step(r, site, size_at(r, site, 1 - unpopped), false,
                           stored_before || !stored_after ? cell_items(r, site, 0) : "")),
                 ")");
        else if (s->kind == LOOP && site->name <= s->start.last &&
                 tokens_find(t, s->start, NUMBER_TYPES) != s->start.first)
            wrap(r, s->start, "",
                 code(r, ", %s",
                      step(r, site, size_at(r, site, 0), false,
                           cell_items(r, site, -stored_before))));
        return;
    }
    wrap_statement(r, last, "",
                   code(r, "%s;",
                        step(r, site, size_at(r, site, -unpopped), false,
                             cell_items(r, site, -stored_before))));
}

/* With `q[0] = start; tail = 1;` the tail does not move, so the first push is shown at the loop. */
static void add_first_push(struct rewrite *r, const struct site *pop)
{
    const struct queue *queue = r->search->queue;
    const struct statement *loop = queue->loop;
    const struct function *function = r->search->function;
    struct site site = *pop;
    if (search_growth(r->search, (struct range){function->body->range.first,
                                                MAX(loop->range.first, loop->start.last)}) ||
        r->tokens->list[pop->name].function != function)
        return;
    for (int i = 0; i < queue->site_count; i++)
        if (queue->sites[i].is_push && !search_holds(r->program, r->search, queue->sites[i].name))
            return;
    const struct variable *head = r->tokens->list[queue->head].variable;
    const char *text = code(r, "SL_QUEUE_STEP('p', %s, 0, %s)", size_at(r, &site, 0),
                            cell_items(r, &site, pops_before_reading(r, pop)));
    if (head && head->name > loop->range.first)
        wrap(r, loop->start, "", code(r, ", sl_first = (%s, 0)", text));
    else if (loop->start.first <= loop->start.last)
        wrap(r, loop->start, "",
             code(r,
                  r->tokens->list[loop->start.first].kind == TOKEN_KEYWORD ? ", sl_first = (%s, 0)"
                                                                           : ", %s",
                  text));
    else
        wrap_statement(r, loop, code(r, "%s;", text), "");
}

void rewrite_queue(struct rewrite *r)
{
    const struct queue *queue = r->search->queue;
    const struct site *pop = NULL;
    const struct statement *late = loop_that_pops_late(r, &pop);
    if (!pop)
        return;
    /* A head that moves in the loop's own test also moves when that fails, which is no pop. */
    bool in_test = late && pop->name >= late->condition.first && pop->name <= late->condition.last;
    bool has_moved = late && pop->method == NO_TOKEN && pops_before_reading(r, pop);
    if (late) {
        const char *text = pop->method != NO_TOKEN ? method_pop_step(r, pop, false)
                                                   : step(r, pop, size_at(r, pop, has_moved - 1),
                                                          in_test, cell_items(r, pop, 0));
        wrap(r, late->body->range,
             code(r, "{ SL_AT(%d); %s;", r->tokens->list[late->keyword].line, text), "}");
    }
    if (pop->method == NO_TOKEN)
        add_first_push(r, pop);
    for (int i = 0, done = NO_TOKEN; i < queue->site_count; i++) {
        const struct site *site = &queue->sites[i];
        bool is_after_pop = late && statement_holds(late->body, pop->name) &&
                            statement_holds(late, site->name) && site->name > pop->name;
        int unpopped =
            late && !has_moved && !is_after_pop && search_holds(r->program, r->search, site->name);
        if (site->is_push && site->method != NO_TOKEN)
            rewrite_method_push(r, site, unpopped);
        else if (site->is_push)
            rewrite_index_push(r, site, unpopped, &done);
        else if (late && !in_test)
            wrap(r, site->range, "(SL_COUNT_POP(),", ")");
        else if (!late && site->method != NO_TOKEN)
            wrap(r, site->range, code(r, "(%s,", method_pop_step(r, site, true)), ")");
        else if (!late)
            rewrite_index_pop(r, site);
    }
}
