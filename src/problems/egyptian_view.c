/* egyptian_view.c: Egyptian fractions in pictures and words. */
#include "problems/egyptian.h"

#include "base/words.h"
#include "boards/bars.h"
#include "boards/sum.h"

void egyptian_label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_printf(out, "1/%d", (int)move);
}

/* Exact while it is short enough to read. */
#define REMAINDER(s) ((s)->a ? FORMAT("%.12g/%.12g", (double)(s)->a, (double)(s)->b) : "0")

void egyptian_facts(const struct scene *scene, struct facts *facts)
{
    const struct egyptian *fraction = scene->ctx->in;
    const struct egyptian_state *s = scene->state, *from = scene->from ? scene->from : s;
    move_t x = scene->from ? scene->event.move : 0;
    facts_set(facts, "fraction", FORMAT("%d/%d", fraction->a, fraction->b));
    facts_set(facts, "before", REMAINDER(from));
    facts_set(facts, "rest", REMAINDER(s));
    facts_int(facts, "x", x);
    facts_int(facts, "left", s->left);
    facts_int(facts, "at-least", x + from->left - 1);
    facts_int(facts, "least", from->a > 0 ? egyptian_least(from) : 0);
    facts_int(facts, "most", from->a > 0 ? egyptian_most(from) : 0);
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
