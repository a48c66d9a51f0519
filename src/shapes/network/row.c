/* row.c: draws a small graph with its vertices in a row. An edge joins neighbours directly. Other
 * edges arch above or below the row, so that no edge hides another. */
#include "shapes/network.h"

#include "base/order.h"

#include <stdlib.h>

enum side { ABOVE, BELOW, DIRECT };

struct row_layout {
    struct arch {
        enum side side;
        int track;   /* how far from the row the arch runs; 1 is nearest */
        int port[2]; /* at `from` and at `to`: its position among that vertex's arches */
    } routes[ROW_LINKS];
    int ports[ROW_VERTICES][2], tracks[2];
    int width, gap, height; /* `gap` is between two vertices; the others are of one vertex */
};

static int low_end(const struct link *link)
{
    return MIN(link->from, link->to);
}

static int high_end(const struct link *link)
{
    return MAX(link->from, link->to);
}

static bool overlap(const struct link *a, const struct link *b)
{
    if (a->from == a->to || b->from == b->to)
        return low_end(a) <= high_end(b) && low_end(b) <= high_end(a);
    return low_end(a) < high_end(b) && low_end(b) < high_end(a);
}

/* Short arches get their tracks first, so that long ones pass over them. */
static void lay_tracks(const struct network *network, struct row_layout *layout)
{
    int order[ROW_LINKS];
    double spans[ROW_LINKS];
    bool joined[ROW_VERTICES] = {0};
    for (int i = 0; i < network->link_count; i++)
        spans[i] = abs(network->links[i].to - network->links[i].from);
    order_by(order, spans, network->link_count);
    for (int i = 0; i < network->link_count; i++) {
        const struct link *link = &network->links[order[i]];
        struct arch *route = &layout->routes[order[i]];
        if (spans[order[i]] == 1 && !joined[low_end(link)]) {
            joined[low_end(link)] = true;
            route->side = DIRECT;
            continue;
        }
        int above[DIRECT + 1] = {0};
        for (int j = 0; j < i; j++) {
            const struct arch *other = &layout->routes[order[j]];
            if (overlap(link, &network->links[order[j]]))
                above[other->side] = MAX(above[other->side], other->track);
        }
        bool leftwards = link->to < link->from && !link->both_ways;
        route->side = above[BELOW] < above[ABOVE] + leftwards ? BELOW : ABOVE;
        route->track = above[route->side] + 1;
        layout->tracks[route->side] = MAX(layout->tracks[route->side], route->track);
    }
}

/* Chooses where each arch meets its vertices (its ports), so that the arches nest. */
static void lay_ports(const struct network *network, struct row_layout *layout)
{
    int order[2 * ROW_LINKS];
    double places[2 * ROW_LINKS];
    for (int i = 0; i < 2 * network->link_count; i++) {
        const struct link *link = &network->links[i / 2];
        int here = i % 2 ? link->to : link->from, there = i % 2 ? link->from : link->to;
        int track = layout->routes[i / 2].track, outward = ROW_LINKS + 1 - track;
        places[i] =
            here == there ? (i % 2 - 0.5) * track / ROW_LINKS : (there < here ? -outward : outward);
    }
    order_by(order, places, 2 * network->link_count);
    for (int i = 0; i < 2 * network->link_count; i++) {
        const struct link *link = &network->links[order[i] / 2];
        struct arch *route = &layout->routes[order[i] / 2];
        if (route->side == DIRECT)
            continue;
        int *ports = &layout->ports[order[i] % 2 ? link->to : link->from][route->side];
        route->port[order[i] % 2] = (*ports)++;
        layout->width = MAX(layout->width, *ports + 2);
    }
}

static struct row_layout lay_out(const struct network *network, int scale)
{
    int width = network->value_width;
    for (int v = 0; v < network->vertex_count; v++)
        width = MAX(width, network_title_width(network, v));
    struct row_layout layout = {.width = width + 2 + (scale + 1) / 2 * 2,
                                .height = network->value_count + 3};
    lay_tracks(network, &layout);
    lay_ports(network, &layout);
    for (int i = 0; i < network->link_count; i++)
        layout.gap = MAX(layout.gap, text_width(network->links[i].label));
    layout.gap += 2 + scale * scale / 2 + (scale > 0);
    return layout;
}

/* A large picture leaves a row between the tracks. */
static int rise(int track, int scale)
{
    return scale > 1 ? 2 * track : track;
}

static struct size measure(const void *data, int scale)
{
    const struct network *network = data;
    struct row_layout layout = lay_out(network, scale);
    return (struct size){network->vertex_count * (layout.width + layout.gap) - layout.gap,
                         rise(layout.tracks[ABOVE], scale) + layout.height +
                             rise(layout.tracks[BELOW], scale)};
}

static int port_x(const struct row_layout *layout, int vertex, enum side side, int port)
{
    return vertex * (layout->width + layout->gap) + 1 +
           (2 * port + 1) * (layout->width - 2) / (2 * layout->ports[vertex][side]);
}

static void draw_heavy_line(struct area area, int left, int right, int y, style_t style)
{
    for (int x = left; x <= right && style & BOLD; x++)
        draw_char(area, x, y, style, U'━');
}

static void draw_link(const struct link *link, const struct arch *route,
                      const struct row_layout *layout, struct area area, int scale, bool label)
{
    int top = rise(layout->tracks[ABOVE], scale), y = top + (layout->height - 1) / 2;
    int left = low_end(link) * (layout->width + layout->gap) + layout->width;
    int right = left + layout->gap - 1;
    if (route->side == DIRECT) {
        draw_across(area, left, right, y, link->style);
        draw_heavy_line(area, left, right, y, link->style);
        if (!link->both_ways && link->to > link->from)
            draw_char(area, right--, y, link->style, U'▶');
        else if (!link->both_ways)
            draw_char(area, left++, y, link->style, U'◀');
    } else {
        int edge = route->side == ABOVE ? top : top + layout->height - 1;
        int from = port_x(layout, link->from, route->side, route->port[0]);
        int to = port_x(layout, link->to, route->side, route->port[1]);
        y = edge + (route->side == ABOVE ? -1 : 1) * rise(route->track, scale);
        left = MIN(from, to);
        right = MAX(from, to);
        if (!label) {
            draw_across(area, left, right, y, link->style);
            draw_down(area, from, MIN(y, edge), MAX(y, edge), link->style);
            draw_down(area, to, MIN(y, edge), MAX(y, edge), link->style);
            draw_heavy_line(area, left + 1, right - 1, y, link->style);
        }
        if (!link->both_ways)
            draw_char(area, to, edge, link->style, route->side == ABOVE ? U'▼' : U'▲');
        if (link->from == link->to) /* a self-loop is too short, so its label goes beside it */
            left = right += 1 + text_width(link->label) / 2;
    }
    if (label)
        draw_text(area, (left + right + 2 - text_width(link->label)) / 2, y,
                  link->style & BOLD ? link->style : INK_PLAIN, link->label);
}

static void draw(const void *data, struct area area, int scale)
{
    const struct network *network = data;
    struct row_layout layout = lay_out(network, scale);
    struct size all = measure(data, scale);
    int pitch = layout.width + layout.gap, top = rise(layout.tracks[ABOVE], scale);
    area = area_part(
        area, -scroll_to(network->focus * pitch + layout.width / 2, all.width, area.width),
        -scroll_to(top + layout.height / 2, all.height, area.height), all.width, all.height);
    for (int v = 0; v < network->vertex_count; v++) {
        const struct vertex *vertex = &network->vertices[v];
        struct area box = area_part(area, v * pitch, top, layout.width, layout.height);
        struct area inside = area_part(box, 1, 1, layout.width - 2, layout.height - 2);
        draw_box(box, vertex->style & INK_MASK);
        draw_fill(inside, vertex->style, ' ');
        draw_centred(inside, 0, vertex->style, VERTEX_TITLE(vertex));
        for (int i = 0; i < network->value_count; i++)
            draw_centred(inside, 1 + i, vertex->style, vertex->values[i]);
    }
    for (int pass = 0; pass < 3; pass++) /* thin lines, then heavy lines, then labels */
        for (int i = 0; i < network->link_count; i++)
            if (pass == 2 || pass == !!(network->links[i].style & BOLD))
                draw_link(&network->links[i], &layout.routes[i], &layout, area, scale, pass == 2);
}

const struct shape network_row = {.measure = measure, .draw = draw};
