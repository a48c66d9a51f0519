/* markup.h: writes a lesson's texts as HTML. */
#pragma once
#include "base/buf.h"
#include "base/document.h"

/* Appends a text, with its stressed words in bold. */
void html_text(struct buf *out, const char *text);
/* The same within a tag. `attributes` is empty, or begins with a space. */
void html_element(struct buf *out, const char *tag, const char *attributes, const char *text);
/* Appends lines that keep their spaces. A whole program may run over several sheets. */
void html_code(struct buf *out, const char *text, bool is_program);
/* Appends the blocks from `first` on. A heading of the first level becomes one of `level`. */
void html_blocks(struct buf *out, const struct block *first, int level);
