#include "model/request.h"

#include <stdlib.h>

void request_add(struct request *request, struct wish wish)
{
    RESERVE(request->wishes, request->room, request->count + 1);
    request->wishes[request->count++] = wish;
}

void request_append(struct request *request, const struct request *later)
{
    for (int i = 0; i < later->count; i++)
        request_add(request, later->wishes[i]);
    request->core_only |= later->core_only;
    request->seeded |= later->seeded;
    request->seed = later->seeded ? later->seed : request->seed;
    request->max_steps = later->max_steps ? later->max_steps : request->max_steps;
    request->max_memory = later->max_memory ? later->max_memory : request->max_memory;
}

void request_free(struct request *request)
{
    free(request->wishes);
    *request = (struct request){0};
}

struct request request_between(const struct setup *base, const struct setup *setup,
                               struct arena *arena)
{
    struct request request = {0};
    const struct param *params[MAX_PARAMS];
    for (int on = 0; on < 2; on++)
        for (int rule = 1; rule < setup->problem->rule_end; rule++)
            if ((on ? setup->on & ~base->on : base->on & ~setup->on) & RULE(rule))
                request_add(&request, (struct wish){on ? WISH_ON : WISH_OFF,
                                                    .name = setup->problem->rules[rule].id});
    if (setup->goal != base->goal)
        request_add(&request, (struct wish){WISH_SET, "goal", .value = goal_ids[setup->goal]});
    for (int i = 0, count = setup_params(setup, params); i < count; i++)
        if (setup->values[i] != base->values[i]) {
            struct buf value = {0};
            setup_describe_param(setup, i, &value);
            request_add(&request, (struct wish){WISH_SET, params[i]->id,
                                                .value = arena_text(arena, buf_text(&value))});
            buf_free(&value);
        }
    return request;
}

const struct wish *request_algorithm(const struct request *request)
{
    for (int i = request->count; i--;)
        if (request->wishes[i].kind == WISH_ALGORITHM)
            return &request->wishes[i];
    return NULL;
}

static bool apply_wish(const struct wish *wish, struct setup *setup, struct error *err)
{
    if (wish->kind == WISH_ALGORITHM)
        return true;
    if (wish->kind == WISH_SET)
        return setup_set(setup, wish->name, wish->value, wish->pos, err);
    unsigned rules;
    if (!setup_rules_named(setup, wish->name, &rules, wish->pos, err))
        return false;
    setup->on = wish->kind == WISH_ON ? setup->on | rules : setup->on & ~rules;
    return true;
}

bool request_resolve(const struct request *request, const struct problem *problem,
                     const void *instance, struct setup *setup, struct error *err)
{
    const struct wish *named = request_algorithm(request);
    const struct method *method = named ? method_find(problem, named->name, named->pos, err)
                                        : method_usual(problem, instance);
    if (!method)
        return false;
    if (named && !method_suits(method, instance))
        return FAIL(err, named->pos, "errors.unsuited", "algorithm", named->name);
    *setup = setup_new(problem, method);
    return request_apply(request, setup, err);
}

bool request_apply(const struct request *request, struct setup *setup, struct error *err)
{
    if (request->core_only)
        setup_keep_to_core(setup);
    if (request->seeded)
        setup->seed = request->seed;
    if (request->max_steps)
        setup->max_steps = request->max_steps;
    if (request->max_memory)
        setup->max_memory = (size_t)MIN(request->max_memory, SIZE_MAX);
    for (int i = 0; i < request->count; i++)
        if (!apply_wish(&request->wishes[i], setup, err))
            return false;
    return true;
}
