#include "shapes/network.h"

enum { WIDEST_ROW = 60 }; /* a wider row would scroll on a small screen, so a map is better */

int network_title_width(const struct network *network, int vertex)
{
    return network->marked + text_width(network->vertices[vertex].name);
}

/* Draws a vertex and the edges that leave it, wrapped to `width`. Returns the next free line. */
static int list_vertex(const struct network *network, int v, struct area area, int y, int margin)
{
    const struct vertex *vertex = &network->vertices[v];
    int x = margin;
    draw_text(area, network->marked && !vertex->mark, y, vertex->style | BOLD,
              VERTEX_TITLE(vertex));
    draw_right(area, margin - 1, y, INK_DIM, vertex->values[0]);
    for (const struct link *link = network->links; link < network->links + network->link_count;
         link++) {
        if (link->from != v && (link->to != v || !link->both_ways))
            continue;
        const char *name = network->vertices[link->from + link->to - v].name;
        const char *text = FORMAT("→%s:%s", name, link->label);
        if (x > margin && x + text_width(text) > area.width) {
            x = margin;
            y++;
        }
        x = draw_text(area, x, y, link->style & BOLD ? link->style | UNDERLINE : INK_PLAIN, text) +
            1;
    }
    return y + 1;
}

/* Draws the list and returns its height. Sets `focus` to the line that must stay in view. */
static int list_all(const struct network *network, struct area area, int *focus)
{
    int margin = 0, y = 0;
    for (int v = 0; v < network->vertex_count; v++)
        margin = MAX(margin, network_title_width(network, v) + network->value_width + 2);
    for (int v = 0; v < network->vertex_count; v++) {
        *focus = v == network->focus ? y : *focus;
        y = list_vertex(network, v, area, y, margin);
    }
    return y;
}

static struct size measure_list(const void *data, int scale)
{
    static const int widths[SCALES] = {44, 58, 76, 100};
    struct area nowhere = {.width = widths[scale]};
    return (struct size){nowhere.width, list_all(data, nowhere, &(int){0})};
}

static void draw_list(const void *data, struct area area, int scale)
{
    int focus = 0, height = list_all(data, (struct area){.width = area.width}, &focus);
    list_all(data, area_part(area, 0, -scroll_to(focus, height, area.height), area.width, height),
             &focus);
}

static const struct shape *shape_for(const struct network *network)
{
    static const struct shape list = {.measure = measure_list, .draw = draw_list};
    bool few = network->vertex_count <= ROW_VERTICES && network->link_count <= ROW_LINKS;
    if (few && network_row.measure(network, 0).width <= WIDEST_ROW)
        return &network_row;
    return network_map_possible(network) ? &network_map : few ? &network_row : &list;
}

static struct size measure(const void *data, int scale)
{
    return shape_for(data)->measure(data, scale);
}

static void draw(const void *data, struct area area, int scale)
{
    shape_for(data)->draw(data, area, scale);
}

struct network *picture_network(struct picture *picture)
{
    return picture_add(picture, (struct shape){.measure = measure, .draw = draw},
                       sizeof(struct network));
}
