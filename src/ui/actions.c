#include "ui/actions.h"

#include "ui/dialogs.h"
#include "ui/games.h"
#include "ui/menu.h"
#include "ui/question.h"
#include "ui/share.h"
#include "ui/study.h"

static void toggle_all(struct stage *stage, int unused)
{
    const struct setup *setup = &stage->tour->setup;
    unsigned listed = stage->shown_rules & setup_prunings(setup);
    stage_toggle(stage, setup->on & listed ? setup->on & listed : listed);
}

static void show_more_rules(struct stage *stage, int mistakes)
{
    const struct setup *setup = &stage->tour->setup;
    unsigned rules =
        mistakes ? setup_family(setup, MISTAKE) : setup_extras(setup) & setup_prunings(setup);
    if (!rules)
        NOTIFY(stage, "ui.none-hidden");
    stage->shown_rules = rules & ~stage->shown_rules ? stage->shown_rules | rules
                                                     : stage->shown_rules & (~rules | setup->on);
}

static int place_of_pane(const struct stage *stage, const struct pane *pane)
{
    for (int i = 0; i < stage->pane_count; i++)
        if (stage->panes[i] == pane)
            return i;
    return NO_FOCUS;
}

/* Puts a pane second, where it is sure of room. */
static int bring_pane(struct stage *stage, const struct pane *pane)
{
    stage_focus(stage, NO_FOCUS);
    int at = place_of_pane(stage, pane);
    if (at != NO_FOCUS && at < stage->panes_shown)
        return at;
    if (at == NO_FOCUS) {
        stage->pane_count = MIN(stage->pane_count + 1, MAX_PANES);
        at = stage->pane_count - 1;
    }
    for (; at > 1; at--)
        stage->panes[at] = stage->panes[at - 1];
    stage->panes[at] = pane;
    return at;
}

static void focus_prunings(struct stage *stage, int unused)
{
    stage_focus(stage, bring_pane(stage, &pane_prunings));
}

static void focus_next(struct stage *stage, int by)
{
    bool all = stage->zoomed || stage->screen.app->theme->projects;
    int count = all ? stage->pane_count : MIN(stage->panes_shown, stage->pane_count);
    stage_focus(stage, (stage->focus + 1 + by + count + 1) % (count + 1) - 1);
}

static void inspect(struct stage *stage, int unused)
{
    struct player *player = stage_player(stage);
    const struct run *now = player->now;
    if (!player->tree && now->event.kind == EVENT_CUT && player->savings &&
        savings_reach(player->savings, now->tally.steps))
        stage_enter_ghost(stage, now->tally.steps, now->event.rule);
    if (!stage_player(stage)->tree)
        return;
    bool outlined = place_of_pane(stage, &pane_outline) != NO_FOCUS;
    stage_focus(stage, bring_pane(stage, outlined ? &pane_outline : &pane_tree));
    stage->panes[stage->focus]->key(stage, PRESS_NONE);
}

static void close_something(struct stage *stage, int unused)
{
    if (player_hunting(stage_player(stage)) || stage->playing || stage->relocating ||
        lab_seeking(&stage->lab)) {
        stage_drop_preview(stage);
        stage->relocating = false;
        lab_stop(&stage->lab);
        tour_stop(stage->tour);
        player_stop(stage_player(stage));
        stage->playing = false;
    } else if (stage->focus != NO_FOCUS) {
        stage_focus(stage, NO_FOCUS);
    } else if (stage->ghost) {
        stage_leave_ghost(stage);
    } else if (stage->tour->lesson->is_practice && stage->screen.below && !stage->lab.twin) {
        screen_close(&stage->screen);
    } else if (!tour_page(stage->tour)->has_rival) { /* a remote's start button sends Esc */
        player_free(stage->lab.twin);
        stage->lab.twin = NULL;
    }
}

static void zoom(struct stage *stage, int unused)
{
    bool visiting = stage->visiting;
    if (stage->focus == NO_FOCUS || visiting)
        stage_focus(stage, 0);
    stage->zoomed = !stage->zoomed && !visiting;
}

static void swap_outline(struct stage *stage, int unused)
{
    for (int i = 0; i < stage->pane_count; i++)
        if (stage->panes[i] == &pane_tree || stage->panes[i] == &pane_outline)
            stage->panes[i] = stage->panes[i] == &pane_tree ? &pane_outline : &pane_tree;
}

static void show_ghosts(struct stage *stage, int unused)
{
    stage->ghosts = stage->ghosts == GHOSTS_SHOWN ? GHOSTS_HIDDEN : GHOSTS_SHOWN;
}

static const struct pane *suited_pane(const struct stage *stage, int index)
{
    for (int i = 0; i < pane_count; i++)
        if (pane_suits(panes[i], &stage->tour->setup) && !index--)
            return panes[i];
    return NULL;
}

static bool is_shown(const struct stage *stage, const struct pane *pane)
{
    return place_of_pane(stage, pane) != NO_FOCUS &&
           place_of_pane(stage, pane) < stage->panes_shown;
}

static void pane_row(void *data, int index, struct buf *left, struct buf *right)
{
    const struct stage *stage = data;
    buf_add(left, is_shown(stage, suited_pane(stage, index)) ? "[x]" : "[ ]");
    buf_add(right, pane_name(suited_pane(stage, index), &stage->tour->setup));
}

static void pane_chosen(void *data, int index)
{
    struct stage *stage = data;
    const struct pane *pane = suited_pane(stage, index);
    stage_focus(stage, NO_FOCUS);
    if (!is_shown(stage, pane))
        bring_pane(stage, pane);
    else if (stage->pane_count > 1)
        for (int at = place_of_pane(stage, pane), last = --stage->pane_count; at < last; at++)
            stage->panes[at] = stage->panes[at + 1];
}

static void choose_panes(struct stage *stage, int unused)
{
    int count = 0;
    while (suited_pane(stage, count))
        count++;
    dialog_choose(stage->screen.app, (struct chooser){"ui.actions.panes", count, 0, pane_row,
                                                      pane_chosen, .data = stage});
}

static void next_theme(struct stage *stage, int unused)
{
    struct app *app = stage->screen.app;
    app->theme = &themes[(app->theme - themes + 1) % theme_count];
    NOTIFY(stage, "ui.theme-now", "theme", app->theme->id);
}

/* Light, dark, and back to the desk. */
static void project(struct stage *stage, int unused)
{
    struct app *app = stage->screen.app;
    const struct theme *next = app->theme + 1;
    if (!app->theme->projects)
        app->desk_theme = app->theme;
    while (next < themes + theme_count && !next->projects)
        next++;
    app->theme = next < themes + theme_count ? next : app->desk_theme;
    NOTIFY(stage, "ui.theme-now", "theme", app->theme->id);
}

static void blank(struct stage *stage, int unused)
{
    stage->screen.app->blank = true;
}

static void next_language(struct stage *stage, int unused)
{
    words_set_language((words_language() + 1) % LANGUAGES);
}

static void to_menu(struct stage *stage, int unused)
{
    menu_return(stage->screen.app, stage->tour->lesson->name);
}

static void quit(struct stage *stage, int unused)
{
    app_quit(stage->screen.app);
}

static bool is_possible(const struct stage *stage, const struct action *action)
{
    return action->works_on == ALL_RUNS || !stage->tour->setup.problem->recording;
}

static void perform(struct stage *stage, const struct action *action)
{
    if (is_possible(stage, action))
        action->run(stage, action->argument);
    else
        NOTIFY(stage, "replay.fixed");
}

/* The help lists the actions that can work here, except the last, which opens the help. */
static const struct action *listed_action(const struct stage *stage, int row)
{
    for (int i = 0; i < action_count - 1; i++)
        if (is_possible(stage, &actions[i]) && !row--)
            return &actions[i];
    return NULL;
}

static void help_row(void *data, int row, struct buf *left, struct buf *right)
{
    const struct action *action = listed_action(data, row);
    buf_add(left, action->label);
    buf_add(right, words(FORMAT("ui.actions.%s", action->id)));
}

static void help_chosen(void *data, int row)
{
    perform(data, listed_action(data, row));
}

static void help(struct stage *stage, int unused)
{
    int count = 0;
    while (listed_action(stage, count))
        count++;
    dialog_choose(stage->screen.app, (struct chooser){"ui.help-title", count, 0, help_row,
                                                      help_chosen, .data = stage});
}

// clang-format off
const struct action actions[] = {
    {"forward", "→", PRESS_RIGHT, PRESS_SHIFT_RIGHT, act_step, 1, ALL_RUNS},
    {"backward", "←", PRESS_LEFT, PRESS_SHIFT_LEFT, act_step, -1, ALL_RUNS},
    {"over", "↓", PRESS_DOWN, 0, act_over, 0, ALL_RUNS},
    {"out", "↑", PRESS_UP, 0, act_out, 0, ALL_RUNS},
    {"next-page", "PgDn", PRESS_PAGE_DOWN, 0, act_page, 1, ALL_RUNS},
    {"previous-page", "PgUp", PRESS_PAGE_UP, 0, act_page, -1, ALL_RUNS},
    {"restore", "r", 'r', PRESS_BACKSPACE, act_page, 0, ALL_RUNS},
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
    {"parting", "d", 'd', 0, act_parting, 0, LIVE_RUNS},
    {"loss", "w", 'w', 0, act_loss, 0, LIVE_RUNS},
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
    {"edit", "e F4", 'e', PRESS_F(4), act_edit, 0, LIVE_RUNS},
    {"random", "n F6", 'n', PRESS_F(6), act_random, 0, LIVE_RUNS},
    {"open-file", "f F7", 'f', PRESS_F(7), act_open_file, 0, LIVE_RUNS},
    {"save", "W F8", 'W', PRESS_F(8), act_save, 0, LIVE_RUNS},
    {"algorithm", "a", 'a', 0, act_algorithm, 0, LIVE_RUNS},
    {"extras", "X", 'X', 0, show_more_rules, false, LIVE_RUNS},
    {"mistakes", "!", '!', 0, show_more_rules, true, LIVE_RUNS},
    {"ghosts", "x", 'x', 0, show_ghosts, 0, LIVE_RUNS},
    {"next-pane", "Tab", PRESS_TAB, 0, focus_next, 1, ALL_RUNS},
    {"previous-pane", "Shift-Tab", PRESS_BACK_TAB, 0, focus_next, -1, ALL_RUNS},
    {"zoom", "z", 'z', 0, zoom, 0, ALL_RUNS},
    {"panes", "v", 'v', 0, choose_panes, 0, ALL_RUNS},
    {"outline", "o", 'o', 0, swap_outline, 0, ALL_RUNS},
    {"close", "Esc", PRESS_ESCAPE, 0, close_something, 0, ALL_RUNS},
    {"theme", "t", 't', 0, next_theme, 0, ALL_RUNS},
    {"projector", "P F9", 'P', PRESS_F1 + 8, project, 0, ALL_RUNS},
    {"arrows", "A", 'A', 0, act_arrows, 0, ALL_RUNS},
    {"blank", ". b", 0, 0, blank, 0, ALL_RUNS},
    {"bookmark", "*", '*', 0, act_bookmark, 0, ALL_RUNS},
    {"next-bookmark", ")", ')', 0, act_to_bookmark, 1, ALL_RUNS},
    {"previous-bookmark", "(", '(', 0, act_to_bookmark, -1, ALL_RUNS},
    {"share", "#", '#', 0, act_share, 0, ALL_RUNS},
    {"language", "L F2", 'L', 0, next_language, 0, ALL_RUNS},
    {"practice", "T", 'T', 0, act_practice, 0, LIVE_RUNS},
    {"drive", "D", 'D', 0, act_drive, 0, LIVE_RUNS},
    {"plan", "N", 'N', 0, act_plan, 0, ALL_RUNS},
    {"menu", "m", 'm', 0, to_menu, 0, ALL_RUNS},
    {"quit", "q", 'q', 0, quit, 0, ALL_RUNS},
    {"help", "? F1", '?', PRESS_F1, help, 0, ALL_RUNS},
};
// clang-format on
const int action_count = COUNT(actions);

void stage_key(struct screen *screen, int key)
{
    struct stage *stage = (struct stage *)screen;
    const struct pane *pane = stage->focus == NO_FOCUS ? NULL : stage->panes[stage->focus];
    int rules[MAX_RULES];
    buf_cut(&stage->notice, 0);
    if (remote_takes_arrows(stage) && (key == PRESS_LEFT || key == PRESS_RIGHT))
        key = key == PRESS_LEFT ? PRESS_PAGE_UP : PRESS_PAGE_DOWN;
    if (!key || (pane && pane->key && pane->key(stage, key)) || speech_key(stage, key) ||
        question_key(stage, key))
        return;
    if (key >= '1' && key <= '9' && key - '0' <= stage_rules(stage, rules))
        stage_toggle(stage, RULE(rules[key - '1']));
    for (int i = 0; i < action_count; i++)
        if (key == actions[i].key || key == actions[i].other_key)
            perform(stage, &actions[i]);
}
