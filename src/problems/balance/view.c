/* view.c: the table from above, and a close-up that follows the shrinking moves. */
#include "problems/balance/balance.h"

#include "model/local_model.h"

enum { MOST_STRINGS = 12 /* more would hide the table */ };

#define COORDINATES(place) FORMAT("(%.3f, %.3f)", (place).x, (place).y)

void balance_label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    struct place target = balance_target(ctx->in, *(const struct place *)from, move);
    buf_add(out, COORDINATES(target));
}

static double reach_of(const struct scene *scene)
{
    return balance_reach(scene->ctx->in, local_warmth(scene));
}

void balance_vars(const struct scene *scene, struct template_vars *vars)
{
    const struct table *table = scene->ctx->in;
    const struct place *knot = scene->state, *from = scene->from;
    struct place to = from ? balance_target(table, *from, scene->event.move) : *knot;
    vars_int(vars, "n", table->n);
    vars_set(vars, "knot", COORDINATES(*knot));
    vars_set(vars, "reach", FIGURE(reach_of(scene)));
    vars_set(vars, "change",
             SAID("balance-point.hop", "far", FIGURE(balance_distance(from ? *from : to, to))));
}

static void draw_knot(const struct scene *scene, struct points *map)
{
    const struct place *knot = scene->state, *from = scene->from, *best = scene->outcome->state;
    style_t style = (style_of_move(scene) & INK_MASK) | BOLD;
    if (best)
        points_add(map, *best, INK_GOOD | BOLD, GLYPH_SOLUTION);
    /* A move that is too short to see covers the knot, not the other way round. */
    points_add(map, *knot, local_unmade(scene) ? INK_PATH | BOLD : style, GLYPH_NODE);
    if (from) {
        struct place to = balance_target(scene->ctx->in, *from, scene->event.move);
        points_join(map, *from, to, style, local_unmade(scene) ? PEN_DOTTED : PEN_SOLID);
        if (local_unmade(scene))
            points_add(map, to, style, scene->event.kind == EVENT_REJECT ? GLYPH_CUT : "?");
    }
}

static void draw_close_up(const struct scene *scene, struct picture *picture)
{
    struct place middle = *(const struct place *)(scene->from ? scene->from : scene->state);
    double reach = MAX(reach_of(scene), 1e-8);
    struct place corners[] = {{middle.x - reach, middle.y - reach},
                              {middle.x + reach, middle.y - reach},
                              {middle.x + reach, middle.y + reach},
                              {middle.x - reach, middle.y + reach}};
    struct points *map = picture_points(picture, corners, COUNT(corners));
    map->thumbnail = true;
    picture_aside(picture, message("balance-point.close-up"));
    for (int i = 0; i < COUNT(corners); i++)
        points_join(map, corners[i], corners[(i + 1) % COUNT(corners)], INK_GHOST, PEN_DOTTED);
    draw_knot(scene, map);
}

void balance_draw(const struct scene *scene, struct picture *picture)
{
    const struct table *table = scene->ctx->in;
    const struct place *knot = scene->state;
    struct points *map = picture_points(picture, table->holes, table->n);
    for (int i = 0; i < table->n; i++) {
        if (table->n <= MOST_STRINGS)
            points_join(map, *knot, table->holes[i], INK_DIM, PEN_DOTTED);
        points_add(map, table->holes[i], INK_PLAIN | ON_LIGHT, REAL(table->weights[i]));
    }
    draw_knot(scene, map);
    draw_close_up(scene, picture);
    picture_note(picture, INK_PLAIN, FORMAT(GLYPH_NODE " %s", COORDINATES(*knot)));
    picture_note(picture, INK_PLAIN, SAID("balance-point.reach", "reach", FIGURE(reach_of(scene))));
}
