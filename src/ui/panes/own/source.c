/* source.c: a user's program, with the present line lit and each switch beside its condition. The
 * text stands still for as long as the search's own lines fit in the pane. */
#include "ui/panes/listing.h"
#include "ui/panes/own/own.h"

#include <ctype.h>

enum {
    STEPS_EXAMINED = 400,
    WIDEST_LEAST = 40,
    NARROW = 50,
    WIDEST_IDEAL = 84,
    TALLEST_LEAST = 22,
    MOST_BUSY_WITH_HELPER = 16
};

struct range {
    int first, last;
};

struct source {
    const struct view *view;
    const struct own_outline *outline;
    struct source_lines listing;
    struct range functions; /* the lines of the search's functions */
    struct range busy;      /* those among them on which its steps happen, and the lines between */
    int present;            /* 0 for none */
    int tags;               /* the width of the switches' numbers */
    int outdent, squeeze;   /* each indent loses the first, and is then divided by the second */
    int *rows, row_count;   /* the lines that are listed */
};

static bool within(struct range range, int line)
{
    return line >= range.first && line <= range.last;
}

static void include(struct range *range, int line)
{
    *range = (struct range){range->first ? MIN(range->first, line) : line, MAX(range->last, line)};
}

/* The conditions on a line, which are next to each other in the outline. */
static struct range conditions_on(const struct own_outline *outline, int line)
{
    struct range rules = {0, -1};
    for (int i = 0; i < outline->condition_count; i++)
        if (outline->conditions[i].line == line)
            include(&rules, i + 1);
    return rules;
}

static int tag_width(const struct view *view, struct range rules)
{
    return !rules.first ? 0
                        : text_width(NUM(view_rule_number(view, rules.first))) + 1 +
                              (rules.last > rules.first
                                   ? text_width(NUM(view_rule_number(view, rules.last))) + 1
                                   : 0);
}

static int present_line(const struct view *view)
{
    const struct own_recording *census = &own_census(view->run)->recording;
    const struct own_step *step = own_step(view->run);
    if (view->scene.event.kind == EVENT_DONE)
        return census->ending == ENDING_FINISHED ? 0 : census->last_line;
    return step ? step->line : 0;
}

/* Loops may be far apart, as when main() restarts an annealing. Returns the name of the function
 * whose loops take the most turns, or NULL for another kind of search. */
static const char *busiest_function(const struct own_recording *census)
{
    const struct own_outline *outline = census->outline;
    int busiest = 0, most = 0;
    for (int loop = 0; outline->kind == SEARCH_LOOPS && loop < outline->function_count; loop++) {
        int turns = 0;
        for (size_t i = 0; i < MIN(census->step_count, STEPS_EXAMINED); i++)
            turns += census->steps[i].kind == 'e' && census->steps[i].which == loop;
        busiest = turns > most ? loop : busiest;
        most = MAX(most, turns);
    }
    return outline->kind == SEARCH_LOOPS ? outline->functions[busiest].name : NULL;
}

static int indent_of(const char *line)
{
    return (int)strspn(line, " ");
}

/* The line that heads the function of `line`, if that is indented as the search's function is. */
static int head_of(const struct source *source, int line)
{
    const char *const *lines = source->listing.lines;
    int indent = indent_of(lines[source->functions.first]);
    while (line > 1 && (indent_of(lines[line]) > indent || !strchr(lines[line], '(')))
        line--;
    return line;
}

/* The tests of a helper are shown too. They count as busy only if they are near the search. */
static void include_helpers(struct source *source)
{
    for (int i = source->outline->condition_count; source->listing.count && i--;) {
        int line = CLAMP(source->outline->conditions[i].line, 1, source->listing.count);
        struct range busy = source->busy;
        if (!source->outline->conditions[i].asker)
            continue;
        include(&source->functions, head_of(source, line));
        include(&source->functions, line);
        include(&busy, line);
        source->busy = busy.last - busy.first < MOST_BUSY_WITH_HELPER ? busy : source->busy;
    }
}

static struct source source_of(const struct view *view)
{
    const struct own_outline *outline = outline_of(view->setup);
    const struct own_recording *census = &own_census(view->run)->recording;
    struct source source = {
        view, outline, listing_read(own_program_of(view->setup)->build->source.text, view->arena),
        .squeeze = 1};
    int count = source.listing.count;
    const char *holder = busiest_function(census);
    source.present = MIN(present_line(view), count);
    for (int i = 0; i < outline->function_count; i++) {
        if (holder && !text_equal(outline->functions[i].name, holder))
            continue;
        include(&source.functions, CLAMP(outline->functions[i].first_line, 1, count));
        include(&source.functions, CLAMP(outline->functions[i].last_line, 1, count));
    }
    for (int i = 0; i < outline->condition_count; i++) {
        int line = outline->conditions[i].line;
        if (within(source.functions, line))
            include(&source.busy, line);
        source.tags = MAX(source.tags, tag_width(view, conditions_on(outline, line)));
    }
    for (size_t i = 0; i < MIN(census->step_count, STEPS_EXAMINED); i++)
        if (within(source.functions, census->steps[i].line) && census->steps[i].kind != 'b')
            include(&source.busy, census->steps[i].line);
    source.busy = source.busy.first && !holder ? source.busy : source.functions;
    include_helpers(&source);
    return source;
}

/* Where the comment at the end of a line starts, or else the line's length. */
static int comment_at(const struct source *source, const char *line)
{
    bool python = own_program_of(source->view->setup)->build->language == &language_python;
    char quote = 0;
    const char *at = line;
    for (; *at; at++)
        if (quote && *at == '\\' && at[1])
            at++;
        else if (*at == '"' || *at == '\'')
            quote = (char)(!quote ? *at : quote == *at ? 0 : quote);
        else if (!quote && (python ? *at == '#' : *at == '/' && at[1] == '/'))
            break;
    return (int)(at - line);
}

static int shown_indent(const struct source *source, const char *line)
{
    return MAX(indent_of(line) - source->outdent, 0) / source->squeeze;
}

static int margin_of(const struct source *source)
{
    return listing_margin(&source->listing) + source->tags;
}

static int widest_code(const struct source *source, struct range range)
{
    int widest = 0;
    for (int i = MAX(range.first, 1); i <= range.last; i++) {
        const char *line = source->listing.lines[i], *code = line + indent_of(line);
        widest = MAX(widest, shown_indent(source, line) +
                                 text_width(FORMAT("%.*s", comment_at(source, code), code)));
    }
    return margin_of(source) + widest;
}

/* In a narrow pane, the indents shrink before any code is cut off. */
static void fit_width(struct source *source, int width)
{
    int step = 0;
    if (widest_code(source, source->functions) <= width)
        return;
    source->outdent = indent_of(source->listing.lines[source->functions.first]);
    for (int i = source->functions.first; i <= source->functions.last && step <= 0; i++)
        step = indent_of(source->listing.lines[i]) - source->outdent;
    int least_step = width < NARROW ? 1 : 2;
    while (source->squeeze * 2 * least_step <= step && widest_code(source, source->busy) > width)
        source->squeeze *= 2;
}

/* Lists the lines, without those of the search that are made of nothing but these characters.
 * Returns the rows that the range then takes. */
static struct range list_rows(struct source *source, const char *skipped, struct range range)
{
    struct range rows = {0, 0};
    source->rows = arena_alloc(source->view->arena, (size_t)source->listing.count + 1, sizeof(int));
    source->row_count = 0;
    for (int i = 1; i <= source->listing.count; i++) {
        const char *line = source->listing.lines[i];
        rows.first = i == range.first ? source->row_count : rows.first;
        if (!skipped || !within(source->functions, i) || line[strspn(line, skipped)])
            source->rows[source->row_count++] = i;
        rows.last = i == range.last ? source->row_count - 1 : rows.last;
    }
    return rows;
}

static int row_of(const struct source *source, int line)
{
    int row = 0;
    while (row + 1 < source->row_count && source->rows[row + 1] <= line)
        row++;
    return row;
}

/* Blank lines, and then lone braces, give way so that the search can be seen whole. If that is not
 * enough, its busy lines are shown, and if they are too many, a part of them at a time. */
static int first_row(struct source *source, int room)
{
    static const char *const skipped[] = {NULL, " ", " {}"};
    struct range rows;
    for (int i = 0; i < COUNT(skipped); i++) {
        rows = list_rows(source, skipped[i], source->functions);
        int spare = room - (rows.last - rows.first + 1);
        if (spare >= 0)
            return CLAMP(rows.first - spare / 3, 0, source->row_count - room);
    }
    int top = rows.first, end = rows.last + 1;
    rows = list_rows(source, skipped[COUNT(skipped) - 1], source->busy);
    int spare = room - (rows.last - rows.first + 1), stride = MAX(room - 2, 1);
    if (spare >= 0)
        return CLAMP(rows.first - spare * 3 / 4, top, end - room);
    int row = within(source->busy, source->present) ? row_of(source, source->present) : rows.first;
    return MIN(rows.first + (row - rows.first) / stride * stride, rows.last + 1 - room);
}

static bool is_in_name(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

/* Finds a condition in a line, whatever its spaces. It may go on in the next line. */
static struct span find_condition(const char *line, const char *from, const char *text)
{
    for (const char *start = from; *start; start++) {
        const char *at = start, *wanted = text;
        if (*start != *text || (start > line && is_in_name(*start) && is_in_name(start[-1])))
            continue;
        while (*wanted && *at && (*at == *wanted || *at == ' ' || *wanted == ' ')) {
            bool same = *at == *wanted, space = *at == ' ';
            at += same || space;
            wanted += same || !space;
        }
        if (!*at || text_equal(wanted, "…") ||
            (!*wanted && !(is_in_name(at[-1]) && is_in_name(*at))))
            return (struct span){start, (size_t)(at - start)};
    }
    return (struct span){from, 0};
}

static int firing_rule(const struct view *view)
{
    const struct own_step *step = view->scene.from;
    return step && step->kind == 'c' ? step->which + 1 : NO_RULE;
}

static style_t rule_style(const struct view *view, int rule, style_t line)
{
    return rule == firing_rule(view)         ? line | REVERSE
           : !(view->setup->on & RULE(rule)) ? INK_GHOST
           : line & GROUND_MASK              ? line
                                             : view_rule_ink(view, rule) | BOLD;
}

static void draw_tag(const struct source *source, struct area row, struct range rules,
                     style_t style)
{
    const struct view *view = source->view;
    int x = margin_of(source) - 1;
    if (within(rules, firing_rule(view)))
        rules.first = rules.last = firing_rule(view);
    x = draw_right(row, x, 0, rule_style(view, rules.last, style),
                   NUM(view_rule_number(view, rules.last)));
    if (rules.first == rules.last)
        return;
    x = draw_right(row, x, 0, INK_DIM, rules.last == rules.first + 1 ? "," : "-");
    draw_right(row, x, 0, rule_style(view, rules.first, style),
               NUM(view_rule_number(view, rules.first)));
}

static const char *piece(const struct source *source, const char *start, const char *end)
{
    size_t length = (size_t)(end - start);
    return memcpy(arena_alloc(source->view->arena, length + 1, 1), start, length);
}

static void draw_line(const struct source *source, struct area row, int number, bool present)
{
    const struct view *view = source->view;
    const char *line = source->listing.lines[number], *at = line + indent_of(line),
               *comment = at + comment_at(source, at), *from = strpbrk(at, "( ");
    struct range rules = conditions_on(source->outline, number);
    style_t style = listing_draw_number(view, &source->listing, row, number, present);
    if (!present && !within(source->functions, number))
        style = INK_DIM;
    if (rules.first)
        draw_tag(source, row, rules, style);
    row = area_part(row, margin_of(source), 0, row.width - margin_of(source), 1);
    struct span spans[MAX_RULES];
    int x = shown_indent(source, line);
    from = from ? from : at;
    for (int rule = rules.first; rule <= rules.last; rule++) {
        spans[rule] = find_condition(line, from, source->outline->conditions[rule - 1].text);
        from = spans[rule].start + spans[rule].length;
        /* A long line slides to the left, to show the condition that fires. */
        if (rule == firing_rule(view))
            x = MIN(x, MAX(row.width - 1 - text_width(piece(source, at, from)),
                           1 - text_width(piece(source, at, spans[rule].start))));
    }
    bool slid = x < 0;
    struct buf off = {0};
    for (int rule = rules.first; rule <= rules.last; rule++) {
        const char *end = spans[rule].start + spans[rule].length;
        x = draw_text(row, x, 0, style, piece(source, at, spans[rule].start));
        x = draw_text(row, x, 0, rule_style(view, rule, style),
                      piece(source, spans[rule].start, end));
        at = end;
        if (!(view->setup->on & RULE(rule)))
            buf_printf(&off, "%s%d", off.length ? "," : "", view_rule_number(view, rule));
    }
    comment = MAX(comment, at);
    x = draw_text(row, x, 0, style, piece(source, at, comment));
    const char *remark = off.length ? SAID("own.switched-off", "numbers", buf_text(&off)) : "";
    int end = draw_text(row, x, 0, INK_DIM, off.length ? "" : comment);
    if (off.length)
        draw_text(row, MIN(x + 1, row.width - text_width(remark)), 0, INK_WARN | REVERSE, remark);
    else if (end > row.width)
        draw_right(row, row.width, 0, INK_DIM, "…");
    draw_text(row, 0, 0, INK_DIM, slid ? "…" : "");
    buf_free(&off);
}

static void draw(const struct view *view, struct area area)
{
    struct source source = source_of(view);
    if (!source.listing.count)
        return;
    fit_width(&source, area.width);
    int first = first_row(&source, area.height);
    bool scrolled = view->focused && view->selected;
    if (scrolled) {
        list_rows(&source, NULL, source.functions);
        first = CLAMP(view->selected - 1, 0, source.row_count - 1);
    }
    int end = MIN(first + area.height, source.row_count), lit = row_of(&source, source.present);
    /* A present line that is out of view, as in main(), takes the nearest row for the moment. */
    if (source.present && (!scrolled || within((struct range){first, end - 1}, lit))) {
        lit = CLAMP(lit, first, end - 1);
        source.rows[lit] = source.present;
    }
    for (int i = first; i < end; i++)
        draw_line(&source, area_row(area, i - first), source.rows[i],
                  source.rows[i] == source.present);
    if (scrolled)
        pane_hides(view, (struct hidden_lines){.above = first, .below = source.row_count - end});
}

static struct wants wants(const struct view *view)
{
    struct source source = source_of(view);
    struct range whole = list_rows(&source, NULL, source.functions),
                 busy = list_rows(&source, " {}", source.busy);
    int ideal = MIN(widest_code(&source, source.functions) + 1, WIDEST_IDEAL);
    if (source.listing.count)
        fit_width(&source, 0);
    int most_rows = MIN(view->screen.height - FRAME_CELLS, TALLEST_LEAST);
    return (struct wants){.least = {CLAMP(widest_code(&source, source.busy), 24, WIDEST_LEAST),
                                    CLAMP(busy.last - busy.first + 2, 4, most_rows)},
                          .ideal = {MAX(ideal, 24), whole.last - whole.first + 2}};
}

static void subtitle(const struct view *view, struct buf *out)
{
    buf_add(out, view->setup->problem->source);
}

/* The arrows scroll. Once they have, `selected` is the number of the top line. */
static struct command key(const struct view *view, void *state, int key)
{
    if (key != PRESS_UP && key != PRESS_DOWN)
        return UNUSED_KEY;
    struct source source = source_of(view);
    int top = view->selected ? view->selected : source.functions.first;
    return COMMAND(SELECT,
                   .index = CLAMP(top + (key == PRESS_UP ? -1 : 1), 1, source.listing.count));
}

static bool suits(const struct setup *setup)
{
    return own_program_of(setup);
}

const struct pane pane_own_source = {.id = "source",
                                     .other_id = "code",
                                     .suits = suits,
                                     .shows_programs = true,
                                     .wants = wants,
                                     .subtitle = subtitle,
                                     .draw = draw,
                                     .key = key};
