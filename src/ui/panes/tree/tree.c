/* tree.c: the pane that shows the tree of a depth-first search, with the root on top. */
#include "engine/explain.h"
#include "ui/panes/tree/browse.h"
#include "ui/panes/tree/picture.h"

enum { LINES_FOR_GHOSTS = 24 };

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

/* Counts far enough ahead that a small tree is known in full from its first step. */
static void prepare(const struct view *view)
{
    struct timeline *timeline = view->player->timeline;
    uint64_t now = view->player->now->tally.steps;
    while (!view->provisional && timeline_lead(timeline)->tally.steps <= now + SMALL_TREE_STEPS &&
           timeline_count(timeline) && !timeline_waiting(timeline))
        continue;
}

/* The run at the last step of the root that is on show, or NULL if that tree is not small. */
static struct run *run_when_grown(const struct view *view)
{
    const struct player *player = view->player;
    int depth = timeline_origin(player->timeline)->depth + 1;
    uint64_t first = timeline_origin(player->timeline)->tally.steps + 1,
             now = player->now->tally.steps;
    uint64_t start =
        now < first ? first : tree_along(player->tree, player->now, view->run, depth).id;
    if (now > start + SMALL_TREE_STEPS)
        return NULL;
    struct run *run = NULL;
    timeline_seek(player->timeline, &run, start);
    run_until(run, MIN(start + SMALL_TREE_STEPS, timeline_lead(player->timeline)->tally.steps),
              depth);
    /* A search that stops at its first solution lists its untried moves until its last step. */
    if (run->status != RUN_GOING)
        timeline_seek(player->timeline, &run, run->tally.steps - 1);
    if (run->tally.steps < start + SMALL_TREE_STEPS)
        return run;
    run_free(run);
    return NULL;
}

static void draw(const struct view *view, struct area area)
{
    enum ghost_labels labels = view->context.ghost_labels;
    struct tree_view tree = walked_tree(view, siblings_that_fit(view, area.width)), grown = tree;
    struct top_down look = {.letter = letter_node};
    look.ghosts =
        view->player->savings && !view->paired &&
        (labels == GHOSTS_SHOWN || (labels == GHOSTS_IF_ROOM && area.height >= LINES_FOR_GHOSTS));
    /* The room that is kept for a subtree would give away the answer to a question. */
    struct player later = *view->player;
    later.now = view->asking || view->provisional ? NULL : run_when_grown(view);
    if (later.now) {
        grown.source = tree_source_walked(&later, later.now, true, view->arena);
        grown.source->marked = 0;
        look.grown = &grown;
    }
    draw_top_down(view, &tree, look, area);
    run_free(later.now);
}

/* A user's program has short labels, and its source needs much of the room. */
static struct wants wants(const struct view *view)
{
    if (view->setup->problem->source)
        return (struct wants){
            .least = {30, 9},
            .ideal = {MIN(view->screen.width * 2 / 5, 84), MAX(view->screen.height * 2 / 5, 10)},
            .grows = true};
    return (struct wants){.least = {MIN(view->screen.width / (view->large ? 3 : 2), 56),
                                    MIN(view->screen.height / 2, 15)},
                          .ideal = {MIN(view->screen.width * 3 / 5, 84), 24},
                          .grows = true};
}

const struct pane pane_tree = {.id = "tree",
                               .shows_traces = true,
                               .shows_programs = true,
                               .state = &browse_state,
                               .suits = walks_a_tree,
                               .wants = wants,
                               .subtitle = walked_tree_subtitle,
                               .prepare = prepare,
                               .draw = draw,
                               .key = browse_key,
                               .click = browse_click};
