#include "ui/games/driven_trees.h"

#include "engine/frontier/view.h"
#include "ui/panes/tree/picture.h"
#include "ui/widgets.h"

enum { TREE_HEIGHT = 13, MOST_SIBLINGS = 9, WIDEST_NAME = 10 };

/* The engine's untried moves are left out, since their order would be a hint. */
static struct tree_source *source_of(const struct drive *drive, bool engine, struct arena *arena)
{
    const struct run *run = engine ? drive->engine->now : drive->shown;
    if (!engine && drive->driver->tree)
        return drive->driver->tree(drive, arena);
    if (walks_a_tree(run->setup))
        return tree_source_walked(drive->engine, run, false, arena);
    return tree_source_frontier(run, FORWARD, WIDEST_NAME, NULL, 0, arena);
}

static void draw_tree(const struct drive *drive, bool engine, struct area area)
{
    struct view view = {0};
    view_open(&view, engine ? drive->engine->now : drive->shown);
    struct switch_list *switches = &view.context.switches; /* they give the rules their colours */
    for (int rule = 1; rule < view.setup->problem->rule_end; rule++)
        switches->rules[switches->count++] = rule;
    uint64_t nodes = engine ? drive_engine_nodes_shown(drive) : drive->nodes;
    const char *title = !engine                       ? "games.trees.yours"
                        : nodes < drive->engine_nodes ? "games.trees.engine-so-far"
                                                      : "games.trees.engine";
    struct area inside = draw_frame(area, SAID(title, "nodes", GROUPED(nodes)), false);
    struct tree_view tree = {.source = source_of(drive, engine, view.arena),
                             .room = VIEW_NODES,
                             .siblings = MOST_SIBLINGS};
    if (tree.source && inside.width && inside.height)
        draw_top_down(&view, &tree, (struct top_down){.letter = letter_node}, inside);
    view_close(&view);
}

void draw_driven_trees(const struct drive *drive, struct area area)
{
    /* Each tree gets the half that is better shaped for it. */
    bool beside = area.width >= 2 * DRIVEN_TREE_WIDTH, above = area.height >= 2 * TREE_HEIGHT;
    int x = beside && (!above || area.width * TREE_HEIGHT >= area.height * DRIVEN_TREE_WIDTH)
                ? area.width / 2
                : 0,
        y = above && !x ? area.height / 2 : 0;
    draw_tree(drive, false, area_part(area, 0, 0, x ? x : area.width, y ? y : area.height));
    if (x || y)
        draw_tree(drive, true, area_part(area, x, y, area.width - x, area.height - y));
}
