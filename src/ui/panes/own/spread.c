/* spread.c: the search tree of the queue of a user's program, around the present node. */
#include "ui/panes/own/own.h"
#include "ui/panes/tree/picture.h"

enum { MOST_SIBLINGS = 9 };

static struct lettering letter(const struct view *view, const struct tree_view *tree,
                               const struct tree_view_node *at, bool ghosts)
{
    struct lettering out = letter_node(view, tree, at, false);
    if (!strncmp(out.mark, GLYPH_FOLDED, strlen(GLYPH_FOLDED))) /* its size is not counted */
        out.mark[strlen(GLYPH_FOLDED)] = '\0';
    if (at->node.waiting && !at->node.focused)
        out.style = out.label_style = INK_PATH | ON_PATH;
    if (at->node.open || at->node.focused)
        out.edge_style = INK_PATH | BOLD;
    return out;
}

static void draw(const struct view *view, struct area area)
{
    struct tree_view tree = {.source = tree_source_program(view->run, view->arena),
                             .room = VIEW_NODES,
                             .siblings = MOST_SIBLINGS};
    if (tree.source)
        draw_top_down(view, &tree, (struct top_down){.letter = letter, .compact = true}, area);
    else
        draw_if_unrecorded(view, area);
}

static struct command go_to_node(const struct view *view, uint64_t id)
{
    const struct own_recording *recording = own_recording(view->run);
    return id <= recording->step_count ? COMMAND(GO, .step = recording->steps[id - 1].number)
                                       : UNUSED_KEY;
}

static struct wants wants(const struct view *view)
{
    return (struct wants){.least = {34, 9}, .ideal = {64, 17}, .grows = true};
}

const struct pane pane_own_spread = {.id = "spread",
                                     .other_id = "tree",
                                     .suits = searches_by_queue,
                                     .shows_programs = true,
                                     .wants = wants,
                                     .draw = draw,
                                     .click = go_to_node};
