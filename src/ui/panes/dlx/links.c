/* links.c: the matrix as nodes and links, drawn by following the real pointers.
 *
 * A list is a straight line through the nodes that are in it. A node that is unlinked steps aside,
 * and the line runs on past it; if this step did that, arrows show where its own pointers lead.
 * A line is dotted where it passes through nodes that are out of view. */
#include "base/messages.h"
#include "ui/panes/dlx/links_window.h"
#include "ui/panes/pane.h"

enum { RING = 1, MARGINS = 3 /* lines for the headers, out and in, and for the sizes */ };
enum {
    NUMBERED = 100 /* with fewer nodes than this, each shows its number */,
    LARGEST = 12 /* rows or columns to ask room for */,
    NEIGHBOURS = 7 /* rows that an unlinked row needs in view */
};

struct sheet {
    const struct run *run;
    struct area area;
    struct window window;
    const struct links *links;
    bool *covered, *taken;
    bool *in_column;                /* by node, for the columns in view */
    int gutter, text, across, down; /* the widths of a row's name and of a node; the pitches */
    int right, bottom;              /* where the lines end */
    int moved, before, after;       /* the node that this step moved, and its neighbours; or -1 */
};

static struct sheet sheet_of(const struct run *run)
{
    struct sheet sheet = {
        .run = run, .links = dlx_links(run), .text = 2, .moved = -1, .before = -1, .after = -1};
    const struct matrix *matrix = sheet.links->matrix;
    struct buf name = {0};
    for (int head = 1; head <= matrix->columns; head++, buf_cut(&name, 0)) {
        dlx_name(run, head, &name);
        sheet.text = MAX(sheet.text, text_width(buf_text(&name)));
    }
    sheet.gutter = text_width(message("dlx.size"));
    for (int row = matrix->rows - 1; row >= 0; row -= 1 + matrix->rows / 64, buf_cut(&name, 0)) {
        dlx_row_name(run, row, &name);
        sheet.gutter = MAX(sheet.gutter, text_width(buf_text(&name)) + 1);
    }
    if (sheet.links->count >= NUMBERED)
        sheet.text = MAX(sheet.text, text_width(NUM(sheet.links->count)));
    sheet.gutter += 2;
    buf_free(&name);
    return sheet;
}

static int x_of(const struct sheet *sheet, int node)
{
    int place = sheet->window.headers.place[sheet->links->seat[node].head];
    if (node == LINKS_ROOT)
        return sheet->gutter - 2;
    return place < 0 ? -1 : sheet->gutter + sheet->text / 2 + place * sheet->across;
}

static int y_of(const struct sheet *sheet, int node)
{
    if (links_is_header(sheet->links, node))
        return RING;
    int place = sheet->window.rows.place[sheet->links->row[node]];
    return place < 0 ? -1 : RING + (place + 1) * sheet->down;
}

/* Whether this step made the link from one node to the next. */
static bool is_new(const struct sheet *sheet, int from, int to, bool sideways)
{
    if (sheet->moved < 0 || links_sideways(sheet->links, sheet->moved) != sideways)
        return false;
    return (from == sheet->before || from == sheet->moved) &&
           (to == sheet->after || to == sheet->moved);
}

static void draw_stretch(const struct sheet *sheet, int x, int y, int end, bool sideways,
                         style_t style, bool dotted)
{
    uint32_t c = sideways ? (dotted ? U'┄' : U'─') : dotted ? U'┊' : U'│';
    for (int at = (sideways ? x : y) + 1; at < end; at++)
        draw_char(sheet->area, sideways ? at : x, sideways ? y : at, style, c);
}

/* Follows one list from `first`, and draws it up to the edge, where it wraps round. */
static void draw_list(struct sheet *sheet, int first, bool sideways, style_t usual)
{
    const struct links *links = sheet->links;
    int x = x_of(sheet, first), y = y_of(sheet, first), at = first;
    bool dotted = false, fresh = false;
    for (int left = links->count; left--;) {
        int next = sideways ? links->right[at] : links->node[at].down;
        int stop = sideways ? x_of(sheet, next) : y_of(sheet, next);
        fresh |= is_new(sheet, at, next, sideways);
        sheet->in_column[next] |= !sideways;
        at = next;
        if (at == first)
            stop = sideways ? sheet->right : sheet->bottom;
        dotted |= stop < 0;
        if (stop < 0)
            continue;
        draw_stretch(sheet, x, y, stop, sideways, fresh ? INK_NOW | BOLD : usual, dotted);
        if (at == first)
            break;
        *(sideways ? &x : &y) = stop;
        dotted = fresh = false;
    }
}

static bool is_in_row(const struct sheet *sheet, int x)
{
    const struct links *links = sheet->links;
    if (links->right[x] != x)
        return links->right[links->left[x]] == x;
    /* Alone in its ring, so that its pointers do not tell. */
    return !links_sideways(links, x) || !sheet->covered[links->seat[x].head] ||
           (!links_is_header(links, x) && sheet->taken[links->row[x]]);
}

static style_t style_of_row(const struct sheet *sheet, int row)
{
    const struct event *event = &sheet->run->event;
    const struct links *links = sheet->links;
    if (row == links->row[sheet->window.node] && !dlx_danced(sheet->run))
        return event->kind == EVENT_CUT ? INK_CUT | BOLD : INK_NOW | BOLD;
    if (sheet->taken[row])
        return event->kind == EVENT_SOLUTION || event->kind == EVENT_BETTER ? INK_GOOD | BOLD
                                                                            : INK_PATH | BOLD;
    return links->banned[row] ? INK_GHOST : INK_PLAIN;
}

static void draw_row(struct sheet *sheet, int row, int y)
{
    const struct links *links = sheet->links;
    style_t style = style_of_row(sheet, row);
    struct buf name = {0};
    dlx_row_name(sheet->run, row, &name);
    bool refused = (style & INK_MASK) == INK_CUT || links->banned[row];
    draw_text(sheet->area, 0, y, style, refused ? GLYPH_CUT : sheet->taken[row] ? GLYPH_NODE : "");
    draw_text(sheet->area, 1, y, style, buf_text(&name));
    buf_free(&name);
    int first = -1, last = -1;
    for (int i = 0; i < links->matrix->row[row].count; i++) {
        int x = links_node(links, row, i);
        if (x_of(sheet, x) >= 0 && is_in_row(sheet, x)) {
            first = first < 0 ? x : first;
            last = x;
        }
    }
    if (first < 0)
        return;
    /* A row's ring is left open, or the picture would be all lines. */
    int right = sheet->right;
    sheet->right = links->repeated ? right : x_of(sheet, last);
    if (links->repeated)
        draw_stretch(sheet, sheet->gutter - 2, y, x_of(sheet, first), true,
                     is_new(sheet, links->left[first], first, true) ? INK_NOW | BOLD : INK_GHOST,
                     false);
    draw_list(sheet, first, true, style == INK_PLAIN ? INK_GHOST : style & INK_MASK);
    sheet->right = right;
}

static bool is_secondary(const struct links *links, int x)
{
    return x != LINKS_ROOT && links_is_header(links, x) && links->matrix->secondary[x - 1];
}

/* The ring stops short of the secondary headers on its right, which are no part of it. */
static void draw_ring(struct sheet *sheet)
{
    struct sheet ring = *sheet;
    for (int i = sheet->window.headers.count;
         i-- && is_secondary(sheet->links, sheet->window.headers.items[i]);)
        ring.right = sheet->gutter + i * sheet->across - 1;
    draw_list(&ring, LINKS_ROOT, true, INK_TITLE);
}

static void draw_node(const struct sheet *sheet, int node)
{
    const struct links *links = sheet->links;
    int x = x_of(sheet, node), y = y_of(sheet, node);
    if (x < 0 || y < 0)
        return;
    bool header = links_is_header(links, node), raised = !is_in_row(sheet, node);
    bool aside = !header && !sheet->in_column[node];
    bool neighbour = node == sheet->before || node == sheet->after;
    style_t style = header ? INK_TITLE | BOLD : style_of_row(sheet, links->row[node]) | ON_LIGHT;
    if (node == sheet->moved ||
        (header && node == sheet->window.header && node && sheet->moved < 0))
        style = INK_NOW | ON_NOW | BOLD;
    else if (neighbour)
        style = INK_OTHER | ON_OTHER | BOLD;
    else if (raised || aside)
        style = node == sheet->window.header ? INK_NOW : INK_DIM;
    struct buf name = {0};
    if (header || links->count < NUMBERED || node == sheet->moved || neighbour)
        dlx_name(sheet->run, node, &name);
    else
        buf_add(&name, raised || aside ? GLYPH_LEFT : GLYPH_NODE);
    const char *text =
        is_secondary(links, node) ? FORMAT("(%s)", buf_text(&name)) : buf_text(&name);
    int width = text_width(text);
    int indent = node == sheet->moved ? MAX(0, (sheet->text - 1) / 2 + 2 - width)
                                      : 0; /* to reach its arrows */
    draw_text(sheet->area, aside ? x + 1 + indent : x - width / 2, y - raised, style, text);
    buf_free(&name);
}

/* The pointers that an unlinked node keeps. One that wraps round leads to the edge. */
static void draw_own_pointers(const struct sheet *sheet)
{
    struct area area = sheet->area;
    int x = x_of(sheet, sheet->moved), y = y_of(sheet, sheet->moved);
    if (!links_sideways(sheet->links, sheet->moved)) {
        int lane = x + (sheet->text - 1) / 2 + 2, top = y_of(sheet, sheet->before);
        int bottom =
            links_is_header(sheet->links, sheet->after) ? sheet->bottom : y_of(sheet, sheet->after);
        if (top < 0 || bottom < 0)
            return;
        draw_stretch(sheet, lane, top, bottom, false, INK_OTHER, false);
        draw_text(area, lane - 1, top, INK_OTHER, "◂╮");
        draw_text(area, lane - 1, bottom, INK_OTHER, "◂╯");
    } else if (sheet->before != sheet->moved) {
        int left = x_of(sheet, sheet->before), right = x_of(sheet, sheet->after);
        if (left < 0 || right < 0)
            return;
        left = left < x ? left : sheet->gutter - 2;
        right = right > x ? right : sheet->right - 1;
        draw_stretch(sheet, left, y - 1, right, true, INK_OTHER, false);
        draw_char(area, left, y - 1, INK_OTHER, U'▾');
        draw_char(area, right, y - 1, INK_OTHER, U'▾');
    }
}

static void draw_size(const struct sheet *sheet, int head)
{
    const struct links *links = sheet->links;
    const char *size = NUM(links->size[head]);
    style_t style = sheet->covered[head] || is_secondary(links, head) ? INK_DIM
                    : links->size[head] <= 0                          ? INK_CUT | BOLD
                                                                      : BOLD;
    if (sheet->moved >= 0 && !links_sideways(links, sheet->moved) &&
        links->seat[sheet->moved].head == head)
        style = INK_NOW | BOLD;
    draw_text(sheet->area, x_of(sheet, head) - text_width(size) / 2, sheet->bottom, style, size);
}

static void lay_out(struct sheet *sheet, struct area area, struct arena *arena)
{
    const struct matrix *matrix = sheet->links->matrix;
    int overhang = sheet->text > 3; /* of a long number that has stepped out of the last column */
    int width = area.width - sheet->gutter - overhang, height = area.height - MARGINS;
    /* Nodes of a repeated cover step upwards, so they always need the line between two rows. */
    sheet->down =
        sheet->links->repeated || height >= 2 * (matrix->rows > height ? NEIGHBOURS : matrix->rows)
            ? 2
            : 1;
    sheet->across = CLAMP(width / MAX(matrix->columns, 1), sheet->text + 2, sheet->text + 5);
    sheet->window =
        window_on(sheet->run, MAX(height / sheet->down, 1), MAX(width / sheet->across, 1), arena);
    sheet->right = sheet->gutter + sheet->window.headers.count * sheet->across;
    sheet->bottom = MIN(RING + (sheet->window.rows.count + 1) * sheet->down, area.height - 1);
    sheet->area = area_part(area, MAX(area.width - sheet->right, 0) / 2,
                            (area.height - 1 - sheet->bottom) / 3, sheet->right + overhang,
                            sheet->bottom + 1);
    sheet->covered = window_covered(sheet->run, arena);
    sheet->taken = window_taken(sheet->run, arena);
    sheet->in_column = arena_alloc(arena, (size_t)sheet->links->count, sizeof(bool));
}

static void draw(const struct view *view, struct area area)
{
    struct sheet sheet = sheet_of(view->run);
    const struct links *links = sheet.links;
    const struct picked *rows = &sheet.window.rows, *headers = &sheet.window.headers;
    lay_out(&sheet, area, view->arena);
    if (dlx_danced(view->run)) {
        sheet.moved = sheet.window.node;
        links_neighbours(links, sheet.moved, &sheet.before, &sheet.after);
    }
    draw_ring(&sheet);
    for (int i = 0; i < rows->count; i++)
        draw_row(&sheet, rows->items[i], RING + (i + 1) * sheet.down);
    for (int i = 0; i < headers->count; i++) {
        int head = headers->items[i];
        draw_list(&sheet, head, false,
                  head == sheet.window.header ? INK_PATH
                  : sheet.covered[head]       ? INK_GHOST
                                              : INK_DIM);
        draw_size(&sheet, head);
    }
    draw_text(sheet.area, 1, sheet.bottom, INK_DIM, message("dlx.size"));
    if (view->run->event.kind == EVENT_COVER || view->run->event.kind == EVENT_UNLINK)
        draw_own_pointers(&sheet);
    for (int head = 0; head <= links->matrix->columns; head++)
        draw_node(&sheet, head);
    for (int i = 0; i < rows->count; i++)
        for (int k = 0; k < links->matrix->row[rows->items[i]].count; k++)
            draw_node(&sheet, links_node(links, rows->items[i], k));
}

static struct wants wants(const struct view *view)
{
    struct sheet sheet = sheet_of(view->run);
    int rows = MAX(sheet.links->matrix->rows, 1), columns = sheet.links->matrix->columns;
    int least =
        sheet.gutter + (sheet.text > 3) + MIN(columns, sheet.text > 2 ? 5 : 7) * (sheet.text + 2);
    return (struct wants){.least = {MIN(least, view->screen.width * 3 / 5),
                                    MARGINS + MIN(rows, 6) * (1 + sheet.links->repeated)},
                          .ideal = {sheet.gutter + MIN(columns, LARGEST) * (sheet.text + 3),
                                    MARGINS + 2 * MIN(rows, LARGEST) + 1},
                          .grows = true};
}

static void subtitle(const struct view *view, struct buf *out)
{
    view_fill(view, "{rows} × {columns}", out);
}

const struct pane pane_links = {
    .id = "links", .suits = dances, .wants = wants, .subtitle = subtitle, .draw = draw};
