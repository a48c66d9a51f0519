#include "lesson/course/playlist.h"

#include "base/assets.h"
#include "lesson/fields.h"
#include "lesson/games/practice.h"
#include "lesson/games/round_name.h"
#include "platform/file.h"
#include "platform/path.h"
#include "problems/registry.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define CLASSES "assets/classes"

enum { MOST_MINUTES = 1000, MOST_ROUNDS = 50 };

const char *playlist_shipped(int index)
{
    for (int i = 0; i < asset_count; i++)
        if (!strcmp(assets[i].folder, CLASSES) && !index--)
            return assets[i].name;
    return NULL;
}

static bool has_usual_name(const char *path)
{
    return !strcmp(path_base_name(path), PLAYLIST_FILE);
}

/* A file that is sent to a class may have any name, so it is known by its keys. */
static bool is_playlist_file(const char *path)
{
    struct arena arena = {0};
    const struct yaml *root = course_peek(path, &arena);
    bool is = (yaml_get(root, "lessons") || yaml_get(root, "homework")) &&
              (yaml_get(root, "format") || yaml_get(root, "title")) && !yaml_get(root, "pages");
    arena_free(&arena);
    return is || has_usual_name(path);
}

bool playlist_named(const char *name)
{
    return asset_find(CLASSES, name) ||
           (!course_ships(name) && (file_is_folder(name) || is_playlist_file(name)));
}

int playlist_slots(const struct playlist *playlist)
{
    return playlist->count + playlist->homework_count + playlist->deeper_count;
}

static const char *path_in(struct playlist *playlist, const char *name)
{
    struct buf path = {0};
    path_join(playlist->folder, name, &path);
    char *real = path_resolve(buf_text(&path));
    const char *kept = arena_text(&playlist->arena, real ? real : buf_text(&path));
    free(real);
    buf_free(&path);
    return kept;
}

static struct slot slot_of(struct playlist *playlist, const char *name, struct source_pos pos)
{
    bool is_file = playlist->folder && path_is_file_name(name);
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

/* Reads one of a round's keys, which mean what they do in a lesson. */
static bool read_wishes(const struct yaml *node, struct request *request, struct error *err)
{
    const char *key = node->key->text;
    if (!strcmp(key, "set"))
        return field_settings(node, request, err);
    if (!strcmp(key, "seed"))
        return yaml_number(node, 0, UINT64_MAX, &request->seed, err);
    bool is_switch = !strcmp(key, "on") || !strcmp(key, "off");
    const struct yaml *item = node;
    if (!(is_switch ? field_names(node, &item, err) : yaml_expect(node, YAML_TEXT, err)))
        return false;
    enum wish_kind kind = !is_switch ? WISH_ALGORITHM : strcmp(key, "on") ? WISH_OFF : WISH_ON;
    for (; item && strcmp(key, "problem") != 0; item = field_next(node, item))
        request_add(request, (struct wish){kind, item->text, NULL, item->pos});
    return true;
}

static bool read_round(struct playlist *playlist, const struct yaml *map, struct error *err)
{
    static const char *const keys[] = {"problem", "seed", "algorithm", "off", "on", "set", NULL};
    struct set_round *round = &playlist->rounds[playlist->round_count++];
    const struct yaml *problem;
    *round = (struct set_round){.request.seeded = true, .pos = map->pos};
    if (map->kind == YAML_TEXT)
        return FAIL(err, map->pos, "homework.playlist.round");
    if (!yaml_expect_keys(map, keys, err) || !(problem = yaml_require(map, "problem", err)) ||
        !yaml_require(map, "seed", err))
        return false;
    for (const struct yaml *node = map->first; node; node = node->next)
        if (!read_wishes(node, &round->request, err))
            return false;
    if (!(round->problem = problem_find(problem->text, problem->pos, err)))
        return false;
    round->name = round_name(round->problem, &round->request, &playlist->arena);
    return true;
}

static bool read_rounds(struct playlist *playlist, const struct yaml *list, struct error *err)
{
    if (!list)
        return true;
    if (list->kind != YAML_LIST)
        return FAIL(err, list->pos, "homework.playlist.round");
    if (list->count > MOST_ROUNDS)
        return FAIL(err, list->pos, "homework.playlist.rounds", "most", NUM(MOST_ROUNDS));
    playlist->rounds =
        arena_alloc(&playlist->arena, (size_t)list->count + 1, sizeof *playlist->rounds);
    for (const struct yaml *item = list->first; item; item = item->next)
        if (!read_round(playlist, item, err))
            return false;
    return true;
}

static bool parse(struct playlist *playlist, const char *file, const char *text, size_t length,
                  struct error *err)
{
    static const char *const keys[] = {"format",  "title",    "about",  "minutes", "notes",
                                       "lessons", "homework", "deeper", NULL},
                             *const homework_keys[] = {"say", "lessons", "practice", NULL};
    const struct yaml *root = yaml_load(file, text, length, &playlist->arena, err);
    const struct yaml *homework = yaml_get(root, "homework"), *lessons = yaml_get(root, "lessons");
    if (!root || !field_format(root, err) || !yaml_expect_keys(root, keys, err) ||
        !yaml_require(root, "format", err) || !yaml_require(root, "title", err) ||
        (!homework && !yaml_require(root, "lessons", err)))
        return false;
    const struct yaml *set = yaml_get(homework, "lessons"), *deeper = yaml_get(root, "deeper");
    int slots =
        (lessons ? lessons->count : 0) + (set ? set->count : 0) + (deeper ? deeper->count : 0);
    playlist->pos = root->pos;
    playlist->slots = arena_alloc(&playlist->arena, (size_t)slots + 1, sizeof *playlist->slots);
    return (!homework || yaml_expect_keys(homework, homework_keys, err)) &&
           field_prose(yaml_get(root, "title"), &playlist->title, err) &&
           field_prose(yaml_get(root, "about"), &playlist->about, err) &&
           field_prose(yaml_get(root, "notes"), &playlist->notes, err) &&
           field_prose(yaml_get(homework, "say"), &playlist->homework, err) &&
           read_minutes(root, &playlist->minutes, err) &&
           read_slots(playlist, lessons, &playlist->count, err) &&
           read_slots(playlist, set, &playlist->homework_count, err) &&
           read_slots(playlist, deeper, &playlist->deeper_count, err) &&
           read_rounds(playlist, yaml_get(homework, "practice"), err);
}

static bool parse_file(struct playlist *playlist, const char *file, struct error *err)
{
    struct buf text = {0};
    bool ok = file_read(file, YAML_MAX_BYTES, &text, err) &&
              parse(playlist, file, buf_text(&text), text.length, err);
    buf_free(&text);
    return ok;
}

/* For a folder without a PLAYLIST_FILE. If it has just one playlist of another name, that is used.
 */
static bool list_folder(struct playlist *playlist, struct error *err)
{
    const char **names = file_list(playlist->folder, &playlist->arena), *found = NULL;
    if (!names)
        return file_fail(playlist->folder, err);
    size_t count = 0, playlists = 0;
    while (names[count])
        count++;
    playlist->title = blurb_read(playlist->folder, &playlist->arena).title;
    playlist->slots = arena_alloc(&playlist->arena, count, sizeof *playlist->slots);
    for (; *names; names++) {
        const char *path =
            **names != '.' && course_is_yaml(*names) ? path_in(playlist, *names) : NULL;
        if (path && is_playlist_file(path))
            found = playlists++ ? NULL : path;
        else if (path)
            playlist->slots[playlist->count++] = slot_of(playlist, *names, playlist->pos);
    }
    playlist->count = found ? 0 : playlist->count;
    return !found || parse_file(playlist, found, err);
}

static bool read_path(struct playlist *playlist, const char *name, struct error *err)
{
    char *real = path_resolve(name);
    if (!real)
        return file_fail(name, err);
    const char *file = file_is_folder(real) ? NULL : arena_text(&playlist->arena, real);
    if (file)
        path_cut_to_folder(real);
    playlist->folder = arena_text(&playlist->arena, real);
    playlist->pos.file = playlist->name = file && !has_usual_name(file) ? file : playlist->folder;
    free(real);
    file = file ? file : path_in(playlist, PLAYLIST_FILE);
    return file_exists(file) ? parse_file(playlist, file, err) : list_folder(playlist, err);
}

struct playlist *playlist_open(const char *name, struct error *err)
{
    const struct asset *asset = asset_find(CLASSES, name);
    struct playlist *playlist = xcalloc(1, sizeof *playlist);
    playlist->name = asset ? asset->name : NULL;
    bool ok = asset ? parse(playlist, asset->path, asset->text, asset->length, err)
                    : read_path(playlist, name, err);
    if (ok && (playlist_task(playlist, 0) || FAIL(err, playlist->pos, "menu.playlist.empty")))
        return playlist;
    playlist_free(playlist);
    return NULL;
}

void playlist_free(struct playlist *playlist)
{
    if (!playlist)
        return;
    for (int i = 0; i < playlist->round_count; i++)
        request_free(&playlist->rounds[i].request);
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

bool playlist_sets_homework(const struct playlist *playlist)
{
    return playlist->homework_count || playlist->round_count;
}

const char *playlist_task(const struct playlist *playlist, int index)
{
    if (!playlist_sets_homework(playlist))
        return index < playlist->count ? playlist->slots[index].lesson : NULL;
    if (index < playlist->homework_count)
        return playlist->slots[playlist->count + index].lesson;
    index -= playlist->homework_count;
    return index < playlist->round_count ? playlist->rounds[index].name : NULL;
}

bool playlist_has_task(const struct playlist *playlist, const char *task)
{
    for (int i = 0; playlist_task(playlist, i); i++)
        if (!strcmp(playlist_task(playlist, i), task))
            return true;
    return false;
}

struct lesson *playlist_make_round(const struct set_round *round, struct error *err)
{
    struct lesson *lesson =
        practice_round(round->problem, &round->request, round->request.seed, err);
    if (!lesson && !*err->file)
        (void)FAIL(err, round->pos, "homework.playlist.no-round", "why", err->text);
    return lesson;
}

static bool check_round(const struct playlist *playlist, int index, struct error *err)
{
    const struct set_round *round = &playlist->rounds[index];
    for (int i = 0; i < index; i++)
        if (!strcmp(playlist->rounds[i].name, round->name))
            return FAIL(err, round->pos, "menu.playlist.twice", "lesson", round->name);
    struct lesson *lesson = playlist_make_round(round, err);
    bool ok = lesson;
    lesson_free(lesson);
    return ok;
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
    return prose_translated(&slot->note, !playlist->folder, err);
}

bool playlist_check(const struct playlist *playlist, struct error *err)
{
    const struct prose *texts[] = {&playlist->title, &playlist->about, &playlist->notes,
                                   &playlist->homework};
    int minutes = 0;
    for (int i = 0; i < COUNT(texts); i++)
        if (!prose_translated(texts[i], !playlist->folder, err))
            return false;
    for (int i = 0; i < playlist_slots(playlist); i++) {
        if (!check_slot(playlist, i, err))
            return false;
        minutes += i < playlist->count ? playlist->slots[i].minutes : 0;
    }
    for (int i = 0; i < playlist->round_count; i++)
        if (!check_round(playlist, i, err))
            return false;
    return !playlist->minutes || minutes == playlist->minutes ||
           FAIL(err, playlist->pos, "menu.playlist.minutes", "sum", NUM(minutes), "minutes",
                NUM(playlist->minutes));
}
