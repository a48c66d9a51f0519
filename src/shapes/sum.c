#include "shapes/sum.h"

#include "shapes/thumbnail.h"

#include <assert.h>

enum { ROWS = 3 };

void sum_add(struct sum *sum, const char *sign, const char *above, const char *below, style_t style)
{
    assert(sum->count < sum->room);
    struct term *term = &sum->terms[sum->count++];
    SET_TEXT(term->sign, "%s", sign);
    SET_TEXT(term->above, "%s", above);
    SET_TEXT(term->below, "%s", below);
    term->style = style;
}

static struct size measure(const void *data, int scale)
{
    static const int widths[SCALES] = {26, 34, 46, 58};
    return (struct size){widths[scale], ROWS};
}

/* Draws from `x` on, and returns where it ended. Each term gets `padding` spare cells. */
static int draw_terms(const struct sum *sum, struct area area, int x, int padding)
{
    for (int i = 0; i < sum->count; i++) {
        const struct term *term = &sum->terms[i];
        int width = MAX(text_width(term->above), text_width(term->below)) + (padding > 2 ? 2 : 0);
        if (*term->sign)
            x = draw_text(area, x + (padding > 0), 1, INK_DIM, term->sign) + (padding > 0);
        struct area box = area_part(area, x, 0, width, ROWS);
        draw_fill(box, term->style, ' ');
        draw_centred(box, 0, term->style, term->above);
        draw_fill(area_row(box, 1), term->style, U'─');
        draw_centred(box, 2, term->style, term->below);
        x += width;
    }
    return x;
}

/* If the sum is too long even without padding, its start is cut off, since the end changes. */
static void draw(const void *data, struct area area, int scale)
{
    struct area nowhere = area_part(area, 0, 0, 0, 0);
    int padding = 4;
    while (padding && draw_terms(data, nowhere, 0, padding) > area.width)
        padding -= 2;
    draw_terms(data, area, MIN(0, area.width - draw_terms(data, nowhere, 0, padding)), padding);
}

/* Only the newest term is shown, since the nodes above it show the others. */
static struct size thumbnail(const void *data, struct area area, style_t style)
{
    enum { LEAST_WIDTH = 5 };
    const struct sum *sum = data;
    const struct term *term = &sum->terms[sum->count - 1];
    while (term > sum->terms && term->style == INK_DIM)
        term--;
    const char *text = FORMAT("%s/%s", term->above, term->below);
    return draw_thumbnail_text(area, style, text, MAX(text_width(text), LEAST_WIDTH));
}

struct sum *picture_sum(struct picture *picture, int most_terms)
{
    struct sum *sum = picture_add(picture, (struct shape){measure, draw, thumbnail}, sizeof *sum);
    sum->terms = arena_alloc(picture->arena, (size_t)most_terms, sizeof *sum->terms);
    sum->room = most_terms;
    return sum;
}
