#include "boards/ones.h"

#include "base/text.h"
#include "search/run.h"

struct ones {
    struct scene scene;
    const struct matrix *matrix;
    struct cover_view view;
    const char **names;
    int name_width, gutter;
    int row; /* that this step takes, drops or refuses; or -1 */
};

static struct size pitch_of(const struct ones *ones, int scale)
{
    return (struct size){MAX(ones->name_width + 1, 2 + scale), scale > 2 ? 2 : 1};
}

static struct size measure(const void *data, int scale)
{
    const struct ones *ones = data;
    struct size pitch = pitch_of(ones, scale);
    return (struct size){ones->gutter + ones->matrix->columns * pitch.width,
                         (ones->matrix->rows + 1) * pitch.height + 1};
}

static style_t style_of_row(const struct ones *ones, int row)
{
    if (row == ones->row && !scene_is_solved(&ones->scene))
        return style_of_move(&ones->scene);
    if (ones->view.fate[row] == COVER_TAKEN)
        return (scene_is_solved(&ones->scene) ? INK_GOOD | ON_GOOD : INK_PATH | ON_PATH) | BOLD;
    if (row == ones->view.moving)
        return INK_OTHER | ON_OTHER;
    return ones->view.fate[row] == COVER_GONE ? INK_DIM : INK_PLAIN;
}

static void draw_row(const struct ones *ones, int row, struct area line, int left, int pitch)
{
    static const char *const marks[] = {"1", GLYPH_NODE, GLYPH_LEFT};
    bool refused = row == ones->row && ones->scene.event.kind == EVENT_CUT;
    style_t style = style_of_row(ones, row);
    struct buf name = {0};
    ones->scene.run->setup->problem->label(ones->scene.ctx, NULL, row, &name);
    draw_fill(line, style, ' ');
    draw_text(line, 0, 0, style, buf_text(&name));
    buf_free(&name);
    line = area_part(line, ones->gutter, 0, line.width - ones->gutter, 1);
    for (int x = 0; x < line.width; x += pitch)
        draw_centred(area_part(line, x, 0, pitch, 1), 0, INK_DIM, "·");
    for (int i = 0; i < ones->matrix->row[row].count; i++) {
        int x = (matrix_columns(ones->matrix, row)[i] - left) * pitch;
        draw_centred(area_part(line, x, 0, pitch, 1), 0, style,
                     refused ? GLYPH_CUT : marks[ones->view.fate[row]]);
    }
}

static void draw(const void *data, struct area area, int scale)
{
    const struct ones *ones = data;
    const struct matrix *matrix = ones->matrix;
    const struct cover_view *view = &ones->view;
    struct size pitch = pitch_of(ones, scale);
    int across = CLAMP((area.width - ones->gutter) / pitch.width, 1, matrix->columns);
    int down = MIN((area.height - 1) / pitch.height - 1, matrix->rows);
    int left = scroll_to(MAX(view->column, 0), matrix->columns, across);
    int top = scroll_to(MAX(view->moving < 0 ? ones->row : view->moving, 0), matrix->rows, down);
    int bottom = (down + 1) * pitch.height;
    for (int i = 0; i < down; i++)
        draw_row(ones, top + i,
                 area_part(area, 0, (i + 1) * pitch.height, ones->gutter + across * pitch.width, 1),
                 left, pitch.width);
    draw_text(area, 0, bottom, INK_DIM, "Σ");
    for (int column = left; column < left + across; column++) {
        struct area strip = area_part(area, ones->gutter + (column - left) * pitch.width, 0,
                                      pitch.width, area.height);
        bool dead = !view->covered[column] && !view->size[column] && !matrix->secondary[column];
        style_t style = column == view->column  ? INK_NOW | ON_NOW | BOLD
                        : view->covered[column] ? INK_DIM
                                                : INK_TITLE;
        draw_centred(strip, 0, style | (matrix->secondary[column] ? UNDERLINE : 0),
                     ones->names[column]);
        draw_centred(strip, bottom, dead ? INK_CUT | BOLD : style,
                     view->covered[column] ? GLYPH_SOLUTION : NUM(view->size[column]));
    }
}

void picture_ones(struct picture *picture, const struct scene *scene,
                  void (*name)(const struct context *ctx, int column, struct buf *out))
{
    static const struct shape shape = {measure, draw};
    struct ones *ones = picture_add(picture, &shape, sizeof *ones);
    const struct matrix *matrix = ones->matrix = cover_matrix(scene->ctx);
    struct buf text = {0};
    ones->scene = *scene;
    ones->view = cover_view(scene, picture->arena);
    ones->row = scene->from ? (int)scene->event.move : -1;
    ones->names = arena_alloc(picture->arena, (size_t)matrix->columns, sizeof *ones->names);
    int *sizes = arena_alloc(picture->arena, (size_t)matrix->columns, sizeof *sizes), most = 0;
    for (int i = 0; i < matrix->ones; i++) {
        int size = ++sizes[matrix->column_of[i]];
        most = MAX(most, size);
    }
    ones->name_width = text_width(NUM(most));
    for (int column = 0; column < matrix->columns; column++) {
        buf_cut(&text, 0);
        name(scene->ctx, column, &text);
        ones->names[column] = arena_text(picture->arena, buf_text(&text));
        ones->name_width = MAX(ones->name_width, text_width(ones->names[column]));
    }
    ones->gutter = MAX(text_width(NUM(matrix->rows)) + 2, text_width("Σ"));
    buf_free(&text);
}
