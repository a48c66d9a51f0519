/* A student's records have these sections:
 *
 *   seen      by task: 1 for each page seen, its `pages`, the ids of its `questions`, and `order`,
 *             which is highest for the task that was visited last
 *   answers   by task: the first reply to each question, by its id
 *   drive     by problem: the counts `asked` and `right`
 *   practice  the same, from format 1
 *   by-page   by lesson: the answers of format 1 */
#include "lesson/course/progress.h"

#include "base/rng.h"
#include "lesson/course/progress_file.h"
#include "lesson/course/questions.h"
#include "lesson/course/student_name.h"
#include "lesson/games/round_name.h"
#include "platform/calendar.h"
#include "platform/charset.h"
#include "platform/clock.h"
#include "platform/path.h"

#include <inttypes.h>
#include <stdlib.h>

struct progress {
    struct progress_file *file;
    struct buf student;
    bool knows_student;
};

static const char *text_at(const json_t *object, const char *field)
{
    const char *text = json_string_value(json_object_get(object, field));
    return text ? text : "";
}

struct progress *progress_open(const char *folder)
{
    struct progress *progress = xcalloc(1, sizeof *progress);
    progress->file = progress_file_open(folder);
    const char *last = text_at(progress_file_root(progress->file), "last");
    buf_add(&progress->student, progress_file_student(progress->file, last) ? last : "");
    return progress;
}

void progress_save(struct progress *progress)
{
    if (progress)
        progress_file_save(progress->file);
}

void progress_free(struct progress *progress)
{
    if (!progress)
        return;
    progress_file_free(progress->file);
    buf_free(&progress->student);
    free(progress);
}

bool progress_trouble(const struct progress *progress, struct buf *out)
{
    return progress && progress_file_trouble(progress->file, out);
}

static const json_t *student_of(const struct progress *progress)
{
    return progress ? progress_file_student(progress->file, buf_text(&progress->student)) : NULL;
}

static const json_t *section_of(const struct progress *progress, const char *section)
{
    return json_object_get(json_object_get(student_of(progress), "records"), section);
}

/* The key of a task's record. JSON takes only UTF-8, which a path need not be. Answers go by the
 * file's name alone, so that they follow a lesson that is moved, or is sent again. */
static const char *key_of(const char *section, const char *task, struct buf *key)
{
    bool by_name = !strcmp(section, "answers") && path_is_absolute(task);
    charset_decode(by_name ? path_base_name(task) : task, key);
    return buf_text(key);
}

static const json_t *record_of(const struct progress *progress, const char *section,
                               const char *task)
{
    struct buf key = {0};
    const json_t *record =
        json_object_get(section_of(progress, section), key_of(section, task, &key));
    buf_free(&key);
    return record;
}

static void change(struct progress *progress, struct progress_change change)
{
    struct buf key = {0};
    if (!progress) {
        json_decref(change.value);
        return;
    }
    change.student = buf_text(&progress->student);
    change.task = change.task ? key_of(change.section, change.task, &key) : NULL;
    progress_file_change(progress->file, change);
    buf_free(&key);
}
#define CHANGE(progress, how, ...)                                                                 \
    change(progress, (struct progress_change){how, NULL, __VA_ARGS__})

static const json_t *all_students(const struct progress *progress)
{
    return json_object_get(progress ? progress_file_root(progress->file) : NULL, "students");
}

int progress_students(const struct progress *progress)
{
    return *progress_student_at(progress, 0) ? (int)json_array_size(all_students(progress)) : 0;
}

const char *progress_student_at(const struct progress *progress, int index)
{
    return text_at(json_array_get(all_students(progress), (size_t)index), "name");
}

int progress_student_named(const struct progress *progress, const char *name)
{
    for (int i = 0; i < progress_students(progress); i++)
        if (student_name_equal(progress_student_at(progress, i), name))
            return i;
    return -1;
}

const char *progress_student(const struct progress *progress)
{
    return text_at(student_of(progress), "name");
}

const char *progress_student_id(const struct progress *progress)
{
    return text_at(student_of(progress), "id");
}

static void use_student(struct progress *progress, const char *name)
{
    struct buf copy = {0}; /* `name` may be in the file, which is about to change */
    uint64_t id = rng_mix(rng_mix((uint64_t)calendar_now()) + (uint64_t)(clock_seconds() * 1e9));
    buf_add(&copy, name);
    buf_free(&progress->student);
    progress->student = copy;
    if (copy.length)
        CHANGE(progress, MERGE_ARRIVE, NULL, NULL, "id", json_string(FORMAT("%016" PRIx64, id)));
}

void progress_arrive(struct progress *progress, const char *name)
{
    if (!progress)
        return;
    use_student(progress, name);
    progress->knows_student = true;
}

void progress_rename(struct progress *progress, const char *name)
{
    CHANGE(progress, MERGE_SET, NULL, NULL, "name", json_string(name));
    if (progress)
        use_student(progress, name);
}

void progress_leave(struct progress *progress)
{
    if (progress)
        progress->knows_student = false;
}

bool progress_knows_student(const struct progress *progress)
{
    return !progress || progress->knows_student;
}

static int order_of(const json_t *seen)
{
    return progress_file_count(seen, "order");
}

static int latest_order(const struct progress *progress)
{
    const char *task;
    json_t *seen;
    int latest = 0;
    json_object_foreach((json_t *)section_of(progress, "seen"), task, seen)
    {
        latest = MAX(latest, order_of(seen));
    }
    return latest;
}

static struct reply reply_by_page(const json_t *by_page, int page)
{
    const json_t *right = json_object_get(by_page, NUM(page + 1));
    return (struct reply){!right                      ? REPLY_NONE
                          : json_integer_value(right) ? REPLY_RIGHT
                                                      : REPLY_WRONG,
                          .answer = ""};
}

/* An answer of format 1 belongs to the question on its page only if the lesson is as it was then.
 * Every built-in lesson has been rewritten since. */
static struct reply inherited_reply(const struct progress *progress, const char *task,
                                    const struct question_list *questions, int index)
{
    const json_t *by_page = record_of(progress, "by-page", task);
    bool unchanged = path_is_absolute(task) && !json_object_get(by_page, "passed-on") &&
                     progress_file_count(by_page, "pages") == questions->pages;
    return reply_by_page(unchanged ? by_page : NULL, questions->at[index].page);
}

void progress_visit(struct progress *progress, struct visit visit,
                    const struct question_list *questions)
{
    const char *task = visit.task;
    json_t *ids = json_array();
    for (int i = 0; i < questions->count; i++) {
        struct reply old = inherited_reply(progress, task, questions, i);
        json_array_append_new(ids, json_string(questions->at[i].id));
        if (old.kind)
            CHANGE(progress, MERGE_FIRST, "answers", task, questions->at[i].id, reply_json(old));
    }
    if (record_of(progress, "by-page", task))
        CHANGE(progress, MERGE_SET, "by-page", task, "passed-on", json_true());
    CHANGE(progress, MERGE_SET, "seen", task, "questions", ids);
    CHANGE(progress, MERGE_SET, "seen", task, "pages", json_integer(questions->pages));
    CHANGE(progress, MERGE_SET, "seen", task, "order", json_integer(latest_order(progress) + 1));
    CHANGE(progress, MERGE_SET, "seen", task, NUM(visit.page + 1), json_integer(1));
    if (visit.is_homework)
        CHANGE(progress, MERGE_SET, NULL, NULL, "homework", json_string(visit.playlist));
    if (!round_is_name(task))
        CHANGE(progress, MERGE_SET, NULL, NULL, "resume",
               json_pack("{ss ss si}", "lesson", task, "playlist", visit.playlist, "page",
                         visit.page + 1));
}

struct visit progress_resume(const struct progress *progress)
{
    const json_t *resume = json_object_get(student_of(progress), "resume");
    return (struct visit){json_string_value(json_object_get(resume, "lesson")),
                          text_at(resume, "playlist"),
                          .page = MAX(progress_file_count(resume, "page") - 1, 0)};
}

const char *progress_homework(const struct progress *progress)
{
    return text_at(student_of(progress), "homework");
}

const char **progress_tasks(const struct progress *progress, struct arena *arena)
{
    json_t *all = (json_t *)section_of(progress, "seen"), *seen;
    const char **tasks = arena_alloc(arena, json_object_size(all) + 1, sizeof *tasks), *task;
    int count = 0;
    json_object_foreach(all, task, seen)
    {
        int i = count++;
        for (; i && order_of(json_object_get(all, tasks[i - 1])) <= order_of(seen); i--)
            tasks[i] = tasks[i - 1];
        tasks[i] = task;
    }
    return tasks;
}

void progress_reply(struct progress *progress, const char *task, const char *id, struct reply reply)
{
    reply.at = calendar_now();
    CHANGE(progress, MERGE_FIRST, "answers", task, id, reply_json(reply));
}

struct reply progress_first_reply(const struct progress *progress, const char *task,
                                  const struct question_list *questions, int index)
{
    struct reply reply;
    const json_t *answers = record_of(progress, "answers", task);
    return reply_read(json_object_get(answers, questions->at[index].id), &reply)
               ? reply
               : inherited_reply(progress, task, questions, index);
}

static struct grade grade_of(const struct progress *progress, const char *task, const json_t *ids)
{
    const json_t *answers = record_of(progress, "answers", task);
    struct grade grade = {0};
    for (size_t i = 0; i < json_array_size(ids); i++) {
        struct reply reply;
        reply_read(json_object_get(answers, json_string_value(json_array_get(ids, i))), &reply);
        grade_count(&grade, reply.kind);
    }
    return grade;
}

struct lesson_record progress_record(const struct progress *progress, const char *task)
{
    const json_t *seen = record_of(progress, "seen", task),
                 *ids = json_object_get(seen, "questions");
    struct lesson_record record = {.pages = MIN(progress_file_count(seen, "pages"), MAX_PAGES),
                                   .questions = (int)json_array_size(ids),
                                   .score = grade_of(progress, task, ids)};
    for (int page = 1; page <= record.pages; page++)
        record.seen += progress_file_count(seen, NUM(page)) > 0;
    record.done =
        record.pages && record.seen == record.pages && record.score.answered == record.questions;
    /* The score of format 1 stands until the student replies to the present questions. */
    const json_t *by_page = record_of(progress, "by-page", task);
    if (by_page && !record.score.answered && !record.score.revealed) {
        record.questions = 0;
        for (int page = 0; page < MAX_PAGES; page++)
            grade_count(&record.score, reply_by_page(by_page, page).kind);
    }
    return record;
}

void progress_drive(struct progress *progress, const char *problem, bool won)
{
    CHANGE(progress, MERGE_ADD, "drive", problem, "asked", json_integer(1));
    CHANGE(progress, MERGE_ADD, "drive", problem, "right", json_integer(won));
}

struct grade progress_score(const struct progress *progress, enum game game, const char *problem)
{
    const json_t *counts = record_of(progress, game == GAME_DRIVE ? "drive" : "practice", problem);
    struct grade score = {progress_file_count(counts, "right"),
                          .answered = progress_file_count(counts, "asked")};
    const char *task;
    json_t *seen;
    json_object_foreach((json_t *)section_of(progress, "seen"), task, seen)
    {
        if (game == GAME_PRACTICE && round_is_of(task, problem))
            grade_add(&score, grade_of(progress, task, json_object_get(seen, "questions")));
    }
    return score;
}
