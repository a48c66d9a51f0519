/* hand_in.c: `searchlab hand-in NAME [CLASS]`. */
#include "lesson/homework/hand_in.h"
#include "cli/commands.h"
#include "lesson/course/student_name.h"
#include "platform/path.h"

/* Once the work here has a name, another name must not hand it in. */
static bool find_student(struct progress *progress, const char *name, struct error *err)
{
    struct arena arena = {0};
    struct buf known = {0};
    for (int i = 0; i < progress_students(progress); i++)
        buf_printf(&known, "%s%s", i ? message("homework.comma") : "",
                   progress_student_at(progress, i));
    bool ok = known.length ? progress_student_named(progress, name) >= 0 ||
                                 FAIL(err, NOWHERE, "homework.unknown-student", "name", name,
                                      "names", buf_text(&known))
                           : *progress_tasks(progress, &arena) ||
                                 FAIL(err, NOWHERE, "homework.nothing-done");
    if (ok)
        progress_arrive(progress, name);
    progress_save(progress);
    buf_free(&known);
    arena_free(&arena);
    return ok;
}

static void print_line(const struct buf *text)
{
    struct buf line = {0};
    text_add_printable(&line, buf_text(text));
    fflush(stdout);
    if (line.length)
        charset_print(stderr, "%s\n", line.data);
    buf_free(&line);
}

static enum status print_hand_in(const char *name, const struct playlist *playlist)
{
    struct buf folder = {0}, text = {0}, summary = {0}, trouble = {0};
    struct error err;
    struct progress *progress = path_state_folder(&folder) ? progress_open(folder.data) : NULL;
    bool found = find_student(progress, name, &err);
    if (found)
        hand_in_write(progress, playlist, &text, &summary);
    fputs(buf_text(&text), stdout);
    progress_trouble(progress, &trouble);
    print_line(&trouble);
    print_line(&summary);
    progress_free(progress);
    buf_free(&folder);
    buf_free(&text);
    buf_free(&summary);
    buf_free(&trouble);
    return found ? STATUS_OK : report(&err, STATUS_BAD_INPUT);
}

enum status command_hand_in(const struct options *options)
{
    struct buf name = {0};
    struct error err;
    struct playlist *playlist = NULL;
    const char *named = options->word_count > 1 ? options->words[1] : NULL;
    enum status status;
    if (!student_name_read(options->words[0], &name, &err))
        status = report(&err, STATUS_BAD_USAGE);
    else if (named && !playlist_named(named))
        status = REPORT(STATUS_BAD_USAGE, "homework.not-a-class", "word", named, "name", name.data);
    else if (named && !(playlist = playlist_open(named, &err)))
        status = report(&err, STATUS_BAD_INPUT);
    else
        status = print_hand_in(name.data, playlist);
    playlist_free(playlist);
    buf_free(&name);
    return status;
}
