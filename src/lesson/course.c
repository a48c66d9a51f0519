#include "lesson/course.h"

#include "base/assets.h"
#include "base/file.h"
#include "lesson/fields.h"

#include <assert.h>
#include <string.h>
#include <unistd.h>

static const struct asset *find_asset(const char *folder, const char *name)
{
    for (int i = 0; i < asset_count; i++)
        if (!strcmp(assets[i].folder, folder) && !strcmp(assets[i].name, name))
            return &assets[i];
    return NULL;
}

bool course_ships(const char *id)
{
    return find_asset("lessons", id);
}

static const struct yaml *load_asset(const struct asset *asset, struct arena *arena)
{
    struct error err;
    return asset ? yaml_load(asset->path, asset->text, asset->length, arena, &err) : NULL;
}

const struct course *course_get(void)
{
    static struct course course;
    static struct arena arena;
    if (course.chapters)
        return &course;
    const struct yaml *root = load_asset(find_asset("assets", "course"), &arena);
    assert(root);
    course.chapters = arena_alloc(&arena, (size_t)root->count, sizeof *course.chapters);
    course.entries = arena_alloc(&arena, (size_t)asset_count, sizeof *course.entries);
    for (const struct yaml *chapter = root->first; chapter; chapter = chapter->next) {
        field_prose(yaml_get(chapter, "title"), &course.chapters[course.chapter_count],
                    &(struct error){0});
        for (const struct yaml *id = yaml_get(chapter, "lessons")->first; id; id = id->next)
            if (find_asset("lessons", id->text))
                course.entries[course.count++] =
                    (struct course_entry){id->text, course.chapter_count};
        course.chapter_count++;
    }
    return &course;
}

void course_blurb(const char *id, struct arena *arena, struct prose *title, struct prose *about)
{
    struct error err;
    const struct yaml *root = load_asset(find_asset("lessons", id), arena);
    *title = *about = (struct prose){0};
    field_prose(yaml_get(root, "title"), title, &err);
    field_prose(yaml_get(root, "about"), about, &err);
}

struct lesson *lesson_open_file(const char *path, const struct request *overrides,
                                struct error *err)
{
    struct buf text = {0};
    struct lesson *lesson = NULL;
    if (file_read(path, YAML_MAX_BYTES, &text, err))
        lesson = lesson_parse(file_name(path), buf_text(&text), text.length, overrides, err);
    if (lesson)
        lesson->on_disk = file_is_plain(lesson->file);
    buf_free(&text);
    return lesson;
}

struct lesson *lesson_open(const char *name, const struct request *overrides, bool *usage,
                           struct error *err)
{
    const struct asset *asset = find_asset("lessons", name);
    struct lesson *lesson = NULL;
    if (asset) {
        if ((lesson = lesson_parse(asset->path, asset->text, asset->length, overrides, err)))
            lesson->id = asset->name;
    } else if (strpbrk(name, "./") || !access(name, F_OK)) {
        lesson = lesson_open_file(name, overrides, err);
    } else {
        struct names names = {.given = name};
        for (int i = 0; i < course_get()->count; i++)
            names_offer(&names, course_get()->entries[i].id);
        names_fail(&names, "errors.kinds.lesson", NOWHERE, err);
    }
    *usage = !lesson && !err->file[0];
    return lesson;
}
