/* run.c: a run that has no lesson, as `open` and `replay` give it: its problem, a few of its steps,
 * its result and its program. */
#include "export/handout/chapter.h"

enum { MOST_INPUT_LINES = 30, WIDEST_INPUT = 100 };
#define SEEK_SECONDS 2.0

static bool is_short(const char *text)
{
    for (int lines = 0; *text; text += *text == '\n') {
        size_t length = strcspn(text, "\n");
        if (length > WIDEST_INPUT || ++lines > MOST_INPUT_LINES)
            return false;
        text += length;
    }
    return true;
}

static void write_problem(struct chapter *chapter)
{
    const struct lesson_run *run = chapter->run;
    const struct board *board = lesson_run_page(run)->board;
    const char *statement = setup_message(&run->setup, "statement");
    if (board->trace)
        return;
    struct template_vars vars = vars_at(timeline_origin(run->player->timeline));
    struct buf text = {0};
    if (!run->setup.problem->source && statement && template_fill(&vars, statement, true, &text))
        html_element(&chapter->body, "p", " class=\"say\"", buf_text(&text));
    chapter_write_rules(chapter);
    if (board->text && *board->text && is_short(board->text)) {
        chapter_heading(chapter, "input", message("handout.input"), &chapter->body);
        html_code(&chapter->body, board->text, false);
    }
    buf_free(&text);
    vars_free(&vars);
}

/* `name` is both the section's id and the key of its heading. */
static void write_step(struct chapter *chapter, const char *name, const struct pane *const *list,
                       int count)
{
    struct buf figures = {0};
    figures_of_step(chapter, list, count, &figures);
    if (figures.length)
        chapter_heading(chapter, name,
                        SAID(FORMAT("handout.moments.%s", name), "step",
                             GROUPED(viewer_player(chapter->viewer)->now->tally.steps)),
                        &chapter->body);
    buf_add(&chapter->body, buf_text(&figures));
    buf_free(&figures);
}

/* Writes the first cut and the first solution, in the order that they come. */
static void write_firsts(struct chapter *chapter, const struct pane *const *list, int count)
{
    const uint64_t solutions = EVENT_BIT(EVENT_SOLUTION) | EVENT_BIT(EVENT_BETTER);
    struct target target = {.kind = TO_EVENT, .events = EVENT_BIT(EVENT_CUT) | solutions};
    while (target.events && viewer_reach(chapter->viewer, target, SEEK_SECONDS)) {
        bool cut = viewer_player(chapter->viewer)->now->event.kind == EVENT_CUT;
        target.events &= cut ? solutions : EVENT_BIT(EVENT_CUT);
        write_step(chapter, cut ? "first-cut" : "first-solution", list, count);
    }
}

static void write_end(struct chapter *chapter, const struct pane **list, int count)
{
    const struct setup *setup = &chapter->run->setup;
    if (!viewer_reach(chapter->viewer, (struct target){.kind = TO_END}, SEEK_SECONDS)) {
        html_element(&chapter->body, "p", "",
                     SAID("handout.no-end", "seconds", REAL(SEEK_SECONDS)));
        return;
    }
    /* The silhouette sums a search up better than its last step does. */
    if (pane_suits(&pane_silhouette, setup)) {
        list[0] = &pane_silhouette;
        count = 1;
    }
    if (pane_suits(&pane_prunings, setup) && setup_prunings(setup) &&
        list[count - 1] != &pane_prunings)
        list[count++] = &pane_prunings;
    write_step(chapter, "end", list, count);
}

void chapter_of_run(struct chapter *chapter, bool at_step)
{
    const struct pane *list[MAX_PANES + 1];
    int count = viewer_page_panes(chapter->viewer, list);
    viewer_arrive(chapter->viewer);
    write_problem(chapter);
    if (viewer_gave_up(chapter->viewer))
        return;
    if (at_step) {
        write_step(chapter, "step", list, count);
    } else {
        write_firsts(chapter, list, count);
        write_end(chapter, list, count);
    }
    chapter_note_program(chapter, &chapter->run->setup);
    chapter_write_programs(chapter);
}
