#include "lesson/own_board.h"

#include "lesson/programs/programs.h"
#include "platform/file.h"

struct board *own_board_add(struct lesson *lesson, const struct own_program *program,
                            const char *input, size_t length, const char *file)
{
    struct board *board = arena_alloc(&lesson->arena, 1, sizeof *board);
    *board = (struct board){.file = file ? arena_text(&lesson->arena, file) : NULL,
                            .next = lesson->boards};
    own_program_input(program, input, length, &board->input);
    board->text = ((const struct own_input *)board->input.instances[0])->bytes;
    return lesson->boards = board;
}

static bool add_page(struct lesson *lesson, const char *input, size_t length, const char *file,
                     const struct request *request, struct error *err)
{
    const struct own_program *program = lesson->programs->program;
    struct page *page = lesson->pages = &lesson->opening;
    lesson->page_count = 1;
    page->board = own_board_add(lesson, program, input, length, file);
    return request_resolve(request, &program->problem, *page_instance(page), &page->setup, err);
}

struct lesson *lesson_of_program(struct own_program *program, const char *input, size_t length,
                                 const char *file, const struct request *request, struct error *err)
{
    struct lesson *lesson = xcalloc(1, sizeof *lesson);
    const struct own_source *source = &program->build->source;
    struct own_choices choices = {.function = source->function, .seconds = program->seconds};
    programs_add_chosen(lesson, source->path, choices)->program = program;
    if (add_page(lesson, input, length, file, request, err))
        return lesson;
    lesson_free(lesson);
    return NULL;
}

struct lesson *lesson_of_program_again(const struct lesson *old, struct error *err)
{
    struct lesson *lesson = xcalloc(1, sizeof *lesson);
    struct lesson_program *program =
        programs_add_chosen(lesson, old->programs->path, old->programs->choices);
    if (file_read(program->path, LONGEST_SOURCE, &program->source, err))
        return lesson;
    lesson_free(lesson);
    return NULL;
}

bool lesson_of_program_finish(struct lesson *lesson, const struct lesson *old, struct error *err)
{
    const char *file = old->boards->file;
    const struct own_input *input = *page_instance(old->pages);
    struct request limits = {.max_steps = old->pages->setup.max_steps,
                             .max_memory = old->pages->setup.max_memory};
    struct buf text = {0};
    if (!file)
        buf_add_bytes(&text, input->bytes, input->length);
    bool ok = (!file || file_read(file, READER_MAX_BYTES, &text, err)) &&
              add_page(lesson, buf_text(&text), text.length, file, &limits, err);
    buf_free(&text);
    return ok;
}
