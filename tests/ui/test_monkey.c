/* The hunt for crashes: every pane at many sizes, and random keys in every lesson and board.
 * SEARCHLAB_SOAK=100 goes on a hundred times as long. An argument picks one problem or lesson. */
#include "support/monkey.h"

#include "lesson/course/course.h"
#include "problems/registry.h"
#include "ui/games/games.h"
#include "ui/menu/menu.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZES = 3, BOARD_KEYS = 12, LESSON_KEYS = 16, KEYS_PER_VISIT = 150, MEMORY = 200 << 20 };

static uint64_t panes_drawn;

static struct rng seeded(const char *name)
{
    struct rng rng = {(uint64_t)monkey_effort()};
    while (*name)
        rng = (struct rng){rng_next(&rng) + (unsigned char)*name++};
    return rng;
}

/* Small inputs under random switches; in a soak, also inputs up to the judge's size. */
static struct app *open_random(const struct subject *subject, struct rng *rng, int visit)
{
    const struct problem *problem = subject->problem;
    struct buf text = {0}, large = {0};
    struct input input;
    struct setup setup = random_trial(subject, rng_between(rng, 0, 999), &input, &text);
    input_free(&input);
    int size = visit % 4 == 1 ? problem->sizes.most
                              : rng_between(rng, problem->sizes.least, problem->sizes.most);
    problem->random(rng, visit % 2 ? size : problem->sizes.least, &large);
    parse_or_fail(&input, problem, buf_text(&large));
    bool use_large = visit % 4 && suits_all(subject->method, &input);
    input_free(&input);
    setup.max_memory = rng_between(rng, 0, 5) ? MEMORY : (size_t)1 << rng_between(rng, 0, 22);
    monkey_look(rng);
    struct app *app = open_trial(&setup, buf_text(use_large ? &large : &text));
    app->what_if_seconds = 0.02;
    buf_free(&text);
    buf_free(&large);
    return app;
}

/* On its own, since the stage gives up long before a pane is down to one cell. */
static void draw_alone(struct viewer *viewer, const struct pane *pane, struct size size,
                       bool focused)
{
    struct canvas canvas = {0};
    struct view view = viewer_view(viewer), own = pane_set_view(&viewer->panes, &view, pane);
    own.screen = size;
    own.focused = focused;
    pane->wants(&own);
    for (int i = 0; i < 3 && pane->work; i++)
        pane->work(&view.context, pane_set_state(&viewer->panes, pane), 0.001);
    draw_pane(&own, canvas_reset(&canvas, size.width, size.height));
    monkey_inspect(&canvas);
    view_close(&view);
    canvas_free(&canvas);
    panes_drawn++;
}

/* Frees the app. */
static void draw_every_pane(struct app *app, struct rng *rng, int sizes, bool huge_too)
{
    struct viewer *viewer = viewer_of(app);
    for (int p = 0; p < PANE_COUNT; p++) {
        if (!pane_suits(panes[p], &viewer->lesson_run->setup))
            continue;
        pane_set_show_temporary(&viewer->panes, panes[p]);
        for (int i = 0; i < sizes; i++) {
            if (i % 8 == 0) {
                viewer_go_step(viewer, rng_next(rng) % (4U << rng_between(rng, 0, 10)));
                app_work(app, 0);
            }
            draw_alone(viewer, panes[p], monkey_size(rng), i % 2);
        }
        draw_alone(viewer, panes[p], (struct size){1, 1}, false);
        if (huge_too)
            draw_alone(viewer, panes[p], (struct size){300, 100}, false);
    }
    app_free(app);
}

static void every_pane_draws_at_any_size(void **state)
{
    const struct subject *subject = *state;
    struct rng rng = seeded(subject->problem->id);
    int visits = MIN(monkey_effort(), 4);
    for (int visit = 0; visit < visits; visit++)
        draw_every_pane(open_random(subject, &rng, visit), &rng, SIZES * monkey_effort() / visits,
                        visit);
}

static void a_board_survives_random_keys(void **state)
{
    const struct subject *subject = *state;
    struct rng rng = seeded(FORMAT("%s%s", subject->problem->id, subject->method->algorithm->id));
    for (int left = BOARD_KEYS * monkey_effort(), visit = 0; left > 0; left -= KEYS_PER_VISIT)
        monkey_play(open_random(subject, &rng, visit++), &rng, MIN(left, KEYS_PER_VISIT));
}

static void its_games_survive_random_keys(void **state)
{
    const struct subject *subject = *state;
    struct rng rng = seeded(subject->problem->id);
    struct setup setup = setup_new(subject->problem, subject->method);
    setup_keep_to_core(&setup);
    /* Dealing a round of practice is slow, so the short run leaves it out. */
    for (enum game game = monkey_effort() > 1 ? GAME_PRACTICE : GAME_DRIVE; game <= GAME_DRIVE;
         game++) {
        struct app *app = app_new(&themes[0]);
        games_open_like(app, game, &setup, &(struct error){0}); /* not every problem has both */
        monkey_look(&rng);
        monkey_play(app, &rng, BOARD_KEYS * monkey_effort() / 2);
    }
}

static void a_lesson_survives_random_keys(void **state)
{
    const char *id = *state;
    struct rng rng = seeded(id);
    for (int left = LESSON_KEYS * monkey_effort(); left > 0; left -= KEYS_PER_VISIT) {
        struct error err;
        struct app *app = app_new(&themes[0]);
        struct lesson *lesson =
            lesson_open(id, &(struct request){.max_memory = MEMORY}, &(bool){false}, &err);
        assert_non_null(lesson);
        assert_non_null(
            viewer_open(app, lesson, rng_between(&rng, 0, lesson->page_count - 1), &err));
        monkey_look(&rng);
        monkey_play(app, &rng, MIN(left, KEYS_PER_VISIT));
    }
}

static void the_menu_survives_random_keys(void **state)
{
    struct rng rng = seeded("menu");
    for (int visit = 0; visit < 2 * monkey_effort(); visit++) {
        struct app *app = app_new(&themes[0]);
        menu_open(app);
        monkey_look(&rng);
        monkey_play(app, &rng, 2 * LESSON_KEYS);
    }
}

static void own_programs_survive_any_size_and_random_keys(void **state)
{
    static const char *const names[] = {"permutations.py", "maze.py", "sudoku.py", "ponds.c"};
    for (int i = 0; i < COUNT(names); i++) {
        struct rng rng = seeded(names[i]);
        monkey_look(&rng);
        draw_every_pane(open_program(names[i], "--max-steps 3000"), &rng,
                        8 * SIZES * monkey_effort(), true);
        for (int left = 3 * BOARD_KEYS * monkey_effort(); left > 0; left -= KEYS_PER_VISIT) {
            struct app *app = open_program(names[i], "--max-steps 3000");
            monkey_look(&rng);
            monkey_play(app, &rng, MIN(left, KEYS_PER_VISIT));
        }
    }
}

static int run_on_the_course(const char *only)
{
    const struct course *course = course_get();
    struct CMUnitTest *tests = xcalloc((size_t)course->count + 2, sizeof *tests);
    size_t used = 0;
    for (int i = 0; i < course->count; i++)
        if (!only || !strcmp(only, course->entries[i].id))
            tests[used++] = (struct CMUnitTest){.name = course->entries[i].id,
                                                .test_func = a_lesson_survives_random_keys,
                                                .initial_state = (void *)course->entries[i].id};
    if (!only || !strcmp(only, "menu"))
        tests[used++] = (struct CMUnitTest)cmocka_unit_test(the_menu_survives_random_keys);
    if (!only || !strcmp(only, "own"))
        tests[used++] =
            (struct CMUnitTest)cmocka_unit_test(own_programs_survive_any_size_and_random_keys);
    int failed = _cmocka_run_group_tests("course", tests, used, NULL, NULL);
    free(tests);
    return failed;
}

int main(int argc, char **argv)
{
    static const struct duty duties[] = {
        {"every pane draws at any size", every_pane_draws_at_any_size},
        {"a board survives random keys", a_board_survives_random_keys},
        {"its games survive random keys", its_games_survive_random_keys},
    };
    if (monkey_confine())
        return 1;
    int failed = run_on_the_course(argv[1]);
    if (argc == 1 || problem_find(argv[1], NOWHERE, &(struct error){0}))
        failed += run_on_every_subject(duties, COUNT(duties), argc, argv);
    monkey_release();
    printf("%" PRIu64 " keys, %" PRIu64 " resizes, %" PRIu64 " panes alone, %" PRIu64
           " frames, %" PRIu64 " clicks\n",
           monkey_counts.keys, monkey_counts.resizes, panes_drawn, monkey_counts.frames,
           monkey_counts.clicks);
    return failed || !monkey_counts.frames;
}
