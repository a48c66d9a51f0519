/* bookmarks.c: positions that a teacher saves, to jump between them in class. */
#include "ui/viewer/actions.h"

#include <stdlib.h>
#include <string.h>

int bookmark_here(const struct viewer *viewer)
{
    struct saved_position here = saved_position_of(viewer);
    for (int i = 0; i < viewer->lesson.navigation.bookmark_count && !viewer->runs.ghost; i++)
        if (saved_position_equal(&here, &viewer->lesson.navigation.bookmarks[i].position))
            return i + 1;
    return 0;
}

void act_bookmark(struct viewer *viewer, int unused)
{
    struct page_navigation *navigation = &viewer->lesson.navigation;
    viewer_leave_ghost(viewer);
    int number = bookmark_here(viewer);
    if (number) {
        struct bookmark *gone = &navigation->bookmarks[number - 1];
        free(gone->command);
        memmove(gone, gone + 1, (size_t)(navigation->bookmark_count-- - number) * sizeof *gone);
        navigation->last_bookmark = MAX(number - 2, 0);
        NOTIFY(viewer, "classroom.bookmark-gone", "number", NUM(number));
        return;
    }
    struct buf command = {0};
    if (!share_command(viewer, &command, &(struct error){0}))
        buf_free(&command);
    RESERVE(navigation->bookmarks, navigation->bookmark_room, navigation->bookmark_count + 1);
    navigation->last_bookmark = navigation->bookmark_count++;
    navigation->bookmarks[navigation->last_bookmark] =
        (struct bookmark){saved_position_of(viewer), command.data};
    NOTIFY(viewer, "classroom.bookmark-set", "number", NUM(navigation->bookmark_count));
}

/* If the viewer is not at a bookmark, going back returns to the one that was visited last. */
void act_to_bookmark(struct viewer *viewer, int by)
{
    struct page_navigation *navigation = &viewer->lesson.navigation;
    int count = navigation->bookmark_count, here = bookmark_here(viewer);
    if (!count) {
        NOTIFY(viewer, "classroom.no-bookmarks");
        return;
    }
    int to = here ? here - 1 + by : navigation->last_bookmark + (by > 0);
    navigation->last_bookmark = (to + count) % count;
    navigation->undo_count = 0;
    saved_position_return(viewer, navigation->bookmarks[navigation->last_bookmark].position);
}

void bookmarks_release(struct viewer *viewer)
{
    struct page_navigation *navigation = &viewer->lesson.navigation;
    for (int i = 0; i < navigation->bookmark_count; i++) {
        if (navigation->bookmarks[i].command)
            share_at_exit(viewer->screen.app, SAID("classroom.bookmark", "number", NUM(i + 1)),
                          navigation->bookmarks[i].command);
        free(navigation->bookmarks[i].command);
    }
    free(navigation->bookmarks);
}
