/* tree.c: the search tree, with the root on top. Subtrees are packed as closely as their contours
 * allow. The part that is in view depends only on the step, and not on earlier frames. */
#include "engine/explain.h"
#include "ui/panes/tree/browse.h"
#include "ui/panes/tree/picture.h"

#include <string.h>

enum { NARROWEST = 2, GHOST_WIDTH = 4, LINES_FOR_GHOSTS = 24, LINES_FOR_TALL = 9 };

struct drawing {
    const struct view *view;
    struct tree_view *tree;
    struct top_down look;
    struct area area;
    int gap;
    int widths[VIEW_NODES];
    uint64_t measured[VIEW_NODES]; /* which node each cached width belongs to */
};

/* How far a subtree reaches on each of its levels, from its root's x. `right` is exclusive. */
struct contour {
    int levels, left[MAX_LEVELS + 1], right[MAX_LEVELS + 1];
};

static int label_width(const struct tree_view_node *at)
{
    return MIN(text_width(at->node.label), LONGEST_LABEL);
}

static int mark_width(const struct lettering *lettering)
{
    return text_width(lettering->mark) +
           (*lettering->figure ? 1 + text_width(lettering->figure) : 0);
}

static int width_of(struct drawing *drawing, int index)
{
    const struct tree_view_node *at = &drawing->tree->at[index];
    uint64_t identity = (at->node.id + 1) * 2 + (at->count > 0);
    if (at->node.id && drawing->measured[index] == identity)
        return drawing->widths[index];
    struct lettering lettering = drawing->look.letter(drawing->view, drawing->tree, at, false);
    int label = label_width(at), mark = MAX(mark_width(&lettering), NARROWEST);
    int width = drawing->look.tall ? MAX(label, mark) : label + (label > 0) + mark;
    if (drawing->look.compact)
        width = MAX(text_width(lettering.mark) + label, text_width(lettering.figure));
    /* A wider gap sets a label of several words apart. */
    width += strchr(at->node.label, ' ') != NULL;
    drawing->measured[index] = identity;
    drawing->widths[index] = MAX(width, drawing->look.ghosts && at->node.rule ? GHOST_WIDTH : 0);
    return drawing->widths[index];
}

/* Lays out a subtree, and sets each child's `place` to its x relative to its parent. */
static void pack(struct drawing *drawing, int index, struct contour *all)
{
    struct tree_view_node *nodes = drawing->tree->at, *at = &nodes[index];
    int width = index ? width_of(drawing, index) : 0, last = at->first + at->count - 1;
    all->levels = 1;
    for (int i = at->first; i <= last; i++) {
        struct contour child;
        pack(drawing, i, &child);
        int x = i == at->first ? 0 : INT_MIN;
        for (int level = 0; level < MIN(child.levels, all->levels - 1); level++)
            x = MAX(x, all->right[level + 1] + drawing->gap +
                           2 * (level && !drawing->look.compact) - child.left[level]);
        for (int level = 0; level < child.levels; level++) {
            if (level + 1 >= all->levels)
                all->left[level + 1] = x + child.left[level];
            all->right[level + 1] = x + child.right[level];
        }
        all->levels = MAX(all->levels, child.levels + 1);
        nodes[i].place = x;
    }
    int middle = at->count ? nodes[last].place / 2 : 0;
    for (int i = at->first; i <= last; i++)
        nodes[i].place -= middle;
    for (int level = 1; level < all->levels; level++) {
        all->left[level] -= middle;
        all->right[level] -= middle;
    }
    all->left[0] = -((width - 1) / 2);
    all->right[0] = all->left[0] + width;
}

/* Sets each node's `place` to its x from the tree's left edge, and returns the tree's width. */
static int lay_out(struct drawing *drawing)
{
    struct tree_view *tree = drawing->tree;
    struct contour all;
    int left = 0, right = 0;
    pack(drawing, 0, &all);
    for (int level = 1; level < all.levels; level++) {
        left = MIN(left, all.left[level]);
        right = MAX(right, all.right[level]);
    }
    tree->at[0].place = -left;
    for (int i = 0; i < tree->count; i++)
        for (int k = 0; k < tree->at[i].count; k++)
            tree->at[tree->at[i].first + k].place += tree->at[i].place;
    return right - left;
}

static bool fits(void *data)
{
    struct drawing *drawing = data;
    return lay_out(drawing) <= drawing->area.width;
}

static void draw_compact(const struct tree_view_node *at, const struct lettering *lettering,
                         struct area area, int y)
{
    int label = label_width(at), left = at->place - (text_width(lettering->mark) + label - 1) / 2;
    draw_fitted(area, draw_text(area, left, y, lettering->style, lettering->mark), y, label,
                lettering->label_style, at->node.label);
    draw_text(area, at->place - (text_width(lettering->figure) - 1) / 2, y + 1,
              lettering->style & INK_MASK, lettering->figure);
}

static void draw_node(struct drawing *drawing, struct area area, int index, int y)
{
    const struct tree_view_node *at = &drawing->tree->at[index];
    int width = width_of(drawing, index), label = label_width(at),
        left = at->place - (width - 1) / 2;
    if (left + width + area.x <= area.clip_left || left + area.x >= area.clip_right)
        return;
    struct lettering lettering =
        drawing->look.letter(drawing->view, drawing->tree, at, drawing->look.ghosts);
    int x = drawing->look.tall ? at->place - (mark_width(&lettering) - 1) / 2
                               : left + label + (label > 0);
    if (!drawing->look.tall && !label)
        x = at->place - (mark_width(&lettering) - 1) / 2;
    if (at->node.id)
        view_on_click(drawing->view, area_part(area, left, y, width, 1 + drawing->look.tall),
                      at->node.id);
    if (drawing->look.compact) {
        draw_compact(at, &lettering, area, y);
        return;
    }
    if (at->node.focused)
        draw_fill(area_part(area, left, y + (drawing->look.tall && !label), width,
                            1 + (drawing->look.tall && label)),
                  lettering.label_style, ' ');
    draw_fitted(area, drawing->look.tall ? at->place - (label - 1) / 2 : left, y, label,
                lettering.label_style, at->node.label);
    y += drawing->look.tall;
    x = draw_text(area, x, y, lettering.style, lettering.mark);
    draw_text(area, x + 1, y, at->node.focused ? lettering.label_style : INK_DIM, lettering.figure);
    if (at->node.focused && drawing->view->focused)
        draw_flags(area_part(area, left, y - drawing->look.tall, width, 1 + drawing->look.tall),
                   REVERSE);
    draw_text(area, at->place - (text_width(lettering.ghost) - 1) / 2, y + 1, INK_DIM,
              lettering.ghost);
}

/* The edge on the present path is drawn last, so that its colour is on top. */
static void draw_edges(struct drawing *drawing, struct area area,
                       const struct tree_view_node *parent, int y)
{
    for (int pass = 0; pass < 3; pass++)
        for (int k = 0; k < parent->count; k++) {
            const struct tree_view_node *child = &drawing->tree->at[parent->first + k];
            if (pass != (!child->node.id ? 0 : child->node.open ? 2 : 1))
                continue;
            style_t style =
                drawing->look.letter(drawing->view, drawing->tree, child, false).edge_style;
            draw_elbow(area, parent->place, child->place, y, style);
            if (drawing->look.ghosts)
                draw_joint(area, parent->place, y - 1, style, NORTH | SOUTH);
        }
}

/* The x to scroll to. It keeps the focused node in view, and as many of its siblings as fit. */
static int scroll_left(const struct drawing *drawing, int width)
{
    enum { MARGIN = 7 };
    const struct tree_view *tree = drawing->tree;
    int room = drawing->area.width, anchor = width / 2, focus = -1;
    if (width <= room)
        return -(room - width) / 2;
    for (int i = 1; i < tree->count; i++) {
        if (tree->at[i].node.on_path && !tree->at[i].node.rule)
            anchor = tree->at[i].place;
        focus = tree->at[i].node.focused ? tree->at[i].place : focus;
    }
    int left = focus < 0 ? anchor - room / 2
                         : CLAMP(anchor - room / 2, focus + MARGIN - room, focus - MARGIN);
    return CLAMP(left, 0, width - room);
}

void draw_top_down(const struct view *view, struct tree_view *tree, struct top_down look,
                   struct area area)
{
    struct drawing *drawing = arena_alloc(view->arena, 1, sizeof *drawing);
    int least_gap = look.tall || look.compact ? 1 : 2;
    *drawing =
        (struct drawing){.view = view, .tree = tree, .look = look, .area = area, .gap = least_gap};
    int pitch = 2 + look.tall + look.ghosts, bare = look.tall && look.bare_root;
    tree->levels = (area.height + 1 + bare) / pitch;
    /* If the root is out of view, the top row needs its line for labels. */
    if (tree->source->bottom >= tree->levels)
        tree->levels = (area.height + 1) / pitch;
    tree_view_gather(tree, view->arena);
    tree_view_fill(tree, fits, drawing);
    int width;
    for (drawing->gap = 4; (width = lay_out(drawing)) > area.width - 2 && drawing->gap > least_gap;)
        drawing->gap--;

    int top = tree->at[0].node.depth + 1, left = scroll_left(drawing, width);
    struct area world = area_part(area, -left, top == 0 ? -bare : 0, width, area.height + 1);
    world.clip_left = area.clip_left;
    world.clip_right = area.clip_right;
    for (int i = 1; i < tree->count; i++) {
        int y = (tree->at[i].node.depth - top) * pitch;
        draw_node(drawing, world, i, y);
        draw_edges(drawing, world, &tree->at[i], y + pitch - 1);
    }
    if (top > 0 && top > tree->source->top + 1)
        draw_text(area, 0, 0, INK_DIM, SAID("ui.depth", "depth", NUM(top)));
    if (left > 0)
        draw_text(area, 0, area.height - 1, INK_TITLE, "◂");
    if (width - left > area.width)
        draw_right(area, area.width, area.height - 1, INK_TITLE, "▸");
}

/* This measures only the label of one child of the root, so it seldom changes during a run. */
static int siblings_that_fit(const struct view *view, int width)
{
    const struct run *run = view->run;
    struct buf label = {0};
    move_t first = run->depth > 0 ? run->engine->level(run, 1).move : 0;
    if (run->depth > 0 || (run->depth == 0 && run->engine->pending(run, 0, &first, 1)))
        explain_move(run, run->engine->level(run, 0).state, first, 1, &label);
    int each = MIN(text_width(buf_text(&label)), LONGEST_LABEL) + 2;
    buf_free(&label);
    return each > 5 ? CLAMP(width / each - 1, 3, 20) : CLAMP(width / 5, 8, 20);
}

static void draw(const struct view *view, struct area area)
{
    enum ghost_labels labels = view->context.ghost_labels;
    const char *iteration = FORMAT("round.%s", view->setup->method->algorithm->id);
    struct tree_view tree = walked_tree(view, siblings_that_fit(view, area.width));
    struct top_down look = {.letter = letter_node};
    look.ghosts =
        view->player->savings && !view->paired &&
        (labels == GHOSTS_SHOWN || (labels == GHOSTS_IF_ROOM && area.height >= LINES_FOR_GHOSTS));
    look.tall = area.height >= LINES_FOR_TALL + 3 * look.ghosts;
    look.bare_root = !view->context.in_ghost && !setup_message(view->setup, iteration);
    draw_top_down(view, &tree, look, area);
}

static struct wants wants(const struct view *view)
{
    return (struct wants){.least = {MIN(view->screen.width / (view->large ? 3 : 2), 56),
                                    MIN(view->screen.height / 2, 15)},
                          .ideal = {MIN(view->screen.width * 3 / 5, 84), 24},
                          .grows = true};
}

const struct pane pane_tree = {.id = "tree",
                               .shows_traces = true,
                               .state = &browse_state,
                               .suits = walks_a_tree,
                               .wants = wants,
                               .subtitle = walked_tree_subtitle,
                               .draw = draw,
                               .key = browse_key,
                               .click = browse_click};
