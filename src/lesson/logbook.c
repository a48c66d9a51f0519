/* The file is JSON: {"format": 1, "resume": {...}, "records": {SECTION: {NAME: {FIELD: count}}}}.
 */
#include "lesson/logbook.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/mem.h"
#include "base/text.h"
#include "lesson/lesson.h"

#include <errno.h>
#include <fcntl.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* How long to wait for another copy's lock: between keys, and when there is no next time. */
#define BRIEF_WAIT 0.05
#define LAST_WAIT 2.0

enum { MOST_COUNT = 1000000000 };

struct change {
    enum merge { MERGE_SET, MERGE_ADD, MERGE_FIRST } merge;
    const char *section, *name, *field;
    int value;
};

struct logbook {
    char *file, *lock;
    json_t *root; /* the file as last read, with the changes */

    struct change *changes; /* not yet in the file */
    size_t count, room;
    json_t *resume;     /* likewise */
    struct arena arena; /* their strings */
    bool changed;       /* since the last attempt to save */

    enum { WELL, NEWER, UNWRITABLE } trouble;
    int reason;  /* an errno */
    char *aside; /* where a damaged file was put */
};

static const char *const games[] = {[GAME_PRACTICE] = "practice", [GAME_DRIVE] = "drive"};

bool logbook_folder(struct buf *out)
{
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    if (state && state[0] == '/')
        buf_printf(out, "%s/searchlab", state);
    else if (home && home[0] == '/')
        buf_printf(out, "%s/.local/state/searchlab", home);
    return out->length;
}

static char *joined(const char *start, const char *end)
{
    struct buf path = {0};
    buf_printf(&path, "%s%s", start, end);
    return path.data;
}

static int count_at(const json_t *object, const char *field)
{
    json_int_t count = json_integer_value(json_object_get(object, field));
    return (int)CLAMP(count, 0, MOST_COUNT);
}

static json_t *branch(json_t *object, const char *key)
{
    if (!json_object_get(object, key))
        json_object_set_new(object, key, json_object());
    return json_object_get(object, key);
}

static void apply(json_t *root, const struct change *change)
{
    json_t *record = branch(branch(branch(root, "records"), change->section), change->name);
    int base = change->merge == MERGE_ADD ? count_at(record, change->field) : 0;
    if (change->merge != MERGE_FIRST || !json_object_get(record, change->field))
        json_object_set_new(record, change->field, json_integer(base + change->value));
}

/* Objects within objects, `depth` deep, around whole numbers. */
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

static json_t *blank(void)
{
    return json_pack("{si s{}}", "format", LOGBOOK_FORMAT, "records");
}

static bool refused(struct logbook *logbook)
{
    logbook->trouble = UNWRITABLE;
    logbook->reason = errno;
    return false;
}

/* Under a name that nothing has yet, so that an earlier one survives too. */
static bool set_aside(struct logbook *logbook)
{
    char *aside = joined(logbook->file, ".damaged-XXXXXX");
    int fd = mkstemp(aside);
    bool moved = (fd >= 0 && !rename(logbook->file, aside)) || refused(logbook);
    if (fd >= 0)
        close(fd);
    free(logbook->aside);
    logbook->aside = moved ? xstrdup(aside) : NULL;
    free(aside);
    return moved;
}

/* NULL if the file must not be replaced. A damaged one is set aside only under the lock. */
static json_t *read_file(struct logbook *logbook, bool locked)
{
    FILE *file = fopen(logbook->file, "rb");
    if (!file)
        return errno == ENOENT || refused(logbook) ? blank() : NULL;
    json_t *root = json_loadf(file, 0, NULL);
    bool read = !ferror(file) || refused(logbook);
    int format = count_at(root, "format");
    fclose(file);
    if (format == LOGBOOK_FORMAT && holds_counts(json_object_get(root, "records"), 3))
        return root;
    json_decref(root);
    if (format > LOGBOOK_FORMAT)
        logbook->trouble = NEWER;
    return read && format <= LOGBOOK_FORMAT && locked && set_aside(logbook) ? blank() : NULL;
}

static bool write_file(struct logbook *logbook)
{
    char *text = json_dumps(logbook->root, JSON_INDENT(1));
    bool ok = (text &&
               file_write(&(struct file_text){logbook->file, text}, 1, true, &(struct error){0})) ||
              refused(logbook);
    free(text);
    return ok;
}

static void make_folders(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0700); /* opening the lock says whether it worked */
        *slash = '/';
    }
}

/* Returns a descriptor to close, or -1. A copy that is stopped must not stop this one. */
static int take_lock(struct logbook *logbook, double patience)
{
    make_folders(logbook->lock);
    int fd = open(logbook->lock, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (fd < 0)
        refused(logbook);
    for (double deadline = clock_seconds() + patience; fd >= 0 && flock(fd, LOCK_EX | LOCK_NB);) {
        if ((errno == EWOULDBLOCK || refused(logbook)) && clock_seconds() < deadline) {
            nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
            continue;
        }
        close(fd);
        fd = -1;
    }
    return fd;
}

static void forget_changes(struct logbook *logbook)
{
    logbook->count = 0;
    json_decref(logbook->resume);
    logbook->resume = NULL;
    arena_free(&logbook->arena);
}

static void merge_with_file(struct logbook *logbook, double patience)
{
    logbook->changed = false;
    logbook->trouble = WELL;
    int lock = take_lock(logbook, patience);
    if (lock < 0)
        return;
    json_t *root = read_file(logbook, true);
    if (root) {
        for (size_t i = 0; i < logbook->count; i++)
            apply(root, &logbook->changes[i]);
        if (logbook->resume)
            json_object_set(root, "resume", logbook->resume);
        json_decref(logbook->root);
        logbook->root = root;
        if (write_file(logbook))
            forget_changes(logbook);
    }
    close(lock);
}

struct logbook *logbook_open(const char *folder)
{
    struct logbook *logbook = xcalloc(1, sizeof *logbook);
    logbook->file = joined(folder, "/progress.json");
    logbook->lock = joined(folder, "/progress.lock");
    logbook->root = read_file(logbook, false);
    if (!logbook->root && logbook->trouble == WELL) /* damaged */
        merge_with_file(logbook, BRIEF_WAIT);
    if (!logbook->root)
        logbook->root = blank();
    return logbook;
}

void logbook_save(struct logbook *logbook)
{
    if (logbook && logbook->changed)
        merge_with_file(logbook, BRIEF_WAIT);
}

void logbook_free(struct logbook *logbook)
{
    if (!logbook)
        return;
    if (logbook->count)
        merge_with_file(logbook, LAST_WAIT);
    forget_changes(logbook);
    json_decref(logbook->root);
    free(logbook->changes);
    free(logbook->file);
    free(logbook->lock);
    free(logbook->aside);
    free(logbook);
}

bool logbook_trouble(const struct logbook *logbook, struct buf *out)
{
    if (!logbook || (logbook->trouble == WELL && !logbook->aside))
        return false;
    struct buf path = {0};
    text_add_printable(&path, logbook->trouble == WELL ? logbook->aside : logbook->file);
    SAY(out,
        logbook->trouble == NEWER        ? "menu.progress.newer"
        : logbook->trouble == UNWRITABLE ? "menu.progress.unwritable"
                                         : "menu.progress.damaged",
        "file", buf_text(&path), "reason", strerror(logbook->reason));
    buf_free(&path);
    return true;
}

static void note(struct logbook *logbook, struct change change)
{
    if (!logbook)
        return;
    change.name = arena_text(&logbook->arena, change.name);
    change.field = arena_text(&logbook->arena, change.field);
    RESERVE(logbook->changes, logbook->room, logbook->count + 1);
    logbook->changes[logbook->count++] = change;
    logbook->changed = true;
    apply(logbook->root, &change);
}

void logbook_visit(struct logbook *logbook, struct visit visit, int pages)
{
    if (!logbook)
        return;
    json_decref(logbook->resume);
    logbook->resume = json_pack("{ss ss si}", "lesson", visit.lesson, "playlist", visit.playlist,
                                "page", visit.page + 1);
    note(logbook, (struct change){MERGE_SET, "seen", visit.lesson, NUM(visit.page + 1), 1});
    note(logbook, (struct change){MERGE_SET, "seen", visit.lesson, "pages", pages});
    json_object_set(logbook->root, "resume", logbook->resume);
}

struct visit logbook_resume(const struct logbook *logbook)
{
    const json_t *resume = json_object_get(logbook ? logbook->root : NULL, "resume");
    const char *playlist = json_string_value(json_object_get(resume, "playlist"));
    return (struct visit){json_string_value(json_object_get(resume, "lesson")),
                          playlist ? playlist : "", MAX(count_at(resume, "page") - 1, 0)};
}

void logbook_answer(struct logbook *logbook, const char *lesson, int page, bool right)
{
    note(logbook, (struct change){MERGE_FIRST, "answers", lesson, NUM(page + 1), right});
}

static const json_t *record_of(const struct logbook *logbook, const char *section, const char *name)
{
    const json_t *records = json_object_get(logbook ? logbook->root : NULL, "records");
    return json_object_get(json_object_get(records, section), name);
}

struct lesson_record logbook_record(const struct logbook *logbook, const char *lesson)
{
    const json_t *seen = record_of(logbook, "seen", lesson);
    const json_t *answers = record_of(logbook, "answers", lesson);
    struct lesson_record record = {.pages = MIN(count_at(seen, "pages"), MAX_PAGES)};
    for (int page = 1; page <= record.pages; page++) {
        record.seen += count_at(seen, NUM(page)) > 0;
        record.score.asked += json_object_get(answers, NUM(page)) != NULL;
        record.score.right += count_at(answers, NUM(page)) > 0;
    }
    return record;
}

void logbook_play(struct logbook *logbook, enum game game, const char *problem, bool right)
{
    note(logbook, (struct change){MERGE_ADD, games[game], problem, "asked", 1});
    note(logbook, (struct change){MERGE_ADD, games[game], problem, "right", right});
}

struct grade logbook_score(const struct logbook *logbook, enum game game, const char *problem)
{
    const json_t *record = record_of(logbook, games[game], problem);
    return (struct grade){count_at(record, "right"), count_at(record, "asked")};
}
