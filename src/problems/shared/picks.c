#include "problems/shared/picks.h"

#include "model/inline_dfs.h"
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

static bool next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    int item = ((const struct partial *)state)->next;
    bool more = next_below(cursor, ((const struct sums *)ctx->in)->items[item].options, move);
    *move = pick_of(item, (int)*move);
    return more;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct partial *s = parent;
    const struct sum_item *item = &((const struct sums *)ctx->in)->items[s->next];
    *(struct partial *)child =
        (struct partial){s->next + 1, s->sum + item->adds[pick_option(move)]};
}

static int prune_child(const struct context *ctx, const void *child)
{
    const struct sums *sums = ctx->in;
    bool over = ((const struct partial *)child)->sum > sums->high;
    return over && rule_on(ctx, sums->over_rule) ? sums->over_rule : NO_RULE;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct sums *sums = ctx->in;
    const struct partial *s = state;
    if (s->next < sums->n)
        return UNFINISHED;
    return s->sum < sums->low || s->sum > sums->high ? FAILED : SOLVED;
}

static double total(const struct context *ctx, const void *state)
{
    return sums_value(ctx->in, ((const struct partial *)state)->sum);
}

DFS_SPECIALISE(fast_loop, sums_model)
const struct model sums_model = {
    .state_size = sizeof(struct partial),
    .next = next,
    .apply = apply,
    .prune_child = prune_child,
    .classify = classify,
    .value = total,
    .fast_loop = fast_loop,
};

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
    int item = picks_of(scene).touched;
    vars_int(vars, "n", sums->n);
    vars_set(vars, "limit", SUM_TEXT(sums, sums_untagged(sums, sums->high)));
    vars_set(vars, "sum", SUM_TEXT(sums, ((const struct partial *)scene->state)->sum));
    vars_set(vars, "item", item < 0 ? "" : ITEM_NAME(sums, item));
    if (!mitm_halves(scene).split)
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
    struct picks picks = {.touched = scene->from ? pick_item(scene->event.move) : -1};
    /* At the end of a count, no single solution is shown. */
    bool counted = scene->event.kind == EVENT_DONE && scene->ctx->setup->goal == GOAL_COUNT;
    for (int i = 0; i < SUMS_MOST; i++)
        picks.options[i] = UNDECIDED;
    for (int i = 0; i < scene->length && !counted; i++)
        picks.options[pick_item(scene->path[i])] = pick_option(scene->path[i]);
    if (mitm_halves(scene).merging >= 0)
        picks.touched = mitm_halves(scene).merging;
    return picks;
}

style_t picks_style(const struct scene *scene, const struct picks *picks, int item)
{
    if (item == picks->touched)
        return style_of_move(scene);
    if (picks->options[item] == UNDECIDED)
        return ON_LIGHT;
    return item >= mitm_halves(scene).middle ? INK_OTHER | ON_OTHER : INK_PATH | ON_PATH;
}

void picks_draw_items(const struct scene *scene, struct picture *picture, const char *marks,
                      int64_t (*value)(const struct sums *sums, int item))
{
    static const char *const captions[] = {"mitm.left-items", "mitm.right-items"};
    const struct sums *sums = scene->ctx->in;
    struct halves halves = mitm_halves(scene);
    const int bounds[] = {0, halves.middle, sums->n};
    struct picks picks = picks_of(scene);
    for (int half = 0; half < COUNT(captions); half++) {
        int first = bounds[half], end = bounds[half + 1];
        if (first == end)
            continue;
        struct chips *chips = picture_chips(picture, end - first, 0);
        if (halves.split)
            picture_caption(picture, message(captions[half]));
        for (int i = first; i < end; i++) {
            int option = picks.options[i];
            int64_t number = value(sums, i); /* a long one is rounded, so that all items fit */
            chips_set(chips, i - first,
                      option == SKIP && i != picks.touched ? INK_GHOST
                                                           : picks_style(scene, &picks, i),
                      FORMAT("%c%s %s", option == UNDECIDED ? ' ' : marks[option],
                             ITEM_NAME(sums, i), number < 100000 ? NUM(number) : BRIEF(number)));
            chips->text_width = MAX(chips->text_width, text_width(chips->items[i - first].text));
        }
        chips->focus = CLAMP(picks.touched - first, 0, end - first - 1);
    }
}

void picks_note_answer(const struct scene *scene, struct picture *picture)
{
    bool counts = ((const struct sums *)scene->ctx->in)->aim != AIM_LARGEST;
    const char *so_far = counts ? GROUPED(scene->outcome->count) : BEST(scene, "-");
    picture_note(picture, scene_is_solved(scene) ? INK_GOOD | BOLD : INK_PLAIN,
                 SAID(FORMAT("%s.so-far", scene->ctx->setup->problem->id), "value", so_far));
}

void picks_draw(const struct scene *scene, struct picture *picture)
{
    const struct sums *sums = scene->ctx->in;
    struct picks picks = picks_of(scene);
    struct bars *bars = picture_bars(picture, 1, (double)sums->high);
    picture_caption(picture, message(FORMAT("%s.bar", scene->ctx->setup->problem->id)));
    for (int i = 0; i < sums->n; i++)
        if (picks.options[i] == TAKE)
            bars_add(bars, 0, (double)picks_weight(sums, i), picks_style(scene, &picks, i),
                     ITEM_NAME(sums, i));
    picks_draw_items(scene, picture, "-+", picks_weight);
    picks_note_answer(scene, picture);
}

int64_t picks_random(struct rng *rng, int size, int64_t largest, struct buf *out)
{
    int64_t sum = 0;
    for (int i = 0; i < size; i++) {
        int64_t number = 1 + (int64_t)(rng_next(rng) % (uint64_t)largest);
        buf_printf(out, "%lld%c", (long long)number, i + 1 < size ? ' ' : '\n');
        sum += number;
    }
    return sum;
}
