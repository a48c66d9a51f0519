/* The shortcuts of `grid`, `mechanism` and the walks, on inputs that random boards rarely give. */
#include "support/support.h"

/* A wide map, with one cell in `rarity` a wall. Its last rows are water, and a wall parts its land
 * in two. The queries join any two open cells, so some have no route. */
static void write_map(struct rng *rng, int rarity, struct buf *text)
{
    enum { WIDTH = 100, HEIGHT = 16, SHORE = 13, FENCE = 80, QUERIES = 30 };
    char rows[HEIGHT][WIDTH + 1] = {0};
    buf_printf(text, "type octile\nheight %d\nwidth %d\nmap\n", HEIGHT, WIDTH);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++)
            rows[y][x] = ".W@@"[(y >= SHORE) + 2 * (x == FENCE || !rng_between(rng, 0, rarity))];
        buf_printf(text, "%s\n", rows[y]);
    }
    for (int end = 0; end < 2 * QUERIES;) {
        int x = rng_between(rng, 0, WIDTH - 1), y = rng_between(rng, 0, HEIGHT - 1);
        if (rows[y][x] != '@')
            buf_printf(text, end++ % 2 ? "goal %d %d\n" : "start %d %d ", x, y);
    }
}

static void the_queries_of_a_map_share_its_tables(void **state)
{
    static const int rarities[] = {2, 4, 20, 200};
    static const char *const options[] = {"", "--set landmark-count=4", "--set landmark-count=1",
                                          "--set landmark-count=4 --off redundancy"};
    struct rng rng = {1};
    for (int i = 0; i < COUNT(rarities); i++) {
        struct buf text = {0};
        write_map(&rng, rarities[i], &text);
        struct solved plain = solve_text(
            "grid", buf_text(&text), "--algorithm dijkstra --off redundancy --set visited=hash");
        uint64_t nodes[COUNT(options)];
        for (int k = 0; k < COUNT(options); k++)
            nodes[k] = assert_answer("grid", buf_text(&text), options[k], buf_text(&plain.answer));
        assert_true(nodes[1] <= nodes[0]);
        solved_free(&plain);
        buf_free(&text);
    }
}

enum { FEW = 4, KNOBS = 12 };

/* Marks every setting of the first FEW knobs that turns can reach. A setting has two bits a knob.
 */
static void turn_all(int links[FEW][4], int setting, bool *reached)
{
    if (reached[setting])
        return;
    reached[setting] = true;
    for (int knob = 0; knob < FEW; knob++) {
        int moved[] = {knob, links[knob][setting >> 2 * knob & 3]}, next = setting;
        for (int i = 0; i < 2; i++)
            next += (next >> 2 * moved[i] & 3) == 3 ? -(3 << 2 * moved[i]) : 1 << 2 * moved[i];
        turn_all(links, next, reached);
    }
}

/* The other knobs are at the goal, and drag only themselves. Links are few, to give teams. */
static void a_lock_that_groups_refuses_has_no_solution(void **state)
{
    struct rng rng = {2};
    int refused = 0;
    for (int trial = 0; trial < 200; trial++) {
        int links[FEW][4], start = rng_between(&rng, 0, 255);
        bool reached[256] = {0};
        struct buf text = {0};
        for (int knob = 0; knob < KNOBS; knob++) {
            int link = knob;
            buf_printf(&text, "%d", (start >> 2 * knob & 3) + 1);
            for (int from = 0; from < 4; from++) {
                if (knob < FEW && (!from || !rng_between(&rng, 0, 5)))
                    link = rng_between(&rng, 0, FEW - 1);
                if (knob < FEW)
                    links[knob][from] = link;
                buf_printf(&text, " %d", link + 1);
            }
            buf_add(&text, "\n");
        }
        turn_all(links, start, reached);
        struct input input;
        struct run *run = start_run("mechanism", buf_text(&text), "--off parity", false, &input);
        run_step(run);
        refused += run->event.kind == EVENT_CUT && bits_count((uint64_t)start & 0x55) % 2 == 0;
        assert_false(run->event.kind == EVENT_CUT && reached[0]);
        run_free(run);
        input_free(&input);
        buf_free(&text);
    }
    assert_true(refused >= 10); /* these have an even total, so they pass the parity test */
}

/* 60 times 60 walks cost 2 each, and the budget pays for all but half of one. */
static void walks_of_equal_cost_are_each_bought_once(void **state)
{
    struct buf text = {0};
    buf_add(&text, "3 120 7199\n");
    for (int i = 0; i < 60; i++)
        buf_add(&text, "1 2 1\n2 3 1\n");
    assert_answer("path-budget", buf_text(&text), "", "3599\n");
    assert_answer("path-budget", buf_text(&text), "--algorithm astar", "3599\n");
    buf_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_queries_of_a_map_share_its_tables),
        cmocka_unit_test(a_lock_that_groups_refuses_has_no_solution),
        cmocka_unit_test(walks_of_equal_cost_are_each_bought_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
