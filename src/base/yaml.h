/* yaml.h: a YAML file as a plain tree, in which every node has its line and column. Aliases,
 * repeated keys, control characters and deep nesting are refused while loading. */
#pragma once
#include "base/error.h"
#include "base/mem.h"

#include <stdint.h>

enum yaml_kind { YAML_TEXT, YAML_LIST, YAML_MAP };

struct yaml {
    enum yaml_kind kind;
    struct source_pos pos;
    const char *text;           /* YAML_TEXT only */
    struct source_pos text_pos; /* of its first character, past any quote or | */
    int count;                  /* items of a list or map */
    const struct yaml *key;     /* in a map: the key that this node is the value of */
    const struct yaml *first, *next;
};

enum { YAML_MAX_BYTES = 4 << 20, YAML_MAX_DEPTH = 32, YAML_MAX_KEYS = 1000 };

/* `text` ends in a NUL. The tree lives in `arena`, and borrows `file`. Bad input gives NULL. */
const struct yaml *yaml_load(const char *file, const char *text, size_t length, struct arena *arena,
                             struct error *err);

/* Scans the map's keys. Returns NULL if `map` is NULL, is not a map, or lacks the key. */
const struct yaml *yaml_get(const struct yaml *map, const char *key);

/* These set `err` and return false or NULL unless the node is as expected. `keys` ends with
 * NULL. */
bool yaml_expect(const struct yaml *node, enum yaml_kind kind, struct error *err);
bool yaml_expect_keys(const struct yaml *map, const char *const *keys, struct error *err);
const struct yaml *yaml_require(const struct yaml *map, const char *key, struct error *err);
bool yaml_number(const struct yaml *node, uint64_t least, uint64_t most, uint64_t *number,
                 struct error *err);
