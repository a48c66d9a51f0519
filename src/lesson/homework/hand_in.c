/* hand_in.c: writes a hand-in, with one line for each question. */
#include "lesson/homework/hand_in.h"

#include "lesson/course/questions.h"
#include "lesson/course/task.h"
#include "platform/calendar.h"
#include "platform/path.h"

#include <stdlib.h>

enum { MOST_OTHER_TASKS = 20 };

struct hand_in_writer {
    const struct progress *progress;
    const struct playlist *playlist;
    struct buf *out;
    struct arena arena;
    int tasks, questions;
    struct grade grade;
};

/* Writes an object's members without its braces, and releases it. */
static void add_members(struct buf *out, json_t *object)
{
    char *text = json_dumps(object, JSON_ENSURE_ASCII | JSON_PRESERVE_ORDER);
    if (text)
        buf_add_bytes(out, text + 1, strlen(text) - 2);
    free(text);
    json_decref(object);
}

/* Sets nothing for a text that is not UTF-8, as a title taken from a file's name may be. */
static void set_prose(json_t *object, const char *key, const struct prose *prose)
{
    json_object_set_new(object, key,
                        json_pack("{ss ss}", "en", prose->in[ENGLISH], "zh", prose->in[CHINESE]));
}

static void add_question(struct hand_in_writer *writer, const struct listed_question *question,
                         struct reply reply)
{
    json_t *object = json_pack("{ss si}", "id", question->id, "page", question->page + 1),
           *more = reply_json(reply);
    json_object_update(object, more);
    json_decref(more);
    add_members(writer->out, object);
    grade_count(&writer->grade, reply.kind);
    writer->questions++;
}

/* A task of the homework is listed even if it cannot be opened, so that the teacher sees the gap.
 */
static void add_task(struct hand_in_writer *writer, const char *name, bool is_set)
{
    struct lesson *lesson = task_begin(name, &(struct error){0});
    struct question_list list = {0};
    if (lesson)
        questions_list(lesson, &list);
    else if (!is_set)
        return;
    int seen = MIN(progress_record(writer->progress, name).seen, list.pages);
    json_t *task =
        json_pack("{ss sb si si}", "task", task_shared_name(name, writer->playlist, &writer->arena),
                  "set", is_set, "pages", list.pages, "seen", seen);
    if (lesson && path_is_absolute(name))
        set_prose(task, "title", &lesson->title);
    buf_add(writer->out, writer->tasks++ ? ",\n {" : "\n {");
    add_members(writer->out, task);
    buf_add(writer->out, ", \"questions\": [");
    for (int i = 0; i < list.count; i++) {
        buf_add(writer->out, i ? ",\n  {" : "\n  {");
        add_question(writer, &list.at[i], progress_first_reply(writer->progress, name, &list, i));
        buf_add(writer->out, "}");
    }
    buf_add(writer->out, "]}");
    lesson_free(lesson);
}

static void add_later_tasks(struct hand_in_writer *writer)
{
    const char **names = progress_tasks(writer->progress, &writer->arena);
    int count = 0;
    while (count < MOST_OTHER_TASKS && names[count] &&
           !(writer->playlist && playlist_has_task(writer->playlist, names[count])))
        count++;
    while (count--)
        add_task(writer, names[count], false);
}

void hand_in_write(const struct progress *progress, const struct playlist *playlist,
                   struct buf *out, struct buf *summary)
{
    struct playlist *last = !playlist && *progress_homework(progress)
                                ? playlist_open(progress_homework(progress), &(struct error){0})
                                : NULL;
    struct hand_in_writer writer = {progress, playlist ? playlist : last, .out = out};
    json_t *head =
        json_pack("{si ss ss sI}", HAND_IN_KEY, HAND_IN_FORMAT, "name", progress_student(progress),
                  "id", progress_student_id(progress), "at", (json_int_t)calendar_now());
    if (writer.playlist)
        set_prose(head, "homework", &writer.playlist->title);
    buf_add(out, "{");
    add_members(out, head);
    buf_add(out, ", \"tasks\": [");
    for (int i = 0; writer.playlist && playlist_task(writer.playlist, i); i++)
        add_task(&writer, playlist_task(writer.playlist, i), true);
    int set = writer.tasks;
    if (!playlist)
        add_later_tasks(&writer);
    buf_add(out, "]}\n");

    SAY(summary,
        !writer.playlist     ? "homework.holds.recent"
        : writer.tasks > set ? "homework.holds.more"
                             : "homework.holds.homework",
        "name", progress_student(progress), "title",
        writer.playlist ? prose_text(&writer.playlist->title) : "", "count",
        NUM(writer.tasks - set));
    SAY(summary, "homework.holds.counts", "questions", NUM(writer.questions), "answered",
        NUM(writer.grade.answered), "right", NUM(writer.grade.right), "revealed",
        NUM(writer.grade.revealed));
    playlist_free(last);
    arena_free(&writer.arena);
}
