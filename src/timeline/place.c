#include "timeline/place.h"

#include "search/explain.h"

#include <stdlib.h>
#include <string.h>

static char *label_of(const struct run *run, int depth, move_t move)
{
    struct buf label = {0};
    explain_move(run, run->engine->level(run, depth - 1).state, move, depth, &label);
    buf_add(&label, "");
    return label.data;
}

struct place *place_of(const struct run *run)
{
    struct place *place = xcalloc(1, sizeof *place);
    place->event = run->event;
    place->step = run->tally.steps;
    place->engine = run->engine;
    if (run->engine->bookmark && run->event.kind != EVENT_DONE)
        place->bookmark = run->engine->bookmark(run);
    if (!run->engine->level || run->event.kind == EVENT_DONE)
        return place;
    bool below = (run->event.kind == EVENT_CUT || run->event.kind == EVENT_BACK) &&
                 run->event.depth > run->depth;
    place->length = run->depth + 1 + below;
    place->turns = xcalloc((size_t)place->length, sizeof *place->turns);
    for (int depth = 0; depth < place->length; depth++) {
        move_t move = depth <= run->depth ? run->engine->level(run, depth).move : run->event.move;
        place->turns[depth] = (struct turn){move, label_of(run, depth, move)};
    }
    return place;
}

void place_free(struct place *place)
{
    for (int i = 0; place && i < place->length; i++)
        free(place->turns[i].label);
    if (place) {
        free(place->turns);
        free(place->bookmark);
    }
    free(place);
}

static bool is_labelled(const struct run *run, int depth, move_t move, const char *wanted)
{
    char *label = label_of(run, depth, move);
    bool same = !strcmp(label, wanted);
    free(label);
    return same;
}

/* Among twins with one label, waits for the one that also has the same code. */
static bool twin_is_to_come(const struct run *run, int depth, const struct turn *turn)
{
    move_t moves[128];
    for (int i = run->engine->pending(run, depth - 1, moves, COUNT(moves)); i--;)
        if (moves[i] == turn->move)
            return is_labelled(run, depth, moves[i], turn->label);
    return false;
}

bool place_matches(const struct place *place, const struct run *run)
{
    int depth = run->event.depth;
    const struct turn *turn = &place->turns[depth];
    if (depth == 0) /* another estimate tries other limits: the first that is no lower will do */
        return run->event.move >= turn->move;
    return is_labelled(run, depth, run->event.move, turn->label) &&
           (run->event.move == turn->move || !twin_is_to_come(run, depth, turn));
}

struct run *place_shortcut(const struct place *place, const struct setup *setup,
                           const void *instance, uint64_t *step)
{
    enum { MOST_STEPS = 50000, MOST_SKIPS = 2000 };
    if (!place->length || !setup->method->algorithm->engine->abandon)
        return NULL;
    struct run *origin = run_start(setup, instance, true), *run = run_clone(origin);
    *step = 0;
    for (int matched = 0; matched < place->length && run_step(run) && run->depth >= matched - 1;) {
        bool entered = run->depth == matched && run_just_entered(run);
        bool cut = run->event.kind == EVENT_CUT && run->event.depth == matched;
        if (run->tally.steps > MOST_STEPS || run->shared->skip_count > MOST_SKIPS) {
            *step = 0;
            break;
        }
        if ((entered || cut) && place_matches(place, run)) {
            *step = run->tally.steps;
            matched = cut ? place->length : matched + 1;
        } else if (entered) {
            run_skip(run);
        }
    }
    run_free(run);
    if (*step)
        return origin;
    run_free(origin);
    return NULL;
}
