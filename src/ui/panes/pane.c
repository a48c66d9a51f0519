#include "ui/panes/pane.h"

#include "base/messages.h"
#include "engine/explain.h"
#include "ui/viewer/viewer.h"
#include "ui/widgets.h"

#include <string.h>

#define PANE(name) &pane_##name,
const struct pane *const panes[] = {
#include "ui/panes/list.h"
};
const int pane_count = COUNT(panes);

bool pane_suits(const struct pane *pane, const struct setup *setup)
{
    const char *only = setup->problem->recording ? setup_message(setup, "only-panes") : NULL;
    return (!only || strstr(FORMAT(" %s ", only), FORMAT(" %s ", pane->id))) &&
           (!pane->suits || pane->suits(setup));
}

const struct pane *pane_find(const char *id, const struct setup *setup, struct source_pos pos,
                             struct error *err)
{
    struct names names = {.given = id};
    for (int i = 0; i < pane_count; i++)
        if (pane_suits(panes[i], setup) && names_offer(&names, panes[i]->id))
            return panes[i];
    names_fail(&names, "errors.kinds.pane", pos, err);
    return NULL;
}

const char *pane_name(const struct pane *pane, const struct setup *setup)
{
    const char *name = setup_message(setup, FORMAT("pane-names.%s", pane->id));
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

void draw_pane(struct view *view, const struct pane *pane, struct area area, bool focused)
{
    struct buf title = {0}, more = {0};
    view->focused = focused;
    if (pane->subtitle)
        pane->subtitle(view, &more);
    buf_printf(&title, more.length ? "%s · %s" : "%s%s", pane_name(pane, view->setup),
               buf_text(&more));
    struct area inside = draw_frame(area, buf_text(&title), focused);
    if (inside.width && inside.height)
        pane->draw(view, inside);
    buf_free(&title);
    buf_free(&more);
}

void view_open(struct view *view, struct viewer *viewer, struct player *player,
               const struct run *run)
{
    *view = (struct view){.viewer = viewer, .player = player, .run = run, .setup = run->setup};
    view->large = viewer && viewer->screen.app->theme->projects;
    view->scene = run_scene(run, &view->arena);
    view->why = explain(&view->scene, &view->vars);
}

void view_close(struct view *view)
{
    vars_free(&view->vars);
    arena_free(&view->arena);
}

void view_fill(const struct view *view, const char *template, struct buf *out)
{
    template_fill(&view->vars, template ? template : "", false, out);
}
