/* map.c: a program's grid as a map, with its marks, its queue and the present path drawn on it. */
#include "shapes/map.h"
#include "ui/panes/own/exhibits.h"

#include <stdlib.h>

enum { MOST_PINS = 4096, WIDEST_TEXT = 7, BORDER = 2, LARGE_MAP = 600 /* cells */ };

struct own_map {
    const struct showcase *shown;
    const struct exhibit *exhibit;
    char wall[FORMAT_SIZE]; /* as it is shown; empty if there are no walls */
    bool has_floor;         /* the first grid only tells what kind of place each cell is */
    int placed;             /* a grid on which the nodes stand, or NO_VARIABLE */
};

/* Cells that are marked in place, as in a flood fill, are not walls. */
static const char *wall_of(const struct showcase *shown, int variable, char room[FORMAT_SIZE])
{
    const struct own_use *use = &shown->uses[variable];
    if (!shown->outline->variables[variable].changes && *use->wall && !use->walls_differ)
        return own_shown_value(room, use->type, use->wall);
    return use->type == 'c' ? "#" : "";
}

/* A breadth-first search reaches the cells in layers, and each distance gets its layer's colour. */
static bool is_distances(const struct showcase *shown, int variable)
{
    const struct own_use *use = &shown->uses[variable];
    return use->type == 'n' && use->placed && use->highest > 1 &&
           shown->outline->variables[variable].changes && shown->outline->kind == SEARCH_QUEUE &&
           shown->outline->order == ORDER_FIFO;
}

/* Whether a cell's value is worth writing. Flags, fillers and the floor are shown by colour alone.
 */
static bool has_text(const struct own_map *own, int variable, const struct cell_look *look)
{
    const struct own_use *use = &own->shown->uses[variable];
    if (variable != own->exhibit->variable)
        return variable == own->exhibit->numbers && !look->filler;
    if (own->has_floor)
        return look->written || !(look->filler || strspn(look->text, ". ") || use->highest <= 1);
    return use->highest > 1 && (!look->filler || !own->shown->outline->variables[variable].changes);
}

static void describe(const struct map *map, int row, int column, struct plot *plot)
{
    const struct own_map *own = map->data;
    const struct showcase *shown = own->shown;
    const struct exhibit *exhibit = own->exhibit;
    const int layers[] = {exhibit->variable, exhibit->marks, exhibit->numbers};
    for (int i = 0; i < COUNT(layers); i++) {
        if (layers[i] == NO_VARIABLE)
            continue;
        struct cell_look look =
            look_at_cell(shown, layers[i], exhibit->first + row, exhibit->first + column);
        if (!i && *own->wall && !look.written && text_equal(look.text, own->wall)) {
            plot->ripple.wave = WAVE_WALL;
            return;
        }
        bool is_mark = i || !shown->uses[layers[i]].givens || is_distances(shown, layers[i]);
        if (look.written || (is_mark && !look.filler))
            plot->ripple.wave = WAVE_CLOSED;
        if (has_text(own, layers[i], &look))
            SET_TEXT(plot->text, "%s", look.text);
        if (!look.filler && is_distances(shown, layers[i]))
            plot->style =
                wave_layer_ground((double)labs(strtol(look.text, NULL, 10) % WAVE_LAYER_GROUNDS));
        plot->style = look.lit ? look.lit : plot->style;
    }
    /* A map that is zoomed out has no text, so whatever stands on its floor is hatched. */
    if (own->has_floor && *plot->text && !plot->ripple.wave && map->rows * map->columns > LARGE_MAP)
        plot->weight = 2;
}

static void pin_cell(struct map *map, int row, int column, enum wave wave)
{
    row -= map->first_number;
    column -= map->first_number;
    if (row >= 0 && column >= 0 && row < map->rows && column < map->columns)
        map_pin(map, row, column, wave);
}

static void pin_node(struct map *map, int32_t node, enum wave wave)
{
    const struct own_map *own = map->data;
    int row, column;
    if (cell_of_node(own->shown, own->placed, node, &row, &column))
        pin_cell(map, row, column, wave);
}

/* After a search has ended, its last path is of interest only if it leads to a goal or a crash. */
static void pin_nodes(struct map *map, int32_t now)
{
    const struct own_map *own = map->data;
    const struct view *view = own->shown->view;
    const struct own_recording *recording = own_recording(view->run);
    enum event_kind kind = view->scene.event.kind;
    int count = 0;
    const int32_t *waiting = own_waiting_pushes(recording, now, &count, view->arena);
    for (int i = 0; i < MIN(count, MOST_PINS); i++)
        pin_node(map, waiting[i], WAVE_OPEN);
    if (kind == EVENT_DONE && view->run->status == RUN_COMPLETE && !map->scene->outcome->found)
        return;
    int32_t node = own_node_at(recording, now);
    count = 0;
    for (int32_t at = node; at >= 0 && count++ < MOST_PINS; at = own_parent_node(view->run, at))
        if (at != node || kind != EVENT_BACK)
            pin_node(map, at, WAVE_TRAIL);
    /* This also brings the node into view. During a cut, only the cell that caused it is red. */
    struct pin **pin = map->last;
    pin_node(map, node, WAVE_NOW);
    if (*pin && kind == EVENT_CUT)
        (*pin)->wave = WAVE_TRAIL;
}

static void add_keys(struct map *map, const struct own_map *own)
{
    const struct showcase *shown = own->shown;
    const struct exhibit *exhibit = own->exhibit;
    int marked = exhibit->marks != NO_VARIABLE     ? exhibit->marks
                 : exhibit->numbers != NO_VARIABLE ? exhibit->numbers
                                                   : exhibit->variable;
    if (own->placed != NO_VARIABLE && shown->outline->kind == SEARCH_QUEUE)
        map_key(map, (struct plot){.ripple.wave = WAVE_OPEN}, message("tree.legend.queued"));
    if (own->placed != NO_VARIABLE)
        map_key(map, (struct plot){.ripple.wave = WAVE_TRAIL}, message("map.path"));
    if (shown->outline->variables[marked].changes && !is_distances(shown, marked))
        map_key(map, (struct plot){.ripple.wave = WAVE_CLOSED},
                marked == exhibit->variable ? message("own.written")
                                            : variable_name(shown, marked));
    if (*shown->uses[exhibit->variable].wall && *own->wall &&
        text_equal(own->wall, SHOWN_VALUE(shown->uses[exhibit->variable].type,
                                          shown->uses[exhibit->variable].wall)))
        map_key(map, (struct plot){.ripple.wave = WAVE_WALL}, own->wall);
}

void picture_own_map(struct picture *picture, const struct showcase *shown,
                     const struct exhibit *exhibit, bool filled)
{
    const struct view *view = shown->view;
    const struct own_use *use = &shown->uses[exhibit->variable];
    const struct own_step *step = own_step(view->run);
    struct own_map *own = arena_alloc(view->arena, 1, sizeof *own);
    *own = (struct own_map){shown, exhibit, .placed = NO_VARIABLE};
    SET_TEXT(own->wall, "%s", wall_of(shown, exhibit->variable, (char[FORMAT_SIZE]){0}));
    own->has_floor = *own->wall || (use->givens && use->highest <= 1);

    /* Every program that ends has an answer, but the map asks whether the path leads to a goal. */
    struct scene *scene = arena_alloc(view->arena, 1, sizeof *scene);
    struct outcome *outcome = arena_alloc(view->arena, 1, sizeof *outcome);
    outcome->found = step && own_is_goal(own_recording(view->run), step);
    *scene = view->scene;
    scene->outcome = outcome;
    scene->event.kind = scene->event.kind == EVENT_ROUND ? EVENT_ENTER : scene->event.kind;

    struct map *map = picture_map(picture, scene, exhibit->rows, exhibit->columns);
    map->describe = describe;
    map->data = own;
    map->first_number = exhibit->first;
    for (int i = 0; i < shown->outline->variable_count; i++)
        if (exhibit_shows(exhibit, i)) {
            own->placed = shown->uses[i].placed ? i : own->placed;
            map->widest_text = CLAMP(shown->uses[i].width, map->widest_text, WIDEST_TEXT);
        }
    add_keys(map, own);
    int32_t now = own_step_index(view->run);
    if (filled && own->placed != NO_VARIABLE && now >= 0)
        pin_nodes(map, now);
    if (filled && view->scene.from && step && exhibit_shows(exhibit, step->looked_at.variable))
        pin_cell(map, step->looked_at.at[0], step->looked_at.at[1], WAVE_NOW);
}

int own_map_width(const struct map *map)
{
    return text_width(NUM(map->first_number + map->rows - 1)) + BORDER +
           map->columns * (map->widest_text + 1);
}
