#include "canvas/canvas.h"

#include "base/mem.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The character for each set of directions in which lines leave a cell. */
static const uint32_t joints[] = U" │─└││┌├─┘─┴┐┤┬┼ ┃━┗┃┃┏┣━┛━┻┓┫┳╋";

struct area canvas_reset(struct canvas *canvas, int width, int height)
{
    size_t count = (size_t)width * (size_t)height;
    *canvas = (struct canvas){width, height, xrealloc(canvas->cells, count * sizeof(struct cell))};
    for (int x = 0; x < width && height; x++)
        canvas->cells[x] = (struct cell){.c = ' '};
    for (size_t row = (size_t)width; row < count; row += (size_t)width)
        memcpy(canvas->cells + row, canvas->cells, (size_t)width * sizeof(struct cell));
    return (struct area){canvas, 0, 0, width, height, 0, 0, width, height};
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

void canvas_text(const struct canvas *canvas, struct buf *out)
{
    for (int y = 0; y < canvas->height; y++) {
        const struct cell *row = canvas->cells + (size_t)y * (size_t)canvas->width;
        int end = canvas->width;
        while (end && row[end - 1].c == ' ' && !row[end - 1].outline) /* the usual blank */
            end--;
        while (end && cell_shown(row[end - 1], GROUNDS_UNSEEN) == ' ')
            end--;
        for (int x = 0; x < end; x++)
            if (row[x].c) {
                text_add_char(out, cell_shown(row[x], GROUNDS_UNSEEN));
                cell_add_accents(row[x], out);
            }
        buf_add(out, "\n");
    }
}

uint32_t cell_shown(struct cell cell, enum ground_look grounds)
{
    uint32_t c = cell.outline && grounds == GROUNDS_UNSEEN ? cell.outline : cell.c;
    if (grounds == GROUNDS_DOTTED && c == ' ' && (cell.style & GROUND_MASK) >= ON_SERIES &&
        (cell.style & INK_MASK) == INK_FAINT)
        c = U'░';
    const char *plain = text_stand_in(c);
    return !plain ? c : cell.lines & HEAVY ? '#' : (uint32_t)*plain;
}

void cell_add_accents(struct cell cell, struct buf *out)
{
    for (int i = 0; i < CELL_ACCENTS && cell.accents[i]; i++)
        text_add_char(out, cell.accents[i]);
}

struct area area_part(struct area area, int x, int y, int width, int height)
{
    struct area part = {.canvas = area.canvas,
                        .x = area.x + x,
                        .y = area.y + y,
                        .width = MAX(width, 0),
                        .height = MAX(height, 0)};
    part.clip_left = MAX(area.clip_left, part.x);
    part.clip_top = MAX(area.clip_top, part.y);
    part.clip_right = MIN(area.clip_right, part.x + part.width);
    part.clip_bottom = MIN(area.clip_bottom, part.y + part.height);
    return part;
}

struct area area_row(struct area area, int y)
{
    return area_part(area, 0, y, area.width, 1);
}

bool area_is_clipped(struct area area)
{
    return area.clip_right - area.clip_left < area.width ||
           area.clip_bottom - area.clip_top < area.height;
}

static struct cell *cell_at(struct area area, int x, int y)
{
    x += area.x;
    y += area.y;
    if (x < area.clip_left || x >= area.clip_right || y < area.clip_top || y >= area.clip_bottom)
        return NULL;
    return &area.canvas->cells[y * area.canvas->width + x];
}

/* Blanks the number that `cell` is part of. `x` is the cell's column on the canvas. */
static void erase_number(const struct canvas *canvas, struct cell *cell, int x)
{
    for (; cell->joined; cell--)
        x--;
    do {
        cell->c = ' ';
        cell++->joined = false;
    } while (++x < canvas->width && cell->joined);
}

/* Writing over part of a wide character, or of a number, blanks the rest of it. */
static void set_cell(struct area area, struct cell *cell, int x, style_t style, uint32_t c)
{
    if (cell->c != c && (cell->joined || (area.x + x + 1 < area.canvas->width && cell[1].joined)))
        erase_number(area.canvas, cell, area.x + x);
    if (!cell->c)
        cell[-1] = (struct cell){.c = ' ', .style = cell[-1].style};
    if (area.x + x + 1 < area.canvas->width && !cell[1].c)
        cell[1].c = ' ';
    style_t kept = style & GROUND_MASK ? 0 : cell->style & GROUND_MASK;
    *cell = (struct cell){.c = c, .style = style | kept, .joined = cell->joined};
}

static void add_accent(struct cell *cell, uint32_t accent)
{
    cell -= !cell->c; /* to the left half of a wide character */
    for (int i = 0; i < CELL_ACCENTS; i++)
        if (!cell->accents[i]) {
            cell->accents[i] = accent;
            return;
        }
}

void draw_char(struct area area, int x, int y, style_t style, uint32_t c)
{
    int width = c < 0x80 || text_stand_in(c) ? 1 : text_char_width(c);
    if (!width && text_is_accent(c) && cell_at(area, x - 1, y))
        add_accent(cell_at(area, x - 1, y), c);
    struct cell *cell = cell_at(area, x, y);
    if (!cell || !width || text_is_control(c))
        return;
    struct cell *right = width == 2 ? cell_at(area, x + 1, y) : NULL;
    if (right)
        set_cell(area, right, x + 1, style, ' ');
    set_cell(area, cell, x, style, width == 2 && !right ? ' ' : c);
    if (right)
        right->c = 0;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* The bytes of the number that `text` starts with, such as -7, 1,024, 3.5M, 12万 or 40%; or 0. */
static int number_length(const char *text)
{
    const char *at = text + (*text == '-');
    if (!is_digit(*at))
        return 0;
    while (is_digit(*at) || ((*at == '.' || *at == 'e') && is_digit(at[1])) ||
           (*at == ',' && strspn(at + 1, "0123456789") == 3))
        at++;
    for (const char *next = at; *next; at = next) {
        uint32_t c = text_next(&next);
        if (c != U'万' && c != U'亿')
            break;
    }
    return (int)(at - text) + (*at && strchr("kMGT%", *at));
}

/* Draws the first `length` bytes of `text`, and returns their width. */
static int draw_number(struct area area, int x, int y, style_t style, const char *text, int length)
{
    int width = 0;
    for (const char *at = text; at < text + length;)
        width += text_next(&at) < 0x80 ? 1 : 2;
    for (int i = 0; i < width; i++)
        draw_char(area, x + i, y, style, ' ');
    struct cell *cell = cell_at(area, x + width - 1, y) ? cell_at(area, x, y) : NULL;
    for (int i = 0; cell && i < width; i++) {
        bool right_half = i && cell[i - 1].c >= 0x80;
        cell[i] = (struct cell){
            .c = right_half ? 0 : text_next(&text), .style = cell[i].style, .joined = i > 0};
    }
    return width;
}

/* Draws up to `end`, or to the NUL if `end` is NULL. `stress` carries over from line to line. */
static int draw_span(struct area area, int x, int y, style_t style, const char *text,
                     const char *end, bool *stress)
{
    for (uint32_t c; text != end && (c = text_next(&text));) {
        const char *plain = text_stand_in(c);
        style_t now = *stress ? style | BOLD : style;
        int digits = c < 0x80 ? number_length(text - 1) : 0;
        if (digits) {
            digits = end ? MIN(digits, (int)(end - text) + 1) : digits;
            x += draw_number(area, x, y, now, text - 1, digits);
            text += digits - 1;
        } else if (c == (uint32_t)*STRESS_ON || c == (uint32_t)*STRESS_OFF) {
            *stress = c == (uint32_t)*STRESS_ON;
        } else if (plain) {
            while (*plain)
                draw_char(area, x++, y, now, (uint32_t)*plain++);
        } else {
            draw_char(area, x, y, now, c);
            x += text_char_width(c);
        }
    }
    return x;
}

int draw_text(struct area area, int x, int y, style_t style, const char *text)
{
    return draw_span(area, x, y, style, text, NULL, &(bool){false});
}

int draw_right(struct area area, int end, int y, style_t style, const char *text)
{
    int x = end - text_width(text);
    draw_text(area, x, y, style, text);
    return x;
}

int draw_centred(struct area area, int y, style_t style, const char *text)
{
    return draw_text(area, MAX(0, (area.width - text_width(text)) / 2), y, style, text);
}

int draw_fitted(struct area area, int x, int y, int width, style_t style, const char *text)
{
    if (text_width(text) <= width)
        return draw_text(area, x, y, style, text);
    struct area room = area_part(area, x, y, width, 1);
    draw_text(room, 0, 0, style, text);
    draw_right(room, width, 0, style, "…");
    return x + room.width;
}

int draw_wrapped(struct area area, int first, style_t style, const char *text)
{
    struct span *lines = xcalloc((size_t)first + (size_t)area.height, sizeof *lines);
    int count = text_wrap(text, area.width, lines, first + area.height);
    bool stress = false;
    for (int i = 0; i < MIN(count, first + area.height); i++)
        draw_span(area, 0, i - first, style, lines[i].start, lines[i].start + lines[i].length,
                  &stress);
    free(lines);
    return count;
}

void draw_fill(struct area area, style_t style, uint32_t c)
{
    for (int y = area.clip_top - area.y; y < area.clip_bottom - area.y; y++)
        for (int x = area.clip_left - area.x; x < area.clip_right - area.x; x++) {
            struct cell *cell = cell_at(area, x, y);
            if (cell) {
                set_cell(area, cell, x, style, c);
                cell->style = style;
            }
        }
}

void draw_flags(struct area area, style_t flags)
{
    for (int y = area.clip_top; y < area.clip_bottom; y++)
        for (int x = area.clip_left; x < area.clip_right; x++)
            area.canvas->cells[y * area.canvas->width + x].style |= flags;
}

void draw_outline(struct area area)
{
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++) {
            struct cell *cell = cell_at(area, x, y);
            unsigned across = (x ? WEST : 0U) | (x < area.width - 1 ? EAST : 0U),
                     down = (y ? NORTH : 0U) | (y < area.height - 1 ? SOUTH : 0U);
            if (!cell || cell->c != ' ')
                continue;
            if (area.height == 1)
                cell->outline = x == (area.width - 1) / 2 ? U'·' : 0;
            else
                cell->outline = joints[(down != (NORTH | SOUTH) ? across : 0) |
                                       (across != (WEST | EAST) ? down : 0)];
        }
}

void draw_colour_only(struct area area, int x, int y, style_t style, uint32_t c, uint32_t otherwise)
{
    struct cell *cell = cell_at(area, x, y);
    draw_char(area, x, y, style, c);
    if (cell)
        cell->outline = otherwise;
}

style_t area_style(struct area area, int x, int y)
{
    const struct cell *cell = cell_at(area, x, y);
    return cell ? cell->style : 0;
}

void draw_shade(struct area area, uint32_t shade)
{
    for (int y = area.clip_top; y < area.clip_bottom; y++)
        for (int x = area.clip_left; x < area.clip_right; x++)
            area.canvas->cells[y * area.canvas->width + x].outline = shade;
}

void draw_mass(struct area area, style_t style, uint32_t shade)
{
    draw_fill(area, style, ' ');
    draw_shade(area, shade);
}

void draw_joint(struct area area, int x, int y, style_t style, unsigned directions)
{
    struct cell *cell = cell_at(area, x, y);
    directions |= style & HEAVY_LINE ? HEAVY : 0;
    if (!cell || (cell->lines & HEAVY) > (directions & HEAVY))
        return;
    directions |= (cell->lines & HEAVY) == (directions & HEAVY) ? cell->lines : 0;
    draw_char(area, x, y, style & ~(style_t)HEAVY_LINE, joints[directions]);
    cell->lines = (uint8_t)directions;
}

unsigned joint_directions(uint32_t c)
{
    unsigned directions = c < 0x80 ? 0 : NORTH | EAST | SOUTH | WEST | HEAVY;
    while (directions && joints[directions] != c)
        directions--;
    return directions;
}

void draw_across(struct area area, int left, int right, int y, style_t style)
{
    for (int x = MAX(left, area.clip_left - area.x); x <= MIN(right, area.clip_right - area.x); x++)
        draw_joint(area, x, y, style, (x > left ? WEST : 0U) | (x < right ? EAST : 0U));
}

void draw_down(struct area area, int x, int top, int bottom, style_t style)
{
    for (int y = MAX(top, area.clip_top - area.y); y <= MIN(bottom, area.clip_bottom - area.y); y++)
        draw_joint(area, x, y, style, (y > top ? NORTH : 0U) | (y < bottom ? SOUTH : 0U));
}

void draw_elbow(struct area area, int upper, int lower, int y, style_t style)
{
    draw_across(area, MIN(upper, lower), MAX(upper, lower), y, style);
    draw_joint(area, upper, y, style, NORTH);
    draw_joint(area, lower, y, style, SOUTH);
}

void draw_box(struct area area, style_t style)
{
    draw_across(area, 0, area.width - 1, 0, style);
    draw_across(area, 0, area.width - 1, area.height - 1, style);
    draw_down(area, 0, 0, area.height - 1, style);
    draw_down(area, area.width - 1, 0, area.height - 1, style);
}

int scroll_to(int focus, int count, int room)
{
    return CLAMP(focus - room / 2, 0, count - room);
}

int draw_bar(struct area row, style_t style, double fraction)
{
    int length = MAX((int)lround(CLAMP(fraction, 0, 1) * row.width), fraction > 0);
    /* The block is not of full height, so the bars of adjacent rows do not touch. */
    draw_fill(area_part(row, 0, 0, length, 1), style, U'▆');
    return length;
}
