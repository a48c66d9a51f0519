/* view.c: draws a sudoku with its candidates, and gives the reason for each step. It uses only the
 * moves made, so that every algorithm is drawn in the same way. */
#include "model/dlx_model.h"
#include "problems/sudoku/model.h"
#include "shapes/cells.h"

#include <ctype.h>

static const char *const unit_ids[SUDOKU_UNIT_KINDS] = {"row", "column", "box"};

struct sudoku_view {
    const struct sudoku *grid;
    uint8_t digits[SUDOKU_MOST_CELLS]; /* leaves out a digit that this step cuts */
    int cell, digit;                   /* this step's move; the cell is -1 if it has none */
    int other;                         /* the cell that clashes with it, or -1 */
    int wanted;                        /* a digit with one place or none in `unit`; or 0 */
    int kind, unit; /* the unit that explains this step; `kind` is -1 if there is none */
    bool no_place;
    int need_cell; /* the cell that this step's matrix column stands for, or -1 */
    move_t moving; /* the matrix row that is being unlinked or relinked, or -1 */
};

static bool in_unit(const struct sudoku_view *view, int cell)
{
    return view->kind >= 0 && sudoku_unit(view->grid, (unsigned)view->kind, cell) == view->unit;
}

/* The digits that stand in the cell's unit of this kind, as bits. */
static unsigned used(const struct sudoku_view *view, enum sudoku_unit kind, int cell)
{
    unsigned digits = 0;
    for (int other = 0; other < view->grid->cells; other++)
        if (other != cell &&
            sudoku_unit(view->grid, kind, other) == sudoku_unit(view->grid, kind, cell))
            digits |= 1U << view->digits[other] >> 1;
    return digits;
}

static unsigned candidates(const struct sudoku_view *view, int cell)
{
    unsigned digits = (unsigned)bits_below(view->grid->side);
    for (enum sudoku_unit kind = 0; kind < SUDOKU_UNIT_KINDS; kind++)
        digits &= ~used(view, kind, cell);
    return digits;
}

/* Looks for a unit of `cell` in which another cell already holds `digit`. */
static bool find_clash(struct sudoku_view *view, int cell, int digit)
{
    for (view->kind = 0; view->kind < SUDOKU_UNIT_KINDS; view->kind++) {
        view->unit = sudoku_unit(view->grid, (unsigned)view->kind, cell);
        for (view->other = 0; view->other < view->grid->cells; view->other++)
            if (view->other != cell && view->digits[view->other] == digit &&
                in_unit(view, view->other)) {
                view->cell = cell;
                view->digit = digit;
                return true;
            }
    }
    view->kind = view->other = -1;
    return false;
}

/* Looks for a unit of `cell` in which `digit` has no place, other than the cell `except`. */
static bool find_no_place(struct sudoku_view *view, int cell, int digit, int except)
{
    for (view->kind = 0; view->kind < SUDOKU_UNIT_KINDS; view->kind++) {
        bool placed = false;
        view->unit = sudoku_unit(view->grid, (unsigned)view->kind, cell);
        for (int at = 0; at < view->grid->cells && !placed; at++)
            placed = at != except && in_unit(view, at) &&
                     (!view->digits[at] || view->digits[at] == digit) &&
                     candidates(view, at) >> (digit - 1) & 1;
        if (!placed) {
            view->wanted = digit;
            return true;
        }
    }
    view->kind = -1;
    return false;
}

static void explain_no_place(struct sudoku_view *view)
{
    view->no_place = true;
    view->digits[view->cell] = (uint8_t)view->digit;
    for (int digit = 1; digit <= view->grid->side; digit++)
        for (int cell = 0; cell < view->grid->cells; cell++)
            if (find_no_place(view, cell, digit, -1))
                return;
}

static void follow_links(struct sudoku_view *view, struct dlx_focus focus)
{
    view->moving = focus.move;
    view->need_cell = -1;
    if (focus.column < 0)
        return;
    struct sudoku_need need = sudoku_need(view->grid, focus.column);
    view->kind = need.kind;
    view->unit = need.major;
    view->need_cell = need.kind < 0 ? need.major * view->grid->side + need.minor : -1;
}

static struct sudoku_view view_of(const struct scene *scene)
{
    const struct event *event = &scene->event;
    struct sudoku_view view = {.grid = scene->ctx->in, .cell = -1, .other = -1, .kind = -1};
    int rule = event->kind == EVENT_CUT ? event->rule : NO_RULE;
    sudoku_fill(view.grid, scene->path, scene->length - (rule && scene->from), view.digits);
    if (scene->from) {
        view.cell = sudoku_cell(event->move);
        view.digit = sudoku_digit(event->move);
    }
    follow_links(&view, dlx_focus(scene));
    if (event->kind == EVENT_FAIL)
        for (int cell = view.grid->cells; cell--;)
            if (view.digits[cell] && find_clash(&view, cell, view.digits[cell]))
                break;
    if (rule == SUDOKU_CANDIDATES)
        find_clash(&view, view.cell, view.digit);
    if (!setup_uses(scene->ctx->setup, &engine_dfs) || !scene->from)
        return view;
    int forced = ((const struct sudoku_state *)scene->from)->forced;
    if (rule == SUDOKU_HIDDEN && (!forced || forced == view.digit))
        explain_no_place(&view);
    else if (forced && (rule == SUDOKU_HIDDEN || event->kind == EVENT_ENTER))
        find_no_place(&view, view.cell, forced, view.cell);
    return view;
}

#define PLACE_OF(grid, cell) FORMAT("(%d,%d)", (cell) / (grid)->side + 1, (cell) % (grid)->side + 1)

void sudoku_label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    const struct sudoku *grid = ctx->in;
    buf_printf(out, "%s=%s", PLACE_OF(grid, sudoku_cell(move)),
               SUDOKU_SYMBOL(grid, sudoku_digit(move)));
}

void sudoku_vars(const struct scene *scene, struct template_vars *vars)
{
    struct sudoku_view view = view_of(scene);
    int blanks = 0, cell = MAX(view.cell, 0), count = bits_count(candidates(&view, cell));
    for (int at = 0; at < view.grid->cells; at++)
        blanks += !view.grid->clue[at];
    const char *unit =
        SAID(FORMAT("sudoku.units.%s", unit_ids[MAX(view.kind, 0)]), "number", NUM(view.unit + 1));
    const char *reason = view.no_place ? "sudoku.homeless"
                         : view.wanted ? "sudoku.hidden"
                                       : "sudoku.choices";
    vars_int(vars, "side", view.grid->side);
    vars_set(vars, "lowest", SUDOKU_SYMBOL(view.grid, 1));
    vars_set(vars, "highest", SUDOKU_SYMBOL(view.grid, view.grid->side));
    vars_int(vars, "blanks", blanks);
    vars_set(vars, "cell", PLACE_OF(view.grid, cell));
    vars_set(vars, "digit", SUDOKU_SYMBOL(view.grid, view.digit));
    vars_set(vars, "other", PLACE_OF(view.grid, MAX(view.other, 0)));
    vars_set(vars, "unit", unit);
    vars_set(vars, "reason",
             SAID(reason, "unit", unit, "wanted", NUM(view.wanted), "cell",
                  PLACE_OF(view.grid, cell), "digit", NUM(view.digit), "count", NUM(count)));
}

/* Shows the digits that stand in the row, column and box of this step's cell, and those that are
 * left for it. */
static void draw_masks(const struct scene *scene, struct picture *picture)
{
    struct sudoku_view view = view_of(scene);
    struct cells *cells = picture_cells(picture, 0, view.grid->side);
    cells->numbered = cells->thumbnail = true;
    cells->heading =
        arena_text(picture->arena, view.cell < 0 ? "" : PLACE_OF(view.grid, view.cell));
    for (enum sudoku_unit kind = 0; kind < SUDOKU_UNIT_KINDS; kind++) {
        style_t ink = ink_series((int)kind);
        cells_add_mask(cells, (struct mask_row){message(FORMAT("sudoku.masks.%s", unit_ids[kind])),
                                                view.cell < 0 ? 0 : used(&view, kind, view.cell),
                                                ink | ground_of_series(ink), view.cell < 0});
    }
    cells_combine_masks(cells, view.cell < 0 || scene->asking);
}

/* Lights the blanks that have the fewest candidates. The ordering rule takes one of them next. */
static void mark_fewest(struct cells *cells)
{
    int fewest = SUDOKU_SIDE, count = cells->rows * cells->columns;
    for (int cell = 0; cell < count; cell++)
        if (cells->squares[cell].pencil)
            fewest = MIN(fewest, bits_count(cells->squares[cell].pencil));
    for (int cell = 0; cell < count; cell++)
        if (bits_count(cells->squares[cell].pencil) == fewest)
            cells->squares[cell].style = INK_GOOD | ON_GOOD | BOLD | UNDERLINE;
}

static void draw_cell(const struct scene *scene, const struct sudoku_view *view, int cell,
                      struct square *square)
{
    int digit = view->digits[cell];
    if (!digit)
        square->pencil = candidates(view, cell);
    SET_TEXT(square->text, "%s",
             digit            ? SUDOKU_SYMBOL(view->grid, digit)
             : square->pencil ? "·"
                              : "!");
    square->style = view->grid->clue[cell]   ? BOLD
                    : !digit                 ? (square->pencil ? INK_DIM : INK_CUT | BOLD)
                    : scene_is_solved(scene) ? INK_GOOD
                                             : INK_PATH | BOLD;
    if (view->grid->side > SUDOKU_SIDE) /* a square has room for only nine candidates */
        square->pencil = 0;
    if (in_unit(view, cell))
        square->style |= ON_LIGHT;
    if (cell == view->other)
        square->style = INK_CUT | ON_CUT | BOLD | UNDERLINE;
    if (cell == view->need_cell)
        square->style = INK_NOW | ON_LIGHT | BOLD | UNDERLINE;
    if (view->moving >= 0 && cell == sudoku_cell(view->moving) && cell != view->cell) {
        *square = (struct square){.style = INK_OTHER | ON_OTHER};
        SET_TEXT(square->text, "%s" GLYPH_LEFT,
                 SUDOKU_SYMBOL(view->grid, sudoku_digit(view->moving)));
    }
    if (cell != view->cell)
        return;
    square->style = style_of_move(scene);
    square->pencil = 0;
    SET_TEXT(square->text, "%s%s",
             scene->event.kind == EVENT_BACK ? GLYPH_LEFT : SUDOKU_SYMBOL(view->grid, view->digit),
             scene->event.kind == EVENT_CUT ? GLYPH_CUT : "");
}

struct cells *sudoku_board(const struct scene *scene, struct picture *picture)
{
    struct sudoku_view view = view_of(scene);
    int side = view.grid->side;
    struct cells *cells = picture_cells(picture, side, side);
    cells->ruled = view.grid->box;
    cells->numbered = true;
    cells->blocky = side <= SUDOKU_SIDE;
    cells->text_width = side > SUDOKU_SIDE && !view.grid->symbols ? 2 : 1;
    cells->focus_row = MAX(view.cell, 0) / side;
    cells->focus_column = MAX(view.cell, 0) % side;
    for (int cell = 0; cell < view.grid->cells; cell++)
        draw_cell(scene, &view, cell, &cells->squares[cell]);
    if (setup_uses(scene->ctx->setup, &engine_dfs) && rule_on(scene->ctx, SUDOKU_FEWEST) &&
        !scene->asking && scene->event.kind != EVENT_CUT)
        mark_fewest(cells);
    return cells;
}

void sudoku_draw(const struct scene *scene, struct picture *picture)
{
    if (scene->shows_masks)
        draw_masks(scene, picture);
    struct cells *cells = sudoku_board(scene, picture);
    picture->parts[picture->part_count - 1].aside = scene->shows_masks;
    /* A filled cell is a tile, which sets it apart from a blank with its candidates. */
    for (int cell = 0; cell < cells->rows * cells->columns; cell++)
        if (isalnum((unsigned char)*cells->squares[cell].text) &&
            !(cells->squares[cell].style & GROUND_MASK))
            cells->squares[cell].style |= ON_DARK;
}
