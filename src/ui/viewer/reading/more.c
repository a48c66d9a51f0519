/* more.c: a page's longer text, in a column beside the picture or over it. It usually explains the
 * answer to the page's question, so it is hidden while that is open. */
#include "ui/text_overlay.h"
#include "ui/viewer/actions.h"
#include "ui/widgets.h"

enum { PICTURE_WIDTH = 80, COLUMN_HEIGHT = 24 };
enum { LEAST_COLUMN = 40, GOOD_COLUMN = 52, WIDEST_COLUMN = 76 };
enum { BORDER = 2 }; /* the frame and a margin, on each side */

static bool has_more(const struct viewer *viewer)
{
    return viewer->lesson_run->more.first;
}

static bool is_held_back(const struct viewer *viewer)
{
    return viewer->lesson.question.state == ASKING;
}

const struct document *viewer_more(const struct viewer *viewer)
{
    return has_more(viewer) && !is_held_back(viewer) ? &viewer->lesson_run->more : NULL;
}

int more_column_width(const struct viewer *viewer, struct size size)
{
    bool has_room = size.width >= PICTURE_WIDTH + LEAST_COLUMN && size.height >= COLUMN_HEIGHT;
    if (!has_more(viewer) || !has_room || viewer->screen.app->theme->projects ||
        viewer->panes.zoomed)
        return 0;
    int good = CLAMP(size.width * 3 / 10, GOOD_COLUMN, WIDEST_COLUMN);
    return MIN(good, size.width - PICTURE_WIDTH);
}

int more_height(const struct viewer *viewer)
{
    int width = viewer->places.more.width - 2 * BORDER;
    return document_measure(&viewer->lesson_run->more, LOOK_ARTICLE, width).lines + FRAME_CELLS;
}

void more_arrange(struct viewer *viewer)
{
    if (viewer->places.more.height)
        scrolled_fit(&viewer->lesson.reading.more, more_height(viewer) - FRAME_CELLS,
                     viewer->places.more.height - FRAME_CELLS);
}

static void wheel(struct screen *screen, uint64_t unused, int by)
{
    scrolled_move(&((struct viewer *)screen)->lesson.reading.more, by);
}

void more_draw(const struct viewer *viewer, struct area area)
{
    const struct scrolled *scrolled = &viewer->lesson.reading.more;
    if (!area.height)
        return;
    struct area inside = area_part(area, BORDER, 1, area.width - 2 * BORDER, scrolled->room);
    draw_frame(area, message("reading.more"), false);
    if (is_held_back(viewer)) {
        draw_wrapped(inside, 0, INK_DIM, message("reading.held-back"));
        return;
    }
    zone_add(&viewer->screen, area, (struct zone){.wheel = wheel});
    document_draw(&viewer->lesson_run->more, LOOK_ARTICLE, inside, scrolled->first);
    scrolled_draw_marks(scrolled, area_part(area, area.width - 1, 1, 1, scrolled->room));
}

bool more_needs_key(const struct viewer *viewer)
{
    return viewer_more(viewer) &&
           (!viewer->places.more.height || viewer->lesson.reading.more.last_first);
}

static int draw_overlay(void *data, struct area area, int first)
{
    const struct viewer *viewer = data;
    return document_draw(&viewer->lesson_run->more, LOOK_ARTICLE, area, first).lines;
}

void act_more(struct viewer *viewer, int unused)
{
    if (!viewer_more(viewer))
        NOTIFY(viewer, has_more(viewer) ? "reading.held-back" : "reading.no-more");
    else
        text_overlay_open(viewer->screen.app,
                          (struct text_overlay){"reading.more", "reading.hints.overlay",
                                                .draw = draw_overlay, .close_key = MORE_KEY,
                                                .data = viewer});
}
