#include "ui/panes/tree/layout.h"

enum { CONTOUR_LEVELS = MAX_LEVELS + CARD_LINES, LONG_LABEL = 4 };

/* How far a subtree reaches on each of its levels, from its root's column. `right` is exclusive. */
struct contour {
    int levels, left[CONTOUR_LEVELS], right[CONTOUR_LEVELS];
};

bool is_bare_root(const struct tree_view *tree, const struct tree_view_node *at)
{
    return at == &tree->at[1] && tree->at[0].count == 1 && !*at->node.label && !at->node.depth;
}

int layout_row(const struct tree_layout *layout, const struct tree_view_node *at)
{
    return layout->top + (at->node.depth - layout->tree->at[0].node.depth - 1) * layout->pitch;
}

static bool same_format(struct card_format a, struct card_format b)
{
    return a.stacked == b.stacked && a.figure_lines == b.figure_lines &&
           a.name_width == b.name_width && a.narrow == b.narrow && a.full == b.full;
}

/* An index gets another node when the view is gathered again, or a subtree is folded back. */
static const struct measured *measure(struct tree_layout *layout, int index)
{
    const struct tree_view_node *at = &layout->tree->at[index];
    struct measured **block = &layout->measured[index / MEASURED_BLOCK];
    if (!*block)
        *block = arena_alloc(layout->view->arena, MEASURED_BLOCK, sizeof **block);
    struct measured *measured = &(*block)[index % MEASURED_BLOCK];
    uint64_t identity = at->serial * 2 + (at->count > 0);
    if (measured->identity != identity)
        measured->text = card_text(layout->view, layout->tree, at, layout->look);
    if (measured->identity != identity || !same_format(measured->format, layout->format)) {
        struct card card = card_of(&measured->text, layout->format);
        /* A wider gap keeps long labels and names from running together. */
        bool extra = (layout->format.stacked && text_width(measured->text.label) >= LONG_LABEL) ||
                     (layout->format.name_width && *measured->text.name);
        measured->size = (struct size){card.width + extra, card.count};
        measured->format = layout->format;
    }
    measured->identity = identity;
    return measured;
}

const struct card_text *layout_text(struct tree_layout *layout, int index)
{
    return &measure(layout, index)->text;
}

/* Adds the node's own card to the contour of its children. A cut's card may hang down into the
 * levels below it. */
static void add_card(struct tree_layout *layout, int index, struct contour *all)
{
    const struct tree_view_node *at = &layout->tree->at[index];
    bool bare = is_bare_root(layout->tree, at);
    struct size size = bare ? (struct size){1, layout->pitch} : measure(layout, index)->size;
    layout->size.height = MAX(layout->size.height, layout_row(layout, at) + size.height);
    int levels = at->count ? 1 : size.height / layout->pitch + 1;
    for (int level = 0; level < levels; level++) {
        all->left[level] = centred_on(0, size.width);
        all->right[level] = all->left[level] + size.width;
    }
    all->levels = MAX(all->levels, levels);
}

/* Lays out a subtree, and sets each child's `place` to its column relative to its parent. */
static void pack(struct tree_layout *layout, int index, struct contour *all)
{
    struct tree_view_node *nodes = layout->tree->at, *at = &nodes[index];
    int last = at->first + at->count - 1;
    all->levels = 1;
    all->left[0] = all->right[0] = 0;
    for (int i = at->first; i <= last; i++) {
        struct contour child;
        pack(layout, i, &child);
        int x = i == at->first ? 0 : INT_MIN;
        /* Cousins are further apart than siblings. */
        for (int level = 0; level < MIN(child.levels, all->levels - 1); level++)
            x = MAX(x, all->right[level + 1] + layout->gap + (level && !layout->format.narrow) -
                           child.left[level]);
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
    if (index)
        add_card(layout, index, all);
}

void lay_out(struct tree_layout *layout)
{
    struct tree_view *tree = layout->tree;
    struct contour all;
    int left = 0, right = 0;
    layout->size.height = 0;
    pack(layout, 0, &all);
    for (int level = 1; level < all.levels; level++) {
        left = MIN(left, all.left[level]);
        right = MAX(right, all.right[level]);
    }
    tree->at[0].place = -left;
    for (int i = 1; i < tree->count; i++)
        tree->at[i].place += tree->at[tree->at[i].parent].place;
    layout->size.width = right - left;
}
