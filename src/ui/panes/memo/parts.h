/* parts.h: what the parts of the memo pane share. */
#pragma once
#include "engine/memo.h"
#include "model/memo_layout.h"
#include "ui/panes/pane.h"

#include <math.h>

/* One rule's memo at the step on show, and what that step did with it. */
struct memo_view {
    const struct view *view;
    const struct model *model;
    int rule;
    bool finishes;          /* it stores the best way to finish from a state, and not to reach it */
    bool has_values;        /* false if all that matters is that a state has been seen */
    const char *value_name; /* such as "length" */

    /* The state that the step entered, cut or left. It is NULL if the step is about none. */
    const void *state;
    uint64_t key[MEMO_KEY_WORDS];
    double value;            /* the cost or gain of the path to it */
    bool had, has;           /* whether its key had an entry before this step, and has one now */
    struct memo_note before; /* the entry that it had */
    struct memo_note after;  /* the entry that it has */
    bool hit, stored;        /* this step was cut by that entry; this step wrote it */
};

/* Reads an entry as it stands at the step on show. */
bool memo_view_get(const struct memo_view *memo, const uint64_t *key, struct memo_note *note);
bool memo_view_is_present(const struct memo_view *memo, const uint64_t *key);
/* The style and the mark of the present state's entry. */
style_t memo_view_style(const struct memo_view *memo);
const char *memo_view_mark(const struct memo_view *memo);
/* A stored value. An infinite one means that the state has no solution. */
#define MEMO_VALUE(x) (isinf(x) ? GLYPH_CUT : fabs(x) < 1e6 ? REAL(x) : BRIEF(x))

/* table.c: a key of two parts. The drawing functions return the room that they used. */
struct size memo_table_size(const struct memo_view *memo, bool ruled);
struct size memo_table_draw(const struct memo_view *memo, struct area area);

/* list.c: any other key. */
struct size memo_list_draw(const struct memo_view *memo, struct area area);

/* verdict.c: the stored value beside the present one, and what the search does about it. */
enum { VERDICT_HEIGHT = 3 };
void memo_verdict_draw(const struct memo_view *memo, struct area area);
