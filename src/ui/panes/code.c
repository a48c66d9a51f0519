/* code.c: an excerpt of the run's C++ program, with this step's lines marked. report/program.h
 * describes the marks. The excerpt has only the rules that are on, and no comments. */
#include "base/bits.h"
#include "report/program.h"
#include "ui/panes/pane.h"

#include <string.h>

enum { MARGIN = 2, WIDEST_LEAST = 46, FEWEST_ROWS = 9, LIVE_WIDTH = 12 };

struct excerpt {
    struct row {
        struct program_line line;
        bool marked;
    } * rows;
    int count;
};

/* Reads a setup's program, or returns it as it was read before. One frame may need those of the
 * page, the main run and a second run. The result is valid until the next call. */
static struct program program_of(const struct setup *setup)
{
    static struct kept {
        struct setup setup;
        enum language language;
        struct program program;
        struct arena arena;
    } kept[4];
    static int oldest;
    for (int i = 0; i < COUNT(kept); i++)
        if (kept[i].language == language_current() && setup_equal(&kept[i].setup, setup))
            return kept[i].program;
    struct kept *place = &kept[oldest];
    oldest = (oldest + 1) % COUNT(kept);
    arena_free(&place->arena);
    *place = (struct kept){.setup = *setup, .language = language_current()};
    place->program = program_read(setup, &place->arena);
    return place->program;
}

/* Tests NAME=VALUE against the step's template variables. An empty condition holds. */
static bool holds(const struct view *view, const char *condition)
{
    int length = (int)strcspn(condition, "=");
    const char *value = vars_get(&view->vars, FORMAT("%.*s", length, condition));
    return !length || (value && !strcmp(value, condition + length + 1));
}

static bool explains_step(const struct view *view, const struct program_line *line)
{
    for (char *rest = arena_text(view->arena, line->why), *key; (key = text_split(&rest, " "));)
        if (view->why && view->why == setup_message(view->setup, FORMAT("why.%s", key)))
            return true;
    return false;
}

static bool runs_at_step(const struct view *view, const struct program_line *line)
{
    const struct event *event = &view->scene.event;
    if (line->marked_if && !holds(view, line->marked_if))
        return false;
    if (event->kind == EVENT_CUT && line->rules & RULE(event->rule))
        return true;
    return line->events >> event->kind & 1 && (!line->role || event->depth > 0);
}

static void mark_rows(const struct view *view, struct excerpt *excerpt)
{
    bool explained = false;
    for (int i = 0; i < excerpt->count; i++)
        explained |= excerpt->rows[i].marked = explains_step(view, &excerpt->rows[i].line);
    for (int i = 0; !explained && i < excerpt->count; i++)
        excerpt->rows[i].marked = runs_at_step(view, &excerpt->rows[i].line);
}

static bool is_blank(const struct excerpt *excerpt, int row)
{
    return row < 0 || row >= excerpt->count || !*excerpt->rows[row].line.text;
}

/* Adds a row that is not marked. It never repeats the row before it. */
static void add_text(struct excerpt *excerpt, const char *text)
{
    if (strcmp(text, excerpt->count ? excerpt->rows[excerpt->count - 1].line.text : "") != 0)
        excerpt->rows[excerpt->count++].line = (struct program_line){text, "", .why = ""};
}

/* A function that is shown only in part keeps its first and last lines, with … for the rest. */
static struct excerpt read_excerpt(const struct view *view)
{
    struct program program = program_of(view->setup);
    struct excerpt excerpt = {
        .rows = arena_alloc(view->arena, 2 * (size_t)program.count, sizeof *excerpt.rows)};
    const char *hidden_head = NULL;
    bool in_part = false;
    for (const struct program_line *line = program.lines; program.count--; line++) {
        bool shown = line->shown_if && holds(view, line->shown_if), inner = *line->text == ' ';
        if (line->is_comment)
            continue;
        if (!inner)
            hidden_head = shown ? NULL : line->text;
        if (shown && hidden_head && !in_part) {
            add_text(&excerpt, hidden_head);
            add_text(&excerpt, "  …");
            in_part = true;
        }
        if (shown && *line->text)
            excerpt.rows[excerpt.count++].line = *line;
        else
            add_text(&excerpt, !in_part ? "" : inner ? "  …" : line->text);
        in_part &= inner;
    }
    excerpt.count -= excerpt.count && is_blank(&excerpt, excerpt.count - 1);
    mark_rows(view, &excerpt);
    return excerpt;
}

/* The rows from `first` to `end` - 1, between two blank rows. It is usually one function. */
struct block {
    int first, end;
};

static struct block block_at(const struct excerpt *excerpt, int row)
{
    struct block block = {row, row + 1};
    while (!is_blank(excerpt, block.first - 1))
        block.first--;
    while (!is_blank(excerpt, block.end))
        block.end++;
    return block;
}

/* The search itself is the block with the most lines that events mark. */
static struct block main_block(const struct excerpt *excerpt)
{
    int best = 0, most = 0;
    for (int i = 0, count = 0; i < excerpt->count; i++) {
        count = is_blank(excerpt, i) ? 0 : count + (excerpt->rows[i].line.events != 0);
        if (count > most) {
            most = count;
            best = i;
        }
    }
    return block_at(excerpt, best);
}

/* This measures the page's own program, so that a toggle does not move the panes. */
static struct wants wants(const struct view *view)
{
    struct view own = *view;
    if (view->context.page_setup && view->context.page_setup->method == view->setup->method)
        own.setup = view->context.page_setup;
    struct excerpt excerpt = read_excerpt(&own);
    struct block block = main_block(&excerpt);
    int width = 0, noted = 0;
    for (int i = 0; i < excerpt.count; i++) {
        const struct program_line *line = &excerpt.rows[i].line;
        int code = text_width(line->text);
        width = MAX(width, code);
        noted =
            MAX(noted, code + (line->role ? text_width(FORMAT(" // %s", message(line->role))) : 0));
    }
    /* The search itself should be seen whole, unless that takes most of a low window. */
    int rows = MIN(block.end - block.first, MAX(view->screen.height * 2 / 3, FEWEST_ROWS));
    return (struct wants){.least = {MIN(MARGIN + noted, WIDEST_LEAST), rows},
                          .ideal = {MARGIN + width + LIVE_WIDTH, excerpt.count}};
}

/* Shows a block from its start, under as many of the helpers above it as fit whole. */
static int first_row_of(const struct excerpt *excerpt, struct block block, int room)
{
    int first = block.first;
    while (first >= 2 && block.end - block_at(excerpt, first - 2).first <= room)
        first = block_at(excerpt, first - 2).first;
    return first;
}

/* The text stands still while the marked lines are in view. Otherwise it moves to their block, and
 * to the end of that block if they are not near its start. */
static int first_row(const struct excerpt *excerpt, int room)
{
    int first = first_row_of(excerpt, main_block(excerpt), room), top = 0;
    while (top < excerpt->count && !excerpt->rows[top].marked)
        top++;
    if (top == excerpt->count)
        return first;
    struct block block = block_at(excerpt, top);
    int bottom = block.end - 1;
    while (!excerpt->rows[bottom].marked)
        bottom--;
    if (top < first || bottom >= first + room)
        first = first_row_of(excerpt, block, room);
    return bottom < first + room ? first : MIN(top, block.end - room);
}

/* Draws the line's role and, while it is marked, its live values: as many of these as fit. */
static void draw_note(const struct view *view, const struct row *row, struct area area, int x)
{
    struct buf note = {0};
    if (row->line.role)
        buf_printf(&note, "// %s", message(row->line.role));
    size_t role = note.length;
    if (row->marked && *row->line.live) {
        buf_add(&note, role ? " " : "");
        view_fill(view, row->line.live, &note);
    }
    if (x + 1 + text_width(buf_text(&note)) > area.width)
        buf_cut(&note, role);
    int last = area.width - text_width(buf_text(&note));
    if (x < last)
        draw_text(area, MIN(x + 2, last), 0, row->marked ? INK_PLAIN : INK_TITLE, buf_text(&note));
    buf_free(&note);
}

static void draw_row(const struct view *view, const struct row *row, struct area area)
{
    bool cut = view->scene.event.kind == EVENT_CUT;
    int rule = row->line.rules ? bits_first(row->line.rules) : NO_RULE;
    int number = rule ? view_rule_number(view, rule) : 0;
    style_t style = !row->marked ? INK_PLAIN : cut ? INK_CUT | BOLD : INK_NOW | BOLD;
    if (row->marked) {
        draw_fill(area, cut ? ON_CUT : ON_NOW, ' ');
        draw_text(area, 0, 0, style, GLYPH_HERE);
    } else if (number) {
        draw_text(area, 0, 0, view_rule_ink(view, rule), NUM(number % 10));
    }
    draw_note(view, row, area,
              draw_fitted(area, MARGIN, 0, area.width - MARGIN, style, row->line.text));
}

static void draw(const struct view *view, struct area area)
{
    struct excerpt excerpt = read_excerpt(view);
    int first = view->focused && view->selected ? MIN(view->selected, excerpt.count) - 1
                                                : first_row(&excerpt, area.height);
    pane_hides(view,
               (struct hidden_lines){.above = first, .below = excerpt.count - first - area.height});
    for (int i = first; i < MIN(excerpt.count, first + area.height); i++)
        draw_row(view, &excerpt.rows[i], area_row(area, i - first));
}

/* The arrows scroll. Once they have, `selected` is the number of the top row, from 1. */
static struct command key(const struct view *view, void *state, int key)
{
    if (key != PRESS_UP && key != PRESS_DOWN)
        return UNUSED_KEY;
    struct excerpt excerpt = read_excerpt(view);
    int top = view->selected ? view->selected : main_block(&excerpt).first + 1;
    return COMMAND(SELECT, .index = CLAMP(top + (key == PRESS_UP ? -1 : 1), 1, excerpt.count));
}

const struct pane pane_code = {
    .id = "code", .suits = program_exists, .wants = wants, .draw = draw, .key = key};
