/* ring.c: the one circular list that this step is about, drawn as a ring.
 *
 * The nodes stand clockwise round a loop, starting at its top left. The node that this step
 * unlinked stands on a second loop outside the first, and its own two pointers run along that loop
 * to its old neighbours. A thick line is a link that this step made. */
#include "ui/panes/dlx/links_window.h"
#include "ui/panes/pane.h"

enum {
    MOST_SLOTS = 16,
    ONE_SIDE = 3,      /* up to this many nodes all stand on the top side */
    BOXED_HEIGHT = 13, /* from this height, each node is drawn as a box */
    PLAIN_HEIGHT = 7,
    ROOMY_HEIGHT = 17, /* above this height, the ring grows by up to GROWTH lines */
    GROWTH = 6,
    MARGIN = 4, /* the room at each side, for the two loops to turn in */
};

/* A place on the ring. */
struct slot {
    int node;
    bool linked; /* the node is in the list now */
    int hidden;  /* how many linked nodes follow it that have no slot */
};

struct ring {
    const struct run *run;
    const struct links *links;
    int start;         /* the header, the root, or the first node of a row */
    bool sideways;     /* the list runs left and right, not up and down */
    int focus;         /* the node that this step is about */
    bool moved;        /* this step unlinked or relinked `focus` */
    int before, after; /* the nodes that `focus` points to */
    struct slot *slots;
    int count;

    struct area area;
    bool boxed;
    bool captioned; /* there is room inside the ring to say what each node is */
    int half;       /* half the width of a node, without its middle cell */
    struct rect inner, outer;
    int middle; /* the line of the list's name */
};

static struct ring ring_of(const struct run *run)
{
    const struct links *links = dlx_links(run);
    int x = dlx_node_at_hand(run), head = dlx_column_at_hand(run);
    struct ring ring = {.run = run, .links = links, .moved = dlx_danced(run), .focus = x};
    if (x == LINKS_ROOT) {
        ring.focus = head ? head : LINKS_END;
        ring.sideways = true;
    } else if (links_is_header(links, x) && links->matrix->secondary[x - 1]) {
        ring.start = x; /* it was never among the headers, so its own column is shown */
        ring.moved = false;
    } else if (ring.moved && links_sideways(links, x)) {
        ring.start = links_is_header(links, x) ? LINKS_ROOT : links_node(links, links->row[x], 0);
        ring.sideways = true;
    } else {
        ring.start = links->seat[x].head;
    }
    ring.before = ring.after = LINKS_END;
    if (ring.moved)
        links_neighbours(links, x, &ring.before, &ring.after);
    return ring;
}

/* Whether the node was in this list before the search began. */
static bool belongs(const struct ring *ring, int x)
{
    const struct links *links = ring->links;
    if (!ring->sideways)
        return links->seat[x].head == ring->start;
    if (ring->start != LINKS_ROOT)
        return links->row[x] == links->row[ring->start];
    return x == LINKS_ROOT || (links_is_header(links, x) && !links->matrix->secondary[x - 1]);
}

/* Follows the real pointers, and says for each node whether it is in the list. A row has no header,
 * so its list is entered at a neighbour of the node that moved. */
static bool *find_linked(const struct ring *ring, struct arena *arena)
{
    const struct links *links = ring->links;
    bool *linked = arena_alloc(arena, (size_t)links->count, sizeof *linked);
    for (int x = links_is_header(links, ring->start) ? ring->start : ring->before; !linked[x];
         x = ring->sideways ? links->right[x] : links->node[x].down)
        linked[x] = true;
    if (ring->moved)
        linked[ring->focus] = dlx_relinked(ring->run);
    return linked;
}

static bool is_essential(const struct ring *ring, int x)
{
    return x == ring->focus || x == ring->before || x == ring->after ||
           (x == ring->start && links_is_header(ring->links, x));
}

/* Gives slots to about `room` nodes. If all the nodes that the list ever had fit, each keeps one
 * slot for the whole run. Otherwise the nodes that were unlinked earlier are left out, and then the
 * linked nodes that are furthest from the focus. */
static void choose_slots(struct ring *ring, int room, struct arena *arena)
{
    const bool *linked = find_linked(ring, arena);
    int *nodes = arena_alloc(arena, (size_t)ring->links->count, sizeof *nodes);
    int all = 0, count = 0, at = 0;
    for (int x = ring->start; x < ring->links->count; x++)
        if (belongs(ring, x))
            nodes[all++] = x;
    for (int i = 0; i < all; i++) {
        at = nodes[i] == ring->focus ? count : at;
        if (all <= room || linked[nodes[i]] || is_essential(ring, nodes[i]))
            nodes[count++] = nodes[i];
    }
    int first = 1 + scroll_to(at - 1, count - 1, room - 1);
    ring->slots = arena_alloc(arena, (size_t)count + 1, sizeof *ring->slots);
    for (int i = 0; i < count; i++)
        if (!i || (i >= first && i < first + room - 1) || is_essential(ring, nodes[i]))
            ring->slots[ring->count++] = (struct slot){nodes[i], linked[nodes[i]], 0};
        else
            ring->slots[ring->count - 1].hidden++;
}

static int slot_of(const struct ring *ring, int node)
{
    int slot = ring->count - 1;
    while (slot && ring->slots[slot].node != node)
        slot--;
    return slot;
}

static int top_slots(const struct ring *ring)
{
    return MAX((ring->count + 1) / 2, MIN(ring->count, ONE_SIDE));
}

static bool is_on_top(const struct ring *ring, int slot)
{
    return slot < top_slots(ring);
}

/* The slots are spread evenly along each side. Those at the bottom run from right to left. */
static int x_of(const struct ring *ring, int slot)
{
    bool top = is_on_top(ring, slot);
    int count = top ? top_slots(ring) : ring->count - top_slots(ring);
    int place = top ? slot : ring->count - 1 - slot;
    return MARGIN + (2 * place + 1) * (ring->area.width - 2 * MARGIN) / (2 * MAX(count, 1));
}

static int y_on(const struct ring *ring, struct rect loop, int slot)
{
    return is_on_top(ring, slot) ? loop.y : loop.y + loop.height - 1;
}

/* Draws clockwise along a loop, from `from` cells after the middle of slot `a` to `to` cells before
 * the middle of slot `b`. `glyphs` has a level and an upright line, and then the four corners. */
static void draw_arc(const struct ring *ring, struct rect loop, int a, int from, int b, int to,
                     style_t style, const uint32_t *glyphs)
{
    int right = loop.x + loop.width - 1, bottom = loop.y + loop.height - 1;
    int x = x_of(ring, a) + (is_on_top(ring, a) ? from : -from), y = y_on(ring, loop, a);
    int end_x = x_of(ring, b) - (is_on_top(ring, b) ? to : -to), end_y = y_on(ring, loop, b);
    for (int left = 2 * (loop.width + loop.height); left > 0; left--) {
        bool level = y == loop.y || y == bottom, upright = x == loop.x || x == right;
        draw_char(ring->area, x, y, style,
                  glyphs[level && upright ? 2 + (x == right) + 2 * (y == bottom) : upright]);
        if (x == end_x && y == end_y)
            break;
        if (y == loop.y && x < right)
            x++;
        else if (x == right && y < bottom)
            y++;
        else if (y == bottom && x > loop.x)
            x--;
        else
            y--;
    }
}

static const uint32_t thin[] = U"─│╭╮╰╯", thick[] = U"━┃┏┓┗┛", dotted[] = U"┄┊╭╮╰╯";

/* The cell `offset` cells clockwise of a slot's middle. */
static int beside(const struct ring *ring, int slot, int offset)
{
    return x_of(ring, slot) + (is_on_top(ring, slot) ? offset : -offset);
}

/* Draws the link from the linked node in slot `a` to the next, with an arrowhead at each end. */
static void draw_link(const struct ring *ring, int a)
{
    int b = (a + 1) % ring->count, hidden = ring->slots[a].hidden, reach = ring->half + 1;
    for (; !ring->slots[b].linked; b = (b + 1) % ring->count)
        hidden += ring->slots[b].hidden;
    int from = ring->slots[a].node, to = ring->slots[b].node;
    bool fresh = ring->moved && (from == ring->before || from == ring->focus) &&
                 (to == ring->after || to == ring->focus);
    style_t style = fresh ? INK_NOW | BOLD : INK_PLAIN;
    draw_arc(ring, ring->inner, a, reach, b, reach, style, hidden ? dotted : fresh ? thick : thin);
    draw_char(ring->area, beside(ring, a, reach), y_on(ring, ring->inner, a), style,
              is_on_top(ring, a) ? U'◀' : U'▶');
    draw_char(ring->area, beside(ring, b, -reach), y_on(ring, ring->inner, b), style,
              is_on_top(ring, b) ? U'▶' : U'◀');
}

/* Draws one of the unlinked node's own pointers. `side` is -1 for the node before it, else 1. */
static void draw_pointer(const struct ring *ring, int side)
{
    static const char *const words[2][2] = {{"up", "down"}, {"left", "right"}};
    int own = slot_of(ring, ring->focus),
        other = slot_of(ring, side < 0 ? ring->before : ring->after);
    bool top = is_on_top(ring, other);
    if (side < 0)
        draw_arc(ring, ring->outer, other, 1, own, 1, INK_OTHER | BOLD, thin);
    else
        draw_arc(ring, ring->outer, own, 1, other, 1, INK_OTHER | BOLD, thin);
    int x = beside(ring, other, -side), y = y_on(ring, ring->outer, other);
    draw_char(ring->area, x, y, INK_OTHER | BOLD,
              top ? (side < 0 ? U'╭' : U'╮') : (side < 0 ? U'╯' : U'╰'));
    draw_char(ring->area, x, y + (top ? 1 : -1), INK_OTHER | BOLD, top ? U'▼' : U'▲');

    const char *word = message(FORMAT("dlx.ring.%s", words[ring->sideways][side > 0]));
    int near = beside(ring, own, side * (ring->half + 2));
    y = y_on(ring, ring->outer, own) + (is_on_top(ring, own) ? -1 : 1);
    draw_text(ring->area, near < x_of(ring, own) ? near + 1 - text_width(word) : near, y, INK_OTHER,
              word);
}

static void draw_around(const struct ring *ring, int x, int y, style_t style, const char *text)
{
    draw_text(ring->area, x - text_width(text) / 2, y, style, text);
}

static void draw_node(const struct ring *ring, int slot, struct rect loop, style_t style)
{
    int x = x_of(ring, slot), y = y_on(ring, loop, slot), node = ring->slots[slot].node;
    struct area box = area_part(ring->area, x - ring->half, y - ring->boxed, 2 * ring->half + 1,
                                1 + 2 * ring->boxed);
    draw_fill(box, style, ' ');
    if (ring->boxed)
        draw_box(box,
                 (style & ~(style_t)BOLD) |
                     (node == ring->start && links_is_header(ring->links, node) ? HEAVY_LINE : 0));
    draw_around(ring, x, y, style, WRITTEN(dlx_name, ring->run, node));
}

static style_t style_of_node(const struct ring *ring, int node)
{
    if (node == ring->focus)
        return ring->run->event.kind == EVENT_CUT ? INK_CUT | ON_CUT | BOLD
                                                  : INK_NOW | ON_NOW | BOLD;
    if (node == ring->before || node == ring->after)
        return NEIGHBOUR;
    return ON_DARK | BOLD | (links_is_header(ring->links, node) ? INK_TITLE : INK_PLAIN);
}

/* Draws a slot's node where it stands now, and inside the ring says what it is. */
static void draw_slot(const struct ring *ring, int slot)
{
    int node = ring->slots[slot].node, x = x_of(ring, slot),
        inwards = is_on_top(ring, slot) ? 1 : -1;
    int lane = y_on(ring, ring->outer, slot),
        note = y_on(ring, ring->inner, slot) + inwards * (1 + ring->boxed);
    bool linked = ring->slots[slot].linked, lifted = ring->moved && node == ring->focus;
    if (linked || lifted)
        draw_node(ring, slot, linked ? ring->inner : ring->outer, style_of_node(ring, node));
    else
        draw_around(ring, x, lane - inwards, INK_GHOST, WRITTEN(dlx_name, ring->run, node));
    if (linked && lifted) {
        draw_around(ring, x, lane, INK_NOW | BOLD, message("dlx.ring.back"));
        draw_char(ring->area, x, lane + inwards, INK_NOW | BOLD, inwards > 0 ? U'▼' : U'▲');
    }
    if (!ring->captioned)
        return;
    if (node == ring->start && links_is_header(ring->links, node))
        draw_around(ring, x, note, INK_DIM, message(node ? "dlx.ring.header" : "dlx.ring.root"));
    else if (linked && !ring->sideways)
        draw_around(ring, x, note, INK_DIM,
                    WRITTEN(dlx_row_name, ring->run, ring->links->row[node]));
}

static void add_list_name(const struct ring *ring, struct buf *out)
{
    if (ring->start == LINKS_ROOT)
        buf_add(out, message("dlx.ring.headers"));
    else if (ring->sideways)
        SAY(out, "dlx.ring.row", "name",
            WRITTEN(dlx_row_name, ring->run, ring->links->row[ring->start]));
    else
        SAY(out, "dlx.ring.column", "name", WRITTEN(dlx_name, ring->run, ring->start));
}

/* The width of the widest name, which is taken to be that of the last header or the last node. */
static int name_width(const struct run *run)
{
    const struct links *links = dlx_links(run);
    int width = text_width(NUM(links->count));
    for (int head = 1; head <= links->matrix->columns; head += 1 + links->matrix->columns / 64)
        width = MAX(width, text_width(WRITTEN(dlx_name, run, head)));
    return width;
}

static void lay_out(struct ring *ring, struct area area, struct arena *arena)
{
    ring->boxed = area.height >= BOXED_HEIGHT;
    ring->half = name_width(ring->run) / 2 + 1;
    int pitch = 2 * ring->half + 4, across = (area.width - 2 * MARGIN) / pitch;
    choose_slots(ring, CLAMP(2 * across, 4, MOST_SLOTS), arena);
    int width = CLAMP(area.width, 2 * MARGIN + top_slots(ring) * (pitch - 1),
                      2 * MARGIN + MAX(top_slots(ring), ONE_SIDE) * (pitch + 8));
    /* Each side with nodes needs a line outside the outer loop, for the names of the pointers. */
    int sides = ring->count > ONE_SIDE ? 2 : 1, edge = area.height >= PLAIN_HEIGHT + 2;
    int gap = 2 + ring->boxed, outside = sides * (edge + gap) + (sides == 1);
    int bare = 3 + sides * ring->boxed,
        inside = CLAMP(area.height - outside, 3,
                       bare + sides + 2 + CLAMP((area.height - ROOMY_HEIGHT) / 4 * 2, 0, GROWTH));
    ring->captioned = inside >= bare + sides;
    ring->area =
        area_part(area, (area.width - width) / 2, MAX(area.height - ROOMY_HEIGHT - GROWTH, 0) / 3,
                  width, inside + outside);
    ring->outer = (struct rect){0, edge, width, ring->area.height - sides * edge};
    ring->inner = (struct rect){2, edge + gap, width - 4, inside};
    ring->middle =
        ring->inner.y + (inside + (sides == 1) * (ring->boxed + ring->captioned) - 1) / 2;
}

static void draw(const struct view *view, struct area area)
{
    struct ring ring = ring_of(view->run);
    lay_out(&ring, area_part(area, 1, 0, area.width - 2, area.height), view->arena);
    int hidden = 0;
    for (int slot = 0; slot < ring.count; slot++) {
        hidden += ring.slots[slot].hidden;
        if (ring.slots[slot].linked)
            draw_link(&ring, slot);
    }
    for (int side = -1; ring.moved && !dlx_relinked(view->run) && side <= 1; side += 2)
        if (ring.before != ring.focus)
            draw_pointer(&ring, side);
    for (int slot = 0; slot < ring.count; slot++)
        draw_slot(&ring, slot);
    struct buf name = {0};
    add_list_name(&ring, &name);
    if (hidden)
        buf_add(&name, SAID("dlx.ring.hidden", "count", NUM(hidden)));
    draw_centred(ring.area, ring.middle, INK_TITLE | BOLD, buf_text(&name));
    buf_free(&name);
}

static struct wants wants(const struct view *view)
{
    int pitch = name_width(view->run) / 2 * 2 + 6;
    struct size boxed = {2 * MARGIN + ONE_SIDE * pitch + 2, BOXED_HEIGHT};
    return (struct wants){
        .least = {boxed.width - 4, MIN(PLAIN_HEIGHT + 4, view->screen.height - 2)},
        .larger = {boxed, boxed, boxed},
        .ideal = {2 * MARGIN + 4 * pitch + 4, BOXED_HEIGHT + 2},
        .grows = true};
}

const struct pane pane_ring = {
    .id = "ring", .suits = uses_dancing_links, .wants = wants, .draw = draw};
