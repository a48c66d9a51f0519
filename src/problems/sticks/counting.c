/* counting.c: two arguments that look at all the unfinished sticks at once. */
#include "problems/sticks/sticks.h"

/* Dealing n pieces evenly to m sticks gives n % m of them one piece more than the others. However
 * the pieces are really dealt, the n % m fullest sticks hold at least as many as those do. */
struct crowd sticks_crowd(const struct sticks *sticks, const struct sticks_state *s)
{
    if (s->sticks <= 0)
        return (struct crowd){0};
    int pieces = bits_count(s->unused.word[0]) + bits_count(s->unused.word[1]);
    struct crowd crowd = {.sticks = pieces % s->sticks};
    crowd.pieces = crowd.sticks * (pieces / s->sticks + 1);
    for (int i = 0, taken = 0; taken < crowd.pieces; i++) {
        int piece = sticks->shortest_first[i], unused = has_piece(sticks, &s->unused, piece);
        taken += unused;
        crowd.least += unused * sticks->piece[piece];
    }
    return crowd;
}

struct remainders remainders_of(int length)
{
    struct remainders remainders;
    for (int i = 0; i < DIVISORS; i++) {
        int divisor = divisor_at(i), over = length % divisor;
        remainders.of[i] = (int16_t)over;
        remainders.of[DIVISORS + i] = (int16_t)(over ? divisor - over : 0);
    }
    return remainders;
}

/* The remainders of a stick's pieces add up to the stick's own, or to more by a multiple of the
 * divisor. So the pieces' remainders must add up to at least those of the sticks. */
void remainders_start(const struct sticks *sticks, struct sticks_state *root)
{
    root->whole = root->needed = remainders_of(root->length);
    for (int i = 0; i < COUNT(root->spare.of); i++) {
        int spare = -root->sticks * root->whole.of[i];
        for (int piece = 0; piece < sticks->n; piece++)
            spare += sticks->remainders[piece].of[i];
        root->spare.of[i] = (int16_t)spare;
    }
}

/* A piece that brings more than the stick needs makes it need a whole divisor more. */
void remainders_add(const struct sticks_state *restrict s, const struct remainders *restrict piece,
                    struct sticks_state *restrict next)
{
    static const int16_t divisors[2 * DIVISORS] = {2, 3, 4, 5, 6, 7, 8, 9, 2, 3, 4, 5, 6, 7, 8, 9};
    for (int i = 0; i < COUNT(divisors); i++) {
        int16_t wasted = (int16_t)(divisors[i] & -(piece->of[i] > s->needed.of[i]));
        next->needed.of[i] = (int16_t)(s->needed.of[i] - piece->of[i] + wasted);
        next->spare.of[i] = (int16_t)(s->spare.of[i] - wasted);
    }
    next->whole = s->whole;
    if (!next->from)
        next->needed = s->whole;
}

int remainders_lacking(const struct sticks_state *s)
{
    int16_t signs = 0;
    for (int i = 0; i < COUNT(s->spare.of); i++)
        signs = (int16_t)(signs | s->spare.of[i]);
    for (int i = 0; signs < 0; i++)
        if (s->spare.of[i] < 0)
            return i;
    return -1;
}
