/* plays.c: the rules of the game: the list of plays, and the table for hands with no runs. */
#include "problems/doudizhu/doudizhu.h"

enum { MOST_PLAYS = 4096, SIZES = 4 };

/* Without runs, the fewest plays depend only on how many ranks have 1, 2, 3 and 4 cards. Those four
 * counts index the table. The index before them says whether a group may be split. */
struct finishes {
    uint8_t plays[2][MOST_CARDS + 1][MOST_CARDS / 2 + 1][MOST_CARDS / 3 + 1][MOST_CARDS / 4 + 1];
};

/* How each play, or each split of a group (0 plays), changes the number of groups of each size. */
static const struct change {
    int by[SIZES], plays;
} changes[] = {
    {{-1, 0, 0, 0}, 1},  {{0, -1, 0, 0}, 1},  {{0, 0, -1, 0}, 1},  {{0, 0, 0, -1}, 1},
    {{-1, 0, -1, 0}, 1}, {{0, -1, -1, 0}, 1}, {{-2, 0, 0, -1}, 1}, {{0, -1, 0, -1}, 1},
    {{0, -2, 0, -1}, 1}, {{0, 0, 0, -2}, 1},  {{2, -1, 0, 0}, 0},  {{1, 1, -1, 0}, 0},
    {{1, 0, 1, -1}, 0},  {{0, 2, 0, -1}, 0},
};

int cards_count(cards_t cards)
{
    int count = 0;
    for (int rank = 0; rank < RANKS; rank++)
        count += cards_at(cards, rank);
    return count;
}

int cards_groups(cards_t cards, int size)
{
    int groups = 0;
    for (int rank = 0; rank < JOKER; rank++)
        groups += cards_at(cards, rank) == size;
    return groups;
}

static void add_play(struct hand *hand, cards_t body, cards_t attached, bool run, bool joker_pair)
{
    cards_t cards = body + attached;
    for (int rank = 0; rank < RANKS; rank++)
        if (cards_at(cards, rank) > cards_at(hand->cards, rank))
            return;
    for (int i = 0; i < hand->play_count; i++)
        if (hand->plays[i].cards == cards)
            return;
    hand->plays[hand->play_count++] =
        (struct play){.cards = cards, .body = body, .run = run, .joker_pair = joker_pair};
}

static void add_runs(struct hand *hand)
{
    static const int shortest[] = {[1] = 5, [2] = 3, [3] = 2};
    for (int width = 1; width <= 3; width++)
        for (int low = 0; low <= ACE; low++) {
            cards_t cards = 0;
            for (int high = low; high <= ACE; high++) {
                cards += cards_of(high, width);
                if (high - low + 1 >= shortest[width])
                    add_play(hand, cards, 0, true, false);
            }
        }
}

static void add_groups(struct hand *hand, int rank)
{
    for (int count = 1; count <= 4; count++)
        add_play(hand, cards_of(rank, count), 0, false, false);
    for (int size = 1; size <= 2; size++)
        for (int a = 0; a < RANKS; a++) {
            add_play(hand, cards_of(rank, 3), cards_of(a, size), false, size == 2 && a == JOKER);
            for (int b = a; b < RANKS; b++)
                add_play(hand, cards_of(rank, 4), cards_of(a, size) + cards_of(b, size), false,
                         size == 2 && b == JOKER);
        }
}

void doudizhu_list_plays(struct hand *hand, struct arena *arena)
{
    hand->plays = arena_alloc(arena, MOST_PLAYS, sizeof *hand->plays);
    add_runs(hand);
    for (int rank = 0; rank < RANKS; rank++)
        add_groups(hand, rank);
}

bool doudizhu_allows(const struct context *ctx, cards_t cards, const struct play *play)
{
    return cards_hold(cards, play->cards) && (!play->joker_pair || rule_on(ctx, JOKER_PAIR));
}

static int best_change(const struct finishes *table, bool splits, const int *groups)
{
    int best = groups[0] + groups[1] + groups[2] + groups[3];
    for (int i = 0; i < COUNT(changes); i++) {
        int to[SIZES];
        bool possible = changes[i].plays || splits;
        for (int size = 0; size < SIZES; size++) {
            to[size] = groups[size] + changes[i].by[size];
            possible &= to[size] >= 0;
        }
        if (possible)
            best = MIN(best, changes[i].plays + table->plays[splits][to[0]][to[1]][to[2]][to[3]]);
    }
    return best;
}

/* A split only makes smaller groups, so in this order each entry depends only on earlier ones. */
void doudizhu_fill_table(struct hand *hand, struct arena *arena)
{
    struct finishes *table = hand->finishes = arena_alloc(arena, 1, sizeof *table);
    for (int d = 0; 4 * d <= hand->n; d++)
        for (int c = 0; 4 * d + 3 * c <= hand->n; c++)
            for (int b = 0; 4 * d + 3 * c + 2 * b <= hand->n; b++)
                for (int a = 0; 4 * d + 3 * c + 2 * b + a <= hand->n; a++)
                    for (int splits = 0; splits < 2; splits++)
                        table->plays[splits][a][b][c][d] =
                            (uint8_t)best_change(table, splits, (int[]){a, b, c, d});
}

int doudizhu_finish(const struct context *ctx, cards_t cards)
{
    const struct finishes *table = ((const struct hand *)ctx->in)->finishes;
    int a = cards_groups(cards, 1), b = cards_groups(cards, 2), c = cards_groups(cards, 3);
    int d = cards_groups(cards, 4), jokers = cards_at(cards, JOKER);
    bool splits = !rule_on(ctx, NO_SPLIT);
    int as_singles = table->plays[splits][a + jokers][b][c][d];
    if (jokers < 2)
        return as_singles;
    int together = rule_on(ctx, JOKER_PAIR) ? table->plays[splits][a][b + 1][c][d]
                                            : table->plays[splits][a][b][c][d] + 1;
    return MIN(as_singles, together);
}
