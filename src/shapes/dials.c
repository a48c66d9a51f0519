#include "shapes/dials.h"

enum { ACROSS = 6, POSITIONS = 4 };

/* The room that a dial takes, with the gap after it. */
static const struct size pitches[SCALES] = {{5, 3}, {6, 4}, {8, 5}, {10, 8}};
static const char *const pointers[POSITIONS] = {"▴", "▸", "▾", "◂"};

static struct size measure(const void *data, int scale)
{
    const struct dials *dials = data;
    struct size pitch = pitches[scale];
    return (struct size){MIN(dials->count, ACROSS) * pitch.width - 1,
                         (dials->count + ACROSS - 1) / ACROSS * pitch.height - scale % 2};
}

/* Draws the four numbers in a ring, with the pointer in the middle. */
static void draw_face(const struct dial *dial, struct area face)
{
    int x = face.width / 2, y = face.height / 2;
    const int xs[POSITIONS] = {x, face.width - 1, x, 0}, ys[POSITIONS] = {0, y, face.height - 1, y};
    draw_box(face, INK_DIM);
    for (int i = 0; i < POSITIONS; i++)
        draw_text(face, xs[i], ys[i], i == dial->position ? dial->style | BOLD | REVERSE : INK_DIM,
                  NUM(i + 1));
    draw_text(face, x, y, dial->style | BOLD, pointers[dial->position]);
}

static void draw(const void *data, struct area area, int scale)
{
    const struct dials *dials = data;
    struct size pitch = pitches[scale];
    for (int i = 0; i < dials->count; i++) {
        const struct dial *dial = &dials->items[i];
        struct area place = area_part(area, i % ACROSS * pitch.width, i / ACROSS * pitch.height,
                                      pitch.width - 1, pitch.height - scale % 2);
        struct area face = area_part(place, 0, 1, place.width, place.height - 2);
        draw_centred(place, 0, dial->style & GROUND_MASK ? dial->style : INK_TITLE, dial->above);
        draw_centred(place, place.height - 1, INK_DIM, dial->below);
        draw_fill(face, dial->style, ' ');
        if (face.height > 1)
            draw_face(dial, face);
        else
            draw_centred(face, 0, dial->style | BOLD,
                         FORMAT("(%s%d)", pointers[dial->position], dial->position + 1));
    }
}

struct dials *picture_dials(struct picture *picture, int count)
{
    struct dials *dials =
        picture_add(picture, (struct shape){.measure = measure, .draw = draw}, sizeof *dials);
    dials->count = count;
    dials->items = arena_alloc(picture->arena, (size_t)count, sizeof *dials->items);
    return dials;
}
