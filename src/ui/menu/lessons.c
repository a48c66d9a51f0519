/* lessons.c: the menu's front page, a playlist, all the lessons, and search. */
#include "ui/menu/rows.h"

#include "platform/file.h"
#include "platform/path.h"
#include "problems/registry.h"
#include "ui/text_overlay.h"
#include "ui/viewer/viewer.h"

#include <ctype.h>
#include <string.h>

static struct progress *progress_of(const struct menu *menu)
{
    return menu->screen.app->progress;
}

static bool open_lesson(struct menu *menu, const struct row *row, struct error *err)
{
    return viewer_open_named(menu->screen.app, row->name, 0, err);
}

void menu_add_lesson(struct menu *menu, const char *name, const struct blurb *blurb,
                     const char *detail)
{
    menu_add(menu,
             (struct row){prose_text(&blurb->title), prose_text(&blurb->about), detail,
                          progress_record(progress_of(menu), name), open_lesson, .name = name});
}

static const char *minutes_text(char out[static FORMAT_SIZE], int minutes)
{
    return format_into(out, "%s", minutes ? SAID("menu.minutes", "minutes", NUM(minutes)) : "");
}
#define MINUTES(minutes) minutes_text((char[FORMAT_SIZE]){0}, minutes)

static void add_entry(struct menu *menu, const char *id, struct row row)
{
    row.text = message(FORMAT("menu.%s", id));
    row.about = message(FORMAT("menu.abouts.%s", id));
    menu_add(menu, row);
}

static bool open_plan(struct menu *menu, const struct row *row, struct error *err)
{
    menu_show_plan(menu->screen.app, menu->playlist);
    return true;
}

static void add_slots(struct menu *menu, int first, int end)
{
    for (const struct slot *slot = &menu->playlist->slots[first]; first++ < end; slot++)
        menu_add_lesson(menu, slot->lesson, &slot->blurb, MINUTES(slot->minutes));
}

/* Homework that comes by itself has no end of class at which to show its instructions. */
static void add_homework_heading(struct menu *menu)
{
    const struct playlist *playlist = menu->playlist;
    const char *say = playlist->count ? "" : prose_text(&playlist->homework);
    menu_add(menu,
             (struct row){.text = !playlist_sets_homework(playlist) ? ""
                                  : !*say                           ? message("menu.homework")
                                          : SAID("homework.heading", "say",
                                                 FORMAT("%.*s", (int)strcspn(say, "\n"), say))});
}

static void fill_playlist(struct menu *menu)
{
    const struct playlist *playlist = menu->playlist;
    int deeper = playlist->count + playlist->homework_count;
    add_slots(menu, 0, playlist->count);
    add_homework_heading(menu);
    add_slots(menu, playlist->count, deeper);
    for (int i = 0; i < playlist->round_count; i++)
        menu_add_round(menu, &playlist->rounds[i]);
    menu_add_hand_in(menu);
    if (playlist->deeper_count)
        menu_add(menu, (struct row){.text = message("menu.deeper")});
    add_slots(menu, deeper, playlist_slots(playlist));
    if (playlist->pos.line) { /* a folder without a playlist file has no plan */
        menu_add(menu, (struct row){.text = ""});
        add_entry(menu, "plan", (struct row){.open = open_plan});
    }
}

static void fill_topics(struct menu *menu)
{
    const struct course *course = course_get();
    for (int i = 0; i < course->count; i++) {
        const struct course_entry *entry = &course->entries[i];
        if (!i || entry->chapter != entry[-1].chapter)
            menu_add(menu, (struct row){.text = prose_text(&course->chapters[entry->chapter])});
        menu_add_lesson(menu, entry->id, course_blurb(entry->id), NULL);
    }
}

static void add_lowered(struct buf *out, const char *text)
{
    for (; text && *text; text++)
        buf_printf(out, "%c", *text & 0x80 ? *text : tolower((unsigned char)*text));
    buf_add(out, " ");
}

static void add_problem_words(struct buf *out, const char *id)
{
    static const char *const fields[] = {"name", "judge", "also-called"};
    add_lowered(out, id);
    for (int i = 0; i < COUNT(fields); i++) {
        const struct yaml *field = message_node(FORMAT("%s.%s", id, fields[i]));
        add_lowered(out, field ? field->text : NULL);
        for (const struct yaml *text = field ? field->first : NULL; text; text = text->next)
            add_lowered(out, text->text);
    }
}

static void add_blurb_words(struct buf *out, const struct blurb *blurb)
{
    for (enum language language = 0; language < LANGUAGES; language++) {
        add_lowered(out, blurb->title.in[language]);
        add_lowered(out, blurb->about.in[language]);
    }
}

/* Whether `text` contains every word of the query. It also empties `text`. */
static bool matches_query(const struct menu *menu, struct buf *text)
{
    struct buf query = {0};
    bool all = true;
    add_lowered(&query, buf_text(&menu->query));
    for (char *rest = query.data, *word; rest && (word = text_split(&rest, " "));)
        all &= strstr(buf_text(text), word) != NULL;
    buf_free(&query);
    buf_cut(text, 0);
    return all;
}

static void add_if_found(struct menu *menu, const char *name, const struct blurb *blurb)
{
    struct buf text = {0};
    add_lowered(&text, path_is_absolute(name) ? "" : name);
    add_blurb_words(&text, blurb);
    add_problem_words(&text, blurb->problem);
    if (matches_query(menu, &text))
        menu_add_lesson(menu, name, blurb, message_find(FORMAT("%s.judge", blurb->problem)));
    buf_free(&text);
}

static void search_folders(struct menu *menu)
{
    for (const struct screen *screen = menu->screen.below; screen; screen = screen->below) {
        const struct menu *front = (const struct menu *)screen;
        for (size_t c = 0; screen->kind == menu->screen.kind && c < front->course_count; c++)
            for (int i = 0; i < front->courses[c]->count; i++)
                if (path_is_absolute(front->courses[c]->slots[i].lesson))
                    add_if_found(menu, front->courses[c]->slots[i].lesson,
                                 &front->courses[c]->slots[i].blurb);
    }
}

static void fill_search(struct menu *menu)
{
    struct buf text = {0};
    bool has_heading = false;
    search_folders(menu);
    for (int i = 0; i < course_get()->count; i++)
        add_if_found(menu, course_get()->entries[i].id, course_blurb(course_get()->entries[i].id));
    for (int i = 0; i < problem_count; i++) {
        const char *lesson = course_lesson_on(problems[i]);
        if (lesson) /* its `about` is the problem's too */
            add_blurb_words(&text, course_blurb(lesson));
        add_problem_words(&text, problems[i]->id);
        if (!matches_query(menu, &text))
            continue;
        if (!has_heading)
            menu_add(menu, (struct row){.text = message("cli.problems")});
        has_heading = true;
        menu_add_problem(menu, problems[i]);
    }
    if (!menu->count)
        menu_add(menu, (struct row){.text = message("menu.not-found")});
    buf_free(&text);
}

static bool open_list(struct menu *menu, const struct row *row, struct error *err)
{
    menu_push(menu->screen.app, row->list);
    return true;
}

static bool open_playlist(struct menu *menu, const struct row *row, struct error *err)
{
    return menu_push_playlist(menu->screen.app, row->name, err);
}

/* The page where the student stopped, or else the start of the course. */
static struct visit next_visit(const struct menu *front)
{
    struct visit visit = progress_resume(progress_of(front));
    bool exists = visit.task && (course_ships(visit.task) ||
                                 (path_is_absolute(visit.task) && file_is_readable(visit.task)));
    return exists ? visit : (struct visit){course_get()->entries[0].id, "", .page = -1};
}

/* Opens the lesson with its playlist beneath it, so that PageDown leads on to the next lesson. */
static bool resume(struct menu *menu, const struct row *row, struct error *err)
{
    struct app *app = menu->screen.app;
    struct visit visit = next_visit(menu);
    bool listed = *visit.playlist && menu_push_playlist(app, visit.playlist, err);
    struct screen *list = app->top;
    bool ok = viewer_open_named(app, arena_text(&menu->arena, visit.task), MAX(visit.page, 0), err);
    if (listed && !ok)
        screen_close(list);
    return ok;
}

static void add_resume(struct menu *menu)
{
    struct visit visit = next_visit(menu);
    struct blurb blurb = blurb_read(visit.task, &menu->arena);
    bool fresh = visit.page < 0;
    menu_add(
        menu,
        (struct row){SAID(fresh ? "menu.start" : "menu.resume", "title", prose_text(&blurb.title)),
                     prose_text(&blurb.about),
                     fresh ? "" : SAID("menu.page", "page", NUM(visit.page + 1)), .open = resume});
}

/* Adds a lesson to `sum`, whose `pages` and `seen` here count whole lessons. */
static void add_to_total(const struct menu *menu, const char *lesson, struct lesson_record *sum)
{
    struct lesson_record record = progress_record(progress_of(menu), lesson);
    sum->done = record.done && (sum->done || !sum->pages);
    sum->pages++;
    sum->seen += record.pages && record.seen == record.pages;
    grade_add(&sum->score, record.score);
}

static void write_summary(void *data, struct buf *out)
{
    buf_add(out, message("menu.summary-text"));
}

static bool open_summary(struct menu *menu, const struct row *row, struct error *err)
{
    text_overlay_open(menu->screen.app, (struct text_overlay){"menu.summary", "menu.hints.sheet",
                                                              .write = write_summary});
    return true;
}

static bool quit(struct menu *menu, const struct row *row, struct error *err)
{
    app_quit(menu->screen.app);
    return true;
}

static void fill_front(struct menu *menu)
{
    static const struct listing topics = {"menu.topics", .fill = fill_topics};
    add_resume(menu);
    menu_add(menu, (struct row){.text = message("menu.classes")});
    for (size_t c = 0; c < menu->course_count; c++) {
        const struct playlist *playlist = menu->courses[c];
        struct lesson_record record = {0};
        for (int i = 0; i < playlist->count; i++)
            add_to_total(menu, playlist->slots[i].lesson, &record);
        for (int i = 0; !playlist->count && playlist_task(playlist, i); i++)
            add_to_total(menu, playlist_task(playlist, i), &record);
        menu_add(menu, (struct row){prose_text(&playlist->title), prose_text(&playlist->about),
                                    MINUTES(playlist->minutes), record, open_playlist,
                                    .name = playlist->name});
    }
    struct lesson_record all = {0};
    for (int i = 0; i < course_get()->count; i++)
        add_to_total(menu, course_get()->entries[i].id, &all);
    menu_add(menu, (struct row){.text = message("menu.more")});
    add_entry(menu, "topics", (struct row){.record = all, .open = open_list, .list = &topics});
    add_entry(menu, "problems", (struct row){.open = open_list, .list = &list_problems});
    add_entry(menu, "games", (struct row){.open = open_list, .list = &list_games});
    menu_add_hand_in(menu);
    add_entry(menu, "summary", (struct row){.open = open_summary});
    add_entry(menu, "search", (struct row){.open = open_list, .list = &list_search});
    if (!menu->screen.app->host) /* a web page is left by closing its tab */
        add_entry(menu, "quit", (struct row){.open = quit});
}

const struct listing list_front = {"menu.title", .fill = fill_front};
const struct listing list_playlist = {.fill = fill_playlist};
const struct listing list_search = {"menu.search", fill_search, true};
