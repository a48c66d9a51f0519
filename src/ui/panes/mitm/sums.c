/* sums.c: the two halves' lists of sums as they are collected, merged, sorted and paired. */
#include "engine/mitm/view.h"
#include "ui/panes/mitm/strip.h"
#include "ui/panes/pane.h"

enum { COPY_LABEL = 4, PAIR_ROWS = 6 /* rows besides the two strips */, THICK = 3 };

static const style_t inks[] = {INK_PATH, INK_OTHER}, grounds[] = {ON_PATH, ON_OTHER};

struct diagram {
    const struct mitm *mitm;
    struct area area;
    int y;
    int text_width, key_width, thickness;
};

/* Finds the widest sum that any step can show, so that the cells keep their size. */
static void measure_sums(struct diagram *diagram)
{
    const struct mitm *mitm = diagram->mitm;
    for (int half = LEFT; half <= RIGHT; half++) {
        struct sum_range range = sums_range(mitm->sums, mitm->bounds[half], mitm->bounds[half + 1]);
        for (int i = 0; i < 2; i++) {
            int64_t sum = i ? range.most : range.least;
            diagram->text_width = MAX(diagram->text_width, text_width(SUM_TEXT(mitm->sums, sum)));
            diagram->key_width =
                MAX(diagram->key_width, text_width(NUM(sum >> mitm->sums->tag_bits)));
        }
    }
}

static style_t style_now(const struct mitm *mitm)
{
    enum event_kind kind = mitm->run.event.kind;
    if (kind == EVENT_CUT || mitm->step_kind == STEP_TOO_BIG || mitm->step_kind == STEP_PROBE_OVER)
        return INK_CUT | ON_CUT | BOLD;
    if (kind == EVENT_SOLUTION || kind == EVENT_BETTER || kind == EVENT_DONE)
        return INK_GOOD | ON_GOOD | BOLD;
    return INK_NOW | ON_NOW | BOLD;
}

static struct strip next_strip(struct diagram *diagram, int indent, size_t count, size_t focus)
{
    struct area area = area_part(diagram->area, indent, diagram->y, diagram->area.width - indent,
                                 diagram->thickness);
    diagram->y += diagram->thickness;
    return strip_open(area, diagram->text_width, count, focus == NO_INDEX ? 0 : focus);
}

static void caption(struct diagram *diagram, int y, const struct strip *strip, style_t ink,
                    const char *text)
{
    int width = diagram->area.width,
        x = MAX(draw_text(diagram->area, 1, y, ink, text) + 2, width / 2);
    strip_rail(strip, area_part(diagram->area, x, y, width - x - 1, 1), ink);
}

static void caption_list(struct diagram *diagram, int y, const struct strip *strip, int half)
{
    const struct sum_list *list = &diagram->mitm->lists[half];
    caption(diagram, y, strip, inks[half],
            SAID(list->sorted ? "mitm.list-sorted" : "mitm.list", "half",
                 message(half == LEFT ? "mitm.left" : "mitm.right"), "size", GROUPED(list->count)));
}

static void draw_progress(struct area area, int half, double done)
{
    area = area_part(area, 1, 0, area.width - 2, area.height);
    draw_fill(area, INK_GHOST, U'·');
    draw_fill(area_part(area, 0, 0, (int)(area.width * done), area.height), inks[half], U'█');
}

/* Draws a list that is being built. Its newest sum is in view, and marked if this step wrote it. */
static void draw_list(struct diagram *diagram, int half)
{
    const struct mitm *mitm = diagram->mitm;
    const struct sum_list *list = &mitm->lists[half];
    bool active = half == mitm->half, growing = active && mitm->step_kind != STEP_SORTED;
    bool duplicate =
        mitm->run.event.kind == EVENT_CUT && mitm->run.event.rule == mitm->sums->twins_rule;
    int top = diagram->y++;
    if (active && mitm->step_kind == STEP_SORTING) {
        struct strip none = next_strip(diagram, 0, 0, 0);
        caption_list(diagram, top, &none, half);
        draw_progress(none.area, half, (double)mitm->sort_done / (double)mitm->sort_steps);
        return;
    }
    struct strip strip = next_strip(diagram, 0, list->count, growing ? list->count - 1 : 0);
    caption_list(diagram, top, &strip, half);
    for (size_t i = strip.first; i < strip.end; i++) {
        bool last = active && i + 1 == list->count;
        const char *text = SUM_TEXT(mitm->sums, sum_at(*list, i));
        if (last && mitm->run.event.kind == EVENT_COLLECT)
            strip_cell(&strip, i, style_now(mitm), "[]", text);
        else if (last && duplicate)
            strip_cell(&strip, i, INK_CUT | grounds[half] | BOLD, GLYPH_SOURCE, text);
        else
            strip_cell(&strip, i, grounds[half] | (active && !growing ? INK_NOW : 0), "", text);
    }
}

static void draw_copy(struct diagram *diagram, int way)
{
    const struct mitm *mitm = diagram->mitm;
    const struct merge *merge = &mitm->merge;
    enum event_kind kind = mitm->run.event.kind;
    bool tail = mitm->step_kind == STEP_TAIL;
    bool taken = (kind == EVENT_COLLECT || kind == EVENT_CUT) && !tail && way == merge->way;
    struct buf label = {0};
    if (mitm->stage == MITM_MERGE)
        mitm->run.setup->problem->label(&mitm->run.ctx, NULL, pick_of(merge->item, way), &label);
    draw_right(diagram->area, COPY_LABEL, diagram->y + diagram->thickness / 2, INK_TITLE | BOLD,
               buf_text(&label));
    buf_free(&label);
    struct strip strip = next_strip(diagram, COPY_LABEL, merge->old.count, merge->next[way]);
    for (size_t i = strip.first; i < strip.end; i++) {
        const char *text = SUM_TEXT(mitm->sums, sum_at(merge->old, i) + merge->adds[way]);
        if (taken && i + 1 == merge->next[way])
            strip_cell(&strip, i, style_now(mitm), kind == EVENT_CUT ? GLYPH_CUT : "[]", text);
        else if (i < merge->next[way])
            strip_cell(&strip, i, INK_GHOST, "", text);
        else if (tail)
            strip_cell(&strip, i, style_now(mitm), GLYPH_CUT, text);
        else if (i == merge->next[way])
            strip_cell(&strip, i, ON_LIGHT | BOLD, GLYPH_HERE, text);
        else
            strip_cell(&strip, i, ON_DARK, "", text);
    }
}

static int copies_shown(const struct mitm *mitm)
{
    return mitm->stage == MITM_MERGE || mitm->stage == MITM_THIN ? mitm->merge.ways : 0;
}

static void draw_building(struct diagram *diagram)
{
    const struct mitm *mitm = diagram->mitm;
    int copies = copies_shown(mitm), gaps = copies ? copies + 1 : 1;
    int rows = 2 + (copies > 0) + (2 + copies) * diagram->thickness;
    int gap = rows + gaps <= diagram->area.height;
    bool both = rows <= diagram->area.height;
    diagram->y = MAX(0, (diagram->area.height - rows - gap * gaps) / 2);
    for (int half = LEFT; half <= RIGHT; half++) {
        if (half != mitm->half && !both)
            continue;
        if (half == mitm->half && copies) {
            draw_text(diagram->area, 1, diagram->y++, INK_DIM,
                      message(mitm->stage == MITM_MERGE ? "mitm.copies" : "mitm.before"));
            for (int way = 0; way < copies; way++) {
                draw_copy(diagram, way);
                diagram->y += gap;
            }
        }
        draw_list(diagram, half);
        diagram->y += gap;
    }
}

/* Draws the list being scanned: the left one, or the right one while the hash table fills. */
static struct strip draw_upper(struct diagram *diagram, int half, size_t now)
{
    const struct mitm *mitm = diagram->mitm;
    const struct sum_list *list = &mitm->lists[half];
    int top = diagram->y++;
    struct strip strip = next_strip(diagram, 0, list->count, now);
    caption_list(diagram, top, &strip, half);
    for (size_t i = strip.first; i < strip.end; i++) {
        style_t style = now != NO_INDEX && i < now ? INK_GHOST : grounds[half];
        strip_cell(&strip, i, i == now ? INK_NOW | ON_NOW | BOLD : style, i == now ? "[]" : "",
                   SUM_TEXT(mitm->sums, sum_at(*list, i)));
    }
    return strip;
}

/* Draws a bracket under the cells from `from` up to `end`, with a label. */
static void draw_brace(struct area row, const struct strip *strip, size_t from, size_t end,
                       style_t ink, const char *text)
{
    int reach = (strip->pitch - 2) / 2, width = text_width(text);
    int left = MAX(strip_x(strip, from) - reach, 0), right = strip_x(strip, end - 1) + reach;
    draw_across(row, left, right, 0, ink);
    if (from >= strip->first)
        draw_joint(row, left, 0, ink, NORTH);
    if (end <= strip->end)
        draw_joint(row, right, 0, ink, NORTH);
    int x = right - left > width + 3        ? (left + right - width) / 2
            : right + width + 2 < row.width ? right + 1
                                            : left - width - 2;
    draw_text(row, x, 0, ink | BOLD, FORMAT(" %s ", text));
}

static struct strip draw_right_list(struct diagram *diagram)
{
    const struct mitm *mitm = diagram->mitm;
    const struct pair *pair = &mitm->pair;
    const struct sum_list *list = &mitm->lists[RIGHT];
    bool starts_high = mitm->step_kind == STEP_POINTERS, matched = mitm_has_partners(mitm);
    bool probing = mitm->step_kind == STEP_PROBE_FITS || mitm->step_kind == STEP_PROBE_OVER;
    struct strip strip =
        next_strip(diagram, 0, list->count, starts_high ? list->count - 1 : pair->right);
    for (size_t i = strip.first; i < strip.end; i++) {
        const char *text = SUM_TEXT(mitm->sums, sum_at(*list, i));
        if (i == pair->right)
            strip_cell(&strip, i, style_now(mitm), "[]", text);
        else if (matched && i - pair->from < pair->count)
            strip_cell(&strip, i, ON_GOOD, "", text);
        else if (i >= pair->high && pair->left != NO_INDEX)
            strip_cell(&strip, i, INK_GHOST, GLYPH_CUT, text);
        else
            strip_cell(&strip, i, probing && i < pair->low ? INK_GHOST : ON_OTHER, "", text);
    }
    struct area row = area_row(diagram->area, diagram->y++);
    if (matched)
        draw_brace(row, &strip, pair->from, pair->from + pair->count, INK_GOOD,
                   SAID("mitm.partners", "count", GROUPED(pair->count)));
    else if (probing && pair->low < pair->high)
        draw_brace(row, &strip, pair->low, pair->high, INK_OTHER, message("mitm.in-doubt"));
    caption_list(diagram, diagram->y, &strip, RIGHT);
    return strip;
}

static struct strip draw_table(struct diagram *diagram)
{
    const struct mitm *mitm = diagram->mitm;
    const struct sum_table *table = &mitm->table;
    diagram->text_width = MAX(diagram->key_width, text_width(NUM(table->size)) - 2);
    struct strip strip = next_strip(diagram, 0, table->size, mitm->pair.slot);
    struct area row = area_row(diagram->area, diagram->y++);
    for (size_t i = strip.first; table->slots && i < strip.end; i++) {
        size_t count = mitm_slot_count(mitm, i);
        bool now = i == mitm->pair.slot;
        int64_t key = count ? sum_at(mitm->lists[RIGHT], table->slots[i].first) : 0;
        strip_cell(&strip, i,
                   now     ? style_now(mitm)
                   : count ? ON_OTHER
                           : ON_DARK,
                   now ? "[]" : "", count ? NUM(key >> mitm->sums->tag_bits) : "");
        const char *times = count && count != UNCOUNTED_SLOT ? FORMAT("×%s", BRIEF(count)) : "";
        draw_text(row, strip_x(&strip, i) - text_width(times) / 2, 0,
                  now ? INK_PLAIN | BOLD : INK_OTHER, times);
    }
    caption(diagram, diagram->y, &strip, INK_OTHER,
            SAID("mitm.table", "size", GROUPED(table->size)));
    return strip;
}

/* Writes the comparison that this step made, in as much detail as fits. */
static void write_comparison(const struct mitm *mitm, int width, struct buf *out)
{
    const struct sums *sums = mitm->sums;
    const struct pair *pair = &mitm->pair;
    if (mitm->stage == MITM_FILL)
        return;
    int64_t a = sum_at(mitm->lists[LEFT], pair->left), limit = sums_untagged(sums, sums->high);
    if (pair->right == NO_INDEX) {
        if (mitm->pairing == PAIR_HASH)
            SAY(out, "mitm.absent", "need", NUM((limit >> sums->tag_bits) - (a >> sums->tag_bits)));
        return;
    }
    int64_t b = sum_at(mitm->lists[RIGHT], pair->right);
    const char *sign = a + b > sums->high ? ">" : a + b < limit ? "<" : "=";
    buf_printf(out, "%s + %s = %s", SUM_TEXT(sums, a), SUM_TEXT(sums, b), SUM_TEXT(sums, a + b));
    if (text_width(buf_text(out)) + text_width(SUM_TEXT(sums, limit)) + 3 > width) {
        buf_cut(out, 0);
        buf_add(out, SUM_TEXT(sums, a + b));
    }
    if (*sign != '=' || sums->low < limit)
        buf_printf(out, " %s %s", *sign == '=' || (*sign == '<' && a + b >= sums->low) ? "≤" : sign,
                   SUM_TEXT(sums, limit));
}

/* Draws three rows: an arrow to each strip, and between them the comparison. */
static void draw_link(const struct mitm *mitm, struct area area, int upper, int lower)
{
    style_t ink = style_now(mitm) & ~(style_t)GROUND_MASK;
    struct buf test = {0};
    write_comparison(mitm, area.width - 2, &test);
    draw_text(area, upper, 0, INK_NOW | BOLD, mitm->stage == MITM_FILL ? "│" : "▲");
    if (lower >= 0) {
        draw_elbow(area, upper, lower, 1, ink);
        draw_text(area, lower, 2, ink, "▼");
    }
    if (mitm->pairing == PAIR_POINTERS && mitm->step_kind == STEP_TOO_BIG)
        draw_right(area, lower - 1, 2, ink, "←");
    else if (mitm->pair.next > mitm->pair.left && !mitm->pair.unlisted)
        draw_text(area, upper + 2, 0, INK_NOW, "→");
    int width = text_width(buf_text(&test)) + 2, left = lower < 0 ? upper : MIN(upper, lower);
    int right = MAX(upper, lower);
    int x = right - left > width + 1          ? (left + right + 1 - width) / 2
            : right + 1 + width <= area.width ? right + 1
            : left >= width                   ? left - width
                                              : (area.width - width) / 2;
    if (test.length)
        draw_text(area, x, 1, ink, FORMAT(" %s ", buf_text(&test)));
    buf_free(&test);
}

static void draw_pairing(struct diagram *diagram)
{
    const struct mitm *mitm = diagram->mitm;
    int half = mitm->stage == MITM_FILL ? RIGHT : LEFT;
    size_t from = half == LEFT ? mitm->pair.left : mitm->pair.right;
    size_t to = mitm->pairing == PAIR_HASH ? mitm->pair.slot : mitm->pair.right;
    diagram->y = MAX(0, (diagram->area.height - PAIR_ROWS - 2 * diagram->thickness) / 2);
    struct strip upper = draw_upper(diagram, half, from);
    struct area link = area_part(diagram->area, 0, diagram->y, diagram->area.width, 3);
    diagram->y += link.height;
    struct strip lower =
        mitm->pairing == PAIR_HASH ? draw_table(diagram) : draw_right_list(diagram);
    if (from != NO_INDEX)
        draw_link(mitm, link, strip_x(&upper, from), to == NO_INDEX ? -1 : strip_x(&lower, to));
}

static int most_copies(const struct mitm *mitm)
{
    return mitm->build == BUILD_MERGE ? mitm->sums->items[0].options : 1;
}

static int thick_height(const struct mitm *mitm)
{
    return (2 + most_copies(mitm)) * (THICK + 1) + 2;
}

static void draw(const struct view *view, struct area area)
{
    struct mitm shown = *mitm_of(view->run), *mitm = &shown;
    /* At the end, show the answer. */
    if (view->run->outcome.state && view->setup->goal != GOAL_COUNT)
        shown.pair = (struct pair){.left = shown.pair.kept[LEFT],
                                   .right = shown.pair.kept[RIGHT],
                                   .high = shown.lists[RIGHT].count,
                                   .slot = NO_INDEX};
    struct diagram diagram = {.mitm = mitm, .area = area, .thickness = 1};
    measure_sums(&diagram);
    if (area.height >= thick_height(mitm))
        diagram.thickness = THICK;
    if (mitm->stage >= MITM_FILL)
        draw_pairing(&diagram);
    else
        draw_building(&diagram);
}

static struct wants wants(const struct view *view)
{
    const struct mitm *mitm = mitm_of(view->run);
    bool has_tree = walks_a_tree(view->setup) && mitm->pairing != PAIR_HASH;
    return (struct wants){.least = {has_tree ? 34 : 42, PAIR_ROWS + 2 - has_tree},
                          .ideal = {76, PAIR_ROWS + 2 * most_copies(mitm)},
                          .grows = true,
                          .larger = {[1] = {66, thick_height(mitm)}}};
}

const struct pane pane_sums = {.id = "sums", .suits = mitm_serves, .wants = wants, .draw = draw};
