#include "problems/registry.h"

#include "base/messages.h"

#include <ctype.h>
#include <string.h>

#define PROBLEM(name) &problem_##name,
const struct problem *const problems[] = {
#include "problems/list.h"
};
const int problem_count = COUNT(problems);

/* Whether `given` spells the text up to `end`, apart from case, spaces and punctuation. */
static bool spells(const char *given, const char *text, const char *end)
{
    for (;; given++, text++) {
        given += strspn(given, " -_");
        text += strspn(text, " ");
        if (text >= end || tolower((unsigned char)*given) != tolower((unsigned char)*text))
            return text >= end && !*given;
    }
}

/* A problem's judges are listed as "Luogu P1784, POJ 3074". The judge's name may be left out. */
static bool has_judge_id(const struct problem *problem, const char *given)
{
    const char *entry = message_find(FORMAT("%s.judge", problem->id));
    for (const char *end; entry && *entry; entry = end + strspn(end, ", ")) {
        const char *number = entry + strcspn(entry, " ,");
        end = entry + strcspn(entry, ",");
        if (number < end && (spells(given, entry, end) || spells(given, number, end)))
            return true;
    }
    return false;
}

const struct problem *problem_find(const char *id, struct source_pos pos, struct error *err)
{
    struct names names = {.given = id};
    for (int i = 0; i < problem_count; i++)
        if (names_offer(&names, problems[i]->id))
            return problems[i];
    for (int i = 0; i < problem_count; i++)
        if (has_judge_id(problems[i], id))
            return problems[i];
    names_fail(&names, "errors.kinds.problem", pos, err);
    return NULL;
}
