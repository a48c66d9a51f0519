/* search.c: the model of `sticks`. The search stops at its first solution, so it comes to a node's
 * later moves only if the earlier ones have failed. The rules about failures are therefore known as
 * soon as the moves are listed. */
#include "model/inline_dfs.h"
#include "model/memo_layout.h"
#include "problems/sticks/sticks.h"

/* The move mask's `barred` sets. If several hold a piece, the cut is counted for the first. */
enum { EARLIER, OVER_GAP, AFTER_FIRST, AFTER_EXACT, SAME_LENGTH, AFTER_ANY };
enum { LAST_WORD = MASK_WORDS - 1 };

static void rounds(const struct context *ctx, int *first, int *last)
{
    const struct sticks *sticks = ctx->in;
    *first = sticks->longest;
    *last = sticks->sum;
}

static void root(const struct context *ctx, void *state)
{
    const struct sticks *sticks = ctx->in;
    struct sticks_state *s = state;
    s->unused = sticks->before[sticks->n];
    s->gap = s->length = ctx->limit;
    s->sticks = (sticks->sum + s->length - 1) / s->length;
    if (rule_on(ctx, REMAINDERS) && !(rule_on(ctx, DIVISOR) && sticks->sum % s->length))
        remainders_start(sticks, s);
}

/* The pieces in one word that may go in this stick next. */
static ALWAYS_INLINE uint64_t candidates(const struct context *ctx, const struct sticks_state *s,
                                         int w, bool must_fit)
{
    const struct sticks *sticks = ctx->in;
    return s->unused.word[w] & ~sticks->before[rule_on(ctx, ONE_ORDER) ? s->from : 0].word[w] &
           ~(must_fit ? by_length(sticks, s->gap)->over.word[w] : 0);
}

/* The bits that come after the first member of a set, a word at a time. */
static ALWAYS_INLINE uint64_t after_first(uint64_t word, uint64_t *passed)
{
    uint64_t after = *passed | (word ^ -word);
    *passed |= -(uint64_t)(word != 0);
    return after;
}

/* The candidates in one word that have an equal one before them, if the pieces are not sorted. */
static uint64_t scattered_twins(const struct context *ctx, const struct sticks_state *s, int w)
{
    const struct sticks *sticks = ctx->in;
    uint64_t twins = 0;
    for (int v = 0; v <= w; v++)
        for (uint64_t left = candidates(ctx, s, v, rule_on(ctx, TOO_LONG)); left;
             left &= left - 1) {
            int piece = 64 * v + bits_first(left) - place_of(sticks, 0);
            twins |= by_length(sticks, sticks->piece[piece])->equal.word[w] &
                     ~sticks->before[piece + 1].word[w];
        }
    return twins;
}

/* The mask starts at word `first` of the sets, which must have no unused piece before it. */
static ALWAYS_INLINE void list_pieces(const struct context *ctx, const struct sticks_state *s,
                                      struct move_mask *mask, int first)
{
    const struct sticks *sticks = ctx->in;
    const struct by_length *gap = by_length(sticks, s->gap);
    uint64_t passed_any = 0, passed_exact = 0, carry = 0;
    mask->base = sticks->first_move + 64 * (move_t)first;
    mask->word[LAST_WORD].todo = 0;
    for (int w = first; w < MASK_WORDS; w++) {
        uint64_t open = candidates(ctx, s, w, rule_on(ctx, TOO_LONG));
        uint64_t *barred = mask->word[w - first].barred;
        mask->word[w - first].todo = s->unused.word[w];
        barred[EARLIER] = sticks->before[s->from].word[w];
        barred[OVER_GAP] = gap->over.word[w];
        barred[AFTER_ANY] = after_first(open, &passed_any);
        barred[AFTER_FIRST] = barred[AFTER_ANY] & -(uint64_t)!s->from;
        barred[AFTER_EXACT] = after_first(open & gap->equal.word[w], &passed_exact);
        barred[SAME_LENGTH] = rule_on(ctx, LONGEST_FIRST) || sticks->sorted
                                  ? (open << 1 | carry) & sticks->repeats.word[w]
                                  : scattered_twins(ctx, s, w);
        carry = open >> 63;
    }
}

static void open_last_word(const struct context *ctx, const void *state, struct move_mask *mask)
{
    list_pieces(ctx, state, mask, LAST_WORD);
}

static void open_gap(const struct context *ctx, const void *state, struct move_mask *mask)
{
    if (((const struct sticks_state *)state)->unused.word[0])
        list_pieces(ctx, state, mask, 0);
    else
        open_last_word(ctx, state, mask);
}

static ALWAYS_INLINE void lay_piece(const struct context *ctx, const struct sticks_state *s,
                                    move_t move, struct sticks_state *next, int first)
{
    const struct sticks *sticks = ctx->in;
    uint64_t place = (uint64_t)(move - sticks->first_move);
    int gap = s->gap - sticks->piece[move], unfinished = -(gap != 0);
    for (int w = 0; w < MASK_WORDS; w++) {
        uint64_t bit = first == LAST_WORD || place / 64 == (uint64_t)w ? BIT(place % 64) : 0;
        next->unused.word[w] = w < first ? 0 : s->unused.word[w] ^ bit;
        if (rule_on(ctx, TWO_FOR_ONE))
            next->added.word[w] = s->from && gap ? s->added.word[w] | bit : 0;
    }
    next->gap = gap | (s->length & ~unfinished);
    next->from = ((int)move + 1) & unfinished;
    next->length = s->length;
    if (rule_on(ctx, CROWDED) || rule_on(ctx, REMAINDERS))
        next->sticks = s->sticks - !gap;
    if (rule_on(ctx, REMAINDERS))
        remainders_add(s, &sticks->remainders[move], next);
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    lay_piece(ctx, parent, move, child, 0);
}

static void apply_in_last_word(const struct context *ctx, const void *parent, move_t move,
                               void *child)
{
    lay_piece(ctx, parent, move, child, LAST_WORD);
}

int sticks_supply(const struct context *ctx, const struct sticks_state *s, int enough)
{
    const struct sticks *sticks = ctx->in;
    int total = 0;
    for (int w = 0; w < MASK_WORDS; w++)
        for (uint64_t left = candidates(ctx, s, w, true); left && total < enough; left &= left - 1)
            total += sticks->piece[64 * w + bits_first(left) - place_of(sticks, 0)];
    return total;
}

/* Among all solutions, take one in which the stick that this one's first piece is in has the fewest
 * pieces. No two of its other pieces add up to a piece of a later stick, or they could swap. */
int sticks_partner(const struct context *ctx, const struct sticks_state *s, int piece)
{
    const struct sticks *sticks = ctx->in;
    const struct piece_set *passed = &sticks->before[rule_on(ctx, ONE_ORDER) ? piece : 0];
    for (int w = 0; w < MASK_WORDS; w++)
        for (uint64_t left = s->added.word[w]; left; left &= left - 1) {
            int partner = 64 * w + bits_first(left) - place_of(sticks, 0);
            int both = sticks->piece[partner] + sticks->piece[piece];
            /* The long piece must be one that cannot still come into this very stick. */
            uint64_t too_long = -(uint64_t)(both > s->gap - sticks->piece[piece]), found = 0;
            for (int v = 0; v < MASK_WORDS; v++)
                found |= s->unused.word[v] & by_length(sticks, both)->equal.word[v] &
                         (passed->word[v] | too_long);
            if (found)
                return partner;
        }
    return -1;
}

static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    return rule_on(ctx, TWO_FOR_ONE) && sticks_partner(ctx, state, (int)move) >= 0 ? TWO_FOR_ONE
                                                                                   : NO_RULE;
}

static bool between_sticks(const struct context *ctx, const void *state)
{
    return !((const struct sticks_state *)state)->from;
}

static int prune_child(const struct context *ctx, const void *child)
{
    const struct sticks_state *s = child;
    if (rule_on(ctx, TOO_LITTLE) && s->from && sticks_supply(ctx, s, s->gap) < s->gap)
        return TOO_LITTLE;
    if (rule_on(ctx, CROWDED) && !s->from) {
        struct crowd crowd = sticks_crowd(ctx->in, s);
        if (crowd.least > crowd.sticks * s->length)
            return CROWDED;
    }
    return rule_on(ctx, REMAINDERS) && s->gap > 0 && remainders_lacking(s) >= 0 ? REMAINDERS
                                                                                : NO_RULE;
}

static int skip_round(const struct context *ctx, const void *root)
{
    bool divides = ((const struct sticks *)ctx->in)->sum % ctx->limit == 0;
    return rule_on(ctx, DIVISOR) && !divides ? DIVISOR : prune_child(ctx, root);
}

/* Between sticks, all that matters is which pieces are left. */
static void key(const struct context *ctx, const void *state, uint64_t *words)
{
    memcpy(words, &((const struct sticks_state *)state)->unused, sizeof(struct piece_set));
}

/* Lists the lengths of the unused pieces. Among a few pieces, each used one leaves a dot in its
 * place, so that the keys line up and equal pieces can be told apart. */
static void name_key(const struct context *ctx, const uint64_t *words, struct buf *out)
{
    enum { FEW = 16 };
    const struct sticks *sticks = ctx->in;
    struct piece_set unused = {{words[0], words[1]}};
    for (int i = 0; i < sticks->n; i++) {
        const char *length = NUM(sticks->piece[i]), *space = out->length ? " " : "";
        if (has_piece(sticks, &unused, i))
            buf_printf(out, "%s%s", space, length);
        else if (sticks->n <= FEW)
            buf_printf(out, "%s%*s·", space, (int)strlen(length) - 1, "");
    }
}

static const struct memo_layout memo_layout = {.name = name_key};

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct sticks_state *s = state;
    if (s->unused.word[0] | s->unused.word[1])
        return UNFINISHED;
    return s->gap == s->length ? SOLVED : FAILED;
}

static double value(const struct context *ctx, const void *state)
{
    return ((const struct sticks_state *)state)->length;
}

#define BARRING_RULES                                                                              \
    {                                                                                              \
        ONE_ORDER, TOO_LONG, FIRST_FAILS, EXACT_FAILS, SKIP_EQUAL, ANY_FAILS                       \
    }
enum { CORE = RULE(TOO_LITTLE) - RULE(DIVISOR) }; /* every rule before the extras */

/* The model as it is under the core rules, for a subtree whose pieces are all in the last word.
 * That allows bulk counting, which is several times faster. */
static const struct model last_word_model = {
    .state_size = sizeof(struct sticks_state),
    .open_mask = open_last_word,
    .mask = {.stateless = true, .rules = BARRING_RULES},
    .apply = apply_in_last_word,
    .classify = classify,
};
DFS_LOOP_WITH(last_word_loop, last_word_model, CORE)
DFS_SPECIALISE(any_loop, sticks_model)

/* Under the core rules every path starts with the first piece. So 65 pieces, which is the judge's
 * limit, fit in one word from depth 1 on. At the root, the engine takes that step itself. */
static void fast_loop(struct dfs *dfs, uint64_t until, int floor)
{
    int outside = ((const struct sticks *)dfs->run.ctx.in)->n - 64, top = MAX(floor, outside);
    bool bulk = dfs->run.ctx.on == CORE && outside <= 1;
    if (bulk && dfs->run.depth >= top)
        last_word_loop(dfs, until, top);
    if (!bulk || (top > floor && dfs->run.depth == top))
        any_loop(dfs, until, floor);
}

const struct model sticks_model = {
    .state_size = sizeof(struct sticks_state),
    .rounds = rounds,
    .skip_round = skip_round,
    .root = root,
    .open_mask = open_gap,
    .mask = {.wide = true, .rules = BARRING_RULES},
    .apply = apply,
    .classify = classify,
    .value = value,
    .prune_move = prune_move,
    .prune_child = prune_child,
    .more_key_words = MASK_WORDS - 1,
    .key = key,
    .has_key = between_sticks,
    .memo_layout = &memo_layout,
    .dominance_rule = SAME_REST,
    .fast_loop = fast_loop,
    .mistakes = RULE(ANY_FAILS),
};
