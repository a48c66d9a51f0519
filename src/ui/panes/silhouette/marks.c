/* marks.c: draws the nodes of a small search on its silhouette, as little boards or as dots. */
#include "shapes/picture.h"
#include "ui/panes/silhouette/parts.h"

/* With an empty area, this only measures the board. */
static struct size draw_board(const struct run *run, struct area area, style_t style)
{
    struct arena arena = {0};
    struct scene scene = run_scene(run, &arena);
    struct picture picture = {.arena = &arena};
    run->setup->problem->draw(&scene, &picture);
    struct size size = picture_thumbnail(&picture, area, style);
    arena_free(&arena);
    return size;
}

/* Gives each board its left edge. Boards that would touch are pushed apart. Returns false if the
 * rows are too close, or if a board would no longer stand on its own line. */
static bool place_boards(const struct silhouette_map *map, const struct level_rows *rows,
                         struct size size, double *lefts)
{
    enum { PASSES = 8 };
    for (int i = 0; i < map->mark_count; i++)
        lefts[i] = floor(map->marks[i].middle) - floor(size.width / 2.0);
    for (int pass = 0; pass <= PASSES; pass++)
        for (int i = 0; i < map->mark_count; i++) {
            lefts[i] = CLAMP(lefts[i], 0, map->columns - size.width);
            for (int k = 0; k < map->mark_count; k++) {
                if (map->marks[k].depth != map->marks[i].depth ||
                    map->marks[k].middle <= map->marks[i].middle)
                    continue;
                double overlap = MAX(lefts[i] + size.width + 1 - lefts[k], 0);
                if (overlap > 0 && pass == PASSES)
                    return false;
                lefts[i] -= floor(overlap / 2);
                lefts[k] += ceil(overlap / 2);
            }
        }
    for (int i = 0; i < map->mark_count; i++) {
        const struct silhouette_mark *mark = &map->marks[i];
        if (mark->depth > map->top &&
            (floor(mark->middle) < lefts[i] || mark->middle >= lefts[i] + size.width ||
             row_of_node(rows, mark->depth) - row_of_node(rows, mark->depth - 1) <= size.height))
            return false;
    }
    return true;
}

void draw_marks(const struct silhouette_map *map, const struct level_rows *rows, struct area area)
{
    if (!map->mark_count)
        return;
    double lefts[MOST_MARKS];
    struct run *run = NULL;
    struct size size = draw_board(timeline_origin(map->timeline), (struct area){0}, 0);
    bool boards = size.width && place_boards(map, rows, size, lefts);
    for (int i = 0; i < map->mark_count; i++) {
        const struct silhouette_mark *mark = &map->marks[i];
        int y = row_of_node(rows, mark->depth);
        bool now = mark->on_path && mark->depth == map->path_depth;
        if (!boards || mark->depth == map->top) {
            draw_text(area, (int)mark->middle, y, mark->on_path ? PATH_STYLE : INK_PLAIN,
                      GLYPH_NODE);
            continue;
        }
        timeline_seek(map->timeline, &run, mark->step);
        draw_board(run,
                   area_part(area, (int)lefts[i],
                             MIN(y - (size.height - 1) / 2, area.height - size.height), size.width,
                             size.height),
                   mark->solved    ? INK_GOOD
                   : now           ? INK_NOW
                   : mark->on_path ? INK_PATH
                                   : INK_PLAIN);
    }
    run_free(run);
}
