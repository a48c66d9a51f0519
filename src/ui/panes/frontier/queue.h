/* queue.h: what the two drawings of a frontier search's container share. */
#pragma once
#include "engine/frontier/view.h"
#include "ui/panes/pane.h"

enum { MOST_ENTRIES = LINEUP_MOST };

/* One side's container, and the area that it is drawn in. */
struct column {
    const struct view *view;
    const struct frontier *f;
    enum side side;
    struct area area;
    bool sorted; /* false if pop order would give away the answer to a question */
};

/* One node, as the pane shows it. */
struct entry {
    struct queued queued;
    const char *glyph;
    const char *label; /* which end of the container it is at; "" if neither */
    style_t style;
    bool stale;
};

/* The waiting nodes that there is room for. If some are left out, they come before `tail`. */
struct entries {
    struct entry at[MOST_ENTRIES];
    int count, tail;
    uint32_t left_out;
};

/* queue.c. `room` counts the place that says how many are left out. */
void queue_entries(const struct column *column, int room, struct entries *entries);
/* Gives the node that is being expanded. Returns false if this side has none. */
bool queue_current(const struct column *column, struct entry *entry);
/* The numbers by which the container orders a node, such as "3+5=8" or "layer 2". */
void queue_figures(const struct column *column, const struct queued *queued, bool spaced,
                   struct buf *out);

/* queue_list.c */
void queue_draw_list(const struct column *column);

/* queue_boards.c. The size of one node's board with its labels; its width is 0 if names are shown
 * instead. */
struct size queue_card_size(const struct view *view);
void queue_draw_boards(const struct column *column, struct size card);
