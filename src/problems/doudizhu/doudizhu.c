/* doudizhu.c: play all the cards of a hand in the fewest plays. State: the cards left and the
 * number of plays. Move: a run (such as 3-7), or finish the hand by a precomputed table. With the
 * table off, a move is any play. Check: 333 555 777 takes 2 plays, and 3 4 555 666 takes 2. */
#include "problems/doudizhu/doudizhu.h"

#include <math.h>

#include "base/order.h"
#include "model/model.h"

enum { MOST_HANDS = 1000 };

static const struct rule rules[] = {
    [TABLE] = {.id = "finish-by-table", .family = MEMO, .reshapes = true},
    [IN_ORDER] = {.id = "in-order", .family = REDUNDANCY},
    [NO_BETTER] = {.id = "no-better", .family = OPTIMALITY},
    [LONG_FIRST] = {.id = "long-first", .family = ORDERING},
    [NO_SPLIT] = {.id = "never-split", .family = MISTAKE},
    [AT_LEAVES] = {.id = "finish-at-leaves", .family = MISTAKE},
    [LONGEST] = {.id = "longest-run-only", .family = MISTAKE},
    [JOKER_PAIR] = {.id = "jokers-pair", .family = MISTAKE},
};

static void parse(struct reader *in, struct input *input)
{
    int hands = read_int(in, "hands", 1, MOST_HANDS), n = read_int(in, "n", 1, MOST_CARDS);
    while (hands-- && !in->failed) {
        struct hand *hand = input_add(input);
        hand->n = n;
        for (int i = 0; i < n && !in->failed; i++) {
            int face = read_int(in, "rank", 0, 13), rank = face ? (face + 10) % 13 : JOKER;
            int most = face ? 4 : 2;
            if (cards_at(hand->cards, rank) == most)
                READER_FAIL(in, "doudizhu.too-many", "most", NUM(most), "rank", NUM(face));
            hand->cards += cards_of(rank, 1);
            read_int(in, "suit", 1, 4);
        }
    }
}

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    struct hand *hand = instance;
    doudizhu_list_plays(hand, arena);
    doudizhu_fill_table(hand, arena);
    double *keys = arena_alloc(arena, (size_t)hand->play_count, sizeof *keys);
    hand->order = arena_alloc(arena, (size_t)hand->play_count, sizeof *hand->order);
    for (int i = 0; i < hand->play_count; i++)
        keys[i] = setup->on & RULE(LONG_FIRST) ? -cards_count(hand->plays[i].cards) : 0;
    order_by(hand->order, keys, hand->play_count);
    for (int place = 0; place < hand->play_count; place++)
        hand->plays[hand->order[place]].place = place;
}

static void root(const struct context *ctx, void *state)
{
    ((struct doudizhu_state *)state)->cards = ((const struct hand *)ctx->in)->cards;
}

/* FINISH is tried first, so that every node gives a complete answer for the bound to use. */
static bool next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    const struct hand *hand = ctx->in;
    for (move_t at; next_below(cursor, hand->play_count + 1, &at);) {
        *move = at ? hand->order[at - 1] : FINISH;
        if (!at ? rule_on(ctx, TABLE)
                : (hand->plays[*move].run || !rule_on(ctx, TABLE)) &&
                      doudizhu_allows(ctx, ((const struct doudizhu_state *)state)->cards,
                                      &hand->plays[*move]))
            return true;
    }
    return false;
}

/* The number of cards in the longest run, or 0 if there is no run. */
static int longest_run(const struct hand *hand, cards_t cards)
{
    int longest = 0;
    for (int i = 0; i < hand->play_count; i++)
        if (hand->plays[i].run && cards_hold(cards, hand->plays[i].cards))
            longest = MAX(longest, cards_count(hand->plays[i].cards));
    return longest;
}

static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    const struct hand *hand = ctx->in;
    const struct doudizhu_state *s = state;
    if (move == FINISH)
        return rule_on(ctx, AT_LEAVES) && longest_run(hand, s->cards) ? AT_LEAVES : NO_RULE;
    const struct play *play = &hand->plays[move];
    if (rule_on(ctx, LONGEST) && play->run &&
        cards_count(play->cards) < longest_run(hand, s->cards))
        return LONGEST;
    /* The order of the plays does not change their number, so one order is enough. */
    return rule_on(ctx, IN_ORDER) && play->place < s->place ? IN_ORDER : NO_RULE;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct play *plays = ((const struct hand *)ctx->in)->plays;
    const struct doudizhu_state *s = parent;
    *(struct doudizhu_state *)child =
        move == FINISH ? (struct doudizhu_state){.plays = s->plays + doudizhu_finish(ctx, s->cards)}
                       : (struct doudizhu_state){s->cards - plays[move].cards, s->plays + 1,
                                                 plays[move].place};
}

static int prune_child(const struct context *ctx, const void *child)
{
    const struct doudizhu_state *s = child;
    return rule_on(ctx, NO_BETTER) && s->plays + (s->cards != 0) >= ctx->best ? NO_BETTER : NO_RULE;
}

static double bound(const struct context *ctx, const void *state, int rule)
{
    return rule == NO_BETTER ? (double)(((const struct doudizhu_state *)state)->cards != 0) : NAN;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    return ((const struct doudizhu_state *)state)->cards ? UNFINISHED : SOLVED;
}

static double value(const struct context *ctx, const void *state)
{
    return ((const struct doudizhu_state *)state)->plays;
}

static const struct model model = {
    .state_size = sizeof(struct doudizhu_state),
    .root = root,
    .next = next,
    .prune_move = prune_move,
    .apply = apply,
    .prune_child = prune_child,
    .classify = classify,
    .value = value,
    .bound = bound,
};

/* Deals from the jokers and a few neighbouring ranks, so that small hands hold runs and groups. */
static void random_input(struct rng *rng, int size, struct buf *out)
{
    int spread = size / 3 + rng_between(rng, 1, 4);
    int ranks = MIN(13, spread), low = rng_between(rng, 0, 13 - ranks);
    int deck[54] = {0}, count = 4 * ranks + 2;
    random_order(rng, deck, count);
    buf_printf(out, "1 %d\n", size);
    for (int i = 0; i < size; i++)
        buf_printf(out, "%d %d\n", deck[i] / 4 == ranks ? 0 : (low + deck[i] / 4 + 2) % 13 + 1,
                   deck[i] % 4 + 1);
}

static void rank(const struct context *ctx, const void *state, struct ranking *ranking)
{
    const struct hand *hand = ctx->in;
    for (move_t cursor = 0, move; next(ctx, state, &cursor, &move);)
        if (move != FINISH)
            ranking_add(ranking, WRITTEN(doudizhu_label, ctx, state, move),
                        cards_count(hand->plays[move].cards), !ranking->count);
}

const struct problem problem_doudizhu = {
    .id = "doudizhu",
    RULES(rules),
    METHODS({{DFS(&model)}}),
    .goal = GOAL_BEST,
    .instance_size = sizeof(struct hand),
    .parse = parse,
    .prepare = prepare,
    .random = random_input,
    .sizes = {1, 8, 23},
    .label = doudizhu_label,
    .vars = doudizhu_vars,
    .draw = doudizhu_draw,
    .rank = rank,
};
