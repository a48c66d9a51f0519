/* own.h: what the panes of a user's own program share. */
#pragma once
#include "own/lineage.h"
#include "ui/panes/pane.h"

static inline const struct own_outline *outline_of(const struct setup *setup)
{
    return own_program_of(setup) ? own_outline(own_program_of(setup)) : NULL;
}

static inline bool searches_by_queue(const struct setup *setup)
{
    return outline_of(setup) && outline_of(setup)->kind == SEARCH_QUEUE;
}

/* For a pane that has nothing to draw. It says why, if the step is still being recorded. */
static inline void draw_if_unrecorded(const struct view *view, struct area area)
{
    if (view->run->unrecorded)
        draw_centred(area, (area.height - 1) / 2, INK_DIM, message("own.recording"));
}
