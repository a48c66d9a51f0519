#include "ui/study.h"

#include "ui/actions.h"
#include "ui/games.h"
#include "ui/menu.h"
#include "ui/sheet.h"

bool study_open(struct app *app, const char *name, int page, struct error *err)
{
    struct lesson *lesson = lesson_open(name, &app->overrides, &(bool){false}, err);
    return lesson && stage_open(app, lesson, MIN(page, lesson->page_count - 1), err);
}

void study_visit(struct stage *stage)
{
    struct app *app = stage->screen.app;
    const struct playlist *playlist = menu_playlist(app);
    const char *name = stage->tour->lesson->name;
    if (name)
        logbook_visit(app->logbook,
                      (struct visit){name, playlist ? playlist->name : "", stage->tour->page},
                      stage->tour->lesson->page_count);
}

void study_answer(struct stage *stage, bool right)
{
    struct logbook *logbook = stage->screen.app->logbook;
    if (stage->asking.given_away[stage->tour->page])
        return;
    stage->asking.score.asked++;
    stage->asking.score.right += right;
    const char *name = stage->tour->lesson->name;
    if (name)
        logbook_answer(logbook, name, stage->tour->page, right);
    else if (stage->tour->lesson->is_practice)
        logbook_play(logbook, GAME_PRACTICE, stage->tour->setup.problem->id, right);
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
        buf_printf(out, "\n`%s`\n", words("menu.homework"));
    write_homework(playlist, out);
}

void study_show_plan(struct app *app, struct playlist *playlist)
{
    sheet_open(app, (struct sheet){"menu.plan", "menu.hints.sheet", write_plan, NULL, playlist});
}

void act_plan(struct stage *stage, int unused)
{
    struct playlist *playlist = menu_playlist(stage->screen.app);
    if (playlist)
        study_show_plan(stage->screen.app, playlist);
    else
        NOTIFY(stage, "menu.no-plan");
}

static void write_ending(void *data, struct buf *out)
{
    const struct playlist *playlist = menu_playlist(data);
    SAY(out, "menu.ended", "title", prose_text(&playlist->title));
    if (has_homework(playlist))
        buf_printf(out, "\n\n`%s`\n", words("menu.homework"));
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

bool study_move_on(struct stage *stage, int by)
{
    struct app *app = stage->screen.app;
    const struct playlist *playlist = menu_playlist(app);
    const char *name = stage->tour->lesson->name;
    const char *next = name ? neighbour(playlist, name, by) : NULL;
    int at = name && playlist ? playlist_find(playlist, name) : -1;
    bool moved = false;
    if (next)
        moved = stage_swap_lesson(stage, next, by > 0 ? 0 : MAX_PAGES);
    else if (by > 0 && stage->tour->lesson->is_practice)
        games_end_round(stage);
    else if (by > 0 && at >= 0 && at < playlist->count)
        sheet_open(app,
                   (struct sheet){"menu.end", "menu.hints.end", write_ending, leave_class, app});
    else if (by > 0 && at >= 0)
        menu_return(app, name);
    else
        NOTIFY(stage, by > 0 ? "ui.last-page" : "ui.first-page");
    return moved;
}
