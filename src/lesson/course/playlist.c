#include "lesson/course/playlist.h"

#include "base/assets.h"
#include "lesson/fields.h"
#include "platform/file.h"
#include "platform/path.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define CLASSES "assets/classes"

enum { MOST_MINUTES = 1000 };

const char *playlist_shipped(int index)
{
    for (int i = 0; i < asset_count; i++)
        if (!strcmp(assets[i].folder, CLASSES) && !index--)
            return assets[i].name;
    return NULL;
}

static bool is_playlist_file(const char *path)
{
    return !strcmp(path_base_name(path), PLAYLIST_FILE);
}

bool playlist_named(const char *name)
{
    return asset_find(CLASSES, name) || is_playlist_file(name) ||
           (!course_ships(name) && file_is_folder(name));
}

int playlist_slots(const struct playlist *playlist)
{
    return playlist->count + playlist->homework_count + playlist->deeper_count;
}

static bool is_folder(const struct playlist *playlist)
{
    return path_is_absolute(playlist->name);
}

static const char *path_in(struct playlist *playlist, const char *name)
{
    struct buf path = {0};
    path_join(playlist->name, name, &path);
    char *real = path_resolve(buf_text(&path));
    const char *kept = arena_text(&playlist->arena, real ? real : buf_text(&path));
    free(real);
    buf_free(&path);
    return kept;
}

static struct slot slot_of(struct playlist *playlist, const char *name, struct source_pos pos)
{
    bool is_file = is_folder(playlist) && path_is_file_name(name);
    name = is_file ? path_in(playlist, name) : name;
    return (struct slot){name, blurb_read(name, &playlist->arena), .pos = pos};
}

static bool read_minutes(const struct yaml *map, int *minutes, struct error *err)
{
    const struct yaml *node = yaml_get(map, "minutes");
    uint64_t number = 0;
    bool ok = !node || yaml_number(node, 1, MOST_MINUTES, &number, err);
    *minutes = (int)number;
    return ok;
}

/* Each item is a lesson's name, or a map with the key `lesson`. */
static bool read_slots(struct playlist *playlist, const struct yaml *list, int *count,
                       struct error *err)
{
    static const char *const keys[] = {"lesson", "minutes", "note", NULL};
    if (list && !yaml_expect(list, YAML_LIST, err))
        return false;
    for (const struct yaml *item = list ? list->first : NULL; item; item = item->next, ++*count) {
        const struct yaml *name = item;
        struct slot *slot = &playlist->slots[playlist_slots(playlist)];
        if (item->kind != YAML_TEXT &&
            (!yaml_expect_keys(item, keys, err) || !(name = yaml_require(item, "lesson", err)) ||
             !yaml_expect(name, YAML_TEXT, err)))
            return false;
        *slot = slot_of(playlist, name->text, name->pos);
        if (!read_minutes(item, &slot->minutes, err) ||
            !field_prose(yaml_get(item, "note"), &slot->note, err))
            return false;
    }
    return true;
}

static bool parse(struct playlist *playlist, const char *file, const char *text, size_t length,
                  struct error *err)
{
    static const char *const keys[] = {"format",  "title",    "about",  "minutes", "notes",
                                       "lessons", "homework", "deeper", NULL};
    const struct yaml *root = yaml_load(file, text, length, &playlist->arena, err), *lessons;
    if (!root || !field_format(root, err) || !yaml_expect_keys(root, keys, err) ||
        !yaml_require(root, "format", err) || !yaml_require(root, "title", err) ||
        !(lessons = yaml_require(root, "lessons", err)))
        return false;
    const struct yaml *homework = yaml_get(root, "homework");
    const struct yaml *set = yaml_get(homework, "lessons"), *deeper = yaml_get(root, "deeper");
    int slots = lessons->count + (set ? set->count : 0) + (deeper ? deeper->count : 0);
    playlist->pos = root->pos;
    playlist->slots = arena_alloc(&playlist->arena, (size_t)slots + 1, sizeof *playlist->slots);
    return (!homework ||
            yaml_expect_keys(homework, (const char *const[]){"say", "lessons", NULL}, err)) &&
           field_prose(yaml_get(root, "title"), &playlist->title, err) &&
           field_prose(yaml_get(root, "about"), &playlist->about, err) &&
           field_prose(yaml_get(root, "notes"), &playlist->notes, err) &&
           field_prose(yaml_get(homework, "say"), &playlist->homework, err) &&
           read_minutes(root, &playlist->minutes, err) &&
           read_slots(playlist, lessons, &playlist->count, err) &&
           read_slots(playlist, set, &playlist->homework_count, err) &&
           read_slots(playlist, deeper, &playlist->deeper_count, err);
}

static bool is_yaml(const char *name)
{
    const char *dot = strrchr(name, '.');
    return name[0] != '.' && dot && (!strcmp(dot, ".yaml") || !strcmp(dot, ".yml"));
}

static bool list_folder(struct playlist *playlist, struct error *err)
{
    const char **names = file_list(playlist->name, &playlist->arena);
    if (!names)
        return file_fail(playlist->name, err);
    size_t count = 0;
    while (names[count])
        count++;
    playlist->title = blurb_read(playlist->name, &playlist->arena).title;
    playlist->slots = arena_alloc(&playlist->arena, count, sizeof *playlist->slots);
    for (; *names; names++)
        if (is_yaml(*names))
            playlist->slots[playlist->count++] = slot_of(playlist, *names, playlist->pos);
    return true;
}

static bool read_folder(struct playlist *playlist, const char *name, struct error *err)
{
    char *real = path_resolve(name);
    if (!real)
        return file_fail(name, err);
    if (is_playlist_file(real))
        path_cut_to_folder(real);
    playlist->pos.file = playlist->name = arena_text(&playlist->arena, real);
    free(real);
    const char *file = path_in(playlist, PLAYLIST_FILE);
    if (!file_exists(file))
        return list_folder(playlist, err);
    struct buf text = {0};
    bool ok = file_read(file, YAML_MAX_BYTES, &text, err) &&
              parse(playlist, file, buf_text(&text), text.length, err);
    buf_free(&text);
    return ok;
}

struct playlist *playlist_open(const char *name, struct error *err)
{
    const struct asset *asset = asset_find(CLASSES, name);
    struct playlist *playlist = xcalloc(1, sizeof *playlist);
    playlist->name = asset ? asset->name : NULL;
    bool ok = asset ? parse(playlist, asset->path, asset->text, asset->length, err)
                    : read_folder(playlist, name, err);
    if (ok && (playlist->count || FAIL(err, playlist->pos, "menu.playlist.empty")))
        return playlist;
    playlist_free(playlist);
    return NULL;
}

void playlist_free(struct playlist *playlist)
{
    if (playlist)
        arena_free(&playlist->arena);
    free(playlist);
}

int playlist_find(const struct playlist *playlist, const char *lesson)
{
    for (int i = 0; i < playlist_slots(playlist); i++)
        if (!strcmp(playlist->slots[i].lesson, lesson))
            return i;
    return -1;
}

static bool check_slot(const struct playlist *playlist, int index, struct error *err)
{
    const struct slot *slot = &playlist->slots[index];
    if (!path_is_absolute(slot->lesson) && !course_ships(slot->lesson))
        return course_lacks(slot->lesson, slot->pos, err);
    if (path_is_absolute(slot->lesson) && !file_is_readable(slot->lesson))
        return FAIL(err, slot->pos, "lesson.board-file", "file", slot->lesson, "reason",
                    strerror(errno));
    if (playlist_find(playlist, slot->lesson) < index)
        return FAIL(err, slot->pos, "menu.playlist.twice", "lesson", slot->lesson);
    return prose_translated(&slot->note, !is_folder(playlist), err);
}

bool playlist_check(const struct playlist *playlist, struct error *err)
{
    const struct prose *texts[] = {&playlist->title, &playlist->about, &playlist->notes,
                                   &playlist->homework};
    int minutes = 0;
    for (int i = 0; i < COUNT(texts); i++)
        if (!prose_translated(texts[i], !is_folder(playlist), err))
            return false;
    for (int i = 0; i < playlist_slots(playlist); i++) {
        if (!check_slot(playlist, i, err))
            return false;
        minutes += i < playlist->count ? playlist->slots[i].minutes : 0;
    }
    return !playlist->minutes || minutes == playlist->minutes ||
           FAIL(err, playlist->pos, "menu.playlist.minutes", "sum", NUM(minutes), "minutes",
                NUM(playlist->minutes));
}
