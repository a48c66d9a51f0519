#include "ui/viewer/reload/consent_dialog.h"

#include "own/engine.h"
#include "ui/widgets.h"

enum { WIDEST = 100, LINES_BELOW = 4 };

struct consent_dialog {
    struct screen screen;
    const struct lesson_program *program;
    struct buf source; /* as it is safe to show */
    void (*answered)(void *data, bool yes);
    void *data;
    bool yes;
    struct buf question;
    struct size size;
    int question_lines, source_lines, room, first; /* `room` is for the source */
};

static void arrange(struct screen *screen, struct size window)
{
    struct consent_dialog *dialog = (struct consent_dialog *)screen;
    int width = MIN(window.width - 6, WIDEST);
    buf_cut(&dialog->question, 0);
    program_write_question(dialog->program, &dialog->question);
    dialog->question_lines = text_wrap(dialog->question.data, width, NULL, 0);
    dialog->source_lines =
        draw_verbatim((struct area){.width = width}, 0, INK_PLAIN, buf_text(&dialog->source));
    int others = dialog->question_lines + 1 + LINES_BELOW;
    dialog->room = CLAMP(dialog->source_lines, 1, window.height - 4 - others);
    dialog->first = CLAMP(dialog->first, 0, dialog->source_lines - dialog->room);
    dialog->size = (struct size){width, others + dialog->room};
}

static void scroll(struct screen *screen, uint64_t unused, int by)
{
    ((struct consent_dialog *)screen)->first += by;
}

static void draw(const struct screen *screen, struct area area)
{
    const struct consent_dialog *dialog = (const struct consent_dialog *)screen;
    struct area box = draw_dialog(area, dialog->size, message("programs.consent.title"));
    int top = dialog->question_lines, bottom = box.height - LINES_BELOW,
        hidden = dialog->source_lines - dialog->room - dialog->first;
    draw_wrapped(area_part(box, 0, 0, box.width, top), 0, INK_WARN, dialog->question.data);
    draw_across(box, 0, box.width - 1, top, INK_DIM);
    draw_verbatim(area_part(box, 0, top + 1, box.width, bottom - top - 1), dialog->first, INK_PLAIN,
                  buf_text(&dialog->source));
    draw_across(box, 0, box.width - 1, bottom, INK_DIM);
    if (hidden > 0)
        draw_right(box, box.width - 1, bottom, INK_DIM,
                   SAID("programs.consent.more", "count", NUM(hidden)));
    zone_add(screen, area, (struct zone){.wheel = scroll});
    for (int yes = 0; yes < 2; yes++) {
        struct area row = area_row(box, bottom + 1 + yes);
        draw_text(row, 0, 0, INK_NOW, yes == dialog->yes ? GLYPH_HERE : "");
        draw_text(row, 2, 0, INK_PLAIN,
                  message(yes ? "programs.consent.yes" : "programs.consent.no"));
        draw_flags(row, yes == dialog->yes ? ON_NOW : 0);
        /* A double click in the menu must not go on to give consent. */
        zone_add_key(screen, row, !yes ? 'n' : dialog->yes ? 'y' : PRESS_DOWN);
    }
    draw_hints(area_row(box, box.height - 1), message("programs.consent.hints"));
}

static void key(struct screen *screen, int key)
{
    struct consent_dialog *dialog = (struct consent_dialog *)screen;
    if (key == PRESS_UP || key == PRESS_DOWN)
        dialog->yes = key == PRESS_DOWN;
    if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        dialog->first += key == PRESS_PAGE_UP ? -dialog->room : dialog->room;
    if (key != 'y' && key != 'n' && key != 'q' && key != PRESS_ENTER && key != PRESS_ESCAPE)
        return;
    screen_close(screen);
    dialog->answered(dialog->data, key == 'y' || (key == PRESS_ENTER && dialog->yes));
}

static void release(struct screen *screen)
{
    struct consent_dialog *dialog = (struct consent_dialog *)screen;
    buf_free(&dialog->source);
    buf_free(&dialog->question);
}

/* A lone \r ends a line for a compiler, so it must not seem to carry on a comment here. */
static void write_source(const struct buf *source, struct buf *out)
{
    struct buf bytes = {0};
    for (const char *at = buf_text(source), *end = at + source->length; at < end; at++)
        buf_add_bytes(&bytes, *at == '\r' && at[1] != '\n' ? "\n" : at, 1);
    own_write_output(&bytes, out);
    buf_free(&bytes);
}

void consent_dialog_open(struct app *app, const struct lesson_program *program,
                         void (*answered)(void *data, bool yes), void *data)
{
    static const struct screen_kind kind = {
        .overlay = true, .arrange = arrange, .draw = draw, .key = key, .release = release};
    struct consent_dialog *dialog = app_push(app, &kind, sizeof *dialog);
    dialog->program = program;
    write_source(&program->source, &dialog->source);
    dialog->answered = answered;
    dialog->data = data;
}
