/* view.c: the row of cows and its wires. Cows are lettered, to keep them one cell wide. */
#include "problems/haywire/haywire.h"

#include "base/messages.h"
#include "model/local_model.h"
#include "shapes/wires.h"

#define COW(number) FORMAT("%c", 'A' + (int)(number))

void haywire_label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_add(out, COW(((const struct herd *)ctx->in)->local ? pair_first(move) : move));
}

void haywire_vars(const struct scene *scene, struct template_vars *vars)
{
    const struct herd *herd = scene->ctx->in;
    move_t move = scene->from ? scene->event.move : 0;
    vars_int(vars, "n", herd->n);
    if (herd->local) {
        vars_set(vars, "change",
                 SAID(scene->event.kind == EVENT_PLACE ? "haywire.squeeze" : "haywire.swap", "cow",
                      COW(pair_first(move)), "other", COW(pair_second(move)), "stall",
                      NUM(pair_second(move) + 1)));
    } else {
        vars_int(vars, "loose", ((const struct filled_stalls *)scene->state)->loose);
        vars_int(vars, "placed", scene->length);
    }
}

/* The cows that are not placed wait on the right. */
static struct cow_row row_of(const struct herd *herd, const void *state, const move_t *path,
                             int length)
{
    struct cow_row row =
        herd->local && state ? *(const struct cow_row *)state : (struct cow_row){0};
    for (int i = 0; i < length; i++) {
        row.stall[path[i]] = i;
        row.placed |= 1U << path[i];
    }
    for (int cow = 0, stall = bits_count(row.placed); cow < herd->n; cow++)
        if (!(row.placed >> cow & 1))
            row.stall[cow] = stall++;
    return row;
}

static uint32_t touched_by(const struct scene *scene)
{
    move_t move = scene->event.move;
    if (!scene->from)
        return 0;
    if (!setup_uses(scene->setup, &engine_local))
        return 1U << move;
    return 1U << pair_first(move) |
           (scene->event.kind == EVENT_PLACE ? 0 : 1U << pair_second(move));
}

static void draw_best(const struct scene *scene, struct picture *picture)
{
    const struct herd *herd = scene->ctx->in;
    const struct outcome *best = scene->outcome;
    struct cow_row row = row_of(herd, best->state, best->path, best->length);
    char letters[MOST_COWS + 1] = "";
    for (int cow = 0; cow < herd->n && best->found; cow++)
        letters[row.stall[cow]] = (char)('A' + cow);
    picture_note(
        picture, INK_GOOD,
        SAID("haywire.best", "best", best->found ? REAL(best->value) : "-", "row", letters));
}

void haywire_draw(const struct scene *scene, struct picture *picture)
{
    const struct herd *herd = scene->ctx->in;
    struct cow_row row = row_of(herd, scene->state, scene->path, scene->length);
    struct wires *wires = picture_wires(picture, herd->n);
    uint32_t touched = touched_by(scene);
    style_t moved = style_of_move(scene), plain = scene_is_solved(scene) ? INK_GOOD : INK_PATH;
    for (int cow = 0; cow < herd->n; cow++) {
        style_t still = row.placed >> cow & 1 ? ON_PATH : INK_DIM;
        wires_post(wires, row.stall[cow], touched >> cow & 1 ? moved | UNDERLINE : still, COW(cow));
    }
    for (int bright = 0; bright < 2; bright++)
        for (int i = 0; i < FRIENDS * herd->n; i++) {
            int cow = i / FRIENDS, friend = herd->friends[cow][i % FRIENDS];
            uint32_t ends = 1U << cow | 1U << friend;
            int placed = bits_count(ends & row.placed);
            if (cow < friend && placed > herd->local && bright == !!(ends & touched))
                wires_join(wires, row.stall[cow], row.stall[friend],
                           bright        ? (moved & INK_MASK) | BOLD
                           : placed == 2 ? plain
                                         : INK_DIM);
        }
    double wire = herd->local ? scene->setup->method->model.local->cost(scene->ctx, scene->state)
                              : ((const struct filled_stalls *)scene->state)->wire;
    picture_note(picture, INK_PLAIN, SAID("haywire.wire", "wire", REAL(wire)));
    draw_best(scene, picture);
}
