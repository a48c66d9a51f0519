/* place.c: puts the vertices on a grid by simulated annealing, so that edges are short and
 * straight, few of them cross, and the whole fits a small screen. All of it is in whole numbers, so
 * every machine draws the same map. */
#include "shapes/network/plan.h"

#include <stdlib.h>

enum { EMPTY = -1, SMALL_WIDTH = 46, SMALL_ROWS = 8 }; /* the pane's room at 80x24 */
enum { STEP_COST = 7, BEND_COST = 8, DETOUR_COST = 18, CROSSING_COST = 26, OVER_WIDTH_COST = 9 };
enum { MOVES_PER_VERTEX = 600, HOT = 45, WARM = 28 };

struct placement {
    const struct network *network;
    struct size grid;
    int room; /* the width to keep within */
    int widths[NETWORK_VERTICES];
    uint8_t labels[NETWORK_VERTICES][NETWORK_VERTICES]; /* label width for each pair of vertices */
    struct point slots[NETWORK_VERTICES];
    int16_t vertex_at[MOST_SLOTS][MOST_SLOTS]; /* the vertex in each slot, by row and column */
};

static void set_up(struct placement *p, const struct network *network, const struct point *slots)
{
    memset(p->vertex_at, EMPTY, sizeof p->vertex_at);
    p->network = network;
    for (int v = 0; v < network->vertex_count; v++) {
        p->slots[v] = slots[v];
        p->vertex_at[slots[v].y][slots[v].x] = (int16_t)v;
        p->grid =
            (struct size){MAX(p->grid.width, slots[v].x + 1), MAX(p->grid.height, slots[v].y + 1)};
    }
    for (const struct link *link = network->links; link < network->links + network->link_count;
         link++) {
        int width = MAX(p->labels[link->from][link->to], text_width(link->label));
        p->labels[link->from][link->to] = p->labels[link->to][link->from] = (uint8_t)width;
    }
}

/* Sets the middle of each column, as far left as the names allow. Returns the total width. */
static int pack_columns(const struct placement *p, int gap, int *middles)
{
    int last[MOST_SLOTS], ends[MOST_SLOTS] = {0}, width = 0, least = 0;
    memset(last, EMPTY, sizeof last);
    for (int x = 0; x < p->grid.width; x++) {
        int middle = least;
        for (int y = 0, v; y < p->grid.height; y++)
            if ((v = p->vertex_at[y][x]) != EMPTY) {
                int left = last[y] == EMPTY ? 0 : ends[y] + MAX(p->labels[last[y]][v], 1) + 2 + gap;
                middle = MAX(middle, left + p->widths[v] / 2);
            }
        for (int y = 0, v; y < p->grid.height; y++)
            if ((v = p->vertex_at[y][x]) != EMPTY) {
                last[y] = v;
                ends[y] = middle - p->widths[v] / 2 + p->widths[v];
                width = MAX(width, ends[y]);
                least = middle + 6 + gap;
            }
        middles[x] = middle;
    }
    return width;
}

struct size network_spread(const struct network *network, const struct point *slots,
                           const int *widths, struct spacing spacing, struct point *corners)
{
    struct placement p = {0};
    int middles[MOST_SLOTS] = {0}, tops[MOST_SLOTS] = {0}, height = 0;
    set_up(&p, network, slots);
    memcpy(p.widths, widths, sizeof p.widths);
    int width = pack_columns(&p, spacing.across, middles);
    for (int y = 0; y < p.grid.height; y++) {
        bool used = false;
        for (int x = 0; x < p.grid.width; x++)
            used |= p.vertex_at[y][x] != EMPTY;
        tops[y] = height;
        height += used ? spacing.lines + spacing.down : 0;
    }
    for (int v = 0; v < network->vertex_count; v++)
        corners[v] = (struct point){middles[slots[v].x] - widths[v] / 2, tops[slots[v].y]};
    return (struct size){width, height - spacing.down};
}

/* Whether a vertex stands between two slots of one row or column. */
static bool is_blocked(const struct placement *p, struct point a, struct point b)
{
    int dx = (b.x > a.x) - (b.x < a.x), dy = (b.y > a.y) - (b.y < a.y);
    for (a.x += dx, a.y += dy; a.x != b.x || a.y != b.y; a.x += dx, a.y += dy)
        if (p->vertex_at[a.y][a.x] != EMPTY)
            return true;
    return false;
}

static bool can_turn_at(const struct placement *p, struct point a, struct point turn,
                        struct point b)
{
    return p->vertex_at[turn.y][turn.x] == EMPTY && !is_blocked(p, a, turn) &&
           !is_blocked(p, turn, b);
}

static int link_cost(const struct placement *p, const struct link *link)
{
    struct point a = p->slots[link->from], b = p->slots[link->to];
    int dx = abs(a.x - b.x), dy = abs(a.y - b.y), cost = STEP_COST * (dx + dy);
    if (!dx || !dy)
        return cost + DETOUR_COST * is_blocked(p, a, b);
    if (can_turn_at(p, a, (struct point){a.x, b.y}, b) ||
        can_turn_at(p, a, (struct point){b.x, a.y}, b))
        return cost + BEND_COST;
    return cost + (dx == 1 && dy == 1 ? 2 * BEND_COST : DETOUR_COST);
}

/* The cost of the placement, apart from its crossings. */
static int shape_cost(const struct placement *p)
{
    int middles[MOST_SLOTS], cost = OVER_WIDTH_COST * MAX(pack_columns(p, 0, middles) - p->room, 0);
    for (int i = 0; i < p->network->link_count; i++)
        cost += link_cost(p, &p->network->links[i]);
    return cost;
}

/* Positive or negative, as `c` is on one side of the line through `a` and `b` or the other. */
static int side_of(struct point a, struct point b, struct point c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static bool touches(const struct link *link, int u, int v)
{
    return link->from == u || link->to == u || link->from == v || link->to == v;
}

/* How many crossings involve an edge of `u` or `v`, if all edges were straight lines. */
static int crossings_at(const struct placement *p, int u, int v)
{
    const struct link *links = p->network->links, *end = links + p->network->link_count;
    int count = 0;
    for (const struct link *own = links; own < end; own++) {
        if (!touches(own, u, v))
            continue;
        struct point a = p->slots[own->from], b = p->slots[own->to];
        for (const struct link *other = links; other < end; other++) {
            struct point c = p->slots[other->from], d = p->slots[other->to];
            if (side_of(a, b, c) * side_of(a, b, d) <= 0 &&
                side_of(c, d, a) * side_of(c, d, b) <= 0 && side_of(a, b, c) != side_of(a, b, d) &&
                !touches(other, own->from, own->to))
                count += other > own || !touches(other, u, v);
        }
    }
    return count;
}

/* Moves `v` to a slot. Any vertex that is there takes the slot that `v` leaves. */
static void move_to(struct placement *p, int v, struct point to)
{
    struct point from = p->slots[v];
    int other = p->vertex_at[to.y][to.x];
    p->vertex_at[from.y][from.x] = (int16_t)other;
    if (other != EMPTY)
        p->slots[other] = from;
    p->vertex_at[to.y][to.x] = (int16_t)v;
    p->slots[v] = to;
}

/* Picks a vertex, which it returns, and a slot `to` near that vertex or near a neighbour. */
static int propose(const struct placement *p, struct rng *rng, struct point *to)
{
    const struct network *network = p->network;
    int pick = rng_between(rng, -network->vertex_count, 4 * network->link_count - 1);
    const struct link *link = &network->links[MAX(pick, 0) / 4];
    int v = pick < 0 ? -pick - 1 : pick & 1 ? link->from : link->to;
    struct point near = p->slots[pick < 0 ? v : link->from + link->to - v];
    int x = near.x + rng_between(rng, -1, 1), y = near.y + rng_between(rng, -1, 1);
    *to = (struct point){CLAMP(x, 0, p->grid.width - 1), CLAMP(y, 0, p->grid.height - 1)};
    return v;
}

/* A move is accepted if it adds no more cost than a random fraction of the temperature. */
static void anneal(struct placement *p, struct rng *rng, int temperature, int moves)
{
    int cost = shape_cost(p);
    for (int left = moves; left; left--) {
        struct point to;
        int v = propose(p, rng, &to), other = p->vertex_at[to.y][to.x];
        int allowed = rng_between(rng, 0, (int)((int64_t)temperature * left / moves));
        struct point from = p->slots[v];
        if (other == v)
            continue;
        int before = crossings_at(p, v, other);
        move_to(p, v, to);
        int next = shape_cost(p), rise = next - cost - CROSSING_COST * before;
        if (rise <= allowed && rise + CROSSING_COST * crossings_at(p, v, other) <= allowed)
            cost = next;
        else
            move_to(p, v, from);
    }
}

static int rows_for(const struct network *network)
{
    int n = network->vertex_count;
    return CLAMP((n + 2) / 3 + 1, 3, MAX(SMALL_ROWS, n / 5));
}

struct size network_room(const struct network *network)
{
    int rows = rows_for(network);
    return (struct size){MAX(SMALL_WIDTH, 14 * network->vertex_count / rows), 2 * rows - 1};
}

/* Lists the vertices in breadth-first order from `first`, and then those it cannot reach. */
static void order_by_distance(const struct network *network, int first, int *order)
{
    bool seen[NETWORK_VERTICES] = {false};
    for (int head = 0, count = 0; head < network->vertex_count; head++) {
        while (head == count && seen[first])
            first = (first + 1) % network->vertex_count;
        if (head == count)
            seen[order[count++] = first] = true;
        for (int i = 0; i < network->link_count; i++) {
            const struct link *link = &network->links[i];
            int other = link->from + link->to - order[head];
            if (touches(link, order[head], EMPTY) && !seen[other])
                seen[order[count++] = other] = true;
        }
    }
}

/* The vertices start in a band that winds up and down the grid. A high temperature undoes that
 * start, which suits a small graph. A large graph would not settle in time, so it starts cooler. */
int network_place(const struct network *network, uint64_t seed, struct point *slots)
{
    enum { SMALL = 24 };
    int n = network->vertex_count, rows = rows_for(network), order[NETWORK_VERTICES] = {0},
        ends = 0;
    struct placement p = {.grid = {MIN(2 * n / rows + 2, MOST_SLOTS), rows},
                          .room = network_room(network).width};
    struct rng rng = {seed};
    order_by_distance(network, rng_between(&rng, 0, n - 1), order);
    order_by_distance(network, order[n - 1], order);
    for (int i = 0; i < n; i++) {
        int band = i / (2 * rows), along = i / 2 % rows;
        slots[order[i]] = (struct point){3 * band + i % 2, band % 2 ? rows - 1 - along : along};
        p.widths[i] = network_title_width(network, i);
    }
    set_up(&p, network, slots);
    anneal(&p, &rng, n <= SMALL && seed % 4 ? HOT : WARM, MOVES_PER_VERTEX * MIN(n, SMALL));
    memcpy(slots, p.slots, (size_t)n * sizeof *slots);
    for (int v = 0; v < n; v++)
        ends += crossings_at(&p, v, EMPTY);
    return ends / 4; /* each crossing was counted at all four ends */
}
