/* assets.h: the files of assets/, lessons/ and programs/, built into the program. */
#pragma once
#include <stddef.h>

struct asset {
    const char *folder; /* "lessons", "assets/problems", ... */
    const char *name;   /* "queens": no folder, no extension */
    const char *path;   /* "assets/problems/queens.yaml" */
    const char *text;
    size_t length;
};

/* These are sorted by path, and last as long as the program. embed.py writes their definition. */
extern const struct asset assets[];
extern const int asset_count;

const struct asset *asset_find(const char *folder, const char *name); /* NULL if there is none */
const struct asset *asset_at(const char *path);                       /* NULL if there is none */
