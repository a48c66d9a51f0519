/* choose.c: decides how each of a program's variables is drawn, and in what order. */
#include "ui/panes/own/exhibits.h"

enum { LARGEST_TABLE = 24, NEAR_START = 12 };

static bool changes(const struct showcase *shown, int variable)
{
    return shown->outline->variables[variable].changes;
}

static bool is_grid(const struct showcase *shown, int variable)
{
    return shown->uses[variable].rank == 2 && shown->uses[variable].end[0];
}

/* Makes the exhibit cover a variable's cells. It starts from 0 or 1, as the program does. */
static void cover(struct exhibit *exhibit, const struct own_use *use)
{
    int low = use->rank == 2 ? MIN(use->low[0], use->low[1]) : use->low[0],
        first = low < NEAR_START ? MIN(low, 1) : low;
    int rows = exhibit->rows ? exhibit->first + exhibit->rows : 0,
        columns = exhibit->rows ? exhibit->first + exhibit->columns : 0;
    exhibit->first = exhibit->rows ? MIN(exhibit->first, first) : first;
    exhibit->rows = MAX(MAX(rows, use->end[0]) - exhibit->first, 1);
    exhibit->columns = MAX(MAX(columns, use->end[1]) - exhibit->first, 1);
}

static bool is_sudoku(const struct showcase *shown, const struct exhibit *exhibit)
{
    const struct own_use *use = &shown->uses[exhibit->variable];
    int side = MAX(exhibit->rows, exhibit->columns);
    return changes(shown, exhibit->variable) && shown->outline->kind != SEARCH_QUEUE &&
           (side == 4 || side == 9) && use->highest == side && use->givens >= side / 2 &&
           exhibit->rows == exhibit->columns;
}

static struct exhibit exhibit_of(const struct showcase *shown, int variable)
{
    const struct own_use *use = &shown->uses[variable];
    struct exhibit exhibit = {AS_VALUE, variable, NO_VARIABLE, NO_VARIABLE,
                              .minor = !changes(shown, variable) && !use->looked_at};
    cover(&exhibit, use);
    if (use->rank == 1 && use->end[0])
        exhibit.kind = AS_LIST;
    if (!is_grid(shown, variable))
        return exhibit;
    bool is_picture = use->placed || (use->type == 'c' && use->givens);
    exhibit.kind = is_sudoku(shown, &exhibit) ? AS_SUDOKU : is_picture ? AS_MAP : AS_TABLE;
    exhibit.minor = !is_picture && exhibit.kind != AS_SUDOKU;
    return exhibit;
}

/* Whether a grid is the ground that a search walks over, so that its marks can be drawn on it. */
static bool is_terrain(const struct showcase *shown, int variable)
{
    const struct own_use *use = &shown->uses[variable];
    return is_grid(shown, variable) && use->givens &&
           (use->type == 'c' || !changes(shown, variable));
}

/* Lays a grid that the search writes to over another, if their cells are the same places. Numbers
 * would hide the numbers of the other, unless those only tell the walls from the floor. */
static bool lay_over(const struct showcase *shown, struct exhibit *map, const struct exhibit *layer)
{
    const struct own_use *under = &shown->uses[map->variable], *use = &shown->uses[layer->variable];
    bool is_marks = use->highest <= 1, terrain = is_terrain(shown, map->variable);
    bool is_floor = terrain && (under->type == 'c' || under->highest <= 1 ||
                                (*under->wall && !under->walls_differ));
    int *place = is_marks ? &map->marks : &map->numbers;
    if (map == layer || *place != NO_VARIABLE || !is_grid(shown, map->variable) ||
        !is_grid(shown, layer->variable) || !changes(shown, layer->variable) ||
        is_terrain(shown, layer->variable) || layer->marks != NO_VARIABLE ||
        !(use->placed || (terrain && under->type == 'c')) || (!is_marks && !is_floor))
        return false;
    if (!terrain && (!under->placed || under->highest <= 1))
        return false;
    if (under->type == 'c' && (use->end[0] > under->end[0] + 1 || use->end[1] > under->end[1] + 1))
        return false;
    *place = layer->variable;
    map->kind = AS_MAP;
    map->minor = false;
    cover(map, use);
    return true;
}

static void overlay_grids(struct showcase *shown)
{
    struct exhibit *all = shown->exhibits;
    for (int pass = 0; pass < 2; pass++) /* a terrain has the first choice */
        for (int i = 0; i < shown->count; i++)
            for (int k = 0; k < shown->count; k++)
                if ((pass || is_terrain(shown, all[i].variable)) &&
                    lay_over(shown, &all[i], &all[k])) {
                    memmove(all + k, all + k + 1, (size_t)(--shown->count - k) * sizeof *all);
                    i -= k-- < i;
                }
}

/* Lower is earlier. What changes goes before what is only read, and flags after other lists. */
static int rank_of(const struct showcase *shown, const struct exhibit *exhibit)
{
    bool is_read = !changes(shown, exhibit->variable) && exhibit->marks == NO_VARIABLE &&
                   exhibit->numbers == NO_VARIABLE;
    bool is_flags = exhibit->kind == AS_LIST && shown->uses[exhibit->variable].highest <= 1;
    int group = 2 * exhibit->minor + (is_read && exhibit->kind != AS_MAP);
    return (group * (AS_VALUE + 1) + (int)exhibit->kind) * 2 + (is_read || is_flags);
}

void choose_exhibits(struct showcase *shown)
{
    struct exhibit *all = shown->exhibits;
    bool has_sudoku = false, has_picture = false;
    for (int i = 0; i < shown->outline->variable_count; i++)
        if (shown->uses[i].type && (shown->uses[i].end[0] || changes(shown, i))) {
            all[shown->count] = exhibit_of(shown, i);
            has_sudoku |= all[shown->count++].kind == AS_SUDOKU;
        }
    if (!has_sudoku)
        overlay_grids(shown);
    for (int i = 0; i < shown->count; i++) {
        /* A sudoku's other arrays only say which digits are taken. */
        if (has_sudoku && all[i].kind != AS_SUDOKU && all[i].kind != AS_VALUE) {
            all[i].kind = all[i].kind == AS_MAP ? AS_TABLE : all[i].kind;
            all[i].minor = true;
        }
        has_picture |= all[i].kind <= AS_MAP;
    }
    for (int i = 0; i < shown->count; i++) {
        bool is_table = all[i].kind == AS_TABLE;
        if (is_table && !has_picture && changes(shown, all[i].variable))
            all[i].minor = false;
        if (is_table && MAX(all[i].rows, all[i].columns) > LARGEST_TABLE)
            all[i].kind = AS_MAP;
        for (int k = i; k && rank_of(shown, &all[k - 1]) > rank_of(shown, &all[k]); k--) {
            struct exhibit moved = all[k];
            all[k] = all[k - 1];
            all[k - 1] = moved;
        }
    }
    if (shown->count)
        all[0].minor = false;
}
