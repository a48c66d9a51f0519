/* rewrite.h: the strings and rules of `rewrite`, and two lower bounds on the steps between
 * two strings. */
#pragma once
#include "model/frontier_model.h"

enum {
    LETTERS = 128,
    WORD = 20,
    MOST_RULES = 6,
    MOST_STEPS = 10,
    LONGEST_STRING = WORD + MOST_STEPS * (WORD - 1)
};

enum { SEEN_STRING = 1, TOO_FAR, LETTER_COUNTS, LARGER, ONE_NODE };

struct word {
    size_t length;
    char text[WORD + 1];
};

/* Each pair is indexed by FORWARD or BACKWARD. The backward search matches rules' right sides. */
struct rewriting {
    struct word ends[SIDES], rules[MOST_RULES][SIDES];
    int rule_count;
    const struct letter_counts *counts;
    struct distances *distances;
};

struct rewrite_state {
    uint8_t length;
    char text[LONGEST_STRING + 1]; /* zero beyond its length */
    uint8_t steps;                 /* from its side's end; not part of the state's identity */
};

struct replacement {
    int side, rule;
    size_t at;
};

static inline move_t encode_replacement(struct replacement r)
{
    return (move_t)r.at << 4 | r.rule << 1 | r.side;
}

static inline struct replacement decode_replacement(move_t move)
{
    return (struct replacement){(int)(move & 1), (int)(move >> 1 & 7), (size_t)move >> 4};
}

/* view.c */
label_fn rewrite_label;
void rewrite_vars(const struct scene *scene, struct template_vars *vars);
void rewrite_draw(const struct scene *scene, struct picture *picture);

/* counts.c */
const struct letter_counts *rewrite_letter_counts(const struct rewriting *rewrite,
                                                  struct arena *arena);
/* Returns the fewest steps between the letter counts of the other side's end and those of `text`,
 * after one use of `rule` unless that is -1. MOST_STEPS + 1 stands for any larger number. */
int rewrite_steps_by_counts(const struct letter_counts *counts, enum side side, const char *text,
                            int rule);
bool rewrite_may_use(const struct letter_counts *counts, int rule); /* false if no solution can */

/* distance.c, which needs `counts`. A price is counted in parts of a step. NEVER is more than any
 * sum of real prices. */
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
