/* check.c: `searchlab check`. */
#include "cli/commands.h"
#include "lesson/course.h"
#include "ui/audit.h"

#include <stdio.h>

static bool check(const char *name, const struct options *options)
{
    struct error err;
    struct lesson *lesson = lesson_open(name, &options->request, &(bool){false}, &err);
    int pages = lesson ? lesson->page_count : 0;
    if (!lesson || !audit_lesson(lesson, &err)) {
        report(&err, STATUS_BAD_INPUT);
        return false;
    }
    struct buf line = {0};
    text_add_printable(&line, SAID("cli.checked", "name", name, "pages", NUM(pages)));
    puts(buf_text(&line));
    buf_free(&line);
    return true;
}

enum status command_check(const struct options *options)
{
    bool ok = true;
    for (int i = 0; i < options->word_count; i++)
        ok &= check(options->words[i], options);
    for (int i = 0; !options->word_count && i < course_get()->count; i++)
        ok &= check(course_get()->entries[i].id, options);
    return ok ? STATUS_OK : STATUS_BAD_INPUT;
}
