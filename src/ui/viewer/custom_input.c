#include "ui/viewer/custom_input.h"

#include "base/number.h"
#include "ui/editor/editor.h"
#include "ui/viewer/actions.h"

#include <string.h>

static void copy_panes(struct viewer *viewer, const struct viewer *from)
{
    viewer->panes.count = from->panes.count - from->panes.temporary;
    viewer->panes.listed = from->panes.listed;
    viewer->panes.needed = from->panes.needed;
    viewer->panes.silhouette_leads = from->panes.silhouette_leads;
    memcpy(viewer->panes.at, from->panes.at, sizeof viewer->panes.at);
    viewer->runs.listed_rules = from->runs.listed_rules;
    viewer->runs.ghost_labels = from->runs.ghost_labels;
}

/* Saves the text for the editor's undo. Returns false if it is empty or unchanged. */
static bool keep_text(struct viewer *viewer, const char *text)
{
    if (!*text || !strcmp(text, lesson_run_page(viewer->lesson_run)->board->text))
        return false;
    buf_cut(&viewer->lesson.custom_input.kept, 0);
    buf_add(&viewer->lesson.custom_input.kept, text);
    viewer->lesson.custom_input.kept_for = viewer->lesson_run->setup.problem;
    return true;
}

static void keep_and_tell(void *viewer, const char *text)
{
    if (keep_text(viewer, text))
        NOTIFY((struct viewer *)viewer, "author.kept");
}

/* Opens a viewer for the new board. The old viewer is closed, unless it shows a lesson. */
static void run_board(void *data, struct lesson *board, const char *notice)
{
    struct viewer *from = data;
    const struct setup *setup = &from->lesson_run->setup;
    struct page *page = board->pages;
    bool suits = method_suits(setup->method, *page_instance(page));
    page->setup =
        suits ? *setup
              : setup_new(setup->problem, method_usual(setup->problem, *page_instance(page)));
    page->setup.max_memory = setup->max_memory;
    struct viewer *viewer = viewer_open(from->screen.app, board, 0, &(struct error){0});
    viewer->playback.speed = from->playback.speed;
    viewer->lesson.custom_input.seed = from->lesson.custom_input.seed;
    viewer->lesson.custom_input.over_lesson =
        viewer_is_lesson(from) || from->lesson.custom_input.over_lesson;
    if (!viewer_is_lesson(from)) {
        keep_text(viewer, lesson_run_page(from->lesson_run)->board->text);
        screen_close(&from->screen);
    }
    if (suits)
        copy_panes(viewer, from);
    else
        NOTIFY(viewer, "author.unsuited", "old", setup_algorithm_name(setup), "new",
               setup_algorithm_name(&page->setup));
    if (!viewer->notice.length)
        buf_add(&viewer->notice, notice);
}

bool custom_input_leave(struct viewer *viewer)
{
    if (!viewer->lesson.custom_input.over_lesson)
        return false;
    struct screen *below = viewer->screen.below;
    while (below->closed)
        below = below->below;
    struct viewer *lesson = (struct viewer *)below;
    keep_and_tell(lesson, lesson_run_page(viewer->lesson_run)->board->text);
    lesson->lesson.custom_input.seed = viewer->lesson.custom_input.seed;
    screen_close(&viewer->screen);
    return true;
}

bool custom_input_has_board(const struct viewer *viewer)
{
    return viewer->lesson_run->setup.problem->random;
}

bool custom_input_possible(struct viewer *viewer)
{
    if (custom_input_has_board(viewer))
        return true;
    NOTIFY(viewer, "author.no-board");
    return false;
}

static struct editor *open_editor(struct viewer *viewer)
{
    const struct lesson_run *lesson_run = viewer->lesson_run;
    const struct board *board = lesson_run_page(lesson_run)->board;
    struct custom_input *own = &viewer->lesson.custom_input;
    viewer->playback.playing = false;
    return editor_open(viewer->screen.app,
                       (struct editor_host){&lesson_run->setup, board, lesson_run_case(lesson_run),
                                            &own->seed, viewer, run_board, keep_and_tell},
                       own->kept_for == lesson_run->setup.problem ? buf_text(&own->kept) : NULL);
}

/* Opens an editor that runs the board it is offered, and stays open only if that has an error. */
static struct editor *open_quick_editor(struct viewer *viewer)
{
    struct editor *editor = open_editor(viewer);
    editor->runs_at_once = true;
    return editor;
}

void act_edit(struct viewer *viewer, int unused)
{
    if (custom_input_possible(viewer))
        open_editor(viewer);
}

void act_random(struct viewer *viewer, int unused)
{
    if (custom_input_possible(viewer))
        editor_ask_random(open_quick_editor(viewer));
}

void act_open_file(struct viewer *viewer, int unused)
{
    if (custom_input_possible(viewer))
        editor_ask_file(open_quick_editor(viewer));
}

bool viewer_take_file(struct screen *screen, const char *path, struct error *err)
{
    struct viewer *viewer = (struct viewer *)screen;
    if (!custom_input_has_board(viewer))
        return FAIL(err, NOWHERE, "author.no-board");
    struct screen *editor = &open_quick_editor(viewer)->screen;
    bool ok = editor->kind->take_file(editor, path, err);
    if (!ok)
        screen_close(editor);
    return ok;
}

/* A number pasted while a question waits for one is its answer. Anything else is a board. */
void viewer_paste(struct screen *screen, const char *text, size_t length)
{
    struct viewer *viewer = (struct viewer *)screen;
    if (question_open(viewer) && !viewer->lesson_run->quiz.option_count &&
        number_real(text, &(double){0})) {
        while (*text)
            question_key(viewer, *text++);
    } else if (strspn(text, " \t\r\n") < length && custom_input_possible(viewer)) {
        editor_offer(open_quick_editor(viewer), text, length);
    }
}
