/* problems.c: the menu's list of problems by level, and its list of things to do with each. */
#include "ui/menu/rows.h"

#include "lesson/games/practice.h"
#include "problems/registry.h"
#include "ui/games/games.h"
#include "ui/viewer/viewer.h"

#include <string.h>

static bool explore(struct menu *menu, const struct row *row, struct error *err)
{
    struct app *app = menu->screen.app;
    const char *example = input_example(menu->problem);
    struct lesson *lesson = lesson_of_board(menu->problem, example, strlen(example), NOWHERE, 0,
                                            &app->overrides, &(bool){false}, err);
    return lesson && viewer_open(app, lesson, 0, err);
}

static bool play(struct menu *menu, const struct row *row, enum game game, struct error *err)
{
    struct setup setup = setup_new(menu->problem, row->method);
    setup_keep_to_core(&setup);
    return games_open_like(menu->screen.app, game, &setup, err);
}

static bool practise(struct menu *menu, const struct row *row, struct error *err)
{
    return play(menu, row, GAME_PRACTICE, err);
}

static bool drive(struct menu *menu, const struct row *row, struct error *err)
{
    return play(menu, row, GAME_DRIVE, err);
}

static void add_game(struct menu *menu, enum game game)
{
    const char *id = game == GAME_PRACTICE ? "practice" : "drive";
    struct grade score = progress_score(menu->screen.app->progress, game, menu->problem->id);
    int seen = score.answered + score.revealed;
    for (int i = 0, listed = 0; i < menu->problem->method_count; i++) {
        struct setup setup = setup_new(menu->problem, &menu->problem->methods[i]);
        if (!(game == GAME_DRIVE ? drive_possible : practice_possible)(&setup))
            continue;
        if (!listed++)
            menu_add(menu,
                     (struct row){.text = SAID(FORMAT(seen ? "games.scored.%s" : "games.%s", id),
                                               "right", NUM(score.right), "answered",
                                               NUM(score.answered), "seen", NUM(seen))});
        menu_add(menu,
                 (struct row){setup_algorithm_name(&setup), message(FORMAT("games.abouts.%s", id)),
                              .open = game == GAME_PRACTICE ? practise : drive,
                              .method = setup.method});
    }
}

static void fill_games_of_problem(struct menu *menu)
{
    add_game(menu, GAME_PRACTICE);
    add_game(menu, GAME_DRIVE);
}

/* Lists the problem's own lesson first, and then the other lessons that start with this problem. */
static void fill_problem(struct menu *menu)
{
    const char *own = course_lesson_on(menu->problem);
    if (own)
        menu_add_lesson(menu, own, course_blurb(own), NULL);
    for (int i = 0; own && i < course_get()->count; i++) {
        const char *id = course_get()->entries[i].id;
        if (strcmp(id, own) != 0 && !strcmp(course_blurb(id)->problem, menu->problem->id))
            menu_add_lesson(menu, id, course_blurb(id), NULL);
    }
    menu_add(menu, (struct row){message("menu.explore"),
                                SAID("menu.abouts.explore", "problem", menu->problem->id),
                                .open = explore});
    fill_games_of_problem(menu);
}

static bool open_problem(struct menu *menu, const struct row *row, struct error *err)
{
    static const struct listing whole = {.fill = fill_problem},
                                games = {.fill = fill_games_of_problem};
    menu_push(menu->screen.app, menu->list == &list_games ? &games : &whole)->problem =
        row->problem;
    return true;
}

void menu_add_problem(struct menu *menu, const struct problem *problem)
{
    const struct progress *progress = menu->screen.app->progress;
    const char *lesson = course_lesson_on(problem);
    struct lesson_record record = progress_record(progress, lesson ? lesson : "");
    if (menu->list == &list_games) {
        struct grade score = progress_score(progress, GAME_PRACTICE, problem->id);
        record = (struct lesson_record){score.answered + score.revealed, .score = score};
    }
    menu_add(menu, (struct row){message(FORMAT("%s.name", problem->id)),
                                lesson ? prose_text(&course_blurb(lesson)->about) : "",
                                message_find(FORMAT("%s.judge", problem->id)), record, open_problem,
                                .problem = problem});
}

static void fill_levels(struct menu *menu)
{
    const struct yaml *levels = message_node("levels");
    bool *listed = arena_alloc(&menu->arena, (size_t)problem_count, sizeof *listed);
    for (const struct yaml *level = levels->first; level; level = level->next) {
        const struct yaml *ids = yaml_get(level, "problems");
        menu_add(menu, (struct row){.text = message(FORMAT("levels.%s.name", level->key->text))});
        for (const struct yaml *id = ids ? ids->first : NULL; id; id = id->next)
            for (int i = 0; i < problem_count; i++)
                if (!strcmp(problems[i]->id, id->text)) {
                    listed[i] = true;
                    menu_add_problem(menu, problems[i]);
                }
        for (int i = 0; !ids && i < problem_count; i++)
            if (!listed[i])
                menu_add_problem(menu, problems[i]);
    }
}

const struct listing list_problems = {"menu.problems", .fill = fill_levels};
const struct listing list_games = {"menu.games", .fill = fill_levels};
