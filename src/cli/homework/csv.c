/* csv.c: the gradebook for a spreadsheet. No cell is like 3/4, which would be read as a date. */
#include "cli/homework/print.h"

#include "platform/calendar.h"

/* Whether a spreadsheet would take a cell that starts with this text for a formula. */
static bool starts_formula(const char *text)
{
    uint32_t c;
    while ((c = text_fold(text_next(&text))) == ' ' || c == '"')
        continue;
    return c == '=' || c == '+' || c == '-' || c == '@';
}

/* Whether it would turn the text into a number or a date that reads differently, as 007 or 3-12. */
static bool would_be_changed(const char *text)
{
    enum { SAFE_DIGITS = 11 };
    size_t length = strlen(text);
    bool whole = strspn(text, "0123456789") == length && *text != '0' && length <= SAFE_DIGITS;
    return !whole && strpbrk(text, "0123456789") && strspn(text, "0123456789 .,:/-+%eE") == length;
}

/* An apostrophe makes a cell text. Where the list separator is a semicolon, a cell may start after
 * one of those too. */
static void add_text(struct buf *out, const char *text)
{
    buf_add(out, starts_formula(text) || would_be_changed(text) ? "\"'" : "\"");
    for (; *text; text++) {
        buf_add_bytes(out, *text == '\n' ? " " : text, 1);
        buf_add(out, *text == '"' ? "\"" : *text == ';' && starts_formula(text + 1) ? "'" : "");
    }
    buf_add(out, "\",");
}

static void end_row(struct buf *out)
{
    buf_cut(out, out->length - 1);
    buf_add(out, "\r\n");
}

static void add_headings(const struct gradebook *book, struct buf *out)
{
    static const char *const firsts[] = {"student",  "questions", "answered",  "right",
                                         "revealed", "finished",  "worked-at", "handed-in-at"};
    static const char *const of_task[] = {"task-seen", "task-answered", "task-right"};
    for (int i = 0; i < COUNT(firsts); i++)
        add_text(out, message(FORMAT("homework.columns.%s", firsts[i])));
    for (int t = 0; t < book->task_count; t++)
        for (int i = 0; i < COUNT(of_task); i++)
            add_text(out, SAID(FORMAT("homework.columns.%s", of_task[i]), "task", TASK_LETTER(t),
                               "title", book->tasks[t].title, "pages", NUM(book->tasks[t].pages)));
    for (int q = 0; q < book->question_count; q++)
        add_text(out,
                 SAID("homework.columns.question", "task", TASK_LETTER(book->questions[q].task),
                      "page", NUM(book->questions[q].page + 1)));
    add_text(out, message("homework.columns.file"));
    end_row(out);
}

static void add_student(const struct gradebook *book, int index, struct buf *out)
{
    const struct graded_student *student = &book->students[index];
    add_text(out, student->label);
    buf_printf(out, "%d,%d,%d,%d,%d,%s,%s,", student->questions, student->grade.answered,
               student->grade.right, student->grade.revealed, student->finished,
               CALENDAR(student->worked_at), CALENDAR(student->hand_in->at));
    for (int t = 0; t < book->task_count; t++) {
        const struct handed_task *work = gradebook_work(book, index, t);
        struct grade grade = handed_grade(work);
        buf_printf(out, "%d,%d,%d,", work ? work->seen : 0, grade.answered, grade.right);
    }
    for (int q = 0; q < book->question_count; q++) {
        const struct reply *reply = gradebook_reply(book, index, q);
        buf_add(out, !reply || reply->kind < REPLY_WRONG ? ","
                     : reply->kind == REPLY_RIGHT        ? "1,"
                                                         : "0,");
    }
    add_text(out, student->hand_in->file);
    end_row(out);
}

void homework_write_csv(const struct gradebook *book, struct buf *out)
{
    text_add_char(out, 0xFEFF);
    add_headings(book, out);
    for (int i = 0; i < book->student_count; i++)
        add_student(book, i, out);
}
