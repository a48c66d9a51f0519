#include "ui/viewer/private.h"

#include "ui/dialogs.h"
#include "ui/viewer/course_navigation.h"

#include <string.h>

void question_start(struct question *question, const struct page *page)
{
    question->state = page->ask ? ASKING : NOT_ASKING;
    question->choice = 0;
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

/* For a multiple choice with an explanation, the marks on the options already show the answer. */
static void add_verdict(const struct quiz *quiz, int state, struct buf *out)
{
    static const char *const keys[] = {
        [ANSWERED_RIGHT] = "ui.right", [ANSWERED_WRONG] = "ui.wrong", [REVEALED] = "ui.revealed"};
    buf_add(out, message(keys[state]));
    if (!quiz->option_count || !quiz->because.length)
        SAY(out, "ui.the-answer", "answer", buf_text(&quiz->answer));
    buf_add(out, buf_text(&quiz->because));
}

static int text_height(const struct quiz *quiz, int width)
{
    struct buf verdict = {0};
    add_verdict(quiz, ANSWERED_WRONG, &verdict);
    int before = text_wrap(buf_text(&quiz->prompt), width, NULL, 0);
    int after = text_wrap(buf_text(&verdict), width, NULL, 0);
    buf_free(&verdict);
    return MAX(before, after);
}

int question_height(const struct viewer *viewer, int width)
{
    if (!viewer->lesson_run->has_quiz)
        return 0;
    struct area nowhere = {.width = width - 2};
    return text_height(&viewer->lesson_run->quiz, width - 2) + draw_options(viewer, nowhere);
}

void question_draw(const struct viewer *viewer, struct area area)
{
    if (!viewer->lesson_run->has_quiz)
        return;
    const struct quiz *quiz = &viewer->lesson_run->quiz;
    int state = (int)viewer->lesson.question.state, lines = text_height(quiz, area.width - 2);
    style_t style = state == ASKING           ? INK_TITLE | BOLD
                    : state == ANSWERED_WRONG ? INK_CUT
                                              : INK_GOOD;
    struct buf text = {0};
    if (state == ASKING)
        buf_add(&text, buf_text(&quiz->prompt));
    else
        add_verdict(quiz, state, &text);
    draw_text(area, 0, 0, style,
              state == ASKING           ? "?"
              : state == ANSWERED_WRONG ? GLYPH_CUT
                                        : GLYPH_SOLUTION);
    draw_wrapped(area_part(area, 2, 0, area.width - 2, lines), 0, style, buf_text(&text));
    draw_options(viewer, area_part(area, 2, lines, area.width - 2, area.height - lines));
    buf_free(&text);
}

void question_close(struct viewer *viewer)
{
    if (viewer->lesson.question.state != ASKING)
        return;
    viewer->lesson.question.state = REVEALED;
    viewer->lesson.question.given_away[viewer->lesson_run->page] = true;
}

/* Marks the answer. If a wrong choice is a move that the search cut, the viewer goes to that cut,
 * so that the board shows the reason. */
static void submit_answer(struct viewer *viewer)
{
    const struct quiz *quiz = &viewer->lesson_run->quiz;
    const struct quiz_option *option = &quiz->options[viewer->lesson.question.choice];
    if (viewer->lesson_run->totals.waiting ||
        (!quiz->option_count && !viewer->lesson.question.typed.length))
        return;
    bool right = quiz->option_count ? option->right
                                    : quiz_accepts(quiz, buf_text(&viewer->lesson.question.typed));
    course_answer(viewer, right);
    viewer_go_step(viewer, !right && option->step ? option->step : quiz->revealed_at);
    viewer->lesson.question.state = right ? ANSWERED_RIGHT : ANSWERED_WRONG;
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
    } else if (key >= PRESS_LEFT && key <= PRESS_DOWN) {
        key_moves_row(key == PRESS_LEFT || key == PRESS_UP ? PRESS_UP : PRESS_DOWN,
                      &question->choice, count);
    } else {
        return false;
    }
    return true;
}
