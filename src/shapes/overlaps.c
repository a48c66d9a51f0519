#include "shapes/overlaps.h"

enum { MARGIN = 3, MOST_LETTERS = 44, AHEAD = 6 /* free letters after the text */ };

/* The room that one letter takes, at each scale. */
static const struct size pitches[SCALES] = {{1, 1}, {2, 1}, {3, 1}, {4, 2}};

static struct size measure(const void *data, int scale)
{
    const struct overlaps *overlaps = data;
    struct size pitch = pitches[scale];
    return (struct size){MARGIN + MIN(overlaps->widest, MOST_LETTERS) * pitch.width,
                         2 + (overlaps->count - 1) * pitch.height + 1};
}

static void draw_letter(struct area row, int at, int pitch, style_t style, char letter)
{
    struct area cell = area_part(row, at * pitch, 0, pitch, 1);
    draw_fill(cell, style & ~(style_t)UNDERLINE, ' ');
    draw_char(cell, (pitch - 1) / 2, 0, style, (uint32_t)letter);
}

static void draw(const void *data, struct area area, int scale)
{
    const struct overlaps *overlaps = data;
    struct size pitch = pitches[scale];
    struct area field = area_part(area, MARGIN, 0, area.width - MARGIN, area.height);
    int length = (int)strlen(overlaps->text), room = field.width / pitch.width;
    int first = MAX(0, MIN(length + AHEAD, overlaps->widest) - room);
    first = MAX(first, length - room);
    draw_text(area, MARGIN - 1, 0, INK_DIM, first ? "‹" : "");
    for (int i = first; i < length; i++) {
        style_t style = i == length - 1 ? overlaps->style : INK_PATH | BOLD;
        draw_letter(area_row(field, 0), i - first, pitch.width,
                    style | (i >= length - overlaps->lit ? UNDERLINE : 0), overlaps->text[i]);
    }
    draw_across(field, 0, field.width - 1, 1, INK_DIM);
    int rows = (area.height - 2 + pitch.height - 1) / pitch.height;
    for (int r = scroll_to(overlaps->focus, overlaps->count, rows), y = 2; r < overlaps->count;
         r++, y += pitch.height) {
        const struct overlap *row = &overlaps->rows[r];
        draw_text(area, 0, y, row->style & ~(style_t)GROUND_MASK, row->glyph);
        draw_text(area, MARGIN - 1, y, INK_DIM, row->start < first ? "‹" : "");
        if (row->start + (int)strlen(row->word) <= first) /* scrolled out of view, so only listed */
            draw_fitted(field, 1, y, field.width - 1, INK_DIM, row->word);
        for (int i = 0; row->word[i]; i++)
            draw_letter(area_row(field, y), row->start + i - first, pitch.width,
                        row->start + i < length ? row->style : INK_DIM, row->word[i]);
    }
}

struct overlaps *picture_overlaps(struct picture *picture, const char *text, int count)
{
    struct overlaps *overlaps =
        picture_add(picture, (struct shape){.measure = measure, .draw = draw}, sizeof *overlaps);
    overlaps->text = text;
    overlaps->count = count;
    overlaps->rows = arena_alloc(picture->arena, (size_t)count, sizeof *overlaps->rows);
    return overlaps;
}
