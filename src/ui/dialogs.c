#include "ui/dialogs.h"

#include "base/messages.h"
#include "ui/widgets.h"

#include <stdlib.h>

enum { LONGEST_LINE = 400, PROMPT_WIDTH = 52 };

struct list {
    struct screen screen;
    struct chooser chooser;
};

static void get_row(const struct chooser *chooser, int index, struct buf *left, struct buf *right)
{
    buf_cut(left, 0);
    buf_cut(right, 0);
    chooser->row(chooser->data, index, left, right);
}

static void click_row(struct screen *screen, uint64_t index)
{
    ((struct list *)screen)->chooser.at = (int)index;
    screen->kind->key(screen, PRESS_ENTER);
}

static void draw_list(const struct screen *screen, struct area area)
{
    const struct chooser *chooser = &((const struct list *)screen)->chooser;
    struct buf left = {0}, right = {0};
    int left_width = 0, right_width = 30;
    for (int i = 0; i < chooser->count; i++) {
        get_row(chooser, i, &left, &right);
        left_width = MAX(left_width, text_width(buf_text(&left)));
        right_width = MAX(right_width, text_width(buf_text(&right)));
    }
    int width = MIN(MAX(left_width + right_width + 4, chooser->footer_width), area.width - 4);
    int footer =
        chooser->footer ? chooser->footer(chooser->data, (struct area){.width = width}) : 0;
    struct area box = draw_dialog(area, (struct size){width, chooser->count + footer + 1},
                                  message(chooser->title));
    int room = box.height - 1, first = scroll_to(chooser->at, chooser->count, room);
    if (chooser->footer && room > chooser->count + 1)
        chooser->footer(chooser->data,
                        area_part(box, 0, chooser->count, box.width, room - chooser->count));
    for (int i = first; i < MIN(chooser->count, first + room); i++) {
        struct area row = area_row(box, i - first);
        get_row(chooser, i, &left, &right);
        draw_text(row, 0, 0, INK_NOW, i == chooser->at ? GLYPH_HERE : "");
        draw_text(row, 2, 0, INK_TITLE | BOLD, buf_text(&left));
        draw_fitted(row, left_width + 4, 0, row.width - left_width - 4, INK_PLAIN,
                    buf_text(&right));
        draw_flags(row, i == chooser->at ? ON_NOW : 0);
        zone_add(screen, row, (struct zone){.click = click_row, .value = (uint64_t)i});
    }
    draw_hints(area_row(box, room), message(chooser->hints ? chooser->hints : "ui.hints.list"));
    if (chooser->count > room)
        draw_right(box, box.width, room, INK_DIM, FORMAT("%d/%d", chooser->at + 1, chooser->count));
    buf_free(&left);
    buf_free(&right);
}

static void list_key(struct screen *screen, int key)
{
    struct chooser *chooser = &((struct list *)screen)->chooser;
    if (key_moves_row(key, &chooser->at, chooser->count))
        return;
    bool last = key && key == chooser->last_row_key;
    bool chosen = last || key == PRESS_ENTER || key == PRESS_RIGHT;
    if (last)
        chooser->at = chooser->count - 1;
    if (chosen || key == PRESS_ESCAPE || key == PRESS_LEFT || key == 'q' || key == '?' ||
        key == PRESS_F1)
        screen_close(screen);
    if (chosen && chooser->count)
        chooser->chosen(chooser->data, chooser->at);
    else if (screen->closed && chooser->cancelled)
        chooser->cancelled(chooser->data);
}

void dialog_choose(struct app *app, struct chooser chooser)
{
    static const struct screen_kind kind = {.overlay = true, .draw = draw_list, .key = list_key};
    ((struct list *)app_push(app, &kind, sizeof(struct list)))->chooser = chooser;
}

bool edit_line(struct buf *text, int key)
{
    if (key == PRESS_BACKSPACE) {
        buf_cut(text, text->length ? text_valid_length(text->data, text->length - 1) : 0);
        return true;
    }
    if (key >= PRESS_LEFT || text_is_control((uint32_t)key))
        return false;
    if (text->length < LONGEST_LINE)
        text_add_char(text, text_fold((uint32_t)key));
    return true;
}

struct line {
    struct screen screen;
    struct prompt prompt;
    char *title;
    struct buf text;
    bool untouched;
    struct error err;
};

static void draw_line(const struct screen *screen, struct area area)
{
    const struct line *line = (const struct line *)screen;
    int lines = text_wrap(line->err.text, PROMPT_WIDTH, NULL, 0);
    struct area box = draw_dialog(area, (struct size){PROMPT_WIDTH, 2 + lines}, line->title);
    int x = MIN(0, box.width - 1 - text_width(buf_text(&line->text)));
    draw_text(
        box, draw_text(box, x, 0, line->untouched ? BOLD | UNDERLINE : BOLD, buf_text(&line->text)),
        0, REVERSE, " ");
    draw_wrapped(area_part(box, 0, 1, box.width, lines), 0, INK_CUT, line->err.text);
    draw_hints(area_row(box, box.height - 1), message("ui.hints.prompt"));
}

static void line_key(struct screen *screen, int key)
{
    struct line *line = (struct line *)screen;
    if (line->untouched && key < PRESS_LEFT && !text_is_control((uint32_t)key))
        buf_cut(&line->text, 0);
    line->untouched = false;
    if (edit_line(&line->text, key))
        return;
    if (key == PRESS_ESCAPE && line->prompt.cancelled)
        line->prompt.cancelled(line->prompt.data);
    if (key == PRESS_ESCAPE ||
        (key == PRESS_ENTER &&
         line->prompt.entered(line->prompt.data, buf_text(&line->text), &line->err)))
        screen_close(screen);
}

static void release_line(struct screen *screen)
{
    free(((struct line *)screen)->title);
    buf_free(&((struct line *)screen)->text);
}

void dialog_prompt(struct app *app, struct prompt prompt)
{
    static const struct screen_kind kind = {.overlay = true,
                                            .takes_text = true,
                                            .draw = draw_line,
                                            .key = line_key,
                                            .release = release_line};
    struct line *line = app_push(app, &kind, sizeof *line);
    line->prompt = prompt;
    line->title = xstrdup(prompt.title);
    line->untouched = prompt.initial;
    buf_add(&line->text, prompt.initial ? prompt.initial : "");
}
