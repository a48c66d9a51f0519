#include "ui/viewer/course_navigation.h"

#include "ui/menu/menu.h"
#include "ui/viewer/actions.h"

void act_plan(struct viewer *viewer, int unused)
{
    struct playlist *playlist = menu_playlist(viewer->screen.app);
    if (playlist)
        menu_show_plan(viewer->screen.app, playlist);
    else
        NOTIFY(viewer, "menu.no-plan");
}

struct viewer *course_swap_lesson(struct viewer *viewer, const char *id, int page)
{
    struct error err;
    struct viewer *next = viewer_open_named(viewer->screen.app, id, page, &err);
    if (!next) {
        error_format(&err, &viewer->notice);
        return NULL;
    }
    next->lesson.navigation = viewer->lesson.navigation;
    next->lesson.navigation.toggles = 0;
    next->lesson.navigation.returning = false;
    viewer->lesson.navigation = (struct page_navigation){0};
    screen_close(&viewer->screen);
    return next;
}

/* The lesson that is `by` places further on, or NULL. A class does not lead into its homework,
 * nor that into the lessons that go deeper. */
static const char *neighbour(const struct playlist *playlist, const char *name, int by)
{
    int at = playlist ? playlist_find(playlist, name) : course_find(name), to = at + by;
    if (at < 0 || to < 0)
        return NULL;
    if (!playlist)
        return to < course_get()->count ? course_get()->entries[to].id : NULL;
    int later = MAX(at, to);
    bool crosses = later == playlist->count || later == playlist->count + playlist->homework_count;
    return crosses || to == playlist_slots(playlist) ? NULL : playlist->slots[to].lesson;
}

bool course_move_on(struct viewer *viewer, int by)
{
    struct app *app = viewer->screen.app;
    const struct playlist *playlist = menu_playlist(app);
    const char *name = viewer->lesson_run->lesson->name;
    const char *next = name ? neighbour(playlist, name, by) : NULL;
    int at = name && playlist ? playlist_find(playlist, name) : -1;
    bool moved = false;
    if (by > 0 && viewer->lesson_run->lesson->is_stand_in && viewer->lesson.reload.next)
        return false; /* an impatient key must not skip the lesson */
    if (next)
        moved = course_swap_lesson(viewer, next, by > 0 ? 0 : MAX_PAGES);
    else if (by > 0 && viewer->lesson_run->lesson->is_practice)
        end_practice_round(viewer);
    else if (by > 0 && at >= 0 && at < playlist->count)
        menu_show_ending(app);
    else if (by > 0 && at >= 0)
        menu_return(app, name);
    else
        NOTIFY(viewer, by > 0 ? "ui.last-page" : "ui.first-page");
    return moved;
}
