#include "lesson/programs/programs.h"

#include "base/assets.h"
#include "lesson/fields.h"
#include "lesson/programs/consent.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/path.h"
#include "platform/process.h"

#include <stdlib.h>

#define BUILD_POLL_SECONDS 0.002

enum { MAX_PROGRAMS = 16 };

static struct lesson_program *add(struct lesson *lesson, const char *path,
                                  struct own_choices choices)
{
    struct lesson_program **link = &lesson->programs;
    while (*link)
        link = &(*link)->next;
    choices.function = choices.function ? arena_text(&lesson->arena, choices.function) : NULL;
    *link = arena_alloc(&lesson->arena, 1, sizeof **link);
    **link = (struct lesson_program){.path = arena_text(&lesson->arena, path), .choices = choices};
    return *link;
}

struct lesson_program *programs_add_chosen(struct lesson *lesson, const char *path,
                                           struct own_choices choices)
{
    struct lesson_program *program = add(lesson, path, choices);
    program->allowed = true;
    return program;
}

static bool read_choices(const struct yaml *map, struct own_choices *choices, struct error *err)
{
    const struct yaml *function = yaml_get(map, "function"), *seconds = yaml_get(map, "seconds");
    uint64_t whole = 0;
    if ((function && !yaml_expect(function, YAML_TEXT, err)) ||
        (seconds && !yaml_number(seconds, 1, MOST_RUN_SECONDS, &whole, err)))
        return false;
    *choices = (struct own_choices){.function = function ? function->text : NULL,
                                    .seconds = (double)whole};
    return true;
}

static bool is_same(const struct lesson_program *program, const char *path,
                    struct own_choices choices)
{
    const char *old = program->choices.function;
    return text_equal(program->path, path) && program->choices.seconds == choices.seconds &&
           text_equal(old ? old : "", choices.function ? choices.function : "");
}

static bool read_source(struct lesson *lesson, struct lesson_program *program, struct error *err)
{
    /* Where nothing can be run, the build fails at once, and says so. */
    program->allowed = !process_possible();
    if (program->allowed)
        return true;
    if (!field_read_file(lesson, program->path, program->pos, LONGEST_SOURCE, &program->source,
                         err))
        return false;
    program->allowed = (lesson->built_in && asset_at(program->path)) || consent_given(program);
    return true;
}

/* Returns the program that a map names. If it is new to the lesson, its source is read. */
static struct lesson_program *named_by(struct lesson *lesson, const struct yaml *map,
                                       struct error *err)
{
    const struct yaml *node = yaml_get(map, "program");
    struct lesson_program *program = lesson->programs;
    struct own_choices choices;
    struct buf path = {0};
    bool ok = yaml_expect(node, YAML_TEXT, err) && read_choices(map, &choices, err) &&
              (own_language_of(node->text) || FAIL(err, node->pos, "own.errors.language")) &&
              field_path(lesson, node, &path, err);
    int count = 0;
    for (; ok && program && !is_same(program, path.data, choices); program = program->next)
        count++;
    ok = ok && (count < MAX_PROGRAMS ||
                FAIL(err, node->pos, "programs.too-many", "most", NUM(MAX_PROGRAMS)));
    if (ok && !program) {
        program = add(lesson, path.data, choices);
        program->pos = node->pos;
        ok = read_source(lesson, program, err);
    }
    buf_free(&path);
    return ok ? program : NULL;
}

bool programs_read(struct lesson *lesson, struct error *err)
{
    const struct yaml *pages = yaml_get(lesson->root, "pages");
    if (yaml_get(lesson->root, "program") && !named_by(lesson, lesson->root, err))
        return false;
    for (const struct yaml *page = pages ? pages->first : NULL; page; page = page->next)
        if (yaml_get(page, "program") && !named_by(lesson, page, err))
            return false;
    return true;
}

void programs_free(struct lesson *lesson)
{
    for (struct lesson_program *at = lesson->programs; at; at = at->next) {
        own_program_free(at->program);
        buf_free(&at->source);
    }
}

struct lesson_program *programs_unallowed(const struct lesson *lesson)
{
    struct lesson_program *at = lesson->programs;
    while (at && at->allowed)
        at = at->next;
    return at;
}

void program_allow(struct lesson_program *program)
{
    program->allowed = true;
    consent_remember(program);
}

void program_write_question(const struct lesson_program *program, struct buf *out)
{
    struct buf path = {0};
    char *real = path_resolve(program->path);
    text_add_printable(&path, real ? real : program->path);
    SAY(out, "programs.consent.question", "file", buf_text(&path));
    free(real);
    buf_free(&path);
}

bool program_refuse(const struct lesson_program *program, struct error *err)
{
    return FAIL(err, program->pos, "programs.not-allowed", "file", program->path);
}

enum own_progress programs_poll(struct lesson *lesson, struct error *err)
{
    if (programs_unallowed(lesson)) {
        program_refuse(programs_unallowed(lesson), err);
        return BUILD_FAILED;
    }
    for (struct lesson_program *at = lesson->programs; at; at = at->next) {
        if (!at->program)
            at->program = own_program_of_text(at->path, buf_text(&at->source), at->source.length,
                                              at->choices, err);
        enum own_progress progress = at->program ? own_program_poll(at->program) : BUILD_FAILED;
        if (progress == BUILD_FAILED && at->program)
            *err = at->program->build->error;
        if (progress != BUILD_DONE)
            return progress;
    }
    return BUILD_DONE;
}

bool programs_wait(struct lesson *lesson, struct error *err)
{
    enum own_progress progress;
    while ((progress = programs_poll(lesson, err)) == BUILD_GOING)
        clock_sleep(BUILD_POLL_SECONDS);
    return progress == BUILD_DONE;
}

const char *programs_compiling(const struct lesson *lesson)
{
    const struct lesson_program *at = programs_unallowed(lesson) ? NULL : lesson->programs;
    while (at && at->next && at->next->program)
        at = at->next;
    return at ? path_base_name(at->path) : NULL;
}

const struct own_build *programs_failed_build(const struct lesson *lesson)
{
    for (const struct lesson_program *at = lesson->programs; at && at->program; at = at->next)
        if (at->program->build->progress == BUILD_FAILED)
            return at->program->build;
    return NULL;
}

struct own_program *programs_find(struct lesson *lesson, const struct yaml *map, struct error *err)
{
    const struct lesson_program *found = named_by(lesson, map, err);
    return found ? found->program : NULL;
}
