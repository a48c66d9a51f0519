#include "analysis/growth.h"

#include <stdlib.h>

static bool make_input(struct input *input, const struct setup *setup, int size)
{
    struct buf text = {0};
    setup->problem->random(&(struct rng){setup->seed}, size, &text);
    bool ok = input_parse(input, setup->problem, buf_text(&text), text.length, NOWHERE,
                          &(struct error){0}) &&
              method_suits(setup->method, input->instances[0]);
    if (!ok)
        input_free(input);
    buf_free(&text);
    return ok;
}

/* This runs in the background, since the largest inputs take many frames' time to make. */
static void make_inputs(void *data)
{
    struct growth *growth = data;
    const struct setup *base = &growth->base;
    int least = MAX(base->problem->sizes.least, 1), span = base->problem->sizes.most - least;
    int points = MIN(span + 1, GROWTH_SIZES);
    for (int i = 0; i < points; i++) {
        int size = least + (int)((int64_t)span * i / MAX(points - 1, 1));
        if (make_input(&growth->inputs[growth->size_count], base, size))
            growth->sizes[growth->size_count++] = size;
    }
}

struct growth *growth_new(const struct setup *base, const int *rules, int count,
                          enum background_kind kind, double seconds)
{
    struct growth *growth = xcalloc(1, sizeof *growth);
    struct scores scores = {0};
    growth->base = *base;
    scores_add_rules(&scores, base, rules, count);
    for (int i = 0; i < scores.count && scores.rows[i].kind <= SCORE_WITHOUT; i++)
        growth->curves[growth->curve_count++].score = scores.rows[i];
    scores_free(&scores);
    growth->kind = kind;
    growth->seconds = seconds;
    growth->background = background_new();
    return growth;
}

void growth_free(struct growth *growth)
{
    if (!growth)
        return;
    background_free(growth->background);
    for (int i = 0; i < growth->size_count; i++)
        input_free(&growth->inputs[i]);
    free(growth);
}

static void extend(struct growth *growth, struct curve *curve)
{
    while (curve->passed < growth->size_count) {
        struct background_result result = background_ask(
            growth->background, growth->kind, &curve->score.setup,
            growth->inputs[curve->passed].instances, 1, FOR_SECONDS(growth->seconds));
        if (!result.over)
            return;
        curve->too_slow = result.solved->status == RUN_OUT_OF_STEPS;
        if (result.solved->status != RUN_COMPLETE)
            break;
        curve->nodes[curve->passed++] = result.nodes;
    }
    curve->over = true;
}

bool growth_update(struct growth *growth)
{
    background_poll(growth->background);
    growth->ready = background_call(growth->background, make_inputs, growth);
    bool going = !growth->ready;
    for (int i = 0; growth->ready && i < growth->curve_count; i++) {
        extend(growth, &growth->curves[i]);
        going |= !growth->curves[i].over;
    }
    return going;
}
