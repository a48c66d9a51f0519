#include "shapes/matrix.h"

#include "base/messages.h"
#include "model/setup.h"

#define BLAMED (INK_OTHER | ON_OTHER | BOLD)

struct matrix_picture {
    struct scene scene;
    struct cover_view view;
    const char **names;
    int name_width, label_width, remark_width;
    int row; /* the row that this step takes, undoes or cuts; or -1 */
};

/* The part of the matrix that is in view. */
struct visible {
    int top, rows, left, columns;
    struct size pitch;
};

style_t style_of_fate(enum cover_fate fate)
{
    static const style_t styles[] = {[COVER_LIVE] = BOLD,
                                     [COVER_TAKEN] = INK_PATH | ON_PATH | BOLD,
                                     [COVER_STRUCK] = INK_CUT,
                                     [COVER_GONE] = INK_GHOST};
    return styles[fate];
}

void draw_matrix_row(struct area line, enum cover_fate fate, style_t style, const char *name)
{
    if (style & GROUND_MASK)
        draw_fill(line, style, ' ');
    if (fate != COVER_LIVE)
        draw_text(line, 0, 0, style, fate == COVER_TAKEN ? GLYPH_NODE : GLYPH_CUT);
    int end = draw_text(line, 2, 0, style, name);
    for (int x = end + 1; fate >= COVER_STRUCK && x < line.width; x++)
        draw_char(line, x, 0, style, fate == COVER_STRUCK ? U'━' : U'─');
}

static struct size pitch_of(const struct matrix_picture *drawn, int scale)
{
    static const struct size pitches[SCALES] = {{2, 1}, {3, 1}, {4, 1}, {5, 2}};
    return (struct size){MAX(drawn->name_width + 1, pitches[scale].width), pitches[scale].height};
}

/* From scale 2, a remark beside each row says why it is marked. */
static struct size measure(const void *data, int scale)
{
    const struct matrix_picture *drawn = data;
    struct size pitch = pitch_of(drawn, scale);
    return (struct size){drawn->label_width + drawn->view.matrix->columns * pitch.width +
                             (scale > 1 ? drawn->remark_width : 0),
                         (drawn->view.matrix->rows - 1) * pitch.height + 3};
}

static style_t style_of_row(const struct matrix_picture *drawn, int row)
{
    enum cover_fate fate = drawn->view.fate[row];
    if (fate == COVER_TAKEN && scene_is_solved(&drawn->scene))
        return INK_GOOD | ON_GOOD | BOLD;
    if (row == drawn->row)
        return style_of_move(&drawn->scene);
    return row == drawn->view.moving && fate != COVER_TAKEN ? INK_OTHER | ON_OTHER
                                                            : style_of_fate(fate);
}

static int x_of(const struct matrix_picture *drawn, const struct visible *visible, int column)
{
    return drawn->label_width + (column - visible->left) * visible->pitch.width +
           visible->pitch.width / 2;
}

static void draw_remark(const struct matrix_picture *drawn, int row, struct area area)
{
    enum cover_fate fate = drawn->view.fate[row];
    int clash = drawn->view.clash[row];
    int original = drawn->view.original ? drawn->view.original[row] : row;
    if (fate == COVER_LIVE || area.width < drawn->remark_width)
        return;
    draw_text(area, 1, 0,
              fate == COVER_TAKEN && scene_is_solved(&drawn->scene)
                  ? INK_GOOD | BOLD
                  : style_of_fate(fate) & ~(style_t)GROUND_MASK,
              fate == COVER_TAKEN ? message("cover.chosen")
              : original != row   ? SAID("cover.copy", "row", NUM(original + 1))
              : clash < 0         ? message("cover.banned")
                                  : SAID("cover.clashes", "c", drawn->names[clash]));
}

static void draw_row(const struct matrix_picture *drawn, const struct visible *visible, int row,
                     struct area whole)
{
    const struct cover_view *view = &drawn->view;
    const struct context *ctx = drawn->scene.ctx;
    int width = drawn->label_width + visible->columns * visible->pitch.width;
    struct area line = area_part(whole, 0, 0, width, 1);
    bool cut = row == drawn->row && drawn->scene.event.kind == EVENT_CUT;
    enum cover_fate fate = cut ? COVER_STRUCK : view->fate[row];
    style_t style = style_of_row(drawn, row);
    draw_matrix_row(line, fate, style, WRITTEN(ctx->setup->problem->label, ctx, NULL, row));
    for (int i = 0; fate == COVER_LIVE && i < visible->columns; i++)
        if (!view->covered[visible->left + i])
            draw_text(line, x_of(drawn, visible, visible->left + i), 0, INK_GHOST, "·");
    for (int i = 0; i < view->matrix->row[row].count; i++) {
        int column = matrix_columns(view->matrix, row)[i];
        bool cause = fate == COVER_STRUCK && column == view->clash[row];
        bool spent = style == style_of_fate(COVER_LIVE) && view->covered[column];
        if (column >= visible->left)
            draw_text(line, x_of(drawn, visible, column), 0,
                      cause                                        ? INK_CUT | ON_CUT | BOLD
                      : spent                                      ? INK_GHOST
                      : fate == COVER_LIVE && view->blamed[column] ? BLAMED
                                                                   : style,
                      "1");
    }
    draw_remark(drawn, row, area_part(whole, width, 0, whole.width - width, 1));
}

/* Draws a column's name, its size, and the line that strikes it out if it is covered. */
static void draw_column(const struct matrix_picture *drawn, int column, struct area area, int x)
{
    const struct cover_view *view = &drawn->view;
    bool covered = view->covered[column], secondary = view->matrix->secondary[column];
    bool dead = !covered && !view->size[column] && !secondary;
    style_t style = column == view->column ? INK_NOW | ON_NOW | BOLD
                    : view->blamed[column] ? BLAMED
                    : dead                 ? INK_CUT | ON_CUT | BOLD
                    : covered              ? INK_PATH
                                           : BOLD;
    const char *name = drawn->names[column],
               *size = covered ? GLYPH_SOLUTION : NUM(view->size[column]);
    for (int y = 1; covered && y < area.height - 1; y++)
        draw_char(area, x, y, INK_PATH, U'┃');
    draw_text(area, x - text_width(name) / 2, 0, style | (secondary ? UNDERLINE : 0), name);
    draw_text(area, x - text_width(size) / 2, area.height - 1,
              dead      ? INK_CUT | ON_CUT | BOLD
              : covered ? INK_PATH
                        : INK_TITLE,
              size);
}

static void draw(const void *data, struct area area, int scale)
{
    const struct matrix_picture *drawn = data;
    const struct cover_view *view = &drawn->view;
    const struct matrix *matrix = view->matrix;
    struct visible visible = {.pitch = pitch_of(drawn, scale)};
    visible.columns =
        CLAMP((area.width - drawn->label_width) / visible.pitch.width, 1, matrix->columns);
    visible.rows = CLAMP((area.height - 3) / visible.pitch.height + 1, 0, matrix->rows);
    visible.left = scroll_to(MAX(view->column, 0), matrix->columns, visible.columns);
    visible.top =
        scroll_to(MAX(view->moving < 0 ? drawn->row : view->moving, 0), matrix->rows, visible.rows);
    area = area_part(area, 0, 0, area.width, MAX((visible.rows - 1) * visible.pitch.height + 3, 2));
    for (int column = visible.left; column < visible.left + visible.columns; column++)
        draw_column(drawn, column, area, x_of(drawn, &visible, column));
    for (int i = 0; i < visible.rows; i++)
        draw_row(drawn, &visible, visible.top + i, area_row(area, 1 + i * visible.pitch.height));
    draw_text(area, 0, area.height - 1, INK_TITLE, message("cover.size"));
    if (scale > 1)
        draw_text(area, drawn->label_width + visible.columns * visible.pitch.width + 1,
                  area.height - 1, INK_TITLE, message("cover.left"));
    if (visible.rows < matrix->rows || visible.columns < matrix->columns)
        draw_text(area, 0, 0, INK_DIM, "…");
}

void picture_matrix(struct picture *picture, const struct scene *scene, struct cover_view view,
                    void (*name)(const struct context *ctx, int column, struct buf *out))
{
    struct matrix_picture *drawn =
        picture_add(picture, (struct shape){.measure = measure, .draw = draw}, sizeof *drawn);
    const struct matrix *matrix = view.matrix;
    drawn->scene = *scene;
    drawn->view = view;
    drawn->row = scene->from ? (int)scene->event.move : -1;
    drawn->names = arena_alloc(picture->arena, (size_t)matrix->columns, sizeof *drawn->names);
    int *sizes = arena_alloc(picture->arena, (size_t)matrix->columns, sizeof *sizes), most = 0;
    for (int i = 0; i < matrix->ones; i++) {
        int size = ++sizes[matrix->column_of[i]];
        most = MAX(most, size);
    }
    drawn->name_width = text_width(NUM(most));
    for (int column = 0; column < matrix->columns; column++) {
        drawn->names[column] = arena_text(picture->arena, WRITTEN(name, scene->ctx, column));
        drawn->name_width = MAX(drawn->name_width, text_width(drawn->names[column]));
    }
    drawn->label_width = MAX(text_width(NUM(matrix->rows)) + 4, text_width(message("cover.size")));
    drawn->remark_width = 1 + MAX(text_width(SAID("cover.clashes", "c", "")) + drawn->name_width,
                                  text_width(message("cover.banned")));
    if (view.original)
        drawn->remark_width =
            MAX(drawn->remark_width, 1 + text_width(SAID("cover.copy", "row", NUM(matrix->rows))));
}
