/* queue_boards.c: a frontier search's container as little boards, in reading order from the front
 * to the back. A card is one board, with its label above it and its figures beneath. */
#include "shapes/wave.h"
#include "ui/panes/frontier/queue.h"

enum { PADDING = 1, GAP = 1, LEAST_CARD_WIDTH = 7 };
enum { SHORT_NAME = 4 }; /* a name no longer than this is easier to read than a board */

static struct size draw_thumbnail(const struct view *view, const struct scene *scene,
                                  struct area area, style_t style)
{
    struct picture picture = {.arena = view->arena};
    view->setup->problem->draw(scene, &picture);
    return picture_thumbnail(&picture, area, style);
}

struct size queue_card_size(const struct view *view)
{
    struct size board = draw_thumbnail(view, &view->scene, (struct area){0}, INK_PLAIN);
    if (!board.width || text_width(vars_get(&view->vars, "state")) <= SHORT_NAME)
        return (struct size){0, 0};
    return (struct size){MAX(board.width + 2 * PADDING, LEAST_CARD_WIDTH), board.height + 2};
}

/* In a plain queue, a board has the colour that its layer has on a map. */
static style_t style_of_board(const struct column *column, const struct entry *entry)
{
    if (entry->style & GROUND_MASK)
        return entry->style;
    if (entry->stale)
        return entry->style | ON_FAINT;
    return entry->style | BOLD |
           wave_layer_ground(column->f->container == CONTAINER_QUEUE ? (double)entry->queued.f : 0);
}

static void draw_card(const struct column *column, struct area card, const struct entry *entry)
{
    struct scene scene =
        frontier_node_scene(column->f, column->side, entry->queued.id, column->view->arena);
    struct area board = area_part(card, 0, 1, card.width, card.height - 2);
    style_t style = style_of_board(column, entry);
    const char *figures = WRITTEN(queue_figures, column, &entry->queued, false);
    bool fresh = style_marks_step(entry->style);
    const char *label = FORMAT("%s%s", fresh ? entry->glyph : "", entry->label);
    draw_centred(card, 0, INK_TITLE | BOLD, text_width(label) > card.width ? entry->label : label);
    draw_fill(board, style, ' ');
    draw_thumbnail(column->view, &scene,
                   area_part(board, PADDING, 0, board.width - PADDING, board.height), style);
    if (entry->stale)
        figures = message("frontier.queue.stale");
    else if (text_width(figures) > card.width)
        figures = REAL(frontier_shown(column->f, entry->queued.f));
    draw_centred(card, card.height - 1, INK_DIM, figures);
}

static struct area place_of(const struct column *column, struct size card, int across, int index)
{
    return area_part(column->area, index % across * (card.width + GAP),
                     index / across * card.height, card.width, card.height);
}

/* The first place belongs to the node that has been popped, and is being expanded. */
void queue_draw_boards(const struct column *column, struct size card)
{
    struct entries entries;
    struct entry current;
    int across = (column->area.width + GAP) / (card.width + GAP), place = 1;
    queue_entries(column, MIN(across * (column->area.height / card.height) - 1, MOST_ENTRIES),
                  &entries);
    if (queue_current(column, &current)) {
        current.style = current.style & GROUND_MASK ? current.style : INK_DIM | ON_DARK;
        draw_card(column, place_of(column, card, across, 0), &current);
    }
    if (across > 1)
        draw_text(column->area, card.width, card.height / 2, INK_TITLE | BOLD, "◂");
    if (!frontier_waiting(column->f, column->side))
        draw_centred(place_of(column, card, across, place), card.height / 2, INK_DIM,
                     message("frontier.queue.empty"));
    for (int i = 0; i <= entries.count; i++) {
        if (i == entries.tail && entries.left_out) {
            struct area gap = place_of(column, card, across, place++);
            draw_centred(gap, gap.height / 2 - 1, INK_DIM, "…");
            draw_centred(gap, gap.height / 2, INK_PLAIN,
                         FORMAT("+%s", SHORT_COUNT(entries.left_out)));
        }
        if (i < entries.count)
            draw_card(column, place_of(column, card, across, place++), &entries.at[i]);
    }
}
