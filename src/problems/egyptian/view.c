/* view.c: Egyptian fractions in pictures and words. */
#include "problems/egyptian/egyptian.h"

#include "base/messages.h"
#include "shapes/bars.h"
#include "shapes/sum.h"

void egyptian_label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_printf(out, "1/%d", (int)move);
}

/* Exact while it is short enough to read. */
#define REMAINDER(s) ((s)->a ? FORMAT("%.12g/%.12g", (double)(s)->a, (double)(s)->b) : "0")

void egyptian_vars(const struct scene *scene, struct template_vars *vars)
{
    const struct egyptian *fraction = scene->ctx->in;
    const struct egyptian_state *s = scene->state, *from = scene->from ? scene->from : s;
    move_t x = scene->from ? scene->event.move : 0;
    vars_set(vars, "fraction", FORMAT("%d/%d", fraction->a, fraction->b));
    vars_set(vars, "before", REMAINDER(from));
    vars_set(vars, "rest", REMAINDER(s));
    vars_int(vars, "x", x);
    vars_int(vars, "left", s->left);
    vars_int(vars, "at-least", x + from->left - 1);
    vars_int(vars, "least", from->a > 0 ? egyptian_least(from) : 0);
    vars_int(vars, "most", from->a > 0 ? egyptian_most(from) : 0);
}

/* Where the next denominator may lie: of the parent after a cut, to show what was broken. */
static void note_range(const struct scene *scene, struct picture *picture)
{
    bool cut = scene->from && scene->event.kind == EVENT_CUT;
    const struct egyptian_state *s = cut ? scene->from : scene->state;
    if (s->a <= 0 || s->left <= 0) {
        picture_note(picture, INK_PLAIN, "");
        return;
    }
    int least = MAX(egyptian_least(s), s->last + 1), most = egyptian_most(s);
    const char *key = least > most ? "egyptian.no-range" : "egyptian.range";
    picture_note(picture, INK_PLAIN, SAID(key, "least", NUM(least), "most", NUM(most)));
}

void egyptian_draw(const struct scene *scene, struct picture *picture)
{
    const struct egyptian *fraction = scene->ctx->in;
    const struct egyptian_state *s = scene->state;
    struct sum *sum = picture_sum(picture, 1 + EGYPTIAN_MOST_TERMS);
    struct bars *bars = picture_bars(picture, 1, (double)fraction->a / fraction->b);
    bars->bare = true;
    sum_add(sum, "", NUM(fraction->a), NUM(fraction->b), BOLD);
    for (int i = 0; i < scene->length; i++) {
        bool fresh = i == scene->length - 1 && scene_just_moved(scene);
        style_t style = fresh || scene_is_solved(scene) ? style_of_move(scene) : INK_PATH;
        sum_add(sum, i ? "+" : "=", "1", NUM(scene->path[i]), style);
        bars_add(bars, 0, 1 / (double)scene->path[i], style == INK_PATH ? INK_PLAIN : style,
                 FORMAT("1/%d", (int)scene->path[i]));
    }
    for (int i = scene->length; i < scene->length + s->left && s->a; i++)
        sum_add(sum, i ? "+" : "=", "1", "?", INK_DIM);
    picture_note(picture, s->a < 0 ? INK_CUT : INK_PLAIN,
                 SAID("egyptian.rest", "rest", REMAINDER(s)));
    note_range(scene, picture);
    picture_note(
        picture, INK_PLAIN,
        SAID("egyptian.best", "best", scene->outcome->found ? REAL(scene->outcome->value) : "∞"));
}
