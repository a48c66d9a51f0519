#include "ui/viewer/pane_set.h"

#include <stdlib.h>
#include <string.h>

enum { ALWAYS_SHOWN = 2 }; /* the first two panes always get a frame */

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
    own.added = pane_set_find(set, pane) >= set->listed && view->context.in_lesson &&
                !view->paired && !(pane == &pane_silhouette && set->wants_silhouette);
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
    int at = pane_set_find(set, pane);
    for (int i = 0; i < set->shown; i++)
        if (set->in_frame[i] == at)
            return true;
    return false;
}

const struct pane *pane_set_focused(const struct pane_set *set)
{
    return set->focus == NO_FOCUS ? NULL : set->at[set->focus];
}

int pane_set_first_shown(const struct pane_set *set)
{
    return set->shown && set->in_frame[0] < set->count - set->temporary ? set->in_frame[0] : 0;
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

/* An empty memo table would only puzzle a reader who has not met the memo yet. */
static void offer(struct pane_set *set, const struct setup *setup, const struct pane *pane)
{
    bool outlined = pane == &pane_tree && pane_set_find(set, &pane_outline) != NO_FOCUS;
    bool idle = pane == &pane_memo && !(setup->on & setup_family(setup, MEMO));
    if (pane_suits(pane, setup) && pane_set_find(set, pane) == NO_FOCUS && !outlined && !idle &&
        set->count < PANE_COUNT)
        set->at[set->count++] = pane;
}

void pane_set_use(struct pane_set *set, const struct setup *setup, const struct pane *const *named,
                  int count)
{
    const struct pane *usual[MAX_PANES];
    int usual_count = usual_panes(setup, usual);
    pane_set_focus(set, NO_FOCUS);
    for (int i = 0; i < count; i++)
        set->at[i] = named[i];
    set->count = set->listed = set->needed = count;
    set->wants_silhouette = false;
    set->silhouette_leads = count && named[0] == &pane_silhouette;
    for (int i = 0; i < MIN(usual_count, ALWAYS_SHOWN); i++)
        offer(set, setup, usual[i]);
    offer(set, setup, &pane_silhouette);
    offer(set, setup, &pane_code);
    for (int i = 0; i < usual_count; i++)
        offer(set, setup, usual[i]);
}

void pane_set_use_usual(struct pane_set *set, const struct setup *setup)
{
    const struct pane *usual[MAX_PANES];
    pane_set_use(set, setup, usual, usual_panes(setup, usual));
    set->needed = MIN(set->needed, ALWAYS_SHOWN);
}

void pane_set_show_temporary(struct pane_set *set, const struct pane *pane)
{
    pane_set_focus(set, NO_FOCUS);
    set->focus = set->count;
    set->at[set->count++] = pane;
    set->zoomed = set->temporary = true;
}

/* A pane that had no room moves to second place, where it is sure of a frame. */
int pane_set_bring(struct pane_set *set, const struct pane *pane)
{
    pane_set_focus(set, NO_FOCUS);
    int at = pane_set_find(set, pane);
    if (pane_set_shows(set, pane))
        return at;
    if (at == NO_FOCUS) {
        set->count = MIN(set->count + 1, PANE_COUNT);
        at = set->count - 1;
    }
    set->listed += at >= set->listed;
    set->needed += at >= set->needed;
    set->wants_silhouette = set->silhouette_leads = false;
    for (; at > 1; at--)
        set->at[at] = set->at[at - 1];
    set->at[at] = pane;
    return at;
}

void pane_set_remove(struct pane_set *set, const struct pane *pane)
{
    pane_set_focus(set, NO_FOCUS);
    int at = pane_set_find(set, pane);
    if (at == NO_FOCUS || set->count == 1 ||
        (set->shown == 1 && at < set->listed && set->listed == 1))
        return;
    set->silhouette_leads &= at > 0;
    set->listed -= at < set->listed && set->listed > 1;
    set->needed -= at < set->needed && set->needed > 1;
    for (set->count--; at < set->count; at++)
        set->at[at] = set->at[at + 1];
}
