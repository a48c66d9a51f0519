/* neighbours.c: builds the neighbour lists. The nearest cities alone would not do, for they may all
 * lie in one cluster, or on one side. So a list has the nearest few in each of four directions. */
#include "problems/tsp/cities.h"

#include <stdlib.h>

enum { QUADRANTS = 4, PER_QUADRANT = 3 };
enum { NEAREST_IN_MATRIX = 8, MOST_IN_MATRIX = 12 };

/* Adds a city to the list of `from`, in its place. A full list loses its farthest. */
static void offer(const struct cities *cities, int from, int to, struct neighbours *list, int room)
{
    int length = (int)distance(cities, from, to), at = list->count;
    while (at && list->items[at - 1].distance > length)
        at--;
    if (at == room)
        return;
    for (int i = 0; i < at; i++)
        if (list->items[i].city == to)
            return;
    list->count = MIN(list->count + 1, room);
    for (int i = list->count - 1; i > at; i--)
        list->items[i] = list->items[i - 1];
    list->items[at] = (struct neighbour){to, length};
}

/* A matrix has no directions. So after the nearest cities, this takes again and again the nearest
 * that is not behind an earlier choice, which means nearer to that choice than to `from`. */
static void list_from_matrix(const struct cities *cities, int from, int *open,
                             struct neighbours *list)
{
    int count = cities->route.n - 1;
    for (int i = 0; i < count; i++) {
        open[i] = (from + 1 + i) % cities->route.n;
        offer(cities, from, open[i], list, NEAREST_IN_MATRIX);
    }
    for (int round = 0; count && round < MOST_IN_MATRIX; round++) {
        int nearest = open[0], kept = 0;
        for (int i = 1; i < count; i++)
            if (distance(cities, from, open[i]) < distance(cities, from, nearest))
                nearest = open[i];
        offer(cities, from, nearest, list, MOST_IN_MATRIX);
        for (int i = 0; i < count; i++)
            if (distance(cities, nearest, open[i]) >= MAX(distance(cities, from, open[i]), 1))
                open[kept++] = open[i];
        count = kept;
    }
}

/* A node of a k-d tree: the least rectangle round some cities. In a leaf, all are at one place. */
struct kd_node {
    struct place low, high;
    int *cities, count;
    struct kd_node *halves; /* NULL in a leaf */
};

/* Fills in the rectangle, and splits it across its longer side. Returns the next unused node. */
static struct kd_node *split(const struct place *places, struct kd_node *node,
                             struct kd_node *unused)
{
    struct place low = places[node->cities[0]], high = low;
    for (int i = 1; i < node->count; i++) {
        struct place at = places[node->cities[i]];
        low = (struct place){MIN(low.x, at.x), MIN(low.y, at.y)};
        high = (struct place){MAX(high.x, at.x), MAX(high.y, at.y)};
    }
    node->low = low;
    node->high = high;
    bool wide = high.x - low.x > high.y - low.y;
    double middle = wide ? (low.x + high.x) / 2 : (low.y + high.y) / 2;
    int before = 0;
    for (int i = 0; i < node->count; i++) {
        int city = node->cities[i];
        if ((wide ? places[city].x : places[city].y) < middle) {
            node->cities[i] = node->cities[before];
            node->cities[before++] = city;
        }
    }
    if (!before)
        return unused;
    node->halves = unused;
    unused[0] = (struct kd_node){.cities = node->cities, .count = before};
    unused[1] = (struct kd_node){.cities = node->cities + before, .count = node->count - before};
    return split(places, &node->halves[1], split(places, &node->halves[0], unused + 2));
}

/* The nearest leaves so far in each quadrant round `centre`, nearest first. */
struct kd_query {
    struct place centre;
    struct kd_found {
        const struct kd_node *leaf;
        double square;
    } found[QUADRANTS][PER_QUADRANT];
};

static double square_to(const struct kd_node *node, struct place from)
{
    return squared_distance(from, (struct place){CLAMP(from.x, node->low.x, node->high.x),
                                                 CLAMP(from.y, node->low.y, node->high.y)});
}

/* `square` is the squared distance to the node. Each half-axis belongs to one quadrant. */
static void visit(const struct kd_node *node, double square, struct kd_query *query)
{
    struct place at = query->centre, low = node->low, high = node->high;
    const bool reaches[QUADRANTS] = {high.x > at.x && high.y >= at.y,
                                     low.x <= at.x && high.y > at.y, low.x < at.x && low.y <= at.y,
                                     high.x >= at.x && low.y < at.y};
    int q = 0;
    while (q < QUADRANTS && !(square < query->found[q][PER_QUADRANT - 1].square && reaches[q]))
        q++;
    if (q == QUADRANTS)
        return;
    if (node->halves) {
        double squares[2] = {square_to(&node->halves[0], at), square_to(&node->halves[1], at)};
        bool nearer = squares[1] < squares[0];
        visit(&node->halves[nearer], squares[nearer], query);
        visit(&node->halves[!nearer], squares[!nearer], query);
        return;
    }
    int i = PER_QUADRANT - 1;
    for (; i && query->found[q][i - 1].square > square; i--)
        query->found[q][i] = query->found[q][i - 1];
    query->found[q][i] = (struct kd_found){node, square};
}

/* Cities at one place would fill each other's lists. So they are taken as a row: each lists the
 * ones beside it, and the cities nearby list the row's two ends. */
static void list_leaf(const struct cities *cities, const struct kd_node *root,
                      const struct kd_node *leaf, struct neighbours *lists)
{
    struct kd_query query = {.centre = leaf->low};
    for (int i = 0; i < QUADRANTS * PER_QUADRANT; i++)
        query.found[i % QUADRANTS][i / QUADRANTS].square = INFINITY;
    visit(root, 0, &query);
    for (int k = 0, count = leaf->count; k < count; k++) {
        int from = leaf->cities[k];
        struct neighbours *list = &lists[from];
        if (k)
            offer(cities, from, leaf->cities[k - 1], list, MOST_NEIGHBOURS);
        if (k + 1 < count)
            offer(cities, from, leaf->cities[k + 1], list, MOST_NEIGHBOURS);
        for (int i = 0; i < QUADRANTS * PER_QUADRANT; i++) {
            const struct kd_node *other = query.found[i % QUADRANTS][i / QUADRANTS].leaf;
            if (other)
                offer(cities, from, other->cities[0], list, MOST_NEIGHBOURS);
            if (other && other->count > 1)
                offer(cities, from, other->cities[other->count - 1], list, MOST_NEIGHBOURS);
        }
    }
}

void cities_find_neighbours(struct cities *cities, struct arena *arena)
{
    int n = cities->route.n, *order = xcalloc((size_t)n, sizeof *order);
    struct neighbours *lists = arena_alloc(arena, (size_t)n, sizeof *lists);
    cities->neighbours = lists;
    if (cities->metric == EXPLICIT) {
        for (int city = 0; city < n; city++)
            list_from_matrix(cities, city, order, &lists[city]);
    } else {
        struct kd_node *root = xcalloc(2 * (size_t)n, sizeof *root);
        for (int city = 0; city < n; city++)
            order[city] = city;
        *root = (struct kd_node){.cities = order, .count = n};
        const struct kd_node *end = split(cities->route.places, root, root + 1);
        for (const struct kd_node *node = root; node < end; node++)
            if (!node->halves)
                list_leaf(cities, root, node, lists);
        free(root);
    }
    free(order);
}
