#include "analysis/divergence.h"

#include "engine/explain.h"

#include <string.h>

/* Two runs could differ and then agree again by chance, so the early steps are all compared. Later,
 * the stride doubles while they agree, and goes back to 1 when they do not. */
enum { CAREFUL_STEPS = 4096, LONGEST_STRIDE = 1 << 15 };

void divergence_start(struct divergence *divergence, const struct run *a, const struct run *b)
{
    divergence_stop(divergence);
    *divergence = (struct divergence){{run_clone(a), run_clone(b)}, 1, 0};
}

void divergence_stop(struct divergence *divergence)
{
    run_free(divergence->runs[0]);
    run_free(divergence->runs[1]);
    divergence->runs[0] = divergence->runs[1] = NULL;
}

/* A move is named by its label, since an ordering rule may renumber the moves. */
static void name_move(const struct run *run, struct buf *out)
{
    struct arena arena = {0};
    struct scene scene = run_scene(run, &arena);
    if (scene.from && run->engine->level)
        explain_move(run, scene.from, run->event.move, 1, out);
    else
        buf_add(out, NUM(run->event.move));
    arena_free(&arena);
}

/* If both runs cut the same child, they agree, even if different rules cut it. */
static bool agree(const struct run *a, const struct run *b)
{
    if (a->tally.steps != b->tally.steps || a->tally.nodes != b->tally.nodes ||
        tally_cuts(&a->tally) != tally_cuts(&b->tally) || a->event.kind != b->event.kind ||
        a->event.depth != b->event.depth || a->outcome.value != b->outcome.value)
        return false;
    struct buf names[2] = {0};
    name_move(a, &names[0]);
    name_move(b, &names[1]);
    bool same = !strcmp(buf_text(&names[0]), buf_text(&names[1]));
    buf_free(&names[0]);
    buf_free(&names[1]);
    return same;
}

bool divergence_work(struct divergence *divergence)
{
    if (!divergence->runs[0])
        return false;
    uint64_t step = divergence->runs[0]->tally.steps + divergence->stride;
    struct divergence ahead = {0};
    divergence_start(&ahead, divergence->runs[0], divergence->runs[1]);
    run_to(ahead.runs[0], step);
    run_to(ahead.runs[1], step);
    bool same = agree(ahead.runs[0], ahead.runs[1]);
    if (same && ahead.runs[0]->status == RUN_GOING) {
        ahead.stride = step < CAREFUL_STEPS ? 1 : MIN(divergence->stride * 2, LONGEST_STRIDE);
        divergence_stop(divergence);
        *divergence = ahead;
        return true;
    }
    divergence_stop(&ahead);
    if (!same && divergence->stride > 1) {
        divergence->stride = 1;
        return true;
    }
    divergence->step = same ? 0 : step;
    divergence_stop(divergence);
    return false;
}
