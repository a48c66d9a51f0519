#include "problems/shared/cover.h"

#include "base/order.h"

#include <limits.h>
#include <stdlib.h>

/* A chunk holds one bit for each of 128 columns, so that one operation handles them all. */
typedef uint64_t chunk __attribute__((vector_size(16), aligned(8)));
enum { CHUNK = 128, COUNTED = 6 /* first_small() finds column sizes below this */ };

struct cover_tables {
    int words, chunks; /* how much of the row sets and column sets is in use */
    bool fewest;
    uint64_t (*rows_of)[COVER_ROW_WORDS];      /* for each column, the rows that cover it */
    uint64_t (*agrees)[COVER_ROW_WORDS];       /* for each row, the rows that fit with it */
    chunk *columns_of[COVER_COLUMN_WORDS / 2]; /* [chunk][row]: the columns that the row covers */
};

bool cover_suits(const void *instance)
{
    const struct matrix *matrix = ((const struct cover *)instance)->matrix;
    return matrix->rows <= 64 * COVER_ROW_WORDS && matrix->columns <= 64 * COVER_COLUMN_WORDS;
}

const struct matrix *cover_matrix(const struct context *ctx)
{
    return ((const struct cover *)ctx->in)->matrix;
}

void cover_prepare(struct cover *cover, const struct setup *setup, const struct dlx_model *links,
                   struct arena *arena)
{
    const struct matrix *matrix = cover->matrix;
    cover->links = links;
    if (!setup_uses(setup, &engine_dfs))
        return;
    struct cover_tables *tables = arena_alloc(arena, 1, sizeof *tables);
    cover->tables = tables;
    tables->words = (matrix->rows + 63) / 64;
    tables->chunks = (matrix->columns + CHUNK - 1) / CHUNK;
    tables->fewest = setup->on & RULE(links->fewest_rule);
    tables->rows_of = arena_alloc(arena, (size_t)matrix->columns, sizeof *tables->rows_of);
    tables->agrees = arena_alloc(arena, (size_t)matrix->rows, sizeof *tables->agrees);
    for (int k = 0; k < tables->chunks; k++)
        tables->columns_of[k] = arena_alloc(arena, (size_t)matrix->rows, sizeof(chunk));
    for (int row = 0; row < matrix->rows; row++)
        for (int i = 0; i < matrix->row[row].count; i++) {
            int column = matrix_columns(matrix, row)[i];
            tables->rows_of[column][row / 64] |= BIT(row % 64);
            tables->columns_of[column / CHUNK][row][column / 64 % 2] |= BIT(column % 64);
        }
    for (int row = 0; row < matrix->rows; row++) {
        memset(tables->agrees[row], 0xFF, sizeof *tables->agrees);
        for (int i = 0; i < matrix->row[row].count; i++)
            for (int w = 0; w < tables->words; w++)
                tables->agrees[row][w] &= ~tables->rows_of[matrix_columns(matrix, row)[i]][w];
    }
}

static int size_of(const struct cover_tables *tables, const struct cover_state *s, int column)
{
    int size = 0;
    for (int w = 0; w < tables->words; w++)
        size += bits_count(s->live[w] & tables->rows_of[column][w]);
    return size;
}

/* The first open column with the fewest live rows, if it has under COUNTED; otherwise -1. It writes
 * that column's `size`. `busy` says which words of the live set are not empty. */
static int first_small(const struct cover_tables *tables, const struct cover_state *s,
                       uint64_t busy, int *size)
{
    int best = -1, least = COUNTED;
    for (int k = 0; k < tables->chunks && least; k++) {
        chunk over[COUNTED] = {0}; /* over[n]: the columns with more than n rows */
        for (uint64_t words = busy; words; words &= words - 1) {
            const chunk *rows = tables->columns_of[k] + (ptrdiff_t)64 * bits_first(words);
            for (uint64_t live = s->live[bits_first(words)]; live; live &= live - 1) {
                chunk row = rows[bits_first(live)];
#pragma GCC unroll 8
                for (int n = COUNTED - 1; n; n--)
                    over[n] |= over[n - 1] & row;
                over[0] |= row;
            }
        }
#pragma GCC unroll 8
        for (int n = 0; n < COUNTED; n++) {
            chunk small = ((const chunk *)s->open)[k] & ~over[n];
            if (n < least && (small[0] | small[1])) {
                least = n;
                best = k * CHUNK + (small[0] ? bits_first(small[0]) : 64 + bits_first(small[1]));
            }
        }
    }
    *size = least;
    return best;
}

static void choose(const struct cover_tables *tables, struct cover_state *s, uint64_t busy)
{
    s->column = tables->fewest ? first_small(tables, s, busy, &s->unrefuted) : -1;
    if (s->column >= 0)
        return;
    int least = INT_MAX;
    for (int w = 0; w < 2 * tables->chunks; w++)
        for (uint64_t open = s->open[w]; open; open &= open - 1) {
            int column = 64 * w + bits_first(open);
            int size = size_of(tables, s, column);
            if (size < least) {
                least = s->unrefuted = size;
                s->column = column;
            }
            if (!tables->fewest)
                return;
        }
}

void cover_root(const struct context *ctx, void *state)
{
    const struct cover *cover = ctx->in;
    struct cover_state *s = state;
    for (int row = 0; row < cover->matrix->rows; row++)
        s->live[row / 64] |= BIT(row % 64);
    for (int column = 0; column < cover->matrix->columns; column++)
        s->open[column / 64] |= cover->matrix->secondary[column] ? 0 : BIT(column % 64);
    choose(cover->tables, s, bits_below(cover->tables->words));
}

/* The cursor is the first row not yet looked at. */
bool cover_next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    const struct cover_tables *tables = ((const struct cover *)ctx->in)->tables;
    const struct cover_state *s = state;
    move_t *at = cursor;
    uint64_t ahead = ~bits_below((int)(*at % 64));
    for (move_t w = *at / 64; w < tables->words; w++, ahead = UINT64_MAX) {
        uint64_t rows = s->live[w] & tables->rows_of[s->column][w] & ahead;
        if (rows) {
            *move = 64 * w + bits_first(rows);
            *at = *move + 1;
            return true;
        }
    }
    return false;
}

void cover_apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct cover_tables *tables = ((const struct cover *)ctx->in)->tables;
    const struct cover_state *s = parent;
    struct cover_state *next = child;
    uint64_t busy = 0;
    for (int w = tables->words; w--;) {
        next->live[w] = s->live[w] & tables->agrees[move][w];
        busy = 2 * busy + (next->live[w] != 0);
    }
    for (int k = 0; k < tables->chunks; k++) {
        ((chunk *)next->open)[k] = ((const chunk *)s->open)[k] & ~tables->columns_of[k][move];
        ((chunk *)next->blamed)[k] = (chunk){0};
    }
    next->jumping = false;
    choose(tables, next, busy);
}

/* Returns true if the move from `s` to `child` removed a row of one of these columns. */
static bool removes_from(const struct cover_tables *tables, const struct cover_state *s,
                         const struct cover_state *child, int word, uint64_t columns)
{
    for (; columns; columns &= columns - 1) {
        const uint64_t *rows = tables->rows_of[64 * word + bits_first(columns)];
        uint64_t removed = 0;
        for (int w = 0; w < tables->words; w++)
            removed |= rows[w] & (s->live[w] ^ child->live[w]);
        if (removed)
            return true;
    }
    return false;
}

/* A subtree with no solution proves that the columns on which it branched cannot all be covered by
 * their rows. Those columns are blamed. If the move into the subtree removed none of their rows,
 * the proof holds for the parent too, which then jumps back without trying its other rows. */
void cover_back(const struct context *ctx, void *state, void *cursor, move_t move,
                const void *child)
{
    const struct cover *cover = ctx->in;
    const struct cover_state *left = child;
    struct cover_state *s = state;
    if (!rule_on(ctx, cover->links->jump_rule) || left->column < 0 || left->unrefuted)
        return;
    uint64_t blamed[COVER_COLUMN_WORDS];
    memcpy(blamed, left->blamed, sizeof blamed);
    blamed[left->column / 64] |= left->jumping ? 0 : BIT(left->column % 64);
    s->jumping = true;
    for (int w = 0; s->jumping && w < 2 * cover->tables->chunks; w++)
        s->jumping = !removes_from(cover->tables, s, left, w, blamed[w]);
    for (int w = 0; w < 2 * cover->tables->chunks; w++)
        s->blamed[w] = blamed[w] | (s->jumping ? 0 : s->blamed[w]);
    s->unrefuted = s->jumping ? 0 : s->unrefuted - 1;
}

int cover_jump(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    int rule = ((const struct cover *)ctx->in)->links->jump_rule;
    return ((const struct cover_state *)state)->jumping && rule_on(ctx, rule) ? rule : NO_RULE;
}

enum verdict cover_classify(const struct context *ctx, const void *state)
{
    return ((const struct cover_state *)state)->column < 0 ? SOLVED : UNFINISHED;
}

double cover_value(const struct context *ctx, const void *state)
{
    return 0;
}

double cover_links_value(const struct context *ctx, const move_t *path, int length)
{
    return 0;
}

/* If this step returns to a node that jumps back, or cuts one of its rows, marks the columns that
 * are to blame. */
static void find_blamed(const struct scene *scene, bool *columns)
{
    const struct cover_state *from = scene->from;
    if (!from || (scene->event.kind != EVENT_CUT && scene->event.kind != EVENT_BACK))
        return;
    if (setup_uses(scene->ctx->setup, &engine_dlx))
        dlx_blamed(scene, columns);
    else
        for (int column = 0; from->jumping && column < cover_matrix(scene->ctx)->columns; column++)
            columns[column] = from->blamed[column / 64] >> column % 64 & 1;
}

static void name_blamed(const struct scene *scene, struct buf *out)
{
    enum { NAMED = 5 };
    const struct cover *cover = scene->ctx->in;
    bool *blamed = xcalloc((size_t)cover->matrix->columns + 1, sizeof *blamed);
    find_blamed(scene, blamed);
    for (int column = 0, count = 0; column < cover->matrix->columns && count <= NAMED; column++)
        if (blamed[column]) {
            buf_add(out, count ? " " : "");
            buf_add(out, count++ < NAMED ? WRITTEN(cover->links->name, scene->ctx, column) : "…");
        }
    free(blamed);
}

void cover_vars(const struct scene *scene, struct template_vars *vars)
{
    const struct cover *cover = scene->ctx->in;
    const struct cover_state *from = scene->from;
    vars_int(vars, "rows", cover->matrix->rows);
    vars_int(vars, "columns", cover->matrix->columns);
    vars_set(vars, "blamed", WRITTEN(name_blamed, scene));
    if (!setup_uses(scene->ctx->setup, &engine_dfs))
        return;
    vars_set(vars, "c", from ? WRITTEN(cover->links->name, scene->ctx, from->column) : "");
    vars_int(vars, "size", from ? size_of(cover->tables, from, from->column) : 0);
    int live = 0;
    for (int w = 0; w < cover->tables->words; w++)
        live += bits_count(((const struct cover_state *)scene->state)->live[w]);
    vars_int(vars, "live", live);
}

void cover_rank(const struct context *ctx, const void *state, struct ranking *ranking)
{
    const struct cover *cover = ctx->in;
    const struct cover_state *s = state;
    int columns[64 * COVER_COLUMN_WORDS], order[COUNT(columns)], count = 0;
    double sizes[COUNT(columns)] = {0};
    for (int column = 0; column < cover->matrix->columns; column++)
        if (s->open[column / 64] >> column % 64 & 1) {
            sizes[count] = size_of(cover->tables, s, column);
            columns[count++] = column;
        }
    order_by(order, sizes, count);
    for (int i = 0; i < count; i++)
        ranking_add(ranking, WRITTEN(cover->links->name, ctx, columns[order[i]]), sizes[order[i]],
                    columns[order[i]] == s->column);
}

/* Decides the fate of a row that is not taken. `covered_by` gives, for each column, the depth of
 * the row that covers it, or 0. The first row that clashed with this one gets the blame. */
static void judge_row(const struct scene *scene, struct cover_view *view, const int *covered_by,
                      int depth, int row)
{
    if (setup_uses(scene->ctx->setup, &engine_dlx) &&
        scene->ctx->setup->method->model.dlx->repeated) {
        view->fate[row] = dlx_is_banned(scene, row) ? COVER_GONE : COVER_LIVE;
        return;
    }
    for (int i = 0, first = INT_MAX; i < view->matrix->row[row].count; i++) {
        int column = matrix_columns(view->matrix, row)[i];
        if (covered_by[column] && covered_by[column] < first) {
            first = covered_by[column];
            view->clash[row] = column;
            view->fate[row] = first == depth && !scene_is_solved(scene) ? COVER_STRUCK : COVER_GONE;
        }
    }
}

struct cover_view cover_view(const struct scene *scene, struct arena *arena)
{
    const struct matrix *matrix = cover_matrix(scene->ctx);
    struct dlx_focus focus = dlx_focus(scene);
    struct cover_view view = {.matrix = matrix,
                              .fate = arena_alloc(arena, (size_t)matrix->rows, sizeof *view.fate),
                              .clash = arena_alloc(arena, (size_t)matrix->rows, sizeof(int)),
                              .size = arena_alloc(arena, (size_t)matrix->columns, sizeof(int)),
                              .covered = arena_alloc(arena, (size_t)matrix->columns, sizeof(bool)),
                              .blamed = arena_alloc(arena, (size_t)matrix->columns, sizeof(bool)),
                              .column = focus.column,
                              .moving = (int)focus.move};
    if (setup_uses(scene->ctx->setup, &engine_dfs) && scene->from)
        view.column = ((const struct cover_state *)scene->from)->column;
    find_blamed(scene, view.blamed);
    int *covered_by = arena_alloc(arena, (size_t)matrix->columns, sizeof *covered_by);
    int depth = scene->length - (scene->event.kind == EVENT_CUT);
    for (int i = 0; i < depth; i++) {
        int row = (int)scene->path[i];
        view.fate[row] = COVER_TAKEN;
        for (int k = 0; k < matrix->row[row].count; k++) {
            view.covered[matrix_columns(matrix, row)[k]] = true;
            covered_by[matrix_columns(matrix, row)[k]] = i + 1;
        }
    }
    for (int row = 0; row < matrix->rows; row++) {
        view.clash[row] = -1;
        if (view.fate[row] == COVER_LIVE)
            judge_row(scene, &view, covered_by, depth, row);
        for (int k = 0; view.fate[row] == COVER_LIVE && k < matrix->row[row].count; k++)
            view.size[matrix_columns(matrix, row)[k]]++;
    }
    return view;
}
