/* path.h: the names of files and folders. No other code knows what separates a path's parts. */
#pragma once
#include "base/buf.h"

#include <stdbool.h>

bool path_is_absolute(const char *path);
/* Whether a name has a folder or a dot in it, so that it cannot be the id of a lesson. */
bool path_is_file_name(const char *name);
const char *path_base_name(const char *path);         /* the last part, which points into `path` */
const char *path_foreign_base_name(const char *path); /* likewise, for a path from any system */
void path_cut_to_folder(char *absolute);              /* removes the last part */
/* The absolute path, with links followed. The caller frees it. NULL, with errno set, on failure. */
char *path_resolve(const char *path);

/* These append a path to `out`. The first two take an absolute `name` as it is. */
void path_join(const char *folder, const char *name, struct buf *out);
void path_beside(const char *path, const char *name, struct buf *out); /* in the same folder */
/* A path as a person types or drags it in: maybe with spaces or quotes around it, or from ~/. */
void path_typed(const char *typed, struct buf *out);
/* The folder for what the program remembers about this user. False if the user has none. */
bool path_state_folder(struct buf *out);
bool path_cache_folder(struct buf *out); /* likewise, for files that can be made again */
