/* Every problem, under every algorithm, can be practised and driven. */
#include "support/screen.h"

#include "lesson/games/practice.h"
#include "ui/games/games.h"

#include <stdlib.h>
#include <string.h>

enum { PATIENCE = 3000 }; /* nodes */

static struct setup core_setup(void **state)
{
    const struct subject *subject = *state;
    struct setup setup = setup_new(subject->problem, subject->method);
    setup_keep_to_core(&setup);
    set_size(80, 24);
    return setup;
}

static void assert_whole(const char *screen)
{
    assert_lacks(screen, MESSAGE_MISSING);
    const char *text = screen; /* below the panes, where a brace is a name with no value */
    while (strstr(text, "┘"))
        text = strstr(text, "┘") + 1;
    assert_lacks(text, "{");
}

static void practice_asks_and_hides_what_lies_ahead(void **state)
{
    struct setup setup = core_setup(state);
    struct app *app = app_new(&themes[0]);
    struct error err;
    bool opened = games_open_like(app, GAME_PRACTICE, &setup, &err);
    if (opened != practice_possible(&setup))
        fail_msg("%s", err.text);
    for (int page = 0; opened && page < PRACTICE_QUESTIONS; page += 3) {
        struct viewer *viewer = viewer_of(app);
        assert_int_equal(viewer->lesson_run->lesson->page_count, PRACTICE_QUESTIONS);
        language_set((enum language)(page % LANGUAGES));
        viewer_turn(viewer, page);
        lesson_run_seek(viewer->lesson_run, INFINITY);
        glimpse(app);
        struct silhouette *silhouette = viewer->lesson_run->player->silhouette;
        while (silhouette && silhouette_progress(silhouette) != SILHOUETTE_DONE)
            silhouette_work(silhouette, 1); /* it fills in by itself, whatever has been counted */
        char *before = xstrdup(glimpse(app));
        assert_true(question_open(viewer));
        assert_false(viewer->lesson_run->text_broken || viewer->lesson.text.clipped);
        assert_whole(before);
        for (int i = 0; i < 3; i++)
            timeline_count(viewer->lesson_run->player->timeline);
        assert_string_equal(glimpse(app), before);
        free(before);
    }
    app_free(app);
}

static void walk_the_tree(struct drive *drive)
{
    for (int i = 0; drive->state == DRIVING && drive->nodes < PATIENCE && i < drive->count; i++) {
        drive->at = i;
        drive->driver->take(drive);
        if (drive->shown->event.kind == EVENT_CUT)
            continue;
        walk_the_tree(drive);
        if (drive->state == DRIVING)
            drive->driver->back(drive);
    }
}

static double g_of(const struct choice *choice)
{
    return strtod(strstr(choice->label, "  g ") + 4, NULL);
}

static void pop_the_cheapest(struct drive *drive)
{
    while (drive->state == DRIVING && drive->nodes < PATIENCE) {
        for (int i = 0; i < drive->count; i++)
            drive->at =
                g_of(&drive->choices[i]) <= g_of(&drive->choices[drive->at]) ? i : drive->at;
        drive->driver->take(drive);
    }
}

/* A student who tries everything must come to the engine's answer. */
static void driving_can_reach_the_answer(void **state)
{
    struct setup setup = core_setup(state);
    struct request request = request_like(&setup);
    int arrivals = 0;
    for (uint64_t seed = 0; drive_possible(&setup) && !arrivals; seed++) {
        struct error err;
        struct drive *drive = drive_random(setup.problem, &request, seed, &err);
        if (!drive || seed == 10) {
            fail_msg("seed %d: %s", (int)seed, drive ? "never arrived" : err.text);
            break;
        }
        struct app *app = app_new(&themes[0]);
        driving_open(app, drive);
        assert_whole(glimpse(app));
        (drive->driver->back ? walk_the_tree : pop_the_cheapest)(drive);
        assert_whole(glimpse(app));
        assert_true(drive->state == DRIVE_ARRIVED || drive->nodes >= PATIENCE);
        arrivals += drive->state == DRIVE_ARRIVED;
        app_free(app);
    }
    request_free(&request);
}

int main(int argc, char **argv)
{
    static const struct duty duties[] = {
        {"practice asks, and hides what lies ahead", practice_asks_and_hides_what_lies_ahead},
        {"driving can reach the answer", driving_can_reach_the_answer},
    };
    return run_on_every_subject(duties, COUNT(duties), argc, argv);
}
