/* coins.h: what the exact search for two equal piles shares with the local one. */
#pragma once
#include "model/local_model.h"
#include "problems/shared/picks.h"

#define ONE_COIN (INT64_C(1) << 40)

struct coins {
    struct sums sums; /* with the blank coin, if there is one, last */
    int n;            /* without it */
    int64_t total;
};

static inline int64_t coin_worth(const struct sums *sums, int coin)
{
    return picks_weight(sums, coin) % ONE_COIN;
}

extern const struct local_model piles_model;
void piles_vars(const struct scene *scene, struct template_vars *vars);
void piles_draw(const struct scene *scene, struct picture *picture);
