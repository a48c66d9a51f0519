#include "own/diagnosis/source_lines.h"

#include "base/mem.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_in_word(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

/* Returns what follows the next use of `word` in `line`, at or after `from`; or NULL. */
static const char *after_word(const char *line, const char *from, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = from; length && (at = strstr(at, word)); at += length)
        if ((at == line || !is_in_word(at[-1])) && !is_in_word(at[length]))
            return at + length;
    return NULL;
}

/* Ends the first line of `*rest` with a NUL, and moves on. NULL at the end. */
static char *next_line(char **rest)
{
    char *line = *rest, *end = line + strcspn(line, "\n");
    if (!*line)
        return NULL;
    *rest = end + (*end != '\0');
    *end = '\0';
    return line;
}

static const char *after_indices(const char *at)
{
    for (int open = 0; *at && (open || *at == '[' || *at == ' '); at++)
        open += (*at == '[') - (*at == ']');
    return at;
}

static bool writes(const char *line, const char *name)
{
    static const char *const ways[] = {"++", "--",    "+=",      "-=",   "*=",      "|=",      "^=",
                                       "&=", ".push", ".append", ".add", ".insert", ".emplace"};
    for (const char *at = line; (at = after_word(line, at, name));) {
        const char *next = after_indices(at);
        if (next[0] == '=' && next[1] != '=')
            return true;
        for (int i = 0; i < COUNT(ways); i++)
            if (!strncmp(next, ways[i], strlen(ways[i])))
                return true;
    }
    return false;
}

int line_that_writes(const char *source, const char *name, int first, int last)
{
    char *copy = xstrdup(source), *rest = copy;
    const char *line;
    int found = first;
    for (int number = 1; number <= last && (line = next_line(&rest)); number++)
        if (number > first && writes(line, name))
            found = number;
    free(copy);
    return found;
}

/* Whether the line has a < or a >, other than in <<, >> and ->. */
static bool compares(const char *line)
{
    for (const char *at = line; (at = strpbrk(at, "<>")); at++)
        if (at[1] == at[0])
            at++;
        else if (at == line || at[-1] != '-')
            return true;
    return false;
}

bool is_best_never_compared(const char *source, const char *name, int line)
{
    char *copy = xstrdup(source), *rest = copy;
    const char *text;
    bool keeps_best = false, compared = false;
    for (int number = 1; (text = next_line(&rest)); number++) {
        if (!after_word(text, text, name))
            continue;
        bool leaves = after_word(text, text, "return") || after_word(text, text, "continue");
        if (number == line)
            keeps_best |= compares(text) || strstr(text, "min(") || strstr(text, "max(");
        else if (number == line - 1 && compares(text) && !leaves)
            keeps_best = true;
        else
            compared |= compares(text);
    }
    free(copy);
    return keeps_best && !compared;
}
