#include "ui/menu/rows.h"

#include "ui/dialogs.h"
#include "ui/viewer/viewer.h"
#include "ui/widgets.h"

#include <stdlib.h>
#include <string.h>

enum { ABOUT_LINES = 2, RECORD_WIDTH = 23, WIDEST_TEXT = 48, LEAST_ABOUT = 40 };

void menu_add(struct menu *menu, struct row row)
{
    row.text = arena_text(&menu->arena, row.text);
    row.about = arena_text(&menu->arena, row.about ? row.about : "");
    row.detail = arena_text(&menu->arena, row.detail ? row.detail : "");
    RESERVE(menu->rows, menu->room, menu->count + 2);
    if (!row.open && menu->count && *row.text)
        menu->rows[menu->count++] = (struct row){.text = "", .about = "", .detail = ""};
    menu->rows[menu->count++] = row;
}

static void skip_headings(struct menu *menu, int by)
{
    for (int i = 0; i < menu->count && !menu->rows[menu->at].open; i++)
        menu->at = (menu->at + by + menu->count) % menu->count;
}

/* Rebuilds the list, so that it follows the language, the query and the student's progress. */
static void fill(struct menu *menu)
{
    arena_free(&menu->arena);
    menu->count = 0;
    menu->list->fill(menu);
    menu->at = CLAMP(menu->at, 0, menu->count - 1);
    skip_headings(menu, 1);
}

static void menu_choose(struct menu *menu, const char *name)
{
    fill(menu);
    for (int i = 0; name && i < menu->count; i++)
        if (menu->rows[i].name && !strcmp(menu->rows[i].name, name))
            menu->at = i;
}

/* The three columns of a record, or their headings. */
static void draw_columns(struct area area, style_t style, const char *seen, const char *answered,
                         const char *right)
{
    enum { SEEN_END = 6, ANSWERED_END = 15, RIGHT_END = 21 };
    draw_right(area, SEEN_END, 0, style, seen);
    draw_right(area, ANSWERED_END, 0, style, answered);
    draw_right(area, RIGHT_END, 0, style, right);
}

static const char *part_text(char out[static FORMAT_SIZE], int part, int whole)
{
    return whole ? format_into(out, "%d/%d", part, whole)
                 : format_into(out, "%s", part ? NUM(part) : "");
}
#define PART(part, whole) part_text((char[FORMAT_SIZE]){0}, part, whole)

static bool is_begun(struct lesson_record record)
{
    return record.seen || record.questions || record.score.answered;
}

static void draw_record(struct area area, struct lesson_record record)
{
    if (!is_begun(record))
        return;
    draw_columns(area, record.done ? INK_GOOD : INK_PATH, PART(record.seen, record.pages),
                 PART(record.score.answered, record.questions),
                 record.score.answered ? NUM(record.score.right) : "");
    draw_right(area, area.width, 0, INK_GOOD, record.done ? GLYPH_SOLUTION : "");
}

static void click_row(struct screen *screen, uint64_t index)
{
    ((struct menu *)screen)->at = (int)index;
    screen->kind->key(screen, PRESS_ENTER);
}

/* Returns whether some rows are out of view. */
static bool draw_rows(const struct menu *menu, struct area area)
{
    int text = 0, detail = 0, record = 0;
    for (int i = 0; i < menu->count; i++) {
        const struct row *row = &menu->rows[i];
        text = MAX(text, row->open ? MIN(text_width(row->text), WIDEST_TEXT) : 0);
        detail = MAX(detail, text_width(row->detail));
        record = is_begun(row->record) ? RECORD_WIDTH : record;
    }
    detail = MIN(detail, area.width / 5);
    text = MIN(text, area.width - detail - record - 6);
    int detail_at = text + 5, record_at = detail_at + detail, about_at = record_at + record + 2;
    if (record) {
        draw_columns(area_part(area, record_at, 0, record, 1), INK_DIM, message("menu.seen"),
                     message("menu.answered"), message("menu.right"));
        area = area_part(area, 0, 1, area.width, area.height - 1);
    }
    int first = scroll_to(menu->at, menu->count, area.height);
    for (int i = first; i < MIN(menu->count, first + area.height); i++) {
        const struct row *row = &menu->rows[i];
        struct area line = area_row(area, i - first);
        if (!row->open) {
            draw_fitted(line, 1, 0, line.width - 2, INK_TITLE | BOLD, row->text);
            continue;
        }
        draw_text(line, 1, 0, INK_NOW, i == menu->at ? GLYPH_HERE : "");
        draw_fitted(line, 3, 0, text, i == menu->at ? BOLD : 0, row->text);
        draw_fitted(line, detail_at, 0, detail, INK_DIM, row->detail);
        draw_record(area_part(line, record_at, 0, record, 1), row->record);
        if (line.width - about_at >= LEAST_ABOUT)
            draw_fitted(line, about_at, 0, line.width - about_at - 1, INK_DIM, row->about);
        zone_add(&menu->screen, line, (struct zone){.click = click_row, .value = (uint64_t)i});
        draw_flags(line, i == menu->at ? ON_NOW : 0);
    }
    return menu->count > area.height;
}

static void add_title(const struct menu *menu, struct buf *out)
{
    if (menu->playlist)
        buf_add(out, prose_text(&menu->playlist->title));
    else
        buf_add(out,
                message(menu->problem ? FORMAT("%s.name", menu->problem->id) : menu->list->title));
    if (menu->list->searches)
        buf_printf(out, ": %s_", buf_text(&menu->query));
}

static void arrange(struct screen *screen, struct size size)
{
    fill((struct menu *)screen);
}

static void draw(const struct screen *screen, struct area area)
{
    const struct menu *menu = (const struct menu *)screen;
    struct buf title = {0}, warning = {0};
    add_title(menu, &title);
    draw_text(area, draw_text(area, 1, 0, INK_TITLE | BOLD, "searchlab") + 2, 0, INK_DIM,
              message("ui.tagline"));
    buf_add(&warning, buf_text(&menu->notice));
    if (!warning.length && (menu->list == &list_front || menu->playlist))
        progress_trouble(screen->app->progress, &warning);
    struct area text = area_part(area, 1, 0, area.width - 2, area.height);
    int warning_lines = MIN(text_wrap(buf_text(&warning), text.width, NULL, 0), 4);
    int y = area.height - 1 - ABOUT_LINES - warning_lines;
    struct area list =
        draw_frame(area_part(area, 0, 1, area.width, y - 1), buf_text(&title), false);
    if (draw_rows(menu, list))
        draw_right(text, text.width - 1, y - 1, INK_DIM, " ↑↓ ");
    draw_wrapped(area_part(text, 0, y, text.width, ABOUT_LINES), 0, INK_PLAIN,
                 menu->rows[menu->at].about);
    draw_wrapped(area_part(text, 0, y + ABOUT_LINES, text.width, warning_lines), 0, INK_WARN,
                 buf_text(&warning));
    draw_hints(area_row(text, area.height - 1),
               message(menu->list->searches        ? "menu.hints.search"
                       : menu->list == &list_front ? "menu.hints.front"
                                                   : "menu.hints.list"));
    buf_free(&title);
    buf_free(&warning);
}

/* Besides /, a digit (for a judge's problem number) or a Chinese character starts a search. */
static bool starts_search(int key)
{
    return key == '/' || (key >= '0' && key <= '9') || (key > PRESS_BACKSPACE && key < PRESS_LEFT);
}

static void arrows_row(void *data, int row, struct buf *left, struct buf *right)
{
    buf_add(right, message(row ? "classroom.arrows.step" : "classroom.arrows.page"));
}

static void arrows_chosen(void *data, int row)
{
    ((struct app *)data)->arrows = row ? ARROWS_STEP : ARROWS_PAGE;
}

static void key(struct screen *screen, int typed)
{
    struct menu *menu = (struct menu *)screen;
    struct app *app = screen->app;
    int key = key_plain(typed);
    struct error err;
    fill(menu);
    buf_cut(&menu->notice, 0);
    const struct row *row = &menu->rows[menu->at];
    if (menu->list->searches && edit_line(&menu->query, typed)) {
        menu->at = 0;
    } else if (key == PRESS_ENTER || key == PRESS_RIGHT || key == PRESS_PAGE_DOWN || key == ' ') {
        if (row->open && !row->open(menu, row, &err))
            error_format(&err, &menu->notice);
        /* A user who opens a lesson with Right may hold a presentation remote with no PageDown. */
        if (key == PRESS_RIGHT && app->arrows == ARROWS_UNCHOSEN && screen_as_viewer(app->top) &&
            viewer_is_lesson(screen_as_viewer(app->top)))
            dialog_choose(app,
                          (struct chooser){"classroom.arrows.title", 2, 0, arrows_row,
                                           arrows_chosen, app, .hints = "classroom.arrows.hints"});
    } else if (key == PRESS_ESCAPE || key == PRESS_LEFT || key == PRESS_PAGE_UP ||
               key == PRESS_BACKSPACE) {
        screen->closed = menu->list != &list_front;
    } else if (key == 'L') {
        app_key(app, PRESS_F2);
    } else if (key == 'q') {
        app_quit(screen->app);
    } else if (starts_search(key)) {
        edit_line(&menu_push(screen->app, &list_search)->query, key == '/' ? PRESS_NONE : key);
    } else if (key_moves_row(key, &menu->at, menu->count)) {
        skip_headings(menu, key == PRESS_UP || key == PRESS_END ? -1 : 1);
    }
}

static void release(struct screen *screen)
{
    struct menu *menu = (struct menu *)screen;
    for (size_t i = 0; i < menu->course_count; i++)
        playlist_free(menu->courses[i]);
    playlist_free(menu->playlist);
    free((void *)menu->courses);
    free(menu->rows);
    arena_free(&menu->arena);
    buf_free(&menu->query);
    buf_free(&menu->notice);
    buf_free(&menu->receipt);
}

static bool is_typing(const struct screen *screen)
{
    return ((const struct menu *)screen)->list->searches;
}

static const struct screen_kind kind = {.takes_text = true,
                                        .arrange = arrange,
                                        .draw = draw,
                                        .key = key,
                                        .release = release,
                                        .is_typing = is_typing};

struct menu *menu_push(struct app *app, const struct listing *list)
{
    struct menu *menu = app_push(app, &kind, sizeof *menu);
    menu->list = list;
    return menu;
}

static struct menu *topmost(const struct app *app)
{
    struct screen *screen = app->top;
    while (screen && (screen->kind != &kind || screen->closed))
        screen = screen->below;
    return (struct menu *)screen;
}

bool menu_is_open(const struct app *app)
{
    return app->top && app->top->kind == &kind;
}

/* Adds a playlist to the front page, unless it is there already or cannot be read. */
static void add_playlist(struct menu *front, const char *name)
{
    for (size_t i = 0; i < front->course_count; i++)
        if (!strcmp(front->courses[i]->name, name))
            return;
    struct playlist *playlist = playlist_open(name, &(struct error){0});
    front->courses = mem_reserve((void *)front->courses, &front->course_room,
                                 front->course_count + 1, sizeof(struct playlist *));
    if (playlist)
        front->courses[front->course_count++] = playlist;
}

void menu_open(struct app *app)
{
    struct menu *front = menu_push(app, &list_front);
    for (int i = 0; playlist_shipped(i); i++)
        add_playlist(front, playlist_shipped(i));
    if (*progress_resume(app->progress).playlist)
        add_playlist(front, progress_resume(app->progress).playlist);
    if (*progress_homework(app->progress))
        add_playlist(front, progress_homework(app->progress));
}

void menu_offer_playlist(struct app *app, const char *name)
{
    add_playlist(topmost(app), name);
}

bool menu_push_playlist(struct app *app, const char *name, struct error *err)
{
    struct playlist *playlist = playlist_open(name, err);
    if (playlist)
        menu_push(app, &list_playlist)->playlist = playlist;
    return playlist;
}

bool menu_open_playlist(struct app *app, const char *name, struct error *err)
{
    menu_open(app);
    struct menu *front = topmost(app);
    if (!menu_push_playlist(app, name, err))
        return false;
    add_playlist(front, menu_playlist(app)->name);
    menu_choose(front, menu_playlist(app)->name);
    return true;
}

void menu_return(struct app *app, const char *lesson)
{
    struct menu *menu = topmost(app);
    for (struct screen *screen = app->top; screen != (struct screen *)menu; screen = screen->below)
        screen_close(screen);
    if (menu)
        menu_choose(menu, lesson);
    else
        menu_open(app);
}

struct playlist *menu_playlist(const struct app *app)
{
    return topmost(app) ? topmost(app)->playlist : NULL;
}

void menu_leave_playlist(struct app *app)
{
    struct menu *left = topmost(app);
    screen_close(&left->screen);
    menu_return(app, left->playlist->name);
    struct menu *front = topmost(app);
    front->at += front->at + 1 < front->count && front->rows[front->at + 1].open;
}
