/* schedule.c: the cooling schedule. It uses only plain arithmetic, because C libraries round exp()
 * and pow() differently, and a run must be the same on every machine. */
#include "engine/local/loop.h"

#include <math.h>

enum { TOO_COLD = 100 /* the divisor under `cold_rule` */ };
enum { GREEDY_RESTARTS = 200, GREEDY_WORK = 200000000 /* a run takes about items * items */ };

double local_exp(double x)
{
    static const double ln2 = 0.6931471805599453;
    static const double inverses[] = {1,       1 / 2.0, 1 / 3.0, 1 / 4.0,  1 / 5.0, 1 / 6.0,
                                      1 / 7.0, 1 / 8.0, 1 / 9.0, 1 / 10.0, 1 / 11.0};
    if (x < -700)
        return 0;
    int halvings = (int)(0.5 - x / ln2);
    double rest = x + halvings * ln2, sum = 1;
    for (int k = COUNT(inverses); k--;)
        sum = 1 + sum * (rest * inverses[k]);
    return ldexp(sum, -halvings);
}

static double power(double base, uint64_t exponent)
{
    double product = 1;
    for (; exponent; exponent /= 2) {
        product *= exponent % 2 ? base : 1;
        base *= base;
    }
    return product;
}

double local_temperature(const struct local *local, uint64_t move)
{
    return MAX(local->hot * power(local->cooling, move), LOCAL_FROZEN);
}

/* Returns the cooling factor that shrinks 1 to `ratio` in this many moves. */
static double cooling_for(double ratio, uint64_t moves)
{
    double low = 0, high = 1;
    for (int i = 0; i < 53; i++) {
        double middle = (low + high) / 2;
        *(power(middle, moves) < ratio ? &low : &high) = middle;
    }
    return high;
}

/* Returns the number of moves in which this cooling factor shrinks 1 to `ratio`. */
static uint64_t moves_for(double ratio, double cooling)
{
    uint64_t moves = 0;
    for (uint64_t stride = BIT(40); stride; stride /= 2)
        if (power(cooling, moves + stride) > ratio)
            moves += stride;
    return moves + 1;
}

void local_plan(struct local *local)
{
    const struct run *run = &local->run;
    if (local->greedy) {
        local->moves = (uint64_t)local->model->items(&run->ctx);
        uint64_t affordable = GREEDY_WORK / MAX(local->moves * local->moves, 1);
        local->restarts = restarts_read(run->setup, CLAMP(affordable, 1, GREEDY_RESTARTS));
        return;
    }
    struct schedule usual = local->model->schedule(&run->ctx);
    double hot = setup_param(run->setup, "temperature", 0);
    double cooling = setup_param(run->setup, "cooling", 0);
    uint64_t moves = (uint64_t)setup_param(run->setup, "moves", 0);
    hot = hot > 0 ? hot : usual.hot;
    double ratio = MIN(usual.cold / hot, 0.1);
    if (!moves)
        moves = cooling > 0 && cooling < 1 ? moves_for(ratio, cooling) : usual.moves;
    local->moves = moves;
    local->cooling = cooling > 0 ? cooling : cooling_for(ratio, moves);
    bool too_cold = rule_on(&run->ctx, local->model->cold_rule);
    local->hot = too_cold ? hot / TOO_COLD : hot;
    local->right_hot = hot;
    local->usual_hot = usual.hot;
    local->restarts = restarts_read(run->setup, usual.restarts);
}
