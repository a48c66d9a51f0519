#include "ui/viewer/page_text.h"

#include "ui/viewer/private.h"

#include <stdlib.h>
#include <string.h>

enum { INDENT = 2 };
enum { ROOM_TO_SHARE = 24 }; /* with this many lines to spare, the text stays beside a verdict */

static bool is_one_of(uint32_t c, const uint32_t *set)
{
    while (*set && *set != c)
        set++;
    return *set;
}

/* Rates a break between `c` and `next`: 2 after a sentence, 1 after a clause, and otherwise 0. */
static int break_quality(uint32_t c, uint32_t next)
{
    bool spaced = next == ' ' || next == '\n';
    if (is_one_of(next, U"）”"))
        return 0;
    if (c == '\n' || is_one_of(c, U"。？！") || (spaced && is_one_of(c, U".?!")))
        return 2;
    return is_one_of(c, U"；：，") || (spaced && is_one_of(c, U";:,"));
}

/* Where the part that starts at `text` ends. Only as much text is wrapped as it takes to overflow
 * the room, so that a long text costs time in proportion to its length. */
static const char *part_end(const char *text, int width, int room)
{
    struct span *lines = xcalloc((size_t)room + 1, sizeof *lines);
    struct buf head = {0};
    int count = 0;
    for (size_t most = (size_t)MAX(width, 1) * ((size_t)room + 2);
         count <= room + 1 && text[head.length]; most *= 2) {
        buf_cut(&head, 0);
        buf_printf(&head, "%.*s", (int)most, text);
        buf_cut(&head, text_valid_length(head.data, head.length));
        count = text_wrap(head.data, width, lines, room + 1);
    }
    bool whole = count <= room;
    const char *limit = text + (whole ? head.length : (size_t)(lines[room].start - head.data)),
               *best = limit;
    buf_free(&head);
    free(lines);
    int best_quality = 1;
    /* Breaks in the first quarter are ignored, because the part would be nearly empty. */
    for (const char *at = text; !whole && at < limit;) {
        uint32_t c = text_next(&at);
        int quality = break_quality(c, text_next(&(const char *){at}));
        if (quality >= best_quality && at - text >= (limit - text) / 4) {
            best_quality = quality;
            best = at;
        }
    }
    return best;
}

/* Copies one part to `out`. `stressed` says that it starts inside bold text, and the result says
 * whether it ends inside bold text. */
static bool set_part(struct buf *out, const char *start, const char *end, bool stressed)
{
    buf_cut(out, 0);
    buf_add(out, stressed ? STRESS_ON : "");
    buf_add_bytes(out, start, (size_t)(end - start));
    for (; start < end; start++)
        stressed = *start == *STRESS_ON || (stressed && *start != *STRESS_OFF);
    return stressed;
}

void page_text_divide(struct viewer *viewer, int width, int room_left, bool brief)
{
    struct page_text *page_text = &viewer->lesson.text;
    struct buf part = {0}, *out = &page_text->shown;
    const char *text = buf_text(&viewer->lesson_run->text);
    int room = brief ? BRIEF_LINES : MAX(room_left, 1);
    buf_cut(out, 0);
    int asked = question_height(viewer, width), count = 0;
    bool stressed = false;
    page_text->lines = 0;
    for (const char *start = text, *end; *start; start = end + strspn(end, " \n"), count++) {
        end = part_end(start, width - INDENT, room);
        if (count <= page_text->part)
            set_part(out, start, end, stressed);
        stressed = set_part(&part, start, end, stressed);
        page_text->lines =
            MAX(page_text->lines, text_wrap(buf_text(&part), width - INDENT, NULL, 0));
    }
    buf_free(&part);
    /* A question's last line holds its choices, and does not count as text. */
    bool apart = asked && count && brief && page_text->lines + asked > room + 1;
    page_text->part_count = MAX(count + apart, 1);
    page_text->clipped = !brief && (page_text->part_count > 1 || room_left < page_text->lines);
    page_text->question_part = asked ? page_text->part_count - 1 : -1;
    if (viewer->lesson_run->anchor) /* the question is known only once the page's step is reached */
        page_text->part = MIN(page_text->part, page_text->part_count - 1);
    /* Where room is short, the verdict takes the place of the text, so that the panes stay still.
     */
    int verdict = question_verdict_height(viewer, width);
    bool in_view = asked && page_text_shows_question(viewer);
    bool shares = !brief && room_left >= MAX(ROOM_TO_SHARE, page_text->lines + verdict);
    if (in_view && (apart || (question_has_verdict(viewer) && !shares)))
        buf_cut(out, 0);
    int judged = question_has_verdict(viewer) ? verdict : 0;
    if (shares)
        page_text->height = page_text->lines + asked + verdict;
    else if (apart)
        page_text->height = MAX(page_text->lines, in_view ? asked + judged : 0);
    else
        page_text->height = asked + MAX(page_text->lines, judged);
}

bool page_text_shows_question(const struct viewer *viewer)
{
    return viewer->lesson.text.part >= viewer->lesson.text.question_part;
}

static void turn_part(struct screen *screen, uint64_t unused, int by)
{
    struct page_text *page_text = &((struct viewer *)screen)->lesson.text;
    page_text->part = CLAMP(page_text->part + by, 0, page_text->part_count - 1);
}

void page_text_draw(const struct viewer *viewer, struct area area)
{
    const struct page_text *page_text = &viewer->lesson.text;
    const char *part = buf_text(&page_text->shown);
    int lines = *part ? page_text->lines : 0;
    zone_add(&viewer->screen, area, (struct zone){.wheel = turn_part});
    draw_fill(area_part(area, 0, 0, 1, lines), INK_TITLE, U'▌');
    draw_wrapped(area_part(area, INDENT, 0, area.width - INDENT, lines), 0, INK_PLAIN, part);
    if (page_text->part + 1 < page_text->part_count)
        draw_text(area, 0, lines - 1, INK_TITLE | BOLD, "▼");
    if (page_text_shows_question(viewer))
        question_draw(viewer, area_part(area, 0, lines, area.width, area.height - lines));
}

bool page_text_key(struct viewer *viewer, int key)
{
    bool answers = (key >= '0' && key <= '9') || key == PRESS_ENTER ||
                   (key >= PRESS_LEFT && key <= PRESS_DOWN);
    if (!answers || !question_open(viewer) || page_text_shows_question(viewer))
        return false;
    viewer->lesson.text.part = viewer->lesson.text.question_part;
    return true;
}
