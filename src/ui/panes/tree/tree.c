/* tree.c: the search tree, root on top. Subtrees are packed as closely as their outlines
 * allow, and the camera is a function of the step alone. */
#include "engine/explain.h"
#include "ui/panes/tree/browse.h"
#include "ui/panes/tree/sprigs.h"

#include <string.h>

enum {
    LONGEST_LABEL = 14,
    NARROWEST = 2,
    GHOST_WIDTH = 4,
    LINES_FOR_GHOSTS = 24,
    LINES_FOR_TALL = 9
};

struct drawing {
    struct sprigs *sprigs;
    struct area area;
    bool tall;   /* a node's label has a line of its own */
    bool ghosts; /* ... and so has what a cut saved */
    int gap;
    int widths[MAX_SPRIGS];
    uint64_t measured[MAX_SPRIGS]; /* what each width was worked out for */
};

/* How far a subtree reaches on each of its levels, from its root's x. `right` is exclusive. */
struct contour {
    int levels, left[MAX_LEVELS + 1], right[MAX_LEVELS + 1];
};

static int label_width(const struct sprig *sprig)
{
    return MIN(text_width(sprig->branch.label), LONGEST_LABEL);
}

static int mark_width(const struct lettering *lettering)
{
    return text_width(lettering->mark) +
           (*lettering->figure ? 1 + text_width(lettering->figure) : 0);
}

static int width_of(struct drawing *drawing, int index)
{
    const struct sprig *sprig = &drawing->sprigs->at[index];
    uint64_t identity = (sprig->branch.step + 1) * 2 + (sprig->count > 0);
    if (sprig->kind == SPRIG_BRANCH && drawing->measured[index] == identity)
        return drawing->widths[index];
    struct lettering lettering = sprig_lettering(drawing->sprigs, sprig, false);
    int label = label_width(sprig), mark = MAX(mark_width(&lettering), NARROWEST);
    int width = drawing->tall ? MAX(label, mark) : label + (label > 0) + mark;
    width += strchr(sprig->branch.label, ' ') != NULL; /* or its words would join its neighbour's */
    drawing->measured[index] = identity;
    drawing->widths[index] = MAX(width, drawing->ghosts && sprig->branch.rule ? GHOST_WIDTH : 0);
    return drawing->widths[index];
}

/* Leaves each child's x relative to its parent's. */
static void pack(struct drawing *drawing, int index, struct contour *all)
{
    struct sprig *sprigs = drawing->sprigs->at, *sprig = &sprigs[index];
    int width = index ? width_of(drawing, index) : 0, last = sprig->first + sprig->count - 1;
    all->levels = 1;
    for (int i = sprig->first; i <= last; i++) {
        struct contour child;
        pack(drawing, i, &child);
        int x = i == sprig->first ? 0 : INT_MIN;
        for (int level = 0; level < MIN(child.levels, all->levels - 1); level++)
            x = MAX(x, all->right[level + 1] + drawing->gap + 2 * (level > 0) - child.left[level]);
        for (int level = 0; level < child.levels; level++) {
            if (level + 1 >= all->levels)
                all->left[level + 1] = x + child.left[level];
            all->right[level + 1] = x + child.right[level];
        }
        all->levels = MAX(all->levels, child.levels + 1);
        sprigs[i].x = x;
    }
    int middle = sprig->count ? sprigs[last].x / 2 : 0;
    for (int i = sprig->first; i <= last; i++)
        sprigs[i].x -= middle;
    for (int level = 1; level < all->levels; level++) {
        all->left[level] -= middle;
        all->right[level] -= middle;
    }
    all->left[0] = -((width - 1) / 2);
    all->right[0] = all->left[0] + width;
}

/* Gives each sprig its x from the left edge of the whole, and returns the width of the whole. */
static int lay_out(struct drawing *drawing)
{
    struct sprigs *sprigs = drawing->sprigs;
    struct contour all;
    int left = 0, right = 0;
    pack(drawing, 0, &all);
    for (int level = 1; level < all.levels; level++) {
        left = MIN(left, all.left[level]);
        right = MAX(right, all.right[level]);
    }
    sprigs->at[0].x = -left;
    for (int i = 0; i < sprigs->count; i++)
        for (int k = 0; k < sprigs->at[i].count; k++)
            sprigs->at[sprigs->at[i].first + k].x += sprigs->at[i].x;
    return right - left;
}

static bool fits(struct sprigs *sprigs, void *data)
{
    struct drawing *drawing = data;
    return lay_out(drawing) <= drawing->area.width;
}

static int node_lines(const struct drawing *drawing)
{
    return 1 + drawing->tall + drawing->ghosts;
}

static void draw_sprig(struct drawing *drawing, struct area area, int index, int y)
{
    const struct sprig *sprig = &drawing->sprigs->at[index];
    int width = width_of(drawing, index), label = label_width(sprig),
        left = sprig->x - (width - 1) / 2;
    if (left + width + area.x <= area.clip_left || left + area.x >= area.clip_right)
        return;
    struct lettering lettering = sprig_lettering(drawing->sprigs, sprig, drawing->ghosts);
    int x =
        drawing->tall ? sprig->x - (mark_width(&lettering) - 1) / 2 : left + label + (label > 0);
    if (!drawing->tall && !label)
        x = sprig->x - (mark_width(&lettering) - 1) / 2;
    if (sprig->kind == SPRIG_BRANCH)
        view_on_click(drawing->sprigs->view, area_part(area, left, y, width, 1 + drawing->tall),
                      sprig->branch.step);
    if (sprig->focused)
        draw_fill(area_part(area, left, y + (drawing->tall && !label), width,
                            1 + (drawing->tall && label)),
                  lettering.label_style, ' ');
    draw_fitted(area, drawing->tall ? sprig->x - (label - 1) / 2 : left, y, label,
                lettering.label_style, sprig->branch.label);
    y += drawing->tall;
    x = draw_text(area, x, y, lettering.style, lettering.mark);
    draw_text(area, x + 1, y, sprig->focused ? lettering.label_style : INK_DIM, lettering.figure);
    if (sprig->focused && drawing->sprigs->view->focused)
        draw_flags(area_part(area, left, y - drawing->tall, width, 1 + drawing->tall), REVERSE);
    draw_text(area, sprig->x - (text_width(lettering.ghost) - 1) / 2, y + 1, INK_DIM,
              lettering.ghost);
}

/* The path's own edge goes last, so that its ink wins. */
static void draw_edges(struct drawing *drawing, struct area area, const struct sprig *parent, int y)
{
    for (int pass = 0; pass < 3; pass++)
        for (int k = 0; k < parent->count; k++) {
            const struct sprig *child = &drawing->sprigs->at[parent->first + k];
            if (pass != (child->kind != SPRIG_BRANCH ? 0 : child->branch.open ? 2 : 1))
                continue;
            style_t style = sprig_lettering(drawing->sprigs, child, false).edge_style;
            draw_elbow(area, parent->x, child->x, y, style);
            if (drawing->ghosts)
                draw_joint(area, parent->x, y - 1, style, NORTH | SOUTH);
        }
}

/* Keeps the focus in view, and as much as possible of its parent's other children. */
static int camera_left(const struct drawing *drawing, int width)
{
    enum { MARGIN = 7 };
    const struct sprigs *sprigs = drawing->sprigs;
    int room = drawing->area.width, anchor = width / 2, focus = -1;
    if (width <= room)
        return -(room - width) / 2;
    for (int i = 1; i < sprigs->count; i++) {
        if (sprigs->at[i].on_spine && !sprigs->at[i].branch.rule)
            anchor = sprigs->at[i].x;
        focus = sprigs->at[i].focused ? sprigs->at[i].x : focus;
    }
    int left = focus < 0 ? anchor - room / 2
                         : CLAMP(anchor - room / 2, focus + MARGIN - room, focus - MARGIN);
    return CLAMP(left, 0, width - room);
}

static bool has_labelled_root(const struct view *view)
{
    return view->context.in_ghost ||
           setup_message(view->setup, FORMAT("round.%s", view->setup->method->algorithm->id));
}

/* Judged by a child of the root, so that it seldom changes during a run. */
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
    struct drawing *drawing = arena_alloc(view->arena, 1, sizeof *drawing);
    unsigned ghosts = view->context.ghost_labels;
    drawing->area = area;
    drawing->ghosts =
        view->player->savings && !view->paired &&
        (ghosts == GHOSTS_SHOWN || (ghosts == GHOSTS_IF_ROOM && area.height >= LINES_FOR_GHOSTS));
    drawing->tall = area.height >= LINES_FOR_TALL + 3 * drawing->ghosts;
    int least_gap = drawing->gap = drawing->tall ? 1 : 2;
    int pitch = node_lines(drawing) + 1, bare = drawing->tall && !has_labelled_root(view);
    int levels = (area.height + 1 + bare) / pitch;
    if (view->run->depth + 2 > levels) /* the root is out of view, so the top row has a label */
        levels = (area.height + 1) / pitch;
    struct sprigs *sprigs = drawing->sprigs =
        sprigs_gather(view, levels, siblings_that_fit(view, area.width));
    sprigs_fill(sprigs, fits, drawing);
    int width;
    for (drawing->gap = 4; (width = lay_out(drawing)) > area.width - 2 && drawing->gap > least_gap;)
        drawing->gap--;

    int top = sprigs->at[0].branch.depth + 1, left = camera_left(drawing, width);
    struct area world = area_part(area, -left, top == 0 ? -bare : 0, width, area.height + 1);
    world.clip_left = area.clip_left;
    world.clip_right = area.clip_right;
    for (int i = 1; i < sprigs->count; i++) {
        int y = (sprigs->at[i].branch.depth - top) * pitch;
        draw_sprig(drawing, world, i, y);
        draw_edges(drawing, world, &sprigs->at[i], y + pitch - 1);
    }
    if (top > 0 && !view->context.in_ghost)
        draw_text(area, 0, 0, INK_DIM, SAID("ui.depth", "depth", NUM(top)));
    if (left > 0)
        draw_text(area, 0, area.height - 1, INK_TITLE, "◂");
    if (width - left > area.width)
        draw_right(area, area.width, area.height - 1, INK_TITLE, "▸");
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
                               .subtitle = sprigs_subtitle,
                               .draw = draw,
                               .key = browse_key,
                               .click = browse_click};
