/* A picture never shows a part of something as if it were the whole. */
#include "support/screen.h"
#include "support/subset.h"

#include "shapes/network/plan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

static void assert_canvas(const struct canvas *canvas, const char *expected)
{
    struct buf text = {0};
    canvas_text(canvas, &text);
    assert_string_equal(buf_text(&text), expected);
    buf_free(&text);
}

static void a_clipped_number_is_left_out(void **state)
{
    struct canvas canvas = {0};
    struct area area = canvas_reset(&canvas, 8, 6);
    draw_text(area, 0, 0, INK_PLAIN, "len 7 190");
    draw_text(area, -1, 1, INK_PLAIN, "-25 to 3");
    draw_text(area, 0, 2, INK_PLAIN, "n 12,345,678");
    draw_text(area, 0, 3, INK_PLAIN, "(1,2) 27M");
    draw_text(area, 0, 4, INK_PLAIN, "x = 3.125");
    draw_fitted(area, 0, 5, 8, INK_PLAIN, "sum 1234 in all");
    assert_canvas(&canvas, "len 7\n   to 3\nn\n(1,2)\nx =\nsum    …\n");
    canvas_free(&canvas);
}

static void a_number_that_is_drawn_over_is_erased(void **state)
{
    struct canvas canvas = {0};
    struct area area = canvas_reset(&canvas, 8, 3);
    for (int y = 0; y < 3; y++)
        draw_text(area, 0, y, INK_PLAIN, "123 4567");
    draw_char(area, 7, 0, INK_PLAIN, '>');
    draw_text(area, 1, 1, INK_PLAIN, "29");
    draw_char(area, 5, 2, BOLD, '5');
    assert_canvas(&canvas, "123    >\n 29 4567\n123 4567\n");
    canvas_free(&canvas);
}

static void a_chinese_unit_is_part_of_its_number(void **state)
{
    struct canvas canvas = {0};
    struct area area = canvas_reset(&canvas, 8, 4);
    draw_text(area, 0, 0, INK_PLAIN, "2.7万亿!");
    draw_text(area, 0, 1, INK_PLAIN, "= 2.7万亿");
    draw_text(area, 0, 2, INK_PLAIN, "12万个");
    draw_char(area, 3, 2, INK_PLAIN, '>');
    draw_text(area, -2, 3, INK_PLAIN, "12亿个");
    assert_canvas(&canvas, "2.7万亿!\n=\n   >个\n  个\n");
    canvas_free(&canvas);
}

/* Appends each run of digits on the canvas, with a space after it. */
static void add_numbers(const struct canvas *canvas, struct buf *numbers)
{
    struct buf text = {0};
    canvas_text(canvas, &text);
    for (const char *at = buf_text(&text); *(at += strcspn(at, DIGITS)); at += strspn(at, DIGITS))
        buf_printf(numbers, "%.*s ", (int)strspn(at, DIGITS), at);
    buf_free(&text);
}

/* What the parts show at each scale when they have all the room that they can use. */
static void add_whole_numbers(const struct picture *picture, struct buf *numbers)
{
    enum { WIDE = 700, TALL = 200 };
    struct canvas canvas = {0};
    for (int i = 0; i < picture->part_count * SCALES; i++) {
        const struct part *part = &picture->parts[i / SCALES];
        part->shape.draw(part->data, canvas_reset(&canvas, WIDE, TALL), i % SCALES);
        add_numbers(&canvas, numbers);
        struct size size = part->shape.measure(part->data, i % SCALES);
        if (size.width && size.width < WIDE && size.height < TALL)
            part->shape.draw(part->data, canvas_reset(&canvas, size.width, size.height),
                             i % SCALES);
        add_numbers(&canvas, numbers);
    }
    picture_draw(picture, canvas_reset(&canvas, WIDE, TALL));
    add_numbers(&canvas, numbers);
    canvas_free(&canvas);
}

static void assert_numbers_whole(const struct picture *picture, struct size size, const char *whole)
{
    struct canvas canvas = {0};
    struct buf shown = {0}, text = {0};
    picture_draw(picture, canvas_reset(&canvas, size.width, size.height));
    add_numbers(&canvas, &shown);
    canvas_text(&canvas, &text);
    for (const char *at = buf_text(&shown); *at; at = strchr(at, ' ') + 1) {
        const char *number = FORMAT(" %.*s ", (int)strcspn(at, " "), at);
        if (!strstr(whole, number))
            fail_msg("%sis not in the whole picture:\n%s", number, buf_text(&text));
    }
    buf_free(&shown);
    buf_free(&text);
    canvas_free(&canvas);
}

static void every_number_shown_is_whole(void **state)
{
    enum { TRIALS = 6, SIZES = 60, LARGEST_INPUT = 24 };
    const struct subject *subject = *state;
    const struct problem *problem = subject->problem;
    struct rng rng = {1};
    for (int trial = 0; trial < boards_to_try(TRIALS, TRIALS / 2); trial++) {
        struct buf text = {0}, whole = {0};
        struct input input;
        problem->random(
            &rng, trial ? MIN(problem->sizes.most, LARGEST_INPUT) : problem->sizes.small, &text);
        parse_or_fail(&input, problem, buf_text(&text));
        if (suits_all(subject->method, &input)) {
            struct setup setup = setup_new(problem, subject->method);
            struct run *run = run_start(&setup, input.instances[0], true);
            struct picture picture = {.arena = &(struct arena){0}, .large = trial == 1};
            run_to(run, (uint64_t)rng_between(&rng, 5, 60));
            struct scene scene = run_scene(run, picture.arena);
            problem->draw(&scene, &picture);
            buf_add(&whole, " ");
            add_whole_numbers(&picture, &whole);
            for (int i = 0; i < SIZES; i++)
                assert_numbers_whole(&picture, (struct size){4 + i, rng_between(&rng, 2, 30)},
                                     buf_text(&whole));
            arena_free(picture.arena);
            run_free(run);
        }
        input_free(&input);
        buf_free(&text);
        buf_free(&whole);
    }
}

/* A chain of towns with a few shortcuts. Costs start at 100, so that each can be looked for. */
static void write_towns(int towns, int roads, struct buf *text)
{
    struct rng rng = {(uint64_t)towns};
    buf_printf(text, "Town_A Town_%c%s\n", 'A' + (towns - 1) % 26, towns > 26 ? "x" : "");
    for (int road = 0; road < roads; road++) {
        int to = road < towns - 1 ? road + 1 : rng_between(&rng, 3, towns - 1);
        int from = road < towns - 1 ? road : to - rng_between(&rng, 2, 3);
        buf_printf(text, "Town_%c%s Town_%c%s %d\n", 'A' + from % 26, from < 26 ? "" : "x",
                   'A' + to % 26, to < 26 ? "" : "x", 100 + road);
    }
}

static void assert_roads_shown(int towns, int roads, struct size size)
{
    struct buf text = {0};
    write_towns(towns, roads, &text);
    struct app *app = open_board("graph", buf_text(&text), "");
    set_size(size.width, size.height);
    const char *screen = screen_of(app);
    for (int town = 0; town < towns; town++)
        assert_contains(screen, FORMAT("Town_%c%s", 'A' + town % 26, town < 26 ? "" : "x"));
    for (int road = 0; road < roads; road++)
        assert_contains(screen, NUM(100 + road));
    app_free(app);
    buf_free(&text);
}

static void a_graph_shows_every_name_and_cost(void **state)
{
    assert_roads_shown(13, 15, (struct size){80, 24});
    assert_roads_shown(20, 24, (struct size){80, 24});
    assert_roads_shown(20, 24, (struct size){140, 40});
    assert_roads_shown(50, 60, (struct size){240, 70});
    assert_roads_shown(14, 70, (struct size){240, 70});
}

/* Marks a cell with its owner. Only two lines may share one, by crossing. */
static void occupy(int owners[][256], struct point at, int owner, bool line)
{
    int *cell = &owners[at.y][at.x];
    assert_true(!*cell || (line && *cell > 0 && *cell != owner));
    *cell = line && !*cell ? owner : -1;
}

static bool is_within(const struct network_plan *plan, int vertex, struct point at)
{
    struct point corner = plan->corners[vertex];
    return at.x >= corner.x && at.x < corner.x + plan->widths[vertex] && at.y >= corner.y &&
           at.y < corner.y + plan->lines;
}

static void assert_plan_sound(const struct network *network, const struct network_plan *plan)
{
    static int owners[64][256];
    memset(owners, 0, sizeof owners);
    for (int v = 0; v < network->vertex_count; v++)
        for (int x = 0; x < plan->widths[v]; x++)
            occupy(owners, (struct point){plan->corners[v].x + x, plan->corners[v].y}, 0, false);
    for (int i = 0; i < network->link_count; i++) {
        const struct link_path *path = &plan->paths[i];
        const struct point *cells = path->cells;
        assert_true(is_within(plan, network->links[i].from, cells[0]));
        assert_true(is_within(plan, network->links[i].to, cells[path->length - 1]));
        for (int k = 1; k < path->length; k++) {
            assert_int_equal(abs(cells[k].x - cells[k - 1].x) + abs(cells[k].y - cells[k - 1].y),
                             1);
            if (k + 1 < path->length)
                occupy(owners, cells[k], i + 1, true);
        }
    }
    for (int i = 0; i < network->link_count;
         i++) { /* each label is on its own line, or touches it */
        struct point at = plan->paths[i].label;
        int *row = &owners[at.y][at.x];
        assert_true(row[0] == row[1] && (row[0] == i + 1 || !row[0]));
        bool touches = false;
        for (int k = 0; k < plan->paths[i].length; k++) {
            struct point cell = plan->paths[i].cells[k];
            touches |= cell.y == at.y && (cell.x == at.x - 1 || cell.x == at.x + 2);
        }
        assert_true(touches);
        row[0] = row[1] = -1;
    }
}

/* With loops, and with several edges between the same two vertices. */
static void a_map_joins_the_right_vertices_and_hides_nothing(void **state)
{
    enum { TRIALS = 20 };
    static struct network network;
    static struct network_plan plan;
    int planned = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        struct rng rng = {(uint64_t)trial};
        struct point slots[NETWORK_VERTICES];
        struct arena arena = {0};
        network.vertex_count = 1 + trial;
        network.link_count = 2 + trial * 5 / 4;
        for (int v = 0; v < network.vertex_count; v++)
            snprintf(network.vertices[v].name, sizeof network.vertices[v].name, "%.*s", 1 + v % 8,
                     "Longtown");
        for (int i = 0; i < network.link_count; i++)
            network.links[i] =
                (struct link){i % (trial + 1), rng_between(&rng, 0, trial), .label = "42"};
        network_place(&network, 1, slots);
        network_route(&network, slots, (struct spacing){1, 2, 2, 2}, &plan, &arena);
        if (plan.size.width)
            assert_plan_sound(&network, &plan);
        planned += plan.size.width > 0;
        arena_free(&arena);
    }
    assert_true(planned >= TRIALS - 2);
}

/* A grid whose opposite sides are joined is sparse, but it cannot be drawn with few crossings. */
static void a_tangled_graph_gets_no_map(void **state)
{
    enum { SIDE = 5, VERTICES = SIDE * SIDE };
    static struct network network = {.vertex_count = VERTICES};
    for (int v = 0; v < VERTICES; v++) {
        snprintf(network.vertices[v].name, sizeof network.vertices[v].name, "%c", 'A' + v);
        network.links[network.link_count++] =
            (struct link){v, v - v % SIDE + (v + 1) % SIDE, .label = "1"};
        network.links[network.link_count++] = (struct link){v, (v + SIDE) % VERTICES, .label = "1"};
    }
    assert_false(network_map_possible(&network));
}

int main(int argc, char **argv)
{
    static const struct duty duty = {"every number shown is whole", every_number_shown_is_whole};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clipped_number_is_left_out),
        cmocka_unit_test(a_chinese_unit_is_part_of_its_number),
        cmocka_unit_test(a_number_that_is_drawn_over_is_erased),
        cmocka_unit_test(a_graph_shows_every_name_and_cost),
        cmocka_unit_test(a_map_joins_the_right_vertices_and_hides_nothing),
        cmocka_unit_test(a_tangled_graph_gets_no_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) + run_on_every_subject(&duty, 1, argc, argv) !=
           0;
}
