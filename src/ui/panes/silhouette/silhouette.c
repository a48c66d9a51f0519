/* silhouette.c: the whole unpruned tree, with the searched part in ink and each rule's cuts as a
 * pale mass. A tall pane adds a lens, which magnifies the subtree around the present node. */
#include "engine/explain.h"
#include "timeline/silhouette/halves.h"
#include "timeline/silhouette/recorded.h"
#include "ui/panes/silhouette/parts.h"

enum {
    ROWS_FOR_LENS = 20,
    NODES_FOR_LENS = 20000,
    ROWS_FOR_LEGEND = 12,
    COLUMNS_FOR_MARGIN = 36,
    CURSOR_STOPS = 64
};
#define PREPARE_SECONDS 0.004

const struct player *shown_player(const struct view *view)
{
    return view->paired ? view->player : view->context.player;
}

static void prepare(const struct view *view)
{
    const struct player *player = shown_player(view);
    if (!player->silhouette)
        return;
    const struct run *catching_up = view->provisional ? player->seek.run : NULL;
    silhouette_aim(player->silhouette, player == view->player ? view->run
                                       : catching_up          ? catching_up
                                                              : player->now);
    silhouette_work(player->silhouette, PREPARE_SECONDS);
}

static struct work_status work(const struct view_context *context, void *state, double seconds)
{
    const struct player *players[] = {context->player, context->second};
    struct work_status status = AT_REST;
    for (int i = 0; i < COUNT(players); i++) {
        struct silhouette *silhouette = players[i] ? players[i]->silhouette : NULL;
        enum silhouette_progress before =
            silhouette ? silhouette_progress(silhouette) : SILHOUETTE_DONE;
        if (before == SILHOUETTE_DONE)
            continue;
        bool partial = before == SILHOUETTE_PARTIAL,
             moved_on = silhouette_work(silhouette, seconds) != before;
        status = work_status_join(
            status, (struct work_status){.changed = partial || moved_on, .arriving = partial});
    }
    return status;
}

static struct command go_to(const struct view *view, struct pointed place)
{
    uint64_t step =
        mitm_of(shown_player(view)->now) ? halves_step_at(view, place)
        : recorded_serves(view->setup)
            ? program_step_at(view, place)
            : silhouette_step_at(view->context.player->silhouette, place.second,
                                 (place.x + 0.5) / place.columns, place.depth, 1.0 / place.columns);
    return step ? COMMAND(GO_IN_MAIN, .step = step) : USED_KEY;
}

static struct command click(const struct view *view, uint64_t value)
{
    return go_to(view, pointed_by_click(value));
}

/* The arrows move a cursor across the tree, and Enter jumps to it. `selected` counts from 1. */
static struct command key(const struct view *view, void *state, int key)
{
    int at = MAX(view->selected - 1, 0),
        stride = key == PRESS_UP || key == PRESS_DOWN ? CURSOR_STOPS / 8 : 1;
    if (key == PRESS_ENTER)
        return go_to(view, (struct pointed){false, CURSOR_STOPS, at, ANY_DEPTH});
    if (key < PRESS_LEFT || key > PRESS_DOWN)
        return UNUSED_KEY;
    at += key == PRESS_LEFT || key == PRESS_UP ? -stride : stride;
    return COMMAND(SELECT, .index = 1 + CLAMP(at, 0, CURSOR_STOPS - 1));
}

/* The margin says how many of each level's nodes were searched, if the tree is small enough for
 * that to be short. Otherwise it gives the depths. Its width never depends on the switches. */
static bool margin_counts(const struct silhouette *silhouette)
{
    return silhouette_size(silhouette) < 2000 && silhouette_ends(silhouette);
}

static int margin_width(const struct silhouette *silhouette, int width)
{
    if (width < COLUMNS_FOR_MARGIN)
        return 0;
    int digits = (int)log10(MAX(silhouette_size(silhouette), 1)) + 1;
    return (margin_counts(silhouette) ? 2 * digits + 2 : 4) +
           2 * !!silhouette_level_name(silhouette, 1);
}

static void draw_margin(const struct view *view, const struct silhouette_map *map,
                        const struct level_rows *rows, struct area whole)
{
    const struct silhouette *silhouette = shown_player(view)->silhouette;
    struct area area = area_part(whole, map->columns, 0, whole.width - map->columns, rows->height);
    bool named = silhouette_level_name(silhouette, 1), counts = margin_counts(silhouette);
    int slash = (area.width + 2 * named) / 2, last_child = 0;
    for (int i = 0; i < map->fork_count; i++)
        if (map->forks[i].depth <= map->top + 1)
            last_child = MAX(last_child, (int)(map->forks[i].left + map->forks[i].width / 2));
    /* The heading stands to the left of the first row, if the tree leaves room there. */
    const char *heading = message(counts ? "silhouette.level" : "silhouette.depth");
    int start = (counts ? slash : area.width) - 2 - text_width(heading);
    if (last_child + 2 < map->columns + start && !(counts && view->asking))
        draw_text(area_part(whole, 0, 0, whole.width, 1), map->columns + start, 0, INK_DIM,
                  heading);
    for (int depth = map->top; depth <= map->bottom; depth++) {
        int y = row_of_node(rows, depth);
        bool shared = depth > map->top && row_of_node(rows, depth - 1) == y;
        if (shared)
            continue;
        const struct profile_level *level = &map->level_nodes[depth / map->levels.per];
        draw_char(area, 1, y, INK_TITLE, (uint32_t)silhouette_level_name(silhouette, depth));
        if (!counts) {
            draw_right(area, area.width, y, INK_DIM, NUM(depth));
        } else if (map->counts.exact && !view->asking &&
                   (depth == map->bottom || row_of_node(rows, depth + 1) > y)) {
            draw_right(area, slash, y, INK_PLAIN | BOLD, NUM(level->searched));
            draw_text(area, slash, y, INK_DIM, FORMAT("/%s", NUM(level->nodes)));
        }
    }
}

/* Every round of a deepening search gets the rows of the last, so that the picture stands still and
 * each round is seen to go deeper. */
static int bottom_of(const struct view *view, const struct silhouette_map *map)
{
    int last = timeline_lead(shown_player(view)->timeline)->ctx.limit;
    return silhouette_ends(shown_player(view)->silhouette) || view->asking
               ? map->bottom
               : MAX(map->bottom, MIN(last, DEEPEST_LEVEL));
}

void draw_cursor(const struct view *view, const struct silhouette_map *map, int y, struct area area)
{
    if (view->focused && !map->top)
        draw_text(area, (2 * MAX(view->selected, 1) - 1) * map->columns / (2 * CURSOR_STOPS), y,
                  INK_NOW | BOLD, "▲");
}

/* Returns whether the curtain needs its legend. The last row of `area` is for the solutions. */
static bool draw_map(const struct view *view, const struct silhouette_map *map, int margin,
                     struct area area)
{
    struct level_rows rows = level_rows(map, bottom_of(view, map), area.height - 1);
    int left = (area.width - margin - map->columns) / 2;
    struct area own = area_part(area, left, 0, map->columns, area.height);
    bool thin = draw_silhouette(view, map, &rows, own);
    add_clicks(view, map, map->top, &rows, own);
    if (margin)
        draw_margin(view, map, &rows, area_part(area, left, 0, map->columns + margin, rows.height));
    draw_cursor(view, map, rows.height, own);
    int below = row_of_depth(&rows, map->bottom + 1);
    if (map->bottom < rows.bottom && below < rows.height) {
        draw_fill(area_row(own, below), INK_WARN, U'╌');
        draw_centred(own, below, INK_WARN,
                     FORMAT(" %s ", SAID("silhouette.limit", "limit", NUM(map->round))));
    }
    return thin;
}

/* The line above the lens comes down from the column that it magnifies. */
static void draw_lens_heading(const struct view *view, const struct silhouette_map *lens, int from,
                              struct area row)
{
    draw_across(row, 0, row.width - 1, 0, INK_PATH);
    draw_joint(row, 0, 0, INK_PATH, SOUTH);
    draw_joint(row, row.width - 1, 0, INK_PATH, SOUTH);
    draw_joint(row, from, 0, INK_PATH, NORTH);
    const char *text = FORMAT(" %s ", SAID("silhouette.lens", "depth", NUM(lens->top), "times",
                                           SHORT_COUNT(lens->magnification)));
    int x = from > row.width / 2 ? 2 : row.width - 2 - text_width(text);
    draw_text(row, MAX(x, 1), 0, INK_PATH | BOLD, text);
}

/* Where there is room, the title says what its total means, because the text beside the pane often
 * counts a run with just one rule off. `map` is NULL for meet in the middle. */
static void write_subtitle(const struct view *view, const struct silhouette_map *map,
                           const struct silhouette_counts *counts, int width)
{
    enum { FRAME_MARGINS = 6 };
    struct buf *out = view->subtitle;
    if (map)
        explain_move(view->run, NULL, map->round, 0, out);
    buf_add(out, out->length ? " · " : "");
    double searched = counts->nodes[FATE_SEARCHED];
    bool known = counts->whole > 0, shown = known && !view->asking;
    const char *nodes = EXACT_BELOW(searched, 1e9),
               *total = view->asking ? "?"
                        : known      ? COUNTED(counts->whole, counts->whole_is_exact)
                                     : "…",
               *percent = shown ? FORMAT(" (%s)", PERCENT(searched / counts->whole)) : "",
               *in_full = SAID(map ? "silhouette.all-off" : "silhouette.plain", "nodes", nodes,
                               "total", total);
    width -= FRAME_MARGINS + text_width(pane_name(view->pane, view->setup)) +
             text_width(buf_text(out)) + text_width(percent);
    bool mistaken = view->setup->on & setup_family(view->setup, MISTAKE);
    const char *in_short =
        SAID(shown && searched > counts->whole ? "silhouette.exceeded" : "silhouette.searched",
             "nodes", nodes, "total", total);
    const char *title =
        !view->asking && !mistaken && text_width(in_full) <= width ? in_full : in_short;
    buf_add(out, title);
    buf_add(out, text_width(title) <= width ? percent : "");
}

static void draw(const struct view *view, struct area area)
{
    const struct silhouette *silhouette = shown_player(view)->silhouette;
    int below = area.height >= ROWS_FOR_LEGEND ? 2 : 1, height = area.height - below;
    struct area bar = area_part(area, 0, height, area.width, below);
    if (recorded_serves(view->setup)) {
        draw_program(view, area);
        return;
    }
    if (mitm_of(shown_player(view)->now)) {
        struct silhouette_counts counts = halves_counts(mitm_of(shown_player(view)->now));
        write_subtitle(view, NULL, &counts, area.width);
        draw_halves(view, area_part(area, 0, 0, area.width, height - (below > 1)));
        draw_node_bar(view, &counts, false, bar);
        return;
    }
    int margin = margin_width(silhouette, area.width), room = area.width - margin;
    struct silhouette_map *map = silhouette_map(silhouette, false, room, view->arena), *lens = NULL;
    if (map)
        write_subtitle(view, map, &map->counts, area.width);
    if (!map || height < 2) {
        draw_text(area, 1, 0, INK_DIM, "…");
        return;
    }
    /* A search that stops at its first solution often stays in one corner of the tree. */
    bool stops = view->setup->goal == GOAL_FIRST;
    bool magnifies = area.height >= (stops ? ROWS_FOR_LENS * 3 / 4 : ROWS_FOR_LENS) &&
                     silhouette_size(silhouette) >= NODES_FOR_LENS && map->path_depth > 0;
    int upper = magnifies ? (height + 1) / 2 : height;
    bool thin = draw_map(view, map, margin, area_part(area, 0, 0, area.width, upper));
    if (magnifies)
        lens = silhouette_map(silhouette, true, room, view->arena);
    if (lens) {
        draw_lens_heading(view, lens, (room - map->columns) / 2 + map->path_column,
                          area_part(area, 0, upper, room, 1));
        thin |= draw_map(view, lens, margin,
                         area_part(area, 0, upper + 1, area.width, height - upper - 1));
    }
    draw_node_bar(view, &map->counts, thin, bar);
}

static bool suits(const struct setup *setup)
{
    return silhouette_possible(setup) || mitm_serves(setup) || recorded_serves(setup);
}

static struct wants wants(const struct view *view)
{
    return (struct wants){.least = {MIN(view->screen.width / 2, 40), 8},
                          .ideal = {76, 16},
                          .grows = true,
                          .greedy = true};
}

const struct pane pane_silhouette = {.id = "silhouette",
                                     .other_id = "overview",
                                     .suits = suits,
                                     .shows_programs = true,
                                     .key = key,
                                     .wants = wants,
                                     .prepare = prepare,
                                     .draw = draw,
                                     .click = click,
                                     .work = work};
