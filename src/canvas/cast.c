#include "canvas/cast.h"

#include "base/mem.h"
#include "base/text.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define CSI "\x1b["

static void add_line(struct cast *cast, json_t *value)
{
    char *text = json_dumps(value, JSON_REAL_PRECISION(9));
    buf_printf(cast->out, "%s\n", text ? text : "");
    free(text);
    json_decref(value);
}

static void add_event(struct cast *cast, double seconds, const char *kind, const char *data)
{
    add_line(cast, json_pack("[fss]", seconds, kind, data));
}

struct cast cast_open(struct size size, const struct theme *theme, const char *title,
                      struct buf *out)
{
    struct cast cast = {theme, out, size, xcalloc((size_t)size.height, sizeof(struct buf))};
    add_line(&cast, json_pack("{si si si ss s{ss}}", "version", 2, "width", size.width, "height",
                              size.height, "title", title, "env", "TERM", "xterm-256color"));
    add_event(&cast, 0, "o", CSI "?25l" CSI "2J");
    return cast;
}

static void add_look(struct buf *out, struct look look)
{
    buf_printf(out, CSI "0%s%s%s%s", look.bold ? ";1" : "", look.dim ? ";2" : "",
               look.underline ? ";4" : "", look.reverse ? ";7" : "");
    if (look.ink != OWN_COLOUR)
        buf_printf(out, ";38;5;%d", look.ink);
    if (look.ground != OWN_COLOUR)
        buf_printf(out, ";48;5;%d", look.ground);
    buf_add(out, "m");
}

static void add_row(const struct cast *cast, const struct canvas *canvas, int y, struct buf *out)
{
    const struct cell *row = canvas->cells + (size_t)y * (size_t)canvas->width;
    buf_printf(out, CSI "%dH", y + 1);
    for (int x = 0; x < canvas->width; x++) {
        if (!x || row[x].style != row[x - 1].style)
            add_look(out, theme_look(cast->theme, row[x].style, 256));
        if (row[x].c)
            text_add_char(out, cell_shown(row[x], !cast->theme->colourless));
        cell_add_accents(row[x], out);
    }
}

void cast_frame(struct cast *cast, double seconds, const struct canvas *canvas, const char *marker)
{
    struct buf changes = {0};
    for (int y = 0; y < MIN(canvas->height, cast->size.height); y++) {
        struct buf row = {0};
        add_row(cast, canvas, y, &row);
        if (strcmp(buf_text(&row), buf_text(&cast->rows[y])) != 0)
            buf_add(&changes, buf_text(&row));
        buf_free(&cast->rows[y]);
        cast->rows[y] = row;
    }
    if (marker)
        add_event(cast, seconds, "m", marker);
    add_event(cast, seconds, "o", buf_text(&changes));
    buf_free(&changes);
}

void cast_close(struct cast *cast, double seconds)
{
    add_event(cast, seconds, "o", FORMAT(CSI "0m" CSI "%dH" CSI "?25h\r\n", cast->size.height));
    for (int y = 0; y < cast->size.height; y++)
        buf_free(&cast->rows[y]);
    free(cast->rows);
}
