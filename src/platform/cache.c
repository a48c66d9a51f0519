#include "platform/cache.h"

#include "base/text.h"
#include "platform/file.h"
#include "platform/path.h"
#include "platform/system.h"

#include <stdlib.h>

#define LOCK_SECONDS 0.2
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789-"

/* Each file ends with the hash of the rest. The file "used.txt" lists their sizes and names, the
 * latest first. Any file of ours that it does not list is removed. */

void cache_key_add(struct cache_key *key, const char *bytes, size_t length)
{
    for (size_t i = 0; i <= length; i++) {
        uint64_t byte = i < length ? (unsigned char)bytes[i] + 1U : 0;
        key->low = (key->low ^ byte) * 0x9E3779B97F4A7C15;
        key->low ^= key->low >> 32;
        key->high = (key->high + key->low) * 0xBF58476D1CE4E5B9;
    }
}

static const char *path_of(const char *name, struct buf *path)
{
    struct buf folder = {0};
    buf_cut(path, 0);
    if (path_cache_folder(&folder))
        path_join(folder.data, name, path);
    buf_free(&folder);
    return buf_text(path);
}

static void remove_unlisted(const char *list)
{
    struct arena arena = {0};
    struct buf path = {0};
    for (const char **name = file_list(path_of(".", &path), &arena); name && *name; name++)
        if (!(*name)[strspn(*name, NAME_LETTERS)] && !strstr(list, FORMAT(" %s\n", *name)))
            system_remove(path_of(*name, &path));
    buf_free(&path);
    arena_free(&arena);
}

/* The caller holds the lock. */
static void note_use(const char *name, size_t size, bool prune)
{
    struct buf path = {0}, old = {0}, list = {0};
    struct error ignored;
    file_read(path_of("used.txt", &path), CACHE_LARGEST, &old, &ignored);
    buf_printf(&list, "%llu %s\n", (unsigned long long)size, name);
    char *rest = old.data;
    for (int count = 1; rest && count < CACHE_ENTRIES; count++) {
        char *line = text_split(&rest, "\n"), *other = NULL;
        size_t other_size = line ? MIN(strtoul(line, &other, 10), CACHE_TOTAL) : 0;
        if (!line || size + other_size > CACHE_TOTAL)
            break;
        if (*other == ' ' && !text_equal(other + 1, name)) {
            buf_printf(&list, "%s\n", line);
            size += other_size;
        }
    }
    file_put(path.data, list.data, list.length);
    if (prune)
        remove_unlisted(list.data);
    buf_free(&path);
    buf_free(&old);
    buf_free(&list);
}

static int lock(void)
{
    struct buf path = {0};
    int handle = *path_of("used.lock", &path) ? file_lock(path.data, LOCK_SECONDS) : LOCK_FAILED;
    buf_free(&path);
    return handle;
}

bool cache_get(const char *name, struct buf *out)
{
    struct buf path = {0};
    struct error ignored;
    struct cache_key sum = {0};
    bool found = file_is_plain(path_of(name, &path)) &&
                 file_read(path.data, CACHE_LARGEST + sizeof sum, out, &ignored) &&
                 out->length >= sizeof sum;
    size_t length = found ? out->length - sizeof sum : 0;
    cache_key_add(&sum, out->data, length);
    found = found && !memcmp(out->data + length, &sum, sizeof sum);
    buf_cut(out, found ? length : 0);
    buf_free(&path);
    int handle = found ? lock() : LOCK_FAILED;
    if (handle >= 0) {
        note_use(name, length, false);
        file_unlock(handle);
    }
    return found;
}

void cache_put(const char *name, const char *bytes, size_t length)
{
    int handle = length <= CACHE_LARGEST ? lock() : LOCK_FAILED;
    if (handle < 0)
        return;
    struct buf draft = {0}, path = {0}, whole = {0};
    struct cache_key sum = {0};
    cache_key_add(&sum, bytes, length);
    buf_add_bytes(&whole, bytes, length);
    buf_add_bytes(&whole, (const char *)&sum, sizeof sum);
    if (file_put(path_of("draft", &draft), whole.data, whole.length))
        system_replace(draft.data, path_of(name, &path));
    note_use(name, length, true);
    file_unlock(handle);
    buf_free(&draft);
    buf_free(&path);
    buf_free(&whole);
}
