/* tree.c: draws a silhouette's map. Nodes that get a column or more are joined by lines, which are
 * heavy where the search has been. Narrower nodes merge into a curtain. */
#include "ui/panes/silhouette/parts.h"

enum { LONGEST_PITCH = 7 };

struct drawing {
    const struct view *view;
    const struct silhouette_map *map;
    const struct level_rows *rows;
    struct area area;
};

struct level_rows level_rows(const struct silhouette_map *map, int bottom, int height)
{
    int levels = bottom - map->top + 1, forked = 0;
    for (int i = 0; i < map->fork_count; i++)
        forked = MAX(forked, map->forks[i].depth - map->top + 1);
    if (levels > height)
        return (struct level_rows){map->top, bottom, height, 1, MIN(forked, height * 2 / 3)};
    int pitch = MIN(height / levels, LONGEST_PITCH);
    /* If the rows do not divide evenly, the levels that have forks get the spare ones. */
    int longer = pitch < LONGEST_PITCH ? MIN(height - pitch * levels, forked - 1) : 0;
    if (pitch == 1 && longer < forked - 1)
        longer = 0;
    return (struct level_rows){map->top, bottom, pitch < LONGEST_PITCH ? height : pitch * levels,
                               pitch + (longer > 0), longer > 0 ? longer : MIN(forked, levels - 1)};
}

int row_of_depth(const struct level_rows *rows, int depth)
{
    int level = MIN(depth, rows->bottom + 1) - rows->top, used = rows->single * rows->pitch;
    if (level <= rows->single)
        return level * rows->pitch;
    return used + (level - rows->single) * (rows->height - used) /
                      (rows->bottom - rows->top + 1 - rows->single);
}

int depth_of_row(const struct level_rows *rows, int y)
{
    int depth = rows->top;
    while (depth < rows->bottom && row_of_depth(rows, depth) < y &&
           row_of_depth(rows, depth + 1) <= y)
        depth++;
    return depth;
}

int last_row_of_depth(const struct level_rows *rows, int depth)
{
    return MIN(MAX(row_of_depth(rows, depth + 1) - 1, row_of_depth(rows, depth)), rows->height - 1);
}

int row_of_node(const struct level_rows *rows, int depth)
{
    return depth == rows->bottom && depth > rows->top
               ? last_row_of_depth(rows, depth)
               : MIN(row_of_depth(rows, depth), rows->height - 1);
}

static int middle_of(const struct silhouette_fork *fork)
{
    return (int)(fork->left + fork->width / 2 + 1e-9);
}

static int row_of(const struct drawing *drawing, const struct silhouette_fork *fork)
{
    return row_of_node(drawing->rows, fork->depth);
}

/* The fate that has the largest share, apart from the searched nodes; or FATE_SEARCHED if none has
 * enough to be seen. */
static int main_fate(const float *shares)
{
    int best = FATE_SEARCHED;
    float all = 0;
    for (int fate = 1; fate < FATES; fate++) {
        all += shares[fate];
        best = shares[fate] > (best ? shares[best] : 0) + 1e-4 ? fate : best;
    }
    return all > 0.1 && all > shares[FATE_SEARCHED] ? best : FATE_SEARCHED;
}

/* In a field of dots every second one is left out, so that the mass behind them can be seen. */
static bool is_spare_dot(const struct silhouette_map *map, int level, int x, int y)
{
    int at = level * map->columns + x;
    return (x + y) % 2 && x > 0 && map->curtain[at][FATE_SEARCHED] < 0.01 &&
           map->curtain[at - 1][FATE_SEARCHED] > 0;
}

static bool draw_curtain(const struct drawing *drawing)
{
    const struct silhouette_map *map = drawing->map;
    bool thin = false;
    for (int y = 0; y <= last_row_of_depth(drawing->rows, map->bottom); y++) {
        int per = map->levels.per;
        int level = MIN((depth_of_row(drawing->rows, y) + per - 1) / per, map->levels.count - 1);
        for (int x = 0; x < map->columns; x++) {
            const float *shares = map->curtain[level * map->columns + x];
            double searched = shares[FATE_SEARCHED] + 1e-6;
            if (main_fate(shares) != FATE_SEARCHED)
                draw_fate(drawing->view, main_fate(shares), area_part(drawing->area, x, y, 1, 1));
            if (searched >= 0.75)
                draw_char(drawing->area, x, y, INK_PLAIN, U'█');
            else if (searched >= 0.2)
                draw_joint(drawing->area, x, y, INK_PLAIN | HEAVY_LINE, NORTH | SOUTH);
            else if (shares[FATE_SEARCHED] > 0 && !is_spare_dot(map, level, x, y))
                draw_char(drawing->area, x, y, INK_PLAIN,
                          searched >= 0.05   ? U'│'
                          : searched >= 0.01 ? U'╎'
                                             : U'·');
            thin |= shares[FATE_SEARCHED] > 0 && searched < 0.2;
        }
    }
    return thin;
}

/* A cut subtree is a mass that widens with its outermost forks. */
static void paint_masses(const struct drawing *drawing,
                         void (*paint)(const struct view *, int fate, struct area))
{
    const struct silhouette_map *map = drawing->map;
    for (int i = 0; i < map->fork_count; i++) {
        const struct silhouette_fork *fork = &map->forks[i], *top = fork;
        if (fork->fate == FATE_SEARCHED || fork->fate == FATE_UNREACHED)
            continue;
        while (!top->cut_here)
            top = &map->forks[top->parent];
        double narrower = fork->forks ? MAX(fork->width / fork->forks / 2 - 1.5, 0) : 0;
        int left = (int)(MAX(fork->left, top->left + narrower) + 0.5),
            right = (int)(MIN(fork->left + fork->width, top->left + top->width - narrower) + 0.5);
        int y = fork->cut_here ? row_of(drawing, fork) : row_of_depth(drawing->rows, fork->depth);
        int height = last_row_of_depth(drawing->rows, fork->depth) + 1 - y;
        paint(drawing->view, fork->fate, area_part(drawing->area, left, y, right - left, height));
    }
}

/* The lines inside a mass are faint. The line that leads to it has its rule's ink. */
static style_t line_style(const struct drawing *drawing, const struct silhouette_fork *fork)
{
    if (fork->fate != FATE_SEARCHED)
        return fork->cut_here ? fate_style(drawing->view, fork->fate) & INK_MASK : INK_FAINT;
    return HEAVY_LINE | (fork->on_path ? PATH_STYLE : INK_PLAIN);
}

/* Joins a node to its parent. If its children are in the curtain, the line goes on down to them. */
static void draw_edge(const struct drawing *drawing, const struct silhouette_fork *fork)
{
    style_t style = line_style(drawing, fork);
    int x = middle_of(fork), y = row_of(drawing, fork);
    if (fork->parent >= 0) {
        const struct silhouette_fork *parent = &drawing->map->forks[fork->parent];
        int above = middle_of(parent), top = row_of(drawing, parent);
        draw_across(drawing->area, MIN(x, above), MAX(x, above), top, style);
        draw_down(drawing->area, x, top, y, style);
    }
    if (fork->forks || fork->is_leaf)
        return;
    if (fork->cut_here || (fork->on_path && fork->depth == drawing->map->path_depth))
        style = INK_FAINT;
    for (int row = y; row <= last_row_of_depth(drawing->rows, fork->depth); row++)
        draw_joint(drawing->area, x, row, style, SOUTH | (row > y ? NORTH : 0U));
    if (fork->width >= 5)
        draw_across(drawing->area, (int)(fork->left + 1.5), (int)(fork->left + fork->width - 1.5),
                    y, fork->on_path ? INK_FAINT : style);
}

/* A line that is drawn later wins a shared cell, so the kinds are drawn in this order. */
enum edge_kind { EDGE_UNREACHED, EDGE_CUT, EDGE_SEARCHED, EDGE_ON_PATH };

static void draw_edges(const struct drawing *drawing, enum edge_kind kind)
{
    for (int i = 0; i < drawing->map->fork_count; i++) {
        const struct silhouette_fork *fork = &drawing->map->forks[i];
        if (kind == (fork->fate == FATE_UNREACHED  ? EDGE_UNREACHED
                     : fork->fate != FATE_SEARCHED ? EDGE_CUT
                     : fork->on_path               ? EDGE_ON_PATH
                                                   : EDGE_SEARCHED))
            draw_edge(drawing, fork);
    }
}

/* Below the forks, the path is one column of the curtain. */
static void draw_path(const struct drawing *drawing)
{
    const struct silhouette_map *map = drawing->map;
    const struct event *event = &drawing->view->scene.event;
    int x = map->path_column, above = x, from = 0, y = row_of_node(drawing->rows, map->path_depth);
    for (int i = 0; i < map->fork_count; i++)
        if (map->forks[i].on_path) {
            from = row_of(drawing, &map->forks[i]);
            above = middle_of(&map->forks[i]);
            x = map->forks[i].depth == map->path_depth ? above : map->path_column;
        }
    if (map->path_depth < map->top)
        return;
    if (x != above) {
        draw_across(drawing->area, MIN(x, above), MAX(x, above), from, PATH_STYLE | HEAVY_LINE);
        draw_joint(drawing->area, x, from, PATH_STYLE | HEAVY_LINE, SOUTH);
    }
    for (int row = from + 1; row <= y; row++)
        draw_joint(drawing->area, x, row, PATH_STYLE | HEAVY_LINE, NORTH | SOUTH);
    if (event->kind == EVENT_CUT)
        draw_text(drawing->area, x, y, INK_CUT | ON_CUT | BOLD, GLYPH_CUT);
    else
        draw_text(drawing->area, x, y, PATH_STYLE | BOLD, GLYPH_NODE);
}

/* Whether nothing has been drawn yet where the text would stand, in the middle of a mass's row. */
static bool fits_on_mass(struct area mass, int y, style_t style, const char *text)
{
    int width = text_width(text), left = (mass.width - width) / 2;
    for (int x = left; x < left + width; x++)
        if ((area_style(mass, x, y) & (GROUND_MASK | BOLD)) != (style & GROUND_MASK))
            return false;
    return true;
}

static void draw_on_mass(struct area mass, int y, style_t style, const char *text)
{
    if (fits_on_mass(mass, y, style, text))
        draw_text(mass, (mass.width - text_width(text)) / 2, y, style, text);
}

/* The sibling just to the left (`side` is -1) or right (1) of a cut, if the same rule has cut it.
 */
static const struct silhouette_fork *next_alike(const struct silhouette_map *map,
                                                const struct silhouette_fork *fork, int side)
{
    for (const struct silhouette_fork *other = map->forks; other < map->forks + map->fork_count;
         other++)
        if (other->parent == fork->parent && other->fate == fork->fate &&
            fabs(other->left - fork->left - side * fork->width) < 1e-6)
            return other;
    return NULL;
}

static struct area columns_of(struct area area, double left, double right)
{
    return area_part(area, (int)(left + 0.5), 0, (int)(right + 0.5) - (int)(left + 0.5),
                     area.height);
}

static bool splits_a_word(const struct span *lines)
{
    char next = *lines[1].start;
    return lines[0].start + lines[0].length == lines[1].start && next > ' ' && next <= '~';
}

/* Writes a name in lines of `width`, so that it ends in row `foot` and stays below row `top`.
 * Returns false if it does not fit. */
static bool draw_name(struct area mass, int top, int foot, int width, style_t style,
                      const char *name)
{
    enum { MOST_LINES = 3, NARROWEST_WRAP = 7 };
    struct span lines[MOST_LINES];
    char texts[MOST_LINES][FORMAT_SIZE];
    int count = text_wrap(name, MAX(width, 1), lines, MOST_LINES);
    if (count > MOST_LINES || foot - count < top || (count > 1 && mass.width < NARROWEST_WRAP))
        return false;
    for (int k = 0; k < count; k++) {
        format_into(texts[k], "%.*s", (int)lines[k].length, lines[k].start);
        if ((k && splits_a_word(&lines[k - 1])) ||
            !fits_on_mass(mass, foot - count + 1 + k, style, texts[k]))
            return false;
    }
    for (int k = 0; k < count; k++)
        draw_on_mass(mass, foot - count + 1 + k, style, texts[k]);
    return true;
}

/* A mass has a cross at its top and its size at its foot. Above the size stands the rule's name,
 * which neighbouring masses of one rule share. */
static void draw_cut_label(const struct drawing *drawing, const struct silhouette_fork *fork)
{
    const struct silhouette_map *map = drawing->map;
    style_t style = fate_style(drawing->view, fork->fate) | BOLD;
    int y = row_of(drawing, fork), foot = last_row_of_depth(drawing->rows, map->bottom);
    if (fork->width >= 2 || map->mark_count)
        draw_on_mass(area_part(drawing->area, middle_of(fork), y, 1, 1), 0, style, GLYPH_CUT);
    while (foot > y && !(area_style(drawing->area, middle_of(fork), foot) & GROUND_MASK))
        foot--; /* this subtree ends above the others */
    struct area mass = columns_of(drawing->area, fork->left, fork->left + fork->width);
    const char *size =
        drawing->view->asking || fork->nodes < 2 ? "" : SPARED(fork->nodes, map->counts.exact);
    if (*size && text_width(size) < mass.width && foot > y)
        draw_on_mass(mass, foot, style, size);
    foot--;
    if (next_alike(map, fork, -1))
        return;
    const struct silhouette_fork *last = fork;
    for (const struct silhouette_fork *next = fork; next; next = next_alike(map, last, 1))
        last = next;
    mass = columns_of(drawing->area, fork->left, last->left + last->width);
    const char *name = setup_rule_message(drawing->view->setup, fork->fate, "name");
    if (!draw_name(mass, y, foot, mass.width - 1, style, name))
        draw_name(mass, y, foot, mass.width, style, name);
}

static uint64_t click_value(struct pointed place)
{
    return (uint64_t)place.second << 48 | (uint64_t)place.columns << 32 | (uint64_t)place.x << 16 |
           (uint64_t)place.depth;
}

struct pointed pointed_by_click(uint64_t value)
{
    return (struct pointed){value >> 48, (int)(value >> 32 & 0xFFFF), (int)(value >> 16 & 0xFFFF),
                            (int)(value & 0xFFFF)};
}

void add_clicks(const struct view *view, const struct silhouette_map *map, bool second,
                const struct level_rows *rows, struct area area)
{
    for (int x = 0; x < map->columns; x++)
        view_on_click(view, area_part(area, x, 0, 1, rows->height + 1),
                      click_value((struct pointed){second, map->columns, x, ANY_DEPTH}));
    for (int i = 0; i < map->fork_count; i++) {
        const struct silhouette_fork *fork = &map->forks[i];
        view_on_click(
            view,
            area_part(area, (int)fork->left, row_of_node(rows, fork->depth), (int)ceil(fork->width),
                      1),
            click_value((struct pointed){second, map->columns, middle_of(fork), fork->depth}));
    }
}

bool draw_silhouette(const struct view *view, const struct silhouette_map *map,
                     const struct level_rows *rows, struct area area)
{
    struct drawing drawing = {view, map, rows, area_part(area, 0, 0, map->columns, rows->height)};
    bool thin = draw_curtain(&drawing);
    paint_masses(&drawing, draw_fate);
    draw_edges(&drawing, EDGE_UNREACHED);
    draw_edges(&drawing, EDGE_CUT);
    paint_masses(&drawing, shade_fate);
    draw_edges(&drawing, EDGE_SEARCHED);
    draw_edges(&drawing, EDGE_ON_PATH);
    draw_path(&drawing);
    draw_marks(map, rows, drawing.area);
    for (int i = 0; i < map->fork_count; i++)
        if (map->forks[i].cut_here)
            draw_cut_label(&drawing, &map->forks[i]);
    for (int x = 0; x < map->columns; x++)
        if (map->solutions[x])
            draw_text(area, x, rows->height, INK_GOOD | REVERSE | BOLD, GLYPH_SOLUTION);
    return thin;
}
