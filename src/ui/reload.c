#include "ui/reload.h"

#include "base/file.h"
#include "lesson/course.h"
#include "ui/audit.h"
#include "ui/stage.h"
#include "ui/widgets.h"

#include <string.h>

static uint64_t stamp_boards(const struct lesson *lesson)
{
    uint64_t stamp = 0;
    for (const struct board *board = lesson->boards; board; board = board->next)
        stamp += board->file ? file_stamp(board->file) : 0;
    return stamp;
}

/* The fault may be in a board file that only the broken version names. */
static uint64_t stamp_others(const struct stage *stage)
{
    const char *faulty = stage->reload.broken ? stage->reload.err.file : "";
    bool elsewhere = *faulty && strcmp(faulty, stage->tour->lesson->file) != 0;
    return stamp_boards(stage->tour->lesson) + (elsewhere ? file_stamp(faulty) : 0);
}

void reload_start(struct stage *stage)
{
    const struct lesson *lesson = stage->tour->lesson;
    if (lesson->on_disk)
        stage->reload.loaded = stage->reload.seen = file_stamp(lesson->file) + stamp_others(stage);
}

/* It goes by the path, so an editor may rename a new file over the old one. It waits until two
 * looks agree, so that it does not catch a file half written. */
bool reload_look(struct screen *screen)
{
    struct stage *stage = (struct stage *)screen;
    struct reload *reload = &stage->reload;
    const struct lesson *old = stage->tour->lesson;
    if (!old->on_disk)
        return false;
    uint64_t own = file_stamp(old->file), stamp = own + stamp_others(stage), seen = reload->seen;
    reload->seen = stamp;
    if (stamp == reload->loaded || stamp != seen)
        return false;
    struct lesson *lesson = lesson_open_file(old->file, &old->overrides, &reload->err);
    reload->broken = !lesson || !stage_replace_lesson(stage, lesson, &reload->err);
    reload->loaded = reload->seen = own + stamp_others(stage);
    buf_cut(&stage->notice, 0);
    if (!reload->broken)
        NOTIFY(stage, "author.reloaded");
    return true;
}

void reload_draw(const struct stage *stage, struct area area)
{
    struct error err = stage->reload.err;
    if (!stage->reload.broken &&
        (!stage->tour->lesson->on_disk || !stage->tour->anchor || audit_shown(stage, &err)))
        return;
    struct buf text = {0};
    const char *name = file_base_name(err.file);
    memmove(err.file, name, strlen(name) + 1);
    error_format(&err, &text);
    int lines = MIN(text_wrap(buf_text(&text), area.width - 4, NULL, 0), area.height - 2);
    struct area box =
        draw_dialog(area_part(area, 0, 0, area.width, lines + 2), (struct size){area.width, lines},
                    words(stage->reload.broken ? "author.broken" : "author.faulty"));
    draw_wrapped(box, 0, INK_CUT | BOLD, buf_text(&text));
    buf_free(&text);
}
