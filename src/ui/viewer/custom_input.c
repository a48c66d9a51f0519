#include "ui/viewer/custom_input.h"

#include "base/number.h"
#include "ui/editor/editor.h"
#include "ui/viewer/question.h"

#include <string.h>

int custom_input_instance(const struct viewer *from, const struct board *board)
{
    const struct input *old = &lesson_run_page(from->lesson_run)->board->input;
    return old->count == board->input.count ? (int)(from->lesson_run->instance - old->instances)
                                            : 0;
}

static void copy_panes(struct viewer *viewer, const struct viewer *from)
{
    viewer->pane_count = from->pane_count - from->visiting;
    memcpy(viewer->panes, from->panes, sizeof viewer->panes);
    viewer->shown_rules = from->shown_rules;
    viewer->ghosts = from->ghosts;
}

/* False if the text is not worth keeping. */
static bool keep_text(struct viewer *viewer, const char *text)
{
    if (!*text || !strcmp(text, lesson_run_page(viewer->lesson_run)->board->text))
        return false;
    buf_cut(&viewer->custom_input.kept, 0);
    buf_add(&viewer->custom_input.kept, text);
    viewer->custom_input.kept_for = viewer->lesson_run->setup.problem;
    return true;
}

struct viewer *custom_input_open(struct viewer *from, struct lesson *board)
{
    const struct setup *setup = &from->lesson_run->setup;
    struct page *page = board->pages;
    page->instance = custom_input_instance(from, page->board);
    bool suits = method_suits(setup->method, *page_instance(page));
    page->setup =
        suits ? *setup
              : setup_new(setup->problem, method_usual(setup->problem, *page_instance(page)));
    page->setup.max_memory = setup->max_memory;
    struct viewer *viewer = viewer_open(from->screen.app, board, 0, &(struct error){0});
    viewer->speed = from->speed;
    viewer->custom_input.seed = from->custom_input.seed;
    viewer->custom_input.over_lesson = viewer_is_lesson(from) || from->custom_input.over_lesson;
    if (!viewer_is_lesson(from)) {
        keep_text(viewer, lesson_run_page(from->lesson_run)->board->text);
        screen_close(&from->screen);
    }
    if (suits)
        copy_panes(viewer, from);
    else
        NOTIFY(viewer, "author.unsuited", "old", setup->method->algorithm->id, "new",
               page->setup.method->algorithm->id);
    return viewer;
}

bool custom_input_leave(struct viewer *viewer)
{
    if (!viewer->custom_input.over_lesson)
        return false;
    struct screen *below = viewer->screen.below;
    while (below->closed)
        below = below->below;
    struct viewer *lesson = (struct viewer *)below;
    custom_input_keep(lesson, lesson_run_page(viewer->lesson_run)->board->text);
    lesson->custom_input.seed = viewer->custom_input.seed;
    screen_close(&viewer->screen);
    return true;
}

void custom_input_keep(struct viewer *viewer, const char *text)
{
    if (keep_text(viewer, text))
        NOTIFY(viewer, "author.kept");
}

const char *custom_input_kept(const struct viewer *viewer)
{
    return viewer->custom_input.kept_for == viewer->lesson_run->setup.problem
               ? buf_text(&viewer->custom_input.kept)
               : NULL;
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

static struct editor *fetch(struct viewer *viewer)
{
    struct editor *editor = editor_open(viewer);
    editor->at_once = true;
    return editor;
}

void act_edit(struct viewer *viewer, int unused)
{
    if (custom_input_possible(viewer))
        editor_open(viewer);
}

void act_random(struct viewer *viewer, int unused)
{
    if (custom_input_possible(viewer))
        editor_ask_random(fetch(viewer));
}

void act_open_file(struct viewer *viewer, int unused)
{
    if (custom_input_possible(viewer))
        editor_ask_file(fetch(viewer));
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
        editor_offer(fetch(viewer), text, length);
    }
}
