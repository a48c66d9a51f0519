#include "shapes/columns.h"

#include <math.h>

int draw_column(struct area area, int x, double part, style_t style)
{
    static const uint32_t tops[] = U" ▁▂▃▄▅▆▇█";
    int eighths = 1 + (int)lround(CLAMP(part, 0, 1) * (8 * area.height - 1)), y = area.height;
    for (; eighths > 0; eighths -= 8)
        draw_char(area, x, --y, style, tops[MIN(eighths, 8)]);
    return y;
}

static struct size measure(const void *data, int scale)
{
    static const struct size sizes[SCALES] = {{26, 6}, {34, 9}, {46, 12}, {66, 17}};
    int count = ((const struct terrain *)data)->count, width = sizes[scale].width;
    return (struct size){count > width ? width : count * MIN(width / count, 6),
                         sizes[scale].height};
}

/* Where several heights share a screen column, the column shows the lowest. */
static int height_at(const struct terrain *terrain, int x, int width)
{
    int first = x * terrain->count / width, least = terrain->heights[first];
    for (int i = first + 1; i < (x + 1) * terrain->count / width; i++)
        least = MIN(least, terrain->heights[i]);
    return least;
}

static void draw(const void *data, struct area area, int scale)
{
    const struct terrain *terrain = data;
    int count = terrain->count, pitch = area.width / count;
    int width = pitch ? pitch * count : area.width, low = terrain->heights[0], high = low;
    for (int i = 1; i < count; i++) {
        low = MIN(low, terrain->heights[i]);
        high = MAX(high, terrain->heights[i]);
    }
    bool figures = pitch > MAX(text_width(NUM(low)), text_width(NUM(high)));
    struct area ground = area_part(area, 0, 1, width, MAX(area.height - 1 - figures, 1));
    for (int x = 0; x < width; x++) {
        double part = (height_at(terrain, x, width) - low + 0.0) / MAX(high - low, 1);
        int y = draw_column(ground, x, part, INK_DIM);
        for (int i = 0; i < terrain->flag_count; i++) {
            const struct flag *flag = &terrain->flags[i];
            int middle =
                pitch ? flag->at * pitch + (pitch - 1) / 2 : ((flag->at + 1) * width - 1) / count;
            if (x == middle && y >= 0) /* a peak has room for only the first flag */
                draw_text(area, x, y--, flag->style, flag->glyph);
        }
    }
    for (int i = 0; figures && i < count; i++)
        draw_centred(area_part(area, i * pitch, area.height - 1, pitch, 1), 0, INK_PLAIN,
                     NUM(terrain->heights[i]));
}

struct terrain *picture_terrain(struct picture *picture, const int *heights, int count)
{
    struct terrain *terrain =
        picture_add(picture, (struct shape){.measure = measure, .draw = draw}, sizeof *terrain);
    *terrain = (struct terrain){.heights = heights, .count = count};
    return terrain;
}

void terrain_flag(struct terrain *terrain, int at, style_t style, const char *glyph)
{
    if (terrain->flag_count < MAX_FLAGS)
        terrain->flags[terrain->flag_count++] = (struct flag){at, style, glyph};
}
