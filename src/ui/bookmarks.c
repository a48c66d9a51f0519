/* bookmarks.c: moments that a teacher keeps, to jump between. */
#include "ui/share.h"

#include <stdlib.h>
#include <string.h>

int bookmark_here(const struct stage *stage)
{
    struct moment here = moment_of(stage);
    for (int i = 0; i < stage->remote.bookmark_count && !stage->ghost; i++)
        if (moment_equal(&here, &stage->remote.bookmarks[i].moment))
            return i + 1;
    return 0;
}

void act_bookmark(struct stage *stage, int unused)
{
    struct remote *remote = &stage->remote;
    stage_leave_ghost(stage);
    int number = bookmark_here(stage);
    if (number) {
        struct bookmark *gone = &remote->bookmarks[number - 1];
        free(gone->command);
        memmove(gone, gone + 1, (size_t)(remote->bookmark_count-- - number) * sizeof *gone);
        remote->last_bookmark = MAX(number - 2, 0);
        NOTIFY(stage, "classroom.bookmark-gone", "number", NUM(number));
        return;
    }
    struct buf command = {0};
    if (!share_command(stage, &command, &(struct error){0}))
        buf_free(&command);
    RESERVE(remote->bookmarks, remote->bookmark_room, remote->bookmark_count + 1);
    remote->last_bookmark = remote->bookmark_count++;
    remote->bookmarks[remote->last_bookmark] = (struct bookmark){moment_of(stage), command.data};
    NOTIFY(stage, "classroom.bookmark-set", "number", NUM(remote->bookmark_count));
}

/* Away from any bookmark, going back returns to the one that was left. */
void act_to_bookmark(struct stage *stage, int by)
{
    struct remote *remote = &stage->remote;
    int count = remote->bookmark_count, here = bookmark_here(stage);
    if (!count) {
        NOTIFY(stage, "classroom.no-bookmarks");
        return;
    }
    int to = here ? here - 1 + by : remote->last_bookmark + (by > 0);
    remote->last_bookmark = (to + count) % count;
    remote->undo_count = 0;
    moment_return(stage, remote->bookmarks[remote->last_bookmark].moment);
}

void bookmarks_release(struct stage *stage)
{
    struct remote *remote = &stage->remote;
    for (int i = 0; i < remote->bookmark_count; i++) {
        if (remote->bookmarks[i].command)
            share_at_exit(stage->screen.app, SAID("classroom.bookmark", "number", NUM(i + 1)),
                          remote->bookmarks[i].command);
        free(remote->bookmarks[i].command);
    }
    free(remote->bookmarks);
}
