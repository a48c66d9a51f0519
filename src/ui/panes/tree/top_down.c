/* top_down.c: draws a tree with its root on top. What is in view depends only on the step, and not
 * on earlier frames. */
#include "ui/panes/tree/fit.h"
#include "ui/panes/tree/legend.h"

struct drawing {
    struct tree_layout layout;
    struct area area;
    struct legend legend;
    int end; /* the first row under the tree */
};

static struct card card_at(struct drawing *drawing, int index)
{
    return card_of(layout_text(&drawing->layout, index), drawing->layout.format);
}

/* The edge on the present path is drawn last, so that it is on top. */
static void draw_edges(struct drawing *drawing, int index)
{
    struct tree_layout *layout = &drawing->layout;
    const struct tree_view_node *parent = &layout->tree->at[index];
    if (!parent->count)
        return;
    int bar = layout_row(layout, parent) + layout->pitch - 1,
        stem = !index || is_bare_root(layout->tree, parent)
                   ? bar
                   : layout_row(layout, parent) + card_at(drawing, index).count;
    for (int pass = 0; pass < 3; pass++)
        for (int i = parent->first; i < parent->first + parent->count; i++) {
            const struct tree_view_node *child = &layout->tree->at[i];
            if (pass != (!child->node.id ? 0 : child->node.open || child->node.focused ? 2 : 1))
                continue;
            style_t style = layout_text(layout, i)->lettering.edge_style;
            draw_elbow(drawing->area, parent->place, child->place, bar, style);
            for (int y = stem; y < bar; y++)
                draw_joint(drawing->area, parent->place, y, style, NORTH | SOUTH);
        }
}

static void draw_node(struct drawing *drawing, int index)
{
    struct tree_layout *layout = &drawing->layout;
    const struct view *view = layout->view;
    const struct tree_view_node *at = &layout->tree->at[index];
    struct card_text text = *layout_text(layout, index);
    struct card_format format = layout->format;
    int y = layout_row(layout, at);
    if (is_bare_root(layout->tree, at)) {
        text.figure = (struct figure){0};
        format = (struct card_format){0};
        y += layout->pitch - 1;
    }
    struct card card = card_of(&text, format);
    struct area own =
        area_part(drawing->area, centred_on(at->place, card.width), y, card.width, card.body);
    int shown =
        own.clip_right - own.clip_left; /* part of a card is worth showing only on the path */
    if (shown < (at->node.on_path ? 1 : card.width) || own.clip_top >= own.clip_bottom)
        return;
    if (text.keeps_ghost) { /* only the savings that are in view are asked for */
        text.lettering = layout->look.letter(view, layout->tree, at, true);
        card = card_of(&text, format);
    }
    draw_card(&card, 0, drawing->area, at->place, y);
    if (at->node.focused && view->focused)
        draw_flags(own, REVERSE);
    if (at->node.id)
        view_on_click(view, own, at->node.id);
    legend_add_node(&drawing->legend, view, layout->tree, at, &text.lettering);
    legend_add_figure(&drawing->legend, view, &text.figure, card.figure_lines);
    drawing->end = MAX(drawing->end, y + card.count);
}

static bool is_blank(struct area area)
{
    for (int y = area.clip_top; y < area.clip_bottom; y++)
        for (int x = area.clip_left; x < area.clip_right; x++)
            if (area.canvas->cells[y * area.canvas->width + x].c != ' ')
                return false;
    return true;
}

/* In a format without names, this step's cut still gets its rule's name if the space under it is
 * empty. The name may move sideways for that, since it is the only one. */
static void name_cut(struct drawing *drawing, int index)
{
    struct tree_layout *layout = &drawing->layout;
    const struct tree_view_node *at = &layout->tree->at[index];
    struct card_format format = layout->format;
    int first = card_at(drawing, index).count, y = layout_row(layout, at) + first;
    for (format.name_width = 24; format.name_width >= 8; format.name_width -= 8) {
        struct card card = card_of(layout_text(layout, index), format);
        int lines = card.count - first, reach = card.width / 2;
        card.count = card.body + lines;
        for (int i = 0; i <= 2 * reach; i++) {
            int x = at->place + (i % 2 ? (i + 1) / 2 : -i / 2), left = centred_on(x, card.width);
            if (area_is_clipped(area_part(drawing->area, left, y, card.width, lines)) ||
                !is_blank(area_part(drawing->area, left - 3, y, card.width + 6, lines)))
                continue;
            draw_card(&card, card.body, drawing->area, x, y - card.body);
            drawing->end = MAX(drawing->end, y + lines);
            return;
        }
    }
}

/* The root keeps its place even when the levels under it have scrolled away. */
static void draw_heading(struct drawing *drawing)
{
    const struct tree_view *tree = drawing->layout.tree;
    int x = tree->at[0].place, hidden = tree->at[0].node.depth - tree->source->top - 1;
    draw_edges(drawing, 0);
    draw_text(drawing->area, x, 0, INK_PATH | BOLD, GLYPH_NODE);
    const char *text = SAID("tree.hidden-levels", "count", NUM(hidden));
    if (hidden)
        draw_text(drawing->area, x + 2, 0, INK_DIM,
                  x + 2 + text_width(text) <= drawing->area.width ? text : FORMAT("↑%d", hidden));
}

static void draw_scroll_marks(const struct drawing *drawing)
{
    const struct tree_view *tree = drawing->layout.tree;
    struct area area = drawing->area;
    for (int i = 1; i < tree->count; i++) {
        int x = tree->at[i].place, y = layout_row(&drawing->layout, &tree->at[i]) - 1;
        if (x < 0 || x >= area.width)
            draw_text(area, x < 0 ? 0 : area.width - 1, MAX(y, 0), INK_TITLE, x < 0 ? "◂" : "▸");
    }
}

void draw_top_down(const struct view *view, struct tree_view *tree, struct top_down look,
                   struct area area)
{
    struct drawing *drawing = arena_alloc(view->arena, 1, sizeof *drawing);
    drawing->layout = (struct tree_layout){.view = view, .tree = tree, .look = look};
    drawing->area = area_part(area, 0, 0, area.width, area.height - legend_lines(area));
    fit_tree(&drawing->layout, (struct size){area.width, drawing->area.height});
    if (root_is_out_of_view(tree))
        draw_heading(drawing);
    for (int i = 1; i < tree->count; i++) {
        draw_edges(drawing, i);
        draw_node(drawing, i);
    }
    draw_scroll_marks(drawing);
    for (int i = 1; i < tree->count; i++)
        if (tree->at[i].node.focused && tree->at[i].node.rule && !drawing->layout.format.name_width)
            name_cut(drawing, i);
    int top = MIN(drawing->end + 1, drawing->area.height), margin = area.width >= 60;
    draw_legend(&drawing->legend,
                area_part(area, margin, top, area.width - 2 * margin, area.height - top));
}
