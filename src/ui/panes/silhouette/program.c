/* program.c: the silhouette of a user's own program. The sizes of its masses cannot be known, so it
 * has a legend in place of the bar. */
#include "timeline/silhouette/recorded.h"
#include "ui/panes/silhouette/parts.h"

enum { MARGIN = 4, COLUMNS_FOR_MARGIN = 36, ROWS_FOR_NOTE = 10 };

static const struct run *shown_run(const struct view *view)
{
    return shown_player(view) == view->player ? view->run : shown_player(view)->now;
}

/* Returns the rows that it needs. With an empty area, it only measures them. */
static int draw_legend(const struct view *view, int width, struct area area)
{
    const struct switch_list *switches = &view->context.switches;
    int x = 0, y = 0;
    for (int i = 0; i < switches->count; i++) {
        int rule = switches->rules[i];
        if (!timeline_lead(shown_player(view)->timeline)->tally.cuts[rule])
            continue;
        const char *name = FORMAT(" %s ", setup_rule_message(view->setup, rule, "name"));
        int needs = text_width(NUM(i + 1)) + text_width(name);
        if (x && x + needs > width) {
            x = 0;
            y++;
        }
        style_t style = fate_style(view, rule) | BOLD;
        x = draw_text(area, x, y, (style & ~(style_t)GROUND_MASK) | REVERSE, NUM(i + 1));
        x = draw_text(area, x, y, style, name) + 1;
    }
    return y + 1;
}

static void draw_depths(const struct recorded_map *recorded, const struct level_rows *rows,
                        struct area area)
{
    for (int depth = recorded->has_main; depth <= recorded->map.bottom; depth++)
        if (!depth || row_of_node(rows, depth - 1) != row_of_node(rows, depth))
            draw_right(area, area.width, row_of_node(rows, depth), INK_DIM,
                       NUM(depth - recorded->has_main));
}

void draw_program(const struct view *view, struct area area)
{
    int margin = area.width >= COLUMNS_FOR_MARGIN ? MARGIN : 0,
        legend = MIN(draw_legend(view, area.width, (struct area){0}), MAX(area.height / 6, 1)),
        note = area.height >= ROWS_FOR_NOTE, height = area.height - legend - note;
    const struct run *run = shown_run(view);
    const struct recorded_map *recorded =
        recorded_map(run, area.width - margin, view->asking, view->arena);
    if (!recorded || height < 2) {
        draw_text(area, 1, 0, INK_DIM, "…");
        return;
    }
    const struct silhouette_map *map = &recorded->map;
    struct level_rows rows = level_rows(map, map->bottom, height - 1);
    int left = (area.width - margin - map->columns) / 2;
    struct area own = area_part(area, left, 0, map->columns, height);
    SAY(view->subtitle, "silhouette.so-far", "nodes", EXACT_BELOW(run->tally.nodes, 1e9));
    draw_silhouette(view, map, &rows, own);
    add_clicks(view, map, false, &rows, own);
    draw_cursor(view, map, rows.height, own);
    draw_depths(recorded, &rows, area_part(area, left + map->columns, 0, margin, rows.height));
    draw_legend(view, area.width, area_part(area, 0, height, area.width, legend));
    if (note)
        draw_fitted(area, 0, height + legend, area.width, INK_DIM,
                    message(recorded->estimated ? "silhouette.sampled" : "silhouette.unknown"));
}

uint64_t program_step_at(const struct view *view, struct pointed place)
{
    const struct recorded_map *recorded =
        recorded_map(shown_run(view), place.columns, false, view->arena);
    if (!recorded)
        return 0;
    const struct silhouette_map *map = &recorded->map;
    double x = (place.x + 0.5) * map->columns / place.columns;
    for (const struct silhouette_fork *fork = map->forks; fork < map->forks + map->fork_count;
         fork++)
        if (fork->depth == place.depth && fork->left <= x && x < fork->left + fork->width)
            return fork->step;
    return recorded->steps[(int)x];
}
