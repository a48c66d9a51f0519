/* queue.c: telling whether a loop works through a queue, and finding its pushes and pops. */
#include "own/c/search.h"

enum { MOST_CONTAINERS = 16, LONGEST_INDEX = 16 };

#define PUSHES "push push_back push_front emplace emplace_back emplace_front insert"
#define POPS "pop pop_front pop_back"

/* The variables that stand for one queue, such as a parameter and its argument. */
struct containers {
    const struct variable *list[MOST_CONTAINERS];
    int count;
};

static bool runs_in_loop(const struct c_program *program, const struct queue *queue, int token)
{
    const struct function *function = program->tokens.list[token].function;
    return statement_holds(queue->loop, token) || (function && queue->reached[function->index]);
}

static void add_site(struct queue *queue, struct site site)
{
    if (queue->site_count < MOST_SITES)
        queue->sites[queue->site_count++] = site;
}

static bool has_site(const struct c_program *program, const struct queue *queue, bool is_push)
{
    for (int i = 0; i < queue->site_count; i++)
        if (queue->sites[i].is_push == is_push &&
            runs_in_loop(program, queue, queue->sites[i].name))
            return true;
    return false;
}

static bool same_thing(const struct tokens *t, int a, int b)
{
    const struct variable *x = token_at(t, a)->variable, *y = token_at(t, b)->variable;
    return token_is_name(t, a) && tokens_same(t, a, b) && (x == y || !x || !y);
}

/* If a method of the variable at `name` is called, as in `q[k].pop()`, returns the method. */
static int method_of(const struct tokens *t, int name)
{
    int method = operand_last(t, name);
    return t->list[name].variable && token_is(t, method + 1, "(") &&
                   token_is(t, method - 1, ". ->") && name_before_subscripts(t, method - 2) == name
               ? method
               : NO_TOKEN;
}

static bool is_pop(const struct tokens *t, int method)
{
    return token_is(t, method, POPS) ||
           (token_is(t, method, "erase") &&
            tokens_find(t, tokens_inside(t, method + 1), "begin") != NO_TOKEN);
}

/* A push outside the loop counts, unless it belongs to another search with the same queue. */
static void drop_foreign_sites(const struct c_program *program, struct queue *queue)
{
    const struct tokens *t = &program->tokens;
    const struct function *own = t->list[queue->loop->range.first].function;
    bool foreign[MOST_SITES] = {false};
    for (int i = 0; i < queue->site_count; i++) {
        const struct site *site = &queue->sites[i];
        const struct token *token = &t->list[site->name];
        if (runs_in_loop(program, queue, site->name))
            continue;
        foreign[i] =
            !site->is_push || (token->function == own && site->name > queue->loop->range.last);
        for (int k = 0; k < queue->site_count; k++) {
            const struct site *pop = &queue->sites[k];
            const struct token *other = &t->list[pop->name];
            if (!pop->is_push && other->function == token->function &&
                !runs_in_loop(program, queue, pop->name))
                foreign[i] |= token->function != own
                                  ? pop->name > site->name
                                  : pop->name < queue->loop->range.first &&
                                        statement_holds(loop_around(other->statement), site->name);
        }
    }
    int kept = 0;
    for (int i = 0; i < queue->site_count; i++)
        if (!foreign[i])
            queue->sites[kept++] = queue->sites[i];
    queue->site_count = kept;
}

/* Arrays with a head and a tail. */

int subscript_by(const struct tokens *tokens, int name, int index)
{
    if (!token_is_name(tokens, name) || token_at(tokens, name)->declares)
        return NO_TOKEN;
    for (int open = name + 1, i = 0; i < 2 && token_is(tokens, open, "[");
         open = token_after(tokens, open), i++) {
        int at = open + 1;
        while (at < open + LONGEST_INDEX && token_is(tokens, at, "++ -- ("))
            at++;
        if (token_is(tokens, at + 1, ". ->"))
            at = operand_last(tokens, at);
        if (same_thing(tokens, at, index))
            return open;
    }
    return NO_TOKEN;
}

/* If the index at `name` is moved on by one there, returns the expression that does so. */
static struct range advance_at(const struct tokens *t, int name)
{
    int first = operand_first(t, name);
    if (token_is(t, name + 1, "++"))
        return (struct range){first, name + 1};
    if (token_is(t, first - 1, "++"))
        return (struct range){first - 1, name};
    if (token_is(t, name + 1, "= +=") && t->list[name].statement && !t->list[name].declares) {
        struct range value = {name + 2, t->list[name].statement->range.last};
        value.last = tokens_find_outer(t, value, "; , ) ]") - 1;
        if (token_is(t, name + 1, "+=") && value.first == value.last &&
            token_is(t, value.first, "1"))
            return (struct range){first, value.last};
        for (int i = value.first; i < value.last; i++)
            if (tokens_same(t, i, name) && token_is(t, i + 1, "+") && token_is(t, i + 2, "1"))
                return (struct range){first, value.last};
    }
    return (struct range){0, -1};
}

static bool is_stored_to(const struct tokens *t, int name)
{
    return token_is(t, operand_last(t, name) + 1, "=") || t->list[name].is_written;
}

static void find_columns(const struct c_program *program, struct queue *queue)
{
    const struct tokens *t = &program->tokens;
    queue->column_count = 0;
    for (int i = 0; i < t->count && queue->column_count < MOST_COLUMNS; i++) {
        if (!runs_in_loop(program, queue, i) || subscript_by(t, i, queue->tail) == NO_TOKEN)
            continue;
        /* `State &next = q[tail]` is written to later, under its other name. */
        bool is_new = is_stored_to(t, i) || (token_is(t, i - 1, "=") && token_is(t, i - 3, "&"));
        for (int k = 0; k < queue->column_count; k++)
            is_new &= !tokens_same(t, queue->columns[k], i);
        if (is_new)
            queue->columns[queue->column_count++] = i;
    }
}

static bool is_read_at_head(const struct c_program *program, const struct queue *queue)
{
    const struct tokens *t = &program->tokens;
    for (int i = 0; i < t->count; i++)
        for (int k = 0; k < queue->column_count; k++)
            if (tokens_same(t, i, queue->columns[k]) && runs_in_loop(program, queue, i) &&
                subscript_by(t, i, queue->head) != NO_TOKEN)
                return true;
    return false;
}

/* With a `tail` of NO_TOKEN, the queue is the vector `columns[0]`, which grows by push_back(). */
static bool try_indexes(const struct c_program *program, struct queue *queue, int head, int tail)
{
    const struct tokens *t = &program->tokens;
    queue->head = head;
    queue->tail = tail;
    queue->site_count = 0;
    if (tail != NO_TOKEN)
        find_columns(program, queue);
    if (tokens_same(t, head, tail) || !is_read_at_head(program, queue))
        return false;
    for (int i = 0; i < t->count; i++) {
        if (!t->list[i].statement)
            continue;
        bool is_push = same_thing(t, i, tail);
        struct range range =
            is_push || same_thing(t, i, head) ? advance_at(t, i) : (struct range){0, -1};
        int method =
            tail == NO_TOKEN && same_thing(t, i, queue->columns[0]) ? method_of(t, i) : NO_TOKEN;
        if (range.first <= range.last)
            add_site(queue, (struct site){is_push, i, NO_TOKEN, range});
        else if (token_is(t, method, PUSHES))
            add_site(queue, (struct site){
                                true, i, method, {operand_first(t, i), t->list[method + 1].match}});
    }
    drop_foreign_sites(program, queue);
    return has_site(program, queue, true) && has_site(program, queue, false);
}

/* Looks for `head < tail` or the like in the range, or in a function that it calls. */
static bool find_indexes(const struct c_program *program, struct queue *queue, struct range range,
                         bool follow)
{
    const struct tokens *t = &program->tokens;
    for (int i = range.first; i <= MIN(range.last, range.first + MOST_SITES); i++) {
        const struct function *callee = t->list[i].callee;
        if (callee && follow && find_indexes(program, queue, callee->body->range, false))
            return true;
        if (!token_is(t, i, "< <= > >= != == - ^"))
            continue;
        int left = i - 1 - token_is(t, i - 1, "++"), right = i + 1 + token_is(t, i + 1, "++");
        if (token_is(t, right, "(") && is_number_type(program, tokens_inside(t, right)))
            right = token_after(t, right);
        else if (token_is(t, right, NUMBER_TYPES) && token_is(t, right + 1, "("))
            right += 2;
        int start = right;
        right = operand_last(t, right);
        queue->tail_is_inside =
            follow ? token_is(t, i, "<= >=")
                   : token_is(t, i, "<= >=") == (tokens_find(t, range, "!") != NO_TOKEN) &&
                         token_is(t, i, "< >");
        if (token_is(t, right, "size") && token_is(t, right + 1, "(") && right == start + 2) {
            queue->columns[0] = start;
            queue->column_count = 1;
            if (try_indexes(program, queue, left, NO_TOKEN))
                return true;
        } else if (token_is_name(t, left) && token_is_name(t, right) &&
                   (try_indexes(program, queue, left, right) ||
                    try_indexes(program, queue, right, left))) {
            return true;
        }
    }
    return false;
}

/* Containers with methods. */

static bool holds(const struct containers *set, const struct variable *variable)
{
    for (int i = 0; i < set->count; i++)
        if (set->list[i] == variable)
            return true;
    return false;
}

static void include(struct containers *set, const struct variable *variable)
{
    if (variable && !holds(set, variable) && set->count < MOST_CONTAINERS)
        set->list[set->count++] = variable;
}

static void link_containers(struct containers *set, const struct variable *a,
                            const struct variable *b)
{
    if (a && b && (holds(set, a) || holds(set, b))) {
        include(set, a);
        include(set, b);
    }
}

static const struct variable *lone_variable(const struct tokens *t, struct range range)
{
    range.first += token_is(t, range.first, "&");
    return name_before_subscripts(t, range.last) == range.first ? token_at(t, range.first)->variable
                                                                : NULL;
}

/* Adds the parameters and references that stand for the queue, and the queue of the next level. */
static void include_aliases(const struct c_program *program, const struct queue *queue,
                            struct containers *set)
{
    const struct tokens *t = &program->tokens;
    for (int i = 0; i < t->count; i++) {
        const struct token *token = &t->list[i];
        for (int k = 0; token->callee && k < token->callee->parameter_count; k++) {
            const struct variable *parameter = token->callee->parameter[k];
            if (parameter && (parameter->is_reference || parameter->is_pointer))
                link_containers(set, parameter,
                                lone_variable(t, call_argument(t, call_open(t, i), k)));
        }
        if (!runs_in_loop(program, queue, i))
            continue;
        if (token_is(t, i, "swap") && token_is(t, i + 1, "("))
            link_containers(set, lone_variable(t, call_argument(t, i + 1, 0)),
                            token_is(t, i - 1, ".") ? token_at(t, i - 2)->variable
                                                    : lone_variable(t, call_argument(t, i + 1, 1)));
        else if (token_is(t, i + 1, "=") && token_is(t, i + 3, ";"))
            link_containers(set, token->variable, token_at(t, i + 2)->variable);
        else if (token->declares && token->variable && token->variable->is_reference)
            for (int k = token->variable->value.first; k <= token->variable->value.last; k++)
                if (holds(set, t->list[k].variable) && !token_is(t, k + 1, ". [ ->"))
                    include(set, token->variable);
    }
}

/* Adds the containers whose length the range tests. */
static void include_tested(const struct tokens *t, struct range range, struct containers *set)
{
    for (int i = range.first; i <= range.last; i++)
        if (token_is(t, method_of(t, i), "empty size isEmpty isempty is_empty Empty"))
            include(set, t->list[i].variable);
}

/* Adds the queues that are popped once each time round the loop, there or in a helper. */
static void include_popped(const struct c_program *program, const struct queue *queue,
                           struct containers *set)
{
    const struct tokens *t = &program->tokens;
    for (int i = 0; i < t->count; i++) {
        if (!runs_in_loop(program, queue, i) || !token_is(t, method_of(t, i), "pop pop_front"))
            continue;
        const struct statement *around = loop_around(t->list[i].statement);
        if (around ? around == queue->loop : !statement_holds(queue->loop, i))
            include(set, t->list[i].variable);
    }
}

/* `qx.pop(); qy.pop();` is one pop of two columns, if no push comes between them. */
static void find_partners(const struct tokens *t, struct queue *queue, struct containers *set)
{
    struct containers popped = {0};
    bool is_known = false;
    for (int i = queue->loop->range.first; i <= queue->loop->range.last; i++) {
        const struct variable *variable = t->list[i].variable;
        if (popped.count && token_is(t, method_of(t, i), PUSHES))
            break;
        if (!token_is(t, method_of(t, i), "pop") || !token_is(t, i + 1, ".") ||
            holds(&popped, variable) || popped.count == MOST_COLUMNS ||
            (popped.count &&
             t->list[i].statement->parent != t->list[queue->columns[0]].statement->parent))
            continue;
        queue->columns[popped.count] = i;
        include(&popped, variable);
        is_known |= holds(set, variable);
    }
    if (popped.count > 1 && is_known && tokens_find(t, queue->loop->range, "top") == NO_TOKEN) {
        queue->column_count = popped.count;
        *set = (struct containers){{popped.list[0]}, 1};
    }
}

static bool find_containers(const struct c_program *program, struct queue *queue)
{
    const struct tokens *t = &program->tokens;
    struct containers set = {0};
    queue->head = queue->tail = NO_TOKEN;
    queue->site_count = queue->column_count = 0;
    if (queue->is_tested)
        include_tested(t, queue->loop->condition, &set);
    else
        include_popped(program, queue, &set);
    if (!set.count)
        return false;
    find_partners(t, queue, &set);
    for (int pass = 0; pass < 2; pass++)
        include_aliases(program, queue, &set);
    for (int i = 0; i < t->count; i++) {
        int method =
            t->list[i].statement && holds(&set, t->list[i].variable) ? method_of(t, i) : NO_TOKEN;
        if (is_pop(t, method) || token_is(t, method, PUSHES))
            add_site(queue, (struct site){!is_pop(t, method),
                                          i,
                                          method,
                                          {operand_first(t, i), t->list[method + 1].match}});
    }
    drop_foreign_sites(program, queue);
    if (!queue->column_count) {
        queue->columns[0] = queue->site_count ? queue->sites[0].name : set.list[0]->name;
        queue->column_count = 1;
    }
    return has_site(program, queue, true) && has_site(program, queue, false);
}

static bool type_has(const struct tokens *t, const struct variable *variable, const char *words)
{
    for (int i = 0; variable && i < MOST_COLUMNS; i++) {
        if (tokens_find(t, variable->type, words) != NO_TOKEN)
            return true;
        variable = token_at(t, variable->type.last)->variable; /* a typedef */
    }
    return false;
}

static enum own_order order_of(const struct tokens *t, const struct queue *queue)
{
    const struct variable *variable = t->list[queue->columns[0]].variable;
    bool at_front = false, from_back = false;
    for (int i = 0; i < queue->site_count; i++) {
        at_front |= token_is(t, queue->sites[i].method, "push_front emplace_front");
        from_back |= token_is(t, queue->sites[i].method, "pop_back");
    }
    if (queue->head != NO_TOKEN)
        return ORDER_FIFO;
    if (type_has(t, variable, "stack"))
        return ORDER_STACK;
    if (type_has(t, variable, "priority_queue set multiset") ||
        tokens_find(t, queue->loop->range, "top pop_heap") != NO_TOKEN)
        return type_has(t, variable, "queue deque") ? ORDER_FIFO : ORDER_PRIORITY;
    return at_front ? ORDER_DEQUE : from_back ? ORDER_STACK : ORDER_FIFO;
}

struct queue *queue_of_loop(struct c_program *program, struct statement *loop, bool is_tested)
{
    const struct tokens *t = &program->tokens;
    struct queue queue = {.loop = loop, .is_tested = is_tested};
    queue.reached = arena_alloc(&program->arena, (size_t)program->function_count, sizeof(bool));
    mark_called(program, loop->range, queue.reached);
    queue.reached[t->list[loop->range.first].function->index] = false;
    if (!(is_tested && find_indexes(program, &queue, loop->condition, true)) &&
        !(program->is_cpp && find_containers(program, &queue)))
        return NULL;
    queue.order = order_of(t, &queue);
    return memcpy(arena_alloc(&program->arena, 1, sizeof queue), &queue, sizeof queue);
}

bool queue_is_mentioned(const struct c_program *program, const struct queue *queue,
                        struct range range)
{
    const struct tokens *t = &program->tokens;
    for (int i = range.first; i <= range.last; i++) {
        if (queue->head != NO_TOKEN &&
            (same_thing(t, i, queue->head) || same_thing(t, i, queue->tail)))
            return true;
        for (int k = 0; k < queue->site_count; k++)
            if (same_thing(t, i, queue->sites[k].name))
                return true;
        for (int k = 0; k < queue->column_count; k++)
            if (same_thing(t, i, queue->columns[k]))
                return true;
    }
    return false;
}
