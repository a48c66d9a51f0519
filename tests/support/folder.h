/* folder.h: an empty folder for one test, which is also its XDG state folder. */
#pragma once
#include "support/support.h"

int folder_make(void **state);
int folder_remove(void **state);
/* The same, and it is the working folder meanwhile. */
int folder_enter(void **state);
int folder_leave(void **state);
#define in_folder(name) cmocka_unit_test_setup_teardown(name, folder_enter, folder_leave)
#define folder_test(name) cmocka_unit_test_setup_teardown(name, folder_make, folder_remove)

const char *folder_path(void);
#define IN_FOLDER(name) FORMAT("%s/%s", folder_path(), name)
void folder_write(const char *name, const char *text);
const char *folder_read(const char *pattern); /* all that match; valid until the next call */
int folder_count(const char *pattern);
