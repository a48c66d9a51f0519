/* plan.c: the plan of a class, and the page that ends the class, both shown as text overlays. */
#include "ui/menu/menu.h"
#include "ui/text_overlay.h"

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

void menu_show_plan(struct app *app, struct playlist *playlist)
{
    text_overlay_open(app, (struct text_overlay){"menu.plan", "menu.hints.sheet", write_plan, NULL,
                                                 .data = playlist});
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

void menu_show_ending(struct app *app)
{
    text_overlay_open(app, (struct text_overlay){"menu.end", "menu.hints.end", write_ending,
                                                 leave_class, .data = app});
}
