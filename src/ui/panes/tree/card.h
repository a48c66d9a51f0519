/* card.h: the few lines of text that stand for one node in a tree that is drawn from the top. */
#pragma once
#include "ui/panes/tree/picture.h"

enum { CARD_LINES = 8, NAME_LINES = 3 };

/* How much a card says, and in what shape. One format serves a whole tree. */
struct card_format {
    bool stacked;     /* the mark is under the label, and not beside it */
    int figure_lines; /* the lines that the figure has to itself; with 0 it is beside the mark */
    int name_width;   /* a cut's rule is named in lines of about this width; 0 for no names */
    bool narrow;      /* no space is spent that could be saved */
    bool full;        /* even an optional figure is shown */
};

/* All that can be said of a node, whatever the format. */
struct card_text {
    struct lettering lettering;
    struct figure figure;
    char label[48];
    char name[96];    /* the name of a cut's rule */
    bool compact;     /* the mark is joined to the front of the label */
    bool keeps_ghost; /* it needs a line for what it saved, which may not be known yet */
};

struct card {
    struct card_line {
        struct card_piece {
            struct span text;
            style_t style;
            uint32_t colourless; /* if not 0, this is shown instead where there is no colour */
            bool spaced;         /* a space comes before it */
        } pieces[3];
        int count, width;
    } lines[CARD_LINES];
    int count, width;
    int figure_lines; /* how many of the figure's lines it has */
    int body;         /* the lines before the name and the ghost */
};

struct card_text card_text(const struct view *view, const struct tree_view *tree,
                           const struct tree_view_node *at, struct top_down look);
/* The card points into `text`. */
struct card card_of(const struct card_text *text, struct card_format format);
/* Draws lines `first` onwards, each centred on column `x`. The card's first line is at `y`. */
void draw_card(const struct card *card, int first, struct area area, int x, int y);

/* The first column of a text of this width that is centred on column `x`. */
static inline int centred_on(int x, int width)
{
    return x - (width - 1) / 2;
}
