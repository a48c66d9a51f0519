/* chain.c: the search reads the tour and never changes it. A link reverses the front of the path,
 * so the list of those reversals tells where any city would be. */
#include "problems/tsp/chain.h"

#include <stdlib.h>

/* How many tries the first links have. Without chains, a move has as many as a list is long. */
static const int breadths[] = {5, 3, 2};
enum { WIDEST = MOST_NEIGHBOURS };

struct chain_search {
    const struct cities *cities;
    const struct tour *tour;
    bool near_only;
    int most_links;
    int base;
    int origin, direction;    /* where the path begins in the tour; 1 or -1 */
    int reversed[MOST_LINKS]; /* how many cities each link reverses */
    uint16_t joins[MOST_LINKS];
    int64_t best_gain;
    int best_count;
    uint64_t scored;
};

struct link {
    int join, loose; /* the edge between these is taken out */
    int reversed;
    int64_t gain; /* the length taken out minus the length put in */
};

/* A city's rank is its place in the path before the first link, from 0. */
static int rank_of(const struct chain_search *search, int city)
{
    int rank = (tour_position(search->tour, city) - search->origin) * search->direction;
    return rank + (rank < 0 ? search->tour->count : 0);
}

static int city_of(const struct chain_search *search, int rank)
{
    int n = search->tour->count, position = search->origin + rank * search->direction;
    return search->tour->city[position + (position < 0 ? n : position >= n ? -n : 0)];
}

static int after_reversal(int place, int reversed)
{
    return place < reversed ? reversed - 1 - place : place;
}

/* Fills in the link that joins `join`. Returns false if it would put back an edge that the chain
 * took out, or take out one that it put in. */
static bool find_link(const struct chain_search *search, int depth, int loose_rank,
                      struct link *link)
{
    int rank = rank_of(search, link->join), place = rank;
    if (link->join == search->base || abs(rank - loose_rank) <= 1)
        return false;
    for (int i = 0; i < depth; i++)
        place = after_reversal(place, search->reversed[i]);
    link->reversed = place--;
    for (int i = depth; i--;)
        place = after_reversal(place, search->reversed[i]);
    link->loose = city_of(search, place);
    return abs(place - rank) == 1 && link->reversed > 1;
}

/* Lists up to `room` links from the loose end, the one that gains most first. */
static int best_links(struct chain_search *search, int depth, int loose, int64_t gain,
                      struct link *links, int room)
{
    const struct cities *cities = search->cities;
    const struct neighbours *list = &cities->neighbours[loose];
    int count = 0, loose_rank = rank_of(search, loose);
    int end = search->near_only ? list->count : search->tour->count, i = 0;
    for (; i < end; i++) {
        struct link link = {.join = search->near_only ? list->items[i].city : i};
        int64_t added = search->near_only ? list->items[i].distance : distance(cities, loose, i);
        bool too_long = gain - added <= search->best_gain;
        if (too_long && search->near_only)
            break;
        if (too_long || !find_link(search, depth, loose_rank, &link))
            continue;
        link.gain = distance(cities, link.join, link.loose) - added;
        int at = count;
        for (count = MIN(count + 1, room); at && links[at - 1].gain < link.gain; at--)
            links[at] = links[at - 1];
        links[at] = link;
    }
    search->scored += (uint64_t)i;
    return count;
}

/* `gain` is how much shorter the path is than the tour. The first links have a few tries each, and
 * later ones a single try. Once some chain gains, the search only makes that one longer. */
static void extend(struct chain_search *search, int depth, int loose, int64_t gain)
{
    struct link links[WIDEST + 1];
    int breadth = search->most_links == 1 ? WIDEST : depth < COUNT(breadths) ? breadths[depth] : 1;
    int count = best_links(search, depth, loose, gain, links, breadth);
    for (int i = 0; i < count && (!i || !search->best_count); i++) {
        int64_t open = gain + links[i].gain;
        int64_t closed = open - distance(search->cities, links[i].loose, search->base);
        search->reversed[depth] = links[i].reversed;
        search->joins[depth] = (uint16_t)links[i].join;
        if (closed > search->best_gain) {
            search->best_gain = closed;
            search->best_count = depth + 1;
        }
        if (depth + 1 < search->most_links)
            extend(search, depth + 1, links[i].loose, open);
    }
}

uint64_t chain_find(const struct context *ctx, const struct tour *tour, int base,
                    struct chain *chain)
{
    struct chain_search search = {.cities = ctx->in,
                                  .tour = tour,
                                  .near_only = rule_on(ctx, NEIGHBOURS),
                                  .most_links = rule_on(ctx, CHAINS) ? MOST_LINKS : 1,
                                  .base = base};
    chain->base = base;
    for (int direction = 1; direction >= -1 && !search.best_count; direction -= 2) {
        search.direction = direction;
        search.origin = tour_position(tour, base);
        chain->loose = city_of(&search, 1);
        search.origin = tour_position(tour, chain->loose);
        extend(&search, 0, chain->loose, distance(search.cities, base, chain->loose));
    }
    chain->count = search.best_count;
    memcpy(chain->joins, search.joins, (size_t)chain->count * sizeof *chain->joins);
    return search.scored;
}
