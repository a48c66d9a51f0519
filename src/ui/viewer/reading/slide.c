/* slide.c: a page of text with no board. It is centred, with the page's `say` beneath it. */
#include "ui/viewer/private.h"

enum { MARGIN = 4, NARROW_MARGIN = 2, WIDEST_SLIDE = 84, LEAST_SLIDE_LINES = 6 };
enum { FULL_WIDTH = 80, FULL_HEIGHT = 24 };

bool slide_shows(const struct viewer *viewer)
{
    return page_is_slide(lesson_run_page(viewer->lesson_run));
}

void slide_arrange(struct viewer *viewer, struct size size)
{
    struct reading *reading = &viewer->lesson.reading;
    const struct document *slide = &viewer->lesson_run->slide;
    int margin = size.width < FULL_WIDTH ? NARROW_MARGIN : MARGIN;
    int width = MIN(size.width - 2 * margin, WIDEST_SLIDE), left = (size.width - width) / 2;
    int top = 2, room = size.height - top - 1;
    page_text_divide(viewer, width, room - LEAST_SLIDE_LINES - question_height(viewer, width),
                     viewer->screen.app->theme->projects || size.height < FULL_HEIGHT);
    int text = viewer->lesson.text.height;
    room -= text ? text + 1 : 0;
    bool airy = document_measure(slide, LOOK_AIRY_SLIDE, width).lines <= room - !text;
    reading->slide_look = airy ? LOOK_AIRY_SLIDE : LOOK_SLIDE;
    struct document_extent extent = document_measure(slide, reading->slide_look, width);
    reading->slide_too_wide = extent.too_wide;
    scrolled_fit(&reading->slide, extent.lines, room);
    /* Headings stay at one height from slide to slide, unless a long slide needs the room. */
    int lines = MIN(extent.lines, room);
    int drop = CLAMP((size.height - FULL_HEIGHT) / 3, 0, (room - lines) / 2);
    int gap = 1 + (drop + lines < room - 1);
    viewer->places = (struct places){.panes = {left, top + drop, width, lines},
                                     .text = {left, top + drop + lines + gap, width, text}};
    viewer->panes.shown = 0;
}

static void wheel(struct screen *screen, uint64_t unused, int by)
{
    scrolled_move(&((struct viewer *)screen)->lesson.reading.slide, by);
}

void slide_draw(const struct viewer *viewer, struct area area)
{
    const struct reading *reading = &viewer->lesson.reading;
    struct rect place = viewer->places.panes;
    struct area inside = area_part(area, place.x, place.y, place.width, place.height);
    zone_add(&viewer->screen, inside, (struct zone){.wheel = wheel});
    document_draw(&viewer->lesson_run->slide, reading->slide_look, inside, reading->slide.first);
    scrolled_draw_marks(&reading->slide,
                        area_part(area, place.x + place.width + 1, place.y, 1, place.height));
}

/* A slide has no steps, so the keys that step and play turn the page. Left stays within the lesson.
 */
int slide_key(struct viewer *viewer, int key)
{
    if (key == PRESS_UP || key == PRESS_DOWN) {
        scrolled_move(&viewer->lesson.reading.slide, key == PRESS_UP ? -1 : 1);
        return 0;
    }
    if (key == PRESS_LEFT && !viewer->lesson_run->page && !viewer->lesson.reading.slide.first)
        return 0;
    return key == PRESS_LEFT                                        ? PRESS_PAGE_UP
           : key == PRESS_RIGHT || key == ' ' || key == PRESS_ENTER ? PRESS_PAGE_DOWN
                                                                    : key;
}

bool slide_goes_on(const struct viewer *viewer)
{
    const struct scrolled *slide = &viewer->lesson.reading.slide;
    return slide_shows(viewer) && slide->first < slide->last_first;
}

void slide_scroll(struct viewer *viewer, int screens)
{
    struct scrolled *slide = &viewer->lesson.reading.slide;
    scrolled_move(slide, screens * MAX(slide->room - 1, 1));
}
