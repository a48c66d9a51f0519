/* table.c: the gradebook as text: a mark for each question, and then what to go over. */
#include "cli/homework/print.h"

#include "canvas/style.h"
#include "lesson/games/round_name.h"
#include "report/open_command.h"

#include <stdlib.h>

enum {
    WIDTH = 79,
    NARROW_NAME = 10,
    WIDEST_NAME = 24,
    GAP = 2,
    MOST_REVIEWED = 5,
    MOST_NAMED = 12
};

static void add_padding(struct buf *out, int cells)
{
    buf_printf(out, "%*s", MAX(cells, 0), "");
}

static void add_left(struct buf *out, const char *text, int width)
{
    buf_add(out, text);
    add_padding(out, width - text_width(text));
}

static void add_right(struct buf *out, const char *text, int width)
{
    add_padding(out, width - text_width(text));
    buf_add(out, text);
}

static void end_line(struct buf *out)
{
    while (out->length && out->data[out->length - 1] == ' ')
        buf_cut(out, out->length - 1);
    buf_add(out, "\n");
}

/* The lines after the first are indented as far as `lead` is wide. */
static void add_paragraph(struct buf *out, const char *lead, const char *text)
{
    int indent = text_width(lead), count = text_wrap(text, WIDTH - indent, NULL, 0);
    struct span *lines = xcalloc((size_t)count + 1, sizeof *lines);
    text_wrap(text, WIDTH - indent, lines, count);
    for (int i = 0; i < count; i++) {
        add_left(out, i ? "" : lead, indent);
        buf_add_bytes(out, lines[i].start, lines[i].length);
        end_line(out);
    }
    free(lines);
}

/* Each is one cell wide in any terminal, which a circle or a middle dot is not. */
static const char *mark_of(enum reply_kind kind)
{
    static const char *const marks[REPLY_KINDS] = {".", "?", GLYPH_CUT, GLYPH_SOLUTION};
    const char *mark = marks[kind], *plain = text_stand_in(text_next(&mark));
    return plain ? plain : marks[kind];
}

/* A round has a question on every page, so its marks already show which pages were seen. */
static int seen_width(const struct graded_task *task)
{
    return round_is_name(task->name) ? 0 : 2 * text_width(NUM(task->pages)) + 2;
}

static int column_width(const struct gradebook *book, int index)
{
    const struct graded_task *task = &book->tasks[index];
    return GAP + MAX(seen_width(task) + task->count, text_width(TASK_LETTER(index)));
}

static void add_cell(const struct gradebook *book, int student, int index, struct buf *out)
{
    const struct graded_task *task = &book->tasks[index];
    const struct handed_task *work = gradebook_work(book, student, index);
    struct buf cell = {0};
    add_padding(&cell, GAP);
    if (seen_width(task))
        add_right(&cell, FORMAT("%d/%d ", work ? work->seen : 0, work ? work->pages : task->pages),
                  seen_width(task));
    for (int q = task->first; q < task->first + task->count; q++) {
        const struct reply *reply = gradebook_reply(book, student, q);
        buf_add(&cell, reply ? mark_of(reply->kind) : work ? " " : mark_of(REPLY_NONE));
    }
    add_left(out, buf_text(&cell), column_width(book, index));
    buf_free(&cell);
}

/* One long name must not split a table that would otherwise fit. */
static int names_width(const struct gradebook *book, int totals)
{
    int width = text_width(message("homework.columns.student")), room = WIDTH - totals;
    for (int i = 0; i < book->task_count; i++)
        room -= column_width(book, i);
    room = room < NARROW_NAME ? WIDEST_NAME : MIN(room, WIDEST_NAME);
    for (int i = 0; i < book->student_count; i++)
        if (text_width(book->students[i].label) <= room)
            width = MAX(width, text_width(book->students[i].label));
    return width;
}

/* Writes the columns of as many tasks as fit, from `first`. Returns the next task. */
static int add_block(const struct gradebook *book, int first, struct buf *out)
{
    const char *student = message("homework.columns.student"),
               *answered = message("homework.columns.answered"),
               *right = message("homework.columns.right");
    int digits = text_width(NUM(book->question_count));
    int answered_width = GAP + MAX(text_width(answered), 2 * digits + 1),
        right_width = GAP + text_width(right), totals = answered_width + right_width;
    int names = names_width(book, totals), used = names + (first ? 0 : totals), end = first;
    for (; end < book->task_count; end++) {
        used += column_width(book, end);
        if (used > WIDTH && end > first)
            break;
    }

    buf_add(out, "\n");
    for (int row = -1; row < book->student_count; row++) {
        const struct graded_student *at = &book->students[MAX(row, 0)];
        add_left(out, row < 0 ? student : at->label, names);
        if (row >= 0 && text_width(at->label) > names) { /* a long name gets its own line */
            end_line(out);
            add_padding(out, names);
        }
        if (!first) {
            add_right(out, row < 0 ? answered : FORMAT("%d/%d", at->grade.answered, at->questions),
                      answered_width);
            add_right(out, row < 0 ? right : NUM(at->grade.right), right_width);
        }
        for (int task = first; task < end; task++)
            if (row < 0)
                add_left(out, FORMAT("%*s%s", GAP, "", TASK_LETTER(task)),
                         column_width(book, task));
            else
                add_cell(book, row, task, out);
        end_line(out);
    }
    return end;
}

static void add_key(const struct gradebook *book, struct buf *out)
{
    buf_add(out, "\n");
    for (int i = 0; i < book->task_count; i++)
        add_paragraph(out, FORMAT("%s  ", TASK_LETTER(i)), book->tasks[i].title);
    add_paragraph(out, "",
                  SAID("homework.key", "right", mark_of(REPLY_RIGHT), "wrong", mark_of(REPLY_WRONG),
                       "revealed", mark_of(REPLY_REVEALED), "none", mark_of(REPLY_NONE)));
    if (book->tasks_left_out)
        add_paragraph(out, "", SAID("homework.left-out", "count", NUM(book->tasks_left_out)));
}

/* Adds a sentence that names the students who have not finished, or else those who have, but
 * revealed most of the answers. */
static void add_names(const struct gradebook *book, bool finished, struct buf *out)
{
    struct buf names = {0};
    int count = 0;
    for (int i = 0; i < book->student_count; i++) {
        const struct graded_student *student = &book->students[i];
        if (student->finished == finished &&
            (!finished || student->grade.revealed > student->grade.answered) &&
            count++ < MOST_NAMED)
            buf_printf(&names, "%s%s", count > 1 ? message("homework.comma") : "", student->label);
    }
    if (count > MOST_NAMED)
        SAY(&names, "homework.and-more", "count", NUM(count - MOST_NAMED));
    if (count)
        SAY(out, finished ? "homework.mostly-revealed" : "homework.unfinished", "names",
            buf_text(&names));
    buf_free(&names);
}

static void add_summary(const struct gradebook *book, int skipped, struct buf *out)
{
    struct buf text = {0};
    int finished = 0;
    for (int i = 0; i < book->student_count; i++)
        finished += book->students[i].finished;
    SAY(&text, "homework.summary", "count", NUM(book->student_count), "finished", NUM(finished));
    add_names(book, false, &text);
    add_names(book, true, &text);
    if (skipped)
        SAY(&text, "homework.skipped.count", "count", NUM(skipped));
    buf_add(out, "\n");
    add_paragraph(out, "", buf_text(&text));
    buf_free(&text);
}

/* A name that could not be opened here came from a student's file, so it is offered as a command
 * only if it can be nothing but the name of a lesson's file. */
static void add_command(const struct review *review, const char *indent, struct buf *out)
{
    bool opened = review->state != REVIEW_NO_LESSON;
    if (review->state == REVIEW_REMOVED ||
        (!opened && (!course_is_yaml(review->opens) || strpbrk(review->opens, "\"'!$`%\\‘’“”"))))
        return;
    buf_printf(out, "%ssearchlab", indent);
    if (opened && round_is_name(review->opens))
        buf_printf(out, " %s", review->opens);
    else
        open_command_write_word(review->opens, out);
    buf_printf(out, " --page %d\n", review->page + 1);
}

static void add_review(const struct gradebook *book, int rank, int index,
                       const struct lesson_places *places, struct buf *out)
{
    static const char *const remarks[] = {[REVIEW_REWORDED] = "homework.review.reworded",
                                          [REVIEW_REMOVED] = "homework.review.removed",
                                          [REVIEW_NO_LESSON] = "homework.review.no-lesson"};
    const char *indent = "   ";
    const struct graded_question *question = &book->questions[index];
    struct arena arena = {0};
    struct review review = review_question(book, index, places, &arena);
    struct buf text = {0};
    SAY(&text, "homework.review.place", "task", TASK_LETTER(question->task), "page",
        NUM(review.page + 1), "prompt",
        review.state == REVIEW_FOUND ? review.prompt : message(remarks[review.state]));
    add_paragraph(out, FORMAT("%d. ", rank), buf_text(&text));
    buf_cut(&text, 0);
    SAY(&text, "homework.review.counts", "wrong",
        NUM(question->grade.answered - question->grade.right), "revealed",
        NUM(question->grade.revealed), "right", NUM(question->grade.right));
    if (review.wrong_count)
        SAY(&text, "homework.review.said", "count", NUM(review.wrong_count), "answer",
            review.wrong_answer);
    if (*review.right_answer)
        SAY(&text, "homework.review.answer", "answer", review.right_answer);
    add_paragraph(out, indent, buf_text(&text));
    add_command(&review, indent, out);
    buf_free(&text);
    arena_free(&arena);
}

void homework_write_table(const struct gradebook *book, const struct lesson_places *places,
                          int skipped, struct buf *out)
{
    add_paragraph(out, "", *book->title ? book->title : message("homework.untitled"));
    add_key(book, out);
    for (int next = add_block(book, 0, out); next < book->task_count;)
        next = add_block(book, next, out);
    add_summary(book, skipped, out);

    int worst[MOST_REVIEWED], count = gradebook_most_missed(book, worst, MOST_REVIEWED);
    buf_printf(out, "\n%s\n", message(count ? "homework.review.title" : "homework.review.none"));
    for (int i = 0; i < count; i++)
        add_review(book, i + 1, worst[i], places, out);
}
