/* consent.h: the programs that the user has allowed a lesson to run. Consent is for one file with
 * one exact text, and is kept in the user's state folder. */
#pragma once
#include "base/buf.h"

#include <stdbool.h>

bool consent_given(const char *path, const struct buf *source);
/* Replaces any consent to an older text of that file. If it cannot be stored, the user is simply
 * asked again next time. */
void consent_remember(const char *path, const struct buf *source);
