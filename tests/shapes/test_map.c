/* The numbers on a map's cells are the true distances and estimates, at the cells they belong to.
 */
#include "support/support.h"

#include "problems/registry.h"
#include "shapes/map.h"

#include <stdlib.h>

enum { ROWS = 5, COLUMNS = 7, CELLS = ROWS * COLUMNS, GOAL = CELLS - 1, FAR = 999 };

/* Writes a maze from the first cell to the last, and gives each cell's weight; 0 for a wall. */
static void write_maze(struct rng *rng, const char *marks, int *weights, struct buf *text)
{
    for (int i = 0; i < CELLS; i++) {
        int mark = !i ? 'S' : i == GOAL ? 'G' : marks[rng_between(rng, 0, (int)strlen(marks) - 1)];
        weights[i] = mark == '#' ? 0 : mark == '3' ? 3 : 1;
        buf_printf(text, (i + 1) % COLUMNS ? "%c" : "%c\n", mark);
    }
}

static int steps_between(int a, int b)
{
    return abs(a / COLUMNS - b / COLUMNS) + abs(a % COLUMNS - b % COLUMNS);
}

/* Bellman and Ford's algorithm, which shares nothing with the engine. */
static void find_costs(const int *weights, int *costs)
{
    for (int i = 0; i < CELLS; i++)
        costs[i] = i ? FAR : 0;
    for (int round = 0; round < CELLS; round++)
        for (int from = 0; from < CELLS; from++)
            for (int to = 0; to < CELLS; to++)
                if (weights[to] && steps_between(from, to) == 1)
                    costs[to] = MIN(costs[to], costs[from] + weights[to]);
}

/* The cells of the canvas that are inside the map's border. */
static struct area inside_border(struct area all)
{
    int first = 0, last = 0;
    for (int i = 0; i < all.width * all.height; i++) {
        first = all.canvas->cells[i].c == U'┌' ? i : first;
        last = all.canvas->cells[i].c == U'┘' ? i : last;
    }
    return area_part(all, first % all.width + 1, first / all.width + 1,
                     last % all.width - first % all.width - 1,
                     last / all.width - first / all.width - 1);
}

/* Appends the digits and plus signs on one cell of the map, with a space after each line of them.
 */
static void read_cell(struct area map, int cell, struct buf *out)
{
    int width = map.width / COLUMNS, height = map.height / ROWS;
    for (int y = map.y + cell / COLUMNS * height, lines = height; lines--; y++) {
        size_t before = out->length;
        for (int x = map.x + cell % COLUMNS * width, left = width; left--; x++) {
            uint32_t c = map.canvas->cells[y * map.canvas->width + x].c;
            if (c == '+' || (c >= '0' && c <= '9'))
                buf_printf(out, "%c", (int)c);
        }
        buf_add(out, out->length > before ? " " : "");
    }
}

/* A cell whose f is below the answer must have been popped, so its g is final. */
static void assert_numbers(const char *algorithm, const char *marks, struct size size, bool sums)
{
    struct error err;
    const struct problem *problem = problem_find("grid", NOWHERE, &err);
    struct setup setup = setup_new(problem, method_find(problem, algorithm, NOWHERE, &err));
    int checked = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        struct buf text = {0};
        struct input input;
        struct canvas canvas = {0};
        struct picture picture = {.arena = &(struct arena){0}};
        int weights[CELLS], costs[CELLS];
        write_maze(&(struct rng){seed}, marks, weights, &text);
        find_costs(weights, costs);
        parse_or_fail(&input, problem, buf_text(&text));
        struct run *run = run_start(&setup, input.instances[0], true);
        run_to(run, UINT64_MAX);
        struct scene scene = run_scene(run, picture.arena);
        struct area area = canvas_reset(&canvas, size.width, size.height);
        problem->draw(&scene, &picture);
        picture_draw(&picture, area);
        for (int cell = 1; cell < GOAL; cell++) {
            int g = costs[cell], h = strcmp(algorithm, "astar") ? 0 : steps_between(cell, GOAL);
            if (g + h >= costs[GOAL])
                continue;
            assert_string_equal(WRITTEN(read_cell, inside_border(area), cell),
                                sums ? FORMAT("%d+%d %d ", g, h, g + h) : FORMAT("%d ", g + h));
            checked++;
        }
        canvas_free(&canvas);
        arena_free(picture.arena);
        run_free(run);
        input_free(&input);
        buf_free(&text);
    }
    assert_true(checked > 100);
}

static void bfs_shows_distances(void **state)
{
    assert_numbers("bfs", "....#", (struct size){26, 10}, false);
    assert_numbers("bfs", "....#", (struct size){90, 30}, false);
}

static void dijkstra_shows_costs(void **state)
{
    assert_numbers("dijkstra", "...33#", (struct size){40, 10}, false);
}

static void a_star_shows_f_and_with_room_g_and_h(void **state)
{
    assert_numbers("astar", "...33#", (struct size){26, 10}, false);
    assert_numbers("astar", "...33#", (struct size){60, 16}, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bfs_shows_distances),
        cmocka_unit_test(dijkstra_shows_costs),
        cmocka_unit_test(a_star_shows_f_and_with_room_g_and_h),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
