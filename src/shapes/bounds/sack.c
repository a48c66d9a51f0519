#include "shapes/bounds/sack.h"

#include "base/number.h"
#include "shapes/thumbnail.h"

#include <math.h>

static struct size measure(const void *data, int scale)
{
    static const struct size sizes[SCALES] = {{26, 3}, {34, 3}, {46, 4}, {58, 6}};
    return sizes[scale];
}

/* Writes two lines in the middle of a block, each only if it fits. */
static void draw_lines(struct area block, style_t style, const char *upper, const char *lower)
{
    int y = MAX(block.height - 2, 0) / 2;
    if (text_width(upper) <= block.width)
        draw_centred(block, y, style | BOLD, upper);
    if (text_width(lower) <= block.width)
        draw_centred(block, y + 1, style, lower);
}

/* A line down its left side parts an item from the one before. */
static void draw_item(struct area block, const struct sack_item *item, const char *name, bool first)
{
    int edge = !first;
    draw_fill(block, item->style, ' ');
    if (block.width < 2)
        return;
    draw_fill(area_part(block, 0, 0, edge, block.height), item->style & GROUND_MASK, U'▏');
    draw_lines(area_part(block, edge, 0, block.width - edge, block.height), item->style, name,
               item->value);
}

/* Names a part of an item, as "1/2 D" or "37% D". Where that is too wide, it gives only the share.
 */
static void write_part(const struct sack_item *item, int weight, int width, struct buf *out)
{
    int common = (int)number_gcd((unsigned)weight, (unsigned)item->weight);
    const char *share = item->weight / common < 10
                            ? FORMAT("%d/%d", weight / common, item->weight / common)
                            : FORMAT("%.0f%%", CLAMP(100.0 * weight / item->weight, 1, 99));
    const char *named = FORMAT("%s %s", share, item->name);
    buf_add(out, text_width(named) <= width   ? named
                 : text_width(share) <= width ? share
                                              : item->name);
}

/* The end of the sack slices the item, and the part beyond it is grey. */
static void draw_slice(struct area inside, struct area outside, const struct sack_item *item,
                       int room, bool first)
{
    draw_item(inside, item, WRITTEN(write_part, item, room, inside.width - 1), first);
    draw_mass(outside, ON_DARK, U'░');
    draw_lines(outside, INK_DIM, WRITTEN(write_part, item, item->weight - room, outside.width),
               message("gauge.left-out"));
}

static void draw(const void *data, struct area area, int scale)
{
    const struct sack *sack = data;
    bool lid = scale > 1 && area.height > 3;
    struct area inside = area_part(area, 1, 1, area.width - 1, area.height - 1 - lid);
    int end = MAX(MIN(inside.width * 3 / 4, inside.width - 7), 1);
    double per_unit = (double)end / MAX(sack->capacity, 1);
    struct area beyond = area_part(inside, end + 1, 0, inside.width - end - 1, inside.height);
    draw_fill(area_part(inside, 0, 0, end, inside.height), INK_GHOST, U'·');
    int64_t before = 0;
    for (int i = 0, x = 0; i < sack->count && x < inside.width; before += sack->items[i++].weight) {
        const struct sack_item *item = &sack->items[i];
        int64_t after = before + item->weight;
        bool over = after > sack->capacity;
        int next = (int)lround(MIN((double)after * per_unit, inside.width));
        next = over ? MAX(next, end + 1) + 1 : next; /* the end of the sack takes a column */
        if (item->sliced) {
            /* The thinnest slice is still wide enough to show its value. */
            x = MAX(MIN(x, end - 1 - text_width(item->value)), 0);
            draw_slice(area_part(inside, x, 0, end - x, inside.height),
                       area_part(beyond, 0, 0, MIN(next - end - 1, beyond.width), beyond.height),
                       item, (int)(sack->capacity - before), !i);
            draw_text(area, end + 2, 0, INK_OTHER | BOLD, message("gauge.sliced"));
        } else {
            struct area block = area_part(inside, x, 0, MIN(next, inside.width) - x, inside.height);
            draw_item(block, &(struct sack_item){.value = "", .style = item->style}, "", !i);
            if (over && x <= end) /* the text goes on the wider side of the sack's end */
                block = 2 * (end - x) >= block.width
                            ? area_part(block, 0, 0, end - x, block.height)
                            : area_part(block, end + 1 - x, 0, block.width - (end + 1 - x),
                                        block.height);
            draw_item(block, item, item->name, !i || block.x > inside.x + x);
        }
        x = next;
    }
    draw_down(area, 0, 0, area.height - 1, HEAVY_LINE);
    draw_down(area, end + 1, 0, area.height - 1, HEAVY_LINE);
    draw_across(area, 0, end + 1, 0, HEAVY_LINE);
    if (lid)
        draw_across(area, 0, end + 1, area.height - 1, HEAVY_LINE);
    const char *weight = EXACT_BELOW(sack->weight, 1e6),
               *capacity = EXACT_BELOW(sack->capacity, 1e6);
    const char *title =
        FORMAT(" %s ", sack->title ? sack->title
                                   : SAID("gauge.sack", "weight", weight, "capacity", capacity));
    draw_fitted(area, 1, 0, end, sack->weight > sack->capacity ? INK_CUT | BOLD : BOLD,
                text_width(title) <= end ? title : FORMAT(" %s/%s ", weight, capacity));
}

/* The names of the items that are really in the sack, as a set. */
static struct size thumbnail(const void *data, struct area area, style_t style)
{
    enum { LEAST_WIDTH = 6 };
    const struct sack *sack = data;
    struct buf names = {0};
    int64_t weight = 0;
    buf_add(&names, "{");
    for (int i = 0; i < sack->count && (weight += sack->items[i].weight) <= sack->weight; i++)
        buf_add(&names, sack->items[i].name);
    buf_add(&names, "}");
    struct size size = draw_thumbnail_text(area, style, buf_text(&names),
                                           MAX(text_width(buf_text(&names)), LEAST_WIDTH));
    buf_free(&names);
    return size;
}

struct sack *picture_sack(struct picture *picture, int capacity, int most)
{
    struct sack *sack =
        picture_add(picture, (struct shape){measure, draw, thumbnail}, sizeof *sack);
    sack->capacity = capacity;
    sack->items = arena_alloc(picture->arena, (size_t)most, sizeof *sack->items);
    return sack;
}
