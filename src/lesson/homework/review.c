#include "lesson/homework/review.h"

#include "lesson/course/questions.h"
#include "lesson/course/task.h"
#include "lesson/games/round_name.h"
#include "lesson/lesson_run.h"
#include "platform/file.h"
#include "platform/path.h"

#define POSE_SECONDS 2.0 /* to reach a question's page, and again to count what it quotes */

/* Returns the path of the teacher's copy, or NULL. A student's file chooses `name`, so it may not
 * lead out of the folders, or name a program, which the report's command would then run. */
static const char *find_file(const char *name, const struct lesson_places *places,
                             struct arena *arena)
{
    const struct playlist *playlist = places->playlist;
    for (int i = 0; playlist && playlist_task(playlist, i); i++)
        if (!strcmp(task_shared_name(playlist_task(playlist, i), playlist, arena), name))
            return playlist_task(playlist, i);
    const char *found = NULL;
    bool allowed = course_is_yaml(name) && !path_is_absolute(name) && !strstr(name, "..");
    for (const char *const *folder = places->folders; allowed && *folder && !found; folder++) {
        struct buf path = {0};
        path_join(*folder, name, &path);
        found = file_is_plain(path.data) ? arena_text(arena, path.data) : NULL;
        buf_free(&path);
    }
    return found;
}

/* Returns the only question about the same place that a student who had this one lacks, or NULL. */
static const struct listed_question *find_reworded(const struct gradebook *book, int question,
                                                   const struct question_list *list)
{
    const struct graded_question *graded = &book->questions[question];
    const struct handed_task *old = NULL;
    for (int i = 0; i < book->student_count && !old; i++)
        if (gradebook_reply(book, i, question))
            old = gradebook_work(book, i, graded->task);
    const struct listed_question *found = NULL;
    int count = 0;
    for (int i = 0; i < list->count; i++)
        if (questions_share_place(list->at[i].id, graded->id) &&
            !handed_question(old, list->at[i].id)) {
            found = &list->at[i];
            count++;
        }
    return count == 1 ? found : NULL;
}

/* As one line, without the marks around stressed words. */
static const char *plain_line(const char *text, struct arena *arena)
{
    char *line = arena_text(arena, text), *end = line;
    for (; *text; text++)
        if (!strchr(STRESS_ON STRESS_OFF, *text))
            *end++ = (char)(*text == '\n' ? ' ' : *text);
    while (end > line && end[-1] == ' ')
        end--;
    *end = '\0';
    return line;
}

/* Takes the lesson, and opens the question as the screen would, for its words. */
static void pose(struct lesson *lesson, int choice, struct review *review, struct arena *arena)
{
    struct lesson_run *run = lesson_run_new(lesson);
    run->totals.seconds = POSE_SECONDS;
    lesson_run_turn(run, review->page);
    if (lesson_run_seek(run, POSE_SECONDS) && run->has_quiz) {
        for (lesson_run_say(run); run->totals.waiting; lesson_run_say(run))
            background_wait(run->background);
        review->prompt = plain_line(buf_text(&run->quiz.prompt), arena);
        review->right_answer = plain_line(buf_text(&run->quiz.answer), arena);
        for (int i = 0; i < run->quiz.option_count; i++)
            if (run->quiz.options[i].number == choice)
                review->wrong_answer = plain_line(run->quiz.options[i].text, arena);
    }
    lesson_run_free(run);
}

struct review review_question(const struct gradebook *book, int question,
                              const struct lesson_places *places, struct arena *arena)
{
    const struct graded_question *graded = &book->questions[question];
    const char *name = book->tasks[graded->task].name;
    const char *opens =
        course_ships(name) || round_is_name(name) ? name : find_file(name, places, arena);
    const struct reply *wrong = NULL;
    int wrong_count = gradebook_commonest_wrong(book, question, &wrong);
    struct review review = {REVIEW_NO_LESSON,           name,       graded->page, "", "",
                            wrong ? wrong->answer : "", wrong_count};
    struct error err;
    struct lesson *lesson = opens ? task_begin(opens, &err) : NULL;
    if (!lesson)
        return review;

    struct question_list list;
    questions_list(lesson, &list);
    const struct listed_question *same = questions_find(&list, graded->id),
                                 *found = same ? same : find_reworded(book, question, &list);
    review.opens = opens;
    review.state = same ? REVIEW_FOUND : found ? REVIEW_REWORDED : REVIEW_REMOVED;
    review.page = found ? found->page : review.page;
    if (same && !lesson->programs && (lesson->pages || lesson_finish(lesson, &err)))
        pose(lesson, wrong ? wrong->choice : 0, &review, arena);
    else
        lesson_free(lesson);
    return review;
}
