/* sprigs.h: the part of the tree that is in view, ready to be drawn as a tree or as an outline. */
#pragma once
#include "analysis/changes.h"
#include "ui/panes/pane.h"

enum { MAX_SPRIGS = 1024, MAX_LEVELS = 64 };

struct sprig {
    enum { SPRIG_BRANCH, SPRIG_PENDING, SPRIG_MORE } kind;
    struct branch branch;           /* of the other kinds, only the depth and the label */
    int first, count;               /* its children, among the sprigs; none while it is folded */
    bool focused;                   /* this step is about it */
    bool on_spine;                  /* on the way from the root to the focus */
    struct counterpart counterpart; /* in the run before the last change of setup */
    int x;                          /* for the layout */
};

/* Sprig 0 is the parent of the top row, and is not drawn. */
struct sprigs {
    const struct view *view;
    int levels, siblings; /* the most rows, and the most children of one node */
    int count;
    struct sprig at[MAX_SPRIGS];
};

/* The spine with its children, and whatever the user has opened. Lives in the view's arena. */
struct sprigs *sprigs_gather(const struct view *view, int levels, int siblings);

/* Unfolds small finished subtrees, newest first, for as long as `fits` agrees. */
void sprigs_fill(struct sprigs *sprigs, bool (*fits)(struct sprigs *sprigs, void *data),
                 void *data);

/* How a sprig is written. */
struct lettering {
    char mark[32];   /* its glyph, with a rule's number or a folded count */
    char figure[32]; /* g, or g+h */
    char ghost[24];  /* what a cut saved, if asked for */
    style_t style, label_style, edge_style;
};
struct lettering sprig_lettering(const struct sprigs *sprigs, const struct sprig *sprig,
                                 bool ghosts);

void sprigs_subtitle(const struct view *view, struct buf *out); /* a pane's `subtitle` */
