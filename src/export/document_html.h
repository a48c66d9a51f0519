/* document_html.h: writes a page's longer text as HTML. */
#pragma once
#include "base/buf.h"
#include "base/document.h"

void document_html(const struct document *document, struct buf *out);
