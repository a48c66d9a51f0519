/* cryptarithm.c: solve an addition in base n, in which each of the n digits is written as a letter.
 * State: the digits given so far, to the letters in a fixed order. Move: a digit for the next
 * letter, as letter * MOST_LETTERS + digit. Column 0 is the rightmost. */
#include "problems/cryptarithm/cryptarithm.h"

#include "model/inline_dfs.h"

static const struct rule rules[] = {
    [COLUMN] = {.id = "column", .family = FEASIBILITY},
    [CARRY] = {.id = "known-carry", .family = FEASIBILITY},
    [TOP] = {.id = "top-carry", .family = FEASIBILITY},
    [NEEDED] = {.id = "needed-digit", .family = FEASIBILITY},
    [LOW_FIRST] = {.id = "low-first", .family = ORDERING},
    [CLOSE_FIRST] = {.id = "close-columns", .family = ORDERING, .extra = true},
    [CARRY_ZERO] = {.id = "assume-no-carry", .family = MISTAKE},
    [TOP_IGNORED] = {.id = "ignore-top-carry", .family = MISTAKE},
    [NO_LEADING_ZERO] = {.id = "no-leading-zero", .family = MISTAKE},
};

static void parse(struct reader *in, struct input *input)
{
    struct addition *sum = input_add(input);
    char letters[MOST_LETTERS + 1] = {0};
    sum->n = read_int(in, "n", 1, MOST_LETTERS);
    for (int i = 0; i < sum->n; i++)
        letters[i] = (char)('A' + i);
    for (int row = 0; row < ROWS; row++)
        for (int column = sum->n; column--;) {
            int letter = read_char(in, "letter", letters);
            sum->letter[column][row] = (uint8_t)letter;
            sum->letters_in[column] |= 1U << letter;
            sum->columns_of[letter] |= 1U << column;
        }
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct assignment *from = parent;
    struct assignment *s = child;
    int letter = ((const struct addition *)ctx->in)->order[from->count];
    int digit = (int)move - letter * MOST_LETTERS;
    *s = *from;
    s->count++;
    s->last = (uint8_t)letter;
    s->digit[letter] = (uint8_t)digit;
    s->given |= 1U << letter;
    s->used |= 1U << digit;
}

static int wrap(int digit, int n)
{
    return digit < 0 ? digit + n : digit >= n ? digit - n : digit;
}

/* A column whose blanks are known. It has no branch on a digit, as none could be predicted. */
static ALWAYS_INLINE struct sum_column read_column(const struct addition *sum,
                                                   const struct assignment *s, int at, int blanks)
{
    const uint8_t *letter = sum->letter[at];
    struct sum_column column = {
        .digit = {s->digit[letter[0]], s->digit[letter[1]], s->digit[letter[2]]},
        .blanks = blanks,
        .blank_row = !(s->given >> letter[2] & 1) ? 2 : !(s->given >> letter[1] & 1),
        .carry_in = EITHER,
        .carry_out = EITHER};
    if (!blanks) {
        int both = column.digit[0] + column.digit[1];
        int carry = wrap(column.digit[2] - wrap(both, sum->n), sum->n);
        column.carry_in = 1U << carry & EITHER;
        column.carry_out = 1U << (both + carry >= sum->n) | (carry > 1 ? EITHER : 0);
    }
    return column;
}

struct sum_column cryptarithm_column(const struct addition *sum, const struct assignment *s, int at)
{
    int blanks = 0;
    for (int row = 0; row < ROWS; row++)
        blanks += !(s->given >> sum->letter[at][row] & 1);
    return read_column(sum, s, at, blanks);
}

uint32_t cryptarithm_needed(int n, const struct sum_column *column, unsigned carries)
{
    /* A blank's own digit is 0, so this is the blank's digit with no carry, or minus that. */
    int excess = column->digit[0] + column->digit[1] - column->digit[2];
    int sign = column->blank_row == 2 ? 1 : -1;
    return (carries & 1) << wrap(sign * excess, n) | (carries >> 1) << wrap(sign * (excess + 1), n);
}

/* If this letter is the only blank in a column, at most two digits fit: one for each carry. */
static void open_letter(const struct context *ctx, const void *state, struct move_mask *mask)
{
    const struct addition *sum = ctx->in;
    const struct assignment *s = state;
    const struct stage *stage = &sum->stages[s->count];
    uint64_t barred = 0;
    for (uint32_t left = stage->one_blank & stage[1].filled; left; left &= left - 1) {
        struct sum_column column = read_column(sum, s, bits_first(left), 1);
        barred |= ~cryptarithm_needed(sum->n, &column, EITHER);
    }
    mask->base = (move_t)sum->order[s->count] * MOST_LETTERS;
    mask->word[0].todo = bits_below(sum->n) & ~s->used;
    mask->word[0].barred[0] = barred;
}

static ALWAYS_INLINE struct fault fault_in(const struct addition *sum, const struct assignment *s,
                                           uint32_t columns, unsigned on)
{
    const struct stage *stage = &sum->stages[s->count];
    for (uint32_t left = on & RULE(COLUMN) ? stage->filled : 0; left; left &= left - 1)
        if (!read_column(sum, s, bits_first(left), 0).carry_in)
            return (struct fault){COLUMN, bits_first(left), EITHER};
    for (; columns; columns &= columns - 1) {
        int at = bits_first(columns);
        int blanks = stage->full >> at & 1 ? 0 : stage->one_blank >> at & 1 ? 1 : ROWS;
        struct sum_column column = read_column(sum, s, at, blanks);
        unsigned carries = !at                           ? WITHOUT
                           : stage->full >> (at - 1) & 1 ? read_column(sum, s, at - 1, 0).carry_out
                                                         : EITHER;
        if (on & RULE(CARRY) && carries != EITHER && !(column.carry_in & carries))
            return (struct fault){CARRY, at, carries};
        if (on & RULE(CARRY_ZERO) && carries == EITHER && column.carry_in == WITH)
            return (struct fault){CARRY_ZERO, at, WITHOUT};
        if (on & RULE(NEEDED) && blanks == 1 &&
            !(cryptarithm_needed(sum->n, &column, carries) & ~s->used))
            return (struct fault){NEEDED, at, carries};
        if (at == sum->n - 1 && on & RULE(TOP) && !(on & RULE(TOP_IGNORED)) &&
            (column.carry_out == WITH || column.digit[0] + column.digit[1] >= sum->n))
            return (struct fault){TOP, at, carries};
    }
    if (on & RULE(NO_LEADING_ZERO) && sum->letters_in[sum->n - 1] >> s->last & 1 &&
        !s->digit[s->last])
        return (struct fault){NO_LEADING_ZERO, sum->n - 1, EITHER};
    return NO_FAULT;
}

struct fault cryptarithm_fault(const struct context *ctx, const struct assignment *s)
{
    const struct addition *sum = ctx->in;
    return fault_in(sum, s, sum->stages[s->count].changed, ctx->on);
}

/* Checking the carries is enough, once every letter has a digit. */
struct fault cryptarithm_leaf_fault(const struct context *ctx, const struct assignment *s)
{
    const struct addition *sum = ctx->in;
    return fault_in(sum, s, sum->stages[sum->n].full,
                    RULE(CARRY) | RULE(TOP) | (ctx->on & RULE(TOP_IGNORED)));
}

static int prune_child(const struct context *ctx, const void *child)
{
    return cryptarithm_fault(ctx, child).rule;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct assignment *s = state;
    if (s->count < ((const struct addition *)ctx->in)->n)
        return UNFINISHED;
    return cryptarithm_leaf_fault(ctx, s).rule ? FAILED : SOLVED;
}

static const struct model model;
DFS_SPECIALISE(fast_loop, model)
static const struct model model = {
    .state_size = sizeof(struct assignment),
    .open_mask = open_letter,
    .mask = {.rules = {COLUMN}},
    .apply = apply,
    .prune_child = prune_child,
    .classify = classify,
    .fast_loop = fast_loop,
};

static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    const struct assignment *s = outcome->state;
    int n = ((const struct addition *)instance)->n;
    for (int letter = 0; letter < n; letter++)
        buf_printf(out, "%d%c", s->digit[letter], letter + 1 < n ? ' ' : '\n');
}

/* Makes a correct addition in which every digit occurs, and writes it in shuffled letters. */
static void random_input(struct rng *rng, int n, struct buf *out)
{
    char words[ROWS][MOST_LETTERS + 1] = {0};
    int letter_of[MOST_LETTERS] = {0}, carry = 0;
    random_order(rng, letter_of, n);
    for (uint64_t seen = 0; carry || seen != bits_below(n);) {
        seen = 0;
        carry = 0;
        for (int at = n; at--;) {
            int digit[ROWS] = {rng_between(rng, 0, n - 1)};
            digit[1] = rng_between(rng, 0, n - 1);
            digit[2] = (digit[0] + digit[1] + carry) % n;
            carry = digit[0] + digit[1] + carry >= n;
            for (int row = 0; row < ROWS; row++) {
                words[row][at] = (char)('A' + letter_of[digit[row]]);
                seen |= BIT(digit[row]);
            }
        }
    }
    buf_printf(out, "%d\n%s\n%s\n%s\n", n, words[0], words[1], words[2]);
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_printf(out, "%c=%d", (char)('A' + move / MOST_LETTERS), (int)(move % MOST_LETTERS));
}

const struct problem problem_cryptarithm = {
    .id = "cryptarithm",
    RULES(rules),
    METHODS({{DFS(&model)}}),
    .goal = GOAL_FIRST,
    .countable = true,
    .instance_size = sizeof(struct addition),
    .parse = parse,
    .prepare = cryptarithm_order,
    .answer = answer,
    .no_answer = "-1",
    .random = random_input,
    .sizes = {1, 7, MOST_LETTERS},
    .label = label,
    .vars = cryptarithm_vars,
    .draw = cryptarithm_draw,
};
