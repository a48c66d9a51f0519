#include "lesson/course/course.h"

#include "base/assets.h"
#include "lesson/fields.h"
#include "lesson/programs/stand_in.h"
#include "platform/file.h"
#include "platform/path.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

bool course_ships(const char *id)
{
    return asset_find("lessons", id);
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
    const struct yaml *root = load_asset(asset_find("assets", "course"), &arena);
    assert(root);
    course.chapters = arena_alloc(&arena, (size_t)root->count, sizeof *course.chapters);
    course.entries = arena_alloc(&arena, (size_t)asset_count, sizeof *course.entries);
    for (const struct yaml *chapter = root->first; chapter; chapter = chapter->next) {
        field_prose(yaml_get(chapter, "title"), &course.chapters[course.chapter_count],
                    &(struct error){0});
        for (const struct yaml *id = yaml_get(chapter, "lessons")->first; id; id = id->next)
            if (asset_find("lessons", id->text))
                course.entries[course.count++] =
                    (struct course_entry){id->text, course.chapter_count};
        course.chapter_count++;
    }
    return &course;
}

int course_find(const char *id)
{
    for (int i = 0; i < course_get()->count; i++)
        if (!strcmp(course_get()->entries[i].id, id))
            return i;
    return -1;
}

bool course_lacks(const char *id, struct source_pos pos, struct error *err)
{
    struct names names = {.given = id};
    for (int i = 0; i < course_get()->count; i++)
        names_offer(&names, course_get()->entries[i].id);
    return names_fail(&names, "errors.kinds.lesson", pos, err);
}

static struct blurb blurb_of(const struct yaml *root, const char *name, struct arena *arena)
{
    const struct yaml *problem = yaml_get(root, "problem");
    struct blurb blurb = {.problem = problem && problem->text ? problem->text : ""};
    struct error err;
    field_prose(yaml_get(root, "title"), &blurb.title, &err);
    field_prose(yaml_get(root, "about"), &blurb.about, &err);
    if (!blurb.title.in[ENGLISH]) {
        struct buf title = {0};
        text_add_printable(&title, path_base_name(name));
        blurb.title.in[ENGLISH] = blurb.title.in[CHINESE] = arena_text(arena, buf_text(&title));
        buf_free(&title);
    }
    return blurb;
}

const struct blurb *course_blurb(const char *id)
{
    static struct arena arena;
    static struct blurb *blurbs; /* indexed like `assets` */
    const struct asset *asset = asset_find("lessons", id);
    if (!asset)
        return NULL;
    if (!blurbs)
        blurbs = arena_alloc(&arena, (size_t)asset_count, sizeof *blurbs);
    struct blurb *blurb = &blurbs[asset - assets];
    if (!blurb->problem)
        *blurb = blurb_of(load_asset(asset, &arena), id, &arena);
    return blurb;
}

bool course_is_yaml(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && (!strcmp(dot, ".yaml") || !strcmp(dot, ".yml"));
}

const struct yaml *course_peek(const char *name, struct arena *arena)
{
    struct buf text = {0};
    struct error err;
    const struct yaml *root = NULL;
    if (file_is_plain(name) && file_read(name, YAML_MAX_BYTES, &text, &err))
        root = yaml_load(name, buf_text(&text), text.length, arena, &err);
    buf_free(&text);
    return root;
}

struct blurb blurb_read(const char *name, struct arena *arena)
{
    return course_blurb(name) ? *course_blurb(name)
                              : blurb_of(course_peek(name, arena), name, arena);
}

const char *course_lesson_on(const struct problem *problem)
{
    const char *named = message_find(FORMAT("%s.lesson", problem->id));
    named = named ? named : problem->id;
    if (course_ships(named))
        return named;
    for (int i = 0; i < course_get()->count; i++)
        if (!strcmp(course_blurb(course_get()->entries[i].id)->problem, problem->id))
            return course_get()->entries[i].id;
    return NULL;
}

/* Returns the file's absolute path. Each path is stored once, and is never freed. */
static const char *intern_path(const char *path)
{
    static struct arena arena;
    static struct known {
        const char *path;
        struct known *next;
    } * paths;
    char *real = path_resolve(path);
    if (!real)
        return NULL;
    struct known *known = paths;
    while (known && strcmp(known->path, real) != 0)
        known = known->next;
    if (!known) {
        known = arena_alloc(&arena, 1, sizeof *known);
        *known = (struct known){arena_text(&arena, real), paths};
        paths = known;
    }
    free(real);
    return known->path;
}

struct lesson *lesson_begin_file(const char *path, const struct request *overrides,
                                 struct error *err)
{
    struct buf text = {0};
    struct lesson *lesson = NULL;
    if (file_read(path, YAML_MAX_BYTES, &text, err))
        lesson = lesson_begin(file_name(path), buf_text(&text), text.length, overrides, err);
    if (lesson)
        lesson->on_disk = file_is_plain(lesson->file);
    if (lesson && lesson->on_disk)
        lesson->name = intern_path(path);
    buf_free(&text);
    return lesson;
}

struct lesson *lesson_begin_named(const char *name, const struct request *overrides,
                                  struct error *err)
{
    const struct asset *asset = asset_find("lessons", name);
    struct lesson *lesson = NULL;
    if (asset) {
        if ((lesson = lesson_begin(asset->path, asset->text, asset->length, overrides, err)))
            lesson->name = lesson->id = asset->name;
    } else if (path_is_file_name(name) || file_exists(name)) {
        lesson = lesson_begin_file(name, overrides, err);
    } else {
        course_lacks(name, NOWHERE, err);
    }
    return lesson;
}

struct lesson *lesson_complete(struct lesson *begun, struct error *err)
{
    if (!begun || lesson_finish(begun, err))
        return begun;
    const char *needs = begun->id ? stand_in_for_tools(begun) : NULL;
    struct lesson *stand_in = needs ? stand_in_new(begun, needs, err) : NULL;
    lesson_free(begun);
    return stand_in;
}

struct lesson *lesson_open(const char *name, const struct request *overrides, bool *usage,
                           struct error *err)
{
    struct lesson *lesson = lesson_complete(lesson_begin_named(name, overrides, err), err);
    *usage = !lesson && !err->file[0];
    return lesson;
}
