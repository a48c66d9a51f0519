/* spread.c: the search tree of a frontier search, such as BFS or A*, around the present node. */
#include "engine/frontier/view.h"
#include "shapes/wave.h"
#include "ui/panes/tree/picture.h"

#include <stdio.h>

enum { MOST_SIBLINGS = 9, WIDEST_NAME = 10 };

/* A node has the glyph and the colours that its state has on the board. */
static struct lettering letter(const struct view *view, const struct tree_view *tree,
                               const struct tree_view_node *at, bool ghosts)
{
    const struct tree_node *node = &at->node;
    const struct scene *scene = &view->scene;
    if (at->is_stub)
        return letter_node(view, tree, at, false);
    enum wave wave = node->focused   ? WAVE_NOW
                     : node->open    ? WAVE_TRAIL
                     : node->waiting ? WAVE_OPEN
                                     : WAVE_CLOSED;
    style_t style =
        wave_style(scene, (struct ripple){.wave = wave, .backward = node->id % 2 == BACKWARD});
    const char *glyph = wave == WAVE_CLOSED && node->children && !at->count
                            ? GLYPH_FOLDED
                            : wave_glyph(scene, wave);
    if (wave == WAVE_CLOSED || wave == WAVE_TRAIL)
        style &= ~(style_t)GROUND_MASK;
    if (node->id && node->id == tree->source->marked) {
        style = INK_OTHER | ON_OTHER | BOLD;
        glyph = GLYPH_SOURCE;
    }
    style_t trail = wave_style(scene, (struct ripple){.wave = WAVE_TRAIL}) & INK_MASK;
    struct lettering out = {
        .style = style, .label_style = style, .edge_style = node->open ? trail : INK_DIM};
    snprintf(out.mark, sizeof out.mark, "%s", glyph);
    return out;
}

/* `data` points to a node's id, which is twice the number of its push, plus its side. */
static bool is_pushed(const struct run *run, const void *data)
{
    uint64_t node = *(const uint64_t *)data;
    return frontier_of(run)->at[node % 2].pushes >= node / 2;
}

static struct command go_to_push(const struct view *view, uint64_t node)
{
    struct timeline *timeline = view->player->timeline;
    struct run *run = run_clone(timeline_origin(timeline));
    timeline_find(timeline, &run, is_pushed, &node);
    struct command command = COMMAND(GO, .step = run->tally.steps);
    run_free(run);
    return command;
}

static void draw_side(const struct view *view, enum side side, struct area area)
{
    struct tree_view tree = {
        .source = tree_source_frontier(view->run, (int)side, WIDEST_NAME, NULL, 0, view->arena),
        .room = VIEW_NODES,
        .siblings = MOST_SIBLINGS};
    bool has_figures = frontier_of(view->run)->container != CONTAINER_QUEUE;
    if (tree.source)
        draw_top_down(view, &tree,
                      (struct top_down){.letter = letter, .compact = true, .tall = has_figures},
                      area);
}

static void draw(const struct view *view, struct area area)
{
    const struct frontier *f = frontier_of(view->run);
    int half = (area.width - 1) / 2;
    if (!f->two_way) {
        draw_side(view, f->side, area);
        return;
    }
    draw_side(view, FORWARD, area_part(area, 0, 0, half, area.height));
    draw_down(area, half, 0, area.height - 1, INK_DIM);
    draw_side(view, BACKWARD, area_part(area, half + 1, 0, area.width - half - 1, area.height));
}

static struct wants wants(const struct view *view)
{
    int width = frontier_of(view->run)->two_way ? 50 : 30;
    return (struct wants){.least = {width, 8}, .ideal = {width + 30, 15}, .grows = true};
}

const struct pane pane_spread = {
    .id = "spread", .suits = frontier_runs, .wants = wants, .draw = draw, .click = go_to_push};
