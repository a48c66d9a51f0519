/* student.c: asks who is at the keyboard, since several students may share one computer. */
#include "ui/menu/menu.h"

#include "lesson/course/student_name.h"
#include "ui/dialogs.h"

/* An invisible screen beneath the dialogs, which holds what they share. */
struct student_dialog {
    struct screen screen;
    struct student_request request;
    bool renaming;
};

static struct progress *progress_of(const struct student_dialog *dialog)
{
    return dialog->screen.app->progress;
}

static void finish(struct student_dialog *dialog, bool known)
{
    screen_close(&dialog->screen);
    if (dialog->request.done)
        dialog->request.done(dialog->request.data, known);
}

static void cancelled(void *data)
{
    finish(data, false);
}

static bool name_typed(void *data, const char *typed, struct error *err)
{
    struct student_dialog *dialog = data;
    struct progress *progress = progress_of(dialog);
    struct buf name = {0};
    bool ok = student_name_read(typed, &name, err) ||
              (!name.length && !dialog->request.needs_name && !progress_students(progress));
    if (ok && dialog->renaming && progress_student_named(progress, buf_text(&name)) >= 0 &&
        !student_name_equal(buf_text(&name), progress_student(progress)))
        ok = FAIL(err, NOWHERE, "homework.student.taken", "name", buf_text(&name));
    if (ok && dialog->renaming)
        progress_rename(progress, buf_text(&name));
    if (ok) {
        progress_arrive(progress, buf_text(&name));
        finish(dialog, true);
    }
    buf_free(&name);
    return ok;
}

static void ask_name(struct student_dialog *dialog)
{
    const struct progress *progress = progress_of(dialog);
    const char *title = dialog->renaming ? "homework.student.spelling"
                        : dialog->request.needs_name || progress_students(progress)
                            ? "homework.student.name"
                            : "homework.student.optional-name";
    dialog_prompt(dialog->screen.app,
                  (struct prompt){message(title), name_typed, dialog,
                                  dialog->renaming ? progress_student(progress) : NULL, cancelled});
}

/* The students come after a row for a newcomer, and before a row that corrects a name. */
static void write_row(void *data, int row, struct buf *left, struct buf *right)
{
    const struct progress *progress = progress_of(data);
    if (!row)
        buf_add(right, message("homework.student.new"));
    else if (row <= progress_students(progress))
        text_add_printable(right, progress_student_at(progress, row - 1));
    else
        SAY(right, "homework.student.correct", "name", progress_student(progress));
}

static void row_chosen(void *data, int row)
{
    struct student_dialog *dialog = data;
    struct progress *progress = progress_of(dialog);
    dialog->renaming = row > progress_students(progress);
    if (!row || dialog->renaming) {
        ask_name(dialog);
        return;
    }
    progress_arrive(progress, progress_student_at(progress, row - 1));
    finish(dialog, true);
}

static void draw_nothing(const struct screen *screen, struct area area)
{
}

static void ignore_key(struct screen *screen, int key)
{
}

void menu_ask_student(struct app *app, struct student_request request)
{
    static const struct screen_kind kind = {
        .overlay = true, .draw = draw_nothing, .key = ignore_key};
    struct student_dialog *dialog = app_push(app, &kind, sizeof *dialog);
    const struct progress *progress = app->progress;
    dialog->request = request;
    if (!progress_students(progress)) {
        ask_name(dialog);
        return;
    }
    dialog_choose(app,
                  (struct chooser){"homework.student.who", progress_students(progress) + 2,
                                   progress_student_named(progress, progress_student(progress)) + 1,
                                   write_row, row_chosen, dialog, .cancelled = cancelled});
}
