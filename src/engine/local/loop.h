/* loop.h: the inner loop of annealing and climbing, and the engine's private functions. */
#pragma once
#include "engine/local/view.h"

#define LOCAL_FROZEN 1e-30 /* the lowest temperature, which is far from underflow */

void local_keep(struct local *local); /* keeps the present solution as the new best */
void local_plan(struct local *local); /* chooses the parameters that were left on "auto" */
void local_scene(const struct run *run, struct scene *scene, struct arena *arena);
const char *local_explain(const struct scene *scene, struct template_vars *vars);

#define LOCAL_LOG_ERROR 0.06

/* Returns -log(draw), too high by less than LOCAL_LOG_ERROR. The bits of a double, read as an
 * integer, are its exponent and then its fraction, which is close to its logarithm to base 2. */
static ALWAYS_INLINE double local_rough_log(double draw)
{
    int64_t bits;
    memcpy(&bits, &draw, sizeof bits);
    return (double)((INT64_C(1023) << 52) - bits) * (0.6931472 * 0x1p-52);
}

/* Annealing and climbing differ only here. A random number is used up only if the move is worse.
 * The limit on Δ does not depend on the move, so the processor can work it out beforehand. */
static ALWAYS_INLINE bool local_accepts(bool anneals, double delta, double temperature,
                                        struct rng *rng, double *draw)
{
    if (!anneals)
        return delta < 0;
    struct rng drawn = *rng;
    *draw = rng_unit(&drawn);
    double limit = local_rough_log(*draw) * temperature;
    if (delta > limit) {
        *rng = drawn;
        return false;
    }
    rng->state += (drawn.state - rng->state) & -(uint64_t)(delta > 0); /* without a branch */
    return delta <= limit - LOCAL_LOG_ERROR * temperature || delta <= 0 ||
           *draw < local_exp(-delta / temperature);
}

/* Proposes and decides `moves` moves, without recording events. */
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
