/* bar.c: the bar under the silhouette. A subtree's width is its share of a level, which says little
 * about its nodes. The bar is linear in nodes, and it is also the legend. */
#include "ui/panes/silhouette/parts.h"

style_t fate_style(const struct view *view, int fate)
{
    enum { COPY_SERIES = 4 }; /* no problem has this many rules under meet in the middle */
    style_t ink = fate == FATE_COPY ? ink_series(COPY_SERIES) : view_rule_ink(view, fate);
    return fate == FATE_UNREACHED ? INK_FAINT | ON_FAINT : ink | ground_of_series(ink);
}

/* The inks repeat after SERIES rules, so a later rule's mass is hatched to tell it apart. */
static bool is_hatched(const struct view *view, int fate)
{
    return fate < FATE_UNREACHED && view_rule_number(view, fate) > SERIES;
}

void shade_fate(const struct view *view, int fate, struct area area)
{
    static const uint32_t shades[] = U"░╱:╲▒%";
    if (fate != FATE_UNREACHED)
        draw_shade(area, is_hatched(view, fate)
                             ? U'╳'
                             : shades[(fate_style(view, fate) & INK_MASK) - INK_SERIES]);
}

void draw_fate(const struct view *view, int fate, struct area area)
{
    draw_fill(area, INK_FAINT | (fate_style(view, fate) & GROUND_MASK),
              is_hatched(view, fate) ? U'╳' : ' ');
    shade_fate(view, fate, area);
}

const char *spared_text(char out[static FORMAT_SIZE], double nodes, bool exact)
{
    return format_into(out, "%s%s", exact ? "−" : "≈",
                       exact ? EXACT_BELOW(nodes, 1e6) : BRIEF(nodes));
}

const char *counted_text(char out[static FORMAT_SIZE], double nodes, bool exact)
{
    return format_into(out, "%s%s", exact ? "" : "≈",
                       exact ? EXACT_BELOW(nodes, 1e9) : BRIEF(nodes));
}

const char *percent_text(char out[static FORMAT_SIZE], double share)
{
    double percent = 100 * share;
    if (percent > 0 && percent < 1e-4)
        return format_into(out, "<0.0001%%");
    int places = percent > 0 && percent < 0.95 ? (int)ceil(-log10(percent * 1.05)) : 0;
    return format_into(out, "%.*f%%", places, share < 1 ? MIN(percent, 99) : percent);
}

/* One part of the bar. Its length is in proportion to its nodes. */
struct bar_part {
    int fate;
    bool exact;
    double nodes; /* negative for those that a rule has added, which only get a label */
};

/* Writes a part's number, its name and its size, with less detail for a greater `brevity`. Returns
 * where the label ends. */
static int draw_label(const struct view *view, const struct bar_part *part, int brevity,
                      struct area area, int x)
{
    bool is_rule = part->fate < FATE_UNREACHED;
    int number = is_rule ? view_rule_number(view, part->fate) : 0;
    const char *name = is_rule
                           ? setup_rule_message(view->setup, part->fate, "name")
                           : message(part->fate == FATE_COPY             ? "silhouette.copies"
                                     : view->run->status == RUN_COMPLETE ? "silhouette.unneeded"
                                                                         : "silhouette.unreached");
    const char *size = view->asking || part->fate == FATE_UNREACHED ? ""
                       : part->nodes < 0 ? FORMAT("+%s", COUNTED(-part->nodes, part->exact))
                                         : SPARED(part->nodes, part->exact);
    style_t ink = part->fate == FATE_UNREACHED ? INK_DIM : fate_style(view, part->fate) & INK_MASK;
    if (number)
        x = draw_text(area, x, 0, ink | BOLD | REVERSE, NUM(number));
    if (brevity < 2)
        x = draw_text(area, x, 0, ink | BOLD, FORMAT("%s%s", number ? " " : "", name));
    if (*size && brevity % 2 == 0)
        x = draw_text(area, x, 0, ink | BOLD, FORMAT(" %s", size));
    return x;
}

static int label_width(const struct view *view, const struct bar_part *part, int brevity)
{
    return draw_label(view, part, brevity, (struct area){0}, 0);
}

/* Returns whether the part's name fits. */
static bool draw_part(const struct view *view, const struct bar_part *part, struct area area)
{
    enum { BRIEFEST = 3 };
    int brevity = 0;
    draw_fate(view, part->fate, area);
    while (brevity < BRIEFEST && label_width(view, part, brevity) > area.width - 1)
        brevity++;
    int width = label_width(view, part, brevity);
    if (width <= area.width)
        draw_label(view, part, brevity, area, (area.width - width) / 2);
    return brevity < 2;
}

/* Writes a label in the row under the bar, if it fits after `used`. Returns what is used then. */
static int draw_label_below(const struct view *view, const struct bar_part *part, struct area row,
                            int used)
{
    int brevity = used + label_width(view, part, 0) > row.width;
    return used + label_width(view, part, brevity) <= row.width
               ? draw_label(view, part, brevity, row, used) + 2
               : used;
}

/* A rule's part is what it has cut, and also what it has taken from the tree by reshaping it. That
 * would give away how the search goes, so it is left out while a question is open. */
static struct bar_part part_of_rule(const struct view *view, const struct silhouette_counts *counts,
                                    int rule)
{
    double taken = view->asking ? 0 : MAX(counts->reshaped[rule], 0);
    return (struct bar_part){rule, taken > 0 ? counts->whole_is_exact : counts->exact,
                             counts->nodes[rule] + taken};
}

/* A rule that reshapes the tree has no mass in the picture, so this says what it has done. */
static void write_reshaping(const struct view *view, const struct silhouette_counts *counts,
                            struct buf *out)
{
    int rule = NO_RULE;
    for (int other = 1; other < MAX_RULES; other++)
        if (fabs(counts->reshaped[other]) > fabs(counts->reshaped[rule]))
            rule = other;
    if (rule && !view->asking && counts->total != counts->whole)
        SAY(out, counts->total < counts->whole ? "silhouette.smaller" : "silhouette.larger", "rule",
            setup_rule_message(view->setup, rule, "name"), "nodes",
            COUNTED(counts->total, counts->exact));
}

/* The searched nodes come first, then the rules in the order of their switches, and then the rest.
 * Returns how many parts there are. */
static int list_parts(const struct view *view, const struct silhouette_counts *counts,
                      struct bar_part *parts)
{
    const struct switch_list *switches = &view->context.switches;
    int count = 0;
    parts[count++] = (struct bar_part){FATE_SEARCHED, true, counts->nodes[FATE_SEARCHED]};
    for (int i = 0; i < switches->count; i++)
        parts[count++] = part_of_rule(view, counts, switches->rules[i]);
    for (int rule = 1; rule < MAX_RULES; rule++)
        if (!switch_number(switches, rule))
            parts[count++] = part_of_rule(view, counts, rule);
    parts[count++] = (struct bar_part){FATE_COPY, counts->exact, counts->copies};
    parts[count++] =
        (struct bar_part){FATE_UNREACHED, counts->exact, counts->nodes[FATE_UNREACHED]};
    return count;
}

void draw_node_bar(const struct view *view, const struct silhouette_counts *counts, bool thin,
                   struct area area)
{
    struct bar_part parts[FATES + 1];
    struct area below = area_row(area, 1);
    int count = list_parts(view, counts, parts), x = 0, used = 0, cutting_rules = 0;
    double sum = 0, all = 0;
    for (int i = 0; i < count; i++)
        all += parts[i].nodes;
    all = counts->pending ? MAX(all, counts->total) : all;
    for (const struct bar_part *part = parts; part < parts + count; part++) {
        if (part->nodes <= 0)
            continue;
        sum += part->nodes;
        bool searched = part->fate == FATE_SEARCHED;
        int end = MIN(MAX((int)lround(sum / all * area.width), x + searched), area.width);
        struct area own = area_part(area, x, 0, end - x, 1);
        x = end;
        cutting_rules += !searched && part->fate < FATE_UNREACHED;
        if (searched) {
            draw_fill(own, INK_PLAIN, part->nodes / all * area.width < 0.5 ? U'▏' : U'█');
            used = draw_text(below, 0, 0, BOLD, message("silhouette.bar")) + 2;
        } else if (!draw_part(view, part, own) && part->fate != FATE_UNREACHED) {
            used = draw_label_below(view, part, below, used);
        }
    }
    for (int rule = 1; rule < MAX_RULES && !view->asking; rule++)
        if (counts->reshaped[rule] < 0)
            used = draw_label_below(
                view, &(struct bar_part){rule, counts->whole_is_exact, counts->reshaped[rule]},
                below, used);
    if (counts->pending)
        draw_centred(area, 0, INK_DIM, "…");
    const char *notes[] = {WRITTEN(write_reshaping, view, counts),
                           cutting_rules > 1 ? message("silhouette.credit") : "",
                           thin ? message("silhouette.legend") : ""};
    for (int i = 0, end = area.width; i < COUNT(notes); i++)
        if (*notes[i] && used + text_width(notes[i]) <= end)
            end = draw_right(below, end, 0, INK_DIM, notes[i]) - 3;
}
