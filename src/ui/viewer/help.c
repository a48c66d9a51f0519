/* help.c: the ten keys that matter and a legend, and behind them the list of every action. Each
 * row can be chosen, so the help is also a menu for a keyboard that has no letters. */
#include "ui/dialogs.h"
#include "ui/viewer/actions.h"

#include <string.h>

enum { FIRST_KEYS = 10, SAMPLE_WIDTH = 4, LEGEND_COLUMN = 36 };

static const char *const first_in_lesson[FIRST_KEYS] = {
    "forward", "backward", "next-page", "previous-page", "play",
    "last",    "switches", "inspect",   "menu",          "quit"};
static const char *const first_on_board[FIRST_KEYS] = {
    "forward", "backward", "play", "last", "switches", "inspect", "edit", "lab", "menu", "quit"};

/* The full list has the actions that can work here, except the last, which opens the help. */
static const struct action *any_action(const struct viewer *viewer, int row)
{
    for (int i = 0; i < action_count - 1; i++)
        if (action_is_possible(viewer, &actions[i]) && !row--)
            return &actions[i];
    return NULL;
}

static const struct action *first_action(const struct viewer *viewer, int row)
{
    const char *const *ids = viewer_is_lesson(viewer) ? first_in_lesson : first_on_board;
    for (int k = 0; k < FIRST_KEYS; k++)
        for (int i = 0; i < action_count; i++)
            if (!strcmp(actions[i].id, ids[k]) && action_is_possible(viewer, &actions[i]) && !row--)
                return &actions[i];
    return NULL;
}

static int count_rows(const struct viewer *viewer,
                      const struct action *(*action_at)(const struct viewer *, int))
{
    int count = 0;
    while (action_at(viewer, count))
        count++;
    return count;
}

static void describe(const struct action *action, struct buf *left, struct buf *right)
{
    buf_add(left, action->label);
    buf_add(right, message(FORMAT("ui.actions.%s", action->id)));
}

static void any_row(void *viewer, int row, struct buf *left, struct buf *right)
{
    describe(any_action(viewer, row), left, right);
}

static void any_chosen(void *viewer, int row)
{
    const struct action *action = any_action(viewer, row);
    action->run(viewer, action->argument);
}

static void first_row(void *viewer, int row, struct buf *left, struct buf *right)
{
    if (first_action(viewer, row)) {
        describe(first_action(viewer, row), left, right);
    } else {
        buf_add(left, "Tab");
        SAY(right, "help.all-keys", "count", NUM(count_rows(viewer, any_action)));
    }
}

static void first_chosen(void *data, int row)
{
    struct viewer *viewer = data;
    const struct action *action = first_action(viewer, row);
    if (action)
        action->run(viewer, action->argument);
    else
        dialog_choose(viewer->screen.app,
                      (struct chooser){"ui.help-title", count_rows(viewer, any_action), 0, any_row,
                                       any_chosen, .data = viewer});
}

/* A mark's meaning is the message "help.legend.<id>". The most important come first. */
static const struct legend_entry {
    const char *id, *sample;
    style_t style;
    const struct pane *pane; /* it is listed only if this pane suits the run; NULL for always */
} legend[] = {
    {"now", " " GLYPH_HERE " ", INK_NOW | ON_NOW | BOLD, NULL},
    {"cut", " " GLYPH_CUT " ", INK_CUT | ON_CUT | BOLD, NULL},
    {"solution", " " GLYPH_SOLUTION " ", INK_GOOD | ON_GOOD | BOLD, NULL},
    {"path", " " GLYPH_NODE, INK_PATH, &pane_tree},
    {"left", " " GLYPH_LEFT, INK_PLAIN, &pane_tree},
    {"pending", " " GLYPH_PENDING, INK_DIM, &pane_stack},
    {"folded", GLYPH_FOLDED "12", INK_PLAIN, &pane_tree},
    {"ghost", GLYPH_GHOST "80", INK_DIM, &pane_tree},
    {"source", " " GLYPH_SOURCE, INK_OTHER, &pane_board},
    {"searched", "┃┃┃", INK_PLAIN, &pane_silhouette},
    {"mass", "┌┴┐", INK_SERIES | ON_SERIES, &pane_silhouette},
};

static int draw_legend(void *data, struct area area)
{
    const struct viewer *viewer = data;
    int columns = area.width >= LEGEND_COLUMN * 3 / 2 ? 2 : 1, width = area.width / columns, n = 0;
    draw_across(area, 0, area.width - 1, 0, INK_DIM);
    draw_text(area, 1, 0, INK_TITLE, FORMAT(" %s ", message("help.legend.title")));
    for (int i = 0; i < COUNT(legend); i++) {
        const struct legend_entry *entry = &legend[i];
        if (entry->pane && !pane_suits(entry->pane, &viewer->lesson_run->setup))
            continue;
        struct area cell = area_part(area, n % columns * width, 1 + n / columns, width, 1);
        draw_text(cell, 0, 0, entry->style, entry->sample);
        draw_fitted(cell, SAMPLE_WIDTH, 0, width - SAMPLE_WIDTH - 1, INK_PLAIN,
                    message(FORMAT("help.legend.%s", entry->id)));
        n++;
    }
    return 1 + (n + columns - 1) / columns;
}

void act_help(struct viewer *viewer, int unused)
{
    dialog_choose(viewer->screen.app,
                  (struct chooser){"ui.help-title", count_rows(viewer, first_action) + 1, 0,
                                   first_row, first_chosen, .data = viewer,
                                   .last_row_key = PRESS_TAB, .footer = draw_legend,
                                   .footer_width = 2 * LEGEND_COLUMN});
}
