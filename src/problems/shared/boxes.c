#include "problems/shared/boxes.h"

#include "problems/shared/ranks.h"
#include "shapes/chips.h"

static int rank_end(const struct boxes *boxes)
{
    return boxes->rising ? 1 << boxes->n : MOST_ORDERS;
}

enum verdict boxes_classify(const struct context *ctx, const void *state)
{
    const struct filling *filling = state;
    if (filling->count < ((const struct boxes *)ctx->in)->count)
        return UNFINISHED;
    return filling->spoilt ? FAILED : SOLVED;
}

struct solution_weight boxes_record(const struct context *ctx, const void *state,
                                    const move_t *path, int length, const struct outcome *best)
{
    const struct boxes *boxes = ctx->in;
    const uint8_t *numbers = ((const struct filling *)state)->numbers;
    int rank = boxes->rising ? choice_rank(numbers, boxes->count, boxes->n)
                             : (int)cantor_rank(numbers, boxes->n);
    ((uint64_t *)best->kept)[rank / 64] |= UINT64_C(1) << rank % 64;
    return (struct solution_weight){.weight = 1};
}

/* Appends a filling, with each number right-aligned in `width` columns, or after a space if 0. */
static void write_numbers(const uint8_t *numbers, int count, int width, struct buf *out)
{
    char line[MOST_BOXES * 8], *end = line;
    memset(line, ' ', sizeof line);
    for (int i = 0; i < count; i++) {
        end += width ? width : (i > 0) + 1 + (numbers[i] > 9);
        end[-1] = (char)('0' + numbers[i] % 10);
        if (numbers[i] > 9)
            end[-2] = (char)('0' + numbers[i] / 10);
    }
    buf_add_bytes(out, line, (size_t)(end - line));
}

static void write_rank(const struct boxes *boxes, int rank, int width, struct buf *out)
{
    uint8_t numbers[MOST_BOXES] = {0};
    if (boxes->rising)
        choice_unrank(rank, numbers, boxes->n);
    else
        cantor_unrank(rank, numbers, boxes->n);
    write_numbers(numbers, boxes->count, width, out);
}

void boxes_answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    const struct boxes *boxes = instance;
    for (int word = 0; word * 64 < rank_end(boxes); word++)
        for (uint64_t bits = ((const uint64_t *)outcome->kept)[word]; bits; bits &= bits - 1) {
            write_rank(boxes, word * 64 + bits_first(bits), boxes->width, out);
            buf_add(out, "\n");
        }
}

void boxes_vars(const struct scene *scene, struct template_vars *vars)
{
    const struct boxes *boxes = scene->ctx->in;
    const struct filling *filling = scene->state;
    vars_int(vars, "n", boxes->n);
    vars_int(vars, "r", boxes->count);
    vars_set(vars, "line", WRITTEN(write_numbers, filling->numbers, filling->count, 0));
    vars_int(vars, "previous", filling->count > 1 ? filling->numbers[filling->count - 2] : 0);
    vars_int(vars, "empty", boxes->count - filling->count);
    vars_int(vars, "larger", boxes->n - scene->event.move);
}

static void draw_printed(const struct scene *scene, struct picture *picture)
{
    enum { ROOM = 60, MOST_LINES = 12 };
    const struct boxes *boxes = scene->ctx->in;
    bool digits = boxes->n <= 9; /* single digits are written with no space between them */
    int width = MAX(digits ? boxes->count : 3 * boxes->count - 1, 1);
    int room = CLAMP(ROOM / (width + 3), 1, MOST_LINES);
    int shown = (int)MIN(scene->outcome->count, (uint64_t)room), left = shown;
    struct chips *chips = picture_chips(picture, room, MIN(width, (int)sizeof chips->items->text));
    picture_caption(picture, SAID("boxes.printed", "count", GROUPED(scene->outcome->count)));
    chips->focus = MAX(shown - 1, 0);
    for (int word = (rank_end(boxes) - 1) / 64; word >= 0; word--)
        for (uint64_t bits = ((const uint64_t *)scene->outcome->kept)[word]; bits && left;) {
            bool fresh = left == shown && scene->event.kind == EVENT_SOLUTION;
            chips_set(chips, --left, fresh ? INK_GOOD | REVERSE | BOLD : ON_GOOD,
                      WRITTEN(write_rank, boxes, word * 64 + bits_last(bits), digits));
            bits ^= UINT64_C(1) << bits_last(bits);
        }
}

struct cells *boxes_draw(const struct scene *scene, struct picture *picture)
{
    const struct boxes *boxes = scene->ctx->in;
    const struct filling *filling =
        scene->event.kind == EVENT_DONE ? &(const struct filling){0} : scene->state;
    bool whole = scene->event.kind == EVENT_SOLUTION || scene->event.kind == EVENT_FAIL;
    struct cells *row = picture_cells(picture, 1, MAX(boxes->count, 1));
    row->text_width = text_width(NUM(boxes->n));
    row->ruled = 1;
    row->blocky = true;
    struct cells *pool = picture_cells(picture, 1, boxes->n);
    picture_caption(picture, message("boxes.numbers"));
    pool->text_width = 2;
    for (int x = 1; x <= boxes->n; x++) {
        bool used = filling->used >> (x - 1) & 1;
        cells_set(pool, 0, x - 1, used ? INK_PATH | ON_PATH : ON_LIGHT | BOLD, NUM(x));
    }
    for (int i = 0; i < filling->count; i++) {
        bool now = scene_just_moved(scene) &&
                   (whole || filling->numbers[i] == filling->numbers[filling->count - 1]);
        style_t style = now ? style_of_move(scene) : INK_PATH | ON_PATH | BOLD;
        cells_set(row, 0, i, style, NUM(filling->numbers[i]));
        if (now)
            cells_at(pool, 0, filling->numbers[i] - 1)->style = style;
    }
    if (scene->event.kind == EVENT_BACK && scene->from) {
        cells_set(row, 0, filling->count, INK_NOW | ON_NOW, "");
        cells_at(pool, 0, (int)scene->event.move - 1)->style = INK_NOW | ON_NOW | BOLD;
    }
    draw_printed(scene, picture);
    return pool;
}
