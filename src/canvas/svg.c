#include "canvas/svg.h"

#include "base/mem.h"
#include "base/text.h"
#include "canvas/paint.h"

#include <stdlib.h>
#include <string.h>

enum { WIDE = 10, HIGH = 20, BASELINE = 15, MARGIN = 8 }; /* a cell, in pixels */

struct picture {
    const struct canvas *canvas;
    const struct theme *theme;
    struct buf *out;
};

static void add_char(struct buf *out, uint32_t c)
{
    if (c == '<' || c == '>' || c == '&' || c == '"')
        buf_add(out, c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : "&quot;");
    else /* XML cannot hold these, even escaped */
        text_add_char(out, text_is_control(c) ? TEXT_INVALID : c);
}

void markup_add(struct buf *out, const char *text)
{
    for (uint32_t c; (c = text_next(&text));)
        add_char(out, c == '\n' ? ' ' : c);
}

static struct cell cell_at(const struct picture *picture, int x, int y)
{
    return paint_cell(picture->canvas->cells[y * picture->canvas->width + x], picture->theme);
}

static struct paint paint_at(const struct picture *picture, int x, int y)
{
    return paint_of(picture->theme, cell_at(picture, x, y).style);
}

/* Adds a rectangle, whose position and size are in eighths of a cell. */
static void add_box(struct buf *path, int x, int y, int width, int height)
{
    buf_printf(path, "M%g %gh%gv%gh-%gz", x * WIDE / 8.0, y * HIGH / 8.0, width * WIDE / 8.0,
               height * HIGH / 8.0, width * WIDE / 8.0);
}

static void add_blocks(struct buf *path, uint32_t c, int x, int y, int count)
{
    struct eighths boxes[BLOCK_BOXES];
    int parts = paint_block(c, boxes);
    if (boxes[0].width == 8) /* the row of them is one rectangle */
        add_box(path, 8 * x, 8 * y + boxes[0].y, 8 * count, boxes[0].height);
    for (; boxes[0].width < 8 && count--; x++)
        for (int i = 0; i < parts; i++)
            add_box(path, 8 * x + boxes[i].x, 8 * y + boxes[i].y, boxes[i].width, boxes[i].height);
}

/* Shapes of one colour and shade go in one path. */
struct layers {
    struct layer {
        char attributes[FORMAT_SIZE];
        struct buf path;
    } * at;
    size_t count, room;
};

static struct buf *layer(struct layers *layers, const char *attributes)
{
    for (size_t i = 0; i < layers->count; i++)
        if (!strcmp(layers->at[i].attributes, attributes))
            return &layers->at[i].path;
    RESERVE(layers->at, layers->room, layers->count + 1);
    struct layer *added = &layers->at[layers->count++];
    *added = (struct layer){0};
    format_into(added->attributes, "%s", attributes);
    return &added->path;
}

static void add_layers(struct layers *layers, const char *attributes, struct buf *out)
{
    if (!layers->count)
        return;
    buf_printf(out, "<g %s>\n", attributes);
    for (size_t i = 0; i < layers->count; i++) {
        buf_printf(out, "<path %s d=\"%s\"/>\n", layers->at[i].attributes,
                   buf_text(&layers->at[i].path));
        buf_free(&layers->at[i].path);
    }
    buf_add(out, "</g>\n");
    free(layers->at);
}

static void add_grounds(const struct picture *picture)
{
    struct layers layers = {0};
    for (int y = 0; y < picture->canvas->height; y++)
        for (int x = 0, end; x < picture->canvas->width; x = end) {
            unsigned ground = paint_at(picture, x, y).ground;
            for (end = x + 1;
                 end < picture->canvas->width && paint_at(picture, end, y).ground == ground;)
                end++;
            if (ground != paint_of(picture->theme, 0).ground)
                add_box(layer(&layers, FORMAT("fill=\"#%06x\"", ground)), 8 * x, 8 * y,
                        8 * (end - x), 8);
        }
    add_layers(&layers, "shape-rendering=\"crispEdges\"", picture->out);
}

/* How many cells from here on, across or down, are just like this one. */
static int repeats(const struct picture *picture, int x, int y, int dx, int dy)
{
    struct cell first = cell_at(picture, x, y);
    int count = 0;
    for (; x < picture->canvas->width && y < picture->canvas->height; x += dx, y += dy, count++)
        if (cell_at(picture, x, y).c != first.c || cell_at(picture, x, y).style != first.style)
            break;
    return count;
}

static void add_joint(struct buf *path, unsigned lines, int x, int y, int across, int down)
{
    int left = x * WIDE + (lines & WEST ? 0 : WIDE / 2),
        top = y * HIGH + (lines & NORTH ? 0 : HIGH / 2);
    if (lines & (EAST | WEST))
        buf_printf(path, "M%d %dH%d", left, y * HIGH + HIGH / 2,
                   (x + across) * WIDE - (lines & EAST ? 0 : WIDE / 2));
    if (lines & (NORTH | SOUTH))
        buf_printf(path, "M%d %dV%d", x * WIDE + WIDE / 2, top,
                   (y + down) * HIGH - (lines & SOUTH ? 0 : HIGH / 2));
}

static void add_shapes(const struct picture *picture)
{
    struct layers blocks = {0}, strokes = {0};
    for (int y = 0; y < picture->canvas->height; y++)
        for (int x = 0, count; x < picture->canvas->width; x += count) {
            uint32_t c = cell_at(picture, x, y).c;
            unsigned ink = paint_at(picture, x, y).ink, lines = joint_directions(c);
            const char *shade =
                paint_opacity(c) < 1 ? FORMAT(" opacity=\"%g\"", paint_opacity(c)) : "";
            count = paint_is_block(c) || c == U'─' ? repeats(picture, x, y, 1, 0) : 1;
            bool drawn = c == U'│' && y && repeats(picture, x, y - 1, 0, 1) > 1;
            if (paint_is_block(c))
                add_blocks(layer(&blocks, FORMAT("fill=\"#%06x\"%s", ink, shade)), c, x, y, count);
            else if (lines && !drawn)
                add_joint(layer(&strokes, FORMAT("stroke=\"#%06x\"%s", ink,
                                                 lines & HEAVY ? " stroke-width=\"3\"" : "")),
                          lines, x, y, count, c == U'│' ? repeats(picture, x, y, 0, 1) : 1);
        }
    add_layers(&blocks, "shape-rendering=\"crispEdges\"", picture->out);
    add_layers(&strokes, "fill=\"none\" stroke-width=\"1.4\" stroke-linecap=\"square\"",
               picture->out);
}

enum script { NO_TEXT, PLAIN_TEXT, WIDE_TEXT, SYMBOL };

static enum script script_at(const struct picture *picture, int x, int y)
{
    uint32_t c = x < picture->canvas->width ? cell_at(picture, x, y).c : ' ';
    if (!c || c == ' ' || paint_is_block(c) || joint_directions(c))
        return NO_TEXT;
    if (c < 0x80 && !cell_at(picture, x, y).accents[0])
        return PLAIN_TEXT;
    return x + 1 < picture->canvas->width && !cell_at(picture, x + 1, y).c ? WIDE_TEXT : SYMBOL;
}

/* A run of text has one style and one script. A single space between words does not end it. */
static int run_end(const struct picture *picture, int x, int y)
{
    enum script script = script_at(picture, x, y);
    int width = script == WIDE_TEXT ? 2 : 1, end = x + width;
    while (script != SYMBOL && end < picture->canvas->width) {
        int next = end + (script == PLAIN_TEXT && cell_at(picture, end, y).c == ' ');
        if (script_at(picture, next, y) != script ||
            cell_at(picture, next, y).style != cell_at(picture, x, y).style)
            break;
        end = next + width;
    }
    return end;
}

static void add_run(const struct picture *picture, int x, int end, int y)
{
    struct buf *out = picture->out;
    struct paint paint = paint_at(picture, x, y);
    bool wide = script_at(picture, x, y) == WIDE_TEXT;
    buf_printf(out, "<text y=\"%d\" x=\"", y * HIGH + BASELINE);
    for (int at = x; wide && at < end; at += 2)
        buf_printf(out, at > x ? " %d" : "%d", (at + 1) * WIDE);
    if (wide)
        buf_add(out, "\" font-size=\"18");
    else
        buf_printf(out, "%d", (x + end) * WIDE / 2);
    if (!wide && end - x > 1)
        buf_printf(out, "\" textLength=\"%d", (end - x) * WIDE);
    if (paint.ink != paint_of(picture->theme, 0).ink)
        buf_printf(out, "\" fill=\"#%06x", paint.ink);
    buf_printf(out, "\"%s%s>", paint.bold ? " font-weight=\"bold\"" : "",
               paint.underline ? " text-decoration=\"underline\"" : "");
    for (; x < end; x += 1 + wide) {
        add_char(out, cell_at(picture, x, y).c);
        cell_add_accents(cell_at(picture, x, y), out);
    }
    buf_add(out, "</text>");
}

static void add_text(const struct picture *picture)
{
    for (int y = 0; y < picture->canvas->height; y++) {
        size_t before = picture->out->length;
        for (int x = 0, end; x < picture->canvas->width; x = end) {
            end = script_at(picture, x, y) ? run_end(picture, x, y) : x + 1;
            if (script_at(picture, x, y))
                add_run(picture, x, end, y);
        }
        buf_add(picture->out, picture->out->length > before ? "\n" : "");
    }
}

static void add_cells(const struct picture *picture)
{
    add_grounds(picture);
    add_shapes(picture);
    add_text(picture);
    buf_add(picture->out, "</svg>\n");
}

void canvas_svg_inline(const struct canvas *canvas, const struct theme *theme, struct buf *out)
{
    buf_printf(out, "<svg viewBox=\"0 0 %d %d\">\n", canvas->width * WIDE, canvas->height * HIGH);
    add_cells(&(struct picture){canvas, theme, out});
}

void canvas_svg(const struct canvas *canvas, const struct theme *theme, struct buf *out)
{
    struct paint plain = paint_of(theme, 0);
    int width = canvas->width * WIDE + 2 * MARGIN, height = canvas->height * HIGH + 2 * MARGIN;
    buf_printf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
        "viewBox=\"-%d -%d %d %d\" xml:lang=\"zh-Hans\" fill=\"#%06x\" text-anchor=\"middle\" "
        "font-size=\"16.6\" font-family=\"'DejaVu Sans Mono',Menlo,Consolas,"
        "'Noto Sans CJK SC','PingFang SC','Microsoft YaHei',monospace\">\n",
        width, height, MARGIN, MARGIN, width, height, plain.ink);
    buf_printf(out,
               "<rect x=\"-%d\" y=\"-%d\" width=\"%d\" height=\"%d\" rx=\"6\" fill=\"#%06x\"/>\n",
               MARGIN, MARGIN, width, height, plain.ground);
    add_cells(&(struct picture){canvas, theme, out});
}
