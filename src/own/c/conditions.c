/* conditions.c: finding the conditions that stop a call or a push. Each becomes a switch. */
#include "own/c/finder.h"

#include <stdlib.h>

struct range test_of(const struct statement *s)
{
    return s->kind == SIMPLE ? (struct range){s->range.first + 1, s->range.last - 1} : s->condition;
}

void add_parts(struct finder *f, const struct statement *s, struct own_condition about, int first)
{
    struct parts parts = parts_of(f->tokens, test_of(s), about.fires_if_false);
    int end = parts.count;
    bool only_in_condition = about.fires_if_false && search_growth(f->search, s->condition) &&
                             !search_growth(f->search, s->body->range);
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
            f->list[f->count] = (struct found){
                s,
                i,
                last,
                range,
                about,
                .looks_back = about.is_goal && !about.fires_if_false && looks_back(f, s, range)};
            /* In `x == goal || steps > most`, only the first part is the goal. */
            f->list[f->count++].about.is_goal &=
                about.fires_if_false || tokens_find(f->tokens, range, "==") != NO_TOKEN ||
                tokens_find(f->tokens, s->condition, "==") == NO_TOKEN;
        }
        i = last + 1;
    }
}

bool consider_if(struct finder *f, const struct statement *s)
{
    int inside = children_in(f->search, s->body), otherwise = children_in(f->search, s->otherwise);
    int in_condition = search_growth(f->search, s->condition);
    struct own_condition about = {0};
    const struct statement *branch = s->body;
    enum own_effect jump = branch_ending(f->tokens, s->body);
    /* After a branch that jumps, the statements that follow are its `else`. */
    if (inside && (otherwise || (jump != EFFECT_SKIPS && jump != EFFECT_BREAKS && !s->otherwise &&
                                 s->next && children_skipped(f, s, jump))))
        return true;
    if (inside || (in_condition && !otherwise)) {
        about.fires_if_false = true;
        branch = s->otherwise;
    }
    about.effect = branch_ending(f->tokens, branch);
    int children = inside + otherwise + in_condition;
    if (about.effect != EFFECT_SKIPS)
        children += children_skipped(f, s, about.effect);
    if (!children)
        return false;
    about.is_goal = branch && is_goal(f, s, branch, about.effect);
    about.reach = reach_of(f, s, about.effect, children);
    add_parts(f, s, about, 0);
    return true;
}

static void merge_parts(struct finder *f)
{
    for (int i = f->count - 1; i > 0 && f->count > MAX_CONDITIONS; i--) {
        struct found *before = &f->list[i - 1];
        if (before->statement == f->list[i].statement && before->last + 1 == f->list[i].first) {
            before->last = f->list[i].last;
            before->range.last = f->list[i].range.last;
            memmove(&f->list[i], &f->list[i + 1], (size_t)(--f->count - i) * sizeof *f->list);
        }
    }
    f->count = MIN(f->count, MAX_CONDITIONS);
}

static int by_place(const void *a, const void *b)
{
    return ((const struct found *)a)->range.first - ((const struct found *)b)->range.first;
}

static int asker_of(const struct finder *f, const struct found *found)
{
    for (int i = 0; i < f->count && found->asked_at; i++)
        if (f->list[i].range.first == found->asked_at)
            return i + 1;
    return NO_RULE;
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
        if (s->kind == IF && !consider_if(&f, s) && search_has_level(search, loop_around(s)))
            consider_trial(&f, s);
        else if (s->kind == LOOP &&
                 (search_growth(search, s->body->range) || search_has_level(search, s)))
            add_parts(&f, s,
                      (struct own_condition){.effect = EFFECT_BREAKS,
                                             .fires_if_false = true,
                                             .reach = reach_of(&f, s, EFFECT_BREAKS, 2)},
                      1);
    }
    unmark_prunings(&f);
    unmark_shortcuts(&f);
    merge_parts(&f);
    /* These get only the room that is left. */
    find_early_tests(&f);
    find_helper_tests(&f);
    qsort(f.list, (size_t)f.count, sizeof *f.list, by_place);
    for (int i = 0; i < f.count; i++) {
        f.list[i].about.asker = asker_of(&f, &f.list[i]);
        search->conditions[search->condition_count++] = condition_of(&f, &f.list[i], original);
    }
}
