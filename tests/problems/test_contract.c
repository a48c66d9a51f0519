/* What every problem and algorithm must do, whatever its switches. */
#include "support/support.h"

#include "base/messages.h"
#include "engine/explain.h"
#include "problems/registry.h"
#include "support/subset.h"

enum { TRIALS = 40, FEW_TRIALS = 12, BUDGET = 2000000, WATCHED_STEPS = 4000 };

/* An inexact algorithm may miss, but on inputs this small it should mostly hit. */
static void agrees_with_brute_force(void **state)
{
    const struct subject *subject = *state;
    struct buf text = {0};
    int right = 0, trials = boards_to_try(TRIALS, FEW_TRIALS);
    for (int trial = 0; trial < trials; trial++) {
        struct input input;
        struct setup setup = random_trial(subject, trial, &input, &text);
        struct solved solved = {.status = RUN_COMPLETE};
        setup.max_steps = BUDGET;
        for (int i = 0; i < input.count && solved.status == RUN_COMPLETE; i++)
            solve_instance(&solved, &setup, input.instances[i]);
        bool agrees = solved.status == RUN_COMPLETE &&
                      oracle_accepts(subject->problem, buf_text(&text), buf_text(&solved.answer));
        if (!agrees && solved_exact(&solved)) {
            describe_setup(&setup, &text);
            fail_msg("wrong answer\n%sfor\n%s", buf_text(&solved.answer), buf_text(&text));
        }
        right += agrees;
        solved_free(&solved);
        input_free(&input);
    }
    buf_free(&text);
    assert_in_range(right, trials / 2, trials);
}

static void assert_same_step(const struct run *a, const struct run *b)
{
    assert_memory_equal(&a->tally, &b->tally, sizeof a->tally);
    assert_int_equal(a->status, b->status);
    assert_int_equal(a->depth, b->depth);
    assert_int_equal(a->event.kind, b->event.kind);
    assert_int_equal(a->event.rule, b->event.rule);
    assert_int_equal(a->event.depth, b->event.depth);
    assert_int_equal(a->event.move, b->event.move);
    assert_int_equal(a->event.source, b->event.source);
    assert_int_equal(a->outcome.count, b->outcome.count);
    assert_true(a->outcome.value == b->outcome.value);
}

/* The watched run takes single steps. The quiet one leaps, and so does an old clone of it, over
 * tables that the quiet one has filled since. */
static void quiet_and_watched_runs_count_the_same(void **state)
{
    struct buf text = {0};
    for (int trial = 0; trial < boards_to_try(TRIALS / 2, FEW_TRIALS); trial++) {
        struct input input;
        struct rng rng = {(uint64_t)trial};
        struct setup setup = random_trial(*state, trial, &input, &text);
        if (trial % 4 == 3)
            setup.on |= setup_family(&setup, MISTAKE) & (unsigned)rng_next(&rng);
        setup.max_steps = 10 * (uint64_t)WATCHED_STEPS;
        struct run *watched = run_start(&setup, input.instances[0], false);
        struct run *quiet = run_start(&setup, input.instances[0], true);
        while (watched->status == RUN_GOING) {
            struct run *clone = run_clone(quiet);
            uint64_t target = watched->tally.steps + 1 + (uint64_t)rng_between(&rng, 0, 700);
            while (watched->tally.steps < target && run_step(watched))
                continue;
            run_to(quiet, target);
            assert_same_step(watched, quiet);
            run_to(quiet, target + 500);
            run_to(clone, target);
            assert_same_step(watched, clone);
            run_free(quiet);
            quiet = clone;
        }
        run_free(watched);
        run_free(quiet);
        input_free(&input);
    }
    buf_free(&text);
}

static void assert_explained(const struct run *run)
{
    struct arena arena = {0};
    struct template_vars vars = {0};
    struct buf why = {0};
    struct scene scene = run_scene(run, &arena);
    const char *template = run->tally.steps ? explain(&scene, &vars) : "";
    if (!template_fill(&vars, template, false, &why) || strstr(buf_text(&why), MESSAGE_MISSING))
        fail_msg("no words for '%s': %s", event_ids[run->event.kind], buf_text(&why));
    buf_free(&why);
    vars_free(&vars);
    arena_free(&arena);
}

static void every_kind_of_step_is_explained(void **state)
{
    struct buf text = {0};
    for (int trial = 0; trial < TRIALS / 4; trial++) {
        struct input input;
        struct setup setup = random_trial(*state, trial, &input, &text);
        setup.max_steps = WATCHED_STEPS;
        language_set((enum language)(trial % LANGUAGES));
        struct run *run = run_start(&setup, input.instances[0], false);
        int seen[EVENT_KIND_COUNT][MAX_RULES] = {0};
        while (run_step(run))
            if (seen[run->event.kind][run->event.rule]++ < 8)
                assert_explained(run);
        for (int rule = 1; rule < setup.problem->rule_end; rule++)
            if (setup_rules(&setup) & RULE(rule)) {
                assert_string_not_equal(setup_rule_message(&setup, rule, "name"), MESSAGE_MISSING);
                assert_string_not_equal(setup_rule_message(&setup, rule, "why"), MESSAGE_MISSING);
            }
        run_free(run);
        input_free(&input);
    }
    buf_free(&text);
}

static void assert_read_or_placed(const struct problem *problem, const struct buf *text)
{
    struct input input;
    struct error err;
    if (!input_parse(&input, problem, buf_text(text), text->length, (struct source_pos){"f", 1, 1},
                     &err)) {
        assert_true(err.line >= 1 && err.column >= 1);
        assert_lacks(err.text, MESSAGE_MISSING);
    }
    input_free(&input);
}

/* Cut short at each place, or with a word spoilt there. */
static void bad_input_gets_a_place_and_a_message(void **state)
{
    static const char *const spoilers[] = {"", " x ", " -7 ", " 99999999999999999999 "};
    const struct problem *problem = ((const struct subject *)*state)->problem;
    const char *example = input_example(problem);
    struct buf text = {0};
    struct input input;
    parse_or_fail(&input, problem, example);
    input_free(&input);
    for (size_t at = 0; at < strlen(example); at += 1 + at / 40)
        for (int i = 0; i < COUNT(spoilers); i++) {
            buf_cut(&text, 0);
            buf_printf(&text, "%.*s%s%s", (int)at, example, spoilers[i], i ? example + at : "");
            assert_read_or_placed(problem, &text);
        }
    buf_free(&text);
}

int main(int argc, char **argv)
{
    static const struct duty duties[] = {
        {"agrees with brute force", agrees_with_brute_force},
        {"quiet and watched runs count the same", quiet_and_watched_runs_count_the_same},
        {"every kind of step is explained", every_kind_of_step_is_explained},
        {"bad input gets a place and a message", bad_input_gets_a_place_and_a_message},
    };
    return run_on_every_subject(duties, COUNT(duties), argc, argv);
}
