/* terminal.c: the web page as a terminal. It never waits, since the page calls the program. */
#include "platform/terminal.h"

#include "base/mem.h"
#include "base/text.h"
#include "canvas/paint.h"
#include "platform/web/browser.h"

#include <stdlib.h>
#include <string.h>

bool terminal_open(bool stdin_used, struct error *err)
{
    return FAIL(err, NOWHERE, "cli.no-terminal"); /* only the page itself may use the screen */
}

void terminal_close(void)
{
}

void terminal_take(bool mouse, bool control_z)
{
}

struct size terminal_size(void)
{
    return (struct size){browser_columns(), browser_rows()};
}

static void draw_cell(struct cell cell, int x, int width, struct paint paint)
{
    struct eighths boxes[BLOCK_BOXES];
    if (paint_is_block(cell.c)) {
        for (int i = 0, count = paint_block(cell.c, boxes); i < count; i++)
            browser_box(8 * x + boxes[i].x, boxes[i].y, boxes[i].width, boxes[i].height, paint.ink,
                        paint_opacity(cell.c));
    } else if (joint_directions(cell.c)) {
        browser_joint(x, joint_directions(cell.c), paint.ink);
    } else if (cell.c != ' ' || cell.accents[0] || paint.underline) {
        static struct buf text;
        buf_cut(&text, 0);
        text_add_char(&text, cell.c);
        cell_add_accents(cell, &text);
        browser_glyph(x, width, buf_text(&text), paint.ink, paint.bold, paint.underline);
    }
}

/* The grounds come first, since a glyph may reach a little way into the next cell. */
static void draw_row(const struct cell *row, int width, const struct theme *theme)
{
    for (int x = 0, end; x < width; x = end) {
        unsigned ground = paint_of(theme, row[x].style).ground;
        for (end = x + 1; end < width && paint_of(theme, row[end].style).ground == ground;)
            end++;
        if (ground != paint_of(theme, 0).ground)
            browser_box(8 * x, 0, 8 * (end - x), 8, ground, 1);
    }
    for (int x = 0; x < width; x++)
        if (row[x].c)
            draw_cell(paint_cell(row[x], theme), x, x + 1 < width && !row[x + 1].c ? 2 : 1,
                      paint_of(theme, row[x].style));
}

static bool same_row(const struct cell *a, const struct cell *b, int width)
{
    for (int x = 0; x < width; x++)
        if (a[x].c != b[x].c || a[x].style != b[x].style || a[x].outline != b[x].outline ||
            memcmp(a[x].accents, b[x].accents, sizeof a[x].accents) != 0)
            return false;
    return true;
}

void terminal_show(const struct canvas *canvas, const struct theme *theme)
{
    static struct canvas shown;
    static const struct theme *shown_theme;
    struct paint paper = paint_of(theme, 0);
    bool all = browser_frame(paper.ink, paper.ground) || theme != shown_theme ||
               canvas->width != shown.width || canvas->height != shown.height;
    if (all)
        canvas_reset(&shown, canvas->width, canvas->height);
    shown_theme = theme;
    for (int y = 0; y < canvas->height; y++) {
        size_t at = (size_t)y * (size_t)canvas->width;
        if (!all && same_row(canvas->cells + at, shown.cells + at, canvas->width))
            continue;
        browser_row(y);
        draw_row(canvas->cells + at, canvas->width, theme);
        memcpy(shown.cells + at, canvas->cells + at, (size_t)canvas->width * sizeof(struct cell));
    }
    struct buf text = {0};
    canvas_text(canvas, &text);
    browser_frame_end(buf_text(&text));
    buf_free(&text);
}

struct terminal_event terminal_next(double seconds)
{
    static char *pasted;
    int fields[4] = {BROWSER_NOTHING};
    free(pasted);
    pasted = browser_event(fields);
    return (struct terminal_event){fields[0] == BROWSER_KEY      ? TERMINAL_KEY
                                   : fields[0] == BROWSER_MOUSE  ? TERMINAL_MOUSE
                                   : fields[0] == BROWSER_PASTE  ? TERMINAL_PASTE
                                   : fields[0] == BROWSER_REDRAW ? TERMINAL_REDRAW
                                                                 : TERMINAL_NOTHING,
                                   fields[1],
                                   fields[2],
                                   fields[3],
                                   pasted,
                                   pasted ? strlen(pasted) : 0};
}

/* F10 and those after it are left to the browser. */
int browser_key_named(const char *name, bool shift)
{
    static const struct {
        const char *name;
        int plain, shifted;
    } keys[] = {
        {"ArrowLeft", PRESS_LEFT, PRESS_SHIFT_LEFT},
        {"ArrowRight", PRESS_RIGHT, PRESS_SHIFT_RIGHT},
        {"Tab", PRESS_TAB, PRESS_BACK_TAB},
        {"ArrowUp", .plain = PRESS_UP},
        {"ArrowDown", .plain = PRESS_DOWN},
        {"PageUp", .plain = PRESS_PAGE_UP},
        {"PageDown", .plain = PRESS_PAGE_DOWN},
        {"Home", .plain = PRESS_HOME},
        {"End", .plain = PRESS_END},
        {"Enter", .plain = PRESS_ENTER},
        {"Escape", .plain = PRESS_ESCAPE},
        {"Backspace", .plain = PRESS_BACKSPACE},
        {"Delete", .plain = PRESS_DELETE},
    };
    for (int i = 0; i < COUNT(keys); i++)
        if (!strcmp(name, keys[i].name))
            return shift && keys[i].shifted ? keys[i].shifted : keys[i].plain;
    bool function_key = name[0] == 'F' && name[1] >= '1' && name[1] <= '9' && !name[2];
    return function_key ? PRESS_F(name[1] - '0') : PRESS_NONE;
}
