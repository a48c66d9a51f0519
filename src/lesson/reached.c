#include "lesson/reached.h"

#include <string.h>

unsigned rules_reached(const struct lesson *lesson, int page)
{
    unsigned rules = 0;
    for (const struct page *at = lesson->pages; at <= lesson->pages + page; at++) {
        if (at->setup.problem != lesson->pages[page].setup.problem)
            continue;
        rules |= at->setup.on | (at->has_rival ? at->rival.on : 0);
        for (int i = 0; i < at->toggle_count; i++)
            rules |= at->toggles[i] == ALL_RULES ? 0 : RULE(at->toggles[i]);
    }
    return rules;
}

static bool lists_code(const struct page *page)
{
    for (const struct yaml *id = page->panes ? page->panes->first : NULL; id; id = id->next)
        if (!strcmp(id->text, "code"))
            return true;
    return false;
}

bool code_reached(const struct lesson *lesson, int page)
{
    bool has_code = false;
    for (int i = 0; i < lesson->page_count; i++) {
        if (!lists_code(&lesson->pages[i]))
            continue;
        if (i <= page && lesson->pages[i].setup.method == lesson->pages[page].setup.method)
            return true;
        has_code = true;
    }
    return !has_code;
}
