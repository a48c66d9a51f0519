/* overview.c: draws a whole map in pixels. A pixel is the upper or the lower half of a character,
 * so it is about square, and it stands for one cell of the map or for a block of them. */
#include "shapes/map/private.h"

#include <math.h>
#include <stdlib.h>

enum { SAMPLES = 3 }; /* the most cells that are looked at along each side of a pixel's block */
enum { LATTICE_SAMPLES = 4 }; /* the same for a lattice */
enum { BAND_PIXELS = 4 };     /* neighbouring layers share a colour, in bands this wide */

struct pixel {
    struct ripple ripple;
    double walls; /* the share of its cells that are walls */
    bool heavy;   /* it has terrain that costs more than 1 */
};

struct pixels {
    const struct map *map;
    int width, height;
    struct pixel *at;
};

/* A slight change of scale would only make some walls thicker than others, or lose them. So a map
 * that is a little too tall keeps a pixel for each cell, and its size then exceeds the room. */
struct size map_overview_size(const struct map *map, struct size room)
{
    double scale = MIN((double)room.width / map->columns, 2.0 * room.height / map->rows);
    if (scale >= 0.8 && map->columns <= room.width)
        scale = CLAMP(floor(2 * scale) / 2, 1, 2);
    return (struct size){MAX(1, (int)(map->columns * scale + 1e-9)),
                         MAX(1, ((int)(map->rows * scale + 1e-9) + 1) / 2)};
}

static int scaled(int index, int from, int to)
{
    return (int)((int64_t)index * to / from);
}

/* A lattice's pattern repeats after at most four cells. Four samples with an odd stride meet all of
 * that pattern. */
static int stride_for(const struct map *map, int length)
{
    return map->lattice ? MAX(length / LATTICE_SAMPLES - 1, 0) | 1
                        : (length + SAMPLES - 1) / SAMPLES;
}

static struct pixel sample(const struct pixels *pixels, int x, int y)
{
    const struct map *map = pixels->map;
    int top = scaled(y, pixels->height, map->rows), left = scaled(x, pixels->width, map->columns);
    int rows = MAX(1, scaled(y + 1, pixels->height, map->rows) - top);
    int columns = MAX(1, scaled(x + 1, pixels->width, map->columns) - left);
    int stride = stride_for(map, MAX(rows, columns)), all = 0;
    struct pixel pixel = {0};
    rows = MIN(rows, LATTICE_SAMPLES * stride);
    columns = MIN(columns, LATTICE_SAMPLES * stride);
    for (int row = top; row < top + rows; row += stride)
        for (int column = left; column < left + columns; column += stride, all++) {
            struct plot plot = map_plot(map, row, column, WAVE_BLANK);
            pixel.heavy |= plot.weight > 1;
            if (plot.ripple.wave == WAVE_WALL)
                pixel.walls++;
            else if (plot.ripple.wave > pixel.ripple.wave)
                pixel.ripple = plot.ripple;
        }
    pixel.walls /= MAX(all, 1);
    return pixel;
}

/* A pixel is a wall if it has more wall than the map has on average. That keeps both the thin walls
 * of an open map and the corridors of a dense one. */
static void sample_all(const struct pixels *pixels)
{
    int count = pixels->width * pixels->height;
    double average = 0, band = BAND_PIXELS * MAX(1.0, (double)pixels->map->columns / pixels->width);
    for (int i = 0; i < count; i++) {
        pixels->at[i] = sample(pixels, i % pixels->width, i / pixels->width);
        average += pixels->at[i].walls / count;
    }
    for (struct pixel *pixel = pixels->at; pixel < pixels->at + count; pixel++) {
        pixel->ripple.g /= band;
        if (pixel->walls > MIN(2 * average, (1 + average) / 2) && pixel->ripple.wave < WAVE_OPEN)
            pixel->ripple.wave = WAVE_WALL;
    }
}

/* The pixel in the middle of a cell, along one side. */
static int pixel_of(int cell, int cells, int pixels)
{
    return scaled(2 * cell + 1, 2 * cells, pixels);
}

/* A magnified cell covers several pixels, and a pin colours all of them. */
static void add_pin(const struct pixels *pixels, const struct pin *pin)
{
    const struct map *map = pixels->map;
    int x = pixel_of(pin->column, map->columns, pixels->width);
    int y = pixel_of(pin->row, map->rows, pixels->height);
    for (int i = 0; i < 4; i++) {
        int near_x = x + i % 2, near_y = y + i / 2;
        if (near_x >= pixels->width || near_y >= pixels->height ||
            (near_x > x && scaled(near_x, pixels->width, map->columns) != pin->column) ||
            (near_y > y && scaled(near_y, pixels->height, map->rows) != pin->row))
            continue;
        struct ripple *ripple = &pixels->at[near_y * pixels->width + near_x].ripple;
        ripple->wave = MAX(ripple->wave, pin->wave);
    }
}

/* A character has one ink and one ground. Walls, the frontier and the path are drawn in ink, and
 * the floor and the searched area as ground. */
static style_t ink_of(const struct map *map, const struct pixel *pixel)
{
    enum wave wave = pixel->ripple.wave;
    if (wave == WAVE_BLANK || wave == WAVE_CLOSED)
        return 0;
    style_t ink = map_style(map, pixel->ripple) & INK_MASK;
    return ink ? ink : INK_NOW;
}

static style_t ground_of(const struct map *map, const struct pixel *pixel)
{
    if (pixel->ripple.wave == WAVE_WALL)
        return map->large ? ON_DARK : ON_LIGHT; /* the ground that is nearest to a wall's ink */
    struct ripple ripple = {MIN(pixel->ripple.wave, WAVE_CLOSED), .g = pixel->ripple.g};
    return map_style(map, ripple) & GROUND_MASK;
}

static void draw_pair(const struct map *map, struct area area, int x, int y,
                      const struct pixel *upper, const struct pixel *lower)
{
    bool on_top =
        ink_of(map, upper) && (!ink_of(map, lower) || upper->ripple.wave >= lower->ripple.wave);
    const struct pixel *inked = on_top ? upper : lower, *other = on_top ? lower : upper;
    enum wave wave = MAX(upper->ripple.wave, lower->ripple.wave);
    const char *glyph = wave_glyph(map->scene, wave);
    uint32_t sign = text_next(&glyph);
    style_t ink = ink_of(map, inked);
    if (wave == WAVE_NOW) {
        draw_char(area, x, y, map_style(map, inked->ripple), sign);
    } else if (ink) {
        bool both = ink == ink_of(map, other);
        uint32_t half = both ? U'█' : on_top ? U'▀' : U'▄';
        sign = inked->ripple.wave == WAVE_WALL ? half : sign;
        draw_colour_only(area, x, y, ink | ground_of(map, other), text_stand_in(half) ? sign : half,
                         sign);
    } else if (upper->heavy || lower->heavy) {
        draw_char(area, x, y, INK_WARN | ground_of(map, wave == upper->ripple.wave ? upper : lower),
                  U'░');
    } else {
        draw_colour_only(area, x, y, ground_of(map, wave == upper->ripple.wave ? upper : lower),
                         ' ', sign);
    }
}

static void draw_landmark(const struct pixels *pixels, struct area area, const struct pin *pin)
{
    const struct map *map = pixels->map;
    int x = pixel_of(pin->column, map->columns, pixels->width);
    int y = pixel_of(pin->row, map->rows, pixels->height);
    struct plot plot = map_plot(map, pin->row, pin->column, WAVE_BLANK);
    bool now = pixels->at[y * pixels->width + x].ripple.wave == WAVE_NOW;
    draw_text(area, x, y / 2,
              now ? map_style(map, (struct ripple){.wave = WAVE_NOW}) : REVERSE | BOLD | ON_FAINT,
              plot.text);
}

void map_draw_overview(const struct map *map, struct area area)
{
    if (!area.width || !area.height)
        return;
    /* A map with an odd number of rows leaves the last half of a line unused. */
    struct pixels pixels = {
        map, area.width, 2 * area.height - (2 * area.height == map->rows + 1),
        xcalloc(2 * (size_t)area.height * (size_t)area.width, sizeof(struct pixel))};
    sample_all(&pixels);
    for (const struct pin *pin = map->first; pin; pin = pin->next)
        add_pin(&pixels, pin);
    for (int i = 0; i < area.width * area.height; i++) {
        int x = i % area.width, y = i / area.width;
        const struct pixel *upper = &pixels.at[2 * y * area.width + x];
        draw_pair(map, area, x, y, upper, upper + area.width);
    }
    for (const struct pin *pin = map->first; pin; pin = pin->next)
        if (pin->wave == WAVE_BLANK)
            draw_landmark(&pixels, area, pin);
    free(pixels.at);
}
