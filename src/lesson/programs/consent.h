/* consent.h: the programs that the user has allowed lessons to run. Consent is for one lesson to
 * run one file with one exact text, and is kept in the user's state folder. */
#pragma once
#include "lesson/programs/programs.h"

bool consent_given(const struct lesson_program *program);
/* Replaces any consent to an older text of that file. If it cannot be stored, the user is simply
 * asked again next time. */
void consent_remember(const struct lesson_program *program);
