/* saved_position.h: the viewer's page, setup and step, as a plain value that it can return to. */
#pragma once
#include "model/setup.h"

struct viewer;

struct saved_position {
    const char *lesson; /* the lesson's name, or NULL */
    int page;
    int part, toggles; /* the part of the page's text on show, and how many toggles were made */
    int scroll;        /* the first line of its slide that is in view */
    struct setup setup;
    int instance;
    bool has_step; /* false if the viewer was still seeking its step */
    uint64_t step;
    unsigned asking_state;
    int choice;
};

struct saved_position saved_position_of(const struct viewer *viewer);
/* Compares the lesson, the page, the run and the step. It ignores the text and the question. */
bool saved_position_equal(const struct saved_position *a, const struct saved_position *b);

/* Goes back to a position, and opens its lesson in place of this one if they differ. Reaching the
 * page can take longer than this call. In that case saved_position_resume() finishes the job. */
void saved_position_return(struct viewer *viewer, struct saved_position position);
void saved_position_resume(struct viewer *viewer);
