#include "export/document_html.h"

#include "base/text.h"
#include "canvas/svg.h"

#include <string.h>

static void add_element(struct buf *out, const char *tag, const char *attributes, const char *text)
{
    struct buf run = {0};
    buf_printf(out, "<%s%s>", tag, attributes);
    while (*text) {
        buf_cut(&run, 0);
        buf_add_bytes(&run, text, strcspn(text, STRESS_ON STRESS_OFF));
        markup_add(out, buf_text(&run));
        text += run.length;
        if (*text)
            buf_add(out, *text++ == *STRESS_ON ? "<b>" : "</b>");
    }
    buf_printf(out, "</%s>\n", tag);
    buf_free(&run);
}

static void add_table(const struct block *table, struct buf *out)
{
    static const char *const names[] = {
        [ALIGN_LEFT] = "left", [ALIGN_CENTRE] = "center", [ALIGN_RIGHT] = "right"};
    const char *alignments[MAX_TABLE_COLUMNS] = {0};
    buf_add(out, "<table>\n");
    for (int i = 0; i < table->count; i++) {
        int column = i % table->columns;
        if (i == column)
            alignments[column] = names[column_alignment(table, column)];
        buf_add(out, column ? "" : "<tr>\n");
        add_element(out, table->has_header && i == column ? "th" : "td",
                    FORMAT(" style=\"text-align: %s\"", alignments[column]), table->texts[i]);
        buf_add(out, column + 1 < table->columns ? "" : "</tr>\n");
    }
    buf_add(out, "</table>\n");
}

static void add_code(const struct block *code, struct buf *out)
{
    buf_add(out, "<pre>\n");
    for (int i = 0; i < code->count; i++) {
        markup_add(out, code->texts[i]);
        buf_add(out, "\n");
    }
    buf_add(out, "</pre>\n");
}

/* Writes the items of one kind and level from `item` on, as one list. Returns the last of them. */
static const struct block *add_list(const struct block *item, struct buf *out)
{
    bool numbered = item->number >= 0;
    const char *tag = numbered ? "ol" : "ul";
    buf_printf(out, "<%s%s>\n", tag, item->level > 1 ? " class=\"inner\"" : "");
    for (const struct block *next;; item = next) {
        add_element(out, "li", numbered ? FORMAT(" value=\"%d\"", item->number) : "",
                    item->texts[0]);
        next = item->next;
        if (!next || next->kind != BLOCK_ITEM || next->level != item->level ||
            (next->number >= 0) != numbered)
            break;
    }
    buf_printf(out, "</%s>\n", tag);
    return item;
}

void document_html(const struct document *document, struct buf *out)
{
    for (const struct block *block = document->first; block; block = block->next)
        if (block->kind == BLOCK_TABLE)
            add_table(block, out);
        else if (block->kind == BLOCK_CODE)
            add_code(block, out);
        else if (block->kind == BLOCK_ITEM)
            block = add_list(block, out);
        else if (block->kind == BLOCK_HEADING)
            add_element(out, block->level > 1 ? "h3" : "h2", "", block->texts[0]);
        else
            add_element(out, "p", "", block->texts[0]);
}
