#include "own/program.h"

#include "model/setup.h"
#include "own/engine.h"
#include "platform/charset.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/path.h"

#include <stdlib.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define POLL_SECONDS 0.002

/* Appends the bytes with no byte-order mark, and with \n for each line end. */
static void add_plain_lines(const char *bytes, size_t length, struct buf *out)
{
    size_t mark = strlen(BYTE_ORDER_MARK);
    const char *end = bytes + length;
    if (length >= mark && !memcmp(bytes, BYTE_ORDER_MARK, mark))
        bytes += mark;
    for (const char *at; (at = memchr(bytes, '\r', (size_t)(end - bytes)));) {
        buf_add_bytes(out, bytes, (size_t)(at - bytes));
        buf_add(out, at + 1 < end && at[1] == '\n' ? "" : "\n");
        bytes = at + 1;
    }
    buf_add_bytes(out, bytes, (size_t)(end - bytes));
}

static const char *keep(struct arena *arena, const char *bytes, size_t length)
{
    return memcpy(arena_alloc(arena, length + 1, 1), bytes, length);
}

struct own_program *own_program_of_text(const char *path, const char *bytes, size_t length,
                                        struct own_choices choices, struct error *err)
{
    if (memchr(bytes, '\0', length)) {
        (void)FAIL(err, (struct source_pos){.file = path}, "own.errors.not-text");
        return NULL;
    }
    struct own_program *program = xcalloc(1, sizeof *program);
    struct arena *arena = &program->arena;
    struct buf lines = {0}, text = {0};
    add_plain_lines(bytes, length, &lines);
    charset_decode(buf_text(&lines), &text);
    program->seconds = choices.seconds > 0 ? choices.seconds : USUAL_RUN_SECONDS;
    program->build = own_build_start(&(struct own_source){
        .path = arena_text(arena, path),
        .bytes = keep(arena, bytes, length),
        .length = length,
        .text = arena_text(arena, buf_text(&text)),
        .function = choices.function ? arena_text(arena, choices.function) : NULL,
        .plain = choices.plain});
    buf_free(&lines);
    buf_free(&text);
    return program;
}

struct own_program *own_program_open(const char *path, struct own_choices choices,
                                     struct error *err)
{
    struct buf bytes = {0};
    struct own_program *program =
        file_read(path, LONGEST_SOURCE, &bytes, err)
            ? own_program_of_text(path, buf_text(&bytes), bytes.length, choices, err)
            : NULL;
    buf_free(&bytes);
    return program;
}

const char *own_line_id(const struct own_program *program, int rule, char out[static FORMAT_SIZE])
{
    const struct own_condition *conditions = own_outline(program)->conditions;
    int line = conditions[rule - 1].line, earlier = 0;
    for (int i = 0; i < rule - 1; i++)
        earlier += conditions[i].line == line;
    return format_into(out, "line%d%c", line, earlier ? 'a' + earlier : '\0');
}

static void make_problem(struct own_program *program)
{
    const struct own_outline *outline = own_outline(program);
    for (int i = 0; i < outline->condition_count; i++) {
        const struct own_condition *condition = &outline->conditions[i];
        const char *id = own_line_id(program, i + 1, (char[FORMAT_SIZE]){0});
        program->rules[i + 1] = (struct rule){.id = arena_text(&program->arena, id),
                                              .name = condition->text,
                                              .sweeps = condition->reach == REACH_SEVERAL};
    }
    program->problem = own_problem(outline->kind);
    program->problem.source = path_base_name(program->build->source.path);
    program->problem.rules = program->rules;
    program->problem.rule_end = outline->condition_count + 1;
}

enum own_progress own_program_poll(struct own_program *program)
{
    enum own_progress progress = own_build_poll(program->build);
    if (progress == BUILD_DONE && !program->problem.source)
        make_problem(program);
    return progress;
}

bool own_program_wait(struct own_program *program, struct error *err)
{
    while (own_program_poll(program) == BUILD_GOING)
        clock_sleep(POLL_SECONDS);
    if (program->build->progress == BUILD_FAILED)
        *err = program->build->error;
    return program->build->progress == BUILD_DONE;
}

void own_program_free(struct own_program *program)
{
    if (!program)
        return;
    own_build_free(program->build);
    arena_free(&program->arena);
    free(program);
}

const struct own_program *own_program_of(const struct setup *setup)
{
    return setup->problem->source ? (const struct own_program *)setup->problem : NULL;
}

struct own_input own_input_new(const struct own_program *program, const char *bytes, size_t length,
                               struct arena *arena)
{
    struct buf text = {0};
    add_plain_lines(bytes, length, &text);
    struct own_input input = {.program = program,
                              .bytes = keep(arena, buf_text(&text), text.length),
                              .length = text.length};
    buf_free(&text);
    return input;
}

void own_program_input(const struct own_program *program, const char *bytes, size_t length,
                       struct input *input)
{
    *input = (struct input){.problem = &program->problem};
    struct own_input *instance = input_add(input);
    *instance = own_input_new(program, bytes, length, &input->arena);
}
