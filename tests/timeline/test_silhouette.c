/* The silhouette's counts against real runs, and its layout under different switches. */
#include "support/subset.h"
#include "support/support.h"

#include "base/bits.h"
#include "problems/registry.h"
#include "timeline/player.h"
#include "timeline/silhouette/halves.h"
#include "timeline/silhouette/size.h"

#include <math.h>
#include <stdlib.h>

enum { TRIALS = 8, BUDGET = 300000, COLUMNS = 200, ANY_ROUND = -1 };

static struct player *play(const struct setup *setup, const struct input *input)
{
    struct player *player = player_new(run_start(setup, input->instances[0], true), NO_FLOOR);
    while (timeline_count(player->timeline))
        continue;
    return player;
}

static uint64_t last_step(const struct player *player)
{
    return timeline_lead(player->timeline)->tally.steps;
}

/* The rough picture is enough for a tree that is too large to check. */
static struct silhouette_map *map_at(struct player *player, uint64_t step, struct arena *arena)
{
    player_jump(player, step);
    silhouette_aim(player->silhouette, player->now);
    for (;;) {
        enum silhouette_progress progress = silhouette_work(player->silhouette, 0.01);
        if (progress == SILHOUETTE_PARTIAL)
            continue;
        struct silhouette_map *map = silhouette_map(player->silhouette, false, COLUMNS, arena);
        if (progress == SILHOUETTE_DONE || map->counts.total > BUDGET ||
            (map->counts.exact && map->counts.whole > BUDGET))
            return map;
    }
}

/* The nodes that a real run enters in the round with this limit, or -1 if it does not finish that
 * round. That run has only the rules `on`, and it goes on after a solution. */
static double nodes_of_run(struct setup setup, unsigned on, const struct input *input, int limit)
{
    /* Meet in the middle and a search in random order are measured against depth-first search. */
    if (mitm_serves(&setup) || setup.method->algorithm->inexact) {
        const struct method *dfs = method_find(setup.problem, "dfs", NOWHERE, &(struct error){0});
        if (!dfs)
            return -1;
        setup = setup_new(setup.problem, dfs);
        limit = ANY_ROUND;
    }
    setup.on = on;
    setup.goal = setup.goal == GOAL_FIRST ? GOAL_COUNT : setup.goal;
    setup.max_steps = (uint64_t)4 * BUDGET;
    struct run *run = run_start(&setup, input->instances[0], false);
    while (run_step(run) &&
           (run->event.kind != EVENT_ROUND || (limit != ANY_ROUND && run->ctx.limit != limit)))
        continue;
    uint64_t before = run->tally.nodes - 1;
    bool began = run->event.kind == EVENT_ROUND;
    if (began)
        run_until(run, UINT64_MAX, 0);
    bool ended =
        began && run->depth < 0 && (run->status == RUN_GOING || run->status == RUN_COMPLETE);
    double nodes = ended ? (double)(run->tally.nodes - before) : -1;
    run_free(run);
    return nodes;
}

static double sum_of(const struct silhouette_counts *counts)
{
    double sum = counts->copies;
    for (int fate = 0; fate < FATES; fate++) {
        assert_true(counts->nodes[fate] >= 0);
        sum += counts->nodes[fate];
    }
    return sum;
}

static void check_sum(const struct setup *setup, double sum, double total, double real,
                      struct buf *text)
{
    if (sum != real || total != real) {
        describe_setup(setup, text);
        fail_msg("the shares add up to %g of %g, but a real run has %g nodes, on\n%s", sum, total,
                 real, buf_text(text));
    }
}

/* `real` is the count with all rules off. */
static void check_counts(const struct setup *setup, const struct silhouette_counts *counts,
                         double real, struct buf *text)
{
    double sum = sum_of(counts);
    for (int rule = 1; rule < MAX_RULES; rule++) {
        assert_true(counts->nodes[rule] == 0 || setup->on & RULE(rule));
        assert_true(counts->reshaped[rule] == 0 || setup_shaping_rules(setup) & RULE(rule));
        sum += counts->reshaped[rule];
    }
    check_sum(setup, sum, counts->whole, real, text);
}

/* Walks the tree that decides every item in turn, for a problem with no depth-first search. */
static double nodes_below(const struct sums *sums, int item)
{
    double nodes = 1;
    for (int option = 0; item < sums->n && option < sums->items[item].options; option++)
        nodes += nodes_below(sums, item + 1);
    return nodes;
}

static int check_halves(const struct setup *setup, const struct input *input, struct buf *text)
{
    struct player *player = play(setup, input);
    struct arena arena = {0};
    int checked = 0;
    double real = nodes_of_run(*setup, 0, input, ANY_ROUND);
    real = real >= 0 ? real : nodes_below(input->instances[0], 0);
    for (uint64_t part = 0; part <= 4; part++) {
        player_jump(player, last_step(player) * part / 4);
        const struct mitm *mitm = mitm_of(player->now);
        struct silhouette_counts counts = halves_counts(mitm);
        assert_true(counts.nodes[FATE_SEARCHED] == (double)player->now->tally.nodes);
        checked += counts.whole_is_exact;
        assert_true(sum_of(&counts) == counts.total);
        if (counts.whole_is_exact)
            check_counts(setup, &counts, real, text);
        /* The forks get their fates from their sums, and must agree with the engine's counts. */
        for (int half = LEFT; half <= RIGHT; half++) {
            const struct silhouette_map *map = halves_map(mitm, half, COLUMNS, &arena);
            uint64_t searched[HALF_MOST + 1] = {0};
            for (int i = 0; i < map->fork_count; i++)
                searched[map->forks[i].depth] += map->forks[i].fate == FATE_SEARCHED;
            for (int depth = 0; depth <= map->forks[map->fork_count - 1].depth; depth++)
                if (depth != mitm_merging_depth(mitm, half))
                    assert_int_equal(searched[depth], mitm_half_level(mitm, half, depth).nodes);
        }
    }
    arena_free(&arena);
    player_free(player);
    return checked;
}

static int check_tree(const struct setup *setup, const struct input *input, struct buf *text)
{
    struct player *player = play(setup, input);
    struct arena arena = {0};
    int checked = 0, limit = ANY_ROUND;
    double real = -1, drawn = -1;
    unsigned orderings = setup->on & setup_family(setup, ORDERING);
    for (uint64_t part = 0; part <= 3; part++) {
        const struct silhouette_map *map =
            map_at(player, MAX(last_step(player) * part / 3, 1), &arena);
        if (!map->counts.exact || map->counts.total > BUDGET)
            continue;
        /* Once the search has left the root, every node that it skipped is some rule's share. */
        if (player->now->status == RUN_COMPLETE && player->now->depth < 0 &&
            map->counts.nodes[FATE_UNREACHED] > 0 && !setup->method->algorithm->inexact) {
            describe_setup(setup, text);
            fail_msg("no rule has the credit for %g nodes, on\n%s",
                     map->counts.nodes[FATE_UNREACHED], buf_text(text));
        }
        if (limit != map->round) {
            real = nodes_of_run(*setup, 0, input, limit = map->round);
            drawn = orderings ? nodes_of_run(*setup, orderings, input, limit) : real;
        }
        /* An ordering cuts nothing, so a run with just the orderings walks the drawn tree. */
        if (drawn >= 0 && orderings == setup_shaping_rules(setup))
            check_sum(setup, sum_of(&map->counts), map->counts.total, drawn, text);
        checked += real >= 0 && map->counts.whole_is_exact;
        if (real >= 0 && map->counts.whole_is_exact)
            check_counts(setup, &map->counts, real, text);
    }
    arena_free(&arena);
    player_free(player);
    return checked;
}

static void the_shares_add_up_to_a_run_with_all_rules_off(void **state)
{
    struct buf text = {0};
    int checked = 0, trials = boards_to_try(TRIALS, TRIALS / 2);
    bool possible = true;
    for (int trial = 0; possible && (trial < trials || (!checked && trial < 10 * TRIALS));
         trial++) {
        struct input input;
        struct setup setup = random_trial(*state, trial, &input, &text);
        setup.max_steps = BUDGET;
        possible = silhouette_possible(&setup) || mitm_serves(&setup);
        if (possible)
            checked += (mitm_serves(&setup) ? check_halves : check_tree)(&setup, &input, &text);
        input_free(&input);
    }
    assert_true(checked || !possible);
    buf_free(&text);
}

static void a_toggle_of_a_cutting_rule_moves_no_fork(void **state)
{
    struct buf text = {0};
    for (int trial = 0; trial < 2; trial++) {
        struct input input;
        struct arena arena = {0};
        struct setup setup = random_trial(*state, trial, &input, &text), toggled;
        setup.max_steps = 3000;
        struct player *player = play(&setup, &input);
        const struct silhouette_map *map =
            player->silhouette ? map_at(player, last_step(player), &arena) : NULL;
        for (int rule = 1; map && rule < setup.problem->rule_end; rule++) {
            toggled = setup;
            toggled.on ^= RULE(rule) & setup_prunings(&setup);
            if (toggled.on == setup.on ||
                setup_shaping_rules(&toggled) != setup_shaping_rules(&setup))
                continue;
            struct player *other = play(&toggled, &input);
            const struct silhouette_map *moved = map_at(other, last_step(other), &arena);
            /* A toggle may end a deepening search in another round, which has another tree. */
            assert_true(moved->round != map->round || moved->fork_count == map->fork_count);
            for (int i = 0; moved->round == map->round && i < map->fork_count; i++) {
                assert_int_equal(moved->forks[i].depth, map->forks[i].depth);
                assert_true(moved->forks[i].left == map->forks[i].left &&
                            moved->forks[i].width == map->forks[i].width);
            }
            assert_true(moved->round != map->round || moved->bottom == map->bottom);
            player_free(other);
        }
        player_free(player);
        arena_free(&arena);
        input_free(&input);
    }
    buf_free(&text);
}

static struct setup setup_of(const char *problem_id, const char *algorithm, const char *board,
                             struct input *input)
{
    struct error err = {0};
    const struct problem *problem = problem_find(problem_id, NOWHERE, &err);
    parse_or_fail(input, problem, board);
    return setup_new(problem, method_find(problem, algorithm, NOWHERE, &err));
}

/* With no cuts and no ordering, dancing links walks the well-known tree of backtracking. */
static void an_ordering_gets_the_nodes_that_it_saves(void **state)
{
    struct input input;
    struct arena arena = {0};
    struct setup setup = setup_of("queens", "dlx", "8", &input);
    setup.on &= setup_family(&setup, ORDERING);
    struct player *player = play(&setup, &input);
    const struct silhouette_counts *counts = &map_at(player, last_step(player), &arena)->counts;
    assert_true(counts->whole_is_exact && counts->whole == 2057);
    assert_true(counts->reshaped[bits_first(setup.on)] == 2057 - (double)player->now->tally.nodes);
    player_free(player);
    arena_free(&arena);
    input_free(&input);
}

/* Each cow is left out or goes to one of two groups. Of four equal cows, no two picks in a half
 * have the same set and the same difference, except +A-B and -A+B. */
static void balanced_subsets_agrees_with_a_count_on_paper(void **state)
{
    struct input input;
    struct setup setup = setup_of("balanced-subsets", "mitm", "4 1 1 1 1", &input);
    struct player *player = play(&setup, &input);
    struct silhouette_counts counts = halves_counts(mitm_of(timeline_lead(player->timeline)));
    assert_true(counts.whole_is_exact && counts.whole == 1 + 3 + 9 + 27 + 81);
    assert_true(counts.nodes[FATE_SEARCHED] == 2 * (1 + 3 + 8));
    assert_true(counts.nodes[bits_first(setup.on)] == 2);
    player_free(player);
    input_free(&input);
}

/* In these trees most branches die early, and a few hold most of the nodes. */
static void an_irregular_tree_is_estimated_within_a_quarter(void **state)
{
    static const char *const runs[][3] = {{"polyomino", "dfs", "3 20"},
                                          {"polyomino", "dfs", "4 15"},
                                          {"queens", "dlx", "11"},
                                          {"cake", "dfs", "2000 4"}};
    for (int i = 0; i < 2 * COUNT(runs); i++) {
        struct input input;
        struct setup setup = setup_of(runs[i / 2][0], runs[i / 2][1], runs[i / 2][2], &input);
        setup.on &= i % 2 ? setup_family(&setup, ORDERING) : 0;
        struct run *run = run_start(&setup, input.instances[0], false);
        struct walker *walker = run->engine->walker(run, setup.on, 0);
        struct estimate estimate = {0};
        estimate_size(&estimate, &(struct survey){0}, walker, INFINITY);
        walker->free(walker);
        run_until(run, UINT64_MAX, -1);
        double ratio = estimate.profile->nodes[FATE_SEARCHED] / (double)run->tally.nodes;
        if (ratio < 0.75 || ratio > 1.25)
            fail_msg("the estimate for %s is %g times the truth", runs[i / 2][0], ratio);
        free(estimate.profile);
        run_free(run);
        input_free(&input);
    }
}

int main(int argc, char **argv)
{
    static const struct duty duties[] = {
        {"the shares add up to a run with all rules off",
         the_shares_add_up_to_a_run_with_all_rules_off},
        {"a toggle of a cutting rule moves no fork", a_toggle_of_a_cutting_rule_moves_no_fork}};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ordering_gets_the_nodes_that_it_saves),
        cmocka_unit_test(balanced_subsets_agrees_with_a_count_on_paper),
        cmocka_unit_test(an_irregular_tree_is_estimated_within_a_quarter)};
    return cmocka_run_group_tests(tests, NULL, NULL) |
           run_on_every_subject(duties, COUNT(duties), argc, argv);
}
