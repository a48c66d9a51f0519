/* The queens' masks and mirror image agree with the rules of chess, and thumbnails keep their size.
 */
#include "support/support.h"

#include "shapes/cells.h"

#include <stdlib.h>

enum { N = 6, SQUARES_PER_ROW = 32 /* a queen's move is row * 32 + column */ };

static struct picture picture_of(const struct scene *scene, struct arena *arena)
{
    struct picture picture = {.arena = arena};
    scene->ctx->setup->problem->draw(scene, &picture);
    return picture;
}

static void the_masks_are_the_attacks_on_the_next_row(void **state)
{
    enum { DOWN, LEFT, RIGHT, EITHER, FREE };
    struct input input;
    struct run *run = start_run("queens", NUM(N), "--off mirror,rotation", true, &input);
    for (uint64_t step = 1; run->event.kind != EVENT_DONE; step++) {
        struct arena arena = {0};
        run_to(run, step);
        struct scene scene = run_scene(run, &arena);
        scene.shows_masks = true;
        struct picture picture = picture_of(&scene, &arena);
        const struct mask_row *masks = cells_of(&picture)->masks;
        int next = scene.length - (scene.event.kind == EVENT_CUT);
        for (int column = 0; column < N; column++) {
            bool down = false, left = false, right = false;
            for (int row = 0; row < next; row++) {
                int queen = (int)(scene.path[row] % SQUARES_PER_ROW);
                down |= column == queen;
                left |= column == queen - (next - row);
                right |= column == queen + (next - row);
            }
            assert_int_equal(masks[DOWN].bits >> column & 1, down);
            assert_int_equal(masks[LEFT].bits >> column & 1, left);
            assert_int_equal(masks[RIGHT].bits >> column & 1, right);
            assert_int_equal(masks[EITHER].bits >> column & 1, down || left || right);
            assert_int_equal(masks[FREE].bits >> column & 1, !down && !left && !right);
        }
        arena_free(&arena);
    }
    run_free(run);
    input_free(&input);
}

static int count_in(const char *heading)
{
    const char *plus = strchr(heading, '+');
    return plus ? (int)strtol(plus, NULL, 10) : 0;
}

/* An odd board has solutions that start in the middle column, and count only once. */
static void the_counts_above_both_boards_add_up_to_all_solutions(void **state)
{
    static const int solutions[] = {[4] = 2, [5] = 10, [6] = 4, [7] = 40};
    for (int trial = 8; trial < 2 * COUNT(solutions); trial++) {
        int n = trial / 2, counted = 0;
        struct input input;
        struct run *run = start_run("queens", NUM(n),
                                    trial % 2 ? "--on rotation" : "--off rotation", true, &input);
        for (uint64_t step = 1; run->event.kind != EVENT_DONE; step++) {
            struct arena arena = {0};
            run_to(run, step);
            struct scene scene = run_scene(run, &arena);
            struct picture picture = picture_of(&scene, &arena);
            const struct cells *board = picture.parts[0].data, *image = picture.parts[1].data;
            counted += count_in(board->heading) + count_in(image->heading);
            for (int row = 0; row < n && scene.event.kind == EVENT_SOLUTION; row++)
                assert_non_null(
                    cells_at(image, row, n - 1 - (int)(scene.path[row] % SQUARES_PER_ROW))->figure);
            arena_free(&arena);
        }
        assert_int_equal(counted, solutions[n]);
        run_free(run);
        input_free(&input);
    }
}

static void a_thumbnail_stays_within_its_size(void **state)
{
    enum { TRIALS = 4, ROOM = 40 };
    const struct subject *subject = *state;
    for (int trial = 0; trial < TRIALS; trial++) {
        struct buf text = {0};
        struct input input;
        struct setup setup = random_trial(subject, trial, &input, &text);
        struct run *run = run_start(&setup, input.instances[0], true);
        struct arena arena = {0};
        struct canvas canvas = {0};
        run_to(run, 7 * (uint64_t)trial);
        struct scene scene = run_scene(run, &arena);
        struct picture picture = picture_of(&scene, &arena);
        struct size size = picture_thumbnail(&picture, (struct area){0}, 0);
        picture_thumbnail(&picture, canvas_reset(&canvas, ROOM, ROOM), 0);
        for (int i = 0; i < ROOM * ROOM; i++)
            if (i % ROOM >= size.width || i / ROOM >= size.height)
                assert_true(canvas.cells[i].c == ' ' && !canvas.cells[i].style);
        canvas_free(&canvas);
        arena_free(&arena);
        run_free(run);
        input_free(&input);
        buf_free(&text);
    }
}

int main(int argc, char **argv)
{
    static const struct duty duty = {"a thumbnail stays within its size",
                                     a_thumbnail_stays_within_its_size};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_masks_are_the_attacks_on_the_next_row),
        cmocka_unit_test(the_counts_above_both_boards_add_up_to_all_solutions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) + run_on_every_subject(&duty, 1, argc, argv) !=
           0;
}
