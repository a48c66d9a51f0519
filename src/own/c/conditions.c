/* conditions.c: finding the conditions that stop a call or a push. Each becomes a switch. */
#include "own/c/search.h"

enum { MOST_PARTS = 32, MOST_FOUND = 256, RANGE_TEST_PARTS = 4, LONGEST_LABEL = 120 };

/* A condition, split at its outermost || or &&. */
struct parts {
    struct range list[MOST_PARTS];
    int count;
};

/* The parts from `first` to `last` of one statement's condition. */
struct found {
    const struct statement *statement;
    int first, last;
    struct own_condition about;
    bool looks_back; /* it compares with the best answer so far, or looks in a memo */
};

struct finder {
    struct c_program *program;
    const struct tokens *tokens;
    struct search *search;
    struct found list[MOST_FOUND];
    int count;
};

static struct parts split(const struct tokens *t, struct range range, bool at_and)
{
    struct parts parts = {0};
    while (token_is(t, range.first, "(") && token_at(t, range.first)->match == range.last &&
           !token_is(t, range.first + 1, "{"))
        range = tokens_inside(t, range.first);
    bool is_whole = tokens_find_outer(t, range, "? , " ASSIGNMENTS) != NO_TOKEN ||
                    (at_and && tokens_find_outer(t, range, "|| or") != NO_TOKEN);
    while (!is_whole && parts.count < MOST_PARTS - 1) {
        int at = tokens_find_outer(t, range, at_and ? "&& and" : "|| or");
        if (at == NO_TOKEN)
            break;
        parts.list[parts.count++] = (struct range){range.first, at - 1};
        range.first = at + 1;
    }
    parts.list[parts.count++] = range;
    return parts;
}

/* Returns the name that a part such as `x < n` or `0 <= p.x` bounds, taking the side given. */
static struct range bounded(const struct tokens *t, struct range part, bool right)
{
    int at =
        tokens_find_outer(t, part, token_is(t, part.last, "0") ? "< <= > >= == !=" : "< <= > >=");
    if (at == NO_TOKEN)
        return part.first == part.last - token_is(t, part.first, "!")
                   ? (struct range){part.last, part.last}
                   : (struct range){0, -1};
    return right ? (struct range){at + 1, part.last} : (struct range){part.first, at - 1};
}

static bool same_text(const struct tokens *t, struct range a, struct range b)
{
    if (a.last - a.first != b.last - b.first)
        return false;
    for (int i = 0; i <= a.last - a.first; i++)
        if (!tokens_same(t, a.first + i, b.first + i))
            return false;
    return a.first <= a.last;
}

static bool same_operand(const struct tokens *t, struct range a, struct range b)
{
    return token_is_name(t, a.first + token_is(t, a.first, "(")) && same_text(t, a, b);
}

/* Returns how many parts from `first` on are a test of coordinates, each bounded on both sides. */
static int range_test_length(const struct tokens *t, const struct parts *parts, int first)
{
    for (int count = MIN(parts->count - first, 2 * RANGE_TEST_PARTS); count >= RANGE_TEST_PARTS;
         count--) {
        int paired = 0;
        for (int i = first; i < first + count; i++) {
            bool has_partner = false;
            for (int k = first; k < first + count; k++)
                for (int sides = 0; sides < 4 && k != i; sides++)
                    has_partner |= same_operand(t, bounded(t, parts->list[i], sides & 1),
                                                bounded(t, parts->list[k], sides & 2));
            paired += has_partner;
        }
        if (paired == count && count % 2 == 0)
            return count;
    }
    return 1;
}

/* How a branch ends. EFFECT_SKIPS means that it does not jump. */
static enum own_effect ending(const struct tokens *t, const struct statement *branch)
{
    const struct statement *last = last_statement(branch);
    if (last && last->kind == IF && last->otherwise && ending(t, last->body) != EFFECT_SKIPS)
        return ending(t, last->otherwise);
    if (!last || last->kind != SIMPLE)
        return EFFECT_SKIPS;
    int exit = tokens_find_outer(t, last->range, "exit _Exit _exit longjmp");
    if (token_is(t, last->range.first, "return throw") || token_is(t, exit + 1, "("))
        return EFFECT_RETURNS;
    if (token_is(t, last->range.first, "continue"))
        return EFFECT_CONTINUES;
    const struct statement *around = last->parent;
    while (around && around->kind != LOOP && around->kind != SWITCH)
        around = around->parent;
    return token_is(t, last->range.first, "break") && around && around->kind == LOOP ? EFFECT_BREAKS
                                                                                     : EFFECT_SKIPS;
}

/* Counts the calls or pushes in a statement. One in a loop counts as several. */
static int children_in(const struct search *search, const struct statement *s)
{
    if (!s || !search_growth(search, s->range))
        return 0;
    if (s->kind == LOOP)
        return 2;
    if (s->kind == IF)
        return search_growth(search, s->condition) +
               MAX(children_in(search, s->body), children_in(search, s->otherwise));
    if (s->kind != BLOCK)
        return search_growth(search, s->range);
    int count = 0;
    for (s = s->body; s; s = s->next)
        count += children_in(search, s);
    return count;
}

/* Counts the calls or pushes that a jump from inside `s` skips. */
static int children_skipped(const struct finder *f, const struct statement *s, enum own_effect jump)
{
    const struct statement *top = f->search->queue ? f->search->queue->loop : NULL;
    int count = 0;
    for (; s->parent && s != top; s = s->parent) {
        if (s->parent->kind == BLOCK) {
            for (const struct statement *later = s->next; later; later = later->next)
                count += children_in(f->search, later);
            if (s->next && ending(f->tokens, s->parent) >= jump)
                break;
        } else if (s->parent->kind == LOOP) {
            if (jump != EFFECT_CONTINUES)
                count += children_in(f->search, s->parent);
            if (jump != EFFECT_RETURNS)
                break;
        }
    }
    return count;
}

static bool is_last_loop(const struct finder *f, const struct statement *loop)
{
    const struct queue *queue = f->search->queue;
    if (queue)
        return loop == queue->loop || loop_around(loop) == queue->loop;
    return loop && !children_skipped(f, loop, EFFECT_RETURNS);
}

static enum own_reach reach_of(const struct finder *f, const struct statement *s,
                               enum own_effect effect, int children)
{
    const struct queue *queue = f->search->queue;
    bool in_helper = queue && !statement_holds(queue->loop, s->range.first);
    if ((effect == EFFECT_RETURNS && !in_helper) ||
        (effect == EFFECT_BREAKS && is_last_loop(f, s->kind == LOOP ? s : loop_around(s))))
        return REACH_REST;
    if (children == 1 && effect != EFFECT_BREAKS)
        return REACH_ONE_CHILD;
    bool is_outermost = queue ? loop_around(s) == queue->loop : !loop_around(s);
    return is_outermost && (effect == EFFECT_CONTINUES ||
                            !children_skipped(f, s, queue ? EFFECT_CONTINUES : EFFECT_RETURNS))
               ? REACH_REST
               : REACH_SEVERAL;
}

/* Whether the branch prints or records something. Putting a variable back does neither. */
static bool records(const struct finder *f, const struct statement *branch)
{
    if (branch->kind == BLOCK) {
        for (const struct statement *s = branch->body; s; s = s->next)
            if (records(f, s))
                return true;
        return false;
    }
    int watched =
        search_watches(f->search, variable_behind(first_variable(f->tokens, branch->range)));
    if (branch->kind == SIMPLE && watched >= 0 && f->search->watched[watched].about.undone &&
        f->tokens->list[branch->range.first].is_written &&
        token_is(f->tokens, branch->range.first + 1, "[ ."))
        return false;
    for (int i = branch->range.first; i <= branch->range.last && f->search->queue; i++)
        if (f->tokens->list[i].is_written &&
            f->tokens->list[i].variable->name < f->search->queue->loop->range.first &&
            !queue_is_mentioned(f->program, f->search->queue, (struct range){i, i}))
            return true;
    return has_effects(f->program, branch->range) &&
           !(f->search->queue && branch->kind == SIMPLE &&
             tokens_find(f->tokens, branch->range, "pop pop_front") != NO_TOKEN);
}

static bool is_goal(const struct finder *f, const struct statement *s,
                    const struct statement *branch, enum own_effect effect)
{
    const struct tokens *t = f->tokens;
    const struct queue *queue = f->search->queue;
    const struct statement *last = last_statement(branch);
    int value = last && token_is(t, last->range.first, "return") ? last->range.last - 1 : NO_TOKEN;
    if (queue && statement_holds(queue->loop, s->range.first)) {
        bool leaves =
            effect == EFFECT_RETURNS || (effect == EFFECT_BREAKS && loop_around(s) == queue->loop);
        bool fails =
            token_is(t, value, "false") || (token_is(t, value - 1, "-") && token_is(t, value, "1"));
        bool answers = token_is_name(t, value) || token_is(t, value, "] )");
        return !fails && (leaves + answers + records(f, branch) +
                              (tokens_find(t, s->condition, "==") != NO_TOKEN) >=
                          2);
    }
    if (last && token_is(t, value, "false 0") &&
        !has_effects(f->program, (struct range){branch->range.first, last->range.first - 1}))
        return false;
    if (token_is(t, value, "true 1") && token_is(t, value - 1, "return"))
        return true;
    return (!token_is(t, value, "false") || tokens_find(t, s->condition, "==") != NO_TOKEN) &&
           (effect == EFFECT_RETURNS || !loop_around(s)) && records(f, branch);
}

/* Whether the range assigns to the operand, which is a name with its subscripts. */
static bool assigns(const struct tokens *t, struct range range, struct range operand)
{
    for (int i = range.first, length = operand.last - operand.first; i + length < range.last; i++)
        if (t->list[i].is_written && token_is(t, i + length + 1, "=") &&
            same_text(t, (struct range){i, i + length}, operand))
            return true;
    return false;
}

/* Whether the name, in a part of the condition of `s`, is the best answer so far or a memo. The
 * search changes both and never puts them back, and a branch that stores in them is no pruning. */
static bool is_best_or_memo(const struct finder *f, const struct statement *s, struct range part,
                            int name)
{
    const struct tokens *t = f->tokens;
    int watched = search_watches(f->search, variable_behind(t->list[name].variable));
    if (watched < 0 || !f->search->watched[watched].about.changes ||
        f->search->watched[watched].about.undone)
        return false;
    if (token_is(t, name + 1, ".") && token_is(t, name + 2, "count find contains insert"))
        return true;
    struct range operand = {name, operand_last(t, name)};
    if (assigns(t, s->body->range, operand))
        return false;
    if (operand.last > name)
        return assigns(t, (struct range){s->range.last, t->list[name].function->body->range.last},
                       operand);
    return tokens_find_outer(t, part, "< <= > >=") != NO_TOKEN &&
           assigns(t, (struct range){0, t->count - 1}, operand);
}

/* Whether everything that `range` joins with && looks at the best answer so far, or in a memo. */
static bool looks_back(const struct finder *f, const struct statement *s, struct range range)
{
    if (f->search->queue || tokens_find(f->tokens, range, "==") != NO_TOKEN)
        return false;
    struct parts parts = split(f->tokens, range, true);
    for (int i = 0; i < parts.count; i++) {
        int at = parts.list[i].first;
        while (at <= parts.list[i].last && !is_best_or_memo(f, s, parts.list[i], at))
            at++;
        if (at > parts.list[i].last)
            return false;
    }
    return true;
}

/* A pruning may record something too, as in `if (g >= best) { cuts++; return; }`. So a condition
 * that looks back is no goal, and nor is another test without == that has the very same branch. */
static void unmark_prunings(struct finder *f)
{
    for (const struct found *cut = f->list; cut < f->list + f->count; cut++)
        for (struct found *other = f->list; cut->looks_back && other < f->list + f->count; other++)
            if (other == cut ||
                (other->about.is_goal && other->statement != cut->statement &&
                 tokens_find(f->tokens, other->statement->condition, "==") == NO_TOKEN &&
                 same_text(f->tokens, other->statement->body->range, cut->statement->body->range)))
                other->about.is_goal = false;
}

/* Adds the parts of the statement's condition from `first` on, up to the first that holds a call.
 */
static void add_parts(struct finder *f, const struct statement *s, struct own_condition about,
                      int first)
{
    struct parts parts = split(f->tokens, s->condition, about.fires_if_false);
    int end = parts.count;
    bool only_in_condition = about.fires_if_false && !search_growth(f->search, s->body->range);
    while (only_in_condition && end && !search_growth(f->search, parts.list[end - 1]))
        end--;
    for (int i = 0; i < end && f->count < MOST_FOUND;) {
        int last = i + range_test_length(f->tokens, &parts, i) - 1;
        struct range range = {parts.list[i].first, parts.list[last].last};
        const struct queue *queue = f->search->queue;
        bool is_queues_own =
            queue && s == queue->loop && queue_is_mentioned(f->program, queue, range);
        if (i >= first && range.first <= range.last && !search_growth(f->search, range) &&
            !is_queues_own) {
            f->list[f->count] =
                (struct found){s, i, last, about,
                               about.is_goal && !about.fires_if_false && looks_back(f, s, range)};
            /* In `x == goal || steps > most`, only the first part is the goal. */
            f->list[f->count++].about.is_goal &=
                about.fires_if_false || tokens_find(f->tokens, range, "==") != NO_TOKEN ||
                tokens_find(f->tokens, s->condition, "==") == NO_TOKEN;
        }
        i = last + 1;
    }
}

static void consider_if(struct finder *f, const struct statement *s)
{
    int inside = children_in(f->search, s->body), otherwise = children_in(f->search, s->otherwise);
    int in_condition = search_growth(f->search, s->condition);
    struct own_condition about = {0};
    const struct statement *branch = s->body;
    enum own_effect jump = ending(f->tokens, s->body);
    /* After a branch that jumps, the statements that follow are its `else`. */
    if (inside && (otherwise || (jump != EFFECT_SKIPS && jump != EFFECT_BREAKS && !s->otherwise &&
                                 s->next && children_skipped(f, s, jump))))
        return;
    if (inside || (in_condition && !otherwise)) {
        about.fires_if_false = true;
        branch = s->otherwise;
    }
    about.effect = ending(f->tokens, branch);
    int children = inside + otherwise + in_condition;
    if (about.effect != EFFECT_SKIPS)
        children += children_skipped(f, s, about.effect);
    if (!children)
        return;
    about.is_goal = branch && is_goal(f, s, branch, about.effect);
    about.reach = reach_of(f, s, about.effect, children);
    add_parts(f, s, about, 0);
}

static void merge_parts(struct finder *f)
{
    for (int i = f->count - 1; i > 0 && f->count > MAX_CONDITIONS; i--) {
        struct found *before = &f->list[i - 1];
        if (before->statement == f->list[i].statement && before->last + 1 == f->list[i].first) {
            before->last = f->list[i].last;
            memmove(&f->list[i], &f->list[i + 1], (size_t)(--f->count - i) * sizeof *f->list);
        }
    }
    f->count = MIN(f->count, MAX_CONDITIONS);
}

/* Counts the tokens on the keyword's line that have its text. `*nth` is set to the one that has
 * `before` others before it. */
static int count_on_line(const struct tokens *t, const struct token *keyword, int before, int *nth)
{
    int count = 0;
    for (int i = 0; i < t->count; i++)
        if (t->list[i].line == keyword->line && text_equal(t->list[i].text, keyword->text) &&
            count++ == before)
            *nth = i;
    return count;
}

/* Returns the condition as the user wrote it. It is empty if a macro made the statement. */
static struct range original_condition(const struct tokens *t, const struct tokens *original,
                                       int keyword)
{
    struct tokens earlier = {.list = t->list, .count = keyword};
    int unused, found = NO_TOKEN, before = count_on_line(&earlier, &t->list[keyword], -1, &unused);
    if (count_on_line(original, &t->list[keyword], before, &found) !=
            count_on_line(t, &t->list[keyword], -1, &unused) ||
        !token_is(original, found + 1, "("))
        return (struct range){0, -1};
    struct range range = tokens_inside(original, found + 1);
    int semicolon = tokens_find_outer(original, range, ";");
    if (semicolon != NO_TOKEN)
        range.first = semicolon + 1;
    semicolon = tokens_find_outer(original, range, ";");
    if (semicolon != NO_TOKEN)
        range.last = semicolon - 1;
    return range;
}

static struct c_condition describe(const struct finder *f, const struct found *found,
                                   const struct tokens *original)
{
    bool at_and = found->about.fires_if_false;
    struct parts parts = split(f->tokens, found->statement->condition, at_and);
    struct c_condition condition = {found->about,
                                    {parts.list[found->first].first, parts.list[found->last].last}};
    struct range whole = original_condition(f->tokens, original, found->statement->keyword);
    struct parts written = split(original, whole, at_and);
    struct buf text = {0}, printable = {0};
    if (whole.first <= whole.last && written.count == parts.count)
        tokens_spell(
            original,
            (struct range){written.list[found->first].first, written.list[found->last].last},
            &text);
    else if (whole.first <= whole.last && found->last - found->first + 1 == parts.count)
        tokens_spell(original, whole, &text);
    else
        tokens_spell(f->tokens, condition.range, &text);
    text_add_printable(&printable, buf_text(&text));
    condition.about.text = copy_into(arena_alloc(&f->program->arena, LONGEST_LABEL, 1),
                                     LONGEST_LABEL, buf_text(&printable));
    condition.about.line = f->tokens->list[condition.range.first].line;
    buf_free(&text);
    buf_free(&printable);
    return condition;
}

void search_find_conditions(struct c_program *program, struct search *search,
                            const struct tokens *original)
{
    const struct tokens *t = &program->tokens;
    struct finder f = {.program = program, .tokens = t, .search = search};
    for (int i = 0; i < t->count && f.count < MOST_FOUND; i++) {
        const struct statement *s = t->list[i].statement;
        if (!s || s->keyword != i || s->condition.last < s->condition.first || !t->list[i].line ||
            !search_holds(program, search, i))
            continue;
        if (s->kind == IF)
            consider_if(&f, s);
        else if (s->kind == LOOP && search_growth(search, s->body->range))
            add_parts(&f, s,
                      (struct own_condition){.effect = EFFECT_BREAKS,
                                             .fires_if_false = true,
                                             .reach = reach_of(&f, s, EFFECT_BREAKS, 2)},
                      1);
    }
    unmark_prunings(&f);
    merge_parts(&f);
    for (search->condition_count = 0; search->condition_count < f.count; search->condition_count++)
        search->conditions[search->condition_count] =
            describe(&f, &f.list[search->condition_count], original);
}
