/* The sliding puzzle's pattern databases, against a plain breadth-first search. */
#include "support/support.h"

#include "platform/thread.h"
#include "problems/tiles/patterns.h"

enum { UNREACHED = 0xFF, THREADS = 3 };

/* The fewest moves of every placement of some tiles and the blank, by its key. */
struct truth {
    int side;
    uint32_t cells, size;
    uint8_t *moves;
    uint32_t *keys, count; /* the placements, nearest first */
};

/* Returns `key` itself if the move leaves the board. */
static uint32_t moved(const struct truth *truth, uint32_t key, int move)
{
    uint32_t from = key % truth->cells;
    int row = (int)from / truth->side + (move == TILES_DOWN) - (move == TILES_UP);
    int column = (int)from % truth->side + (move == TILES_RIGHT) - (move == TILES_LEFT);
    if (MIN(row, column) < 0 || MAX(row, column) >= truth->side)
        return key;
    uint32_t to = (uint32_t)(row * truth->side + column), next = key - from + to;
    for (uint32_t weight = truth->cells; weight < truth->size; weight *= truth->cells)
        next += key / weight % truth->cells == to ? (from - to) * weight : 0;
    return next;
}

static void reach(struct truth *truth, uint32_t key, int moves)
{
    if (truth->moves[key] != UNREACHED)
        return;
    truth->moves[key] = (uint8_t)moves;
    truth->keys[truth->count++] = key;
    for (int move = 0; move < TILES_MOVES; move++)
        if (moved(truth, key, move) / truth->cells == key / truth->cells)
            reach(truth, moved(truth, key, move), moves);
}

/* It stops once it has reached `wanted`. No placement has the key 0. */
static struct truth search_from(int side, uint32_t homes, int blank, uint32_t wanted)
{
    struct truth truth = {.side = side, .cells = (uint32_t)(side * side)};
    uint32_t goal = (uint32_t)blank;
    truth.size = truth.cells;
    for (; homes; homes &= homes - 1, truth.size *= truth.cells)
        goal += (uint32_t)bits_first(homes) * truth.size;
    truth.moves = memset(xcalloc(truth.size, 1), UNREACHED, truth.size);
    truth.keys = xcalloc(truth.size, sizeof *truth.keys);
    reach(&truth, goal, 0);
    for (uint32_t head = 0; head < truth.count && truth.moves[wanted] == UNREACHED; head++)
        for (int move = 0; move < TILES_MOVES; move++)
            reach(&truth, moved(&truth, truth.keys[head], move), truth.moves[truth.keys[head]] + 1);
    return truth;
}

static void truth_free(struct truth *truth)
{
    free(truth->moves);
    free(truth->keys);
}

/* A goal in a random order with its blank in this cell, after a start that many slides from it. */
static const char *puzzle(struct rng *rng, int side, int blank, int moves, struct buf *text)
{
    int goal[TILES_MOST], start[TILES_MOST], cells = side * side;
    random_order(rng, goal, cells);
    for (int cell = 0; cell < cells; cell++)
        goal[cell] = goal[cell] ? goal[cell] : goal[blank];
    goal[blank] = 0;
    memcpy(start, goal, sizeof goal);
    for (int before = -1; moves;) {
        int to = rng_between(rng, 0, cells - 1);
        if (to == before || abs(to / side - blank / side) + abs(to % side - blank % side) != 1)
            continue;
        start[before = blank] = start[to];
        start[blank = to] = 0;
        moves--;
    }
    buf_cut(text, 0);
    for (int i = 0; i < 2 * cells; i++)
        buf_printf(text, "%d ", i < cells ? start[i] : goal[i - cells]);
    return buf_text(text);
}

static struct {
    const struct pattern_table *table;
    struct truth truth;
    int started, finished, wrong;
} shared;

static int true_entry(const struct truth *truth, uint32_t homes, uint32_t key)
{
    int extra = truth->moves[key], rises = 0;
    for (uint32_t rest = key / truth->cells; homes; homes &= homes - 1, rest /= truth->cells)
        extra -= tiles_manhattan(truth->side, (int)(rest % truth->cells), bits_first(homes));
    for (int move = 0; move < TILES_MOVES; move++)
        rises |= (truth->moves[moved(truth, key, move)] > truth->moves[key]) << move;
    return extra / 2 * PATTERN_DETOUR + PATTERN_RISES + rises;
}

/* Asks for as many entries as the table has, in a random order. */
static void *ask_at_random(void *unused)
{
    thread_lock();
    struct rng rng = {(uint64_t)shared.started++};
    thread_unlock();
    int wrong = 0;
    for (uint32_t i = 0; i < shared.truth.count; i++) {
        uint32_t key = shared.truth.keys[rng_next(&rng) % shared.truth.count];
        uint32_t own_key =
            key / shared.truth.cells * shared.table->weight[0] + key % shared.truth.cells;
        wrong += pattern_table_entry(shared.table, own_key) !=
                 true_entry(&shared.truth, shared.table->homes, key);
    }
    thread_lock();
    shared.wrong += wrong;
    shared.finished++;
    thread_wake_all();
    thread_unlock();
    return NULL;
}

static void threads_that_fill_one_table_all_get_the_true_entries(void **state)
{
    static const struct {
        int side, blank;
        uint32_t homes;
    } shapes[] = {{3, 8, 0xF0}, {3, 4, 0x2F}, {4, 0, 0x32}, {5, 12, 0x21}};
    struct buf text = {0};
    for (int i = 0; i < COUNT(shapes); i++) {
        struct input input;
        struct run *run = start_run("tiles", puzzle(&(struct rng){1}, shapes[i].side, 0, 0, &text),
                                    "--set heuristic=none", false, &input);
        shared.table = pattern_table_for(run->ctx.in, shapes[i].homes, shapes[i].blank);
        assert_ptr_equal(shared.table,
                         pattern_table_for(run->ctx.in, shapes[i].homes, shapes[i].blank));
        shared.truth = search_from(shapes[i].side, shapes[i].homes, shapes[i].blank, 0);
        for (int thread = 0; thread < THREADS; thread++)
            if (!thread_start(ask_at_random))
                ask_at_random(NULL);
        thread_lock();
        while (shared.finished < (i + 1) * THREADS)
            thread_wait();
        thread_unlock();
        truth_free(&shared.truth);
        run_free(run);
        input_free(&input);
    }
    buf_free(&text);
    assert_int_equal(shared.wrong, 0);
}

/* Checks one group of the start against a search that does not turn the board. */
static void assert_group_is_true(const struct tiles *tiles, int split, int group)
{
    uint32_t homes = 0, key = (uint32_t)tiles_cell_of(tiles->start, 0), weight = 1;
    for (int cell = 0; cell < tiles->cells; cell++) {
        int tile = tiles->goal[cell];
        if (!tile || tiles->patterns->split[split].group[tile] != group)
            continue;
        homes |= 1U << cell;
        weight *= (uint32_t)tiles->cells;
        key += weight * (uint32_t)tiles_cell_of(tiles->start, tile);
    }
    struct truth truth = search_from(tiles->side, homes, tiles_cell_of(tiles->goal, 0), key);
    assert_int_equal(tiles_patterns_lookup(tiles, tiles->start, split).moves[group],
                     truth.moves[key]);
    truth_free(&truth);
}

/* The search updates h move by move. It must equal the h that is looked up afresh. */
static void assert_h_is_kept_up(struct run *run)
{
    struct arena arena = {0};
    while (run->tally.steps < 200 && run_step(run)) {
        struct scene scene = run_scene(run, &arena);
        struct tiles_state board = tiles_unpack(run->ctx.in, scene.state);
        int h = tiles_patterns_best(run->ctx.in, board.tile).sum;
        assert_true(h >= board.distance);
        assert_int_equal(run->engine->figures(run, scene.state, scene.length).estimate, h);
        if (run->event.kind == EVENT_ENTER || run->event.rule == TILES_F_LIMIT)
            assert_int_equal(scene.length + h > run->ctx.limit, run->event.kind == EVENT_CUT);
    }
    arena_free(&arena);
}

static void any_goal_on_any_board_gets_the_shortest_solution(void **state)
{
    static const char *const options[] = {"", "--set heuristic=patterns", "--off no-undo"};
    struct buf text = {0};
    struct rng rng = {5};
    for (int side = 3; side <= TILES_SIDE; side++)
        for (int blank = 0; blank < side * side; blank++) {
            struct input input;
            struct run *run = start_run("tiles", puzzle(&rng, side, blank, 14, &text),
                                        options[blank % COUNT(options)], false, &input);
            const struct tiles *tiles = run->ctx.in;
            if (side == 3 || blank % 3 != 1)
                assert_group_is_true(tiles, tiles->patterns->splits - 1,
                                     blank / 2 % tiles->patterns->groups);
            assert_h_is_kept_up(run);
            run_free(run);
            input_free(&input);
            assert_same_answer("tiles", buf_text(&text), options[blank % 2],
                               "--algorithm bidirectional");
            assert_same_answer("tiles", buf_text(&text),
                               "--algorithm astar --set heuristic=patterns-max",
                               "--set heuristic=manhattan");
        }
    buf_free(&text);
}

/* Korf's board 12 takes 45 moves. The second search finds the entries that the first worked out. */
static void the_counts_do_not_depend_on_what_the_tables_hold(void **state)
{
    const char *board =
        "14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15  0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15";
    uint64_t nodes = assert_answer("tiles", board, "", "45\n");
    assert_int_equal(assert_answer("tiles", board, "", "45\n"), nodes);
    assert_true(nodes < assert_answer("tiles", board, "--set heuristic=patterns", "45\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_counts_do_not_depend_on_what_the_tables_hold),
        cmocka_unit_test(threads_that_fill_one_table_all_get_the_true_entries),
        cmocka_unit_test(any_goal_on_any_board_gets_the_shortest_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
