#include "lesson/course/progress_file.h"

#include "base/mem.h"
#include "base/messages.h"
#include "base/text.h"
#include "lesson/course/student_name.h"
#include "platform/file.h"
#include "platform/path.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* How many seconds to wait for another copy's lock: while the program runs, and at exit. */
#define BRIEF_WAIT 0.05
#define LAST_WAIT 2.0

enum { PROGRESS_FORMAT = 2, MOST_COUNT = 100000000 };

struct progress_file {
    char *path, *lock;
    json_t *root; /* the file as it was last read, plus the changes */

    struct progress_change *changes; /* the changes that are not in the file yet */
    size_t count, room;
    struct arena arena; /* holds the strings of `changes` */
    bool changed;       /* something changed since the last attempt to save */

    enum { NO_TROUBLE, NEWER, UNWRITABLE } trouble;
    int reason;  /* the errno of the failure */
    char *aside; /* the name that a damaged file was given */
};

static char *joined(const char *folder, const char *name)
{
    struct buf path = {0};
    path_join(folder, name, &path);
    return path.data;
}

int progress_file_count(const json_t *object, const char *field)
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

static const char *name_of(const json_t *student)
{
    return json_string_value(json_object_get(student, "name"));
}

static json_t *find_student(const json_t *root, const char *name)
{
    size_t i;
    json_t *student;
    json_array_foreach(json_object_get(root, "students"), i, student)
    {
        if (!*name || student_name_equal(name_of(student), name))
            return student;
    }
    return NULL;
}

static json_t *new_student(const char *name)
{
    return json_pack("{ss s{}}", "name", name, "records");
}

static json_t *find_or_add_student(json_t *root, const char *name)
{
    json_t *first = find_student(root, "");
    if (*name && !*name_of(first))
        json_object_set_new(first, "name", json_string(name));
    if (!find_student(root, name))
        json_array_append_new(json_object_get(root, "students"), new_student(name));
    return find_student(root, name);
}

static void apply(json_t *root, const struct progress_change *change)
{
    json_t *object = find_or_add_student(root, change->student);
    if (change->merge == MERGE_ARRIVE)
        json_object_set_new(root, "last", json_string(change->student));
    if (change->section)
        object = child_object(child_object(child_object(object, "records"), change->section),
                              change->task);
    if (change->merge == MERGE_ADD)
        json_object_set_new(object, change->field,
                            json_integer(progress_file_count(object, change->field) +
                                         json_integer_value(change->value)));
    else if (change->merge == MERGE_SET || !json_object_get(object, change->field))
        json_object_set(object, change->field, change->value);
}

/* Whether `value` is made of objects nested `depth` deep. */
static bool holds_objects(json_t *value, int depth)
{
    const char *key;
    json_t *item;
    json_object_foreach(value, key, item)
    {
        if (depth > 1 && !holds_objects(item, depth - 1))
            return false;
    }
    return json_is_object(value);
}

static bool is_whole(const json_t *root)
{
    size_t i;
    json_t *student;
    json_array_foreach(json_object_get(root, "students"), i, student)
    {
        if (!name_of(student) || !holds_objects(json_object_get(student, "records"), 3))
            return false;
    }
    return i > 0;
}

static json_t *file_of(json_t *student)
{
    return json_pack("{si s[o]}", "format", PROGRESS_FORMAT, "students", student);
}

static json_t *empty_file(void)
{
    return file_of(new_student(""));
}

/* Takes a file of format 1, which knew a question only by its page, and kept 1 for a right answer.
 * Those answers become the section "by-page", each lesson's with the number of pages that it had.
 */
static json_t *migrate(json_t *old)
{
    const char *lesson;
    json_t *records = json_object_get(old, "records"), *answers;
    json_object_foreach(json_object_get(records, "answers"), lesson, answers)
    {
        const json_t *seen = json_object_get(json_object_get(records, "seen"), lesson);
        json_object_set_new(answers, "pages", json_integer(progress_file_count(seen, "pages")));
    }
    json_object_set(records, "by-page", json_object_get(records, "answers"));
    json_object_del(records, "answers");
    json_object_del(old, "format");
    json_object_set_new(old, "name", json_string(""));
    return file_of(old);
}

static bool fail_unwritable(struct progress_file *file)
{
    file->trouble = UNWRITABLE;
    file->reason = errno;
    return false;
}

/* Renames a damaged file. It picks an unused name, so that earlier damaged files are kept too. */
static bool set_aside(struct progress_file *file)
{
    free(file->aside);
    file->aside = file_set_aside(file->path, ".damaged-");
    return file->aside || fail_unwritable(file);
}

/* Returns NULL if the file must not be replaced. A damaged file is renamed only under the lock. */
static json_t *read_file(struct progress_file *file, bool locked)
{
    FILE *stream = file_open(file->path);
    if (!stream)
        return errno == ENOENT || fail_unwritable(file) ? empty_file() : NULL;
    json_t *root = json_loadf(stream, 0, NULL);
    bool read = !ferror(stream) || fail_unwritable(file);
    int format = progress_file_count(root, "format");
    fclose(stream);
    root = format == 1 ? migrate(root) : root;
    if (format && format <= PROGRESS_FORMAT && is_whole(root))
        return root;
    json_decref(root);
    if (format > PROGRESS_FORMAT)
        file->trouble = NEWER;
    return read && format <= PROGRESS_FORMAT && locked && set_aside(file) ? empty_file() : NULL;
}

static bool write_file(struct progress_file *file)
{
    char *text = json_dumps(file->root, JSON_INDENT(1));
    bool ok =
        (text && file_write(&(struct file_text){file->path, text}, 1, true, &(struct error){0})) ||
        fail_unwritable(file);
    free(text);
    return ok;
}

static void forget_changes(struct progress_file *file)
{
    while (file->count)
        json_decref(file->changes[--file->count].value);
    arena_free(&file->arena);
}

static void merge_with_file(struct progress_file *file, double wait_seconds)
{
    file->changed = false;
    file->trouble = NO_TROUBLE;
    /* The wait is limited, because a copy that has been suspended must not stop this one. */
    int lock = file_lock(file->lock, wait_seconds);
    if (lock == LOCK_FAILED)
        fail_unwritable(file);
    if (lock < 0)
        return;
    json_t *root = read_file(file, true);
    if (root) {
        for (size_t i = 0; i < file->count; i++)
            apply(root, &file->changes[i]);
        json_decref(file->root);
        file->root = root;
        if (write_file(file))
            forget_changes(file);
    }
    file_unlock(lock);
}

struct progress_file *progress_file_open(const char *folder)
{
    struct progress_file *file = xcalloc(1, sizeof *file);
    file->path = joined(folder, "progress.json");
    file->lock = joined(folder, "progress.lock");
    file->root = read_file(file, false);
    if (!file->root && file->trouble == NO_TROUBLE) /* the file is damaged */
        merge_with_file(file, BRIEF_WAIT);
    if (!file->root)
        file->root = empty_file();
    return file;
}

void progress_file_save(struct progress_file *file)
{
    if (file->changed)
        merge_with_file(file, BRIEF_WAIT);
}

void progress_file_free(struct progress_file *file)
{
    if (file->count)
        merge_with_file(file, LAST_WAIT);
    forget_changes(file);
    json_decref(file->root);
    free(file->changes);
    free(file->path);
    free(file->lock);
    free(file->aside);
    free(file);
}

bool progress_file_trouble(const struct progress_file *file, struct buf *out)
{
    if (file->trouble == NO_TROUBLE && !file->aside)
        return false;
    struct buf path = {0};
    text_add_printable(&path, file->trouble == NO_TROUBLE ? file->aside : file->path);
    SAY(out,
        file->trouble == NEWER        ? "menu.progress.newer"
        : file->trouble == UNWRITABLE ? "menu.progress.unwritable"
                                      : "menu.progress.damaged",
        "file", buf_text(&path), "reason", strerror(file->reason));
    buf_free(&path);
    return true;
}

const json_t *progress_file_root(const struct progress_file *file)
{
    return file->root;
}

const json_t *progress_file_student(const struct progress_file *file, const char *name)
{
    return find_student(file->root, name);
}

void progress_file_change(struct progress_file *file, struct progress_change change)
{
    change.student = arena_text(&file->arena, change.student);
    change.task = change.task ? arena_text(&file->arena, change.task) : NULL;
    change.field = arena_text(&file->arena, change.field);
    RESERVE(file->changes, file->room, file->count + 1);
    file->changes[file->count++] = change;
    file->changed = true;
    apply(file->root, &change);
}
