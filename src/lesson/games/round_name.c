#include "lesson/games/round_name.h"

#include "base/number.h"
#include "lesson/games/practice.h"
#include "problems/registry.h"

#include <inttypes.h>

#define COMMAND "practice "
#define PLAIN_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 -+_.,="

static const char *const option_names[] = {[WISH_ALGORITHM] = "--algorithm",
                                           [WISH_ON] = "--on",
                                           [WISH_OFF] = "--off",
                                           [WISH_SET] = "--set"};

const char *round_name(const struct problem *problem, const struct request *request,
                       struct arena *arena)
{
    struct buf name = {0};
    const struct wish *algorithm = request_algorithm(request);
    buf_printf(&name, COMMAND "%s", problem->id);
    if (algorithm)
        buf_printf(&name, " %s %s", option_names[WISH_ALGORITHM], algorithm->name);
    for (int i = 0; i < request->count; i++) {
        const struct wish *wish = &request->wishes[i];
        if (wish->kind == WISH_SET)
            buf_printf(&name, " %s %s=%s", option_names[WISH_SET], wish->name, wish->value);
        else if (wish->kind != WISH_ALGORITHM && i && wish[-1].kind == wish->kind)
            buf_printf(&name, ",%s", wish->name);
        else if (wish->kind != WISH_ALGORITHM)
            buf_printf(&name, " %s %s", option_names[wish->kind], wish->name);
    }
    buf_printf(&name, " --seed %" PRIu64, request->seed);
    const char *kept = arena_text(arena, name.data);
    buf_free(&name);
    return kept;
}

bool round_is_name(const char *name)
{
    return !strncmp(name, COMMAND, strlen(COMMAND)) && strstr(name, " --seed ");
}

bool round_is_of(const char *name, const char *problem)
{
    return round_is_name(name) && !strncmp(name + strlen(COMMAND), problem, strlen(problem)) &&
           name[strlen(COMMAND) + strlen(problem)] == ' ';
}

static bool read_option(const char *option, char *value, struct request *request)
{
    if (!strcmp(option, "--seed"))
        return number_whole(value, &request->seed);
    for (enum wish_kind kind = 0; kind <= WISH_SET; kind++) {
        if (strcmp(option, option_names[kind]) != 0)
            continue;
        for (char *name; (name = text_split(&value, kind == WISH_SET ? "=" : ","));) {
            request_add(request, (struct wish){kind, name, .value = value});
            if (kind == WISH_SET)
                break;
        }
        return true;
    }
    return false;
}

/* Returns NULL unless it is a name that round_name() would write. Always free the request. */
static const struct problem *read_name(const char *name, struct request *request,
                                       struct arena *arena)
{
    if (!round_is_name(name) || name[strspn(name, PLAIN_CHARACTERS)])
        return NULL;
    char *rest = arena_text(arena, name + strlen(COMMAND)), *option, *value;
    const struct problem *problem =
        problem_find(text_split(&rest, " "), NOWHERE, &(struct error){0});
    while ((option = text_split(&rest, " ")))
        if (!(value = text_split(&rest, " ")) || !read_option(option, value, request))
            return NULL;
    return problem && !strcmp(round_name(problem, request, arena), name) ? problem : NULL;
}

struct lesson *round_open(const char *name, struct error *err)
{
    struct arena arena = {0};
    struct request request = {0};
    const struct problem *problem = read_name(name, &request, &arena);
    struct lesson *lesson = problem ? practice_round(problem, &request, request.seed, err) : NULL;
    if (!problem)
        (void)FAIL(err, NOWHERE, "homework.no-round", "name", name);
    request_free(&request);
    arena_free(&arena);
    return lesson;
}

const char *round_title(const char *name, struct arena *arena)
{
    struct request request = {0};
    const struct problem *problem = read_name(name, &request, arena);
    const struct wish *algorithm = request_algorithm(&request);
    if (problem)
        name = arena_text(arena, SAID(algorithm ? "homework.round-under" : "homework.round",
                                      "problem", message(FORMAT("%s.name", problem->id)),
                                      "algorithm", algorithm ? algorithm->name : "", "seed",
                                      FORMAT("%" PRIu64, request.seed)));
    request_free(&request);
    return name;
}
