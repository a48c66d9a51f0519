/* saved_position.h: where the stage stands, as a plain value to come back to. */
#pragma once
#include "model/setup.h"

struct viewer;

struct saved_position {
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

struct saved_position saved_position_of(const struct viewer *viewer);
bool saved_position_equal(const struct saved_position *a,
                          const struct saved_position *b); /* as places in a run */

/* A moment of another lesson opens that lesson's stage in place of this one. Finding the page may
 * outlast the call; saved_position_resume() then does the rest. */
void saved_position_return(struct viewer *viewer, struct saved_position position);
void saved_position_resume(struct viewer *viewer);
