#include "export/handout/stills.h"

#include "canvas/svg.h"
#include "export/handout/markup.h"

enum { USUAL_WIDTH = 52, USUAL_HEIGHT = 16, MOST_HEIGHT = 28 };
enum { LAB_WIDTH = 78, LAB_HEIGHT = 40, LISTING_WIDTH = 100, LISTING_HEIGHT = 22 };
static const struct size ENLARGED = {30, 12}; /* any board is drawn larger, up to this size */
#define STILL_SECONDS 1.0                     /* the wait for what a picture can do without */

bool pane_is_listing(const struct pane *pane)
{
    return pane == &pane_code || pane == &pane_own_source || pane == &pane_source;
}

static struct size size_for(const struct viewer *viewer, const struct still *still)
{
    bool listing = pane_is_listing(still->pane);
    struct wants wants = viewer_still_wants(viewer, still, (struct size){80, listing ? 60 : 24});
    if (listing)
        return (struct size){CLAMP(wants.ideal.width, USUAL_WIDTH, LISTING_WIDTH),
                             MAX(wants.least.height, CLAMP(wants.ideal.height, 1, LISTING_HEIGHT))};
    if (still->pane == &pane_silhouette) /* the counts at the foot of its cuts need the room */
        return (struct size){HALF_SHEET, USUAL_HEIGHT};
    if (still->pane->whole_run && wants.greedy) /* a table of the lab would cut its names short */
        return (struct size){LAB_WIDTH, MIN(wants.ideal.height, LAB_HEIGHT)};
    if (wants.grows)
        return (struct size){MAX(wants.least.width, USUAL_WIDTH),
                             MAX(wants.least.height, MIN(wants.ideal.height, USUAL_HEIGHT))};
    /* In a narrow window a pane would settle for less than it needs, and scroll. */
    wants = viewer_still_wants(viewer, still, (struct size){130, MOST_HEIGHT});
    struct size size = wants.ideal;
    bool asks = viewer_lesson_run(viewer)->has_quiz; /* a question needs room beside it */
    for (int i = 0; i < LARGER_SIZES && wants.larger[i].width; i++) {
        struct size most = i || asks ? ENLARGED : (struct size){USUAL_WIDTH, USUAL_HEIGHT};
        if (wants.larger[i].width <= most.width && wants.larger[i].height <= most.height)
            size = wants.larger[i];
    }
    if (still->pane == &pane_decision) /* it adds a curve if it has the room */
        size.height = USUAL_HEIGHT;
    return (struct size){MAX(MAX(wants.least.width, 1), MIN(size.width, HALF_SHEET)),
                         CLAMP(size.height, 1, MOST_HEIGHT)};
}

static struct cell cell_at(const struct canvas *canvas, int x, int y)
{
    bool inside = x < canvas->width && y < canvas->height;
    return inside ? canvas->cells[y * canvas->width + x] : (struct cell){.c = ' '};
}

static bool is_blank(struct cell cell)
{
    return cell.c == ' ' && !(cell.style & (GROUND_MASK | REVERSE));
}

static bool is_blank_row(const struct canvas *canvas, int y)
{
    for (int x = 0; x < canvas->width; x++)
        if (!is_blank(cell_at(canvas, x, y)))
            return false;
    return true;
}

static bool is_marked_row(const struct canvas *canvas, int y)
{
    return style_marks_step(cell_at(canvas, canvas->width - 1, y).style);
}

/* Removes the blank edges. With `closes_gaps`, several blank rows in a row become one: a pane puts
 * its legend at its foot, however little it has drawn above. */
static void crop(struct canvas *canvas, bool closes_gaps)
{
    int left = canvas->width, right = 0, height = 0, kept = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        if (!is_blank(canvas->cells[i])) {
            left = MIN(left, i % canvas->width);
            right = MAX(right, i % canvas->width + 1);
        }
    int width = MAX(right - left, 0);
    for (int y = 0; y < canvas->height; y++) {
        bool blank = is_blank_row(canvas, y);
        if (blank && (!height || (closes_gaps && kept > height)))
            continue;
        memmove(canvas->cells + (ptrdiff_t)kept * width,
                canvas->cells + (ptrdiff_t)y * canvas->width + left,
                (size_t)width * sizeof *canvas->cells);
        kept++;
        height = blank ? height : kept;
    }
    canvas->width = width;
    canvas->height = height;
}

/* An excerpt of a program ends with a whole function, unless that would lose a marked line. */
static void end_excerpt(struct canvas *canvas)
{
    for (int y = canvas->height; y-- && !is_marked_row(canvas, y);)
        if (is_blank_row(canvas, y)) {
            canvas->height = y;
            return;
        }
}

struct still still_take(struct viewer *viewer, const struct pane *pane, bool second)
{
    struct still still = {.pane = pane, .second = second};
    struct size size = size_for(viewer, &still);
    viewer_draw_still(viewer, &still, size, STILL_SECONDS);
    if (still.hidden && pane == &pane_code) {
        if (cell_at(&still.canvas, 2, size.height - 1).c != '}')
            end_excerpt(&still.canvas);
        still.hidden = 0; /* the whole program is printed too */
    } else if (still.hidden &&
               size.height + still.hidden <= (pane->whole_run ? LAB_HEIGHT : MOST_HEIGHT)) {
        size.height += still.hidden;
        viewer_draw_still(viewer, &still, size, STILL_SECONDS);
    }
    /* On a board or a plot, a blank row stands for a distance. */
    crop(&still.canvas, pane != &pane_board && pane != &pane_plots && !pane->whole_run);
    return still;
}

bool still_marks_line(const struct still *still)
{
    for (int y = 0; y < still->canvas.height; y++)
        if (is_marked_row(&still->canvas, y))
            return true;
    return false;
}

double canvas_difference(const struct canvas *a, const struct canvas *b)
{
    int used = 0, different = 0;
    for (int y = 0; y < MAX(a->height, b->height); y++)
        for (int x = 0; x < MAX(a->width, b->width); x++) {
            struct cell one = cell_at(a, x, y), other = cell_at(b, x, y);
            if (is_blank(one) && is_blank(other))
                continue;
            used++;
            different += one.c != other.c || one.style != other.style;
        }
    return used ? (double)different / used : 0;
}

static void add_cells(const struct canvas *canvas, int y, int left, int right, struct buf *out)
{
    struct canvas part = {right - left, 1, canvas->cells + (ptrdiff_t)y * canvas->width + left};
    struct buf text = {0};
    canvas_text(&part, &text);
    buf_cut(&text, text.length - 1);
    markup_add(out, buf_text(&text));
    buf_free(&text);
}

/* In a marked line the code is bold. What follows it is a note, such as the values at this step. */
static void add_listing(const struct canvas *canvas, struct buf *out)
{
    buf_add(out, "<pre>\n");
    for (int y = 0; y < canvas->height; y++) {
        bool marked = is_marked_row(canvas, y);
        int end = canvas->width;
        while (marked && end && !(cell_at(canvas, end - 1, y).style & BOLD))
            end--;
        buf_add(out, marked ? "<mark>" : "");
        add_cells(canvas, y, 0, end, out);
        buf_add(out, marked ? "<i>" : "");
        add_cells(canvas, y, end, canvas->width, out);
        buf_add(out, marked ? "</i></mark>\n" : "\n");
    }
    buf_add(out, "</pre>\n");
}

void still_html(const struct still *still, const char *label, bool explained, struct buf *out)
{
    bool listing = pane_is_listing(still->pane);
    if (listing) {
        buf_add(out, "<figure class=\"listing\">\n");
        add_listing(&still->canvas, out);
    } else {
        buf_printf(out, "<figure style=\"--cells:%d\"><div>\n", still->canvas.width);
        canvas_svg_inline(&still->canvas, theme_print, out);
        buf_add(out, "</div>");
    }
    struct buf caption = {0};
    if (*label)
        buf_printf(&caption, STRESS_ON "%s" STRESS_OFF " · ", label);
    buf_add(&caption, buf_text(&still->title));
    if (still->hidden)
        SAY(&caption, "handout.hidden-lines", "count", GROUPED((uint64_t)still->hidden));
    buf_add(out, "<figcaption>");
    html_element(out, "span", "", buf_text(&caption));
    if (explained && still->step && !still->pane->whole_run)
        html_text(out, buf_text(&still->sentence));
    if (explained && still->warning.length)
        html_element(out, "em", "", buf_text(&still->warning));
    buf_add(out, "</figcaption></figure>\n");
    buf_free(&caption);
}
