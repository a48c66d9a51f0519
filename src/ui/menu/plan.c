/* plan.c: the plan of a class, and the page that ends the class, both shown as text overlays. */
#include "ui/menu/menu.h"
#include "ui/text_overlay.h"

/* Writes a heading, a text and the titles of `count` slots from `first`, unless it has neither. */
static void write_section(const char *heading, const char *text, const struct slot *first,
                          int count, struct buf *out)
{
    if (!count && !*text)
        return;
    buf_printf(out, "\n`%s`\n%s%s", message(heading), text, *text ? "\n" : "");
    for (int i = 0; i < count; i++)
        buf_printf(out, "  · %s\n", prose_text(&first[i].blurb.title));
}

static void write_after_class(const struct playlist *playlist, struct buf *out)
{
    const struct slot *homework = playlist->slots + playlist->count;
    write_section("menu.homework", prose_text(&playlist->homework), homework,
                  playlist->homework_count, out);
    write_section("menu.deeper", "", homework + playlist->homework_count, playlist->deeper_count,
                  out);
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
