#include "lesson/own_board.h"

const struct board *own_board_add(struct lesson *lesson, struct own_program *program,
                                  const char *input, size_t length, const char *file)
{
    struct board *board = arena_alloc(&lesson->arena, 1, sizeof *board);
    *board = (struct board){.file = file ? arena_text(&lesson->arena, file) : NULL,
                            .program = program,
                            .next = lesson->boards};
    own_program_input(program, input, length, &board->input);
    board->text = ((const struct own_input *)board->input.instances[0])->bytes;
    return lesson->boards = board;
}

struct lesson *lesson_of_program(struct own_program *program, const char *input, size_t length,
                                 const char *file, const struct request *request, struct error *err)
{
    struct lesson *lesson = xcalloc(1, sizeof *lesson);
    struct page *page = lesson->pages = &lesson->opening;
    lesson->page_count = 1;
    page->board = own_board_add(lesson, program, input, length, file);
    if (request_resolve(request, &program->problem, *page_instance(page), &page->setup, err))
        return lesson;
    lesson_free(lesson);
    return NULL;
}
