/* queue_boards.c: a frontier search's container as little boards, in reading order from the front
 * to the back. A card is one board, with its label above it and its figures beneath. */
#include "shapes/wave.h"
#include "ui/panes/frontier/node_board.h"
#include "ui/panes/frontier/queue.h"

enum { GAP = 1 };

struct size queue_card_size(const struct view *view)
{
    struct size board = node_board_size(view);
    return (struct size){board.width, board.height + 2};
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

/* In a plain queue, only the first card of each layer names it. `before` may be NULL. */
static void draw_card(const struct column *column, struct area card, const struct entry *entry,
                      const struct entry *before)
{
    const char *figures = WRITTEN(queue_figures, column, &entry->queued, false);
    const char *label =
        FORMAT("%s%s", style_marks_step(entry->style) ? entry->glyph : "", entry->label);
    draw_centred(card, 0, INK_TITLE | BOLD, text_width(label) > card.width ? entry->label : label);
    draw_node_board(column->view, column->side, entry->queued.id,
                    area_part(card, 0, 1, card.width, card.height - 2),
                    style_of_board(column, entry));
    struct area beneath = area_part(column->area, card.x - column->area.x,
                                    card.y - column->area.y + card.height - 1, card.width + GAP, 1);
    bool secret = !column->sorted && column->f->container != CONTAINER_QUEUE;
    const char *brief = secret ? "?" : REAL(frontier_shown(column->f, entry->queued.f));
    if (entry->stale)
        figures = message("frontier.queue.stale");
    else if (text_width(figures) > beneath.clip_right - beneath.x)
        figures = brief;
    if (column->f->container != CONTAINER_QUEUE || !column->sorted || !before ||
        before->queued.f != entry->queued.f)
        draw_centred(beneath, 0, INK_DIM, figures);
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
        draw_card(column, place_of(column, card, across, 0), &current, NULL);
    }
    if (across > 1 && column->sorted)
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
            draw_card(column, place_of(column, card, across, place++), &entries.at[i],
                      i ? &entries.at[i - 1] : NULL);
    }
}
