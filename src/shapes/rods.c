#include "shapes/rods.h"

#include "shapes/columns.h"

struct rods {
    struct rod *items;
    int count;
};

enum { WIDEST_PITCH = 6, EXTRA_FOR_LABELS = 3 };

static int widest_label(const struct rods *rods)
{
    int width = 0;
    for (int i = 0; i < rods->count; i++)
        width = MAX(width, text_width(rods->items[i].label));
    return width;
}

/* The rods ask for a few more columns if that gives every rod its label. */
static struct size measure(const void *data, int scale)
{
    static const struct size sizes[SCALES] = {{26, 4}, {34, 6}, {46, 8}, {66, 11}};
    const struct rods *rods = data;
    int width = sizes[scale].width, labelled = rods->count * (widest_label(rods) + 1) - 1;
    if (labelled <= width + EXTRA_FOR_LABELS)
        width = MAX(width, labelled);
    return (struct size){MIN(width, rods->count * WIDEST_PITCH), sizes[scale].height};
}

static void draw_rod(const struct rod *rod, struct area area, double longest)
{
    style_t ink = rod->style & INK_MASK ? rod->style & INK_MASK : INK_DIM;
    for (int x = 0; x < area.width; x++) {
        int top = draw_column(area, x, rod->length / longest, ink);
        if (rod->gone)
            draw_fill(area_part(area, x, top, 1, area.height - top), ink, U'░');
    }
}

/* The rod to show in one of `places` places, which may be fewer than the rods. */
static const struct rod *rod_at(const struct rods *rods, int place, int places)
{
    int first = place * rods->count / places, shown = first;
    for (int i = first; i < (place + 1) * rods->count / places; i++)
        if (style_marks_step(rods->items[i].style))
            shown = i;
    return &rods->items[shown];
}

static void draw(const void *data, struct area area, int scale)
{
    const struct rods *rods = data;
    int places = MIN(rods->count, area.width);
    int pitch = CLAMP((area.width + 1) / rods->count, 1, WIDEST_PITCH), width = MAX(pitch - 1, 1);
    double longest = 1;
    for (int i = 0; i < rods->count; i++)
        longest = MAX(longest, rods->items[i].length);
    /* If the labels would touch, only the rod of this step has one. */
    bool crowded = widest_label(rods) >= pitch;
    for (int place = 0; place < places; place++) {
        const struct rod *rod = rod_at(rods, place, places);
        int x = place * pitch, y = area.height - 1;
        draw_rod(rod, area_part(area, x, 0, width, y), longest);
        if (!crowded) {
            draw_fill(area_part(area, x, y, width, 1), rod->style & GROUND_MASK, ' ');
            draw_centred(area_part(area, x, y, width, 1), 0, rod->style, rod->label);
        } else if (style_marks_step(rod->style)) {
            draw_text(area, MIN(x, area.width - text_width(rod->label)), y, rod->style, rod->label);
        }
    }
}

struct rod *picture_rods(struct picture *picture, int count)
{
    struct rods *rods =
        picture_add(picture, (struct shape){.measure = measure, .draw = draw}, sizeof *rods);
    rods->items = arena_alloc(picture->arena, (size_t)count, sizeof *rods->items);
    rods->count = count;
    return rods->items;
}

struct rod rod_of(double length, style_t style, const char *label)
{
    struct rod rod = {.length = length, .style = style, .gone = style == INK_GHOST};
    SET_TEXT(rod.label, "%s", label);
    return rod;
}
