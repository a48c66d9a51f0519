#include "lesson/course/playlist.h"

#include "base/assets.h"
#include "lesson/fields.h"
#include "platform/file.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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
    const char *slash = strrchr(path, '/');
    return !strcmp(slash ? slash + 1 : path, PLAYLIST_FILE);
}

bool playlist_named(const char *name)
{
    struct stat info;
    return asset_find(CLASSES, name) || is_playlist_file(name) ||
           (!course_ships(name) && !stat(name, &info) && S_ISDIR(info.st_mode));
}

static bool is_folder(const struct playlist *playlist)
{
    return playlist->name[0] == '/';
}

static const char *path_in(struct playlist *playlist, const char *name)
{
    struct buf path = {0};
    buf_printf(&path, "%s/%s", playlist->name, name);
    char *real = realpath(name[0] == '/' ? name : buf_text(&path), NULL);
    const char *kept = arena_text(&playlist->arena, real ? real : buf_text(&path));
    free(real);
    buf_free(&path);
    return kept;
}

static struct slot slot_of(struct playlist *playlist, const char *name, struct source_pos pos)
{
    bool is_file = is_folder(playlist) && strpbrk(name, "./");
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

/* A slot is a lesson's name, or a map that has one. */
static bool read_slots(struct playlist *playlist, const struct yaml *list, int *count,
                       struct error *err)
{
    static const char *const keys[] = {"lesson", "minutes", "note", NULL};
    if (list && !yaml_expect(list, YAML_LIST, err))
        return false;
    for (const struct yaml *item = list ? list->first : NULL; item; item = item->next, ++*count) {
        const struct yaml *name = item;
        struct slot *slot = &playlist->slots[playlist->count + playlist->homework_count];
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
    static const char *const keys[] = {"format", "title",   "about",    "minutes",
                                       "notes",  "lessons", "homework", NULL};
    const struct yaml *root = yaml_load(file, text, length, &playlist->arena, err), *lessons;
    if (!root || !field_format(root, err) || !yaml_expect_keys(root, keys, err) ||
        !yaml_require(root, "format", err) || !yaml_require(root, "title", err) ||
        !(lessons = yaml_require(root, "lessons", err)))
        return false;
    const struct yaml *homework = yaml_get(root, "homework");
    const struct yaml *set = yaml_get(homework, "lessons");
    playlist->pos = root->pos;
    playlist->slots =
        arena_alloc(&playlist->arena, (size_t)lessons->count + (size_t)(set ? set->count : 0) + 1,
                    sizeof *playlist->slots);
    return (!homework ||
            yaml_expect_keys(homework, (const char *const[]){"say", "lessons", NULL}, err)) &&
           field_prose(yaml_get(root, "title"), &playlist->title, err) &&
           field_prose(yaml_get(root, "about"), &playlist->about, err) &&
           field_prose(yaml_get(root, "notes"), &playlist->notes, err) &&
           field_prose(yaml_get(homework, "say"), &playlist->homework, err) &&
           read_minutes(root, &playlist->minutes, err) &&
           read_slots(playlist, lessons, &playlist->count, err) &&
           read_slots(playlist, set, &playlist->homework_count, err);
}

static int is_yaml(const struct dirent *entry)
{
    const char *dot = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && dot && (!strcmp(dot, ".yaml") || !strcmp(dot, ".yml"));
}

static int by_name(const struct dirent **a, const struct dirent **b)
{
    return text_order((*a)->d_name, (*b)->d_name);
}

static bool list_folder(struct playlist *playlist, struct error *err)
{
    struct dirent **entries;
    int count = scandir(playlist->name, &entries, is_yaml, by_name);
    if (count < 0)
        return FAIL(err, playlist->pos, "errors.unreadable", "reason", strerror(errno));
    playlist->title = blurb_read(playlist->name, &playlist->arena).title;
    playlist->slots = arena_alloc(&playlist->arena, (size_t)count + 1, sizeof *playlist->slots);
    for (int i = 0; i < count; i++) {
        playlist->slots[playlist->count++] = slot_of(playlist, entries[i]->d_name, playlist->pos);
        free(entries[i]);
    }
    free((void *)entries);
    return true;
}

static bool read_folder(struct playlist *playlist, const char *name, struct error *err)
{
    char *real = realpath(name, NULL);
    if (!real)
        return FAIL(err, (struct source_pos){.file = name}, "errors.unreadable", "reason",
                    strerror(errno));
    if (is_playlist_file(real))
        *MAX(strrchr(real, '/'), real + 1) = '\0';
    playlist->pos.file = playlist->name = arena_text(&playlist->arena, real);
    free(real);
    const char *file = path_in(playlist, PLAYLIST_FILE);
    if (access(file, F_OK))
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
    for (int i = 0; i < playlist->count + playlist->homework_count; i++)
        if (!strcmp(playlist->slots[i].lesson, lesson))
            return i;
    return -1;
}

static bool check_slot(const struct playlist *playlist, int index, struct error *err)
{
    const struct slot *slot = &playlist->slots[index];
    if (slot->lesson[0] != '/' && !course_ships(slot->lesson))
        return course_lacks(slot->lesson, slot->pos, err);
    if (slot->lesson[0] == '/' && access(slot->lesson, R_OK))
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
    for (int i = 0; i < playlist->count + playlist->homework_count; i++) {
        if (!check_slot(playlist, i, err))
            return false;
        minutes += i < playlist->count ? playlist->slots[i].minutes : 0;
    }
    return !playlist->minutes || minutes == playlist->minutes ||
           FAIL(err, playlist->pos, "menu.playlist.minutes", "sum", NUM(minutes), "minutes",
                NUM(playlist->minutes));
}
