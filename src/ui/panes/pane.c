#include "ui/panes/pane.h"

#include "ui/widgets.h"

#include <string.h>

#define PANE(name) &pane_##name,
const struct pane *const panes[PANE_COUNT] = {
#include "ui/panes/list.h"
};

bool pane_suits(const struct pane *pane, const struct setup *setup)
{
    return (pane->shows_traces || !setup->problem->recording) &&
           (pane->shows_programs || !setup->problem->source) &&
           (!pane->suits || pane->suits(setup));
}

const struct pane *pane_find(const char *id, const struct setup *setup, struct source_pos pos,
                             struct error *err)
{
    struct names names = {.given = id};
    for (int i = 0; i < PANE_COUNT; i++)
        if (pane_suits(panes[i], setup) &&
            (names_offer(&names, panes[i]->id) ||
             (panes[i]->other_id && !strcmp(id, panes[i]->other_id))))
            return panes[i];
    names_fail(&names, "errors.kinds.pane", pos, err);
    return NULL;
}

const char *pane_name(const struct pane *pane, const struct setup *setup)
{
    const char *name =
        setup_message(setup, FORMAT("pane-names.%s.%s", setup->method->algorithm->id, pane->id));
    name = name ? name : setup_message(setup, FORMAT("pane-names.%s", pane->id));
    return name ? name : message(FORMAT("ui.panes.%s", pane->id));
}

int usual_panes(const struct setup *setup, const struct pane *usual[static MAX_PANES])
{
    const char *ids = setup_message(setup, FORMAT("panes.%s", setup->method->algorithm->id));
    ids = ids ? ids : "board tree prunings";
    int count = 0;
    while (*(ids += strspn(ids, " ")) && count < MAX_PANES) {
        int length = (int)strcspn(ids, " ");
        const struct pane *pane =
            pane_find(FORMAT("%.*s", length, ids), setup, NOWHERE, &(struct error){0});
        if (pane)
            usual[count++] = pane;
        ids += length;
    }
    return count;
}

void pane_hides(const struct view *view, struct hidden_lines lines)
{
    if (!view->hidden)
        return;
    view->hidden->above += MAX(lines.above, 0);
    view->hidden->below += MAX(lines.below, 0);
    view->hidden->within += MAX(lines.within, 0);
    view->hidden->or_more |= lines.or_more;
}

int pane_scroll(const struct view *view, int focus, int count, int room)
{
    int first = scroll_to(focus, count, room);
    pane_hides(view, (struct hidden_lines){.above = first, .below = count - first - room});
    return first;
}

static void draw_hidden_lines(struct hidden_lines hidden, struct area edge)
{
    const char *const marks[] = {"↑", "↓", "…"};
    int counts[] = {hidden.above, hidden.below, hidden.within}, total = 0;
    struct buf text = {0};
    for (int i = 0; i < COUNT(counts); i++)
        if (counts[i] > 0) {
            buf_printf(&text, "%s%s%s", total ? " " : "", marks[i], GROUPED((uint64_t)counts[i]));
            total += counts[i];
        }
    const char *words = SAID(hidden.or_more ? "ui.hidden-lines-or-more" : "ui.hidden-lines",
                             "counts", buf_text(&text), "total", NUM(total));
    buf_add(&text, hidden.or_more ? "+" : "");
    if (total)
        draw_right(edge, edge.width - 2, 0, INK_TITLE,
                   FORMAT(" %s ", text_width(words) + 6 <= edge.width ? words : buf_text(&text)));
    buf_free(&text);
}

struct area draw_pane_frame(const struct view *view, struct area area, const char *title)
{
    return view->added && !view->focused ? draw_styled_frame(area, title, INK_FAINT, INK_DIM)
                                         : draw_frame(area, title, view->focused);
}

struct hidden_lines draw_pane_inside(const struct view *view, struct area area, struct buf *title)
{
    const struct pane *pane = view->pane;
    struct buf more = {0};
    if (pane->subtitle)
        pane->subtitle(view, &more);
    struct hidden_lines hidden = {0};
    struct view own = *view;
    own.hidden = &hidden;
    own.subtitle = &more;
    if (area.width && area.height)
        pane->draw(&own, area);
    buf_printf(title, more.length ? "%s · %s" : "%s%s", pane_name(pane, view->setup),
               buf_text(&more));
    buf_free(&more);
    return hidden;
}

void draw_pane(const struct view *view, struct area area)
{
    struct buf title = {0};
    struct hidden_lines hidden =
        draw_pane_inside(view, area_part(area, 1, 1, area.width - 2, area.height - 2), &title);
    draw_pane_frame(view, area, buf_text(&title));
    draw_hidden_lines(hidden, area_row(area, area.height - 1));
    buf_free(&title);
}
