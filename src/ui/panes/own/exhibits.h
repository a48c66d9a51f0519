/* exhibits.h: the picture of each of a program's variables. board.c places them in its pane. */
#pragma once
#include "own/usage.h"
#include "ui/panes/own/own.h"

enum { NO_VARIABLE = -1 };

/* One variable, or several grids that are drawn one over another. */
struct exhibit {
    /* The earlier kinds tell more, and so come first. */
    enum { AS_SUDOKU, AS_MAP, AS_TABLE, AS_LIST, AS_VALUE } kind;
    int variable;
    int marks, numbers;       /* the grids that lie over a map, or NO_VARIABLE */
    int first, rows, columns; /* `first` is the lowest index that is shown, along either side */
    bool minor;               /* it is shown only in the room that the others leave */
};

static inline bool exhibit_shows(const struct exhibit *exhibit, int variable)
{
    return variable != NO_VARIABLE && (variable == exhibit->variable ||
                                       variable == exhibit->marks || variable == exhibit->numbers);
}

struct showcase {
    const struct view *view;
    const struct own_outline *outline;
    const struct own_use *uses;
    struct own_state state; /* zeroed if the exhibits are only measured */
    struct exhibit exhibits[MAX_WATCHED];
    int count;
};

/* choose.c: fills in the exhibits from the uses, with the most telling first. */
void choose_exhibits(struct showcase *shown);

/* One cell at the present step. */
struct cell_look {
    char text[FORMAT_SIZE]; /* empty if there is no such cell */
    bool filler, written;
    style_t lit; /* if the cell has just changed, or the firing condition has looked at it */
};

/* exhibits.c */
struct cell_look look_at_cell(const struct showcase *shown, int variable, int row, int column);
const char *variable_name(const struct showcase *shown, int variable);
/* The cell of a placed grid on which a node stands. Returns false if there is none. */
bool cell_of_node(const struct showcase *shown, int variable, int32_t node, int *row, int *column);
/* A list wraps to `width`; the others may be wider than that. */
struct size measure_exhibit(const struct showcase *shown, const struct exhibit *exhibit, int scale,
                            int width);
void draw_exhibit(const struct showcase *shown, const struct exhibit *exhibit, int scale,
                  struct area area);

/* map.c: adds the exhibit to a picture. Unless it is `filled`, it can only be measured. */
struct picture;
struct map;
void picture_own_map(struct picture *picture, const struct showcase *shown,
                     const struct exhibit *exhibit, bool filled);
int own_map_width(const struct map *map); /* the least at which its cells can show their values */
