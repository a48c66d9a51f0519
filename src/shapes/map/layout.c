/* layout.c: fits a map into a pane, with its border, its axes and its legend. */
#include "shapes/map/private.h"

#include "model/frontier_model.h"

enum { BORDER = 2, GAP = 2, SAMPLE_WIDTH = 2, TALLEST_CELL = 5 };
enum { CLOSE_UP_WIDTH = 26, CLOSE_UP_HEIGHT = 7 }; /* the least room that is worth a close-up */
enum { SMALL_MAP = 32 };                           /* rows and columns together */
enum { LINES_PER_LEGEND_LINE = 12 };               /* beside a map that does not fit */
static const struct size SMALLEST_CELL = {2, 1};

struct pin *map_pin(struct map *map, int row, int column, enum wave wave)
{
    struct pin *pin = *map->last = arena_alloc(map->arena, 1, sizeof *pin);
    /* The start of a layer or a round changes no cell, so it highlights none. */
    bool idle = wave == WAVE_NOW && map->scene->event.kind == EVENT_ROUND;
    *pin = (struct pin){row, column, idle ? WAVE_CLOSED : wave, NULL, NULL};
    map->last = &pin->next;
    if (wave == WAVE_NOW) {
        map->focus_row = row;
        map->focus_column = column;
    }
    return pin;
}

void map_key(struct map *map, struct plot sample, const char *text)
{
    if (map->key_count < MAP_MOST_KEYS)
        map->keys[map->key_count++] = (struct map_key){sample, arena_text(map->arena, text)};
}

void map_show_frontier(struct map *map, bool every_move_costs_one)
{
    map->numbers = frontier_progress(map->scene).uses_heuristic ? MAP_ESTIMATES
                   : every_move_costs_one                       ? MAP_DISTANCES
                                                                : MAP_COSTS;
    struct plot queued = {.ripple.wave = WAVE_OPEN};
    if (map->scene->outcome->found) /* only the ink marks the frontier now, so show more of it */
        SET_TEXT(queued.text, "%s", text_stand_in(U'■') ? GLYPH_PENDING : "■");
    map_key(map, queued, message("map.queued"));
    map_key(map, (struct plot){.ripple.wave = WAVE_CLOSED}, message("map.popped"));
    map_key(map, (struct plot){.ripple.wave = WAVE_TRAIL}, message("map.path"));
    /* On a projector this sample would be as bright as the step itself, and compete with it. */
    if (!map->scene->outcome->found && !map->large)
        map_key(map, (struct plot){.ripple.wave = WAVE_NOW}, message("map.now"));
}

static int number_of(const struct map *map, bool is_row, int index)
{
    return map->lattice ? map->lattice(map, is_row, index) : map->first_number + index;
}

/* The room that the row numbers take, on the left of the border. */
static int margin_of(const struct map *map)
{
    return text_width(NUM(map->lattice ? map->rows / 2 : map->first_number + map->rows - 1));
}

static struct size framed(const struct map *map, int rows, int columns, struct size cell)
{
    return (struct size){margin_of(map) + BORDER + columns * cell.width,
                         BORDER + rows * cell.height};
}

static bool fits(struct size size, struct size room)
{
    return size.width <= room.width && size.height <= room.height;
}

/* The largest cell at which the whole map fits, or else the smallest. A character is about twice as
 * tall as it is wide, and a cell may be a little wider than a square, to hold its numbers. */
static struct size cell_size(const struct map *map, struct size room)
{
    int width = (room.width - margin_of(map) - BORDER) / map->columns;
    int height = MIN(MIN((room.height - BORDER) / map->rows, width / 2), TALLEST_CELL);
    if (height < 1 || map->lattice)
        return SMALLEST_CELL;
    return (struct size){MIN(width, height == 1 ? 5 : 2 * height + 2), height};
}

/* Whether the map is drawn cell by cell. One that is only a little too large scrolls, and so does
 * a small one, whose pixels would leave most of the pane empty. */
static bool shows_cells(const struct map *map, struct size room)
{
    struct size whole = framed(map, map->rows, map->columns, SMALLEST_CELL);
    int quarters = map->lattice || map->rows + map->columns <= SMALL_MAP ? 8 : 5;
    return fits(whole, (struct size){room.width * quarters / 4, room.height * quarters / 4});
}

/* Popped cells take the colour of their layer, so their sample shows each of those colours. */
static int sample_width(const struct map *map, const struct plot *sample)
{
    bool layered = sample->ripple.wave == WAVE_CLOSED && map->numbers == MAP_DISTANCES;
    return layered ? WAVE_LAYER_GROUNDS : SAMPLE_WIDTH;
}

/* Where the searched cells show numbers, their sample is just a colour. A popped cell's dot would
 * look like the dot of the empty floor. */
static void draw_sample(const struct map *map, struct area area, struct plot sample)
{
    enum wave wave = sample.ripple.wave;
    if (*sample.text || wave <= WAVE_WALL || map->numbers == MAP_NO_NUMBERS) {
        map_draw_plot(map, area, &sample);
        return;
    }
    const char *glyph = wave_glyph(map->scene, wave);
    uint32_t sign = text_next(&glyph);
    for (int x = 0; x < area.width; x++) {
        sample.ripple.g = x;
        draw_colour_only(area, x, 0, map_style(map, sample.ripple), ' ', x ? ' ' : sign);
    }
}

/* Draws the legend in at most the area's lines, and returns the size that all of it would take. */
static struct size draw_legend(const struct map *map, struct area area)
{
    struct size size = {0, map->key_count > 0};
    for (int i = 0, x = 0; i < map->key_count; i++) {
        const struct map_key *key = &map->keys[i];
        int sample = sample_width(map, &key->sample);
        int width = sample + 1 + text_width(key->text);
        if (x && x + width > area.width) {
            x = 0;
            size.height++;
        }
        if (size.height <= area.height) {
            draw_sample(map, area_part(area, x, size.height - 1, sample, 1), key->sample);
            draw_text(area, x + sample + 1, size.height - 1, INK_PLAIN, key->text);
        }
        size.width = MAX(size.width, x + width);
        x += width + GAP;
    }
    return size;
}

static struct size legend_size(const struct map *map, int width)
{
    return draw_legend(map, (struct area){.width = width});
}

/* A map that is too large for a scale asks for the height at which each cell gets a pixel. */
static struct size measure(const void *data, int scale)
{
    static const struct size cells[SCALES] = {{3, 1}, {5, 2}, {6, 2}, {8, 3}};
    static const struct size largest[SCALES] = {{45, 27}, {76, 27}, {110, 34}, {150, 44}};
    const struct map *map = data;
    struct size most = largest[scale], cell = cell_size(map, most);
    cell =
        (struct size){MIN(cell.width, cells[scale].width), MIN(cell.height, cells[scale].height)};
    struct size size = framed(map, map->rows, map->columns, cell);
    if (!shows_cells(map, most))
        size.height = BORDER + (map->rows + 1) / 2;
    size.width = CLAMP(size.width, CLOSE_UP_WIDTH, most.width);
    size.height = MIN(size.height, most.height) + legend_size(map, size.width).height;
    return size;
}

/* The column numbers stand in the top border. If they would touch, only every fifth or tenth does.
 */
static void draw_axes(const struct map *map, struct area frame, struct map_window window)
{
    int margin = margin_of(map), pitch = window.cell.width * (map->lattice ? 2 : 1), widest = 1;
    for (int y = 0; y < window.rows; y++) {
        int row = window.top + y, number = number_of(map, true, row);
        if (number != MAP_NO_NUMBER)
            draw_right(frame, margin, 1 + y * window.cell.height + (window.cell.height - 1) / 2,
                       row == map->focus_row ? INK_TITLE | BOLD : INK_DIM, NUM(number));
    }
    for (int x = 0; x < window.columns; x++)
        widest = MAX(widest, text_width(NUM(MAX(number_of(map, false, window.left + x), 0))));
    int every = widest < pitch ? 1 : 5;
    for (int x = 0; x < window.columns; x++) {
        int column = window.left + x, number = number_of(map, false, column);
        int spare = window.cell.width - text_width(NUM(number));
        if (number != MAP_NO_NUMBER && number % every == 0)
            draw_text(frame,
                      margin + 1 + x * window.cell.width +
                          MAX(0, spare + (window.cell.width > 2)) / 2,
                      0, column == map->focus_column ? INK_TITLE | BOLD : INK_DIM, NUM(number));
    }
}

/* Draws a box with a caption in its bottom line, if that fits. Returns the inside. */
static struct area draw_border(struct area box, const char *caption)
{
    draw_box(box, INK_DIM);
    if (*caption && text_width(caption) + 2 * BORDER <= box.width)
        draw_centred(box, box.height - 1, INK_PLAIN, FORMAT(" %s ", caption));
    return area_part(box, 1, 1, box.width - BORDER, box.height - BORDER);
}

static struct area centred(struct area area, struct size size)
{
    return area_part(area, MAX(0, area.width - size.width) / 2,
                     MAX(0, area.height - size.height) / 2, size.width, size.height);
}

/* The cells round this step's cell, as many as fit. */
static struct map_window window_for(const struct map *map, struct size room, struct size cell)
{
    int rows = CLAMP((room.height - BORDER) / cell.height, 1, map->rows);
    int columns = CLAMP((room.width - margin_of(map) - BORDER) / cell.width, 1, map->columns);
    return (struct map_window){scroll_to(map->focus_row, map->rows, rows),
                               scroll_to(map->focus_column, map->columns, columns), rows, columns,
                               cell};
}

/* Returns the area that the cells and their frame took. */
static struct area draw_cells(const struct map *map, struct area area, struct size cell)
{
    struct map_window window = window_for(map, (struct size){area.width, area.height}, cell);
    struct area frame = centred(area, framed(map, window.rows, window.columns, cell));
    int margin = margin_of(map);
    struct area inside =
        draw_border(area_part(frame, margin, 0, frame.width - margin, frame.height),
                    WRITTEN(map_explain_numbers, map, window));
    draw_axes(map, frame, window);
    map_draw_plots(map, inside, window);
    if (frame.y > area.y)
        draw_text(area, frame.x - area.x, frame.y - area.y - 1, INK_DIM, message("map.axes"));
    return frame;
}

/* A close-up's cells are wide enough for the number on this step's cell. */
static struct size close_up_cell(const struct map *map)
{
    struct ripple now = map_plot(map, map->focus_row, map->focus_column, WAVE_BLANK).ripple;
    int digits = MAX(text_width(NUM(now.g + now.h + 1)), map->widest_text);
    return map->lattice ? SMALLEST_CELL : (struct size){MAX(digits, 2) + 1, 1};
}

/* Draws the map in pixels, and a close-up in the room that is left beside it. */
static struct area draw_zoomed_out(const struct map *map, struct area area)
{
    struct size room = {area.width - BORDER, area.height - BORDER};
    struct size all = map_overview_size(map, room);
    struct size size = {all.width + BORDER, MIN(all.height, room.height) + BORDER};
    int beside = area.width - size.width - GAP;
    bool close_up = beside >= CLOSE_UP_WIDTH && area.height >= CLOSE_UP_HEIGHT;
    struct area box =
        centred(close_up ? area_part(area, 0, 0, size.width, area.height) : area, size);
    struct area inside =
        draw_border(box, message(all.height > room.height ? "map.scrolled" : "map.whole"));
    int top = scroll_to(map->focus_row * all.height / map->rows, all.height, inside.height);
    map_draw_overview(map, area_part(inside, 0, -top, all.width, all.height));
    if (!close_up)
        return box;
    draw_cells(map, area_part(area, size.width + GAP, 0, beside, area.height), close_up_cell(map));
    return area;
}

/* The legend gives up its lines to let more rows of cells be seen. */
static int legend_lines(const struct map *map, struct area area)
{
    int spare = area.height - framed(map, map->rows, map->columns, SMALLEST_CELL).height;
    int most = spare >= 0 ? spare : area.height / LINES_PER_LEGEND_LINE;
    return MIN(legend_size(map, area.width).height, most);
}

static void draw(const void *data, struct area area, int scale)
{
    const struct map *map = data;
    int lines = legend_lines(map, area);
    struct area above = area_part(area, 0, 0, area.width, area.height - lines);
    struct size room = {above.width, above.height};
    struct area drawn = shows_cells(map, room) ? draw_cells(map, above, cell_size(map, room))
                                               : draw_zoomed_out(map, above);
    int width = legend_size(map, area.width).width;
    draw_legend(map, area_part(area, MAX(0, area.width - width) / 2,
                               MIN(drawn.y - area.y + drawn.height, above.height), width, lines));
}

struct map *picture_map(struct picture *picture, const struct scene *scene, int rows, int columns)
{
    struct map *map =
        picture_add(picture, (struct shape){measure, draw, map_thumbnail}, sizeof *map);
    *map = (struct map){.scene = scene,
                        .rows = rows,
                        .columns = columns,
                        .last = &map->first,
                        .large = picture->large,
                        .arena = picture->arena};
    picture->elastic = true;
    return map;
}
