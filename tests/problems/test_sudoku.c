/* The deductions of sudoku, on grids that are large enough to need them. The contract suite's
 * random grids have too few blanks for that. */
#include "support/support.h"

#include "problems/registry.h"
#include "problems/sudoku/model.h"
#include "problems/sudoku/step.h"

enum { COMPANIES = 1 << (SUDOKU_SHARED_RULES_END - 1), STEPS = 400 };

#define MANY_SOLUTIONS                                                                             \
    "8...2....5....7........54.24.......5.59..4.68..28.6.....41.8.57...5.93.6..5.628.."
#define HARD "800601000020907000000080000086090020309004000000806004090100200000070300705000010"
#define CROWDED "...9....7.75.....4....1...3..........1...........2.........8...4...73.........56."
#define SIXTEEN                                                                                    \
    "EABD.OIKL..J....K.....B.COAM..I..N.......I.DK..OO..MHN.EG.BF..J."                             \
    ".B..M...D.NO.FC..M...K..F.I..LPG.OFIE..N..G.MKD.G.EN.F..K.J.AHOB"                             \
    "CELA.P.H..D.FOB..GD...CI..OE.....I..A.N....K.JLD..PJ.MF.BC......"                             \
    "B.GPK..OAF..HDM.ACH..B.FI.ML...PI.M.G..C....BA...FNKP.AMJ..GOI.L"

/* Company 0 has no rule on, and the last has them all. */
static struct setup setup_for(int company)
{
    struct setup setup = setup_new(&problem_sudoku, problem_sudoku.methods);
    setup.on = (unsigned)company << 1;
    return setup;
}

static uint64_t count_solutions(struct setup setup, const char *text)
{
    struct input input;
    struct solved solved = {0};
    parse_or_fail(&input, &problem_sudoku, text);
    setup.goal = GOAL_COUNT;
    solve_instance(&solved, &setup, input.instances[0]);
    uint64_t count = solved.count;
    solved_free(&solved);
    input_free(&input);
    return count;
}

/* Dancing links share no search code with the depth-first model. Without `candidates` or a
 * deduction that does its work, these grids would take years. */
static void no_company_of_rules_loses_a_solution(void **state)
{
    struct setup links = setup_new(&problem_sudoku, &problem_sudoku.methods[1]);
    uint64_t many = count_solutions(links, MANY_SOLUTIONS), large = count_solutions(links, SIXTEEN);
    assert_in_range(MIN(many, large), 2, 1000);
    for (int company = 0; company < COMPANIES; company++) {
        struct setup setup = setup_for(company);
        if (!(setup.on & (RULE(SUDOKU_CANDIDATES) | SUDOKU_DEDUCING)))
            continue;
        assert_int_equal(count_solutions(setup, "................"), 288);
        assert_int_equal(count_solutions(setup, MANY_SOLUTIONS), many);
        if (company % 3 == 1 && setup.on & RULE(SUDOKU_FEWEST))
            assert_int_equal(count_solutions(setup, SIXTEEN), large);
    }
}

/* The picture's deductions, made one at a time, must be those that the search made all at once. */
static void assert_shown_as_searched(const struct scene *scene, const struct sudoku_step *step)
{
    const struct sudoku_state *s = scene->state;
    uint8_t digits[SUDOKU_MOST_CELLS] = {0};
    sudoku_add_digits(step->grid, s, digits);
    assert_memory_equal(digits, step->logic.digits, sizeof digits);
    for (int cell = 0; step->grid->side <= SUDOKU_SIDE && cell < step->grid->cells; cell++)
        assert_int_equal(plane_digits(s->places, step->grid->tables->pos[cell]),
                         step->logic.candidates[cell]);
}

static void assert_cut_has_its_reason(const struct sudoku_step *step)
{
    assert_int_not_equal(step->cause, SUDOKU_BY_CHOICE);
    assert_true(step->unit >= 0 || step->other >= 0);
    if (step->cause >= SUDOKU_BY_CROWD)
        assert_int_equal(bits_count(step->crowd.cells) - bits_count(step->crowd.digits),
                         step->cause == SUDOKU_BY_CROWD ? 1 : -1);
    for (int cell = 0; step->cause == SUDOKU_BY_LOCK && cell < step->grid->cells; cell++)
        if (sudoku_in_unit(step->grid, step->unit, cell) &&
            step->logic.candidates[cell] >> (step->digit - 1) & 1)
            assert_true(sudoku_in_unit(step->grid, step->locked_unit, cell));
}

/* Returns the causes that it met, as bits. */
static unsigned watch(const struct setup *setup, const char *text, int steps)
{
    struct input input;
    unsigned causes = 0;
    parse_or_fail(&input, &problem_sudoku, text);
    struct run *run = run_start(setup, input.instances[0], false);
    while (steps-- && run_step(run)) {
        struct arena arena = {0};
        struct sudoku_step step;
        struct scene scene = run_scene(run, &arena);
        sudoku_step_of(&scene, &step);
        if (scene.event.kind == EVENT_ENTER || scene.event.kind == EVENT_ROUND)
            assert_shown_as_searched(&scene, &step);
        if (scene.event.kind == EVENT_CUT)
            assert_cut_has_its_reason(&step);
        causes |= 1U << step.cause;
        arena_free(&arena);
    }
    run_free(run);
    input_free(&input);
    return causes;
}

static void the_picture_deduces_what_the_search_does(void **state)
{
    unsigned causes = 0;
    for (int company = 0; company < COMPANIES; company++) {
        struct setup setup = setup_for(company);
        if (!(setup.on & RULE(SUDOKU_CANDIDATES)))
            continue;
        causes |= watch(&setup, HARD, STEPS) | watch(&setup, "1...............", STEPS / 4) |
                  watch(&setup, CROWDED, STEPS / 10) | watch(&setup, SIXTEEN, STEPS / 10);
    }
    assert_int_equal(causes | BIT(SUDOKU_BY_CROWD), bits_below(SUDOKU_BY_FEW_PLACES + 1));
}

/* Counts the steps in the subtree that the next step enters. */
static uint64_t steps_in_subtree(struct run *run)
{
    uint64_t before = run->tally.steps;
    run_step(run);
    assert_int_equal(run->event.kind, EVENT_ENTER);
    run_until(run, UINT64_MAX, run->depth);
    return run->tally.steps - before;
}

/* Each of the root's cuts by a lock saves as much as a run without locks spends on that child. */
static void a_ghost_gets_back_what_locks_struck(void **state)
{
    struct input input;
    struct setup with = setup_for(0), without = with;
    without.on = RULE(SUDOKU_CANDIDATES);
    with.on = without.on | RULE(SUDOKU_LOCKED);
    parse_or_fail(
        &input, &problem_sudoku,
        "300004020090006007070000508041020000905008010000900000480000103000060200009000060");
    struct run *run = run_start(&with, input.instances[0], true);
    struct run *real = run_start(&without, input.instances[0], false);
    struct run *before = NULL;
    do {
        run_free(before);
        before = run_clone(run);
        assert_true(run_step(run) && run->event.kind != EVENT_ENTER);
    } while (run->event.rule != SUDOKU_LOCKED);
    struct run *ghost = run_fork(before, without.on);
    run_to(real, before->tally.steps);
    assert_int_equal(steps_in_subtree(ghost), steps_in_subtree(real));
    run_free(ghost);
    run_free(before);
    run_free(real);
    run_free(run);
    input_free(&input);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_company_of_rules_loses_a_solution),
        cmocka_unit_test(the_picture_deduces_what_the_search_does),
        cmocka_unit_test(a_ghost_gets_back_what_locks_struck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
