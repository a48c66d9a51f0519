/* spread.c: the tree that a frontier search has spread out, around the present node. */
#include "ui/panes/pane.h"

#include "base/messages.h"
#include "engine/frontier/view.h"
#include "shapes/wave.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_TWIGS = 400, MOST_SIBLINGS = 9, WIDEST_LABEL = 12, DEEPEST = 64 };

/* A node in view. Twig 0 stands unseen above the top row. */
struct twig {
    uint32_t id; /* 0: the child that was just refused */
    int parent, first, count, level;
    bool on_path, folded;
    int width, left; /* of all that is in view beneath it */
    char label[40];
};

struct spread {
    const struct view *view;
    const struct scene *scene;
    const struct frontier *f;
    enum side side;
    int rows;   /* for each level: edges, the name, and perhaps the figures */
    int levels; /* that fit */
    uint32_t path[DEEPEST];
    int length;
    bool refusal; /* the last node of the path has just had a child refused */
    struct twig twigs[MOST_TWIGS];
    int count;
};

static const char *figures_of(char out[static FORMAT_SIZE], const struct spread *tree, uint32_t id)
{
    const struct frontier *f = tree->f;
    if (tree->rows < 3 || !id)
        return "";
    struct queued queued = frontier_queued(f, tree->side, id);
    const char *g = REAL(frontier_shown(f, queued.g));
    if (!f->estimates || tree->side == BACKWARD)
        return format_into(out, "%s", g);
    return format_into(out, "%s+%s", g, REAL(frontier_shown(f, queued.h)));
}
#define FIGURES(tree, id) figures_of((char[FORMAT_SIZE]){0}, tree, id)

/* A state's name if it is short, and otherwise the move that made it. */
static void name_twig(const struct spread *tree, struct twig *twig)
{
    const struct frontier *f = tree->f;
    const struct frontier_node *node = twig->id ? frontier_node(f, tree->side, twig->id) : NULL;
    struct buf name = {0};
    frontier_name(f, node ? node_state(node) : tree->scene->state, &name);
    uint32_t parent = node ? node->parent : f->last.parent;
    if (parent && text_width(buf_text(&name)) > WIDEST_LABEL - 2) {
        buf_cut(&name, 0);
        f->run.setup->problem->label(&f->run.ctx, node_state(frontier_node(f, tree->side, parent)),
                                     node ? node->move : tree->scene->event.move, &name);
    }
    snprintf(twig->label, sizeof twig->label, "%s", buf_text(&name));
    twig->width = 1 + MAX(1 + MIN(text_width(twig->label), WIDEST_LABEL),
                          text_width(FIGURES(tree, twig->id)));
    buf_free(&name);
}

static void add_twig(struct spread *tree, int parent, uint32_t id)
{
    int level = tree->twigs[parent].level + 1;
    struct twig *twig = &tree->twigs[tree->count++];
    uint32_t first;
    *twig = (struct twig){.id = id, .parent = parent, .level = level};
    twig->on_path = id && level < tree->length && tree->path[level] == id;
    twig->folded = id && frontier_children(tree->f, tree->side, id, &first);
    name_twig(tree, twig);
    tree->twigs[parent].count++;
}

static int breadth(const struct spread *tree, int at)
{
    const struct twig *twig = &tree->twigs[at];
    int sum = 0;
    for (int i = 0; i < twig->count; i++)
        sum += breadth(tree, twig->first + i);
    return MAX(sum, twig->width);
}

/* Of a long row of children, those near the path are shown. */
static void unfold(struct spread *tree, int at, uint32_t first, uint32_t count)
{
    struct twig *twig = &tree->twigs[at];
    int below = twig->level + 1, shown = (int)MIN(count, MOST_SIBLINGS);
    uint32_t focus = twig->on_path && below < tree->length ? tree->path[below] - first : count;
    twig->first = tree->count;
    twig->folded = count > MOST_SIBLINGS;
    first += (uint32_t)scroll_to((int)focus, (int)count, shown);
    for (int i = 0; i < shown; i++)
        add_twig(tree, at, first + (uint32_t)i);
    if (tree->refusal && twig->on_path && below == tree->length)
        add_twig(tree, at, 0);
}

/* The path is opened first; then other nodes, from the top, while the tree fits across. */
static void grow(struct spread *tree, int width)
{
    for (int pass = 0; pass < 2; pass++)
        for (int at = 1; at < tree->count && tree->count + MOST_SIBLINGS < MOST_TWIGS; at++) {
            struct twig *twig = &tree->twigs[at], before = *twig;
            if (twig->on_path == pass || !twig->id || twig->level + 1 >= tree->levels)
                continue;
            uint32_t first, count = frontier_children(tree->f, tree->side, twig->id, &first);
            int had = tree->count;
            unfold(tree, at, first, count);
            if (pass && breadth(tree, 0) > width) {
                tree->count = had;
                *twig = before;
            }
        }
}

/* Sets `left` to the middle of each twig's own label, which stands over its children. */
static void place(struct spread *tree, int at, int left)
{
    struct twig *twig = &tree->twigs[at];
    int all = breadth(tree, at), children = 0;
    for (int i = 0; i < twig->count; i++)
        children += breadth(tree, twig->first + i);
    for (int i = 0, x = left + (all - children) / 2; i < twig->count; i++) {
        place(tree, twig->first + i, x);
        x += breadth(tree, twig->first + i);
    }
    int middle =
        twig->count
            ? (tree->twigs[twig->first].left + tree->twigs[twig->first + twig->count - 1].left) / 2
            : 0;
    twig->left = CLAMP(middle, left + (twig->width - 1) / 2, left + all - 1 - twig->width / 2);
}

/* A node is named to the mouse by twice its id, plus its side. */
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

static void draw_twig(const struct spread *tree, const struct twig *twig, struct area area)
{
    const struct frontier *f = tree->f;
    const struct scene *scene = tree->scene;
    bool here = f->last.side == tree->side && scene->event.kind != EVENT_DONE &&
                scene->event.kind != EVENT_ROUND;
    bool popped =
        twig->id && frontier_popped(f, tree->side, frontier_node(f, tree->side, twig->id));
    enum wave wave = twig->on_path ? WAVE_TRAIL : popped ? WAVE_CLOSED : WAVE_OPEN;
    wave = here && twig->id == f->last.node ? WAVE_NOW : wave;
    style_t style = wave_style(scene, (struct ripple){wave, tree->side == BACKWARD, false, 0});
    const char *glyph =
        wave == WAVE_CLOSED && twig->folded ? GLYPH_FOLDED : wave_glyph(scene, wave);
    if (wave == WAVE_CLOSED || wave == WAVE_TRAIL)
        style &= ~(style_t)GROUND_MASK;
    bool met = !here && scene->event.kind == EVENT_MEET && twig->id == f->ends[tree->side];
    if (met || (here && twig->id && twig->id == f->last.twin)) {
        style = INK_OTHER | ON_OTHER | BOLD;
        glyph = GLYPH_SOURCE;
    }
    int y = twig->level * tree->rows, width = 1 + MIN(text_width(twig->label), WIDEST_LABEL);
    draw_fitted(area, draw_text(area, twig->left - width / 2, y, style, glyph), y, width - 1, style,
                twig->label);
    if (twig->id)
        view_on_click(tree->view, area_part(area, twig->left - width / 2, y, width, 1),
                      2 * (uint64_t)twig->id + tree->side);
    const char *figures = FIGURES(tree, twig->id);
    draw_text(area, twig->left - text_width(figures) / 2, y + 1,
              wave == WAVE_CLOSED ? INK_DIM : style & INK_MASK, figures);
}

static void draw_edge(const struct spread *tree, const struct twig *twig, struct area area)
{
    int from = tree->twigs[twig->parent].left, to = twig->left, y = twig->level * tree->rows - 1;
    style_t style = twig->on_path
                        ? wave_style(tree->scene, (struct ripple){.wave = WAVE_TRAIL}) & INK_MASK
                        : INK_DIM;
    draw_elbow(area, from, to, y, style);
}

/* The way down to the node that matters on this side, cut to the levels that fit. */
static void find_path(struct spread *tree)
{
    const struct frontier *f = tree->f;
    const struct subject_of_step *last = &f->last;
    uint32_t end = f->ends[tree->side];
    if (!end && last->side == tree->side && tree->scene->event.kind != EVENT_DONE) {
        end = last->node ? last->node : last->parent;
        tree->refusal = end && !last->node;
    }
    end = end ? end : f->at[tree->side].pushes;
    bool expanding =
        tree->refusal || frontier_popped(f, tree->side, frontier_node(f, tree->side, end));
    tree->length = MIN(frontier_depth(f, tree->side, end) + 1, MAX(1, tree->levels - expanding));
    for (int level = tree->length; level--; end = frontier_node(f, tree->side, end)->parent)
        tree->path[level] = end;
}

static void draw_side(const struct view *view, enum side side, struct area area)
{
    const struct scene *scene = &view->scene;
    const struct frontier *f = frontier_of(scene->run);
    if (!f->at[side].pushes)
        return;
    struct spread *tree = xcalloc(1, sizeof *tree);
    *tree = (struct spread){.view = view, .scene = scene, .f = f, .side = side, .count = 1};
    tree->rows = f->container == CONTAINER_QUEUE ? 2 : 3;
    tree->levels = CLAMP((area.height + 1) / tree->rows, 1, DEEPEST);
    find_path(tree);
    uint32_t first = tree->path[0], count = 1, above = frontier_node(f, side, first)->parent;
    if (!above)
        count = frontier_children(f, side, 0, &first);
    tree->twigs[0] = (struct twig){.level = -1, .on_path = true};
    unfold(tree, 0, first, count);
    grow(tree, area.width);
    place(tree, 0, 0);
    if (f->two_way && !f->ends[side] && f->last.side != side) /* the side at rest has no path */
        for (int at = 1; at < tree->count; at++)
            tree->twigs[at].on_path = false;

    int all = breadth(tree, 0), focus = 0;
    for (int at = 1; at < tree->count; at++)
        if (tree->twigs[at].on_path || !tree->twigs[at].id)
            focus = tree->twigs[at].left;
    if (above)
        draw_text(area, 0, 0, INK_DIM, FORMAT("↑%d", frontier_depth(f, side, first)));
    int left = all < area.width ? (area.width - all) / 2 : -scroll_to(focus, all, area.width);
    area = area_part(area, left, 0, all, area.height);
    for (int pass = 0; pass < 2; pass++)
        for (int at = 1; at < tree->count; at++)
            if (tree->twigs[at].on_path == pass && tree->twigs[at].level)
                draw_edge(tree, &tree->twigs[at], area);
    for (int at = 1; at < tree->count; at++)
        draw_twig(tree, &tree->twigs[at], area);
    free(tree);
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
