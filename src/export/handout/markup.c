#include "export/handout/markup.h"

#include "base/text.h"
#include "canvas/svg.h"

#include <string.h>

void html_text(struct buf *out, const char *text)
{
    struct buf run = {0};
    bool bold = false;
    while (*text) {
        buf_cut(&run, 0);
        buf_add_bytes(&run, text, strcspn(text, STRESS_ON STRESS_OFF));
        markup_add(out, buf_text(&run));
        text += run.length;
        if (*text && bold != (*text++ == *STRESS_ON)) {
            bold = !bold;
            buf_add(out, bold ? "<b>" : "</b>");
        }
    }
    buf_add(out, bold ? "</b>" : "");
    buf_free(&run);
}

void html_element(struct buf *out, const char *tag, const char *attributes, const char *text)
{
    buf_printf(out, "<%s%s>", tag, attributes);
    html_text(out, text);
    buf_printf(out, "</%s>\n", tag);
}

void html_code(struct buf *out, const char *text, bool is_program)
{
    struct buf line = {0};
    buf_add(out, is_program ? "<pre class=\"program\">\n" : "<pre>\n");
    for (; *text; text += *text == '\n') {
        buf_cut(&line, 0);
        for (; *text && *text != '\n'; text++)
            if (*text == '\t')
                buf_add(&line, "    ");
            else if (*text != '\r')
                buf_add_bytes(&line, text, 1);
        const char *words = buf_text(&line) + strspn(buf_text(&line), " ");
        bool comment = is_program && !strncmp(words, "//", 2);
        buf_add(out, comment ? "<i>" : "");
        markup_add(out, buf_text(&line));
        buf_add(out, comment ? "</i>\n" : "\n");
    }
    buf_add(out, "</pre>\n");
    buf_free(&line);
}

static void add_table(const struct block *table, struct buf *out)
{
    static const char *const names[] = {[ALIGN_LEFT] = "",
                                        [ALIGN_CENTRE] = " class=\"centre\"",
                                        [ALIGN_RIGHT] = " class=\"right\""};
    const char *alignments[MAX_TABLE_COLUMNS] = {0};
    buf_add(out, "<div class=\"table\"><table>\n");
    for (int i = 0; i < table->count; i++) {
        int column = i % table->columns;
        if (i == column)
            alignments[column] = names[column_alignment(table, column)];
        buf_add(out, column ? "" : "<tr>\n");
        html_element(out, table->has_header && i == column ? "th" : "td", alignments[column],
                     table->texts[i]);
        buf_add(out, column + 1 < table->columns ? "" : "</tr>\n");
    }
    buf_add(out, "</table></div>\n");
}

static void add_code(const struct block *code, struct buf *out)
{
    struct buf text = {0};
    for (int i = 0; i < code->count; i++)
        buf_printf(&text, "%s\n", code->texts[i]);
    html_code(out, buf_text(&text), false);
    buf_free(&text);
}

/* Writes the items of one kind and level from `item` on, as one list. Returns the last of them. */
static const struct block *add_list(const struct block *item, struct buf *out)
{
    bool numbered = item->number >= 0;
    const char *tag = numbered ? "ol" : "ul";
    buf_printf(out, "<%s%s>\n", tag, item->level > 1 ? " class=\"inner\"" : "");
    for (const struct block *next;; item = next) {
        html_element(out, "li", numbered ? FORMAT(" value=\"%d\"", item->number) : "",
                     item->texts[0]);
        next = item->next;
        if (!next || next->kind != BLOCK_ITEM || next->level != item->level ||
            (next->number >= 0) != numbered)
            break;
    }
    buf_printf(out, "</%s>\n", tag);
    return item;
}

void html_blocks(struct buf *out, const struct block *first, int level)
{
    for (const struct block *block = first; block; block = block->next)
        if (block->kind == BLOCK_TABLE)
            add_table(block, out);
        else if (block->kind == BLOCK_CODE)
            add_code(block, out);
        else if (block->kind == BLOCK_ITEM)
            block = add_list(block, out);
        else if (block->kind == BLOCK_HEADING)
            html_element(out, FORMAT("h%d", level + (block->level > 1)), "", block->texts[0]);
        else
            html_element(out, "p", "", block->texts[0]);
}
