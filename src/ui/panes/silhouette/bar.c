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
    double nodes;
};

/* Writes a part's number, its name and its size, with less detail for a greater `brevity`. Returns
 * where the label ends. */
static int draw_label(const struct view *view, const struct bar_part *part, bool exact, int brevity,
                      struct area area, int x)
{
    bool is_rule = part->fate < FATE_UNREACHED;
    int number = is_rule ? view_rule_number(view, part->fate) : 0;
    const char *name = is_rule
                           ? setup_rule_message(view->setup, part->fate, "name")
                           : message(part->fate == FATE_COPY             ? "silhouette.copies"
                                     : view->run->status == RUN_COMPLETE ? "silhouette.unneeded"
                                                                         : "silhouette.unreached");
    const char *size =
        view->asking || part->fate == FATE_UNREACHED ? "" : SPARED(part->nodes, exact);
    style_t ink = part->fate == FATE_UNREACHED ? INK_DIM : fate_style(view, part->fate) & INK_MASK;
    if (number)
        x = draw_text(area, x, 0, ink | BOLD | REVERSE, NUM(number));
    if (brevity < 2)
        x = draw_text(area, x, 0, ink | BOLD, FORMAT("%s%s", number ? " " : "", name));
    if (*size && brevity % 2 == 0)
        x = draw_text(area, x, 0, ink | BOLD, FORMAT(" %s", size));
    return x;
}

static int label_width(const struct view *view, const struct bar_part *part, bool exact,
                       int brevity)
{
    return draw_label(view, part, exact, brevity, (struct area){0}, 0);
}

/* Returns whether the part's name fits. */
static bool draw_part(const struct view *view, const struct bar_part *part, bool exact,
                      struct area area)
{
    enum { BRIEFEST = 3 };
    int brevity = 0;
    draw_fate(view, part->fate, area);
    while (brevity < BRIEFEST && label_width(view, part, exact, brevity) > area.width - 1)
        brevity++;
    int width = label_width(view, part, exact, brevity);
    if (width <= area.width)
        draw_label(view, part, exact, brevity, area, (area.width - width) / 2);
    return brevity < 2;
}

/* The searched nodes come first, then the rules in the order of their switches, and then the rest.
 * Returns how many parts there are. */
static int list_parts(const struct view *view, const struct silhouette_counts *counts,
                      struct bar_part *parts)
{
    const struct switch_list *switches = &view->context.switches;
    int count = 0;
    parts[count++] = (struct bar_part){FATE_SEARCHED, counts->nodes[FATE_SEARCHED]};
    for (int i = 0; i < switches->count; i++)
        parts[count++] = (struct bar_part){switches->rules[i], counts->nodes[switches->rules[i]]};
    for (int rule = 1; rule < MAX_RULES; rule++)
        if (!switch_number(switches, rule))
            parts[count++] = (struct bar_part){rule, counts->nodes[rule]};
    parts[count++] = (struct bar_part){FATE_COPY, counts->copies};
    parts[count++] = (struct bar_part){FATE_UNREACHED, counts->nodes[FATE_UNREACHED]};
    return count;
}

void draw_node_bar(const struct view *view, const struct silhouette_counts *counts, bool thin,
                   struct area area)
{
    struct bar_part parts[FATES + 1];
    struct area below = area_row(area, 1);
    int count = list_parts(view, counts, parts), x = 0, used = 0, cutting_rules = 0;
    double sum = 0;
    for (const struct bar_part *part = parts; part < parts + count; part++) {
        if (part->nodes <= 0)
            continue;
        sum += part->nodes;
        bool searched = part->fate == FATE_SEARCHED;
        int end = MIN(MAX((int)lround(sum / counts->total * area.width), x + searched), area.width);
        struct area own = area_part(area, x, 0, end - x, 1);
        x = end;
        cutting_rules += !searched && part->fate < FATE_UNREACHED;
        if (searched) {
            draw_fill(own, INK_PLAIN, part->nodes / counts->total * area.width < 0.5 ? U'▏' : U'█');
            used = draw_text(below, 0, 0, BOLD, message("silhouette.bar")) + 2;
        } else if (!draw_part(view, part, counts->exact, own) && part->fate != FATE_UNREACHED) {
            int brevity = used + label_width(view, part, counts->exact, 0) > area.width;
            if (used + label_width(view, part, counts->exact, brevity) <= area.width)
                used = draw_label(view, part, counts->exact, brevity, below, used) + 2;
        }
    }
    if (counts->pending)
        draw_centred(area, 0, INK_DIM, "…");
    const char *notes[] = {cutting_rules > 1 ? message("silhouette.credit") : "",
                           thin ? message("silhouette.legend") : ""};
    for (int i = 0, end = area.width; i < COUNT(notes); i++)
        if (*notes[i] && used + text_width(notes[i]) <= end)
            end = draw_right(below, end, 0, INK_DIM, notes[i]) - 3;
}
