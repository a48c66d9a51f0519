/* request.h: the user's choices, as written on the command line or in a lesson. They become a setup
 * only once the instance is known, since the default algorithm depends on it. */
#pragma once
#include "model/setup.h"

enum wish_kind { WISH_ALGORITHM, WISH_ON, WISH_OFF, WISH_SET };

/* One choice, such as a rule to switch off. Its strings are borrowed. */
struct wish {
    enum wish_kind kind;
    const char *name, *value;
    struct source_pos pos;
};

/* A zeroed request asks for every default. */
struct request {
    struct wish *wishes; /* applied in order; the last algorithm named is the one used */
    int count;
    size_t room;
    bool core_only; /* start from setup_keep_to_core(), as a lesson does */
    bool seeded;
    uint64_t seed, max_steps, max_memory; /* a maximum of 0 asks for the default */
};

void request_add(struct request *request, struct wish wish);
void request_append(struct request *request, const struct request *later);
void request_free(struct request *request);
const struct wish *request_algorithm(const struct request *request); /* NULL if it names none */

/* Returns the choices that turn `base` into `setup`, which has the same method: first the rules to
 * switch off, then those to switch on, then the settings. Their values are stored in `arena`. */
struct request request_between(const struct setup *base, const struct setup *setup,
                               struct arena *arena);

bool request_resolve(const struct request *request, const struct problem *problem,
                     const void *instance, struct setup *setup, struct error *err);
/* Applies every choice but the algorithm to a setup that already has its method. */
bool request_apply(const struct request *request, struct setup *setup, struct error *err);
