#include "shapes/map.h"

#include <math.h>

enum { GAP = 2, SAMPLES = 6 /* map cells that are looked at along each side of a block */ };

/* The largest size that a map asks for, at each scale. */
static const struct size frames[SCALES] = {{44, 11}, {76, 15}, {100, 25}, {136, 34}};

struct pin *map_pin(struct map *map, int row, int column, enum wave wave)
{
    struct pin *pin = *map->last = arena_alloc(map->arena, 1, sizeof *pin);
    *pin = (struct pin){row, column, wave, NULL, NULL};
    map->last = &pin->next;
    if (wave == WAVE_NOW) {
        map->focus_row = row;
        map->focus_column = column;
    }
    return pin;
}

static struct size whole_size(const struct map *map, struct size cell)
{
    return (struct size){map->columns * cell.width, map->rows * cell.height};
}

static bool fits(struct size size, struct size room)
{
    return size.width <= room.width && size.height <= room.height;
}

/* The largest cell size at which the whole map fits, or else the smallest size. */
static struct size cell_size(const struct map *map, struct size room, int scale)
{
    static const struct size sizes[SCALES] = {{2, 1}, {3, 1}, {5, 2}, {7, 3}};
    scale = map->narrow ? 0 : scale;
    while (scale && !fits(whole_size(map, sizes[scale]), room))
        scale--;
    return sizes[scale];
}

static struct size measure(const void *data, int scale)
{
    struct size frame = frames[scale], size = whole_size(data, cell_size(data, frame, scale));
    return fits(size, frame) ? size : frame;
}

static struct plot describe(const struct map *map, int row, int column, enum wave least)
{
    struct plot plot = {0};
    map->describe(map, row, column, &plot);
    plot.ripple.wave = MAX(plot.ripple.wave, least);
    return plot;
}

static style_t style_of(const struct map *map, const struct plot *plot)
{
    style_t style = wave_style(map->scene, plot->ripple);
    bool plain = plot->style && plot->ripple.wave < WAVE_TRAIL;
    return plain ? (style & GROUND_MASK) | plot->style : style;
}

static void draw_plot(const struct map *map, struct area area, const struct plot *plot)
{
    enum wave wave = plot->ripple.wave;
    style_t style = style_of(map, plot);
    const char *glyph = wave_glyph(map->scene, wave);
    const char *g =
        FORMAT(plot->ripple.g == floor(plot->ripple.g) ? "%.0f" : "%.1f", plot->ripple.g);
    bool numbered = plot->ripple.has_g && (area.width > 2 || map->narrow) &&
                    text_width(g) < area.width + map->narrow;
    draw_fill(area, style, wave == WAVE_WALL && !*plot->text ? U'█' : ' ');
    if (wave == WAVE_WALL && !*plot->text)
        return;
    if (area.height > 1) {
        draw_centred(area, (area.height - 1) / 2, style, *plot->text ? plot->text : glyph);
        draw_centred(area, area.height - 1, style, numbered ? g : "");
    } else if (*plot->text || !numbered) {
        const char *text = *plot->text ? plot->text : glyph;
        draw_text(area, (area.width - text_width(text) + (area.width > 2)) / 2, 0, style, text);
    } else if (wave != WAVE_CLOSED && text_width(g) < area.width) {
        /* The glyph is kept if it fits, so that colour is not the only sign of the state. */
        draw_text(area, 0, 0, style, FORMAT("%s%s", glyph, g));
    } else {
        draw_text(area, area.width > 2, 0, style | (wave == WAVE_OPEN ? UNDERLINE : 0), g);
    }
}

static void draw_zoomed_in(const struct map *map, struct area area, struct size cell)
{
    int rows = MIN(map->rows, area.height / cell.height);
    int columns = MIN(map->columns, area.width / cell.width);
    int top = scroll_to(map->focus_row, map->rows, rows);
    int left = scroll_to(map->focus_column, map->columns, columns);
    struct size size = {columns * cell.width, rows * cell.height};
    area = area_part(area, (area.width - size.width) / 2, (area.height - size.height) / 2,
                     size.width, size.height);
    for (int i = 0; i < rows * columns; i++) {
        int y = i / columns, x = i % columns;
        struct plot plot = describe(map, top + y, left + x, WAVE_BLANK);
        draw_plot(map, area_part(area, x * cell.width, y * cell.height, cell.width, cell.height),
                  &plot);
    }
    for (const struct pin *pin = map->first; pin; pin = pin->next) {
        int y = pin->row - top, x = pin->column - left;
        if (y < 0 || y >= rows || x < 0 || x >= columns)
            continue;
        struct plot plot = describe(map, pin->row, pin->column, pin->wave);
        if (pin->text)
            SET_TEXT(plot.text, "%s", pin->text);
        draw_plot(map, area_part(area, x * cell.width, y * cell.height, cell.width, cell.height),
                  &plot);
    }
}

/* Draws a block of cells as one character: its highest `wave`, or else how much of it is wall. */
static void draw_block(const struct map *map, struct area area, int x, int y, int zoom)
{
    struct ripple best = {WAVE_WALL, false, false, 0};
    int stride = ((zoom + SAMPLES - 1) / SAMPLES) | 1, walls = 0, all = 0;
    for (int row = 2 * y * zoom; row < MIN(2 * (y + 1) * zoom, map->rows); row += stride)
        for (int column = x * zoom; column < MIN((x + 1) * zoom, map->columns); column += stride) {
            struct ripple ripple = describe(map, row, column, WAVE_BLANK).ripple;
            all++;
            walls += ripple.wave == WAVE_WALL;
            if (ripple.wave > best.wave)
                best = ripple;
        }
    const char *glyph = wave_glyph(map->scene, best.wave);
    if (best.wave == WAVE_WALL && 2 * walls < all)
        glyph = 8 * walls < all ? " " : "▒";
    draw_text(area, x, y, wave_style(map->scene, best), glyph);
}

/* The least zoom that fits. One character stands for `zoom` columns and twice as many rows. */
static int zoom_for(const struct map *map, int width, int height)
{
    return MAX((map->columns + width - 1) / width, (map->rows + 2 * height - 1) / (2 * height));
}

static void draw_zoomed_out(const struct map *map, struct area area, int zoom)
{
    for (int y = 0; y * 2 * zoom < map->rows; y++)
        for (int x = 0; x * zoom < map->columns; x++)
            draw_block(map, area, x, y, zoom);
    for (const struct pin *pin = map->first; pin; pin = pin->next) {
        struct plot plot = describe(map, pin->row, pin->column, pin->wave);
        draw_text(area, pin->column / zoom, pin->row / (2 * zoom), style_of(map, &plot),
                  plot.landmark ? plot.text : wave_glyph(map->scene, plot.ripple.wave));
    }
}

static void draw(const void *data, struct area area, int scale)
{
    const struct map *map = data;
    struct size room = {area.width, area.height}, cell = cell_size(map, room, scale);
    struct size whole = whole_size(map, cell);
    /* While most of the map is in view, it only scrolls, and has no overview beside it. */
    bool mostly = 2 * whole.width <= 3 * room.width && 2 * whole.height <= 3 * room.height;
    if (mostly || area.width < 20 || area.height < 4) {
        draw_zoomed_in(map, area, cell);
        return;
    }
    int zoom = zoom_for(map, area.width * 3 / 5 - 2, area.height - 2);
    struct size inset = {(map->columns + zoom - 1) / zoom + 2,
                         (map->rows + 2 * zoom - 1) / (2 * zoom) + 2};
    struct area box = area_part(area, area.width - inset.width, 0, inset.width, inset.height);
    draw_zoomed_in(map, area_part(area, 0, 0, area.width - inset.width - GAP, area.height), cell);
    draw_box(box, INK_DIM);
    draw_text(box, 1, 0, INK_DIM, FORMAT("1:%d", 2 * zoom));
    draw_zoomed_out(map, area_part(box, 1, 1, inset.width - 2, inset.height - 2), zoom);
}

struct map *picture_map(struct picture *picture, const struct scene *scene, int rows, int columns)
{
    struct map *map =
        picture_add(picture, (struct shape){.measure = measure, .draw = draw}, sizeof *map);
    *map = (struct map){.scene = scene,
                        .rows = rows,
                        .columns = columns,
                        .last = &map->first,
                        .arena = picture->arena};
    picture->elastic = !fits(whole_size(map, (struct size){2, 1}), frames[0]);
    return map;
}
