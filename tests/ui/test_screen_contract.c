/* What every problem and algorithm must do on the screen and in the lab. */
#include "support/screen.h"

#include <stdlib.h>
#include <string.h>

enum { TRIALS = 2, STOPS = 4, BUDGET = 3000 };

static struct app *open_random(const struct subject *subject, int trial)
{
    struct buf text = {0};
    struct input input;
    struct setup setup = random_trial(subject, trial, &input, &text);
    setup.max_steps = BUDGET;
    language_set((enum language)(trial % LANGUAGES));
    struct app *app = open_trial(&setup, buf_text(&text));
    input_free(&input);
    buf_free(&text);
    if (trial % 2)
        set_size(140, 40);
    return app;
}

static void seeking_shows_what_walking_does(void **state)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct app *walker = open_random(*state, trial), *seeker = open_random(*state, trial);
        struct rng rng = {(uint64_t)trial};
        screen_of(seeker);
        int last = (int)timeline_lead(viewer_of(seeker)->lesson_run->player->timeline)->tally.steps;
        for (int stop = 1; stop <= STOPS; stop++) {
            int step = stop == STOPS
                           ? last
                           : rng_between(&rng, (stop - 1) * last / STOPS, stop * last / STOPS);
            while (run_of(walker)->tally.steps < (uint64_t)step) {
                app_key(walker, PRESS_RIGHT);
                if (run_of(walker)->tally.steps + 3 > (uint64_t)step)
                    glimpse(walker);
            }
            char *walked = xstrdup(screen_of(walker));
            assert_lacks(walked, MESSAGE_MISSING);
            viewer_go_step(viewer_of(seeker),
                           (uint64_t)(stop % 2 ? last : rng_between(&rng, 0, last)));
            glimpse(seeker);
            viewer_go_step(viewer_of(seeker), (uint64_t)step);
            assert_string_equal(screen_of(seeker), walked);
            free(walked);
        }
        app_free(walker);
        app_free(seeker);
    }
}

static void assert_same_path(const struct tree_path *a, const struct tree_path *b, int length)
{
    for (int depth = 1; depth < length; depth++)
        assert_string_equal(a->turns[depth].label, b->turns[depth].label);
}

static void a_toggle_stays_on_the_way_to_its_node(void **state)
{
    struct app *app = open_random(*state, 0);
    struct viewer *viewer = viewer_of(app);
    struct rng rng = {1};
    struct switch_list switches = viewer_switches(viewer);
    for (int i = switches.count; i--;) {
        viewer_go_step(viewer, (uint64_t)rng_between(&rng, 2, 40));
        struct tree_path *before = tree_path_of(run_of(app));
        viewer_toggle(viewer, RULE(switches.rules[i]));
        assert_lacks(screen_of(app), MESSAGE_MISSING);
        struct tree_path *after = tree_path_of(run_of(app));
        if (before->length && run_of(app)->status == RUN_GOING)
            assert_same_path(before, after, viewer->lesson_run->player->matched);
        tree_path_free(before);
        tree_path_free(after);
        viewer_toggle(viewer, RULE(switches.rules[i]));
    }
    app_free(app);
}

int main(int argc, char **argv)
{
    static const struct duty duties[] = {
        {"seeking shows what walking does", seeking_shows_what_walking_does},
        {"a toggle stays on the way to its node", a_toggle_stays_on_the_way_to_its_node},
    };
    return run_on_every_subject(duties, COUNT(duties), argc, argv);
}
