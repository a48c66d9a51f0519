#include "shapes/matrix.h"

#include "model/setup.h"

struct matrix_picture {
    struct scene scene;
    struct cover_view view;
    const char **names;
    int name_width, label_width;
    int row; /* the row that this step takes, undoes or cuts; or -1 */
};

static struct size pitch_of(const struct matrix_picture *drawn, int scale)
{
    return (struct size){MAX(drawn->name_width + 1, 2 + scale), scale > 2 ? 2 : 1};
}

static struct size measure(const void *data, int scale)
{
    const struct matrix_picture *drawn = data;
    struct size pitch = pitch_of(drawn, scale);
    return (struct size){drawn->label_width + drawn->view.matrix->columns * pitch.width,
                         (drawn->view.matrix->rows + 1) * pitch.height + 1};
}

static style_t style_of_row(const struct matrix_picture *drawn, int row)
{
    if (row == drawn->row && !scene_is_solved(&drawn->scene))
        return style_of_move(&drawn->scene);
    if (drawn->view.fate[row] == COVER_TAKEN)
        return (scene_is_solved(&drawn->scene) ? INK_GOOD | ON_GOOD : INK_PATH | ON_PATH) | BOLD;
    if (row == drawn->view.moving)
        return INK_OTHER | ON_OTHER;
    return drawn->view.fate[row] == COVER_GONE ? INK_DIM : INK_PLAIN;
}

static void draw_row(const struct matrix_picture *drawn, int row, struct area line, int left,
                     int pitch)
{
    static const char *const marks[] = {"1", GLYPH_NODE, GLYPH_LEFT};
    bool cut = row == drawn->row && drawn->scene.event.kind == EVENT_CUT;
    style_t style = style_of_row(drawn, row);
    draw_fill(line, style, ' ');
    draw_text(line, 0, 0, style,
              WRITTEN(drawn->scene.ctx->setup->problem->label, drawn->scene.ctx, NULL, row));
    line = area_part(line, drawn->label_width, 0, line.width - drawn->label_width, 1);
    for (int x = 0; x < line.width; x += pitch)
        draw_centred(area_part(line, x, 0, pitch, 1), 0, INK_DIM, "·");
    for (int i = 0; i < drawn->view.matrix->row[row].count; i++) {
        int x = (matrix_columns(drawn->view.matrix, row)[i] - left) * pitch;
        draw_centred(area_part(line, x, 0, pitch, 1), 0, style,
                     cut ? GLYPH_CUT : marks[drawn->view.fate[row]]);
    }
}

static void draw(const void *data, struct area area, int scale)
{
    const struct matrix_picture *drawn = data;
    const struct matrix *matrix = drawn->view.matrix;
    const struct cover_view *view = &drawn->view;
    struct size pitch = pitch_of(drawn, scale);
    int across = CLAMP((area.width - drawn->label_width) / pitch.width, 1, matrix->columns);
    int down = MIN((area.height - 1) / pitch.height - 1, matrix->rows);
    int left = scroll_to(MAX(view->column, 0), matrix->columns, across);
    int top = scroll_to(MAX(view->moving < 0 ? drawn->row : view->moving, 0), matrix->rows, down);
    int bottom = (down + 1) * pitch.height;
    for (int i = 0; i < down; i++)
        draw_row(drawn, top + i,
                 area_part(area, 0, (i + 1) * pitch.height,
                           drawn->label_width + across * pitch.width, 1),
                 left, pitch.width);
    draw_text(area, 0, bottom, INK_DIM, "Σ");
    for (int column = left; column < left + across; column++) {
        struct area strip = area_part(area, drawn->label_width + (column - left) * pitch.width, 0,
                                      pitch.width, area.height);
        bool dead = !view->covered[column] && !view->size[column] && !matrix->secondary[column];
        style_t style = column == view->column  ? INK_NOW | ON_NOW | BOLD
                        : view->covered[column] ? INK_DIM
                                                : INK_TITLE;
        draw_centred(strip, 0, style | (matrix->secondary[column] ? UNDERLINE : 0),
                     drawn->names[column]);
        draw_centred(strip, bottom, dead ? INK_CUT | BOLD : style,
                     view->covered[column] ? GLYPH_SOLUTION : NUM(view->size[column]));
    }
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
    drawn->label_width = MAX(text_width(NUM(matrix->rows)) + 2, text_width("Σ"));
}
