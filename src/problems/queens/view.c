/* view.c: draws the queens, with their mirror image or their bit masks, and gives the reason for
 * each step. */
#include "model/model.h"
#include "problems/queens/state.h"

enum { MOST = QUEENS_MOST };

static bool attacks(move_t queen, move_t square, int by)
{
    move_t rows = queen / MOST - square / MOST, columns = queen % MOST - square % MOST;
    return (by != QUEENS_DIAGONAL && !columns) ||
           (by != QUEENS_COLUMN && rows && (rows == columns || rows == -columns));
}

/* The first of the scene's first `count` queens that attacks `square`, or -1. */
static move_t attacker(const struct scene *scene, int count, move_t square, int by)
{
    for (int i = 0; i < count; i++)
        if (attacks(scene->path[i], square, by))
            return scene->path[i];
    return -1;
}

/* Returns the attacker that caused this step's cut or failure, or -1. Sets the square attacked. */
static move_t find_attack(const struct scene *scene, move_t *target)
{
    const struct event *event = &scene->event;
    *target = event->move;
    if (event->kind == EVENT_CUT && event->rule != QUEENS_MIRROR && event->rule != QUEENS_ROTATION)
        return attacker(scene, scene->length - 1, event->move, event->rule);
    for (int i = 1; event->kind == EVENT_FAIL && i < scene->length; i++) {
        *target = scene->path[i];
        if (attacker(scene, i, *target, NO_RULE) >= 0)
            return attacker(scene, i, *target, NO_RULE);
    }
    return -1;
}

static const char *why_rotation_cuts(const struct scene *scene, move_t *source)
{
    const struct queens_state *from = scene->from;
    return queens_why_barred(from->plan, scene->event.move, from->columns,
                             ((const struct queens *)scene->ctx->in)->n, source);
}

/* How many solutions this step's solution counts for. */
static uint64_t solution_count(const struct scene *scene)
{
    struct outcome scratch = {.kept = &(struct queens_listed){0}};
    const struct model *model = scene->ctx->setup->method->model.dfs;
    return model->on_solution(scene->ctx, NULL, scene->path, scene->length, &scratch).weight;
}

static void add_images(const struct scene *scene, struct template_vars *vars)
{
    vars_set(vars, "images", "");
    if (scene->event.kind != EVENT_SOLUTION || !rule_on(scene->ctx, QUEENS_ROTATION))
        return;
    uint64_t count = solution_count(scene);
    vars_set(vars, "images",
             SAID(count ? "queens.images" : "queens.counted", "count", GROUPED(count)));
}

void queens_vars(const struct scene *scene, struct template_vars *vars)
{
    int n = ((const struct queens *)scene->ctx->in)->n;
    move_t target, other = find_attack(scene, &target);
    vars_int(vars, "n", n);
    vars_int(vars, "row", target / MOST + 1);
    vars_int(vars, "column", target % MOST + 1);
    add_images(scene, vars);
    move_t image = n - 1 - target % MOST;
    const char *turned =
        scene_cut_rule(scene) == QUEENS_ROTATION ? why_rotation_cuts(scene, &image) : NULL;
    vars_int(vars, "image", image % MOST + 1);
    vars_set(vars, "turned",
             !turned ? ""
                     : SAID(FORMAT("queens.turned.%s", turned), "square",
                            FORMAT("(%d,%d)", (int)(target / MOST) + 1, (int)(target % MOST) + 1),
                            "image", NUM(image % MOST + 1)));
    vars_set(vars, "other",
             other < 0 ? message("queens.stale")
                       : SAID("queens.queen", "row", NUM(other / MOST + 1), "column",
                              NUM(other % MOST + 1)));
}

static void put_queen(struct cells *cells, move_t square, style_t style)
{
    static const struct piece_figure crown = {{"▙ █ ▟", "▐███▌", "▝▀▀▀▘"}, {"▖▄▗", "▜█▛"}};
    int row = (int)(square / MOST), column = (int)(square % MOST);
    cells_set(cells, row, column, style, "♛");
    if (column < cells->columns) /* QUEENS_UNMASKED puts queens off the board */
        cells_at(cells, row, column)->figure = &crown;
}

/* Depth-first search shades only the rows below. Dancing links may fill any row, so shade all. */
static bool is_ruled_out(const struct scene *scene, int standing, move_t square)
{
    if (scene->state && square / MOST < standing)
        return false;
    for (int i = 0; i < standing; i++)
        if (scene->path[i] / MOST == square / MOST)
            return true;
    return attacker(scene, standing, square, NO_RULE) >= 0;
}

/* Whether `square` is on the line of attack from `queen` to `target`, and between them. */
static bool is_between(move_t queen, move_t square, move_t target)
{
    bool straight = queen % MOST == square % MOST;
    return square > queen && square < target && attacks(queen, square, NO_RULE) &&
           attacks(square, target, NO_RULE) && straight == (queen % MOST == target % MOST) &&
           straight == (square % MOST == target % MOST);
}

/* The queens that are on the board. The path of a cut also has the queen that was refused. */
static int standing_queens(const struct scene *scene)
{
    return scene->length - (scene_cut_rule(scene) != NO_RULE);
}

static struct cells *add_board(struct picture *picture, int n)
{
    struct cells *cells = picture_cells(picture, n, n);
    cells->chequered = cells->numbered = cells->figures = true;
    cells->blocky = picture->large;
    return cells;
}

/* Under depth-first search the shading would answer a question about the next move. */
static void shade_attacks(const struct scene *scene, struct cells *cells)
{
    if (scene->asking && scene->state)
        return;
    for (int row = 0; row < cells->rows; row++)
        for (int column = 0; column < cells->columns; column++)
            if (is_ruled_out(scene, standing_queens(scene), (move_t)row * MOST + column))
                *cells_at(cells, row, column) = (struct square){.style = INK_DIM, .shaded = true};
            else if (!scene->state) /* this square's row is still in the matrix */
                cells_set(cells, row, column, INK_PLAIN | BOLD, GLYPH_PENDING);
}

static void put_standing_queens(const struct scene *scene, struct cells *cells, style_t style)
{
    for (int i = 0; i < standing_queens(scene); i++)
        put_queen(cells, scene->path[i], style | BOLD);
}

/* Marks this step's move, and the cause of its cut or failure. */
static void mark_step(const struct scene *scene, struct cells *cells)
{
    int rule = scene_cut_rule(scene);
    move_t target, other = find_attack(scene, &target);
    cells->focus_row = (int)(scene->event.move / MOST);
    cells->focus_column = (int)(scene->event.move % MOST);
    for (move_t square = other; other >= 0 && square < target; square++)
        if (is_between(other, square, target))
            cells_set(cells, (int)(square / MOST), (int)(square % MOST), INK_CUT | ON_CUT, "·");
    put_standing_queens(scene, cells, scene_is_solved(scene) ? INK_GOOD | ON_GOOD : INK_PATH);
    if (other >= 0)
        put_queen(cells, other, INK_CUT | ON_CUT | BOLD);
    if (scene->from && (rule || scene->event.kind == EVENT_BACK))
        cells_set(cells, (int)(target / MOST), (int)(target % MOST), style_of_move(scene),
                  rule ? GLYPH_CUT : GLYPH_LEFT);
    else if (scene->from)
        put_queen(cells, target, style_of_move(scene));
    move_t source = cells->columns - 1 - scene->event.move;
    if (rule == QUEENS_ROTATION && scene->from)
        why_rotation_cuts(scene, &source);
    if (rule == QUEENS_MIRROR || rule == QUEENS_ROTATION)
        cells_set(cells, (int)(source / MOST), (int)(source % MOST), INK_OTHER | ON_OTHER,
                  GLYPH_SOURCE);
}

static void set_heading(struct picture *picture, struct cells *cells, const char *key,
                        uint64_t count, style_t style)
{
    cells->heading =
        arena_text(picture->arena, SAID(FORMAT("queens.mirror.%s", key), "count", NUM(count)));
    cells->heading_style = style;
}

/* At a mirror cut, both boards show their first queen with the squares that it attacks. The two
 * patterns are mirror images, which is why the two subtrees are. */
static void draw_mirror_cut(const struct scene *scene, struct picture *picture, struct cells *cells)
{
    move_t queen = scene->event.move;
    for (int row = 1; row < cells->rows; row++)
        for (int column = 0; column < cells->columns; column++)
            if (attacks(queen, (move_t)row * MOST + column, NO_RULE))
                *cells_at(cells, row, column) =
                    (struct square){.style = INK_CUT | ON_CUT, .shaded = true};
    put_queen(cells, queen, style_of_move(scene));
    cells->focus_column = (int)queen;
    struct cells *image = picture_mirror_image(picture, cells);
    for (int i = 0; i < image->rows * image->columns; i++)
        if (image->squares[i].style)
            image->squares[i].style = INK_OTHER | ON_OTHER | BOLD;
    set_heading(picture, cells, "skipped", 0, INK_CUT | BOLD);
    set_heading(picture, image, "done", 0, INK_OTHER | BOLD);
}

/* Each board that the search visits also stands for its mirror image, unless the first queen is in
 * the middle column. */
static void draw_with_image(const struct scene *scene, struct picture *picture, struct cells *cells)
{
    shade_attacks(scene, cells);
    put_standing_queens(scene, cells, INK_OTHER | (scene_is_solved(scene) ? ON_OTHER : 0));
    struct cells *image = picture_mirror_image(picture, cells);
    mark_step(scene, cells);
    uint64_t count = scene->event.kind == EVENT_SOLUTION ? solution_count(scene) : 0;
    bool twice = count && 2 * scene->path[0] != cells->columns - 1;
    count /= twice ? 2 : 1;
    set_heading(picture, cells, count ? "found" : "searched", count,
                count ? INK_GOOD | BOLD : INK_DIM);
    set_heading(picture, image,
                twice   ? "also"
                : count ? "apart"
                        : "image",
                count, twice ? INK_OTHER | BOLD : INK_DIM);
}

/* The masks, named by the way that their bits move down the board. The picture reads each as a
 * binary number with column 1 as its highest bit, so that `<< 1` moves a bit to the left. */
enum { DOWN, LEFT, RIGHT, MASKS };
static const struct {
    const char *name, *update, *arrow;
    int series;
} mask_kinds[MASKS] = {
    [DOWN] = {"col ↓", "col", "↓", 0},
    [LEFT] = {"ld  ↙", "ld << 1", "↙", 1},
    [RIGHT] = {"rd  ↘", "rd >> 1", "↘", 2},
};

static uint32_t mask_of(const struct context *ctx, const struct queens_state *s, int kind)
{
    return kind == DOWN   ? s->columns
           : kind == LEFT ? s->falling
                          : s->rising | stale_columns(ctx, s);
}

static style_t mask_style(int kind)
{
    style_t ink = ink_series(mask_kinds[kind].series);
    return ink | ground_of_series(ink) | BOLD;
}

/* Writes one row of a mask's own board, and an arrow on `board` for each of its ones, unless
 * `board` is NULL. */
static void draw_mask_row(struct cells *own, struct cells *board, int row, int kind, uint32_t mask)
{
    for (int column = 0; column < own->columns; column++) {
        bool one = mask >> column & 1;
        const char *arrows = board ? cells_at(board, row, column)->text : "";
        cells_set(own, row, column, one ? mask_style(kind) : INK_DIM, NUM(one));
        if (one && board)
            cells_set(board, row, column, *arrows ? BOLD : mask_style(kind),
                      FORMAT("%s%s", arrows, mask_kinds[kind].arrow));
    }
}

/* The masks of the next row stand under the board. Beside it, each mask has a board of its own,
 * which shows its value in every row so far. */
static void draw_with_masks(const struct scene *scene, struct picture *picture, struct cells *cells)
{
    const struct context *ctx = scene->ctx;
    const struct queens_state *now = scene_cut_rule(scene) ? scene->from : scene->state;
    int n = cells->rows, standing = standing_queens(scene);
    struct queens_state states[MOST + 1] = {0};
    for (int row = 0; row < standing; row++)
        ctx->setup->method->model.dfs->apply(ctx, &states[row], scene->path[row], &states[row + 1]);
    states[standing] = *now;
    for (int kind = 0; kind < MASKS; kind++) {
        struct cells *own = add_board(picture, n);
        picture->parts[picture->part_count - 1].aside = true;
        own->heading = mask_kinds[kind].update;
        own->heading_style = mask_style(kind) & ~(style_t)GROUND_MASK;
        own->numbered = own->chequered = false;
        for (int row = 0; row <= MIN(standing, n - 1); row++)
            draw_mask_row(own, scene->asking && row == standing ? NULL : cells, row, kind,
                          mask_of(ctx, &states[row], kind));
        put_standing_queens(scene, own, mask_style(kind) & INK_MASK);
        cells_add_mask(cells, (struct mask_row){mask_kinds[kind].name, mask_of(ctx, now, kind),
                                                mask_style(kind), false});
    }
    cells_combine_masks(cells, scene->asking);
    for (int column = 0; column < n && standing < n && !scene->asking; column++)
        if (!*cells_at(cells, standing, column)->text)
            cells_set(cells, standing, column, INK_GOOD | ON_GOOD | BOLD, GLYPH_PENDING);
    mark_step(scene, cells);
}

void queens_draw(const struct scene *scene, struct picture *picture)
{
    const struct queens *queens = scene->ctx->in;
    struct cells *cells = add_board(picture, queens->n);
    /* A search for one solution counts nothing twice, and dancing links need the room. */
    bool mirrored = rule_on(scene->ctx, QUEENS_MIRROR) && scene->ctx->setup->goal != GOAL_FIRST &&
                    !queens->matrix;
    if (scene->shows_masks) {
        draw_with_masks(scene, picture, cells);
    } else if (mirrored) {
        (scene_cut_rule(scene) == QUEENS_MIRROR ? draw_mirror_cut : draw_with_image)(scene, picture,
                                                                                     cells);
    } else {
        shade_attacks(scene, cells);
        mark_step(scene, cells);
    }
    if (queens->matrix)
        queens_cover_mark(scene, cells);
}
