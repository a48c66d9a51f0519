/* search.c: finding the recursions, the queues and the trial loops of a program, and ranking them.
 */
#include "own/c/search.h"

#include <ctype.h>

enum { MOST_SEARCHES = 24, MOST_LOOPS = 256 };
enum {
    SCORE_BRANCHES = 40,
    SCORE_RECURSION = 4,
    SCORE_UNTESTED_QUEUE = -8,
    SCORE_RANDOM_OR_ENUMERATING_LOOPS = 20,
    SCORE_OTHER_LOOPS = 1,
    SCORE_EACH_IF = 2,
    SCORE_TELLING_NAME = 12,
    SCORE_HELPER_NAME = -35,
    SCORE_INSIDE_ANOTHER = -38,
    MOST_IFS = 5,
};

static const char *const telling_names[] = {"dfs",  "bfs",  "search", "solve", "backtrack", "ida",
                                            "star", "danc", "dlx",    "try",   "sou"};
static const char *const helper_names[] = {"gcd",    "find",   "getf", "pow",    "print", "write",
                                           "output", "show",   "read", "insert", "build", "update",
                                           "query",  "modify", "sort", "merge",  "init",  "free"};

static bool name_has(const char *name, const char *const *parts, int count)
{
    char lower[FORMAT_SIZE] = "";
    for (size_t i = 0; name[i] && i < sizeof lower - 1; i++)
        lower[i] = (char)tolower((unsigned char)name[i]);
    for (int i = 0; i < count; i++)
        if (strstr(lower, parts[i]))
            return true;
    return false;
}

int search_growth(const struct search *search, struct range range)
{
    return range.last < range.first ? 0
                                    : search->growth[range.last + 1] - search->growth[range.first];
}

bool search_has_level(const struct search *search, const struct statement *loop)
{
    for (int i = 0; search->loops && i < search->loops->count; i++)
        if (search->loops->levels[i] == loop)
            return true;
    return false;
}

bool search_holds(const struct c_program *program, const struct search *search, int token)
{
    const struct function *function = program->tokens.list[token].function;
    for (int i = 0; search->loops && i < search->loops->count; i++)
        if (statement_holds(search->loops->levels[i], token))
            return true;
    if (search->loops)
        return function && search->members[function->index] &&
               search->loops->reached[function->index];
    if (search->queue && function == search->function)
        return statement_holds(search->queue->loop, token);
    return function && search->members[function->index] &&
           (!search->queue || search->queue->reached[function->index]);
}

int search_number(const struct c_program *program, const struct search *search, int index)
{
    int number = index != search->function->index;
    for (int i = 0; i < index && number; i++)
        number += search->members[i] && i != search->function->index;
    return number;
}

static bool leads_to_push(const struct c_program *program, const struct queue *queue,
                          const struct function *function)
{
    for (int i = 0; function && i < queue->site_count; i++) {
        const struct function *holder = program->tokens.list[queue->sites[i].name].function;
        if (queue->sites[i].is_push && program_leads_to(function, holder))
            return true;
    }
    return false;
}

static void count_growth(struct c_program *program, struct search *search)
{
    const struct tokens *t = &program->tokens;
    const struct queue *queue = search->queue;
    search->growth = arena_alloc(&program->arena, (size_t)t->count + 1, sizeof(int));
    for (int i = 0; queue && i < queue->site_count; i++)
        search->growth[queue->sites[i].name + 1] += queue->sites[i].is_push;
    for (int i = 0; search->loops && i < search->loops->count; i++)
        search->growth[search->loops->levels[i]->range.first + 1]++;
    for (int i = 0; i < t->count; i++) {
        const struct function *callee = t->list[i].callee;
        bool grows =
            callee && search->members[callee->index] && !(queue && callee == search->function);
        search->growth[i + 1] += search->growth[i] + grows;
    }
}

static struct search *search_new(struct c_program *program, struct function *function,
                                 struct queue *queue)
{
    struct search *search = arena_alloc(&program->arena, 1, sizeof *search);
    search->kind = queue ? SEARCH_QUEUE : SEARCH_CALLS;
    search->function = function;
    search->queue = queue;
    search->members = arena_alloc(&program->arena, (size_t)program->function_count, sizeof(bool));
    for (int i = 0; i < program->function_count; i++) {
        const struct function *other = program->functions[i];
        search->members[i] =
            queue ? other == function || (queue->reached[i] && leads_to_push(program, queue, other))
                  : program_calls(function, other) && program_calls(other, function) &&
                        other->name != NO_TOKEN;
    }
    for (int i = program->tokens.count - 1; i >= 0 && !queue; i--) {
        const struct token *token = &program->tokens.list[i];
        if (token->callee && search->members[token->callee->index] &&
            !program_calls(token->callee, token->function))
            search->function = token->callee;
    }
    search->name = function_name(program, search->function);
    count_growth(program, search);
    return search;
}

/* Its members hold a loop, or lie between two. Its name is that of the first to hold one. */
static struct search *search_of_loops(struct c_program *program, struct loops *loops)
{
    struct search *search = arena_alloc(&program->arena, 1, sizeof *search);
    *search = (struct search){.kind = SEARCH_LOOPS, .loops = loops};
    search->members = arena_alloc(&program->arena, (size_t)program->function_count, sizeof(bool));
    for (int level = loops->count - 1; level >= 0; level--) {
        search->function = program->tokens.list[loops->levels[level]->range.first].function;
        for (int i = 0; i < program->function_count; i++)
            search->members[i] |=
                i == search->function->index ||
                (loops->reached[i] && program_calls(program->functions[i], search->function));
    }
    search->name = function_name(program, search->function);
    search->score = loops->is_random || loops->enumerates ? SCORE_RANDOM_OR_ENUMERATING_LOOPS
                                                          : SCORE_OTHER_LOOPS;
    count_growth(program, search);
    return search;
}

bool can_be_search(const struct c_program *program, const struct function *function)
{
    return function && function->is_reachable && !function->is_constexpr &&
           function->body->kind == BLOCK && program->tokens.list[function->first].line;
}

static int own_score(const struct c_program *program, const struct search *search)
{
    const struct tokens *t = &program->tokens;
    int ifs = 0;
    bool branches = search->queue;
    for (int i = 0; i < t->count; i++) {
        if (!search_holds(program, search, i))
            continue;
        ifs += token_is(t, i, "if");
        if (search_growth(search, (struct range){i, i}))
            branches |= loop_around(t->list[i].statement) ||
                        search_growth(search, t->list[i].function->body->range) > 1;
    }
    int name = name_has(search->name, telling_names, COUNT(telling_names)) ? SCORE_TELLING_NAME
               : name_has(search->name, helper_names, COUNT(helper_names)) ? SCORE_HELPER_NAME
                                                                           : 0;
    return branches * SCORE_BRANCHES +
           (!search->queue             ? SCORE_RECURSION
            : search->queue->is_tested ? 0
                                       : SCORE_UNTESTED_QUEUE) +
           MIN(ifs, MOST_IFS) * SCORE_EACH_IF + name;
}

static bool runs_inside(const struct c_program *program, const struct search *inner,
                        const struct search *outer)
{
    if (outer->queue)
        return outer->queue->reached[inner->function->index] ||
               (inner->queue &&
                statement_holds(outer->queue->loop, inner->queue->loop->range.first));
    return program_calls(outer->function, inner->function);
}

/* Whether a search that was found earlier has one of the queue's pops, as an outer loop does. */
static bool is_taken(struct search *const *found, int count, const struct queue *queue)
{
    for (int i = 0; i < count; i++)
        for (int k = 0; found[i]->queue && k < found[i]->queue->site_count; k++) {
            const struct site *site = &found[i]->queue->sites[k];
            for (int own = 0; own < queue->site_count && !site->is_push; own++)
                if (queue->sites[own].name == site->name &&
                    (!queue->is_tested ||
                     statement_holds(found[i]->queue->loop, queue->loop->range.first)))
                    return true;
        }
    return false;
}

static int collect_queues(struct c_program *program, bool is_tested, struct search **found,
                          int count)
{
    const struct tokens *t = &program->tokens;
    for (int i = 0, loops = 0; i < t->count && count < MOST_SEARCHES && loops < MOST_LOOPS; i++) {
        struct statement *loop = t->list[i].statement;
        if (!loop || loop->kind != LOOP || loop->range.first != i ||
            !can_be_search(program, t->list[i].function))
            continue;
        struct queue *queue = queue_of_loop(program, loop, is_tested);
        loops++;
        if (queue && !is_taken(found, count, queue))
            found[count++] = search_new(program, t->list[i].function, queue);
    }
    return count;
}

static int collect(struct c_program *program, struct search **found)
{
    int count = 0;
    for (int i = 0; i < program->function_count && count < MOST_SEARCHES; i++) {
        struct function *function = program->functions[i];
        bool is_new = program_calls(function, function) && function->name != NO_TOKEN &&
                      can_be_search(program, function);
        for (int k = 0; k < count; k++)
            is_new &= !found[k]->members[i];
        if (is_new)
            found[count++] = search_new(program, function, NULL);
    }
    count = collect_queues(program, true, found, count);
    return collect_queues(program, false, found, count);
}

static void rank(struct search *search, struct search **link)
{
    while (*link && (*link)->score > search->score) /* The later one wins a tie. */
        link = &(*link)->next;
    search->next = *link;
    *link = search;
}

struct search *searches_find(struct c_program *program)
{
    struct search *found[MOST_SEARCHES], *ranked = NULL;
    int scores[MOST_SEARCHES], count = collect(program, found);
    for (int i = 0; i < count; i++)
        scores[i] = own_score(program, found[i]);
    for (int i = 0; i < count; i++) {
        struct search *search = found[i];
        bool is_inside = false, shares_name = false;
        for (int k = 0; k < count; k++) {
            is_inside |=
                k != i && scores[k] >= SCORE_BRANCHES && runs_inside(program, search, found[k]);
            shares_name |= k < i && text_equal(found[k]->name, search->name);
        }
        search->score = scores[i] + is_inside * SCORE_INSIDE_ANOTHER;
        int first = search->queue ? search->queue->loop->range.first : search->function->first;
        if (shares_name)
            search->name = arena_text(
                &program->arena, FORMAT("%s:%d", search->name, program->tokens.list[first].line));
        rank(search, &ranked);
    }
    struct loops *loops = loops_find(program);
    if (loops)
        rank(search_of_loops(program, loops), &ranked);
    return ranked;
}

bool search_is_named(const struct c_program *program, const struct search *search, const char *name)
{
    for (int i = 0; i < program->function_count && !search->queue && !strchr(search->name, ':');
         i++)
        if (search->members[i] && text_equal(function_name(program, program->functions[i]), name))
            return true;
    return text_equal(search->name, name);
}

bool search_is_likely(const struct search *search)
{
    return search->score > 0;
}
