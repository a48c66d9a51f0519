/* undo.c: the pointer assignments that this step made, and the stack of unlinked nodes that must be
 * relinked. Each line of the stack is one cover, with the newest on top. */
#include "ui/panes/dlx/links_window.h"
#include "ui/panes/pane.h"

#include <stdlib.h>

enum { ASSIGNMENTS = 3, VALUES = 19 };

static const char *name_of(const struct view *view, int x)
{
    struct buf name = {0};
    dlx_name(view->run, x, &name);
    const char *text = arena_text(view->arena, buf_text(&name));
    buf_free(&name);
    return text;
}

static void draw_assignment(struct area row, const char *code, const char *values)
{
    draw_text(row, 1, 0, INK_PLAIN, code);
    int x = MIN(VALUES, row.width - text_width(values));
    draw_text(row, x - 1, 0, INK_NOW | BOLD, FORMAT(" %s", values));
}

static void draw_assignments(const struct view *view, struct area area, const struct links *links)
{
    int x = ((const struct dlx *)view->run)->moved, ends[2];
    bool back = view->run->event.kind == EVENT_RELINK || view->run->event.kind == EVENT_UNCOVER;
    const char *arrays = links_sideways(links, x) ? "LR" : "UD";
    links_neighbours(links, x, &ends[0], &ends[1]);
    for (int i = 0; i < 2; i++) {
        char own = arrays[i], other = arrays[!i];
        draw_assignment(area_row(area, i),
                        FORMAT("%c[%c[x]] = %s", other, own, back ? "x" : FORMAT("%c[x]", other)),
                        FORMAT("%c[%s] = %s", other, name_of(view, ends[i]),
                               name_of(view, back ? x : ends[!i])));
    }
    int head = links->seat[x].head;
    if (!links_sideways(links, x))
        draw_assignment(area_row(area, 2), back ? "sz[col[x]]++" : "sz[col[x]]--",
                        FORMAT("sz[%s] = %d", name_of(view, head), links->size[head]));
}

/* Draws one cover. If it is in progress, `moved` is the node that was just unlinked or relinked. */
static void draw_cover(const struct view *view, struct area row, const struct links *links,
                       int anchor, int moved)
{
    bool back = view->run->event.kind == EVENT_RELINK || view->run->event.kind == EVENT_UNCOVER;
    int *nodes = xcalloc((size_t)links->count, sizeof *nodes), count = 0, at = -1;
    for (int x = links->seat[anchor].head; x != LINKS_END && count < links->count;
         x = links_after(links, anchor, x)) {
        at = x == moved && at < 0 ? count : at;
        nodes[count++] = x;
    }
    count = at >= 0 && !back ? at + 1 : count;
    int pitch = text_width(NUM(links->count)) + 1;
    int x = draw_text(row, 2, 0, at ? INK_TITLE | BOLD : INK_NOW | ON_NOW | BOLD,
                      name_of(view, nodes[0])) +
            1;
    int fit = MAX((row.width - x - 2) / pitch, 1),
        first = MAX(1, (at < 0 ? count - 1 : at) - fit + 1);
    draw_text(row, 0, 0, INK_NOW, at < 0 ? "" : back ? "↩" : GLYPH_HERE);
    if (first > 1)
        x = draw_text(row, x, 0, INK_DIM, "… ");
    for (int i = first; i < count && x + pitch - 1 <= row.width; i++) {
        bool returned = at >= 0 && i > at;
        x = 1 + draw_text(row, x, 0,
                          i == at    ? INK_NOW | ON_NOW | BOLD
                          : returned ? INK_DIM
                                     : INK_PLAIN,
                          returned ? "·" : NUM(nodes[i]));
    }
    free(nodes);
}

static void draw(const struct view *view, struct area area)
{
    const struct dlx *dlx = (const struct dlx *)view->run;
    const struct links *links = dlx_links(view->run);
    bool links_changed = dlx_danced(view->run);
    int y = ASSIGNMENTS + 1, next = dlx->cover_count - 1;
    if (links_changed)
        draw_assignments(view, area, links);
    else
        draw_text(area, 1, 0, INK_DIM, message("dlx.still"));
    draw_across(area, 0, area.width - 1, ASSIGNMENTS, INK_DIM);
    draw_text(area, 1, ASSIGNMENTS, INK_DIM, FORMAT(" %s ", message("dlx.unlinked")));
    if (links_changed) {
        draw_cover(view, area_row(area, y++), links, dlx->anchor, dlx->moved);
        next -= view->run->event.kind != EVENT_UNCOVER;
    }
    for (; next >= 0 && y < area.height; y++, next--) {
        if (next && y == area.height - 1)
            draw_text(area, 2, y, INK_DIM, SAID("ui.more", "count", NUM(next + 1)));
        else
            draw_cover(view, area_row(area, y), links, dlx->covers[next], LINKS_END);
    }
}

static struct wants wants(const struct view *view)
{
    const struct links *links = dlx_links(view->run);
    int name =
        MAX(text_width(NUM(links->count)), text_width(name_of(view, links->matrix->columns)));
    return (struct wants){.least = {VALUES + 6 + 2 * name, ASSIGNMENTS + 3},
                          .ideal = {VALUES + 8 + 2 * name, ASSIGNMENTS + 9}};
}

static void subtitle(const struct view *view, struct buf *out)
{
    if (dlx_danced(view->run))
        view_fill(view, "x = {x}", out);
}

const struct pane pane_undo = {
    .id = "undo", .suits = uses_dancing_links, .wants = wants, .subtitle = subtitle, .draw = draw};
