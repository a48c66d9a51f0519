/* view.c: the labels, template values and picture of the sliding puzzle. */
#include "problems/tiles/lines.h"
#include "problems/tiles/pattern_view.h"
#include "shapes/chips.h"

static const char *const move_keys[TILES_MOVES] = {"tiles.moves.right", "tiles.moves.up",
                                                   "tiles.moves.down", "tiles.moves.left"};

void tiles_label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_add(out, message(move_keys[move]));
}

static int moved_tile(const struct scene *scene)
{
    const struct tiles *tiles = scene->ctx->in;
    if (!scene->from)
        return 0;
    struct tiles_state from = tiles_unpack(tiles, scene->from);
    return from.tile[from.blank + tiles->steps[scene->event.move]];
}

static int cells_differing(const struct tiles *tiles, const struct tiles_state *s)
{
    int count = 0;
    for (int cell = 0; cell < tiles->cells; cell++)
        count += s->tile[cell] != tiles->goal[cell];
    return count;
}

/* Writes a text such as "7 (odd)". */
static void say_parity(const struct tiles *tiles, const uint8_t *board, struct buf *out)
{
    struct tiles_parity parity = tiles_parity(tiles, board);
    SAY(out, parity.row ? "tiles.count-with-row" : "tiles.count", "inversions",
        NUM(parity.inversions), "row", NUM(parity.row), "kind",
        message(parity.odd ? "tiles.odd" : "tiles.even"));
}

void tiles_vars(const struct scene *scene, struct template_vars *vars)
{
    const struct tiles *tiles = scene->ctx->in;
    const struct tiles_state board = tiles_unpack(tiles, scene->state), *s = &board;
    vars_int(vars, "tile", moved_tile(scene));
    vars_int(vars, "distance", s->distance);
    vars_int(vars, "conflicts", tiles_lines_extra(tiles, s->tile));
    vars_int(vars, "cells", cells_differing(tiles, s));
    vars_int(vars, "inversions", tiles_parity(tiles, s->tile).inversions);
    vars_set(vars, "parity", WRITTEN(say_parity, tiles, s->tile));
    vars_set(vars, "goal-parity", WRITTEN(say_parity, tiles, tiles->goal));
    if (tiles->patterns)
        tiles_patterns_vars(tiles, s->tile, vars);
}

static struct cells *draw_board(struct picture *picture, const struct tiles *tiles,
                                const uint8_t *board, style_t style)
{
    struct cells *cells = picture_cells(picture, tiles->side, tiles->side);
    cells->text_width = tiles->cells > 10 ? 2 : 1;
    for (int cell = 0; cell < tiles->cells; cell++)
        if (board[cell])
            cells_set(cells, cell / tiles->side, cell % tiles->side, style, NUM(board[cell]));
    return cells;
}

/* Shows how h is added up, tile by tile if that fits on a line. */
static void note_heuristic(const struct scene *scene, struct picture *picture)
{
    const struct tiles *tiles = scene->ctx->in;
    const struct tiles_state board = tiles_unpack(tiles, scene->state), *s = &board;
    const char *name = rule_on(scene->ctx, TILES_DOUBLED) ? "h/2" : "h";
    int cells = cells_differing(tiles, s);
    if (tiles->patterns) {
        tiles_patterns_note(tiles, s->tile, name, picture);
        return;
    }
    if (tiles->heuristic == TILES_CELLS && cells) {
        picture_note(
            picture, INK_PLAIN,
            SAID("tiles.cells", "name", name, "cells", NUM(cells), "less", NUM(cells - 1)));
        return;
    }
    if (tiles->lines) {
        int extra = tiles_lines_extra(tiles, s->tile);
        picture_note(picture, INK_PLAIN,
                     SAID("tiles.conflicts", "name", name, "distance", NUM(s->distance), "extra",
                          NUM(extra), "sum", NUM(s->distance + extra)));
        return;
    }
    struct buf sum = {0};
    for (int cell = 0; cell < tiles->cells && tiles->side == 3; cell++)
        if (tiles->away[s->tile[cell]][cell])
            buf_printf(&sum, sum.length ? "+%d" : "%d", tiles->away[s->tile[cell]][cell]);
    if (strchr(buf_text(&sum), '+'))
        buf_add(&sum, " = ");
    else
        buf_cut(&sum, 0); /* a single term is not shown as a sum */
    picture_note(picture, INK_PLAIN, FORMAT("%s = %s%d", name, buf_text(&sum), s->distance));
    buf_free(&sum);
}

/* For a board that cannot be solved, shows its parity and the goal's. */
static void draw_parity(const struct scene *scene, struct picture *picture)
{
    const struct tiles *tiles = scene->ctx->in;
    const struct tiles_state board = tiles_unpack(tiles, scene->state), *s = &board;
    struct chips *order = picture_chips(picture, tiles->cells - 1, tiles->cells > 10 ? 2 : 1);
    for (int cell = 0, at = 0; cell < tiles->cells; cell++)
        if (s->tile[cell])
            chips_set(order, at++,
                      s->tile[cell] == moved_tile(scene) ? style_of_move(scene) : ON_LIGHT,
                      NUM(s->tile[cell]));
    picture_note(picture, INK_WARN,
                 SAID("tiles.inversions", "parity", WRITTEN(say_parity, tiles, s->tile)));
    picture_note(picture, INK_PLAIN,
                 SAID("tiles.goal-inversions", "parity", WRITTEN(say_parity, tiles, tiles->goal)));
}

void tiles_draw(const struct scene *scene, struct picture *picture)
{
    static const char *const arrows[TILES_MOVES] = {"▸", "▴", "▾", "◂"};
    const struct tiles *tiles = scene->ctx->in;
    const struct tiles_state board = tiles_unpack(tiles, scene->state), *s = &board;
    struct cells *cells = draw_board(picture, tiles, s->tile, ON_LIGHT | BOLD);
    uint64_t conflicts = tiles_lines_conflicts(tiles, s->tile);
    cells->text_width += tiles->lines != NULL;
    cells->ruled = 1;
    cells->blocky = picture->large;
    cells->focus_row = s->blank / tiles->side;
    for (int cell = 0; cell < tiles->cells; cell++) {
        struct square *square = &cells->squares[cell];
        if (s->tile[cell] && s->tile[cell] == moved_tile(scene))
            square->style = style_of_move(scene);
        else if (s->tile[cell] && s->tile[cell] == tiles->goal[cell])
            square->style = INK_GOOD | ON_DARK;
        if (conflicts >> cell & 1) {
            square->style =
                s->tile[cell] == moved_tile(scene) ? square->style : INK_WARN | ON_DARK | BOLD;
            cells_set(cells, cell / tiles->side, cell % tiles->side, square->style,
                      FORMAT("%d*", s->tile[cell]));
        }
        int share = tiles->heuristic == TILES_CELLS ? s->tile[cell] != tiles->goal[cell]
                                                    : tiles->away[s->tile[cell]][cell];
        if (tiles->heuristic != TILES_NONE && share)
            SET_TEXT(square->corner, "+%d", share);
    }
    if (scene_just_moved(scene))
        cells_set(cells, s->blank / tiles->side, s->blank % tiles->side, INK_NOW,
                  arrows[scene->event.move]);

    if (tiles->patterns) {
        tiles_patterns_draw(tiles, s->tile, moved_tile(scene), picture);
    } else {
        draw_board(picture, tiles, tiles->goal, INK_DIM)->thumbnail = true;
        picture_aside(picture, message("tiles.goal"));
    }
    if (!tiles_solvable(tiles))
        draw_parity(scene, picture);
    else if (tiles->heuristic != TILES_NONE)
        note_heuristic(scene, picture);
}
