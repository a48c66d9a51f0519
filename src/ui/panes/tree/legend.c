#include "ui/panes/tree/legend.h"

#include "engine/frontier/view.h"

#include <stdio.h>
#include <string.h>

enum { GAP = 2 };

/* The rules take the ranks up to MAX_RULES. */
enum rank {
    RANK_TWIN = -1,
    RANK_GHOST = 2 * MAX_RULES,
    RANK_FIGURE,
    RANK_F,
    RANK_G,
    RANK_FOLDED,
    RANK_FAILED,
    RANK_APPEARED,
    RANK_VANISHED,
    RANK_SOLVED,
    RANK_STUB,
    RANK_NOW,
    RANK_PATH,
    RANK_LEFT,
    RANK_WAITING,
};

int legend_lines(struct area area)
{
    return area.height < 7 ? 0 : area.height < 14 || area.width >= 120 ? 1 : 2;
}

/* Returns the entry of this rank, which is added unless it is there already. */
static struct legend_entry *add(struct legend *legend, int rank, const char *mark, style_t style,
                                const char *text)
{
    int at = 0;
    while (at < legend->count && legend->at[at].rank < rank)
        at++;
    struct legend_entry *entry = &legend->at[at];
    if (at < legend->count && entry->rank == rank)
        return entry;
    memmove(entry + 1, entry, (size_t)(legend->count++ - at) * sizeof *entry);
    *entry = (struct legend_entry){.rank = rank, .style = style};
    snprintf(entry->mark, sizeof entry->mark, "%s", mark);
    snprintf(entry->text, sizeof entry->text, "%s", text);
    return entry;
}

static const char *meaning(const char *key)
{
    return message(FORMAT("tree.legend.%s", key));
}

static void add_rule(struct legend *legend, const struct view *view, const struct tree_node *node,
                     const struct lettering *lettering)
{
    if (legend->names_shown)
        return;
    int number = view_rule_number(view, node->rule);
    struct legend_entry *entry =
        add(legend, number ? number : MAX_RULES + node->rule, GLYPH_CUT,
            cut_style(view, node->rule), setup_rule_message(view->setup, node->rule, "name"));
    entry->colourless = lettering->colourless;
    entry->lit |= node->focused;
}

/* Explains the first character of a node's mark. */
static void add_glyph(struct legend *legend, const struct view *view, const struct tree_view *tree,
                      const struct tree_view_node *at, const struct lettering *lettering)
{
    const struct tree_node *node = &at->node;
    const char *rest = lettering->mark;
    text_next(&rest);
    const char *glyph = FORMAT("%.*s", (int)(rest - lettering->mark), lettering->mark);
    bool queues = !walks_a_tree(view->setup);
    style_t style = lettering->style;
    if (at->is_stub)
        add(legend, RANK_STUB, glyph, style, meaning("stub"));
    else if (!strcmp(glyph, GLYPH_SOURCE))
        add(legend, RANK_TWIN, glyph, style,
            meaning(view->scene.event.kind == EVENT_MEET ? "meeting"
                    : node->id == tree->source->marked   ? "twin"
                                                         : "holds-twin"));
    else if (!strcmp(glyph, GLYPH_FOLDED) && *rest >= '0' && *rest <= '9')
        add(legend, RANK_FOLDED, FORMAT("%s%s", glyph, BRIEF(node->nodes)), INK_PLAIN,
            SAID("tree.legend.folded", "count", BRIEF(node->nodes)));
    else if (!strcmp(glyph, GLYPH_FOLDED))
        add(legend, RANK_FOLDED, glyph, INK_PLAIN, meaning("closed"));
    else if (node->rule)
        add_rule(legend, view, node, lettering);
    else if (node->failed)
        add(legend, RANK_FAILED, glyph, INK_CUT, meaning("failed"));
    else if (!strcmp(glyph, GLYPH_SOLUTION))
        add(legend, RANK_SOLVED, glyph, INK_GOOD | BOLD, meaning("solved"));
    else if (node->focused && !node->open)
        add(legend, RANK_NOW, glyph, style, meaning("now"));
    else if (node->open)
        add(legend, RANK_PATH, glyph, node->focused ? INK_PATH | BOLD : style, meaning("path"));
    else if (node->waiting)
        add(legend, RANK_WAITING, glyph, style, meaning(queues ? "queued" : "untried"));
    else /* a trace does not say whether a node off the path has been popped */
        add(legend, RANK_LEFT, glyph, queues ? style : INK_PLAIN,
            meaning(!queues                           ? "left"
                    : view->setup->problem->recording ? "pushed"
                                                      : "popped"));
}

void legend_add_node(struct legend *legend, const struct view *view, const struct tree_view *tree,
                     const struct tree_view_node *at, const struct lettering *lettering)
{
    add_glyph(legend, view, tree, at, lettering);
    if (strstr(lettering->mark, GLYPH_SOLUTION))
        add(legend, RANK_SOLVED, GLYPH_SOLUTION, INK_GOOD | BOLD, meaning("solved"));
    if (strstr(lettering->mark, "▲"))
        add(legend, RANK_APPEARED, "▲", INK_PLAIN | ON_OTHER, meaning("appeared"));
    if (strstr(lettering->mark, "▼"))
        add(legend, RANK_VANISHED, "▼", INK_PLAIN | ON_OTHER, meaning("vanished"));
    if (*lettering->ghost)
        add(legend, RANK_GHOST, GLYPH_GHOST, INK_DIM, meaning("ghost"));
}

static void add_words(struct legend *legend, const struct view *view, int rank,
                      const char *template)
{
    const char *name = setup_message(view->setup, "g");
    struct template_vars vars = {0};
    struct buf text = {0};
    vars_set(&vars, "name", name ? name : message("tree.cost"));
    template_fill(&vars, template, true, &text);
    add(legend, rank, "", INK_PLAIN, buf_text(&text));
    buf_free(&text);
    vars_free(&vars);
}

void legend_add_figure(struct legend *legend, const struct view *view, const struct figure *figure,
                       int lines)
{
    if (figure->about)
        add_words(legend, view, RANK_FIGURE, figure->about);
    for (int i = 0; i < lines; i++)
        if (!strncmp(figure->lines[i], "f=", 2))
            add_words(legend, view, RANK_F, meaning("f"));
        else if (!strncmp(figure->lines[i], "g=", 2))
            add_words(legend, view, RANK_G, meaning("g"));
}

static int entry_width(const struct legend_entry *entry)
{
    return text_width(entry->mark) + (*entry->mark != '\0') + text_width(entry->text);
}

static void draw_entry(const struct legend_entry *entry, struct area row, int x)
{
    bool is_rule = entry->rank >= 0 && entry->rank < RANK_GHOST;
    style_t style =
        is_rule ? (entry->style & ~(style_t)REVERSE) | (entry->lit ? BOLD : 0) : INK_DIM;
    x = draw_mark(row, x, 0, entry->style, entry->mark, entry->colourless);
    x = draw_text(row, x, 0, style, *entry->mark ? " " : "");
    draw_fitted(row, x, 0, row.width - x, style, entry->text);
}

/* Puts each entry on the first of `count` lines that has room for it, and returns how many lines
 * that takes. With `lit_first`, the lit entry goes before the others. */
static int flow(const struct legend *legend, struct area area, int count, bool lit_first,
                bool *lit_left_out)
{
    int ends[MAX_LEGEND] = {0}, used = 0;
    for (int pass = !lit_first; pass < 2; pass++)
        for (int i = 0; i < legend->count; i++) {
            const struct legend_entry *entry = &legend->at[i];
            if (lit_first && entry->lit == pass)
                continue;
            int line = 0, width = entry_width(entry);
            while (line < count && ends[line] && ends[line] + width > area.width)
                line++;
            *lit_left_out |= line == count && entry->lit;
            if (line == count)
                continue;
            draw_entry(entry, area_row(area, line), ends[line]);
            ends[line] += width + GAP;
            used = MAX(used, line + 1);
        }
    return used;
}

void draw_legend(const struct legend *legend, struct area area)
{
    struct area nowhere = {.width = area.width};
    int count = MIN(area.height, MAX_LEGEND);
    bool lit_first = false;
    int used = flow(legend, nowhere, count, false, &lit_first);
    flow(legend, area_part(area, 0, area.height - used, area.width, used), used, lit_first,
         &(bool){false});
}
