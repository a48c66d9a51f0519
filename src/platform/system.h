/* system.h: what each system's folder gives to the shared files of platform/. No other code may use
 * it. After a failure, errno has the reason. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* For path.c. */
extern const char system_separators[];       /* of a path's parts; the first is the one we write */
size_t system_root_length(const char *path); /* of its leading / or C:\, and 0 if it has none */
const char *system_home(void);               /* the user's folder, or NULL */

/* For file.c. */
FILE *system_open(const char *path, bool writing); /* as fopen with "rb" or "wb" */
void system_remove(const char *path);
bool system_may_write(const char *path);
/* Opens a new file for writing, with the permissions of the file `like`, if that exists. */
FILE *system_create(const char *path, const char *like);
bool system_sync(FILE *file);                          /* waits until it is on the disk */
bool system_replace(const char *from, const char *to); /* renames, in one step, over any old file */
void system_make_folder(const char *path);             /* for this user alone, if it is missing */
int system_try_lock(const char *path);                 /* as file_lock(), but without waiting */
