#include "ui/viewer/course_navigation.h"

#include "ui/games/games.h"
#include "ui/menu/menu.h"
#include "ui/text_overlay.h"
#include "ui/viewer/actions.h"

bool course_open_lesson(struct app *app, const char *name, int page, struct error *err)
{
    struct lesson *lesson = lesson_open(name, &app->overrides, &(bool){false}, err);
    return lesson && viewer_open(app, lesson, MIN(page, lesson->page_count - 1), err);
}

void course_visit(struct viewer *viewer)
{
    struct app *app = viewer->screen.app;
    const struct playlist *playlist = menu_playlist(app);
    const char *name = viewer->lesson_run->lesson->name;
    if (name)
        progress_visit(
            app->progress,
            (struct visit){name, playlist ? playlist->name : "", viewer->lesson_run->page},
            viewer->lesson_run->lesson->page_count);
}

void course_answer(struct viewer *viewer, bool right)
{
    struct progress *progress = viewer->screen.app->progress;
    if (viewer->asking.given_away[viewer->lesson_run->page])
        return;
    viewer->asking.score.asked++;
    viewer->asking.score.right += right;
    const char *name = viewer->lesson_run->lesson->name;
    if (name)
        progress_answer(progress, name, viewer->lesson_run->page, right);
    else if (viewer->lesson_run->lesson->is_practice)
        progress_play(progress, GAME_PRACTICE, viewer->lesson_run->setup.problem->id, right);
}

static void write_homework(const struct playlist *playlist, struct buf *out)
{
    if (*prose_text(&playlist->homework))
        buf_printf(out, "%s\n", prose_text(&playlist->homework));
    for (int i = 0; i < playlist->homework_count; i++)
        buf_printf(out, "  · %s\n", prose_text(&playlist->slots[playlist->count + i].blurb.title));
}

static bool has_homework(const struct playlist *playlist)
{
    return playlist->homework_count || *prose_text(&playlist->homework);
}

static void write_plan(void *data, struct buf *out)
{
    const struct playlist *playlist = data;
    buf_printf(out, "`%s`\n", prose_text(&playlist->title));
    if (*prose_text(&playlist->notes))
        buf_printf(out, "%s\n", prose_text(&playlist->notes));
    for (int i = 0, minute = 0; i < playlist->count; minute += playlist->slots[i++].minutes) {
        const struct slot *slot = &playlist->slots[i];
        buf_printf(out, "\n`%s%s`\n",
                   slot->minutes ? FORMAT("%d-%d  ", minute, minute + slot->minutes) : "",
                   prose_text(&slot->blurb.title));
        if (*prose_text(&slot->note))
            buf_printf(out, "%s\n", prose_text(&slot->note));
    }
    if (has_homework(playlist))
        buf_printf(out, "\n`%s`\n", message("menu.homework"));
    write_homework(playlist, out);
}

void course_show_plan(struct app *app, struct playlist *playlist)
{
    text_overlay_open(
        app, (struct text_overlay){"menu.plan", "menu.hints.sheet", write_plan, NULL, playlist});
}

void act_plan(struct viewer *viewer, int unused)
{
    struct playlist *playlist = menu_playlist(viewer->screen.app);
    if (playlist)
        course_show_plan(viewer->screen.app, playlist);
    else
        NOTIFY(viewer, "menu.no-plan");
}

static void write_ending(void *data, struct buf *out)
{
    const struct playlist *playlist = menu_playlist(data);
    SAY(out, "menu.ended", "title", prose_text(&playlist->title));
    if (has_homework(playlist))
        buf_printf(out, "\n\n`%s`\n", message("menu.homework"));
    write_homework(playlist, out);
}

static void leave_class(void *data)
{
    menu_leave_playlist(data);
}

/* The lesson `by` places on; NULL if there is none. Homework is a run of its own. */
static const char *neighbour(const struct playlist *playlist, const char *name, int by)
{
    int at = playlist ? playlist_find(playlist, name) : course_find(name), to = at + by;
    if (at < 0 || to < 0)
        return NULL;
    if (!playlist)
        return to < course_get()->count ? course_get()->entries[to].id : NULL;
    bool crosses = (at < playlist->count) != (to < playlist->count);
    return crosses || to == playlist->count + playlist->homework_count ? NULL
                                                                       : playlist->slots[to].lesson;
}

bool course_move_on(struct viewer *viewer, int by)
{
    struct app *app = viewer->screen.app;
    const struct playlist *playlist = menu_playlist(app);
    const char *name = viewer->lesson_run->lesson->name;
    const char *next = name ? neighbour(playlist, name, by) : NULL;
    int at = name && playlist ? playlist_find(playlist, name) : -1;
    bool moved = false;
    if (next)
        moved = viewer_swap_lesson(viewer, next, by > 0 ? 0 : MAX_PAGES);
    else if (by > 0 && viewer->lesson_run->lesson->is_practice)
        games_end_round(viewer);
    else if (by > 0 && at >= 0 && at < playlist->count)
        text_overlay_open(app, (struct text_overlay){"menu.end", "menu.hints.end", write_ending,
                                                     leave_class, app});
    else if (by > 0 && at >= 0)
        menu_return(app, name);
    else
        NOTIFY(viewer, by > 0 ? "ui.last-page" : "ui.first-page");
    return moved;
}
