#include "ui/viewer/pane_set.h"

#include <stdlib.h>
#include <string.h>

/* Panes that share their data keep it at the index of the first of them. */
static int state_index(const struct pane *pane)
{
    int index = 0;
    while (index < PANE_COUNT - 1 && panes[index]->state != pane->state)
        index++;
    return index;
}

void pane_set_init(struct pane_set *set)
{
    *set = (struct pane_set){.focus = NO_FOCUS};
    for (int i = 0; i < PANE_COUNT; i++)
        if (panes[i]->state && state_index(panes[i]) == i)
            set->states[i] = xcalloc(1, panes[i]->state->size);
}

void pane_set_free(struct pane_set *set)
{
    pane_set_forget(set, true);
    for (int i = 0; i < PANE_COUNT; i++)
        free(set->states[i]);
}

void pane_set_forget(struct pane_set *set, bool main_run_too)
{
    pane_set_drop_cursor(set);
    for (int i = 0; i < PANE_COUNT; i++) {
        const struct pane_state *kind = panes[i]->state;
        if (!set->states[i] || !(kind->of_shown_run || main_run_too))
            continue;
        if (kind->release)
            kind->release(set->states[i]);
        memset(set->states[i], 0, kind->size);
    }
}

void pane_set_drop_cursor(struct pane_set *set)
{
    run_free(set->cursor);
    set->cursor = NULL;
}

void *pane_set_state(const struct pane_set *set, const struct pane *pane)
{
    return set->states[state_index(pane)];
}

struct view pane_set_view(const struct pane_set *set, const struct view *view,
                          const struct pane *pane)
{
    struct view own = *view;
    own.pane = pane;
    own.state = pane_set_state(set, pane);
    own.focused = pane == pane_set_focused(set) && !view->paired;
    own.selected = own.focused ? set->selected : 0;
    return own;
}

int pane_set_find(const struct pane_set *set, const struct pane *pane)
{
    for (int i = 0; i < set->count; i++)
        if (set->at[i] == pane)
            return i;
    return NO_FOCUS;
}

bool pane_set_shows(const struct pane_set *set, const struct pane *pane)
{
    return pane_set_find(set, pane) != NO_FOCUS && pane_set_find(set, pane) < set->shown;
}

const struct pane *pane_set_focused(const struct pane_set *set)
{
    return set->focus == NO_FOCUS ? NULL : set->at[set->focus];
}

void pane_set_focus(struct pane_set *set, int focus)
{
    pane_set_drop_cursor(set);
    set->focus = set->temporary ? NO_FOCUS : focus;
    set->count -= set->temporary;
    set->temporary = false;
    set->zoomed &= set->focus != NO_FOCUS;
    set->selected = 0;
}

void pane_set_use_usual(struct pane_set *set, const struct setup *setup)
{
    pane_set_focus(set, NO_FOCUS);
    set->count = usual_panes(setup, set->at);
}

void pane_set_show_temporary(struct pane_set *set, const struct pane *pane)
{
    pane_set_focus(set, NO_FOCUS);
    set->focus = set->count;
    set->at[set->count++] = pane;
    set->zoomed = set->temporary = true;
}

/* A pane that had no room moves to second place, because the first two panes always get a frame. */
int pane_set_bring(struct pane_set *set, const struct pane *pane)
{
    pane_set_focus(set, NO_FOCUS);
    int at = pane_set_find(set, pane);
    if (pane_set_shows(set, pane))
        return at;
    if (at == NO_FOCUS) {
        set->count = MIN(set->count + 1, MAX_PANES);
        at = set->count - 1;
    }
    for (; at > 1; at--)
        set->at[at] = set->at[at - 1];
    set->at[at] = pane;
    return at;
}

void pane_set_remove(struct pane_set *set, const struct pane *pane)
{
    pane_set_focus(set, NO_FOCUS);
    int at = pane_set_find(set, pane);
    if (at != NO_FOCUS && set->count > 1)
        for (set->count--; at < set->count; at++)
            set->at[at] = set->at[at + 1];
}

void pane_set_arrange(struct pane_set *set, const struct view *opening, struct rect room, int most)
{
    struct wants wants[MAX_PANES];
    int count = MIN(set->count, most);
    for (int i = 0; i < count; i++) {
        /* If the focused pane is beyond the first `most`, it takes the last frame. */
        set->in_frame[i] = i == count - 1 ? MAX(i, set->focus) : i;
        struct view view = pane_set_view(set, opening, set->at[set->in_frame[i]]);
        wants[i] = view.pane->wants(&view);
    }
    set->shown = layout_panes(&set->layout, wants, count, (struct size){room.width, room.height},
                              set->frames);
    for (int i = 0; i < set->shown; i++)
        set->frames[i].y += room.y;
}
