#include "problems/shared/picks.h"

#include "base/messages.h"
#include "shapes/bars.h"
#include "shapes/chips.h"

void picks_add(struct sums *sums, struct input *input, int64_t weight)
{
    sums_add(sums, &input->arena, (int64_t[]){[SKIP] = 0, [TAKE] = weight}, 2);
}

int64_t picks_weight(const struct sums *sums, int item)
{
    return sums->items[item].adds[TAKE];
}

const char *picks_name(char out[static FORMAT_SIZE], const struct sums *sums, int item)
{
    int name = sums->items[item].name;
    return sums->n <= 26 ? format_into(out, "%c", 'A' + name) : format_into(out, "#%d", name + 1);
}

void picks_label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_printf(out, "%c%s", pick_option(move) ? '+' : '-', ITEM_NAME(ctx->in, pick_item(move)));
}

void picks_vars(const struct scene *scene, struct template_vars *vars)
{
    const struct sums *sums = scene->ctx->in;
    const struct mitm *mitm = mitm_of(scene->run);
    int item = picks_of(scene).touched;
    vars_int(vars, "n", sums->n);
    vars_set(vars, "limit", SUM_TEXT(sums, sums_untagged(sums, sums->high)));
    vars_set(vars, "sum", SUM_TEXT(sums, ((const struct partial *)scene->state)->sum));
    vars_set(vars, "item", item < 0 ? "" : ITEM_NAME(sums, item));
    if (!mitm)
        vars_set(vars, "whole", GROUPED((uint64_t)sums_ways(sums, 0, sums->n)));
}

void picks_answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    if (((const struct sums *)instance)->aim == AIM_LARGEST) {
        buf_printf(out, "%.0f\n", outcome->value);
        return;
    }
    for (int i = 0; i < outcome->length; i++)
        buf_printf(out, "%s%d", i ? " " : "", pick_option(outcome->path[i]));
    buf_add(out, outcome->found ? "\n" : "-1\n");
}

struct picks picks_of(const struct scene *scene)
{
    const struct mitm *mitm = mitm_of(scene->run);
    struct picks picks = {.touched = scene->from ? pick_item(scene->event.move) : -1};
    /* No one solution stands for a count. */
    bool counted = scene->event.kind == EVENT_DONE && scene->run->setup->goal == GOAL_COUNT;
    for (int i = 0; i < SUMS_MOST; i++)
        picks.options[i] = UNDECIDED;
    for (int i = 0; i < scene->length && !counted; i++)
        picks.options[pick_item(scene->path[i])] = pick_option(scene->path[i]);
    if (mitm && mitm->stage == MITM_MERGE && mitm->merge.ways)
        picks.touched = mitm->merge.item;
    return picks;
}

style_t picks_style(const struct scene *scene, const struct picks *picks, int item)
{
    const struct mitm *mitm = mitm_of(scene->run);
    if (item == picks->touched)
        return style_of_move(scene);
    if (picks->options[item] == UNDECIDED)
        return ON_LIGHT;
    return mitm && item >= mitm->bounds[1] ? INK_OTHER | ON_OTHER : INK_PATH | ON_PATH;
}

/* Long numbers are rounded, so that a contest's items still fit. */
static const char *short_number(char out[static FORMAT_SIZE], int64_t number)
{
    return number < 100000 ? format_into(out, "%lld", (long long)number)
                           : text_brief(out, (double)number);
}

void picks_draw_items(const struct scene *scene, struct picture *picture, const char *marks,
                      int64_t (*value)(const struct sums *sums, int item))
{
    static const char *const captions[] = {"mitm.left-items", "mitm.right-items"};
    const struct sums *sums = scene->ctx->in;
    const struct mitm *mitm = mitm_of(scene->run);
    const int *bounds = mitm ? mitm->bounds : (const int[]){0, sums->n, sums->n};
    struct picks picks = picks_of(scene);
    for (int half = LEFT; half <= RIGHT; half++) {
        int first = bounds[half], end = bounds[half + 1];
        if (first == end)
            continue;
        struct chips *chips = picture_chips(picture, end - first, 0);
        if (mitm)
            picture_caption(picture, message(captions[half]));
        for (int i = first; i < end; i++) {
            int option = picks.options[i];
            char number[FORMAT_SIZE];
            chips_set(chips, i - first,
                      option == SKIP && i != picks.touched ? INK_GHOST
                                                           : picks_style(scene, &picks, i),
                      FORMAT("%c%s %s", option == UNDECIDED ? ' ' : marks[option],
                             ITEM_NAME(sums, i), short_number(number, value(sums, i))));
            chips->text_width = MAX(chips->text_width, text_width(chips->items[i - first].text));
        }
        chips->focus = CLAMP(picks.touched - first, 0, end - first - 1);
    }
}

void picks_note_answer(const struct scene *scene, struct picture *picture)
{
    const struct outcome *outcome = scene->outcome;
    bool counts = ((const struct sums *)scene->ctx->in)->aim != AIM_LARGEST;
    const char *so_far = counts           ? GROUPED(outcome->count)
                         : outcome->found ? REAL(outcome->value)
                                          : "-";
    picture_note(picture, scene_is_solved(scene) ? INK_GOOD | BOLD : INK_PLAIN,
                 SAID(FORMAT("%s.so-far", scene->run->setup->problem->id), "value", so_far));
}

void picks_draw(const struct scene *scene, struct picture *picture)
{
    const struct sums *sums = scene->ctx->in;
    struct picks picks = picks_of(scene);
    struct bars *bars = picture_bars(picture, 1, (double)sums->high);
    picture_caption(picture, message(FORMAT("%s.bar", scene->run->setup->problem->id)));
    for (int i = 0; i < sums->n; i++)
        if (picks.options[i] == TAKE)
            bars_add(bars, 0, (double)picks_weight(sums, i), picks_style(scene, &picks, i),
                     ITEM_NAME(sums, i));
    picks_draw_items(scene, picture, "-+", picks_weight);
    picks_note_answer(scene, picture);
}

int64_t picks_random(struct rng *rng, int size, int64_t largest, struct buf *out)
{
    int64_t total = 0;
    for (int i = 0; i < size; i++) {
        int64_t number = 1 + (int64_t)(rng_next(rng) % (uint64_t)largest);
        buf_printf(out, "%lld%c", (long long)number, i + 1 < size ? ' ' : '\n');
        total += number;
    }
    return total;
}
