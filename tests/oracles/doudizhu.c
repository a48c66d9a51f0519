/* Tries every part of the hand that holds its lowest card, and asks whether that is a play. */
#include "oracle.h"

enum { KINDS = 15 }; /* 3 .. K, A, 2, and each joker by itself */

static bool is_play(const int *part)
{
    int with[5] = {0}, cards = 0, low = KINDS, high = 0;
    for (int kind = 0; kind < KINDS; kind++)
        if (part[kind]) {
            with[part[kind]]++;
            cards += part[kind];
            low = MIN(low, kind);
            high = kind;
        }
    int kinds = with[1] + with[2] + with[3] + with[4];
    bool straight = high < 12 && high - low + 1 == kinds;
    return kinds == 1 || (kinds == 2 && low == 13) || (with[3] == 1 && kinds == 2 && !with[4]) ||
           (with[4] && cards == 6) || (with[4] && cards == 8 && !with[1]) ||
           (straight && with[1] == kinds && kinds >= 5) ||
           (straight && with[2] == kinds && kinds >= 3) || (straight && with[3] == kinds);
}

/* `code` numbers the parts of the first hand in mixed radix, by `weight`. */
static int fewest(const int *hand, int code, const int *weight, char *known)
{
    if (!code || known[code])
        return known[code];
    int part[KINDS] = {0}, low = 0, best = 99;
    while (!hand[low])
        low++;
    for (int kind = low; kind < KINDS;) {
        for (kind = low; kind < KINDS && ++part[kind] > hand[kind]; kind++)
            part[kind] = 0;
        if (!part[low] || !is_play(part))
            continue;
        int rest[KINDS], rest_code = 0;
        for (int i = 0; i < KINDS; i++) {
            rest[i] = hand[i] - part[i];
            rest_code += rest[i] * weight[i];
        }
        int plays = 1 + fewest(rest, rest_code, weight, known);
        best = MIN(best, plays);
    }
    return known[code] = (char)best;
}

bool oracle_doudizhu(const char *input, const char *answer)
{
    int hands = take_int(&input), n = take_int(&input);
    struct buf truth = {0};
    while (hands--) {
        int hand[KINDS] = {0}, weight[KINDS + 1] = {1};
        for (int i = 0; i < n; i++) {
            int face = take_int(&input), suit = take_int(&input);
            hand[!face ? 12 + suit : face < 3 ? face + 10 : face - 3]++;
        }
        for (int kind = 0; kind < KINDS; kind++)
            weight[kind + 1] = weight[kind] * (hand[kind] + 1);
        char *known = xcalloc((size_t)weight[KINDS], 1);
        buf_printf(&truth, "%d\n", fewest(hand, weight[KINDS] - 1, weight, known));
        free(known);
    }
    return is_text(answer, &truth);
}
