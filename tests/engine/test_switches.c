/* test_switches.c: no switch is only for show. Each changes the node count on a board that ships:
 * its problem's example, or one in a lesson. */
#include "support/support.h"

#include "lesson/course/course.h"
#include "problems/registry.h"

#include <stdlib.h>

/* Small boards settle nearly every rule, so the long runs come last. */
static const uint64_t budgets[] = {30000, 3000000};

struct count {
    uint64_t nodes;
    bool complete;
};

static struct count count_nodes(struct setup setup, unsigned on, const void *instance)
{
    setup.on = on;
    struct solved solved = {0};
    solve_instance(&solved, &setup, instance);
    struct count count = {solved.tally.nodes, solved.status == RUN_COMPLETE};
    solved_free(&solved);
    return count;
}

/* A run that was stopped proves something only if it had already passed one that finished. */
static bool is_fewer(struct count a, struct count b)
{
    return a.complete && a.nodes < b.nodes;
}

/* Rules overlap, so each is also tried with less company than it usually has. */
static bool matters(const struct setup *setup, int rule, const void *instance)
{
    unsigned all = setup_prunings(setup), needed = setup_family(setup, FEASIBILITY);
    const unsigned companies[] = {setup->on & all, all, needed, 0};
    for (int i = 0; i < COUNT(companies); i++) {
        struct count with = count_nodes(*setup, companies[i] | RULE(rule), instance);
        struct count without = count_nodes(*setup, companies[i] & ~RULE(rule), instance);
        if (is_fewer(with, without) || is_fewer(without, with))
            return true;
    }
    return false;
}

/* Returns those of the `idle` rules that change nothing on this instance either. */
static unsigned try_instance(const struct setup *own, const void *instance, uint64_t budget,
                             unsigned idle)
{
    const struct problem *problem = own->problem;
    for (int m = 0; m < problem->method_count; m++) {
        const struct method *method = &problem->methods[m];
        struct setup setup = method == own->method ? *own : setup_new(problem, method);
        setup.max_steps = budget;
        unsigned rules = method_suits(method, instance) ? setup_prunings(&setup) : 0;
        for (int rule = 1; rule < problem->rule_end; rule++)
            if (idle & rules & RULE(rule) && matters(&setup, rule, instance))
                idle &= ~RULE(rule);
    }
    return idle;
}

static unsigned try_example(const struct problem *problem, uint64_t budget, unsigned idle)
{
    struct input input;
    struct setup setup = setup_new(problem, problem->methods);
    parse_or_fail(&input, problem, setup_message(&setup, "example"));
    for (int i = 0; i < input.count; i++)
        idle = try_instance(&setup, input.instances[i], budget, idle);
    input_free(&input);
    return idle;
}

static unsigned try_lesson(const struct lesson *lesson, const struct problem *problem,
                           uint64_t budget, unsigned idle)
{
    for (int i = 0; i < lesson->page_count; i++) {
        const struct page *page = &lesson->pages[i];
        if (page->setup.problem == problem && !page->continues)
            idle = try_instance(&page->setup, *page_instance(page), budget, idle);
    }
    return idle;
}

static void every_switch_changes_a_node_count(void **state)
{
    const struct course *course = course_get();
    struct lesson **lessons = xcalloc((size_t)course->count, sizeof(struct lesson *));
    struct buf idlers = {0};
    struct error err;
    for (int i = 0; i < course->count; i++)
        if (!(lessons[i] =
                  lesson_open(course->entries[i].id, &(struct request){0}, &(bool){false}, &err)))
            fail_msg("%s: %s", course->entries[i].id, err.text);
    for (int p = 0; p < problem_count; p++) {
        const struct problem *problem = problems[p];
        unsigned idle = 0;
        for (int m = 0; m < problem->method_count; m++) {
            struct setup setup = setup_new(problem, &problem->methods[m]);
            idle |= setup_prunings(&setup);
        }
        for (int b = 0; b < COUNT(budgets); b++) {
            idle = try_example(problem, budgets[b], idle);
            for (int i = 0; i < course->count; i++)
                idle = try_lesson(lessons[i], problem, budgets[b], idle);
        }
        for (int rule = 1; rule < problem->rule_end; rule++)
            if (idle & RULE(rule))
                buf_printf(&idlers, " %s/%s", problem->id, problem->rules[rule].id);
    }
    for (int i = 0; i < course->count; i++)
        lesson_free(lessons[i]);
    free(lessons);
    if (idlers.length)
        fail_msg("no shipped board shows:%s", buf_text(&idlers));
    buf_free(&idlers);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_switch_changes_a_node_count)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
