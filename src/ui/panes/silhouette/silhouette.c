/* silhouette.c: the whole unpruned tree, with the searched part in ink and each rule's cuts as a
 * pale mass. A tall pane adds a lens, which magnifies the subtree around the present node. */
#include "ui/panes/silhouette/parts.h"

enum {
    ROWS_FOR_LENS = 20,
    NODES_FOR_LENS = 20000,
    ROWS_FOR_LEGEND = 14,
    COLUMNS_FOR_MARGIN = 36,
    ANY_DEPTH = 0xFFFF
};
#define PREPARE_SECONDS 0.004

/* A ghost or a preview has no silhouette of its own, so the pane goes on showing the main run. */
static const struct player *player_of(const struct view *view)
{
    return view->paired ? view->player : view->context.player;
}

static void prepare(const struct view *view)
{
    const struct player *player = player_of(view);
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

/* A click carries the map, the number of its columns, the column and the depth. */
static uint64_t click_value(bool lens, int columns, int x, int depth)
{
    return (uint64_t)lens << 48 | (uint64_t)columns << 32 | (uint64_t)x << 16 | (uint64_t)depth;
}

static struct command click(const struct view *view, uint64_t value)
{
    double columns = (double)(value >> 32 & 0xFFFF), x = (double)(value >> 16 & 0xFFFF);
    uint64_t step = silhouette_step_at(view->context.player->silhouette, value >> 48,
                                       (x + 0.5) / columns, (int)(value & 0xFFFF), 1 / columns);
    return step ? COMMAND(GO_IN_MAIN, .step = step) : USED_KEY;
}

static void add_clicks(const struct view *view, const struct silhouette_map *map,
                       const struct level_rows *rows, struct area area)
{
    for (int x = 0; x < map->columns; x++)
        view_on_click(view, area_part(area, x, 0, 1, rows->height + 1),
                      click_value(map->top, map->columns, x, ANY_DEPTH));
    for (int i = 0; i < map->fork_count; i++) {
        const struct silhouette_fork *fork = &map->forks[i];
        view_on_click(
            view,
            area_part(area, (int)fork->left, row_of_depth(rows, fork->depth),
                      (int)ceil(fork->width), 1),
            click_value(map->top, map->columns, (int)(fork->left + fork->width / 2), fork->depth));
    }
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
    return (margin_counts(silhouette) ? 2 * MIN(digits, 3) + 2 : 4) +
           2 * !!silhouette_level_name(silhouette, 1);
}

static void draw_margin(const struct view *view, const struct silhouette_map *map,
                        const struct level_rows *rows, struct area area)
{
    const struct silhouette *silhouette = player_of(view)->silhouette;
    bool named = silhouette_level_name(silhouette, 1), counts = margin_counts(silhouette);
    int slash = (area.width + 2 * named) / 2;
    for (int y = 0; y < rows->height; y++) {
        int depth = depth_of_row(rows, y);
        if (row_of_depth(rows, depth) != y || depth > map->bottom)
            continue;
        const struct profile_level *level = &map->level_nodes[depth / map->levels.per];
        draw_char(area, 1, y, INK_TITLE, (uint32_t)silhouette_level_name(silhouette, depth));
        if (!counts) {
            draw_right(area, area.width, y, INK_DIM, NUM(depth));
        } else if (map->exact && !view->asking && row_of_depth(rows, depth + 1) > y) {
            draw_right(area, slash, y, INK_PLAIN | BOLD, BRIEF(level->searched));
            draw_text(area, slash, y, INK_DIM, FORMAT("/%s", BRIEF(level->nodes)));
        }
    }
}

/* Every round of a deepening search gets the rows of the last, so that the picture stands still and
 * each round is seen to go deeper. */
static int bottom_of(const struct view *view, const struct silhouette_map *map)
{
    int last = timeline_lead(player_of(view)->timeline)->ctx.limit;
    return silhouette_ends(player_of(view)->silhouette) || view->asking
               ? map->bottom
               : MAX(map->bottom, MIN(last, DEEPEST_LEVEL));
}

/* Returns whether the curtain needs its legend. The last row of `area` is for the solutions. */
static bool draw_map(const struct view *view, const struct silhouette_map *map, int margin,
                     struct area area)
{
    struct level_rows rows = level_rows(map, bottom_of(view, map), area.height - 1);
    struct area own =
        area_part(area, (area.width - margin - map->columns) / 2, 0, map->columns, area.height);
    bool thin = draw_silhouette(view, map, &rows, own);
    add_clicks(view, map, &rows, own);
    if (margin)
        draw_margin(view, map, &rows, area_part(area, area.width - margin, 0, margin, rows.height));
    int below = row_of_depth(&rows, map->bottom + 1);
    if (map->bottom < rows.bottom && below < rows.height) {
        draw_fill(area_row(own, below), INK_WARN, U'╌');
        draw_centred(own, below, INK_WARN,
                     FORMAT(" %s ", SAID("silhouette.limit", "limit", NUM(map->round))));
    }
    return thin;
}

static const char *count_text(char out[static FORMAT_SIZE], const struct view *view, double nodes,
                              bool exact)
{
    return view->asking ? "?"
                        : format_into(out, "%s%s", exact ? "" : "≈",
                                      exact ? EXACT_BELOW(nodes, 1e9) : BRIEF(nodes));
}
#define COUNT_TEXT(view, nodes, exact) count_text((char[FORMAT_SIZE]){0}, view, nodes, exact)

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

static void draw_bar_and_legend(const struct view *view, const struct silhouette_map *map,
                                bool thin, struct area area)
{
    const struct switch_list *switches = &view->context.switches;
    struct bar_part parts[FATES] = {{FATE_SEARCHED, .nodes = map->nodes[FATE_SEARCHED]}};
    int count = 1;
    for (int i = 0; i < switches->count; i++)
        parts[count++] =
            (struct bar_part){switches->rules[i], .nodes = map->nodes[switches->rules[i]]};
    parts[count++] = (struct bar_part){FATE_UNREACHED, .nodes = map->nodes[FATE_UNREACHED]};
    int used = draw_node_bar(view, parts, count, map->exact, area);
    if (thin && used + text_width(message("silhouette.legend")) <= area.width)
        draw_right(area, area.width, 1, INK_DIM, message("silhouette.legend"));
}

static void draw(const struct view *view, struct area area)
{
    const struct silhouette *silhouette = player_of(view)->silhouette;
    int margin = margin_width(silhouette, area.width), room = area.width - margin;
    int below = area.height >= ROWS_FOR_LEGEND ? 2 : 1, height = area.height - below;
    struct silhouette_map *map = silhouette_map(silhouette, false, room, view->arena), *lens = NULL;
    if (!map || height < 2) {
        draw_text(area, 1, 0, INK_DIM, "…");
        return;
    }
    bool magnifies = area.height >= ROWS_FOR_LENS &&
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
    draw_bar_and_legend(view, map, thin, area_part(area, 0, height, area.width, below));
}

static void subtitle(const struct view *view, struct buf *out)
{
    const struct silhouette *silhouette = player_of(view)->silhouette;
    const struct silhouette_map *map = silhouette_map(silhouette, false, 1, view->arena);
    if (!map)
        return;
    const char *round =
        setup_message(view->setup, FORMAT("round.%s", view->setup->method->algorithm->id));
    if (round) {
        struct template_vars vars = {0};
        vars_int(&vars, "limit", map->round);
        template_fill(&vars, round, false, out);
        buf_add(out, " · ");
        vars_free(&vars);
    }
    SAY(out, "silhouette.searched", "nodes", EXACT_BELOW(map->nodes[FATE_SEARCHED], 1e9), "total",
        COUNT_TEXT(view, map->total, map->exact));
    if (!view->asking)
        buf_printf(out, " (%s)", PERCENT(map->nodes[FATE_SEARCHED] / map->total));
}

static struct wants wants(const struct view *view)
{
    return (struct wants){.least = {MIN(view->screen.width / 2, 40), 8},
                          .ideal = {76, 16},
                          .grows = true,
                          .greedy = true};
}

const struct pane pane_silhouette = {.id = "silhouette",
                                     .suits = silhouette_possible,
                                     .wants = wants,
                                     .prepare = prepare,
                                     .subtitle = subtitle,
                                     .draw = draw,
                                     .click = click,
                                     .work = work};
