/* command.h: a child's arguments and environment, in the forms that CreateProcess() takes. The
 * caller frees each result. */
#pragma once
#include <stddef.h>

wchar_t *command_line(const char *const *argv);
/* Our own environment, with `variable` ("NAME=value", or NULL) in place of any of the same name. */
wchar_t *command_environment(const char *variable);
