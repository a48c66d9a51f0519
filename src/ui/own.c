#include "ui/own.h"

#include "base/number.h"
#include "ui/editor.h"
#include "ui/question.h"

#include <string.h>

int own_instance(const struct stage *from, const struct board *board)
{
    const struct input *old = &tour_page(from->tour)->board->input;
    return old->count == board->input.count ? (int)(from->tour->instance - old->instances) : 0;
}

static void copy_panes(struct stage *stage, const struct stage *from)
{
    stage->pane_count = from->pane_count - from->visiting;
    memcpy(stage->panes, from->panes, sizeof stage->panes);
    stage->shown_rules = from->shown_rules;
    stage->ghosts = from->ghosts;
}

/* False if the text is not worth keeping. */
static bool keep_text(struct stage *stage, const char *text)
{
    if (!*text || !strcmp(text, tour_page(stage->tour)->board->text))
        return false;
    buf_cut(&stage->own.kept, 0);
    buf_add(&stage->own.kept, text);
    stage->own.kept_for = stage->tour->setup.problem;
    return true;
}

struct stage *own_open(struct stage *from, struct lesson *board)
{
    const struct setup *setup = &from->tour->setup;
    struct page *page = board->pages;
    page->instance = own_instance(from, page->board);
    bool suits = method_suits(setup->method, *page_instance(page));
    page->setup =
        suits ? *setup
              : setup_new(setup->problem, method_usual(setup->problem, *page_instance(page)));
    page->setup.max_memory = setup->max_memory;
    struct stage *stage = stage_open(from->screen.app, board, 0, &(struct error){0});
    stage->speed = from->speed;
    stage->own.seed = from->own.seed;
    stage->own.over_lesson = stage_is_lesson(from) || from->own.over_lesson;
    if (!stage_is_lesson(from)) {
        keep_text(stage, tour_page(from->tour)->board->text);
        screen_close(&from->screen);
    }
    if (suits)
        copy_panes(stage, from);
    else
        NOTIFY(stage, "author.unsuited", "old", setup->method->algorithm->id, "new",
               page->setup.method->algorithm->id);
    return stage;
}

bool own_leave(struct stage *stage)
{
    if (!stage->own.over_lesson)
        return false;
    struct screen *below = stage->screen.below;
    while (below->closed)
        below = below->below;
    struct stage *lesson = (struct stage *)below;
    own_keep(lesson, tour_page(stage->tour)->board->text);
    lesson->own.seed = stage->own.seed;
    screen_close(&stage->screen);
    return true;
}

void own_keep(struct stage *stage, const char *text)
{
    if (keep_text(stage, text))
        NOTIFY(stage, "author.kept");
}

const char *own_kept(const struct stage *stage)
{
    return stage->own.kept_for == stage->tour->setup.problem ? buf_text(&stage->own.kept) : NULL;
}

bool own_has_board(const struct stage *stage)
{
    return stage->tour->setup.problem->random;
}

bool own_possible(struct stage *stage)
{
    if (own_has_board(stage))
        return true;
    NOTIFY(stage, "author.no-board");
    return false;
}

static struct editor *fetch(struct stage *stage)
{
    struct editor *editor = editor_open(stage);
    editor->at_once = true;
    return editor;
}

void act_edit(struct stage *stage, int unused)
{
    if (own_possible(stage))
        editor_open(stage);
}

void act_random(struct stage *stage, int unused)
{
    if (own_possible(stage))
        editor_ask_random(fetch(stage));
}

void act_open_file(struct stage *stage, int unused)
{
    if (own_possible(stage))
        editor_ask_file(fetch(stage));
}

/* A number pasted while a question waits for one is its answer. Anything else is a board. */
void stage_paste(struct screen *screen, const char *text, size_t length)
{
    struct stage *stage = (struct stage *)screen;
    if (question_open(stage) && !stage->tour->quiz.option_count &&
        number_real(text, &(double){0})) {
        while (*text)
            question_key(stage, *text++);
    } else if (strspn(text, " \t\r\n") < length && own_possible(stage)) {
        editor_offer(fetch(stage), text, length);
    }
}
