/* code.c: the search as contest code, with this step's lines marked.
 *
 * A listing is the problem's or the engine's message "code.<algorithm>". A line may end in
 * " @tag,tag live text". The tags:
 *
 *   choose, recurse, undo  marked on entering or leaving a node, and named in the margin
 *   an event's id          marked at that event
 *   a switch's id          marked when it cuts, and commented out while it is off;
 *                          a mistake's line, or a hidden switch's, is not shown while it is off
 *   +a switch's id         shown or commented out in the same way, but never marked
 *   !a switch's id         shown only while that switch is off
 *   ?a key under "why"     the only marked line when that sentence explains the step
 *   *                      in a listing that problems share: shown only if this one has the switch
 *   key=value              shown only while that parameter or template variable has that value
 *
 * The live text is a template, shown beside the line while it is marked. */
#include "ui/panes/pane.h"

#include <string.h>

enum { MAX_LINES = 64 };

struct line {
    char code[FORMAT_SIZE], live[FORMAT_SIZE];
    const char *role; /* a message key */
    int rule;
    bool hidden, off, marked, exclusive, optional;
};

static const char *listing_of(const struct setup *setup)
{
    return setup_message(setup, FORMAT("code.%s", setup->method->algorithm->id));
}

static bool suits(const struct setup *setup)
{
    return listing_of(setup);
}

static bool apply_role(const struct view *view, const char *tag, struct line *line)
{
    static const struct {
        const char *tag, *key;
        enum event_kind kind;
    } roles[] = {{"choose", "ui.code.choose", EVENT_ENTER},
                 {"recurse", "ui.code.recurse", EVENT_ENTER},
                 {"undo", "ui.code.undo", EVENT_BACK}};
    for (int i = 0; i < COUNT(roles); i++)
        if (!strcmp(tag, roles[i].tag)) {
            line->role = roles[i].key;
            line->marked |= view->scene.event.kind == roles[i].kind && view->scene.event.depth > 0;
            return true;
        }
    return false;
}

static void apply_tag(const struct view *view, const char *tag, struct line *line)
{
    const struct setup *setup = view->setup;
    const struct event *event = &view->scene.event;
    size_t key = strcspn(tag, "=");
    if (tag[key]) {
        struct setup asked = *setup;
        const char *name = FORMAT("%.*s", (int)key, tag), *fact = vars_get(&view->vars, name);
        if (setup_set(&asked, name, tag + key + 1, NOWHERE, &(struct error){0}))
            line->hidden |= !setup_equal(&asked, setup);
        else
            line->hidden |= !fact || strcmp(fact, tag + key + 1) != 0;
    }
    if (*tag == '?')
        line->exclusive |= view->why == setup_message(setup, FORMAT("why.%s", tag + 1));
    line->optional |= *tag == '*';
    if (apply_role(view, tag, line))
        return;
    line->marked |= !strcmp(tag, event_ids[event->kind]);
    for (int rule = 1; rule < setup->problem->rule_end; rule++) {
        if (strcmp(tag + (*tag == '!' || *tag == '+'), setup->problem->rules[rule].id) != 0)
            continue;
        bool on = setup->on & RULE(rule);
        bool listed = view_rule_number(view, rule) && setup_prunings(setup) & RULE(rule);
        line->hidden |= *tag == '!' ? on : !on && !listed;
        if (*tag == '!')
            continue;
        line->rule = line->rule ? line->rule : rule;
        line->off |= !on;
        line->marked |= *tag != '+' && event->kind == EVENT_CUT && event->rule == rule;
    }
}

/* Parses the listing into `*lines`, and returns how many lines are shown. */
static int read_listing(const struct view *view, struct line **lines)
{
    int count = 0;
    bool any_exclusive = false;
    char *rest = arena_text(view->arena, listing_of(view->setup));
    *lines = arena_alloc(view->arena, MAX_LINES, sizeof **lines);
    for (char *text; count < MAX_LINES && (text = text_split(&rest, "\n"));) {
        struct line line = {0};
        char *tags = strstr(text, " @");
        int length = (int)(tags ? (size_t)(tags - text) : strlen(text));
        while (length && text[length - 1] == ' ')
            length--;
        format_into(line.code, "%.*s", length, text);
        if (tags) {
            char *live = tags + 2 + strcspn(tags + 2, " ");
            format_into(line.live, "%s", live + (*live == ' '));
            *live = '\0';
            for (char *more = tags + 2, *tag; (tag = text_split(&more, ","));)
                apply_tag(view, tag, &line);
        }
        if (!line.hidden && (line.rule || !line.optional))
            (*lines)[count++] = line;
        any_exclusive |= line.exclusive;
    }
    for (int i = 0; any_exclusive && i < count; i++)
        (*lines)[i].marked = (*lines)[i].exclusive;
    return count;
}

static struct wants wants(const struct view *view)
{
    struct line *lines;
    int count = read_listing(view, &lines), width = 0, noted = 0;
    for (int i = 0; i < count; i++) {
        int code = text_width(lines[i].code);
        width = MAX(width, code);
        noted = MAX(noted, code + (lines[i].role ? text_width(message(lines[i].role)) + 1 : 0));
    }
    return (struct wants){.least = {MIN(noted + 2, 46), MIN(count, 7)},
                          .ideal = {width + 14, count}};
}

static void draw_line(const struct view *view, const struct line *line, struct area row)
{
    bool marked = line->marked && !line->off, cut = view->scene.event.kind == EVENT_CUT;
    int indent = (int)strspn(line->code, " "), number = view_rule_number(view, line->rule);
    style_t style = line->off ? INK_GHOST
                    : !marked ? INK_PLAIN
                    : cut     ? INK_CUT | BOLD
                              : INK_NOW | BOLD;
    if (marked)
        draw_fill(row, cut ? ON_CUT : ON_NOW, ' ');
    draw_text(row, 0, 0, marked ? style : view_rule_ink(view, line->rule),
              marked   ? GLYPH_HERE
              : number ? NUM(number % 10)
                       : "");
    int x = draw_fitted(row, 2 + indent, 0, row.width - 2 - indent, style,
                        FORMAT("%s%s", line->off ? "// " : "", line->code + indent));
    struct buf note = {0};
    if (line->role)
        buf_printf(&note, "%s ", message(line->role));
    if (marked) {
        size_t role = note.length;
        view_fill(view, line->live, &note);
        buf_cut(&note,
                role && x + 1 + text_width(buf_text(&note)) > row.width ? role : note.length);
    }
    if (x + 1 + text_width(buf_text(&note)) <= row.width + 1)
        draw_text(row, MAX(x + 1, MIN(x + 3, row.width - text_width(buf_text(&note)))), 0,
                  marked ? INK_PLAIN : INK_TITLE, buf_text(&note));
    buf_free(&note);
}

static void draw(const struct view *view, struct area area)
{
    struct line *lines;
    int count = read_listing(view, &lines), focus = 0;
    while (focus < count && !(lines[focus].marked && !lines[focus].off))
        focus++;
    int first = pane_scroll(view, focus < count ? focus : 0, count, area.height);
    for (int i = first; i < count; i++)
        draw_line(view, &lines[i], area_row(area, i - first));
}

const struct pane pane_code = {.id = "code", .suits = suits, .wants = wants, .draw = draw};
