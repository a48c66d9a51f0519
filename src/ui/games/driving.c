/* driving.c: the screen of the game "you drive", where the user makes the search's choices. It
 * shows the board, the choices, and the trees and node counts of the user and of the engine. */
#include "lesson/quiz.h"
#include "ui/games/driven_trees.h"
#include "ui/games/games.h"
#include "ui/menu/menu.h"
#include "ui/panes/pane.h"
#include "ui/widgets.h"

enum { TEXT_LINES = 2, BAR_LINES = 2, LEAST_LIST = 18, WIDEST_LIST = 44, LIST_LINES = 8 };

struct driving {
    struct screen screen;
    struct drive *drive;
    struct buf notice;
};

static const char *driver_message(const struct drive *drive, const char *key)
{
    return message(FORMAT("games.drivers.%s.%s", drive->driver->id, key));
}

static int key_of(const struct drive *drive, int index)
{
    return choice_key(drive->choices, sizeof *drive->choices, drive->count, index);
}

static void click_choice(struct screen *screen, uint64_t index)
{
    ((struct driving *)screen)->drive->at = (int)index;
    screen->kind->key(screen, PRESS_ENTER);
}

static void draw_choices(const struct driving *driving, struct area area)
{
    const struct drive *drive = driving->drive;
    static const struct {
        const char *glyph;
        style_t ink;
    } marks[] = {[CHOICE_NEW] = {GLYPH_PENDING, INK_PLAIN},
                 [CHOICE_SEEN] = {GLYPH_FOLDED, INK_PATH},
                 [CHOICE_CUT] = {GLYPH_CUT, INK_CUT},
                 [CHOICE_SPENT] = {GLYPH_LEFT, INK_DIM}};
    if (!drive->count)
        draw_wrapped(area, 0, INK_WARN, message("games.dead-end"));
    int first = scroll_to(drive->at, drive->count, area.height);
    for (int i = first; i < MIN(drive->count, first + area.height); i++) {
        const struct choice *choice = &drive->choices[i];
        struct area row = area_row(area, i - first);
        draw_text(row, 0, 0, INK_NOW, i == drive->at ? "→" : "");
        draw_text(row, 2, 0, INK_TITLE, key_of(drive, i) ? FORMAT("[%c]", key_of(drive, i)) : "");
        draw_text(row, 6, 0, marks[choice->mark].ink, marks[choice->mark].glyph);
        draw_fitted(row, 8, 0, row.width - 8, marks[choice->mark].ink, choice->label);
        zone_add(&driving->screen, row, (struct zone){.click = click_choice, .value = (uint64_t)i});
        draw_flags(row, i == drive->at ? ON_NOW : 0);
    }
}

static void draw_board(const struct drive *drive, const struct view *view, struct area area)
{
    struct buf title = {0};
    const char *trail = buf_text(&drive->trail);
    while (*trail && text_width(trail) > area.width - 14)
        text_next(&trail);
    buf_printf(&title, "%s%s%s%s", pane_name(&pane_board, view->setup), *trail ? " · " : "",
               !*trail || trail == buf_text(&drive->trail) ? "" : "…", trail);
    pane_board.draw(view, draw_frame(area, buf_text(&title), false));
    buf_free(&title);
}

/* The board and the choices are on the left, and the trees get the rest. When the game is over the
 * choices go, and so does the board if the two trees need its room. */
static void draw_panes(const struct driving *driving, struct view *view, struct area area)
{
    const struct drive *drive = driving->drive;
    bool over = drive->state != DRIVING;
    view->screen = (struct size){area.width, area.height};
    struct size least = pane_board.wants(view).least;
    int board = MAX(least.width + FRAME_CELLS, area.width / 4),
        list = MIN(CLAMP(drive->widest + 10, LEAST_LIST, WIDEST_LIST), area.width / 2);
    bool stacked = area.height >= least.height + FRAME_CELLS + LIST_LINES;
    int left = stacked ? MAX(board, list) : board + (over ? 0 : list);
    if (area.width - left < (over ? 2 : 1) * DRIVEN_TREE_WIDTH)
        left = over && area.width >= 2 * DRIVEN_TREE_WIDTH ? 0 : area.width;
    int lines = MAX(LIST_LINES, MIN(area.height / 3, area.height - least.height - FRAME_CELLS));
    struct area choices = stacked ? area_part(area, 0, area.height - lines, left, lines)
                                  : area_part(area, left - list, 0, list, area.height);
    if (left)
        draw_board(drive, view,
                   area_part(area, 0, 0, left - (over || stacked ? 0 : list),
                             area.height - (!over && stacked ? lines : 0)));
    if (!over)
        draw_choices(driving,
                     draw_frame(choices,
                                FORMAT("%s · %d", driver_message(drive, "choices"), drive->count),
                                true));
    if (left < area.width)
        draw_driven_trees(drive, area_part(area, left, 0, area.width - left, area.height));
}

static void draw_node_counts(const struct drive *drive, struct area area)
{
    enum { BARS_AT = 22 };
    uint64_t nodes[] = {drive->nodes, drive->engine_nodes};
    for (int i = 0; i < COUNT(nodes); i++) {
        style_t ink = i ? INK_OTHER : INK_PATH;
        draw_text(area, 0, i, ink | BOLD, message(i ? "games.engine" : "games.you"));
        draw_right(area, BARS_AT - 1, i, ink, SAID("games.nodes", "nodes", GROUPED(nodes[i])));
        draw_bar(area_part(area, BARS_AT, i, area.width - BARS_AT, 1), ink,
                 (double)nodes[i] / (double)MAX(nodes[0], nodes[1]));
    }
}

static void add_task(const struct drive *drive, struct template_vars *vars, struct buf *out)
{
    const char *verdict = drive->state == DRIVE_MISSED         ? "games.missed"
                          : drive->nodes < drive->engine_nodes ? "games.fewer"
                          : drive_won(drive)                   ? "games.level"
                                                               : "games.more";
    vars_real(vars, "target", drive->target);
    vars_real(vars, "yours", drive->value);
    vars_set(vars, "you", GROUPED(drive->nodes));
    vars_set(vars, "engine", GROUPED(drive->engine_nodes));
    if (drive->state != DRIVING) {
        template_fill(vars, message(verdict), true, out);
        return;
    }
    template_fill(vars, message(drive->wants_best ? "games.find-best" : "games.find-any"), true,
                  out);
    template_fill(vars, driver_message(drive, "how"), true, out);
}

static void draw(const struct screen *screen, struct area area)
{
    const struct driving *driving = (const struct driving *)screen;
    const struct drive *drive = driving->drive;
    struct area text = area_part(area, 1, 0, area.width - 2, area.height);
    struct buf why = {0}, task = {0};
    struct view view = {0};
    view_open(&view, drive->shown);
    const struct setup *setup = view.setup;
    bool cut = drive->explains && view.scene.event.kind == EVENT_CUT;
    vars_set(&view.vars, "nodes", GROUPED(drive->nodes));
    if (cut)
        SAY(&why, "games.cut-by", "rule", setup_rule_message(setup, view.scene.event.rule, "name"));
    template_fill(&view.vars, drive->explains ? view.why : setup_message(setup, "statement"), true,
                  &why);
    add_task(drive, &view.vars, &task);

    int y = area.height - 1 - BAR_LINES - 2 * TEXT_LINES;
    int x = draw_fitted(text, 0, 0, text.width, INK_TITLE | BOLD,
                        SAID("games.drive-title", "problem",
                             message(FORMAT("%s.name", setup->problem->id)), "algorithm",
                             setup_algorithm_name(setup)));
    const char *round = setup_message(setup, FORMAT("round.%s", setup->method->algorithm->id));
    struct buf limit = {0};
    view_fill(&view, drive->driver->has_rounds ? round : NULL, &limit);
    draw_text(text, x + 2, 0, INK_DIM, buf_text(&limit));
    draw_panes(driving, &view, area_part(area, 0, 1, area.width, y - 1));
    draw_node_counts(drive, area_part(text, 0, y, text.width, BAR_LINES));
    y += BAR_LINES;
    draw_text(text, 0, y, (cut ? INK_CUT : INK_NOW) | BOLD, cut ? GLYPH_CUT : GLYPH_HERE);
    draw_wrapped(area_part(text, 2, y, text.width - 2, TEXT_LINES), 0, cut ? INK_CUT : INK_NOW,
                 buf_text(&why));
    y += TEXT_LINES;
    draw_fill(area_part(text, 0, y, 1, TEXT_LINES), INK_TITLE, U'▌');
    draw_wrapped(area_part(text, 2, y, text.width - 2, TEXT_LINES), 0,
                 drive_won(drive) ? INK_GOOD : INK_PLAIN, buf_text(&task));
    if (driving->notice.length)
        draw_fitted(text, 0, area.height - 1, text.width, INK_WARN, buf_text(&driving->notice));
    else
        draw_hints(area_row(text, area.height - 1), drive->state == DRIVING
                                                        ? driver_message(drive, "hints")
                                                        : message("games.hints.driven"));
    view_close(&view);
    buf_free(&why);
    buf_free(&task);
    buf_free(&limit);
}

static void choice_list_key(struct drive *drive, int key)
{
    bool numbered = false;
    for (int i = drive->count; i--;)
        if (key && key == key_of(drive, i)) {
            numbered = true;
            drive->at = i;
        }
    if (drive->count && (numbered || key == PRESS_ENTER || key == PRESS_RIGHT))
        drive->driver->take(drive);
    else if (drive->driver->back && (key == PRESS_LEFT || key == PRESS_BACKSPACE))
        drive->driver->back(drive);
    else if (key_moves_row(key, &drive->at, drive->count))
        drive->driver->look(drive);
}

static void key(struct screen *screen, int key)
{
    struct driving *driving = (struct driving *)screen;
    struct drive *drive = driving->drive;
    const struct setup *setup = &drive->board->pages[0].setup;
    struct error err;
    buf_cut(&driving->notice, 0);
    if (key == 'q') {
        app_quit(screen->app);
    } else if (key == PRESS_ESCAPE) {
        if (!screen->below)
            menu_return(screen->app, NULL);
        screen_close(screen);
    } else if (key == PRESS_PAGE_DOWN) {
        if (games_open_like(screen->app, GAME_DRIVE, setup, &err))
            screen_close(screen);
        else
            error_format(&err, &driving->notice);
    } else if (drive->state == DRIVING) {
        choice_list_key(drive, key);
        drive_keep_pace(drive);
        if (drive->state != DRIVING)
            progress_drive(screen->app->progress, setup->problem->id, drive_won(drive));
    }
}

static void release(struct screen *screen)
{
    drive_free(((struct driving *)screen)->drive);
    buf_free(&((struct driving *)screen)->notice);
}

void driving_open(struct app *app, struct drive *drive)
{
    static const struct screen_kind kind = {.draw = draw, .key = key, .release = release};
    drive_keep_pace(drive);
    ((struct driving *)app_push(app, &kind, sizeof(struct driving)))->drive = drive;
}
