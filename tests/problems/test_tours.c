/* The travelling salesman beyond the reach of brute force, against dynamic programming and maps
 * whose shortest tours are known. */
#include "support/support.h"

#include "problems/registry.h"
#include "problems/tsp/tour.h"

#include <stdlib.h>

enum { FEW = 13 };

/* Bellman's table: the shortest path from the last city through a set, by its end. */
static int64_t shortest_tour(int64_t lengths[FEW][FEW])
{
    static int64_t paths[1 << (FEW - 1)][FEW - 1];
    int64_t best = INT64_MAX;
    for (int set = 1; set < COUNT(paths); set++)
        for (int end = 0; end < FEW - 1; end++) {
            int rest = set & ~(1 << end);
            paths[set][end] = rest ? INT64_MAX : lengths[FEW - 1][end];
            for (int before = 0; before < FEW - 1 && rest != set; before++)
                if (rest >> before & 1)
                    paths[set][end] =
                        MIN(paths[set][end], paths[rest][before] + lengths[before][end]);
        }
    for (int end = 0; end < FEW - 1; end++)
        best = MIN(best, paths[COUNT(paths) - 1][end] + lengths[end][FEW - 1]);
    return best;
}

/* Short edges give many ties and zeros, and long ones test the arithmetic. Without a good first
 * tour, a bound that is too high would lose the answer. */
static void tolls_never_cut_the_shortest_tour(void **state)
{
    static const int longest[] = {3, 50, 1000000000};
    static const char *const options[] = {"", "--off good-tour-first", "--off all --on new-tolls"};
    struct rng rng = {1};
    for (int trial = 0; trial < 30; trial++) {
        int64_t lengths[FEW][FEW] = {0};
        struct buf text = {0};
        buf_printf(&text, "DIMENSION: %d\nEDGE_WEIGHT_TYPE: EXPLICIT\n", FEW);
        buf_add(&text, "EDGE_WEIGHT_FORMAT: LOWER_ROW\nEDGE_WEIGHT_SECTION\n");
        for (int i = 0; i < FEW; i++)
            for (int j = 0; j < i; j++) {
                lengths[i][j] = lengths[j][i] = rng_between(&rng, 0, longest[trial % 3]);
                buf_printf(&text, "%d\n", (int)lengths[i][j]);
            }
        for (int i = 0; i < COUNT(options); i++) {
            struct solved solved = solve_text("tsp", buf_text(&text), options[i]);
            assert_true(solved_exact(&solved));
            assert_int_equal((int64_t)solved.value, shortest_tour(lengths));
            solved_free(&solved);
        }
        buf_free(&text);
    }
}

/* Writes a grid of cities 10 apart, in a random order, with `copies` at each place. If it has two
 * rows or more and an even number of places, its shortest tour has only edges of 10. */
static const char *grid(int width, int height, int copies, struct buf *text)
{
    int n = width * height * copies, *order = xcalloc((size_t)n, sizeof *order);
    random_order(&(struct rng){1}, order, n);
    buf_cut(text, 0);
    for (int i = 0; i < n; i++)
        buf_printf(text, "%d %d\n", order[i] % width * 10, order[i] / width % height * 10);
    free(order);
    return buf_text(text);
}

static void fifty_cities_are_proved(void **state)
{
    struct buf text = {0};
    problem_tsp.random(&(struct rng){1}, 52, &text);
    struct solved proved = solve_text("tsp", buf_text(&text), "");
    struct solved found = solve_text("tsp", buf_text(&text), "--algorithm ils");
    assert_true(solved_exact(&proved));
    assert_false(solved_exact(&found));
    assert_true(proved.value == found.value);
    solved_free(&proved);
    solved_free(&found);
    buf_free(&text);
}

static void large_tours_come_within_a_hundredth(void **state)
{
    static const struct {
        int width, height, copies, shortest;
    } maps[] = {
        {40, 30, 1, 12000}, {2, 300, 1, 6000}, {500, 1, 1, 9980}, {10, 8, 15, 800}, {1, 1, 200, 0}};
    struct buf text = {0};
    for (int i = 0; i < COUNT(maps); i++) {
        grid(maps[i].width, maps[i].height, maps[i].copies, &text);
        struct solved solved = solve_text("tsp", buf_text(&text), "--set moves=500000");
        assert_string_equal(solved.setup.method->algorithm->id, "ils");
        assert_in_range(solved.value, maps[i].shortest, maps[i].shortest * 101 / 100);
        solved_free(&solved);
    }
    buf_free(&text);
}

static void annealing_stays_the_default_to_watch_or_to_tune(void **state)
{
    struct buf text = {0};
    struct input input;
    parse_or_fail(&input, &problem_tsp, grid(10, 10, 1, &text));
    assert_string_equal(method_usual(&problem_tsp, input.instances[0])->algorithm->id, "anneal");
    struct solved solved = solve_text("tsp", buf_text(&text), "--set temperature=5 --set moves=99");
    assert_string_equal(solved.setup.method->algorithm->id, "anneal");
    solved_free(&solved);
    input_free(&input);
    buf_free(&text);
}

static void the_most_cities_give_a_true_tour(void **state)
{
    static const char *const algorithms[] = {"anneal", "ils"};
    struct buf text = {0};
    struct input input;
    struct error err;
    parse_or_fail(&input, &problem_tsp, grid(100, MOST_CITIES / 100, 1, &text));
    const struct place *places = ((const struct route *)input.instances[0])->places;
    for (int i = 0; i < COUNT(algorithms); i++) {
        struct setup setup = setup_new(
            &problem_tsp, method_find(&problem_tsp, algorithms[i], (struct source_pos){0}, &err));
        assert_true(setup_set(&setup, "moves", "200000", (struct source_pos){0}, &err));
        struct run *run = run_start(&setup, input.instances[0], false);
        run_to(run, UINT64_MAX);
        const struct tour *tour = run->outcome.state;
        long length = 0;
        for (int at = 0; at < MOST_CITIES; at++) {
            struct place a = places[tour->city[at]], b = places[tour_after(tour, at)];
            assert_int_equal(tour_position(tour, tour->city[at]), at);
            length += lround(hypot(a.x - b.x, a.y - b.y));
        }
        assert_int_equal(length, (long)run->outcome.value);
        run_free(run);
    }
    input_free(&input);
    buf_add(&text, "5 5\n");
    assert_false(input_parse(&input, &problem_tsp, buf_text(&text), text.length,
                             (struct source_pos){"f", 1, 1}, &err));
    assert_contains(err.text, "10,000");
    input_free(&input);
    buf_free(&text);
}

/* The k-d tree must find the nearest city in each quadrant, as looking at every city does. */
static void neighbour_lists_look_every_way(void **state)
{
    struct buf text = {0};
    struct input input;
    problem_tsp.random(&(struct rng){2}, 300, &text);
    parse_or_fail(&input, &problem_tsp, buf_text(&text));
    const struct cities *cities = input.instances[0];
    const struct place *places = cities->route.places;
    for (int from = 0; from < 300; from++)
        for (int to = 0; to < 300; to++) {
            double dx = places[to].x - places[from].x, dy = places[to].y - places[from].y;
            const struct neighbours *list = &cities->neighbours[from];
            bool covered = from == to;
            for (int i = 0; i < list->count; i++) {
                struct place near = places[list->items[i].city];
                covered |= (near.x - places[from].x) * dx >= 0 &&
                           (near.y - places[from].y) * dy >= 0 &&
                           list->items[i].distance <= lround(hypot(dx, dy));
            }
            assert_true(covered);
        }
    input_free(&input);
    buf_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tolls_never_cut_the_shortest_tour),
        cmocka_unit_test(fifty_cities_are_proved),
        cmocka_unit_test(large_tours_come_within_a_hundredth),
        cmocka_unit_test(annealing_stays_the_default_to_watch_or_to_tune),
        cmocka_unit_test(the_most_cities_give_a_true_tour),
        cmocka_unit_test(neighbour_lists_look_every_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
