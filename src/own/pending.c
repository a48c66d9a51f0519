/* pending.c: languages whose front end is not built yet. Each real one replaces its line here. */
#include "own/build.h"

#define PENDING __attribute__((weak)) const struct own_language
PENDING language_c = {.endings = (const char *const[]){NULL}};
PENDING language_cpp = {.endings = (const char *const[]){NULL}};
