/* review.h: finds a question that the class missed in the teacher's own copy of its lesson. */
#pragma once
#include "lesson/homework/gradebook.h"

/* Where to look for a lesson's file: in the playlist, which may be NULL, and then in the folders.
 */
struct lesson_places {
    const struct playlist *playlist;
    const char *const *folders; /* ends with NULL */
};

struct review {
    enum review_state {
        REVIEW_FOUND,
        REVIEW_REWORDED, /* `page` has another question about the same place */
        REVIEW_REMOVED,  /* the lesson has no such question now */
        REVIEW_NO_LESSON /* it cannot be opened here, and `page` is the students' */
    } state;
    const char *opens; /* the lesson's id or path, or the round's name */
    int page;          /* from 0 */
    /* In the present language. Each is "" if it is not known. */
    const char *prompt, *right_answer, *wrong_answer;
    int wrong_count; /* how many students gave that wrong answer */
};

/* Its strings are stored in `arena`. It never builds or runs a lesson's programs. */
struct review review_question(const struct gradebook *book, int question,
                              const struct lesson_places *places, struct arena *arena);
