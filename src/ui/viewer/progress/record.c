#include "ui/viewer/private.h"

#include "lesson/course/questions.h"
#include "lesson/course/task.h"
#include "ui/menu/menu.h"

/* The task that the viewer's progress is kept under, or NULL if none is kept. */
static const char *open_task(const struct viewer *viewer, struct question_list *questions,
                             struct arena *arena)
{
    const struct lesson *lesson = viewer->lesson_run->lesson;
    const char *task = viewer->screen.app->progress ? task_name(lesson, arena) : NULL;
    if (task)
        questions_list(lesson, questions);
    return task;
}

/* Options such as --off change a lesson's answers, so its questions are not those that were set. */
static bool keeps_replies(const struct lesson *lesson)
{
    return lesson->is_practice || (!lesson->overrides.count && !lesson->overrides.seeded);
}

/* Homework always asks who is working. Other work asks only where it could go to someone else. */
static bool must_ask(const struct viewer *viewer, const struct playlist *playlist)
{
    const struct progress *progress = viewer->screen.app->progress;
    bool is_homework = viewer->lesson.record.is_homework;
    int students = progress_students(progress);
    return !progress_knows_student(progress) &&
           (students > 1 || (is_homework && playlist_sets_homework(playlist)) ||
            (students && (is_homework || viewer->lesson_run->lesson->is_practice)));
}

static void recall_replies(struct viewer *viewer, const char *task,
                           const struct question_list *questions)
{
    struct viewer_record *record = &viewer->lesson.record;
    for (int i = 0; i < questions->count; i++) {
        struct reply reply = progress_first_reply(viewer->screen.app->progress, task, questions, i);
        if (reply.kind && !record->replied[questions->at[i].page]) {
            record->replied[questions->at[i].page] = REPLIED_EARLIER;
            grade_count(&record->score, reply.kind);
        }
    }
}

void record_visit(struct viewer *viewer)
{
    struct app *app = viewer->screen.app;
    struct viewer_record *record = &viewer->lesson.record;
    const struct playlist *playlist = menu_playlist(app);
    struct question_list questions;
    struct arena arena = {0};
    const char *task = open_task(viewer, &questions, &arena);
    record->is_homework = task && playlist && playlist_has_task(playlist, task);
    record->needs_student = task && must_ask(viewer, playlist);
    if (task && !record->needs_student) {
        progress_visit(app->progress,
                       (struct visit){task, playlist ? playlist->name : "",
                                      viewer->lesson_run->page, record->is_homework},
                       &questions);
        if (keeps_replies(viewer->lesson_run->lesson))
            recall_replies(viewer, task, &questions);
    }
    arena_free(&arena);
}

static void record_reply(struct viewer *viewer, struct reply reply)
{
    struct viewer_record *record = &viewer->lesson.record;
    int page = viewer->lesson_run->page;
    if (record->replied[page])
        return;
    record->replied[page] = REPLIED_NOW;
    grade_count(&record->score, reply.kind);
    struct question_list questions;
    struct arena arena = {0};
    const char *task = open_task(viewer, &questions, &arena);
    const struct listed_question *question = task ? questions_on_page(&questions, page) : NULL;
    if (question && !record->needs_student && keeps_replies(viewer->lesson_run->lesson))
        progress_reply(viewer->screen.app->progress, task, question->id, reply);
    arena_free(&arena);
}

void record_reveal(struct viewer *viewer)
{
    record_reply(viewer, (struct reply){.kind = REPLY_REVEALED});
}

void record_answer(struct viewer *viewer, bool right, const struct quiz_option *option)
{
    const char *typed = buf_text(&viewer->lesson.question.typed);
    double number; /* 1,200 and 1200.0 are the same answer */
    const char *plain = quiz_read_number(typed, &number) ? FORMAT("%.15g", number) : EXCERPT(typed);
    if (viewer->lesson.record.replied[viewer->lesson_run->page] == REPLIED_EARLIER)
        NOTIFY(viewer, "homework.first-stands");
    record_reply(viewer, (struct reply){right ? REPLY_RIGHT : REPLY_WRONG,
                                        option ? FORMAT("%s", option->text) : plain,
                                        .choice = option ? option->number : 0});
}

void viewer_skip_replied(struct viewer *viewer)
{
    int page = 0, pages = viewer->lesson_run->lesson->page_count;
    while (page < pages && viewer->lesson.record.replied[page])
        page++;
    if (page && page < pages)
        viewer_turn(viewer, page);
}

/* Without a student, the work would be lost or be given to someone else, so the lesson closes. */
static void student_chosen(void *data, bool known)
{
    struct viewer *viewer = data;
    if (known) {
        record_visit(viewer);
        if (viewer->lesson.record.is_homework && viewer->lesson_run->lesson->is_practice)
            viewer_skip_replied(viewer);
        return;
    }
    screen_close(&viewer->screen);
    menu_return(viewer->screen.app, NULL);
}

bool record_ask_student(struct viewer *viewer)
{
    struct app *app = viewer->screen.app;
    bool asks = viewer->lesson.record.needs_student && app->top == &viewer->screen;
    if (asks)
        menu_ask_student(app, (struct student_request){student_chosen, .data = viewer});
    return asks;
}
