/* bar.c: the bar under the silhouette. A subtree's width is its share of a level, which says little
 * about its nodes. The bar is linear in nodes, and it is also the legend. */
#include "ui/panes/silhouette/parts.h"

style_t fate_style(const struct view *view, int fate)
{
    style_t ink = view_rule_ink(view, fate);
    return fate == FATE_UNREACHED ? INK_FAINT | ON_FAINT : ink | ground_of_series(ink);
}

void draw_fate(const struct view *view, int fate, struct area area)
{
    static const uint32_t shades[SERIES] = U"░╱:╲▒.";
    style_t style = fate_style(view, fate);
    draw_mass(area, style, fate == FATE_UNREACHED ? 0 : shades[(style & INK_MASK) - INK_SERIES]);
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

/* Writes a part's number, its name and its size, with less detail for a greater `brevity`. Returns
 * where the label ends. */
static int draw_label(const struct view *view, const struct bar_part *part, bool exact, int brevity,
                      struct area area, int x)
{
    bool is_rule = part->fate != FATE_UNREACHED && !part->name;
    int number = is_rule ? view_rule_number(view, part->fate) : 0;
    const char *name = is_rule      ? setup_rule_message(view->setup, part->fate, "name")
                       : part->name ? part->name
                                    : message("silhouette.unreached");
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

int draw_node_bar(const struct view *view, const struct bar_part *parts, int count, bool exact,
                  struct area area)
{
    double total = 0, sum = 0;
    int x = 0, below = 0;
    for (int i = 0; i < count; i++)
        total += parts[i].nodes;
    for (int i = 0; i < count; i++) {
        const struct bar_part *part = &parts[i];
        if (part->nodes <= 0)
            continue;
        sum += part->nodes;
        int end = MIN(MAX((int)lround(sum / total * area.width), x + (part->fate == FATE_SEARCHED)),
                      area.width);
        struct area own = area_part(area, x, 0, end - x, 1);
        x = end;
        if (part->fate == FATE_SEARCHED) {
            draw_fill(own, INK_PLAIN, part->nodes / total * area.width < 0.5 ? U'▏' : U'█');
        } else if (!draw_part(view, part, exact, own) && part->fate != FATE_UNREACHED &&
                   area.height > 1 && below + label_width(view, part, exact, 0) <= area.width) {
            below = draw_label(view, part, exact, 0, area_row(area, 1), below) + 2;
        }
    }
    return below;
}
