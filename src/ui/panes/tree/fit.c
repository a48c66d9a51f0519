#include "ui/panes/tree/fit.h"

#include <string.h>

enum {
    WIDEST_GAP = 10,
    MOST_STEM = 3,     /* the rows that may be added to each level, to use a tall pane */
    USUAL_LEVELS = 11, /* a folded tree leaves room for this many, so that its rows seldom move */
    FEWEST_SIBLINGS = 4,
    MARGIN = 7, /* the columns beside the focus that are kept in view */
};

struct fit {
    struct tree_layout *layout;
    struct size room;
};

bool root_is_out_of_view(const struct tree_view *tree)
{
    return tree->at[0].node.depth > tree->source->top;
}

static int least_pitch(struct card_format format)
{
    return 2 + format.stacked + format.figure_lines;
}

static int least_gap(const struct tree_layout *layout)
{
    return layout->format.narrow || layout->format.stacked || layout->look.compact ? 1 : 2;
}

static void set_pitch(struct tree_layout *layout, int pitch)
{
    const struct tree_view *tree = layout->tree;
    layout->pitch = pitch;
    layout->top = root_is_out_of_view(tree)          ? HEADING_ROWS
                  : is_bare_root(tree, &tree->at[1]) ? 1 - pitch
                                                     : 0;
}

static bool fits(void *data)
{
    const struct fit *fit = data;
    lay_out(fit->layout);
    return fit->layout->size.width <= fit->room.width &&
           fit->layout->size.height <= fit->room.height;
}

/* The lines of the longest figure in the tree. */
static int figure_lines(struct tree_layout *layout, bool optional)
{
    int lines = 0;
    for (int i = 1; i < layout->tree->count; i++) {
        const struct figure *figure = &layout_text(layout, i)->figure;
        if (figure->optional == optional &&
            (!layout->tree->at[i].node.rule || layout->look.compact))
            lines = MAX(lines, (*figure->lines[0] != '\0') + (*figure->lines[1] != '\0'));
    }
    return lines;
}

/* Tries the format with the tallest levels that fit. */
static bool fits_in_format(struct fit *fit, struct card_format format)
{
    struct tree_layout *layout = fit->layout;
    layout->format = format;
    layout->gap = least_gap(layout);
    for (int stem = MOST_STEM; stem >= 0; stem--) {
        set_pitch(layout, least_pitch(format) + stem);
        if (fits(fit))
            return true;
        if (layout->size.width > fit->room.width)
            break; /* shorter levels are never narrower */
    }
    return false;
}

/* Tries the format in each shape of card, from the one that says most to the one with fewest rows.
 * `lines` is the most lines that a figure has. */
static bool fits_in_some_shape(struct fit *fit, struct card_format format, int lines)
{
    static const struct card_format shapes[] = {
        {.figure_lines = 2}, {.figure_lines = 1}, {.stacked = true, .figure_lines = 1}, {0}};
    for (int i = 0; i < COUNT(shapes); i++) {
        format.stacked = shapes[i].stacked;
        format.figure_lines = MIN(shapes[i].figure_lines, lines);
        bool suits = format.stacked ? !fit->layout->look.compact : shapes[i].figure_lines <= lines;
        if (suits && fits_in_format(fit, format))
            return true;
    }
    return false;
}

/* Finds the widest format in which the whole tree fits. It starts from the narrowest, so that a
 * large tree is given up at once. */
static bool fits_whole(struct fit *fit)
{
    static const struct card_format formats[] = {
        {.narrow = true}, {0}, {.name_width = 8}, {.name_width = 16}};
    struct tree_layout *layout = fit->layout;
    /* Each node takes at least one column, and so does each gap. */
    if (!tree_view_gather_all(layout->tree, (fit->room.width + 1) / 2, layout->view->arena))
        return false;
    int lines = figure_lines(layout, true), fitting = 0;
    for (int i = COUNT(formats); lines && --i;) {
        struct card_format format = formats[i];
        format.full = true;
        format.figure_lines = lines;
        if (fits_in_format(fit, format))
            return true;
    }
    lines = figure_lines(layout, false);
    while (fitting < COUNT(formats) && fits_in_some_shape(fit, formats[fitting], lines))
        fitting++;
    return fitting == COUNT(formats) ||
           (fitting && fits_in_some_shape(fit, formats[fitting - 1], lines));
}

/* Gathers the path and its children, or as many of its last levels as have room. */
static void gather_path(struct fit *fit, int pitch)
{
    struct tree_layout *layout = fit->layout;
    struct tree_view *tree = layout->tree;
    struct tree_source *source = tree->source;
    int height = fit->room.height + 1 - layout->look.ghosts;
    bool bare = source->top < 0 && !*source->along(source, 0).label;
    tree->levels = (height + (bare ? pitch - 1 : 0)) / pitch;
    if (source->bottom - source->top > tree->levels)
        tree->levels = (height - HEADING_ROWS) / pitch;
    tree_view_gather(tree, layout->view->arena);
    set_pitch(layout, pitch);
}

static bool holds_twin(const struct tree_view *tree)
{
    for (int i = 1; i < tree->count; i++)
        if (tree->at[i].node.id == tree->source->marked)
            return true;
    return false;
}

/* Gathers the path in this format. Siblings give way before the tree has to scroll, and all of them
 * do before a twin is out of view. */
static void fit_path(struct fit *fit, struct card_format format)
{
    struct tree_layout *layout = fit->layout;
    struct tree_view *tree = layout->tree;
    layout->format = format;
    layout->gap = least_gap(layout);
    int levels = MAX(USUAL_LEVELS, tree->source->bottom - tree->source->top);
    int pitch = CLAMP(fit->room.height / levels, least_pitch(format), least_pitch(format) + 1);
    for (int fewest = tree->source->marked ? 1 : FEWEST_SIBLINGS;; tree->siblings--) {
        gather_path(fit, pitch);
        lay_out(layout);
        if (layout->size.width <= fit->room.width || tree->siblings <= fewest)
            return;
    }
}

/* Shows the path, and then as many other subtrees as fit. The format depends only on the room and
 * on the kind of tree, so it stays the same from step to step, unless it would hide a twin. */
static void fit_folded(struct fit *fit)
{
    enum { LINES_FOR_TWO = 9 };
    struct tree_layout *layout = fit->layout;
    struct tree_source *source = layout->tree->source;
    struct tree_node root = source->along(source, source->top + 1);
    bool compact = layout->look.compact, two_lines = fit->room.height >= LINES_FOR_TWO,
         has_figures = !root.figure.optional && *node_figure(layout->view, &root).lines[0] &&
                       (layout->look.tall || !compact);
    struct card_format format = {.stacked = two_lines && !has_figures && !compact,
                                 .figure_lines = has_figures && (two_lines || compact)};
    fit_path(fit, format);
    if (source->marked && !compact && !holds_twin(layout->tree)) {
        fit_path(fit, (struct card_format){.narrow = true});
        if (!holds_twin(layout->tree))
            fit_path(fit, format);
    }
    fit->room.height = MAX(fit->room.height, layout->size.height);
    tree_view_fill(layout->tree, fits, fit);
}

/* The root whose tree is on show. Other roots, such as earlier iterations, have no children in the
 * view. It is NULL if they do, as in a search from several sources. */
static struct tree_view_node *main_root(struct tree_view *tree)
{
    struct tree_view_node *root = &tree->at[1];
    if (root_is_out_of_view(tree))
        return &tree->at[0];
    for (int i = 1; i <= tree->at[0].count; i++)
        root = tree->at[i].node.on_path ? &tree->at[i] : root;
    for (int i = 1; i <= tree->at[0].count; i++)
        if (tree->at[i].count && &tree->at[i] != root)
            return NULL;
    return root;
}

/* Spreads the tree over the room. With `centred`, it spreads only as far as the root can stay over
 * the middle of its children. */
static void widen(struct fit *fit, bool centred)
{
    struct tree_layout *layout = fit->layout;
    const struct tree_view_node *root = centred ? main_root(layout->tree) : NULL;
    int least = layout->gap;
    for (layout->gap = WIDEST_GAP; layout->gap >= least; layout->gap--) {
        lay_out(layout);
        int width = layout->size.width;
        if ((root ? 2 * MAX(root->place, width - root->place) : width) <= fit->room.width - 2)
            return;
    }
}

/* The first column to show of a tree that is too wide. It keeps the focused node in view, with its
 * twin, or else as many of its siblings as fit. */
static int scroll_left(const struct tree_layout *layout, int room)
{
    const struct tree_view *tree = layout->tree;
    int anchor = layout->size.width / 2, focus = -1, twin = -1;
    for (int i = 1; i < tree->count; i++) {
        if (tree->at[i].node.on_path && !tree->at[i].node.rule)
            anchor = tree->at[i].place;
        focus = tree->at[i].node.focused ? tree->at[i].place : focus;
        if (tree->source->marked && tree->at[i].node.id == tree->source->marked)
            twin = tree->at[i].place;
    }
    anchor = twin < 0 ? anchor : (anchor + twin) / 2;
    int left = focus < 0 ? anchor - room / 2
                         : CLAMP(anchor - room / 2, focus + MARGIN - room, focus - MARGIN);
    return CLAMP(left, 0, layout->size.width - room);
}

/* With `centred`, puts the root in the middle of the room, and the rest as nearly under it as the
 * edges allow. Otherwise puts the tree as a whole in the middle. */
static void place_in_room(struct fit *fit, bool centred)
{
    struct tree_view *tree = fit->layout->tree;
    widen(fit, centred);
    const struct tree_view_node *root = centred ? main_root(tree) : NULL;
    int room = fit->room.width, spare = room - fit->layout->size.width;
    int shift = spare < 0 ? -scroll_left(fit->layout, room)
                : root    ? CLAMP(room / 2 - root->place, spare > 1, spare - (spare > 1))
                          : spare / 2;
    int root_shift = root ? room / 2 - root->place : shift;
    for (int i = 0; i < tree->count; i++)
        tree->at[i].place += !i || (!tree->at[i].parent && root != tree->at) ? root_shift : shift;
}

/* Gives each node the place of the same node in the grown tree. Returns false if one is not there,
 * as happens when a single cut removes a range of untried moves. */
static bool copy_places(struct tree_view *tree, int index, const struct tree_view *grown, int same)
{
    struct tree_view_node *at = &tree->at[index];
    at->place = grown->at[same].place;
    if (at->count > grown->at[same].count)
        return false;
    for (int k = 0; k < at->count; k++)
        if (!copy_places(tree, at->first + k, grown, grown->at[same].first + k))
            return false;
    return true;
}

static bool fit_as_grown(struct tree_layout *layout, struct size room)
{
    struct tree_layout grown = *layout;
    struct fit fit = {&grown, room};
    grown.tree = layout->look.grown;
    if (!grown.tree || !fits_whole(&fit) ||
        !tree_view_gather_all(layout->tree, VIEW_NODES, layout->view->arena))
        return false;
    place_in_room(&fit, false);
    grown.tree = layout->tree;
    memset(grown.measured, 0, sizeof grown.measured);
    *layout = grown;
    return copy_places(layout->tree, 0, layout->look.grown, 0);
}

void fit_tree(struct tree_layout *layout, struct size room)
{
    struct fit fit = {layout, room};
    if (fit_as_grown(layout, room))
        return;
    if (!fits_whole(&fit))
        fit_folded(&fit);
    place_in_room(&fit, true);
}
