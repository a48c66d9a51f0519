/* quiz.h: a question about a run, with the engine's own answer. */
#pragma once
#include "lesson/lesson.h"

enum { MAX_OPTIONS = 32 };

/* A zeroed quiz is empty. */
struct quiz {
    uint64_t asked_at, revealed_at; /* the steps to show before and after the answer */
    enum event_kind about;          /* the kind of step that an engine's question is about */
    int rule;                       /* the rule that made that step, if it is a cut */
    struct buf prompt, because;
    struct buf correction; /* it explains a wrong answer, if nothing else does */
    struct buf answer;     /* the right answer, as text */
    int option_count;      /* 0: the answer is a number to type */
    struct quiz_option {
        char text[200];
        bool right;
        int number;         /* from 1; unlike its position, this is the same in both languages */
        uint64_t step;      /* the step that shows why it is wrong, or 0 */
        struct buf because; /* if it is not empty, it replaces the quiz's own for this option */
    } options[MAX_OPTIONS];
    double number, tolerance;
};

/* The values that a template may use at the run's step. The caller frees them. */
struct template_vars vars_at(const struct run *run);

/* Makes the engine's question `id` about the first step after `from` that suits it, or for a
 * question about a step already made, from `from` on. Fails if there is none in the next 20,000
 * steps, or for quiz_within(), in the next `steps`. */
bool quiz_from_engine(struct quiz *quiz, const char *id, const struct run *from);
bool quiz_within(struct quiz *quiz, const char *id, const struct run *from, int steps);
/* Makes the author's own question. Fails if its text uses a name that is not in `vars`, or if its
 * answer is not a number. */
bool quiz_from_author(struct quiz *quiz, const struct ask *ask, const struct template_vars *vars,
                      uint64_t step);
void quiz_free(struct quiz *quiz);

/* The digit key that picks an option, or 0. It is the option's position, unless all the options are
 * digits themselves: among "2", "3" and "4", the key 3 picks "3". */
int quiz_key(const struct quiz *quiz, int option);
/* The same for any array of records that begin with their text. */
int choice_key(const void *records, size_t size, int count, int index);
bool quiz_accepts(const struct quiz *quiz, const char *typed);
bool quiz_read_number(const char *text, double *number); /* as quiz_accepts() reads it */

enum { NO_CHOICE = -1 };
/* Writes the verdict on an option, or if the quiz has none, on a typed number. With NO_CHOICE and
 * nothing typed, it only explains the answer. */
void quiz_verdict(const struct quiz *quiz, int choice, const char *typed, struct buf *out);
