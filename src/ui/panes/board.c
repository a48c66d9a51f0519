/* board.c: the problem's own picture of the state. */
#include "shapes/picture.h"
#include "ui/panes/pane.h"

enum { SCROLLED_ROWS = 22 };

static struct picture picture_of(const struct view *view)
{
    struct picture picture = {.arena = view->arena, .large = view->large};
    view->setup->problem->draw(&view->scene, &picture);
    picture.tallest = view->steady_height ? view->steady_height - FRAME_CELLS : 0;
    return picture;
}

static struct size padded(struct size size)
{
    return (struct size){size.width + 2, size.height};
}

/* A board that is too large for the screen can scroll, so its least size is capped. */
static struct wants wants(const struct view *view)
{
    struct picture picture = picture_of(view);
    struct size least = padded(picture_measure(&picture, 0, picture.needs_asides));
    int room = view->screen.height - FRAME_CELLS;
    struct wants wants = {.least = {MIN(least.width, view->screen.width * 3 / 5),
                                    least.height <= room ? least.height : MIN(room, SCROLLED_ROWS)},
                          .ideal = padded(picture_measure(&picture, 0, true))};
    wants.grows = picture.elastic;
    wants.greedy = view->large;
    for (int scale = 1; scale <= picture_largest_scale(&picture); scale++)
        wants.larger[scale - 1] = padded(picture_measure(&picture, scale, true));
    return wants;
}

static void draw(const struct view *view, struct area area)
{
    struct picture picture = picture_of(view);
    int hidden = picture_draw(&picture, area_part(area, 1, 0, area.width - 2, area.height));
    pane_hides(view, (struct hidden_lines){.within = hidden});
}

const struct pane pane_board = {.id = "board", .wants = wants, .draw = draw};
