/* growth.h: how nodes grow with the size of a random input, under each of several setups, and so
 * the largest size that each can pass within a second. */
#pragma once
#include "analysis/scores.h"
#include "timeline/background_runs.h"

enum { GROWTH_SIZES = 13, GROWTH_CURVES = MAX_RULES + 2 };

struct growth {
    int sizes[GROWTH_SIZES], size_count;
    struct input inputs[GROWTH_SIZES];
    struct setup base;
    bool ready; /* the inputs have been made; until then, nothing above may be read */
    struct curve {
        struct score score;
        uint64_t nodes[GROWTH_SIZES];
        int passed;    /* sizes, from the least up */
        bool over;     /* it has passed them all, or failed one */
        bool too_slow; /* the size that it failed took too long, and not too much memory */
    } curves[GROWTH_CURVES];
    int curve_count;
    enum background_kind kind;
    double seconds; /* allowed for one run */
    struct background_runs *background;
};

/* Makes a curve with all of `rules` on, one with none, and one without each. It borrows nothing. */
struct growth *growth_new(const struct setup *base, const int *rules, int count,
                          enum background_kind kind, double seconds);
void growth_free(struct growth *growth); /* accepts NULL */

/* Collects the runs that have ended, and starts the next. Returns false once every curve is
 * over. */
bool growth_update(struct growth *growth);
