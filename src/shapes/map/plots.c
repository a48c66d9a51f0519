/* plots.c: draws a map's cells one by one, with as many of their numbers as fit. */
#include "shapes/map/private.h"

#include <math.h>

enum { NUMBER_WIDTH = 3, DECIMAL_WIDTH = 5 }; /* the least widths of a cell that shows these */
enum { HEAVY_WEIGHT = 5 };                    /* from this weight on, the hatching is denser */

struct plot map_plot(const struct map *map, int row, int column, enum wave least)
{
    struct plot plot = {0};
    map->describe(map, row, column, &plot);
    plot.ripple.wave = MAX(plot.ripple.wave, least);
    return plot;
}

static style_t ground_of_layer(const struct map *map, double g)
{
    return wave_layer_ground(map->numbers == MAP_DISTANCES ? g : 0);
}

/* The frontier is the brightest thing until there is a solution, and then the solution is. The
 * frontier then loses its ground, so that the coloured area is just what the search popped. */
style_t map_style(const struct map *map, struct ripple ripple)
{
    const struct outcome *outcome = map->scene->outcome;
    bool solved = scene_is_solved(map->scene) || (outcome->found && outcome->first_only);
    if (ripple.wave < (solved ? WAVE_TRAIL : WAVE_NOW) && map->styles[ripple.wave])
        return map->styles[ripple.wave];
    switch (ripple.wave) {
    case WAVE_BLANK:
        return map->lattice ? INK_PLAIN : ON_FAINT;
    case WAVE_WALL:
        return INK_GHOST;
    case WAVE_CLOSED:
        return ground_of_layer(map, ripple.g);
    case WAVE_OPEN:
        return solved ? INK_PATH | ON_FAINT : INK_PATH | REVERSE | BOLD;
    case WAVE_TRAIL:
        if (solved)
            return INK_GOOD | REVERSE | BOLD;
        return INK_OTHER | REVERSE | BOLD;
    default: /* on a projector, the grounds of these styles are bright already */
        return style_of_move(map->scene) | (map->scene->event.kind == EVENT_BACK ? ON_NOW : 0) |
               (map->large ? 0 : REVERSE);
    }
}

static bool has_numbers(const struct map *map, struct size cell)
{
    return map->numbers != MAP_NO_NUMBERS && (map->lattice || cell.width >= NUMBER_WIDTH);
}

static bool has_sums(const struct map *map, struct size cell)
{
    return map->numbers == MAP_ESTIMATES && cell.height > 1 && cell.width >= DECIMAL_WIDTH;
}

static double number_of(const struct map *map, struct ripple ripple)
{
    return ripple.g + (map->numbers == MAP_ESTIMATES ? ripple.h : 0);
}

static const char *write_number(char out[static FORMAT_SIZE], double number, int width)
{
    if (number == floor(number) || width < DECIMAL_WIDTH)
        return format_into(out, "%.0f", floor(number));
    return format_into(out, "%.1f", number);
}
#define NUMBER(number, width) write_number((char[FORMAT_SIZE]){0}, number, width)

/* Draws a line of a cell unless it would touch the next cell's. Returns whether it did. */
static bool draw_line(const struct map *map, struct area area, int y, style_t style,
                      const char *text)
{
    int spare = area.width - text_width(text);
    if (spare < !map->lattice)
        return false;
    draw_text(area, area.width > 2 ? (spare + 1) / 2 : 0, y, style, text);
    return true;
}

/* Returns false if the cell has no room for its number. */
static bool draw_numbers(const struct map *map, struct area area, style_t style,
                         const struct plot *plot)
{
    struct size cell = {area.width, area.height};
    struct ripple ripple = plot->ripple;
    if (!ripple.has_g || !has_numbers(map, cell))
        return false;
    const char *sum = FORMAT("%s+%s", NUMBER(ripple.g, area.width), NUMBER(ripple.h, area.width));
    const char *number = NUMBER(number_of(map, ripple), area.width);
    /* The least f is popped next, so during that question the reader must add g and h. */
    if (map->scene->asking_pop && map->numbers == MAP_ESTIMATES && ripple.wave == WAVE_OPEN)
        number = !has_sums(map, cell) && !*plot->text && text_width(sum) < area.width ? sum : "?";
    if (*plot->text && area.height == 1)
        return draw_line(map, area, 0, style, FORMAT("%s %s", plot->text, number));
    if (!*plot->text && !has_sums(map, cell))
        return draw_line(map, area, (area.height - 1) / 2, style, number);
    int y = (area.height - 1) / 2 + (area.height == 2 || area.height % 2 == 0);
    if (*plot->text)
        draw_line(map, area, y - 1, style, plot->text);
    else
        draw_line(map, area, y - 1, style & ~(style_t)BOLD, sum);
    return draw_line(map, area, y, style | BOLD, number);
}

/* Where there are no colours, a glyph before the number tells the frontier from the path. */
static void draw_sign(const struct map *map, struct area area, style_t style, enum wave wave)
{
    const char *glyph = wave_glyph(map->scene, wave);
    uint32_t sign = text_next(&glyph);
    if (style_marks_step(style) && area.width > NUMBER_WIDTH)
        draw_char(area, 0, (area.height - 1) / 2, style, sign);
    else if (wave > WAVE_CLOSED && !map->lattice)
        draw_colour_only(area, 0, (area.height - 1) / 2, style, ' ', sign);
}

/* Once a cell has a number to show, only its left edge is hatched. */
static void draw_terrain(struct area area, style_t style, const struct plot *plot)
{
    if (plot->ripple.wave != WAVE_BLANK)
        area = area_part(area, 0, 0, area.width > 6 ? 2 : 1, area.height);
    draw_fill(area, INK_WARN | (style & REVERSE ? ON_FAINT : style & GROUND_MASK),
              plot->weight < HEAVY_WEIGHT ? U'░' : U'▒');
}

void map_draw_plot(const struct map *map, struct area area, const struct plot *plot)
{
    enum wave wave = plot->ripple.wave;
    style_t style = map_style(map, plot->ripple);
    int middle = (area.height - 1) / 2;
    if (plot->style && wave < WAVE_OPEN)
        style = plot->style & GROUND_MASK ? plot->style : plot->style | (style & GROUND_MASK);
    draw_fill(area, style, wave == WAVE_WALL && !*plot->text ? U'█' : ' ');
    if (plot->weight > 1)
        draw_terrain(area, style, plot);
    else if (area.width >= NUMBER_WIDTH && (*plot->text || plot->ripple.has_g) &&
             strcmp(plot->text, wave_glyph(map->scene, wave)) != 0)
        draw_sign(map, area, style, wave);
    if (draw_numbers(map, area, style, plot))
        return;
    if (*plot->text && map->widest_text < area.width)
        draw_text(area, (area.width - text_width(plot->text) + (area.width > 2)) / 2, middle, style,
                  plot->text);
    else if (wave > WAVE_WALL)
        draw_line(map, area, middle, style, wave_glyph(map->scene, wave));
    else if (plot->weight > 1)
        draw_line(map, area, middle, style | INK_WARN | BOLD, FORMAT("+%d", plot->weight));
    else if (wave == WAVE_BLANK && !map->lattice)
        draw_colour_only(area, area.width > 2 ? area.width / 2 : 0, middle, INK_GHOST, U'·', ' ');
}

static struct area area_of_cell(struct area area, struct map_window window, int row, int column)
{
    return area_part(area, (column - window.left) * window.cell.width,
                     (row - window.top) * window.cell.height, window.cell.width,
                     window.cell.height);
}

void map_draw_plots(const struct map *map, struct area area, struct map_window window)
{
    int bottom = window.top + window.rows, right = window.left + window.columns;
    for (int row = window.top; row < bottom; row++)
        for (int column = window.left; column < right; column++) {
            struct plot plot = map_plot(map, row, column, WAVE_BLANK);
            map_draw_plot(map, area_of_cell(area, window, row, column), &plot);
        }
    for (const struct pin *pin = map->first; pin; pin = pin->next) {
        if (pin->row < window.top || pin->row >= bottom || pin->column < window.left ||
            pin->column >= right)
            continue;
        struct plot plot = map_plot(map, pin->row, pin->column, pin->wave);
        if (pin->text)
            SET_TEXT(plot.text, "%s", pin->text);
        map_draw_plot(map, area_of_cell(area, window, pin->row, pin->column), &plot);
    }
}

static bool hides_decimals(const struct map *map, struct map_window window)
{
    for (int i = 0; i < window.rows * window.columns && window.cell.width < DECIMAL_WIDTH; i++) {
        struct plot plot = map_plot(map, window.top + i / window.columns,
                                    window.left + i % window.columns, WAVE_BLANK);
        double number = number_of(map, plot.ripple);
        if (number != floor(number))
            return true;
    }
    return false;
}

void map_explain_numbers(const struct map *map, struct map_window window, struct buf *out)
{
    static const char *const keys[] = {[MAP_DISTANCES] = "map.numbers.distance",
                                       [MAP_COSTS] = "map.numbers.cost",
                                       [MAP_ESTIMATES] = "map.numbers.estimate"};
    if (!has_numbers(map, window.cell))
        return;
    buf_add(out, message(has_sums(map, window.cell) ? "map.numbers.sum" : keys[map->numbers]));
    if (hides_decimals(map, window))
        buf_add(out, message("map.numbers.rounded"));
}
