/* choice.c: one row of an exact cover's matrix, with only the columns in which it has a 1.
 *
 * Above each column are what it demands, in words, and a small board that shows where. Below the
 * row are its rivals: the other rows with a 1 in those columns. Taking the row strikes them out. */
#include "shapes/matrix.h"
#include "ui/panes/dlx/links_window.h"
#include "ui/panes/pane.h"

enum {
    HEADING_LINES = 2,
    HEADING_WIDTH = 8,
    MOST_GAP = 6,     /* between two headings */
    USUAL_RIVALS = 8, /* how many to ask room for */
};

struct choice {
    const struct run *run;
    const struct links *links;
    const struct matrix_map *map;
    int row;            /* -1 if only the column at hand is shown */
    bool taken;         /* the row is on the path */
    const int *columns; /* those that are shown */
    int count;
    int *place; /* for each column of the matrix, 1 + its index in `columns`, or 0 */
    int gutter, pitch;
};

/* Where the first heading starts. It reaches over the ends of the rows' names, to save room. */
static int gutter_of(const struct run *run)
{
    return window_row_name_width(run);
}

/* A small board's size at each scale. At scale 1 a square is half a cell, and at 2 two cells. */
static struct size map_size(const struct matrix_map *map, int scale)
{
    return scale > 1 ? (struct size){2 * map->side, map->side}
                     : (struct size){scale * map->side, scale * (map->side + 1) / 2};
}

/* The spare half line under a small board of odd height repeats its last row. */
static bool concerns(const struct choice *choice, int column, int y, int x)
{
    int side = choice->map->side;
    return choice->map->concerns(&choice->run->ctx, column, MIN(y, side - 1) * side + x);
}

static void draw_small_map(const struct choice *choice, int column, struct area area)
{
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++) {
            bool upper = concerns(choice, column, 2 * y, x),
                 lower = concerns(choice, column, 2 * y + 1, x);
            if (upper || lower)
                draw_char(area, x, y, INK_PATH | ON_DARK, !lower ? U'▀' : upper ? U'█' : U'▄');
            else
                draw_colour_only(area, x, y, INK_GHOST | ON_DARK, ' ', U'·');
        }
}

static void draw_large_map(const struct choice *choice, int column, struct area area)
{
    const struct matrix_map *map = choice->map;
    for (int y = 0; y < map->side; y++)
        for (int x = 0; x < map->side; x++) {
            struct area square = area_part(area, 2 * x, y, 2, 1);
            style_t ground = (y / map->block + x / map->block) % 2 ? ON_DARK : ON_LIGHT;
            bool inside = concerns(choice, column, y, x);
            draw_fill(square, inside ? INK_PATH : ground, inside ? U'█' : ' ');
            if (!inside)
                draw_char(square, 1, 0, INK_GHOST, U'·');
        }
    if (choice->row < 0)
        return;
    struct buf text = {0};
    int at = map->place(&choice->run->ctx, choice->links->matrix->row[choice->row].move, &text);
    struct area square = area_part(area, at % map->side * 2, at / map->side, 2, 1);
    draw_fill(square, ON_NOW, ' ');
    draw_right(square, 2, 0, INK_NOW | ON_NOW | BOLD, buf_text(&text));
    buf_free(&text);
}

/* Draws the small board, the words and the name of column number `index`, down to its last line. */
static void draw_heading(const struct choice *choice, int index, struct area area, int scale,
                         const bool *covered)
{
    const struct dlx_model *model = ((const struct dlx *)choice->run)->model;
    int column = choice->columns[index];
    bool current = column + 1 == dlx_column_at_hand(choice->run);
    struct size size = map_size(choice->map, scale);
    (scale > 1 ? draw_large_map : draw_small_map)(
        choice, column, area_part(area, (area.width - size.width) / 2, 0, size.width, size.height));
    void (*words)(const struct context *, int, struct buf *) =
        choice->map->side ? choice->map->heading : model->meaning;
    const char *text = words ? WRITTEN(words, &choice->run->ctx, column) : "";
    struct span lines[HEADING_LINES];
    int count = text_wrap(text, area.width, lines, HEADING_LINES);
    for (int i = 0; i < MIN(count, HEADING_LINES); i++)
        draw_centred(area, size.height + i, BOLD,
                     FORMAT("%.*s", (int)lines[i].length, lines[i].start));
    draw_centred(area, area.height - 1, current ? INK_NOW | ON_NOW | BOLD : INK_TITLE,
                 FORMAT("%s%s", WRITTEN(dlx_name, choice->run, column + 1),
                        covered[column + 1] ? " " GLYPH_SOLUTION : ""));
}

static bool has_unlinked_node(const struct links *links, int row)
{
    for (int i = 0; i < links->matrix->row[row].count; i++) {
        int x = links_node(links, row, i);
        if (links->node[links->node[x].up].down != x)
            return true;
    }
    return false;
}

static int x_of(const struct choice *choice, int index)
{
    return choice->gutter + index * choice->pitch + (choice->pitch - 1) / 2;
}

static void draw_row(const struct choice *choice, int row, struct area line)
{
    const struct run *run = choice->run;
    const struct matrix *matrix = choice->links->matrix;
    bool own = row == choice->row, cut = own && run->event.kind == EVENT_CUT;
    enum cover_fate fate = cut                                     ? COVER_STRUCK
                           : !choice->taken                        ? COVER_LIVE
                           : own                                   ? COVER_TAKEN
                           : has_unlinked_node(choice->links, row) ? COVER_STRUCK
                                                                   : COVER_LIVE;
    style_t style = own ? (cut ? INK_CUT | ON_CUT : INK_NOW | ON_NOW) | BOLD
                    : row == choice->links->row[dlx_node_at_hand(run)]
                        ? NEIGHBOUR
                        : style_of_fate(fate) & ~(style_t)BOLD;
    draw_matrix_row(line, fate, style, WRITTEN(dlx_row_name, run, row));
    for (int i = 0; fate == COVER_LIVE && i < choice->count; i++)
        draw_text(line, x_of(choice, i), 0, INK_GHOST, "·");
    for (int i = 0; i < matrix->row[row].count; i++) {
        int place = choice->place[matrix_columns(matrix, row)[i]];
        if (place)
            draw_text(line, x_of(choice, place - 1), 0, style | BOLD, "1");
    }
}

/* The rivals that are listed under one column. */
struct rivals {
    int *rows, count;
    int shown;
};

/* Finds the other rows in the lists of the shown columns. A covered column keeps its list, so the
 * struck rows are found too. Each row goes under the first of those columns that it has a 1 in. */
static struct rivals *find_rivals(const struct choice *choice, struct arena *arena)
{
    const struct links *links = choice->links;
    const struct matrix *matrix = links->matrix;
    bool *rival = arena_alloc(arena, (size_t)matrix->rows, sizeof *rival);
    size_t most = 0;
    struct rivals *groups = arena_alloc(arena, (size_t)choice->count, sizeof *groups);
    for (int i = 0; i < choice->count; i++) {
        int x = links->node[choice->columns[i] + 1].down;
        for (int left = matrix->rows; left && !links_is_header(links, x); left--) {
            most += !rival[links->row[x]];
            rival[links->row[x]] = links->row[x] != choice->row;
            x = links->node[x].down;
        }
    }
    for (int i = 0; i < choice->count; i++)
        groups[i].rows = arena_alloc(arena, most, sizeof(int));
    for (int row = 0; row < matrix->rows; row++)
        for (int i = 0; rival[row] && i < matrix->row[row].count; i++) {
            int place = choice->place[matrix_columns(matrix, row)[i]];
            if (place) {
                groups[place - 1].rows[groups[place - 1].count++] = row;
                break;
            }
        }
    return groups;
}

/* If the rivals do not all fit, the columns share the lines equally. */
static void draw_rivals(const struct view *view, const struct choice *choice, struct area area)
{
    struct rivals *groups = find_rivals(choice, view->arena);
    int count = 0, y = 0, moving = choice->links->row[dlx_node_at_hand(choice->run)];
    for (int i = 0; i < choice->count; i++)
        count += groups[i].count;
    int shown = CLAMP(area.height, 0, count);
    for (int i = 0, left = shown; left; i = (i + 1) % choice->count)
        if (groups[i].shown < groups[i].count) {
            groups[i].shown++;
            left--;
        }
    for (const struct rivals *group = groups; group < groups + choice->count; group++) {
        int focus = 0;
        for (int i = 0; i < group->count; i++)
            focus = group->rows[i] == moving ? i : focus;
        for (int i = 0; i < group->shown; i++)
            draw_row(choice, group->rows[scroll_to(focus, group->count, group->shown) + i],
                     area_row(area, y++));
    }
    pane_hides(view, (struct hidden_lines){.within = count - shown});
    if (!count && choice->row < 0)
        draw_text(area, choice->gutter, 0, INK_CUT | ON_CUT | BOLD, message("dlx.choice.empty"));
}

static int heading_lines(const struct run *run)
{
    return 1 + (((const struct dlx *)run)->model->meaning ? HEADING_LINES : 0);
}

/* The size for `columns` columns, with small boards at this scale and `rivals` rows of rivals. */
static struct size size_at(const struct run *run, int columns, int scale, int rivals)
{
    struct size map = map_size(&dlx_links(run)->matrix->map, scale);
    return (struct size){gutter_of(run) + columns * MAX(HEADING_WIDTH, map.width + scale),
                         map.height + heading_lines(run) + 1 + rivals};
}

/* While a question is open, a row that is only about to be tried would give the answer away. Before
 * the search begins, the first row serves as an example. */
static int row_to_show(const struct view *view, const bool *taken)
{
    int row = dlx_row_at_hand(view->run);
    if (row >= 0)
        return view->asking && !taken[row] && dlx_node_at_hand(view->run) == LINKS_ROOT ? -1 : row;
    return dlx_column_at_hand(view->run) || !dlx_links(view->run)->matrix->rows ? -1 : 0;
}

static void draw(const struct view *view, struct area area)
{
    const struct run *run = view->run;
    const struct links *links = dlx_links(run);
    const bool *taken = window_taken(run, view->arena), *covered = window_covered(run, view->arena);
    int column = dlx_column_at_hand(run) - 1, at = 0, scale = links->matrix->map.side ? 2 : 0;
    struct choice choice = {.run = run,
                            .links = links,
                            .map = &links->matrix->map,
                            .row = row_to_show(view, taken),
                            .columns = &column,
                            .count = column >= 0,
                            .gutter = gutter_of(run)};
    if (choice.row >= 0) {
        choice.taken = taken[choice.row];
        choice.columns = matrix_columns(links->matrix, choice.row);
        choice.count = links->matrix->row[choice.row].count;
    }
    for (int i = 0; i < choice.count; i++)
        at = choice.columns[i] == column ? i : at;
    int across = CLAMP((area.width - choice.gutter) / HEADING_WIDTH, 1, MAX(links->longest, 1));
    choice.columns += scroll_to(at, choice.count, across);
    choice.count = MIN(choice.count, across);
    choice.place = arena_alloc(view->arena, (size_t)links->matrix->columns, sizeof *choice.place);
    for (; scale; scale--) {
        struct size size = size_at(run, across, scale, scale > 1 ? 2 : 0);
        if (size.width <= area.width && size.height <= area.height)
            break;
    }
    int top = size_at(run, across, scale, 0).height - 1;
    choice.pitch = CLAMP((area.width - choice.gutter) / across, 1,
                         MAX(HEADING_WIDTH, map_size(choice.map, scale).width) + MOST_GAP);
    int width = choice.gutter + across * choice.pitch;
    int margin = MAX(area.height - top - 1 - USUAL_RIVALS, 0) / 4;
    area = area_part(area, MAX(area.width - width, 0) / 2, margin, width, area.height - margin);
    if (choice.row >= 0 && choice.count < links->matrix->row[choice.row].count)
        draw_text(area, 0, top - 1, INK_DIM, "…");
    for (int i = 0; i < choice.count; i++) {
        choice.place[choice.columns[i]] = i + 1;
        draw_heading(&choice, i,
                     area_part(area, choice.gutter + i * choice.pitch, 0, choice.pitch, top), scale,
                     covered);
    }
    if (choice.row >= 0)
        draw_row(&choice, choice.row, area_row(area, top++));
    draw_rivals(view, &choice, area_part(area, 0, top, width, area.height - top));
}

static struct wants wants(const struct view *view)
{
    enum { MOST_COLUMNS = 6 };
    int columns = CLAMP(dlx_links(view->run)->longest, 1, MOST_COLUMNS);
    struct size least = size_at(view->run, MIN(columns, 4), 1, 4),
                ideal = size_at(view->run, columns, 1, USUAL_RIVALS),
                large = size_at(view->run, columns, 2, USUAL_RIVALS);
    ideal.width += 2 * columns;
    return (struct wants){.least = {MIN(least.width, view->screen.width * 3 / 5),
                                    MIN(least.height, view->screen.height - 2)},
                          .ideal = large.width <= ideal.width ? large : ideal,
                          .larger = {large, large, large}};
}

static void subtitle(const struct view *view, struct buf *out)
{
    int row = row_to_show(view, window_taken(view->run, view->arena));
    if (row >= 0)
        dlx_row_name(view->run, row, out);
}

static bool is_exact_cover(const struct setup *setup)
{
    return uses_dancing_links(setup) && !setup->method->model.dlx->repeated;
}

const struct pane pane_choice = {
    .id = "choice", .suits = is_exact_cover, .wants = wants, .subtitle = subtitle, .draw = draw};
