/* undo.c: the pointer assignments that this step made, and the stack of unlinked nodes that must be
 * relinked. Each line of the stack is one cover, with the newest on top. */
#include "ui/panes/dlx/links_window.h"
#include "ui/panes/pane.h"

#include <stdlib.h>

enum { ASSIGNMENTS = 3, STACK_LINES = 4, EFFECT_WIDTH = 29 };

static const char *name_of(const struct view *view, int x)
{
    struct buf name = {0};
    dlx_name(view->run, x, &name);
    const char *text = arena_text(view->arena, buf_text(&name));
    buf_free(&name);
    return text;
}

/* Draws assignment number `index`: its line of code if there is room, and then its effect. */
static void draw_assignment(struct area area, int index, const char *code, const char *effect)
{
    int lines = area.height / ASSIGNMENTS;
    if (lines > 1)
        draw_fitted(area, 1, index * lines, area.width - 1, INK_PLAIN, code);
    draw_fitted(area, lines, (index + 1) * lines - 1, area.width - lines, INK_NOW | BOLD, effect);
}

/* The arrays are named in full, and each node by its kind, because a column may be called D too. */
static void draw_assignments(const struct view *view, struct area area, const struct links *links)
{
    static const char *const arrays[2][2] = {{"up", "down"}, {"left", "right"}};
    int x = dlx_node_at_hand(view->run), ends[2];
    bool back = dlx_relinked(view->run), sideways = links_sideways(links, x);
    links_neighbours(links, x, &ends[0], &ends[1]);
    for (int i = 0; i < 2; i++) {
        const char *own = arrays[sideways][i], *other = arrays[sideways][!i];
        draw_assignment(
            area, i, FORMAT("%s[%s[x]] = %s", other, own, back ? "x" : FORMAT("%s[x]", other)),
            SAID(FORMAT("dlx.points.%s", other), "from", WRITTEN(dlx_full_name, view->run, ends[i]),
                 "to", WRITTEN(dlx_full_name, view->run, back ? x : ends[!i])));
    }
    int head = links->seat[x].head;
    if (!sideways)
        draw_assignment(area, 2, back ? "size[column[x]]++" : "size[column[x]]--",
                        SAID("dlx.has", "c", name_of(view, head), "size", NUM(links->size[head])));
}

/* Draws one cover. If it is in progress, `moved` is the node that was just unlinked or relinked. */
static void draw_cover(const struct view *view, struct area row, const struct links *links,
                       int anchor, int moved)
{
    bool back = dlx_relinked(view->run);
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
    int rule = area.height < 2 * ASSIGNMENTS + STACK_LINES ? ASSIGNMENTS : 2 * ASSIGNMENTS;
    int y = rule + 1, next = dlx->cover_count - 1;
    if (links_changed)
        draw_assignments(view, area_part(area, 0, 0, area.width, rule), links);
    else
        draw_text(area, 1, 0, INK_DIM, message("dlx.still"));
    draw_across(area, 0, area.width - 1, rule, INK_DIM);
    draw_text(area, 1, rule, INK_DIM, FORMAT(" %s ", message("dlx.unlinked")));
    if (links_changed) {
        draw_cover(view, area_row(area, y++), links, dlx->anchor, dlx->moved);
        next -= view->run->event.kind != EVENT_UNCOVER;
    }
    for (; next >= 0 && y < area.height; y++, next--)
        draw_cover(view, area_row(area, y), links, dlx->covers[next], LINKS_END);
    pane_hides(view, (struct hidden_lines){.below = y + next + 1 - MAX(area.height, rule + 1)});
}

static struct wants wants(const struct view *view)
{
    const struct links *links = dlx_links(view->run);
    int name =
        MAX(text_width(NUM(links->count)), text_width(name_of(view, links->matrix->columns)));
    return (struct wants){.least = {EFFECT_WIDTH + 2 * name, ASSIGNMENTS + 3},
                          .ideal = {EFFECT_WIDTH + 4 + 2 * name, 2 * ASSIGNMENTS + 7}};
}

static void subtitle(const struct view *view, struct buf *out)
{
    if (dlx_danced(view->run))
        buf_printf(out, "x = %s", WRITTEN(dlx_full_name, view->run, dlx_node_at_hand(view->run)));
}

const struct pane pane_undo = {
    .id = "undo", .suits = uses_dancing_links, .wants = wants, .subtitle = subtitle, .draw = draw};
