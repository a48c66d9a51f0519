/* moment.h: where the stage stands, as a plain value to come back to. */
#ifndef MOMENT_H
#define MOMENT_H
#include "search/setup.h"

struct stage;

struct moment {
    const char *lesson; /* its name, if it has one */
    int page;
    int part, toggles; /* of the page's text; of its toggles, how many have been made */
    struct setup setup;
    int instance;
    bool has_step; /* false if the stage was still on its way there */
    uint64_t step;
    unsigned asking_state;
    int choice;
};

struct moment moment_of(const struct stage *stage);
bool moment_equal(const struct moment *a, const struct moment *b); /* as places in a run */

/* A moment of another lesson opens that lesson's stage in place of this one. Finding the page may
 * outlast the call; moment_resume() then does the rest. */
void moment_return(struct stage *stage, struct moment moment);
void moment_resume(struct stage *stage);
#endif
