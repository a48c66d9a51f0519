/* own_program.h: a small Python program in the test's own folder, which shows whether it has run.
 */
#pragma once
#include "support/folder.h"
#include "support/screen.h"

/* Writes the program, which reads n and counts the permutations of n things. `before_call` is more
 * lines for its loop, such as NO_FIXED_POINT. With n = 3 it has 1 + 3 + 6 + 6 nodes. Each run of it
 * makes the folder "ran" beside it. */
void write_permutations(const char *folder, const char *name, const char *before_call);
#define NO_FIXED_POINT "        if i == k:\n            continue\n" /* 1 + 2 + 3 + 2 nodes */

/* As folder_enter(), and each start of Python, even just to read a source, makes "started". */
int own_program_enter(void **state);
int own_program_leave(void **state);
#define own_program_test(name)                                                                     \
    cmocka_unit_test_setup_teardown(name, own_program_enter, own_program_leave)

bool take_marks(void); /* whether either folder has been made since the last call */
const char *screen_after_save(struct app *app); /* once the viewer has noticed, and settled */
