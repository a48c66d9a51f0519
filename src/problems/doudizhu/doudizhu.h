/* doudizhu.h: hands of cards, the plays that they allow, and the best finish without runs. */
#pragma once
#include "model/problem.h"

enum { MOST_CARDS = 30 };
enum { ACE = 11, TWO, JOKER, RANKS }; /* rank 0 is the card 3 */
enum { TABLE = 1, IN_ORDER, NO_BETTER, LONG_FIRST, NO_SPLIT, AT_LEAVES, LONGEST, JOKER_PAIR };

/* How many cards there are of each rank, with four bits for each rank. */
typedef uint64_t cards_t;

static inline cards_t cards_of(int rank, int count)
{
    return (cards_t)count << 4 * rank;
}

static inline int cards_at(cards_t cards, int rank)
{
    return (int)(cards >> 4 * rank & 15);
}

/* Whether `cards` includes `part`. A rank with too few loses its top bit in the subtraction. */
static inline bool cards_hold(cards_t cards, cards_t part)
{
    const cards_t spare = UINT64_C(0x8888888888888888);
    return (((cards | spare) - part) & spare) == spare;
}

struct play {
    cards_t cards;
    cards_t body; /* the cards, without those attached to a three or a four */
    bool run;
    bool joker_pair; /* uses the jokers as a pair, which only a mistake allows */
    int place;       /* its position in the order in which plays are tried */
};

struct hand {
    int n;
    cards_t cards;
    struct play *plays; /* every play that the starting hand allows */
    int play_count;
    int *order;
    struct finishes *finishes;
};

struct doudizhu_state {
    cards_t cards;
    int plays;
    int place; /* the `place` of the last play */
};

enum { FINISH = -1 }; /* the move that finishes by the table; other moves index `plays` */

int cards_count(cards_t cards);
int cards_groups(cards_t cards, int size); /* how many ranks have `size` cards, jokers aside */
void doudizhu_list_plays(struct hand *hand, struct arena *arena);
void doudizhu_fill_table(struct hand *hand, struct arena *arena);
bool doudizhu_allows(const struct context *ctx, cards_t cards, const struct play *play);
/* The fewest plays that get rid of `cards` with no run. */
int doudizhu_finish(const struct context *ctx, cards_t cards);

void doudizhu_label(const struct context *ctx, const void *from, move_t move, struct buf *out);
void doudizhu_vars(const struct scene *scene, struct template_vars *vars);
void doudizhu_draw(const struct scene *scene, struct picture *picture);
