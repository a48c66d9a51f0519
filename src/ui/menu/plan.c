/* plan.c: the plan of a class, and the page that ends the class, both shown as text overlays. */
#include "lesson/games/round_name.h"
#include "ui/menu/menu.h"
#include "ui/text_overlay.h"

static void write_titles(const struct slot *first, int count, struct buf *out)
{
    for (int i = 0; i < count; i++)
        buf_printf(out, "  · %s\n", prose_text(&first[i].blurb.title));
}

static void write_after_class(const struct playlist *playlist, struct buf *out)
{
    const struct slot *homework = playlist->slots + playlist->count;
    const char *text = prose_text(&playlist->homework);
    struct arena arena = {0};
    if (*text || playlist_sets_homework(playlist))
        buf_printf(out, "\n`%s`\n%s%s", message("menu.homework"), text, *text ? "\n" : "");
    write_titles(homework, playlist->homework_count, out);
    for (int i = 0; i < playlist->round_count; i++)
        buf_printf(out, "  · %s\n", round_title(playlist->rounds[i].name, &arena));
    if (playlist->deeper_count)
        buf_printf(out, "\n`%s`\n", message("menu.deeper"));
    write_titles(homework + playlist->homework_count, playlist->deeper_count, out);
    arena_free(&arena);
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
    write_after_class(playlist, out);
}

void menu_show_plan(struct app *app, struct playlist *playlist)
{
    text_overlay_open(app, (struct text_overlay){"menu.plan", "menu.hints.sheet", write_plan, NULL,
                                                 .data = playlist});
}

static void write_ending(void *data, struct buf *out)
{
    const struct playlist *playlist = menu_playlist(data);
    SAY(out, "menu.ended", "title", prose_text(&playlist->title));
    buf_add(out, "\n");
    write_after_class(playlist, out);
}

static void leave_class(void *data)
{
    menu_leave_playlist(data);
}

void menu_show_ending(struct app *app)
{
    text_overlay_open(app, (struct text_overlay){"menu.end", "menu.hints.end", write_ending,
                                                 leave_class, .data = app});
}
