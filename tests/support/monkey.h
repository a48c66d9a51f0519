/* monkey.h: seeded random use of the screen, and what must hold of every frame. */
#pragma once
#include "support/screen.h"

struct monkey_counts {
    uint64_t keys, clicks, resizes, frames;
};
extern struct monkey_counts monkey_counts;

/* How many times longer than usual to go on: $SEARCHLAB_SOAK, or 1. It is also the seed. */
int monkey_effort(void);

/* Makes an empty folder the working directory and the home of every saved file. */
int monkey_confine(void);
void monkey_release(void);

struct size monkey_size(struct rng *rng); /* from 1x1 to 300x100 */
void monkey_look(struct rng *rng);        /* picks a language, and whether to keep to ASCII */
/* Fails on a control character, half a wide one, missing words, or a symbol with no stand-in. */
void monkey_inspect(const struct canvas *canvas);

/* Presses keys, clicks and resizes, without waiting for the work that they start. Frees `app`. */
void monkey_play(struct app *app, struct rng *rng, int keys);
