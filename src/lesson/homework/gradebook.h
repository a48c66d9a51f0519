/* gradebook.h: the hand-ins of a class for one homework, as students by questions. */
#pragma once
#include "lesson/homework/hand_in.h"

struct graded_question {
    const char *id;
    int task, page; /* the page is as in the latest file that has the question */
    struct grade grade;
};

struct graded_task {
    const char *name, *title;
    int pages, questions; /* as in the latest file; other copies of the lesson may differ */
    int first, count;     /* its range among the gradebook's questions */
};

struct graded_student {
    const struct hand_in *hand_in;
    const char *label; /* the name, with a number if another student has it too */
    int questions;
    struct grade grade;
    bool finished;     /* every page was seen, and every question answered or revealed */
    int64_t worked_at; /* the time of the last reply, or 0 */
};

/* A hand-in that was left out, or that the teacher should look at. */
struct grade_note {
    enum { NOTE_REPEATED, NOTE_OTHER_HOMEWORK, NOTE_SAME_NAME, NOTE_SAME_RECORD } kind;
    const struct hand_in *hand_in, *other; /* `other` is NULL for NOTE_OTHER_HOMEWORK */
};

struct gradebook {
    const char *title;               /* of the homework; "" if none was set */
    struct graded_student *students; /* in order of name */
    struct graded_task *tasks;
    struct graded_question *questions;
    struct grade_note *notes;
    int student_count, task_count, question_count, note_count;
    int tasks_left_out; /* those that were not set, and that few students did */
    size_t task_room, question_room, note_room;
    struct arena arena;
};

/* The homework is the playlist's, or with none, the one that most hand-ins are for. The gradebook
 * borrows both arguments, and may have no students. */
void gradebook_make(struct gradebook *book, const struct hand_in *list,
                    const struct playlist *playlist);
void gradebook_free(struct gradebook *book);

/* These return NULL if the student's file lacks the task, or the question. */
const struct handed_task *gradebook_work(const struct gradebook *book, int student, int task);
const struct reply *gradebook_reply(const struct gradebook *book, int student, int question);

int grade_missed(struct grade grade); /* the wrong answers and the reveals */
/* Stores the indexes of up to `room` questions that were missed, the worst first. Returns how many.
 */
int gradebook_most_missed(const struct gradebook *book, int *questions, int room);
/* Returns how many students gave the question's commonest wrong answer, and sets `*reply` to it. */
int gradebook_commonest_wrong(const struct gradebook *book, int question,
                              const struct reply **reply);
