/* lettering.c: the glyph, the figures and the colours of each node of a tree. */
#include "ui/panes/tree/picture.h"

#include <stdio.h>
#include <string.h>

int draw_mark(struct area area, int x, int y, style_t style, const char *mark, uint32_t colourless)
{
    if (colourless)
        draw_colour_only(area, x++, y, style, text_next(&mark), colourless);
    return draw_text(area, x, y, style, mark);
}

/* A rule that has to share its colour with an earlier one is told apart by being reversed. */
style_t cut_style(const struct view *view, int rule)
{
    style_t ink = view_rule_ink(view, rule);
    return view_rule_number(view, rule) > SERIES ? ink | REVERSE : ink | ground_of_series(ink);
}

struct figure node_figure(const struct view *view, const struct tree_node *node)
{
    struct figure figure = node->figure;
    size_t room = sizeof figure.lines[0];
    if (*figure.lines[0] || node->rule)
        return figure;
    bool hides_g = view && node->waiting && view_hides_costs(view),
         hides_f = hides_g || (view && node->waiting && view->scene.asking_pop);
    const char *g = hides_g ? "?" : REAL(node->g);
    if (node->has_h) {
        snprintf(figure.lines[0], room, "f=%.20s", hides_f ? "?" : REAL(node->g + node->h));
        snprintf(figure.lines[1], room, "%.11s+%.11s", g, REAL(node->h));
    } else if (node->has_g) {
        snprintf(figure.lines[0], room, "g=%.20s", g);
    }
    return figure;
}

static void letter_entered(const struct tree_view_node *at, struct lettering *out)
{
    const struct tree_node *node = &at->node;
    bool folded = !node->open && !at->count && (node->children || node->nodes > 1);
    const char *size =
        FORMAT("%s%s%s", GLYPH_FOLDED, BRIEF(node->nodes), node->solutions ? GLYPH_SOLUTION : "");
    const char *glyph = folded ? size : node->open ? GLYPH_NODE : GLYPH_LEFT;
    out->style = node->open ? INK_PATH | BOLD : node->solutions ? INK_GOOD : INK_PLAIN;
    if (node->skipped) {
        glyph = GLYPH_FOLDED "…";
    } else if (node->solved || node->failed) {
        glyph = node->solved ? GLYPH_SOLUTION : GLYPH_CUT;
        out->style = node->solved ? INK_GOOD | BOLD : INK_CUT;
    }
    snprintf(out->mark, sizeof out->mark, "%s", glyph);
}

static void letter_cut(const struct view *view, const struct tree_node *node, bool ghosts,
                       struct lettering *out)
{
    static const char *const signs[] = {
        [SAVING_EXACT] = "+", [SAVING_AT_LEAST] = "≥", [SAVING_ESTIMATE] = "≈"};
    /* A cut's colour tells its rule. Where there is no colour, its glyph does. */
    static const char others[MAX_RULES] = "#%&$!?wyzkmnsut";
    int number = view_rule_number(view, node->rule);
    out->colourless = number > 1 ? (uint32_t)others[number - 2] : 0;
    snprintf(out->mark, sizeof out->mark, "%s", GLYPH_CUT);
    out->style = cut_style(view, node->rule);
    if (!ghosts || !view->player->savings || view->asking || view->paired || view->provisional)
        return;
    if (!savings_reach(view->player->savings, node->id))
        return;
    struct saving saving = view_saving(view, node->id);
    snprintf(out->ghost, sizeof out->ghost, "%s%s%s", GLYPH_GHOST,
             saving.kind ? signs[saving.kind] : "…", saving.kind ? BRIEF(saving.nodes) : "");
}

struct lettering letter_node(const struct view *view, const struct tree_view *tree,
                             const struct tree_view_node *at, bool ghosts)
{
    const struct tree_node *node = &at->node;
    struct lettering out = {.style = INK_DIM, .label_style = INK_DIM, .edge_style = INK_GHOST};
    if (at->is_stub || node->waiting) {
        snprintf(out.mark, sizeof out.mark, "%s", at->is_stub ? "…" : GLYPH_PENDING);
        if (node->focused)
            out.style = out.label_style = INK_NOW | ON_NOW | BOLD;
        return out;
    }
    if (node->rule)
        letter_cut(view, node, ghosts, &out);
    else
        letter_entered(at, &out);
    out.label_style = node->open ? INK_PATH | BOLD : node->rule ? INK_DIM : INK_PLAIN;
    out.edge_style = node->open || node->focused ? INK_PATH | BOLD
                     : node->rule                ? INK_GHOST
                                                 : INK_PLAIN;
    enum change change = change_from(&at->counterpart, node);
    if (change) {
        snprintf(out.mark + strlen(out.mark), sizeof out.mark - strlen(out.mark),
                 change == CHANGE_APPEARED ? "▲" : "▼");
        out.style = (out.style & ~(style_t)GROUND_MASK) | ON_OTHER;
        out.edge_style = node->open ? out.edge_style : INK_OTHER;
    }
    if (view->context.in_ghost)
        out.style = out.label_style = out.edge_style = node->open ? INK_DIM | BOLD : INK_GHOST;
    uint64_t marked = tree->source->marked; /* if it is folded away, its ancestor gets the mark */
    if (marked && (node->id == marked || (!at->count && node->id < marked && marked < node->end))) {
        const char *rest = out.mark;
        out.colourless = 0;
        text_next(&rest);
        snprintf(out.mark, sizeof out.mark, "%.31s", FORMAT("%s%s", GLYPH_SOURCE, rest));
        out.style = out.label_style = INK_OTHER | ON_OTHER | BOLD;
    }
    if (node->focused) {
        out.label_style = node->rule ? INK_CUT | ON_CUT | BOLD : INK_NOW | ON_NOW | BOLD;
        out.style = (out.style & INK_MASK) == INK_PATH
                        ? out.label_style
                        : (out.style & INK_MASK) | (out.label_style & GROUND_MASK) | BOLD;
    }
    return out;
}

/* While a question is open, the order of the untried moves could give its answer away. */
struct tree_view walked_tree(const struct view *view, int siblings)
{
    bool hides_untried = view->asking && view->run->ctx.on & setup_family(view->setup, ORDERING);
    return (struct tree_view){
        .source = tree_source_walked(view->player, view->run, !hides_untried, view->arena),
        .room = VIEW_NODES,
        .siblings = siblings,
        .folds = view->state,
        .unfinished = view->unfinished,
        .before = view->asking ? NULL : view->context.before};
}

void walked_tree_subtitle(const struct view *view, struct buf *out)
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
