/* expect.h: ends a test program, with a message, unless something is true. */
#pragma once
#include <stdio.h>
#include <stdlib.h>

#define EXPECT(condition)                                                                          \
    ((condition) ? (void)0                                                                         \
                 : (fprintf(stderr, "%s:%d: not so: %s\n", __FILE__, __LINE__, #condition),        \
                    exit(EXIT_FAILURE)))
