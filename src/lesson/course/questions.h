/* questions.h: a lesson's questions, each with an id that does not depend on its page's number.
 *
 * An id is two hashes with a hyphen between them. The first is of the place that the question is
 * about: the problem, the board, the algorithm and the page's `goto`. The second is of the question
 * itself: its words, its choices and its answer. So adding pages or rewriting an explanation keeps
 * an id, and rewording a question changes only its second half. Ids are stored in students' files,
 * so the way that they are made must never change. */
#pragma once
#include "lesson/lesson.h"

enum { QUESTION_ID_SIZE = 12 };

struct question_list {
    int pages, count;
    struct listed_question {
        char id[QUESTION_ID_SIZE];
        int page; /* from 0 */
    } at[MAX_PAGES];
};

/* The lesson must have come from YAML. It need only have been begun. */
void questions_list(const struct lesson *lesson, struct question_list *list);

/* These return NULL if there is no such question. */
const struct listed_question *questions_find(const struct question_list *list, const char *id);
const struct listed_question *questions_on_page(const struct question_list *list, int page);

bool questions_share_place(const char *id, const char *other_id);
