/* rounds.c: the iterations so far, each with its limit and its nodes. */
#include "ui/panes/pane.h"

#include <limits.h>

static bool suits(const struct setup *setup)
{
    return walks_a_tree(setup) &&
           setup_message(setup, FORMAT("round.%s", setup->method->algorithm->id));
}

static struct wants wants(const struct view *view)
{
    return (struct wants){.least = {22, 4}, .ideal = {34, 8}};
}

static uint64_t nodes_of(const struct view *view, const struct tree_node *round)
{
    if (!round->open)
        return round->nodes;
    struct run *start = NULL;
    timeline_seek(view->player->timeline, &start, round->id);
    uint64_t nodes = view->player->now->tally.nodes - start->tally.nodes + 1;
    run_free(start);
    return nodes;
}

static void draw(const struct view *view, struct area area)
{
    enum { COUNTS = 20 };
    const struct player *player = view->player;
    struct tree_node top = tree_top(player->tree, player->now);
    int count = top.depth < 0 ? (int)MIN(top.children - top.index, (uint64_t)area.height - 1) : 0;
    uint64_t earlier = top.depth < 0 ? top.children - top.index - (uint64_t)count : 0;
    pane_hides(view, (struct hidden_lines){.above = (int)MIN(earlier, INT_MAX)});
    struct tree_node *rounds = arena_alloc(view->arena, (size_t)count, sizeof *rounds);
    uint64_t most = 1;
    for (int i = 0; i < count; i++) {
        rounds[i] =
            tree_child(player->tree, player->now, &top, top.children - (uint64_t)(count - i));
        rounds[i].nodes = nodes_of(view, &rounds[i]);
        most = MAX(most, rounds[i].nodes);
    }
    draw_right(area, COUNTS, 0, INK_DIM, message("ui.nodes"));
    for (int i = 0; i < count; i++) {
        struct area row = area_row(area, i + 1);
        style_t style = rounds[i].rule ? INK_CUT : rounds[i].open ? INK_NOW : INK_PLAIN;
        draw_text(row, 1, 0, style, rounds[i].label);
        draw_right(row, COUNTS, 0, style | BOLD,
                   rounds[i].rule ? GLYPH_CUT : EXACT_BELOW(rounds[i].nodes, 1e7));
        draw_bar(area_part(row, COUNTS + 1, 0, row.width - COUNTS - 2, 1),
                 rounds[i].open ? INK_NOW : INK_PATH, (double)rounds[i].nodes / (double)most);
    }
}

const struct pane pane_rounds = {.id = "rounds", .suits = suits, .wants = wants, .draw = draw};
