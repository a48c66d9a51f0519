/* replay.c: the panes that only a trace has: its cuts, its latest events, and its source. */
#include "trace/replay.h"
#include "ui/panes/listing.h"

#include <string.h>

enum { NAME_AT = 3, COLUMN = 8, WIDEST_NAME = 24 };

static bool is_replay(const struct setup *setup)
{
    return replay_trace(setup);
}

static int names_width(const struct problem *problem)
{
    int width = 8;
    for (int rule = 1; rule < problem->rule_end; rule++)
        width = MAX(width, text_width(problem->rules[rule].id));
    return MIN(width, WIDEST_NAME);
}

static struct wants cuts_wants(const struct view *view)
{
    const struct problem *problem = view->setup->problem;
    int width = NAME_AT + names_width(problem) + 2 * COLUMN, rows = MAX(problem->rule_end, 2);
    return (struct wants){.least = {MIN(width, 32), MIN(rows, 5)}, .ideal = {width + 10, rows}};
}

static void cuts_subtitle(const struct view *view, struct buf *out)
{
    const struct timeline *timeline = view->player->timeline;
    if (!view->asking && timeline_complete(timeline))
        SAY(out, replay_trace(view->setup)->cut_short ? "replay.part-run" : "ui.whole-run", "nodes",
            GROUPED(timeline_lead(timeline)->tally.nodes));
}

static void draw_rule(const struct view *view, struct area row, int rule, int end)
{
    const struct timeline *timeline = view->player->timeline;
    const struct tally *all = &timeline_lead(timeline)->tally;
    bool firing = view->scene.event.kind == EVENT_CUT && view->scene.event.rule == rule;
    style_t ink = view_rule_ink(view, rule), style = firing ? INK_CUT | BOLD : INK_PLAIN;
    if (firing)
        draw_fill(row, ON_CUT, ' ');
    draw_right(row, 2, 0, ink | BOLD, NUM(rule));
    int x = draw_right(row, end - COLUMN, 0, style, SHORT_COUNT(view->run->tally.cuts[rule]));
    draw_fitted(row, NAME_AT, 0, x - NAME_AT - 1, style, view->setup->problem->rules[rule].id);
    if (view->asking || !timeline_complete(timeline)) {
        draw_right(row, end, 0, INK_DIM, view->asking ? "?" : "…");
        return;
    }
    draw_right(row, end, 0, INK_DIM, SHORT_COUNT(all->cuts[rule]));
    draw_bar(area_part(row, end + 1, 0, row.width - end - 1, 1), ink,
             (double)all->cuts[rule] / (double)MAX(tally_cuts(all), 1));
}

static void draw_cuts(const struct view *view, struct area area)
{
    const struct problem *problem = view->setup->problem;
    int count = problem->rule_end - 1, room = area.height - 1;
    int end = MIN(area.width, NAME_AT + names_width(problem) + 2 * COLUMN);
    int first = pane_scroll(view, view->scene.event.rule - 1, count, room);
    if (!count) {
        draw_wrapped(area, 0, INK_DIM, message("replay.no-cuts"));
        return;
    }
    draw_right(area, end - COLUMN, 0, INK_DIM, message("replay.so-far"));
    draw_right(area, end, 0, INK_DIM,
               message(replay_trace(view->setup)->cut_short ? "replay.recorded" : "replay.in-all"));
    for (int i = first; i < MIN(count, first + room); i++)
        draw_rule(view, area_row(area, 1 + i - first), i + 1, end);
}

const struct pane pane_cuts = {.id = "cuts",
                               .shows_traces = true,
                               .suits = is_replay,
                               .wants = cuts_wants,
                               .subtitle = cuts_subtitle,
                               .draw = draw_cuts};

static bool is_flat(const struct setup *setup)
{
    return is_replay(setup) && !walks_a_tree(setup);
}

static struct wants events_wants(const struct view *view)
{
    return (struct wants){.least = {44, 8}, .ideal = {70, 24}, .grows = true};
}

static void draw_event(const struct view *view, struct area row, const struct run *run, int margin)
{
    struct record record = replay_record(run);
    struct buf details = {0};
    enum event_kind kind = run->event.kind;
    bool now = run->tally.steps == view->run->tally.steps;
    style_t style = kind == EVENT_CUT ? view_rule_ink(view, run->event.rule)
                    : kind == EVENT_SOLUTION || kind == EVENT_BETTER ? INK_GOOD
                    : now                                            ? INK_NOW
                                                                     : INK_PLAIN;
    if (now)
        draw_fill(row, ON_NOW, ' ');
    draw_text(row, 0, 0, INK_NOW | BOLD, now ? GLYPH_HERE : "");
    draw_right(row, margin, 0, INK_DIM, NUM(run->tally.steps));
    const char *name = message(FORMAT("names.events.%s", trace_event_id(kind)));
    draw_text(row, margin + 1, 0, style,
              kind == EVENT_CUT ? FORMAT("%s %s%d", name, GLYPH_CUT, run->event.rule) : name);
    int x = MAX(draw_text(row, margin + 11, 0, style, record.move), margin + 17) + 1;
    record_details(&record, &details);
    draw_fitted(row, x, 0, row.width - x, INK_DIM, buf_text(&details));
    buf_free(&details);
}

static void draw_events(const struct view *view, struct area area)
{
    uint64_t last = view->run->tally.steps;
    struct run *run = NULL;
    timeline_seek(view->player->timeline, &run, last - MIN(last, (uint64_t)area.height));
    for (int y = 0; run->tally.steps < last && run_step(run); y++)
        draw_event(view, area_row(area, y), run, 1 + MAX(text_width(NUM(last)), 3));
    run_free(run);
}

const struct pane pane_events = {.id = "events",
                                 .shows_traces = true,
                                 .suits = is_flat,
                                 .wants = events_wants,
                                 .draw = draw_events};

static bool has_source(const struct setup *setup)
{
    return is_replay(setup) && replay_trace(setup)->source;
}

static struct wants source_wants(const struct view *view)
{
    return (struct wants){.least = {44, 7}, .ideal = {60, 30}};
}

static void source_subtitle(const struct view *view, struct buf *out)
{
    buf_add(out, replay_trace(view->setup)->source_name);
}

static void draw_source(const struct view *view, struct area area)
{
    struct source_lines listing = listing_read(replay_trace(view->setup)->source, view->arena);
    int here = replay_record(view->run).head.line, margin = listing_margin(&listing),
        first = 1 + pane_scroll(view, here - 1, listing.count, area.height);
    for (int line = first; line <= listing.count && line < first + area.height; line++) {
        struct area row = area_row(area, line - first);
        draw_text(row, margin, 0, listing_draw_number(view, &listing, row, line, line == here),
                  listing.lines[line]);
    }
}

const struct pane pane_source = {.id = "source",
                                 .shows_traces = true,
                                 .suits = has_source,
                                 .wants = source_wants,
                                 .subtitle = source_subtitle,
                                 .draw = draw_source};
