/* loop.h: the inner loop of annealing and climbing, and what the engine's parts offer each other.
 */
#pragma once
#include "engine/local/view.h"

#define LOCAL_FROZEN 1e-30 /* the temperature stops here, well clear of underflow */

void local_keep(struct local *local); /* the present solution is the new best */
void local_plan(struct local *local); /* chooses the parameters that were left on "auto" */
void local_scene(const struct run *run, struct scene *scene, struct arena *arena);
const char *local_explain(const struct scene *scene, struct template_vars *vars);

/* Whether draw < exp(-x). Two cheap bounds on the curve settle most cases. */
static ALWAYS_INLINE bool local_lucky(double draw, double x)
{
    if (draw * (1 + x * (1 + x * (0.5 + x * 0.166))) >= 1)
        return false;
    return draw < 1 - x || draw < local_exp(-x);
}

/* The one line in which annealing and climbing differ. Draws a number only if it needs one. */
static ALWAYS_INLINE bool local_accepts(bool anneals, double delta, double temperature,
                                        struct rng *rng, double *draw)
{
    if (!anneals)
        return delta < 0;
    if (delta <= 0)
        return true;
    *draw = rng_unit(rng);
    return local_lucky(*draw, delta / temperature);
}

/* Makes `moves` whole moves, unwatched. */
static ALWAYS_INLINE void local_loop(const struct local_model *model, struct local *local,
                                     uint64_t moves)
{
    const struct context ctx = local->run.ctx;
    const double cooling = local->cooling, usual_hot = local->usual_hot;
    const bool anneals = local->anneals;
    void *state = local->state;
    struct rng rng = local->rng;
    double temperature = local->temperature, excess = local->excess, draw;
    uint64_t accepted = 0, uphill = 0;
    for (uint64_t i = 0; i < moves; i++) {
        struct proposal proposal = model->propose(&ctx, state, &rng, temperature / usual_hot);
        if (local_accepts(anneals, proposal.delta, temperature, &rng, &draw)) {
            model->make(&ctx, state, proposal.move);
            accepted++;
            uphill += proposal.delta > 0;
            excess += proposal.delta;
            if (__builtin_expect(excess < local->least_excess, 0)) {
                local->excess = local->least_excess = excess;
                if (excess < 0)
                    local_keep(local);
                excess = local->excess;
            }
        }
        if (temperature > LOCAL_FROZEN)
            temperature *= cooling;
    }
    local->rng = rng;
    local->temperature = temperature;
    local->excess = excess;
    local->accepted += accepted;
    local->uphill += uphill;
}
