/* student_name.h: a student's name, as it is kept and compared. */
#pragma once
#include "base/error.h"

enum { LONGEST_STUDENT_NAME = 40 }; /* in characters */

/* Writes the name into the empty `name`, with plain letters and digits, single spaces, and nothing
 * invisible. Fails if that leaves it empty or too long. */
bool student_name_read(const char *typed, struct buf *name, struct error *err);
/* For names that have been read. The case of English letters does not matter. */
bool student_name_equal(const char *a, const char *b);
