#include "shapes/picture.h"

#include <assert.h>

enum { GAP = 2, NOTE_WIDTH = 26 /* notes may widen a picture this far; longer ones wrap */ };
enum { MAX_NOTE_LINES = 32 };

void *picture_add(struct picture *picture, struct shape shape, size_t size)
{
    assert(picture->part_count < MAX_PARTS);
    void *data = arena_alloc(picture->arena, 1, size);
    picture->parts[picture->part_count++] = (struct part){.shape = shape, .data = data};
    return data;
}

void picture_caption(struct picture *picture, const char *caption)
{
    picture->parts[picture->part_count - 1].caption = arena_text(picture->arena, caption);
}

void picture_aside(struct picture *picture, const char *caption)
{
    picture_caption(picture, caption);
    picture->parts[picture->part_count - 1].aside = true;
}

void picture_note(struct picture *picture, style_t style, const char *text)
{
    assert(picture->note_count < MAX_NOTES);
    picture->notes[picture->note_count++] = (struct note){arena_text(picture->arena, text), style};
}

static struct size measure_part(const struct part *part, int scale)
{
    struct size size = part->shape.measure(part->data, scale);
    if (part->caption && size.width) {
        size.width = MAX(size.width, text_width(part->caption));
        size.height++;
    }
    return size;
}

/* A row is a part and the asides after it. Moves `*at` to the next row. */
static struct size measure_row(const struct picture *picture, int *at, int scale, bool asides)
{
    struct size row = measure_part(&picture->parts[(*at)++], scale);
    for (; *at < picture->part_count && picture->parts[*at].aside; ++*at) {
        struct size size = measure_part(&picture->parts[*at], scale);
        if (asides && size.width)
            row = (struct size){row.width + GAP + size.width, MAX(row.height, size.height)};
    }
    return row;
}

static struct size measure_parts(const struct picture *picture, int scale, bool asides)
{
    struct size all = {0, 0};
    for (int at = 0; at < picture->part_count;) {
        int gap = at && scale;
        struct size row = measure_row(picture, &at, scale, asides);
        all = (struct size){MAX(all.width, row.width), all.height + gap + row.height};
    }
    return all;
}

struct size picture_measure(const struct picture *picture, int scale, bool asides)
{
    struct size size = measure_parts(picture, scale, asides);
    if (picture->note_count)
        size.width = MAX(size.width, NOTE_WIDTH);
    size.height += picture->note_count;
    return size;
}

int picture_largest_scale(const struct picture *picture)
{
    int scale = SCALES - 1;
    while (scale && picture->tallest && !picture->elastic &&
           picture_measure(picture, scale, true).height > picture->tallest)
        scale--;
    return scale;
}

static void draw_part(const struct part *part, struct area area, int scale)
{
    if (part->caption) {
        draw_fitted(area, 0, 0, area.width, INK_DIM, part->caption);
        area = area_part(area, 0, 1, area.width, area.height - 1);
    }
    if (area.width && area.height)
        part->shape.draw(part->data, area, scale);
}

/* If the parts are too tall, each row gives up room in proportion to its height. */
static void draw_parts(const struct picture *picture, struct area area, int scale, bool asides)
{
    struct size all = measure_parts(picture, scale, asides);
    int left = MAX(0, (area.width - all.width) / 2), y = 0, wanted = all.height;
    for (int at = 0, next = 0; at < picture->part_count; at = next) {
        struct size row = measure_row(picture, &next, scale, asides);
        int room = area.height - y, height = row.height;
        if (wanted > room)
            height = MIN(height, MAX(2, height * room / wanted));
        for (int x = left, i = at; i < (asides ? next : at + 1); i++) {
            struct size size = measure_part(&picture->parts[i], scale);
            int width = next - at == 1 || !asides ? all.width : size.width;
            draw_part(&picture->parts[i],
                      area_part(area, x, y, MIN(width, area.width - x), MIN(height, size.height)),
                      scale);
            x += size.width + GAP;
        }
        y += height + (scale > 0);
        wanted -= row.height + (scale > 0);
    }
}

static bool fits(const struct picture *picture, struct area area, int scale, bool asides)
{
    struct size size = measure_parts(picture, scale, asides);
    return size.width <= area.width && size.height + picture->note_count <= area.height;
}

/* How many lines a note takes. It stays on one line if wrapping would break a number in two. */
static int note_lines(const char *text, int width, int most)
{
    struct span lines[MAX_NOTE_LINES];
    int count = text_wrap(text, width, lines, COUNT(lines));
    if (count > MIN(most, COUNT(lines)))
        return 1;
    for (int i = 1; i < count; i++)
        if (strspn(lines[i].start - 1, "-0123456789.,") > 1)
            return 1;
    return count;
}

/* Returns how many notes had no room. */
static int draw_notes(const struct picture *picture, struct area area)
{
    int y = 0;
    for (int i = 0; i < picture->note_count; i++) {
        const struct note *note = &picture->notes[i];
        int spare = area.height - y - (picture->note_count - i);
        int lines = note_lines(note->text, area.width, 1 + spare);
        if (lines > 1) {
            draw_wrapped(area_part(area, 0, y, area.width, lines), 0, note->style, note->text);
            y += lines;
        } else {
            draw_fitted(area, 0, y++, area.width, note->style, note->text);
        }
    }
    return MAX(picture->note_count - MAX(area.height, 0), 0);
}

int picture_draw(const struct picture *picture, struct area area)
{
    int scale = picture_largest_scale(picture);
    if (picture->elastic) {
        int above = MAX(area.height - picture->note_count, area.height * 3 / 4);
        draw_part(&picture->parts[0], area_part(area, 0, 0, area.width, above), scale);
        return draw_notes(picture, area_part(area, 0, above, area.width, area.height - above));
    }
    while (scale && !fits(picture, area, scale, true))
        scale--;
    struct size size = measure_parts(picture, scale, true);
    bool asides = size.width <= area.width;
    size = measure_parts(picture, scale, asides);
    /* When there is not room for both, the shapes matter more than the notes. */
    int height = MIN(size.height, MAX(area.height - picture->note_count, area.height * 3 / 4));
    if (size.height < area.height) /* show the whole board, even if only one note then fits */
        height = size.height;
    int spare = MAX(0, area.height - height - picture->note_count);
    int top = spare / 3, notes = top + height + (spare > 1);
    draw_parts(picture, area_part(area, 0, top, area.width, height), scale, asides);
    int left = MAX(0, (area.width - MAX(size.width, NOTE_WIDTH)) / 2);
    return size.height - height +
           draw_notes(picture,
                      area_part(area, left, notes, area.width - left, area.height - notes));
}

struct size picture_thumbnail(const struct picture *picture, struct area area, style_t style)
{
    const struct part *part = picture->parts;
    return picture->part_count && part->shape.thumbnail
               ? part->shape.thumbnail(part->data, area, style)
               : (struct size){0, 0};
}

bool scene_is_solved(const struct scene *scene)
{
    enum event_kind kind = scene->event.kind;
    return kind == EVENT_SOLUTION || kind == EVENT_BETTER ||
           (kind == EVENT_DONE && scene->outcome->found);
}

bool scene_just_moved(const struct scene *scene)
{
    return scene->from && scene->event.kind != EVENT_BACK;
}

int scene_cut_rule(const struct scene *scene)
{
    return scene->event.kind == EVENT_CUT ? scene->event.rule : NO_RULE;
}

style_t style_of_move(const struct scene *scene)
{
    enum event_kind kind = scene->event.kind;
    if (kind == EVENT_CUT || kind == EVENT_FAIL || kind == EVENT_REJECT)
        return INK_CUT | ON_CUT | BOLD;
    if (scene_is_solved(scene))
        return INK_GOOD | ON_GOOD | BOLD;
    return kind == EVENT_BACK ? INK_NOW : INK_NOW | ON_NOW | BOLD;
}
