#include "ui/panes/own/exhibits.h"

#include "shapes/cells.h"

enum { WIDEST_CELL = 10, WIDEST_VALUE = 60, WIDEST_NAME = 10, WIDEST_NUMBERED_MAP = 24 };

const char *variable_name(const struct showcase *shown, int variable)
{
    return shown->outline->variables[variable].name;
}

/* NULL while the variable does not have the shape in which it is drawn. */
static const struct own_array *array_of(const struct showcase *shown, int variable)
{
    const struct own_array *array = &shown->state.variables->arrays[variable];
    return array->type && array->rank == shown->uses[variable].rank ? array : NULL;
}

struct cell_look look_at_cell(const struct showcase *shown, int variable, int row, int column)
{
    const struct own_state *state = &shown->state;
    const struct own_array *array = array_of(shown, variable);
    const struct own_step *step = shown->view->scene.from;
    const int16_t at[MAX_INDICES] = {(int16_t)row, (int16_t)column};
    struct cell_look look = {.filler = true};
    int place = array ? own_cell_place(array, at) : -1;
    if (place < 0)
        return look;
    const char *value = own_cell_value(state->variables, variable, place);
    copy_into(look.text, sizeof look.text, SHOWN_VALUE(array->type, value));
    look.filler = !*value || own_filler_of(array->type, value) == shown->uses[variable].filler;
    look.written = own_was_written(state, variable, place);
    uint32_t change = array->set_by[place];
    if (step && step->looked_at.variable == variable && !memcmp(step->looked_at.at, at, sizeof at))
        look.lit = style_of_move(&shown->view->scene);
    else if (change > state->latest && own_old_value(state, change - 1))
        look.lit = state->fresh ? INK_NOW | ON_NOW | BOLD : 0;
    return look;
}

bool cell_of_node(const struct showcase *shown, int variable, int32_t node, int *row, int *column)
{
    const struct own_use *use = &shown->uses[variable];
    long numbers[MOST_NUMBERS];
    if (!use->placed || own_node_numbers(own_recording(shown->view->run), node, numbers) <=
                            MAX(use->row_number, use->column_number))
        return false;
    *row = (int)CLAMP(numbers[use->row_number], -1, INT16_MAX);
    *column = (int)CLAMP(numbers[use->column_number], -1, INT16_MAX);
    return true;
}

static int text_width_of(const struct showcase *shown, int variable)
{
    const struct own_use *use = &shown->uses[variable];
    return CLAMP(use->width, use->filler == FILLER_INFINITE ? text_width("∞") : 1, WIDEST_CELL);
}

static style_t style_of(struct cell_look look)
{
    return look.lit       ? look.lit
           : look.filler  ? INK_DIM
           : look.written ? INK_PATH | ON_PATH | BOLD
                          : 0;
}

/* Marks the cell of the present node. A sudoku's written digits show its path already. */
static void mark_path(const struct showcase *shown, const struct exhibit *exhibit,
                      struct cells *cells)
{
    const struct run *run = shown->view->run;
    int32_t now = own_node_at(own_recording(run), own_step_index(run));
    int most = exhibit->kind == AS_SUDOKU ? 1 : cells->rows * cells->columns, row, column;
    for (int32_t node = now; shown->view->scene.from && most-- &&
                             cell_of_node(shown, exhibit->variable, node, &row, &column);
         node = own_parent_node(run, node)) {
        row -= exhibit->first;
        column -= exhibit->first;
        if (row < 0 || column < 0 || row >= cells->rows || column >= cells->columns)
            continue;
        struct square *square = cells_at(cells, row, column);
        if (node == now) {
            cells->focus_row = row;
            cells->focus_column = column;
        }
        if (!style_marks_step(square->style))
            square->style = INK_OTHER | ON_OTHER | (node == now ? BOLD | UNDERLINE : 0);
    }
}

static void fill_grid(const struct showcase *shown, const struct exhibit *exhibit,
                      struct cells *cells)
{
    bool sudoku = exhibit->kind == AS_SUDOKU,
         is_flags = shown->uses[exhibit->variable].highest <= 1;
    int first = exhibit->first;
    for (int row = 0; row < cells->rows; row++)
        for (int column = 0; column < cells->columns; column++) {
            struct cell_look look =
                look_at_cell(shown, exhibit->variable, first + row, first + column);
            look.filler |= sudoku && strspn(look.text, "0.");
            bool dotted = look.filler && (sudoku || (is_flags && text_equal(look.text, "0")));
            style_t style = style_of(look);
            cells_set(cells, row, column, sudoku && !style ? BOLD : style,
                      dotted ? "·" : look.text);
        }
    mark_path(shown, exhibit, cells);
}

/* The picture's only part is the exhibit, which is a grid of some kind. */
static struct part grid_part(const struct showcase *shown, const struct exhibit *exhibit,
                             bool filled)
{
    struct picture picture = {.arena = shown->view->arena, .large = shown->view->large};
    if (exhibit->kind == AS_MAP) {
        picture_own_map(&picture, shown, exhibit, filled);
        return picture.parts[0];
    }
    struct cells *cells = picture_cells(&picture, exhibit->rows, exhibit->columns);
    cells->numbered = true;
    cells->renumbered = exhibit->first - 1;
    cells->text_width = text_width_of(shown, exhibit->variable);
    cells->ruled = exhibit->kind != AS_SUDOKU ? 0 : exhibit->rows == 9 ? 3 : 2;
    if (filled)
        fill_grid(shown, exhibit, cells);
    return picture.parts[0];
}

/* Only the exhibits that are pictures grow much. */
static int grid_scale(const struct exhibit *exhibit, int scale)
{
    return exhibit->kind == AS_TABLE ? MIN(scale, !exhibit->minor) : scale;
}

/* The names of all the lists have one width, so that their cells line up. */
static int names_width(const struct showcase *shown)
{
    int width = 0;
    for (int i = 0; i < shown->count; i++)
        if (shown->exhibits[i].kind == AS_LIST)
            width = MAX(width, text_width(variable_name(shown, shown->exhibits[i].variable)));
    return MIN(width, WIDEST_NAME) + 1;
}

/* One line of a list: `count` cells from the index `first`. `*scale` becomes that of the cells. */
static struct part list_part(const struct showcase *shown, const struct exhibit *exhibit, int first,
                             int count, int *scale)
{
    struct picture picture = {.arena = shown->view->arena};
    struct cells *cells = picture_cells(&picture, 1, count);
    int width = text_width_of(shown, exhibit->variable);
    cells->numbered = cells->columns_only = cells->chequered = true;
    cells->renumbered = first - 1;
    cells->blocky =
        *scale >= 2 && width <= 2 && !exhibit->minor && shown->uses[exhibit->variable].type != 't';
    cells->text_width =
        cells->blocky
            ? width
            : MAX(width, text_width(NUM(exhibit->first + exhibit->rows - 1))) + (*scale > 0);
    *scale = cells->blocky ? 2 : 0;
    for (int i = 0; i < count && shown->state.variables; i++) {
        struct cell_look look = look_at_cell(shown, exhibit->variable, first + i, 0);
        cells_set(cells, 0, i, style_of(look), *look.text ? look.text : " ");
    }
    return picture.parts[0];
}

static struct size list_cell(const struct showcase *shown, const struct exhibit *exhibit, int scale)
{
    struct part part = list_part(shown, exhibit, exhibit->first, 1, &scale);
    return part.shape.measure(part.data, scale);
}

static int cells_in_a_line(const struct showcase *shown, const struct exhibit *exhibit,
                           struct size cell, int width)
{
    return CLAMP((width - names_width(shown)) / cell.width, 1, exhibit->rows);
}

/* The index that a list keeps in view: the one looked at, or else the one that changed last. */
static int list_focus(const struct showcase *shown, int variable)
{
    const struct own_step *step = shown->view->scene.from;
    const struct own_array *array = array_of(shown, variable);
    int latest = 0;
    if (step && step->looked_at.variable == variable)
        return step->looked_at.at[0];
    for (int i = 0; array && i < array->sizes[0]; i++)
        if (array->set_by[i] > array->set_by[latest] &&
            own_old_value(&shown->state, array->set_by[i] - 1))
            latest = i;
    return latest;
}

static void draw_list(const struct showcase *shown, const struct exhibit *exhibit, int scale,
                      struct area area)
{
    struct size cell = list_cell(shown, exhibit, scale);
    int across = cells_in_a_line(shown, exhibit, cell, area.width), left = names_width(shown);
    int lines = (exhibit->rows + across - 1) / across, room = MAX(area.height / cell.height, 1);
    int focus = MAX(list_focus(shown, exhibit->variable) - exhibit->first, 0) / across;
    int top = CLAMP(focus / room * room, 0, lines - room);
    pane_hides(shown->view, (struct hidden_lines){.within = lines - room});
    draw_fitted(area, 0, cell.height / 2, left - 1, INK_TITLE | BOLD,
                variable_name(shown, exhibit->variable));
    for (int line = top; line < MIN(lines, top + room); line++) {
        int own_scale = scale, count = MIN(across, exhibit->rows - line * across);
        struct part part =
            list_part(shown, exhibit, exhibit->first + line * across, count, &own_scale);
        part.shape.draw(
            part.data,
            area_part(area, left, (line - top) * cell.height, count * cell.width, cell.height),
            own_scale);
    }
}

/* An array that has no picture is summed up by how many of its cells hold something. */
static void draw_value(const struct showcase *shown, int variable, struct area area)
{
    const struct own_array *array = array_of(shown, variable);
    struct cell_look look = look_at_cell(shown, variable, 0, 0);
    int x = draw_text(area, 0, 0, INK_TITLE | BOLD, variable_name(shown, variable)), count = 0;
    if (!shown->uses[variable].rank) {
        x = draw_text(area, x, 0, INK_DIM, " = ");
        draw_fitted(area, x, 0, area.width - x,
                    look.lit     ? look.lit
                    : *look.text ? BOLD
                                 : INK_DIM,
                    *look.text ? look.text : message("frontier.queue.empty"));
        return;
    }
    for (int i = 0; array && i < array->sizes[0] * array->sizes[1] * array->sizes[2]; i++)
        count += array->set_by[i] &&
                 own_filler_of(array->type, own_cell_value(shown->state.variables, variable, i)) !=
                     shown->uses[variable].filler;
    draw_fitted(area, x, 0, area.width - x, INK_PLAIN,
                SAID("own.cells-set", "count", GROUPED((uint64_t)count)));
}

static void write_caption(const struct showcase *shown, const struct exhibit *exhibit,
                          struct buf *out)
{
    const int variables[] = {exhibit->variable, exhibit->numbers, exhibit->marks};
    for (int i = 0; i < COUNT(variables); i++)
        if (variables[i] != NO_VARIABLE)
            buf_printf(out, "%s%s", i ? " + " : "", variable_name(shown, variables[i]));
    const struct own_array *array = array_of(shown, exhibit->variable);
    if (array && array->partial &&
        (exhibit->first + exhibit->rows >= array->sizes[0] ||
         exhibit->first + exhibit->columns >= array->sizes[1]))
        SAY(out, "own.corner", "rows", NUM(array->sizes[0]), "columns", NUM(array->sizes[1]));
}

/* The pane's title names the first exhibit, which saves a large grid a row. */
static bool has_caption(const struct showcase *shown, const struct exhibit *exhibit)
{
    return exhibit != shown->exhibits || exhibit->kind > AS_MAP;
}

struct size measure_exhibit(const struct showcase *shown, const struct exhibit *exhibit, int scale,
                            int width)
{
    const struct own_use *use = &shown->uses[exhibit->variable];
    int name = text_width(variable_name(shown, exhibit->variable));
    if (exhibit->kind == AS_VALUE) {
        int value = use->rank ? text_width(SAID("own.cells-set", "count", "1,000"))
                              : 3 + CLAMP(use->width, use->type == 't' ? 5 : 3, WIDEST_VALUE);
        return (struct size){MIN(name + value, width), 1};
    }
    if (exhibit->kind == AS_LIST) {
        struct size cell = list_cell(shown, exhibit, scale);
        int across = cells_in_a_line(shown, exhibit, cell, width);
        /* Large cells are not worth a second line. */
        if (scale >= 2 && across < exhibit->rows && cell.height > 2)
            across = exhibit->rows;
        return (struct size){names_width(shown) + across * cell.width,
                             (exhibit->rows + across - 1) / across * cell.height};
    }
    struct part part = grid_part(shown, exhibit, false);
    struct size size = part.shape.measure(part.data, grid_scale(exhibit, scale));
    if (exhibit->kind == AS_MAP && exhibit->columns <= WIDEST_NUMBERED_MAP)
        size.width = MAX(size.width, own_map_width(part.data));
    return (struct size){MAX(size.width, name), size.height + has_caption(shown, exhibit)};
}

void draw_exhibit(const struct showcase *shown, const struct exhibit *exhibit, int scale,
                  struct area area)
{
    if (exhibit->kind == AS_VALUE) {
        draw_value(shown, exhibit->variable, area);
        return;
    }
    if (exhibit->kind == AS_LIST) {
        draw_list(shown, exhibit, scale, area);
        return;
    }
    int top = has_caption(shown, exhibit);
    if (top)
        draw_fitted(area, 0, 0, area.width, INK_TITLE | BOLD,
                    WRITTEN(write_caption, shown, exhibit));
    else
        write_caption(shown, exhibit, shown->view->subtitle);
    /* A grid of numbers that is too wide for a map scrolls as a table, and so keeps its numbers. */
    struct exhibit table = *exhibit;
    table.kind = AS_TABLE;
    if (exhibit->kind == AS_MAP && exhibit->marks == NO_VARIABLE &&
        exhibit->numbers == NO_VARIABLE && shown->outline->kind != SEARCH_QUEUE &&
        exhibit->columns <= WIDEST_NUMBERED_MAP && shown->uses[exhibit->variable].width > 1 &&
        own_map_width(grid_part(shown, exhibit, false).data) > area.width)
        exhibit = &table;
    struct part part = grid_part(shown, exhibit, true);
    if (area.height > top)
        part.shape.draw(part.data, area_part(area, 0, top, area.width, area.height - top),
                        grid_scale(exhibit, scale));
}
