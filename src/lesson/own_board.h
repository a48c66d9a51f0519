/* own_board.h: lets a lesson show a user's own program and its input, in place of a board. */
#pragma once
#include "lesson/lesson.h"
#include "own/program.h"

/* `program` is one of the lesson's, and must be built. `file` is the input's path, or NULL. */
struct board *own_board_add(struct lesson *lesson, const struct own_program *program,
                            const char *input, size_t length, const char *file);
/* Makes a lesson of one page, which takes over `program`. It fails only on a bad request. */
struct lesson *lesson_of_program(struct own_program *program, const char *input, size_t length,
                                 const char *file, const struct request *request,
                                 struct error *err);

/* These two make a new version of such a lesson from its files. The first reads the source. The
 * second follows its build, and reads the input. The new version has every switch on. */
struct lesson *lesson_of_program_again(const struct lesson *old, struct error *err);
bool lesson_of_program_finish(struct lesson *lesson, const struct lesson *old, struct error *err);
