/* hand_in_read.c: reads hand-ins, from files as students really send them. */
#include "lesson/homework/hand_in.h"

#include "base/reader.h"
#include "lesson/course/student_name.h"
#include "platform/charset.h"

#define QUOTED_KEY "\"" HAND_IN_KEY "\""

/* Windows PowerShell writes UTF-16 for `>`. Returns false if the bytes are not in that encoding. */
static bool decode_utf16(const char *bytes, size_t length, struct buf *out)
{
    const unsigned char *at = (const unsigned char *)bytes;
    bool little = length > 1 && ((at[0] == 0xFF && at[1] == 0xFE) || (at[0] && !at[1])),
         big = length > 1 && ((at[0] == 0xFE && at[1] == 0xFF) || (!at[0] && at[1]));
    uint32_t high = 0;
    for (size_t i = 0; (little || big) && i + 1 < length; i += 2) {
        uint32_t unit = (uint32_t)at[i + little] << 8 | at[i + !little];
        if (unit >= 0xDC00 && unit < 0xE000 && high)
            text_add_char(out, 0x10000 + ((high - 0xD800) << 10) + (unit - 0xDC00));
        else if (unit && (unit < 0xD800 || unit >= 0xE000))
            text_add_char(out, unit);
        high = unit >= 0xD800 && unit < 0xDC00 ? unit : 0;
    }
    return little || big;
}

/* Chat programs and editors change spaces and quotes, and break long lines. A hand-in has no line
 * break inside a string, so every break can go. */
static void decode(const char *bytes, size_t length, struct buf *out)
{
    struct buf text = {0}, plain = {0};
    if (!decode_utf16(bytes, length, &text))
        charset_decode(bytes, &text);
    reader_plain(buf_text(&text), text.length, &plain);
    const char *at = buf_text(&plain);
    bool curled = !strstr(at, QUOTED_KEY);
    for (uint32_t c; (c = text_next(&at));)
        if (c != '\n')
            text_add_char(out, curled && (c == U'“' || c == U'”') ? '"' : c);
    buf_free(&text);
    buf_free(&plain);
}

static const char *printable(const char *text, struct arena *arena)
{
    struct buf safe = {0};
    text_add_printable(&safe, text);
    const char *kept = arena_text(arena, buf_text(&safe));
    buf_free(&safe);
    return kept;
}

static struct prose prose_of(const json_t *object, struct arena *arena)
{
    struct prose prose = {0};
    for (enum language language = 0; language < LANGUAGES; language++) {
        const char *text = json_string_value(json_object_get(object, language_ids[language]));
        prose.in[language] = text ? printable(text, arena) : NULL;
    }
    return prose;
}

static bool read_question(json_t *object, struct handed_task *task, struct arena *arena)
{
    struct handed_question question;
    json_int_t page;
    if (json_unpack(object, "{ss sI}", "id", &question.id, "page", &page) || page < 1 ||
        page > task->pages || !reply_read(object, &question.reply))
        return false;
    question.id = printable(question.id, arena);
    question.page = (int)page - 1;
    question.reply.answer = printable(question.reply.answer, arena);
    if (handed_question(task, question.id))
        return false;
    task->questions[task->count++] = question;
    return true;
}

static bool read_task(json_t *object, struct hand_in *hand_in, struct arena *arena)
{
    const char *name;
    int is_set;
    json_int_t pages, seen;
    json_t *questions;
    if (json_unpack(object, "{ss sb sI sI so}", "task", &name, "set", &is_set, "pages", &pages,
                    "seen", &seen, "questions", &questions) ||
        !*name || seen < 0 || seen > pages || pages > MAX_PAGES || !json_is_array(questions) ||
        json_array_size(questions) > (size_t)pages)
        return false;
    size_t count = json_array_size(questions);
    struct handed_task task = {printable(name, arena),
                               prose_of(json_object_get(object, "title"), arena),
                               is_set,
                               (int)pages,
                               (int)seen,
                               .questions = arena_alloc(arena, count + 1, sizeof *task.questions)};
    for (size_t i = 0; i < count; i++)
        if (!read_question(json_array_get(questions, i), &task, arena))
            return false;
    if (!hand_in_task(hand_in, task.name)) /* two folders may hold files of one name */
        hand_in->tasks[hand_in->count++] = task;
    return true;
}

static struct hand_in *read_one(json_t *root, const char *file, struct arena *arena)
{
    const char *typed, *id;
    json_int_t at;
    json_t *tasks;
    if (json_unpack(root, "{ss ss sI so}", "name", &typed, "id", &id, "at", &at, "tasks", &tasks) ||
        !json_is_array(tasks) || json_array_size(tasks) > HAND_IN_MAX_TASKS)
        return NULL;
    struct buf name = {0};
    bool ok = student_name_read(typed, &name, &(struct error){0});
    struct hand_in *hand_in = arena_alloc(arena, 1, sizeof *hand_in);
    *hand_in = (struct hand_in){
        printable(file, arena),
        arena_text(arena, buf_text(&name)),
        printable(id, arena),
        at,
        prose_of(json_object_get(root, "homework"), arena),
        .tasks = arena_alloc(arena, json_array_size(tasks) + 1, sizeof *hand_in->tasks)};
    buf_free(&name);
    for (size_t i = 0; ok && i < json_array_size(tasks); i++)
        ok = read_task(json_array_get(tasks, i), hand_in, arena);
    return ok ? hand_in : NULL;
}

bool hand_in_read(const char *file, const char *bytes, size_t length, struct arena *arena,
                  struct hand_in **list, struct error *err)
{
    struct buf text = {0};
    int expected = 0, found = 0;
    bool newer = false;
    decode(bytes, length, &text);
    const char *start = buf_text(&text), *end = start + text.length;
    for (const char *at = start; (at = strstr(at, QUOTED_KEY)); at++)
        expected++;
    while (*list)
        list = &(*list)->next;
    for (const char *at = start; found < expected && (at = strchr(at, '{'));) {
        json_error_t stop;
        json_t *root = json_loadb(at, (size_t)(end - at), JSON_DISABLE_EOF_CHECK, &stop);
        json_int_t format = json_integer_value(json_object_get(root, HAND_IN_KEY));
        newer |= format > HAND_IN_FORMAT;
        if (format == HAND_IN_FORMAT && (*list = read_one(root, file, arena))) {
            list = &(*list)->next;
            found++;
        }
        /* After a fault, the last character read may be the brace that opens the next hand-in. */
        at += CLAMP(stop.position - !root, 1, (int)(end - at));
        json_decref(root);
    }
    buf_free(&text);
    return (found && found == expected) || FAIL(err, ((struct source_pos){.file = file}),
                                                !expected ? "homework.skipped.foreign"
                                                : newer   ? "homework.skipped.newer"
                                                : found   ? "homework.skipped.part"
                                                          : "homework.skipped.damaged");
}

const struct handed_task *hand_in_task(const struct hand_in *hand_in, const char *name)
{
    for (int i = 0; hand_in && i < hand_in->count; i++)
        if (text_equal(hand_in->tasks[i].name, name))
            return &hand_in->tasks[i];
    return NULL;
}

const struct handed_question *handed_question(const struct handed_task *task, const char *id)
{
    for (int i = 0; task && i < task->count; i++)
        if (text_equal(task->questions[i].id, id))
            return &task->questions[i];
    return NULL;
}

struct grade handed_grade(const struct handed_task *task)
{
    struct grade grade = {0};
    for (int i = 0; task && i < task->count; i++)
        grade_count(&grade, task->questions[i].reply.kind);
    return grade;
}
