#include "canvas/cast.h"

#include "base/mem.h"
#include "canvas/escapes.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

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

void cast_frame(struct cast *cast, double seconds, const struct canvas *canvas, const char *marker)
{
    struct buf changes = {0};
    for (int y = 0; y < MIN(canvas->height, cast->size.height); y++) {
        struct buf row = {0};
        escapes_row(canvas, cast->theme, y, &row);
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
