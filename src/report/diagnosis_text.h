/* diagnosis_text.h: what `searchlab why` prints: the findings, the run, and what each condition is
 * worth. `input_path` is NULL if the input came from no file. */
#pragma once
#include "own/diagnosis/diagnosis.h"

void diagnosis_write(const struct diagnosis *diagnosis, const char *input_path, struct buf *out);
