#include "ui/text_overlay.h"

#include "base/messages.h"
#include "base/template_vars.h"
#include "ui/widgets.h"

enum { WIDEST = 96 };

struct reading {
    struct screen screen;
    struct text_overlay overlay;
    int first; /* the first line in view */

    /* arrange() sets these. */
    struct buf text;
    struct size size;     /* of the whole text */
    int room, last_first; /* the lines in view, and the most that `first` may be */
};

static void arrange(struct screen *screen, struct size size)
{
    enum { FRAME_AND_HINTS = 3 };
    struct reading *reading = (struct reading *)screen;
    struct buf plain = {0};
    reading->overlay.write(reading->overlay.data, &plain);
    while (plain.length && plain.data[plain.length - 1] == '\n')
        buf_cut(&plain, plain.length - 1);
    buf_cut(&reading->text, 0);
    template_fill(&(struct template_vars){0}, buf_text(&plain), true, &reading->text);
    buf_free(&plain);
    int width = MIN(size.width - 4, WIDEST),
        lines = text_wrap(buf_text(&reading->text), width, NULL, 0);
    reading->size = (struct size){width, lines};
    reading->room = MIN(lines + 1, size.height - FRAME_AND_HINTS);
    reading->last_first = MAX(lines - reading->room, 0);
    reading->first = MIN(reading->first, reading->last_first);
}

static void draw(const struct screen *screen, struct area area)
{
    const struct reading *reading = (const struct reading *)screen;
    struct area box = draw_dialog(area, (struct size){reading->size.width, reading->room + 1},
                                  message(reading->overlay.title));
    draw_wrapped(area_part(box, 0, 0, reading->size.width, reading->room), reading->first,
                 INK_PLAIN, buf_text(&reading->text));
    draw_hints(area_row(box, reading->room), message(reading->overlay.hints));
    if (reading->first < reading->last_first)
        draw_right(box, box.width, reading->room, INK_WARN, message("menu.hints.more"));
}

static void release(struct screen *screen)
{
    buf_free(&((struct reading *)screen)->text);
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
    static const struct screen_kind kind = {
        .overlay = true, .arrange = arrange, .draw = draw, .key = key, .release = release};
    ((struct reading *)app_push(app, &kind, sizeof(struct reading)))->overlay = overlay;
}
