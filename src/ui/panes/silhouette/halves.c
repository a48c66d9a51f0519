/* halves.c: the silhouette of meet in the middle. The first half's tree is at the top. Beneath it,
 * one narrow strip is the second half's tree, and the rest is a mass of its copies. */
#include "timeline/silhouette/halves.h"
#include "ui/panes/silhouette/parts.h"

enum { COLUMNS_FOR_NOTES = 60, NOTE_LINES = 4 };

/* Returns the map that it has drawn in the middle of `area`. */
static const struct silhouette_map *draw_half(const struct view *view, int half, struct area area)
{
    const struct mitm *mitm = mitm_of(shown_player(view)->now);
    const struct silhouette_map *map = halves_map(mitm, half, area.width, view->arena);
    struct level_rows rows = level_rows(map, map->bottom, MAX(area.height, 1));
    struct area own =
        area_part(area, (area.width - map->columns) / 2, 0, map->columns, area.height);
    draw_silhouette(view, map, &rows, own);
    add_clicks(view, map, half, &rows, own);
    if (mitm_merging_depth(mitm, half) >= 0)
        draw_text(area, area.width - 1,
                  MIN(row_of_depth(&rows, mitm_merging_depth(mitm, half)), rows.height - 1),
                  INK_NOW | BOLD, "◀");
    return map;
}

/* Centres the text's lines in the area. A text that needs too many is left out. */
static void draw_note(struct area area, style_t style, const char *text)
{
    struct span lines[NOTE_LINES];
    int count = text_wrap(text, MAX(area.width - 2, 1), lines, NOTE_LINES);
    for (int i = 0; i < count && count <= MIN(NOTE_LINES, area.height); i++)
        draw_centred(area, (area.height - count) / 2 + i, style,
                     FORMAT("%.*s", (int)lines[i].length, lines[i].start));
}

void draw_halves(const struct view *view, struct area area)
{
    const struct mitm *mitm = mitm_of(shown_player(view)->now);
    int upper = MIN((area.height - 1) / 2, 2 * mitm->bounds[1] + 1);
    int columns = draw_half(view, LEFT, area_part(area, 0, 0, area.width, upper))->columns;
    int left = (area.width - columns) / 2;
    const char *name = SAID("silhouette.first-tree", "items", NUM(mitm->bounds[1]));
    if (text_width(name) < left + columns / 4)
        draw_text(area, 0, 0, BOLD, name);

    struct area mass = area_part(area, left, upper, columns, area.height - upper);
    double leaves = sums_ways(mitm->sums, 0, mitm->bounds[1]);
    int strip = MAX((int)(columns / leaves), 1),
        side = columns >= COLUMNS_FOR_NOTES ? columns / 4 : 3;
    bool begun = mitm_half_level(mitm, RIGHT, 0).nodes;
    draw_fate(view, FATE_COPY, mass);
    strip = CLAMP(side / 8, 1, strip);
    style_t ink = begun ? INK_PLAIN : INK_FAINT;
    int first_leaf = (int)(columns / leaves / 2);
    if (first_leaf >= strip) { /* the strip hangs from that leaf */
        draw_across(mass, strip - 1, first_leaf, 0, ink | HEAVY_LINE);
        draw_joint(mass, first_leaf, 0, ink | HEAVY_LINE, NORTH);
    }
    draw_fill(area_part(mass, 0, 0, strip, mass.height), ink, U'█');

    int gap = mass.height >= 10, middle = mass.height / 2;
    struct area inset =
        area_part(mass, side - 1, gap, columns - 2 * side + 2, mass.height - 2 * gap);
    draw_fill(inset, INK_PLAIN, ' ');
    name = SAID("silhouette.second-tree", "items", NUM(mitm->bounds[2] - mitm->bounds[1]));
    draw_fitted(inset, MAX((inset.width - text_width(name)) / 2, 0), 0, inset.width, BOLD, name);
    draw_half(view, RIGHT, area_part(inset, 0, 1, inset.width, inset.height - 1));

    draw_across(mass, strip, side - 2, middle, INK_PLAIN);
    draw_text(mass, strip, middle, INK_PLAIN, "◀");
    draw_note(area_part(mass, strip, middle - 3, side - 1 - strip, 3), BOLD,
              message("silhouette.strip"));
    if (!view->asking)
        draw_note(area_part(mass, columns - side + 1, 0, side - 1, mass.height),
                  fate_style(view, FATE_COPY) | BOLD,
                  SAID("silhouette.again", "times", EXACT_BELOW(leaves - 1, 1e9)));
}

/* A merge writes a level at a time, so a click there goes to the start of a level. */
uint64_t halves_step_at(const struct view *view, struct pointed place)
{
    const struct player *player = view->context.player;
    const struct run *lead = timeline_lead(player->timeline);
    const struct mitm *mitm = mitm_of(lead);
    int half = place.second, depth = MIN(place.depth, mitm->bounds[half + 1] - mitm->bounds[half]);
    if (mitm->build == BUILD_MERGE)
        return mitm_half_level(mitm, half, depth).start;
    struct tree_node node = tree_top(player->tree, lead);
    double x = (place.x + 0.5) / place.columns;
    for (uint64_t index = (uint64_t)half; index < node.children && node.depth < depth;) {
        node = tree_child(player->tree, lead, &node, index);
        if (node.depth < depth) {
            tree_count_children(player->tree, &node);
            x *= mitm->sums->items[mitm->bounds[half] + node.depth].options;
            index = (uint64_t)x;
            x -= floor(x);
        }
    }
    return node.id;
}
