/* quiz.h: a question about a run, with the engine's own answer. */
#pragma once
#include "lesson/lesson.h"

enum { MAX_OPTIONS = 32 };

/* A zeroed quiz is empty. */
struct quiz {
    uint64_t asked_at, revealed_at; /* the steps to show before and after */
    enum event_kind about;          /* the step that an engine's question is about */
    struct buf prompt, because;
    struct buf answer; /* in words */
    int option_count;  /* 0: the answer is a number to type */
    struct quiz_option {
        char text[200];
        bool right;
        uint64_t step; /* that shows why it is wrong, or 0 */
    } options[MAX_OPTIONS];
    double number, tolerance;
};

/* One of the engine's questions, about the next step after `from` that it fits. False if none of
 * the next few thousand does. */
bool quiz_from_engine(struct quiz *quiz, const char *id, const struct run *from);
bool quiz_within(struct quiz *quiz, const char *id, const struct run *from, int steps);
/* The author's own question. False if its text names a fact that is not in `facts`, or its answer
 * is not a number. */
bool quiz_from_author(struct quiz *quiz, const struct ask *ask, const struct template_vars *vars,
                      uint64_t step);
void quiz_free(struct quiz *quiz);

/* The digit that picks an option, or 0: its place, unless the options are digits themselves.
 * Whoever presses 3 among "2", "3" and "4" means the second. */
int quiz_key(const struct quiz *quiz, int option);
/* The same for any array of records that begin with their text. */
int choice_key(const void *records, size_t size, int count, int index);
bool quiz_accepts(const struct quiz *quiz, const char *typed);
