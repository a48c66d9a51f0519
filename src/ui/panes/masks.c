/* masks.c: the board, together with the bit masks that the search keeps for it. It is a pane of its
 * own so that the plain board shows no masks before a lesson has explained them. */
#include "model/model.h"
#include "ui/panes/pane.h"

static bool suits(const struct setup *setup)
{
    return setup->problem->has_masks && setup_uses(setup, &engine_dfs);
}

static struct view with_masks(const struct view *view)
{
    struct view copy = *view;
    copy.scene.shows_masks = true;
    return copy;
}

static struct wants wants(const struct view *view)
{
    struct view masked = with_masks(view);
    struct wants wants = pane_board.wants(&masked);
    /* Bits and arrows touch one another at the smallest scale. */
    wants.ideal = wants.larger[0].width ? wants.larger[0] : wants.ideal;
    return wants;
}

static void draw(const struct view *view, struct area area)
{
    struct view masked = with_masks(view);
    pane_board.draw(&masked, area);
}

const struct pane pane_masks = {.id = "masks", .suits = suits, .wants = wants, .draw = draw};
