#include "ui/text_overlay.h"

#include "base/messages.h"
#include "base/template_vars.h"
#include "ui/widgets.h"

enum { WIDEST = 96 };

struct reading {
    struct screen screen;
    struct text_overlay overlay;
    int first, last_first, room; /* in lines; the last two as of the last frame */
};

static void draw(struct screen *screen, struct area area)
{
    struct reading *reading = (struct reading *)screen;
    struct buf plain = {0}, text = {0};
    reading->overlay.write(reading->overlay.data, &plain);
    while (plain.length && plain.data[plain.length - 1] == '\n')
        buf_cut(&plain, plain.length - 1);
    template_fill(&(struct template_vars){0}, buf_text(&plain), true, &text);
    int width = MIN(area.width - 4, WIDEST), lines = text_wrap(buf_text(&text), width, NULL, 0);
    struct area box =
        draw_dialog(area, (struct size){width, lines + 2}, message(reading->overlay.title));
    reading->room = box.height - 1;
    reading->last_first = MAX(lines - reading->room, 0);
    reading->first = MIN(reading->first, reading->last_first);
    draw_wrapped(area_part(box, 0, 0, width, reading->room), reading->first, INK_PLAIN,
                 buf_text(&text));
    draw_hints(area_row(box, reading->room), message(reading->overlay.hints));
    if (reading->first < reading->last_first)
        draw_right(box, box.width, reading->room, INK_WARN, message("menu.hints.more"));
    buf_free(&plain);
    buf_free(&text);
}

static void key(struct screen *screen, int key)
{
    struct reading *reading = (struct reading *)screen;
    key = key == PRESS_RIGHT ? PRESS_PAGE_DOWN : key;
    int by = key == PRESS_DOWN                      ? 1
             : key == PRESS_UP                      ? -1
             : key == PRESS_PAGE_DOWN || key == ' ' ? reading->room
             : key == PRESS_PAGE_UP                 ? -reading->room
                                                    : 0;
    int first = CLAMP(reading->first + by, 0, reading->last_first);
    bool stuck = first == reading->first;
    bool onward = key == PRESS_ENTER || (stuck && (key == PRESS_PAGE_DOWN || key == ' '));
    reading->first = first;
    if (onward || (stuck && key == PRESS_PAGE_UP) || key == PRESS_ESCAPE || key == PRESS_LEFT ||
        key == 'q')
        screen_close(screen);
    if (onward && reading->overlay.next)
        reading->overlay.next(reading->overlay.data);
}

void text_overlay_open(struct app *app, struct text_overlay overlay)
{
    static const struct screen_kind kind = {.overlay = true, .draw = draw, .key = key};
    ((struct reading *)app_push(app, &kind, sizeof(struct reading)))->overlay = overlay;
}
