/* gifts.c: find the heaviest load of gifts that stays within a limit.
 * State: the weight so far. Move: take or skip the next gift (shared/picks.c).
 * Check: 6 5 5 3 under a limit of 10 give 10, which a greedy choice misses. */
#include "base/order.h"
#include "problems/shared/picks.h"
#include "shapes/rods.h"

enum { TOO_HEAVY = 1, EQUAL_SUMS, HEAVY_FIRST };

static const struct rule rules[] = {
    [TOO_HEAVY] = {.id = "too-heavy", .family = FEASIBILITY},
    [EQUAL_SUMS] = {.id = "equal-sums", .family = REDUNDANCY},
    [HEAVY_FIRST] = {.id = "heavy-first", .family = ORDERING},
};

static void parse(struct reader *in, struct input *input)
{
    struct sums *sums = input_add(input);
    *sums = (struct sums){.aim = AIM_LARGEST, .over_rule = TOO_HEAVY, .twins_rule = EQUAL_SUMS};
    sums->high = read_long(in, "limit", 0, UINT32_MAX);
    for (int n = read_int(in, "n", 1, SUMS_MOST); n--;)
        picks_add(sums, input, read_long(in, "weight", 0, UINT32_MAX));
}

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    struct sums *sums = instance, given = *sums;
    double keys[SUMS_MOST];
    int order[SUMS_MOST];
    if (!(setup->on & RULE(HEAVY_FIRST)))
        return;
    for (int i = 0; i < sums->n; i++)
        keys[i] = -(double)picks_weight(sums, i);
    order_by(order, keys, sums->n);
    for (int i = 0; i < sums->n; i++)
        sums->items[i] = given.items[order[i]];
}

static void rank(const struct context *ctx, const void *state, struct ranking *ranking)
{
    const struct sums *sums = ctx->in;
    for (int i = state ? ((const struct partial *)state)->next : 0; i < sums->n; i++)
        ranking_add(ranking, ITEM_NAME(sums, i), (double)picks_weight(sums, i), !ranking->count);
}

static void random_input(struct rng *rng, int size, struct buf *out)
{
    struct buf weights = {0};
    int64_t total = picks_random(rng, size, size < 15 ? 40 : size < 30 ? 9999 : 1 << 28, &weights);
    buf_printf(out, "%lld %d\n%s", (long long)MIN(total / 3 + 1, INT32_MAX), size,
               buf_text(&weights));
    buf_free(&weights);
}

/* The gifts also stand in a row, each as tall as it is heavy, to show the order they are tried in.
 */
static void draw(const struct scene *scene, struct picture *picture)
{
    const struct sums *sums = scene->ctx->in;
    struct picks picks = picks_of(scene);
    picks_draw(scene, picture);
    struct rod *rods = picture_rods(picture, sums->n);
    picture_caption(picture, message("gifts.weights"));
    for (int i = 0; i < sums->n; i++) {
        bool skipped = picks.options[i] == SKIP && i != picks.touched;
        rods[i] = rod_of((double)picks_weight(sums, i),
                         skipped ? INK_GHOST : picks_style(scene, &picks, i), ITEM_NAME(sums, i));
    }
}

const struct problem problem_gifts = {
    .id = "gifts",
    RULES(rules),
    METHODS({
        {MITM},
        {DFS(&sums_model), .omits = RULE(EQUAL_SUMS)},
    }),
    .goal = GOAL_BEST,
    .maximises = true,
    .instance_size = sizeof(struct sums),
    .parse = parse,
    .prepare = prepare,
    .answer = picks_answer,
    .random = random_input,
    .sizes = {1, 11, 46},
    .label = picks_label,
    .vars = picks_vars,
    .draw = draw,
    .rank = rank,
};
