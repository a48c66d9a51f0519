/* order.c: the order in which letters get their digits. */
#include "model/setup.h"
#include "problems/cryptarithm/cryptarithm.h"

#include <math.h>

/* The first letters of an order, and an estimate of the size of their search tree. */
struct plan {
    int order[MOST_LETTERS], count;
    uint32_t given, closed; /* the letters so far, and the columns that they fill */
    double level, nodes;    /* expected nodes at the last depth, and in all */
};

/* Columns with the same equation get the same code. X + Y = X says only that Y is 0 or n - 1. */
static int column_code(const uint8_t *letter)
{
    if (letter[2] == letter[0] || letter[2] == letter[1])
        return -1 - (letter[0] + letter[1] - letter[2]);
    return (MIN(letter[0], letter[1]) * MOST_LETTERS + MAX(letter[0], letter[1])) * MOST_LETTERS +
           letter[2];
}

static void find_same_columns(struct addition *sum)
{
    for (int at = 0; at < sum->n; at++)
        for (int other = 0; other < sum->n; other++)
            sum->same_as[at] |=
                (uint32_t)(column_code(sum->letter[at]) == column_code(sum->letter[other]))
                << other;
}

/* The fraction of assignments that pass the columns which `letter` fills; it adds those to
 * `closed`. A full column passes about 2 in n, and each known carry halves that. */
static double pass_rate(const struct addition *sum, uint32_t given, int letter, uint32_t *closed)
{
    double rate = 1;
    for (uint32_t left = sum->columns_of[letter]; left; left &= left - 1) {
        int column = bits_first(left);
        if (sum->letters_in[column] & ~(given | 1U << letter))
            continue;
        uint32_t known = *closed << 1 | 1U | 2U << sum->n; /* both end carries are known */
        if (!(*closed & sum->same_as[column]))
            rate *= 2.0 / sum->n / (1 << bits_count(known >> column & 5));
        *closed |= 1U << column;
    }
    return rate;
}

static void extend(const struct addition *sum, struct plan *plan, int letter)
{
    plan->level *= (sum->n - plan->count) * pass_rate(sum, plan->given, letter, &plan->closed);
    plan->nodes += plan->level;
    plan->given |= 1U << letter;
    plan->order[plan->count++] = letter;
}

/* The letter that lets the fewest assignments pass. Ties go to the one in the most columns. */
static int strictest_letter(const struct addition *sum, const struct plan *plan)
{
    int strictest = 0;
    double least = INFINITY;
    for (uint64_t left = bits_below(sum->n) & ~plan->given; left; left &= left - 1) {
        int letter = bits_first(left);
        uint32_t closed = plan->closed;
        double rate = pass_rate(sum, plan->given, letter, &closed) /
                      (MOST_LETTERS + bits_count(sum->columns_of[letter]));
        if (rate < least) {
            least = rate;
            strictest = letter;
        }
    }
    return strictest;
}

/* Greedy choice is no use until a column fills, so every set of `opening` letters is tried. */
static void plan_from(const struct addition *sum, struct plan plan, int opening, struct plan *best)
{
    if (opening) {
        for (int letter = plan.count ? plan.order[plan.count - 1] + 1 : 0; letter < sum->n;
             letter++) {
            struct plan longer = plan;
            extend(sum, &longer, letter);
            plan_from(sum, longer, opening - 1, best);
        }
        return;
    }
    while (plan.count < sum->n && plan.nodes < best->nodes)
        extend(sum, &plan, strictest_letter(sum, &plan));
    if (plan.nodes < best->nodes)
        *best = plan;
}

static void order_letters(struct addition *sum, const struct setup *setup)
{
    if (setup->on & RULE(CLOSE_FIRST)) {
        struct plan best = {.nodes = INFINITY};
        find_same_columns(sum);
        for (int opening = 1; opening <= ROWS; opening++)
            plan_from(sum, (struct plan){.level = 1}, opening, &best);
        memcpy(sum->order, best.order, sizeof best.order);
        return;
    }
    int count = 0, cells = setup->on & RULE(LOW_FIRST) ? ROWS * sum->n : 0;
    uint32_t listed = 0;
    for (int i = 0; i < cells + sum->n; i++) {
        int letter = i < cells ? sum->letter[i / ROWS][i % ROWS] : i - cells;
        if (!(listed >> letter & 1))
            sum->order[count++] = letter;
        listed |= 1U << letter;
    }
}

void cryptarithm_order(void *instance, const struct setup *setup, struct arena *arena)
{
    struct addition *sum = instance;
    struct assignment s = {0};
    order_letters(sum, setup);
    for (int count = 1; count <= sum->n; count++) {
        struct stage *stage = &sum->stages[count];
        s.given |= 1U << sum->order[count - 1];
        for (int at = 0; at < sum->n; at++) {
            int blanks = cryptarithm_column(sum, &s, at).blanks;
            stage->full |= (uint32_t)(blanks == 0) << at;
            stage->one_blank |= (uint32_t)(blanks == 1) << at;
        }
        stage->filled = stage->full & ~stage[-1].full;
        /* A filled column gives its carry to the next. Any digit taken may be one that a blank
         * needs. The top column can carry while it still has blanks. */
        stage->changed = stage->filled | (stage->filled << 1 & stage->full) | stage->one_blank |
                         (sum->columns_of[sum->order[count - 1]] & 1U << (sum->n - 1));
    }
}
