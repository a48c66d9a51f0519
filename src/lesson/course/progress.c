/* The file is JSON: {"format": 1, "resume": {...}, "records": {SECTION: {NAME: {FIELD: n}}}}. */
#include "lesson/course/progress.h"

#include "base/mem.h"
#include "base/text.h"
#include "lesson/lesson.h"
#include "platform/file.h"
#include "platform/path.h"

#include <errno.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* How many seconds to wait for another copy's lock: while the program runs, and at exit. */
#define BRIEF_WAIT 0.05
#define LAST_WAIT 2.0

enum { MOST_COUNT = 1000000000 };

struct change {
    enum merge { MERGE_SET, MERGE_ADD, MERGE_FIRST } merge;
    const char *section, *name, *field;
    int value;
};

struct progress {
    char *file, *lock;
    json_t *root; /* the file as it was last read, plus the changes */

    struct change *changes; /* the changes that are not in the file yet */
    size_t count, room;
    json_t *resume;     /* the last visit, if that is not in the file yet */
    struct arena arena; /* holds the strings of `changes` */
    bool changed;       /* something changed since the last attempt to save */

    enum { NO_TROUBLE, NEWER, UNWRITABLE } trouble;
    int reason;  /* the errno of the failure */
    char *aside; /* the name that a damaged file was given */
};

static const char *const games[] = {[GAME_PRACTICE] = "practice", [GAME_DRIVE] = "drive"};

static char *joined(const char *folder, const char *name)
{
    struct buf path = {0};
    path_join(folder, name, &path);
    return path.data;
}

static int count_at(const json_t *object, const char *field)
{
    json_int_t count = json_integer_value(json_object_get(object, field));
    return (int)CLAMP(count, 0, MOST_COUNT);
}

static json_t *child_object(json_t *object, const char *key)
{
    if (!json_object_get(object, key))
        json_object_set_new(object, key, json_object());
    return json_object_get(object, key);
}

static void apply(json_t *root, const struct change *change)
{
    json_t *record =
        child_object(child_object(child_object(root, "records"), change->section), change->name);
    int base = change->merge == MERGE_ADD ? count_at(record, change->field) : 0;
    if (change->merge != MERGE_FIRST || !json_object_get(record, change->field))
        json_object_set_new(record, change->field, json_integer(base + change->value));
}

/* Whether `value` is made of objects nested `depth` deep, with integers inside. */
static bool holds_counts(json_t *value, int depth)
{
    const char *key;
    json_t *item;
    json_object_foreach(value, key, item)
    {
        if (!holds_counts(item, depth - 1))
            return false;
    }
    return depth ? json_is_object(value) : json_is_integer(value);
}

static json_t *empty_file(void)
{
    return json_pack("{si s{}}", "format", PROGRESS_FORMAT, "records");
}

static bool fail_unwritable(struct progress *progress)
{
    progress->trouble = UNWRITABLE;
    progress->reason = errno;
    return false;
}

/* Renames a damaged file. It picks an unused name, so that earlier damaged files are kept too. */
static bool set_aside(struct progress *progress)
{
    free(progress->aside);
    progress->aside = file_set_aside(progress->file, ".damaged-");
    return progress->aside || fail_unwritable(progress);
}

/* Returns NULL if the file must not be replaced. A damaged file is renamed only under the lock. */
static json_t *read_file(struct progress *progress, bool locked)
{
    FILE *file = file_open(progress->file);
    if (!file)
        return errno == ENOENT || fail_unwritable(progress) ? empty_file() : NULL;
    json_t *root = json_loadf(file, 0, NULL);
    bool read = !ferror(file) || fail_unwritable(progress);
    int format = count_at(root, "format");
    fclose(file);
    if (format == PROGRESS_FORMAT && holds_counts(json_object_get(root, "records"), 3))
        return root;
    json_decref(root);
    if (format > PROGRESS_FORMAT)
        progress->trouble = NEWER;
    return read && format <= PROGRESS_FORMAT && locked && set_aside(progress) ? empty_file() : NULL;
}

static bool write_file(struct progress *progress)
{
    char *text = json_dumps(progress->root, JSON_INDENT(1));
    bool ok = (text && file_write(&(struct file_text){progress->file, text}, 1, true,
                                  &(struct error){0})) ||
              fail_unwritable(progress);
    free(text);
    return ok;
}

static void forget_changes(struct progress *progress)
{
    progress->count = 0;
    json_decref(progress->resume);
    progress->resume = NULL;
    arena_free(&progress->arena);
}

static void merge_with_file(struct progress *progress, double wait_seconds)
{
    progress->changed = false;
    progress->trouble = NO_TROUBLE;
    /* The wait is limited, because a copy that has been suspended must not stop this one. */
    int lock = file_lock(progress->lock, wait_seconds);
    if (lock == LOCK_FAILED)
        fail_unwritable(progress);
    if (lock < 0)
        return;
    json_t *root = read_file(progress, true);
    if (root) {
        for (size_t i = 0; i < progress->count; i++)
            apply(root, &progress->changes[i]);
        if (progress->resume)
            json_object_set(root, "resume", progress->resume);
        json_decref(progress->root);
        progress->root = root;
        if (write_file(progress))
            forget_changes(progress);
    }
    file_unlock(lock);
}

struct progress *progress_open(const char *folder)
{
    struct progress *progress = xcalloc(1, sizeof *progress);
    progress->file = joined(folder, "progress.json");
    progress->lock = joined(folder, "progress.lock");
    progress->root = read_file(progress, false);
    if (!progress->root && progress->trouble == NO_TROUBLE) /* the file is damaged */
        merge_with_file(progress, BRIEF_WAIT);
    if (!progress->root)
        progress->root = empty_file();
    return progress;
}

void progress_save(struct progress *progress)
{
    if (progress && progress->changed)
        merge_with_file(progress, BRIEF_WAIT);
}

void progress_free(struct progress *progress)
{
    if (!progress)
        return;
    if (progress->count)
        merge_with_file(progress, LAST_WAIT);
    forget_changes(progress);
    json_decref(progress->root);
    free(progress->changes);
    free(progress->file);
    free(progress->lock);
    free(progress->aside);
    free(progress);
}

bool progress_trouble(const struct progress *progress, struct buf *out)
{
    if (!progress || (progress->trouble == NO_TROUBLE && !progress->aside))
        return false;
    struct buf path = {0};
    text_add_printable(&path, progress->trouble == NO_TROUBLE ? progress->aside : progress->file);
    SAY(out,
        progress->trouble == NEWER        ? "menu.progress.newer"
        : progress->trouble == UNWRITABLE ? "menu.progress.unwritable"
                                          : "menu.progress.damaged",
        "file", buf_text(&path), "reason", strerror(progress->reason));
    buf_free(&path);
    return true;
}

static void log_change(struct progress *progress, struct change change)
{
    if (!progress)
        return;
    change.name = arena_text(&progress->arena, change.name);
    change.field = arena_text(&progress->arena, change.field);
    RESERVE(progress->changes, progress->room, progress->count + 1);
    progress->changes[progress->count++] = change;
    progress->changed = true;
    apply(progress->root, &change);
}

void progress_visit(struct progress *progress, struct visit visit, int pages)
{
    if (!progress)
        return;
    json_decref(progress->resume);
    progress->resume = json_pack("{ss ss si}", "lesson", visit.lesson, "playlist", visit.playlist,
                                 "page", visit.page + 1);
    log_change(progress, (struct change){MERGE_SET, "seen", visit.lesson, NUM(visit.page + 1), 1});
    log_change(progress, (struct change){MERGE_SET, "seen", visit.lesson, "pages", pages});
    json_object_set(progress->root, "resume", progress->resume);
}

struct visit progress_resume(const struct progress *progress)
{
    const json_t *resume = json_object_get(progress ? progress->root : NULL, "resume");
    const char *playlist = json_string_value(json_object_get(resume, "playlist"));
    return (struct visit){json_string_value(json_object_get(resume, "lesson")),
                          playlist ? playlist : "", MAX(count_at(resume, "page") - 1, 0)};
}

void progress_answer(struct progress *progress, const char *lesson, int page, bool right)
{
    log_change(progress, (struct change){MERGE_FIRST, "answers", lesson, NUM(page + 1), right});
}

static const json_t *record_of(const struct progress *progress, const char *section,
                               const char *name)
{
    const json_t *records = json_object_get(progress ? progress->root : NULL, "records");
    return json_object_get(json_object_get(records, section), name);
}

struct lesson_record progress_record(const struct progress *progress, const char *lesson)
{
    const json_t *seen = record_of(progress, "seen", lesson);
    const json_t *answers = record_of(progress, "answers", lesson);
    struct lesson_record record = {.pages = MIN(count_at(seen, "pages"), MAX_PAGES)};
    for (int page = 1; page <= record.pages; page++) {
        record.seen += count_at(seen, NUM(page)) > 0;
        record.score.asked += json_object_get(answers, NUM(page)) != NULL;
        record.score.right += count_at(answers, NUM(page)) > 0;
    }
    return record;
}

void progress_play(struct progress *progress, enum game game, const char *problem, bool right)
{
    log_change(progress, (struct change){MERGE_ADD, games[game], problem, "asked", 1});
    log_change(progress, (struct change){MERGE_ADD, games[game], problem, "right", right});
}

struct grade progress_score(const struct progress *progress, enum game game, const char *problem)
{
    const json_t *record = record_of(progress, games[game], problem);
    return (struct grade){count_at(record, "right"), count_at(record, "asked")};
}
