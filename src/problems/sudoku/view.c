/* view.c: draws a step of a sudoku: the digits, the candidates, and the cells that explain it. */
#include "problems/sudoku/model.h"
#include "problems/sudoku/step.h"
#include "shapes/cells.h"

#include <ctype.h>

/* Shows the digits that stand in the row, column and box of this step's cell, and those that are
 * left for it. */
static void draw_masks(const struct scene *scene, const struct sudoku_step *step,
                       struct picture *picture)
{
    static const char *const names[] = {"sudoku.masks.row", "sudoku.masks.column",
                                        "sudoku.masks.box"};
    struct cells *cells = picture_cells(picture, 0, step->grid->side);
    cells->numbered = cells->thumbnail = true;
    cells->heading =
        arena_text(picture->arena, step->cell < 0 ? "" : SUDOKU_PLACE(step->grid, step->cell));
    for (int kind = 0; kind < SUDOKU_UNIT_KINDS; kind++) {
        style_t ink = ink_series(kind);
        cells_add_mask(
            cells,
            (struct mask_row){
                message(names[kind]),
                step->cell < 0 ? 0 : sudoku_held_in_unit(&step->logic, step->cell, (unsigned)kind),
                ink | ground_of_series(ink), step->cell < 0});
    }
    cells_combine_masks(cells, step->cell < 0 || scene->asking);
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

/* Lights the cell that is guessed at next, and shades its blank peers. The cells that lost the tie
 * keep only their ink. */
static void mark_peers(const struct sudoku_step *step, struct cells *cells)
{
    for (int cell = 0; cell < step->grid->cells; cell++) {
        style_t *style = &cells->squares[cell].style;
        if (step->logic.digits[cell])
            continue;
        if ((*style & GROUND_MASK) == ON_GOOD)
            *style = INK_GOOD;
        if (sudoku_are_peers(step->grid, cell, step->next_guess) && !(*style & GROUND_MASK))
            *style |= ON_LIGHT;
    }
    cells->squares[step->next_guess].style = INK_GOOD | ON_GOOD | BOLD | UNDERLINE;
}

/* A forced digit has its wave beside it, and is underlined if it was a last place. */
static void draw_forced(const struct sudoku_step *step, int cell, struct square *square)
{
    static const char *const waves[] = {"", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁺"};
    struct sudoku_forced forced = step->reasons.forced[cell];
    square->style = INK_OTHER | ON_OTHER | BOLD | (forced.last_place ? UNDERLINE : 0);
    SET_TEXT(square->text, "%s%s", SUDOKU_SYMBOL(step->grid, forced.digit + 1),
             text_stand_in(U'²') ? "" : waves[MIN(forced.wave, COUNT(waves) - 1)]);
}

/* Shows where the digit is locked, and shades the rest of the unit that it is struck from. */
static void draw_lock(const struct sudoku_step *step, int cell, struct square *square)
{
    if (!sudoku_in_unit(step->grid, step->locked_unit, cell))
        return;
    if (!sudoku_in_unit(step->grid, step->unit, cell)) {
        square->style |= ON_FAINT;
    } else if (step->logic.candidates[cell] >> (step->digit - 1) & 1) {
        *square = (struct square){.style = INK_OTHER | ON_OTHER | BOLD | UNDERLINE};
        SET_TEXT(square->text, "%s?", SUDOKU_SYMBOL(step->grid, step->digit));
    }
}

static void draw_cell(const struct scene *scene, const struct sudoku_step *step, int cell,
                      struct square *square)
{
    const struct sudoku *grid = step->grid;
    int digit = step->logic.digits[cell];
    if (!digit)
        square->pencil = step->logic.candidates[cell];
    SET_TEXT(square->text, "%s", digit ? SUDOKU_SYMBOL(grid, digit) : square->pencil ? "·" : "!");
    square->style = grid->clue[cell]         ? BOLD
                    : !digit                 ? (square->pencil ? INK_DIM : INK_CUT | BOLD)
                    : scene_is_solved(scene) ? INK_GOOD
                                             : INK_PATH | BOLD;
    if (grid->side > SUDOKU_SIDE) /* a square has room for only nine candidates */
        square->pencil = 0;
    if (sudoku_in_unit(grid, step->unit, cell))
        square->style |= ON_LIGHT;
    if (step->reasons.forced[cell].wave && !scene_is_solved(scene))
        draw_forced(step, cell, square);
    if (step->cause == SUDOKU_BY_LOCK)
        draw_lock(step, cell, square);
    if (step->crowd.cells && sudoku_in_unit(grid, step->unit, cell) &&
        step->crowd.cells >> grid->units->seats[cell][step->unit / SUDOKU_MOST_SIDE].index & 1)
        square->style = INK_CUT | ON_CUT | UNDERLINE;
    if (cell == step->other)
        square->style = INK_CUT | ON_CUT | BOLD | UNDERLINE;
    if (cell == step->need_cell)
        square->style = INK_NOW | ON_LIGHT | BOLD | UNDERLINE;
    if (step->moving >= 0 && cell == sudoku_cell(step->moving) && cell != step->cell) {
        *square = (struct square){.style = INK_OTHER | ON_OTHER};
        SET_TEXT(square->text, "%s" GLYPH_LEFT, SUDOKU_SYMBOL(grid, sudoku_digit(step->moving)));
    }
    if (cell != step->cell)
        return;
    square->style = style_of_move(scene);
    square->pencil = 0;
    SET_TEXT(square->text, "%s%s",
             scene->event.kind == EVENT_BACK ? GLYPH_LEFT : SUDOKU_SYMBOL(grid, step->digit),
             scene->event.kind == EVENT_CUT ? GLYPH_CUT : "");
}

struct cells *sudoku_board(const struct scene *scene, const struct sudoku_step *step,
                           struct picture *picture)
{
    int side = step->grid->side;
    struct cells *cells = picture_cells(picture, side, side);
    cells->ruled = step->grid->box;
    cells->numbered = true;
    cells->blocky = side <= SUDOKU_SIDE;
    cells->text_width = side > SUDOKU_SIDE && !step->grid->symbols ? 2 : 1;
    cells->focus_row = MAX(step->cell, 0) / side;
    cells->focus_column = MAX(step->cell, 0) % side;
    for (int cell = 0; cell < step->grid->cells; cell++)
        draw_cell(scene, step, cell, &cells->squares[cell]);
    if (!setup_uses(scene->ctx->setup, &engine_dfs) || scene->asking ||
        scene->event.kind == EVENT_CUT)
        return cells;
    if (rule_on(scene->ctx, SUDOKU_FEWEST))
        mark_fewest(cells);
    if (step->next_guess >= 0 && sudoku_breaks_ties(scene->ctx))
        mark_peers(step, cells);
    return cells;
}

void sudoku_draw(const struct scene *scene, struct picture *picture)
{
    struct sudoku_step step;
    sudoku_step_of(scene, &step);
    if (scene->shows_masks)
        draw_masks(scene, &step, picture);
    struct cells *cells = sudoku_board(scene, &step, picture);
    picture->parts[picture->part_count - 1].aside = scene->shows_masks;
    /* A filled cell is a tile, which sets it apart from a blank with its candidates. */
    for (int cell = 0; cell < cells->rows * cells->columns; cell++)
        if (isalnum((unsigned char)*cells->squares[cell].text) &&
            !(cells->squares[cell].style & GROUND_MASK))
            cells->squares[cell].style |= ON_DARK;
    if (rule_on(scene->ctx, SUDOKU_PROPAGATE))
        picture_note(picture, INK_OTHER,
                     step.forced && !scene_is_solved(scene) && !text_stand_in(U'²')
                         ? message("sudoku.legend")
                         : "");
}
