#include "lesson/course/task.h"

#include "lesson/games/round_name.h"
#include "platform/charset.h"
#include "platform/path.h"

const char *task_name(const struct lesson *lesson, struct arena *arena)
{
    if (lesson->is_practice)
        return round_name(lesson->opening.setup.problem, &lesson->overrides, arena);
    return lesson->is_stand_in ? NULL : lesson->name;
}

const char *task_shared_name(const char *name, const struct playlist *playlist, struct arena *arena)
{
    if (!path_is_absolute(name))
        return arena_text(arena, name);
    size_t length = playlist && playlist->folder ? strlen(playlist->folder) : 0;
    bool within =
        length && !strncmp(name, playlist->folder, length) && strspn(name + length, "/\\");
    struct buf text = {0};
    charset_decode(within ? name + length + 1 : path_base_name(name), &text);
    char *shared = arena_text(arena, buf_text(&text));
    buf_free(&text);
    for (char *at = shared; (at = strchr(at, '\\'));)
        *at = '/';
    return shared;
}

struct lesson *task_begin(const char *name, struct error *err)
{
    return round_is_name(name) ? round_open(name, err)
                               : lesson_begin_named(name, &(struct request){0}, err);
}
