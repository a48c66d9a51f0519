#include "lesson/course/reply.h"

#include "base/mem.h"

#include <string.h>

enum { MOST_CHOICE = 1000 };

static const char *const marks[REPLY_KINDS] = {"", "revealed", "wrong", "right"};

json_t *reply_json(struct reply reply)
{
    json_t *object = json_object();
    if (reply.kind)
        json_object_set_new(object, "mark", json_string(marks[reply.kind]));
    if (reply.answer && *reply.answer)
        json_object_set_new(object, "answer", json_string(reply.answer));
    if (reply.choice)
        json_object_set_new(object, "choice", json_integer(reply.choice));
    if (reply.at)
        json_object_set_new(object, "at", json_integer(reply.at));
    return object;
}

bool reply_read(const json_t *object, struct reply *reply)
{
    const char *mark = "", *answer = "";
    json_int_t choice = 0, at = 0;
    *reply = (struct reply){.answer = ""};
    if (json_unpack((json_t *)object, "{s?s s?s s?I s?I}", "mark", &mark, "answer", &answer,
                    "choice", &choice, "at", &at))
        return false;
    for (enum reply_kind kind = 0; kind < REPLY_KINDS; kind++)
        if (!strcmp(mark, marks[kind])) {
            *reply = (struct reply){kind, answer, (int)CLAMP(choice, 0, MOST_CHOICE), at};
            return true;
        }
    return false;
}

void grade_count(struct grade *grade, enum reply_kind kind)
{
    grade_add(grade,
              (struct grade){kind == REPLY_RIGHT, kind >= REPLY_WRONG, kind == REPLY_REVEALED});
}

void grade_add(struct grade *sum, struct grade more)
{
    sum->right += more.right;
    sum->answered += more.answered;
    sum->revealed += more.revealed;
}
