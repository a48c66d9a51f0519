/* record.h: what the viewer tells the student's progress, and the score of the open lesson. */
#pragma once
#include "lesson/course/reply.h"
#include "lesson/quiz.h"

struct viewer;

/* It is zeroed for each lesson. */
struct viewer_record {
    /* Only the first reply to a page's question counts, even if it was in an earlier sitting. */
    enum { REPLIED_NEVER, REPLIED_NOW, REPLIED_EARLIER } replied[MAX_PAGES];
    struct grade score;
    bool is_homework;
    bool needs_student; /* nothing is recorded until the student has said who they are */
};

void record_visit(struct viewer *viewer);  /* to the open page */
void record_reveal(struct viewer *viewer); /* of its question's answer */
/* With no option, the answer is the number that was typed. */
void record_answer(struct viewer *viewer, bool right, const struct quiz_option *option);

/* Opens the dialog that asks who is working, if it is needed now. Returns true if it did. */
bool record_ask_student(struct viewer *viewer);
