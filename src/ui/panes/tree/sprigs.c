#include "ui/panes/tree/sprigs.h"

#include "engine/explain.h"
#include "report/score_table.h"
#include "ui/panes/pane.h"
#include "ui/panes/tree/browse.h"

#include <stdio.h>
#include <string.h>

enum { SMALL_SUBTREE = 60 /* nodes */, MAX_PENDING = 32, MAX_UNFOLDS = 80 };

static const struct fold *fold_of(const struct sprigs *sprigs, uint64_t step)
{
    const struct folds *folds = sprigs->view->state;
    for (int i = 0; i < folds->count; i++)
        if (folds->at[i].step == step)
            return &folds->at[i];
    return NULL;
}

static struct sprig *add(struct sprigs *sprigs, struct sprig *parent, int kind)
{
    struct sprig *sprig = &sprigs->at[sprigs->count++];
    *sprig = (struct sprig){.kind = (unsigned)kind, .branch.depth = parent->branch.depth + 1};
    parent->count++;
    return sprig;
}

static void add_more(struct sprigs *sprigs, struct sprig *parent, uint64_t count)
{
    struct sprig *sprig = add(sprigs, parent, SPRIG_MORE);
    snprintf(sprig->branch.label, sizeof sprig->branch.label, "%s",
             count ? FORMAT("+%s", BRIEF(count)) : "");
}

static void add_pending(struct sprigs *sprigs, struct sprig *parent, const move_t *moves, int count)
{
    const struct run *now = sprigs->view->player->now;
    int depth = parent->branch.depth;
    for (int i = 0; i < count; i++) {
        struct branch *branch = &add(sprigs, parent, SPRIG_PENDING)->branch;
        struct buf label = {0};
        explain_move(now, now->engine->level(now, depth).state, moves[i], depth + 1, &label);
        snprintf(branch->label, sizeof branch->label, "%s", buf_text(&label));
        buf_free(&label);
    }
}

static void mark(const struct sprigs *sprigs, const struct sprig *parent, struct sprig *sprig)
{
    sprig->counterpart =
        counterpart_of(sprigs->view->context.before, &parent->counterpart, &sprig->branch);
    const struct run *run = sprigs->view->run;
    const struct branch *branch = &sprig->branch;
    bool entered = !branch->rule && run_within(run, branch->depth, branch->step);
    bool this_cut = branch->rule && branch->step == run->tally.steps;
    sprig->focused = this_cut || (entered && branch->depth == tree_focus_depth(run));
    /* Between rounds, the spine is the round that has just ended. */
    bool last_round = run->depth < 0 && branch->depth == 0 &&
                      branch->index + 1 == run->engine->level(run, -1).tried;
    sprig->on_spine = entered || this_cut || last_round;
}

/* Adds a window of the node's children, around the one on the spine, or else the latest. */
static void unfold(struct sprigs *sprigs, struct sprig *parent)
{
    const struct player *player = sprigs->view->player;
    const struct run *run = sprigs->view->run;
    struct branch *branch = &parent->branch;
    bool is_top = branch->depth == timeline_origin(player->timeline)->depth;
    tree_count_children(player->tree, branch);
    move_t moves[MAX_PENDING];
    int pending = 0;
    if (branch->open &&
        !(sprigs->view->asking && run->ctx.on & setup_family(run->setup, ORDERING)) &&
        !(is_top && sprigs->view->context.in_ghost) && player->now->status == RUN_GOING)
        pending = player->now->engine->pending(player->now, branch->depth, moves, MAX_PENDING);

    uint64_t least = is_top ? branch->index : 0, tried = branch->children,
             total = tried + (uint64_t)pending;
    uint64_t room = (uint64_t)(branch->depth < 0 ? MIN(sprigs->siblings, 4) : sprigs->siblings);
    uint64_t anchor = run_within(run, branch->depth, branch->step)
                          ? run->engine->level(run, branch->depth).tried
                          : tried;
    uint64_t end = MIN(total, MAX(anchor + room / 3, least + room)),
             first = end - MIN(room, end - least);
    first -= first == least + 1; /* a stub that stands for one child saves nothing */
    end += end + 1 == total;
    if (sprigs->count + (int)room + 4 > MAX_SPRIGS)
        return;
    parent->first = sprigs->count;
    if (first > least)
        add_more(sprigs, parent, first - least);
    for (uint64_t i = first; i < MIN(end, tried); i++) {
        struct sprig *child = add(sprigs, parent, SPRIG_BRANCH);
        child->branch = tree_child(player->tree, player->now, branch, i);
        mark(sprigs, parent, child);
    }
    add_pending(sprigs, parent, moves, end > tried ? (int)(end - tried) : 0);
    if (end < total)
        add_more(sprigs, parent, pending == MAX_PENDING ? 0 : total - end);
}

static bool can_unfold(const struct sprigs *sprigs, const struct sprig *sprig)
{
    return sprig->kind == SPRIG_BRANCH && !sprig->branch.rule && !sprig->count &&
           sprig->branch.depth - sprigs->at[0].branch.depth < sprigs->levels;
}

static bool must_unfold(const struct sprigs *sprigs, const struct sprig *sprig)
{
    const struct fold *fold = fold_of(sprigs, sprig->branch.step);
    bool under_cursor = sprig->focused && sprigs->view->run != sprigs->view->player->now;
    if (sprig->on_spine && !under_cursor)
        return true;
    return fold ? fold->open : sprig->branch.open;
}

struct sprigs *sprigs_gather(const struct view *view, int levels, int siblings)
{
    struct sprigs *sprigs = arena_alloc(view->arena, 1, sizeof *sprigs);
    const struct player *player = view->player;
    sprigs->view = view;
    sprigs->levels = CLAMP(levels, 2, MAX_LEVELS);
    sprigs->siblings = MIN(siblings, MAX_PENDING - 2);
    /* The bottom row holds the children of the node that the search stands in. */
    int top = MAX(timeline_origin(player->timeline)->depth, view->run->depth + 1 - sprigs->levels);
    sprigs->at[sprigs->count++].branch = tree_along(player->tree, player->now, view->run, top);
    struct counterpart *above = &sprigs->at[0].counterpart;
    if (view->context.before && !view->asking)
        *above = counterpart_of_top(view->context.before);
    for (int depth = 0; depth <= top && above->kind == COUNTERPART_FOUND; depth++) {
        struct branch branch = tree_along(player->tree, player->now, view->run, depth);
        *above = counterpart_of(view->context.before, above, &branch);
    }
    bool rooted = top == timeline_origin(player->timeline)->depth;
    if (rooted || sprigs->levels == 2) {
        unfold(sprigs, &sprigs->at[0]);
    } else { /* the spine's node alone: its siblings would crowd the row for no gain */
        sprigs->at[0].first = 1;
        struct sprig *sprig = add(sprigs, &sprigs->at[0], SPRIG_BRANCH);
        sprig->branch = tree_along(player->tree, player->now, view->run, top + 1);
        mark(sprigs, &sprigs->at[0], sprig);
    }
    for (int i = 1; i < sprigs->count; i++)
        if (can_unfold(sprigs, &sprigs->at[i]) && must_unfold(sprigs, &sprigs->at[i]))
            unfold(sprigs, &sprigs->at[i]);
    return sprigs;
}

static bool may_unfold(const struct sprigs *sprigs, const struct sprig *sprig)
{
    return can_unfold(sprigs, sprig) && sprig->branch.depth > 0 && !sprig->branch.open &&
           sprig->branch.children && sprig->branch.nodes <= SMALL_SUBTREE &&
           !fold_of(sprigs, sprig->branch.step);
}

void sprigs_fill(struct sprigs *sprigs, bool (*fits)(struct sprigs *sprigs, void *data), void *data)
{
    bool refused[MAX_SPRIGS] = {false};
    for (int tries = fits(sprigs, data) ? MAX_UNFOLDS : 0; tries; tries--) {
        int newest = 0, count = sprigs->count;
        for (int i = 1; i < count; i++)
            if (!refused[i] && may_unfold(sprigs, &sprigs->at[i]) &&
                (!newest || sprigs->at[i].branch.end > sprigs->at[newest].branch.end))
                newest = i;
        if (!newest)
            break;
        unfold(sprigs, &sprigs->at[newest]);
        refused[newest] = true;
        if (!fits(sprigs, data)) {
            sprigs->at[newest].count = 0;
            sprigs->count = count;
        }
    }
}

static void letter_figure(const struct branch *branch, struct lettering *out)
{
    const struct figures *figures = &branch->figures;
    if (figures->has_estimate)
        snprintf(out->figure, sizeof out->figure, "%s+%d", REAL(figures->value), figures->estimate);
    else if (figures->has_value)
        snprintf(out->figure, sizeof out->figure, "%.*f",
                 figures->value < 100 && figures->value != floor(figures->value), figures->value);
}

static void letter_node(const struct sprigs *sprigs, const struct sprig *sprig,
                        struct lettering *out)
{
    const struct branch *branch = &sprig->branch;
    const struct run *now = sprigs->view->player->now;
    enum event_kind kind =
        branch->open && branch->depth == now->depth ? now->event.kind : EVENT_START;
    bool solved = kind == EVENT_SOLUTION || kind == EVENT_BETTER ||
                  (kind == EVENT_DONE && now->outcome.found);
    bool folded = !branch->open && !sprig->count && branch->children;
    const char *glyph = branch->open ? GLYPH_NODE : GLYPH_LEFT;
    out->style = branch->open ? INK_PATH | BOLD : branch->solutions ? INK_GOOD : INK_PLAIN;
    if (run_skipped(now, branch->step)) {
        glyph = GLYPH_FOLDED "…";
    } else if (solved || (branch->solutions && !branch->children)) {
        glyph = GLYPH_SOLUTION;
        out->style = INK_GOOD | BOLD;
    } else if (branch->failed || kind == EVENT_FAIL) {
        glyph = GLYPH_CUT;
        out->style = INK_CUT;
    } else if (folded) {
        glyph = FORMAT("%s%s%s", GLYPH_FOLDED, BRIEF(branch->nodes),
                       branch->solutions ? GLYPH_SOLUTION : "");
        snprintf(out->mark, sizeof out->mark, "%s", glyph);
        glyph = NULL;
    }
    if (glyph)
        snprintf(out->mark, sizeof out->mark, "%s", glyph);
    if (!folded || branch->figures.has_estimate)
        letter_figure(branch, out);
}

/* A ghost subtree's size in a few cells: 12, ≥1.0M or ≈40G. */
static const char *saving_text(char out[static FORMAT_SIZE], struct saving saving)
{
    static const char *const marks[] = {
        [SAVING_EXACT] = "", [SAVING_AT_LEAST] = "≥", [SAVING_ESTIMATE] = "≈"};
    if (saving.kind == SAVING_UNKNOWN)
        return format_into(out, "…");
    return format_into(out, "%s%s", marks[saving.kind], BRIEF(saving.nodes));
}

struct lettering sprig_lettering(const struct sprigs *sprigs, const struct sprig *sprig,
                                 bool ghosts)
{
    const struct view *view = sprigs->view;
    const struct branch *branch = &sprig->branch;
    struct lettering out = {.style = INK_GHOST, .label_style = INK_GHOST, .edge_style = INK_GHOST};
    if (sprig->kind != SPRIG_BRANCH) {
        snprintf(out.mark, sizeof out.mark, "%s",
                 sprig->kind == SPRIG_PENDING ? GLYPH_PENDING : "…");
        return out;
    }
    if (branch->rule) {
        int number = view_rule_number(view, branch->rule);
        snprintf(out.mark, sizeof out.mark, "%s%s", GLYPH_CUT, number ? NUM(number) : "");
        out.style = view_rule_ink(view, branch->rule);
        if (branch->figures.has_estimate &&
            view->setup->problem->rules[branch->rule].family == OPTIMALITY)
            letter_figure(branch, &out);
        if (ghosts && view->player->savings && !view->asking && !view->paired && !view->provisional)
            snprintf(out.ghost, sizeof out.ghost, "%s%s", GLYPH_GHOST,
                     saving_text((char[FORMAT_SIZE]){0}, view_saving(view, branch->step)));
    } else {
        letter_node(sprigs, sprig, &out);
    }
    out.label_style = branch->open ? INK_PATH | BOLD : branch->rule ? INK_DIM : INK_PLAIN;
    out.edge_style = branch->open ? INK_PATH | BOLD : INK_DIM;
    enum change change = change_from(&sprig->counterpart, branch);
    if (change) {
        snprintf(out.mark + strlen(out.mark), sizeof out.mark - strlen(out.mark),
                 change == CHANGE_APPEARED ? "▲" : "▼");
        out.style |= ON_OTHER;
        out.edge_style = branch->open ? out.edge_style : INK_OTHER;
    }
    if (view->context.in_ghost)
        out.style = out.label_style = out.edge_style = branch->open ? INK_DIM | BOLD : INK_GHOST;
    uint64_t source = view->scene.event.source; /* a folded subtree stands in for what it hides */
    if (source && (branch->step == source ||
                   (!sprig->count && branch->step < source && source < branch->end))) {
        memmove(out.mark + strlen(GLYPH_SOURCE), out.mark, sizeof out.mark - strlen(GLYPH_SOURCE));
        memcpy(out.mark, GLYPH_SOURCE, strlen(GLYPH_SOURCE));
        out.style = out.label_style = INK_OTHER | ON_OTHER | BOLD;
    }
    if (sprig->focused) {
        out.label_style = branch->rule ? INK_CUT | ON_CUT | BOLD : INK_NOW | ON_NOW | BOLD;
        out.style = (out.style & INK_MASK) == INK_PATH
                        ? out.label_style
                        : (out.style & INK_MASK) | (out.label_style & GROUND_MASK) | BOLD;
    }
    return out;
}

void sprigs_subtitle(const struct view *view, struct buf *out)
{
    const char *title =
        setup_message(view->setup, FORMAT("tree-title.%s", view->setup->method->algorithm->id));
    struct template_vars vars = vars_copy(&view->vars);
    if (view->asking)
        vars_set(&vars, "next-limit", "?");
    template_fill(&vars, title ? title : "", false, out);
    vars_free(&vars);
    if (view->run != view->player->now)
        SAY(out, out->length ? "ui.and-cursor" : "ui.cursor", "step", NUM(view->run->tally.steps));
    else if (!out->length && view->run->tally.steps && !view->context.in_ghost && !view->paired)
        view_fill(view,
                  message(view->run->outcome.found && view->setup->goal == GOAL_BEST
                              ? "ui.nodes-and-best"
                              : "ui.nodes-so-far"),
                  out);
}
