#include "ui/viewer/private.h"

#include "ui/dialogs.h"

#include <string.h>

enum { INDENT = 2 };

void question_start(struct question *question, const struct page *page)
{
    question->state = page->ask ? ASKING : NOT_ASKING;
    question->choice = NO_CHOICE;
    question->looked_back = false;
    buf_cut(&question->typed, 0);
}

void question_release(struct question *question)
{
    buf_free(&question->typed);
    *question = (struct question){0};
}

bool question_open(const struct viewer *viewer)
{
    return viewer->lesson.question.state == ASKING && viewer->lesson_run->has_quiz;
}

bool question_looks_back(const struct viewer *viewer)
{
    return question_open(viewer) &&
           viewer_player(viewer)->now->tally.steps < viewer->lesson_run->quiz.asked_at;
}

bool question_allows(const struct viewer *viewer, const struct target *target)
{
    return question_open(viewer) && !viewer->runs.ghost &&
           (target->kind == TO_STEP ? target->step <= viewer->lesson_run->quiz.asked_at
                                    : target->kind == TO_EVENT && target->backwards);
}

bool question_has_verdict(const struct viewer *viewer)
{
    return viewer->lesson_run->has_quiz && viewer->lesson.question.state > ASKING;
}

static style_t option_style(const struct viewer *viewer, int index, const char **mark)
{
    const struct question *question = &viewer->lesson.question;
    bool chosen = index == question->choice && question->state != REVEALED;
    *mark = " ";
    if (question->state == ASKING)
        return chosen ? INK_NOW | ON_NOW | BOLD : ON_DARK;
    if (viewer->lesson_run->quiz.options[index].right) {
        *mark = GLYPH_SOLUTION;
        return INK_GOOD | ON_GOOD | BOLD;
    }
    *mark = chosen ? GLYPH_CUT : " ";
    return chosen ? INK_CUT | ON_CUT : INK_DIM;
}

/* Returns how many lines the options take. */
static int draw_options(const struct viewer *viewer, struct area area)
{
    const struct quiz *quiz = &viewer->lesson_run->quiz;
    int x = 0, y = 0;
    for (int i = 0; i < quiz->option_count; i++) {
        int key = quiz_key(quiz, i);
        const char *mark, *number = FORMAT("[%c]", key ? key : ' ');
        style_t style = option_style(viewer, i, &mark);
        if (x && x + text_width(quiz->options[i].text) + 6 > area.width) {
            x = 0;
            y++;
        }
        int left = x;
        x = draw_text(area, x, y, INK_TITLE, number);
        x = draw_text(area, x, y, style, " ");
        x = draw_fitted(area, x, y, area.width - x - 1, style, quiz->options[i].text);
        x = draw_text(area, x, y, style, mark) + 2;
        if (key && question_open(viewer))
            zone_add_key(&viewer->screen, area_part(area, left, y, x - 2 - left, 1), key);
    }
    if (!quiz->option_count) {
        x = draw_text(area, 0, 0, INK_DIM, message("ui.your-answer"));
        x = draw_text(area, x, 0, BOLD, buf_text(&viewer->lesson.question.typed));
        draw_text(area, x, 0, viewer->lesson.question.state == ASKING ? REVERSE : 0, " ");
    }
    return y + 1;
}

static void add_verdict(const struct viewer *viewer, struct buf *out)
{
    const struct question *question = &viewer->lesson.question;
    bool answered = question->state == ANSWERED_RIGHT || question->state == ANSWERED_WRONG;
    quiz_verdict(&viewer->lesson_run->quiz, answered ? question->choice : NO_CHOICE,
                 answered ? buf_text(&question->typed) : "", out);
}

bool question_retells_step(const struct viewer *viewer, const struct view *view)
{
    if (viewer->lesson.question.state != ANSWERED_WRONG || !page_text_shows_question(viewer))
        return false;
    struct buf verdict = {0}, sentence = {0};
    add_verdict(viewer, &verdict);
    template_fill(&view->vars, view->why, true, &sentence);
    bool retells = sentence.length && strstr(buf_text(&verdict), buf_text(&sentence));
    buf_free(&verdict);
    buf_free(&sentence);
    return retells;
}

int question_height(const struct viewer *viewer, int width)
{
    if (!viewer->lesson_run->has_quiz)
        return 0;
    return text_wrap(buf_text(&viewer->lesson_run->quiz.prompt), width - INDENT, NULL, 0) +
           draw_options(viewer, (struct area){.width = width - INDENT});
}

int question_verdict_height(const struct viewer *viewer, int width)
{
    struct buf verdict = {0};
    if (viewer->lesson_run->has_quiz)
        add_verdict(viewer, &verdict);
    int lines = text_wrap(buf_text(&verdict), width - INDENT, NULL, 0);
    buf_free(&verdict);
    return lines;
}

static struct area text_from(struct area area, int y)
{
    return area_part(area, INDENT, y, area.width - INDENT, MAX(area.height - y, 0));
}

void question_draw(const struct viewer *viewer, struct area area)
{
    if (!viewer->lesson_run->has_quiz)
        return;
    bool wrong = viewer->lesson.question.state == ANSWERED_WRONG;
    style_t style = question_has_verdict(viewer) ? INK_TITLE : INK_TITLE | BOLD;
    draw_text(area, 0, 0, style, "?");
    int y = draw_wrapped(text_from(area, 0), 0, style, buf_text(&viewer->lesson_run->quiz.prompt));
    y += draw_options(viewer, text_from(area, y));
    if (!question_has_verdict(viewer))
        return;
    struct buf verdict = {0};
    add_verdict(viewer, &verdict);
    style = wrong ? INK_CUT : INK_GOOD;
    draw_text(area, 0, y, style | BOLD, wrong ? GLYPH_CUT : GLYPH_SOLUTION);
    draw_wrapped(text_from(area, y), 0, style, buf_text(&verdict));
    buf_free(&verdict);
}

void question_close(struct viewer *viewer)
{
    if (viewer->lesson.question.state != ASKING)
        return;
    viewer->lesson.question.state = REVEALED;
    record_reveal(viewer);
}

/* Marks the answer. If a wrong choice is a move that the search cut, the viewer goes to that cut,
 * so that the board shows the reason. */
static void submit_answer(struct viewer *viewer)
{
    const struct quiz *quiz = &viewer->lesson_run->quiz;
    int choice = viewer->lesson.question.choice;
    const struct quiz_option *option = choice == NO_CHOICE ? NULL : &quiz->options[choice];
    if (viewer->lesson_run->totals.waiting || (!option && !viewer->lesson.question.typed.length))
        return;
    bool right =
        option ? option->right : quiz_accepts(quiz, buf_text(&viewer->lesson.question.typed));
    record_answer(viewer, right, option);
    if (!right && quiz->rule)
        viewer->lesson.question
            .misses[viewer->lesson_run->setup.problem->rules[quiz->rule].family]++;
    question_close(viewer);
    viewer_go_step(viewer, option && !right && option->step ? option->step : quiz->revealed_at);
    viewer->lesson.question.state = right ? ANSWERED_RIGHT : ANSWERED_WRONG;
}

static bool is_arrow(int key)
{
    return (key >= PRESS_LEFT && key <= PRESS_DOWN) || key == PRESS_SHIFT_LEFT ||
           key == PRESS_SHIFT_RIGHT;
}

/* The arrows move along a line that runs through the earlier steps, the question, and then its
 * options. Up and Down move among the options alone. Returns false if the key should step. */
static bool arrow_key(struct viewer *viewer, int key)
{
    struct question *question = &viewer->lesson.question;
    int count = viewer->lesson_run->quiz.option_count;
    bool back = key == PRESS_LEFT || key == PRESS_SHIFT_LEFT;
    bool picks = key != PRESS_SHIFT_LEFT && key != PRESS_SHIFT_RIGHT && count;
    if (key == PRESS_UP || key == PRESS_DOWN) {
        question->choice =
            !count ? NO_CHOICE : CLAMP(question->choice + (key == PRESS_UP ? -1 : 1), 0, count - 1);
        return count;
    }
    if (question_looks_back(viewer) || (back && (!picks || question->choice == NO_CHOICE))) {
        question->looked_back = true;
        return false;
    }
    if (picks)
        question->choice = MIN(question->choice + (back ? -1 : 1), count - 1);
    return picks || question->looked_back; /* a reader who is returning must not overshoot */
}

bool question_key(struct viewer *viewer, int key)
{
    if (!question_open(viewer))
        return false;
    struct question *question = &viewer->lesson.question;
    int count = viewer->lesson_run->quiz.option_count;
    bool digit = key >= '0' && key <= '9';
    if (key == PRESS_ENTER) {
        submit_answer(viewer);
    } else if (is_arrow(key)) {
        return arrow_key(viewer, key);
    } else if (!count) {
        bool numeric = digit || key == PRESS_BACKSPACE || key == '-' ||
                       (question->typed.length && key < 128 && strchr(".,%", key));
        return numeric && edit_line(&question->typed, key);
    } else if (digit) {
        for (int i = 0; i < count && question_open(viewer); i++)
            if (quiz_key(&viewer->lesson_run->quiz, i) == key) {
                question->choice = i;
                submit_answer(viewer);
            }
    } else {
        return false;
    }
    return true;
}
