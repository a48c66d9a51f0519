/* cryptarithm.c: solve an addition in base n, in which each of the n digits is written as a letter.
 * State: the digits given so far, to the letters in a fixed order. Move: a digit for the next
 * letter, as letter * MOST_LETTERS + digit. Column 0 is the rightmost. */
#include "problems/cryptarithm/cryptarithm.h"

#include "model/model.h"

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

/* If this letter is the only blank in a column, at most two digits fit: one for each carry. */
static void open_letter(const struct context *ctx, const void *state, struct move_mask *mask)
{
    const struct addition *sum = ctx->in;
    const struct assignment *s = state;
    int letter = sum->order[bits_count(s->given)];
    mask->base = (move_t)letter * MOST_LETTERS;
    mask->word[0].todo = bits_below(sum->n) & ~s->used;
    mask->word[0].barred[0] = 0;
    for (uint32_t left = sum->columns_of[letter]; left; left &= left - 1) {
        struct sum_column column = cryptarithm_column(sum, s, bits_first(left));
        if (column.blanks == 1)
            mask->word[0].barred[0] |= ~cryptarithm_needed(sum->n, &column, EITHER);
    }
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    struct assignment *s = child;
    *s = *(const struct assignment *)parent;
    s->last = (uint8_t)(move / MOST_LETTERS);
    s->digit[s->last] = (uint8_t)(move % MOST_LETTERS);
    s->given |= 1U << s->last;
    s->used |= 1U << s->digit[s->last];
}

static int wrap(int digit, int n)
{
    return digit < 0 ? digit + n : digit >= n ? digit - n : digit;
}

struct sum_column cryptarithm_column(const struct addition *sum, const struct assignment *s, int at)
{
    struct sum_column column = {.carry_in = EITHER, .carry_out = EITHER};
    for (int row = 0; row < ROWS; row++) {
        int letter = sum->letter[at][row];
        column.digit[row] = s->digit[letter];
        if (!(s->given >> letter & 1)) {
            column.blanks++;
            column.blank_row = row;
        }
    }
    int both = column.digit[0] + column.digit[1];
    int carry = wrap(column.digit[2] - wrap(both, sum->n), sum->n);
    if (!column.blanks) {
        column.carry_in = carry > 1 ? 0 : 1U << carry;
        column.carry_out = carry > 1 ? EITHER : 1U << (both + carry >= sum->n);
    }
    return column;
}

uint32_t cryptarithm_needed(int n, const struct sum_column *column, unsigned carries)
{
    const int *digit = column->digit;
    uint32_t needed = 0;
    for (int carry = 0; carry < 2; carry++) {
        int value = column->blank_row == 2 ? digit[0] + digit[1] + carry
                                           : digit[2] - digit[1 - column->blank_row] - carry;
        needed |= (carries >> carry & 1) << wrap(value, n);
    }
    return needed;
}

struct fault cryptarithm_fault(const struct addition *sum, const struct assignment *s, unsigned on)
{
    /* Only a column that holds the last letter given can have just become full. */
    for (uint32_t left = on & RULE(COLUMN) ? sum->columns_of[s->last] : 0; left; left &= left - 1) {
        int at = bits_first(left);
        if (!(sum->letters_in[at] & ~s->given) && !cryptarithm_column(sum, s, at).carry_in)
            return (struct fault){COLUMN, at, EITHER};
    }
    unsigned carries = WITHOUT;
    for (int at = 0; at < sum->n; at++) {
        struct sum_column column = cryptarithm_column(sum, s, at);
        if (on & RULE(CARRY) && carries != EITHER && !(column.carry_in & carries))
            return (struct fault){CARRY, at, carries};
        if (on & RULE(CARRY_ZERO) && carries == EITHER && column.carry_in == WITH)
            return (struct fault){CARRY_ZERO, at, WITHOUT};
        if (on & RULE(NEEDED) && column.blanks == 1 &&
            !(cryptarithm_needed(sum->n, &column, carries) & ~s->used))
            return (struct fault){NEEDED, at, carries};
        if (at == sum->n - 1 && on & RULE(TOP) && !(on & RULE(TOP_IGNORED)) &&
            (column.carry_out == WITH || column.digit[0] + column.digit[1] >= sum->n))
            return (struct fault){TOP, at, carries};
        carries = column.carry_out;
    }
    if (on & RULE(NO_LEADING_ZERO) && sum->letters_in[sum->n - 1] >> s->last & 1 &&
        !s->digit[s->last])
        return (struct fault){NO_LEADING_ZERO, sum->n - 1, EITHER};
    return (struct fault){NO_RULE, -1, EITHER};
}

static int prune_child(const struct context *ctx, const void *child)
{
    return cryptarithm_fault(ctx->in, child, ctx->on).rule;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct addition *sum = ctx->in;
    if (bits_count(((const struct assignment *)state)->given) < sum->n)
        return UNFINISHED;
    return cryptarithm_fault(sum, state, leaf_rules(ctx)).rule ? FAILED : SOLVED;
}

static const struct model model = {
    .state_size = sizeof(struct assignment),
    .open_mask = open_letter,
    .mask = {.rules = {COLUMN}},
    .apply = apply,
    .prune_child = prune_child,
    .classify = classify,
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
