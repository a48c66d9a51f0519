/* own_board.h: lets a lesson show a user's own program and its input, in place of a board. */
#pragma once
#include "lesson/lesson.h"
#include "own/program.h"

/* The lesson takes over `program`, which must be built. `file` is the input's path, or NULL. */
const struct board *own_board_add(struct lesson *lesson, struct own_program *program,
                                  const char *input, size_t length, const char *file);
/* Makes a lesson of one page, which takes over `program`. It fails only on a bad request. */
struct lesson *lesson_of_program(struct own_program *program, const char *input, size_t length,
                                 const char *file, const struct request *request,
                                 struct error *err);
