#include "base/breaks.h"

#include "base/mem.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#ifndef SEARCHLAB_NO_UNIBREAK
#include <linebreak.h>
#endif

static bool is_among(uint32_t c, const char *characters)
{
    for (uint32_t one; (one = text_next(&characters));)
        if (one == c)
            return true;
    return false;
}

static bool is_chinese(uint32_t c)
{
    return c >= 0x2E80;
}

/* After a space or beside a Chinese character, but keeping punctuation with its words. */
bool *breaks_guess(const char *text)
{
    bool *breaks = xcalloc(strlen(text), sizeof *breaks);
    const char *at = text;
    for (uint32_t c = text_next(&at), solid = c; *at; solid = c == ' ' ? solid : c) {
        const char *start = at;
        uint32_t before = c;
        c = text_next(&at);
        bool glued = is_among(c, " \n,.:;!?/)]}，。、：；！？）》」】”’" STRESS_ON STRESS_OFF) ||
                     is_among(solid, "([{（《「【“‘") ||
                     (before != ' ' && (is_among(c, "%…-–|'\"") || is_among(before, "+−±\\'\"")));
        breaks[start - text - 1] = !glued && (before == ' ' || is_chinese(before) || is_chinese(c));
    }
    return breaks;
}

bool *breaks_find(const char *text)
{
#ifdef SEARCHLAB_NO_UNIBREAK
    return breaks_guess(text);
#else
    size_t length = strlen(text);
    char *kinds = xcalloc(length, 1);
    bool *breaks = xcalloc(length, sizeof *breaks);
    char *safe = xstrdup(text);
    /* The library takes U+FFFF for the end of the text, so that becomes U+FFFD. */
    for (char *at = safe; (at = strstr(at, "\xEF\xBF\xBF"));)
        at[2] = '\xBD';
    init_linebreak();
    set_linebreaks_utf8((const utf8_t *)safe, length, "zh", kinds);
    free(safe);
    for (size_t i = 0; i < length; i++)
        breaks[i] = kinds[i] == LINEBREAK_ALLOWBREAK;
    free(kinds);
    return breaks;
#endif
}
