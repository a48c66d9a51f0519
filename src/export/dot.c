#include "export/dot.h"

#include "base/messages.h"
#include "canvas/theme.h"
#include "engine/frontier/view.h"
#include "ui/panes/tree/picture.h"

enum { MOST_SIBLINGS = 24, WIDEST_NAME = 46 };

struct box {
    int id, parent; /* ids start at 1; `parent` is 0 for a root */
    struct buf text;
    style_t ink;
};

/* Appends a quoted string. Graphviz reads backslashes and HTML entities, so both are escaped. */
static void add_string(struct buf *out, const char *text)
{
    buf_add(out, "\"");
    for (uint32_t c; (c = text_next(&text));) {
        if (c == '\n' || c == '&')
            buf_add(out, c == '&' ? "&amp;" : "\\n");
        else if (c == '"' || c == '\\')
            buf_printf(out, "\\%c", (char)c);
        else
            text_add_char(out, text_is_control(c) || c == 0xFFFE || c == 0xFFFF ? TEXT_INVALID : c);
    }
    buf_add(out, "\"");
}

static void add_box(struct box *box, struct buf *out)
{
    const struct theme *theme = theme_find("light", &(struct error){0});
    const char *look = FORMAT("color=\"#%06x\"%s", theme_rgb(theme->inks[box->ink]),
                              box->ink == INK_PATH ? " penwidth=2.5" : "");
    const char *style = box->ink == INK_CUT ? " style=dashed" : "";
    buf_printf(out, "  n%d [%s%s%s%s label=", box->id, look, style,
               box->ink == INK_CUT ? FORMAT(" font%s", look) : "",
               box->ink == INK_GOOD ? " peripheries=2" : "");
    add_string(out, buf_text(&box->text));
    buf_add(out, "];\n");
    if (box->parent)
        buf_printf(out, "  n%d -> n%d [%s%s];\n", box->parent, box->id, look, style);
    buf_free(&box->text);
}

static void add_line(struct box *box, const char *glyph, const char *text)
{
    if (*glyph || *text)
        buf_printf(&box->text, "%s%s%s%s", box->text.length ? "\n" : "", glyph,
                   *glyph && *text ? " " : "", text);
}

/* Unfolds the paths to the present node and to solutions first, and then the rest from the top. A
 * node gets all its children or none, unless it is open or has very many. With `whole`, the source
 * has already limited the tree's size, so all of it is unfolded. */
static void unfold_tree(struct tree_view *tree, bool whole)
{
    for (int pass = whole; pass < 2; pass++)
        for (int i = 0; i < tree->count; i++) {
            struct tree_node *node = &tree->at[i].node;
            if (tree->at[i].count || (i && !node->id) || !(pass || node->open || node->solutions))
                continue;
            struct tree_children all = tree->source->children(tree->source, node);
            uint64_t count = all.end - all.first, room = (uint64_t)(tree->room - tree->count);
            if (count > room || (!i && !whole && count > MOST_SIBLINGS))
                count = node->open || count > MOST_SIBLINGS ? MIN(room, MOST_SIBLINGS) : 0;
            /* An open node's last child is the one on the path. */
            uint64_t first = node->open ? all.end - count : all.first;
            tree_view_add_children(tree, i, first, first + count);
        }
}

static void describe(const struct tree_view_node *at, const struct setup *setup, struct box *box)
{
    const struct tree_node *node = &at->node;
    bool solved = node->solved || (node->solutions && !at->count);
    uint64_t hidden = node->children - (uint64_t)at->count;
    add_line(box, "", *node->label || node->depth ? node->label : message("ui.root"));
    struct figure figure = node_figure(NULL, node);
    for (int i = 0; i < COUNT(figure.lines); i++)
        add_line(box, "", figure.lines[i]);
    if (!node->open && !at->count && node->nodes > 1)
        add_line(box, GLYPH_FOLDED, SAID("handout.nodes", "count", GROUPED(node->nodes)));
    else if (hidden)
        add_line(box, GLYPH_FOLDED, SAID("handout.branches", "count", GROUPED(hidden)));
    if (node->rule)
        add_line(box, GLYPH_CUT, setup_rule_message(setup, node->rule, "name"));
    else
        add_line(box,
                 solved          ? GLYPH_SOLUTION
                 : node->failed  ? GLYPH_CUT
                 : node->waiting ? GLYPH_PENDING
                                 : "",
                 "");
    box->ink = node->rule ? INK_CUT : solved ? INK_GOOD : node->open ? INK_PATH : INK_DIM;
}

/* Adds at most `most` boxes after the `*boxes` so far. Returns how many roots had no room. */
static uint64_t add_tree(struct tree_source *source, const struct setup *setup, int most,
                         int *boxes, struct buf *out)
{
    struct arena arena = {0};
    struct tree_view tree = {.source = source, .room = most + 1};
    tree_view_start(&tree, source->top, &arena);
    unfold_tree(&tree, frontier_runs(setup));
    for (int i = 1; i < tree.count; i++) {
        struct box box = {.id = *boxes + i,
                          .parent = tree.at[i].parent ? *boxes + tree.at[i].parent : 0};
        describe(&tree.at[i], setup, &box);
        add_box(&box, out);
    }
    *boxes += tree.count - 1;
    uint64_t left_out =
        tree.at[0].node.children - tree.at[0].node.index - (uint64_t)tree.at[0].count;
    arena_free(&arena);
    return left_out;
}

bool dot_suits(const struct setup *setup)
{
    return walks_a_tree(setup) || frontier_runs(setup);
}

void dot_tree(struct player *player, const char *title, int most, struct buf *out)
{
    const struct tally *tally = &player->now->tally;
    struct buf caption = {0};
    struct arena arena = {0};
    const struct run *now = player->now;
    uint64_t left_out = 0;
    int boxes = 0;
    buf_add(out,
            "digraph search {\n"
            "  graph [ordering=out fontname=\"sans-serif\" labelloc=t nodesep=0.12 ranksep=0.35];\n"
            "  node [shape=box style=rounded fontname=\"sans-serif\" fontsize=11 width=0.3 "
            "height=0.3];\n"
            "  edge [arrowhead=none];\n");
    for (int side = FORWARD; side < SIDES; side++) {
        struct tree_source *source =
            frontier_of(now)  ? tree_source_frontier(now, side, WIDEST_NAME,
                                                     timeline_origin(player->timeline), most, &arena)
            : side == FORWARD ? tree_source_walked(player, now, false, &arena)
                              : NULL;
        left_out += source ? add_tree(source, now->setup, most, &boxes, out) : 0;
    }
    arena_free(&arena);
    SAY(&caption, "handout.caption", "title", title, "step", GROUPED(tally->steps), "nodes",
        GROUPED(tally->nodes), "cuts", GROUPED(tally_cuts(tally)));
    if (left_out)
        SAY(&caption, "handout.left-out", "count", GROUPED(left_out));
    buf_add(out, "  label=");
    add_string(out, buf_text(&caption));
    buf_add(out, ";\n}\n");
    buf_free(&caption);
}
