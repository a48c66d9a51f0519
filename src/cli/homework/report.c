/* report.c: `searchlab report`, which gathers the hand-ins of a class. */
#include "cli/commands.h"
#include "cli/homework/print.h"
#include "platform/file.h"
#include "platform/path.h"

#include <stdlib.h>

enum { DEEPEST_FOLDER = 3 }; /* a limit, since a link may lead back to its own folder */

struct inbox {
    struct hand_in *list;
    struct playlist *playlist;
    const char **folders; /* where the teacher's lessons may be */
    int folder_count, skipped;
    struct arena arena;
};

static void skip(struct inbox *inbox, const char *file, const char *why)
{
    struct error err;
    (void)FAIL(&err, ((struct source_pos){.file = file}), "homework.skipped.line", "why", why);
    report(&err, STATUS_OK);
    inbox->skipped++;
}

static void read_file(struct inbox *inbox, const char *path)
{
    struct buf bytes = {0};
    struct error err;
    if (!file_read(path, HAND_IN_MAX_BYTES, &bytes, &err) ||
        !hand_in_read(file_name(path), buf_text(&bytes), bytes.length, &inbox->arena, &inbox->list,
                      &err))
        skip(inbox, file_name(path), err.text);
    buf_free(&bytes);
}

static void read_folder(struct inbox *inbox, const char *folder, int depth)
{
    struct error err;
    const char **names = file_list(folder, &inbox->arena);
    if (!names && !file_fail(folder, &err))
        skip(inbox, folder, err.text);
    for (; names && *names; names++) {
        if (**names == '.')
            continue;
        struct buf path = {0};
        if (*path_base_name(folder))
            path_join(folder, *names, &path);
        else /* it ends in a separator */
            path_beside(folder, *names, &path);
        if (file_is_plain(path.data))
            read_file(inbox, path.data);
        else if (file_is_folder(path.data) && depth < DEEPEST_FOLDER)
            read_folder(inbox, path.data, depth + 1);
        else
            skip(inbox, path.data,
                 message(file_is_folder(path.data) ? "homework.skipped.deep"
                                                   : "homework.skipped.foreign"));
        buf_free(&path);
    }
}

/* The teacher's lessons may be in a folder of hand-ins, or in the folder around it. */
static void add_places(struct inbox *inbox, const char *folder)
{
    char *real = path_resolve(folder);
    for (int i = 0; real && i < 2; i++, path_cut_to_folder(real))
        inbox->folders[inbox->folder_count++] = arena_text(&inbox->arena, real);
    free(real);
}

/* The first playlist that is named says which homework to report. */
static bool read_argument(struct inbox *inbox, const char *word, struct error *err)
{
    if (file_is_folder(word)) {
        add_places(inbox, word);
        read_folder(inbox, word, 1);
    } else if (!inbox->playlist && playlist_named(word)) {
        return (inbox->playlist = playlist_open(word, err));
    } else {
        read_file(inbox, word);
    }
    return true;
}

static void print_notes(struct inbox *inbox, const struct gradebook *book)
{
    for (int i = 0; i < book->note_count; i++) {
        const struct grade_note *note = &book->notes[i];
        const struct hand_in *at = note->hand_in, *other = note->other;
        struct error err;
        if (note->kind == NOTE_OTHER_HOMEWORK)
            skip(inbox, at->file,
                 SAID(*prose_text(&at->homework) ? "homework.skipped.other"
                                                 : "homework.skipped.unrelated",
                      "name", at->name, "title", prose_text(&at->homework)));
        else if (note->kind == NOTE_REPEATED)
            skip(inbox, at->file,
                 SAID("homework.skipped.repeated", "name", at->name, "file", other->file));
        else if (!FAIL(&err, ((struct source_pos){.file = at->file}),
                       note->kind == NOTE_SAME_NAME ? "homework.same-name" : "homework.same-record",
                       "name", at->name, "other", other->name, "file", other->file))
            report(&err, STATUS_OK);
    }
}

static enum status print_report(struct inbox *inbox, bool csv)
{
    struct gradebook book;
    struct buf text = {0};
    gradebook_make(&book, inbox->list, inbox->playlist);
    print_notes(inbox, &book);
    bool any = book.student_count;
    if (any && csv) {
        homework_write_csv(&book, &text);
        fputs(buf_text(&text), stdout);
    } else if (any) {
        homework_write_table(&book, &(struct lesson_places){inbox->playlist, inbox->folders},
                             inbox->skipped, &text);
        PRINT("%s", buf_text(&text));
    }
    buf_free(&text);
    gradebook_free(&book);
    return any ? STATUS_OK : REPORT(STATUS_BAD_INPUT, "homework.no-files");
}

enum status command_report(const struct options *options)
{
    struct inbox inbox = {0};
    struct error err;
    inbox.folders =
        arena_alloc(&inbox.arena, 2 * (size_t)options->word_count + 2, sizeof *inbox.folders);
    inbox.folders[inbox.folder_count++] = ".";
    bool ok = true;
    for (int i = 0; ok && i < options->word_count; i++)
        ok = read_argument(&inbox, options->words[i], &err);
    enum status status = ok ? print_report(&inbox, options->csv) : report(&err, STATUS_BAD_INPUT);
    playlist_free(inbox.playlist);
    arena_free(&inbox.arena);
    return status;
}
