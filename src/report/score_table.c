#include "report/score_table.h"

#include "base/messages.h"
#include "engine/explain.h"

#include <math.h>
#include <string.h>

enum { NODES = 8, TIME = 9, MEMORY = 9, ANSWER = 11, SHORTEST_BAR = 6 };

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
    if (short_enough || !solved->found ||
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

int score_table_height(const struct score_table *table)
{
    return 1 + line_of(table->scores, table->scores->count);
}

/* A variant is listed under its algorithm, so its label leaves out the algorithm's name. */
static void add_label(const struct score *score, struct buf *out)
{
    struct buf label = {0};
    score_label(score, &label);
    const char *text = buf_text(&label);
    buf_printf(out, score->kind == SCORE_CHOICE ? " %s" : "%s",
               text + (score->kind == SCORE_CHOICE ? strcspn(text, " ") : 0));
    buf_free(&label);
}

/* Where each column ends. */
struct columns {
    int label, nodes, bar, time, memory;
    uint64_t most; /* the nodes of the largest run that finished; 0 if none did */
};

static struct columns columns_of(const struct score_table *table, int width)
{
    struct columns at = {0};
    for (int i = 0; i < table->scores->count; i++) {
        struct buf label = {0};
        add_label(&table->scores->rows[i], &label);
        at.label = MAX(at.label, 2 + text_width(buf_text(&label)));
        at.most =
            MAX(at.most, result_complete(table->background[i]) ? table->background[i].nodes : 0);
        buf_free(&label);
    }
    bool wide = width >= 64;
    at.memory = wide ? width - ANSWER - 2 : width;
    at.time = at.memory - (table->memory && wide ? MEMORY : 0);
    at.bar = at.time - (wide ? TIME : 0);
    at.label = MIN(at.label, at.bar - NODES - SHORTEST_BAR);
    at.nodes = at.label + NODES;
    return at;
}

static void draw_outcome(const struct score_table *table, const struct columns *at, struct area row,
                         const struct solved *solved)
{
    struct buf answer = {0};
    buf_add(&answer, solved_exact(solved) ? "" : "≈");
    score_answer(solved, &answer);
    double megabytes = (double)solved->peak_bytes / (1 << 20);
    draw_right(row, at->time, 0, INK_DIM, DURATION(solved->seconds));
    if (table->memory)
        draw_right(row, at->memory, 0, INK_DIM,
                   megabytes < 1 ? FORMAT("%.0f KB", ceil(megabytes * 1024))
                                 : FORMAT("%.0f MB", megabytes));
    draw_fitted(row, at->memory + 2, 0, ANSWER, INK_PLAIN, buf_text(&answer));
    buf_free(&answer);
}

/* An unfinished run gets words in place of a bar, since a bar would look like a result. */
static void draw_unfinished(struct area row, struct background_result result, uint64_t most)
{
    const char *key = !result.over                                 ? "lab.counting"
                      : result.solved->status == RUN_OUT_OF_MEMORY ? "lab.no-memory"
                                                                   : "lab.unfinished";
    const char *bound =
        most && result.nodes > most ? SAID("lab.already", "nodes", SHORT_COUNT(result.nodes)) : "";
    if (text_width(message(key)) + text_width(bound) > row.width)
        bound = "";
    draw_fitted(row, 0, 0, row.width, result.over ? INK_CUT : INK_DIM,
                FORMAT("%s%s", message(key), bound));
}

static void draw_row(const struct score_table *table, const struct columns *at, struct area row,
                     int index)
{
    const struct score *score = &table->scores->rows[index];
    struct background_result result = table->background[index];
    bool complete = result_complete(result), own = index == table->own;
    struct buf label = {0};
    add_label(score, &label);
    draw_text(row, 0, 0, INK_NOW, own ? GLYPH_HERE : "");
    draw_fitted(row, 2, 0, at->label - 2,
                own                           ? INK_NOW | BOLD
                : score->kind == SCORE_CHOICE ? INK_DIM
                                              : INK_PLAIN,
                buf_text(&label));
    draw_right(row, at->nodes, 0, complete ? BOLD : INK_DIM, RESULT_NODES(result, UNKNOWN_NODES));
    if (complete)
        draw_bar(area_part(row, at->nodes + 1, 0, at->bar - at->nodes - 2, 1),
                 own ? INK_NOW : INK_PATH,
                 log((double)result.nodes + 1) / log((double)MAX(at->most, 10) + 1));
    else if (result.over || result.nodes)
        draw_unfinished(area_part(row, at->nodes + 1, 0, row.width - at->nodes - 1, 1), result,
                        at->most);
    if (complete && at->time > at->bar)
        draw_outcome(table, at, row, result.solved);
    draw_flags(area_part(row, 0, 0, at->nodes, 1), index == table->cursor ? REVERSE : 0);
    buf_free(&label);
}

void draw_score_table(const struct score_table *table, struct area area)
{
    const struct scores *scores = table->scores;
    struct columns at = columns_of(table, area.width);
    int lines = score_table_height(table) - 1, room = area.height - 1;
    int first = scroll_to(line_of(scores, MAX(table->cursor, 0)), lines, room);
    draw_right(area, at.nodes, 0, INK_DIM, message("ui.nodes"));
    draw_fitted(area, at.nodes + 1, 0, at.bar - at.nodes - 1, INK_DIM, message("lab.log-scale"));
    if (at.time > at.bar) {
        draw_right(area, at.time, 0, INK_DIM, message("lab.time"));
        draw_right(area, at.memory, 0, INK_DIM, table->memory ? message("lab.memory") : "");
        draw_text(area, at.memory + 2, 0, INK_DIM, message("lab.answer"));
    }
    if (lines > room)
        draw_text(area, 2, 0, INK_DIM, first + room < lines ? message("lab.more-below") : "");
    for (int i = 0; i < scores->count; i++)
        if (line_of(scores, i) >= first)
            draw_row(table, &at, area_row(area, 1 + line_of(scores, i) - first), i);
}
