/* paper.h: a lesson's text as a handout has it, where there are no keys to press.
 *
 * An author marks the words that are only for the screen as {screen|these|others}. Many lessons
 * mark nothing, so a sentence that says "Press `2`" is also taken to be for the screen. */
#pragma once
#include "base/buf.h"
#include "base/document.h"

/* Appends a template without the sentences that tell the reader to press a key. */
void paper_drop_keys(const char *template, struct buf *out);
/* Removes the blocks that have no words left. A heading takes its whole section with it. */
void paper_drop_empty(struct document *document);

/* Returns the end of the first sentence of `text`, after any spaces that follow it. */
const char *sentence_end(const char *text);
