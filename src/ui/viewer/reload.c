#include "ui/viewer/reload.h"

#include "lesson/course/course.h"
#include "lesson/faults.h"
#include "platform/file.h"
#include "platform/path.h"
#include "ui/viewer/private.h"
#include "ui/widgets.h"

#include <string.h>

static uint64_t stamp_boards(const struct lesson *lesson)
{
    uint64_t stamp = 0;
    for (const struct board *board = lesson->boards; board; board = board->next)
        stamp += board->file ? file_stamp(board->file) : 0;
    return stamp;
}

/* The error may be in a board file that only the broken version names, so watch that too. */
static uint64_t stamp_others(const struct viewer *viewer)
{
    const char *faulty = viewer->lesson.reload.broken ? viewer->lesson.reload.err.file : "";
    bool elsewhere = *faulty && strcmp(faulty, viewer->lesson_run->lesson->file) != 0;
    return stamp_boards(viewer->lesson_run->lesson) + (elsewhere ? file_stamp(faulty) : 0);
}

void reload_start(struct viewer *viewer)
{
    const struct lesson *lesson = viewer->lesson_run->lesson;
    if (lesson->on_disk)
        viewer->lesson.reload.loaded = viewer->lesson.reload.seen =
            file_stamp(lesson->file) + stamp_others(viewer);
}

/* Files are checked by path, so a text editor may replace them by renaming. A change counts only
 * once two polls agree, so that a half-written file is not read. */
bool reload_poll_files(struct screen *screen)
{
    struct viewer *viewer = (struct viewer *)screen;
    struct reload *reload = &viewer->lesson.reload;
    const struct lesson *old = viewer->lesson_run->lesson;
    if (!old->on_disk)
        return false;
    uint64_t own = file_stamp(old->file), stamp = own + stamp_others(viewer), seen = reload->seen;
    reload->seen = stamp;
    if (stamp == reload->loaded || stamp != seen)
        return false;
    struct lesson *lesson = lesson_open_file(old->file, &old->overrides, &reload->err);
    reload->broken = !lesson || !viewer_replace_lesson(viewer, lesson, &reload->err);
    reload->loaded = reload->seen = own + stamp_others(viewer);
    buf_cut(&viewer->notice, 0);
    if (!reload->broken)
        NOTIFY(viewer, "author.reloaded");
    return true;
}

void reload_draw(const struct viewer *viewer, struct area area)
{
    struct error err = viewer->lesson.reload.err;
    if (!viewer->lesson.reload.broken &&
        (!viewer->lesson_run->lesson->on_disk || !viewer->lesson_run->anchor ||
         lesson_run_check(viewer->lesson_run, &err)))
        return;
    struct buf text = {0};
    const char *name = path_base_name(err.file);
    memmove(err.file, name, strlen(name) + 1);
    error_format(&err, &text);
    int lines = MIN(text_wrap(buf_text(&text), area.width - 4, NULL, 0), area.height - 2);
    struct area box =
        draw_dialog(area_part(area, 0, 0, area.width, lines + 2), (struct size){area.width, lines},
                    message(viewer->lesson.reload.broken ? "author.broken" : "author.faulty"));
    draw_wrapped(box, 0, INK_CUT | BOLD, buf_text(&text));
    buf_free(&text);
}
