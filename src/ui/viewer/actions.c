#include "ui/viewer/actions.h"

#include "ui/dialogs.h"
#include "ui/menu/menu.h"

static void toggle_all(struct viewer *viewer, int unused)
{
    viewer_toggle(viewer, viewer_all_rules(viewer, &viewer->lesson_run->setup));
}

static void show_more_rules(struct viewer *viewer, int mistakes)
{
    const struct setup *setup = &viewer->lesson_run->setup;
    unsigned rules =
        mistakes ? setup_family(setup, MISTAKE) : setup_extras(setup) & setup_prunings(setup);
    if (!rules) {
        NOTIFY(viewer, "ui.none-hidden");
        return;
    }
    if (rules & ~viewer->runs.listed_rules)
        pane_set_bring(&viewer->panes, &pane_prunings);
    viewer->runs.listed_rules = rules & ~viewer->runs.listed_rules
                                    ? viewer->runs.listed_rules | rules
                                    : viewer->runs.listed_rules & (~rules | setup->on);
}

static void focus_prunings(struct viewer *viewer, int unused)
{
    pane_set_focus(&viewer->panes, pane_set_bring(&viewer->panes, &pane_prunings));
}

static void focus_next(struct viewer *viewer, int by)
{
    struct pane_set *set = &viewer->panes;
    bool all = set->zoomed || viewer->screen.app->theme->projects;
    int at = set->focus;
    do
        at = (at + 1 + by + set->count + 1) % (set->count + 1) - 1;
    while (at != NO_FOCUS && !(all && at < set->listed) && !pane_set_shows(set, set->at[at]));
    pane_set_focus(set, at);
}

static void inspect(struct viewer *viewer, int unused)
{
    struct player *player = viewer_player(viewer);
    const struct run *now = player->now;
    if (!player->tree && now->event.kind == EVENT_CUT && player->savings &&
        savings_reach(player->savings, now->tally.steps))
        viewer_enter_ghost(viewer, now->tally.steps, now->event.rule);
    if (!viewer_player(viewer)->tree)
        return;
    struct pane_set *set = &viewer->panes;
    bool outlined = pane_set_find(set, &pane_outline) != NO_FOCUS;
    pane_set_focus(set, pane_set_bring(set, outlined ? &pane_outline : &pane_tree));
    pane_gets_key(viewer, PRESS_NONE);
}

/* The start button of a presentation remote sends Esc, so Esc never closes what the page shows. */
static void escape(struct viewer *viewer, int unused)
{
    if (viewer_is_seeking(viewer) || viewer->playback.playing) {
        viewer_drop_preview(viewer);
        viewer_stop_seeking(viewer);
    } else if (viewer->panes.focus != NO_FOCUS) {
        pane_set_focus(&viewer->panes, NO_FOCUS);
    } else if (viewer->runs.ghost) {
        viewer_leave_ghost(viewer);
    } else if (viewer->lesson_run->lesson->is_practice && viewer->screen.below &&
               !viewer->runs.second) {
        screen_close(&viewer->screen);
    } else if (!lesson_run_page(viewer->lesson_run)->has_rival) {
        viewer_pair(viewer, NULL);
    }
}

static void zoom(struct viewer *viewer, int unused)
{
    bool temporary = viewer->panes.temporary;
    if (viewer->panes.focus == NO_FOCUS || temporary)
        pane_set_focus(&viewer->panes, pane_set_first_shown(&viewer->panes));
    viewer->panes.zoomed = !viewer->panes.zoomed && !temporary;
}

static void swap_outline(struct viewer *viewer, int unused)
{
    for (int i = 0; i < viewer->panes.count; i++)
        if (viewer->panes.at[i] == &pane_tree || viewer->panes.at[i] == &pane_outline)
            viewer->panes.at[i] = viewer->panes.at[i] == &pane_tree ? &pane_outline : &pane_tree;
}

static void show_ghosts(struct viewer *viewer, int unused)
{
    viewer->runs.ghost_labels =
        viewer->runs.ghost_labels == GHOSTS_SHOWN ? GHOSTS_HIDDEN : GHOSTS_SHOWN;
}

static const struct pane *suited_pane(const struct viewer *viewer, int index)
{
    for (int i = 0; i < PANE_COUNT; i++)
        if (pane_suits(panes[i], &viewer->lesson_run->setup) && !index--)
            return panes[i];
    return NULL;
}

static void pane_row(void *data, int index, struct buf *left, struct buf *right)
{
    const struct viewer *viewer = data;
    buf_add(left, pane_set_shows(&viewer->panes, suited_pane(viewer, index)) ? "[x]" : "[ ]");
    buf_add(right, pane_name(suited_pane(viewer, index), &viewer->lesson_run->setup));
}

static void pane_chosen(void *data, int index)
{
    struct viewer *viewer = data;
    const struct pane *pane = suited_pane(viewer, index);
    pane_set_focus(&viewer->panes, NO_FOCUS);
    if (pane_set_shows(&viewer->panes, pane))
        pane_set_remove(&viewer->panes, pane);
    else
        pane_set_bring(&viewer->panes, pane);
}

static void choose_panes(struct viewer *viewer, int unused)
{
    int count = 0;
    while (suited_pane(viewer, count))
        count++;
    dialog_choose(viewer->screen.app, (struct chooser){"ui.actions.panes", count, 0, pane_row,
                                                       pane_chosen, .data = viewer});
}

static void next_theme(struct viewer *viewer, int unused)
{
    struct app *app = viewer->screen.app;
    app->theme = &themes[(app->theme - themes + 1) % theme_count];
    NOTIFY(viewer, "ui.theme-now", "theme", message(FORMAT("names.themes.%s", app->theme->id)));
}

/* Goes through the projector's themes, and then back to the theme that the user had before. */
static void next_projector_theme(struct viewer *viewer, int unused)
{
    struct app *app = viewer->screen.app;
    const struct theme *next = app->theme + 1;
    if (!app->theme->projects)
        app->usual_theme = app->theme;
    while (next < themes + theme_count && !next->projects)
        next++;
    app->theme = next < themes + theme_count ? next : app->usual_theme;
    NOTIFY(viewer, "ui.theme-now", "theme", message(FORMAT("names.themes.%s", app->theme->id)));
}

static void blank(struct viewer *viewer, int unused)
{
    viewer->screen.app->blank = true;
}

static void next_language(struct viewer *viewer, int unused)
{
    language_set((language_current() + 1) % LANGUAGES);
}

static void to_menu(struct viewer *viewer, int unused)
{
    menu_return(viewer->screen.app, viewer->lesson_run->lesson->name);
}

static void quit(struct viewer *viewer, int unused)
{
    app_quit(viewer->screen.app);
}

bool action_is_possible(const struct viewer *viewer, const struct action *action)
{
    if (action->works_on == ALL_PAGES || slide_shows(viewer))
        return action->works_on == ALL_PAGES;
    const struct problem *problem = viewer->lesson_run->setup.problem;
    bool needs_calls =
        action->run == inspect || action->run == swap_outline || action->run == show_ghosts;
    if (problem->source &&
        (action->run == act_case || (needs_calls && !walks_a_tree(&viewer->lesson_run->setup))))
        return false;
    return action->works_on <= (problem->recording ? ALL_RUNS
                                : problem->source  ? LIVE_RUNS
                                                   : BUILT_IN_RUNS);
}

static void perform(struct viewer *viewer, const struct action *action)
{
    if (action_is_possible(viewer, action))
        action->run(viewer, action->argument);
    else
        NOTIFY(viewer, slide_shows(viewer)                         ? "reading.no-run"
                       : viewer->lesson_run->setup.problem->source ? "own.fixed"
                                                                   : "replay.fixed");
}

// clang-format off
const struct action actions[] = {
    {"forward", "→", PRESS_RIGHT, PRESS_SHIFT_RIGHT, act_step, 1, ALL_RUNS},
    {"backward", "←", PRESS_LEFT, PRESS_SHIFT_LEFT, act_step, -1, ALL_RUNS},
    {"over", "↓", PRESS_DOWN, 0, act_over, 0, ALL_RUNS},
    {"out", "↑", PRESS_UP, 0, act_out, 0, ALL_RUNS},
    {"next-page", "PgDn", PRESS_PAGE_DOWN, 0, act_page, 1, ALL_PAGES},
    {"previous-page", "PgUp", PRESS_PAGE_UP, 0, act_page, -1, ALL_PAGES},
    {"restore", "r", 'r', PRESS_BACKSPACE, act_page, 0, ALL_PAGES},
    {"more", "h", MORE_KEY, 0, act_more, 0, ALL_PAGES},
    {"play", "Space", ' ', 0, act_play, 0, ALL_RUNS},
    {"faster", "+", '+', '=', act_speed, 1, ALL_RUNS},
    {"slower", "-", '-', 0, act_speed, -1, ALL_RUNS},
    {"first", "Home", PRESS_HOME, 0, act_end, false, ALL_RUNS},
    {"last", "End", PRESS_END, 0, act_end, true, ALL_RUNS},
    {"go-to", "g", 'g', 0, act_go_to, 0, ALL_RUNS},
    {"switches", "1-9", 0, 0, focus_prunings, 0, LIVE_RUNS},
    {"toggle-all", "0", '0', 0, toggle_all, 0, LIVE_RUNS},
    {"inspect", "Enter", PRESS_ENTER, 0, inspect, 0, ALL_RUNS},
    {"lab", "l", 'l', PRESS_F1 + 2, act_lab, 0, ALL_RUNS},
    {"pair", "p", 'p', 0, act_pair, 0, LIVE_RUNS},
    {"parting", "d", 'd', 0, act_divergence, 0, LIVE_RUNS},
    {"loss", "w", 'w', 0, act_lost_answer, 0, BUILT_IN_RUNS},
    {"next-cut", "c", 'c', 0, act_next, EVENT_CUT, ALL_RUNS},
    {"previous-cut", "C", 'C', 0, act_previous, EVENT_CUT, ALL_RUNS},
    {"next-solution", "s", 's', 0, act_next, EVENT_SOLUTION, ALL_RUNS},
    {"previous-solution", "S", 'S', 0, act_previous, EVENT_SOLUTION, ALL_RUNS},
    {"next-iteration", "i", 'i', 0, act_next, EVENT_ROUND, ALL_RUNS},
    {"previous-iteration", "I", 'I', 0, act_previous, EVENT_ROUND, ALL_RUNS},
    {"next-coarse", "]", ']', 0, act_next, EVENT_START, ALL_RUNS},
    {"previous-coarse", "[", '[', 0, act_previous, EVENT_START, ALL_RUNS},
    {"next-case", ">", '>', 0, act_case, 1, ALL_RUNS},
    {"previous-case", "<", '<', 0, act_case, -1, ALL_RUNS},
    {"edit", "e F4", 'e', PRESS_F(4), act_edit, 0, BUILT_IN_RUNS},
    {"random", "n F6", 'n', PRESS_F(6), act_random, 0, BUILT_IN_RUNS},
    {"open-file", "f F7", 'f', PRESS_F(7), act_open_file, 0, BUILT_IN_RUNS},
    {"save", "W F8", 'W', PRESS_F(8), act_save, 0, BUILT_IN_RUNS},
    {"algorithm", "a", 'a', 0, act_algorithm, 0, BUILT_IN_RUNS},
    {"program", "K", 'K', 0, act_program, 0, BUILT_IN_RUNS},
    {"extras", "X", 'X', 0, show_more_rules, false, BUILT_IN_RUNS},
    {"mistakes", "!", '!', 0, show_more_rules, true, BUILT_IN_RUNS},
    {"ghosts", "x", 'x', 0, show_ghosts, 0, LIVE_RUNS},
    {"next-pane", "Tab", PRESS_TAB, 0, focus_next, 1, ALL_RUNS},
    {"previous-pane", "Shift-Tab", PRESS_BACK_TAB, 0, focus_next, -1, ALL_RUNS},
    {"zoom", "z", 'z', 0, zoom, 0, ALL_RUNS},
    {"panes", "v", 'v', 0, choose_panes, 0, ALL_RUNS},
    {"outline", "o", 'o', 0, swap_outline, 0, ALL_RUNS},
    {"close", "Esc", PRESS_ESCAPE, 0, escape, 0, ALL_PAGES},
    {"theme", "t", 't', 0, next_theme, 0, ALL_PAGES},
    {"projector", "P F9", 'P', PRESS_F1 + 8, next_projector_theme, 0, ALL_PAGES},
    {"arrows", "A", 'A', 0, act_arrows, 0, ALL_PAGES},
    {"blank", ". b", 0, 0, blank, 0, ALL_PAGES},
    {"bookmark", "*", '*', 0, act_bookmark, 0, ALL_PAGES},
    {"next-bookmark", ")", ')', 0, act_to_bookmark, 1, ALL_PAGES},
    {"previous-bookmark", "(", '(', 0, act_to_bookmark, -1, ALL_PAGES},
    {"share", "#", '#', 0, act_share, 0, ALL_PAGES},
    {"language", "L F2", 'L', 0, next_language, 0, ALL_PAGES},
    {"practice", "T", 'T', 0, act_practice, 0, BUILT_IN_RUNS},
    {"drive", "D", 'D', 0, act_drive, 0, BUILT_IN_RUNS},
    {"plan", "N", 'N', 0, act_plan, 0, ALL_PAGES},
    {"menu", "m", 'm', 0, to_menu, 0, ALL_PAGES},
    {"quit", "q", 'q', 0, quit, 0, ALL_PAGES},
    {"help", "? F1", '?', PRESS_F1, act_help, 0, ALL_PAGES},
};
// clang-format on
const int action_count = COUNT(actions);

void viewer_key(struct screen *screen, int key)
{
    struct viewer *viewer = (struct viewer *)screen;
    struct switch_list switches = viewer_switches(viewer);
    buf_cut(&viewer->notice, 0);
    if (navigation_takes_arrows(viewer) && (key == PRESS_LEFT || key == PRESS_RIGHT))
        key = key == PRESS_LEFT ? PRESS_PAGE_UP : PRESS_PAGE_DOWN;
    if (!key || pane_gets_key(viewer, key) || page_text_key(viewer, key) ||
        question_key(viewer, key))
        return;
    if (slide_shows(viewer) && !(key = slide_key(viewer, key)))
        return;
    if (key >= '1' && key <= '9' && key - '0' <= switches.count && !slide_shows(viewer))
        viewer_toggle(viewer, RULE(switches.rules[key - '1']));
    for (int i = 0; i < action_count; i++)
        if (key == actions[i].key || key == actions[i].other_key)
            perform(viewer, &actions[i]);
}
