/* check.c: `searchlab check`, which checks lessons and playlists. */
#include "check/check.h"
#include "cli/commands.h"
#include "lesson/course/playlist.h"

static bool print_passed(const char *message)
{
    struct buf line = {0};
    text_add_printable(&line, message);
    PRINT("%s\n", buf_text(&line));
    buf_free(&line);
    return true;
}

static bool check(const char *name, const struct options *options)
{
    struct error err;
    struct lesson *lesson = lesson_begin_named(name, &options->request, &err);
    if (!lesson) {
        report(&err, STATUS_BAD_INPUT);
        return false;
    }
    if (!(lesson = complete_lesson(lesson, options, &(enum status){0})))
        return false;
    if (lesson->is_stand_in) {
        lesson_free(lesson);
        return print_passed(SAID("programs.skipped", "name", name));
    }
    int pages = lesson->page_count;
    if (!check_lesson(lesson, &err)) {
        report(&err, STATUS_BAD_INPUT);
        return false;
    }
    return print_passed(SAID("cli.checked", "name", name, "pages", NUM(pages)));
}

static bool check_playlist(const char *name, bool with_lessons, const struct options *options)
{
    struct error err;
    struct playlist *playlist = playlist_open(name, &err);
    bool valid = playlist && playlist_check(playlist, &err), ok = valid;
    if (!valid)
        report(&err, STATUS_BAD_INPUT);
    for (int i = 0; valid && with_lessons && i < playlist_slots(playlist); i++)
        ok &= check(playlist->slots[i].lesson, options);
    if (ok)
        print_passed(SAID("menu.playlist.checked", "name", name, "count",
                          NUM(playlist->count ? playlist->count : playlist->homework_count)));
    playlist_free(playlist);
    return ok;
}

enum status command_check(const struct options *options)
{
    bool ok = true;
    for (int i = 0; i < options->word_count; i++)
        ok &= playlist_named(options->words[i]) ? check_playlist(options->words[i], true, options)
                                                : check(options->words[i], options);
    for (int i = 0; !options->word_count && i < course_get()->count; i++)
        ok &= check(course_get()->entries[i].id, options);
    for (int i = 0; !options->word_count && playlist_shipped(i); i++)
        ok &= check_playlist(playlist_shipped(i), false, options);
    return ok ? STATUS_OK : STATUS_BAD_INPUT;
}
