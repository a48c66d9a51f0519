/* games.c: starts practice or "you drive" from the viewer, and ends a round of practice. */
#include "ui/games/games.h"
#include "lesson/course/course.h"
#include "lesson/games/practice.h"
#include "ui/menu/menu.h"
#include "ui/text_overlay.h"
#include "ui/viewer/actions.h"

#include <string.h>

void act_practice(struct viewer *viewer, int unused)
{
    struct error err;
    if (!games_open_like(viewer->screen.app, GAME_PRACTICE, &viewer->lesson_run->setup, &err))
        error_format(&err, &viewer->notice);
    else if (viewer->lesson_run->lesson->is_practice)
        screen_close(&viewer->screen);
}

/* Returns NULL if the user cannot drive the viewer's own board. */
static struct drive *drive_this_board(const struct lesson_run *lesson_run)
{
    if (!drive_possible(&lesson_run->setup))
        return NULL;
    const struct board *board = lesson_run_page(lesson_run)->board;
    struct request request = request_like(&lesson_run->setup);
    struct error err;
    struct lesson *copy =
        lesson_of_board(lesson_run->setup.problem, board->text, strlen(board->text), NOWHERE,
                        lesson_run_case(lesson_run), &request, &(bool){false}, &err);
    request_free(&request);
    return copy ? drive_new(copy, &err) : NULL;
}

void act_drive(struct viewer *viewer, int unused)
{
    struct drive *drive = drive_this_board(viewer->lesson_run);
    struct error err;
    if (drive && question_open(viewer)) /* driving would show the answer */
        record_reveal(viewer);
    if (drive)
        driving_open(viewer->screen.app, drive);
    else if (!games_open_like(viewer->screen.app, GAME_DRIVE, &viewer->lesson_run->setup, &err))
        error_format(&err, &viewer->notice);
}

/* The lesson on the algorithm. Plain depth-first search has many, so there it is the lesson on the
 * family of prunings that the student got wrong most, or else on the problem. It may be NULL. */
static const char *lesson_to_revisit(const struct viewer *viewer)
{
    const struct setup *setup = &viewer->lesson_run->setup;
    const int *misses = viewer->lesson.question.misses;
    const char *on_algorithm =
        message_find(FORMAT("games.lessons.%s", setup->method->algorithm->id));
    int worst = 0;
    for (int family = 1; family < FAMILIES; family++)
        worst = misses[family] > misses[worst] ? family : worst;
    if (on_algorithm && course_ships(on_algorithm))
        return on_algorithm;
    return misses[worst] && course_ships(family_ids[worst]) ? family_ids[worst]
                                                            : course_lesson_on(setup->problem);
}

static void write_score(void *data, struct buf *out)
{
    const struct viewer *viewer = data;
    const struct lesson *lesson = viewer->lesson_run->lesson;
    struct grade score = viewer->lesson.record.score;
    struct grade all = progress_score(viewer->screen.app->progress, GAME_PRACTICE,
                                      viewer->lesson_run->setup.problem->id);
    SAY(out, "games.round", "right", NUM(score.right), "count", NUM(lesson->page_count));
    if (score.answered < lesson->page_count)
        SAY(out, "games.unanswered", "count", NUM(lesson->page_count - score.answered));
    if (all.answered + all.revealed > score.answered + score.revealed)
        SAY(out, "games.all-rounds", "right", NUM(all.right), "count",
            NUM(all.answered + all.revealed));
    const char *revisit = lesson_to_revisit(viewer);
    if (revisit)
        SAY(out, score.right < lesson->page_count ? "games.revisit" : "games.review", "title",
            prose_text(&course_blurb(revisit)->title), "id", revisit);
}

static void another_round(void *data)
{
    act_practice(data, 0);
}

static void leave_round(void *data)
{
    menu_return(((struct viewer *)data)->screen.app, NULL);
}

/* A round that was set as homework leads back to the rest of the homework. */
void end_practice_round(struct viewer *viewer)
{
    bool set = viewer->lesson.record.is_homework;
    text_overlay_open(
        viewer->screen.app,
        (struct text_overlay){"games.practice", set ? "menu.hints.end" : "games.hints.round",
                              write_score, set ? leave_round : another_round, .data = viewer});
}
