/* balanced_subsets.c: count the sets of cows that can be split into two groups of equal yield.
 * State: a sum, which is the difference between the groups, with the set of cows in its low bits.
 * Move: leave the next cow out, or put it in one group or the other.
 * Check: 1 1 1 1 has 7 such sets, though they split in 9 ways. */
#include "problems/shared/picks.h"
#include "shapes/bars.h"

enum { MOST = 22, LARGEST = 100000000 };
enum { EQUAL_SUMS = 1, COUNT_SPLITS };
enum { OUT, PLUS, MINUS, OPTIONS };
static const char marks[] = "/+-";

static const struct rule rules[] = {
    [EQUAL_SUMS] = {.id = "equal-sums", .family = REDUNDANCY},
    [COUNT_SPLITS] = {.id = "m6-count-splits", .family = MISTAKE},
};

static int64_t yield_of(const struct sums *sums, int cow)
{
    return sums->items[cow].adds[PLUS] >> sums->tag_bits;
}

static void write_set(const struct sums *sums, int64_t sum, struct buf *out)
{
    for (int cow = 0; cow < sums->n; cow++)
        if ((uint64_t)sum & BIT(cow))
            buf_printf(out, "%c", 'A' + cow);
}

static void show(const struct sums *sums, int64_t sum, char out[static FORMAT_SIZE])
{
    const char *set = WRITTEN(write_set, sums, sum);
    format_into(out, *set ? "%lld(%s)" : "%lld%s", (long long)(sum >> sums->tag_bits), set);
}

static void parse(struct reader *in, struct input *input)
{
    struct sums *sums = input_add(input);
    int n = read_int(in, "n", 1, MOST);
    *sums = (struct sums){.aim = AIM_DISTINCT,
                          .high = (int64_t)bits_below(n),
                          .tag_bits = n,
                          .twins_rule = EQUAL_SUMS,
                          .splits_rule = COUNT_SPLITS,
                          .show = show};
    for (int cow = 0; cow < n; cow++) {
        int64_t milk = read_long(in, "yield", 1, LARGEST) << n, tag = (int64_t)BIT(cow);
        sums_add(sums, &input->arena, (int64_t[]){[PLUS] = tag + milk, [MINUS] = tag - milk},
                 OPTIONS);
    }
}

static void random_input(struct rng *rng, int size, struct buf *out)
{
    buf_printf(out, "%d\n", size);
    picks_random(rng, size, size < 12 ? 9 : 100000, out);
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_printf(out, "%c%s", marks[pick_option(move)], ITEM_NAME(ctx->in, pick_item(move)));
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    picks_vars(scene, vars);
    vars_set(vars, "set",
             WRITTEN(write_set, scene->ctx->in, ((const struct partial *)scene->state)->sum));
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct sums *sums = scene->ctx->in;
    struct picks picks = picks_of(scene);
    double all = 0, milk[OPTIONS] = {0};
    for (int cow = 0; cow < sums->n; cow++) {
        all += (double)yield_of(sums, cow);
        milk[MAX(picks.options[cow], OUT)] += (double)yield_of(sums, cow);
    }
    struct bars *sides = picture_bars(picture, 2, MAX(milk[PLUS], milk[MINUS]));
    sides->widest = all;
    picture_caption(picture, message("balanced-subsets.sides"));
    for (int cow = 0; cow < sums->n; cow++)
        if (picks.options[cow] > OUT)
            bars_add(sides, picks.options[cow] - PLUS, (double)yield_of(sums, cow),
                     picks_style(scene, &picks, cow), ITEM_NAME(sums, cow));
    picks_draw_items(scene, picture, marks, yield_of);
    picks_note_answer(scene, picture);
}

const struct problem problem_balanced_subsets = {
    .id = "balanced-subsets",
    RULES(rules),
    METHODS({{MITM, .params = mitm_with_hash}}),
    .goal = GOAL_COUNT,
    .instance_size = sizeof(struct sums),
    .parse = parse,
    .answer = picks_answer,
    .random = random_input,
    .sizes = {1, 8, 20},
    .label = label,
    .vars = vars,
    .draw = draw,
};
