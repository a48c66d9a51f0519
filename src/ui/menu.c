#include "ui/menu.h"

#include "lesson/course.h"
#include "ui/stage.h"
#include "ui/widgets.h"

#include <string.h>

struct menu {
    struct screen screen;
    struct arena arena;
    struct blurb {
        struct prose title, about;
    } * blurbs; /* read as they come into view */
    int at;
    struct buf notice;
};

static const struct blurb *blurb_of(struct menu *menu, int index)
{
    struct blurb *blurb = &menu->blurbs[index];
    if (!blurb->title.in[ENGLISH])
        course_blurb(course_get()->entries[index].id, &menu->arena, &blurb->title, &blurb->about);
    return blurb;
}

/* Each chapter has a heading and a blank line above it. */
static int line_of(int index)
{
    return index + 2 * course_get()->entries[index].chapter + 1;
}

static void draw(struct screen *screen, struct area area)
{
    enum { TITLE_WIDTH = 44 };
    struct menu *menu = (struct menu *)screen;
    const struct course *course = course_get();
    draw_text(area, draw_text(area, 1, 0, INK_TITLE | BOLD, "searchlab") + 2, 0, INK_DIM,
              words("ui.tagline"));
    struct area list =
        draw_frame(area_part(area, 0, 1, area.width, area.height - 4), words("cli.lessons"), false);
    int first = scroll_to(line_of(menu->at), line_of(course->count - 1) + 1, list.height);
    for (int i = 0; i < course->count; i++) {
        const struct course_entry *entry = &course->entries[i];
        int y = line_of(i) - first;
        if (y < 0 || y > list.height)
            continue;
        if (!i || entry->chapter != entry[-1].chapter)
            draw_text(list, 1, y - 1, INK_TITLE | BOLD,
                      prose_text(&course->chapters[entry->chapter]));
        struct area row = area_row(list, y);
        const struct blurb *blurb = blurb_of(menu, i);
        draw_text(row, 1, 0, INK_NOW, i == menu->at ? GLYPH_HERE : "");
        draw_fitted(row, 3, 0, TITLE_WIDTH, i == menu->at ? BOLD : 0, prose_text(&blurb->title));
        draw_fitted(row, TITLE_WIDTH + 5, 0, row.width - TITLE_WIDTH - 6, INK_DIM,
                    row.width > 110 ? prose_text(&blurb->about) : entry->id);
        draw_flags(row, i == menu->at ? ON_NOW : 0);
    }
    draw_wrapped(area_part(area, 1, area.height - 3, area.width - 2, 2), 0,
                 menu->notice.length ? INK_CUT : INK_PLAIN,
                 menu->notice.length ? buf_text(&menu->notice)
                                     : prose_text(&blurb_of(menu, menu->at)->about));
    draw_hints(area_part(area, 1, area.height - 1, area.width - 2, 1), words("ui.hints.menu"));
}

static void key(struct screen *screen, int key)
{
    struct menu *menu = (struct menu *)screen;
    struct error err;
    buf_cut(&menu->notice, 0);
    if (key == PRESS_ENTER || key == PRESS_RIGHT || key == PRESS_PAGE_DOWN || key == ' ') {
        struct lesson *lesson = lesson_open(course_get()->entries[menu->at].id,
                                            &screen->app->overrides, &(bool){false}, &err);
        if (!lesson || !stage_open(screen->app, lesson, 0, &err))
            error_format(&err, &menu->notice);
    } else if (key == 'q') {
        app_quit(screen->app);
    } else {
        key_moves_row(key, &menu->at, course_get()->count);
    }
}

static void release(struct screen *screen)
{
    arena_free(&((struct menu *)screen)->arena);
    buf_free(&((struct menu *)screen)->notice);
}

void menu_open(struct app *app, const char *lesson)
{
    static const struct screen_kind kind = {.draw = draw, .key = key, .release = release};
    const struct course *course = course_get();
    struct menu *menu = app_push(app, &kind, sizeof *menu);
    menu->blurbs = arena_alloc(&menu->arena, (size_t)course->count, sizeof *menu->blurbs);
    for (int i = 0; lesson && i < course->count; i++)
        if (!strcmp(course->entries[i].id, lesson))
            menu->at = i;
}
