/* pairs.c: every pair of a left and a right sum as one square of a grid. The grid is the
 * whole search space, and the squares that were looked at are the work. A long list is sampled. */
#include "engine/mitm/view.h"
#include "ui/panes/pane.h"

enum square { OPEN, MISSES, FITS };

/* The text of a sum, without the tag in its low bits. */
#define UNTAGGED_TEXT(sums, sum) SUM_TEXT(sums, sums_untagged(sums, sum))

/* A row or a column of the picture stands for the list indices from `first` up to `end`. */
struct band {
    size_t first, end;
};

static struct band band_of(int index, int bands, size_t count)
{
    return (struct band){(size_t)index * count / (size_t)bands,
                         (size_t)(index + 1) * count / (size_t)bands};
}

static bool holds(struct band band, size_t place)
{
    return place >= band.first && place < band.end;
}

/* How many right sums keep the total within the limit. The right list must be sorted. */
static size_t count_within_limit(const struct mitm *mitm, size_t left)
{
    return sums_below(mitm->lists[RIGHT], mitm->sums->high - sum_at(mitm->lists[LEFT], left) + 1);
}

static bool is_settled(const struct mitm *mitm, size_t left, size_t right)
{
    const struct pair *pair = &mitm->pair;
    if (mitm->stage != MITM_PAIR)
        return false;
    if (left < pair->next || mitm->run.event.kind == EVENT_DONE)
        return left < pair->next || !mitm->run.outcome.first_only;
    if (mitm->pairing == PAIR_POINTERS)
        return right >= pair->high;
    return left == pair->left && (right >= pair->high || right < pair->low);
}

static enum square square_at(const struct mitm *mitm, size_t left, size_t right)
{
    int64_t total = sum_at(mitm->lists[LEFT], left) + sum_at(mitm->lists[RIGHT], right);
    if (!is_settled(mitm, left, right))
        return OPEN;
    return total > mitm->sums->high || total < mitm->sums->low ? MISSES : FITS;
}

/* Whether the two pointers have passed through these squares. Their path goes down and left. */
static bool was_walked(const struct mitm *mitm, struct band rows, struct band columns)
{
    const struct pair *pair = &mitm->pair;
    size_t reached = pair->left != NO_INDEX ? pair->left + 1 : pair->next + !pair->high;
    reached = mitm->stage == MITM_PAIR ? reached : 0;
    if (rows.first >= reached)
        return false;
    size_t last = MIN(rows.end, reached) - 1;
    size_t from = last == pair->left ? pair->right : MAX(count_within_limit(mitm, last), 1) - 1;
    size_t end = rows.first ? count_within_limit(mitm, rows.first - 1) : mitm->lists[RIGHT].count;
    return columns.first < end && columns.end > from;
}

/* Whether the binary search of one row has probed any of these columns. */
static bool was_probed(const struct mitm *mitm, size_t left, struct band columns)
{
    const struct pair *pair = &mitm->pair;
    if (left >= pair->next && left != pair->left)
        return false;
    size_t low = 0, high = mitm->lists[RIGHT].count, end = count_within_limit(mitm, left);
    while (low < high && (left < pair->next || high - low > pair->high - pair->low)) {
        size_t middle = (low + high) / 2;
        if (holds(columns, middle))
            return true;
        if (middle < end)
            low = middle + 1;
        else
            high = middle;
    }
    return false;
}

static void draw_square(const struct mitm *mitm, struct area area, struct band rows,
                        struct band columns, bool numbered)
{
    static const style_t grounds[] = {[OPEN] = ON_DARK, [FITS] = ON_GOOD};
    static const char *const glyphs[] = {[OPEN] = "", [MISSES] = "·", [FITS] = GLYPH_SOLUTION};
    size_t left = rows.first, right = columns.first;
    enum square square = square_at(mitm, left, right);
    bool now = holds(rows, mitm->pair.left) && holds(columns, mitm->pair.right);
    bool seen = mitm->pairing == PAIR_POINTERS ? was_walked(mitm, rows, columns)
                : mitm->pairing == PAIR_SEARCH ? was_probed(mitm, left, columns)
                                               : square == FITS;
    style_t style = now    ? INK_NOW | ON_NOW | BOLD
                    : seen ? grounds[square] | INK_NOW | BOLD
                           : grounds[square] | (square == FITS ? INK_GOOD : INK_GHOST);
    const char *text = now ? GLYPH_NODE : seen ? GLYPH_LEFT : glyphs[square];
    int64_t total = sum_at(mitm->lists[LEFT], left) + sum_at(mitm->lists[RIGHT], right);
    const char *number = FORMAT(now ? "[%s]" : "%s", UNTAGGED_TEXT(mitm->sums, total));
    draw_fill(area, style, ' ');
    draw_centred(area, area.height / 2, style, numbered && (seen || now) ? number : text);
}

static void draw_heading(const struct mitm *mitm, struct area area, int half, size_t place)
{
    bool now = place == (half == LEFT ? mitm->pair.left : mitm->pair.right);
    style_t ink = now ? INK_NOW | BOLD : half == LEFT ? INK_PATH : INK_OTHER;
    const char *text = UNTAGGED_TEXT(mitm->sums, sum_at(mitm->lists[half], place));
    if (half == LEFT)
        draw_right(area, area.width - 1, area.height / 2, ink, text);
    else
        draw_centred(area, 0, ink, text);
}

/* How wide a square must be to hold any total, in brackets. */
static int numbered_width(const struct sums *sums)
{
    struct sum_range range = sums_range(sums, 0, sums->n);
    return 2 + MAX(text_width(UNTAGGED_TEXT(sums, range.least)),
                   text_width(UNTAGGED_TEXT(sums, range.most)));
}

static void draw_grid(const struct mitm *mitm, struct area area, bool numbered, int width)
{
    size_t left_count = mitm->lists[LEFT].count, right_count = mitm->lists[RIGHT].count;
    int margin = numbered ? width - 1 : 0;
    int rows = (int)MIN(left_count, (size_t)(area.height - numbered));
    int columns = (int)MIN(right_count, (size_t)((area.width - margin) / width));
    int height = (area.height - numbered) / rows >= 2 ? 2 : 1;
    width = MAX(width, MIN((area.width - margin) / columns, 3 * height));
    int x = (area.width - margin - columns * width) / 2 + margin;
    int y = (area.height - numbered - rows * height) / 2 + numbered;
    for (int column = 0; column < columns && numbered; column++)
        draw_heading(mitm, area_part(area, x + column * width, y - 1, width, 1), RIGHT,
                     (size_t)column);
    for (int row = 0; row < rows; row++, y += height) {
        if (numbered)
            draw_heading(mitm, area_part(area, x - margin, y, margin, height), LEFT, (size_t)row);
        for (int column = 0; column < columns; column++)
            draw_square(mitm, area_part(area, x + column * width, y, width, height),
                        band_of(row, rows, left_count), band_of(column, columns, right_count),
                        numbered);
    }
}

static void draw(const struct view *view, struct area area)
{
    const struct mitm *mitm = mitm_of(view->run);
    size_t rows = mitm->lists[LEFT].count, columns = mitm->lists[RIGHT].count;
    if (!rows || !columns || area.height < 2 || area.width < 2) {
        draw_wrapped(area_part(area, 1, area.height / 3, area.width - 2, area.height), 0, INK_DIM,
                     message("mitm.no-pairs"));
        return;
    }
    int width = numbered_width(mitm->sums);
    bool numbered =
        rows < (size_t)area.height && (columns + 1) * (size_t)width <= (size_t)area.width + 1;
    bool legend = !numbered || rows + 1 < (size_t)area.height;
    if (legend)
        draw_centred(area, --area.height, INK_DIM,
                     message(numbered ? "mitm.legend" : "mitm.legend-small"));
    draw_grid(mitm, area, numbered, numbered ? width : 1);
}

/* The lists are empty at step 0, so the pane asks for the most room that they could need. */
static struct wants wants(const struct view *view)
{
    const struct mitm *mitm = mitm_of(view->run);
    double rows = sums_ways(mitm->sums, 0, mitm->bounds[1]);
    double columns = sums_ways(mitm->sums, mitm->bounds[1], mitm->bounds[2]);
    double width = (columns + 1) * numbered_width(mitm->sums);
    int height = rows < 9 ? MAX((int)rows + 1, 7) : 7; /* a small grid keeps its numbers */
    return (struct wants){.least = {30, height},
                          .ideal = {(int)CLAMP(width, 34, 76), (int)MIN(rows + 2, 18)},
                          .grows = true};
}

const struct pane pane_pairs = {.id = "pairs", .suits = mitm_serves, .wants = wants, .draw = draw};
