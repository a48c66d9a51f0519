/* banner.c: what the last change of setup or of program did, and the warning while a mistake is on.
 */
#include "engine/explain.h"
#include "own/job.h"
#include "report/score_summary.h"
#include "report/score_table.h"
#include "ui/viewer/private.h"

#include <string.h>

/* Where several answers are equally right, only their value has to agree. */
static bool same_answer(struct background_result a, struct background_result b)
{
    if (a.solved->setup.problem->source)
        return own_same_output(&a.solved->answer, &b.solved->answer);
    bool mistaken = !solved_exact(a.solved) || !solved_exact(b.solved);
    return !strcmp(buf_text(&a.solved->answer), buf_text(&b.solved->answer)) ||
           (!mistaken && a.solved->found == b.solved->found && a.solved->value == b.solved->value);
}

static void add_ratio(struct background_result before, struct background_result after,
                      struct buf *out)
{
    if (result_complete(before) && result_complete(after) && before.nodes != after.nodes &&
        before.nodes && after.nodes)
        buf_printf(out, " (%s)", RATIO(after.nodes, before.nodes));
}

static struct background_result what_if(const struct view *view, const struct setup *setup)
{
    return view_result(view, BACKGROUND_WHAT_IF, setup);
}

static void draw_change(const struct view *view, const struct setup *old, bool has_tree,
                        struct area row)
{
    struct background_result before = what_if(view, old),
                             after = what_if(view, view->context.setup);
    struct buf text = {0}, change = {0};
    bool neither = before.over && after.over && !result_complete(before) && !result_complete(after);
    SAY(&text, neither ? "lab.no-result" : "lab.result", "before",
        RESULT_NODES(before, finished_nodes(after)), "after",
        RESULT_NODES(after, finished_nodes(before)));
    add_ratio(before, after, &text);
    if (result_complete(before) && result_complete(after))
        buf_add(&text,
                message(same_answer(before, after) ? "lab.same-answer" : "lab.other-answer"));
    else if (after.over && after.solved->status == RUN_CRASHED)
        buf_add(&text, message("own.now-crashes"));
    describe_difference(old, view->context.setup, &change);
    const char *legend = view->context.before && has_tree ? message("lab.legend") : "";
    int room = row.width - text_width(buf_text(&text));
    int x = draw_text(row, draw_fitted(row, 0, 0, room, INK_OTHER, buf_text(&change)), 0,
                      INK_OTHER | BOLD, buf_text(&text));
    if (x + 2 + text_width(legend) <= row.width)
        draw_right(row, row.width, 0, INK_DIM, legend);
    buf_free(&text);
    buf_free(&change);
}

/* Appends the result's answer, or with `by_nodes`, its node count. */
static void add_outcome(struct background_result result, bool by_nodes, struct buf *out)
{
    const struct solved *solved = result.solved;
    if (!result.over)
        buf_add(out, "…");
    else if (!result_complete(result))
        buf_add(out, message("lab.unfinished"));
    else if (by_nodes)
        SAY(out, "lab.node-count", "nodes", SHORT_COUNT(result.nodes));
    else
        score_answer(solved, out);
}

static bool is_whole_answer(struct background_result result, const struct buf *text)
{
    struct buf whole = {0};
    explain_answer(buf_text(&result.solved->answer), &whole);
    bool same = !strcmp(buf_text(&whole), buf_text(text));
    buf_free(&whole);
    return same;
}

/* Writes the result of the correct search, and then the result with the mistake. */
static void write_results(const struct view *view, struct buf results[static 2])
{
    struct setup corrected = setup_corrected(view->context.setup);
    struct background_result wrong = what_if(view, view->context.setup),
                             right = what_if(view, &corrected);
    bool harmless = result_complete(right) && result_complete(wrong) && same_answer(right, wrong);
    bool hidden = view->asking;
    struct buf texts[2] = {0};
    add_outcome(right, harmless, &texts[0]);
    add_outcome(wrong, harmless, &texts[1]);
    /* Show both answers whole if their values agree, or if only one was shortened to its value. */
    if (!harmless && result_complete(right) && result_complete(wrong) &&
        (!strcmp(buf_text(&texts[0]), buf_text(&texts[1])) ||
         (right.solved->found && wrong.solved->found &&
          is_whole_answer(right, &texts[0]) != is_whole_answer(wrong, &texts[1]))))
        for (int i = 0; i < 2; i++) {
            buf_cut(&texts[i], 0);
            explain_answer(buf_text(&(i ? wrong : right).solved->answer), &texts[i]);
        }
    SAY(&results[0], "lab.right-result", "result", buf_text(&texts[0]));
    SAY(&results[1], harmless && !hidden ? "lab.wasteful-result" : "lab.wrong-result", "result",
        hidden ? "?" : buf_text(&texts[1]));
    buf_free(&texts[0]);
    buf_free(&texts[1]);
}

static void draw_warning(const struct view *view, struct area row)
{
    struct buf results[2] = {0};
    write_results(view, results);
    int x = draw_text(row, 0, 0, INK_WARN | BOLD | REVERSE, message("lab.mistake-on"));
    int end = draw_right(row, row.width, 0, INK_DIM, message("lab.where-lost")),
        each = (end - x) / 2 - 2;
    x = draw_fitted(row, x + 1, 0, each, INK_GOOD, buf_text(&results[0]));
    draw_fitted(row, x + 2, 0, end - x - 3, INK_CUT | BOLD, buf_text(&results[1]));
    buf_free(&results[0]);
    buf_free(&results[1]);
}

static bool has_mistake(const struct setup *setup)
{
    return setup->on & setup_family(setup, MISTAKE);
}

void banner_write_warning(const struct view *view, struct buf *out)
{
    struct buf results[2] = {0};
    if (!has_mistake(view->context.setup))
        return;
    write_results(view, results);
    SAY(out, "handout.mistake", "right", buf_text(&results[0]), "wrong", buf_text(&results[1]));
    buf_free(&results[0]);
    buf_free(&results[1]);
}

/* The message that follows the two counts of a program that has been run again. */
static const char *rerun_verdict(const struct solved *before, const struct solved *after)
{
    if (after->status != RUN_COMPLETE)
        return after->status == RUN_CRASHED ? "crashes" : "stopped";
    if (before->status != RUN_COMPLETE)
        return "finishes";
    return own_same_output(&before->answer, &after->answer) ? "same" : "changed";
}

/* The count of a run that was stopped is only a lower bound. */
static const char *nodes_of(const struct solved *solved, char out[static FORMAT_SIZE])
{
    bool ended = solved->status == RUN_COMPLETE || solved->status == RUN_CRASHED;
    return format_into(out, "%s%s", ended ? "" : ">", GROUPED(solved->tally.nodes));
}

static void draw_rerun(const struct view *view, const struct solved *before, struct area row)
{
    struct background_result after = what_if(view, view->context.setup);
    struct buf text = {0};
    SAY(&text, "programs.rerun.nodes", "before", nodes_of(before, (char[FORMAT_SIZE]){0}), "after",
        after.over ? nodes_of(after.solved, (char[FORMAT_SIZE]){0}) : "…");
    if (before->status == RUN_COMPLETE && before->tally.nodes && after.nodes)
        add_ratio((struct background_result){true, before, before->tally.nodes}, after, &text);
    const char *verdict = after.over ? rerun_verdict(before, after.solved) : NULL;
    int x = draw_text(row, 0, 0, INK_OTHER | BOLD, buf_text(&text));
    if (verdict)
        draw_text(row, x, 0, (text_equal(verdict, "same") ? INK_OTHER : INK_WARN) | BOLD,
                  message(FORMAT("programs.rerun.%s", verdict)));
    buf_free(&text);
}

static bool shows_rerun(const struct viewer *viewer)
{
    return setup_equal(&viewer->lesson.reload.rerun.setup, &viewer->lesson_run->setup) &&
           !question_open(viewer);
}

bool banner_shows(const struct viewer *viewer)
{
    return reload_compiling(viewer) || shows_rerun(viewer) ||
           has_mistake(&viewer->lesson_run->setup) || (viewer->runs.before && !viewer->runs.second);
}

void draw_banner(const struct viewer *viewer, const struct view *view, struct area row)
{
    if (reload_compiling(viewer))
        draw_fitted(row, 0, 0, row.width, INK_WARN | BOLD,
                    SAID("own.compiling", "name", EXCERPT(reload_compiling(viewer))));
    else if (shows_rerun(viewer))
        draw_rerun(view, &viewer->lesson.reload.rerun.before, row);
    else if (has_mistake(view->context.setup))
        draw_warning(view, row);
    else if (banner_shows(viewer))
        draw_change(view, viewer->runs.before->now->setup,
                    pane_set_shows(&viewer->panes, &pane_tree) ||
                        pane_set_shows(&viewer->panes, &pane_outline),
                    row);
}
