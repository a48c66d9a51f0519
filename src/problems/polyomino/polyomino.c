/* polyomino.c: count the ways to tile a board with given pieces, as an exact cover.
 * State: the pieces placed. Move: one more placement. Rotations and flips of a tiling are its
 * images, and only the smallest image is counted (see struct tiling).
 * Check: the twelve pentominoes tile 6 by 10 in 2,339 ways, or 9,356 with every image. */
#include "problems/polyomino/polyomino.h"

#include "model/inline_dfs.h"
#include "shapes/cells.h"
#include "shapes/chips.h"

#include <inttypes.h>

enum { FEWEST = 1, SYMMETRY, AREA, SAME_ORDER };

static const struct rule rules[] = {
    [FEWEST] = {.id = "fewest-first", .family = ORDERING},
    [SYMMETRY] = {.id = "symmetry", .family = REDUNDANCY},
    [AREA] = {.id = "area", .family = FEASIBILITY, .extra = true},
    [SAME_ORDER] = {.id = "m7-same-order", .family = MISTAKE},
};

/* Tilings are compared by memcmp: first by the cells of the pivot piece, and then by letters. */
struct tiling {
    bool off_pivot[POLY_CELLS];
    char letter[POLY_CELLS];
};

static int piece_of(const struct polyomino *poly, move_t move)
{
    const struct matrix *matrix = poly->cover.matrix;
    return matrix_columns(matrix, (int)move)[matrix->row[move].count - 1] - poly->cells;
}

static struct tiling tiling_of(const struct polyomino *poly, const move_t *path, int length,
                               int turn)
{
    struct tiling tiling = {0};
    memset(tiling.off_pivot, true, sizeof tiling.off_pivot);
    for (int i = 0; i < length; i++)
        for (const int *cell = matrix_columns(poly->cover.matrix, (int)path[i]);
             *cell < poly->cells; cell++) {
            tiling.off_pivot[poly->image[turn][*cell]] = piece_of(poly, path[i]) != poly->pivot;
            tiling.letter[poly->image[turn][*cell]] = poly->letter[piece_of(poly, path[i])];
        }
    return tiling;
}

/* The turn that gives the smallest image, or 0. `same` counts the turns that change nothing. */
static int earlier_image(const struct polyomino *poly, const move_t *path, int length, int *same)
{
    struct tiling own = tiling_of(poly, path, length, 0);
    int earlier = 0;
    *same = 1;
    for (int turn = 1; turn < poly->turns; turn++) {
        struct tiling image = tiling_of(poly, path, length, turn);
        int order = memcmp(&image, &own, sizeof own);
        *same += !order;
        if (order < 0) {
            earlier = turn;
            own = image;
        }
    }
    return earlier;
}

static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    const struct polyomino *poly = ctx->in;
    if (rule_on(ctx, AREA) && poly->useless[move])
        return AREA;
    return rule_on(ctx, SYMMETRY) && poly->mirrored[move] ? SYMMETRY : NO_RULE;
}

/* Counts a tiling only if it is its own smallest image. `kept` is the count with all images. */
static struct solution_weight on_solution(const struct context *ctx, const void *state,
                                          const move_t *path, int length,
                                          const struct outcome *best)
{
    const struct polyomino *poly = ctx->in;
    int same;
    if (earlier_image(poly, path, length, &same))
        return (struct solution_weight){.weight = best->first_only};
    struct tiling own = tiling_of(poly, path, length, 0);
    struct tiling first = tiling_of(poly, best->path, best->length, 0);
    *(uint64_t *)best->kept += (uint64_t)(poly->turns / same);
    return (struct solution_weight){.weight = 1, .wins_tie = memcmp(&own, &first, sizeof own) < 0};
}

static void name(const struct context *ctx, int column, struct buf *out)
{
    const struct polyomino *poly = ctx->in;
    if (column < poly->cells)
        buf_printf(out, "%d,%d", poly->square[column].y + 1, poly->square[column].x + 1);
    else
        buf_printf(out, "%c", poly->letter[column - poly->cells]);
}

static void meaning(const struct context *ctx, int column, struct buf *out)
{
    const struct polyomino *poly = ctx->in;
    buf_add(out, message(column < poly->cells ? "polyomino.cell" : "polyomino.piece"));
}

static const struct model bits;
DFS_SPECIALISE(fast_loop, bits)
static const struct model bits = {COVER_MODEL, .prune_move = prune_move, .on_solution = on_solution,
                                  .fast_loop = fast_loop};

static const struct dlx_model links = {
    .matrix = cover_matrix,
    .name = name,
    .meaning = meaning,
    .prune_move = prune_move,
    .value = cover_links_value,
    .on_solution = on_solution,
    .fewest_rule = FEWEST,
    .order_mistake = SAME_ORDER,
};

/* Whether some of the other pieces have just the area that `piece` leaves empty. */
static bool others_can_fill(const struct polyomino *poly, int piece)
{
    bool made[POLY_CELLS + 1] = {true};
    int rest = poly->cells - poly->area[piece];
    for (int other = 0; other < poly->pieces; other++)
        for (int area = rest; other != piece && area >= poly->area[other]; area--)
            made[area] |= made[area - poly->area[other]];
    return rest >= 0 && made[rest];
}

static void find_useless_rows(struct polyomino *poly, struct arena *arena)
{
    bool usable[POLY_PIECES] = {0};
    for (int piece = 0; piece < poly->pieces; piece++)
        usable[piece] = others_can_fill(poly, piece);
    poly->useless = arena_alloc(arena, (size_t)poly->cover.matrix->rows, sizeof *poly->useless);
    for (int row = 0; row < poly->cover.matrix->rows; row++)
        poly->useless[row] = !usable[piece_of(poly, row)];
}

/* The pivot is the piece with the fewest placements. It is placed early, so SYMMETRY cuts early. */
static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    struct polyomino *poly = instance;
    const struct matrix *matrix = poly->cover.matrix;
    int placements[POLY_PIECES] = {0}, same;
    for (int row = 0; row < matrix->rows; row++)
        placements[piece_of(poly, row)]++;
    for (int piece = 0; piece < poly->pieces; piece++)
        poly->pivot = placements[piece] < placements[poly->pivot] ? piece : poly->pivot;
    poly->mirrored = arena_alloc(arena, (size_t)matrix->rows, 1);
    for (move_t row = 0; row < matrix->rows; row++)
        if (piece_of(poly, row) == poly->pivot)
            poly->mirrored[row] = (uint8_t)earlier_image(poly, &row, 1, &same);
    find_useless_rows(poly, arena);
    cover_prepare(&poly->cover, setup, &links, arena);
}

static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    const struct polyomino *poly = instance;
    struct tiling tiling = tiling_of(poly, outcome->path, outcome->length, 0);
    char drawing[POLY_SIDE][POLY_SIDE];
    if (!outcome->first_only || !outcome->found)
        buf_printf(out, "%" PRIu64 "\n%" PRIu64 "\n", outcome->count, *(uint64_t *)outcome->kept);
    memset(drawing, '#', sizeof drawing);
    for (int cell = 0; cell < poly->cells; cell++)
        drawing[poly->square[cell].y][poly->square[cell].x] = MAX(tiling.letter[cell], '.');
    for (int y = 0; outcome->found && y < poly->height; y++)
        buf_printf(out, "%.*s\n", poly->width, drawing[y]);
}

/* Writes the piece's letter, and the number of this placement among that piece's. */
static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    const struct polyomino *poly = ctx->in;
    move_t first = move;
    while (first && piece_of(poly, first - 1) == piece_of(poly, move))
        first--;
    buf_printf(out, "%c%d", poly->letter[piece_of(poly, move)], (int)(move - first) + 1);
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct polyomino *poly = scene->ctx->in;
    int same;
    bool image = scene->event.kind == EVENT_SOLUTION && !scene->outcome->first_only &&
                 earlier_image(poly, scene->path, scene->length, &same);
    cover_vars(scene, vars);
    vars_int(vars, "cells", poly->cells);
    vars_int(vars, "pieces", poly->pieces);
    int area = scene_cut_rule(scene) == AREA ? poly->area[piece_of(poly, scene->event.move)] : 0;
    vars_int(vars, "area", area);
    vars_int(vars, "other-cells", poly->cells - area);
    vars_set(vars, "pivot", FORMAT("%c", poly->letter[poly->pivot]));
    vars_set(vars, "total", GROUPED(*(const uint64_t *)scene->outcome->kept));
    vars_set(vars, "verdict", message(image ? "polyomino.image" : "polyomino.new"));
}

/* If `text` is NULL, the squares show the piece's letter. */
static void paint(const struct polyomino *poly, struct cells *cells, move_t move, int turn,
                  style_t style, const char *text)
{
    for (const int *cell = matrix_columns(poly->cover.matrix, (int)move); *cell < poly->cells;
         cell++) {
        struct poly_square at = poly->square[poly->image[turn][*cell]];
        cells_set(cells, at.y, at.x, style,
                  text ? text : FORMAT("%c", poly->letter[piece_of(poly, move)]));
    }
}

/* Marks the cells whose number the other pieces cannot make up. */
static void mark_all(const struct polyomino *poly, struct cells *cells)
{
    for (int cell = 0; cell < poly->cells; cell++)
        cells_set(cells, poly->square[cell].y, poly->square[cell].x, INK_OTHER | ON_OTHER, "?");
}

static style_t style_of_column(const struct cover_view *view, int column)
{
    if (!view->size[column])
        return INK_CUT | ON_CUT | BOLD;
    return column == view->column ? INK_NOW | ON_NOW | BOLD | UNDERLINE : INK_PLAIN | ON_DARK;
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct polyomino *poly = scene->ctx->in;
    const struct event *event = &scene->event;
    struct cover_view view = cover_view(scene, picture->arena);
    struct cells *cells = picture_cells(picture, poly->height, poly->width);
    cells->numbered = true;
    cells->text_width = 2;
    for (int cell = 0; cell < poly->cells; cell++)
        cells_set(cells, poly->square[cell].y, poly->square[cell].x, style_of_column(&view, cell),
                  view.size[cell] > 99 ? "·" : NUM(view.size[cell]));
    if (view.moving >= 0)
        paint(poly, cells, view.moving, 0, INK_OTHER | ON_OTHER, GLYPH_LEFT);
    for (int i = 0; i < scene->length; i++)
        paint(poly, cells, scene->path[i], 0,
              ink_series(piece_of(poly, scene->path[i])) | REVERSE | BOLD, NULL);
    if (scene_cut_rule(scene) == AREA)
        mark_all(poly, cells);
    if (scene_cut_rule(scene) == SYMMETRY)
        paint(poly, cells, event->move, poly->mirrored[event->move], INK_OTHER | ON_OTHER,
              GLYPH_SOURCE);
    if (scene->from && (event->kind == EVENT_CUT || event->kind == EVENT_BACK))
        paint(poly, cells, event->move, 0, style_of_move(scene),
              event->kind == EVENT_CUT ? GLYPH_CUT : GLYPH_LEFT);
    if (scene->from) {
        struct poly_square at = poly->square[*matrix_columns(poly->cover.matrix, (int)event->move)];
        cells->focus_row = at.y;
        cells->focus_column = at.x;
    }

    struct chips *chips = picture_chips(picture, poly->pieces, 5);
    picture_caption(picture, message("polyomino.left"));
    for (int piece = 0, column = poly->cells; piece < poly->pieces; piece++, column++) {
        bool laid = view.covered[column], spare = poly->cover.matrix->secondary[column];
        chips_set(
            chips, piece,
            laid    ? ink_series(piece) | REVERSE
            : spare ? INK_DIM
                    : style_of_column(&view, column),
            FORMAT("%c %s", poly->letter[piece], laid ? GLYPH_SOLUTION : BRIEF(view.size[column])));
    }
}

const struct problem problem_polyomino = {
    .id = "polyomino",
    .kin = "exact-cover",
    RULES(rules),
    METHODS({
        {DFS(&bits), .omits = RULE(SAME_ORDER), .suits = cover_suits},
        {DLX(&links)},
    }),
    .goal = GOAL_ALL,
    .countable = true,
    .instance_size = sizeof(struct polyomino),
    .kept_size = sizeof(uint64_t),
    .parse = polyomino_parse,
    .prepare = prepare,
    .answer = answer,
    .random = polyomino_random,
    .sizes = {2, 12, 42},
    .label = label,
    .vars = vars,
    .draw = draw,
    .rank = cover_rank,
};
