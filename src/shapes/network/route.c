/* route.c: draws each edge as a line of cells. It finds the line by a shortest-path search over
 * cells and headings, where bends and crossings cost extra. Then it places each label. */
#include "shapes/network/plan.h"

#include "base/order.h"

#include <limits.h>
#include <stdlib.h>

/* What a cell holds. A vertex's cells hold VERTEX plus its number. */
enum { FREE, ACROSS, DOWN, TAKEN, VERTEX };
enum { UP, HEADINGS = 4 };           /* clockwise from UP, so the odd ones are horizontal */
enum { MARGIN_X = 6, MARGIN_Y = 3 }; /* room round the vertices; its outer cells are TAKEN */
enum {
    ACROSS_COST = 2,
    DOWN_COST = 4,
    BEND_COST = 7,
    NEAR_COST = 12,
    MARGIN_COST = 6,
    CROSSING_COST = 60
};

struct router {
    const struct network *network;
    struct network_plan *plan;
    struct arena *arena;
    int width, height, steps[HEADINGS];
    uint8_t *cells;
    /* A state is HEADINGS times a cell, plus the heading on which the line enters it. */
    struct visit {
        int cost, parent;
        bool queued;
    } * visits;
    int *queue, states, head, count; /* a circular queue */
};

static int index_of(const struct router *r, struct point at)
{
    return at.y * r->width + at.x;
}

static struct point point_of(const struct router *r, int cell)
{
    return (struct point){cell % r->width, cell / r->width};
}

/* The cost of joining a line to vertex `v` at `cell`, or -1 if it is not allowed. A line should
 * meet a vertex near its middle, or at either end of its name. */
static int port_cost(const struct router *r, int v, int cell, int heading)
{
    struct point at = point_of(r, cell), corner = r->plan->corners[v];
    if (heading % 2)
        return at.y == corner.y ? 0 : -1;
    return (ACROSS_COST + 1) * abs(at.x - corner.x - r->plan->widths[v] / 2);
}

/* A vertical line or a corner is hard to read if something touches it from the side. */
static int crowding(const struct router *r, int cell)
{
    return NEAR_COST * ((r->cells[cell - 1] != FREE) + (r->cells[cell + 1] != FREE));
}

/* The cost of entering a cell, or -1. A line crosses another only at a right angle. */
static int cell_cost(const struct router *r, int cell, int heading)
{
    const uint8_t *here = r->cells + cell;
    struct point at = point_of(r, cell);
    bool horizontal = heading % 2;
    if (*here != FREE && *here != (horizontal ? DOWN : ACROSS))
        return -1;
    bool outside = at.x < MARGIN_X || at.x >= r->width - MARGIN_X || at.y < MARGIN_Y ||
                   at.y >= r->height - MARGIN_Y;
    int cost = (horizontal ? ACROSS_COST : DOWN_COST) + MARGIN_COST * outside;
    if (*here != FREE)
        return cost + CROSSING_COST;
    return cost + (horizontal ? 0 : crowding(r, cell));
}

static void relax(struct router *r, int cell, int heading, int cost, int parent)
{
    int step = cell_cost(r, cell, heading), state = HEADINGS * cell + heading;
    struct visit *visit = &r->visits[state];
    if (step < 0 || cost + step >= visit->cost)
        return;
    if (!visit->queued)
        r->queue[(r->head + r->count++) % r->states] = state;
    *visit = (struct visit){cost + step, parent, true};
}

/* Queues the first cell of each way out of the vertex. A self-loop must leave by the top. */
static void queue_starts(struct router *r, const struct link *link)
{
    int v = link->from, first = index_of(r, r->plan->corners[v]);
    for (int y = 0; y < r->plan->lines; y++)
        for (int cell = first + y * r->width, x = 0; x < r->plan->widths[v]; x++, cell++)
            for (int heading = 0; heading < (link->to == v ? UP + 1 : HEADINGS); heading++) {
                int cost = port_cost(r, v, cell, heading), next = cell + r->steps[heading];
                if (cost >= 0 && r->cells[next] == FREE)
                    relax(r, next, heading, cost, -1);
            }
}

/* Finds the cheapest line by Bellman-Ford with a queue. Returns its last state, or -1 if there is
 * no line. Sets `port` to the cell at which the line enters the vertex. */
static int find_line(struct router *r, const struct link *link, int *port)
{
    int best = INT_MAX, last = -1;
    for (int state = 0; state < r->states; state++)
        r->visits[state] = (struct visit){.cost = INT_MAX};
    for (queue_starts(r, link); r->count; r->count--, r->head = (r->head + 1) % r->states) {
        int state = r->queue[r->head], cell = state / HEADINGS, heading = state % HEADINGS;
        bool crossing = r->cells[cell] != FREE;
        for (int turn = -1; turn <= 1 && r->visits[state].cost < best; turn++) {
            int onward = (heading + turn + HEADINGS) % HEADINGS, next = cell + r->steps[onward];
            int cost = r->visits[state].cost + (turn ? BEND_COST + crowding(r, cell) : 0);
            if (!turn || !crossing)
                relax(r, next, onward, cost, state);
            if (crossing || r->cells[next] != VERTEX + link->to ||
                (link->from == link->to && onward % 2 == 0))
                continue;
            int entry = port_cost(r, link->to, next, onward);
            if (entry >= 0 && cost + entry < best) {
                best = cost + entry;
                last = state;
                *port = next;
            }
        }
        r->visits[state].queued = false;
    }
    r->plan->cost += last < 0 ? 0 : best;
    return last;
}

static bool lay_line(struct router *r, int index)
{
    struct link_path *path = &r->plan->paths[index];
    int port = 0, last = find_line(r, &r->network->links[index], &port), first = last;
    if (last < 0)
        return false;
    for (path->length = 3; r->visits[first].parent >= 0; path->length++)
        first = r->visits[first].parent;
    path->cells = arena_alloc(r->arena, (size_t)path->length, sizeof *path->cells);
    path->cells[0] = point_of(r, first / HEADINGS - r->steps[first % HEADINGS]);
    path->cells[path->length - 1] = point_of(r, port);
    for (int i = path->length - 2, state = last; i; i--, state = r->visits[state].parent)
        path->cells[i] = point_of(r, state / HEADINGS);
    for (int i = 1; i + 1 < path->length; i++) {
        const struct point *at = &path->cells[i];
        uint8_t *cell = &r->cells[index_of(r, *at)];
        bool closed = *cell != FREE || i == 1 || i + 2 == path->length; /* no line may cross here */
        *cell = closed ? TAKEN : at[-1].y == at[1].y ? ACROSS : at[-1].x == at[1].x ? DOWN : TAKEN;
    }
    return true;
}

/* Marks `width` cells from `at` as TAKEN, if they all hold `kind`. Returns whether they did. */
static bool claim(struct router *r, struct point at, int width, int kind)
{
    uint8_t *cells = r->cells + index_of(r, at);
    if (at.x < 0 || at.x + width > r->width)
        return false;
    for (int x = 0; x < width; x++)
        if (cells[x] != kind)
            return false;
    memset(cells, TAKEN, (size_t)width);
    return true;
}

/* Tries to put the label on a horizontal stretch of the line. */
static bool label_on(struct router *r, struct link_path *path, int middle, int width)
{
    int first = middle - (width - 1) / 2, last = first + width - 1;
    if (first < 2 || last > path->length - 3)
        return false;
    struct point a = path->cells[first], b = path->cells[last];
    path->label = a.x < b.x ? a : b;
    return abs(a.x - b.x) == width - 1 && claim(r, path->label, width, ACROSS);
}

/* Tries to put the label beside the line, with a space that keeps it apart from other lines. */
static bool label_beside(struct router *r, struct link_path *path, int middle, int width)
{
    struct point at = path->cells[middle];
    bool right = claim(r, (struct point){at.x + 1, at.y}, width + 1, FREE);
    path->label = (struct point){right ? at.x + 1 : at.x - width, at.y};
    return right || claim(r, (struct point){at.x - width - 1, at.y}, width + 1, FREE);
}

/* Tries the cells of the line from its middle outwards: first on the line, and then beside it. */
static bool lay_label(struct router *r, int index)
{
    struct link_path *path = &r->plan->paths[index];
    int width = text_width(r->network->links[index].label), inner = path->length - 2;
    for (int i = 0; i < 2 * inner; i++) {
        int k = i % inner, middle = (inner + 1) / 2 + (k % 2 ? (k + 1) / 2 : -k / 2);
        if ((i < inner ? label_on : label_beside)(r, path, middle, width))
            return true;
    }
    return false;
}

static void clear(struct router *r)
{
    memset(r->cells, TAKEN, (size_t)r->width * (size_t)r->height);
    for (int y = 1; y + 1 < r->height; y++)
        memset(r->cells + index_of(r, (struct point){1, y}), FREE, (size_t)r->width - 2);
    for (int v = 0; v < r->network->vertex_count; v++)
        for (int y = 0; y < r->plan->lines; y++)
            memset(r->cells + index_of(r, r->plan->corners[v]) + (ptrdiff_t)y * r->width,
                   VERTEX + v, (size_t)r->plan->widths[v]);
}

/* Labels are placed after all the lines, so as not to block them; but the first `early` links get
 * their labels at once. Returns the index in `order` of a link that did not fit, or -1. */
static int lay_all(struct router *r, const int *order, int early)
{
    clear(r);
    r->plan->cost = 0;
    for (int i = 0; i < r->network->link_count; i++)
        if (!lay_line(r, order[i]) || (i < early && !lay_label(r, order[i])))
            return i;
    for (int i = early; i < r->network->link_count; i++)
        if (!lay_label(r, order[i]))
            return i;
    return -1;
}

/* Short edges are routed first. An edge that does not fit goes first on the next try. If that keeps
 * happening, all the labels are placed early. */
static bool route(struct router *r, const struct point *slots)
{
    enum { TRIES = 6 };
    int order[NETWORK_LINKS], count = r->network->link_count;
    double lengths[NETWORK_LINKS];
    for (int i = 0; i < count; i++) {
        struct point a = slots[r->network->links[i].from], b = slots[r->network->links[i].to];
        lengths[i] = abs(a.x - b.x) + abs(a.y - b.y) + 2 * (a.x != b.x && a.y != b.y);
    }
    order_by(order, lengths, count);
    for (int try = 0, early = 0; try < TRIES; try++) {
        int stuck = lay_all(r, order, early);
        if (stuck < 0)
            return true;
        int link = order[stuck];
        memmove(order + 1, order, (size_t)stuck * sizeof *order);
        order[0] = link;
        early = try < 2 ? early + (stuck >= early) : count;
    }
    return false;
}

static void include(struct point *low, struct point *high, struct point at, int width, int height)
{
    *low = (struct point){MIN(low->x, at.x), MIN(low->y, at.y)};
    *high = (struct point){MAX(high->x, at.x + width), MAX(high->y, at.y + height)};
}

/* Finds the smallest rectangle that holds everything that is drawn. */
static void find_bounds(const struct network *network, struct network_plan *plan)
{
    struct point low = {INT_MAX, INT_MAX}, high = {0, 0};
    for (int v = 0; v < network->vertex_count; v++)
        include(&low, &high, plan->corners[v], plan->widths[v], plan->lines);
    for (int i = 0; i < network->link_count; i++) {
        const struct link_path *path = &plan->paths[i];
        include(&low, &high, path->label, text_width(network->links[i].label), 1);
        for (int k = 0; k < path->length; k++)
            include(&low, &high, path->cells[k], 1, 1);
    }
    plan->origin = low;
    plan->size = (struct size){high.x - low.x, high.y - low.y};
}

void network_route(const struct network *network, const struct point *slots, struct spacing spacing,
                   struct network_plan *plan, struct arena *arena)
{
    int degrees[NETWORK_VERTICES] = {0};
    int values = spacing.lines > 1 ? network->value_count * (network->value_width + 1) - 1 : 0;
    *plan = (struct network_plan){.lines = spacing.lines};
    for (int i = 0; i < network->link_count; i++) {
        degrees[network->links[i].from]++;
        degrees[network->links[i].to]++;
    }
    for (int v = 0; v < network->vertex_count; v++) /* wide enough to keep its edges apart */
        plan->widths[v] = MAX(MAX(network_title_width(network, v), values),
                              MAX(spacing.ports * (degrees[v] - 1) + 1, 3));
    struct size size = network_spread(network, slots, plan->widths, spacing, plan->corners);
    for (int v = 0; v < network->vertex_count; v++)
        plan->corners[v] =
            (struct point){plan->corners[v].x + MARGIN_X, plan->corners[v].y + MARGIN_Y};
    int width = size.width + 2 * MARGIN_X, height = size.height + 2 * MARGIN_Y;
    struct router r = {network,
                       plan,
                       arena,
                       width,
                       height,
                       .steps = {-width, 1, width, -1},
                       .states = HEADINGS * width * height};
    r.cells = xcalloc((size_t)width, (size_t)height);
    r.visits = xcalloc((size_t)r.states, sizeof *r.visits);
    r.queue = xcalloc((size_t)r.states, sizeof *r.queue);
    if (route(&r, slots))
        find_bounds(network, plan);
    free(r.cells);
    free(r.visits);
    free(r.queue);
}
