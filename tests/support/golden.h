/* golden.h: compares text with a file in tests/screens/. `tests/screens/update` rewrites them. */
#pragma once
#include "support/support.h"

#include "canvas/canvas.h"

void assert_golden(const char *name, const char *text);
/* The description, then the canvas as text, and beneath it the role of each cell. */
void assert_golden_screen(const char *name, const char *description, const struct canvas *canvas);
