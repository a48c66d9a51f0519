/* rewrite.h: the strings and rules of `rewrite`, and a lower bound on the steps between two
 * strings. */
#pragma once
#include "model/frontier_model.h"

enum {
    WORD = 20,
    MOST_RULES = 6,
    MOST_STEPS = 10,
    LONGEST_STRING = WORD + MOST_STEPS * (WORD - 1)
};

struct word {
    size_t length;
    char text[WORD + 1];
};

/* Each pair is indexed by FORWARD or BACKWARD. The backward search matches rules' right sides. */
struct rewriting {
    struct word ends[SIDES], rules[MOST_RULES][SIDES];
    int rule_count;
    struct distances *distances;
};

struct rewrite_state {
    uint8_t length;
    char text[LONGEST_STRING + 1]; /* zero beyond its length */
    uint8_t steps;                 /* from its side's end; not part of the state's identity */
};

/* distance.c. A price is counted in parts of a step. NEVER is more than any sum of real prices. */
enum { STEP_PRICE = 2520, NEVER = 1 << 22 };

struct distances *rewrite_distances(const struct rewriting *rewrite, struct arena *arena);
/* Returns the price of the edits between the other side's end and a string: `s`, with `added` in
 * place of `removed` letters from `at`. It is quick if the last call had the same `s`. */
int rewrite_price_after(struct distances *distances, enum side side, const struct rewrite_state *s,
                        size_t at, size_t removed, const char *added);

/* The cheapest way to line up a string with the end that its side is heading for. */
struct lined_up {
    int count, price;
    struct aligned {
        char letter, target; /* 0 where that string has no letter */
        int price;
    } pairs[LONGEST_STRING + WORD];
};
void rewrite_align(const struct rewriting *rewrite, enum side side, const struct rewrite_state *s,
                   struct lined_up *alignment);
