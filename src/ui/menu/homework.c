/* homework.c: the menu's rows for homework: a set round, who is working, and handing in. */
#include "ui/menu/rows.h"

#include "lesson/games/practice.h"
#include "lesson/games/round_name.h"
#include "lesson/homework/hand_in.h"
#include "platform/file.h"
#include "platform/path.h"
#include "ui/text_overlay.h"
#include "ui/viewer/viewer.h"

#include <stdlib.h>

static bool open_round(struct menu *menu, const struct row *row, struct error *err)
{
    struct app *app = menu->screen.app;
    const struct set_round *round = menu->playlist->rounds;
    while (round->name != row->name)
        round++;
    struct lesson *lesson =
        practice_round(round->problem, &round->request, round->request.seed, err);
    struct viewer *viewer = lesson ? viewer_open(app, lesson, 0, err) : NULL;
    if (viewer)
        viewer_skip_replied(viewer);
    return viewer;
}

void menu_add_round(struct menu *menu, const struct set_round *round)
{
    menu_add(menu,
             (struct row){round_title(round->name, &menu->arena), message("homework.abouts.round"),
                          .record = progress_record(menu->screen.app->progress, round->name),
                          open_round, round->name});
}

/* Appends NAME-hand-in.txt, with a number if that file exists. It suits every system. */
static void name_file(const char *student, struct buf *path)
{
    for (const char *at = student; *at; at++)
        buf_add_bytes(path, strchr(" ./\\:*?\"<>|", *at) ? "_" : at, 1);
    size_t stem = path->length;
    buf_add(path, "-hand-in.txt");
    for (int number = 2; file_exists(path->data); number++) {
        buf_cut(path, stem);
        buf_printf(path, "-hand-in-%d.txt", number);
    }
}

static void write_receipt(void *data, struct buf *out)
{
    buf_add(out, buf_text(&((struct menu *)data)->receipt));
}

static void hand_in(void *data, bool known)
{
    struct menu *menu = data;
    struct app *app = menu->screen.app;
    if (!known)
        return;
    struct buf text = {0}, path = {0};
    struct error err;
    progress_save(app->progress); /* this also takes in what other copies have recorded */
    buf_cut(&menu->receipt, 0);
    hand_in_write(app->progress, menu->playlist, &text, &menu->receipt);
    name_file(progress_student(app->progress), &path);
    if (app->host)
        app->host->download(path.data, text.data);
    if (app->host || file_write(&(struct file_text){path.data, text.data}, 1, false, &err)) {
        char *real = app->host ? NULL : path_resolve(path.data);
        buf_cut(&text, 0);
        text_add_printable(&text, real ? real : path.data);
        free(real);
        SAY(&menu->receipt, "homework.send", "file", buf_text(&text));
        text_overlay_open(app, (struct text_overlay){"homework.hand-in", "menu.hints.sheet",
                                                     write_receipt, .data = menu});
        progress_leave(app->progress); /* the next student may now sit down */
    } else {
        error_format(&err, &menu->notice);
        SAY(&menu->notice, "homework.elsewhere");
    }
    buf_free(&text);
    buf_free(&path);
}

static bool open_hand_in(struct menu *menu, const struct row *row, struct error *err)
{
    struct app *app = menu->screen.app;
    if (!app->progress)
        return FAIL(err, NOWHERE, "homework.nothing-done");
    if (progress_knows_student(app->progress) && *progress_student(app->progress))
        hand_in(menu, true);
    else
        menu_ask_student(app, (struct student_request){hand_in, menu, .needs_name = true});
    return true;
}

static bool change_student(struct menu *menu, const struct row *row, struct error *err)
{
    menu_ask_student(menu->screen.app, (struct student_request){0});
    return true;
}

void menu_add_hand_in(struct menu *menu)
{
    const char *student = progress_student(menu->screen.app->progress);
    menu_add(menu, (struct row){message("homework.hand-in"),
                                message(menu->playlist ? "homework.abouts.hand-in"
                                                       : "homework.abouts.hand-in-last"),
                                .open = open_hand_in});
    if (*student)
        menu_add(menu, (struct row){SAID("homework.student.row", "name", student),
                                    message("homework.abouts.student"), .open = change_student});
}
