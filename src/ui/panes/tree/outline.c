/* outline.c: the search tree as an indented list, for long labels and deep trees. */
#include "ui/panes/tree/browse.h"
#include "ui/panes/tree/sprigs.h"

enum { INDENT = 2 };

struct outline {
    struct sprigs *sprigs;
    struct area area;
    int first, row; /* the first row in view, and the next to be laid */
    int focus;
};

static bool fits(struct sprigs *sprigs, void *data)
{
    return sprigs->count - 1 <= ((const struct outline *)data)->area.height;
}

/* Uses each sprig's x for its row. */
static void number_rows(struct outline *outline, struct sprig *parent)
{
    for (int k = 0; k < parent->count; k++) {
        struct sprig *sprig = &outline->sprigs->at[parent->first + k];
        sprig->x = outline->row++;
        outline->focus = sprig->on_spine ? sprig->x : outline->focus;
        number_rows(outline, sprig);
    }
}

static void draw_row(const struct outline *outline, const struct sprig *sprig, int x)
{
    const struct view *view = outline->sprigs->view;
    struct area row = area_row(outline->area, sprig->x - outline->first);
    if (sprig->x < outline->first || sprig->x >= outline->first + outline->area.height)
        return;
    struct lettering lettering =
        sprig_lettering(outline->sprigs, sprig, view->context.ghost_labels != GHOSTS_HIDDEN);
    int start = x;
    if (sprig->kind == SPRIG_BRANCH)
        view_on_click(view, row, sprig->branch.step);
    x = draw_text(row, x, 0, lettering.style, lettering.mark);
    x = draw_text(row, x + 1, 0, lettering.label_style,
                  *sprig->branch.label || sprig->branch.depth ? sprig->branch.label
                                                              : message("ui.root"));
    draw_flags(area_part(row, start, 0, x - start, 1),
               sprig->focused && view->focused ? REVERSE : 0);
    if (*lettering.figure)
        x = draw_text(row, x + 2, 0, INK_DIM, lettering.figure);
    if (sprig->branch.rule)
        x = draw_text(row, x + 2, 0, INK_GHOST,
                      setup_rule_message(view->setup, sprig->branch.rule, "name"));
    draw_text(row, x + 2, 0, INK_DIM, lettering.ghost);
}

static void draw(const struct view *view, struct area area)
{
    struct outline outline = {.area = area};
    int levels = CLAMP((area.width - 24) / INDENT, 3, area.height / 2);
    struct sprigs *sprigs = outline.sprigs =
        sprigs_gather(view, levels, CLAMP(area.height / 3, 4, 12));
    sprigs_fill(sprigs, fits, &outline);
    number_rows(&outline, &sprigs->at[0]);
    outline.first = scroll_to(outline.focus, outline.row, area.height);
    for (int i = 1; i < sprigs->count; i++) {
        const struct sprig *sprig = &sprigs->at[i];
        int x = (sprig->branch.depth - sprigs->at[0].branch.depth - 1) * INDENT,
            y = sprig->x - outline.first;
        draw_row(&outline, sprig, x);
        for (int k = sprig->count; k--;) {
            const struct sprig *child = &sprigs->at[sprig->first + k];
            style_t style = sprig_lettering(sprigs, child, false).edge_style;
            draw_joint(area, x, y + 1, style, NORTH);
            draw_down(area, x, y + 1, child->x - outline.first, style);
            draw_across(area, x, x + 1, child->x - outline.first, style);
        }
    }
}

static struct wants wants(const struct view *view)
{
    return (struct wants){.least = {30, 7}, .ideal = {50, 24}, .grows = true};
}

/* In an outline, siblings lie above and below each other, and a child lies to the right. */
static struct command key(const struct view *view, void *state, int key)
{
    static const int in_tree[] = {PRESS_UP, PRESS_DOWN, PRESS_LEFT, PRESS_RIGHT};
    bool arrow = key >= PRESS_LEFT && key <= PRESS_DOWN;
    return browse_key(view, state, arrow ? in_tree[key - PRESS_LEFT] : key);
}

const struct pane pane_outline = {.id = "outline",
                                  .shows_traces = true,
                                  .state = &browse_state,
                                  .suits = walks_a_tree,
                                  .wants = wants,
                                  .subtitle = sprigs_subtitle,
                                  .draw = draw,
                                  .key = key,
                                  .click = browse_click};
