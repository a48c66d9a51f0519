#include "shapes/tiers.h"

struct tier *tiers_set(struct tiers *tiers, int index, int radius, int height, style_t style,
                       const char *text)
{
    struct tier *tier = &tiers->items[index];
    *tier = (struct tier){radius, height, style, .text_style = style & (INK_MASK | BOLD)};
    SET_TEXT(tier->text, "%s", text);
    return tier;
}

static struct size measure(const void *data, int scale)
{
    static const int widths[SCALES] = {26, 32, 42, 54}, heights[SCALES] = {6, 9, 13, 18};
    const struct tiers *tiers = data;
    bool thick = !tiers->iced && 2 * tiers->count <= heights[scale] + 1;
    int rows = tiers->count * (thick ? 2 : 1) + 1;
    return (struct size){widths[scale], tiers->iced ? MAX(rows, heights[scale]) : rows};
}

/* Each tier gets one row. Spare rows are shared out by height, at most two for each unit. */
static int rows_of(const struct tiers *tiers, int index, int room)
{
    int total = 0, height = tiers->items[index].height;
    for (int i = 0; i < tiers->count; i++)
        total += tiers->items[i].height;
    if (!height)
        return 0;
    if (total <= room)
        return height * (room >= 2 * total && (!tiers->iced || room > 12) ? 2 : 1);
    return 1 + MAX(room - tiers->count, 0) * (height - 1) / MAX(total - tiers->count, 1);
}

static void draw_tier(const struct tiers *tiers, int index, struct area area)
{
    style_t style = tiers->items[index].style;
    if (style == INK_GHOST) {
        draw_fill(area, style, U'░');
        return;
    }
    if (!(style & INK_MASK))
        style |= ink_series(index);
    if (!tiers->iced) {
        draw_fill(area, style & INK_MASK, U'█');
        draw_fill(area_row(area, 0), style & INK_MASK, area.height > 1 ? U'▄' : U'▆');
        return;
    }
    draw_fill(area, style & INK_MASK, U'▒');
    draw_fill(area_row(area, 0), style & INK_MASK, U'█');
}

/* Draws a pile that is too tall for its pane, with two tiers in each row and no texts. */
static void draw_thin(const struct tiers *tiers, struct area area, int widest)
{
    int middle = area.width / 2, reach = middle < widest ? middle : middle - middle % widest;
    for (int i = 0; i < tiers->count; i += 2) {
        const struct tier *lower = &tiers->items[i], *upper = lower + (i + 1 < tiers->count);
        for (int x = 0; x < reach; x++) {
            bool low = x * widest < lower->radius * reach;
            bool high = upper != lower && x * widest < upper->radius * reach;
            style_t ink = (high ? upper : lower)->style & INK_MASK;
            uint32_t c = low && high ? U'█' : low ? U'▄' : high ? U'▀' : ' ';
            draw_char(area, middle + x, area.height - 1 - i / 2, ink, c);
            draw_char(area, middle - 1 - x, area.height - 1 - i / 2, ink, c);
        }
    }
}

static void draw(const void *data, struct area area, int scale)
{
    const struct tiers *tiers = data;
    int widest = MAX(tiers->widest, 1), room = area.height - 1 - (tiers->iced && scale);
    for (int i = 0; i < tiers->count; i++)
        widest = MAX(widest, tiers->items[i].radius);
    if (tiers->count > room && tiers->count <= 2 * area.height) {
        draw_thin(tiers, area, widest);
        return;
    }
    int middle = MAX((area.width - tiers->text_width - 1) / 2, 2), reach = middle - 1;
    if (reach >= widest)
        reach -= reach % widest;
    int y = area.height - 1 + scroll_to(tiers->focus, tiers->count, room);
    draw_fill(area_part(area, 0, y, 2 * middle, 1), INK_DIM, U'═');
    for (int i = 0; i < tiers->count; i++) {
        const struct tier *tier = &tiers->items[i];
        int rows = rows_of(tiers, i, room), half = (tier->radius * reach + widest - 1) / widest;
        if (!rows)
            continue;
        y -= rows;
        draw_tier(tiers, i, area_part(area, middle - half, y, 2 * half, rows));
        draw_text(area, 2 * middle + 1, y + rows / 2, tier->text_style, tier->text);
    }
    if (tiers->candle)
        draw_text(area, middle - 1, y - 1, INK_GOOD | BOLD, "ii");
}

struct tiers *picture_tiers(struct picture *picture, int count, int widest, int text_width)
{
    struct tiers *tiers =
        picture_add(picture, (struct shape){.measure = measure, .draw = draw}, sizeof *tiers);
    *tiers = (struct tiers){.count = count, .widest = widest, .text_width = text_width};
    tiers->items = arena_alloc(picture->arena, (size_t)count, sizeof *tiers->items);
    return tiers;
}
