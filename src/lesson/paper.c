#include "lesson/paper.h"

#include "base/messages.h"
#include "base/text.h"

#include <ctype.h>

const char *sentence_end(const char *text)
{
    int braces = 0;
    bool quoted = false;
    for (uint32_t c; (c = text_next(&text));) {
        braces += c == '{' ? 1 : c == '}' && braces ? -1 : 0;
        quoted = c == '`' ? !quoted && strchr(text, '`') : quoted;
        bool stop = c == U'。' || c == U'？' || c == U'！' ||
                    ((c == '.' || c == '?' || c == '!') && isspace((unsigned char)*text));
        if (stop && !braces && !quoted)
            break;
    }
    return text + strspn(text, " \n");
}

/* Whether one of the words of the message `list` is `word`. */
static bool is_listed(const char *list, const char *word)
{
    for (const char *at = message(list); *at; at += strspn(at, " ")) {
        size_t length = strcspn(at, " ");
        if (length == strlen(word) && !strncmp(at, word, length))
            return true;
        at += length;
    }
    return false;
}

/* Whether a backquoted key comes next. In Chinese the verb also means "in order of", as when
 * sorting by `f`, so a letter is not taken for a key there. */
static bool key_follows(const char *text, bool letters)
{
    text += strspn(text, " \n");
    if (*text++ != '`')
        return false;
    const char *key = FORMAT("%.*s", (int)strcspn(text, "`"), text), *rest = key;
    uint32_t first = text_next(&rest);
    return is_listed("handout.key-names", key) ||
           (first && !*rest && first < U'⺀' && (letters || first > 127 || !isalpha((int)first)));
}

static bool asks_for_key(const char *sentence, const char *end)
{
    static const char *const verbs[] = {"Press", "press", "pressing", "按"};
    int braces = 0;
    for (const char *at = sentence; at < end; at++) {
        braces += (*at == '{') - (*at == '}');
        if (braces > 0 || (at > sentence && isalpha((unsigned char)at[-1]) && *at == 'p'))
            continue;
        for (int i = 0; i < COUNT(verbs); i++)
            if (!strncmp(at, verbs[i], strlen(verbs[i])) &&
                key_follows(at + strlen(verbs[i]), i < COUNT(verbs) - 1))
                return true;
    }
    return false;
}

void paper_drop_keys(const char *template, struct buf *out)
{
    for (const char *end; *template; template = end) {
        end = sentence_end(template);
        if (!asks_for_key(template, end))
            buf_add_bytes(out, template, (size_t)(end - template));
    }
}

static bool is_empty(const struct block *block)
{
    return block->kind != BLOCK_CODE && block->kind != BLOCK_TABLE &&
           !block->texts[0][strspn(block->texts[0], " \n")];
}

void paper_drop_empty(struct document *document)
{
    int dropped_level = 0; /* of the heading whose section is being dropped */
    for (struct block **link = &document->first, *block; (block = *link);) {
        if (block->kind == BLOCK_HEADING && (!dropped_level || block->level <= dropped_level))
            dropped_level = is_empty(block) ? block->level : 0;
        if (dropped_level || is_empty(block))
            *link = block->next;
        else
            link = &block->next;
    }
}
