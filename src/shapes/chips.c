#include "shapes/chips.h"

void chips_set(struct chips *chips, int index, style_t style, const char *text)
{
    chips->items[index].style = style;
    SET_TEXT(chips->items[index].text, "%s", text);
}

/* The room that a chip takes, with the gap after it. */
static struct size pitch_of(const struct chips *chips, int scale)
{
    return (struct size){MAX(chips->text_width, 1) + (scale ? 3 : 1), scale > 1 ? 2 : 1};
}

static struct size measure(const void *data, int scale)
{
    static const int widths[SCALES] = {26, 34, 46, 58};
    const struct chips *chips = data;
    struct size pitch = pitch_of(chips, scale);
    int across = CLAMP((widths[scale] + 1) / pitch.width, 1, chips->count);
    int rows = MAX(1, (chips->count + across - 1) / across);
    return (struct size){across * pitch.width - 1, (rows - 1) * pitch.height + 1};
}

static void draw(const void *data, struct area area, int scale)
{
    const struct chips *chips = data;
    struct size pitch = pitch_of(chips, scale);
    int across = MAX(1, (area.width + 1) / pitch.width);
    int rows = (area.height + pitch.height - 1) / pitch.height;
    int first = scroll_to(chips->focus / across, (chips->count + across - 1) / across, rows);
    int top = first * across, end = MIN(top + rows * across, chips->count);
    for (int i = top; i < end; i++) {
        struct area chip = area_part(area, i % across * pitch.width,
                                     (i / across - first) * pitch.height, pitch.width - 1, 1);
        bool more = (i == top && top) || (i == end - 1 && end < chips->count);
        if (more && i != chips->focus && end - top > 2) {
            draw_centred(chip, 0, INK_DIM, "…");
            continue;
        }
        draw_fill(chip, chips->items[i].style, ' ');
        if (chips->flush)
            draw_text(chip, scale > 0, 0, chips->items[i].style, chips->items[i].text);
        else
            draw_centred(chip, 0, chips->items[i].style, chips->items[i].text);
    }
}

struct chips *picture_chips(struct picture *picture, int count, int text_width)
{
    struct chips *chips =
        picture_add(picture, (struct shape){.measure = measure, .draw = draw}, sizeof *chips);
    chips->items = arena_alloc(picture->arena, (size_t)count, sizeof *chips->items);
    chips->count = count;
    chips->text_width = text_width;
    return chips;
}
