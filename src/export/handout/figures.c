/* figures.c: chooses a page's pictures. They are the panes that the page lists, at the end of its
 * stretch, without those that would only repeat an earlier picture. */
#include "analysis/scores.h"
#include "export/handout/chapter.h"
#include "export/handout/stills.h"

enum { MOST_STILLS = 3, ROW_WIDTH = 106, ASIDE_WIDTH = 64, CAPTION_WIDTH = 24 };
#define FRESH                                                                                      \
    0.2 /* a picture that differs this much from the last of its pane says something new */
#define TOGGLE_SECONDS 2.0

struct still_row {
    struct still at[MOST_STILLS + 1];
    int count;
};

static struct shown_pictures *shown_of(struct chapter *chapter, const struct pane *pane)
{
    int index = 0;
    while (index < PANE_COUNT - 1 && panes[index] != pane)
        index++;
    return &chapter->shown[index];
}

static double novelty(struct chapter *chapter, const struct still *still)
{
    return still->canvas.height
               ? canvas_difference(&still->canvas, &shown_of(chapter, still->pane)->last)
               : 0;
}

static void copy_canvas(struct canvas *to, const struct canvas *from)
{
    canvas_reset(to, MAX(from->width, 1), MAX(from->height, 1));
    memcpy(to->cells, from->cells, (size_t)from->width * (size_t)from->height * sizeof *to->cells);
}

static void remember(struct chapter *chapter, const struct still *still)
{
    struct shown_pictures *shown = shown_of(chapter, still->pane);
    if (!shown->first.cells)
        copy_canvas(&shown->first, &still->canvas);
    copy_canvas(&shown->last, &still->canvas);
}

static void drop(struct still_row *row, int index)
{
    still_free(&row->at[index]);
    row->count--;
    memmove(row->at + index, row->at + index + 1, (size_t)(row->count - index) * sizeof *row->at);
}

static struct still_row take_row(struct chapter *chapter, const struct pane *const *list, int count)
{
    struct still_row row = {0};
    for (int i = 0; i < count && row.count < MOST_STILLS; i++) {
        if (i && list[i] == &pane_tree && !viewer_player(chapter->viewer)->now->tally.steps)
            continue; /* there is no tree yet */
        row.at[row.count++] = still_take(chapter->viewer, list[i], false);
        if (!row.at[row.count - 1].canvas.height)
            drop(&row, row.count - 1);
    }
    return row;
}

/* The picture that has changed most is kept however little that is, since a page may be about one
 * cell. So is the first pane's, which the text is most likely to speak of. */
static void drop_repeats(struct chapter *chapter, struct still_row *row)
{
    double most = 0;
    for (int i = 0; i < row->count; i++)
        most = MAX(most, novelty(chapter, &row->at[i]));
    for (int i = row->count; i--;) {
        double own = novelty(chapter, &row->at[i]);
        bool idle = pane_is_listing(row->at[i].pane) && !still_marks_line(&row->at[i]);
        if (own == 0 || (idle && i && own < 1) || (i && own < MIN(most, FRESH)))
            drop(row, i);
    }
}

/* The sentence about a step goes under the widest of that step's pictures. */
static bool has_sentence(const struct still_row *row, int index)
{
    const struct still *own = &row->at[index];
    for (int i = 0; i < row->count; i++) {
        int lead = row->at[i].canvas.width - own->canvas.width;
        if (row->at[i].step == own->step && (lead > 0 || (!lead && i < index)))
            return false;
    }
    return true;
}

static int row_width(const struct still_row *row)
{
    int width = 0;
    for (int i = 0; i < row->count; i++)
        width += MAX(row->at[i].canvas.width, CAPTION_WIDTH);
    return width;
}

/* Writes the row, and frees it. With NULL for `chapter`, its pictures are not remembered. */
static void write_row(struct chapter *chapter, struct still_row *row, bool beside_text,
                      struct buf *out)
{
    if (!row->count)
        return;
    bool aside = beside_text && row_width(row) <= ASIDE_WIDTH;
    buf_printf(out, "<div class=\"figures%s\">\n", aside ? " aside" : "");
    for (int i = 0; i < row->count; i++) {
        bool twice = false;
        for (int j = 0; j < row->count; j++)
            twice |= j != i && row->at[j].pane == row->at[i].pane;
        still_html(&row->at[i], twice ? message(i ? "handout.after" : "handout.before") : "",
                   has_sentence(row, i), out);
        if (chapter)
            remember(chapter, &row->at[i]);
    }
    buf_add(out, "</div>\n");
    while (row->count)
        drop(row, 0);
}

void figures_of_step(struct chapter *chapter, const struct pane *const *list, int count,
                     struct buf *out)
{
    struct still_row row = take_row(chapter, list, count);
    drop_repeats(chapter, &row);
    write_row(chapter, &row, false, out);
}

static void go_to(struct chapter *chapter, uint64_t step)
{
    viewer_go_step(chapter->viewer, step);
    viewer_arrive(chapter->viewer);
}

/* A stretch is shown at its end. Its first picture is also shown at its start, if that is a new
 * picture and the row has room for it. Some stretches lead nowhere in particular, and only their
 * start is shown: a mere number of steps, or a walk through the code. */
static struct still_row take_stretch(struct chapter *chapter, const struct pane *const *list,
                                     int count)
{
    const struct mark *mark = &chapter->run->marks[chapter->run->page];
    enum target_kind kind = lesson_run_page(chapter->run)->play_target.kind;
    bool moves =
        mark->end > mark->start && (mark->start <= 1 || (kind != TO_AHEAD && kind != TO_STEP));
    for (int i = 0; i < count; i++)
        moves &= list[i] != &pane_code;
    struct still_row start = take_row(chapter, list, moves && count);
    if (moves)
        go_to(chapter, mark->end);
    struct still_row row = take_row(chapter, list, count);
    drop_repeats(chapter, &row);
    if (!start.count)
        return row;
    struct still *opening = &start.at[0];
    bool wanted = mark->start > 1 && !pane_is_listing(opening->pane) &&
                  novelty(chapter, opening) >= FRESH &&
                  row_width(&row) + row_width(&start) <= ROW_WIDTH;
    for (int i = 0; i < row.count; i++)
        if (row.at[i].pane == opening->pane)
            wanted &= canvas_difference(&opening->canvas, &row.at[i].canvas) >= FRESH;
    if (!wanted) {
        still_free(opening);
        return row;
    }
    memmove(row.at + 1, row.at, (size_t)row.count++ * sizeof *row.at);
    row.at[0] = *opening;
    return row;
}

/* Writes a picture of one run, labelled with how its setup differs from `other`, and frees it. */
static void write_compared(struct still *still, const char *when, const struct setup *setup,
                           const struct setup *other, struct buf *out)
{
    struct buf label = {0};
    buf_add(&label, when);
    if (other && other->on && !setup->on && (other->on & (other->on - 1)))
        buf_add(&label, message("handout.no-rules"));
    else if (other)
        describe_difference(other, setup, &label);
    if (still->canvas.height)
        still_html(still, buf_text(&label), true, out);
    still_free(still);
    buf_free(&label);
}

static void write_rivals(struct chapter *chapter, const struct pane *const *list, struct buf *out)
{
    const struct page *page = lesson_run_page(chapter->run);
    const struct setup *setups[] = {&page->setup, &page->rival};
    if (!chapter->run->has_quiz)
        go_to(chapter, chapter->run->marks[chapter->run->page].end);
    buf_add(out, "<div class=\"figures\">\n");
    for (int side = 0; side < 2; side++) {
        struct still still = still_take(chapter->viewer, list[side], side);
        write_compared(&still, "", setups[side], setups[!side], out);
    }
    buf_add(out, "</div>\n");
}

/* Takes out of the list the pane that shows best what a switch does. As on the screen, that is the
 * silhouette, unless the page is about a single pane of the lab. */
static const struct pane *pane_to_compare(const struct setup *setup, const struct pane **list,
                                          int *count)
{
    bool lab_page = *count == 1 && list[0]->whole_run;
    const struct pane *chosen =
        !lab_page && pane_suits(&pane_silhouette, setup) ? &pane_silhouette : NULL;
    for (int i = *count; i-- && !chosen;)
        if (!i || (list[i] != &pane_prunings && !pane_is_listing(list[i])))
            chosen = list[i];
    int kept = 0;
    for (int i = 0; i < *count; i++)
        if (list[i] != chosen)
            list[kept++] = list[i];
    *count = kept;
    return chosen;
}

/* A run that has not got there in time is left out. So is a second toggle whose picture is the
 * lesson's first of that pane, as the tree with no pruning often is. */
static void write_toggles(struct chapter *chapter, const struct pane *pane, struct buf *out)
{
    struct viewer *viewer = chapter->viewer;
    const struct page *page = lesson_run_page(chapter->run);
    if (!viewer_player(viewer)->now->tally.steps) /* no switch has had any effect yet */
        viewer_reach(viewer, (struct target){.kind = TO_END}, TOGGLE_SECONDS);
    struct still before = still_take(viewer, pane, false);
    remember(chapter, &before);
    buf_add(out, "<div class=\"figures\">\n");
    write_compared(&before, message("handout.before"), &page->setup, NULL, out);
    for (int i = 0; i < page->toggle_count; i++)
        if (viewer_make_toggle(viewer, TOGGLE_SECONDS)) {
            struct still after = still_take(viewer, pane, false);
            if (i && canvas_difference(&after.canvas, &shown_of(chapter, pane)->first) == 0)
                still_free(&after);
            else
                write_compared(&after, message("handout.after-toggle"), &chapter->run->setup,
                               &page->setup, out);
        }
    buf_add(out, "</div>\n");
}

/* A tree holds the moves that were made before, which another question on the same input may ask
 * for. A question about the next child can do without it. In a lesson, earlier pages come earlier
 * in the run, but a round of practice has no such order. */
static bool tree_gives_away(const struct lesson_run *run)
{
    const struct lesson *lesson = run->lesson;
    const struct page *page = lesson_run_page(run);
    if (!page->ask->id || (run->quiz.about != EVENT_ENTER && run->quiz.about != EVENT_CUT) ||
        page->setup.on & setup_family(&page->setup, MEMO))
        return false;
    for (int i = 0; i < (lesson->is_practice ? lesson->page_count : run->page); i++) {
        const struct page *other = &lesson->pages[i];
        if (other != page && other->ask && other->ask->id &&
            setup_equal(&other->setup, &page->setup) &&
            text_equal(other->board->text, page->board->text))
            return true;
    }
    return false;
}

void figures_of_page(struct chapter *chapter, bool beside_text, struct buf *out)
{
    const struct page *page = lesson_run_page(chapter->run);
    const struct pane *list[MAX_PANES];
    int count = viewer_page_panes(chapter->viewer, list);
    if (page->has_rival) {
        write_rivals(chapter, list, out);
    } else if (chapter->run->has_quiz) {
        if (count == 2 && list[1] == &pane_tree && tree_gives_away(chapter->run))
            count = 1;
        /* A question is read apart from the text, so its pictures may repeat earlier ones. */
        struct still_row row = take_row(chapter, list, count);
        write_row(NULL, &row, false, out);
    } else {
        const struct pane *compared =
            page->toggle_count ? pane_to_compare(&page->setup, list, &count) : NULL;
        struct still_row row = take_stretch(chapter, list, count);
        write_row(chapter, &row, beside_text && !compared, out);
        if (compared)
            write_toggles(chapter, compared, out);
    }
}

void figures_forget(struct chapter *chapter)
{
    for (int i = 0; i < PANE_COUNT; i++) {
        canvas_free(&chapter->shown[i].first);
        canvas_free(&chapter->shown[i].last);
    }
}
