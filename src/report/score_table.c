#include "report/score_table.h"

#include "base/messages.h"
#include "engine/explain.h"
#include "report/axes.h"
#include "report/score_summary.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { NODES = 8, RATIO_WIDTH = 8, TIME = 8, MEMORY = 8, ANSWER = 11 };
enum { SHORTEST_BAR = 13, GOOD_BAR = 30 };

uint64_t finished_nodes(struct background_result result)
{
    return result_complete(result) ? result.nodes : UNKNOWN_NODES;
}

const char *result_nodes(char out[static FORMAT_SIZE], struct background_result result,
                         uint64_t other)
{
    bool complete = result_complete(result);
    if (!complete && result.nodes <= other)
        return format_into(out, result.over ? "?" : "…");
    return format_into(out, "%s%s", complete ? "" : ">", SHORT_COUNT(result.nodes));
}

const char *duration(char out[static FORMAT_SIZE], double seconds)
{
    static const struct {
        double length;
        const char *key;
    } units[] = {{31557600, "lab.units.years"}, {86400, "lab.units.days"},
                 {3600, "lab.units.hours"},     {60, "lab.units.minutes"},
                 {1, "lab.units.seconds"},      {0.001, "lab.units.milliseconds"}};
    int i = 0;
    while (i < COUNT(units) - 1 && seconds < units[i].length * (i < 4 ? 2 : 1))
        i++;
    double amount = seconds / units[i].length;
    return format_into(
        out, "%s",
        SAID(units[i].key, "n", amount < 9.95 ? FORMAT("%.1f", MAX(amount, 0.1)) : BRIEF(amount)));
}

void score_answer(const struct solved *solved, struct buf *out)
{
    const struct buf *answer = &solved->answer;
    bool short_enough =
        answer->length <= ANSWER + 2 && strcspn(buf_text(answer), "\n") + 1 >= answer->length;
    if (short_enough || !solved->found || solved->setup.problem->source ||
        (solved->setup.goal == GOAL_FIRST && answer->length > 4 * (size_t)ANSWER))
        explain_answer(buf_text(answer), out);
    else
        buf_add(out, REAL(solved->value));
}

/* Each kind of row about rules is a group. The algorithms and their variants make one group. */
static bool starts_group(const struct scores *scores, int index)
{
    enum score_kind kind = scores->rows[index].kind, before = scores->rows[MAX(index - 1, 0)].kind;
    return index && kind != before && kind > SCORE_NONE && kind <= SCORE_METHOD &&
           before < SCORE_METHOD;
}

static int line_of(const struct scores *scores, int index)
{
    int line = index;
    for (int i = 0; i <= index && i < scores->count; i++)
        line += starts_group(scores, i);
    return line;
}

int score_table_height(const struct scores *scores)
{
    return 2 + line_of(scores, scores->count);
}

/* Where each column ends, and the scale of the bars. */
struct columns {
    int label, nodes, ratio, bar, time, memory;
    uint64_t most; /* the nodes of the largest run that finished; 0 if none did */
    struct axis axis;
};

static bool is_program(const struct score_table *table)
{
    return table->scores->count && table->scores->rows[0].setup.problem->source;
}

static void add_answer(const struct solved *solved, struct buf *out)
{
    buf_add(out, solved_exact(solved) ? "" : "≈");
    score_answer(solved, out);
}

static struct columns columns_of(const struct score_table *table, int width)
{
    struct columns at = {0};
    uint64_t least = UINT64_MAX;
    int answers = text_width(message("lab.answer"));
    struct buf first_answer = {0};
    bool answers_differ = false;
    for (int i = 0; i < table->scores->count; i++) {
        struct background_result result = table->background[i];
        struct buf label = {0}, answer = {0};
        score_name(&table->scores->rows[i], false, &label);
        at.label = MAX(at.label, 2 + text_width(buf_text(&label)));
        if (result_complete(result) &&
            score_worth(table->scores, table->background, i) != WORTH_CHANGES) {
            at.most = MAX(at.most, result.nodes);
            least = MIN(least, result.nodes);
            add_answer(result.solved, &answer);
            answers = CLAMP(text_width(buf_text(&answer)), answers, ANSWER);
            buf_add(&first_answer, first_answer.length ? "" : buf_text(&answer));
            answers_differ |= strcmp(buf_text(&first_answer), buf_text(&answer)) != 0;
        }
        buf_free(&label);
        buf_free(&answer);
    }
    at.axis = axis_of_counts(message("lab.nodes"), (double)MIN(least, at.most), (double)at.most);
    buf_free(&first_answer);
    /* The bars are the picture, so a column that says little makes way for them. */
    bool wide = width >= 72,
         roomy = table->in_full ||
                 width - at.label - NODES - RATIO_WIDTH - TIME - MEMORY - answers >= GOOD_BAR;
    at.memory = wide && (roomy || answers_differ) ? width - answers - 2 : width;
    at.time = at.memory - (wide && table->memory ? MEMORY : 0);
    at.bar = at.time - (wide && (roomy || table->memory) ? TIME : 0);
    if (is_program(table)) /* a time would be the instrumented copy's, and most answers are equal */
        at.bar = at.time = at.memory = width;
    at.label = MIN(at.label, at.bar - NODES - RATIO_WIDTH - SHORTEST_BAR);
    if (is_program(table))
        at.label = MIN(at.label, MAX(width - NODES - RATIO_WIDTH - GOOD_BAR, width / 3));
    at.nodes = at.label + NODES;
    at.ratio = at.nodes + RATIO_WIDTH;
    return at;
}

static struct area bars_of(const struct columns *at, struct area area)
{
    return area_part(area, at->ratio + 1, 0, at->bar - at->ratio - 2, area.height);
}

static void draw_outcome(const struct columns *at, struct area row, const struct solved *solved)
{
    struct buf answer = {0};
    add_answer(solved, &answer);
    double megabytes = (double)solved->peak_bytes / (1 << 20);
    if (at->time > at->bar)
        draw_right(row, at->time, 0, INK_DIM, DURATION(solved->seconds));
    if (at->memory > at->time)
        draw_right(row, at->memory, 0, INK_DIM,
                   megabytes < 1 ? FORMAT("%.0f KB", ceil(megabytes * 1024))
                                 : FORMAT("%.0f MB", megabytes));
    if (row.width > at->memory)
        draw_fitted(row, at->memory + 2, 0, row.width - at->memory - 2, INK_PLAIN,
                    buf_text(&answer));
    buf_free(&answer);
}

/* An unfinished run gets words in place of a bar, since a bar would look like a result. */
static void draw_unfinished(struct area row, struct background_result result, uint64_t most)
{
    const char *key = !result.over                                 ? "lab.counting"
                      : result.solved->status == RUN_CRASHED       ? "lab.program.crashes"
                      : result.solved->status == RUN_OUT_OF_MEMORY ? "lab.no-memory"
                                                                   : "lab.unfinished";
    bool crashed = result.over && result.solved->status == RUN_CRASHED;
    const char *bound = most && result.nodes > most && !crashed
                            ? SAID("lab.already", "nodes", SHORT_COUNT(result.nodes))
                            : "";
    if (text_width(message(key)) + text_width(bound) > row.width)
        bound = "";
    draw_fitted(row, 0, 0, row.width, result.over ? INK_CUT : INK_DIM,
                FORMAT("%s%s", message(key), bound));
}

static void draw_other_answer(struct area row, const struct solved *solved)
{
    struct buf answer = {0};
    score_answer(solved, &answer);
    const char *full = SAID("lab.program.changes-to", "answer", buf_text(&answer));
    draw_fitted(row, 0, 0, row.width, INK_CUT,
                answer.length && text_width(full) <= row.width ? full
                                                               : message("lab.program.changes"));
    buf_free(&answer);
}

/* The colour of the row's rule. It is the one that the rule has in every other pane. */
static style_t ink_of(const struct score *score)
{
    return score->number ? ink_series(score->number - 1) : INK_PATH;
}

/* The bar is grey as far as the reference's would reach. Nodes beyond those are in the row's
 * colour, and nodes that the row saves are shaded in it. */
static void draw_nodes_bar(struct area bar, const struct axis *axis, style_t ink, uint64_t nodes,
                           uint64_t reference)
{
    draw_grid(bar, axis);
    double share = MAX(axis_share(axis, (double)nodes), DBL_MIN),
           reference_share = axis_share(axis, (double)reference);
    draw_fill(area_part(bar, 0, 0, (int)lround(reference_share * bar.width), 1), ink, U'░');
    draw_bar(bar, ink, share);
    draw_bar(bar, INK_DIM, MIN(share, reference_share));
}

static void draw_row(const struct score_table *table, const struct columns *at, struct area row,
                     int index)
{
    const struct score *score = &table->scores->rows[index];
    struct background_result result = table->background[index];
    struct background_result reference =
        table->background[score_reference(table->scores, table->background, index)];
    bool complete = result_complete(result), own = index == table->own,
         compared = complete && (result_complete(reference) || reference.nodes > result.nodes);
    const char *why = score_why_unchanged(table->scores, table->background, index);
    bool changes = score_worth(table->scores, table->background, index) == WORTH_CHANGES;
    compared &= !changes; /* it is another search, so the ratio is no saving */
    compared &= !why || text_width(why) < row.width - at->ratio; /* the reason matters more */
    struct buf label = {0};
    score_name(score, false, &label);
    draw_text(row, 0, 0, INK_NOW, own ? GLYPH_HERE : "");
    draw_fitted(row, 2, 0, at->label - 2, own ? INK_NOW | BOLD : INK_PLAIN, buf_text(&label));
    buf_free(&label);
    draw_right(row, at->nodes, 0, complete ? BOLD : INK_DIM, RESULT_NODES(result, UNKNOWN_NODES));
    /* A search of no nodes has no ratio. A reference that is unfinished gives only a lower bound.
     */
    if (compared && result.nodes && reference.nodes)
        draw_right(row, at->ratio, 0,
                   result.nodes == reference.nodes ? INK_DIM : ink_of(score) | BOLD,
                   FORMAT("%s%s", RATIO(result.nodes, reference.nodes),
                          result_complete(reference) ? "" : "+"));
    draw_flags(area_part(row, 0, 0, compared ? at->ratio : at->nodes, 1),
               index == table->cursor ? REVERSE : 0);
    int words_at = compared ? at->ratio + 1 : at->nodes + 1;
    struct area words = area_part(row, words_at, 0, row.width - words_at, 1);
    if (why) {
        draw_fitted(words, 0, 0, words.width, INK_PLAIN, why);
    } else if (changes) {
        draw_other_answer(words, result.solved);
    } else if (complete) {
        draw_nodes_bar(bars_of(at, row), &at->axis, ink_of(score), result.nodes,
                       compared ? reference.nodes : 0);
        draw_outcome(at, row, result.solved);
    } else if (result.over || result.nodes) {
        draw_unfinished(words, result, at->most);
    }
}

static void draw_headings(const struct columns *at, struct area row)
{
    draw_right(row, at->nodes, 0, INK_DIM, message("ui.nodes"));
    draw_right(row, at->ratio, 0, INK_DIM, message("lab.ratio"));
    struct area bars = bars_of(at, row);
    const char *title = AXIS_TITLE(&at->axis);
    draw_text(bars, 0, 0, INK_DIM,
              text_width(title) <= bars.width ? title : message("lab.log-scale"));
    draw_right(row, at->time, 0, INK_DIM, at->time > at->bar ? message("lab.time") : "");
    draw_right(row, at->memory, 0, INK_DIM, at->memory > at->time ? message("lab.memory") : "");
    draw_text(row, at->memory + 2, 0, INK_DIM, message("lab.answer"));
}

/* Returns the lines that it needs. */
static int draw_conclusion(const struct score_table *table, struct area area)
{
    struct buf text = {0};
    if (table->hidden)
        buf_add(&text, message("ui.hidden"));
    else
        scores_conclude(table->scores, table->background, &text);
    int lines = draw_wrapped(area_part(area, 1, 0, area.width - 2, area.height), 0, INK_PLAIN,
                             buf_text(&text));
    buf_free(&text);
    return lines;
}

int score_conclusion_height(const struct score_table *table, int width)
{
    struct canvas canvas = {0};
    int lines = draw_conclusion(table, canvas_reset(&canvas, width, 1));
    canvas_free(&canvas);
    return lines;
}

struct score_table_fit draw_score_table(const struct score_table *table, struct area area)
{
    static const char *const groups[] = {[SCORE_WITHOUT] = "lab.groups.without",
                                         [SCORE_ONLY] = "lab.groups.only",
                                         [SCORE_ADDED] = "lab.groups.added",
                                         [SCORE_METHOD] = "lab.groups.methods"};
    const struct scores *scores = table->scores;
    struct columns at = columns_of(table, area.width);
    int lines = line_of(scores, scores->count), top = score_conclusion_height(table, area.width);
    top = area.height - top - 2 < MIN(lines, 3) ? 0 : top; /* a tiny pane keeps its rows */
    draw_conclusion(table, area_part(area, 0, 0, area.width, top));
    top += top && top + 2 + lines < area.height;
    int room = MIN(area.height - top - 2, lines);
    int first = scroll_to(line_of(scores, MAX(table->cursor, 0)), lines, room);
    draw_headings(&at, area_row(area, top));
    struct area body = area_part(area, 0, top + 1, area.width, room);
    struct score_table_fit fit = {.lines = top + 2 + room};
    for (int i = 0; i < scores->count; i++) {
        int y = line_of(scores, i) - first;
        if (starts_group(scores, i))
            draw_fitted(
                body, 1, y - 1, area.width - 1, INK_TITLE | BOLD,
                message(is_program(table) ? "lab.program.group" : groups[scores->rows[i].kind]));
        draw_row(table, &at, area_row(body, y), i);
        fit.above += y < 0;
        fit.below += y >= room;
    }
    if (at.most)
        draw_ruler(bars_of(&at, area_row(area, top + 1 + room)), &at.axis);
    return fit;
}
