#include "base/messages.h"

#include "base/assets.h"
#include "base/mem.h"
#include "base/template_vars.h"
#include "base/yaml.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const language_ids[LANGUAGES] = {"en", "zh"};

static enum language current;
static struct arena arena;
static const struct yaml *preferred;
static const struct yaml **loaded; /* indexed like `assets` */

void language_set(enum language language)
{
    current = language;
}

enum language language_current(void)
{
    return current;
}

/* A frame asks for hundreds of keys, and the next frame asks for the same ones. */
enum { RECENT_KEYS = 1024, LONGEST_RECENT_KEY = 55 };
static _Thread_local struct recent {
    char key[LONGEST_RECENT_KEY + 1];
    const struct yaml *node; /* NULL if the key names nothing */
} recent_keys[RECENT_KEYS];

static const struct yaml *load(const struct asset *asset)
{
    struct error err;
    const struct yaml *root = yaml_load(asset->path, asset->text, asset->length, &arena, &err);
    if (!root) { /* the file is built in, so this is a bug */
        fprintf(stderr, "%s:%d:%d: %s\n", err.file, err.line, err.column, err.text);
        abort();
    }
    return root;
}

static const struct yaml *file_named(const char *name)
{
    if (!loaded)
        loaded = arena_alloc(&arena, (size_t)asset_count, sizeof(struct yaml *));
    for (int i = 0; i < asset_count; i++) {
        if (!text_equal(assets[i].name, name) || strncmp(assets[i].folder, "assets/", 7) != 0)
            continue;
        if (!loaded[i])
            loaded[i] = load(&assets[i]);
        return loaded[i];
    }
    return NULL;
}

static const struct yaml *follow(const char *key)
{
    char path[FORMAT_SIZE], *rest = path;
    format_into(path, "%s", key);
    const char *name = text_split(&rest, ".");
    const struct yaml *node = name ? file_named(name) : NULL;
    while (node && (name = text_split(&rest, ".")))
        node = yaml_get(node, name);
    return node;
}

const struct yaml *message_node(const char *key)
{
    size_t length = 0, hash = 0;
    while (key[length])
        hash = hash * 31 + (unsigned char)key[length++];
    if (length > LONGEST_RECENT_KEY)
        return follow(key);
    struct recent *recent = &recent_keys[hash % RECENT_KEYS];
    if (memcmp(recent->key, key, length + 1) != 0) {
        recent->node = follow(key);
        memcpy(recent->key, key, length + 1);
    }
    return recent->node;
}

void messages_prefer(const char *map)
{
    preferred = message_node(map);
}

const char *message_find(const char *key)
{
    const struct yaml *node = preferred ? yaml_get(preferred, key) : NULL;
    node = node ? node : message_node(key);
    if (node && node->kind == YAML_MAP)
        node = yaml_get(node, language_ids[current]);
    return node ? node->text : NULL;
}

const char *message(const char *key)
{
    const char *text = message_find(key);
    return text ? text : MESSAGE_MISSING;
}

void message_say(struct buf *out, const char *const *key_and_pairs)
{
    struct template_vars vars = {0};
    for (const char *const *pair = key_and_pairs + 1; *pair; pair += 2)
        vars_set(&vars, pair[0], pair[1]);
    template_fill(&vars, message(key_and_pairs[0]), false, out);
    vars_free(&vars);
}

const char *message_said(char out[static SAID_SIZE], const char *const *key_and_pairs)
{
    struct buf text = {0};
    message_say(&text, key_and_pairs);
    copy_into(out, SAID_SIZE, buf_text(&text));
    buf_free(&text);
    return out;
}
