/* links.c: draws the matrix of dancing links as nodes and lines, by following the real pointers.
 *
 * Each linked list is a straight line through its nodes. An unlinked node is drawn beside the line.
 * If this step unlinked it, arrows show where its own pointers still lead. A line is dotted where
 * it passes through nodes that are out of view. */
#include "ui/panes/dlx/links_window.h"
#include "ui/panes/pane.h"

enum {
    HEADER_Y = 1,
    MARGINS = 3,    /* two lines for the headers, and one for the sizes */
    NUMBERED = 100, /* with fewer nodes than this, each shows its number */
    LARGEST = 12,   /* the most rows or columns to ask room for */
    NEIGHBOURS = 7  /* the rows to keep in view around an unlinked row */
};

struct diagram {
    const struct run *run;
    struct area area;
    struct window window;
    const struct links *links;
    bool *covered, *taken;
    bool *in_column;   /* for each node in view, whether it is still linked into its column */
    int gutter, text;  /* the widths of a row's name and of a node's */
    int across, down;  /* the distances between columns and between rows */
    int right, bottom; /* where the lines end */
    int moved, before, after; /* the node that this step moved, and its neighbours; or -1 */
};

static struct diagram diagram_of(const struct run *run)
{
    struct diagram diagram = {
        .run = run, .links = dlx_links(run), .text = 2, .moved = -1, .before = -1, .after = -1};
    const struct matrix *matrix = diagram.links->matrix;
    struct buf name = {0};
    for (int head = 1; head <= matrix->columns; head++, buf_cut(&name, 0)) {
        dlx_name(run, head, &name);
        diagram.text = MAX(diagram.text, text_width(buf_text(&name)));
    }
    diagram.gutter = 2 + MAX(text_width(message("cover.size")), window_row_name_width(run) + 1);
    if (diagram.links->count >= NUMBERED)
        diagram.text = MAX(diagram.text, text_width(NUM(diagram.links->count)));
    buf_free(&name);
    return diagram;
}

static int x_of(const struct diagram *diagram, int node)
{
    int place = diagram->window.headers.place[diagram->links->seat[node].head];
    if (node == LINKS_ROOT)
        return diagram->gutter - 3;
    return place < 0 ? -1 : diagram->gutter + diagram->text / 2 + place * diagram->across;
}

static int y_of(const struct diagram *diagram, int node)
{
    if (links_is_header(diagram->links, node))
        return HEADER_Y;
    int place = diagram->window.rows.place[diagram->links->row[node]];
    return place < 0 ? -1 : HEADER_Y + (place + 1) * diagram->down;
}

/* Whether this step created the link from `from` to `to`. */
static bool is_new(const struct diagram *diagram, int from, int to, bool sideways)
{
    if (diagram->moved < 0 || links_sideways(diagram->links, diagram->moved) != sideways)
        return false;
    return (from == diagram->before || from == diagram->moved) &&
           (to == diagram->after || to == diagram->moved);
}

static void draw_segment(const struct diagram *diagram, int x, int y, int end, bool sideways,
                         style_t style, bool dotted)
{
    uint32_t c = sideways ? (dotted ? U'┄' : U'─') : dotted ? U'┊' : U'│';
    for (int at = (sideways ? x : y) + 1; at < end; at++)
        draw_char(diagram->area, sideways ? at : x, sideways ? y : at, style, c);
}

/* Follows one circular list from `first`, and draws it up to the edge of the picture. */
static void draw_list(struct diagram *diagram, int first, bool sideways, style_t usual)
{
    const struct links *links = diagram->links;
    int x = x_of(diagram, first), y = y_of(diagram, first), at = first;
    bool dotted = false, fresh = false;
    for (int left = links->count; left--;) {
        int next = sideways ? links->right[at] : links->node[at].down;
        int stop = sideways ? x_of(diagram, next) : y_of(diagram, next);
        fresh |= is_new(diagram, at, next, sideways);
        diagram->in_column[next] |= !sideways;
        at = next;
        if (at == first)
            stop = sideways ? diagram->right : diagram->bottom;
        dotted |= stop < 0;
        if (stop < 0)
            continue;
        draw_segment(diagram, x, y, stop, sideways, fresh ? INK_NOW | BOLD : usual, dotted);
        if (at == first)
            break;
        *(sideways ? &x : &y) = stop;
        dotted = fresh = false;
    }
}

static bool is_in_row(const struct diagram *diagram, int x)
{
    const struct links *links = diagram->links;
    if (links->right[x] != x)
        return links->right[links->left[x]] == x;
    /* The node points to itself, so its pointers cannot say whether it is unlinked. */
    return !links_sideways(links, x) || !diagram->covered[links->seat[x].head] ||
           (!links_is_header(links, x) && diagram->taken[links->row[x]]);
}

static style_t style_of_row(const struct diagram *diagram, int row)
{
    const struct event *event = &diagram->run->event;
    const struct links *links = diagram->links;
    if (row == links->row[diagram->window.node] && !dlx_danced(diagram->run))
        return event->kind == EVENT_CUT ? INK_CUT | BOLD : INK_NOW | BOLD;
    if (diagram->taken[row])
        return event->kind == EVENT_SOLUTION || event->kind == EVENT_BETTER ? INK_GOOD | BOLD
                                                                            : INK_PATH | BOLD;
    return links->banned[row] ? INK_GHOST : INK_PLAIN;
}

static void draw_row(struct diagram *diagram, int row, int y)
{
    const struct links *links = diagram->links;
    style_t style = style_of_row(diagram, row);
    struct buf name = {0};
    dlx_row_name(diagram->run, row, &name);
    bool refused = (style & INK_MASK) == INK_CUT || links->banned[row];
    draw_text(diagram->area, 0, y, style,
              refused               ? GLYPH_CUT
              : diagram->taken[row] ? GLYPH_NODE
                                    : "");
    draw_text(diagram->area, 1, y, style, buf_text(&name));
    buf_free(&name);
    int first = -1, last = -1;
    for (int i = 0; i < links->matrix->row[row].count; i++) {
        int x = links_node(links, row, i);
        if (x_of(diagram, x) >= 0 && is_in_row(diagram, x)) {
            first = first < 0 ? x : first;
            last = x;
        }
    }
    if (first < 0)
        return;
    /* For an exact cover, the link from a row's last node back to its first is not drawn, to keep
     * the picture readable. */
    int right = diagram->right;
    diagram->right = links->repeated ? right : x_of(diagram, last);
    if (links->repeated)
        draw_segment(diagram, diagram->gutter - 2, y, x_of(diagram, first), true,
                     is_new(diagram, links->left[first], first, true) ? INK_NOW | BOLD : INK_GHOST,
                     false);
    draw_list(diagram, first, true, style == INK_PLAIN ? INK_GHOST : style & INK_MASK);
    diagram->right = right;
}

static bool is_secondary(const struct links *links, int x)
{
    return x != LINKS_ROOT && links_is_header(links, x) && links->matrix->secondary[x - 1];
}

/* Draws the list of headers. It stops before the secondary headers, which are not in the list. */
static void draw_header_list(struct diagram *diagram)
{
    struct diagram copy = *diagram;
    for (int i = diagram->window.headers.count;
         i-- && is_secondary(diagram->links, diagram->window.headers.items[i]);)
        copy.right = diagram->gutter + i * diagram->across - 1;
    draw_list(&copy, LINKS_ROOT, true, INK_TITLE);
}

static void draw_node(const struct diagram *diagram, int node)
{
    const struct links *links = diagram->links;
    int x = x_of(diagram, node), y = y_of(diagram, node);
    if (x < 0 || y < 0)
        return;
    bool header = links_is_header(links, node), raised = !is_in_row(diagram, node);
    bool aside = !header && !diagram->in_column[node];
    bool neighbour = node == diagram->before || node == diagram->after;
    style_t style = header ? INK_TITLE | BOLD : style_of_row(diagram, links->row[node]) | ON_LIGHT;
    if (node == diagram->moved ||
        (header && node == diagram->window.header && node && diagram->moved < 0))
        style = INK_NOW | ON_NOW | BOLD;
    else if (neighbour)
        style = NEIGHBOUR;
    else if (raised || aside)
        style = node == diagram->window.header ? INK_NOW : INK_DIM;
    struct buf name = {0};
    if (header || links->count < NUMBERED || node == diagram->moved || neighbour)
        dlx_name(diagram->run, node, &name);
    else
        buf_add(&name, raised || aside ? GLYPH_LEFT : GLYPH_NODE);
    const char *text =
        is_secondary(links, node) ? FORMAT("(%s)", buf_text(&name)) : buf_text(&name);
    int width = text_width(text);
    /* The node that moved is shifted to touch its arrows. */
    int indent = node == diagram->moved ? MAX(0, (diagram->text - 1) / 2 + 2 - width) : 0;
    draw_text(diagram->area, aside ? x + 1 + indent : x - width / 2, y - raised, style, text);
    buf_free(&name);
}

/* The last node of a column points down to the header. That arrow passes under the column, and
 * climbs its left side. It starts in column `lane` of the picture, at line `y`. */
static void draw_pointer_to_header(const struct diagram *diagram, int lane, int y)
{
    int width = text_width(WRITTEN(dlx_name, diagram->run, diagram->after));
    int left = x_of(diagram, diagram->after) - MAX(width / 2, diagram->text / 2 - 1) - 2;
    int turn = diagram->bottom - 1;
    draw_segment(diagram, lane, y, turn, false, INK_OTHER, false);
    draw_segment(diagram, left, turn, lane, true, INK_OTHER, false);
    draw_segment(diagram, left, HEADER_Y, turn, false, INK_OTHER, false);
    draw_char(diagram->area, lane, turn, INK_OTHER, U'╯');
    draw_char(diagram->area, left, turn, INK_OTHER, U'╰');
    draw_text(diagram->area, left, HEADER_Y, INK_OTHER, "╭▸");
}

/* Draws the pointers that a node keeps when it is unlinked from its column. */
static void draw_vertical_pointers(const struct diagram *diagram)
{
    int lane = x_of(diagram, diagram->moved) + (diagram->text - 1) / 2 + 2;
    int y = y_of(diagram, diagram->moved), top = y_of(diagram, diagram->before),
        bottom = y_of(diagram, diagram->after);
    if (top < 0 || bottom < 0)
        return;
    draw_segment(diagram, lane, top, MAX(y, bottom), false, INK_OTHER, false);
    draw_text(diagram->area, lane - 1, top, INK_OTHER, "◂╮");
    if (links_is_header(diagram->links, diagram->after))
        draw_pointer_to_header(diagram, lane, y);
    else
        draw_text(diagram->area, lane - 1, bottom, INK_OTHER, "◂╯");
}

/* Draws the pointers that a node keeps when it is unlinked from its row. There is no free line for
 * a pointer that wraps round, so it ends at the edge, on the name of the node that it leads to. */
static void draw_sideways_pointers(const struct diagram *diagram)
{
    struct area area = diagram->area;
    int x = x_of(diagram, diagram->moved), y = y_of(diagram, diagram->moved) - 1;
    int left = x_of(diagram, diagram->before), right = x_of(diagram, diagram->after);
    if (diagram->before == diagram->moved || left < 0 || right < 0)
        return;
    int start = left < x ? left : diagram->gutter - 2, end = right > x ? right : diagram->right - 1;
    draw_segment(diagram, start, y, end, true, INK_OTHER, false);
    draw_char(area, start, y, INK_OTHER, left < x ? U'▾' : U'◂');
    draw_char(area, end, y, INK_OTHER, right > x ? U'▾' : U'▸');
    if (left > x)
        draw_right(area, start, y, NEIGHBOUR, WRITTEN(dlx_name, diagram->run, diagram->before));
    if (right < x)
        draw_text(area, end + 1, y, NEIGHBOUR, WRITTEN(dlx_name, diagram->run, diagram->after));
}

static void draw_size(const struct diagram *diagram, int head)
{
    const struct links *links = diagram->links;
    const char *size = NUM(links->size[head]);
    style_t style = diagram->covered[head] || is_secondary(links, head) ? INK_DIM
                    : links->size[head] <= 0                            ? INK_CUT | BOLD
                                                                        : BOLD;
    if (diagram->moved >= 0 && !links_sideways(links, diagram->moved) &&
        links->seat[diagram->moved].head == head)
        style = INK_NOW | BOLD;
    draw_text(diagram->area, x_of(diagram, head) - text_width(size) / 2, diagram->bottom, style,
              size);
}

/* The room after the last column, for a long number or for the end of a pointer that wraps round.
 */
static int overhang_of(const struct diagram *diagram)
{
    return diagram->links->repeated ? diagram->text : 1;
}

static void lay_out(struct diagram *diagram, struct area area, struct arena *arena)
{
    const struct matrix *matrix = diagram->links->matrix;
    int overhang = overhang_of(diagram);
    int width = area.width - diagram->gutter - overhang, height = area.height - MARGINS;
    /* In a repeated cover an unlinked node is drawn above its row, so it needs a free line. */
    diagram->down = diagram->links->repeated ||
                            height >= 2 * (matrix->rows > height ? NEIGHBOURS : matrix->rows)
                        ? 2
                        : 1;
    diagram->across = CLAMP(width / MAX(matrix->columns, 1), diagram->text + 2, diagram->text + 5);
    diagram->window = window_on(diagram->run, MAX(height / diagram->down, 1),
                                MAX(width / diagram->across, 1), arena);
    diagram->right = diagram->gutter + diagram->window.headers.count * diagram->across;
    /* A free line above the sizes lets a pointer pass under the last row. */
    diagram->bottom =
        MIN(HEADER_Y + diagram->window.rows.count * diagram->down + 2, area.height - 1);
    diagram->area = area_part(area, MAX(area.width - diagram->right, 0) / 2,
                              (area.height - 1 - diagram->bottom) / 3, diagram->right + overhang,
                              diagram->bottom + 1);
    diagram->covered = window_covered(diagram->run, arena);
    diagram->taken = window_taken(diagram->run, arena);
    diagram->in_column = arena_alloc(arena, (size_t)diagram->links->count, sizeof(bool));
}

static void draw(const struct view *view, struct area area)
{
    struct diagram diagram = diagram_of(view->run);
    const struct links *links = diagram.links;
    const struct picked *rows = &diagram.window.rows, *headers = &diagram.window.headers;
    lay_out(&diagram, area, view->arena);
    pane_hides(view, (struct hidden_lines){.within = links->matrix->rows - rows->count});
    if (dlx_danced(view->run)) {
        diagram.moved = diagram.window.node;
        links_neighbours(links, diagram.moved, &diagram.before, &diagram.after);
    }
    draw_header_list(&diagram);
    for (int i = 0; i < rows->count; i++)
        draw_row(&diagram, rows->items[i], HEADER_Y + (i + 1) * diagram.down);
    for (int i = 0; i < headers->count; i++) {
        int head = headers->items[i];
        draw_list(&diagram, head, false,
                  head == diagram.window.header ? INK_PATH
                  : diagram.covered[head]       ? INK_GHOST
                                                : INK_DIM);
        draw_size(&diagram, head);
    }
    draw_text(diagram.area, 1, diagram.bottom, INK_DIM, message("cover.size"));
    if (diagram.moved >= 0 && !dlx_relinked(view->run))
        (links_sideways(links, diagram.moved) ? draw_sideways_pointers
                                              : draw_vertical_pointers)(&diagram);
    for (int head = 0; head <= links->matrix->columns; head++)
        draw_node(&diagram, head);
    for (int i = 0; i < rows->count; i++)
        for (int k = 0; k < links->matrix->row[rows->items[i]].count; k++)
            draw_node(&diagram, links_node(links, rows->items[i], k));
}

static struct wants wants(const struct view *view)
{
    struct diagram diagram = diagram_of(view->run);
    int rows = MAX(diagram.links->matrix->rows, 1), columns = diagram.links->matrix->columns;
    int least = diagram.gutter + overhang_of(&diagram) +
                MIN(columns, diagram.text > 2 ? 5 : 7) * (diagram.text + 2);
    return (struct wants){.least = {MIN(least, view->screen.width * 3 / 5),
                                    MARGINS + MIN(rows, 6) * (1 + diagram.links->repeated)},
                          .ideal = {diagram.gutter + MIN(columns, LARGEST) * (diagram.text + 3),
                                    MARGINS + 2 * MIN(rows, LARGEST) + 1},
                          .grows = true};
}

static void subtitle(const struct view *view, struct buf *out)
{
    view_fill(view, "{rows} × {columns}", out);
}

const struct pane pane_links = {
    .id = "links", .suits = uses_dancing_links, .wants = wants, .subtitle = subtitle, .draw = draw};
