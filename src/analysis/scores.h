/* scores.h: the rows of a scoreboard: one input under many setups. */
#pragma once
#include "model/setup.h"

enum score_kind {
    SCORE_ALL,
    SCORE_NONE,
    SCORE_WITHOUT, /* all but one rule */
    SCORE_ONLY,
    SCORE_ADDED,  /* this rule, and those listed before it */
    SCORE_METHOD, /* an algorithm, with its usual switches */
    SCORE_CHOICE, /* ... and another value of one of its named parameters */
};

struct score {
    enum score_kind kind;
    struct setup setup;
    int which;  /* the rule; for SCORE_CHOICE, the parameter */
    int number; /* the rule's place among those that are varied, from 1; 0 if it has no rule */
};

/* It owns its rows. A zeroed one is empty. */
struct scores {
    struct score *rows;
    int count;
    size_t room;
};

/* Adds rows that vary `rules`, in the order given. The other switches stay as `base` has them. */
void scores_add_rules(struct scores *scores, const struct setup *base, const int *rules, int count);
/* Adds every algorithm that suits all the instances, and the variants of the one that `base`
 * uses. */
enum {
    METHODS_CORE = 1,     /* with the extra switches off, as in a lesson */
    METHODS_VARIANTS = 2, /* the variants of the other algorithms too */
};
void scores_add_methods(struct scores *scores, const struct setup *base, void *const *instances,
                        int count, unsigned flags);
void scores_free(struct scores *scores);

/* Appends the row's label. It gives algorithms and parameters by their ids. */
void score_label(const struct score *score, struct buf *out);
/* Appends how `changed` differs from `base`, in a few words. */
void describe_difference(const struct setup *base, const struct setup *changed, struct buf *out);
/* Returns `base` under another of its problem's algorithms, with the same goal, seed and
 * budgets. */
struct setup setup_under(const struct setup *base, const struct method *method, bool core);
