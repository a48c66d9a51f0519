#include "ui/text_overlay.h"

#include "base/messages.h"
#include "base/template_vars.h"
#include "ui/widgets.h"

enum { WIDEST = 96 };

struct text_screen {
    struct screen screen;
    struct text_overlay overlay;
    int first; /* the first line in view */

    /* arrange() sets these. */
    struct buf text;
    struct size size;     /* the size of the whole text */
    int room, last_first; /* the lines in view, and the most that `first` may be */
};

static void write_text(struct text_screen *text_screen)
{
    struct buf plain = {0};
    text_screen->overlay.write(text_screen->overlay.data, &plain);
    while (plain.length && plain.data[plain.length - 1] == '\n')
        buf_cut(&plain, plain.length - 1);
    buf_cut(&text_screen->text, 0);
    template_fill(&(struct template_vars){0}, buf_text(&plain), true, &text_screen->text);
    buf_free(&plain);
}

static int draw_lines(const struct text_screen *text_screen, struct area area, int first)
{
    const struct text_overlay *overlay = &text_screen->overlay;
    return overlay->draw ? overlay->draw(overlay->data, area, first)
                         : draw_wrapped(area, first, INK_PLAIN, buf_text(&text_screen->text));
}

static void arrange(struct screen *screen, struct size size)
{
    enum { FRAME_AND_HINTS = 3 };
    struct text_screen *text_screen = (struct text_screen *)screen;
    if (text_screen->overlay.write)
        write_text(text_screen);
    int width = MIN(size.width - 4, WIDEST),
        lines = draw_lines(text_screen, (struct area){.width = width}, 0);
    text_screen->size = (struct size){width, lines};
    text_screen->room = MIN(lines + 1, size.height - FRAME_AND_HINTS);
    text_screen->last_first = MAX(lines - text_screen->room, 0);
    text_screen->first = MIN(text_screen->first, text_screen->last_first);
}

static void draw(const struct screen *screen, struct area area)
{
    const struct text_screen *text_screen = (const struct text_screen *)screen;
    struct area box =
        draw_dialog(area, (struct size){text_screen->size.width, text_screen->room + 1},
                    message(text_screen->overlay.title));
    draw_lines(text_screen, area_part(box, 0, 0, text_screen->size.width, text_screen->room),
               text_screen->first);
    draw_hints(area_row(box, text_screen->room), message(text_screen->overlay.hints));
    if (text_screen->first < text_screen->last_first)
        draw_right(box, box.width, text_screen->room, INK_WARN, message("menu.hints.more"));
}

static void release(struct screen *screen)
{
    buf_free(&((struct text_screen *)screen)->text);
}

static void key(struct screen *screen, int key)
{
    struct text_screen *text_screen = (struct text_screen *)screen;
    key = key == PRESS_RIGHT ? PRESS_PAGE_DOWN : key;
    int by = key == PRESS_DOWN                      ? 1
             : key == PRESS_UP                      ? -1
             : key == PRESS_PAGE_DOWN || key == ' ' ? text_screen->room
             : key == PRESS_PAGE_UP                 ? -text_screen->room
                                                    : 0;
    int first = CLAMP(text_screen->first + by, 0, text_screen->last_first);
    bool at_end = first == text_screen->first;
    bool onward = key == PRESS_ENTER || (at_end && (key == PRESS_PAGE_DOWN || key == ' '));
    text_screen->first = first;
    if (onward || (at_end && key == PRESS_PAGE_UP) || key == PRESS_ESCAPE || key == PRESS_LEFT ||
        key == 'q' || (key && key == text_screen->overlay.close_key))
        screen_close(screen);
    if (onward && text_screen->overlay.next)
        text_screen->overlay.next(text_screen->overlay.data);
}

void text_overlay_open(struct app *app, struct text_overlay overlay)
{
    static const struct screen_kind kind = {
        .overlay = true, .arrange = arrange, .draw = draw, .key = key, .release = release};
    ((struct text_screen *)app_push(app, &kind, sizeof(struct text_screen)))->overlay = overlay;
}
