#include "export/dot.h"

#include "base/messages.h"
#include "canvas/theme.h"
#include "engine/explain.h"
#include "engine/frontier/view.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { MOST_SIBLINGS = 24 };

struct box {
    uint64_t id, parent; /* from 1; no parent is 0 */
    struct buf text;
    style_t ink;
};

/* Graphviz reads backslashes and HTML entities within a string. */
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
    buf_printf(out, "  n%" PRIu64 " [%s%s%s%s label=", box->id, look, style,
               box->ink == INK_CUT ? FORMAT(" font%s", look) : "",
               box->ink == INK_GOOD ? " peripheries=2" : "");
    add_string(out, buf_text(&box->text));
    buf_add(out, "];\n");
    if (box->parent)
        buf_printf(out, "  n%" PRIu64 " -> n%" PRIu64 " [%s%s];\n", box->parent, box->id, look,
                   style);
    buf_free(&box->text);
}

static void add_line(struct box *box, const char *glyph, const char *text)
{
    if (*glyph || *text)
        buf_printf(&box->text, "%s%s%s%s", box->text.length ? "\n" : "", glyph,
                   *glyph && *text ? " " : "", text);
}

static void add_cut(struct box *box, const struct setup *setup, int rule)
{
    add_line(box, GLYPH_CUT, setup_rule_message(setup, rule, "name"));
    box->ink = INK_CUT;
}

static void add_hidden(struct box *box, uint64_t count)
{
    if (count)
        add_line(box, GLYPH_FOLDED, SAID("handout.branches", "count", GROUPED(count)));
}

/* A branch that has a box. Its children from `first` on have boxes too, `shown` of them. */
struct limb {
    struct branch branch;
    uint64_t parent, first, shown;
    bool unfolded;
};

struct limbs {
    struct player *player;
    struct limb *at; /* limb 0 is the parent of the roots, and has no box */
    int count, most;
};

static void unfold(struct limbs *limbs, int index, uint64_t room)
{
    struct limb *limb = &limbs->at[index];
    uint64_t children = limb->branch.children - (index ? 0 : limb->branch.index);
    limb->unfolded = true;
    limb->shown = MIN(children, room);
    /* An open node's last child is the one on the path. */
    limb->first = limb->branch.open ? limb->branch.children - limb->shown : 0;
    for (uint64_t i = limb->first; i < limb->first + limb->shown; i++) {
        struct limb *child = &limbs->at[limbs->count++];
        child->branch = tree_child(limbs->player->tree, limbs->player->now, &limb->branch, i);
        child->parent = index ? limb->branch.step : 0;
        tree_count_children(limbs->player->tree, &child->branch);
    }
}

/* First the ways to the present node and to solutions, then everything else from the top. */
static void grow(struct limbs *limbs)
{
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < limbs->count; i++) {
            const struct branch *branch = &limbs->at[i].branch;
            uint64_t room = (uint64_t)(limbs->most + 1 - limbs->count);
            if (limbs->at[i].unfolded || !(pass || branch->open || branch->solutions))
                continue;
            if (branch->children <= room && (i || branch->children <= MOST_SIBLINGS))
                unfold(limbs, i, room);
            else if (branch->open || branch->children > MOST_SIBLINGS)
                unfold(limbs, i, MIN(room, MOST_SIBLINGS));
        }
}

static void add_limb(const struct limb *limb, const struct run *now, struct buf *out)
{
    const struct branch *branch = &limb->branch;
    const struct figures *figures = &branch->figures;
    struct box box = {
        .id = branch->step, .parent = limb->parent, .ink = branch->open ? INK_PATH : INK_DIM};
    bool solved = branch->open
                      ? branch->depth == now->depth &&
                            (now->event.kind == EVENT_SOLUTION || now->event.kind == EVENT_BETTER ||
                             (now->event.kind == EVENT_DONE && now->outcome.found))
                      : branch->solutions && !limb->shown;
    add_line(&box, "", *branch->label || branch->depth ? branch->label : message("ui.root"));
    if (figures->has_estimate)
        add_line(&box, "", FORMAT("%s+%d", REAL(figures->value), figures->estimate));
    else if (figures->has_value)
        add_line(&box, "", FORMAT("g = %s", REAL(figures->value)));
    if (!branch->open && !limb->shown && branch->nodes > 1)
        add_line(&box, GLYPH_FOLDED, SAID("handout.nodes", "count", GROUPED(branch->nodes)));
    else
        add_hidden(&box, branch->children - limb->shown);
    add_line(&box, solved ? GLYPH_SOLUTION : branch->failed ? GLYPH_CUT : "", "");
    box.ink = solved ? INK_GOOD : box.ink;
    if (branch->rule)
        add_cut(&box, now->setup, branch->rule);
    add_box(&box, out);
}

/* Returns how many roots had no room. */
static uint64_t add_walked_tree(struct player *player, int most, struct buf *out)
{
    struct limbs limbs = {player, xcalloc((size_t)most + 1, sizeof(struct limb)), 1, most};
    limbs.at[0].branch = tree_top(player->tree, player->now);
    grow(&limbs);
    for (int i = 1; i < limbs.count; i++)
        add_limb(&limbs.at[i], player->now, out);
    uint64_t left_out = limbs.at[0].first - limbs.at[0].branch.index;
    free(limbs.at);
    return left_out;
}

static uint64_t id_of(enum side side, uint32_t node)
{
    return node ? (uint64_t)node * 4 + side : 0;
}

static void add_queued(struct box *box, const struct frontier *now, enum side side, uint32_t node)
{
    struct queued queued = frontier_queued(now, side, node);
    const char *g = REAL(frontier_shown(now, queued.g));
    bool popped = frontier_popped(now, side, frontier_node(now, side, node));
    box->id = id_of(side, node);
    add_line(box, "",
             now->estimates && side == FORWARD
                 ? FORMAT("%s+%s", g, REAL(frontier_shown(now, queued.h)))
                 : FORMAT("g = %s", g));
    add_line(box, node == now->ends[side] ? GLYPH_SOLUTION : popped ? "" : GLYPH_PENDING, "");
    box->ink = node == now->ends[side] ? INK_GOOD : box->ink;
}

/* A queue's refusals are not kept, so its first pushes and cuts are replayed. */
static void add_spread_tree(struct player *player, int most, struct buf *out)
{
    const struct frontier *now = frontier_of(player->now);
    struct run *run = run_clone(timeline_origin(player->timeline));
    const struct frontier *f = frontier_of(run);
    struct box *boxes = xcalloc((size_t)most, sizeof *boxes);
    int count = 0;
    while (count < most && run->tally.steps < player->now->tally.steps && run_step(run)) {
        bool refused = run->event.kind == EVENT_CUT && !f->last.node;
        if (!refused && run->event.kind != EVENT_PUSH)
            continue;
        struct arena arena = {0};
        struct box *box = &boxes[count++];
        *box = (struct box){.id = run->tally.steps * 4 + 2,
                            .parent = id_of(f->last.side, f->last.parent),
                            .ink = INK_DIM};
        frontier_name(f, run_scene(run, &arena).state, &box->text);
        arena_free(&arena);
        if (refused)
            add_cut(box, run->setup, run->event.rule);
        else
            add_queued(box, now, f->last.side, f->last.node);
    }
    for (int i = 0; i < count; i++) {
        enum side side = boxes[i].id % 2;
        uint32_t first, node = (uint32_t)(boxes[i].id / 4);
        if (boxes[i].ink != INK_CUT)
            add_hidden(&boxes[i], frontier_children(now, side, node, &first) -
                                      frontier_children(f, side, node, &first));
        add_box(&boxes[i], out);
    }
    free(boxes);
    run_free(run);
}

bool dot_suits(const struct setup *setup)
{
    return walks_a_tree(setup) || frontier_runs(setup);
}

void dot_tree(struct player *player, const char *title, int most, struct buf *out)
{
    const struct tally *tally = &player->now->tally;
    struct buf caption = {0};
    uint64_t left_out = 0;
    buf_add(out,
            "digraph search {\n"
            "  graph [ordering=out fontname=\"sans-serif\" labelloc=t nodesep=0.12 ranksep=0.35];\n"
            "  node [shape=box style=rounded fontname=\"sans-serif\" fontsize=11 width=0.3 "
            "height=0.3];\n"
            "  edge [arrowhead=none];\n");
    if (frontier_runs(player->now->setup))
        add_spread_tree(player, most, out);
    else
        left_out = add_walked_tree(player, most, out);
    SAY(&caption, "handout.caption", "title", title, "step", GROUPED(tally->steps), "nodes",
        GROUPED(tally->nodes), "cuts", GROUPED(tally_cuts(tally)));
    if (left_out)
        SAY(&caption, "handout.left-out", "count", GROUPED(left_out));
    buf_add(out, "  label=");
    add_string(out, buf_text(&caption));
    buf_add(out, ";\n}\n");
    buf_free(&caption);
}
