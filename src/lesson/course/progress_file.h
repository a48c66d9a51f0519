/* progress_file.h: the file behind progress.h. It is JSON:
 *
 *   {"format": 2, "last": NAME, "students": [{"name", "id", "resume", "homework", "records"}, ...]}
 *
 * where the records are {SECTION: {TASK: {FIELD: value}}}. Format 1 had one student's `resume` and
 * `records` at its top.
 *
 * Changes are logged in memory. Saving locks the file, reads it again and applies the log, so
 * several copies of the program can share it. */
#pragma once
#include "base/buf.h"

#include <jansson.h>
#include <stdbool.h>

struct progress_file;

struct progress_file *progress_file_open(const char *folder);
void progress_file_save(struct progress_file *file);
void progress_file_free(struct progress_file *file);
bool progress_file_trouble(const struct progress_file *file, struct buf *out);

/* These are valid until the next change or save. The name "" stands for the first student, who
 * always exists, and who alone may have no name. */
const json_t *progress_file_root(const struct progress_file *file);
const json_t *progress_file_student(const struct progress_file *file, const char *name);

struct progress_change {
    enum {
        MERGE_SET,
        MERGE_ADD,
        MERGE_FIRST, /* sets the field only if it has no value */
        MERGE_ARRIVE /* makes the student the last, and gives a new one the id in `value` */
    } merge;
    const char *student;
    const char *section, *task; /* both NULL for a field of the student, such as "resume" */
    const char *field;
    json_t *value;
};
/* Copies the strings, and takes the value. A student who is not in the file takes over the first
 * student's record if that has no name yet, and otherwise gets a new one. */
void progress_file_change(struct progress_file *file, struct progress_change change);

int progress_file_count(const json_t *object, const char *field); /* 0 unless it is a count */
