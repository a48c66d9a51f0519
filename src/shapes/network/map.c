/* map.c: draws a graph spread out like a map, with horizontal and vertical edges. */
#include "shapes/network/plan.h"

#include <limits.h>

/* Beyond these limits the lines are too hard to follow, and a list is clearer. */
enum { DENSEST = 2 /* edges for each vertex */, MOST_CROSSINGS = 10 };

static const struct spacing spacings[SCALES] = {
    {1, 0, 1, 1}, {2, 0, 1, 1}, {2, 2, 2, 2}, {2, 6, 2, 3}};

/* Planning takes too long to do for each frame, so the plans of the last graph are kept. They
 * depend on nothing but the graph. */
struct plans {
    uint64_t key;
    bool possible;
    struct network_plan at[SCALES];
    struct arena arena;
};

static uint64_t key_of(const struct network *network)
{
    uint64_t key =
        rng_mix((uint64_t)network->value_count << 32 | (uint64_t)network->value_width) + 1;
    for (int v = 0; v < network->vertex_count; v++)
        key = rng_mix(key + (uint64_t)network_title_width(network, v));
    for (const struct link *link = network->links; link < network->links + network->link_count;
         link++)
        key = rng_mix(key + (uint64_t)(text_width(link->label) << 16 | link->from << 8 | link->to));
    return key;
}

/* If the edges do not fit, this moves the vertices further apart. Returns false if that fails. */
static bool make_plan(const struct network *network, const struct point *slots, int scale,
                      struct network_plan *plan, struct arena *arena)
{
    struct spacing spacing = spacings[scale];
    for (int more = 0; more < 3; more++) {
        network_route(network, slots, spacing, plan, arena);
        if (plan->size.width)
            return true;
        spacing.across += 2;
        spacing.ports = 2 + more;
        spacing.down += 1;
    }
    return false;
}

/* Tries several placements, and keeps the one that is best at scale 0. False if none fits. */
static bool choose_slots(const struct network *network, struct point *slots, struct plans *plans)
{
    enum { MOST_TRIES = 8, EFFORT = 200 /* tries times edges */ };
    enum { SCROLL_COST = 250, OVER_COST = 15 /* per column or line out of view */ };
    struct size room = network_room(network);
    int best = INT_MAX, tries = CLAMP(EFFORT / MAX(network->link_count, 1), 2, MOST_TRIES);
    for (int try = 0; try < tries && (try < 3 || best < INT_MAX); try++) {
        struct point tried[NETWORK_VERTICES];
        struct network_plan plan;
        int crossings = network_place(network, (uint64_t)try, tried);
        if (crossings > MOST_CROSSINGS || !make_plan(network, tried, 0, &plan, &plans->arena))
            continue;
        int over = MAX(plan.size.width - room.width, 0) + MAX(plan.size.height - room.height, 0);
        int cost = plan.cost + (over ? SCROLL_COST + OVER_COST * over : 0);
        if (cost < best) {
            best = cost;
            plans->at[0] = plan;
            memcpy(slots, tried, sizeof tried);
        }
    }
    return best < INT_MAX;
}

static const struct plans *plans_of(const struct network *network)
{
    static struct plans plans;
    struct point slots[NETWORK_VERTICES];
    uint64_t key = key_of(network);
    if (plans.key == key)
        return &plans;
    arena_free(&plans.arena);
    plans.key = key;
    plans.possible = network->link_count <= DENSEST * network->vertex_count &&
                     choose_slots(network, slots, &plans);
    for (int scale = 1; scale < SCALES && plans.possible; scale++)
        if (!make_plan(network, slots, scale, &plans.at[scale], &plans.arena))
            plans.at[scale] = plans.at[scale - 1];
    return &plans;
}

bool network_map_possible(const struct network *network)
{
    return plans_of(network)->possible;
}

static struct size measure(const void *data, int scale)
{
    return plans_of(data)->at[scale].size;
}

static unsigned direction(struct point from, struct point to)
{
    return to.y < from.y ? NORTH : to.y > from.y ? SOUTH : to.x > from.x ? EAST : WEST;
}

static void draw_link(const struct link *link, const struct link_path *path, struct area area)
{
    static const uint32_t heavy[] = {[NORTH | SOUTH] = U'┃', [EAST | WEST] = U'━',
                                     [NORTH | EAST] = U'┗',  [NORTH | WEST] = U'┛',
                                     [SOUTH | EAST] = U'┏',  [SOUTH | WEST] = U'┓'};
    static const uint32_t arrows[] = {[NORTH] = U'▲', [EAST] = U'▶', [SOUTH] = U'▼', [WEST] = U'◀'};
    const struct point *last = path->cells + path->length - 2;
    for (const struct point *at = path->cells + 1; at <= last; at++) {
        unsigned onward = direction(*at, at[1]), both = onward | direction(*at, at[-1]);
        if (at == last && !link->both_ways)
            draw_char(area, at->x, at->y, link->style, arrows[onward]);
        else if (link->style & BOLD)
            draw_char(area, at->x, at->y, link->style, heavy[both]);
        else
            draw_joint(area, at->x, at->y, link->style, both);
    }
    draw_text(area, path->label.x, path->label.y, link->style & BOLD ? link->style : INK_PLAIN,
              link->label);
}

static void draw_vertex(const struct network *network, const struct vertex *vertex, struct area box)
{
    style_t style = vertex->style & GROUND_MASK ? vertex->style : vertex->style | ON_LIGHT;
    const char *title =
        network->marked && !vertex->mark ? FORMAT(" %s", vertex->name) : VERTEX_TITLE(vertex);
    draw_fill(box, style, ' ');
    draw_centred(box, 0, style, title);
    draw_centred(box, 1, style & ~(style_t)BOLD,
                 network->value_count > 1 ? FORMAT("%s %s", vertex->values[0], vertex->values[1])
                                          : vertex->values[0]);
}

/* Arrows at the edges of the area point to where more of the map lies. */
static void draw_more(struct area area, struct point scroll, struct size size)
{
    int right = area.width - 1, bottom = area.height - 1;
    draw_text(area, 0, bottom / 2, INK_TITLE, scroll.x ? "◂" : "");
    draw_text(area, right, bottom / 2, INK_TITLE, scroll.x + area.width < size.width ? "▸" : "");
    draw_text(area, right / 2, 0, INK_TITLE, scroll.y ? "▴" : "");
    draw_text(area, right / 2, bottom, INK_TITLE, scroll.y + area.height < size.height ? "▾" : "");
}

static void draw(const void *data, struct area area, int scale)
{
    const struct network *network = data;
    const struct network_plan *plan = &plans_of(network)->at[scale];
    struct point origin = plan->origin, focus = plan->corners[network->focus];
    focus.x += plan->widths[network->focus] / 2;
    struct point scroll = {scroll_to(focus.x - origin.x, plan->size.width, area.width),
                           scroll_to(focus.y - origin.y, plan->size.height, area.height)};
    struct area map = area_part(area, -origin.x - scroll.x, -origin.y - scroll.y,
                                origin.x + plan->size.width, origin.y + plan->size.height);
    for (int v = 0; v < network->vertex_count; v++)
        draw_vertex(
            network, &network->vertices[v],
            area_part(map, plan->corners[v].x, plan->corners[v].y, plan->widths[v], plan->lines));
    for (int heavy = 0; heavy < 2; heavy++)
        for (int i = 0; i < network->link_count; i++)
            if (heavy == !!(network->links[i].style & BOLD))
                draw_link(&network->links[i], &plan->paths[i], map);
    draw_more(area, scroll, plan->size);
}

const struct shape network_map = {.measure = measure, .draw = draw};
