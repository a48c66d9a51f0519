/* outline.c: the search tree as an indented list, for long labels and deep trees. */
#include "ui/panes/tree/browse.h"
#include "ui/panes/tree/legend.h"

enum { INDENT = 2 };

struct outline {
    const struct view *view;
    struct tree_view *tree;
    struct area area;
    int first, row; /* the first row in view, and the next row to give out */
    int focus;
    struct legend legend;
};

static bool fits(void *data)
{
    const struct outline *outline = data;
    return outline->tree->count - 1 <= outline->area.height;
}

/* Stores each node's row number in its `place`. */
static void number_rows(struct outline *outline, struct tree_view_node *parent)
{
    for (int k = 0; k < parent->count; k++) {
        struct tree_view_node *at = &outline->tree->at[parent->first + k];
        at->place = outline->row++;
        outline->focus = at->node.on_path ? at->place : outline->focus;
        number_rows(outline, at);
    }
}

static void draw_row(struct outline *outline, const struct tree_view_node *at, int x)
{
    const struct view *view = outline->view;
    struct area row = area_row(outline->area, at->place - outline->first);
    if (at->place < outline->first || at->place >= outline->first + outline->area.height)
        return;
    struct lettering lettering =
        letter_node(view, outline->tree, at, view->context.ghost_labels != GHOSTS_HIDDEN);
    int start = x;
    if (at->node.id)
        view_on_click(view, row, at->node.id);
    struct figure figure = node_figure(view, &at->node);
    /* A folded node's size is given in words, so that it does not run into the label. */
    bool counted = strpbrk(lettering.mark, "0123456789");
    if (counted)
        lettering.mark[strcspn(lettering.mark, "0123456789")] = '\0';
    x = draw_text(row, x, 0, lettering.style, lettering.mark);
    x = draw_text(row, x + 1, 0, lettering.label_style,
                  *at->node.label || at->node.depth ? at->node.label : message("ui.root"));
    draw_flags(area_part(row, start, 0, x - start, 1),
               at->node.focused && view->focused ? REVERSE : 0);
    if (at->node.rule)
        x = draw_text(row, x + 2, 0, lettering.style,
                      setup_rule_message(view->setup, at->node.rule, "name"));
    if (counted)
        x = draw_text(row, x + 2, 0, lettering.style,
                      FORMAT("%s%s", SAID("tree.nodes", "count", BRIEF(at->node.nodes)),
                             at->node.solutions ? " " GLYPH_SOLUTION : ""));
    for (int i = 0; i < COUNT(figure.lines) && *figure.lines[i]; i++)
        x = draw_text(row, x + 2, 0, i ? INK_DIM : lettering.style & INK_MASK, figure.lines[i]);
    draw_text(row, x + 2, 0, INK_DIM, lettering.ghost);
    legend_add_node(&outline->legend, view, outline->tree, at, &lettering);
    legend_add_figure(&outline->legend, view, &figure, COUNT(figure.lines));
}

void draw_as_outline(const struct view *view, struct tree_view *tree, struct area pane)
{
    struct area area = area_part(pane, 0, 0, pane.width, pane.height - legend_lines(pane));
    struct outline outline = {.view = view, .tree = tree, .area = area, .legend.names_shown = true};
    if (!tree_view_gather_all(tree, VIEW_NODES, view->arena) || !fits(&outline)) {
        tree->levels = CLAMP((area.width - 24) / INDENT, 3, area.height / 2);
        tree_view_gather(tree, view->arena);
        tree_view_fill(tree, fits, &outline);
    }
    number_rows(&outline, &tree->at[0]);
    outline.first = pane_scroll(view, outline.focus, outline.row, area.height);
    for (int i = 1; i < tree->count; i++) {
        const struct tree_view_node *at = &tree->at[i];
        int x = (at->node.depth - tree->at[0].node.depth - 1) * INDENT,
            y = at->place - outline.first;
        draw_row(&outline, at, x);
        for (int k = at->count; k--;) {
            const struct tree_view_node *child = &tree->at[at->first + k];
            style_t style = letter_node(view, tree, child, false).edge_style;
            draw_joint(area, x, y + 1, style, NORTH);
            draw_down(area, x, y + 1, child->place - outline.first, style);
            draw_across(area, x, x + 1, child->place - outline.first, style);
        }
    }
    bool below_root = tree->at[0].node.depth >= 0 && !view->context.in_ghost;
    draw_right(area, area.width, 0, INK_DIM, below_root ? "↑" : "");
    int top = MIN(outline.row + 1, area.height);
    draw_legend(&outline.legend, area_part(pane, 0, top, pane.width, pane.height - top));
}

static void draw(const struct view *view, struct area area)
{
    struct tree_view tree = walked_tree(view, CLAMP(area.height / 3, 4, 12));
    draw_as_outline(view, &tree, area);
}

static struct wants wants(const struct view *view)
{
    return (struct wants){.least = {30, 7}, .ideal = {50, 24}, .grows = true};
}

/* In an outline, siblings lie above and below each other, and a child lies to the right. */
static struct command key(const struct view *view, void *state, int key)
{
    static const int in_tree[] = {PRESS_UP, PRESS_DOWN, PRESS_LEFT, PRESS_RIGHT};
    bool arrow = key >= PRESS_LEFT && key <= PRESS_DOWN;
    return browse_key(view, state, arrow ? in_tree[key - PRESS_LEFT] : key);
}

const struct pane pane_outline = {.id = "outline",
                                  .shows_traces = true,
                                  .shows_programs = true,
                                  .state = &browse_state,
                                  .suits = walks_a_tree,
                                  .wants = wants,
                                  .subtitle = walked_tree_subtitle,
                                  .draw = draw,
                                  .key = key,
                                  .click = browse_click};
