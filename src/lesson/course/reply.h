/* reply.h: what a student first did with a question, as progress and hand-ins store it. */
#pragma once
#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

enum reply_kind { REPLY_NONE, REPLY_REVEALED, REPLY_WRONG, REPLY_RIGHT, REPLY_KINDS };

struct reply {
    enum reply_kind kind;
    const char *answer; /* as the student saw or typed it; "" if there is none. Borrowed */
    int choice;         /* the option's `number` in its quiz; 0 if none was chosen */
    int64_t at;         /* see calendar_now(); 0 if it is not known */
};

json_t *reply_json(struct reply reply); /* a new object, which is empty for REPLY_NONE */
/* The result borrows from `object`, which may be NULL. False if it is not a valid reply. */
bool reply_read(const json_t *object, struct reply *reply);

/* A count of replies. A question that was revealed is not among those answered. */
struct grade {
    int right, answered, revealed;
};
void grade_count(struct grade *grade, enum reply_kind kind);
void grade_add(struct grade *sum, struct grade more);
