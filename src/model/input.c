#include "model/input.h"

#include "platform/file.h"
#include "platform/path.h"

#include <stdlib.h>

static bool read_with(struct input *input, const struct problem *problem,
                      const struct input_format *format, const char *text, size_t length,
                      struct source_pos origin, struct error *err)
{
    struct reader in;
    *input = (struct input){.problem = problem};
    reader_open(&in, text, length, origin, problem->id, err);
    in.remark = &input->remark;
    (format ? format->parse : problem->parse)(&in, input);
    return reader_close(&in);
}

/* If the text can be read in one of the problem's other formats, adds that advice to the error. */
static void suggest_format(const struct problem *problem, const char *text, size_t length,
                           struct source_pos origin, struct error *err)
{
    for (const struct input_format *format = problem->formats; format && format->id; format++) {
        struct input trial;
        bool fits = read_with(&trial, problem, format, text, length, origin, &(struct error){0});
        input_free(&trial);
        if (fits) {
            (void)FAIL(err, ((struct source_pos){origin.file, err->line, err->column}),
                       "errors.input.other-format", "fault", err->text, "name",
                       format_words(problem, format, "name"), "format", format->id);
            return;
        }
    }
}

bool input_parse_as(struct input *input, const struct problem *problem,
                    const struct input_format *format, const char *text, size_t length,
                    struct source_pos origin, struct error *err)
{
    bool ok = read_with(input, problem, format, text, length, origin, err);
    if (!ok && !format)
        suggest_format(problem, text, length, origin, err);
    return ok;
}

bool input_parse(struct input *input, const struct problem *problem, const char *text,
                 size_t length, struct source_pos origin, struct error *err)
{
    return input_parse_as(input, problem, NULL, text, length, origin, err);
}

const struct input_format *format_find(const struct problem *problem, const char *id,
                                       struct error *err)
{
    struct names names = {.given = id};
    for (const struct input_format *format = problem->formats; format && format->id; format++)
        if (names_offer(&names, format->id))
            return format;
    names_fail(&names, "errors.kinds.input-format", NOWHERE, err);
    return NULL;
}

const char *format_words(const struct problem *problem, const struct input_format *format,
                         const char *key)
{
    return message(FORMAT("%s.formats.%s.%s", problem->id, format->id, key));
}

void input_free(struct input *input)
{
    free(input->instances);
    buf_free(&input->own_text);
    arena_free(&input->arena);
    *input = (struct input){0};
}

void *input_add(struct input *input)
{
    RESERVE(input->instances, input->room, input->count + 1);
    void *instance = arena_alloc(&input->arena, 1, input->problem->instance_size);
    input->instances[input->count++] = instance;
    return instance;
}

void read_permutation(struct reader *in, const char *what, uint8_t *values, int count, int least)
{
    for (int i = 0; i < count; i++) {
        values[i] = (uint8_t)read_int(in, what, least, least + count - 1);
        for (int j = 0; j < i; j++)
            if (values[j] == values[i])
                READER_FAIL(in, "errors.input.repeated", "value", NUM(values[i]));
    }
    for (int i = 0; in->failed && i < count; i++)
        values[i] = (uint8_t)(least + i);
}

static bool find_file(const char *origin, const char *name, const char *ending, struct buf *path)
{
    const char *names[] = {path_base_name(name), name}, *dot = strrchr(origin, '.');
    for (int i = 0; i < COUNT(names); i++) {
        path_beside(origin, names[i], path);
        if (file_is_plain(buf_text(path)))
            return true;
        buf_cut(path, 0);
    }
    if (dot && !strcmp(dot, ending))
        buf_add_bytes(path, origin, (size_t)(dot - origin));
    if (!file_is_plain(buf_text(path)))
        buf_cut(path, 0);
    return path->length;
}

bool read_named_file(const struct reader *in, const char *name, const char *ending,
                     struct named_file *file, struct error *err)
{
    *file = (struct named_file){.base_name = path_base_name(name)};
    return !in->failed &&
           find_file(in->origin.file ? in->origin.file : "", name, ending, &file->path) &&
           file_read(buf_text(&file->path), READER_MAX_BYTES, &file->text, err);
}

const char *input_example(const struct problem *problem)
{
    return message(FORMAT("%s.example", problem->id));
}
