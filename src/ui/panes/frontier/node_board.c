#include "ui/panes/frontier/node_board.h"

#include "shapes/picture.h"

enum { PADDING = 1, LEAST_WIDTH_FOR_LABELS = 7 };
enum { SHORT_NAME = 4 }; /* a name no longer than this is easier to read than a board */

static struct size draw_thumbnail(const struct view *view, const struct scene *scene,
                                  struct area area, style_t style)
{
    struct picture picture = {.arena = view->arena};
    view->setup->problem->draw(scene, &picture);
    return picture_thumbnail(&picture, area, style);
}

struct size node_board_size(const struct view *view)
{
    struct size board = draw_thumbnail(view, &view->scene, (struct area){0}, INK_PLAIN);
    if (!board.width || text_width(vars_get(&view->vars, "state")) <= SHORT_NAME)
        return (struct size){0, 0};
    return (struct size){MAX(board.width + 2 * PADDING, LEAST_WIDTH_FOR_LABELS), board.height};
}

void draw_node_board(const struct view *view, enum side side, uint32_t id, struct area area,
                     style_t style)
{
    struct scene scene = frontier_node_scene(frontier_of(view->run), side, id, view->arena);
    draw_fill(area, style, ' ');
    draw_thumbnail(view, &scene, area_part(area, PADDING, 0, area.width - PADDING, area.height),
                   style);
}
