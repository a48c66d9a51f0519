#include "problems/registry.h"

#define PROBLEM(name) &problem_##name,
const struct problem *const problems[] = {
#include "problems/list.h"
};
const int problem_count = COUNT(problems);

const struct problem *problem_find(const char *id, struct source_pos pos, struct error *err)
{
    struct names names = {.given = id};
    for (int i = 0; i < problem_count; i++)
        if (names_offer(&names, problems[i]->id))
            return problems[i];
    names_fail(&names, "errors.kinds.problem", pos, err);
    return NULL;
}
