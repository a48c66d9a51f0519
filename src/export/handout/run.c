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

static void write_first(struct chapter *chapter, const char *name, uint64_t events,
                        const struct pane *const *list, int count)
{
    struct target target = {.kind = TO_EVENT, .events = events};
    viewer_go_step(chapter->viewer, 0);
    if (viewer_reach(chapter->viewer, target, SEEK_SECONDS))
        write_step(chapter, name, list, count);
}

static void write_end(struct chapter *chapter, const struct pane **list, int count)
{
    const struct setup *setup = &chapter->run->setup;
    if (!viewer_reach(chapter->viewer, (struct target){.kind = TO_END}, SEEK_SECONDS)) {
        html_element(&chapter->body, "p", "",
                     SAID("handout.no-end", "seconds", REAL(SEEK_SECONDS)));
        return;
    }
    const struct pane *summaries[] = {&pane_silhouette, &pane_prunings, &pane_cuts};
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (!pane_suits(&pane_silhouette, setup))
            list[kept++] = list[i];
    for (int i = 0; i < COUNT(summaries); i++)
        if (pane_suits(summaries[i], setup) && setup_prunings(setup))
            list[kept++] = summaries[i];
    write_step(chapter, "end", list, kept ? kept : count);
}

void chapter_of_run(struct chapter *chapter, bool at_step)
{
    const struct pane *list[2 * MAX_PANES];
    int count = viewer_page_panes(chapter->viewer, list);
    viewer_arrive(chapter->viewer);
    write_problem(chapter);
    if (viewer_gave_up(chapter->viewer))
        return;
    if (at_step) {
        write_step(chapter, "step", list, count);
    } else {
        write_first(chapter, "first-cut", EVENT_BIT(EVENT_CUT), list, count);
        write_first(chapter, "first-solution", EVENT_BIT(EVENT_SOLUTION) | EVENT_BIT(EVENT_BETTER),
                    list, count);
        write_end(chapter, list, count);
    }
    chapter_note_program(chapter, &chapter->run->setup);
    chapter_write_programs(chapter);
}
